import { noTemplate } from '../../../../src/auditors/env-drift/rules/no-template.js';
import { testRule } from '../../../support/rule-tester.js';

testRule(noTemplate, [
  [
    'reports once, with the number of names',
    { 'a.js': 'process.env.⟦A⟧; process.env.B; process.env.A;', 'b.py': 'os.getenv("C")' },
    { message: '3 variables that the code reads: A, B and C.' },
  ],
  ['reports a read beside every scope', { 'api/.env.example': 'A=', 'web/a.js': 'process.env.A; process.env.⟦B⟧' }],
  ['accepts names that a tracked env file holds', { 'api/.env': 'A=1', 'web/a.js': 'process.env.A' }],
  ['accepts platform names alone', { 'a.js': 'process.env.CI; process.env.PORT' }],
  ['leaves reads inside a scope', { '.env.example': '', 'a.js': 'process.env.A' }],
]);
