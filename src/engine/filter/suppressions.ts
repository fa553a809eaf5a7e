import { findAuditor } from '../../auditors/index.js';
import type { EffectiveConfig, Policy } from '../../config/policy.js';
import { SANITY_FILE } from '../../config/waiver-files.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import type { Acceptance } from '../../core/config.js';
import { folderPrefix } from '../../core/paths.js';
import type { IgnoredFinding } from '../../core/report.js';
import { matchesRule } from '../../core/rule.js';
import { compareSeverity, isNoWorse, type Severity } from '../../core/severity.js';
import { locate, SourceFile } from '../../core/source-file.js';
import { blankSecrets } from '../../knowledge/redact.js';
import { type IgnoreComment, ignoreComments } from '../../syntax/ignore-comments.js';
import {
  hitFingerprint,
  type LocatedHit,
  reportedFingerprint,
  subjectFingerprint,
  withDuplicate,
} from '../check/hit.js';
import type { Pass } from '../plan.js';
import type { FileSet } from '../read/file-set.js';
import { MANDATORY_RULES } from '../rules.js';

const SURROUNDING_LINES = [0, -1, 1, -2, 2, -3, 3];
const SURROUNDING_WIDTH = 200;

export const isAboutSecrets = (instance: LocatedHit): boolean =>
  withDuplicate(instance).some(({ rule }) => findAuditor(rule.id) === 'secrets');

function covers(comment: IgnoreComment, instance: LocatedHit): boolean {
  const { rule, at } = instance;
  const isInReach = at.line >= comment.firstLine && at.line <= comment.lastLine;
  switch (comment.dialect) {
    case 'ci-guard':
      return (
        isInReach && comment.names.some((name) => withDuplicate(instance).some((one) => matchesRule(name, one.rule.id)))
      );
    case 'secret-scanner':
      return isInReach && isAboutSecrets(instance);
    case 'zizmor':
      // zizmor may place the same fault at one of our related places, but a path's earlier hops are not its fault.
      return (isInReach || !instance.flow) && comment.names.some((name) => rule.zizmor?.includes(name));
  }
}

/** Finds the instances of one file that a comment covers, with no look at those that have no place in its reach. */
export function indexByComment(instances: readonly LocatedHit[]): (comment: IgnoreComment) => LocatedHit[] {
  const byLine = new Map<number, Set<LocatedHit>>();
  for (const instance of instances) {
    for (const { file, line } of [instance.at, ...instance.related]) {
      if (file === instance.at.file) getOrCreate(byLine, line, () => new Set()).add(instance);
    }
  }
  return (comment) => {
    const covered: LocatedHit[] = [];
    for (let line = comment.firstLine; line <= comment.lastLine; line++) {
      for (const instance of byLine.get(line) ?? []) if (covers(comment, instance)) covered.push(instance);
    }
    return covered;
  };
}

/** A reason may repeat the secret that it waives, which only the whole file shows to be one. */
function commentsWithSafeReasons(file: SourceFile, { settings }: Pass): IgnoreComment[] {
  const comments = ignoreComments(file);
  if (!comments.some(({ reason }) => reason)) return comments;
  const blanked = ignoreComments(new SourceFile(file.path, blankSecrets(file, settings)));
  const reasons = new Map(blanked.map(({ at, reason }) => [at.start, reason]));
  return comments.map((comment) => ({ ...comment, reason: reasons.get(comment.at.start) }));
}

function attachFileContext(file: SourceFile, instances: readonly LocatedHit[], pass: Pass): void {
  const { policy } = pass;
  const comments = commentsWithSafeReasons(file, pass);
  const coveredBy = indexByComment(comments.length > 0 ? instances : []);
  // Last to first, so that of several comments on one instance the first is kept.
  for (const comment of comments.reverse()) {
    const found = { at: locate(comment.at), directive: comment.directive, reason: comment.reason };
    for (const instance of coveredBy(comment)) instance.comment = found;
  }
  const allowed = policy.unlocked.waivers.sanity?.allow ?? [];
  const allowedLines = new Map<number, boolean>();
  for (const instance of instances) {
    const { line } = instance.at;
    if (allowed.length > 0 && isAboutSecrets(instance)) {
      instance.isOnAllowedLine = allowedLines.get(line) ?? allowed.some((text) => file.line(line).includes(text));
      allowedLines.set(line, instance.isOnAllowedLine);
    }
    instance.surroundings = SURROUNDING_LINES.map((shift) => file.line(line + shift).slice(0, SURROUNDING_WIDTH));
  }
}

/** Whether an instance's text starts on the same line of an earlier version of its file, and is the whole value there. */
function wasOnSameLine(earlier: SourceFile, file: SourceFile, { at }: LocatedHit): boolean {
  const offsetOf = (line: number, column: number) => file.lineSpan(line).start + column - 1;
  const [from, to] = [offsetOf(at.line, at.column), offsetOf(at.endLine, at.endColumn)];
  const goesOn = (text: string, offset: number) => /\w/.test(text.charAt(offset));
  const { start, end } = earlier.lineSpan(at.line);
  const stretch = earlier.text.slice(start, end + to - from + 1);
  const found = stretch.indexOf(file.text.slice(from, to));
  return found >= 0 && found < end - start && goesOn(stretch, found + to - from) === goesOn(file.text, to);
}

