// Answers the online rules from GitHub's REST API. Requests are cached and budgeted, and each reply is validated.

import * as z from 'zod';
import { getOrCreate } from '../core/collections.js';
import type { GitHubFacts, LiveAdvisory, Page, Ref, RefKind, RemoteRepository } from '../core/github-facts.js';
import { joinWords, truncate } from '../core/wording.js';
import { apiUrl, createClient, describeApiError, type GitHubClient, isRateLimit, responseStatus } from './client.js';

// The parts of GitHub's replies that the online rules rely on.

const objectId = z.string().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/);
const withId = z.object({ sha: objectId });

const REPOSITORY = z.object({
  owner: z.object({ login: z.string(), type: z.string().optional() }),
  archived: z.boolean().optional(),
  private: z.boolean().optional(),
  default_branch: z.string(),
});

const ACCOUNT = z.object({ is_verified: z.boolean().optional() });
const REFS = z.array(z.object({ name: z.string(), commit: withId }));
const COMMIT = z.union([z.string().trim().pipe(objectId), withId.transform(({ sha }) => sha)]);
const COMMITS = z.array(withId);
const ANNOTATED_TAG = z.object({ object: z.object({ type: z.string(), sha: objectId }) });
const COMPARISON = z.object({ status: z.enum(['ahead', 'behind', 'diverged', 'identical']) });
const FILE = z.object({ encoding: z.literal('base64'), content: z.string() });

const ADVISORIES = z.array(
  z.object({
    ghsa_id: z.string(),
    summary: z.string(),
    withdrawn_at: z.string().nullish(),
    vulnerabilities: z
      .array(
        z.object({
          package: z.object({ ecosystem: z.string(), name: z.string().nullish() }).nullish(),
          vulnerable_version_range: z.string().nullish(),
          first_patched_version: z.string().nullish(),
        }),
      )
      .nullish(),
  }),
);

type Advisories = z.infer<typeof ADVISORIES>;

/** One for each range of versions. Withdrawn advisories are left out. */
function toAdvisories(reply: Advisories): LiveAdvisory[] {
  return reply.flatMap(({ ghsa_id: id, summary, withdrawn_at: withdrawn, vulnerabilities }) =>
    (vulnerabilities ?? []).flatMap(
      ({ package: affected, vulnerable_version_range: range, first_patched_version: fixed }) =>
        !withdrawn && affected?.ecosystem === 'actions' && affected.name && range
          ? { id, action: affected.name.toLowerCase(), summary, range, fixed: fixed ?? undefined }
          : [],
    ),
  );
}

type RawReply =
  | { readonly kind: 'found'; readonly data: unknown; readonly next: string | undefined }
  | { readonly kind: 'absent' }
  | { readonly kind: 'failed'; readonly reason: string };

type ReplyHeaders = Readonly<Record<string, string | number | undefined>>;

// In an hour GitHub allows a workflow's token 1,000 requests, shared by all the repository's jobs, and an anonymous
// client 60. The reserve is kept for the change, so that its base cannot use up the whole budget.
const BUDGETS = { token: { first: 300, reserve: 60 }, anonymous: { first: 45, reserve: 10 } };
const CONCURRENCY = 4;
const MAX_WAIT_MS = 1000;

/** Sends each GET once, a few at a time and within a budget, and sends no more once GitHub is down or refuses. */
class RequestQueue {
  readonly #client: GitHubClient;
  readonly #isAnonymous: boolean;
  readonly #budget: { readonly first: number; readonly reserve: number };
  readonly #replies = new Map<string, Promise<RawReply>>();
  readonly #lanes: Promise<unknown>[] = [];
  #allowed: number;
  #sent = 0;
  #stopped: string | undefined;
  #hasSucceeded = false;
  #isEnterprise = new URL(apiUrl()).hostname.endsWith('.ghe.com');

  constructor(token: string | undefined) {
    this.#client = createClient({ token, maxWaitMs: MAX_WAIT_MS });
    this.#isAnonymous = !token;
    this.#budget = token ? BUDGETS.token : BUDGETS.anonymous;
    this.#allowed = this.#budget.first;
  }

  /**
   * Whether a 404 proves that an account is gone. A wrong API address answers 404 to everything, and an enterprise's
   * server answers it for the accounts of github.com.
   */
  get knowsEveryAccount(): boolean {
    return this.#hasSucceeded && !this.#isEnterprise;
  }

  releaseReserve(): void {
    this.#allowed = this.#budget.first + this.#budget.reserve;
  }

  /** Failures are cached too. If a check failed for the base and worked for the change, an old finding would look new. */
  get(url: string, accept = 'application/vnd.github+json'): Promise<RawReply> {
    return getOrCreate(this.#replies, url, () => {
      const lane = this.#replies.size % CONCURRENCY;
      const reply = Promise.resolve(this.#lanes[lane]).then(() => this.#send(url, accept));
      this.#lanes[lane] = reply;
      return reply;
    });
  }

