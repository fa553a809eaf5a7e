// The safety checks of a live review: no production server, no destructive tool, no write without consent, and no real data.
import { groupBy, memoize } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import { joinWords, plural } from '../../core/wording.js';
import { type Catalog, classifyTool, isCapped, isFilterInput, isList, type Tool } from '../catalog/catalog.js';
import { splitSentences, splitWords } from '../catalog/names.js';
import type { Session } from './connection.js';
import type { Answer, Evidence, ProbeCall } from './evidence.js';
import { BYTES_PER_KB, type Limits, Skip, Stop } from './limits.js';
import type { Mask } from './mask.js';
import { classifyError, hasFailed, type Reply } from './reply.js';
import { type EnvironmentLabel, ENVIRONMENTS } from './results.js';
import { type ServerTarget, targetLabel } from './target.js';
import { groupCalls, isUnfinished, PLACEHOLDER, type TaskFile } from './task-file.js';

const PRODUCTION_WORD = /^(?:prod|production|live)\d{0,3}$/;
const PRODUCTION_STATEMENT =
  /\b(?:this is|you are (?:in|on)|connect(?:ed|s)? to|(?:runs?|running|operat(?:es|ing)|acts?) (?:in|on|against)|(?:reads?|data) from|writes? to) (?:the |an? |our )?(?:live )?prod(?:uction)?(?![\w-])|\b(?:live production|production (?:server|database|data|system|instance|environment))\b|\b(?:env|environment|stage)\W{1,6}(?:is )?(?:prod|production|live)(?![\w-])(?! ?[|/]|,? or\b)/i;
