import type { Report } from '../core/report.js';
import { type Threshold } from '../core/severity.js';
import { type LinkOptions } from './view.js';
export interface SummaryOptions extends LinkOptions {
    /** Decides whether the headline says "passed" or "failed". Defaults to `error`. */
    readonly failOn?: Threshold | undefined;
    /** Defaults to just under the 1 MiB above which GitHub drops a job summary whole. */
    readonly maxBytes?: number | undefined;
    /** Plain sentences about the run, added to the one that says what was audited. */
    readonly remarks?: readonly string[] | undefined;
}
export declare const BASELINE_HINT = "To accept what is here today and fail only on what comes next, run `ci-guard baseline`.";
/** Only for a full scan: a baseline cannot hold findings from history, and a comparison with a base needs no baseline. */
export declare function baselineHint({ scope, findings }: Report): string[];
/** The report as GitHub-flavoured Markdown. To fit, it lists fewer findings of each rule, and then fewer rules. */
export declare function formatSummary(given: Report, options?: SummaryOptions): string;
