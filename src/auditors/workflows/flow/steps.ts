/** Runs a list of steps, with the composite actions that they use and the access checks among them. */
import { memoize } from '../../../core/collections.js';
import { baseName } from '../../../core/paths.js';
import { entriesAt, textAt } from '../../../syntax/document.js';
import { ACCESS_CHECKS } from '../data/actions.js';
import { type Action, type Job, listJobsAndSteps, type Step } from '../model/definitions.js';
import { findGitHubScript } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import { runRemoteAction } from './actions.js';
import { type Budget, estimateCost } from './budget.js';
import {
  type ActionResult,
  bindInputs,
  evaluateOutputs,
  extendScope,
  findCallee,
  findDeclarations,
  type Runner,
  type RunSteps,
  type StepsFrame,
} from './calls.js';
import { type ContextScope, evaluateCondition } from './expressions.js';
import { runScript } from './shell/interpreter.js';
import { asText, type Bindings, findIn, StepRun, toContext, withEnvironment, WrittenValues } from './step-run.js';
import { both, either, Guard, type Guards, isOutsider, newOrigin, OPEN } from './taint.js';
import { addGuards, depthOver, lazyObject, NULL, objectValue, SAFE, tainted, union, type Value } from './value.js';
import { JobWorkspace, resolvePath, RUNNER_PATHS } from './workspace.js';

/** A step that asks who someone is. Its outputs stand for `guards`, and so does its success if it `stops` the job. */
interface AccessCheck {
  readonly guards: Guards;
  readonly stops: boolean;
}

