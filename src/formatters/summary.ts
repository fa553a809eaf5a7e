// The report as Markdown, for a job summary or a pull request comment.
import { groupBy } from '../core/collections.js';
import type { Location } from '../core/location.js';
import type {
  Finding,
  FixPreview,
  IgnoredFinding,
  RelatedLocation,
  Report,
  ReportTable,
  RuleDescription,
} from '../core/report.js';
import { joinWords, plural, truncate } from '../core/wording.js';
import { showEvidence } from './code-frame.js';
import { code, fenced, folded, joinBlocks, prose, proseTable, table } from './markdown.js';
import { logSafe } from './safe-text.js';
import {
  baselineHint,
  countProblems,
  describeBlockers,
  listFindings,
  listIdleAuditors,
  listTables,
  listToolChanges,
  listWaysToAccept,
  type RuleGroup,
  toVerdict,
  type Verdict,
  type VerdictOptions,
} from './verdict.js';
import {
  describeCoverage,
  describeRelated,
  describeWaiver,
  formatPlace,
  isUnanswered,
  type LinkOptions,
  morePlaces,
  otherInstances,
  relatedCommit,
  repositoryPath,
  shortCommit,
  SKIP_REASONS,
  toRuleUrl,
  toUrl,
  withDefaults,
  worstFirst,
} from './view.js';

export interface SummaryOptions extends LinkOptions, VerdictOptions {
  /** Defaults to just under the 1 MiB above which GitHub drops a job summary whole. */
  readonly maxBytes?: number | undefined;
  /** Plain sentences about the run, added to the one that says what was audited. */
  readonly remarks?: readonly string[] | undefined;
}

interface Layout {
  readonly report: Report;
  readonly links: LinkOptions;
  /** How many items each list may have. */
  readonly rows: number;
}

const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_ROWS = 1024;
/** Past these, a list is folded, so that what follows it stays in sight. */
const OPEN_FINDINGS_PER_RULE = 3;
const OPEN_CAVEATS = 5;
const OPEN_LIST_ITEMS = 5;
const OPEN_TABLE_ROWS = 10;

const RELATED_PER_FINDING = 6;
const FIXES_PER_FINDING = 3;
const DIFF_LINES = 40;
const DIFF_WIDTH = 300;

const ICONS = { error: '❌', warn: '⚠️', info: 'ℹ️' };

function linkTo(at: Location, links: LinkOptions, commit?: string): string {
  return `[${code(formatPlace({ ...at, file: repositoryPath(at.file, links) }))}](${toUrl(at, links, commit)})`;
}

function linkToFinding(finding: Finding, links: LinkOptions): string {
  const link = linkTo(finding, links, finding.commit);
  return finding.commit ? `${link} in commit ${code(shortCommit(finding.commit))}` : link;
}

const noteRest = (count: number): string[] =>
  count > 0 ? [`… and ${plural(count, 'more', 'more')}. The JSON report lists them all.`] : [];

/** The first few items, then the others folded, then the number of those that do not fit. */
function bulletList<Item>(
  items: readonly Item[],
  rows: number,
  describe: (item: Item) => string,
  open = OPEN_LIST_ITEMS,
) {
  const lines = items.slice(0, rows).map((item) => `- ${describe(item)}`);
  const rest = lines.splice(open);
  return [
    ...(lines.length > 0 ? [lines.join('\n')] : []),
    ...(rest.length > 0 ? [folded(`${rest.length} more`, [rest.join('\n')])] : []),
    ...noteRest(items.length - rows),
  ];
}

function describeBriefly(finding: Finding, links: LinkOptions): string {
  const where = [linkToFinding(finding, links), ...morePlaces(otherInstances(finding).length)].join(' ');
  return `${where}: ${prose(finding.message)}`;
}

function evidenceBlocks(finding: Finding, { report, links }: Layout): string[] {
  const { frame, places, omitted } = showEvidence(finding, report, { ...links, most: RELATED_PER_FINDING });
  const link = (at: RelatedLocation) => {
    const commit = relatedCommit(at, finding);
    return at.file === finding.file ? `[line ${at.line}](${toUrl(at, links, commit)})` : linkTo(at, links, commit);
  };
  const lines = [...groupBy(places, describeRelated)].map(
    ([label, group]) => `- ${prose(label)}: ${group.map(link).join(', ')}`,
  );
  const list = [...lines, ...morePlaces(omitted).map((more) => `- ${more}`)];
  return [
    ...(frame.length > 0 ? [fenced(frame.join('\n'), 'text')] : []),
    ...(list.length > 0 ? [list.join('\n')] : []),
  ];
}

