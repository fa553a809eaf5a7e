import { AUDITORS } from '../core/config.js';
import { compareText, type Location } from '../core/location.js';
import { resolveFrom } from '../core/paths.js';
import type { Finding, RelatedLocation, Report, RuleDescription, SkipReason } from '../core/report.js';
import { compareSeverity, type Counts } from '../core/severity.js';
import { plural } from '../core/wording.js';

export interface PathOptions {
  /** The scan root's path in its repository, for outputs whose paths must start at the top. */
  readonly pathPrefix?: string | undefined;
}

export function repositoryPath(file: string, { pathPrefix = '' }: PathOptions): string {
  return resolveFrom(pathPrefix, file) || file;
}

export const shortCommit = (commit: string): string => commit.slice(0, 7);

export const formatPlace = ({ file, line }: Location): string => `${file}:${line}`;

/** The commit in whose file a related place lies, if that is not the audited one. */
export const commitAt = (at: RelatedLocation, { commit }: Finding): string | undefined =>
  at.instance ? at.commit : commit;

export const labelOf = ({ label, commit }: RelatedLocation): string =>
  commit ? `${label}, in commit ${shortCommit(commit)}` : label;

/** "and 3 more places", for the places that a list leaves out. Empty if it leaves out none. */
export const morePlaces = (count: number): string[] => (count > 0 ? [`and ${plural(count, 'more place')}`] : []);

/** The places, besides its own, for which a finding stands. */
export const otherInstances = ({ related }: Finding): RelatedLocation[] => related.filter(({ instance }) => instance);

/** Names the auditors that ran, unless all did. Steps that run different ones must not replace each other's results. */
export function auditorChoice({ auditors }: Report): string {
  const ran = AUDITORS.filter((name) => auditors.includes(name));
  return ran.length < AUDITORS.length ? ran.join('+') : '';
}

/** A reviewer must see these without asking, although they are advice. */
export const needsReview = ({ ruleId }: Finding): boolean =>
  ruleId === 'scan/new-ignore' || ruleId === 'scan/policy-change';

/** Keeps the report's order within each severity. */
export function worstFirst<Item extends Finding>(findings: readonly Item[]): Item[] {
  return findings.toSorted((a, b) => compareSeverity(a.severity, b.severity));
}

export function countsInWords({ error, warn, info }: Counts): string {
  return [plural(error, 'error'), plural(warn, 'warning'), plural(info, 'note')].join(', ');
}

/** A program may hand a formatter a report that it built itself, with only the required fields. */
export function completed(report: Report): Report {
  const defaults = { auditors: [], existing: [], fixed: [], ignored: [], notScanned: [], tables: [], rules: {} };
  const withRelated = (finding: Finding) => (Object.hasOwn(finding, 'related') ? finding : { ...finding, related: [] });
  return {
    ...{ ...defaults, scope: { mode: 'all', notes: [] } },
    ...report,
    findings: report.findings.map(withRelated),
  };
}

export function ruleOf({ rules }: Report, { ruleId, severity, suggestion }: Finding): RuleDescription {
  // A stored report can name any rule, `constructor` too.
  const described = Object.hasOwn(rules, ruleId) ? rules[ruleId] : undefined;
  return described ?? { auditor: 'scan', severity, summary: ruleId, why: ruleId, remedy: suggestion, tags: [] };
}

/** The worst rules first, then by id. */
export function compareRuleGroups(a: readonly [Finding, ...Finding[]], b: readonly [Finding, ...Finding[]]): number {
  return compareSeverity(a[0].severity, b[0].severity) || compareText(a[0].ruleId, b[0].ruleId);
}

/** What was looked at, as in "412 files" or "3 commits". */
export function coverageOf({ scope, filesScanned }: Report): string {
  const commits = plural(scope.commits ?? 0, 'commit');
  if (scope.mode === 'range' || scope.mode === 'history') return commits;
  if (scope.mode === 'staged') return plural(filesScanned, 'staged file');
  const files = plural(filesScanned, 'file');
  const read = scope.commits ? `${files} and ${commits}` : files;
  return scope.base ? `${read}, compared with ${shortCommit(scope.base)}` : read;
}

export const SKIP_REASONS: Readonly<Record<SkipReason, string>> = {
  binary: 'binary',
  link: 'link, not followed',
  submodule: 'submodule or nested repository',
  special: 'not a regular file',
  missing: 'not on disk',
  ignored: 'listed under ignore in the config',
  untracked: 'untracked, so not searched for secrets',
  generated: "a dependency or a build's output, audited only for secrets and where it is used",
};
