// The report as Markdown, for a job summary or a pull request comment.
import { groupBy } from '../core/collections.js';
import { compareText, type Location } from '../core/location.js';
import { baseName } from '../core/paths.js';
import type {
  Finding,
  FixPreview,
  IgnoredFinding,
  RelatedLocation,
  Report,
  ReportTable,
  RuleDescription,
} from '../core/report.js';
import { compareSeverity, countBySeverity, reachesThreshold, type Threshold } from '../core/severity.js';
import { joinWords, plural, truncate } from '../core/wording.js';
import { code, countsTable, fenced, folded, joinBlocks, prose, proseTable, table } from './markdown.js';
import { logSafe, visible } from './safe-text.js';
import {
  describeCoverage,
  describeRelated,
  findRuleDescription,
  formatPlace,
  type LinkOptions,
  listUnanswered,
  morePlaces,
  needsReview,
  otherInstances,
  relatedCommit,
  repositoryPath,
  shortCommit,
  SKIP_REASONS,
  toUrl,
  withDefaults,
  worstFirst,
} from './view.js';

export interface SummaryOptions extends LinkOptions {
  /** Decides whether the headline says "passed" or "failed". Defaults to `error`. */
  readonly failOn?: Threshold | undefined;
  /** Defaults to just under the 1 MiB above which GitHub drops a job summary whole. */
  readonly maxBytes?: number | undefined;
  /** Plain sentences about the run, added to the one that says what was audited. */
  readonly remarks?: readonly string[] | undefined;
}

/** The findings of one rule. */
type RuleFindings = readonly [Finding, ...Finding[]];

interface Layout {
  readonly links: LinkOptions;
  /** How many findings each table may list. */
  readonly rows: number;
}

const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_OPEN_TABLE_ROWS = 20;
const MAX_ROWS = 4096;

export const BASELINE_HINT = 'To accept what is here today and fail only on what comes next, run `ci-guard baseline`.';

const ICONS = { error: '❌', warn: '⚠️', info: 'ℹ️' };

const RELATED_PER_ROW = 6;
const DIFF_LINES = 40;
const DIFF_WIDTH = 300;
const DIAGRAMS_PER_RULE = 5;
const ROWS_PER_DIAGRAM = 4;
const MAX_HOPS = 4;
const MAX_LABEL = 70;

const MANDATORY = new Set(['scan/incomplete', 'scan/skipped-file']);

/** Everything but plain words becomes one of Mermaid's numeric entities, so that no text can end its node. */
function mermaidText(text: string): string {
  return truncate(visible(text.replaceAll('`', '')), MAX_LABEL).replace(
    /[^\p{L}\p{N} .,/-]/gu,
    (character) => `#${character.codePointAt(0) ?? 0};`,
  );
}

const nodeText = (label: string, { file, line }: Location): string =>
  `${mermaidText(label)}<br/>${mermaidText(`${baseName(file)}:${line}`)}`;

/** The path from a value's source to the finding, as a Mermaid flowchart. A long one loses its middle. */
function flowDiagram(finding: Finding): string {
  const hops = finding.related.map((at) => nodeText(at.label, at));
  const shown =
    hops.length > MAX_HOPS ? [...hops.slice(0, 1), `${hops.length - 3} more steps`, ...hops.slice(-2)] : hops;
  const nodes = [...shown, nodeText(finding.ruleId, finding)].map((text, index) => `n${index}["${text}"]`);
  const sinkStyle = `style n${shown.length} stroke:#cf222e,stroke-width:2px`;
  return ['```mermaid', 'flowchart LR', `  ${nodes.join(' --> ')}`, `  ${sinkStyle}`, '```'].join('\n');
}

function linkTo(at: Location, links: LinkOptions, commit?: string): string {
  return `[${code(formatPlace({ ...at, file: repositoryPath(at.file, links) }))}](${toUrl(at, links, commit)})`;
}

