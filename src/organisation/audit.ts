import { createHash } from 'node:crypto';
import { parseOrganisationPolicy } from '../config/load.js';
import { loadOwnerIdentifiers } from '../config/user-files.js';
import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import {
  type AuditSettings,
  type OrganisationReport,
  organisationReport,
  type RepositoryResult,
  type ResultInputs,
  type Shard,
} from '../core/organisation-report.js';
import { scanFiles } from '../engine/index.js';
import { incomplete, loadCatalog } from '../engine/registry.js';
import type { ScanRequest } from '../engine/request.js';
import { explainFailure, redactCredentials, redactMessage } from '../engine/result/redact.js';
import {
  collectPages,
  createClient,
  describeApiError,
  fetchOwnLogin,
  type GitHubClient,
  responseStatus,
} from '../github/client.js';
import { type Remote, remoteAt, tokenHeader, withClone } from '../sources/git/remote.js';
import { openOsvExport } from '../sources/osv.js';
import { compareRepository, PreviousReport, withoutComparison } from './compare.js';
import { type OrganisationAccess, OwnRepositories } from './own-repositories.js';
import { auditClone, keyedDigest } from './repository.js';
import { digestSettings, isCurrent, readRemoteState } from './reuse.js';
import { createSharer } from './stored-report.js';

interface ApiRepository {
  readonly full_name: string;
  readonly html_url?: string;
  readonly clone_url?: string;
  readonly archived?: boolean;
  readonly fork: boolean;
  readonly private?: boolean;
  readonly visibility?: string;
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
  /** The secret under which credentials are identified. Shards must share it. */
  readonly key: string;
  readonly shard: Shard;
  readonly includeArchived: boolean;
  readonly includeForks: boolean;
  /** The path of the previous report. */
  readonly previous: string | undefined;
  /** The path of an OSV export. */
  readonly advisories: string | undefined;
  readonly scan: Pick<ScanRequest, 'auditors' | 'policy' | 'config' | 'today' | 'withHistory'>;
  readonly onAudited: (result: RepositoryResult, done: number, total: number) => void;
}

/** What the audits of one shard have in common. */
interface Run extends OrganisationAccess {
  readonly key: string;
  readonly scan: ScanRequest;
  readonly settings: AuditSettings;
  readonly settingsDigest: string;
}

/** Nobody waits on an organisation's audit, so it can wait for a rate limit to lift. */
const MAX_WAIT_MS = 20 * 60_000;

/** By name and not by position, so that shards agree even if a repository is made between their listings. */
function findShard(name: string, count: number): number {
  return (createHash('sha256').update(name.toLowerCase()).digest().readUInt32BE() % count) + 1;
}

async function startRun(request: OrganisationRequest): Promise<Run> {
  const { organisation, token, key, scan } = request;
  // Read once: it may be a pipe, and every repository must get the same one.
  const policyFile = scan.policy?.read();
  const policy = policyFile && { read: () => policyFile };
  const advisories = request.advisories === undefined ? undefined : await openOsvExport(request.advisories);
  // An error in the policy or the flags should stop the run once, not fail every repository.
  const { auditors } = await scanFiles({ ...scan, policy, files: [] });
  const written = policyFile && JSON.stringify(await parseOrganisationPolicy(policyFile, loadCatalog));
  const flags = Object.entries({
    '--history': scan.withHistory,
    '--advisories': advisories,
    '--privacy': scan.config?.privacy,
  }).flatMap(([flag, isSet]) => (isSet ? flag : []));
  const identifiers = (await loadOwnerIdentifiers())?.identifiers;
  const shown = written && (JSON.parse(written, redactPolicy) as Record<string, unknown>);
  const settings = { ...(shown && { policy: shown }), auditors, flags };
  // What the report does not show may be guessable, so only a keyed digest of it is stored.
  const hidden = identifiers || (shown && JSON.stringify(shown) !== written);
  const inputs = [settings, hidden && keyedDigest(key, 'settings', JSON.stringify([written, identifiers]))];
  return {
    organisation,
    token,
    key,
    answers: new Map(),
    scan: { ...scan, policy, advisories, inventory: true },
    settings,
    settingsDigest: await digestSettings(inputs, request.advisories),
  };
}

