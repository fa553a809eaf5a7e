/**
 * The entry of the data-flow analysis. It runs each workflow on taint instead of real values: jobs here, their steps in
 * steps.ts, and scripts in shell/ and javascript/. What it learns goes into `WorkflowFacts`, which the rules read.
 */
import { groupBy, memoize } from '../../../core/collections.js';
import { LimitError } from '../../../core/errors.js';
import { type DocumentNode, entryAt, type MapEntry, type MapNode, nodeAt } from '../../../syntax/document.js';
import { ANY_KEY } from '../../../syntax/expression.js';
import { FORK_EVENTS } from '../data/events.js';
import { type Definition, type Job, listJobsAndSteps, type Workflow } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import { findGitHubScript, hasScriptEffects } from '../model/scripts.js';
import { findRemoteCheck } from './access-checks.js';
import { passThrough } from './action-outputs.js';
import type { ScriptFollower } from './actions.js';
import { Budget, estimateCost, SharedCalls } from './budget.js';
import { type Start, Starts } from './contexts.js';
import { type ContextScope, evaluateCondition, evaluateNode } from './expressions.js';
import type { Activation, JobVisit, OnlineAnswers, WorkflowFacts } from './facts.js';
import { type Bindings, bindMap, findIn } from './step-run.js';
import {
  type ActionResult,
  bindInputs,
  type CallResult,
  type CallState,
  evaluateOutputs,
  extendScope,
  findCallee,
  findDeclarations,
  newRunner,
  noteRemoteCall,
  once,
  runSteps,
} from './steps.js';
import { both, Guard, type Guards, NEVER, newOrigin } from './taint.js';
import {
  addGuards,
  addHop,
  allOrigins,
  constant,
  depthOver,
  HOLE,
  ifTrue,
  lazyObject,
  NULL,
  objectValue,
  possibleTexts,
  readMember,
  SAFE,
  Structure,
  tainted,
  union,
  type Value,
} from './value.js';

interface JobResult {
  readonly visit: JobVisit | undefined;
  /** The guards that have been passed once the job has succeeded. */
  readonly guards: Guards;
  /** Its entry in the `needs` context, which few jobs read. */
  readonly toValue: () => Value;
}

/** How a workflow was started or called. */
interface WorkflowEntry {
  readonly activation: Activation;
  readonly scope: ContextScope;
  readonly permissions: MapEntry | undefined;
}

const SKIPPED: JobResult = {
  visit: undefined,
  guards: NEVER,
  toValue: once(() => objectValue([['result', constant('skipped')]])),
};

const NO_OUTPUTS = objectValue([]);

const jobId = ({ owner }: Job) => owner.toLowerCase();

/** Each job after those that it needs. Jobs that wait for each other come last. */
const orderJobs = memoize(({ jobs }: Workflow): { ordered: readonly Job[]; firstStuck?: Job | undefined } => {
  if (jobs.every(({ needs }) => needs.length === 0)) return { ordered: jobs };
  const ids = new Set(jobs.map(jobId));
  const waiting = new Map(jobs.map((job) => [job, new Set(job.needs.filter((id) => ids.has(id)))]));
  const dependents = groupBy(
    jobs.flatMap((job) => job.needs.map((id) => ({ id, job }))),
    ({ id }) => id,
  );
  const ordered = new Set(jobs.filter((job) => waiting.get(job)?.size === 0));
  for (const done of ordered) {
    for (const { id, job } of dependents.get(jobId(done)) ?? []) {
      const pending = waiting.get(job);
      if (pending?.delete(id) && pending.size === 0) ordered.add(job);
    }
  }
  const stuck = jobs.filter((job) => !ordered.has(job));
  return { ordered: [...ordered, ...stuck], firstStuck: stuck[0] };
});

