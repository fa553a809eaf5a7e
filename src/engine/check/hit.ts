import { createHash } from 'node:crypto';
import type { Acceptance, SecretAllowance } from '../../core/config.js';
import type { Location } from '../../core/location.js';
import type { RelatedLocation } from '../../core/report.js';
import type { Hit, RuleMetadata } from '../../core/rule.js';
import type { Severity } from '../../core/severity.js';
import { locate } from '../../core/source-file.js';
import type { FilteredHits } from '../pipeline.js';

/** For each rule and severity in one file. A generated or hostile file can hold more than would fit in memory. */
export const MAX_FINDINGS = 10_000;

/**
 * A rule's `Hit` on its way to a `Finding`. Its spans have become lines and columns, so that the file's text can be
 * freed. The `filter` stage fills in the fields that are not read-only.
 */
export interface LocatedHit extends Omit<Hit, 'at' | 'related' | 'severity' | 'waiver'> {
  readonly rule: RuleMetadata;
  readonly at: Location;
  readonly related: readonly RelatedLocation[];
  readonly severity: Severity;
  /** The severity that its rule gave it, before a configured level replaced that. */
  readonly ratedSeverity?: Severity;
  readonly commit?: string | undefined;
  /** For a `scan/skipped-file`: it is no worse when a change brings it. */
  readonly keepsSeverity?: boolean;
  /** See `LimitHit`. */
  readonly quotesNothing?: boolean;
  /** The ignore comment that covers it. Whether that comment counts is decided later. */
  comment?: { readonly at: Location; readonly directive: string; readonly reason: string | undefined };
  /** Its line holds an `allow` string of `.sanity-patterns.json`. */
  isOnAllowedLine?: boolean;
  /** The `secretAllow` entries that fit it, apart from their commits. */
  allowances?: readonly SecretAllowance[];
  /** The name of the file, such as `.gitleaksignore`, that lists its path and line. */
  lineWaivedBy?: string;
  /** The lines around it, which tell apart two hits with one identity. */
  surroundings?: readonly string[];
  /** The same hit in the base. */
  inBase?: LocatedHit;
  /** In the base, its fingerprint belonged to another guessable value, whose waiver must not cover this one. */
  reusesFingerprint?: boolean;
  /** Another rule's hit on the same value in the same place, which was dropped in favour of this one. */
  readonly duplicate?: LocatedHit;
  /** It stands for another hit, as an earlier release reported that, and its severity then is unknown. */
  readonly isFormer?: true;
  /** The `accept` entries that cover it. */
  acceptances?: Acceptance[];
  /** Those that would cover it, had they not expired. */
  expiredAcceptances?: Acceptance[];
  /** Its file's path in the base, if the change renamed that. */
  formerPath?: string | undefined;
}

export function locateHit(rule: RuleMetadata, { waiver, ...hit }: Hit): LocatedHit {
  return {
    ...hit,
    rule,
    at: locate(hit.at),
    related: (hit.related ?? []).map(({ at, label }) => ({ ...locate(at), label })),
    severity: hit.severity ?? rule.severity,
    ...(waiver && { comment: { ...waiver, at: locate(waiver.at) } }),
  };
}

/** Every hit of the audited tree, whatever became of it. */
export function listAllHits({ counted, existing, ignored }: FilteredHits): LocatedHit[] {
  return [...counted, ...existing, ...ignored.keys()];
}

export const isCredential = ({ rule }: LocatedHit): boolean => rule.id.startsWith('secret/');

/** The hit as an earlier release reported it, if that was under another rule. */
export function toFormerHit({ formerly, ...hit }: LocatedHit): LocatedHit | undefined {
  if (!formerly) return undefined;
  const { ruleId, identity, privateIdentity, secret } = formerly;
  return { ...hit, rule: { ...hit.rule, id: ruleId }, identity, privateIdentity, secret, isFormer: true };
}

export function withFormer(hit: LocatedHit): LocatedHit[] {
  const former = toFormerHit(hit);
  return former ? [hit, former] : [hit];
}

/** The hit and the duplicate that it replaced, each also as an earlier release had it. A waiver of any covers it. */
export function withDuplicate(hit: LocatedHit): LocatedHit[] {
  const { duplicate, inBase, formerPath, severity } = hit;
  const replaced = duplicate && { ...duplicate, formerPath, severity, ...(inBase && { inBase }) };
  return replaced ? [...withFormer(hit), ...withFormer(replaced)] : withFormer(hit);
}

/** Users store these digests, so neither the hash nor its input may ever change. */
export function digest(parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}

// Line numbers and commit ids are left out on purpose: an edit higher in the file or a
// squash merge would otherwise bring an accepted finding back as new.
export function hitFingerprint({ rule, identity, at }: LocatedHit, path = at.file): string {
  return digest([rule.id, path, ...identity]);
}

/** The fingerprint that a report shows. A group has its own, which outlives any one of its members. */
export function reportedFingerprint(hit: LocatedHit): string {
  return hit.group ? digest([hit.rule.id, '', ...hit.group.key]) : hitFingerprint(hit);
}

/** The fingerprint of a finding that joins several hits on one subject, with this hit first. */
export function subjectFingerprint(hit: LocatedHit, path = hit.at.file): string {
  return digest([hit.rule.id, '', 'every place', hitFingerprint(hit, path)]);
}

/** Equal for two hits with one rule and identity, in any file. It may hold a secret, so it is never written out. */
export function comparisonKey({ rule, identity, privateIdentity }: LocatedHit): string {
  return JSON.stringify([rule.id, privateIdentity ?? identity]);
}
