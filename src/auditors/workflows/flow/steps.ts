/** Runs a list of steps, with the access checks among them, and follows calls to the actions that were read. */
import { memoize } from '../../../core/collections.js';
import { type DocumentNode, entriesAt, nodeAt, textAt } from '../../../syntax/document.js';
import { ACTION_OUTPUTS, FILE_LISTERS } from '../data/action-outputs.js';
import { ACCESS_CHECKS, CODE_INPUTS, PROJECT_RUNNERS } from '../data/actions.js';
import { AGENT_ACTIONS } from '../data/agents.js';
import {
  type Action,
  type Definition,
  entryNamed,
  type JobOrStep,
  listJobsAndSteps,
  type Step,
} from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import { findRemoteFile } from '../model/remote.js';
import { actionName } from '../model/uses.js';
import { findAccessCheck, findScriptGuards } from './access-checks.js';
import { listGiven, passThrough } from './action-outputs.js';
import { runRemoteAction, type ScriptFollower } from './actions.js';
import { type Budget, estimateCost, SharedCalls } from './budget.js';
import { isPlainlyTyped } from './contexts.js';
import { type ContextScope, evaluateCondition, evaluateNode } from './expressions.js';
import type { Activation, JobVisit, OnlineAnswers, RemoteCall, StepVisit, WorkflowFacts } from './facts.js';
import { runScript } from './shell/interpreter.js';
import {
  asText,
  type Bindings,
  bindMap,
  findIn,
  StepRun,
  toContext,
  withEnvironment,
  WrittenValues,
} from './step-run.js';
import { both, either, type Guards, isOutsider, newOrigin, OPEN } from './taint.js';
import {
  addGuards,
  addHop,
  allOrigins,
  depthOver,
  isConstant,
  knownText,
  lazyObject,
  NULL,
  objectValue,
  SAFE,
  sanitise,
  tainted,
  union,
  type Value,
} from './value.js';
import { JobWorkspace, resolvePath, RUNNER_PATHS } from './workspace.js';

/** What lasts from one step of a job to the next, inside composite actions too. */
interface Runner {
  readonly workspace: JobWorkspace;
  /** Replaced rather than changed, since earlier steps are evaluated on demand and must not see later writes. */
  exported: WrittenValues;
  /** The `env:` of the job and of the workflow. */
  readonly base: readonly Bindings[];
  readonly visits: StepVisit[];
}

/** Where one list of steps runs: a job's, or a composite action's. */
interface StepsFrame {
  readonly call: CallState;
  readonly runner: Runner;
  readonly activation: Activation;
  readonly scope: ContextScope;
  /** The `env:` of the steps that called this action, innermost first. */
  readonly inherited: readonly Bindings[];
}

/** The result of calling a composite action. */
export interface ActionResult {
  readonly guards: Guards;
  readonly runner: Runner;
  readonly outputs: readonly [string, Value][];
}

/** The result of calling a reusable workflow. */
export interface CallResult {
  readonly visits: readonly JobVisit[];
  /** The guards that have been passed once the call has succeeded. */
  readonly guards: Guards;
  readonly outputs: Value;
}

/** The state of the analysis inside a chain of calls. */
export interface CallState {
  readonly project: WorkflowProject;
  readonly answers: OnlineAnswers | undefined;
  readonly facts: WorkflowFacts;
  readonly budget: Budget;
  readonly followScript: ScriptFollower;
  readonly sharedWorkflows: SharedCalls<CallResult>;
  readonly sharedActions: SharedCalls<ActionResult>;
  /** Equal for starts whose contexts are alike. */
  readonly startKey: string;
  /** The definitions that are being run, outermost first. */
  readonly stack: readonly Definition[];
}

/** GitHub allows ten levels of workflows and ten of composite actions. */
const MAX_CALL_DEPTH = 20;

const ACTION_TABLES = [ACCESS_CHECKS, AGENT_ACTIONS, CODE_INPUTS, FILE_LISTERS, PROJECT_RUNNERS, ACTION_OUTPUTS];

const VARIABLE_PREFIX = 'env ';

const SKIPPED = objectValue([['outputs', NULL]]);

/** The workflow or action that a job or a step calls, if the call can be followed. */
export function findCallee(unit: JobOrStep, { project, answers, facts, stack }: CallState): Definition | undefined {
  const { uses } = unit;
  const callee = uses && (project.callees.get(uses) ?? answers?.findCallee(unit, project));
  if (!callee) return undefined;
  const isCyclic = stack.includes(callee);
  if (!isCyclic && stack.length <= MAX_CALL_DEPTH) return callee;
  const message = isCyclic
    ? 'This call closes a cycle. The analysis has a limit of one round, so it was not followed.'
    : `This call is past the limit of ${MAX_CALL_DEPTH} nested calls, so it was not followed.`;
  facts.limitHits.push({ at: uses.at, message });
  return undefined;
}

