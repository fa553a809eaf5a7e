import { getOrCreate } from '../core/collections.js';
import { apiUrl, type Client, createClient, describeApiError, isRateLimit, statusOf } from './client.js';

export type Reply =
  | { readonly kind: 'found'; readonly data: unknown; readonly next: string | undefined }
  | { readonly kind: 'absent' }
  | { readonly kind: 'unanswered'; readonly reason: string };

type Headers = Readonly<Record<string, string | number | undefined>>;

// In an hour GitHub allows a workflow's token 1,000 requests, shared by all the repository's jobs, and a stranger 60.
const BUDGETS = { token: { first: 300, reserve: 60 }, anonymous: { first: 45, reserve: 10 } };
const AT_A_TIME = 4;
const PATIENCE_MS = 1000;

/** Sends each GET once, a few at a time and within a budget, and sends no more once GitHub is down or refuses. */
export class Questions {
  readonly #client: Client;
  readonly #isAnonymous: boolean;
  readonly #budget: { readonly first: number; readonly reserve: number };
  readonly #replies = new Map<string, Promise<Reply>>();
  readonly #lanes: Promise<unknown>[] = [];
  #allowed: number;
  #sent = 0;
  #stopped: string | undefined;
  #hasSucceeded = false;
  #isEnterprise = new URL(apiUrl()).hostname.endsWith('.ghe.com');

  constructor(token: string | undefined) {
    this.#client = createClient({ token, patienceMs: PATIENCE_MS });
    this.#isAnonymous = !token;
    this.#budget = token ? BUDGETS.token : BUDGETS.anonymous;
    this.#allowed = this.#budget.first;
  }

  /** A wrong address answers 404 to everything, and an enterprise's own server to the accounts of github.com. */
  get knowsEveryAccount(): boolean {
    return this.#hasSucceeded && !this.#isEnterprise;
  }

  releaseReserve(): void {
    this.#allowed = this.#budget.first + this.#budget.reserve;
  }

  /** A lack of an answer is remembered too, or a change would be blamed for what its base went unchecked for. */
  ask(url: string, accept = 'application/vnd.github+json'): Promise<Reply> {
    return getOrCreate(this.#replies, url, () => {
      const lane = this.#replies.size % AT_A_TIME;
      const reply = Promise.resolve(this.#lanes[lane]).then(() => this.#send(url, accept));
      this.#lanes[lane] = reply;
      return reply;
    });
  }

  async #send(url: string, accept: string): Promise<Reply> {
    if (this.#stopped) return { kind: 'unanswered', reason: this.#stopped };
    if (this.#sent >= this.#allowed) {
      const advice = this.#isAnonymous ? ' A token allows more.' : '';
      return { kind: 'unanswered', reason: `The run’s budget of requests was spent.${advice}` };
    }
    this.#sent++;
    try {
      const reply = await this.#client.request({ method: 'GET', url, headers: { accept } });
      this.#hasSucceeded = true;
      this.#noteServer(reply.headers);
      return { kind: 'found', data: reply.data, next: /<([^<>]+)>; rel="next"/.exec(reply.headers.link ?? '')?.[1] };
    } catch (error) {
      return this.#refusal(error);
    }
  }

  #refusal(error: unknown): Reply {
    const status = statusOf(error);
    if (status) this.#noteServer((error as { response: { headers: Headers } }).response.headers);
    // A name or an id that leads to no commit gets 422.
    if (status === 404 || status === 422) return { kind: 'absent' };
    const limited = isRateLimit(error);
    const reason = limited ? 'GitHub’s rate limit was reached.' : `${describeApiError(error)}.`;
    if (limited || status === undefined || status === 401 || status >= 500) this.#stopped ??= reason;
    return { kind: 'unanswered', reason };
  }

  #noteServer(headers: Headers): void {
    this.#isEnterprise ||= headers['x-github-enterprise-version'] !== undefined;
  }
}
