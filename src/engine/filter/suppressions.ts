/** Finds what waives a hit: an ignore comment, an `accept` entry, or another scanner's ignore file. */
import type { Policy } from '../../config/policy.js';
import { SANITY_FILE } from '../../config/waiver-files.js';
import { detach, getOrCreate, groupBy, memoize } from '../../core/collections.js';
import type { Acceptance } from '../../core/config.js';
import { folderPrefix } from '../../core/paths.js';
import type { IgnoredFinding } from '../../core/report.js';
import { matchesRule } from '../../core/rule.js';
import { compareSeverity, isNoWorse, type Severity } from '../../core/severity.js';
import { locate, SourceFile } from '../../core/source-file.js';
import { blankSecrets } from '../../knowledge/redact.js';
import { type IgnoreComment, ignoreComments } from '../../syntax/ignore-comments.js';
import { indexPatterns } from '../../syntax/pattern-index.js';
import {
  hitFingerprint,
  type LocatedHit,
  reportedFingerprint,
  subjectFingerprint,
  withDuplicate,
  withFormer,
} from '../check/hit.js';
import type { Pass, Plan } from '../plan.js';
import type { FileSet } from '../read/file-set.js';
import { findAuditor, MANDATORY_RULES } from '../registry.js';

const SURROUNDING_LINES = [0, -1, 1, -2, 2, -3, 3];
const SURROUNDING_WIDTH = 200;

export const isAboutSecrets = (hit: LocatedHit): boolean =>
  withDuplicate(hit).some(({ rule }) => findAuditor(rule.id) === 'secrets');

function covers(comment: IgnoreComment, hit: LocatedHit): boolean {
  const { rule, at } = hit;
  const isOnCoveredLine = at.line >= comment.firstLine && at.line <= comment.lastLine;
  switch (comment.dialect) {
    case 'ci-guard':
      return (
        isOnCoveredLine &&
        withDuplicate(hit).some((one) => comment.names.some((name) => matchesRule(name, one.rule.id)))
      );
    case 'secret-scanner':
      return isOnCoveredLine && isAboutSecrets(hit);
    case 'zizmor':
      // zizmor may report the same finding at one of our related places. The steps of a data flow do not count.
      return (isOnCoveredLine || !hit.flow) && (rule.zizmor?.some((name) => comment.names.includes(name)) ?? false);
  }
}

/** Indexes one file's hits by line, and returns a function that gives those that a comment covers. */
export function indexByComment(hits: readonly LocatedHit[]): (comment: IgnoreComment) => LocatedHit[] {
  const byLine = new Map<number, Set<LocatedHit>>();
  for (const hit of hits) {
    for (const { file, line } of [hit.at, ...hit.related]) {
      if (file === hit.at.file) getOrCreate(byLine, line, () => new Set()).add(hit);
    }
  }
  return (comment) => {
    const covered: LocatedHit[] = [];
    for (let line = comment.firstLine; line <= comment.lastLine; line++) {
      for (const hit of byLine.get(line) ?? []) if (covers(comment, hit)) covered.push(hit);
    }
    return covered;
  };
}

/** A reason may quote the secret that it waives. Only the whole file shows that, so reasons come from a redacted copy. */
function withSafeReasons(comments: IgnoreComment[], file: SourceFile, { settings }: Pass): IgnoreComment[] {
  if (!comments.some(({ reason }) => reason)) return comments;
  const blanked = ignoreComments(new SourceFile(file.path, blankSecrets(file, settings)));
  const reasons = new Map(blanked.map(({ at, reason }) => [at.start, reason]));
  return comments.map((comment) => ({ ...comment, reason: reasons.get(comment.at.start) }));
}

/** A test of whether a text holds one of these. */
const compileParts = memoize((parts: readonly string[]) => {
  const findCandidates = indexPatterns(parts, (part) => [part]);
  return (text: string) => findCandidates(text).some((part) => text.includes(part));
});