function evaluateMatrix(job: Job, scope: ContextScope): Value {
  const entry = entryAt(nodeAt(job.node, 'strategy'), 'matrix');
  if (!entry) return NULL;
  const matrix = evaluateNode(entry.value, scope);
  const member = (key: string) => {
    const listed = readMember(readMember(matrix, key), ANY_KEY);
    const included = readMember(readMember(readMember(matrix, 'include'), ANY_KEY), key);
    const values = [listed, included].filter(({ known, origins }) => known !== null || origins.length > 0);
    // A key that only `include` sets is absent from the other combinations.
    return addHop(union(listed.known === null ? [...values, NULL] : values), entry.key, `matrix.${key}`);
  };
  return { ...SAFE, structure: new Structure(member, () => allOrigins(matrix), matrix.structure?.depth) };
}

function toJobResult(visit: JobVisit, guards: Guards, outputs: Value): JobResult {
  const toValue = once(() => {
    const result: Value = { ...SAFE, field: 'needs.*.result', whenTrue: guards };
    return objectValue(Object.entries({ outputs: addGuards(outputs, visit.activation.guards), result }));
  });
  return { visit, guards, toValue };
}

function runCall(visit: JobVisit, scope: ContextScope, call: CallState): JobResult {
  const { job, activation, permissions } = visit;
  const callee = findCallee(job, call);
  const passed = bindMap(job.with, scope, 'inputs.');
  if (callee?.kind !== 'workflow') {
    noteRemoteCall({ unit: job, activation, result: `needs.${job.owner}` }, [passed], call);
    const prefix = `needs.${job.owner}.outputs.`;
    const values = [...passed.names()].flatMap((name) => passed.find(name) ?? []);
    const passOn = job.uses && passThrough(values, job.uses.at, prefix);
    const unknown = (name: string) => tainted([newOrigin('unknown', prefix + name), ...(passOn?.(name) ?? [])]);
    const outputs = lazyObject(() => [], unknown);
    return toJobResult(visit, both(activation.guards, findRemoteCheck(job)), outputs);
  }
  const given = bindInputs(callee, passed, scope);
  const inputs = new Map([...given.names()].map((name) => [name, given.find(name) ?? NULL]));
  const run = (values: ReadonlyMap<string, Value>) =>
    runCalled(
      callee,
      { activation, scope: extendScope(scope, 'inputs', () => objectValue(values)), permissions },
      call,
    );
  const circumstances = [call.startKey, activation.guards];
  const shared = activation.privileged ? undefined : call.sharedWorkflows.follow(callee, inputs, circumstances, run);
  const { visits, guards, outputs } = shared ?? run(inputs);
  call.budget.spend(inputs.size + visits.length);
  for (const called of visits) visit.called.push(called);
  return toJobResult(visit, both(guards, findRemoteCheck(job)), outputs);
}

function runCalled(callee: Workflow, entry: WorkflowEntry, call: CallState): CallResult {
  const results = runWorkflow(callee, entry, call);
  // A called job that is skipped still lets the call succeed, so only what every run of it passes is a guard.
  const certain = [...results.values()].filter(
    ({ visit }) => visit && !visit.job.condition && visit.job.needs.length === 0,
  );
  const jobs = toJobsContext(results, [...results.keys()]);
  return {
    visits: [...results.values()].flatMap(({ visit }) => visit ?? []),
    guards: certain.map(({ guards }) => guards).reduce(both, entry.activation.guards),
    outputs: objectValue(
      evaluateOutputs(
        callee,
        extendScope(entry.scope, 'jobs', () => jobs),
      ),
    ),
  };
}

function runOwnSteps(visit: JobVisit, scope: ContextScope, shared: Bindings, call: CallState): JobResult {
  const { job, activation } = visit;
  const runner = newRunner([bindMap(job.env, scope, 'env.'), shared], visit.steps);
  const ended = runSteps(job.steps, { call, runner, activation, scope, inherited: [] });
  const declared = job.node.get('outputs');
  if (!declared) return toJobResult(visit, ended.guards, NO_OUTPUTS);
  const outputs = bindMap(declared, ended.scope, `needs.${job.owner}.outputs.`);
  // Worked out now: left until they are read, a long chain of jobs would be one deep recursion.
  const values = [...outputs.names()].map((name): [string, Value] => [name, findIn([outputs], name) ?? NULL]);
  return toJobResult(visit, ended.guards, objectValue(values));
}

