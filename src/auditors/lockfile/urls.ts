/** What a download address says: its host, whether it is encrypted, and which npm package it names. */
import { posix } from 'node:path';
import { isThisMachine } from '../../knowledge/hosts.js';
import type { PackageId } from './types.js';

const PLAIN_HTTPS = /^https:\/\/([a-z][a-z\d.-]*)\//;
const TRANSPORT_PREFIX = /^(?:git|hg|svn|bzr|registry|sparse)\+/i;
const UNENCRYPTED = /^\s*(?:[a-z]+\+)?(?:http|git):(?!\/\/\$)/i;
const GIT = /^(?:git[+:@]|ssh:|(?:github|gitlab|bitbucket|gist):)|\.git(?:#|$)|#commit=|\/tar\.gz\/[\da-f]{40}/i;

/** In lower case, with any port but the default. Undefined for a path, or for an address that does not parse. */
export function parseHost(url: string): string | undefined {
  const plain = PLAIN_HTTPS.exec(url)?.[1];
  if (plain !== undefined) return plain;
  try {
    return new URL(url.trim().replace(TRANSPORT_PREFIX, '')).host.toLowerCase() || undefined;
  } catch {
    return undefined;
  }
}

/** The host and the path, without the `.git` or the slash at its end, which make no difference to an index. */
export function parseAddress(url: string): string | undefined {
  try {
    const { host, pathname } = new URL(url.trim().replace(TRANSPORT_PREFIX, ''));
    return host === '' ? undefined : host.toLowerCase() + pathname.replace(/(?:\.git)?\/?$/, '');
  } catch {
    return undefined;
  }
}

/** The host that an address reaches without encryption, unless it is this machine or comes from a variable. */
export function unencryptedHost(url: string): string | undefined {
  if (!UNENCRYPTED.test(url)) return undefined;
  // Package managers accept `git://host:owner/repo`, which is no URL.
  const host = parseHost(url) ?? parseHost(url.replace(/:(?=[a-z][^/@]{0,100}\/)/i, '/'));
  return host === undefined || host.includes('$') || isThisMachine(host) ? undefined : host;
}

/** Whether the address is a git repository, or a forge's archive of one commit. */
export function isGitUrl(url: string): boolean {
  return GIT.test(url);
}

export function withoutFragment(url: string): string {
  const hash = url.indexOf('#');
  return hash < 0 ? url : url.slice(0, hash);
}

/** Text that is not valid percent-encoding stays as it is. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const unscoped = (name: string) => name.slice(name.indexOf('/') + 1);

function splitPath(url: string): string[] {
  const [address = ''] = url.split(/[?#]/, 1);
  const path = percentDecoded(address.replaceAll('\\', '/').replace(/^[a-z+]+:\/\/[^/]*/i, ''));
  // As for a server, `..` at the root is the root, which stays as an empty first segment.
  return posix.normalize(`/${path}/`).split('/').slice(0, -1);
}

function nameEndingAt(segments: readonly string[], last: number): string {
  const [scope = '', base = ''] = segments.slice(last - 1, last + 1);
  return scope.startsWith('@') ? `${scope}/${base}` : base;
}

/** `NAME/-/BASE-VERSION.tgz`, where some servers repeat the scope before the file. */
function fromDashLayout(segments: readonly string[]): PackageId | undefined {
  const dash = segments.length - (segments.at(-2)?.startsWith('@') ? 3 : 2);
  const file = segments.at(-1) ?? '';
  if (dash < 2 || segments[dash] !== '-' || !file.endsWith('.tgz')) return undefined;
  const name = nameEndingAt(segments, dash - 1);
  const stem = file.slice(0, -'.tgz'.length);
  const base = unscoped(name);
  const hyphen = stem.startsWith(base) ? base.length : 0;
  const beforeVersion = stem.slice(hyphen).search(/-v?\d{1,20}\.\d{1,20}\.\d/);
  if (beforeVersion < 0) return { name, version: undefined };
  const fileName = stem.slice(0, hyphen + beforeVersion);
  // `npm pack` joins the scope to the name, and some servers keep that file name.
  const isSame = fileName === base || fileName === name.slice(1).replace('/', '-');
  return { name: isSame ? name : fileName, version: stem.slice(fileName.length + 1) };
}

/** `download/NAME/VERSION/HASH`. */
function fromDownloadLayout(segments: readonly string[]): PackageId | undefined {
  const [version = '', hash = ''] = segments.slice(-2);
  const name = nameEndingAt(segments, segments.length - 3);
  const marker = segments.at(name.startsWith('@') ? -5 : -4);
  return marker === 'download' && /^[\da-f]{32,}$/.test(hash) ? { name, version } : undefined;
}

/** The package that a registry's URL downloads. Undefined for a layout that is not known. */
export function parseTarballUrl(url: string): PackageId | undefined {
  const segments = splitPath(url);
  return fromDashLayout(segments) ?? fromDownloadLayout(segments);
}

/** True for nearly every entry, at a fraction of the cost of `parseTarballUrl`. */
export function isUsualTarball(url: string, { name, version = '' }: PackageId): boolean {
  const tail = `/${name}/-/${unscoped(name)}-${version}.tgz`;
  const start = url.indexOf(tail);
  const next = url[start + tail.length];
  return start >= 0 && (next === undefined || next === '#') && !/[@?#%]/.test(url.slice(0, start));
}
