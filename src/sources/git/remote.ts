import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Git } from './git.js';
import { type Environment, runGit } from './process.js';

/** A token, and the only server that may be sent it. */
export interface ServerAccess {
  readonly serverUrl: string;
  readonly token: string;
  /** `owner/name`, for a checkout made over SSH, whose key is not ours to use. */
  readonly repository?: string | undefined;
}

export interface Remote {
  readonly url: string;
  /** For the git command that contacts it. Headers go here because other processes can read a command line. */
  readonly env: Environment;
}

const isHttp = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);
const isSsh = (url: string): boolean => /^ssh:\/\/|^[\w.-]+@[\w.-]+:/.test(url);

async function originUrl(git: Git): Promise<string> {
  return (await git.tryLines(['config', '--get', 'remote.origin.url']))?.[0] ?? '';
}

export function tokenHeader(token: string): string {
  return `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}

export function remoteAt(url: string, header: string | undefined): Remote {
  const settings = [
    // A stalled transfer must end, as git has no timeout of its own.
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '60'],
  ];
  if (header && isHttp(url)) {
    const key = `http.${new URL(url).origin}/.extraheader`;
    // The empty value drops a header that the user's own config sets: GitHub refuses a request with two.
    settings.push([key, ''], [key, header]);
  }
  const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const variables = settings.flatMap(([key, value], index): [string, string | undefined][] => [
    [`GIT_CONFIG_KEY_${inherited + index}`, key],
    [`GIT_CONFIG_VALUE_${inherited + index}`, value],
  ]);
  const count = String(inherited + settings.length);
  // Other transports, such as `ext::`, run a command that the URL names.
  return {
    url,
    env: { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: count, GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file' },
  };
}

/** The repository's `origin`, with the credentials that the checkout kept or else the token. Nothing else is taken. */
export async function findOrigin(git: Git, access: ServerAccess | undefined): Promise<Remote | undefined> {
  const written = await originUrl(git);
  if (!written) return undefined;
  const url = access?.repository && isSsh(written) ? `${access.serverUrl}/${access.repository}.git` : written;
  if (!isHttp(url)) return remoteAt(url.startsWith('.') ? resolve(git.top, url) : url, undefined);
  const [persisted] = (await git.tryLines(['config', '--get-urlmatch', 'http.extraheader', url])) ?? [];
  const isOurServer =
    access?.token && isHttp(access.serverUrl) && new URL(url).origin === new URL(access.serverUrl).origin;
  return remoteAt(url, persisted || (isOurServer ? tokenHeader(access.token) : undefined));
}

/** The page of the repository's `origin`, if that is on GitHub or on the server that runs this job. */
export async function toWebUrl(git: Git): Promise<string | undefined> {
  const origin = await originUrl(git);
  const url = origin.replace(/^([\w.-]+@[\w.-]+):/, 'ssh://$1/').replace(/\.git$|\/$/, '');
  if (!URL.canParse(url)) return undefined;
  const { hostname, pathname } = new URL(url);
  const servers = ['https://github.com', process.env.GITHUB_SERVER_URL ?? ''].filter(isHttp).map((one) => new URL(one));
  const server = servers.find((one) => one.hostname === hostname);
  return server && /^(?:\/[\w.-]+){2}$/.test(pathname) ? server.origin + pathname : undefined;
}

/** The branch that is checked out, and the server's names for the refs that were fetched at the same commit. */
export async function listHeadRefs(git: Git): Promise<{ branch: string | undefined; onServer: string[] }> {
  const kinds = ['refs/remotes/origin', 'refs/remotes/pull', 'refs/tags'];
  const [[branch] = [], fetched = []] = await Promise.all([
    git.tryLines(['symbolic-ref', '--quiet', 'HEAD']),
    git.tryLines(['for-each-ref', '--points-at=HEAD', '--format=%(refname)', ...kinds]),
  ]);
  const onServer = fetched
    .filter((ref) => ref !== 'refs/remotes/origin/HEAD')
    .map((ref) => ref.replace(/^refs\/remotes\/origin\//, 'refs/heads/').replace(/^refs\/remotes\//, 'refs/'));
  return { branch, onServer };
}

/** The object that each of a remote's refs names, by the ref's full name. A pattern matches the end of a name. */
export async function listRemoteRefs(remote: Remote, patterns: readonly string[]): Promise<Map<string, string>> {
  const output = await runGit(['ls-remote', '--', remote.url, ...patterns], { cwd: tmpdir(), env: remote.env });
  return new Map(Array.from(output.toString().matchAll(/^(\w+)\t(.+)$/gm), ([, id = '', name = '']) => [name, id]));
}

/**
 * Calls `use` with a temporary clone, of the default branch's tip or of every branch and tag. Nothing is checked out,
 * so no filter or hook runs.
 */
export async function withClone<Result>(
  remote: Remote,
  extent: 'tip' | 'history',
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'ci-guard-'));
  try {
    const limits = extent === 'tip' ? ['--depth=1', '--no-tags'] : [];
    const flags = ['--quiet', ...limits, '--no-checkout', '--no-local', '--template='];
    await runGit(['clone', ...flags, '--', remote.url, '.'], { cwd: folder, env: remote.env });
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