function toJobsContext(results: ReadonlyMap<string, JobResult>, ids: readonly string[]): Value {
  const find = (id: string) => results.get(id)?.toValue() ?? SAFE;
  return lazyObject(() => ids, find, depthOver(ids.map(find)));
}

/** The cost of a map, less the part that is paid for as it runs. */
function costBeside({ entries }: MapNode, part: string): number {
  return entries.reduce((sum, { name, value }) => sum + (name === part ? 0 : estimateCost(value)), 0);
}

const estimateWorkflow = memoize(({ root }: Workflow) => costBeside(root, 'jobs'));
const estimateJob = memoize(({ node, needs }: Job) => 10 + needs.length + costBeside(node, 'steps'));

/** The names that an `environment:` can have. Empty if any of them is only known at run time. */
function listEnvironmentNames(environment: Value): string[] {
  const names = possibleTexts(environment).filter((name) => name !== '');
  return names.some((name) => name.includes(HOLE)) ? [] : names;
}

/** Which of several names an outsider's run gets is not known, so GitHub must say the same of them all. */
function findEnvironmentGuard(names: readonly string[], { event }: Activation, { answers }: CallState): number {
  const guards = names.map((name) => {
    const protection = answers?.findProtection(name);
    if (protection === 'reviewers') return Guard.reviewedEnvironment;
    // A rule on branches may turn away a pull request's own ref. A privileged run is on a branch of this repository.
    const isOpen = protection === 'none' || (protection === 'branches' && !FORK_EVENTS.has(event));
    return isOpen ? Guard.openEnvironment : Guard.environment;
  });
  const [first = Guard.environment] = guards;
  return guards.every((guard) => guard === first) ? first : Guard.environment;
}

function runWorkflow(workflow: Workflow, entry: WorkflowEntry, outer: CallState): Map<string, JobResult> {
  const call = { ...outer, stack: [...outer.stack, workflow] };
  const results = new Map<string, JobResult>();
  const shared = bindMap(nodeAt(workflow.root, 'env'), entry.scope, 'env.');

  function runJob(job: Job): JobResult {
    const needed = job.needs.map((id) => results.get(id)).filter((result) => result !== undefined);
    const outerScope = extendScope(entry.scope, 'needs', () => toJobsContext(results, job.needs));
    const condition = evaluateCondition(job, outerScope);
    const earlier = condition.ignoresFailure ? [] : needed.map(({ guards }) => guards);
    let guards = earlier.reduce(both, both(entry.activation.guards, condition.whenTrue));
    if (guards.length === 0) return SKIPPED;
    const scope = extendScope(outerScope, 'matrix', () => evaluateMatrix(job, outerScope));
    const evaluate = (node: DocumentNode | undefined) => node && evaluateNode(node, scope);
    const environment = evaluate(nodeAt(job.node, 'environment', 'name') ?? nodeAt(job.node, 'environment'));
    const environments = environment ? listEnvironmentNames(environment) : [];
    if (environment && ifTrue(environment).length > 0)
      guards = both(guards, [findEnvironmentGuard(environments, entry.activation, call)]);
    const visit: JobVisit = {
      workflow,
      job,
      activation: { ...entry.activation, guards },
      permissions: job.permissions ?? workflow.permissions ?? entry.permissions,
      runsOn: () => evaluate(nodeAt(job.node, 'runs-on', 'labels') ?? nodeAt(job.node, 'runs-on')),
      cacheMode: evaluate(nodeAt(job.node, 'cache-mode') ?? nodeAt(workflow.root, 'cache-mode')),
      needs: needed.map((result) => result.visit).filter((one) => one !== undefined),
      environments,
      stack: call.stack,
      called: [],
      steps: [],
    };
    call.facts.jobs.push(visit);
    return job.uses ? runCall(visit, scope, call) : runOwnSteps(visit, scope, shared, call);
  }

  call.budget.spend(estimateWorkflow(workflow));
  const { ordered, firstStuck } = orderJobs(workflow);
  const message = 'These jobs need each other in a cycle. The analysis has a limit of one round through it.';
  if (firstStuck) call.facts.limitHits.push({ at: firstStuck.key, message });
  for (const job of ordered) {
    call.budget.spend(estimateJob(job));
    results.set(jobId(job), job.disabled ? SKIPPED : runJob(job));
  }
  return results;
}