function whereCell(finding: Finding, links: LinkOptions): string {
  const link = linkTo(finding, links, finding.commit);
  return finding.commit ? `${link} in ${code(shortCommit(finding.commit))}` : link;
}

function limitedTable<Item>(
  columns: string[],
  items: readonly Item[],
  rows: number,
  toCells: (item: Item) => string[],
) {
  const rest = items.length - rows;
  const note = `… and ${plural(rest, 'more', 'more')}. The JSON report lists them all.`;
  return [table(columns, items.slice(0, rows).map(toCells)), ...(rest > 0 ? [note] : [])];
}

function whatCell(finding: Finding, rule: RuleDescription, links: LinkOptions): string {
  const { message, suggestion, related, flow } = finding;
  const link = (at: RelatedLocation) => {
    const commit = relatedCommit(at, finding);
    return at.file === finding.file ? `[line ${at.line}](${toUrl(at, links, commit)})` : linkTo(at, links, commit);
  };
  const places = [
    ...related.slice(0, RELATED_PER_ROW).map((at) => `${prose(describeRelated(at))} (${link(at)})`),
    ...morePlaces(related.length - RELATED_PER_ROW),
  ];
  return [
    prose(message),
    ...(places.length > 0 ? [`${flow ? 'Path' : 'See'}: ${places.join(flow ? ' → ' : '; ')}`] : []),
    ...(suggestion === rule.remedy ? [] : [prose(suggestion)]),
  ].join('<br>');
}

const takesComments = ({ file, commit }: Finding): boolean => !commit && !/\.(?:json|lock|ipynb)$/.test(file);

function howToAccept(findings: RuleFindings, { locked }: RuleDescription, { scope }: Report): string {
  const [{ ruleId }] = findings;
  if (MANDATORY.has(ruleId)) return 'This rule cannot be waived.';
  if (locked) return "Your organisation's policy locks this rule: only its `accept` list can waive a finding.";
  const byConfig = `list its fingerprint under \`accept\` in \`.ciguardrc.json\`${scope.mode === 'new' ? ', and merge that first' : ''}`;
  const lines = findings.some((one) => otherInstances(one).length > 0) ? 'each of its lines' : 'its line';
  const byComment = `put the comment \`ci-guard:ignore ${ruleId} -- reason\` on or above ${lines}`;
  return `To accept one, ${findings.some(takesComments) ? `${byComment}, or ` : ''}${byConfig}.`;
}

function fixBlock({ title, unsafe, file, diff }: FixPreview): string {
  const lines = diff.slice(0, DIFF_LINES).map((line) => truncate(logSafe(line), DIFF_WIDTH));
  const command = `ci-guard fix${unsafe ? ' --unsafe' : ''}`;
  return folded(`${prose(title)}, in ${code(file)} (${code(command)})`, [fenced(lines.join('\n'), 'diff')]);
}

function ruleSection(findings: RuleFindings, report: Report, { links, rows }: Layout): string {
  const [first] = findings;
  const rule = findRuleDescription(report, first);
  const isMixed = findings.some(({ severity }) => severity !== first.severity);
  const toCells = (finding: Finding) => [
    `${isMixed ? `${ICONS[finding.severity]} ` : ''}${whereCell(finding, links)}`,
    whatCell(finding, rule, links),
    `<sub>${code(finding.fingerprint)}</sub>`,
  ];
  const own = new Set(findings.map(({ fingerprint }) => fingerprint));
  const fixes = (report.fixes ?? []).filter(({ fingerprints }) => fingerprints.some((one) => own.has(one)));
  const traced = findings.filter(({ flow, severity }) => flow && severity === 'error');
  const diagrams = traced.slice(0, Math.min(DIAGRAMS_PER_RULE, Math.floor(rows / ROWS_PER_DIAGRAM)));
  return [
    `### ${ICONS[first.severity]} ${prose(rule.summary)} (${findings.length})`,
    `${code(first.ruleId)} · ${rule.why}`,
    `**Fix:** ${rule.remedy}`,
    ...limitedTable(['Where', 'What', 'Fingerprint'], findings, rows, toCells),
    ...diagrams.map(flowDiagram),
    ...fixes.slice(0, Math.floor(rows / ROWS_PER_DIAGRAM)).map(fixBlock),
    howToAccept(findings, rule, report),
  ].join('\n\n');
}

