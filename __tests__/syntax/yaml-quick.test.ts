import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SourceFile } from '../../src/core/source-file.js';
import { parseQuickly } from '../../src/syntax/yaml/quick.js';
import { parseWithLibrary } from '../../src/syntax/yaml/library.js';

const plain = (document) => JSON.stringify(document, (key, value) => (key === 'source' ? undefined : value));

const STARTS = ['a:', 'a: ', '- ', 'a: |\n  x', 'a: >\n  x', 'a: [', 'a:\n  b:', 'a: {b: '];
const PIECES = [
  'a: ',
  'b:',
  '- ',
  '-',
  '\n',
  '\n',
  '\n ',
  '\n  ',
  '\n    ',
  ' ',
  'x',
  'y z',
  "'q'",
  '"d\\n"',
  '#c',
  ' #c',
  '|-',
  '>-',
  '? ',
  '---',
  ...'|>[]{},:*&!"\'%\\',
];

test('the quick reader gives what the library gives, or nothing', () => {
  let taken = 0;
  const agrees = fc.property(
    fc.constantFrom(...STARTS),
    fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }),
    (start, pieces) => {
      const file = new SourceFile('a.yml', start + pieces.join(''));
      const quick = parseQuickly(file, {});
      if (quick) taken++;
      return !quick || plain(quick) === plain(parseWithLibrary(file, {}));
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 20_000 });
  expect(taken).toBeGreaterThan(4000);
});
