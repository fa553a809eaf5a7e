import { print } from '../terminal.js';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readUserFile } from '../../config/user-files.js';
import { UsageError } from '../../core/errors.js';
import { formatReviewComparison } from '../../formatters/mcp-review.js';
import { Mask } from '../../mcp/review/mask.js';
import { compareResults, loadResults, type StoredResults } from '../../mcp/review/results.js';
import { defineCommand } from '../command.js';

function loadComparable(path: string): StoredResults {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'results.json') : path;
  const results = loadResults(readUserFile(file, 'the review'));
  // Two reviews that broke off at the same point would otherwise agree.
  if (results.run_details.stop_reason === undefined) return results;
  throw new UsageError(`The review in ${file} stopped early, so it cannot be compared.`);
}

export const command = defineCommand({
  usage: 'mcp compare FIRST SECOND',
  description: [
    'Says whether two reviews have the same grade and the same High and Critical findings.',
    'Each is a results.json, a run.json, or the folder of a review. Exit codes: 0 stable, 1 not stable.',
  ].join('\n'),
  maxOperands: 2,
  flags: {},
  async run(_values, [first, second]) {
    if (first === undefined || second === undefined) throw new UsageError('Name two reviews to compare.');
    const comparison = compareResults(loadComparable(first), loadComparable(second));
    await print(formatReviewComparison(new Mask().all(comparison)));
    return comparison.isStable ? 0 : 1;
  },
});
