// Sends the online checks' GET requests. Octokit and the validator load with the first one, so a run that has nothing
// to ask pays nothing.

import type * as z from 'zod';
import { getOrCreate } from '../core/collections.js';
import { joinSome, truncate } from '../core/wording.js';
import type { GitHubClient } from './client.js';
import type * as replies from './replies.js';

type ReplyName = keyof typeof replies;

export interface Answer<Name extends ReplyName> {
  readonly data: z.output<(typeof replies)[Name]>;
  /** The address of the next page. */
  readonly next: string | undefined;
}

type Reply =
  | { readonly kind: 'found'; readonly data: unknown; readonly next: string | undefined }
  | { readonly kind: 'absent' }
  | { readonly kind: 'failed'; readonly reason: string };

type Headers = Readonly<Record<string, string | number | undefined>>;

/** The `reserve` is kept for a change, so that its base cannot use up the whole budget. */
interface Budget {
  readonly first: number;
  readonly reserve: number;
}

const CONCURRENCY = 4;
const MAX_WAIT_MS = 1000;
const MAX_NAMED = 15;
const MAX_NAME_LENGTH = 100;

async function importLibraries() {
  return { api: await import('./client.js'), replies: await import('./replies.js') };
}

let libraries: ReturnType<typeof importLibraries> | undefined;
const loadLibraries = () => (libraries ??= importLibraries());

/** The actions or packages that were not checked, by the reason. */
class UncheckedList {
  readonly #names = new Map<string, Set<string>>();

  add(names: readonly string[], reason: string): void {
    const known = getOrCreate(this.#names, reason, () => new Set());
    for (const name of names) known.add(truncate(name.toLowerCase(), MAX_NAME_LENGTH));
  }

  describe(): string[] {
    const sentences = [...this.#names].map(
      ([reason, names]) => `Not checked online: ${joinSome([...names].sort(), MAX_NAMED)}. ${reason}`,
    );
    return sentences.sort();
  }
}

/** Sends each GET once, a few at a time and within a budget, and sends no more once GitHub is down or refuses. */
export class RequestQueue {
  /** Checks that cannot be made, given what GitHub answered. */
  readonly skipped = new UncheckedList();
  /** Checks for which GitHub gave no usable answer. */
  readonly unanswered = new UncheckedList();
  readonly #token: string | undefined;
  readonly #budget: Budget;
  readonly #replies = new Map<string, Promise<Reply>>();
  readonly #lanes: Promise<Reply>[] = [];
  #client: GitHubClient | undefined;
  #allowed: number;
  #sent = 0;
  #stopped: string | undefined;
  #hasSucceeded = false;
  #isEnterprise = false;

  constructor(token: string | undefined, budgets: { readonly token: Budget; readonly anonymous: Budget }) {
    this.#token = token;
    this.#budget = token ? budgets.token : budgets.anonymous;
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

  /** Null if GitHub has no such thing. Undefined if there was no answer, which is recorded for each of `subjects`. */
  async get<Name extends ReplyName>(
    subjects: readonly string[],
    url: string,
    form: Name,
    accept = 'application/vnd.github+json',
  ): Promise<Answer<Name> | null | undefined> {
    // Failures are cached too. If a check failed for the base and worked for the change, an old finding would look new.
    const reply = await getOrCreate(this.#replies, url, (): Promise<Reply> => {
      const lane = this.#replies.size % CONCURRENCY;
      return (this.#lanes[lane] = Promise.resolve(this.#lanes[lane]).then(() => this.#send(url, accept)));
    });
    if (reply.kind === 'absent') return null;
    if (reply.kind === 'found') {
      const parsed = (await loadLibraries()).replies[form].safeParse(reply.data);
      if (parsed.success) return { data: parsed.data as Answer<Name>['data'], next: reply.next };
    }
    this.unanswered.add(
      subjects,
      reply.kind === 'found' ? 'GitHub’s reply was not in the documented form.' : reply.reason,
    );
    return undefined;
  }

  async #send(url: string, accept: string): Promise<Reply> {
    const { api } = await loadLibraries();
    if (this.#stopped) return { kind: 'failed', reason: this.#stopped };
    if (this.#sent >= this.#allowed) {
      const advice = this.#token ? '' : ' A token allows more.';
      return { kind: 'failed', reason: `The run’s budget of requests was spent.${advice}` };
    }
    this.#sent++;
    this.#client ??= api.createClient({ token: this.#token, maxWaitMs: MAX_WAIT_MS });
    try {
      const reply = await this.#client.request({ method: 'GET', url, headers: { accept } });
      this.#hasSucceeded = true;
      this.#noteServer(api.apiUrl(), reply.headers);
      return { kind: 'found', data: reply.data, next: /<([^<>]+)>; rel="next"/.exec(reply.headers.link ?? '')?.[1] };
    } catch (error) {
      const status = api.responseStatus(error);
      if (status) this.#noteServer(api.apiUrl(), (error as { response: { headers: Headers } }).response.headers);
      // In a repository, a name or an id that leads to no commit gets 422.
      if (status === 404 || (status === 422 && url.startsWith('/repos/'))) return { kind: 'absent' };
      const isLimited = api.isRateLimit(error);
      const reason = isLimited ? 'GitHub’s rate limit was reached.' : `${api.describeApiError(error)}.`;
      if (isLimited || status === undefined || status === 401 || status >= 500) this.#stopped ??= reason;
      return { kind: 'failed', reason };
    }
  }

  #noteServer(url: string, headers: Headers): void {
    this.#isEnterprise ||=
      headers['x-github-enterprise-version'] !== undefined || new URL(url).hostname.endsWith('.ghe.com');
  }
}
