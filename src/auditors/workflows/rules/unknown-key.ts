import { defineRule, exampleJob } from '../define-rule.js';
import { checkEach } from '../validity/names.js';
import { checkStructure } from '../validity/structure.js';

export const unknownKey = defineRule({
  id: 'workflow/unknown-key',
  severity: 'error',
  summary: 'Unknown key, event or permission',
  why: 'GitHub refuses a file with a key that it does not know, so the checks in it stop running. Under an event it may pass over the key instead, and the filter then has no effect.',
  remedy: 'Correct the name or remove it. If GitHub has added it lately, update ci-guard.',
  details:
    'Keys, events, activity types and permissions are looked up in GitHub’s own schema. A near miss of a known name is an error. Any other name is a warning, since it may be newer than the schema. So is a key at the top of an `action.yml`, which the runner passes over.',
  examples: {
    bad: exampleJob('push', 'permissions:', '  content: read', 'steps:', '  - run: make'),
    good: exampleJob('push', 'permissions:', '  contents: read', 'steps:', '  - run: make'),
  },
  check: (model) => checkEach(model, (definition) => checkStructure(definition).unknownKeys),
});
