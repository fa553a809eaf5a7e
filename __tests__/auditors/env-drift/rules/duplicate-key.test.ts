import { duplicateKey } from '../../../../src/auditors/env-drift/rules/duplicate-key.js';
import { testRule } from '../../../support/rule-tester.js';

testRule(duplicateKey, [
  ['reports the later line', { '.env.example': 'A=1\nB=1\n⟦A⟧=2\n' }, { message: 'on line 1' }],
  ['reports a tracked env file', { '.env.production': 'A=\nexport ⟦A⟧=2\n' }],
  ['leaves an untracked one', { '.env': 'A=1\nA=2\n' }, { untracked: ['.env'] }],
  ['leaves a named env file', { 'web.env': 'A=1\nA=2\n' }],
  ['accepts one value written two ways', { '.env.example': 'A=1\nA = "1" # again\nA\n' }],
  ['accepts a commented alternative', { '.env.example': 'A=1\n# A=2\n' }],
  ['accepts text inside a value', { '.env.example': 'A=1\nB="\nA=2\n"\n' }],
  ['accepts one key in two files', { '.env.example': 'A=1', '.env.sample': 'A=2' }],
  ['accepts a value that builds on the last', { '.env.example': 'A=1\nA="${A},2"\n' }],
  ['accepts branches', { '.env.tpl': '{% if prod %}\nA=1\n{% else %}\nA=2\n{% endif %}\n' }],
]);
