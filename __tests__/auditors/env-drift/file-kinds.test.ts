import { expect, test } from '@jest/globals';
import { dotenvKindOf, isCompose } from '../../../src/auditors/env-drift/files.js';

const each = (names) => test.each(names.split(' '));

each(
  '.env.example env.sample example.env .env.local.example .env.example.complete .env_template .env-dist .env.tpl .env.examples',
)('%s is a template', (name) => expect(dotenvKindOf(name)).toBe('template'));

each('.env .env.production .env.development.local')('%s is an env file', (name) =>
  expect(dotenvKindOf(name)).toBe('env-file'),
);

each('.envrc .envrc.example env.schema.ts env.example.json env.js.template .env.d.ts environment.example env')(
  '%s is neither',
  (name) => expect(dotenvKindOf(name)).toBeUndefined(),
);

each('compose.yml docker-compose.yaml a/compose.prod.yml docker-compose-dev.yml compose.prod.eu.yaml compose_ci.yml')(
  '%s is a Compose file',
  (path) => expect(isCompose(path)).toBe(true),
);

each('.github/workflows/compose.yml composer.yml decompose.yml compose.json')('%s is no Compose file', (path) =>
  expect(isCompose(path)).toBe(false),
);
