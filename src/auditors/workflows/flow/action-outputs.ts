/** The taint of an action's outputs: from its row of data if it has one, and otherwise from all that it was given. */
import type { ScalarNode } from '../../../syntax/document.js';
import { findInterpolations } from '../../../syntax/expression.js';
import { ACTION_OUTPUTS, FILE_LISTERS, type OutputSource } from '../data/action-outputs.js';
import { CHECKOUT } from '../data/actions.js';
import { AGENT_ACTIONS } from '../data/agents.js';
import { PULL_REQUEST_EVENTS } from '../data/events.js';
import { writtenInput } from '../model/definitions.js';
import { actionName, isBefore, type RemoteUses } from '../model/uses.js';
import { listCaptures, replaceMatches } from './captures.js';
import { ANY_EVENT, fetchedObject, findRestReply } from './contexts.js';
import { evaluateInterpolation } from './expressions.js';
import type { StepRun } from './step-run.js';
import { isOutsider, isText, mergeOrigins, newOrigin, type Origin, withHop } from './taint.js';
import {
  allOrigins,
  arrayValue,
  derivedFrom,
  isConstant,
  isOff,
  knownText,
  onOneLine,
  readMember,
  SAFE,
  sanitise,
  serialise,
  tainted,
  union,
  type Value,
} from './value.js';
import { inWorkspace } from './workspace.js';

/** By their names, these outputs are made by GitHub or by the action, and repeat nothing that it was given. */
const MADE_UP_OUTPUT = /(?:^|[-_])(?:id|number|count|url|token|digest|hit|status|conclusion|exists)$/;
const COMMIT_OUTPUT = /(?:^|[-_])(?:sha|hash)$/;
const BASE_OUTPUT = /(?:^|[-_])base(?:[-_]|$)/;
const FILE_INPUT = /(?:file|path)(?:[-_]?name)?$/;

function isReleasedBefore({ version }: RemoteUses, limit: string | undefined): boolean {
  return limit === undefined || (version !== undefined && isBefore(version, limit));
}

/** The route is a method and an address, which one of its expressions may give whole. */
function requestRoute(run: StepRun, input: string, by: string): Value | undefined {
  const [route, written] = [run.input(input), writtenInput(run.step, input)];
  // The reply to a POST is what the workflow has just made.
  if (!route || !written || /^\s*POST\s/i.test(knownText(route))) return undefined;
  const pasted = findInterpolations(written).map((one) => evaluateInterpolation(one, run.scope));
  const isWhole = /^\s*(?:\w+ +)?\0\s*$/.test(knownText(route));
  return findRestReply((isWhole ? pasted.at(-1) : undefined) ?? route, by);
}

function applyRegExp(run: StepRun, source: Extract<OutputSource, { pattern: string }>): Value {
  const [text = SAFE, written = SAFE] = [run.input(source.text), run.input(source.pattern)];
  const replacement = (source.from === 'replacement' ? run.input(source.replacement) : undefined) ?? SAFE;
  if (!isConstant(written)) return derivedFrom([text, replacement]);
  const pattern = knownText(written).trim();
  if (source.from === 'replacement')
    return replaceMatches(text, { pattern, flags: knownText(run.input('flags')) }, replacement);
  const captures = listCaptures(text, pattern);
  return captures ? (captures[source.group]?.value ?? SAFE) : tainted(text.origins);
}

/** Undefined when what the output holds is not known after all. */
function readSource(run: StepRun, { at, written }: RemoteUses, source: OutputSource): Value | undefined {
  switch (source.from) {
    case 'event':
      return union(source.fields.map((field) => run.field(at, 'github', 'event', ...field.split('.'))));
    case 'api':
      return (source.field?.split('.') ?? []).reduce(readMember, fetchedObject(source.object, written));
    case 'route':
      return requestRoute(run, source.input, written);
    case 'inputs':
      return derivedFrom(source.inputs.map((name) => run.input(name)));
    case 'file': {
      const path = run.input(source.input);
      const content = path && run.readFile(inWorkspace(path), at);
      return content?.origins.length ? content : undefined;
    }
    case 'artifact': {
      const artifact = newOrigin('outsider', "the triggering run's artifact", { author: 'head', multiline: true });
      return run.activation.event === 'workflow_run' ? tainted([artifact]) : undefined;
    }
    case 'match':
    case 'replacement':
      return applyRegExp(run, source);
  }
}

