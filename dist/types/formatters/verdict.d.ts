import { type Finding, type McpToolChange, type Report, type ReportTable, type RuleDescription, type WaiverOffer } from '../core/report.js';
import { type Threshold } from '../core/severity.js';
import { type PathOptions } from './view.js';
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
/** Puts each finding in one place. */
export declare function toVerdict(report: Report, { failOn }: VerdictOptions): Verdict;
export declare const listFindings: (groups: readonly RuleGroup[]) => Finding[];
/** "2 new errors and 1 new warning", with no zeros. */
export declare function countProblems(findings: readonly Finding[], { scope }: Report): string;
/** "2 new errors block the merge". */
export declare function describeBlockers(findings: readonly Finding[], report: Report): string;
/** Nothing for a search of commits, which only `secrets` can do, or for a report that does not say which ran. */
export declare function listIdleAuditors({ auditors, scope }: Report): string[];
/** Only for a full scan: a baseline cannot hold findings from history, and a comparison with a base needs no baseline. */
export declare function baselineHint(report: Report): string[];
interface WaysToAccept {
    /** Why there is no way, if there is none. */
    readonly refusal?: string;
    readonly comment?: WaiverOffer['comment'];
    /** An `accept` entry, as JSON to merge into `file` and as the command that does so. */
    readonly entry?: {
        readonly file: string;
        readonly json: string;
        readonly command: string;
    };
}
export declare function listWaysToAccept(finding: Finding, report: Report, options: PathOptions): WaysToAccept;
/** The auditors' tables, with one row for each MCP server in place of the several that programs read. */
export declare function listTables({ tables, mcpServers }: Report): ReportTable[];
interface ToolChange extends McpToolChange {
    /** Such as "changed description in api". */
    readonly what: string;
}
export declare function listToolChanges({ mcpServers }: Report): ToolChange[];
export {};
