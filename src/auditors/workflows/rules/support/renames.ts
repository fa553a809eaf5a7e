import { createHash } from 'node:crypto';
import { memoize } from '../../../../core/collections.js';
import type { Hit } from '../../../../core/rule.js';
import type { YamlNode } from '../../../../syntax/yaml/tree.js';
import type { Job } from '../../model/definitions.js';
import type { WorkflowProject } from '../../model/project.js';

const NEEDED_JOB = /\bneeds(?:\.[\w-]+|\[\s?'[\w-]+'\s?\])/gi;

/** A change that renames one job often renames those that it needs as well. */
const withoutJobIds = (text: string): string => text.replace(NEEDED_JOB, 'needs.*');

const digest = (parts: unknown): string => createHash('sha256').update(JSON.stringify(parts)).digest('base64');

/** Remembered, since aliases can repeat one node many times over. */
const contentOf: (node: YamlNode) => string = memoize((node: YamlNode) => {
  if (node.kind === 'scalar') return digest(withoutJobIds(node.text));
  return digest(
    node.kind === 'seq' ? node.items.map(contentOf) : node.entries.map(({ name, value }) => [name, contentOf(value)]),
  );
});

const contentOfJob = memoize(({ node, needs }: Job) => {
  const entries = node.entries.filter(({ name }) => name !== 'name' && name !== 'needs');
  return digest([needs.length, entries.map(({ name, value }) => [name, contentOf(value)])]);
});

export const jobKey = (path: string, owner: string): string => `${path}\0${owner}`;

/** The identity of a hit in a job starts with the job's id. */
export const jobKeyOf = ({ at, identity: [owner = ''] }: Hit): string =>
  jobKey('source' in at ? at.source.path : at.file, owner);

const jobsByKey = memoize(
  ({ workflows }: WorkflowProject) =>
    new Map(workflows.flatMap(({ jobs }) => jobs).map((job) => [jobKey(job.key.source.path, job.owner), job])),
);

/** The job's content holds any password that a `privateIdentity` stands for, so a changed one stays new. */
export function identityIfRenamed(hit: Hit, project: WorkflowProject): string[] | undefined {
  const job = jobsByKey(project).get(jobKeyOf(hit));
  return job && [contentOfJob(job), ...hit.identity.slice(1).map(withoutJobIds)];
}
