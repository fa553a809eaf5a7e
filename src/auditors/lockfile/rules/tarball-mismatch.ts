import type { Hit } from '../../../core/rule.js';
import type { Located } from '../../../syntax/data/node.js';
import type { Entry, PackageId } from '../contents.js';
import type { Installation } from '../model/types.js';
import { isSameName, isSameVersion, isUsualTarball, tarballId } from '../tarball.js';
import { isGitUrl } from '../urls.js';
import { defineRule } from './define.js';
import { packageLock, tarball } from './examples.js';
import { quoted } from './wording.js';

const describe = ({ name, version }: PackageId) => quoted(version === undefined ? name : `${name}@${version}`);

function substitution(entry: Entry, fetched: PackageId, at: Located, installation: Installation): Hit | undefined {
  const isRightName = isSameName(entry.name, fetched.name) || installation.isAlias(entry.name, fetched.name);
  const isRightVersion = !entry.version || !fetched.version || isSameVersion(entry.version, fetched.version);
  if (isRightName && isRightVersion) return undefined;
  return {
    at: at.span,
    message: `The entry for ${describe(entry)} downloads ${describe(fetched)}.`,
    identity: [entry.name, fetched.name, isRightName ? (fetched.version ?? '') : ''],
    exposure: [fetched.version ?? ''],
  };
}

function mismatchIn(entry: Entry, installation: Installation): Hit | undefined {
  const { name, source, fetches } = entry;
  if (source && !isUsualTarball(source.text, entry)) {
    if (isGitUrl(source.text)) {
      const message = `${quoted(name)} is requested from the registry, but is locked to a git repository.`;
      return { at: source.span, message, identity: [name, 'git'], exposure: [source.text] };
    }
    const fetched = tarballId(source.text);
    const hit = fetched && substitution(entry, fetched, source, installation);
    if (hit) return hit;
  }
  return fetches && substitution(entry, fetches, fetches.at, installation);
}

export const tarballMismatch = defineRule({
  id: 'lockfile/tarball-mismatch',
  severity: 'error',
  summary: 'A lockfile entry downloads another package or version than it stands for',
  why: 'The package manager installs whatever the entry points at, under the trusted name. A one-line edit in a file that reviewers skip can run any code, or bring back a vulnerable version.',
  remedy: 'Find out who changed the entry. Then delete it and let the package manager resolve the package again.',
  details:
    'JavaScript lockfiles only. An entry may fetch another name if a manifest, an override or another entry requests ' +
    'it as `npm:NAME@RANGE`; a `name` field alone proves nothing. A request for a version range that is locked to ' +
    'git is reported too. Packages requested by URL, and URLs in an unknown layout, are not.',
  tags: ['CWE-829'],
  examples: {
    bad: { 'package-lock.json': packageLock({ ms: { resolved: tarball('ms-extras', '2.1.3') } }) },
    good: { 'package-lock.json': packageLock({ ms: {} }) },
  },
  check: ({ installations }) =>
    installations
      .filter(({ lockfile }) => lockfile.format.ecosystem === 'JavaScript')
      .flatMap((installation) =>
        installation.registryEntries.flatMap((entry) => mismatchIn(entry, installation) ?? []),
      ),
});
