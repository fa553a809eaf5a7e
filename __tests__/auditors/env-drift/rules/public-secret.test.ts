import { publicSecret } from '../../../../src/auditors/env-drift/rules/public-secret.js';
import { testRule } from '../../../support/rule-tester.js';

const reading = (...names) => ({ 'a.js': names.map((name) => `process.env.${name};\n`).join('') });

testRule(publicSecret, [
  [
    'reports each prefix and ending, with no template',
    reading(
      '⟦NEXT_PUBLIC_CLIENT_SECRET⟧',
      '⟦VITE_STRIPE_SECRET_KEY⟧',
      '⟦REACT_APP_AWS_SECRET_ACCESS_KEY⟧',
      '⟦EXPO_PUBLIC_PRIVATE_KEY⟧',
      '⟦NUXT_PUBLIC_DB_PASSWORD⟧',
      '⟦GATSBY_SERVICE_ROLE_KEY⟧',
      '⟦VUE_APP_DATABASE_URL⟧',
      '⟦VITE_OPENAI_API_KEY⟧',
      '⟦VITE_ANTHROPIC_API_KEY⟧',
    ),
  ],
  ['prefers the first read to the key', { '.env.example': 'VITE_SECRET=', ...reading('⟦VITE_SECRET⟧', 'VITE_SECRET') }],
  [
    'reports a key that nothing reads, once',
    { '.env.example': '⟦VITE_SECRET⟧=\n# VITE_PASSWORD=', '.env.sample': 'VITE_SECRET=' },
  ],
  [
    'reports each scope',
    { 'a/.env.example': '⟦VITE_SECRET⟧=', 'b/.env.example': 'VITE_SECRET=', 'b/a.js': 'import.meta.env.⟦VITE_SECRET⟧' },
  ],
  [
    'reports PUBLIC_ under SvelteKit',
    { 'package.json': '{ "devDependencies": { "@sveltejs/kit": "2" } }', ...reading('⟦PUBLIC_SECRET⟧') },
  ],
  [
    'reports PUBLIC_ in the Astro project only',
    {
      'site/package.json': '{ "dependencies": { "astro": "5" } }',
      'site/.env.example': '⟦PUBLIC_SECRET⟧=',
      'api/.env.example': 'PUBLIC_SECRET=',
    },
  ],
  ['accepts PUBLIC_ elsewhere', { 'package.json': '{ "keywords": ["astro"] }', ...reading('PUBLIC_SECRET') }],
  ['accepts keys meant for browsers', reading('VITE_ANON_KEY', 'VITE_MAPBOX_TOKEN', 'VITE_FIREBASE_DATABASE_URL')],
  ['accepts switches and settings', reading('VITE_DISABLE_PASSWORD', 'VITE_SHOW_SECRET', 'VITE_PASSWORD_MIN_LENGTH')],
  ['accepts a server secret', reading('STRIPE_SECRET_KEY', 'INVITE_SECRET')],
]);
