import type { Report } from '../core/report.js';
import { type PathOptions, type RuleLinkOptions } from './view.js';
interface SarifOptions extends PathOptions, RuleLinkOptions {
    /** Code scanning closes any alert that an upload leaves out, so an upload needs the old findings too. */
    readonly includeExisting?: boolean | undefined;
}
export declare function formatSarif(given: Report, options?: SarifOptions): string;
export {};
