import type { Hit } from '../../../core/rule.js';
import type { Span } from '../../../core/source-file.js';
import { plural } from '../../../core/wording.js';
import { defineLockfileRule, examplePackageLock, exampleTarball, quoteRequest } from '../define-rule.js';
import type { LockEntry, Lockfile } from '../types.js';
import { isGitUrl, unencryptedHost } from '../urls.js';

/** `name` is the package that the address serves, or undefined for a registry. */
function toHit(path: string, url: string, field: Span, name?: string, isHashed = false): Hit | undefined {
  const host = unencryptedHost(url);
  if (host === undefined) return undefined;
  return {
    at: field,
    severity: isHashed ? 'warn' : 'error',
    message: `${name === undefined ? 'Packages are' : `${quoteRequest(name)} is`} downloaded from ${host} without encryption.${isHashed ? ' Its hash keeps it from being replaced.' : ''}`,
    identity: [host, name ?? ''],
    group: {
      key: [path, host],
      message: (count) => `${plural(count, 'download address', 'download addresses')} on ${host} use no encryption.`,
    },
  };
}

/** The names of the packages that a lockfile downloads without encryption. */
function listUnencrypted(lockfile: Lockfile | undefined): Set<string> {
  const isPlain = ({ source, files = [] }: LockEntry) =>
    [source, ...files].some((url) => url && unencryptedHost(url.text) !== undefined);
  return new Set(lockfile?.contents?.entries.filter(isPlain).map(({ name }) => name));
}

export const insecureHttp = defineLockfileRule({
  id: 'lockfile/insecure-http',
  severity: 'error',
  summary: 'Unencrypted dependency download',
  why: 'Anyone on the network path can read registry credentials, and can replace any download that no hash protects, including the next update.',
  remedy:
    'Use `https://` (or `git+https://`, or SSH) in the manifest or registry setting, then regenerate the lockfile.',
  details:
    'Looks for `http://`, `git+http://` and `git://` in the download fields of every lockfile format, in ' +
    '`package.json` dependencies and overrides, and in registry settings. Reported once for each host in a file. ' +
    'It is a warning when the entry has a hash, unless the change being audited is what adds the address. ' +
    'Funding, homepage and deprecation text, comments and loopback addresses are not reported.',
  tags: ['CWE-319', 'CWE-494'],
  examples: {
    bad: {
      'package-lock.json': examplePackageLock({
        ms: { resolved: exampleTarball('ms', '2.1.3', 'http://registry.example.com') },
      }),
    },
    good: { 'package-lock.json': examplePackageLock({ ms: {} }) },
  },
  check({ lockfiles, manifests, base }) {
    const hits: Hit[] = [];
    const examine = (...download: Parameters<typeof toHit>) => {
      const hit = toHit(...download);
      if (hit) hits.push(hit);
    };
    for (const { path, contents } of lockfiles) {
      for (const url of contents?.sources ?? []) examine(path, url.text, url);
      // A change can bring its own hash, so an address that it adds is an error all the same.
      const alreadyUnencrypted = base && listUnencrypted(base.lockfiles.find((old) => old.path === path));
      for (const { name, source, files = [], hash } of contents?.entries ?? []) {
        const isHashed = hash !== undefined && hash !== 'missing' && (alreadyUnencrypted?.has(name) ?? true);
        for (const url of source ? [source, ...files] : files)
          examine(path, url.text, url, name, isHashed && !isGitUrl(url.text));
      }
    }
    for (const { path, registries = [], dependencies = [], overrides = [], catalog = [] } of manifests) {
      for (const { url } of registries) examine(path, url.text, url);
      for (const { name, specifier, value } of [...dependencies, ...overrides, ...catalog])
        examine(path, specifier, value, name);
    }
    return hits;
  },
});
