import { checkCount } from '../../core/errors.js';
import type { SourceFile } from '../../core/source-file.js';

/** A real lockfile of 16 MiB has about half as many. */
const MAX_VALUES = 1_000_000;
const BEFORE_VALUE = /[,[{]\n?|\n/g;

/**
 * Throws `LimitError` for a file that would not fit in memory once parsed, where a value of two bytes takes hundreds.
 * In every data format a value follows a comma, a bracket or a line end, so no parser is needed to bound their number.
 */
export function checkBulk({ text }: SourceFile, limit = MAX_VALUES): void {
  if (text.length <= limit) return;
  BEFORE_VALUE.lastIndex = 0;
  for (let count = 1; BEFORE_VALUE.test(text); count++) checkCount(count, limit, 'line or value', 'lines or values');
}
