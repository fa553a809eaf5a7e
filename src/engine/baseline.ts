import { baselineText } from '../config/waiver-files.js';
import { MAX_FILE_BYTES } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import { mebibytes } from '../core/wording.js';
import { entriesOf } from './baseline-entries.js';
import { isCredential } from './instance.js';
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
      secrets: held.filter((one) => isCredential(one) && one.severity !== 'info').length,
      refused: own.length - held.length,
    };
  });
}
