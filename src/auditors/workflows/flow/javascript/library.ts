import { ANY_KEY } from '../../../../syntax/expression.js';
import type { Site } from '../../model/scripts.js';
import { fetchedObject } from '../contexts.js';
import { applyCommandFile, isCommandFile, type StepRun } from '../step-run.js';
import { isHarmlessPattern, isOutsider, isSanitisingPattern, mergeOrigins, type Origin, readAt } from '../taint.js';
import {
  arrayValue,
  deserialise,
  isConstant,
  knownText,
  mapOrigins,
  objectValue,
  readMember,
  SAFE,
  sanitise,
  serialise,
  tainted,
  type Value,
} from '../value.js';
import { resolvePath, RUNNER_PATHS } from '../workspace.js';

export interface FunctionCall {
  /** The dotted name that is called, or for a method of some other value, a dot and the method. */
  readonly name: string;
  readonly receiver: Value;
  readonly args: readonly Value[];
  /** The first argument's text, if it is a regular expression. */
  readonly pattern: string | undefined;
  readonly site: Site;
}

const GIVES_NO_TEXT =
  /^(?:parseInt|parseFloat|Number|Boolean|encodeURIComponent|isNaN|includes|startsWith|endsWith|test|some|every|has|indexOf|findIndex|digest|existsSync|toFixed|getTime)$/;
const KEEPS_SHAPE = new Set(['filter', 'slice', 'sort', 'reverse', 'trim', 'toString']);
const PICKS_ONE = new Set(['find', 'findLast', 'at', 'pop', 'shift']);
const RUNS_TEXT = /^(?:eval|Function|(?:\w+\.)?(?:execSync|getExecOutput)|(?:exec\.|child_process\.|cp\.)?exec)$/;

const REPLIES: readonly [method: RegExp, kind: 'issue' | 'pull_request' | 'comment', many: boolean][] = [
  [/\.pulls\.get$/, 'pull_request', false],
  [/\.(?:pulls\.list|listPullRequestsAssociatedWithCommit)$/, 'pull_request', true],
  [/\.issues\.get$/, 'issue', false],
  [/\.issues\.listForRepo$/, 'issue', true],
  [/\.issues\.getComment$/, 'comment', false],
  [/\.issues\.listComments$/, 'comment', true],
];

function callGitHub({ name, site }: FunctionCall, step: StepRun): Value {
  if (name.endsWith('.downloadArtifact')) step.downloadArtifact(undefined, site, 'downloadArtifact');
  const [, kind, many] = REPLIES.find(([method]) => method.test(name)) ?? [];
  if (!kind) return SAFE;
  const item = mapOrigins(fetchedObject(kind, name.split('.').slice(-2).join('.')), (origin) => readAt(origin, site));
  return objectValue(new Map([['data', many ? arrayValue([item]) : item]]));
}

/** The functions that reach outside the script. Undefined for any other. */
function callRunner(call: FunctionCall, method: string, step: StepRun): Value | undefined {
  const { name, site } = call;
  const [first = SAFE, second = SAFE] = call.args;
  const path = resolvePath(RUNNER_PATHS.workspace, knownText(first));
  const asWritten = (value: Value) =>
    value.structure && value.origins.length === 0 ? { ...serialise(value), field: value.field } : value;
  if (/^(?:github|octokit)\./.test(name)) return callGitHub(call, step);
  if (method === 'readFileSync' || method === 'readFile')
    return path === RUNNER_PATHS.event ? step.eventFile(site) : step.workspace.read(path);
  if (name === 'core.setOutput')
    step.setOutput(isConstant(first) ? knownText(first) : undefined, asWritten(second), site);
  else if (name === 'core.exportVariable') step.exportVariable(first, asWritten(second), site, true);
  else if (name === 'core.addPath') step.addToPath(first, site);
  else if (/^(?:append|write)File(?:Sync)?$/.test(method)) {
    if (isCommandFile(path)) applyCommandFile(step, path, [{ value: second, site }]);
    else if (isConstant(first)) step.workspace.write(path, second, method.startsWith('append'));
  } else if (name === 'require' || name === 'import') {
    if (/^[./]/.test(knownText(first))) step.useFiles({ runs: [path], mayRun: [] }, site, name);
  } else if (RUNS_TEXT.test(name) && call.receiver.field !== 'pattern') {
    // The toolkit's `exec` starts no shell, so its text is arguments rather than code.
    if (!name.startsWith('exec.')) step.runAsCode(first, site, name);
    if (!/^(?:git|gh)\b/.test(knownText(first)))
      step.useFiles({ runs: [], mayRun: [RUNNER_PATHS.workspace] }, site, name);
  } else return undefined;
  return SAFE;
}

/** What a call returns. A function that is not known may return any text that it was given. */
export function callFunction(call: FunctionCall, step: StepRun): Value {
  const { name, receiver, args, pattern } = call;
  const method = name.slice(name.lastIndexOf('.') + 1);
  const [first = SAFE] = args;
  const outside = callRunner(call, method, step);
  if (outside) return outside;
  if (name === 'JSON.stringify') return serialise(first);
  if (name === 'JSON.parse') return deserialise(first);
  if (KEEPS_SHAPE.has(method)) return receiver;
  if (PICKS_ONE.has(method)) return readMember(receiver, ANY_KEY);
  if (method === 'map' || method === 'flatMap') return arrayValue([first]);
  const elements = method === 'join' ? [readMember(receiver, ANY_KEY)] : [];
  // Which part of an object a function reads cannot be told.
  const held = args.flatMap(({ structure }) => structure?.contents().filter(isOutsider) ?? []);
  const doubtful = held.slice(0, 1).map((origin): Origin => ({ ...origin, kind: 'unknown' }));
  const given = tainted(mergeOrigins([...[receiver, ...elements, ...args].map(({ origins }) => origins), doubtful]));
  const source = pattern?.slice(1, pattern.lastIndexOf('/')) ?? '';
  const isFiltered = method.startsWith('replace')
    ? /g[a-z]{0,9}$/.test(pattern ?? '') && isSanitisingPattern(source)
    : method === 'match' && isHarmlessPattern(source);
  return GIVES_NO_TEXT.test(method) || isFiltered ? sanitise(given) : given;
}
