import type { Report } from '../core/report.js';
import type { Severity } from '../core/severity.js';
import { type VerdictOptions } from './verdict.js';
type Palette = Record<Severity | 'bold' | 'dim' | 'good', (text: string) => string>;
export interface ConsoleOptions extends VerdictOptions {
    readonly color?: boolean | undefined;
    /** `quiet` gives the totals alone. `verbose` shows every finding in full, and lists what was waived, old or not scanned. */
    readonly detail?: 'quiet' | 'normal' | 'verbose' | undefined;
}
export declare function createPalette(color: boolean): Palette;
/** A bold title over indented lines, then a blank line. Empty if there are no lines. */
export declare function formatSection(title: string, lines: readonly string[], palette: Palette): string[];
export declare function formatTotals(report: Report, palette?: Palette): string;
/** The report for a terminal or a log. It has code frames if the scan was asked for `excerpts`. */
export declare function formatConsole(given: Report, options?: ConsoleOptions): string;
export {};
