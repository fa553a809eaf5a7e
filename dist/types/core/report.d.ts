import type { Location } from './location.js';
import type { Counts, Severity } from './severity.js';
/** Kept equal to package.json by a test; the bundle cannot read that file from a bare `dist/`. */
export declare const VERSION = "0.1.0";
/** Rises only when a reader of the last format could not read the new one. */
export declare const REPORT_FORMAT = 1;
export interface RelatedLocation extends Location {
    readonly label: string;
    /** Another place of the finding itself, such as a second copy of its secret. */
    readonly instance?: true;
    /** The commit in whose file an instance lies, when it was found in history. */
    readonly commit?: string;
}
export interface Finding extends Location {
    readonly ruleId: string;
    readonly severity: Severity;
    readonly message: string;
    readonly suggestion: string;
    /** Stays the same when lines move. Two identical findings in one file share it. */
    readonly fingerprint: string;
    readonly related: readonly RelatedLocation[];
    /** `related` is the path that a value takes to this place, source first. */
    readonly flow?: true;
    /** How many instances this finding stands for, when that is more than one. */
    readonly instances?: number;
    /** The commit that added it, when it was found in history. Its place is in that commit's file. */
    readonly commit?: string;
    readonly properties?: Readonly<Record<string, string>>;
    /** The `accept` entry that waived it until its date passed. */
    readonly expiredWaiver?: {
        readonly reason: string;
        readonly expires: string;
    };
}
export interface IgnoredFinding extends Finding {
    /** `by` is `comment`, `accept`, `secretAllow`, or the name of the file that waives it. */
    readonly waiver: {
        readonly by: string;
        readonly reason?: string;
        readonly expires?: string;
    };
}
export interface RuleDescription {
    readonly auditor: string;
    readonly severity: Severity;
    readonly summary: string;
    readonly why: string;
    readonly remedy: string;
    readonly tags: readonly string[];
    /** The organisation's policy locks it, so the repository cannot waive it. */
    readonly locked?: true;
}
export interface Scope {
    readonly mode: 'all' | 'new' | 'staged' | 'range' | 'history';
    /** The commit under audit, when the scan is of a change. */
    readonly head?: string;
    /** The commit that the tree was compared with. */
    readonly base?: string;
    /** How many commits were searched for secrets. */
    readonly commits?: number;
    /** The first date among the `accept` entries in force. After it, the same tree may give another report. */
    readonly validThrough?: string;
    /** Whatever made the scan narrower or wider than was asked. */
    readonly notes: readonly string[];
}
export type SkipReason = 'binary' | 'link' | 'submodule' | 'special' | 'missing' | 'ignored' | 'untracked' | 'generated';
export interface NotScanned {
    readonly reason: SkipReason;
    readonly count: number;
    /** The first few, by path. */
    readonly files: readonly string[];
}
export interface ReportTable {
    readonly title: string;
    readonly columns: readonly string[];
    readonly rows: readonly (readonly string[])[];
    /** The field of the report that holds the same facts as data. A format shows one or the other. */
    readonly field?: 'mcpServers';
}
interface McpDesign {
    /** A to F. It is the best that the server can get, since a live review can only lower it. */
    readonly grade: string;
    /** The committed `mcp-tools.json` that was graded. Absent when the definitions were read from the source. */
    readonly snapshot?: string;
    /** One that definitions cannot show has no grade. */
    readonly dimensions: readonly {
        readonly name: string;
        readonly grade?: string;
        readonly findings: number;
    }[];
    /** How many definitions have a part that is only known at run time, and so was not graded. */
    readonly partlyKnown?: number;
}
export interface McpToolChange {
    readonly tool: string;
    readonly change: 'added' | 'changed' | 'removed';
    /** Of a changed tool, the fields of its definition that differ, such as `description` or `inputSchema`. */
    readonly fields?: readonly string[];
    /** Absent for a removed tool. */
    readonly at?: Location;
}
/** The tools of one project in one language, or of one snapshot that belongs to no such project. */
export interface McpServer {
    /** Its folder; `.` for the scan root. */
    readonly project: string;
    readonly language?: string;
    readonly tools: number;
    /** How many of them had their handler analysed. Absent if `mcp-source` did not look at the server. */
    readonly followed?: number;
    /** Why all or part of it was not analysed. A `scan/not-checked` finding has the same sentence. */
    readonly notAnalysed?: string;
    readonly design?: McpDesign;
    /** How its tools differ from the base's. Absent if they do not, or there is no base. */
    readonly changes?: readonly McpToolChange[];
}
/** Part of a source line, with secrets blanked. `column` is that of its first character. */
export interface Excerpt {
    readonly text: string;
    readonly column: number;
}
/** What only the engine can know about the ways to waive one finding. */
export interface WaiverOffer {
    /** An ignore comment that would waive it, as a whole line to put above `line`. */
    readonly comment?: {
        readonly line: number;
        readonly text: string;
    };
    /** In the base its fingerprint belongs to another value, so no `accept` entry covers it. */
    readonly noEntry?: true;
}
export interface WaiverOffers {
    /** The name of the file that holds the config, if there is one. */
    readonly configName?: string;
    /** The scan could ask GitHub, so one that cannot may not find the same. */
    readonly online: boolean;
    /** By `offerKey`. */
    readonly byFinding: Readonly<Record<string, WaiverOffer>>;
}
export interface FixPreview {
    readonly title: string;
    readonly unsafe: boolean;
    /** The findings that it fixes. */
    readonly fingerprints: readonly string[];
    readonly file: string;
    /** Hunks in the unified format, with secrets blanked. */
    readonly diff: readonly string[];
    /** The same change as one run of whole lines. Absent if those lines hold a secret. */
    readonly replacement?: {
        readonly line: number;
        readonly before: readonly string[];
        readonly after: readonly string[];
    };
}
/** A fix as a review comment, which replaces `lines` of a file when it is accepted. */
export interface Suggestion {
    /** The same in every run, so that it is posted once. */
    readonly key: string;
    /** From the top of the repository. */
    readonly path: string;
    readonly line: number;
    readonly lines: readonly string[];
    readonly body: string;
}
/** An inventory as a report holds it. */
export interface StoredInventory {
    readonly formatVersion: number;
    readonly count: number;
    readonly data: string;
}
export interface Report {
    /** The version of ci-guard that wrote it. */
    readonly version: string;
    readonly formatVersion: typeof REPORT_FORMAT;
    readonly auditors: readonly string[];
    readonly scope: Scope;
    readonly filesScanned: number;
    /** Counts `findings` only. */
    readonly summary: Counts;
    /** What counts towards the threshold. */
    readonly findings: readonly Finding[];
    /** What the base or the baseline already had. */
    readonly existing: readonly Finding[];
    /** What the base had and the change removes. Places are in the base's files. */
    readonly fixed: readonly Finding[];
    readonly ignored: readonly IgnoredFinding[];
    readonly notScanned: readonly NotScanned[];
    readonly tables: readonly ReportTable[];
    /** Absent if the repository has none. */
    readonly mcpServers?: readonly McpServer[];
    /** What was checked against what, such as the date of a bundled table. */
    readonly remarks?: readonly string[];
    /** Every rule named above, so that a stored report can be shown without the catalogue. */
    readonly rules: Readonly<Record<string, RuleDescription>>;
    /** Present only on request. */
    readonly inventory?: StoredInventory;
    /** Present only on request, since they hold source text. */
    readonly fixes?: readonly FixPreview[];
    /** Source lines for code frames, by `excerptKey`. Present only on request. */
    readonly excerpts?: Readonly<Record<string, Excerpt>>;
    /** Present with `excerpts`, for the errors and warnings. */
    readonly offers?: WaiverOffers;
}
export declare function excerptKey({ file, line, column }: Location): string;
export declare const offerKey: (ruleId: string, at: Location) => string;
/** Stands in a suggested waiver where its reason belongs. */
export declare const REASON_PLACEHOLDER = "why this is safe";
export {};
