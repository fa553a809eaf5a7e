import { invalidTemplate } from '../../../../src/auditors/env-drift/rules/invalid-template.js';
import { testRule } from '../../../support/rule-tester.js';

const template = (...lines) => ({ '.env.example': `${lines.join('\n')}\n` });
const [ours, middle, theirs] = ['<', '=', '>'].map((mark) => mark.repeat(7));

testRule(invalidTemplate, [
  ['reports a quote that is never closed', template('A=1', "B=⟦'two⟧", 'C=3'), { message: 'value of B' }],
  ["does not close a quote with the next value's", template('A=⟦"one⟧', 'B="#fff"', 'C=""')],
  [
    'reports a conflict once',
    template(`⟦${ours} HEAD⟧`, 'A=1', middle, 'A=2', `${theirs} topic`),
    { message: 'merge conflict' },
  ],
  ['reports lines that are no key once', template('A=1', '⟦Fill these in first⟧', 'MY KEY=2', '=3')],
  ['reports a key with no equals sign', template('⟦API_URL https://example.com⟧')],
  ['reports a value that lost its key', template('A=', '⟦https://example.com/?a=1⟧')],
  ['does not take a stray word for a key', template('A=', '⟦aB3dE5fG7⟧')],
  ['reports an unquoted value of several lines', template('A={', '  ⟦"b": 1⟧', '}')],
  ['accepts quoted values of several lines', template('A="{', '  \\"b\\": 1', '}"', 'B=`', 'free text', '`')],
  ['accepts stray quotes inside a value', template("A=it's", 'B="a"b', 'C=5" # inches', "# don't")],
  ['accepts headings and other comments', template('[database]', '; note', '// note', '-----', middle, 'A=<your key>')],
  [
    'accepts shell statements',
    template('#!/bin/sh', 'set -a', 'source .env.base', 'if [ -z "$A" ]; then', 'A=1', 'fi'),
  ],
  ['accepts template tags', template('{{ if .Prod }}', 'A={{ .A }}', '{{ end }}', '<% if prod %>')],
  ['accepts an empty file', template()],
  ['notes a fixture', { 'test/fixtures/.env.example': 'A=⟦"one⟧\n' }, { severity: 'info' }],
]);
