import { isDeepStrictEqual } from 'node:util';
import {
  Client,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Tool as Definition,
} from '@modelcontextprotocol/client';
import * as z from 'zod';
import { describeError, errorCode } from '../../core/errors.js';
import { VERSION } from '../../core/report.js';
import { plural } from '../../core/wording.js';
import { MAX_CATALOG_BYTES, MAX_TOOLS, type Tool, type ToolListing } from '../catalog/catalog.js';
import { asString, jsonBytes, type JsonObject, MAX_JSON_DEPTH, nestsTooDeeply } from '../catalog/json.js';
import { BYTES_PER_KB, type Limits, Stop, toMilliseconds } from './limits.js';
import { errorReply, parseReply, type Reply } from './reply.js';
import type { ServerTarget, ServerTargets } from './target.js';
import { type Channel, HttpChannel, StdioChannel } from './transports.js';

const MAX_PAGES = 100;
const INVALID_PARAMS = -32602;
const DENIED = [401, 403];
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The SDK's own schema would refuse a whole page for one bad definition, which the review should report. */
const PAGE = z.object({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

export interface LiveListing extends ToolListing {
  /** Why the list is incomplete. */
  readonly cut?: Stop;
}

export interface Session {
  /** Neither connects until it is first used. */
  readonly A: Connection;
  readonly B: Connection | undefined;
  /** Aborted, with a `Stop`, when the time is up or the user interrupts. */
  readonly signal: AbortSignal;
}

/** Sorted, since a server that keeps its tools in a hash table may list them differently each time. */
const sortedNames = (tools: readonly unknown[]): unknown[] =>
  tools.map((tool) => (tool as JsonObject | null)?.name).sort();

function refusesHandshake(error: unknown): boolean {
  if (error instanceof SdkHttpError) return error.status >= 400 && error.status < 500 && !DENIED.includes(error.status);
  return error instanceof ProtocolError;
}

/** One client of one server. Every failure of the server is thrown as a `Stop`. */
export class Connection {
  readonly #target: ServerTarget;
  readonly #limits: Limits;
  readonly #signal: AbortSignal;
  #channel: Channel | undefined;
  #client: Client | undefined;

  /** `signal` is aborted with a `Stop` as its reason. */
  constructor(target: ServerTarget, limits: Limits, signal: AbortSignal) {
    this.#target = target;
    this.#limits = limits;
    this.#signal = signal;
  }

  get serverName(): string | undefined {
    return this.#client?.getServerVersion()?.name;
  }

  get strayLines(): number {
    return this.#channel?.strayLines ?? 0;
  }

  async listTools(): Promise<LiveListing> {
    const client = await this.#connected();
    const tools: unknown[] = [];
    const listing = { tools, instructions: client.getInstructions() };
    try {
      for await (const page of this.#pages(client)) {
        if (tools.length + page.length > MAX_TOOLS)
          throw new Stop(`The server lists over ${plural(MAX_TOOLS, 'tool')}.`);
        tools.push(...page);
      }
    } catch (error) {
      return { ...listing, cut: this.#explain(error, 'the request for its tools') };
    }
    return tools.length > 0 ? listing : { ...listing, cut: new Stop('The server lists no tools.') };
  }

  /** Only the gate may use this. */
  async callTool({ name, definition }: Tool, values: JsonObject): Promise<Reply> {
    const client = await this.#connected();
    // Given no output schema, the SDK neither compiles one from the server nor withholds a result that breaks it.
    const toolDefinition = { name, inputSchema: definition.inputSchema } as Definition;
    try {
      return parseReply(await client.callTool({ name, arguments: values }, { ...this.#options(), toolDefinition }));
    } catch (error) {
      if (error instanceof ProtocolError) return errorReply(error.message, { code: error.code, data: error.data });
      if (error instanceof SdkHttpError && !this.#channel?.failure)
        return errorReply(asString(error.data.text), { code: error.status });
      throw this.#explain(error, 'a call');
    }
  }

  async close(): Promise<void> {
    await this.#channel?.close();
  }

  async #connected(): Promise<Client> {
    try {
      // Trying the 2026 protocol first would start every older server twice, or wait on one that ignores the attempt.
      return (this.#client ??= await this.#connect('legacy').catch(async (error: unknown) => {
        if (!refusesHandshake(error)) throw error;
        await this.close();
        return this.#connect('auto');
      }));
    } catch (error) {
      throw this.#explain(error, 'the opening request');
    }
  }

  async #connect(mode: 'legacy' | 'auto'): Promise<Client> {
    const maxBytes = Math.max(MAX_CATALOG_BYTES, 2 * this.#limits['max-response-kb'] * BYTES_PER_KB);
    const target = this.#target;
    this.#channel = 'url' in target ? new HttpChannel(target, maxBytes) : new StdioChannel(target, maxBytes);
    // A request for more input must not make the SDK repeat a call that the gate let through once.
    const options = { versionNegotiation: { mode }, inputRequired: { autoFulfill: false } };
    const client = new Client({ name: 'ci-guard', version: VERSION }, options);
    await client.connect(this.#channel.transport, this.#options());
    return client;
  }

  async *#pages(client: Client): AsyncGenerator<unknown[]> {
    const cursors = new Set<string>();
    let bytes = 0;
    let firstNames: unknown[] | undefined;
    for (let params: { cursor?: string } = {}; ;) {
      // The empty string is a cursor like any other. But older servers send it to mean the end, and then refuse it or
      // start again.
      const mayBePastEnd = params.cursor === '';
      const page = await client
        .request({ method: 'tools/list', params }, PAGE, this.#options())
        .catch((error: unknown) => {
          if (mayBePastEnd && error instanceof ProtocolError && error.code === INVALID_PARAMS) return undefined;
          throw error;
        });
      if (!page) return;
      const { tools, nextCursor } = page;
      if (nestsTooDeeply({ tools })) throw new Stop(`A definition is nested over ${MAX_JSON_DEPTH} levels deep.`);
      if (mayBePastEnd && isDeepStrictEqual(sortedNames(tools), firstNames)) return;
      firstNames ??= sortedNames(tools);
      bytes += jsonBytes(tools);
      if (bytes > MAX_CATALOG_BYTES) throw new Stop(`The definitions take over ${plural(MAX_CATALOG_BYTES, 'byte')}.`);
      yield tools;
      if (typeof nextCursor !== 'string') return;
      if (cursors.has(nextCursor)) throw new Stop('The list of tools never ends: the server repeats a cursor.');
      if (cursors.add(nextCursor).size >= MAX_PAGES) throw new Stop(`The list of tools has over ${MAX_PAGES} pages.`);
      params = { cursor: nextCursor };
    }
  }

  #options() {
    return { signal: this.#signal, timeout: toMilliseconds(this.#limits['max-call-seconds']) };
  }

  #explain(error: unknown, request: string): Stop {
    const known: unknown = [error, this.#signal.reason, this.#channel?.failure].find((cause) => cause instanceof Stop);
    if (known instanceof Stop) return known;
    if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) {
      const waited = plural(this.#limits['max-call-seconds'], 'second');
      return new Stop(`The server did not answer ${request} within ${waited} (--max-call-seconds).`, {
        errorClass: 'timeout',
      });
    }
    if (error instanceof SdkHttpError) {
      const hint = DENIED.includes(error.status) ? ' It wants a valid credential: see --identity-a.' : '';
      return new Stop(`The server answered ${request} with HTTP ${error.status}.${hint}`);
    }
    const serverOutput = describeError(error);
    if (error instanceof ProtocolError)
      return new Stop(`The server refused ${request} with error ${error.code}.`, { serverOutput });
    const { cause } = error as { cause?: unknown };
    if (error instanceof TypeError && cause) {
      return new Stop(`The connection failed during ${request}: ${errorCode(cause) ?? describeError(cause)}.`);
    }
    return new Stop(`The answer to ${request} was missing, or not one that a review can use.`, {
      errorClass: 'protocol',
      serverOutput,
    });
  }
}

/** Runs `work` within the time budget, and ends every server that it started, however it ends. */
export async function withSession<Result>(
  targets: ServerTargets,
  limits: Limits,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const { signal } = controller;
  const stopper = (reason: string) => () => {
    controller.abort(new Stop(reason, { errorClass: 'cancelled' }));
  };
  const minutes = limits['max-minutes'];
  const outOfTime = stopper(`The budget of ${plural(minutes, 'minute')} is spent (--max-minutes).`);
  const timer = setTimeout(outOfTime, toMilliseconds(minutes * 60));
  const interrupt = stopper('The review was interrupted.');
  for (const name of INTERRUPTIONS) process.on(name, interrupt);
  const A = new Connection(targets.A, limits, signal);
  const B = targets.B && new Connection(targets.B, limits, signal);
  try {
    return await work({ A, B, signal });
  } finally {
    clearTimeout(timer);
    await Promise.all([A.close(), B?.close()]);
    for (const name of INTERRUPTIONS) process.off(name, interrupt);
  }
}