function listCallees(definition: Definition, project: WorkflowProject): Definition[] {
  return listJobsAndSteps(definition)
    .map(({ uses }) => (uses?.kind === 'local' ? project.callees.get(uses) : undefined))
    .filter((callee) => callee !== undefined);
}

function ownTriggers(definition: Definition) {
  return definition.kind === 'workflow' ? definition.triggers.filter(({ event }) => event !== 'workflow_call') : [];
}

/** What only another repository can call: the definitions with no caller here, and one from each cycle that has none. */
function findUncalled(project: WorkflowProject): Set<Definition> {
  const { definitions } = project;
  const called = new Set(definitions.flatMap((definition) => listCallees(definition, project)));
  const isCallable = (one: Definition) =>
    one.kind === 'action' || ownTriggers(one).length < Math.max(1, one.triggers.length);
  const uncalled = new Set(definitions.filter((definition) => isCallable(definition) && !called.has(definition)));
  const reached = new Set<Definition>();
  const reach = (start: Definition) => {
    const pending = [start];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (!reached.has(next)) pending.push(...new Set(listCallees(next, project)));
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

/** Gives a function that drops the facts which have been added since. */
function markFacts(facts: WorkflowFacts): () => void {
  const marks = Object.values<unknown[]>({ ...facts }).map((list) => ({ list, length: list.length }));
  return () => {
    for (const { list, length } of marks) list.length = length;
  };
}

/** The interpreter for actions/github-script, which is large. Online, a remote action may bring a script of its own. */
async function loadScriptFollower({ steps }: WorkflowProject, isOnline: boolean): Promise<ScriptFollower> {
  const isNeeded = isOnline || steps.map(findGitHubScript).some((code) => code && hasScriptEffects(code));
  return isNeeded ? (await import('./javascript/interpreter.js')).runGitHubScript : () => true;
}

/** Runs every workflow, without its programs, once for each trigger, and follows its calls to the definitions at hand. */
export async function analyseWorkflows(project: WorkflowProject, answers?: OnlineAnswers): Promise<WorkflowFacts> {
  const facts: WorkflowFacts = {
    jobs: [],
    steps: [],
    injections: [],
    environmentWrites: [],
    forkCheckouts: [],
    artifactDownloads: [],
    remoteCalls: [],
    limitHits: [],
  };
  const budget = new Budget();
  const starts = new Starts(project.formLabels);
  const shared = { sharedWorkflows: new SharedCalls<CallResult>(), sharedActions: new SharedCalls<ActionResult>() };
  const uncalled = findUncalled(project);
  const followScript = await loadScriptFollower(project, answers !== undefined);

  function run(definition: Definition, { activation, scope, key }: Start): void {
    const call = { project, answers, facts, budget, followScript, ...shared, startKey: key, stack: [] };
    if (definition.kind === 'workflow') runWorkflow(definition, { activation, scope, permissions: undefined }, call);
    else {
      const inside = { ...call, stack: [definition] };
      runSteps(definition.steps, { call: inside, runner: newRunner(), activation, scope, inherited: [] });
    }
  }

  /** Runs it again for as long as a run asks for scripts that were not read yet. */
  async function runWithScripts(definition: Definition, start: Start): Promise<void> {
    const forget = [markFacts(facts), shared.sharedWorkflows.mark(), shared.sharedActions.mark()];
    run(definition, start);
    while (await project.scripts.readWanted()) {
      for (const forgetRun of forget) forgetRun();
      run(definition, start);
    }
  }

  for (const definition of project.definitions) {
    budget.renew();
    project.scripts.renew();
    try {
      for (const trigger of ownTriggers(definition))
        for (const start of starts.forTrigger(trigger)) await runWithScripts(definition, start);
      if (uncalled.has(definition))
        await runWithScripts(definition, starts.forUncalled(findDeclarations(definition, 'inputs')));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      facts.limitHits.push({ at: definition.root.source.span(0), message: error.message });
    }
  }
  // Rules evaluate inputs and variables on demand, and must not pay for the last definition's work.
  budget.renew();
  return facts;
}
