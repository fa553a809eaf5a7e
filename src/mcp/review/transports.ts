// The two transports to a server. Each limits how much the server may send.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import { describeError } from '../../core/errors.js';
import { plural } from '../../core/wording.js';
import { Stop } from './limits.js';
import { type CommandTarget, targetLabel, type UrlTarget } from './target.js';

/** A transport, with the state that the SDK's `Transport` does not expose. */
export interface Channel {
  readonly transport: Transport;
  /** Why it broke. The SDK would only report that the connection closed. */
  readonly failure: Stop | undefined;
  /** How many lines of standard output were not protocol messages. */
  readonly strayLines: number;
  close(): Promise<void>;
}

const SESSION_END_MS = 1000;
const GRACE_MS = 500;
const KEPT_STDERR = 4000;
const IS_WINDOWS = process.platform === 'win32';

function tooLarge(maxBytes: number): Stop {
  return new Stop(`The server sent over ${plural(maxBytes, 'byte')} in answer to one request.`, {
    errorClass: 'too_large',
  });
}

/** Waits for `work` to settle either way, but no longer than that. */
async function waitAtMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)));
  await Promise.race([work.catch(() => undefined), timeout]);
  clearTimeout(timer);
}

/** The SDK's transport, which follows no redirect to another origin, with a limit on the size of each body. */
export class HttpChannel implements Channel {
  readonly transport: StreamableHTTPClientTransport;
  readonly strayLines = 0;
  failure: Stop | undefined;
  readonly #maxBytes: number;

  constructor({ url, headers }: UrlTarget, maxBytes: number) {
    this.#maxBytes = maxBytes;
    this.transport = new StreamableHTTPClientTransport(url, {
      requestInit: { headers },
      fetch: async (address, init) => this.#limited(await fetch(address, init)),
    });
  }

  async close(): Promise<void> {
    await waitAtMost(SESSION_END_MS, this.transport.terminateSession());
    await this.transport.close();
  }

  #limited(response: Response): Response {
    if (!response.body) return response;
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, controller) => {
        received += chunk.length;
        if (received <= this.#maxBytes) {
          controller.enqueue(chunk);
          return;
        }
        this.failure ??= tooLarge(this.#maxBytes);
        controller.error(this.failure);
        void this.transport.close();
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  }
}

/** `npx`, `uv` and shells run the real server as a child, so the whole tree must go. */
function signalTree(pid: number, signal: NodeJS.Signals): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, signal);
  } catch {
    // All of it has ended already.
  }
}

function parseMessage(line: string): JSONRPCMessage | undefined {
  try {
    return line.startsWith('{') ? deserializeMessage(line) : undefined;
  } catch {
    return undefined;
  }
}

/** Stands in for the SDK's stdio transport, which drops stray output unseen and leaves a server's children running. */
export class StdioChannel implements Channel, Transport {
  readonly transport = this;
  failure: Stop | undefined;
  strayLines = 0;
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly #target: CommandTarget;
  readonly #maxBytes: number;
  #child: ChildProcessWithoutNullStreams | undefined;
  #ending: Promise<void> | undefined;
  #partialLine = '';
  #bytesSinceSend = 0;
  #stderr = '';

  constructor(target: CommandTarget, maxBytes: number) {
    this.#target = target;
    this.#maxBytes = maxBytes;
  }

  async start(): Promise<void> {
    const { command, args, variables } = this.#target;
    try {
      // In a session of its own, the server can be ended as a group, and has no terminal on which to answer a prompt.
      const child = spawn(command, args, {
        env: { ...getDefaultEnvironment(), ...variables },
        detached: !IS_WINDOWS,
        windowsHide: true,
      });
      await once(child, 'spawn');
      this.#watch(child);
    } catch (error) {
      this.failure = new Stop(`Cannot start "${targetLabel(this.#target)}": ${describeError(error)}.`);
      throw this.failure;
    }
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.#bytesSinceSend = 0;
    this.#child?.stdin.write(serializeMessage(message));
    return Promise.resolve();
  }

  close(): Promise<void> {
    return (this.#ending ??= this.#endChild());
  }

  #watch(child: ChildProcessWithoutNullStreams): void {
    this.#child = child;
    // A write to a server that has died fails; its exit is what gets reported.
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#receive(text);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
    });
    const drained = new Promise((resolve) => child.once('close', resolve));
    child.once('exit', (code, signal) => {
      if (this.#ending) return;
      // Its last output may still be in the pipes, which a child of its own may hold open for ever.
      void waitAtMost(GRACE_MS, drained).then(() => {
        const how = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
        // The first line may have been cut in the middle of a credential, which would then go unmasked.
        const serverOutput = this.#stderr.length < KEPT_STDERR ? this.#stderr : this.#stderr.replace(/^.*/, '');
        this.#fail(new Stop(`The server ${how}.`, { serverOutput }));
      });
    });
  }

  #receive(text: string): void {
    this.#bytesSinceSend += Buffer.byteLength(text);
    if (Math.max(this.#bytesSinceSend, this.#partialLine.length) > this.#maxBytes) {
      this.#child?.stdout.destroy();
      this.#fail(tooLarge(this.#maxBytes));
      return;
    }
    const [rest = '', ...later] = text.split('\n');
    const lines = [this.#partialLine + rest, ...later];
    this.#partialLine = lines.pop() ?? '';
    for (const line of lines.map((one) => one.trim()).filter((one) => one !== '')) {
      const message = parseMessage(line);
      if (message) this.onmessage?.(message);
      else this.strayLines++;
    }
  }

  #fail(failure: Stop): void {
    this.failure ??= failure;
    void this.close();
  }

  async #endChild(): Promise<void> {
    const child = this.#child;
    if (child?.pid !== undefined) {
      const hasExited = () => child.exitCode !== null || child.signalCode !== null;
      const exit = hasExited() ? Promise.resolve() : once(child, 'exit');
      child.stdin.end();
      await waitAtMost(GRACE_MS, exit);
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        // Windows has no groups, and may have given the number of a process that has ended to another.
        if (!IS_WINDOWS || !hasExited()) signalTree(child.pid, signal);
        await waitAtMost(GRACE_MS, exit);
      }
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    }
    this.onclose?.();
  }
}
