import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import { type Hit, ruleDefiner } from '../../core/rule.js';
import { isLive } from '../../knowledge/path-roles.js';
import { followReferences, throwawayKeys, unfollowed } from './cross-file.js';
import { describeEvidence, type Evidence, severityOf, suggestionFor } from './severity.js';
import type { Usable } from './use.js';

/** One value that should not be in the repository. */
export interface Leak extends Hit {
  readonly ruleId: string;
  readonly at: Location;
}

/** A credential whose severity waits for what the other files say of it. Its message says only what it is. */
export interface CredentialLeak extends Leak {
  readonly evidence: Evidence;
  readonly usable: Usable;
  /** Its file holds nothing else, so code refers to it by the file's name. */
  readonly isKeyFile: boolean;
}

export interface FileLeaks {
  readonly leaks: readonly (Leak | CredentialLeak)[];
  /** Where the list stops, in a file with more leaks than are kept. */
  readonly cutAt?: Location | undefined;
}

export interface Model {
  readonly leaksByRule: ReadonlyMap<string, readonly Leak[]>;
  readonly cuts: readonly Location[];
  /** In each file, the first value whose use was not sought. */
  readonly unfollowed: readonly Location[];
}

const isCredential = (leak: Leak): leak is CredentialLeak => 'evidence' in leak;

function judged(
  { evidence: _, usable, isKeyFile, ...leak }: CredentialLeak,
  evidence: Evidence,
  leakSearch: boolean,
): Leak {
  const severity = severityOf(evidence);
  const { use, value } = evidence;
  return {
    ...leak,
    severity: leakSearch && severity === 'info' && value.class !== 'harmless' ? 'warn' : severity,
    message: describeEvidence(leak.message, evidence),
    suggestion: suggestionFor(severity, evidence),
    related: use && use.at !== leak.at ? [{ at: use.at, label: use.how }] : [],
  };
}

/** Each credential's evidence, with what the other files add to it. */
async function gatherEvidence(credentials: readonly CredentialLeak[], repository: Repository) {
  const evidence = await followReferences(credentials, repository);
  const keys = credentials.filter((leak) => leak.evidence.isPrivateKey && isLive(leak.evidence.place));
  for (const leak of keys.length > 0 ? await throwawayKeys(keys, repository) : []) {
    const known = evidence.get(leak) ?? leak.evidence;
    evidence.set(leak, {
      ...known,
      value: { ...known.value, doubt: 'its certificate is for a local or made-up host' },
    });
  }
  return evidence;
}

export async function buildModel(facts: ReadonlyMap<string, FileLeaks>, repository: Repository): Promise<Model> {
  const files = [...facts.values()];
  const found = files.flatMap((file) => file.leaks);
  const credentials = found.filter(isCredential);
  const evidence = await gatherEvidence(credentials, repository);
  const { leakSearch } = repository.settings;
  const leaks = found.map((leak) =>
    isCredential(leak) ? judged(leak, evidence.get(leak) ?? leak.evidence, leakSearch) : leak,
  );
  return {
    leaksByRule: groupBy(leaks, ({ ruleId }) => ruleId),
    cuts: files.flatMap(({ cutAt }) => cutAt ?? []),
    unfollowed: Array.from(groupBy(unfollowed(credentials), ({ at }) => at.file).values(), ([{ at }]) => at),
  };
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
