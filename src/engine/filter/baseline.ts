import type { BaselineEntry, CurrentEntry } from '../../config/waiver-files.js';
import { groupBy } from '../../core/collections.js';
import { compareLocations, compareText } from '../../core/location.js';
import { compareSeverity, isNoWorse } from '../../core/severity.js';
import { digest, hitFingerprint, isCredential, type LocatedHit, withDuplicate } from '../check/hit.js';
import { redactCredentials } from '../result/redact.js';

/**
 * Twelve bits notice a change 4,095 times in 4,096, and fit too many guesses to confirm one. Nothing but the text goes
 * in: with a salt, a path or a name, each entry and each version of the file would tell twelve bits more of it.
 */
const shortCheck = (text: string): string => digest(['check', text]).slice(0, 3);

const entryKey = (parts: readonly string[]): string => digest(parts).slice(0, 16);

function pathlessKey({ rule, identity, privateIdentity, secret }: LocatedHit): string {
  return privateIdentity === undefined ? entryKey([rule.id, ...identity]) : shortCheck(secret ?? privateIdentity);
}

/** The digest of a job is cut like a value, since the job may hold a password. */
function renamedJobKey({ rule, identity, identityIfRenamed, privateIdentity }: LocatedHit): string | undefined {
  if (!identityIfRenamed || privateIdentity !== undefined) return undefined;
  return entryKey([rule.id, ...identityIfRenamed.map((part) => (identity.includes(part) ? part : shortCheck(part)))]);
}

/** Records every instance, not every finding, so that one more under a "once per file" rule is still new. */
export function toBaselineEntries(instances: readonly LocatedHit[]): CurrentEntry[] {
  // The checks of a password and of the job that holds it would together be long enough to confirm a guess.
  const withPasswords = new Set(instances.filter((one) => one.secret && one.privateIdentity).map(({ at }) => at.file));
  const entries = instances.map((instance) => ({
    file: redactCredentials(instance.at.file),
    ruleId: instance.rule.id,
    severity: instance.severity,
    count: 1,
    fingerprint: hitFingerprint(instance),
    fault: pathlessKey(instance),
    job: withPasswords.has(instance.at.file) ? undefined : renamedJobKey(instance),
  }));
  const copies = groupBy(entries, ({ file, ruleId, fingerprint, severity, fault, job }) =>
    [file, ruleId, fingerprint, severity, fault, job].join('\0'),
  );
  return [...copies].sort(([a], [b]) => compareText(a, b)).map(([, list]) => ({ ...list[0], count: list.length }));
}

/** One way in which an entry can stand for an instance: the two give the same parts. */
interface Match {
  readonly entryParts: (entry: BaselineEntry) => Parts;
  readonly hitParts: (instance: LocatedHit) => Parts;
  readonly atAnySeverity?: true;
}

/** With a part that is undefined or false, they match nothing. */
type Parts = readonly (string | boolean | undefined)[];

const basePath = ({ formerPath, at }: LocatedHit): string => formerPath ?? at.file;
const baseFingerprint = (instance: LocatedHit): string => hitFingerprint(instance, instance.formerPath);

/** Surest first, so that an entry goes to a renamed place only when nothing in its own place needs it. */
function matchesFor(
  entries: readonly BaselineEntry[],
  all: readonly LocatedHit[],
  hasFile: ((path: string) => boolean) | undefined,
): Match[] {
  const present = new Set(all.map(baseFingerprint));
  const knownFiles = new Set(entries.map(({ file }) => file));
  const isGone = ({ file }: BaselineEntry) => file !== undefined && hasFile?.(file) === false;
  const isInNewFile = ({ at }: LocatedHit) => !knownFiles.has(at.file);
  return [
    {
      entryParts: ({ fingerprint, fault }) => [fingerprint, fault],
      hitParts: (one) => [baseFingerprint(one), pathlessKey(one)],
    },
    {
      // A guessable value's fingerprint changes with its order in the file.
      entryParts: ({ file, ruleId, fault }) => [file, ruleId, fault],
      hitParts: (one) => [basePath(one), one.rule.id, pathlessKey(one)],
    },
    {
      entryParts: ({ file, job, fingerprint }) => [file, job, !present.has(fingerprint)],
      hitParts: (one) => [basePath(one), renamedJobKey(one), true],
    },
    {
      entryParts: (entry) => [entry.ruleId, entry.fault, isGone(entry)],
      hitParts: (one) => [one.rule.id, pathlessKey(one), isInNewFile(one)],
    },
    { entryParts: (entry) => [entry.job, isGone(entry)], hitParts: (one) => [renamedJobKey(one), isInNewFile(one)] },
  ];
}

/** Secrets had their severity by other rules when version 1 was written, so only a rise since the base counts. */
const VERSION_1_MATCHES: readonly Match[] = [
  { entryParts: ({ fingerprint }) => [fingerprint], hitParts: (one) => [baseFingerprint(one)] },
  {
    entryParts: ({ fingerprint }) => [fingerprint, true],
    hitParts: (one) => [
      baseFingerprint(one),
      isCredential(one) && (!one.inBase || isNoWorse(one.severity, one.inBase.severity)),
    ],
    atAnySeverity: true,
  },
];

const joined = (parts: Parts): string | undefined => (parts.every(Boolean) ? parts.join('\0') : undefined);

/**
 * The `candidates` that the baseline covers. Each uses up one of the copies that it holds, so that a further copy is
 * new. `all` has the waived instances too.
 */
export function coveredByBaseline(
  entries: readonly BaselineEntry[],
  candidates: readonly LocatedHit[],
  all: readonly LocatedHit[],
  hasFile: ((path: string) => boolean) | undefined,
): Set<LocatedHit> {
  const covered = new Set<LocatedHit>();
  if (entries.length === 0) return covered;
  const unused = entries.map((entry) => ({ ...entry })).sort((a, b) => compareSeverity(b.severity, a.severity));
  const matches = entries[0]?.fault === undefined ? VERSION_1_MATCHES : matchesFor(entries, all, hasFile);
  for (const { entryParts: ofEntry, hitParts: ofInstance, atAnySeverity } of matches) {
    const byKey = groupBy(
      unused.filter(({ count }) => count > 0),
      (entry) => joined(ofEntry(entry)),
    );
    byKey.delete(undefined);
    // Where the entry's severity is no guide, the worst copy is the one that is left to count.
    const order = (a: LocatedHit, b: LocatedHit) =>
      Number(!a.inBase) - Number(!b.inBase) ||
      compareSeverity(a.severity, b.severity) * (atAnySeverity ? -1 : 1) ||
      compareLocations(a.at, b.at);
    for (const instance of byKey.size > 0 ? candidates.filter((one) => !covered.has(one)).sort(order) : []) {
      for (const name of withDuplicate(instance)) {
        const list = byKey.get(joined(ofInstance(name))) ?? [];
        const index = list.findIndex(({ severity }) => atAnySeverity ?? isNoWorse(instance.severity, severity));
        const entry = list[index];
        if (!entry) continue;
        if (--entry.count === 0) list.splice(index, 1);
        covered.add(instance);
        break;
      }
    }
  }
  return covered;
}