/** Records a call that was not followed, so that an online scan can decide whether to read its definition. */
export function noteRemoteCall(
  unread: Pick<RemoteCall, 'unit' | 'activation' | 'result'>,
  layers: readonly Bindings[],
  { answers, facts, budget, stack }: CallState,
): void {
  if (!answers || !unread.activation.trigger) return;
  const given = layers.flatMap((layer) => allOrigins(toContext([layer], budget))).filter(isOutsider);
  facts.remoteCalls.push({ ...unread, given, stack });
}

/** The `inputs:` or `outputs:` that a definition declares to its callers. */
export function findDeclarations(definition: Definition, part: 'inputs' | 'outputs'): DocumentNode | undefined {
  return definition.kind === 'action'
    ? nodeAt(definition.root, part)
    : nodeAt(definition.root, 'on', 'workflow_call', part);
}

function withType(value: Value, declaration: DocumentNode): Value {
  if (!isPlainlyTyped(declaration)) return value;
  if (!isConstant(value)) return { ...sanitise(value), whenTrue: value.whenTrue, whenFalse: value.whenFalse };
  const isBoolean = textAt(declaration, 'type') === 'boolean';
  return { ...value, origins: [], known: isBoolean ? knownText(value) === 'true' : Number(value.known) };
}

/** The callee's inputs: what the caller gives, else the defaults. */
export function bindInputs(callee: Definition, given: Bindings, scope: ContextScope): Bindings {
  const declarations = findDeclarations(callee, 'inputs');
  return {
    names: () => entriesAt(declarations).map(({ name }) => name.toLowerCase()),
    find(name) {
      const declared = entryNamed(declarations, name);
      const fallback = nodeAt(declared?.value, 'default');
      const value =
        findIn([given], name) ??
        (fallback && asText(addHop(evaluateNode(fallback, scope), fallback, `inputs.${name}`)));
      return value && declared ? withType(value, declared.value) : value;
    },
  };
}

/** The callee's outputs, by name in lower case. */
export function evaluateOutputs(callee: Definition, scope: ContextScope): [string, Value][] {
  return entriesAt(findDeclarations(callee, 'outputs')).flatMap(({ name, key, value }) => {
    const node = nodeAt(value, 'value');
    return node ? [[name.toLowerCase(), addHop(evaluateNode(node, scope), key, `outputs.${name}`)]] : [];
  });
}

