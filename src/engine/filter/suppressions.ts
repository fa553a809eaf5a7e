import { findAuditor } from '../../auditors/index.js';
import type { Policy, Regime } from '../../config/policy.js';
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
import { fingerprintOf, type Instance, shownFingerprintOf, subjectFingerprintOf, withTwin } from '../check/hit.js';
import type { Pass } from '../plan.js';
import type { Tree } from '../read/file-set.js';
import { MANDATORY_RULES } from '../rules.js';

const SURROUNDING_LINES = [0, -1, 1, -2, 2, -3, 3];
const SURROUNDING_WIDTH = 200;

export const isAboutSecrets = (instance: Instance): boolean =>
  withTwin(instance).some(({ rule }) => findAuditor(rule.id) === 'secrets');

function covers(comment: IgnoreComment, instance: Instance): boolean {
  const { rule, at } = instance;
  const isInReach = at.line >= comment.firstLine && at.line <= comment.lastLine;
  switch (comment.dialect) {
    case 'ci-guard':
      return (
        isInReach && comment.names.some((name) => withTwin(instance).some((one) => matchesRule(name, one.rule.id)))
      );
    case 'secret-scanner':
      return isInReach && isAboutSecrets(instance);
    case 'zizmor':
      // zizmor may place the same fault at one of our related places, but a path's earlier hops are not its fault.
      return (isInReach || !instance.flow) && comment.names.some((name) => rule.zizmor?.includes(name));
  }
}

