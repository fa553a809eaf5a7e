import { createHash } from 'node:crypto';
import { type OrganisationReport, organisationReport, type RepositoryResult, type Shard } from '../core/report.js';
import { scanFiles, scanFolder } from '../engine/index.js';
import type { ScanRequest } from '../engine/request.js';
import { explainFailure } from '../engine/result/redact.js';
import { createClient } from '../github/client.js';
import { type ListedRepository, listRepositories } from '../github/repositories.js';
import { remoteAt, tokenHeader, withShallowClone } from '../sources/git/remote.js';

interface OrganisationRequest {
  readonly organisation: string;
  readonly token: string;
  readonly shard: Shard;
  readonly includeArchived: boolean;
  readonly includeForks: boolean;
  readonly scan: Pick<ScanRequest, 'auditors' | 'policy' | 'config' | 'advisories'>;
  readonly onAudited: (result: RepositoryResult, done: number, total: number) => void;
}

/** Nobody waits on an organisation's audit, so it can wait for a rate limit to lift. */
const MAX_WAIT_MS = 20 * 60_000;

/** By name and not by position, so that shards agree even if a repository is made between their listings. */
function findShard(name: string, count: number): number {
  return (createHash('sha256').update(name.toLowerCase()).digest().readUInt32BE() % count) + 1;
}

async function auditRepository(
  { name, url, cloneUrl }: ListedRepository,
  request: OrganisationRequest,
): Promise<RepositoryResult> {
  const heading = { name, ...(url && { url }) };
  try {
    const remote = remoteAt(cloneUrl, tokenHeader(request.token));
    return {
      ...heading,
      report: await withShallowClone(remote, (root) => scanFolder({ ...request.scan, root, committed: true })),
    };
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
  const listed = all.filter(({ isArchived, isFork }) => (includeArchived || !isArchived) && (includeForks || !isFork));
  const own = listed.filter(({ name }) => findShard(name, shard.count) === shard.index);
  const results: RepositoryResult[] = [];
  for (const repository of own) {
    const result = await auditRepository(repository, request);
    request.onAudited(result, results.push(result), own.length);
  }
  return organisationReport({ organisation, shard, listed: listed.map(({ name }) => name), missing: [] }, results);
}