function evaluateOutput(run: StepRun, uses: RemoteUses, source: OutputSource): Value | undefined {
  const { override, unless, escapesFrom, format } = source;
  if (unless && !isOff(run.input(unless))) return undefined;
  const value = (override ? run.input(override) : undefined) ?? readSource(run, uses, source);
  if (!value) return undefined;
  if (!isReleasedBefore(uses, escapesFrom)) return sanitise(value);
  // The action may have cut the text up, so neither its known parts nor the field that it copied still hold.
  const text = value.origins.length === 0 && value.structure ? value : tainted(value.origins);
  return format === 'json' ? serialise(text) : format === 'line' ? onOneLine(text) : text;
}

function listFiles(run: StepRun, uses: RemoteUses): void {
  const lister = FILE_LISTERS.get(uses.name);
  const { event } = run.activation;
  const isPush = event === 'push';
  if (!lister || !(isPush || PULL_REQUEST_EVENTS.includes(event) || event === ANY_EVENT)) return;
  const { escapesFrom, outputs, formats, isJson } = lister;
  const format = formats && knownText(run.input(formats.input)).toLowerCase();
  if (formats && !formats.unescaped.includes(format ?? '')) return;
  if (!isReleasedBefore(uses, escapesFrom) && knownText(run.input('safe_output')) !== 'false') return;
  // A push holds an outsider's file only once someone has merged it.
  const details = isPush ? { fetched: true } : ({ author: 'head' } as const);
  const names = tainted([newOrigin('outsider', `the file names from ${uses.written}`, details)]);
  run.setOutputsMatching(outputs, (isJson ?? format === 'json') ? serialise(arrayValue([names])) : names, uses.at);
}

export function setKnownOutputs(run: StepRun, uses: RemoteUses): void {
  if (!run.step.id) return;
  for (const [name, source] of Object.entries(ACTION_OUTPUTS.get(uses.name) ?? {})) {
    const value = evaluateOutput(run, uses, source);
    if (!value) continue;
    if (name.endsWith('*')) run.setOutputsMatching(new RegExp(`^${name.slice(0, -1)}`), value, uses.at);
    else run.setOutput(name, value, uses.at);
  }
  listFiles(run, uses);
}

/**
 * Code that was not read may return whatever it was given: an outsider's text, or the name of a pull request's code.
 * Gives those origins for each output. `prefix` and the output's name label the hop.
 */
export function passThrough(given: readonly Value[], at: ScalarNode, prefix: string): (output: string) => Origin[] {
  const origins = mergeOrigins(given.map(allOrigins)).filter((origin) => isOutsider(origin) || !isText(origin));
  return (output) => {
    if (MADE_UP_OUTPUT.test(output)) return [];
    return origins
      .filter((origin) => !(isText(origin) ? COMMIT_OUTPUT : BASE_OUTPUT).test(output))
      .map((origin) => withHop({ ...origin, json: false, unreadBy: at.text }, at, prefix + output));
  };
}

/** What an action with no row of data was given: its inputs, the files that they name, and the step's own variables. */
export function listGiven(run: StepRun): Value[] {
  const name = actionName(run.step);
  if (ACTION_OUTPUTS.has(name) || FILE_LISTERS.has(name) || AGENT_ACTIONS.has(name)) return [];
  const inputs = [...run.inputNames()].flatMap((input) => {
    const value = run.input(input) ?? SAFE;
    return FILE_INPUT.test(input) && name !== CHECKOUT ? [value, run.workspace.read(inWorkspace(value))] : [value];
  });
  return [...inputs, ...[...run.ownEnvironment.names()].flatMap((variable) => run.variable(variable) ?? [])];
}
