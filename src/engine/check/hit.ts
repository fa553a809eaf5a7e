import { createHash } from 'node:crypto';
import type { Acceptance } from '../../core/config.js';
import type { Location } from '../../core/location.js';
import type { RelatedLocation } from '../../core/report.js';
import type { Hit, RuleMetadata } from '../../core/rule.js';
import type { Severity } from '../../core/severity.js';
import { locate } from '../../core/source-file.js';

/** Of one rule and severity in one file. A generated or hostile file can hold more than a report has memory for. */
export const MAX_FINDINGS = 10_000;

/** A hit whose places no longer hold their files, with what later stages learn about it. */
export interface LocatedHit extends Omit<Hit, 'at' | 'related' | 'severity' | 'waiver'> {
  readonly rule: RuleMetadata;
  readonly at: Location;
  readonly related: readonly RelatedLocation[];
  readonly severity: Severity;
  readonly commit?: string | undefined;
  /** The ignore comment that covers it. Whether that comment counts is decided later. */
  comment?: { readonly at: Location; readonly directive: string; readonly reason: string | undefined };
  /** Its line holds an `allow` string of `.sanity-patterns.json`. */
  isOnAllowedLine?: boolean;
  /** The name of the file, such as `.gitleaksignore`, that lists its path and line. */
  lineWaivedBy?: string;
  /** The lines around it, which tell two copies of one fault apart. */
  surroundings?: readonly string[];
  /** The same instance in the base. */
  inBase?: LocatedHit;
  /** Its fingerprint stood for another guessable value in the base, so what waived that does not waive this. */
  reusesFingerprint?: boolean;
  /** Another rule's finding about the same value in the same place, which was dropped for this one. */
  readonly duplicate?: LocatedHit;
  /** The `accept` entries that cover it. */
  acceptances?: Acceptance[];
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

export const isCredential = ({ rule }: LocatedHit): boolean => rule.id.startsWith('secret/');

/** An instance under each of its names: what waives its twin waives it. */
export function withDuplicate(instance: LocatedHit): LocatedHit[] {
  const { duplicate: twin, inBase: before, formerPath, severity } = instance;
  return twin ? [instance, { ...twin, formerPath, severity, ...(before && { inBase: before }) }] : [instance];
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
export function reportedFingerprint(instance: LocatedHit): string {
  return instance.group ? digest([instance.rule.id, '', ...instance.group.key]) : hitFingerprint(instance);
}

/** The fingerprint of a finding that this instance leads, when the other places of its subject have other ones. */
export function subjectFingerprint(instance: LocatedHit, path = instance.at.file): string {
  return digest([instance.rule.id, '', 'every place', hitFingerprint(instance, path)]);
}

/** Equal for two instances of one fault, whatever their files. Only ever held in memory. */
export function comparisonKey({ rule, identity, privateIdentity }: LocatedHit): string {
  return JSON.stringify([rule.id, privateIdentity ?? identity]);
}
