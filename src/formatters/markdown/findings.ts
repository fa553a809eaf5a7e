import { groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import type {
  Finding,
  FixPreview,
  IgnoredFinding,
  RelatedLocation,
  Report,
  RuleDescription,
} from '../../core/report.js';
import { plural, truncate } from '../../core/wording.js';
import { logSafe } from '../safe-text.js';
import { type LinkOptions, urlOf } from '../urls.js';
import {
  commitAt,
  compareRuleGroups,
  formatPlace,
  labelOf,
  morePlaces,
  otherInstances,
  repositoryPath,
  ruleOf,
  shortCommit,
  worstFirst,
} from '../view.js';
import { code, fenced, folded, prose, table } from './escape.js';
import { flowDiagram } from './flow-diagram.js';

export interface Layout {
  readonly links: LinkOptions;
  /** How many findings each table may list. */
  readonly rows: number;
}

export const ICONS = { error: '❌', warn: '⚠️', info: 'ℹ️' };

const RELATED_PER_ROW = 6;
const DIFF_LINES = 40;
const DIFF_WIDTH = 300;
const DIAGRAMS_PER_RULE = 5;
const ROWS_PER_DIAGRAM = 4;

export function linkTo(at: Location, links: LinkOptions, commit?: string): string {
  return `[${code(formatPlace({ ...at, file: repositoryPath(at.file, links) }))}](${urlOf(at, links, commit)})`;
}

function whereCell(finding: Finding, links: LinkOptions): string {
  const link = linkTo(finding, links, finding.commit);
  return finding.commit ? `${link} in ${code(shortCommit(finding.commit))}` : link;
}

function limitedTable<Item>(
  columns: string[],
  items: readonly Item[],
  rows: number,
  cellsOf: (item: Item) => string[],
) {
  const rest = items.length - rows;
  const note = `… and ${plural(rest, 'more', 'more')}. The JSON report lists them all.`;
  return [table(columns, items.slice(0, rows).map(cellsOf)), ...(rest > 0 ? [note] : [])];
}

function whatCell(finding: Finding, rule: RuleDescription, links: LinkOptions): string {
  const { message, suggestion, related, flow } = finding;
  const link = (at: RelatedLocation) => {
    const commit = commitAt(at, finding);
    return at.file === finding.file ? `[line ${at.line}](${urlOf(at, links, commit)})` : linkTo(at, links, commit);
  };
  const places = [
    ...related.slice(0, RELATED_PER_ROW).map((at) => `${prose(labelOf(at))} (${link(at)})`),
    ...morePlaces(related.length - RELATED_PER_ROW),
  ];
  return [
    prose(message),
    ...(places.length > 0 ? [`${flow ? 'Path' : 'See'}: ${places.join(flow ? ' → ' : '; ')}`] : []),
    ...(suggestion === rule.remedy ? [] : [prose(suggestion)]),
  ].join('<br>');
}

const MANDATORY = new Set(['scan/incomplete', 'scan/skipped-file']);

const takesComments = ({ file, commit }: Finding): boolean => !commit && !/\.(?:json|lock|ipynb)$/.test(file);

function howToAccept(
  findings: readonly [Finding, ...Finding[]],
  { locked }: RuleDescription,
  { scope }: Report,
): string {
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

function ruleSection(findings: readonly [Finding, ...Finding[]], report: Report, { links, rows }: Layout): string {
  const [first] = findings;
  const rule = ruleOf(report, first);
  const isMixed = findings.some(({ severity }) => severity !== first.severity);
  const cellsOf = (finding: Finding) => [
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
    ...limitedTable(['Where', 'What', 'Fingerprint'], findings, rows, cellsOf),
    ...diagrams.map(flowDiagram),
    ...fixes.slice(0, Math.floor(rows / ROWS_PER_DIAGRAM)).map(fixBlock),
    howToAccept(findings, rule, report),
  ].join('\n\n');
}

/** One section for each rule, the worst first. */
export function ruleSections(findings: readonly Finding[], report: Report, layout: Layout): string[] {
  return [...groupBy(worstFirst(findings), ({ ruleId }) => ruleId).values()]
    .sort(compareRuleGroups)
    .map((group) => ruleSection(group, report, layout));
}

/** A plain list, for findings that do not count. */
export function briefTable(findings: readonly (Finding | IgnoredFinding)[], { links, rows }: Layout): string[] {
  const detailOf = (finding: Finding | IgnoredFinding) =>
    'waiver' in finding ? `${finding.waiver.by}: ${finding.waiver.reason ?? 'no reason given'}` : finding.message;
  const isWaived = findings.some((finding) => 'waiver' in finding);
  return limitedTable(['Rule', 'Where', isWaived ? 'Waived by' : 'What'], worstFirst(findings), rows, (finding) => [
    `${ICONS[finding.severity]} ${code(finding.ruleId)}`,
    [whereCell(finding, links), ...morePlaces(otherInstances(finding).length)].join(' '),
    prose(detailOf(finding)),
  ]);
}
