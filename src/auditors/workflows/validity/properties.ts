/** Which properties each context has at a place in a workflow or an action. */
import { getOrCreate, memoize } from '../../../core/collections.js';
import { type DocumentNode, entriesAt, itemsAt, nodeAt, textAt } from '../../../syntax/document.js';
import type { Definition, Job, JobOrStep, Step, Workflow } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import { type ExpressionSite, isComputed } from './structure.js';

/** An object's properties by lower-case name. A text or a number has none. Undefined when they cannot be known. */
export type Properties = ReadonlyMap<string, Properties> | undefined;

const NONE: Properties = new Map();

const listed = (names: string, objects: Record<string, Properties> = {}): Properties =>
  new Map([...(names.match(/\S+/g) ?? []).map((name) => [name, NONE] as const), ...Object.entries(objects)]);

/** From GitHub's reference for contexts and from the runner, as of December 2026. The schema does not list them. */
const FIXED_CONTEXTS = new Map([
  [
    'github',
    listed(
      `action action_path action_ref action_repository action_status actor actor_id api_url artifacts artifacts_list
      base_ref env event_name event_path graphql_url head_ref job job_workflow_sha output path ref ref_name ref_protected
      ref_type repository repository_id repository_owner repository_owner_id repository_visibility repositoryurl
      retention_days run_attempt run_id run_number secret_source server_url sha state step_summary token
      triggering_actor workflow workflow_ref workflow_sha workspace`,
      { event: undefined },
    ),
  ],
  ['runner', listed('arch debug environment name os temp tool_cache workspace')],
  ['strategy', listed('fail-fast job-index job-total max-parallel')],
  [
    'job',
    listed('check_run_id status workflow_file_path workflow_ref workflow_repository workflow_sha', {
      container: listed('id network'),
      services: undefined,
    }),
  ],
]);

/** The names that these maps declare. */
function listDeclared(...maps: (DocumentNode | undefined)[]): Properties {
  const entries = maps.flatMap((map) => entriesAt(map));
  if (maps.some(isComputed) || entries.some(({ key }) => isComputed(key))) return undefined;
  return new Map(entries.map(({ name }) => [name.toLowerCase(), NONE]));
}

export const findCallSettings = (workflow: Workflow): DocumentNode | undefined =>
  nodeAt(workflow.root, 'on', 'workflow_call');

const listInputs = memoize(({ kind, root }: Definition) =>
  kind === 'action'
    ? listDeclared(nodeAt(root, 'inputs'))
    : listDeclared(...['workflow_call', 'workflow_dispatch'].map((event) => nodeAt(root, 'on', event, 'inputs'))),
);

/** `github.event.inputs` is the caller's in a reusable workflow or an action, and any name may then be in it. */
export const listDispatchInputs = memoize((definition: Definition): Properties => {
  const events = definition.kind === 'workflow' ? definition.triggers.map(({ event }) => event) : [];
  return events.includes('workflow_dispatch') && !events.includes('workflow_call') ? listInputs(definition) : undefined;
});

/** An action that is not composite can set outputs that it does not declare. */
const listOutputs = memoize((callee: Definition) => {
  if (callee.kind === 'workflow') return listDeclared(nodeAt(findCallSettings(callee), 'outputs'));
  return textAt(callee.root, 'runs', 'using') === 'composite'
    ? listDeclared(nodeAt(callee.root, 'outputs'))
    : undefined;
});

/** The properties that any of these values has. */
function mergeValues(
  values: readonly DocumentNode[],
  more: readonly (readonly [string, DocumentNode])[] = [],
): Properties {
  if (values.some((value) => value.kind === 'list' || isComputed(value))) return undefined;
  const entries = values.flatMap((value) => entriesAt(value)).map(({ name, value }) => [name, value] as const);
  const byName = new Map<string, DocumentNode[]>();
  for (const [name, value] of [...entries, ...more]) {
    if (name.includes('${{')) return undefined;
    getOrCreate(byName, name.toLowerCase(), () => []).push(value);
  }
  return new Map([...byName].map(([name, inner]) => [name, mergeValues(inner)]));
}

const listMatrixKeys = memoize(({ node }: Job): Properties => {
  const matrix = nodeAt(node, 'strategy', 'matrix');
  if ([nodeAt(node, 'strategy'), matrix, nodeAt(matrix, 'include')].some(isComputed)) return undefined;
  const rows = entriesAt(matrix)
    .filter(({ name }) => name !== 'include' && name !== 'exclude')
    .flatMap(({ name, value }) => (value.kind === 'list' ? value.items : [value]).map((item) => [name, item] as const));
  return mergeValues(itemsAt(matrix, 'include'), rows);
});

const indexSteps = memoize((steps: readonly Step[]) => ({
  byNode: new Map<DocumentNode | undefined, number>(steps.map(({ node }, index) => [node, index])),
  // Reversed, so that the first of two steps with one id counts.
  byId: new Map(steps.flatMap(({ id }, index) => (id ? [[id.toLowerCase(), index] as const] : [])).reverse()),
}));

const listSteps = (definition: Definition, { job }: ExpressionSite): readonly Step[] =>
  definition.kind === 'action' ? definition.steps : (job?.steps ?? []);

/** Whether the step with this id has yet to finish when the site is evaluated. */
export function runsLater(id: string, definition: Definition, site: ExpressionSite): boolean {
  const { byNode, byId } = indexSteps(listSteps(definition, site));
  return (byId.get(id) ?? -1) >= (byNode.get(site.step) ?? Infinity);
}

/** Gives the function that looks up a context at a site of this definition. */
export function describeContexts(
  definition: Definition,
  { callees }: WorkflowProject,
): (context: string, site: ExpressionSite) => Properties {
  const findOutputs = ({ uses }: JobOrStep) => {
    const callee = uses && callees.get(uses);
    return callee && listOutputs(callee);
  };
  const describeJob = (job: Job) =>
    listed('result', { outputs: job.uses ? findOutputs(job) : listDeclared(nodeAt(job.node, 'outputs')) });
  const describeStep = (step: Step) => listed('conclusion outcome', { outputs: findOutputs(step) });

  const listJobs = memoize(
    ({ jobs }: Workflow) => new Map(jobs.map((job) => [job.owner.toLowerCase(), describeJob(job)])),
  );
  const listNeeds = memoize(
    ({ needs }: Job) =>
      new Map(needs.map((id) => [id, definition.kind === 'workflow' ? listJobs(definition).get(id) : undefined])),
  );
  const listStepIds = memoize(
    (steps: readonly Step[]) =>
      new Map(steps.flatMap((step) => (step.id ? [[step.id.toLowerCase(), describeStep(step)] as const] : []))),
  );

  return (context, site) => {
    const { job } = site;
    switch (context) {
      case 'inputs':
        return listInputs(definition);
      case 'steps':
        return listStepIds(listSteps(definition, site));
      case 'matrix':
        return job && listMatrixKeys(job);
      case 'needs':
        return job && listNeeds(job);
      case 'jobs':
        return definition.kind === 'workflow' ? listJobs(definition) : undefined;
      default:
        return FIXED_CONTEXTS.get(context);
    }
  };
}
