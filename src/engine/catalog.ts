import { type AuditorName, AUDITORS, findAuditor, loadAuditor } from '../auditors/index.js';
import { UsageError } from '../core/errors.js';
import type { RuleMetadata } from '../core/rule.js';
import { didYouMean, joinWords } from '../core/wording.js';
import { SCAN_RULES } from './scan-rules.js';

/** Every rule, by auditor. This loads every auditor, which a scan avoids when it can. */
export async function loadCatalog(): Promise<readonly RuleMetadata[]> {
  const auditors = await Promise.all(AUDITORS.map(loadAuditor));
  return [...auditors.flatMap(({ rules }) => rules), ...SCAN_RULES];
}

/** The auditor's name, or `scan` for the engine's own rules. */
export function ruleOwner(id: string): string {
  return findAuditor(id) ?? 'scan';
}

/** The named auditors in their fixed order, each once. */
export function checkAuditors(names: readonly string[]): AuditorName[] {
  if (!Array.isArray(names) || names.length === 0) throw new UsageError('auditors must list at least one auditor.');
  const known: readonly unknown[] = AUDITORS;
  const unknown: unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return AUDITORS.filter((name) => names.includes(name));
  const name = typeof unknown === 'string' ? unknown : JSON.stringify(unknown);
  throw new UsageError(`Unknown auditor "${name}".`, {
    hint: didYouMean(name, AUDITORS) ?? `Use ${joinWords(AUDITORS, 'or')}.`,
  });
}
