import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokitOptions, GitHub } from '@actions/github/lib/utils';
import { describeError, UsageError } from '../core/errors.js';
import { VERSION } from '../core/report.js';
import { plural } from '../core/wording.js';

export type GitHubClient = InstanceType<typeof GitHub>;

export type Pages<Item> = AsyncIterable<{ readonly url: string; readonly data: readonly Item[] }>;

interface ClientOptions {
  /** Without one, requests are anonymous. */
  readonly token: string | undefined;
  /** The most that the client will wait, in all, for rate limits to lift. */
  readonly maxWaitMs: number;
}

interface ApiError {
  readonly status?: number;
  readonly message?: string;
  readonly response?: { readonly headers: Readonly<Record<string, string | number | undefined>> };
}

const REQUEST_TIMEOUT_MS = 20_000;
const MAX_ATTEMPTS = 4;
const OUTAGE_DELAY_MS = 500;
const DEFAULT_RATE_LIMIT_DELAY_MS = 60_000;

/** How long GitHub's documented rules say to wait after an error; undefined if waiting will not help. */
function findRetryDelay(
  { status = 0, message = '', response }: ApiError,
  attempt: number,
  method: string,
): number | undefined {
  // A POST that failed half-way may have taken effect, and a second would post twice.
  if (status >= 500) return method !== 'POST' && attempt === 1 ? OUTAGE_DELAY_MS : undefined;
  if (status !== 403 && status !== 429) return undefined;
  const headers = response?.headers ?? {};
  if (headers['retry-after'] !== undefined) return Number(headers['retry-after']) * 1000;
  if (headers['x-ratelimit-remaining'] === '0') return Number(headers['x-ratelimit-reset']) * 1000 - Date.now() + 1000;
  return status === 429 || /rate limit/i.test(message) ? DEFAULT_RATE_LIMIT_DELAY_MS * 2 ** (attempt - 1) : undefined;
}

/** The status of a reply that GitHub really sent. Octokit calls a failed connection 500 too. */
export function responseStatus(error: unknown): number | undefined {
  const { status, response } = (error ?? {}) as ApiError;
  return response ? status : undefined;
}

export function isRateLimit(error: unknown): boolean {
  const status = responseStatus(error);
  return (status === 403 || status === 429) && findRetryDelay(error as ApiError, 1, 'GET') !== undefined;
}

export function apiUrl(): string {
  return (process.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
}

export function describeApiError(error: unknown): string {
  if (error instanceof UsageError) return error.message;
  const status = responseStatus(error);
  const detail =
    describeError(error)
      .split(/ - https?:|\n/)[0]
      ?.slice(0, 200) ?? '';
  return status ? `GitHub answered ${status} (${detail})` : `GitHub could not be reached (${detail})`;
}

/** The token's login. `type` is `User` or `Bot`: REST does not tell an App its login, so an App asks GraphQL. */
export async function fetchOwnLogin(client: GitHubClient, type: string): Promise<string | undefined> {
  try {
    if (type !== 'Bot') return (await client.rest.users.getAuthenticated()).data.login;
    return (await client.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login;
  } catch {
    return undefined;
  }
}

/** Collects the pages of a list. The server decides whether there is a next page, so their number is limited. */
export async function collectPages<Item>(pages: Pages<Item>, maxPages: number): Promise<Item[]> {
  const items: Item[] = [];
  const seen = new Set<string>();
  for await (const { url, data } of pages) {
    if (seen.has(url)) throw new UsageError('the pages of a list lead round in a circle');
    if (seen.add(url).size > maxPages) throw new UsageError(`a list has more than ${plural(maxPages, 'page')}`);
    items.push(...data);
  }
  return items;
}

/** An Octokit for the API at `GITHUB_API_URL` that obeys rate limits and never waits for ever. */
export function createClient({ token, maxWaitMs }: ClientOptions): GitHubClient {
  const baseUrl = apiUrl();
  const settings = { baseUrl, userAgent: `ci-guard/${VERSION}` };
  const client = new GitHub(token ? getOctokitOptions(token, settings) : settings);
  let waitLeft = maxWaitMs;
  client.hook.wrap('request', async (request, options) => {
    // Octokit follows a page's `Link` header wherever it leads, and would send the token there.
    if (new URL(options.url, baseUrl).origin !== new URL(baseUrl).origin) {
      throw new UsageError('a reply led to another host');
    }
    for (let attempt = 1; ; attempt++) {
      try {
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
        return await request(options);
      } catch (error) {
        const delay = findRetryDelay(error as ApiError, attempt, options.method) ?? Infinity;
        if (attempt === MAX_ATTEMPTS || !(delay <= waitLeft)) throw error;
        waitLeft -= Math.max(0, delay);
        await sleep(Math.max(0, delay));
      }
    }
  });
  return client;
}
