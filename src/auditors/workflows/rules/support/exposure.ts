import { getOrCreate, memoize } from '../../../../core/collections.js';
import type { Hit } from '../../../../core/rule.js';
import { yamlAt, type YamlEntry, type YamlNode } from '../../../../syntax/yaml/tree.js';
import { WRITABLE_SCOPES } from '../../data/token-scopes.js';
import type { JobVisit } from '../../flow/facts.js';
import { grantsAll, writeScopes } from '../../model/definitions.js';
import type { WorkflowModel } from './model.js';
import { jobKey, jobKeyOf } from './renames.js';

/** One secret by its name, or all of them where the context is used whole or with a computed key. */
const SECRET = /(?<![\w.-])secrets\s{0,9}(?:\.\s{0,9}([\w-]+)|\[\s{0,9}'([\w-]+)'|[[),])/gi;

const secretsIn: (node: YamlNode) => ReadonlySet<string> = memoize((node: YamlNode) => {
  if (node.kind !== 'scalar') {
    const parts = node.kind === 'seq' ? node.items : node.entries.map(({ value }) => value);
    return new Set(parts.flatMap((part) => [...secretsIn(part)]));
  }
  const uses = node.text.includes('${{') ? [...node.text.matchAll(SECRET)] : [];
  const names = uses.map(([, dotted, quoted]) => (dotted ?? quoted ?? '*').toUpperCase());
  return new Set(names.filter((name) => name !== 'GITHUB_TOKEN'));
});

/** The repository's default is not visible, so a change to it or from it to a write may be a gain. */
function writesOf(permissions: YamlEntry | undefined): string[] {
  if (!permissions) return ['default'];
  const named = writeScopes(permissions).map(({ name }) => name);
  return grantsAll(permissions) ? ['default', 'all', ...WRITABLE_SCOPES] : named;
}

function stakesOf({ workflow, job, permissions }: JobVisit): string[] {
  const secrets = [job.node, yamlAt(workflow.root, 'env')].flatMap((node) => (node ? [...secretsIn(node)] : []));
  return [...secrets.map((name) => `secret:${name}`), ...writesOf(permissions).map((scope) => `write:${scope}`)];
}

/** What a call hands to the workflow that it calls. */
function passedBy({ job }: JobVisit): string[] {
  const inherits = yamlAt(job.node, 'secrets')?.kind === 'scalar';
  return [...secretsIn(job.node), ...(inherits ? ['*'] : [])].map((name) => `passed:${name}`);
}

/** For each job and local action, what is at stake in any of the jobs that run its steps. */
const stakesByJob = memoize(({ facts: { jobs } }: WorkflowModel) => {
  const callers = new Map(jobs.flatMap((caller) => caller.called.map((called) => [called, caller])));
  const stakes = new Map<string, Set<string>>();
  for (const visit of jobs) {
    const caller = callers.get(visit);
    const all = [...stakesOf(visit), ...(caller ? passedBy(caller) : [])];
    for (const key of new Set(visit.steps.map(({ step }) => jobKey(step.node.source.path, step.owner)))) {
      const known = getOrCreate(stakes, key, () => new Set());
      for (const stake of all) known.add(stake);
    }
  }
  return new Map([...stakes].map(([key, known]) => [key, [...known]]));
});

/** For the rules whose hits hand a job to an outsider: a change that gives that job more makes an old hit new. */
export function withExposure(find: (model: WorkflowModel) => Iterable<Hit>): (model: WorkflowModel) => Hit[] {
  return (model) =>
    Array.from(find(model), (hit) =>
      hit.severity === 'info' ? hit : { ...hit, exposure: stakesByJob(model).get(jobKeyOf(hit)) },
    );
}
