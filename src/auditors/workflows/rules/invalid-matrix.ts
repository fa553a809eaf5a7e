import { memoize } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import { type DocumentNode, entriesAt, itemsAt, nodeAt } from '../../../syntax/document.js';
import { brief, defineRule, exampleJob, identityPart } from '../define-rule.js';
import { entriesByName, type Job } from '../model/definitions.js';
import { suggestName } from '../validity/names.js';
import { isComputed } from '../validity/structure.js';

/** GitHub compares numbers by value and texts whatever their case. */
const normalise = (text: string) => (Number.isNaN(Number(text)) ? text.toLowerCase() : String(Number(text)));

/** A row's values, when all are written out as scalars. */
const listValues = memoize((row: DocumentNode) => {
  const texts = itemsAt(row).flatMap((item) => (item.kind === 'scalar' && !isComputed(item) ? item.text : []));
  return row.kind === 'list' && texts.length === row.items.length ? new Set(texts.map(normalise)) : undefined;
});

function* checkJob({ node, owner }: Job): Generator<Hit> {
  const matrix = nodeAt(node, 'strategy', 'matrix');
  if (!matrix || entriesAt(matrix).some(({ key }) => isComputed(key))) return;
  const rows = entriesByName(matrix);
  for (const { name, key, value } of rows.values()) {
    if (name === 'include' || name === 'exclude' || value.kind !== 'list' || value.items.length > 0) continue;
    yield {
      at: key,
      message: `The matrix has no values for "${brief(name)}".`,
      identity: [owner, identityPart(name), 'empty'],
    };
  }
  for (const { name, key, value } of itemsAt(matrix, 'exclude').flatMap((item) => entriesAt(item))) {
    const row = rows.get(name.toLowerCase())?.value;
    if (!row && !isComputed(key)) {
      yield {
        at: key,
        message: `"exclude" names "${brief(name)}", which is not a key of the matrix.`,
        suggestion: suggestName(name, rows),
        identity: [owner, identityPart(name)],
      };
    } else if (
      row &&
      value.kind === 'scalar' &&
      !isComputed(value) &&
      listValues(row)?.has(normalise(value.text)) === false
    ) {
      yield {
        at: value,
        severity: 'warn',
        message: `This excludes nothing: "${brief(name)}" has no value "${brief(value.text)}".`,
        identity: [owner, identityPart(name), identityPart(value.text)],
      };
    }
  }
}

const exampleExclude = (key: string) =>
  exampleJob(
    'push',
    'strategy:',
    '  matrix:',
    '    node: [22, 24]',
    `    exclude: [{ ${key}: 22 }]`,
    'steps:',
    '  - run: make',
  );

export const invalidMatrix = defineRule({
  id: 'workflow/invalid-matrix',
  severity: 'error',
  summary: 'Invalid matrix',
  why: 'GitHub starts no job of a matrix that has a key with no values, or that excludes by a key which it lacks.',
  remedy: 'Give each key a value, and name only the matrix’s own keys and values in `exclude`.',
  details: 'An `exclude` of a value that the key does not have is a warning.',
  examples: { bad: exampleExclude('nodejs'), good: exampleExclude('node') },
  check: ({ jobs }) => jobs.flatMap((job) => [...checkJob(job)]),
});
