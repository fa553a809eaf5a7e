import { detach, groupBy } from '../../core/collections.js';
import { customRuleId, isCustomRule } from '../../core/config.js';
import { compareLocations, compareText, type Location, pickLocation } from '../../core/location.js';
import {
  type Excerpt,
  excerptKey,
  type Finding,
  type McpServer,
  type NotScanned,
  type Report,
  REPORT_FORMAT,
  type RuleDescription,
  VERSION,
} from '../../core/report.js';
import { matchesRule } from '../../core/rule.js';
import { compareSeverity, countBySeverity } from '../../core/severity.js';
import { joinWords, plural, truncate } from '../../core/wording.js';
import { listAllHits, type LocatedHit, reportedFingerprint, subjectFingerprint } from '../check/hit.js';
import type { Waiver } from '../filter/suppressions.js';
import type { ScanResult } from '../pipeline.js';
import type { Plan } from '../plan.js';
import type { FileSet } from '../read/file-set.js';
import { MANDATORY_RULES, ruleOwner } from '../registry.js';
import { createRedactor, type Redactor } from './redact.js';

const MAX_MESSAGE = 1000;
const MAX_EXPIRED_NAMED = 10;

function compareHits(a: LocatedHit, b: LocatedHit): number {
  return (
    compareText(a.at.file, b.at.file) ||
    a.at.line - b.at.line ||
    compareText(a.rule.id, b.rule.id) ||
    a.at.column - b.at.column ||
    compareText(a.message, b.message)
  );
}

/** The hits that make up one finding. */
export interface GroupedHits {
  /** The first of the worst. */
  readonly lead: LocatedHit;
  readonly others: readonly LocatedHit[];
}

function groupKey(hit: LocatedHit): unknown {
  const { rule, group, subject } = hit;
  return subject?.key ?? (group ? JSON.stringify([rule.id, ...group.key]) : hit);
}

/** In report order. */
export function groupHits(hits: Iterable<LocatedHit>): GroupedHits[] {
  return [...groupBy(hits, groupKey).values()]
    .map((members) => {
      const [lead, ...others] = members.sort(
        (a, b) => compareSeverity(a.severity, b.severity) || compareLocations(a.at, b.at),
      );
      return { lead, others };
    })
    .sort((a, b) => compareHits(a.lead, b.lead));
}

/** An `accept` entry with this fingerprint waives every hit of the finding, but no later hit that is worse. */
export function findingFingerprint({ lead, others }: GroupedHits): string {
  const own = reportedFingerprint(lead);
  return lead.subject && others.some((other) => reportedFingerprint(other) !== own) ? subjectFingerprint(lead) : own;
}

export function toFinding(members: GroupedHits, redactor: Redactor): Finding {
  const { lead, others } = members;
  const count = others.length + 1;
  const place = (at: Location) => ({ ...pickLocation(at), file: redactor.path(at.file) });
  // Cutting comes second, since half a secret would no longer be recognised.
  const redactAndCut = (text: string) => truncate(redactor.text(text), MAX_MESSAGE);
  const otherPlaces = others.flatMap(({ at, subject, commit }) =>
    subject
      ? { ...place(at), label: redactAndCut(subject.label), instance: true as const, ...(commit && { commit }) }
      : [],
  );
  const properties = Object.entries(lead.properties ?? {}).map(([name, value]) => [name, redactAndCut(value)] as const);
  if (lead.masked !== undefined) properties.push(['masked', lead.masked]);
  const expired = lead.acceptances?.length ? undefined : lead.expiredAcceptances?.[0];
  return {
    ruleId: lead.rule.id,
    severity: lead.severity,
    ...place(lead.at),
    message: redactAndCut(count > 1 && lead.group?.message ? lead.group.message(count) : lead.message),
    suggestion: lead.suggestion === undefined ? lead.rule.remedy : redactAndCut(lead.suggestion),
    fingerprint: findingFingerprint(members),
    related: [
      ...lead.related.map((related) => ({ ...place(related), label: redactAndCut(related.label) })),
      ...otherPlaces,
    ],
    ...(lead.flow && lead.related.length > 0 && { flow: true }),
    ...(count > 1 && { instances: count }),
    ...(lead.commit && { commit: lead.commit }),
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    ...(expired?.expires && { expiredWaiver: { reason: redactAndCut(expired.reason), expires: expired.expires } }),
  };
}

const EXCERPT_WIDTH = 140;
const LEAD_IN = 40;