function attachFileContext(file: SourceFile, hits: readonly LocatedHit[], pass: Pass): void {
  const { policy } = pass;
  const written = ignoreComments(file);
  const coveredBy = indexByComment(written.length > 0 ? hits : []);
  const inUse = written.filter((comment) => coveredBy(comment).length > 0);
  // Last to first, so that of several comments on one hit the first is kept.
  for (const comment of withSafeReasons(inUse, file, pass).reverse()) {
    const found = { at: locate(comment.at), directive: comment.directive, reason: comment.reason };
    for (const hit of coveredBy(comment)) hit.comment = found;
  }
  const allowed = policy.unlocked.waivers.sanity?.allow ?? [];
  const surroundings = new Map<number, string[]>();
  const allowedLines = new Map<number, boolean>();
  for (const hit of hits) {
    const { line } = hit.at;
    if (allowed.length > 0 && isAboutSecrets(hit)) {
      hit.isOnAllowedLine = allowedLines.get(line) ?? compileParts(allowed)(file.line(line));
      allowedLines.set(line, hit.isOnAllowedLine);
    }
    hit.surroundings = getOrCreate(surroundings, line, () =>
      SURROUNDING_LINES.map((shift) => detach(file.line(line + shift).slice(0, SURROUNDING_WIDTH))),
    );
  }
}

/** Whether a hit's text starts on the same line of an earlier version of its file, and is the whole value there. */
function wasOnSameLine(earlier: SourceFile, file: SourceFile, { at }: LocatedHit): boolean {
  const toOffset = (line: number, column: number) => file.lineSpan(line).start + column - 1;
  const [from, to] = [toOffset(at.line, at.column), toOffset(at.endLine, at.endColumn)];
  const isInWord = (text: string, offset: number) => /\w/.test(text.charAt(offset));
  const { start, end } = earlier.lineSpan(at.line);
  const slice = earlier.text.slice(start, end + to - from + 1);
  const found = slice.indexOf(file.text.slice(from, to));
  return found >= 0 && found < end - start && isInWord(slice, found + to - from) === isInWord(file.text, to);
}

/** Applies `.gitleaksignore` entries. One that names a readable commit waives only the value that was there then. */
async function markWaivedLines(file: SourceFile, hits: readonly LocatedHit[], files: FileSet, { policy }: Pass) {
  const reader = files.source.policy;
  const versions = new Map<string, Promise<SourceFile | undefined> | undefined>();
  for (const hit of hits.filter(isAboutSecrets)) {
    for (const { by, commit } of policy.unlocked.waivers.lines.get(`${file.path}:${hit.at.line}`) ?? []) {
      const path = folderPrefix(reader.prefix) + file.path;
      const earlier = commit && (await getOrCreate(versions, commit, () => reader.readAt?.(commit, path)));
      if (!earlier || wasOnSameLine(earlier, file, hit)) hit.lineWaivedBy ??= by;
    }
  }
}

/** Reads each hit's file again, to attach the ignore comment and the lines around the hit. */
export async function attachContext(files: FileSet, hits: readonly LocatedHit[], pass: Pass): Promise<void> {
  for (const [path, inFile] of groupBy(hits, ({ at }) => at.file)) {
    const file = await files.read(path);
    if (!file) continue;
    attachFileContext(file, inFile, pass);
    await markWaivedLines(file, inFile, files, pass);
    if (!inFile.some(({ rule }) => pass.policy.configFor(rule.id).values.secretAllow.length > 0)) continue;
    const fromTop = folderPrefix(pass.prefix) + path;
    (await import('./secret-allow.js')).markAllowed(file, fromTop, inFile, pass.policy);
  }
}

export type Waiver = IgnoredFinding['waiver'];

export interface FilterContext {
  readonly policy: Policy;
  /** The hit comes from a change that is compared with a base. */
  readonly hasBase: boolean;
  readonly fromFork: boolean;
  /** Whether a path is in the tree. Set when the whole tree is audited with no base to say what was renamed. */
  readonly hasFile?: ((path: string) => boolean) | undefined;
}

export function commentApplies(hit: LocatedHit, { policy, fromFork }: FilterContext): boolean {
  const { values, isLocked } = policy.configFor(hit.rule.id);
  if (!hit.comment || isLocked || values.inlineIgnores === 'never') return false;
  if (values.inlineIgnores === 'always' || !fromFork || hit.severity !== 'error') return true;
  return hit.inBase?.comment !== undefined && hit.inBase.severity === 'error';
}

