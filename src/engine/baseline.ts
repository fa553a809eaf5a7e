import { baselineText } from '../config/waiver-files.js';
import { groupBy } from '../core/collections.js';
import { MAX_FILE_BYTES } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { mebibytes } from '../core/wording.js';
import { fingerprintOf, type Instance } from './instance.js';
import { redactCredentials } from './redactor.js';
import type { ScanRequest } from './request.js';
import { withOutcome } from './scan.js';
import { incomplete, SCAN_RULES } from './scan-rules.js';

export interface Baseline {
  readonly text: string;
  /** How many instances it holds, how many of those are secrets, and how many no baseline may hold. */
  readonly held: number;
  readonly secrets: number;
  readonly refused: number;
}

function entriesOf(instances: readonly Instance[]) {
  const copies = groupBy(instances, (instance) => `${fingerprintOf(instance)} ${instance.severity}`);
  return [...copies]
    .map(([key, [first, ...others]]) => ({
      key: `${first.at.file}\0${first.rule.id}\0${key}`,
      file: redactCredentials(first.at.file),
      ruleId: first.rule.id,
      severity: first.severity,
      count: others.length + 1,
      fingerprint: fingerprintOf(first),
    }))
    .sort((a, b) => compareText(a.key, b.key));
}

/** Records every instance, not every finding, so that one more under a "once per file" rule is still new. */
export function makeBaseline(request: ScanRequest): Promise<Baseline> {
  return withOutcome({ ...request, ignoreBaseline: true }, ({ counted }, { policy }) => {
    const failure = counted.find(({ rule }) => rule === incomplete);
    if (failure) throw new UsageError(`A baseline needs a complete audit. ${failure.at.file}: ${failure.message}`);
    const own = counted.filter(({ rule }) => !SCAN_RULES.includes(rule));
    const held = own.filter(({ rule }) => !rule.alwaysNew && !policy.regimeOf(rule.id).isLocked);
    const text = baselineText(entriesOf(held));
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      throw new UsageError(`The baseline would be over the limit of ${mebibytes(MAX_FILE_BYTES)}.`, {
        hint: 'Add the files with most findings to `ignore`, or turn off the rules with most.',
      });
    }
    return {
      text,
      held: held.length,
      secrets: held.filter(({ rule, severity }) => rule.id.startsWith('secret/') && severity !== 'info').length,
      refused: own.length - held.length,
    };
  });
}
