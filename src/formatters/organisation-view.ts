// What every form of an organisation's report shows, and in what order. All text in it is still the repositories' own.

import { groupBy } from '../core/collections.js';
import { compareText } from '../core/location.js';
import {
  addToTotals,
  type AuditSettings,
  type Comparison,
  listExploitable,
  listOmissions,
  type MarkedFinding,
  NO_TOTALS,
  type OptOut,
  type OrganisationReport,
  type RepositoryResult,
  toTrendPoint,
  type TrendPoint,
} from '../core/organisation-report.js';
import type { IgnoredFinding, RuleDescription } from '../core/report.js';
import { compareSeverity, countBySeverity, type Counts, type Severity } from '../core/severity.js';
import { joinWords, plural } from '../core/wording.js';
import { findRuleDescription, type LinkOptions } from './view.js';

export interface RepositoryView extends Counts {
  readonly name: string;
  readonly result: RepositoryResult;
  readonly isPublic: boolean;
  readonly owners: readonly string[];
  /** Its address, if that is safe to link to, and the commit that was audited. */
  readonly links: LinkOptions;
  readonly exploitable: number;
  readonly new: number;
  readonly fixed: number;
}

/** A finding, with the repository that has it. */
export interface Entry<Item extends MarkedFinding = MarkedFinding> {
  readonly repository: RepositoryView;
  readonly finding: Item;
  readonly rule: RuleDescription;
  /** For a finding that is gone, these lead to the commit that had it. */
  readonly links: LinkOptions;
  readonly inBaseline: boolean;
}

/** One thing to put right. It has several entries when several repositories hold one credential. */
export type Risk = readonly [Entry, ...Entry[]];

/** The findings that one kind of edit would remove. */
export interface RemedyGroup {
  /** "Pin acme/setup", or the rule's title. */
  readonly title: string;
  /** The title says what to do. */
  readonly isNamedByRemedy: boolean;
  /** "41 uses in 9 repositories". */
  readonly extent: string;
  readonly ruleId: string;
  readonly remedy: string;
  /** That of its worst finding. */
  readonly severity: Severity;
  readonly places: number;
  readonly repositories: readonly RepositoryView[];
  readonly entries: readonly Entry[];
}

/** Each list has the exploitable findings first, then the worst. */
export interface Changes {
  /** The date of the previous report, if it has one. */
  readonly since: string | undefined;
  readonly new: readonly Entry[];
  readonly fixed: readonly Entry[];
  readonly silenced: readonly Entry[];
  readonly removed: Comparison['removed'];
  /** Failed now, or has no earlier result. */
  readonly notCompared: readonly RepositoryView[];
}

export interface OrganisationView {
  readonly organisation: string;
  readonly version: string;
  readonly totals: TrendPoint & { readonly files: number; readonly reused: number };
  /** Missing shards and failed repositories, as sentences. */
  readonly omissions: readonly string[];
  /** What else qualifies the report, as sentences. */
  readonly notes: readonly string[];
  /** Those with something exploitable first, and of those the public ones. Those that failed come last. */
  readonly repositories: readonly RepositoryView[];
  /** In the order of `repositories`. */
  readonly exploitable: readonly Risk[];
  /** Every credential that is in several repositories, exploitable or not. */
  readonly sharedCredentials: readonly Risk[];
  /** The findings which say that a repository was not audited in full, or not under its own config. */
  readonly gaps: readonly Entry[];
  /** What made a repository's audit narrower or wider, such as a call that could not be followed. */
  readonly scopeNotes: readonly { readonly repository: RepositoryView; readonly note: string }[];
  /** Every counted finding that is in neither `exploitable` nor `gaps`. Worst first, then the most widespread. */
  readonly remedies: readonly RemedyGroup[];
  readonly changes: Changes | undefined;
  /** Oldest first, and ending with this report. */
  readonly trend: readonly TrendPoint[];
  /** Exploitable first. */
  readonly waivers: readonly Entry<IgnoredFinding & MarkedFinding>[];
  readonly baselines: readonly (Counts & { readonly repository: RepositoryView; readonly exploitable: number })[];
  readonly optOuts: readonly { readonly repository: RepositoryView; readonly descriptions: readonly string[] }[];
  /** Empty for a report that does not record them. */
  readonly settings: readonly AuditSettings[];
}