/** Finds the instances of one file that a comment covers, with no look at those that have no place in its reach. */
export function coverageIn(instances: readonly Instance[]): (comment: IgnoreComment) => Instance[] {
  const byLine = new Map<number, Set<Instance>>();
  for (const instance of instances) {
    for (const { file, line } of [instance.at, ...instance.related]) {
      if (file === instance.at.file) getOrCreate(byLine, line, () => new Set()).add(instance);
    }
  }
  return (comment) => {
    const covered: Instance[] = [];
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

function annotateFile(file: SourceFile, instances: readonly Instance[], pass: Pass): void {
  const { policy } = pass;
  const comments = commentsWithSafeReasons(file, pass);
  const coveredBy = coverageIn(comments.length > 0 ? instances : []);
  // Last to first, so that of several comments on one instance the first is kept.
  for (const comment of comments.reverse()) {
    const found = { at: locate(comment.at), directive: comment.directive, reason: comment.reason };
    for (const instance of coveredBy(comment)) instance.comment = found;
  }
  const allowed = policy.open.waivers.sanity?.allow ?? [];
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
function stoodIn(earlier: SourceFile, file: SourceFile, { at }: Instance): boolean {
  const offsetOf = (line: number, column: number) => file.lineSpan(line).start + column - 1;
  const [from, to] = [offsetOf(at.line, at.column), offsetOf(at.endLine, at.endColumn)];
  const goesOn = (text: string, offset: number) => /\w/.test(text.charAt(offset));
  const { start, end } = earlier.lineSpan(at.line);
  const stretch = earlier.text.slice(start, end + to - from + 1);
  const found = stretch.indexOf(file.text.slice(from, to));
  return found >= 0 && found < end - start && goesOn(stretch, found + to - from) === goesOn(file.text, to);
}

/** Where an entry's commit can be read, it waives only the value that stood there. */
async function markWaivedLines(file: SourceFile, instances: readonly Instance[], tree: Tree, { policy }: Pass) {
  const files = tree.source.policy;
  const versions = new Map<string, Promise<SourceFile | undefined> | undefined>();
  for (const instance of instances.filter(isAboutSecrets)) {
    for (const { by, commit } of policy.open.waivers.lines.get(`${file.path}:${instance.at.line}`) ?? []) {
      const path = folderPrefix(files.prefix) + file.path;
      const earlier = commit && (await getOrCreate(versions, commit, () => files.readAt?.(commit, path)));
      if (!earlier || stoodIn(earlier, file, instance)) instance.lineWaivedBy ??= by;
    }
  }
}

/** Reads each file with an instance again, for what the text around the instance says about it. */
export async function annotate(tree: Tree, instances: readonly Instance[], pass: Pass): Promise<void> {
  for (const [path, inFile] of groupBy(instances, ({ at }) => at.file)) {
    const file = await tree.read(path);
    if (!file) continue;
    annotateFile(file, inFile, pass);
    await markWaivedLines(file, inFile, tree, pass);
  }
}

export type Waiver = IgnoredFinding['waiver'];

export interface Circumstances {
  readonly policy: Policy;
  /** The instance comes from a change that is compared with a base. */
  readonly hasBase: boolean;
  readonly fromFork: boolean;
  /** Whether a path is in the tree. Set when the whole tree is audited with no base to say what was renamed. */
  readonly hasFile?: ((path: string) => boolean) | undefined;
}

export function commentApplies(instance: Instance, { policy, fromFork }: Circumstances): boolean {
  const { config, isLocked } = policy.regimeOf(instance.rule.id);
  if (!instance.comment || isLocked || config.inlineIgnores === 'never') return false;
  if (config.inlineIgnores === 'always' || !fromFork || instance.severity !== 'error') return true;
  return instance.before?.comment !== undefined && instance.before.severity === 'error';
}

function ownFingerprintsOf(instance: Instance): string[] {
  return [shownFingerprintOf(instance), fingerprintOf(instance), fingerprintOf(instance, instance.formerPath)];
}

/** Sets `acceptances` on each instance that an `accept` entry covers. */
export function markAccepted(instances: readonly Instance[], policy: Policy): void {
  for (const [{ config }, governed] of groupBy(instances, ({ rule }) => policy.regimeOf(rule.id))) {
    if (config.accept.length === 0) continue;
    const entries = groupBy(config.accept, ({ fingerprint }) => fingerprint);
    const entriesFor = (names: string[]) => [...new Set(names)].flatMap((name) => entries.get(name)?.[0] ?? []);
    const named = governed.filter(({ takesOverFingerprint }) => !takesOverFingerprint);
    const subjects = new Map<string | undefined, { severity: Severity; acceptances: Acceptance[] }>();
    for (const one of named.toSorted((a, b) => compareSeverity(b.severity, a.severity))) {
      const { subject, severity, formerPath } = one;
      const acceptances = subject ? entriesFor([subjectFingerprintOf(one), subjectFingerprintOf(one, formerPath)]) : [];
      if (subject && acceptances.length > 0) subjects.set(subject.key, { severity, acceptances });
      one.acceptances = [...entriesFor(withTwin(one).flatMap(ownFingerprintsOf)), ...acceptances];
    }
    for (const one of governed) {
      const accepted = subjects.get(one.subject?.key);
      if (!accepted || !isNoWorse(one.severity, accepted.severity)) continue;
      one.acceptances = [...(one.acceptances ?? []), ...accepted.acceptances];
    }
  }
}

function secretWaiver(instance: Instance, { waivers, isLocked }: Regime, hasBase: boolean): Waiver | undefined {
  const { sanity } = waivers;
  if (sanity && (instance.isOnAllowedLine || sanity.allowFiles.some((part) => instance.at.file.includes(part)))) {
    return { by: SANITY_FILE };
  }
  // A path and line name what stood there in the base, not whatever a change puts in that place.
  const by = (hasBase ? instance.before : instance)?.lineWaivedBy;
  return by && !isLocked ? { by } : undefined;
}

export function waiverOf(instance: Instance, circumstances: Circumstances): Waiver | undefined {
  if (MANDATORY_RULES.includes(instance.rule)) return undefined;
  if (commentApplies(instance, circumstances)) {
    const reason = instance.comment?.reason;
    return { by: 'comment', ...(reason && { reason }) };
  }
  const regime = circumstances.policy.regimeOf(instance.rule.id);
  const [acceptance] = instance.acceptances ?? [];
  if (acceptance) return { by: 'accept', reason: acceptance.reason };
  return isAboutSecrets(instance) ? secretWaiver(instance, regime, circumstances.hasBase) : undefined;
}