/** A pattern of `secretAllow` may spell out the very password that it allows, and a reason may quote one. */
function redactPolicy(key: string, value: unknown): unknown {
  if (key === 'valuePatterns' || key === 'linePatterns') return Array.isArray(value) ? value.map(() => '…') : value;
  if (typeof value !== 'string') return value;
  return key === 'reason' ? redactMessage(value) : redactCredentials(value);
}

/** The result without the repository's name. It is `earlier` itself if nothing that it depends on has changed. */
async function auditOrReuse(remote: Remote, earlier: RepositoryResult | undefined, run: Run) {
  const { scan, key, settingsDigest: settings } = run;
  const withHistory = scan.withHistory === true;
  const credentialKey = keyedDigest(key, 'key');
  // Read before the clone is made, so that a push between the two is audited the next time.
  const state = withHistory ? await readRemoteState(remote, true) : undefined;
  const readState = async () => state ?? readRemoteState(remote, false);
  const present = { settings, credentialKey, today: scan.today, own: new OwnRepositories(run), readState };
  if (earlier && (await isCurrent(earlier, present))) {
    const { name, url, visibility, ...result } = withoutComparison(earlier);
    return { ...result, reused: true as const };
  }
  const github = new OwnRepositories(run);
  const extent = withHistory ? 'history' : 'tip';
  const result = await withClone(remote, extent, (root) => auditClone({ ...scan, root, github }, key));
  const { findings, existing, ignored } = result.report;
  const isUnsettled = github.listUnanswered().length > 0 || findings.some(({ ruleId }) => ruleId === incomplete.id);
  const inputs: ResultInputs = {
    settings,
    ...(state && { refs: state.refs }),
    ...([...findings, ...existing, ...ignored].some(({ credential }) => credential) && { credentialKey }),
    lookups: github.lookups,
    ...(isUnsettled && { unsettled: true }),
  };
  return { ...result, inputs };
}

async function auditRepository(
  repository: ApiRepository,
  earlier: RepositoryResult | undefined,
  run: Run,
): Promise<RepositoryResult> {
  const { full_name: name, html_url: url, clone_url: cloneUrl = '', private: isPrivate } = repository;
  const visibility = repository.visibility ?? (isPrivate === undefined ? undefined : isPrivate ? 'private' : 'public');
  const heading = { name, ...(url && { url }), ...(visibility && { visibility }) };
  try {
    return { ...heading, ...(await auditOrReuse(remoteAt(cloneUrl, tokenHeader(run.token)), earlier, run)) };
  } catch (error) {
    return { ...heading, error: explainFailure(error) };
  }
}

/** Audits one shard of an organisation's repositories, one at a time. A failure is recorded, and the rest go on. */
export async function auditOrganisation(request: OrganisationRequest): Promise<OrganisationReport> {
  const { organisation, token, shard, includeArchived, includeForks } = request;
  const isInShard = (name: string) => findShard(name, shard.count) === shard.index;
  const run = await startRun(request);
  const { today: date } = run.scan;
  const settings = [run.settings];
  const share = createSharer();
  const earlier = new Map<string, RepositoryResult>();
  const keep = (result: RepositoryResult) => isInShard(result.name) && earlier.set(result.name, share(result));
  const previous =
    request.previous === undefined ? undefined : new PreviousReport(request.previous, organisation, keep);
  // A waiver that had expired by then may be in force on an earlier day.
  const mayReuse = (previous?.heading.date ?? date) <= date;

  const all = await listRepositories(createClient({ token, maxWaitMs: MAX_WAIT_MS }), organisation);
  const wanted = all.filter(({ archived, fork }) => (includeArchived || !archived) && (includeForks || !fork));
  const own = wanted.filter(({ full_name: name }) => isInShard(name));
  const results: RepositoryResult[] = [];
  for (const repository of own) {
    const before = earlier.get(repository.full_name);
    earlier.delete(repository.full_name);
    const now = await auditRepository(repository, mayReuse ? before : undefined, run);
    const result = before ? compareRepository(now, before, settings) : (previous?.markIfAdded(now) ?? now);
    request.onAudited(result, results.push(share(result)), own.length);
  }
  const listed = wanted.map(({ full_name: name }) => name);
  const heading = { organisation, date, shard, settings, listed, missing: [] };
  return organisationReport({ ...heading, previous: previous?.toComparison(listed) }, results);
}