/** Where an entry's commit can be read, it waives only the value that stood there. */
async function markWaivedLines(file: SourceFile, instances: readonly LocatedHit[], tree: FileSet, { policy }: Pass) {
  const files = tree.source.policy;
  const versions = new Map<string, Promise<SourceFile | undefined> | undefined>();
  for (const instance of instances.filter(isAboutSecrets)) {
    for (const { by, commit } of policy.unlocked.waivers.lines.get(`${file.path}:${instance.at.line}`) ?? []) {
      const path = folderPrefix(files.prefix) + file.path;
      const earlier = commit && (await getOrCreate(versions, commit, () => files.readAt?.(commit, path)));
      if (!earlier || wasOnSameLine(earlier, file, instance)) instance.lineWaivedBy ??= by;
    }
  }
}

/** Reads each file with an instance again, for what the text around the instance says about it. */
export async function attachContext(tree: FileSet, instances: readonly LocatedHit[], pass: Pass): Promise<void> {
  for (const [path, inFile] of groupBy(instances, ({ at }) => at.file)) {
    const file = await tree.read(path);
    if (!file) continue;
    attachFileContext(file, inFile, pass);
    await markWaivedLines(file, inFile, tree, pass);
  }
}

export type Waiver = IgnoredFinding['waiver'];

export interface FilterContext {
  readonly policy: Policy;
  /** The instance comes from a change that is compared with a base. */
  readonly hasBase: boolean;
  readonly fromFork: boolean;
  /** Whether a path is in the tree. Set when the whole tree is audited with no base to say what was renamed. */
  readonly hasFile?: ((path: string) => boolean) | undefined;
}

export function commentApplies(instance: LocatedHit, { policy, fromFork }: FilterContext): boolean {
  const { values: config, isLocked } = policy.configFor(instance.rule.id);
  if (!instance.comment || isLocked || config.inlineIgnores === 'never') return false;
  if (config.inlineIgnores === 'always' || !fromFork || instance.severity !== 'error') return true;
  return instance.inBase?.comment !== undefined && instance.inBase.severity === 'error';
}

function listFingerprints(instance: LocatedHit): string[] {
  return [reportedFingerprint(instance), hitFingerprint(instance), hitFingerprint(instance, instance.formerPath)];
}

/** Sets `acceptances` on each instance that an `accept` entry covers. */
export function markAccepted(instances: readonly LocatedHit[], policy: Policy): void {
  for (const [{ values: config }, governed] of groupBy(instances, ({ rule }) => policy.configFor(rule.id))) {
    if (config.accept.length === 0) continue;
    const entries = groupBy(config.accept, ({ fingerprint }) => fingerprint);
    const entriesFor = (names: string[]) => [...new Set(names)].flatMap((name) => entries.get(name)?.[0] ?? []);
    const named = governed.filter(({ reusesFingerprint: takesOverFingerprint }) => !takesOverFingerprint);
    const subjects = new Map<string | undefined, { severity: Severity; acceptances: Acceptance[] }>();
    for (const one of named.toSorted((a, b) => compareSeverity(b.severity, a.severity))) {
      const { subject, severity, formerPath } = one;
      const acceptances = subject ? entriesFor([subjectFingerprint(one), subjectFingerprint(one, formerPath)]) : [];
      if (subject && acceptances.length > 0) subjects.set(subject.key, { severity, acceptances });
      one.acceptances = [...entriesFor(withDuplicate(one).flatMap(listFingerprints)), ...acceptances];
    }
    for (const one of governed) {
      const accepted = subjects.get(one.subject?.key);
      if (!accepted || !isNoWorse(one.severity, accepted.severity)) continue;
      one.acceptances = [...(one.acceptances ?? []), ...accepted.acceptances];
    }
  }
}

function findSecretWaiver(
  instance: LocatedHit,
  { waivers, isLocked }: EffectiveConfig,
  hasBase: boolean,
): Waiver | undefined {
  const { sanity } = waivers;
  if (sanity && (instance.isOnAllowedLine || sanity.allowFiles.some((part) => instance.at.file.includes(part)))) {
    return { by: SANITY_FILE };
  }
  // A path and line name what stood there in the base, not whatever a change puts in that place.
  const by = (hasBase ? instance.inBase : instance)?.lineWaivedBy;
  return by && !isLocked ? { by } : undefined;
}

export function findWaiver(instance: LocatedHit, circumstances: FilterContext): Waiver | undefined {
  if (MANDATORY_RULES.includes(instance.rule)) return undefined;
  if (commentApplies(instance, circumstances)) {
    const reason = instance.comment?.reason;
    return { by: 'comment', ...(reason && { reason }) };
  }
  const regime = circumstances.policy.configFor(instance.rule.id);
  const [acceptance] = instance.acceptances ?? [];
  if (acceptance) return { by: 'accept', reason: acceptance.reason };
  return isAboutSecrets(instance) ? findSecretWaiver(instance, regime, circumstances.hasBase) : undefined;
}
