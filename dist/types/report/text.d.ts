import { type Report } from '../core/report.js';
import { type Palette } from './palette.js';
export interface ConsoleOptions {
    readonly color?: boolean | undefined;
    /** `quiet` gives the totals alone. `verbose` unfolds advice, and lists what was waived, old or not scanned. */
    readonly detail?: 'quiet' | 'normal' | 'verbose' | undefined;
}
export declare function totalsOf(report: Report, palette?: Palette): string;
/** The report for a terminal or a log. It has code frames if the scan was asked for `excerpts`. */
export declare function formatConsole(given: Report, options?: ConsoleOptions): string;
