import type { LocatedText } from '../../../syntax/data/node.js';
import type { Dependency } from '../contents.js';

export interface Registry {
  readonly url: LocatedText;
  /** `default` serves any package, `named` those that ask for it, and `@scope` that scope. */
  readonly serves: string;
}

/** What a manifest or a package manager's settings file says. */
export interface Declarations {
  readonly name?: string | undefined;
  readonly dependencies?: readonly Dependency[];
  /** Globs for the members of the workspace that it declares. */
  readonly members?: readonly string[];
  /** Requests that take the place of others for the same name. */
  readonly overrides?: readonly Dependency[];
  /** Requests that members inherit. The section is the catalog's name. */
  readonly catalog?: readonly Dependency[];
  /** Names on which the lockfile may rightly differ, such as those that an override mentions. */
  readonly exempt?: readonly string[];
  readonly registries?: readonly Registry[];
  readonly packageManager?: LocatedText | undefined;
  /** Each member of the workspace keeps a lockfile of its own. */
  readonly separateLockfiles?: boolean;
}

export function registries(serves: string, urls: readonly (LocatedText | undefined)[]): Registry[] {
  return urls.flatMap((url) => (url ? { url, serves } : []));
}

/** `acme` and `@acme` name the same scope. */
export function asScope(name: string): string {
  return name.startsWith('@') ? name : `@${name}`;
}
