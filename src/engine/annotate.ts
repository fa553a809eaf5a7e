import { findAuditor } from '../auditors/index.js';
import { getOrCreate, groupBy } from '../core/collections.js';
import { folderPrefix } from '../core/paths.js';
import { matchesRule } from '../core/rule.js';
import { locate, SourceFile } from '../core/source-file.js';
import { blankSecrets } from '../knowledge/redact.js';
import { type IgnoreComment, ignoreComments } from '../syntax/ignore-comments.js';
import { type Instance, withTwin } from './instance.js';
import type { Pass } from './passes.js';
import type { Tree } from './tree.js';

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