function fixBlock({ title, unsafe, file, diff }: FixPreview, links: LinkOptions): string {
  const lines = diff.slice(0, DIFF_LINES).map((line) => truncate(logSafe(line), DIFF_WIDTH));
  const command = code(`ci-guard fix${unsafe ? ' --unsafe' : ''}`);
  const where = `In ${code(repositoryPath(file, links))}:`;
  return folded(`${prose(title)} (${command})`, [where, fenced(lines.join('\n'), 'diff')]);
}

function acceptBlock(finding: Finding, { why }: RuleDescription, { report, links }: Layout): string {
  const { refusal, comment, entry } = listWaysToAccept(finding, report, links);
  if (refusal) return prose(refusal);
  const isChange = report.scope.mode === 'new';
  const byComment = comment && [
    `Put this above ${linkTo({ ...finding, line: comment.line, endLine: comment.line }, links)}, with your reason.${isChange ? ' It counts at once, and reviewers are told of it.' : ''}`,
    fenced(comment.text, 'text'),
  ];
  const fromBase =
    ' The config is read from the base branch, so **merge the entry first**, in a pull request of its own.';
  const byEntry = entry && [
    `${comment ? 'Or add' : 'Add'} this to ${code(entry.file)}, with your reason.${isChange ? fromBase : ''}`,
    fenced(logSafe(entry.json), 'json'),
    `This command${isChange ? ', run with the change checked out,' : ''} makes that edit:`,
    fenced(logSafe(entry.command), 'sh'),
  ];
  const title = finding.ruleId.startsWith('secret/') ? 'Accept it, if it is revoked or not real' : 'Accept it instead';
  return folded(title, indented([`**The risk:** ${prose(why)}`, ...(byComment ?? []), ...(byEntry ?? [])]));
}

/** One finding in full: its place, what is wrong, the evidence, the fix, and how to accept it. */
function findingBlocks(finding: Finding, { rule }: RuleGroup, layout: Layout): string[] {
  const { report, links } = layout;
  const { message, suggestion, fingerprint } = finding;
  const fixes = (report.fixes ?? []).filter(({ fingerprints }) => fingerprints.includes(fingerprint));
  return [
    `${finding.file === '.' ? '' : `${linkToFinding(finding, links)}: `}${prose(message)}`,
    ...evidenceBlocks(finding, layout),
    `**Fix:** ${prose(suggestion.replaceAll('\n', ' ') || rule.remedy)}`,
    ...fixes.slice(0, FIXES_PER_FINDING).map((fix) => fixBlock(fix, links)),
    acceptBlock(finding, rule, layout),
  ];
}

function linkToRule({ ruleId }: Finding, links: LinkOptions): string {
  const url = toRuleUrl(ruleId, links);
  // Markdown's own links do not work in the title of a fold.
  return url ? `<a href="${url}">${code(ruleId)}</a>` : code(ruleId);
}

function ruleTitle({ rule, findings }: RuleGroup, links: LinkOptions): string {
  return `${prose(rule.summary)}${findings.length > 1 ? ` (${findings.length})` : ''} ${linkToRule(findings[0], links)}`;
}

/** What a fold holds is set off, since it may hold headings and folds of its own. */
const indented = (blocks: readonly string[]): string[] => ['<blockquote>', ...blocks, '</blockquote>'];

function listInFull(findings: readonly Finding[], group: RuleGroup, layout: Layout): string[] {
  return findings.flatMap((finding, index) => [
    ...(index > 0 ? ['---'] : []),
    ...findingBlocks(finding, group, layout),
  ]);
}

function leadingSection(group: RuleGroup, layout: Layout): string {
  const { findings } = group;
  const open = findings.slice(0, layout.rows);
  const rest = open.splice(OPEN_FINDINGS_PER_RULE);
  return [
    `### ${ICONS[findings[0].severity]} ${ruleTitle(group, layout.links)}`,
    ...listInFull(open, group, layout),
    ...(rest.length > 0
      ? [folded(`<b>${rest.length} more of this kind</b>`, indented(listInFull(rest, group, layout)))]
      : []),
    ...noteRest(findings.length - layout.rows),
  ].join('\n\n');
}