/** One section for each rule: the worst first, then by id. */
function ruleSections(findings: readonly Finding[], report: Report, layout: Layout): string[] {
  return [...groupBy(worstFirst(findings), ({ ruleId }) => ruleId).values()]
    .sort(([a], [b]) => compareSeverity(a.severity, b.severity) || compareText(a.ruleId, b.ruleId))
    .map((group) => ruleSection(group, report, layout));
}

/** A plain list, for findings that do not count. */
function briefTable(findings: readonly (Finding | IgnoredFinding)[], { links, rows }: Layout): string[] {
  const describe = (finding: Finding | IgnoredFinding) =>
    'waiver' in finding ? `${finding.waiver.by}: ${finding.waiver.reason ?? 'no reason given'}` : finding.message;
  const isWaived = findings.some((finding) => 'waiver' in finding);
  return limitedTable(['Rule', 'Where', isWaived ? 'Waived by' : 'What'], worstFirst(findings), rows, (finding) => [
    `${ICONS[finding.severity]} ${code(finding.ruleId)}`,
    [whereCell(finding, links), ...morePlaces(otherInstances(finding).length)].join(' '),
    prose(describe(finding)),
  ]);
}

/** Only for a full scan: a baseline cannot hold findings from history, and a comparison with a base needs no baseline. */
export function baselineHint({ scope, findings }: Report): string[] {
  const helps = findings.some(({ commit, severity }) => !commit && severity !== 'info');
  return scope.mode === 'all' && helps ? [BASELINE_HINT] : [];
}

function headline(report: Report, { failOn = 'error', pathPrefix, remarks = [] }: SummaryOptions): string[] {
  const { summary, scope, existing, fixed, ignored } = report;
  const fails = reachesThreshold(summary, failOn);
  const isNew = scope.mode === 'new' ? 'new ' : '';
  const counts = [plural(summary.error, `${isNew}error`), plural(summary.warn, `${isNew}warning`)];
  const isClean = summary.error + summary.warn === 0;
  const icon = fails ? ICONS.error : isClean ? '✅' : ICONS.warn;
  const asides = Object.entries({ existing, fixed, ignored }).flatMap(([name, { length }]) =>
    length > 0 ? plural(length, name, name) : [],
  );
  const sentences = [
    `Audited ${describeCoverage(report)}${pathPrefix ? ` in ${code(pathPrefix)}` : ''}, with \`fail-on: ${failOn}\`.`,
    ...(asides.length > 0 ? [`Not counted: ${joinWords(asides, 'and')}.`] : []),
    ...[...(report.remarks ?? []), ...remarks].map(prose),
    ...(fails ? baselineHint(report) : []),
  ];
  return [
    `## ${icon} ci-guard ${fails ? 'failed' : 'passed'}: ${isClean ? `no ${isNew}errors or warnings` : counts.join(', ')}`,
    sentences.join(' '),
    ...[...scope.notes, ...listUnanswered(report)].map((note) => `> ${ICONS.warn} ${prose(note)}`),
  ];
}

function forReviewers({ findings }: Report, { links, rows }: Layout): string[] {
  const all = findings.filter(needsReview);
  const items = all.slice(0, rows).map((finding) => `- ${linkTo(finding, links)}: ${prose(finding.message)}`);
  if (all.length > rows) items.push(`- … and ${all.length - rows} more`);
  if (all.some(({ ruleId }) => ruleId === 'scan/policy-change')) {
    items.push('', 'If this change depends on an edit to the policy, merge that edit first.');
  }
  return all.length > 0 ? [['**This change touches what ci-guard waives:**', '', ...items].join('\n')] : [];
}