  async #send(url: string, accept: string): Promise<RawReply> {
    if (this.#stopped) return { kind: 'failed', reason: this.#stopped };
    if (this.#sent >= this.#allowed) {
      const advice = this.#isAnonymous ? ' A token allows more.' : '';
      return { kind: 'failed', reason: `The run’s budget of requests was spent.${advice}` };
    }
    this.#sent++;
    try {
      const reply = await this.#client.request({ method: 'GET', url, headers: { accept } });
      this.#hasSucceeded = true;
      this.#noteServer(reply.headers);
      return { kind: 'found', data: reply.data, next: /<([^<>]+)>; rel="next"/.exec(reply.headers.link ?? '')?.[1] };
    } catch (error) {
      return this.#toFailure(error);
    }
  }

  #toFailure(error: unknown): RawReply {
    const status = responseStatus(error);
    if (status) this.#noteServer((error as { response: { headers: ReplyHeaders } }).response.headers);
    // A name or an id that leads to no commit gets 422.
    if (status === 404 || status === 422) return { kind: 'absent' };
    const limited = isRateLimit(error);
    const reason = limited ? 'GitHub’s rate limit was reached.' : `${describeApiError(error)}.`;
    if (limited || status === undefined || status === 401 || status >= 500) this.#stopped ??= reason;
    return { kind: 'failed', reason };
  }

  #noteServer(headers: ReplyHeaders): void {
    this.#isEnterprise ||= headers['x-github-enterprise-version'] !== undefined;
  }
}