/** For more blockers than one screen shows. */
function overview({ leading }: Verdict, { links, rows }: Layout): string[] {
  if (leading.length < 2 || listFindings(leading).length < 3) return [];
  const cells = leading.slice(0, rows * OPEN_TABLE_ROWS).map((group) => {
    const [first, ...others] = group.findings;
    const where = `${linkToFinding(first, links)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
    return [`${ICONS[first.severity]} ${prose(group.rule.summary)}`, where];
  });
  return [table(['What', 'Where'], cells)];
}

function describeResult({ fails, leading, unread }: Verdict, report: Report): string {
  if (fails) return `${ICONS.error} ci-guard failed: ${describeBlockers(listFindings(leading), report)}`;
  const problems = countProblems(report.findings, report);
  const hasGaps = unread.length > 0 || report.findings.some(isUnanswered);
  if (hasGaps && leading.length === 0) return `${ICONS.warn} ci-guard passed, but not everything was checked`;
  if (problems) return `${leading.length > 0 ? ICONS.warn : '✅'} ci-guard passed, with ${problems}`;
  return `✅ ci-guard passed: no ${report.scope.mode === 'new' ? 'new ' : ''}errors or warnings`;
}

function headline(verdict: Verdict, { report, rows }: Layout, options: SummaryOptions): string[] {
  const { failOn = 'error', pathPrefix, remarks = [] } = options;
  const { fails, caveats, unread } = verdict;
  const sentences = [
    `Audited ${describeCoverage(report)}${pathPrefix ? ` in ${code(pathPrefix)}` : ''}, with \`fail-on: ${failOn}\`.`,
    ...remarks.map(prose),
    ...(fails && unread.length > 0 ? [`**${plural(unread.length, 'file')} could not be checked**; see below.`] : []),
  ];
  const open = caveats.slice(0, OPEN_CAVEATS).map((caveat) => `> ${ICONS.warn} ${prose(caveat)}`);
  return [
    `## ${describeResult(verdict, report)}`,
    sentences.join(' '),
    ...(open.length > 0 ? [open.join('\n>\n')] : []),
    ...bulletList(caveats.slice(OPEN_CAVEATS), rows, prose, 0),
  ];
}

function waiverChanges({ toReview }: Verdict, { links, rows }: Layout): string[] {
  if (toReview.length === 0) return [];
  const editsPolicy = toReview.some(({ ruleId }) => ruleId === 'scan/policy-change');
  return [
    '**This change touches what ci-guard waives:**',
    ...bulletList(toReview, rows, (finding) => describeBriefly(finding, links), Infinity),
    ...(editsPolicy ? ['If this change depends on an edit to the policy, merge that edit first.'] : []),
  ];
}

function toolChanges({ report, links, rows }: Layout): string[] {
  const changes = listToolChanges(report);
  const list = bulletList(changes, rows, ({ tool, what, at }) => {
    return `${code(tool)} ${prose(what)}${at ? ` (${linkTo(at, links)})` : ''}`;
  });
  return changes.length > 0 ? [`### MCP tools that this change touches (${changes.length})`, ...list] : [];
}

function notChecked({ unread }: Verdict, { report, links, rows }: Layout): string[] {
  const idle = listIdleAuditors(report).map(code);
  const passedOver = report.notScanned.map(({ reason, count, files }) => {
    const named = files.slice(0, rows).map((file) => code(repositoryPath(file, links)));
    const list = [...named, ...(count > named.length ? ['…'] : [])].join(', ');
    return folded(`${plural(count, 'file')}: ${SKIP_REASONS[reason]}`, [list]);
  });
  const blocks = [
    ...bulletList(unread, rows, (finding) => `${ICONS.warn} ${describeBriefly(finding, links)}`),
    ...(unread[0] ? [`**Fix:** ${prose(unread[0].suggestion)}`] : []),
    ...(idle.length > 0 ? [`Auditors that did not run: ${joinWords(idle, 'and')}.`] : []),
    ...passedOver,
  ];
  return blocks.length > 0 ? ['### Not checked', ...blocks] : [];
}

function foldedWarnings(group: RuleGroup, layout: Layout): string {
  const { findings } = group;
  const blocks = [
    ...listInFull(findings.slice(0, layout.rows), group, layout),
    ...noteRest(findings.length - layout.rows),
  ];
  return folded(`${ICONS.warn} ${ruleTitle(group, layout.links)}`, indented(blocks));
}

function noteBlocks(group: RuleGroup, { links, rows }: Layout): string[] {
  const { rule, findings } = group;
  return [
    `${ICONS.info} ${ruleTitle(group, links)}: ${prose(rule.remedy)}`,
    ...bulletList(findings, rows, (finding) => describeBriefly(finding, links), Infinity),
  ];
}

/** A plain list, for findings that do not count. */
function briefTable(findings: readonly (Finding | IgnoredFinding)[], { links, rows }: Layout): string[] {
  const isWaived = findings.some((finding) => 'waiver' in finding);
  const cells = worstFirst(findings)
    .slice(0, rows)
    .map((finding) => [
      `${ICONS[finding.severity]} ${linkToRule(finding, links)}`,
      [linkToFinding(finding, links), ...morePlaces(otherInstances(finding).length)].join(' '),
      prose('waiver' in finding ? describeWaiver(finding) : finding.message),
    ]);
  return [table(['Rule', 'Where', isWaived ? 'Waived by' : 'What'], cells), ...noteRest(findings.length - rows)];
}

function reportTable({ title, columns, rows: all }: ReportTable, { rows }: Layout, fails: boolean): string {
  const blocks = [proseTable(columns, all.slice(0, rows)), ...noteRest(all.length - rows)];
  return folded(prose(title), blocks, { open: !fails && all.length <= OPEN_TABLE_ROWS });
}

function theRest({ warnings, notes, fails }: Verdict, layout: Layout): string[] {
  const { report, links } = layout;
  const { existing, fixed, ignored, scope } = report;
  // What does not fail the run gets an eighth of the rows, so it is cut first.
  const minor = { ...layout, rows: Math.ceil(layout.rows / 8) };
  const fold = (title: string, { length }: readonly Finding[], blocks: () => string[]) =>
    length > 0 ? [folded(`${title} (${length})`, blocks())] : [];
  const blocks = [
    ...warnings.map((group) => foldedWarnings(group, minor)),
    ...fold('Notes', listFindings(notes), () => notes.flatMap((group) => noteBlocks(group, minor))),
    ...fold('Fixed', fixed, () => briefTable(fixed, { ...minor, links: { ...links, commit: scope.base } })),
    ...fold('Existing', existing, () => briefTable(existing, minor)),
    ...fold('Ignored', ignored, () => briefTable(ignored, minor)),
    ...listTables(report).map((one) => reportTable(one, layout, fails)),
  ];
  return blocks.length > 0 ? ['### Not blocking', ...blocks] : [];
}

function buildBlocks(verdict: Verdict, layout: Layout, options: SummaryOptions): string[] {
  const { report } = layout;
  const remarks = (report.remarks ?? []).map(prose).join(' ');
  return [
    ...headline(verdict, layout, options),
    ...overview(verdict, layout),
    ...waiverChanges(verdict, layout),
    ...verdict.leading.map((group) => leadingSection(group, layout)),
    ...(verdict.fails ? baselineHint(report) : []),
    ...notChecked(verdict, layout),
    ...toolChanges(layout),
    ...theRest(verdict, layout),
    ...(remarks ? [`<i>${remarks}</i>`] : []),
  ];
}

/** The report as GitHub-flavoured Markdown. To fit, it lists fewer findings of each rule, and then fewer rules. */
export function formatSummary(given: Report, options: SummaryOptions = {}): string {
  const report = withDefaults(given);
  const verdict = toVerdict(report, options);
  const { maxBytes = MAX_SUMMARY_BYTES } = options;
  const fits = (blocks: readonly string[]) => Buffer.byteLength(joinBlocks(blocks)) <= maxBytes;
  let blocks: string[] = [];
  for (let rows = MAX_ROWS; rows >= 1; rows /= 2) {
    blocks = buildBlocks(verdict, { report, links: options, rows }, options);
    if (fits(blocks)) return joinBlocks(blocks);
  }
  const note = 'The rest did not fit. The JSON report lists everything.';
  while (blocks.length > 1 && !fits([...blocks, note])) blocks.pop();
  return joinBlocks([...blocks, note]);
}
