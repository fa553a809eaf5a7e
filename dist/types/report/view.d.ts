import { type Location } from '../core/location.js';
import type { Finding, RelatedLocation, Report, RuleDescription, SkipReason } from '../core/report.js';
import { type Counts } from '../core/severity.js';
export interface PathOptions {
    /** The scan root's path in its repository, for outputs whose paths must start at the top. */
    readonly pathPrefix?: string | undefined;
}
export declare function repositoryPath(file: string, { pathPrefix }: PathOptions): string;
export declare const shortCommit: (commit: string) => string;
export declare const placeOf: ({ file, line }: Location) => string;
/** The commit in whose file a related place lies, if that is not the audited one. */
export declare const commitAt: (at: RelatedLocation, { commit }: Finding) => string | undefined;
export declare const labelOf: ({ label, commit }: RelatedLocation) => string;
/** "and 3 more places", for the places that a list leaves out. Empty if it leaves out none. */
export declare const morePlaces: (count: number) => string[];
/** The places, besides its own, for which a finding stands. */
export declare const otherInstances: ({ related }: Finding) => RelatedLocation[];
/** Names the auditors that ran, unless all did. Steps that run different ones must not replace each other's results. */
export declare function auditorChoice({ auditors }: Report): string;
/** A reviewer must see these without asking, although they are advice. */
export declare const needsReview: ({ ruleId }: Finding) => boolean;
/** Keeps the report's order within each severity. */
export declare function worstFirst<Item extends Finding>(findings: readonly Item[]): Item[];
export declare function countsInWords({ error, warn, info }: Counts): string;
/** A program may hand a formatter a report that it built itself, with only the required fields. */
export declare function completed(report: Report): Report;
export declare function ruleOf({ rules }: Report, { ruleId, severity, suggestion }: Finding): RuleDescription;
/** The worst rules first, then by id. */
export declare function compareRuleGroups(a: readonly [Finding, ...Finding[]], b: readonly [Finding, ...Finding[]]): number;
/** What was looked at, as in "412 files" or "3 commits". */
export declare function coverageOf({ scope, filesScanned }: Report): string;
export declare const SKIP_REASONS: Readonly<Record<SkipReason, string>>;