/** `compute`, run when its result is first asked for. */
export function once(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

/** `scope` with one context replaced, which is made only if an expression reads it. */
export function extendScope(scope: ContextScope, name: string, create: () => Value): ContextScope {
  let value: Value | undefined;
  return (context) => (context === name ? (value ??= create()) : scope(context));
}

export function newRunner(base: readonly Bindings[] = [], visits: StepVisit[] = []): Runner {
  return { workspace: new JobWorkspace(), exported: new WrittenValues(), base, visits };
}

/** The variables that are set at this point, innermost first. */
function listEnvironment({ inherited, runner }: StepsFrame): Bindings[] {
  return inherited.concat(runner.exported, runner.base);
}

/** The results of the steps of one list, by id in lower case. */
class StepResults {
  readonly #budget: Budget;
  readonly #results = new Map<string, { readonly position: number; readonly value: Value }>();
  #count = 0;
  #depth = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  add(id: string, value: Value): void {
    this.#results.set(id, { position: this.#count++, value });
    this.#depth = Math.max(this.#depth, depthOver([value]));
  }

  /** `scope` with the `steps` context as it is now. It may be read much later, when it must still not show the steps that followed. */
  addTo(scope: ContextScope): ContextScope {
    const count = this.#count;
    const depth = this.#depth;
    const find = (id: string) => {
      const result = this.#results.get(id);
      return result && result.position < count ? result.value : SAFE;
    };
    return extendScope(scope, 'steps', () =>
      lazyObject(() => this.#budget.spendOnEach(this.#results.keys()), find, depth),
    );
  }
}

/** Every word in the action that could name a variable. Undefined if it may read variables that it does not name. */
const listVariableWords = memoize((action: Action) => {
  const { text } = action.root.source;
  const isOpenEnded = /\benv\s?[[)]/.test(text) || listJobsAndSteps(action).some(({ uses }) => uses?.kind === 'local');
  if (isOpenEnded) return undefined;
  const words = text.toLowerCase().match(/[\w-]+/g);
  return new Set(words?.flatMap((word) => [word, ...word.split('-')]));
});

function enter(action: Action, inputs: Bindings, frame: StepsFrame): ActionResult {
  const { call, runner } = frame;
  const scope = extendScope(frame.scope, 'inputs', () => toContext([inputs], call.budget));
  const ended = runSteps(action.steps, { ...frame, call: { ...call, stack: [...call.stack, action] }, scope });
  call.budget.spend(estimateCost(findDeclarations(action, 'outputs')));
  return { guards: ended.guards, runner, outputs: evaluateOutputs(action, ended.scope) };
}

/** Runs the action on a runner of its own, so that callers which give it the same can share the result. */
function enterShared(action: Action, inputs: Bindings, frame: StepsFrame): ActionResult | undefined {
  const { call, runner, activation } = frame;
  const environment = listEnvironment(frame);
  if (activation.privileged || runner.workspace.holdsUnsafeFiles || environment.some((layer) => layer.guess?.('')))
    return undefined;
  const callsRemote = action.steps.some((step) => call.answers?.findCallee(step, call.project));
  const words = callsRemote ? undefined : listVariableWords(action);
  const given = new Map<string, Value>();
  for (const name of inputs.names()) given.set(name, inputs.find(name) ?? NULL);
  for (const layer of environment) {
    for (const name of layer.names()) {
      call.budget.spend();
      if (words?.has(name) ?? true) given.set(VARIABLE_PREFIX + name, findIn(environment, name) ?? NULL);
    }
  }
  const result = call.sharedActions.follow(action, given, [call.startKey, activation.guards], (values) => {
    const variables: Bindings = { names: () => [], find: (name) => values.get(VARIABLE_PREFIX + name) };
    const find = (name: string) => values.get(name) ?? inputs.find(name);
    const own = newRunner([variables, ...environment]);
    return enter(action, { ...inputs, find }, { ...frame, runner: own, inherited: [] });
  });
  if (!result || result.runner.workspace.holdsUnsafeFiles) return undefined;
  call.budget.spend(given.size + result.runner.visits.length);
  for (const visit of result.runner.visits) runner.visits.push(visit);
  return result;
}

/** Runs the steps of a composite action for the step that uses it. */
function runComposite(action: Action, run: StepRun, outer: StepsFrame): ActionResult {
  outer.call.budget.spend(estimateCost(findDeclarations(action, 'inputs')));
  const given = run.step.uses?.kind === 'local' ? run.inputs : bindMap(run.step.with, run.scope, 'inputs.');
  const inputs = bindInputs(action, given, outer.scope);
  const frame = { ...outer, activation: run.activation, inherited: [run.ownEnvironment, ...outer.inherited] };
  const shared = enterShared(action, inputs, frame);
  if (shared) run.exported.addAll(shared.runner.exported);
  const result = shared ?? enter(action, inputs, frame);
  for (const [name, value] of result.outputs) run.outputs.set(name, asText(value));
  return result;
}

/** The composite action that the step uses, if its steps are at hand. The tables say more of a well-known action. */
function findComposite(run: StepRun, frame: StepsFrame): Action | undefined {
  const { step, activation } = run;
  if (!step.uses || (step.uses.kind !== 'local' && (!frame.call.answers || isWellKnown(actionName(step)))))
    return undefined;
  const callee = findCallee(step, frame.call);
  if (callee) return callee.kind === 'action' && callee.steps.length > 0 ? callee : undefined;
  if (!frame.call.answers) return undefined;
  const layers = [run.inputs, run.ownEnvironment, ...listEnvironment(frame)];
  noteRemoteCall({ unit: step, activation, result: `steps.${step.id ?? ''}` }, layers, frame.call);
  return undefined;
}

function isWellKnown(action: string): boolean {
  return (
    /^actions\/|^dawidd6\/action-download-artifact$/.test(action) || ACTION_TABLES.some((table) => table.has(action))
  );
}

/** Of a remote action only the definition is read, and not the scripts beside it. */
function runsUnreadFile({ node, run }: Step): boolean {
  return findRemoteFile(node) !== undefined && /action_path/i.test(run?.text ?? '');
}

function wasGivenOutsiderText({ ownEnvironment }: StepRun): boolean {
  return [...ownEnvironment.names()].some((name) => ownEnvironment.find(name)?.origins.some(isOutsider));
}

/** Runs the step. Returns whether its code was followed, and the guards that its success has passed. */
function execute(run: StepRun, frame: StepsFrame): { isFollowed: boolean; passed: Guards } {
  const { step, activation } = run;
  const { uses } = step;
  if (uses?.kind === 'local' && uses.fromWorkspace) {
    const folder = resolvePath(RUNNER_PATHS.workspace, uses.path ?? '');
    run.useFiles({ runs: [folder], mayRun: [] }, uses.at, uses.at.text);
  }
  const composite = findComposite(run, frame);
  if (composite) return { isFollowed: true, passed: runComposite(composite, run, frame).guards };
  if (uses?.kind === 'local') return { isFollowed: false, passed: activation.guards };
  const pasted = step.run ? run.paste(step.run, 'the script') : [];
  const isFollowed = uses ? runRemoteAction(run, frame.call.followScript) : !runsUnreadFile(step);
  const check = findAccessCheck(step);
  // A check in a script covers the commands after it, but not the expressions, which are pasted in first.
  if (check?.stops) run.activation = { ...activation, guards: both(activation.guards, check.guards) };
  runScript(run, pasted, findScriptGuards);
  return { isFollowed, passed: run.activation.guards };
}

function toStepResult(run: StepRun, isFollowed: boolean, guards: Guards): Value {
  const check = findAccessCheck(run.step);
  // An output that a script was not seen to set can only come from what it was given. That is worked out now: left
  // until an output is read, a long chain of steps would be one deep recursion.
  const isUnseenSafe = isFollowed && !wasGivenOutsiderText(run);
  const { id = '*', node, uses = findRemoteFile(node)?.caller.uses } = run.step;
  const prefix = `steps.${id}.outputs.`;
  const passOn = uses && !isFollowed ? passThrough(listGiven(run), uses.at, prefix) : undefined;
  const unseen = (name: string) =>
    isUnseenSafe ? SAFE : tainted([newOrigin('unknown', prefix + name), ...(passOn?.(name) ?? [])]);
  const find = (name: string): Value => {
    const output = run.output(name) ?? unseen(name);
    // Which value means "allowed" is not known, so any that is not false is taken to.
    return addGuards(check ? { ...tainted(output.origins), whenTrue: check.guards, whenFalse: OPEN } : output, guards);
  };
  const outputs = lazyObject(() => run.outputs.names(), find, run.outputs.depth);
  return objectValue(Object.entries({ outputs, outcome: SAFE, conclusion: SAFE }));
}

function keepExports(run: StepRun, { call, runner }: StepsFrame, isCertain: boolean): void {
  const { exported, activation } = run;
  if (exported.size === 0) return;
  call.budget.spend(runner.exported.size);
  const earlier = [runner.exported, ...runner.base];
  runner.exported = new WrittenValues(runner.exported);
  for (const name of exported.names()) {
    const value = addGuards(exported.find(name) ?? NULL, activation.guards);
    runner.exported.set(name, isCertain ? value : union([findIn(earlier, name) ?? NULL, value]));
  }
  const unnamed = exported.guess();
  if (unnamed) runner.exported.add(undefined, addGuards(unnamed, activation.guards));
}

/** A script that does nothing but fail, as in `if: <not allowed>` with `run: exit 1`. */
function alwaysFails({ run, continuesOnError }: Step): boolean {
  return !continuesOnError && run !== undefined && /(?:^|\n|; |&& )exit [1-9]\d?$/.test(run.text.trimEnd());
}

const estimateStep = memoize(({ node }: Step) => estimateCost(node));

/** Gives the scope at the end, in which outputs are evaluated, and the guards that a successful run has passed. */
export function runSteps(steps: readonly Step[], frame: StepsFrame): { scope: ContextScope; guards: Guards } {
  const { call, runner, activation } = frame;
  const { facts, budget } = call;
  const results = new StepResults(budget);
  let scope = results.addTo(frame.scope);
  let running = activation.guards;
  let { exported } = runner;
  let environment = listEnvironment(frame);
  for (const step of steps) {
    budget.spend(5 + estimateStep(step));
    if (step.disabled) continue;
    if (exported !== runner.exported) [exported, environment] = [runner.exported, listEnvironment(frame)];
    const run = new StepRun(step, activation, {
      facts,
      budget,
      scripts: call.project.scripts,
      workspace: runner.workspace,
      scope,
      environment,
    });
    const condition = evaluateCondition(step, run.scope);
    const reached = both(condition.ignoresFailure ? activation.guards : running, condition.whenTrue);
    const guards = step.groups.reduce((all, group) => both(all, evaluateCondition(group, run.scope).whenTrue), reached);
    let result = SKIPPED;
    if (guards.length > 0) {
      run.activation = guards === activation.guards ? activation : { ...activation, guards };
      runner.visits.push(run);
      facts.steps.push(run);
      const { isFollowed, passed } = execute(run, frame);
      keepExports(run, frame, condition.whenFalse.length === 0 && step.groups.length === 0);
      if (step.id) result = toStepResult(run, isFollowed, guards);
      const skipped = both(running, condition.whenFalse);
      if (skipped.length > 0 && alwaysFails(step)) running = skipped;
      else if (passed !== guards && !step.continuesOnError) running = either(skipped, both(running, passed));
    }
    if (!step.id) continue;
    results.add(step.id.toLowerCase(), result);
    scope = results.addTo(frame.scope);
  }
  return { scope: withEnvironment(scope, listEnvironment(frame), budget), guards: running };
}
