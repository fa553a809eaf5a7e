import type { PackageId } from '../contents.js';
import { splitDescriptor } from '../specifier.js';

/** From version 6 a key is `name@version(peers)`, and before it `name/version_peers`. Until 9 it starts with `/`. */
export type PnpmLayout = 5 | 6 | 9;

const VERSION = /^\d+\.\d+\.\d[\w.+-]*$/;

export function layoutOf(lockfileVersion: number): PnpmLayout {
  return lockfileVersion < 6 ? 5 : lockfileVersion < 7 ? 6 : 9;
}

function withoutPeers(text: string, layout: PnpmLayout): string {
  const peers = layout === 5 ? text.indexOf('_', text.lastIndexOf('/') + 1) : text.indexOf('(');
  return peers < 0 ? text : text.slice(0, peers);
}

/** Whether a project's reference is a bare version of the package that it names. */
export function isOwnVersion(reference: string, layout: PnpmLayout): boolean {
  return VERSION.test(withoutPeers(reference, layout));
}

/** The key of the package that a project refers to. */
export function keyOf(name: string, reference: string, layout: PnpmLayout): string {
  if (layout === 9) return /^@|^[^:(]+@/.test(reference) ? reference : `${name}@${reference}`;
  return isOwnVersion(reference, layout) ? `/${name}${layout === 5 ? '/' : '@'}${reference}` : reference;
}

/** The registry package that a key names. Undefined for git, an archive or a path. */
export function registryId(key: string, layout: PnpmLayout): PackageId | undefined {
  const id = withoutPeers(key, layout);
  if (layout === 9) {
    const { name, specifier } = splitDescriptor(id);
    return VERSION.test(specifier) ? { name, version: specifier } : undefined;
  }
  // A registry other than the default one stands before the first slash.
  const path = id.slice(id.indexOf('/') + 1);
  const separator = Math.max(path.lastIndexOf('/'), layout === 6 ? path.lastIndexOf('@') : 0);
  const [name, version] = [path.slice(0, separator), path.slice(separator + 1)];
  const isName = /^(?:@[^/]+\/)?[^/@]+$/.test(name) && !/^(?:file|link):/.test(id);
  return isName && VERSION.test(version) && !/\.t(?:ar\.)?gz$/.test(version) ? { name, version } : undefined;
}

export function packageKeyOf(snapshotKey: string): string {
  return withoutPeers(snapshotKey, 9);
}
