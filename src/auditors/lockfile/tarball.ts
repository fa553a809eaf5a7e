import { posix } from 'node:path';
import type { PackageId } from './contents.js';
import { percentDecoded } from './urls.js';

const unscoped = (name: string) => name.slice(name.indexOf('/') + 1);

function segmentsOf(url: string): string[] {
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
export function tarballId(url: string): PackageId | undefined {
  const segments = segmentsOf(url);
  return fromDashLayout(segments) ?? fromDownloadLayout(segments);
}

/** True for nearly every entry, at a fraction of the cost of `tarballId`. */
export function isUsualTarball(url: string, { name, version = '' }: PackageId): boolean {
  const tail = `/${name}/-/${unscoped(name)}-${version}.tgz`;
  const start = url.indexOf(tail);
  const next = url[start + tail.length];
  return start >= 0 && (next === undefined || next === '#') && !/[@?#%]/.test(url.slice(0, start));
}

/** Registries tidy old versions, such as `1.0.0beta` or `1.00.0`, but keep the file's name; builds do not count. */
export function isSameVersion(a: string, b: string): boolean {
  const tidy = (version: string) => version.replace(/^v|\+[^]*|-|\b0(?=\d)0{0,20}(?=\d)/g, '');
  return tidy(a) === tidy(b);
}

/** A scope is an account's name, whose case servers do not keep. Two packages may differ by case alone. */
export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase() && unscoped(a) === unscoped(b);
}
