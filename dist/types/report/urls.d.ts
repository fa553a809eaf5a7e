import { type Location } from '../core/location.js';
import { type PathOptions } from './view.js';
export interface LinkOptions extends PathOptions {
    /** Such as `https://github.com/acme/shop`. Without it, links are relative paths. */
    readonly repositoryUrl?: string | undefined;
    /** The commit that was audited. */
    readonly commit?: string | undefined;
}
/** A path as a relative URI reference that is also safe inside Markdown's parentheses. */
export declare function uriOf(path: string): string;
/** The address of a place. `commit` is given for one in another commit than that audited. */
export declare function urlOf({ file, line, endLine }: Location, options: LinkOptions, commit?: string | undefined): string;
