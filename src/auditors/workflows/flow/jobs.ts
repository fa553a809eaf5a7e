import { groupBy } from '../../../core/collections.js';
import { ANY_KEY } from '../../../syntax/expression.js';
import { yamlAt, type YamlEntry, yamlEntry, type YamlMap, type YamlNode } from '../../../syntax/yaml/tree.js';
import type { Job, Workflow } from '../model/definitions.js';
import { remoteCheckOf } from './access-checks.js';
import { bind, type Bindings, findIn, Written } from './bindings.js';
import { costOf } from './budget.js';
import { type Call, calleeOf, type CallResult, extend, inputsOf, outputsOf } from './calls.js';
import { gateOf } from './conditions.js';
import { evaluateNode, type Scope } from './evaluate.js';
import type { JobVisit, Scene } from './facts.js';
import { both, Guard, type Guards, NEVER } from './guards.js';
import { newOrigin } from './origin.js';
import { withEnvironment } from './step-run.js';
import { runSteps } from './steps.js';
import {
  allOrigins,
  carrying,
  constant,
  depthOver,
  guarded,
  ifTrue,
  lookup,
  memberOf,
  named,
  NULL,
  objectOf,
  SAFE,
  structureOf,
  union,
  type Value,
} from './value.js';
import { Workspace } from './workspace.js';

interface JobResult {
  readonly visit: JobVisit | undefined;
  /** What has been passed once the job has succeeded. */
  readonly guards: Guards;
  /** Its entry in the `needs` context. */
  readonly value: Value;
}

/** How a workflow was started or called. */
interface Entry {
  readonly scene: Scene;
  readonly scope: Scope;
  readonly permissions: YamlEntry | undefined;
}

const SKIPPED: JobResult = {
  visit: undefined,
  guards: NEVER,
  value: objectOf(new Map([['result', constant('skipped')]])),
};

const idOf = ({ owner }: Job) => owner.toLowerCase();

/** Each job after those that it needs. Jobs that wait for each other come last, and the cycle is noted. */
function inOrder({ jobs }: Workflow, { facts }: Call): Job[] {
  const ids = new Set(jobs.map(idOf));
  const waiting = new Map(jobs.map((job) => [job, new Set(job.needs.filter((id) => ids.has(id)))]));
  const dependents = groupBy(
    jobs.flatMap((job) => job.needs.map((id) => ({ id, job }))),
    ({ id }) => id,
  );
  const ordered = new Set(jobs.filter((job) => waiting.get(job)?.size === 0));
  for (const done of ordered) {
    for (const { id, job } of dependents.get(idOf(done)) ?? []) {
      const pending = waiting.get(job);
      if (pending?.delete(id) && pending.size === 0) ordered.add(job);
    }
  }
  const stuck = jobs.filter((job) => !ordered.has(job));
  const message = 'These jobs need each other in a cycle. The analysis has a limit of one round through it.';
  if (stuck[0]) facts.gaps.push({ at: stuck[0].key, message });
  return [...ordered, ...stuck];
}

function matrixOf(job: Job, scope: Scope): Value {
  const entry = yamlEntry(yamlAt(job.node, 'strategy'), 'matrix');
  if (!entry) return NULL;
  const matrix = evaluateNode(entry.value, scope);
  const member = (key: string) => {
    const listed = memberOf(memberOf(matrix, key), ANY_KEY);
    const included = memberOf(memberOf(memberOf(matrix, 'include'), ANY_KEY), key);
    const values = [listed, included].filter(({ known, origins }) => known !== null || origins.length > 0);
    // A key that only `include` sets is absent from the other combinations.
    return named(union(listed.known === null ? [...values, NULL] : values), entry.key, `matrix.${key}`);
  };
  return { ...SAFE, structure: structureOf(member, () => allOrigins(matrix), matrix.structure?.depth) };
}

function resultOf(visit: JobVisit, guards: Guards, outputs: Value): JobResult {
  const result: Value = { ...SAFE, field: 'needs.*.result', whenTrue: guards };
  const members = new Map([
    ['outputs', guarded(outputs, visit.scene.guards)],
    ['result', result],
  ]);
  return { visit, guards, value: objectOf(members) };
}

function runCall(visit: JobVisit, scope: Scope, call: Call): JobResult {
  const { job, scene, permissions } = visit;
  const callee = calleeOf(job, call);
  if (callee?.kind !== 'workflow') {
    const unknown = (name: string) => carrying([newOrigin('unknown', `needs.${job.owner}.outputs.${name}`)]);
    return resultOf(
      visit,
      both(scene.guards, remoteCheckOf(job)),
      lookup(() => [], unknown),
    );
  }
  const given = inputsOf(callee, bind(job.with, scope, 'inputs.'), scope);
  const inputs = new Map([...given.names()].map((name) => [name, given.find(name) ?? NULL]));
  const run = (values: ReadonlyMap<string, Value>) =>
    runCalled(callee, { scene, scope: extend(scope, { inputs: objectOf(values) }), permissions }, call);
  const { visits, guards, outputs } =
    (scene.privileged ? undefined : call.sharedWorkflows.follow(callee, inputs, [call.startKey, scene.guards], run)) ??
    run(inputs);
  call.budget.spend(inputs.size + visits.length);
  for (const called of visits) visit.called.push(called);
  return resultOf(visit, guards, outputs);
}

