import { expect, test } from '@jest/globals';
import { undocumented } from '../../../../src/auditors/env-drift/rules/undocumented.js';
import { findingsOf, testRule } from '../../../support/rule-tester.js';

const inScope = (files) => ({ '.env.example': 'KNOWN=\n# OPTIONAL=1\n', ...files });
const reading = (...names) => names.map((name) => `process.env.${name};\n`).join('');
const composing = (value) => inScope({ 'compose.yml': `services:\n  web:\n    command: ${value}\n` });

testRule(undocumented, [
  [
    'reports a name once, at its first read',
    inScope({ 'a.js': reading('KNOWN', '⟦NEW⟧', 'NEW'), 'b.js': reading('NEW') }),
  ],
  ['accepts a commented key', inScope({ 'a.js': reading('OPTIONAL') })],
  ['tells cases apart', inScope({ 'a.js': reading('⟦known⟧') })],
  ['points inside the quotes', inScope({ 'a.py': 'os.getenv(\n    "⟦NEW⟧",\n)' })],
  [
    'points at the use of a constant',
    inScope({ 'a.go': 'const key = "NEW"\nvar x = os.Getenv(⟦key⟧)' }),
    { message: /^NEW / },
  ],
  ['notes a fallback', inScope({ 'a.js': 'process.env.⟦NEW⟧ ?? 1' }), { message: 'has a fallback', severity: 'info' }],
  [
    'notes reads in scripts and examples',
    inScope({ 'scripts/a.js': reading('⟦ONE⟧'), 'examples/a.js': reading('⟦TWO⟧') }),
    { severity: 'info' },
  ],
  [
    'reports a template that lacks many names once',
    inScope({ 'a.js': ['⟦N1⟧', 'N2', 'N3', 'N4', 'N5', 'N6'].map((name) => reading(name)).join('\n') }),
    { message: 'lacks 6 variables' },
  ],
  [
    'notes a second name, an override and a switch',
    inScope({
      'a.js':
        'a = process.env.⟦ONE⟧ || process.env.⟦TWO⟧;\nif (process.env.⟦THREE⟧) use(process.env.THREE);\nb = process.env.⟦FOUR⟧ === "on";',
      'a.py': 'import os\nif os.getenv("⟦FIVE⟧"):\n    use(os.environ["FIVE"])',
    }),
    { severity: 'info' },
  ],
  [
    'warns of a name whose absence is tested',
    inScope({
      'a.js': 'if (!process.env.⟦ONE⟧ || !process.env.⟦TWO⟧) fail();\nif (process.env.⟦THREE⟧ === undefined) fail();',
    }),
  ],
  ['warns at the read that has no fallback', inScope({ 'a.js': 'process.env.NEW ?? 1', 'b.js': reading('⟦NEW⟧') })],
  [
    'holds a fallback to a configured level',
    inScope({ 'a.js': 'process.env.⟦NEW⟧ ?? 1' }),
    { config: { rules: { 'env/undocumented': 'warn' } } },
  ],
  [
    'mentions a Dockerfile that sets it',
    inScope({ 'a.js': reading('⟦NEW⟧'), Dockerfile: 'FROM base\nARG OTHER\nENV NEW=1\n' }),
    { message: 'sets it in Dockerfile' },
  ],
  [
    'mentions a Compose file that passes it on',
    inScope({ 'a.js': reading('⟦NEW⟧'), 'compose.yml': 'services:\n  web:\n    environment: [NEW, OTHER=1]\n' }),
    { message: 'sets it in compose.yml' },
  ],

  ['leaves reads outside every scope', { 'api/.env.example': 'KNOWN=', 'web/a.js': reading('NEW') }],
  ["adds up a folder's templates", inScope({ 'env.sample': 'NEW=', 'a.js': reading('KNOWN', 'NEW') })],
  [
    'leans on templates above and below, never beside',
    inScope({
      'api/.env.example': 'API=',
      'web/.env.example': 'WEB=',
      'web/a.js': reading('KNOWN', 'WEB', '⟦API⟧'),
      'packages/db/a.js': reading('API', 'WEB'),
    }),
  ],
  [
    'reports a name in each scope',
    inScope({ 'a.js': reading('⟦NEW⟧'), 'web/.env.example': '', 'web/a.js': reading('⟦NEW⟧') }),
  ],
  [
    'takes a tracked env file for its folder and below',
    inScope({ 'web/.env': 'NEW=1', 'web/src/a.js': reading('NEW'), 'x.js': reading('⟦NEW⟧') }),
  ],
  [
    'takes nothing from an untracked env file',
    inScope({ '.env': 'NEW=1', 'a.js': reading('⟦NEW⟧') }),
    { untracked: ['.env'] },
  ],
  ['takes a named env file too', inScope({ 'load/test.env': 'NEW=1', 'load/a.js': reading('NEW') })],
  ['takes nothing from .envrc', inScope({ '.envrc': 'export NEW=1', 'a.js': reading('⟦NEW⟧') })],
  ['makes no scope of an env file', { '.env': 'KNOWN=1', 'a.js': reading('NEW') }],
  [
    'makes no scope of a Helm helper',
    { 'env.tpl': '{{- define "env" }}\n- name: A\n{{- end }}', 'a.js': reading('NEW') },
  ],

  [
    'accepts platform names',
    inScope({ 'a.js': reading('NODE_ENV', 'PORT', 'LC_ALL', 'https_proxy', 'npm_config_x', 'GITHUB_SHA') }),
  ],
  ['accepts what ssh, Windows and Expo set', inScope({ 'a.js': reading('SSH_CLIENT', 'USERNAME', 'EXPO_OS') })],
  ["accepts the tests' helpers", inScope({ 'src/test-utils.ts': reading('API_KEY') })],
  [
    "reports an application's name with a platform's prefix",
    inScope({ 'a.js': reading('⟦GITHUB_CLIENT_SECRET⟧', '⟦VERCEL_TOKEN⟧') }),
  ],
  [
    'lets ignoreEnv replace its defaults',
    inScope({ 'a.js': reading('⟦NODE_ENV⟧', 'PORT', 'ONE', 'OTEL_X', '⟦ONE_MORE⟧') }),
    { config: { ignoreEnv: ['ONE', 'OTEL_*'] } },
  ],
  [
    'accepts what next.config supplies',
    inScope({
      'next.config.js': 'export default { env: { BUILT: f(1, OTHER) } };',
      'a.js': reading('BUILT', '⟦OTHER⟧'),
    }),
  ],
  [
    'accepts what a bundler defines',
    inScope({
      'vite.config.ts': "export default { define: { 'process.env.A': 1, \"import.meta.env.B\": 'process.env.C' } };",
      'other.ts': "export default { 'process.env.D': 1 };",
      'a.js': reading('A', 'B', '⟦C⟧', '⟦D⟧'),
    }),
  ],
  [
    'accepts what a Rust build script sets',
    inScope({ 'build.rs': 'println!("cargo:rustc-env=REV={}", rev);', 'a.rs': 'env!("REV")' }),
  ],
  [
    'finds no reads in tests, declarations or minified code',
    inScope({
      ...Object.fromEntries(
        ['test/a.js', 'a/e2e/a.js', '__mocks__/a.js', 'a.test.ts', 'a.spec.js', 'a.d.ts', 'a.min.js'].map((path) => [
          path,
          reading('NEW'),
        ]),
      ),
      'a_test.go': 'os.Getenv("NEW")',
      'test_a.py': 'os.getenv("NEW")',
      'conftest.py': 'os.getenv("NEW")',
      'latest/contest.js': reading('⟦OTHER⟧'),
    }),
  ],

  [
    'accepts what Cargo gives a build script, there alone',
    inScope({ 'build.rs': 'env::var("TARGET")', 'src/a.rs': 'env::var("⟦TARGET⟧")' }),
  ],
  [
    "accepts a tool's names in the projects that use it",
    inScope({
      'a/package.json': '{ "dependencies": { "react-scripts": "5" } }',
      'a/netlify.toml': '',
      'a/src/a.js': reading('PUBLIC_URL', 'CONTEXT'),
      'b/a.js': reading('⟦PUBLIC_URL⟧', '⟦CONTEXT⟧'),
    }),
  ],

  [
    'finds no reads in what tools write',
    inScope({
      '.yarn/sdks/a.cjs': reading('A'),
      '.pnp.cjs': reading('B'),
      'public/app.js': 'process.env.C;'.repeat(1000),
    }),
  ],

  ['reports what Compose needs', composing('run $⟦A⟧ ${⟦B⟧} ${⟦C⟧:?why} ${⟦D⟧?${⟦E⟧}}')],
  ['reports a Compose name after an escape', composing('run $$$⟦F⟧')],
  ['ends a Python comment at a lone CR', inScope({ 'a.py': 'import os\n# later\ros.environ["⟦NEW⟧"]\n' })],
  ['accepts Compose defaults and what they nest', composing('run ${A:-${B} $C} ${D-d} ${E:+${F:-${G}}} ${⟦H⟧}')],
  ['accepts Compose escapes and comments', composing('run $$A $${B} $1 # ${C}')],
  ['finds a name in a Compose block', composing('>\n      run\n      ${⟦A⟧}')],
]);

test('a change that adds a read of an already undocumented name is new, and the old read is not', async () => {
  const base = inScope({ 'a.js': reading('NEW') });
  const findings = await findingsOf(undocumented, { ...base, 'b.js': reading('NEW') }, { base });
  expect(findings.map(({ file }) => file)).toEqual(['b.js']);
});