const GAP_RULES = new Set(['scan/incomplete', 'scan/invalid-config', 'scan/skipped-file', 'scan/not-checked']);

/** The rules whose remedy is done once for each action, image or package. A stored finding names it only in its message. */
const REMEDY_BY_SUBJECT = new Map([
  ['workflow/unpinned-action', { verb: 'Pin', subject: /^([^\s@]+)(?:@\S*)? is not pinned/ }],
  ['workflow/unpinned-image', { verb: 'Pin the image', subject: /^The image (\S+) is / }],
  ['workflow/vulnerable-action', { verb: 'Update', subject: /^(\S+) \S+ is known for/ }],
  ['workflow/forbidden-action', { verb: 'Replace', subject: /^([^\s@]+)(?:@\S*)? is (?:not )?on the list/ }],
  ['lockfile/vulnerable-package', { verb: 'Update', subject: /^"?(@?[^\s@"]+)@/ }],
]);

const countRepositories = (count: number): string => plural(count, 'repository', 'repositories');

function toRepositoryView(result: RepositoryResult): RepositoryView {
  const { name, url, visibility, owners = [], report, changes } = result;
  return {
    name,
    result,
    isPublic: visibility === 'public',
    owners,
    // A stored report could name any scheme, `javascript:` too.
    links: { repositoryUrl: url && /^https?:\/\//.test(url) ? url : undefined, commit: report?.scope.head },
    ...countBySeverity(report?.findings ?? []),
    exploitable: listExploitable(report).length,
    new: report ? [...report.findings, ...report.existing].filter((finding) => finding.new).length : 0,
    fixed: changes?.fixed.length ?? 0,
  };
}

function compareRepositories(a: RepositoryView, b: RepositoryView): number {
  const tier = ({ result, exploitable, isPublic }: RepositoryView) => {
    if (exploitable > 0) return isPublic ? 0 : 1;
    return result.report ? 2 : 3;
  };
  const byCounts = b.exploitable - a.exploitable || b.error - a.error || b.warn - a.warn || b.info - a.info;
  return tier(a) - tier(b) || byCounts || compareText(a.name, b.name);
}

function listEntries<Item extends MarkedFinding>(
  repositories: readonly RepositoryView[],
  pick: (result: RepositoryResult) => readonly Item[] | undefined,
  { inBaseline = false, isGone = false } = {},
): Entry<Item>[] {
  return repositories.flatMap((repository) => {
    const { report, changes } = repository.result;
    if (!report) return [];
    const links = isGone ? { ...repository.links, commit: changes?.commit } : repository.links;
    const described = isGone ? { ...report, rules: { ...report.rules, ...changes?.rules } } : report;
    const toEntry = (finding: Item) => ({
      repository,
      finding,
      rule: findRuleDescription(described, finding),
      links,
      inBaseline,
    });
    return (pick(repository.result) ?? []).map(toEntry);
  });
}

function exploitableFirst<Item extends Entry>(entries: readonly Item[]): Item[] {
  return entries.toSorted(
    ({ finding: a }, { finding: b }) =>
      Number(!a.exploitable) - Number(!b.exploitable) || compareSeverity(a.severity, b.severity),
  );
}

/** The repositories of some entries, each once. */
export function listRepositories(entries: readonly Entry[]): RepositoryView[] {
  return [...new Set(entries.map(({ repository }) => repository))];
}

function findRemedyTitle({ finding: { ruleId, message } }: Entry): string | undefined {
  const row = REMEDY_BY_SUBJECT.get(ruleId);
  const subject = row?.subject.exec(message)?.[1];
  return subject && `${row.verb} ${subject}`;
}

function groupByRemedy(entries: readonly Entry[]): RemedyGroup[] {
  const byRemedy = groupBy(
    entries,
    (entry) => `${entry.finding.ruleId} ${findRemedyTitle(entry)?.toLowerCase() ?? ''}`,
  );
  const groups = Array.from(byRemedy.values(), (members) => {
    const repositories = listRepositories(members);
    const [worst] = members.sort((a, b) => compareSeverity(a.finding.severity, b.finding.severity));
    const title = findRemedyTitle(worst);
    const places = members.reduce((sum, { finding }) => sum + (finding.instances ?? 1), 0);
    return {
      title: title ?? worst.rule.summary,
      isNamedByRemedy: title !== undefined,
      extent: `${plural(places, title ? 'use' : 'place')} in ${countRepositories(repositories.length)}`,
      ruleId: worst.finding.ruleId,
      remedy: worst.rule.remedy,
      severity: worst.finding.severity,
      places,
      repositories,
      entries: members,
    };
  });
  return groups.sort(
    (a, b) =>
      compareSeverity(a.severity, b.severity) ||
      b.repositories.length - a.repositories.length ||
      b.places - a.places ||
      compareText(a.title, b.title),
  );
}

function describeOptOut({ key, values, rule, level, paths }: OptOut): string {
  const listed = values.join(', ') || 'an empty list';
  return `${key}${rule ? ` of ${rule}` : ''}: ${listed}${level ? ` set to ${level}` : ''}${paths ? ` in ${paths.join(', ')}` : ''}`;
}

function listNotes({ settings = [], repositories }: OrganisationReport): string[] {
  const keys = new Set(repositories.flatMap(({ inputs }) => inputs?.credentialKey ?? []));
  const stale = repositories.flatMap(({ name, lastReport }) => {
    const { length } = listExploitable(lastReport);
    return length > 0 ? `${name} had ${plural(length, 'exploitable finding')} when it was last audited.` : [];
  });
  return [
    ...stale,
    ...(repositories.some(({ changes }) => changes?.otherSettings)
      ? [
          'The build, policy, flags or advisories have changed since the previous report, which may explain some of what is new or gone.',
        ]
      : []),
    ...(settings.length > 1 ? ['The shards were run with different policies or flags.'] : []),
    ...(keys.size > 1
      ? [
          'The shards had different keys, so a credential that two of them found is not shown as one. Set CI_GUARD_ORG_KEY.',
        ]
      : []),
  ];
}

function listChanges(previous: Comparison, repositories: readonly RepositoryView[], open: readonly Entry[]): Changes {
  const listGone = (kind: 'fixed' | 'silenced') =>
    exploitableFirst(listEntries(repositories, ({ changes }) => changes?.[kind], { isGone: true }));
  return {
    since: previous.trend.at(-1)?.date,
    new: exploitableFirst(open.filter(({ finding }) => finding.new)),
    fixed: listGone('fixed'),
    silenced: listGone('silenced'),
    removed: previous.removed,
    notCompared: repositories.filter(({ result }) => !result.changes),
  };
}

function listRisks(repositories: readonly RepositoryView[], open: readonly Entry[]) {
  const ranks = new Map(repositories.map((repository, rank) => [repository, rank]));
  const byRank = (a: Entry, b: Entry) => (ranks.get(a.repository) ?? 0) - (ranks.get(b.repository) ?? 0);
  const candidates = open.filter(({ finding }) => finding.exploitable ?? finding.credential).sort(byRank);
  const byCredential = groupBy(exploitableFirst(candidates), (entry) => entry.finding.credential ?? entry);
  const risks: Risk[] = [...byCredential.values()];
  return {
    exploitable: risks.filter(([{ finding }]) => finding.exploitable).sort(([a], [b]) => byRank(a, b)),
    sharedCredentials: risks.filter((risk) => listRepositories(risk).length > 1),
  };
}

export function viewOrganisation(whole: OrganisationReport): OrganisationView {
  const { organisation, version, previous, settings = [] } = whole;
  const repositories = whole.repositories.map(toRepositoryView).sort(compareRepositories);
  const counted = listEntries(repositories, ({ report }) => report?.findings);
  const open = [...counted, ...listEntries(repositories, ({ report }) => report?.existing, { inBaseline: true })];
  const risks = listRisks(repositories, open);
  const exploitable = new Set(risks.exploitable.flat());
  const isGap = ({ finding }: Entry) => GAP_RULES.has(finding.ruleId);
  const point = toTrendPoint(whole, whole.repositories.reduce(addToTotals, NO_TOTALS));
  return {
    organisation,
    version,
    totals: {
      ...point,
      files: whole.repositories.reduce((sum, { report }) => sum + (report?.filesScanned ?? 0), 0),
      reused: whole.repositories.filter(({ reused }) => reused).length,
    },
    omissions: listOmissions(whole),
    notes: listNotes(whole),
    repositories,
    ...risks,
    gaps: exploitableFirst(counted.filter(isGap)),
    scopeNotes: repositories.flatMap((repository) =>
      (repository.result.report?.scope.notes ?? []).map((note) => ({ repository, note })),
    ),
    remedies: groupByRemedy(counted.filter((entry) => !exploitable.has(entry) && !isGap(entry))),
    changes: previous && listChanges(previous, repositories, open),
    trend: [...(previous?.trend ?? []), point],
    waivers: exploitableFirst(listEntries(repositories, ({ report }) => report?.ignored)),
    baselines: repositories.flatMap((repository) => {
      const held = repository.result.report?.existing ?? [];
      const exploitable = held.filter((finding) => finding.exploitable).length;
      return held.length > 0 ? { repository, ...countBySeverity(held), exploitable } : [];
    }),
    optOuts: repositories.flatMap((repository) => {
      const descriptions = (repository.result.optOuts ?? []).map(describeOptOut);
      return descriptions.length > 0 ? { repository, descriptions } : [];
    }),
    settings,
  };
}

/** The verdict, as in "3 exploitable findings in 2 of 20 repositories, 1 of them public". */
export function describeExposure({ totals, repositories }: OrganisationView): string {
  const exposed = repositories.filter(({ exploitable }) => exploitable > 0);
  const audited = countRepositories(totals.audited);
  if (exposed.length === 0) return `Nothing exploitable found in ${audited}`;
  const { length } = exposed.filter(({ isPublic }) => isPublic);
  const where = `${exposed.length} of ${audited}${length > 0 ? `, ${length} of them public` : ''}`;
  return `${plural(totals.exploitable, 'exploitable finding')} in ${where}`;
}

/** What the counts leave out, as a sentence. Empty if they leave out nothing. */
export function describeUncounted({ waivers, baselines, optOuts }: OrganisationView): string[] {
  const exploitable = waivers.filter(({ finding }) => finding.exploitable).length;
  const held = baselines.reduce((sum, { error, warn, info }) => sum + error + warn + info, 0);
  const parts = [
    waivers.length > 0 && `${waivers.length} waived${exploitable > 0 ? ` (${exploitable} exploitable)` : ''}`,
    held > 0 && `${held} in baselines`,
    optOuts.length > 0 && `what the opt-outs of ${countRepositories(optOuts.length)} hide`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? [`Not counted: ${joinWords(parts, 'and')}.`] : [];
}

/** The settings as lines of `name: value`, with the policy's keys first. */
export function describeSettings({ policy, auditors, flags }: AuditSettings): string[] {
  const keys = Object.entries(policy ?? {}).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return [
    ...(keys.length > 0 ? keys : ['No policy: each repository’s own config decides.']),
    `Auditors: ${joinWords(auditors, 'and')}.`,
    ...(flags.length > 0 ? [`Flags: ${flags.join(' ')}`] : []),
  ];
}