/** Any line of an env file may hold a value that no pattern would recognise. */
export const ENV_FILE =
  /(?:^|\/)(?:\.env(?:[._-][^/]*)?|env[._-](?:example|sample|template|tpl|dist|defaults))$|\.env$/;

function cutExcerpt(line: string, { column }: Location): Excerpt {
  const start = line.length <= EXCERPT_WIDTH ? 0 : Math.max(0, column - 1 - LEAD_IN);
  return { text: detach(line.slice(start, start + EXCERPT_WIDTH)), column: start + 1 };
}

/** The lines for the code frames of `shown`, apart from those that a confidential hit in `all` touches. */
async function collectExcerpts(
  shown: readonly LocatedHit[],
  all: readonly LocatedHit[],
  files: FileSet,
  redactor: Redactor,
): Promise<Record<string, Excerpt>> {
  const confidential = all.filter(({ rule, commit }) => rule.confidential && !commit);
  const hiddenByFile = groupBy(confidential, ({ at }) => at.file);
  const places = shown
    .filter(({ rule, commit }) => !rule.confidential && !commit)
    .flatMap(({ at, related }): Location[] => [at, ...related]);
  const excerpts: Record<string, Excerpt> = {};
  for (const [path, inFile] of groupBy(places, ({ file }) => file)) {
    const file = ENV_FILE.test(path) ? undefined : await files.read(path);
    const lines = file ? redactor.lines(file) : [];
    const hidden = (hiddenByFile.get(path) ?? []).map(({ at }) => at);
    for (const at of inFile) {
      const line = lines[at.line - 1];
      const isConfidential = hidden.some((secret) => secret.line <= at.line && at.line <= secret.endLine);
      if (line && !isConfidential) excerpts[excerptKey({ ...at, file: redactor.path(path) })] = cutExcerpt(line, at);
    }
  }
  return excerpts;
}

const NAMED_PER_REASON = 20;

function listNotScanned({ skipped, scanned }: FileSet, redactor: Redactor): NotScanned[] {
  const unread = [...skipped].filter(([path, reason]) => reason !== 'binary' || !scanned.has(path));
  const byReason = [...groupBy(unread, ([, reason]) => reason)].sort(([a], [b]) => compareText(a, b));
  return byReason.map(([reason, entries]) => {
    const paths = entries.map(([path]) => path).sort(compareText);
    return { reason, count: paths.length, files: paths.slice(0, NAMED_PER_REASON).map((path) => redactor.path(path)) };
  });
}

function redactServer(server: McpServer, redactor: Redactor): McpServer {
  const { project, notAnalysed, design, changes } = server;
  return {
    ...server,
    project: redactor.path(project),
    ...(notAnalysed && { notAnalysed: redactor.text(notAnalysed) }),
    ...(design?.snapshot && { design: { ...design, snapshot: redactor.path(design.snapshot) } }),
    ...(changes && {
      changes: changes.map(({ tool, change, fields, at }) => ({
        tool: redactor.text(tool),
        change,
        ...(fields && { fields: fields.map((field) => redactor.text(field)) }),
        ...(at && { at: { ...at, file: redactor.path(at.file) } }),
      })),
    }),
  };
}

function describeRules(hits: readonly LocatedHit[], { policy }: Plan): Report['rules'] {
  const rules = [...new Set(hits.map(({ rule }) => rule))].sort((a, b) => compareText(a.id, b.id));
  const described: Record<string, RuleDescription> = {};
  for (const { id, severity, summary, why, remedy, tags = [] } of rules) {
    const { isLocked } = policy.configFor(id);
    described[id] = { auditor: ruleOwner(id), severity, summary, why, remedy, tags, ...(isLocked && { locked: true }) };
  }
  return described;
}

function describeOverruledSettings({ policy }: Plan): string[] {
  return MANDATORY_RULES.filter((rule) => !policy.unlocked.runs(rule)).map(
    ({ id }) => `The config turns off ${id}, which cannot be turned off.`,
  );
}

/** A warning until the repository has a config, which `init` may have made from those very files. */
function describeOtherSettings({ otherSettings, policy }: Plan): { notes: string[]; remarks: string[] } {
  const unread = `${joinWords(otherSettings, 'and')} ${otherSettings.length > 1 ? 'are' : 'is'} not read`;
  if (otherSettings.length === 0) return { notes: [], remarks: [] };
  return policy.configFile
    ? { notes: [], remarks: [`${unread}; \`ci-guard init --dry-run\` shows what carries over.`] }
    : {
        notes: [`${unread}. \`ci-guard init\` carries over what it can, and says what may then be deleted.`],
        remarks: [],
      };
}

