import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import { ruleDefiner } from '../../core/rule.js';
import { gatherEvidence, listUnsearched } from './cross-file.js';
import type { CredentialLeak, FileLeaks, Leak } from './read.js';
import { chooseSuggestion, decideSeverity, describeEvidence, type LeakEvidence } from './severity.js';

export interface SecretsModel {
  readonly leaksByRule: ReadonlyMap<string, readonly Leak[]>;
  readonly cuts: readonly Location[];
  readonly stops: readonly Location[];
  readonly patternStops: readonly NonNullable<FileLeaks['outOfSteps']>[];
  /** In each file, the first value whose use was not sought. */
  readonly unsearched: readonly Location[];
}

const isCredential = (leak: Leak): leak is CredentialLeak => 'evidence' in leak;

function toLeak(
  { evidence: _, query, isKeyFile, ...leak }: CredentialLeak,
  evidence: LeakEvidence,
  leakSearch: boolean,
): Leak {
  const severity = decideSeverity(evidence);
  const { use, value } = evidence;
  return {
    ...leak,
    severity: leakSearch && severity === 'info' && value.class !== 'harmless' ? 'warn' : severity,
    message: describeEvidence(leak.message, evidence),
    suggestion: chooseSuggestion(severity, evidence),
    related: use && use.at !== leak.at ? [{ at: use.at, label: use.how }] : [],
  };
}

export async function buildSecretsModel(
  facts: ReadonlyMap<string, FileLeaks>,
  repository: Repository,
): Promise<SecretsModel> {
  const files = [...facts.values()];
  const found = files.flatMap((file) => file.leaks);
  const credentials = found.filter(isCredential);
  const evidence = await gatherEvidence(credentials, repository);
  const { leakSearch } = repository.settings;
  const leaks = found.map((leak) =>
    isCredential(leak) ? toLeak(leak, evidence.get(leak) ?? leak.evidence, leakSearch) : leak,
  );
  return {
    leaksByRule: groupBy(leaks, ({ ruleId }) => ruleId),
    stops: files.flatMap(({ stoppedAt }) => stoppedAt ?? []),
    patternStops: files.flatMap(({ outOfSteps }) => outOfSteps ?? []),
    cuts: files.flatMap(({ cutAt }) => cutAt ?? []),
    unsearched: Array.from(groupBy(listUnsearched(credentials), ({ at }) => at.file).values(), ([{ at }]) => at),
  };
}

const defineRule = ruleDefiner<SecretsModel>();

/** Reading a file settles which rule each value belongs to, so a rule only has to pick out its own. */
export function defineLeakRule(metadata: Omit<Parameters<typeof defineRule>[0], 'check' | 'severity'>) {
  return defineRule({
    ...metadata,
    severity: 'error',
    confidential: true,
    check: ({ leaksByRule }) => leaksByRule.get(metadata.id) ?? [],
  });
}
