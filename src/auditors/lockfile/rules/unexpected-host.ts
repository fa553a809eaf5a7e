import type { Hit } from '../../../core/rule.js';
import { plural } from '../../../core/wording.js';
import { hostsInUse, type Stray, straysOf } from '../model/hosts.js';
import type { Installation, Model } from '../model/types.js';
import { defineRule } from './define.js';
import { packageLock, tarball } from './examples.js';
import { quoted } from './wording.js';

const identityOf = ({ host, entry }: Stray) => [host, entry.name];

function hitFor(stray: Stray, { lockfile }: Installation, isNew = false): Hit {
  const { entry, source, host } = stray;
  const where = isNew
    ? `${host}, which the base branch neither uses nor configures`
    : `${host}, which is neither a configured registry nor this lockfile's usual one`;
  return {
    at: source.span,
    severity: isNew ? 'error' : 'warn',
    message: `${quoted(entry.name)} comes from ${where}.`,
    identity: identityOf(stray),
    group: {
      key: [lockfile.path, host],
      message: (count) => `${plural(count, 'package')}, starting with ${quoted(entry.name)}, come from ${where}.`,
    },
  };
}

/** The base's own strays are reported again while they remain, or the comparison would call them fixed. */
function remainingStrays(installation: Installation, base: Model, allowedHosts: readonly string[]): Stray[] {
  const before = base.installations.find(({ lockfile }) => lockfile.path === installation.lockfile.path);
  const trusted = { tree: base.tree, allowedHosts };
  const old = before ? straysOf(before, trusted).map((stray) => identityOf(stray).join(' ')) : [];
  if (old.length === 0) return [];
  const counts = new Map<string, number>();
  for (const identity of old) counts.set(identity, (counts.get(identity) ?? 0) + 1);
  return straysOf(installation, { ...trusted, known: new Set() }).filter((stray) => {
    const identity = identityOf(stray).join(' ');
    const left = counts.get(identity) ?? 0;
    counts.set(identity, left - 1);
    return left > 0;
  });
}

export const unexpectedHost = defineRule({
  id: 'lockfile/unexpected-host',
  severity: 'warn',
  summary: 'A registry package comes from a host that the repository does not otherwise use',
  why: "Whoever edits an entry's URL can edit its hash too, so a foreign host can serve any code. More often, one developer's mirror has leaked into the file and every install now depends on it.",
  remedy: 'Resolve the package again from your own registry. If the host is right, list it in `allowedHosts`.',
  details:
    'A host is expected if `allowedHosts` lists it, if a registry setting at or above the lockfile names it (a ' +
    "scope's registry covers only that scope), or if it is the commonest in the lockfile. Against a base, the " +
    'commonest host no longer counts: the hosts and settings of the base do, and **a new host is an error**. Covers ' +
    'JavaScript lockfiles, `Cargo.lock` and `uv.lock`, once for each host in a file. Packages requested by URL are ' +
    'not reported.',
  tags: ['CWE-829'],
  examples: {
    bad: {
      'package-lock.json': packageLock({
        kleur: {},
        mitt: {},
        ms: { resolved: tarball('ms', '2.1.3', 'https://mirror.example.org') },
      }),
    },
    good: { 'package-lock.json': packageLock({ kleur: {}, mitt: {}, ms: {} }) },
  },
  *check({ installations, tree, base, standingOf }, { settings: { allowedHosts } }) {
    const before = base && hostsInUse(base);
    for (const installation of installations) {
      const { path, format } = installation.lockfile;
      // An ecosystem's first lockfile has nothing to be compared with.
      if (base && before?.ecosystems.has(format.ecosystem) && standingOf(path) === 'own') {
        const added = straysOf(installation, { tree: base.tree, allowedHosts, known: before.hosts });
        for (const stray of added) yield hitFor(stray, installation, true);
        for (const stray of remainingStrays(installation, base, allowedHosts)) yield hitFor(stray, installation);
      } else {
        for (const stray of straysOf(installation, { tree, allowedHosts })) yield hitFor(stray, installation);
      }
    }
  },
});