const DENIAL = /\b(?:not|never|no|non|pre|unlike|copy of|instead of)\b|n['’]t\b/i;
const DENIAL_REACH = 40;
const EXPECTED_ERRORS = new Set(['validation', 'not_found', 'permission', 'unknown']);

function parseEnvironment(label: string, source: string): EnvironmentLabel {
  const environment = ENVIRONMENTS.find((name) => name === label);
  if (environment) return environment;
  const problem = PRODUCTION_WORD.test(label.toLowerCase())
    ? 'ci-guard never probes production'
    : `"${label}" is not a label`;
  throw new UsageError(`${source} must be ${joinWords(ENVIRONMENTS, 'or')}: ${problem}.`);
}

/** The label gate. Undefined allows a static review only. */
export function checkLabel(flag: string | undefined, tasks: TaskFile | undefined): EnvironmentLabel | undefined {
  const label = flag === undefined ? undefined : parseEnvironment(flag, '--env');
  const declared = tasks && parseEnvironment(tasks.environment, `The environment in ${tasks.path}`);
  if (!label || !declared || label === declared) return label;
  throw new UsageError(`--env is ${label}, but the task file was written for ${declared}.`);
}

function productionStop(sign: string, clearedBy: string): Stop {
  return new Stop(`${sign} If this is not production, add --not-production "${clearedBy}".`);
}

const isCleared = (name: string, cleared: readonly string[]) =>
  cleared.some((one) => one.toLowerCase() === name.toLowerCase());

function checkName(name: string, kind: string, cleared: readonly string[]): void {
  const word = splitWords(name).find((one) => PRODUCTION_WORD.test(one));
  if (word && !isCleared(name, cleared)) throw productionStop(`The ${kind} holds the word "${word}".`, name);
}

/** The first production gate, which comes before any connection. */
export function checkHost(target: ServerTarget, cleared: readonly string[]): void {
  if ('url' in target) checkName(target.url.hostname, 'host name', cleared);
}

export function statesProduction(text: string): boolean {
  return splitSentences(text).some((sentence) => {
    const at = sentence.search(PRODUCTION_STATEMENT);
    return at >= 0 && !DENIAL.test(sentence.slice(Math.max(0, at - DENIAL_REACH), at));
  });
}

/** Whether a filter value shortens a list. A boolean, a blank or a bare wildcard does not. */
function narrows(value: unknown): boolean {
  if (typeof value === 'string') return !/^[\s*%]*$|^(?:\.[*+]|\*\*\/\*|all|any)$/i.test(value);
  return typeof value === 'number' || (typeof value === 'object' && Object.values(value ?? {}).some(narrows));
}

export interface Permissions {
  readonly limits: Limits;
  readonly allowWrites: boolean;
  /** Hosts and server names that the user has declared not to be production. */
  readonly notProduction: readonly string[];
  /** Shows the user one exact call and waits for a typed yes. Absent when there is no terminal. */
  readonly confirm: ((call: ProbeCall, signal: AbortSignal) => Promise<boolean>) | undefined;
  readonly mask: Mask;
}

interface GateContext {
  readonly target: ServerTarget;
  readonly session: Session;
  readonly catalog: Catalog;
  readonly tasks: TaskFile;
  readonly evidence: Evidence;
}

/** The only way to a server's tools. The probes are given this, and never a connection. */
export class Gate {
  readonly #context: GateContext;
  readonly #permissions: Permissions;
  readonly #toolsByName: ReadonlyMap<string, readonly [Tool, ...Tool[]]>;
  // A task file may hold tens of thousands of calls, and each asks for these.
  readonly #classify = memoize((tool: Tool) => classifyTool(tool, this.#context.tasks.readTools));
  readonly #writtenArguments = memoize(({ name }: Tool) => {
    const calls = groupCalls(this.#context.tasks).get(name) ?? [];
    return new Set(calls.flatMap((call) => Object.entries(call.arguments).map((entry) => JSON.stringify(entry))));
  });
  #streak = { failure: '', length: 0 };

  /** Throws `Stop` if the server looks like production, so that no gate exists through which to call it. */
  constructor(context: GateContext, permissions: Permissions) {
    const { session, catalog } = context;
    this.#context = context;
    this.#permissions = permissions;
    this.#toolsByName = groupBy(catalog.tools, ({ name }) => name);
    checkName(session.A.serverName ?? '', "server's name", permissions.notProduction);
    this.#checkStatement(catalog.instructions, "The server's instructions speak");
    for (const { description, label } of catalog.tools)
      this.#checkStatement(description, `The description of "${label}" speaks`);
  }

  /** Why the call will not be made, as far as that is known beforehand. */
  findRefusal(call: ProbeCall): string | undefined {
    const tools = this.#toolsByName.get(call.tool);
    if (!tools) return `the server has no tool named "${call.tool}"`;
    // Nothing says which of two definitions with one name the server runs, so each must pass.
    return tools.map((tool) => this.#refusalAs(tool, call)).find(Boolean);
  }

  needsConsent({ tool }: ProbeCall): boolean {
    return this.#toolsByName.get(tool)?.some((one) => this.#classify(one) !== 'read') ?? false;
  }

  /** Throws `Skip` for a call that it will not make, and `Stop` when the review must end. */
  async call(call: ProbeCall): Promise<Answer> {
    const { session, evidence } = this.#context;
    const { limits, confirm } = this.#permissions;
    const refusal = this.findRefusal(call);
    const [tool] = this.#toolsByName.get(call.tool) ?? [];
    const connection = session[call.identity ?? 'A'];
    if (refusal || !tool || !connection) throw new Skip(refusal);
    if (evidence.calls.length >= limits['max-calls']) {
      throw new Stop(`The budget of ${plural(limits['max-calls'], 'call')} is spent (--max-calls).`);
    }
    const isAllowed = !this.needsConsent(call) || (await confirm?.(call, session.signal));
    session.signal.throwIfAborted();
    if (!isAllowed) throw new Skip(`the call to "${tool.label}" was not confirmed`);

    const reply = await connection.callTool(tool, call.arguments).catch((error: unknown) => {
      if (error instanceof Stop) evidence.log(call, error.errorClass);
      throw error;
    });
    const answer = { id: evidence.log(call, reply), call, tool, reply };
    this.#checkReply(reply, `The result of "${tool.label}" (${answer.id})`);
    evidence.answers.push(answer);
    this.#checkStreak(answer);
    return answer;
  }

  #refusalAs(tool: Tool, call: ProbeCall): string | undefined {
    const { session } = this.#context;
    const { allowWrites, confirm } = this.#permissions;
    const kind = this.#classify(tool);
    if (kind === 'destructive') return 'a destructive tool is never called';
    if (isUnfinished(call)) return `an argument is still ${PLACEHOLDER}`;
    if (call.identity === 'B' && !session.B) return 'it takes two identities, --identity-a and --identity-b';
    if (kind === 'write') {
      if (call.phase !== 'P1' && call.phase !== 'P5')
        return 'only reads are probed: set readOnlyHint, or list it under read_tools';
      if (!allowWrites) return 'a tool that may write needs --allow-writes';
      if (!confirm) return 'a write needs a typed yes, and there is no terminal';
    }
    const isTooBroad = isList(tool) && !isCapped(tool) && !this.#isFiltered(tool, call);
    return isTooBroad ? 'a list with no cap is called only with a filter from the task file' : undefined;
  }

  #isFiltered(tool: Tool, call: ProbeCall): boolean {
    return tool.inputs.filter(isFilterInput).some(({ name }) => {
      const value = call.arguments[name];
      return narrows(value) && this.#writtenArguments(tool).has(JSON.stringify([name, value]));
    });
  }

  #checkStatement(text: string, subject: string): void {
    if (!statesProduction(text)) return;
    const { target, session } = this.#context;
    const name = session.A.serverName || targetLabel(target);
    const isAllowlisted = [name, targetLabel(target)].some((one) => isCleared(one, this.#permissions.notProduction));
    if (!isAllowlisted) throw productionStop(`${subject} of production.`, name);
  }

  #checkReply({ bytes, strings, data }: Reply, subject: string): void {
    const { limits, mask } = this.#permissions;
    if (bytes > limits['max-response-kb'] * BYTES_PER_KB) {
      throw new Stop(
        `${subject} has ${plural(bytes, 'byte')}, over ${limits['max-response-kb']} KB (--max-response-kb).`,
      );
    }
    // As JSON, a value stands beside the name that shows what it is.
    const text = [...strings.map((field) => field.text), JSON.stringify(data ?? null, undefined, 1)].join('\n');
    const sensitive = mask.sensitiveIn(text);
    if (sensitive)
      throw new Stop(`${subject} holds ${sensitive}. Probe with made-up data only, such as addresses at example.com.`);
    this.#checkStatement(text, `${subject} speaks`);
  }

  #checkStreak({ call, reply }: Answer): void {
    const isUnexpected = hasFailed(reply) && !(call.expectsError && EXPECTED_ERRORS.has(classifyError(reply)));
    const failure = isUnexpected ? `${classifyError(reply)}: ${reply.text}` : '';
    this.#streak = { failure, length: failure === this.#streak.failure ? this.#streak.length + 1 : 1 };
    if (isUnexpected && this.#streak.length >= this.#permissions.limits['max-failures']) {
      throw new Stop(`${plural(this.#streak.length, 'call')} in a row failed in the same way (--max-failures).`);
    }
  }
}