function describeExpiredWaivers(findings: readonly Finding[]): string[] {
  const sentences = findings.flatMap(({ expiredWaiver, ruleId, file, line }) =>
    expiredWaiver ? `The accept entry for ${ruleId} at ${file}:${line} expired on ${expiredWaiver.expires}.` : [],
  );
  const rest = sentences.splice(MAX_EXPIRED_NAMED).length;
  return rest > 0 ? [...sentences, `So did the entries of ${plural(rest, 'more finding')}.`] : sentences;
}

function findFirstExpiry(hits: readonly LocatedHit[]): string | undefined {
  return hits.flatMap(({ acceptances = [] }) => acceptances.flatMap(({ expires }) => expires ?? [])).sort()[0];
}

/** Not an error, since a config may name a pattern of a policy that this scan was not given. */
function describeUnknownPatterns({ policy }: Plan): string[] {
  const { disabledRules, rules, overrides, secretPatterns } = policy.unlocked.values;
  const names = [...disabledRules, ...[{ rules }, ...overrides].flatMap((one) => Object.keys(one.rules))];
  return [...new Set(names)]
    .filter((name) => isCustomRule(name) && !secretPatterns.some(({ id }) => matchesRule(name, customRuleId(id))))
    .map((name) => `The config names ${name}, which no entry of secretPatterns defines.`);
}

/** Groups, redacts and sorts. Nothing from the repository reaches a report any other way. */
export async function buildReport(
  result: ScanResult,
  plan: Plan,
  isShown: (hit: LocatedHit) => boolean = () => true,
): Promise<Report> {
  const { counted, ignored, files } = result;
  const redactor = await createRedactor(result, plan);
  const toFindings = (hits: Iterable<LocatedHit>) =>
    groupHits([...hits].filter(isShown)).map((members) => toFinding(members, redactor));
  const all = listAllHits(result);
  const findings = toFindings(counted);
  const existing = toFindings(result.existing);
  const text = (cell: string) => redactor.text(cell);
  const otherSettings = describeOtherSettings(plan);
  const remarks = [...result.remarks, ...otherSettings.remarks];
  const validThrough = findFirstExpiry(all);
  const mcpServers = result.mcpServers([...findings, ...existing]).map((server) => redactServer(server, redactor));
  const leads = () => groupHits(counted).map(({ lead }) => lead);

  return {
    version: VERSION,
    formatVersion: REPORT_FORMAT,
    auditors: plan.auditors,
    scope: {
      ...plan.scope,
      ...(validThrough && { validThrough }),
      notes: [
        ...plan.scope.notes,
        ...describeOverruledSettings(plan),
        ...otherSettings.notes,
        ...describeExpiredWaivers([...findings, ...existing]),
        ...describeUnknownPatterns(plan),
        ...(plan.github?.notes() ?? []),
      ].map(text),
    },
    filesScanned: result.filesScanned,
    summary: countBySeverity(findings),
    findings,
    existing,
    fixed: toFindings(result.fixed),
    ignored: groupHits([...ignored.keys()].filter(isShown)).map((members) => {
      const { reason, ...waiver } = ignored.get(members.lead) as Waiver;
      return { ...toFinding(members, redactor), waiver: { ...waiver, ...(reason && { reason: text(reason) }) } };
    }),
    notScanned: listNotScanned(files, redactor),
    tables: result
      .tables([...findings, ...existing])
      .map((table) => ({ ...table, title: text(table.title), rows: table.rows.map((row) => row.map(text)) })),
    ...(mcpServers.length > 0 && { mcpServers }),
    ...(remarks.length > 0 && { remarks }),
    rules: describeRules([...all, ...result.fixed], plan),
    ...(plan.fixes &&
      counted.some(({ fix }) => fix) && {
        fixes: await (await import('../fix/previews.js')).previewFixes(result, plan, redactor),
      }),
    ...(result.inventory && {
      inventory: (await import('../inventory/stored.js')).storeInventory(result.inventory, redactor),
    }),
    ...(plan.excerpts && { excerpts: await collectExcerpts(leads(), all, files, redactor) }),
    ...(plan.excerpts &&
      counted.some(({ severity }) => severity !== 'info') && {
        offers: await (await import('./waiver-offers.js')).offerWaivers(groupHits(counted), files, plan, redactor),
      }),
  };
}
