import { hash } from 'node:crypto';
import { getOrCreate, memoize, wordSet } from '../../core/collections.js';
import type { Hit } from '../../core/rule.js';
import type { Place, Span } from '../../core/source-file.js';
import { type DocumentNode, type MapEntry, nodeAt } from '../../syntax/document.js';
import type { JobVisit } from './flow/facts.js';
import { grantsAll, type Job, type Step, writeScopes } from './model/definitions.js';
import type { WorkflowProject } from './model/project.js';
import { findRemoteFile } from './model/remote.js';
import type { WorkflowModel } from './queries.js';

// Adds to a hit what the engine needs to compare it with the base branch. `identityIfRenamed` keeps an old hit old when
// its job is only renamed. `exposure` makes an old hit new when its job gains a secret or a write permission.

const NEEDED_JOB = /\bneeds(?:\.[\w-]+|\[\s?'[\w-]+'\s?\])/gi;

/** One secret by its name, or all of them where the context is used whole or with a computed key. */
const SECRET = /(?<![\w.-])secrets\s{0,9}(?:\.\s{0,9}([\w-]+)|\[\s{0,9}'([\w-]+)'|[[),])/gi;

/** What `write-all` grants. */
const WRITABLE_SCOPES = wordSet(`
  actions artifact-metadata attestations checks contents deployments discussions id-token issues packages pages
  pull-requests repository-projects security-events statuses
`);

/** A change that renames one job often renames those that it needs as well. */
const withoutJobIds = (text: string): string => text.replace(NEEDED_JOB, 'needs.*');

const digest = (parts: unknown): string => hash('sha256', JSON.stringify(parts), 'base64');

function digestNode(node: DocumentNode): string {
  if (node.kind === 'scalar') return digest(withoutJobIds(node.text));
  return digest(
    node.kind === 'list'
      ? node.items.map(digestNode)
      : node.entries.map(({ name, value }) => [name, digestNode(value)]),
  );
}

const digestJob = memoize(({ node, needs }: Job) => {
  const entries = node.entries.filter(({ name }) => name !== 'name' && name !== 'needs');
  return digest([needs.length, entries.map(({ name, value }) => [name, digestNode(value)])]);
});

const jobKey = (path: string, owner: string): string => `${path}\0${owner}`;

/** A script file belongs to no one job, so a hit in it stays the same whichever job runs it. */
export const findOwner = ({ owner }: Step, { source }: Span): string => (/\.ya?ml\b/.test(source.path) ? owner : '');

/** What happens in a remote file belongs to the job that calls it. */
function findOwnerKey(at: Place, owner: string): string {
  const caller = findRemoteFile(at)?.caller;
  return caller ? findOwnerKey(caller.node, caller.owner) : jobKey('source' in at ? at.source.path : at.file, owner);
}

/** The identity of a hit in a job starts with the job's id. */
const findJobKey = ({ at, identity: [owner = ''] }: Hit): string => findOwnerKey(at, owner);

const jobsByKey = memoize(
  ({ workflows }: WorkflowProject) =>
    new Map(workflows.flatMap(({ jobs }) => jobs).map((job) => [jobKey(job.key.source.path, job.owner), job])),
);

/** The hit's identity with a digest of its job in place of the job's id. A changed password changes the digest too. */
export function findIdentityIfRenamed(hit: Hit, project: WorkflowProject): Hit['identityIfRenamed'] {
  const job = jobsByKey(project).get(findJobKey(hit));
  return job && (() => [digestJob(job), ...hit.identity.slice(1).map(withoutJobIds)]);
}

function listTexts(node: DocumentNode, texts: string[] = []): string[] {
  if (node.kind === 'scalar') texts.push(node.text);
  else if (node.kind === 'list') for (const item of node.items) listTexts(item, texts);
  else for (const { value } of node.entries) listTexts(value, texts);
  return texts;
}

const findSecretNames = memoize((node: DocumentNode): ReadonlySet<string> => {
  const computed = listTexts(node).filter((text) => text.includes('${{') && /secrets/i.test(text));
  const uses = computed.flatMap((text) => [...text.matchAll(SECRET)]);
  const names = uses.map(([, dotted, quoted]) => (dotted ?? quoted ?? '*').toUpperCase());
  return new Set(names.filter((name) => name !== 'GITHUB_TOKEN'));
});

/** The repository's default permissions are not visible, so they count as a write of their own. */
function listWrites(permissions: MapEntry | undefined): string[] {
  if (!permissions) return ['default'];
  const named = writeScopes(permissions).map(({ name }) => name);
  return grantsAll(permissions) ? ['default', 'all', ...WRITABLE_SCOPES] : named;
}

function listExposure({ workflow, job, permissions }: JobVisit): string[] {
  const secrets = [job.node, nodeAt(workflow.root, 'env')].flatMap((node) => (node ? [...findSecretNames(node)] : []));
  return [...secrets.map((name) => `secret:${name}`), ...listWrites(permissions).map((scope) => `write:${scope}`)];
}

/** The secrets that a job passes to the workflow that it calls. */
function listPassedSecrets({ job }: JobVisit): string[] {
  const inherits = nodeAt(job.node, 'secrets')?.kind === 'scalar';
  return [...findSecretNames(job.node), ...(inherits ? ['*'] : [])].map((name) => `passed:${name}`);
}

/** Gives the secrets and write permissions of all the jobs that run the steps of a job, a local action or a script file. */
const createExposureFinder = memoize(({ facts: { jobs } }: WorkflowModel) => {
  const callers = new Map<JobVisit, JobVisit>();
  const runners = new Map<string, Set<JobVisit>>();
  const add = (key: string, visit: JobVisit) => getOrCreate(runners, key, () => new Set()).add(visit);
  for (const visit of jobs) {
    for (const called of visit.called) callers.set(called, visit);
    let previous: Step | undefined;
    visit.steps.forEach(({ step, scriptPaths }) => {
      if (step.owner !== previous?.owner || step.node.source !== previous.node.source)
        add(findOwnerKey(step.node, step.owner), visit);
      previous = step;
      scriptPaths?.forEach((path) => add(jobKey(path, ''), visit));
    });
  }
  const listFor = memoize((visits: ReadonlySet<JobVisit>) => {
    const all = [...visits].flatMap((visit) => {
      const caller = callers.get(visit);
      return [...listExposure(visit), ...(caller ? listPassedSecrets(caller) : [])];
    });
    return [...new Set(all)];
  });
  return (hit: Hit) => {
    const visits = runners.get(findJobKey(hit));
    return visits && listFor(visits);
  };
});

/** Sets `exposure` on the errors and warnings of a rule whose hits let an outsider take over a job. */
export function withExposure(find: (model: WorkflowModel) => Iterable<Hit>): (model: WorkflowModel) => Hit[] {
  return (model) =>
    Array.from(find(model), (hit) =>
      hit.severity === 'info' ? hit : { exposure: createExposureFinder(model)(hit), ...hit },
    );
}
