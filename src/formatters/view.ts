// How every format shows the parts of a report: paths, links, counts and order.
import { AUDITORS, isCustomRule } from '../core/config.js';
import { isMessageFile, type Location } from '../core/location.js';
import { resolveFrom } from '../core/paths.js';
import type { Finding, IgnoredFinding, RelatedLocation, Report, RuleDescription, SkipReason } from '../core/report.js';
import { compareSeverity, type Counts } from '../core/severity.js';
import { plural } from '../core/wording.js';

export interface PathOptions {
  /** The scan root's path in its repository, for outputs whose paths must start at the top. */
  readonly pathPrefix?: string | undefined;
}

export interface RuleLinkOptions {
  /** The address of the folder docs/rules. Without it, rules are not linked. */
  readonly rulesUrl?: string | undefined;
}

export interface LinkOptions extends PathOptions, RuleLinkOptions {
  /** Such as `https://github.com/acme/shop`. Without it, links are relative paths. */
  readonly repositoryUrl?: string | undefined;
  /** The commit that was audited. */
  readonly commit?: string | undefined;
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

export function repositoryPath(file: string, { pathPrefix = '' }: PathOptions): string {
  return resolveFrom(pathPrefix, file) || file;
}

export const shortCommit = (commit: string): string => commit.slice(0, 7);

export const formatPlace = ({ file, line }: Location): string => `${file}:${line}`;

/** The commit that holds a related place. Undefined for the audited commit. */
export const relatedCommit = (at: RelatedLocation, { commit }: Finding): string | undefined =>
  at.instance ? at.commit : commit;

export const describeRelated = ({ label, commit }: RelatedLocation): string =>
  commit ? `${label}, in commit ${shortCommit(commit)}` : label;

/** "and 3 more places", for the places that a list leaves out. Empty if it leaves out none. */
export const morePlaces = (count: number): string[] => (count > 0 ? [`and ${plural(count, 'more place')}`] : []);

/** The other places of a finding that groups several, such as the second copy of a secret. */
export const otherInstances = ({ related }: Finding): RelatedLocation[] => related.filter(({ instance }) => instance);

export function describeWaiver({ waiver: { by, reason = 'no reason given', expires } }: IgnoredFinding): string {
  return `${by}: ${reason}${expires ? ` (through ${expires})` : ''}`;
}

/** Names the auditors that ran, unless all did. Steps that run different ones must not replace each other's results. */
export function auditorChoice({ auditors }: Report): string {
  const ran = AUDITORS.filter((name) => auditors.includes(name));
  return ran.length < AUDITORS.length ? ran.join('+') : '';
}

/** Changes to suppressions and policy are only notes, but are never folded away: a reviewer must see them. */
export const needsReview = ({ ruleId }: Finding): boolean =>
  ruleId === 'scan/new-ignore' || ruleId === 'scan/policy-change';

/** A look-up that got no answer, or a server that could not be analysed. It qualifies the verdict, so it stands next to it. */
export const isUnanswered = ({ ruleId }: Finding): boolean => ruleId === 'scan/not-checked';

export const listUnanswered = ({ findings }: Report): string[] =>
  findings.filter(isUnanswered).map(({ message }) => message);

/** It reports a file that the audit could not read. Nothing can waive that. */
export const isUnread = ({ ruleId }: Finding): boolean =>
  ['scan/incomplete', 'scan/skipped-file', 'scan/invalid-config'].includes(ruleId);

/** Keeps the report's order within each severity. */
export function worstFirst<Item extends Finding>(findings: readonly Item[]): Item[] {
  return findings.toSorted((a, b) => compareSeverity(a.severity, b.severity));
}

export function countsInWords({ error, warn, info }: Counts): string {
  return [plural(error, 'error'), plural(warn, 'warning'), plural(info, 'note')].join(', ');
}

/** A program may hand a formatter a report that it built itself, with only the required fields. */
export function withDefaults(report: Report): Report {
  const lists = { auditors: [], existing: [], fixed: [], ignored: [], notScanned: [], tables: [] };
  const defaults = { ...lists, rules: {}, scope: { mode: 'all', notes: [] } };
  const withRelated = (finding: Finding) => (Object.hasOwn(finding, 'related') ? finding : { ...finding, related: [] });
  return { ...defaults, ...report, findings: report.findings.map(withRelated) };
}

export function findRuleDescription({ rules }: Report, { ruleId, severity, suggestion }: Finding): RuleDescription {
  // A stored report can name any rule, `constructor` too.
  const described = Object.hasOwn(rules, ruleId) ? rules[ruleId] : undefined;
  return described ?? { auditor: 'scan', severity, summary: ruleId, why: ruleId, remedy: suggestion, tags: [] };
}

/** What was looked at, as in "412 files" or "3 commits". */
export function describeCoverage({ scope, filesScanned }: Report): string {
  const commits = plural(scope.commits ?? 0, 'commit');
  if (scope.mode === 'range' || scope.mode === 'history') return commits;
  if (scope.mode === 'staged') return plural(filesScanned, 'staged file');
  const files = plural(filesScanned, 'file');
  const read = scope.commits ? `${files} and ${commits}` : files;
  return scope.base ? `${read}, compared with ${shortCommit(scope.base)}` : read;
}

/** A path as a relative URI reference that is also safe inside Markdown's parentheses. */
export function toUri(path: string): string {
  // The round trip replaces lone surrogates, on which `encodeURIComponent` throws.
  const parts = Buffer.from(path).toString().split('/');
  const escape = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return parts.map((part) => encodeURIComponent(part).replace(/[!'()*]/g, escape)).join('/');
}

/** The address of a rule's page. A rule of the user's own has none, and a stored report can give any text as an id. */
export function toRuleUrl(id: string, { rulesUrl }: RuleLinkOptions): string | undefined {
  return rulesUrl && /^[a-z-]+\/[a-z\d-]+$/.test(id) && !isCustomRule(id) ? `${rulesUrl}/${id}.md` : undefined;
}

/** The address of a place. `commit` is given for one in another commit than that audited. */
export function toUrl({ file, line, endLine }: Location, options: LinkOptions, commit = options.commit): string {
  const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
  const path = toUri(repositoryPath(file, options));
  if (!options.repositoryUrl) return path + lines;
  if (isMessageFile(file) && commit) return `${options.repositoryUrl}/commit/${commit}`;
  // GitHub renders these as documents, which have no lines to point at.
  const asSource = /\.(?:md|mdx|markdown|rst|adoc|ipynb|csv|tsv)$/i.test(file) ? '?plain=1' : '';
  return `${options.repositoryUrl}/blob/${commit ?? 'HEAD'}/${path}${asSource}${lines}`;
}