const REPOSITORY_NAME = /^\w[\w-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/;
const PATH_PART = /^(?!\.$)(?!.*\.\.)[\w.+@-]{1,200}$/;
const PAGE_SIZE = 100;
const ACTIONS_PER_REQUEST = 40;
const MAX_ADVISORY_PAGES = 5;
const MAX_NESTED_TAGS = 4;
const MAX_NAMES_IN_NOTE = 40;
const MAX_NAME_LENGTH = 100;
const ID_ONLY = 'application/vnd.github.sha';
const BAD_NAME = 'The reference holds a name that cannot be looked up.';

const isPath = (path: string) => path.length < 1000 && path.split('/').every((part) => PATH_PART.test(part));
// GitHub wants the slashes of a ref or a path as they are.
const encodePath = (path: string) => path.split('/').map(encodeURIComponent).join('/');

interface ParsedReply<Data> {
  readonly data: Data;
  readonly next: string | undefined;
}

class RestFacts implements GitHubFacts {
  readonly #requests: RequestQueue;
  readonly #skipped = new Map<string, Set<string>>();
  readonly #advisories = new Map<string, Promise<LiveAdvisory[]>>();

  constructor(token: string | undefined) {
    this.#requests = new RequestQueue(token);
  }

  async repository(repository: string): Promise<RemoteRepository | null | undefined> {
    if (!this.#accepts(repository)) return undefined;
    const answer = await this.#get([repository], `/repos/${repository}`, REPOSITORY);
    if (!answer) return answer;
    const { owner, archived = false, private: isPrivate = false, default_branch: defaultBranch } = answer.data;
    return {
      owner: owner.login.toLowerCase(),
      ownedByPerson: owner.type === 'User',
      archived,
      isPrivate,
      defaultBranch,
    };
  }

  async ownerIsGone(repository: string): Promise<boolean> {
    const [owner = ''] = repository.split('/');
    // Only an enterprise's managed accounts have an underscore, and they are hidden from outsiders.
    if (!this.#accepts(repository) || owner.includes('_')) return false;
    const answer = await this.#get([repository], `/users/${owner}`, ACCOUNT);
    return answer === null && this.#requests.knowsEveryAccount;
  }

  async isVerified(organisation: string, repository: string): Promise<boolean | undefined> {
    if (!this.#accepts(repository, organisation)) return undefined;
    return (await this.#get([repository], `/orgs/${encodePath(organisation)}`, ACCOUNT))?.data.is_verified;
  }

  async refs(repository: string, kind: RefKind, page: number): Promise<Page<Ref> | undefined> {
    if (!this.#accepts(repository)) return undefined;
    const url = `/repos/${repository}/${kind === 'tag' ? 'tags' : 'branches'}?per_page=${PAGE_SIZE}&page=${page}`;
    const answer = await this.#get([repository], url, REFS);
    if (answer === null) this.skip(repository, 'GitHub did not list the tags or branches.');
    if (!answer) return undefined;
    return { items: answer.data.map(({ name, commit }) => ({ name, commit: commit.sha })), isLast: !answer.next };
  }

  commitOf(repository: string, kind: RefKind, name: string): Promise<string | null | undefined> {
    return this.#commit(repository, `${kind === 'tag' ? 'tags' : 'heads'}/${name}`);
  }

  async peel(repository: string, id: string): Promise<string | undefined> {
    if (!this.#accepts(repository, id)) return undefined;
    let target = id;
    for (let depth = 0; depth < MAX_NESTED_TAGS; depth++) {
      const answer = await this.#get([repository], `/repos/${repository}/git/tags/${target}`, ANNOTATED_TAG);
      if (!answer) return answer === null ? target : undefined;
      target = answer.data.object.sha;
      if (answer.data.object.type !== 'tag') return target;
    }
    this.skip(repository, 'The pin leads through too many annotated tags.');
    return undefined;
  }

  async contains(repository: string, tip: string, commit: string): Promise<boolean | undefined> {
    if (tip === commit) return true;
    if (!this.#accepts(repository, tip, commit)) return undefined;
    const url = `/repos/${repository}/compare/${tip}...${commit}?per_page=1`;
    const answer = await this.#get([repository], url, COMPARISON);
    if (answer !== null) return answer && ['behind', 'identical'].includes(answer.data.status);
    // Commits with no common ancestor get the same 404 as a commit that does not exist.
    const found = await this.#commit(repository, commit);
    if (found === null) this.skip(repository, 'GitHub does not know the pinned commit.');
    return found ? false : undefined;
  }

  async history(repository: string, tip: string, page: number): Promise<Page<string> | undefined> {
    if (!this.#accepts(repository, tip)) return undefined;
    const url = `/repos/${repository}/commits?sha=${tip}&per_page=${PAGE_SIZE}&page=${page}`;
    const answer = await this.#get([repository], url, COMMITS);
    return answer ? { items: answer.data.map(({ sha }) => sha), isLast: !answer.next } : undefined;
  }

  async file(repository: string, commit: string, path: string): Promise<string | null | undefined> {
    if (!this.#accepts(repository, commit, path)) return undefined;
    const url = `/repos/${repository}/contents/${encodePath(path)}?ref=${commit}`;
    const answer = await this.#get([repository], url, FILE);
    return answer && Buffer.from(answer.data.content, 'base64').toString();
  }

  async advisories(actions: readonly string[]): Promise<LiveAdvisory[]> {
    const names = [...new Set(actions)].filter(isPath);
    const uncached = names.filter((name) => !this.#advisories.has(name));
    for (let start = 0; start < uncached.length; start += ACTIONS_PER_REQUEST) {
      const batch = uncached.slice(start, start + ACTIONS_PER_REQUEST);
      const found = this.#fetchAdvisories(batch);
      for (const name of batch) this.#advisories.set(name, found);
    }
    return (await Promise.all(new Set(names.flatMap((name) => this.#advisories.get(name) ?? [])))).flat();
  }

  releaseReserve(): void {
    this.#requests.releaseReserve();
  }

  skip(action: string, reason: string): void {
    getOrCreate(this.#skipped, reason, () => new Set()).add(truncate(action.toLowerCase(), MAX_NAME_LENGTH));
  }

  notes(): string[] {
    const notes = [...this.#skipped].map(([reason, actions]) => {
      const names = [...actions].sort().slice(0, MAX_NAMES_IN_NOTE);
      if (actions.size > names.length) names.push(`${actions.size - names.length} more`);
      return `Not checked online: ${joinWords(names, 'and')}. ${reason}`;
    });
    return notes.sort();
  }

  async #fetchAdvisories(actions: readonly string[]): Promise<LiveAdvisory[]> {
    const found: LiveAdvisory[] = [];
    const affects = actions.map(encodeURIComponent).join();
    let url: string | undefined = `/advisories?ecosystem=actions&per_page=${PAGE_SIZE}&affects=${affects}`;
    for (let page = 0; url && page < MAX_ADVISORY_PAGES; page++) {
      const answer: ParsedReply<Advisories> | null | undefined = await this.#get(actions, url, ADVISORIES);
      if (answer === undefined) return found;
      if (answer === null) break;
      found.push(...toAdvisories(answer.data));
      url = answer.next;
    }
    if (url) for (const action of actions) this.skip(action, 'GitHub did not list the advisories.');
    return found;
  }

  async #commit(repository: string, ref: string): Promise<string | null | undefined> {
    if (!this.#accepts(repository, ref)) return undefined;
    const answer = await this.#get([repository], `/repos/${repository}/commits/${encodePath(ref)}`, COMMIT, ID_ONLY);
    return answer && answer.data;
  }

  /** The names come from a pull request's files, so one such as `../user` must not send the token to another endpoint. */
  #accepts(repository: string, ...paths: string[]): boolean {
    const isValid = REPOSITORY_NAME.test(repository) && paths.every(isPath);
    if (!isValid) this.skip(repository, BAD_NAME);
    return isValid;
  }

  /** Null if GitHub has no such thing. Undefined if the request failed, which is noted for each of `actions`. */
  async #get<Data>(
    actions: readonly string[],
    url: string,
    shape: z.ZodType<Data>,
    accept?: string,
  ): Promise<ParsedReply<Data> | null | undefined> {
    const reply = await this.#requests.get(url, accept);
    if (reply.kind === 'absent') return null;
    if (reply.kind === 'found') {
      const parsed = shape.safeParse(reply.data);
      if (parsed.success) return { data: parsed.data, next: reply.next };
    }
    const reason = reply.kind === 'found' ? 'GitHub’s reply was not in the documented form.' : reply.reason;
    for (const action of actions) this.skip(action, reason);
    return undefined;
  }
}

/** Without a token the requests are anonymous. */
export function createGitHubFacts({ token }: { token: string | undefined }): GitHubFacts {
  return new RestFacts(token);
}
