import type { Location } from '../../core/location.js';
import { ruleDefiner, type Hit } from '../../core/rule.js';

/** One value that should not be in the repository. It holds hashes and a mask, never the value. */
export interface Leak extends Pick<Hit, 'message' | 'identity' | 'privateIdentity' | 'masked' | 'severity'> {
  readonly ruleId: string;
  readonly at: Location;
}

export interface FileLeaks {
  readonly leaks: readonly Leak[];
  /** Where the list stops, in a file with more leaks than are kept. */
  readonly cutAt?: Location | undefined;
}

export interface Model {
  readonly leaksByRule: ReadonlyMap<string, readonly Leak[]>;
  readonly cuts: readonly Location[];
}

const defineRule = ruleDefiner<Model>();

/** Reading a file settles which rule each value belongs to, so a rule only has to pick out its own. */
export function defineLeakRule(metadata: Omit<Parameters<typeof defineRule>[0], 'check' | 'severity'>) {
  return defineRule({
    ...metadata,
    severity: 'error',
    confidential: true,
    check: ({ leaksByRule }) => leaksByRule.get(metadata.id) ?? [],
  });
}
