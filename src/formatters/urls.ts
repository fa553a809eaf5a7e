import { isMessageFile, type Location } from '../core/location.js';
import { type PathOptions, repositoryPath } from './view.js';

export interface LinkOptions extends PathOptions {
  /** Such as `https://github.com/acme/shop`. Without it, links are relative paths. */
  readonly repositoryUrl?: string | undefined;
  /** The commit that was audited. */
  readonly commit?: string | undefined;
}

/** A path as a relative URI reference that is also safe inside Markdown's parentheses. */
export function uriOf(path: string): string {
  // The round trip replaces lone surrogates, on which `encodeURIComponent` throws.
  const parts = Buffer.from(path).toString().split('/');
  const escape = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return parts.map((part) => encodeURIComponent(part).replace(/[!'()*]/g, escape)).join('/');
}

/** The address of a place. `commit` is given for one in another commit than that audited. */
export function urlOf({ file, line, endLine }: Location, options: LinkOptions, commit = options.commit): string {
  const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
  const path = uriOf(repositoryPath(file, options));
  if (!options.repositoryUrl) return path + lines;
  if (isMessageFile(file) && commit) return `${options.repositoryUrl}/commit/${commit}`;
  // GitHub renders these as documents, which have no lines to point at.
  const asSource = /\.(?:md|mdx|markdown|rst|adoc|ipynb|csv|tsv)$/i.test(file) ? '?plain=1' : '';
  return `${options.repositoryUrl}/blob/${commit ?? 'HEAD'}/${path}${asSource}${lines}`;
}
