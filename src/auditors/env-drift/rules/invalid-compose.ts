import { pathRole } from '../../../knowledge/path-roles.js';
import { defineRule } from '../model.js';

const SERVICE = 'services:\n  web:\n    image: shop/web:1.4\n';

export const invalidCompose = defineRule({
  id: 'env/invalid-compose',
  severity: 'error',
  summary: 'Invalid Compose file',
  why: 'Compose refuses the file, so none of its services starts.',
  remedy: 'Correct the YAML at this line. `docker compose config` shows the file as Compose reads it.',
  details:
    'Covers bad YAML, a repeated key, an alias with no anchor, and a top level that is not a mapping. Anchors, `<<` merges, `!reset`, `!override` and an empty file are valid. Fixtures, Ansible task lists, and files with Jinja, ERB or Go template tags are left alone. In a folder of documentation it is a warning.',
  confidential: true,
  examples: {
    bad: { 'compose.yml': `${SERVICE}    environment:\n      ROLE: web\n    environment:\n      TIER: prod\n` },
    good: { 'compose.yml': `${SERVICE}    environment:\n      ROLE: web\n      TIER: prod\n` },
  },
  *check({ compose }) {
    for (const { at, message } of compose.problems) {
      const severity = pathRole(at.file).kind === 'documentation' ? 'warn' : 'error';
      yield { at, severity, message: `Compose cannot read this file: ${message}.`, identity: [message] };
    }
  },
});
