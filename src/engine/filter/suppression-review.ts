/** Reports on suppressions themselves: those that waive nothing, and those that a change adds. */
import { EffectiveConfig, type Policy } from '../../config/policy.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import { isCustomRule } from '../../core/config.js';
import type { Location } from '../../core/location.js';
import { matchesRule } from '../../core/rule.js';
import { locate, type SourceFile, YAML_FILE } from '../../core/source-file.js';
import { didYouMean, joinWords } from '../../core/wording.js';
import { type IgnoreComment, ignoreComments } from '../../syntax/ignore-comments.js';
import { type LocatedHit, locateHit, MAX_FINDINGS, withDuplicate } from '../check/hit.js';
import type { Pass } from '../plan.js';
import type { FileSet } from '../read/file-set.js';
import { isGenerated } from '../read/selection.js';
import { findAuditor, loadCatalog, loadRules, newIgnore, unusedIgnore } from '../registry.js';
import { commentApplies, type FilterContext, indexByComment } from './suppressions.js';

/** An ignore comment in documentation is an example. */
const MARKDOWN = /\.mdx?$/i;

/** A string, on one line. An apostrophe within a word opens none. */
const STRING = /(?<!\w)(["'`])(?:\\.|(?!\1)[^\\])*\1/g;
const STRING_REACH = 500;

/** A marker in a string is data, as in a test of a linter. In YAML, a string may be a script with comments. */
function isInString({ at: { source, start } }: IgnoreComment): boolean {
  if (YAML_FILE.test(source.path)) return false;
  const line = source.lineSpan(source.position(start).line);
  const from = Math.max(line.start, start - STRING_REACH);
  const strings = source.text.slice(from, Math.min(line.end, start + STRING_REACH)).matchAll(STRING);
  return [...strings].some(({ 0: text, index }) => from + index < start && start < from + index + text.length);
}

const ACCEPTED = /"fingerprint"\s*:\s*"([^"]*)/g;

async function hasRun(name: string, { auditors, policy }: Pass): Promise<boolean> {
  for (const { auditor, runs } of auditors) {
    const rules = await loadRules(auditor, policy.unlocked.values.secretPatterns);
    if (rules.some((rule) => matchesRule(name, rule.id) && runs(rule))) return true;
  }
  return false;
}

/** A suggestion compares a name with every rule's, so only a file's first findings have one. */
const MAX_SUGGESTIONS = 100;

/** The message for a rule name in a comment that covers no hit. Undefined if the rule exists but did not run. */
async function explainUnusedName(
  name: string,
  passes: readonly Pass[],
  suggests: boolean,
): Promise<string | undefined> {
  for (const pass of passes) {
    if (await hasRun(name, pass)) return `There is no ${name} finding here for this comment to waive.`;
  }
  // It may be a pattern of a policy that this scan was not given.
  if (isCustomRule(name)) return undefined;
  const ids = (await loadCatalog()).map(({ id }) => id);
  if (ids.some((id) => matchesRule(name, id))) return undefined;
  return `This comment names "${name}", which is not a rule. ${(suggests ? didYouMean(name, ids) : undefined) ?? ''}`.trim();
}

async function findUnusedInFile(file: SourceFile, hits: readonly LocatedHit[], passes: readonly Pass[]) {
  const coveredBy = indexByComment(hits);
  const unused: LocatedHit[] = [];
  for (const comment of ignoreComments(file).filter((one) => one.dialect === 'ci-guard' && !isInString(one))) {
    const report = (message: string | undefined, name: string) =>
      message && unused.push(locateHit(unusedIgnore, { at: comment.at, message, identity: [name] }));
    const waived = coveredBy(comment).flatMap(withDuplicate);
    const covered = [...new Set(waived.map(({ rule }) => rule.id))];
    if (comment.names.length === 0) report('This comment names no rule, so it waives nothing.', '');
    for (const name of comment.names) {
      if (!covered.some((id) => matchesRule(name, id)))
        report(await explainUnusedName(name, passes, unused.length < MAX_SUGGESTIONS), name);
    }
    if (unused.length >= MAX_FINDINGS) break;
  }
  return unused;
}

export async function findUnusedComments(
  files: FileSet,
  paths: Iterable<string>,
  hits: readonly LocatedHit[],
  passes: readonly Pass[],
): Promise<LocatedHit[]> {
  const byFile = groupBy(hits, ({ at }) => at.file);
  const unused: LocatedHit[][] = [];
  for (const path of paths) {
    const entry = files.entry(path);
    // A build copies the comments of its source, and they cannot be removed there.
    const file =
      MARKDOWN.test(path) || (entry && (await isGenerated(entry, files))) ? undefined : await files.read(path);
    if (file) unused.push(await findUnusedInFile(file, byFile.get(path) ?? [], passes));
  }
  return unused.flat();
}

