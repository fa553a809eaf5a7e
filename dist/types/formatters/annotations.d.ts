import type { Finding, Report, Suggestion } from '../core/report.js';
import { type PathOptions } from './view.js';
export interface Annotation {
    readonly level: 'error' | 'warning' | 'notice';
    readonly message: string;
    readonly properties: {
        readonly title: string;
        readonly file?: string;
        readonly startLine?: number;
        readonly endLine?: number;
        readonly startColumn?: number;
        readonly endColumn?: number;
    };
}
/** `hasLine` is false when the commit that GitHub annotates does not have the finding's line. */
export declare function toAnnotation(finding: Finding, options: PathOptions, hasLine?: boolean): Annotation;
/** As many findings as GitHub will show annotations for, the worst first. */
export declare function findingsToAnnotate({ findings }: Report): Finding[];
/** One workflow command for each finding, the worst first. GitHub shows the first ten of a kind and logs them all. */
export declare function formatGitHub(report: Report, options?: PathOptions): string;
/** The safe fixes, as the bodies of review comments. */
export declare function suggestionsFor({ fixes, findings }: Report, options: PathOptions): Suggestion[];