const ASKS_PERMISSION =
  /getCollaboratorPermissionLevel|checkCollaborator|MembershipForUser|author_?association|\/(?:collaborators|members|memberships)\/[$'"{]/i;
const ASKS_REPOSITORY = /isCrossRepository|\brepo\??\.fork\b|head\??\.repo\??\.full_name ?[!=]=/;
const NAMES_OPENER = /(?:pull_request|issue|pr)\??\.(?:user|author_association)/i;
const NAMES_ACTOR = /\bactor\b|GITHUB_ACTOR|sender|(?:comment|review)\??\.(?:user|author_association)/;
const NAMES_A_LIST =
  /(?:white|allow)[-_]?list|(?:allowed|authori[sz]ed|trusted)[-_]?(?:users|actors|logins)|CODEOWNERS/i;
const STOPS = /\bexit [1-9]|setFailed\(|\bthrow |process\.exit\([1-9]/;

const NAMED_AS_A_CHECK =
  /authori[sz]|permission|membership|collaborator|approv|trusted|(?:^|[^a-z])(?:gate|guard)(?![a-z])|check[-_]?(?:run|user|actor|author|access)(?![a-z])/i;

const VARIABLE_PREFIX = 'env ';

const SKIPPED = objectValue(new Map([['outputs', NULL]]));

function whoseAccess(text: string): number {
  if (!NAMES_OPENER.test(text)) return Guard.trustedActor;
  return NAMES_ACTOR.test(text) ? Guard.trustedActor | Guard.trustedAuthor : Guard.trustedAuthor;
}

function findCheck(step: Step): AccessCheck | undefined {
  const given = (map: Step['env']) =>
    entriesAt(map)
      .map(({ value }) => textAt(value) ?? '')
      .join('\n');
  const known = ACCESS_CHECKS.get(actionName(step));
  if (known) return { guards: [whoseAccess(given(step.with))], stops: known === 'stops' };
  const script = findGitHubScript(step) ?? step.run;
  if (!script) return undefined;
  const text = `${script.text}\n${given(step.env)}`;
  const asksWho = ASKS_PERMISSION.test(text) || (NAMES_ACTOR.test(text) && NAMES_A_LIST.test(text));
  const guard = (asksWho ? whoseAccess(text) : 0) | (ASKS_REPOSITORY.test(text) ? Guard.sameRepository : 0);
  return guard === 0 ? undefined : { guards: [guard], stops: STOPS.test(script.text) };
}

/** An access check is recognised by what the step calls. Whether it uses the answer correctly is not checked. */
const findAccessCheck = memoize(findCheck);

/** A workflow in another repository cannot be read, so only the names of it and its job can show an access check. */
export function findRemoteCheck({ owner, uses }: Job): Guards {
  if (uses?.kind !== 'remote') return OPEN;
  return NAMED_AS_A_CHECK.test(`${owner} ${baseName(uses.name)}`) ? [Guard.unreadCheck] : OPEN;
}

/** The results of the steps of one list, by id in lower case. */
class StepResults {
  readonly #budget: Budget;
  readonly #results = new Map<string, { readonly position: number; readonly value: Value }>();
  #count = 0;
  #depth = 0;
  #context: Value | undefined;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  add(id: string, value: Value): void {
    this.#results.set(id, { position: this.#count++, value });
    this.#depth = Math.max(this.#depth, depthOver([value]));
    this.#context = undefined;
  }

  /** The `steps` context as it is now. It may be read much later, when it must still not show the steps that followed. */
  context(): Value {
    const count = this.#count;
    const find = (id: string) => {
      const result = this.#results.get(id);
      return result && result.position < count ? result.value : SAFE;
    };
    return (this.#context ??= lazyObject(() => this.#budget.spendOnEach(this.#results.keys()), find, this.#depth));
  }
}

/** Every word in the action that could name a variable. Undefined if it may read variables that it does not name. */
const listVariableWords = memoize((action: Action) => {
  const { text } = action.root.source;
  const isOpenEnded = /\benv\s?[[)]/.test(text) || listJobsAndSteps(action).some(({ uses }) => uses?.kind === 'local');
  return isOpenEnded
    ? undefined
    : new Set(
        text
          .toLowerCase()
          .match(/[\w-]+/g)
          ?.flatMap((word) => [word, ...word.split('-')]),
      );
});

function enter(action: Action, inputs: Bindings, frame: StepsFrame, runSteps: RunSteps): ActionResult {
  const { call, runner, inherited } = frame;
  const scope = extendScope(frame.scope, { inputs: toContext([inputs], call.budget) });
  const { steps, guards } = runSteps(action.steps, {
    ...frame,
    call: { ...call, stack: [...call.stack, action] },
    scope,
  });
  const finalScope = withEnvironment(
    extendScope(scope, { steps }),
    [...inherited, runner.exported, ...runner.base],
    call.budget,
  );
  call.budget.spend(estimateCost(findDeclarations(action, 'outputs')));
  return { guards, runner, outputs: evaluateOutputs(action, finalScope) };
}

/** Runs the action on a runner of its own, so that callers which give it the same can share the result. */
function enterShared(
  action: Action,
  inputs: Bindings,
  frame: StepsFrame,
  runSteps: RunSteps,
): ActionResult | undefined {
  const { call, runner, activation, inherited } = frame;
  const environment = [...inherited, runner.exported, ...runner.base];
  if (activation.privileged || runner.workspace.holdsUnsafeFiles || environment.some((layer) => layer.guess?.('')))
    return undefined;
  const words = listVariableWords(action);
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
    const own: Runner = {
      workspace: new JobWorkspace(),
      exported: new WrittenValues(),
      base: [variables, ...environment],
      visits: [],
    };
    return enter(
      action,
      { ...inputs, find: (name) => values.get(name) ?? inputs.find(name) },
      { ...frame, runner: own, inherited: [] },
      runSteps,
    );
  });
  if (!result || result.runner.workspace.holdsUnsafeFiles) return undefined;
  call.budget.spend(given.size + result.runner.visits.length);
  for (const visit of result.runner.visits) runner.visits.push(visit);
  return result;
}

/** Runs the steps of a local action for the step that uses it. */
function runComposite(action: Action, run: StepRun, outer: StepsFrame, runSteps: RunSteps): ActionResult {
  outer.call.budget.spend(estimateCost(findDeclarations(action, 'inputs')));
  const inputs = bindInputs(action, run.inputs, outer.scope);
  const frame = { ...outer, activation: run.activation, inherited: [run.ownEnvironment, ...outer.inherited] };
  const shared = enterShared(action, inputs, frame, runSteps);
  if (shared) run.exported.addAll(shared.runner.exported);
  const result = shared ?? enter(action, inputs, frame, runSteps);
  for (const [name, value] of result.outputs) run.outputs.set(name, asText(value));
  return result;
}

function wasGivenOutsiderText({ ownEnvironment }: StepRun): boolean {
  return [...ownEnvironment.names()].some((name) => ownEnvironment.find(name)?.origins.some(isOutsider));
}

/** Runs the step. Returns whether its code was followed, and the guards that its success has passed. */
function execute(run: StepRun, frame: StepsFrame): { isFollowed: boolean; passed: Guards } {
  const { step, activation } = run;
  const { uses } = step;
  if (uses?.kind === 'local') {
    if (uses.fromWorkspace) {
      const folder = resolvePath(RUNNER_PATHS.workspace, uses.path ?? '');
      run.useFiles({ runs: [folder], mayRun: [] }, uses.at, uses.at.text);
    }
    const callee = findCallee(step, frame.call);
    if (callee?.kind !== 'action' || callee.steps.length === 0) return { isFollowed: false, passed: activation.guards };
    return { isFollowed: true, passed: runComposite(callee, run, frame, runSteps).guards };
  }
  const pasted = step.run ? run.paste(step.run, 'the script') : [];
  const isFollowed = uses ? runRemoteAction(run) : true;
  const check = findAccessCheck(step);
  // A check in a script covers the commands after it, but not the expressions, which are pasted in first.
  if (check?.stops) run.activation = { ...activation, guards: both(activation.guards, check.guards) };
  runScript(run, pasted);
  return { isFollowed, passed: run.activation.guards };
}

function toStepResult(run: StepRun, isFollowed: boolean, guards: Guards): Value {
  const check = findAccessCheck(run.step);
  // An output that a script was not seen to set can only come from what it was given. That is worked out now: left
  // until an output is read, a long chain of steps would be one deep recursion.
  const isUnseenSafe = isFollowed && !wasGivenOutsiderText(run);
  const unseen = (name: string) =>
    isUnseenSafe ? SAFE : tainted([newOrigin('unknown', `steps.${run.step.id ?? '*'}.outputs.${name}`)]);
  const find = (name: string): Value => {
    const output = run.output(name) ?? unseen(name);
    // Which value means "allowed" is not known, so any that is not false is taken to.
    return addGuards(check ? { ...tainted(output.origins), whenTrue: check.guards, whenFalse: OPEN } : output, guards);
  };
  return objectValue(
    new Map([
      ['outputs', lazyObject(() => run.outputs.names(), find, run.outputs.depth)],
      ['outcome', SAFE],
      ['conclusion', SAFE],
    ]),
  );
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

export const runSteps: RunSteps = (steps, frame) => {
  const { call, runner, activation } = frame;
  const results = new StepResults(call.budget);
  let running = activation.guards;
  for (const step of steps) {
    call.budget.spend(5 + estimateCost(step.node));
    if (step.disabled) continue;
    const environment = [...frame.inherited, runner.exported, ...runner.base];
    const { facts, budget } = call;
    const earlier = results.context();
    const scope: ContextScope = (context) => (context === 'steps' ? earlier : frame.scope(context));
    const run = new StepRun(step, activation, { facts, budget, workspace: runner.workspace, scope, environment });
    const condition = evaluateCondition(step, run.scope);
    const groups = step.groups.map((group) => evaluateCondition(group, run.scope).whenTrue);
    const guards = groups.reduce(
      both,
      both(condition.ignoresFailure ? activation.guards : running, condition.whenTrue),
    );
    let result = SKIPPED;
    if (guards.length > 0) {
      run.activation = guards === activation.guards ? activation : { ...activation, guards };
      runner.visits.push(run);
      facts.steps.push(run);
      const { isFollowed, passed } = execute(run, frame);
      keepExports(run, frame, condition.whenFalse.length === 0 && groups.length === 0);
      if (step.id) result = toStepResult(run, isFollowed, guards);
      const skipped = both(running, condition.whenFalse);
      if (skipped.length > 0 && alwaysFails(step)) running = skipped;
      else if (passed !== guards && !step.continuesOnError) running = either(skipped, both(running, passed));
    }
    if (step.id) results.add(step.id.toLowerCase(), result);
  }
  return { steps: results.context(), guards: running };
};
