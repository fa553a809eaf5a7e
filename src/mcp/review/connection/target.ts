import { basename } from 'node:path';

export interface CommandTarget {
  readonly command: string;
  readonly args: readonly string[];
  /** What the server gets besides the few variables that any program needs. */
  readonly variables: Readonly<Record<string, string>>;
}

export interface UrlTarget {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
}

export type Target = CommandTarget | UrlTarget;

export type Identity = 'A' | 'B';

/** Every call is made as A, except the one in P4 that is made as B. */
export interface Targets {
  readonly A: Target;
  readonly B?: Target | undefined;
}

/** Arguments, paths and queries are left out, since they may hold a credential. */
export function placeOf(target: Target): string {
  return 'url' in target ? target.url.hostname : basename(target.command);
}
