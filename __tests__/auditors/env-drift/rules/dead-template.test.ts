import { deadTemplate } from '../../../../src/auditors/env-drift/rules/dead-template.js';
import { testRule } from '../../../support/rule-tester.js';

testRule(deadTemplate, [
  [
    "searches the root for one scope's key after another's is found",
    { 'a/.env.example': 'ONE=', 'a/main.c': 'ONE', 'b/.env.example': 'TWO=\n⟦THREE⟧=', 'main.c': 'TWO' },
  ],
  [
    'reports a key that nothing mentions',
    { '.env.example': 'USED=\nexport ⟦OLD⟧=1\nOLD=1', 'a.js': 'process.env.USED' },
  ],
  ['wants a whole word', { '.env.example': '⟦HOST_NAME⟧=', 'a.sh': 'echo $DB_HOST_NAME $HOST_NAMES' }],
  [
    'takes any mention, in any case',
    {
      '.env.example': 'ONE=\nTWO=\nTHREE=\nFOUR=\nX=',
      'settings.py': 'one: int',
      Dockerfile: 'ARG TWO',
      'compose.yml': 'services:\n  web:\n    image: ${THREE:-a}',
      'tests/run.sh': 'echo $FOUR $X',
    },
  ],
  [
    'searches neither Markdown nor env files',
    { '.env.example': '⟦OLD⟧=', 'README.md': 'OLD', '.env': 'OLD=1', 'a/.env.test': 'OLD=2' },
  ],
  [
    'searches above and below, but not a sibling scope',
    {
      '.env.example': 'ROOT=',
      'api/.env.example': 'SHARED=\n⟦READ⟧=\n⟦NAMED⟧=',
      'web/.env.example': 'NAMED=',
      'web/a.js': 'process.env.READ; f(ROOT, NAMED)',
      'packages/db/a.js': 'f(SHARED)',
    },
  ],
  ['accepts a key that another value expands', { '.env.example': 'A=\nB=\n⟦URL⟧=${A}/$B/${URL}' }],
  [
    'accepts commented, platform and ignored keys',
    { '.env.example': '# OLD=1\nPORT=1\nOTEL_X=1' },
    { config: { ignoreEnv: ['OTEL_*'] } },
  ],
  ['leaves env files', { '.env': 'OLD=1' }],
]);