function countsByAuditor(report: Report): string {
  const byAuditor = groupBy(report.findings, (finding) => findRuleDescription(report, finding).auditor);
  const names = [...new Set([...report.auditors, ...byAuditor.keys()])];
  const tallies = names.map((name) => ({ name, ...countBySeverity(byAuditor.get(name) ?? []) }));
  return countsTable('Auditor', tallies);
}

function notScanned({ notScanned: groups }: Report, { rows }: Layout): string[] {
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const cells = groups.map(({ reason, count, files }) => {
    const named = files.slice(0, rows).map(code);
    return [SKIP_REASONS[reason], String(count), [...named, ...(count > named.length ? ['…'] : [])].join(', ')];
  });
  return total > 0 ? [folded(`Not scanned: ${plural(total, 'file')}`, [table(['Why', 'Files', 'Which'], cells)])] : [];
}

/** A long table shows its first rows, and folds the rest away. */
function reportTable({ title, columns, rows: all }: ReportTable, { rows }: Layout): string[] {
  const open = all.slice(0, Math.min(rows, MAX_OPEN_TABLE_ROWS));
  const rest = all.slice(open.length, rows);
  const left = all.length - open.length - rest.length;
  return [
    `### ${prose(title)}\n\n${proseTable(columns, open)}`,
    ...(rest.length > 0 ? [folded(plural(rest.length, 'more row'), [proseTable(columns, rest)])] : []),
    ...(left > 0 ? [`The JSON report has ${plural(left, 'more row')}.`] : []),
  ];
}

function buildBlocks(report: Report, options: SummaryOptions, rows: number): string[] {
  const { findings, existing, fixed, ignored, scope } = report;
  const layout = { links: options, rows };
  // Findings that do not fail the run get an eighth of the rows, so they are cut first.
  const minorLayout = { links: options, rows: Math.ceil(rows / 8) };
  const problems = findings.filter(({ severity }) => severity !== 'info');
  const advice = findings.filter((finding) => finding.severity === 'info' && !needsReview(finding));
  const inBase = { ...minorLayout, links: { ...options, commit: scope.base } };
  const fold = (title: string, list: readonly Finding[], blocks: () => string[]) =>
    list.length > 0 ? [folded(`${title} (${list.length})`, blocks())] : [];
  return [
    ...headline(report, options),
    ...forReviewers(report, layout),
    countsByAuditor(report),
    ...ruleSections(problems, report, layout),
    ...report.tables.flatMap((one) => reportTable(one, layout)),
    ...fold('Notes', advice, () => ruleSections(advice, report, minorLayout)),
    ...fold('Existing', existing, () => briefTable(existing, minorLayout)),
    ...fold('Fixed', fixed, () => briefTable(fixed, inBase)),
    ...fold('Ignored', ignored, () => briefTable(ignored, minorLayout)),
    ...notScanned(report, layout),
  ];
}

/** The report as GitHub-flavoured Markdown. To fit, it lists fewer findings of each rule, and then fewer rules. */
export function formatSummary(given: Report, options: SummaryOptions = {}): string {
  const report = withDefaults(given);
  const { maxBytes = MAX_SUMMARY_BYTES } = options;
  const fits = (blocks: readonly string[]) => Buffer.byteLength(joinBlocks(blocks)) <= maxBytes;
  let blocks: string[] = [];
  for (let rows = MAX_ROWS; rows >= 1; rows /= 2) {
    blocks = buildBlocks(report, options, rows);
    if (fits(blocks)) return joinBlocks(blocks);
  }
  const note = 'The rest did not fit. The JSON report lists everything.';
  while (blocks.length > 1 && !fits([...blocks, note])) blocks.pop();
  return joinBlocks([...blocks, note]);
}
