import type { Report } from '../core/report.js';
import { type VerdictOptions } from './verdict.js';
import { type LinkOptions } from './view.js';
export interface SummaryOptions extends LinkOptions, VerdictOptions {
    /** Defaults to just under the 1 MiB above which GitHub drops a job summary whole. */
    readonly maxBytes?: number | undefined;
    /** Plain sentences about the run, added to the one that says what was audited. */
    readonly remarks?: readonly string[] | undefined;
}
/** The report as GitHub-flavoured Markdown. To fit, it lists fewer findings of each rule, and then fewer rules. */
export declare function formatSummary(given: Report, options?: SummaryOptions): string;
