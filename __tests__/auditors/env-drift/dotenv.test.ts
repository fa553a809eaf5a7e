import { expect, test } from '@jest/globals';
import { parseDotenv } from '../../../src/auditors/env-drift/dotenv.js';
import { SourceFile } from '../../../src/core/source-file.js';

const parse = (text) => parseDotenv(new SourceFile('.env.example', text));

test.each([
  ['export, spaces and comments', '  export A = 1 # one\n\tB=a#b\nC= # none\n', { A: '1', B: 'a#b', C: '' }],
  ['a bare key', 'A\nB # later\n', { A: undefined, B: undefined }],
  ['each kind of quote', "A=\"a # b\"\nB='b' # c\nC=`c`\nD=it's\n", { A: 'a # b', B: 'b', C: 'c', D: "it's" }],
  ['values of several lines', 'A="\nX=1\n" # end\nB=\'{\n"y": 2}\'\nC=3', { A: '\nX=1\n', B: '{\n"y": 2}', C: '3' }],
  ['triple quotes', 'A="""\nsay "X=1"\n"""\nB=2', { A: '\nsay "X=1"\n', B: '2' }],
  ['escaped quotes', 'A="a \\"\nX=1"\nB=2', { A: 'a \\"\nX=1', B: '2' }],
  ['a path that ends in a backslash', 'A="C:\\data\\"\nB="2"', { A: 'C:\\data\\', B: '2' }],
  ['a colon for the equals sign', 'A: 1\nB:\n', { A: '1', B: '' }],
  ['dots, dashes and lower case', 'app.base-url=1\n', { 'app.base-url': '1' }],
  ['keys that start with a digit or hold sections', '2FA=1\nDb:Hosts[0]=a\n', { '2FA': '1', 'Db:Hosts[0]': 'a' }],
  ['a continued line', 'A=one \\\n  two \\\n  -x\nB=2', { A: 'one \\', B: '2' }],
  ['carriage returns alone', 'A=1\rB=2\r', { A: '1', B: '2' }],
  ['no-break spaces', '\u00a0A\u00a0=\u00a01\n', { A: '1' }],
])('reads %s', (_, text, values) => {
  const { entries, problems } = parse(text);
  expect(Object.fromEntries(entries.map(({ name, value }) => [name, value]))).toStrictEqual(values);
  expect(problems).toEqual([]);
});

test('a commented key is optional, and a sentence is nothing', () => {
  const text = '# A=1\n#B=\n## export C = 3\n; D=4\n# Set E=5 to turn it on.\n# F is needed\n';
  expect(parse(text)).toMatchObject({ entries: [], optional: ['A', 'B', 'C', 'D'] });
});

test('the keys below an unclosed quote are still read', () => {
  const { entries, problems } = parse('A="one\nB=2\nC="three"\n');
  expect(entries.map(({ name }) => name)).toEqual(['A', 'B', 'C']);
  expect(problems).toMatchObject([{ kind: 'unclosed-quote', key: 'A', at: { line: 1 } }]);
});
