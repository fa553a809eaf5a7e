import { expect, test } from '@jest/globals';
import { scanInMemory } from './rule-tester.js';

export const repeated = (count, write, separator = '') =>
  Array.from({ length: count }, (_, index) => write(index)).join(separator);

/** Each row is `[what, path, write, limit]`. The file is made only when its test runs, and the report must name the limit. */
export function testLimits(auditor, rows) {
  test.each(rows)('%s is past a limit', async (_, path, write, limit) => {
    const { findings } = await scanInMemory({ [path]: write() }, { auditors: [auditor] });
    expect(findings).toMatchObject([
      { ruleId: 'scan/skipped-file', file: path, message: expect.stringContaining(limit) },
    ]);
  });
}
