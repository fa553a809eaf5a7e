import { type Location } from '../core/location.js';
import type { Finding, Report, RuleDescription, SkipReason } from '../core/report.js';
import { type Counts } from '../core/severity.js';
export interface PathOptions {
    /** The scan root's path in its repository, for outputs whose paths must start at the top. */
    readonly pathPrefix?: string | undefined;
}
export declare function repositoryPath(file: string, { pathPrefix }: PathOptions): string;
export declare const shortCommit: (commit: string) => string;
export declare const placeOf: ({ file, line }: Location) => string;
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
