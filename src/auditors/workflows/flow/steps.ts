import type { Step } from '../model/definitions.js';
import { accessCheckOf } from './access-checks.js';
import { runRemoteAction } from './actions.js';
import { findIn, Written } from './bindings.js';
import { costOf } from './budget.js';
import { calleeOf } from './calls.js';
import { runComposite } from './composites.js';
import { gateOf } from './conditions.js';
import type { Scope } from './evaluate.js';
import type { Frame, RunSteps } from './frame.js';
import { both, either, type Guards, OPEN } from './guards.js';
import { isOutsider, newOrigin } from './origin.js';
import { runScript } from './shell/script.js';
import { StepResults } from './step-results.js';
import { StepRun } from './step-run.js';
import { carrying, guarded, lookup, NULL, objectOf, SAFE, union, type Value } from './value.js';
import { resolvePath, RUNNER_PATHS } from './workspace.js';

const SKIPPED = objectOf(new Map([['outputs', NULL]]));

function wasGivenOutsiderText({ ownEnvironment }: StepRun): boolean {
  return [...ownEnvironment.names()].some((name) => ownEnvironment.find(name)?.origins.some(isOutsider));
}

/** Runs the step. Returns whether its code was followed, and what has been passed once it has succeeded. */
function execute(run: StepRun, frame: Frame): { isFollowed: boolean; passed: Guards } {
  const { step, scene } = run;
  const { uses } = step;
  if (uses?.kind === 'local') {
    if (uses.fromWorkspace) {
      const folder = resolvePath(RUNNER_PATHS.workspace, uses.path ?? '');
      run.useFiles({ runs: [folder], mayRun: [] }, uses.at, uses.at.text);
    }
    const callee = calleeOf(step, frame.call);
    if (callee?.kind !== 'action' || callee.steps.length === 0) return { isFollowed: false, passed: scene.guards };
    return { isFollowed: true, passed: runComposite(callee, run, frame, runSteps).guards };
  }
  const pasted = step.run ? run.paste(step.run, 'the script') : [];
  const isFollowed = uses ? runRemoteAction(run) : true;
  const check = accessCheckOf(step);
  // A check in a script covers the commands after it, but not the expressions, which are pasted in first.
  if (check?.stops) run.scene = { ...scene, guards: both(scene.guards, check.guards) };
  runScript(run, pasted);
  return { isFollowed, passed: run.scene.guards };
}

function resultOf(run: StepRun, isFollowed: boolean, guards: Guards): Value {
  const check = accessCheckOf(run.step);
  // An output that a script was not seen to set can only come from what it was given. That is worked out now: left
  // until an output is read, a long chain of steps would be one deep recursion.
  const isUnseenSafe = isFollowed && !wasGivenOutsiderText(run);
  const unseen = (name: string) =>
    isUnseenSafe ? SAFE : carrying([newOrigin('unknown', `steps.${run.step.id ?? '*'}.outputs.${name}`)]);
  const find = (name: string): Value => {
    const output = run.output(name) ?? unseen(name);
    // Which value means "allowed" is not known, so any that is not false is taken to.
    return guarded(check ? { ...carrying(output.origins), whenTrue: check.guards, whenFalse: OPEN } : output, guards);
  };
  return objectOf(
    new Map([
      ['outputs', lookup(() => run.outputs.names(), find, run.outputs.depth)],
      ['outcome', SAFE],
      ['conclusion', SAFE],
    ]),
  );
}

function keepExports(run: StepRun, { call, runner }: Frame, isCertain: boolean): void {
  const { exported, scene } = run;
  if (exported.size === 0) return;
  call.budget.spend(runner.exported.size);
  const earlier = [runner.exported, ...runner.base];
  runner.exported = new Written(runner.exported);
  for (const name of exported.names()) {
    const value = guarded(exported.find(name) ?? NULL, scene.guards);
    runner.exported.set(name, isCertain ? value : union([findIn(earlier, name) ?? NULL, value]));
  }
  const unnamed = exported.guess();
  if (unnamed) runner.exported.add(undefined, guarded(unnamed, scene.guards));
}

/** A script that does nothing but fail, as in `if: <not allowed>` with `run: exit 1`. */
function alwaysFails({ run, continuesOnError }: Step): boolean {
  return !continuesOnError && run !== undefined && /(?:^|\n|; |&& )exit [1-9]\d?$/.test(run.text.trimEnd());
}

export const runSteps: RunSteps = (steps, frame) => {
  const { call, runner, scene } = frame;
  const results = new StepResults(call.budget);
  let running = scene.guards;
  for (const step of steps) {
    call.budget.spend(5 + costOf(step.node));
    if (step.disabled) continue;
    const environment = [...frame.inherited, runner.exported, ...runner.base];
    const { facts, budget } = call;
    const earlier = results.context();
    const scope: Scope = (context) => (context === 'steps' ? earlier : frame.scope(context));
    const run = new StepRun(step, scene, { facts, budget, workspace: runner.workspace, scope, environment });
    const gate = gateOf(step, run.scope);
    const groups = step.groups.map((group) => gateOf(group, run.scope).whenTrue);
    const guards = groups.reduce(both, both(gate.ignoresFailure ? scene.guards : running, gate.whenTrue));
    let result = SKIPPED;
    if (guards.length > 0) {
      run.scene = guards === scene.guards ? scene : { ...scene, guards };
      runner.visits.push(run);
      facts.steps.push(run);
      const { isFollowed, passed } = execute(run, frame);
      keepExports(run, frame, gate.whenFalse.length === 0 && groups.length === 0);
      if (step.id) result = resultOf(run, isFollowed, guards);
      const skipped = both(running, gate.whenFalse);
      if (skipped.length > 0 && alwaysFails(step)) running = skipped;
      else if (passed !== guards && !step.continuesOnError) running = either(skipped, both(running, passed));
    }
    if (step.id) results.add(step.id.toLowerCase(), result);
  }
  return { steps: results.context(), guards: running };
};
