// What a run comes to, in the order in which a maintainer needs it. The summary and the terminal both show this.
import { groupBy } from '../core/collections.js';
import { AUDITORS } from '../core/config.js';
import { compareText } from '../core/location.js';
import {
  type Finding,
  type McpServer,
  type McpToolChange,
  offerKey,
  REASON_PLACEHOLDER,
  type Report,
  type ReportTable,
  type RuleDescription,
  type WaiverOffer,
} from '../core/report.js';
import { compareSeverity, reachesThreshold, type Threshold } from '../core/severity.js';
import { joinWords, plural } from '../core/wording.js';
import {
  findRuleDescription,
  isUnanswered,
  isUnread,
  needsReview,
  type PathOptions,
  shortCommit,
  worstFirst,
} from './view.js';

export interface VerdictOptions extends PathOptions {
  /** Decides which findings block, and so whether the run passed. Defaults to `error`. */
  readonly failOn?: Threshold | undefined;
}

/** The findings of one rule, the worst first. */
export interface RuleGroup {
  readonly rule: RuleDescription;
  readonly findings: readonly [Finding, ...Finding[]];
}

export interface Verdict {
  readonly fails: boolean;
  /** What reaches the threshold. Errors are here under `fail-on: never` too. */
  readonly leading: readonly RuleGroup[];
  /** Sentences that qualify the verdict. */
  readonly caveats: readonly string[];
  /** Changes to what is waived. */
  readonly toReview: readonly Finding[];
  /** Files that an auditor wanted and did not get, if they do not block. */
  readonly unread: readonly Finding[];
  readonly warnings: readonly RuleGroup[];
  readonly notes: readonly RuleGroup[];
}

/** The worst first. A rule that is an error by nature goes before one that a config raised. */
function groupByRule(findings: readonly Finding[], report: Report): RuleGroup[] {
  return [...groupBy(worstFirst(findings), ({ ruleId }) => ruleId).values()]
    .map((group) => ({ rule: findRuleDescription(report, group[0]), findings: group }))
    .sort(
      ({ rule: a, findings: [x] }, { rule: b, findings: [y] }) =>
        compareSeverity(x.severity, y.severity) ||
        compareSeverity(a.severity, b.severity) ||
        compareText(x.ruleId, y.ruleId),
    );
}

/** Puts each finding in one place. */
export function toVerdict(report: Report, { failOn = 'error' }: VerdictOptions): Verdict {
  const parts = groupBy(report.findings, (finding) => {
    const { severity } = finding;
    if (severity === 'error' || (severity === 'warn' && failOn === 'warn')) return 'leading';
    if (isUnanswered(finding)) return 'unanswered';
    if (needsReview(finding)) return 'review';
    return isUnread(finding) ? 'unread' : severity;
  });
  return {
    fails: reachesThreshold(report.summary, failOn),
    leading: groupByRule(parts.get('leading') ?? [], report),
    caveats: [...report.scope.notes, ...(parts.get('unanswered') ?? []).map(({ message }) => message)],
    toReview: parts.get('review') ?? [],
    unread: parts.get('unread') ?? [],
    warnings: groupByRule(parts.get('warn') ?? [], report),
    notes: groupByRule(parts.get('info') ?? [], report),
  };
}

export const listFindings = (groups: readonly RuleGroup[]): Finding[] => groups.flatMap(({ findings }) => findings);

/** "2 new errors and 1 new warning", with no zeros. */
export function countProblems(findings: readonly Finding[], { scope }: Report): string {
  const kinds = Object.entries({ error: 'error', warn: 'warning' }).flatMap(([severity, name]) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? plural(length, scope.mode === 'new' ? `new ${name}` : name) : [];
  });
  return joinWords(kinds, 'and');
}

/** "2 new errors block the merge". */
export function describeBlockers(findings: readonly Finding[], report: Report): string {
  const blocks = `${findings.length === 1 ? 'blocks' : 'block'} the merge`;
  return `${countProblems(findings, report)} ${report.scope.mode === 'new' ? blocks : 'to fix'}`;
}

/** Nothing for a search of commits, which only `secrets` can do, or for a report that does not say which ran. */
export function listIdleAuditors({ auditors, scope }: Report): string[] {
  const isOfTree = scope.mode === 'all' || scope.mode === 'new';
  return isOfTree && auditors.length > 0 ? AUDITORS.filter((name) => !auditors.includes(name)) : [];
}

/** Only for a full scan: a baseline cannot hold findings from history, and a comparison with a base needs no baseline. */
export function baselineHint(report: Report): string[] {
  const canBeHeld = (finding: Finding) =>
    !finding.commit && !finding.ruleId.startsWith('scan/') && !findRuleDescription(report, finding).locked;
  const helps = report.findings.some((finding) => finding.severity !== 'info' && canBeHeld(finding));
  const hint = 'To accept what is here today and fail only on what comes next, run `ci-guard baseline`.';
  return report.scope.mode === 'all' && helps ? [hint] : [];
}

