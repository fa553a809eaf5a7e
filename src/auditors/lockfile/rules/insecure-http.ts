import type { Hit } from '../../../core/rule.js';
import { type LocatedText, withText } from '../../../syntax/document.js';
import { countedGroup, defineLockfileRule, examplePackageLock, exampleTarball, quoteRequest } from '../define-rule.js';
import type { LockEntry, Lockfile, Manifest, RootModel } from '../types.js';
import { isGitUrl, unencryptedHost } from '../urls.js';

/** `name` is the package that the address serves, or undefined for a registry. */
function checkAddress(url: LocatedText, name?: string, hasHash = false): Hit | undefined {
  const host = unencryptedHost(url.text);
  if (host === undefined) return undefined;
  const isHashed = hasHash && !isGitUrl(url.text);
  return {
    at: url,
    severity: isHashed ? 'warn' : 'error',
    message: `${name === undefined ? 'Packages are' : `${quoteRequest(name)} is`} downloaded from ${host} without encryption.${isHashed ? ' Its hash keeps it from being replaced.' : ''}`,
    identity: [host, name ?? ''],
    group: countedGroup([url.source.path, host], '', `download addresses on ${host} use no encryption.`),
  };
}

/** The names of the packages that a lockfile downloads without encryption. */
function listUnencrypted(lockfile: Lockfile | undefined): Set<string> {
  const isPlain = ({ source, files = [] }: LockEntry) =>
    [source, ...files].some((url) => url && unencryptedHost(url.text) !== undefined);
  return new Set(lockfile?.contents?.entries.filter(isPlain).map(({ name }) => name));
}

function checkLockfile({ path, contents }: Lockfile, base: RootModel | undefined): (Hit | undefined)[] {
  const shared = new Set([...(contents?.sources ?? []), ...(contents?.registries ?? []).map(({ url }) => url)]);
  const hits = [...shared].map((url) => checkAddress(url));
  // A change can bring its own hash, so an address that it adds is an error all the same.
  const alreadyUnencrypted = base && listUnencrypted(base.lockfiles.find((old) => old.path === path));
  for (const { name, source, files, hash } of contents?.entries ?? []) {
    const hasHash = hash !== undefined && hash !== 'missing' && (alreadyUnencrypted?.has(name) ?? true);
    if (source && !shared.has(source)) hits.push(checkAddress(source, name, hasHash));
    for (const url of files ?? []) hits.push(checkAddress(url, name, hasHash));
  }
  return hits;
}

/** A host that the file also reaches over plain HTTP is reported for that. */
function checkUnverifiedHosts({ contents }: Lockfile): Hit[] {
  const { unverifiedHosts = [], registries = [] } = contents ?? {};
  const withoutPort = (host: string | undefined) => host?.replace(/:\d+$/, '');
  const unencrypted = new Set(registries.map(({ url }) => withoutPort(unencryptedHost(url.text))));
  return unverifiedHosts.flatMap((at) => {
    const host = unencryptedHost(`http://${at.text}/`);
    if (host === undefined || unencrypted.has(withoutPort(host))) return [];
    return {
      at,
      severity: 'warn',
      message: `The certificate of ${host} is not checked, so anyone on the network path can pose as it.`,
      suggestion: 'Remove `--trusted-host`. If the host has a private certificate, give it to pip with `--cert`.',
      identity: [host, 'unverified'],
      group: countedGroup(
        [at.source.path, 'unverified'],
        'The certificates of ',
        `hosts, starting with ${host}, are not checked.`,
      ),
    };
  });
}

function checkManifest({
  registries = [],
  dependencies = [],
  overrides = [],
  catalog = [],
}: Manifest): (Hit | undefined)[] {
  const requests = [...dependencies, ...overrides, ...catalog];
  return [
    // One address can serve several scopes.
    ...Array.from(new Set(registries.map(({ url }) => url)), (url) => checkAddress(url)),
    ...requests.map(({ name, specifier, value }) => checkAddress(withText(value, specifier), name)),
  ];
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
    'the requests of `package.json` and `pyproject.toml`, and in registry settings. Reported once for each host in a file. ' +
    'It is a warning when the entry has a hash, unless the change being audited is what adds the address. ' +
    "pip's `--trusted-host`, which turns off the check of a certificate, is a warning too. " +
    'Funding, homepage and deprecation text, comments, loopback addresses and a container’s host, such as `host.docker.internal`, are not reported.',
  tags: ['CWE-319', 'CWE-494'],
  examples: {
    bad: {
      'package-lock.json': examplePackageLock({
        ms: { resolved: exampleTarball('ms', '2.1.3', 'http://registry.example.com') },
      }),
    },
    good: { 'package-lock.json': examplePackageLock({ ms: {} }) },
  },
  check: ({ lockfiles, manifests, base }) =>
    [
      ...lockfiles.flatMap((lockfile) => checkLockfile(lockfile, base)),
      ...lockfiles.flatMap(checkUnverifiedHosts),
      ...manifests.flatMap(checkManifest),
    ].filter((hit) => hit !== undefined),
});
