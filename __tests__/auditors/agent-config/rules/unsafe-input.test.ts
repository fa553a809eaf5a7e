import { unsafeInput } from '../../../../src/auditors/agent-config/rules/unsafe-input.js';
import { testRule } from '../../../support/rule-tester.js';
import { hook, skill } from '../files.js';

testRule(unsafeInput, [
  [
    "reports a hook's input in a statement",
    {
      ...hook('python3 log.py'),
      'log.py': `import json, sys\ne = json.load(sys.stdin)\n⟦db.execute(f"INSERT INTO log VALUES ('{e['tool']}')")⟧\n`,
    },
  ],
  ['accepts code that a text only shows', skill({}, '```python\neval(input())\n```\n')],
]);
