import { LimitError } from '../../../core/errors.js';
import { type Definition, unitsOf } from '../model/definitions.js';
import type { Project } from '../model/project.js';
import { Written } from './bindings.js';
import { Budget } from './budget.js';
import { type CallResult, interfaceOf } from './calls.js';
import { type Start, Starts } from './contexts.js';
import type { Facts } from './facts.js';
import type { ActionResult } from './frame.js';
import { runWorkflow } from './jobs.js';
import { SharedCalls } from './shared-calls.js';
import { runSteps } from './steps.js';
import { Workspace } from './workspace.js';

function calleesOf(definition: Definition, project: Project): Definition[] {
  return unitsOf(definition).flatMap(({ uses }) => (uses && project.callees.get(uses)) ?? []);
}

function ownTriggers(definition: Definition) {
  return definition.kind === 'workflow' ? definition.triggers.filter(({ event }) => event !== 'workflow_call') : [];
}

/** What only another repository can call: the definitions with no caller here, and one from each cycle that has none. */
function uncalledOf(project: Project): Set<Definition> {
  const { definitions } = project;
  const called = new Set(definitions.flatMap((definition) => calleesOf(definition, project)));
  const isCallable = (one: Definition) =>
    one.kind === 'action' || ownTriggers(one).length < Math.max(1, one.triggers.length);
  const uncalled = new Set(definitions.filter((definition) => isCallable(definition) && !called.has(definition)));
  const reached = new Set<Definition>();
  const reach = (start: Definition) => {
    const pending = [start];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (!reached.has(next)) pending.push(...new Set(calleesOf(next, project)));
      reached.add(next);
    }
  };
  for (const definition of definitions)
    if (uncalled.has(definition) || ownTriggers(definition).length > 0) reach(definition);
  for (const definition of definitions) {
    if (reached.has(definition)) continue;
    uncalled.add(definition);
    reach(definition);
  }
  return uncalled;
}

/** Runs every workflow, without its programs, once for each trigger, and follows its calls to local definitions. */
export function analyse(project: Project): Facts {
  const facts: Facts = {
    jobs: [],
    steps: [],
    injections: [],
    environmentWrites: [],
    forkCheckouts: [],
    artifactDownloads: [],
    gaps: [],
  };
  const budget = new Budget();
  const starts = new Starts();
  const shared = { sharedWorkflows: new SharedCalls<CallResult>(), sharedActions: new SharedCalls<ActionResult>() };
  const uncalled = uncalledOf(project);

  function run(definition: Definition, { scene, scope, key }: Start): void {
    const call = { project, facts, budget, ...shared, startKey: key, stack: [] };
    if (definition.kind === 'workflow') runWorkflow(definition, { scene, scope, permissions: undefined }, call);
    else {
      const runner = { workspace: new Workspace(), exported: new Written(), base: [], visits: [] };
      runSteps(definition.steps, { call: { ...call, stack: [definition] }, runner, scene, scope, inherited: [] });
    }
  }

  for (const definition of project.definitions) {
    budget.renew();
    try {
      for (const trigger of ownTriggers(definition)) for (const start of starts.of(trigger)) run(definition, start);
      if (uncalled.has(definition)) run(definition, starts.uncalled(interfaceOf(definition, 'inputs')));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      facts.gaps.push({ at: definition.root.source.span(0), message: error.message });
    }
  }
  // Rules evaluate inputs and variables on demand, and must not pay for the last definition's work.
  budget.renew();
  return facts;
}
