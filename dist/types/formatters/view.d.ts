import { type Location } from '../core/location.js';
import type { Finding, IgnoredFinding, RelatedLocation, Report, RuleDescription, SkipReason } from '../core/report.js';
import { type Counts } from '../core/severity.js';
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
export declare const SKIP_REASONS: Readonly<Record<SkipReason, string>>;
export declare function repositoryPath(file: string, { pathPrefix }: PathOptions): string;
export declare const shortCommit: (commit: string) => string;
export declare const formatPlace: ({ file, line }: Location) => string;
/** The commit that holds a related place. Undefined for the audited commit. */
export declare const relatedCommit: (at: RelatedLocation, { commit }: Finding) => string | undefined;
export declare const describeRelated: ({ label, commit }: RelatedLocation) => string;
/** "and 3 more places", for the places that a list leaves out. Empty if it leaves out none. */
export declare const morePlaces: (count: number) => string[];
/** The other places of a finding that groups several, such as the second copy of a secret. */
export declare const otherInstances: ({ related }: Finding) => RelatedLocation[];
export declare function describeWaiver({ waiver: { by, reason, expires } }: IgnoredFinding): string;
/** Names the auditors that ran, unless all did. Steps that run different ones must not replace each other's results. */
export declare function auditorChoice({ auditors }: Report): string;
/** Changes to suppressions and policy are only notes, but are never folded away: a reviewer must see them. */
export declare const needsReview: ({ ruleId }: Finding) => boolean;
/** A look-up that got no answer, or a server that could not be analysed. It qualifies the verdict, so it stands next to it. */
export declare const isUnanswered: ({ ruleId }: Finding) => boolean;
export declare const listUnanswered: ({ findings }: Report) => string[];
/** It reports a file that the audit could not read. Nothing can waive that. */
export declare const isUnread: ({ ruleId }: Finding) => boolean;
/** Keeps the report's order within each severity. */
export declare function worstFirst<Item extends Finding>(findings: readonly Item[]): Item[];
export declare function countsInWords({ error, warn, info }: Counts): string;
/** A program may hand a formatter a report that it built itself, with only the required fields. */
export declare function withDefaults(report: Report): Report;
export declare function findRuleDescription({ rules }: Report, { ruleId, severity, suggestion }: Finding): RuleDescription;
/** What was looked at, as in "412 files" or "3 commits". */
export declare function describeCoverage({ scope, filesScanned }: Report): string;
/** A path as a relative URI reference that is also safe inside Markdown's parentheses. */
export declare function toUri(path: string): string;
/** The address of a rule's page. A rule of the user's own has none, and a stored report can give any text as an id. */
export declare function toRuleUrl(id: string, { rulesUrl }: RuleLinkOptions): string | undefined;
/** The address of a place. `commit` is given for one in another commit than that audited. */
export declare function toUrl({ file, line, endLine }: Location, options: LinkOptions, commit?: string | undefined): string;
