import type { BaselineEntry, BaselineEntryV2 } from '../../config/waiver-files.js';
import { groupBy } from '../../core/collections.js';
import { compareLocations, compareText } from '../../core/location.js';
import { compareSeverity, isNoWorse } from '../../core/severity.js';
import { digest, hitFingerprint, isCredential, type LocatedHit, withDuplicate } from '../check/hit.js';
import { redactCredentials } from '../result/redact.js';

/**
 * A 12-bit checksum of a guessable value. It notices 4,095 of 4,096 changes, and too many guesses fit it to confirm
 * one. It is unsalted on purpose: each differently salted checksum of a value would reveal 12 more bits of it.
 */
const shortCheck = (text: string): string => digest(['check', text]).slice(0, 3);

const entryKey = (parts: readonly string[]): string => digest(parts).slice(0, 16);

function pathlessKey({ rule, identity, privateIdentity, secret }: LocatedHit): string {
  return privateIdentity === undefined ? entryKey([rule.id, ...identity]) : shortCheck(secret ?? privateIdentity);
}

/** The job's digest is cut to a short checksum too, since the job may hold a password. */
function renamedJobKey({ rule, identity, identityIfRenamed, privateIdentity }: LocatedHit): string | undefined {
  if (!identityIfRenamed || privateIdentity !== undefined) return undefined;
  return entryKey([rule.id, ...identityIfRenamed().map((part) => (identity.includes(part) ? part : shortCheck(part)))]);
}

/** Records every hit, not every finding, so that one more under a "once per file" rule is still new. */
export function toBaselineEntries(hits: readonly LocatedHit[]): BaselineEntryV2[] {
  // The checks of a password and of the job that holds it would together be long enough to confirm a guess.
  const withPasswords = new Set(hits.filter((hit) => hit.secret && hit.privateIdentity).map(({ at }) => at.file));
  const entries = hits.map((hit) => ({
    file: redactCredentials(hit.at.file),
    ruleId: hit.rule.id,
    severity: hit.severity,
    count: 1,
    fingerprint: hitFingerprint(hit),
    fault: pathlessKey(hit),
    job: withPasswords.has(hit.at.file) ? undefined : renamedJobKey(hit),
  }));
  const copies = groupBy(entries, ({ file, ruleId, fingerprint, severity, fault, job }) =>
    [file, ruleId, fingerprint, severity, fault, job].join('\0'),
  );
  return [...copies].sort(([a], [b]) => compareText(a, b)).map(([, list]) => ({ ...list[0], count: list.length }));
}

/** One way to match an entry with a hit: they match when both give the same parts. */
interface Match {
  readonly entryParts: (entry: BaselineEntry) => Parts;
  readonly hitParts: (hit: LocatedHit) => Parts;
  readonly atAnySeverity?: true;
}

/** A list with an undefined or false part matches nothing. */
type Parts = readonly (string | boolean | undefined)[];

const basePath = ({ formerPath, at }: LocatedHit): string => formerPath ?? at.file;
const baseFingerprint = (hit: LocatedHit): string => hitFingerprint(hit, hit.formerPath);

const isNoWorseThanBase = ({ severity, inBase }: LocatedHit): boolean =>
  !inBase || isNoWorse(severity, inBase.severity);

/** Most exact first, so that an entry follows a renamed file or job only if no hit in its own place needs it. */
function listMatches(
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
      hitParts: (hit) => [baseFingerprint(hit), pathlessKey(hit)],
    },
    {
      // A guessable value's fingerprint changes with its order in the file.
      entryParts: ({ file, ruleId, fault }) => [file, ruleId, fault],
      hitParts: (hit) => [basePath(hit), hit.rule.id, pathlessKey(hit)],
    },
    {
      entryParts: ({ file, job, fingerprint }) => [file, job, !present.has(fingerprint)],
      hitParts: (hit) => [basePath(hit), renamedJobKey(hit), true],
    },
    {
      entryParts: (entry) => [entry.ruleId, entry.fault, isGone(entry)],
      hitParts: (hit) => [hit.rule.id, pathlessKey(hit), isInNewFile(hit)],
    },
    { entryParts: (entry) => [entry.job, isGone(entry)], hitParts: (hit) => [renamedJobKey(hit), isInNewFile(hit)] },
  ];
}

/** Version 1 baselines graded secrets on another scale, so a secret's stored severity is not compared. */
const VERSION_1_MATCHES: readonly Match[] = [
  { entryParts: ({ fingerprint }) => [fingerprint], hitParts: (hit) => [baseFingerprint(hit)] },
  {
    entryParts: ({ fingerprint }) => [fingerprint, true],
    hitParts: (hit) => [baseFingerprint(hit), isCredential(hit) && isNoWorseThanBase(hit)],
    atAnySeverity: true,
  },
];

const joinParts = (parts: Parts): string | undefined => (parts.every(Boolean) ? parts.join('\0') : undefined);

/**
 * The `candidates` that the baseline covers. Each uses up one of its entry's `count`, so that a further copy is
 * new. `all` includes the waived hits.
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
  const matches = entries[0]?.fault === undefined ? VERSION_1_MATCHES : listMatches(entries, all, hasFile);
  for (const { entryParts, hitParts, atAnySeverity } of matches) {
    const available = unused.filter(({ count }) => count > 0);
    const byKey = groupBy(available, (entry) => joinParts(entryParts(entry)));
    byKey.delete(undefined);
    // When severities are not compared, the mildest hits are covered first, so that the worst is left to count.
    const order = (a: LocatedHit, b: LocatedHit) =>
      Number(!a.inBase) - Number(!b.inBase) ||
      compareSeverity(a.severity, b.severity) * (atAnySeverity ? -1 : 1) ||
      compareLocations(a.at, b.at);
    for (const hit of byKey.size > 0 ? candidates.filter((hit) => !covered.has(hit)).sort(order) : []) {
      for (const variant of withDuplicate(hit)) {
        const list = byKey.get(joinParts(hitParts(variant))) ?? [];
        // Another rule graded the entry of a former hit, so the two severities do not compare.
        const isAnySeverity = atAnySeverity ?? (variant.isFormer && isNoWorseThanBase(hit));
        const index = list.findIndex(({ severity }) => isAnySeverity === true || isNoWorse(hit.severity, severity));
        const entry = list[index];
        if (!entry) continue;
        if (--entry.count === 0) list.splice(index, 1);
        covered.add(hit);
        break;
      }
    }
  }
  return covered;
}