interface WaysToAccept {
  /** Why there is no way, if there is none. */
  readonly refusal?: string;
  readonly comment?: WaiverOffer['comment'];
  /** An `accept` entry, as JSON to merge into `file` and as the command that does so. */
  readonly entry?: { readonly file: string; readonly json: string; readonly command: string };
}

const quoteForShell = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** The command scans first, so it needs the flags that make a scan find the same. */
function listScanFlags({ commit }: Finding, { scope }: Report, { pathPrefix }: PathOptions): string[] {
  const root = pathPrefix ? [`--root ${quoteForShell(pathPrefix)}`] : [];
  if (scope.mode === 'staged') return [...root, '--staged'];
  if (scope.mode === 'new' && scope.base) return [...root, `--base ${shortCommit(scope.base)}`];
  return commit ? [...root, '--history'] : root;
}

export function listWaysToAccept(finding: Finding, report: Report, options: PathOptions): WaysToAccept {
  const { fingerprint, ruleId } = finding;
  if (isUnread(finding)) return { refusal: 'A file that was not audited cannot be accepted.' };
  if (findRuleDescription(report, finding).locked) {
    const refusal = `Your organisation's policy locks this rule. Only its owners can accept a finding, by the fingerprint \`${fingerprint}\`.`;
    return { refusal };
  }
  const { configName: file = '.ciguardrc.json', online, byFinding } = report.offers ?? {};
  const { comment, noEntry } = byFinding?.[offerKey(ruleId, finding)] ?? {};
  if (noEntry) {
    return comment
      ? { comment }
      : { refusal: 'It replaces another value in the same place, so no `accept` entry covers it.' };
  }
  const keys = `{ "accept": [{ "fingerprint": "${fingerprint}", "reason": "${REASON_PLACEHOLDER}" }] }`;
  const flags = [
    ...listScanFlags(finding, report, options),
    ...(online ? ['--online'] : []),
    ...(ruleId.startsWith('privacy/') ? ['--privacy'] : []),
    ...(finding.expiredWaiver ? ['--expires YYYY-MM-DD'] : []),
  ];
  const command = ['ci-guard accept', fingerprint, ...flags, `--reason "${REASON_PLACEHOLDER}"`].join(' ');
  return { comment, entry: { file, json: file === 'package.json' ? `{ "ciguard": ${keys} }` : keys, command } };
}

function describeAnalysis({ tools, followed, notAnalysed }: McpServer): string {
  if (followed === undefined || (followed === 0 && notAnalysed)) return 'no';
  if (followed < tools) return `${followed} of ${tools}`;
  return notAnalysed ? 'in part' : 'all';
}

function describeDesign({ design }: McpServer): string {
  if (!design) return 'not graded';
  const weakest = design.dimensions.filter(({ grade, findings }) => grade === design.grade && findings > 0);
  const names = weakest.map(({ name }) => name.toLowerCase());
  return `${design.grade} at best${names.length > 0 ? ` (weakest: ${names.join(', ')})` : ''}`;
}

const nameServer = ({ project }: McpServer): string => (project === '.' ? '(root)' : project);

/** The auditors' tables, with one row for each MCP server in place of the several that programs read. */
export function listTables({ tables, mcpServers = [] }: Report): ReportTable[] {
  const rows = mcpServers.map((server) => [
    nameServer(server),
    server.language ?? 'unknown',
    server.tools === 0 && server.notAnalysed ? 'unknown' : String(server.tools),
    describeAnalysis(server),
    describeDesign(server),
  ]);
  const columns = ['Server', 'Language', 'Tools', 'Code analysed', 'Design grade'];
  const grades = [...new Set(mcpServers.flatMap(({ design }) => design?.grade ?? []))].sort();
  const title = `${plural(rows.length, 'MCP server')}${grades.length > 0 ? `, graded ${joinWords(grades, 'and')} at best` : ''}`;
  const servers = rows.length > 0 ? [{ title, columns, rows }] : [];
  return [...tables.filter(({ field }) => !field), ...servers];
}

interface ToolChange extends McpToolChange {
  /** Such as "changed description in api". */
  readonly what: string;
}

export function listToolChanges({ mcpServers = [] }: Report): ToolChange[] {
  return mcpServers.flatMap((server) =>
    (server.changes ?? []).map((change) => {
      const fields = change.fields?.length ? `: ${change.fields.join(', ')}` : '';
      const where = mcpServers.length > 1 ? ` in ${nameServer(server)}` : '';
      return { ...change, what: `${change.change}${where}${fields}` };
    }),
  );
}
