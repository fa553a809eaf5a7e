import {
  type Expression,
  findInterpolations,
  type Interpolation,
  parseCondition,
} from '../../../../syntax/expression.js';
import { yamlAt, yamlEntries, type YamlEntry, type YamlNode } from '../../../../syntax/yaml/tree.js';
import { type JobOrStep, listJobsAndSteps } from '../../model/definitions.js';
import type { RemoteUses } from '../../model/uses.js';
import type { WorkflowModel } from './model.js';

/** Stands for the owner of what lies outside every job. */
const TOP_LEVEL = '';

export function remoteReferences({ references }: WorkflowModel): (JobOrStep & { readonly uses: RemoteUses })[] {
  return references.filter((unit): unit is JobOrStep & { uses: RemoteUses } => unit.uses.kind === 'remote');
}

/** `github.event.sender.login` for that expression, in lower case; undefined for one that is no plain path. */
export function dottedName(expression: Expression | undefined): string | undefined {
  if (expression?.kind === 'context') return expression.name;
  const holder = expression?.kind === 'member' ? dottedName(expression.of) : undefined;
  return holder && expression?.kind === 'member' ? `${holder}.${expression.key}` : undefined;
}

interface OwnedInterpolation {
  readonly owner: string;
  readonly interpolation: Interpolation;
}

/** The expressions that can be evaluated, bare conditions included. Only text in which `hint` matches is parsed. */
export function expressionsOf({ definitions }: WorkflowModel, hint: RegExp): OwnedInterpolation[] {
  const found: OwnedInterpolation[] = [];
  for (const definition of definitions) {
    if (!hint.test(definition.root.source.text)) continue;
    const units = new Map<YamlNode, JobOrStep>(listJobsAndSteps(definition).map((unit) => [unit.node, unit]));
    const visit = (node: YamlNode, holder: JobOrStep | undefined): void => {
      const unit = units.get(node) ?? holder;
      if (unit?.disabled) return;
      if (node.kind === 'map') for (const { value } of node.entries) visit(value, unit);
      else if (node.kind === 'seq') for (const item of node.items) visit(item, unit);
      else if (hint.test(node.text)) {
        const condition = node === unit?.condition ? parseCondition(node) : undefined;
        const owner = unit?.owner ?? TOP_LEVEL;
        for (const interpolation of condition ? [condition] : findInterpolations(node))
          found.push({ owner, interpolation });
      }
    };
    visit(definition.root, undefined);
  }
  return found;
}

/** The job's container and its services, each with a name for it. */
export function containersOf({ node }: JobOrStep): { name: string; node: YamlNode }[] {
  const container = yamlAt(node, 'container');
  const services = yamlEntries(yamlAt(node, 'services')).map(({ name, value }) => ({
    name: `service "${name}"`,
    node: value,
  }));
  return container ? [{ name: 'container', node: container }, ...services] : services;
}

/** Every entry of every `env:` that is in use. */
export function* variablesOf({
  workflows,
  jobs,
  steps,
}: WorkflowModel): Generator<{ owner: string; entry: YamlEntry }> {
  const holders = [
    ...workflows.map(({ root }) => ({ owner: TOP_LEVEL, node: root })),
    ...jobs,
    ...jobs.flatMap((job) => containersOf(job).map(({ node }) => ({ owner: job.owner, node }))),
    ...steps,
  ];
  for (const { owner, node } of holders) for (const entry of yamlEntries(yamlAt(node, 'env'))) yield { owner, entry };
}
