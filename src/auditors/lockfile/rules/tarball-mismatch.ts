import type { Hit } from '../../../core/rule.js';
import type { Span } from '../../../core/source-file.js';
import { defineLockfileRule, examplePackageLock, exampleTarball, quotePackage, quoteRequest } from '../define-rule.js';
import { JAVASCRIPT_PACKAGES } from '../languages/javascript.js';
import { PYTHON_PACKAGES } from '../languages/python.js';
import type { Installation, LockEntry, PackageId } from '../types.js';
import { isGitUrl, isUsualTarball, parseTarballUrl } from '../urls.js';

/** Registries tidy old versions, such as `1.0.0beta` or `1.00.0`, but keep the file's name; builds do not count. */
function isSameVersion(a: string, b: string): boolean {
  const tidy = (version: string) => version.replace(/^v|\+[^]*|-|\b0(?=\d)0{0,20}(?=\d)/g, '');
  return tidy(a) === tidy(b);
}

/** A scope is an account's name, whose case servers do not keep. Two packages may differ by case alone. */
function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase() && a.endsWith(b.slice(b.indexOf('/') + 1));
}

function checkFetched(entry: LockEntry, fetched: PackageId, at: Span, installation: Installation): Hit | undefined {
  const isRightName = isSameName(entry.name, fetched.name) || installation.isAlias?.(entry.name, fetched.name);
  const isRightVersion = !entry.version || !fetched.version || isSameVersion(entry.version, fetched.version);
  if (isRightName && isRightVersion) return undefined;
  return {
    at: at,
    message: `The entry for ${quotePackage(entry)} downloads ${quotePackage(fetched)}.`,
    identity: [entry.name, fetched.name, isRightName ? (fetched.version ?? '') : ''],
    exposure: [fetched.version ?? ''],
  };
}

function checkEntry(entry: LockEntry, installation: Installation): Hit | undefined {
  const { name, source, fetches } = entry;
  if (source && !isUsualTarball(source.text, entry)) {
    if (isGitUrl(source.text)) {
      const message = `${quoteRequest(name)} is requested from the registry, but is locked to a git repository.`;
      return { at: source, message, identity: [name, 'git'], exposure: [source.text] };
    }
    const fetched = parseTarballUrl(source.text);
    const hit = fetched && checkFetched(entry, fetched, source, installation);
    if (hit) return hit;
  }
  return fetches && checkFetched(entry, fetches, fetches.at, installation);
}

export const tarballMismatch = defineLockfileRule({
  id: 'lockfile/tarball-mismatch',
  severity: 'error',
  summary: 'Tarball mismatch',
  why: 'The entry downloads another package or version than it stands for. The package manager installs whatever the entry points at, under the trusted name. A one-line edit in a file that reviewers skip can run any code, or bring back a vulnerable version.',
  remedy: 'Find out who changed the entry. Then delete it and let the package manager resolve the package again.',
  details:
    'Covers JavaScript lockfiles, and the names of the files in `uv.lock` and `pylock.toml`. ' +
    'An entry may fetch another name if a manifest, an override or another entry requests ' +
    'it as `npm:NAME@RANGE`; a `name` field alone proves nothing. A request for a version range that is locked to ' +
    'git is reported too. Packages requested by URL, and URLs in an unknown layout, are not.',
  tags: ['CWE-829'],
  examples: {
    bad: { 'package-lock.json': examplePackageLock({ ms: { resolved: exampleTarball('ms-extras', '2.1.3') } }) },
    good: { 'package-lock.json': examplePackageLock({ ms: {} }) },
  },
  check: ({ installations }) =>
    installations
      .filter(({ lockfile }) => lockfile.language === JAVASCRIPT_PACKAGES || lockfile.language === PYTHON_PACKAGES)
      .flatMap((installation) =>
        installation.registryEntries.flatMap((entry) => checkEntry(entry, installation) ?? []),
      ),
});