function runCalled(callee: Workflow, entry: Entry, call: Call): CallResult {
  const results = runWorkflow(callee, entry, call);
  // A called job that is skipped still lets the call succeed, so only what every run of it passes is a guard.
  const certain = [...results.values()].filter(
    ({ visit }) => visit && !visit.job.condition && visit.job.needs.length === 0,
  );
  return {
    visits: [...results.values()].flatMap(({ visit }) => visit ?? []),
    guards: certain.map(({ guards }) => guards).reduce(both, entry.scene.guards),
    outputs: objectOf(outputsOf(callee, extend(entry.scope, { jobs: contextOfJobs(results, [...results.keys()]) }))),
  };
}

function runOwnSteps(visit: JobVisit, scope: Scope, shared: Bindings, call: Call): JobResult {
  const { job, scene } = visit;
  const base = [bind(job.env, scope, 'env.'), shared];
  const runner = { workspace: new Workspace(), exported: new Written(), base, visits: visit.steps };
  const ended = runSteps(job.steps, { call, runner, scene, scope, inherited: [] });
  const finalScope = withEnvironment(extend(scope, { steps: ended.steps }), [runner.exported, ...base], call.budget);
  const outputs = bind(yamlAt(job.node, 'outputs'), finalScope, `needs.${job.owner}.outputs.`);
  // Worked out now: left until they are read, a long chain of jobs would be one deep recursion.
  const values = [...outputs.names()].map((name): [string, Value] => [name, findIn([outputs], name) ?? NULL]);
  return resultOf(visit, ended.guards, objectOf(new Map(values)));
}

function contextOfJobs(results: ReadonlyMap<string, JobResult>, ids: readonly string[]): Value {
  return lookup(
    () => ids,
    (id) => results.get(id)?.value ?? SAFE,
    depthOver(ids.map((id) => results.get(id)?.value ?? SAFE)),
  );
}

/** The cost of a map, less the part that is paid for as it runs. */
function costBeside({ entries }: YamlMap, part: string): number {
  return entries.reduce((sum, { name, value }) => sum + (name === part ? 0 : costOf(value)), 0);
}

export function runWorkflow(workflow: Workflow, entry: Entry, outer: Call): Map<string, JobResult> {
  const call = { ...outer, stack: [...outer.stack, workflow] };
  const results = new Map<string, JobResult>();
  const shared = bind(yamlAt(workflow.root, 'env'), entry.scope, 'env.');

  function runJob(job: Job): JobResult {
    const needed = job.needs.flatMap((id) => results.get(id) ?? []);
    const outerScope = extend(entry.scope, { needs: contextOfJobs(results, job.needs) });
    const gate = gateOf(job, outerScope);
    const earlier = gate.ignoresFailure ? [] : needed.map(({ guards }) => guards);
    let guards = earlier.reduce(both, both(entry.scene.guards, gate.whenTrue));
    if (guards.length === 0) return SKIPPED;
    const scope = extend(outerScope, { matrix: matrixOf(job, outerScope) });
    const valueOf = (node: YamlNode | undefined) => node && evaluateNode(node, scope);
    const environment = valueOf(yamlAt(job.node, 'environment', 'name') ?? yamlAt(job.node, 'environment'));
    if (environment && ifTrue(environment).length > 0) guards = both(guards, [Guard.environment]);
    const visit: JobVisit = {
      workflow,
      job,
      scene: { ...entry.scene, guards },
      permissions: job.permissions ?? workflow.permissions ?? entry.permissions,
      runsOn: valueOf(yamlAt(job.node, 'runs-on', 'labels') ?? yamlAt(job.node, 'runs-on')),
      cacheMode: valueOf(yamlAt(job.node, 'cache-mode') ?? yamlAt(workflow.root, 'cache-mode')),
      needs: needed.flatMap((result) => result.visit ?? []),
      called: [],
      steps: [],
    };
    call.facts.jobs.push(visit);
    return job.uses ? runCall(visit, scope, call) : runOwnSteps(visit, scope, shared, call);
  }

  call.budget.spend(costBeside(workflow.root, 'jobs'));
  for (const job of inOrder(workflow, call)) {
    call.budget.spend(10 + job.needs.length + costBeside(job.node, 'steps'));
    results.set(idOf(job), job.disabled ? SKIPPED : runJob(job));
  }
  return results;
}