function listFingerprints(hit: LocatedHit): string[] {
  return [reportedFingerprint(hit), hitFingerprint(hit), hitFingerprint(hit, hit.formerPath)];
}

/** Every fingerprint by which an `accept` entry can name a hit. */
export function listAcceptableFingerprints(hit: LocatedHit): string[] {
  return [...withDuplicate(hit).flatMap(listFingerprints), ...(hit.subject ? [subjectFingerprint(hit)] : [])];
}

function matchAcceptances(hits: readonly LocatedHit[], accept: readonly Acceptance[]): Map<LocatedHit, Acceptance[]> {
  const matched = new Map<LocatedHit, Acceptance[]>();
  if (accept.length === 0) return matched;
  const entries = groupBy(accept, ({ fingerprint }) => fingerprint);
  const entriesFor = (names: string[]) => [...new Set(names)].flatMap((name) => entries.get(name)?.[0] ?? []);
  const named = hits.filter(({ reusesFingerprint }) => !reusesFingerprint);
  const subjects = new Map<string | undefined, { severity: Severity; acceptances: Acceptance[] }>();
  for (const hit of named.toSorted((a, b) => compareSeverity(b.severity, a.severity))) {
    const { subject, severity, formerPath } = hit;
    const acceptances = subject
      ? entriesFor(withFormer(hit).flatMap((one) => [subjectFingerprint(one), subjectFingerprint(one, formerPath)]))
      : [];
    if (subject && acceptances.length > 0) subjects.set(subject.key, { severity, acceptances });
    matched.set(hit, [...entriesFor(withDuplicate(hit).flatMap(listFingerprints)), ...acceptances]);
  }
  for (const hit of hits) {
    const accepted = subjects.get(hit.subject?.key);
    if (!accepted || !isNoWorse(hit.severity, accepted.severity)) continue;
    matched.set(hit, [...(matched.get(hit) ?? []), ...accepted.acceptances]);
  }
  return matched;
}

/** Sets `acceptances` and `expiredAcceptances` on each hit that an `accept` entry names. */
export function markAccepted(hits: readonly LocatedHit[], { policy, today }: Plan): void {
  const holds = ({ expires }: Acceptance) => expires === undefined || today <= expires;
  for (const [{ values }, ruleHits] of groupBy(hits, ({ rule }) => policy.configFor(rule.id))) {
    const expired = values.accept.filter((entry) => !holds(entry));
    for (const [hit, entries] of matchAcceptances(ruleHits, values.accept.filter(holds))) hit.acceptances = entries;
    for (const [hit, entries] of matchAcceptances(ruleHits, expired)) hit.expiredAcceptances = entries;
  }
}

export function findWaiver(hit: LocatedHit, context: FilterContext): Waiver | undefined {
  if (MANDATORY_RULES.includes(hit.rule)) return undefined;
  if (commentApplies(hit, context)) {
    const reason = hit.comment?.reason;
    return { by: 'comment', ...(reason && { reason }) };
  }
  const [acceptance] = hit.acceptances ?? [];
  if (acceptance) {
    const { reason, expires } = acceptance;
    return { by: 'accept', reason, ...(expires && { expires }) };
  }
  const allowance = hit.allowances?.find(({ commits }) => commits?.includes(hit.commit ?? '') ?? true);
  if (allowance) return { by: 'secretAllow', reason: allowance.reason };
  if (!isAboutSecrets(hit)) return undefined;

  const { waivers, isLocked } = context.policy.configFor(hit.rule.id);
  const isInAllowedFile = waivers.sanity && compileParts(waivers.sanity.allowFiles)(hit.at.file);
  if (waivers.sanity && (hit.isOnAllowedLine || isInAllowedFile)) return { by: SANITY_FILE };
  // A waiver by path and line covers what the base had there, not what a change puts in its place.
  const by = (context.hasBase ? hit.inBase : hit)?.lineWaivedBy;
  return by && !isLocked ? { by } : undefined;
}
