import type { Report } from '../core/report.js';
import { type PathOptions } from './view.js';
export interface Annotation {
    readonly level: 'error' | 'warning' | 'notice';
    readonly message: string;
    readonly properties: {
        readonly title: string;
        readonly file: string;
        readonly startLine?: number;
        readonly endLine?: number;
        readonly startColumn?: number;
        readonly endColumn?: number;
    };
}
/** As many annotations as GitHub will show, the worst first, and how many findings are left over. */
export declare function annotationsFor({ findings }: Report, options: PathOptions): {
    shown: Annotation[];
    more: number;
};
/** One workflow command for each finding, the worst first. GitHub shows the first ten of a kind and logs them all. */
export declare function formatGitHub(report: Report, options?: PathOptions): string;
