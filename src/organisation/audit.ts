import { createHash } from 'node:crypto';
import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import {
  type OrganisationReport,
  organisationReport,
  type RepositoryResult,
  type Shard,
} from '../core/organisation-report.js';
import { scanFiles, scanFolder } from '../engine/index.js';
import type { ScanRequest } from '../engine/request.js';
import { explainFailure } from '../engine/result/redact.js';
import {
  collectPages,
  createClient,
  describeApiError,
  fetchOwnLogin,
  type GitHubClient,
  responseStatus,
} from '../github/client.js';
import { remoteAt, tokenHeader, withShallowClone } from '../sources/git/remote.js';

interface ApiRepository {
  readonly full_name: string;
  readonly html_url?: string;
  readonly clone_url?: string;
  readonly archived?: boolean;
  readonly fork: boolean;
}

const MAX_PAGES = 1000;

async function fetchRepositories(client: GitHubClient, owner: string): Promise<ApiRepository[]> {
  // Sorted by name, so that a repository created during paging can only repeat an item, which is dropped later.
  const paging = { per_page: 100, sort: 'full_name' } as const;
  try {
    const pages = client.paginate.iterator(client.rest.repos.listForOrg, { org: owner, ...paging });
    return await collectPages(pages, MAX_PAGES);
  } catch (error) {
    if (responseStatus(error) !== 404) throw error;
  }
  // A user's own list is the only one that holds their private repositories.
  const isOwn = (await fetchOwnLogin(client, 'User'))?.toLowerCase() === owner.toLowerCase();
  const pages = isOwn
    ? client.paginate.iterator(client.rest.repos.listForAuthenticatedUser, { affiliation: 'owner', ...paging })
    : client.paginate.iterator(client.rest.repos.listForUser, { username: owner, ...paging });
  return collectPages<ApiRepository>(pages, MAX_PAGES);
}

/** Every repository of an organisation, or of a user, that the token can see; sorted by name. */
async function listRepositories(client: GitHubClient, owner: string): Promise<ApiRepository[]> {
  const fetched = await fetchRepositories(client, owner).catch((error: unknown) => {
    throw new UsageError(`Cannot list the repositories of "${owner}": ${describeApiError(error)}.`);
  });
  const byName = new Map(fetched.map((repository) => [repository.full_name, repository]));
  return [...byName.values()].sort((a, b) => compareText(a.full_name, b.full_name));
}

interface OrganisationRequest {
  readonly organisation: string;
  readonly token: string;
  readonly shard: Shard;
  readonly includeArchived: boolean;
  readonly includeForks: boolean;
  readonly scan: Pick<ScanRequest, 'auditors' | 'policy' | 'config' | 'advisories' | 'today'>;
  readonly onAudited: (result: RepositoryResult, done: number, total: number) => void;
}

/** Nobody waits on an organisation's audit, so it can wait for a rate limit to lift. */
const MAX_WAIT_MS = 20 * 60_000;

/** By name and not by position, so that shards agree even if a repository is made between their listings. */
function findShard(name: string, count: number): number {
  return (createHash('sha256').update(name.toLowerCase()).digest().readUInt32BE() % count) + 1;
}

async function auditRepository(repository: ApiRepository, request: OrganisationRequest): Promise<RepositoryResult> {
  const { full_name: name, html_url: url, clone_url: cloneUrl = '' } = repository;
  const heading = { name, ...(url && { url }) };
  try {
    const remote = remoteAt(cloneUrl, tokenHeader(request.token));
    const report = await withShallowClone(remote, (root) =>
      scanFolder({ ...request.scan, root, committed: true, inventory: true }),
    );
    return { ...heading, report };
  } catch (error) {
    return { ...heading, error: explainFailure(error) };
  }
}

/** Audits one shard of an organisation's repositories, one at a time. A failure is recorded, and the rest go on. */
export async function auditOrganisation(request: OrganisationRequest): Promise<OrganisationReport> {
  const { organisation, token, shard, includeArchived, includeForks } = request;
  // An error in the policy or the flags should stop the run once, not fail every repository.
  await scanFiles({ ...request.scan, files: [] });
  const all = await listRepositories(createClient({ token, maxWaitMs: MAX_WAIT_MS }), organisation);
  const listed = all.filter(({ archived, fork }) => (includeArchived || !archived) && (includeForks || !fork));
  const own = listed.filter(({ full_name: name }) => findShard(name, shard.count) === shard.index);
  const results: RepositoryResult[] = [];
  for (const repository of own) {
    const result = await auditRepository(repository, request);
    request.onAudited(result, results.push(result), own.length);
  }
  const names = listed.map(({ full_name: name }) => name);
  return organisationReport({ organisation, shard, listed: names, missing: [] }, results);
}
