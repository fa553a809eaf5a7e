import { type Action, unitsOf } from '../model/definitions.js';
import { remembered } from '../model/remembered.js';
import { asText, type Bindings, contextOf, findIn, Written } from './bindings.js';
import { costOf } from './budget.js';
import { extend, inputsOf, interfaceOf, outputsOf } from './calls.js';
import type { ActionResult, Frame, Runner, RunSteps } from './frame.js';
import { type StepRun, withEnvironment } from './step-run.js';
import { NULL, type Value } from './value.js';
import { Workspace } from './workspace.js';

const VARIABLE = 'env ';

/** Every word in the action that could name a variable. Undefined if it may read variables that it does not name. */
const wordsOf = remembered((action: Action) => {
  const { text } = action.root.source;
  const isOpenEnded = /\benv\s?[[)]/.test(text) || unitsOf(action).some(({ uses }) => uses?.kind === 'local');
  return isOpenEnded
    ? undefined
    : new Set(
        text
          .toLowerCase()
          .match(/[\w-]+/g)
          ?.flatMap((word) => [word, ...word.split('-')]),
      );
});

function enter(action: Action, inputs: Bindings, frame: Frame, runSteps: RunSteps): ActionResult {
  const { call, runner, inherited } = frame;
  const scope = extend(frame.scope, { inputs: contextOf([inputs], call.budget) });
  const { steps, guards } = runSteps(action.steps, {
    ...frame,
    call: { ...call, stack: [...call.stack, action] },
    scope,
  });
  const finalScope = withEnvironment(
    extend(scope, { steps }),
    [...inherited, runner.exported, ...runner.base],
    call.budget,
  );
  call.budget.spend(costOf(interfaceOf(action, 'outputs')));
  return { guards, runner, outputs: outputsOf(action, finalScope) };
}

/** Runs the action on a runner of its own, so that callers which give it the same can share the result. */
function enterShared(action: Action, inputs: Bindings, frame: Frame, runSteps: RunSteps): ActionResult | undefined {
  const { call, runner, scene, inherited } = frame;
  const environment = [...inherited, runner.exported, ...runner.base];
  if (scene.privileged || runner.workspace.holdsUnsafeFiles || environment.some((layer) => layer.guess?.('')))
    return undefined;
  const words = wordsOf(action);
  const given = new Map<string, Value>();
  for (const name of inputs.names()) given.set(name, inputs.find(name) ?? NULL);
  for (const layer of environment) {
    for (const name of layer.names()) {
      call.budget.spend();
      if (words?.has(name) ?? true) given.set(VARIABLE + name, findIn(environment, name) ?? NULL);
    }
  }
  const result = call.sharedActions.follow(action, given, [call.startKey, scene.guards], (values) => {
    const variables: Bindings = { names: () => [], find: (name) => values.get(VARIABLE + name) };
    const own: Runner = {
      workspace: new Workspace(),
      exported: new Written(),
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
export function runComposite(action: Action, run: StepRun, outer: Frame, runSteps: RunSteps): ActionResult {
  outer.call.budget.spend(costOf(interfaceOf(action, 'inputs')));
  const inputs = inputsOf(action, run.inputs, outer.scope);
  const frame = { ...outer, scene: run.scene, inherited: [run.ownEnvironment, ...outer.inherited] };
  const shared = enterShared(action, inputs, frame, runSteps);
  if (shared) run.exported.addAll(shared.runner.exported);
  const result = shared ?? enter(action, inputs, frame, runSteps);
  for (const [name, value] of result.outputs) run.outputs.set(name, asText(value));
  return result;
}