/** Call it only after a full scan: a fingerprint does not tell which auditor or file it belongs to. */
export function findUnusedAcceptances(file: SourceFile, hits: readonly LocatedHit[], policy: Policy) {
  const { accept } = policy.unlocked.values;
  const named = hits.flatMap(({ acceptances = [], expiredAcceptances = [] }) => [
    ...acceptances,
    ...expiredAcceptances,
  ]);
  const used = new Set(named.map(({ fingerprint }) => fingerprint));
  const unused = new Set(accept.map(({ fingerprint }) => fingerprint).filter((fingerprint) => !used.has(fingerprint)));
  return Array.from(file.text.matchAll(ACCEPTED)).flatMap(({ 0: whole, 1: fingerprint = '', index }) => {
    if (!unused.has(fingerprint)) return [];
    const at = file.span(index + whole.length - fingerprint.length, index + whole.length);
    return locateHit(unusedIgnore, { at, message: 'No finding has this fingerprint.', identity: [fingerprint] });
  });
}

function explainRefusal({ isLocked, values }: EffectiveConfig): string {
  if (isLocked) return 'the policy locks that rule';
  return values.inlineIgnores === 'never' ? 'inlineIgnores is "never"' : 'a fork cannot waive its own error';
}

function describeNewComment(directive: string, covered: readonly LocatedHit[], context: FilterContext): string {
  const ids = (hits: readonly LocatedHit[]) => joinWords([...new Set(hits.map(({ rule }) => rule.id))], 'and');
  const waived = covered.filter((hit) => commentApplies(hit, context));
  const refused = covered.filter((hit) => !commentApplies(hit, context));
  const effect = waived.length > 0 ? `"${directive}" newly waives ${ids(waived)}.` : `The change adds "${directive}".`;
  const config = refused[0] && context.policy.configFor(refused[0].rule.id);
  return config ? `${effect} It does not apply to ${ids(refused)}: ${explainRefusal(config)}.` : effect;
}

function addedComments(file: SourceFile, before: SourceFile | undefined): IgnoreComment[] {
  const commentKey = ({ directive, at, lastLine }: IgnoreComment) => `${directive}\0${at.source.line(lastLine).trim()}`;
  const now = ignoreComments(file);
  const old = before && now.length > 0 ? ignoreComments(before) : [];
  const oldCounts = groupBy(old, ({ directive }) => directive);
  const unmoved = new Set(old.map(commentKey));
  return [...groupBy(now, ({ directive }) => directive)].flatMap(([directive, comments]) =>
    comments
      .sort((a, b) => Number(unmoved.has(commentKey(b))) - Number(unmoved.has(commentKey(a))))
      .slice(oldCounts.get(directive)?.length ?? 0),
  );
}

/** The comments that a change adds, and the old ones that it makes cover something new. */
export async function findNewComments(
  trees: { head: FileSet; base: FileSet; renames: ReadonlyMap<string, string> },
  hits: readonly LocatedHit[],
  context: FilterContext,
): Promise<LocatedHit[]> {
  const { head, base, renames } = trees;
  const comments = new Map<string, { at: Location; directive: string; covered: LocatedHit[] }>();
  const note = (at: Location, directive: string) =>
    getOrCreate(comments, `${at.file}:${at.line}:${at.column}`, () => ({ at, directive, covered: [] }));
  for (const path of head.scanned) {
    const formerPath = renames.get(path) ?? path;
    const id = head.contentId(path);
    const file = (id && id === base.contentId(formerPath)) || MARKDOWN.test(path) ? undefined : await head.read(path);
    if (!file || ignoreComments(file).length === 0) continue;
    for (const { at, directive } of addedComments(file, await base.read(formerPath))) note(locate(at), directive);
  }
  for (const hit of hits) {
    const { comment, inBase, rule } = hit;
    const isOld = inBase?.comment && inBase.severity === hit.severity;
    if (comment && !isOld && findAuditor(rule.id)) note(comment.at, comment.directive).covered.push(hit);
  }
  return [...comments.values()].map(({ at, directive, covered }) => {
    const message = describeNewComment(directive, covered, context);
    return { ...locateHit(newIgnore, { at, message, identity: [directive] }), commit: covered[0]?.commit };
  });
}
