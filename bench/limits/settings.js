// Configs, baselines, ignore files and comments, and links.
import { githubToken, randomText } from '../../__tests__/support/tokens.js';
import { fill, MIB, object, repeat, times } from './text.js';

const config = (keys) => ({ '.ciguardrc.json': JSON.stringify(keys) });
const tree = (count, make = (index) => `src/part${index % 50}/lib/file${index}.js`) =>
  Object.fromEntries(times(count, (index) => [make(index), 'export {};\n']));
const leaks = (count) => ({ 'src/keys.js': repeat(count, (index) => `use("${githubToken(index)}");\n`) });
const hex = (index) => index.toString(16).padStart(32, '0');
const entry = (index) => ({
  file: 'src/keys.js',
  ruleId: 'secret/github-token',
  severity: 'error',
  count: 1,
  fingerprint: hex(index),
  fault: 'f',
});
const baseline = (count) => JSON.stringify({ formatVersion: 2, findings: times(count, entry) });
const secretPatterns = (count, make) =>
  config({ secretPatterns: times(count, (index) => ({ id: `p${index}`, pattern: make(index) })) });
const twoLetters = (length) => randomText('hex', length).replace(/[0-7]/g, 'x').replace(/[^x]/g, 'y');
const code = (size) => fill(size, (index) => `const item${index} = await load(key${index}, "part-${index % 97}");\n`);
const actions = (count, name = 'b') => ({
  '.github/workflows/a.yml': `on: push\njobs:\n  a:\n    runs-on: a\n    steps:\n${repeat(count, (index) => `      - uses: a/${name}${index}@v1\n`)}`,
});
const LEAK = /"secret\/github/;
const LONG_NAME = 'a'.repeat(200);

export const PROBES = [
  { name: 'config past 1 MiB', files: () => ({ '.ciguardrc.json': `{}${' '.repeat(MIB)}` }), limit: /1 MiB/ },
  {
    name: 'config past 64 levels',
    files: () => ({ '.ciguardrc.json': '['.repeat(999) + ']'.repeat(999) }),
    limit: /64/,
  },
  { name: 'config of wrong values', files: () => config({ ignore: times(500_000, () => 1) }), limit: /ignore/ },
  {
    name: 'config of unknown keys',
    files: () => config(Object.fromEntries(times(90_000, (index) => [`k${index}`, 0]))),
    limit: /k0/,
  },
  { name: 'pattern past 4,096 characters', files: () => config({ ignore: ['a'.repeat(4097)] }), limit: /4,096/ },
  {
    name: 'ignore of 50,000 patterns',
    files: () => ({ ...config({ ignore: times(50_000, (index) => `**/d${index}/*.js`) }), ...tree(2000) }),
  },
  {
    name: 'ignore of 30,000 that share a literal',
    files: () => ({
      ...config({ ignore: times(30_000, (index) => `components/**/${index}/*.js`) }),
      ...tree(2000, (index) => `components/${index}/a.ts`),
    }),
  },
  {
    name: 'ignore of 2,000 with no literal',
    files: () => ({
      ...config({ ignore: [...times(1900, (index) => `*[q${index}][Q]*`), ...times(500, (index) => `${index}.js/`)] }),
      ...tree(500),
    }),
  },
  {
    name: 'ignore past 2,000 with no literal',
    files: () => ({ ...config({ ignore: times(50_000, (index) => `*[q${index}][Q]*`) }), ...tree(2000) }),
    limit: /2,000/,
  },
  {
    name: '.gitignore of 16 MiB that shares a literal',
    files: () => ({ '.gitignore': fill(16 * MIB, (index) => `!src/*[q${index}]\n`), ...tree(500) }),
    limit: /2,000/,
  },
  {
    name: 'ignore with many wildcards',
    files: () => ({ ...config({ ignore: [`${'*a'.repeat(2000)}*[b]`, `${'*a'.repeat(20)}*[b]`] }), [LONG_NAME]: 'a' }),
  },
  {
    name: 'ignore with 4 globstars',
    files: () => ({ ...config({ ignore: [`${'**/a/'.repeat(4)}[b]`] }), [`${'a/'.repeat(1500)}c`]: 'a' }),
  },
  {
    name: 'overrides, 17,000',
    files: () => ({
      ...config({ overrides: times(17_000, (index) => ({ paths: [`d${index}/`], rules: { 'secret/*': 'warn' } })) }),
      ...tree(2000),
      ...leaks(9000),
    }),
    reports: LEAK,
  },
  {
    name: 'overrides that only wildcards tell apart',
    files: () => ({
      ...config({ overrides: times(2000, (index) => ({ paths: [`*[q${index}][Q]`], rules: { 'secret/*': 'warn' } })) }),
      ...object(300, (index) => [`src/${index}.js`, `use("${githubToken(index)}");\n`]),
    }),
    reports: LEAK,
  },
  {
    name: 'allowActions that only wildcards tell apart',
    files: () => ({ ...config({ allowActions: times(200, (index) => `*/*[q${index}][Q]z`) }), ...actions(9000) }),
    reports: /unpinned-action/,
  },
  {
    name: 'allowActions with many wildcards',
    files: () => ({ ...config({ allowActions: [`a/${'*b'.repeat(12)}*[q]`] }), ...actions(1, 'b'.repeat(99)) }),
    reports: /unpinned-action/,
  },
  {
    name: 'allowActions, 500 expansions',
    files: () => ({ ...config({ allowActions: ['*/*{1..500}[Q]z'] }), ...actions(9000) }),
    reports: /unpinned-action/,
  },
  {
    name: 'allowActions past 500 expansions',
    files: () => ({ ...config({ allowActions: [`a/${'{a,b}'.repeat(20)}`] }), ...actions(1) }),
    limit: /500/,
  },
  {
    name: 'allowActions, 50,000',
    files: () => ({
      ...config({ allowActions: times(50_000, (index) => `*/q${index}*`) }),
      ...actions(9000),
    }),
    reports: /unpinned-action/,
  },
  {
    name: 'allowedHosts, 40,000',
    files: () => ({
      ...config({ allowedHosts: times(40_000, (index) => `*.q${index}.example.com`) }),
      'Cargo.lock': repeat(
        9000,
        (index) =>
          `[[package]]\nname = "p${index}"\nversion = "1.0.0"\nsource = "sparse+https://h${index}.example.com/"\n`,
      ),
    }),
    reports: /"lockfile\//,
  },
  {
    name: 'allowed lines and files, 80,000',
    files: () => ({
      '.sanity-patterns.json': JSON.stringify({
        allow: times(40_000, (index) => `use${index}`),
        allowFiles: times(40_000, (index) => `src${index}`),
      }),
      ...leaks(9000),
    }),
    reports: LEAK,
  },
  {
    name: 'disabledRules, 60,000',
    files: () => ({ ...config({ disabledRules: times(60_000, () => 'workflow/*') }), ...leaks(9000) }),
    reports: LEAK,
  },
  {
    name: 'accept, 16,000',
    files: () => ({
      ...config({ accept: times(16_000, (index) => ({ fingerprint: hex(index), reason: 'a' })) }),
      ...leaks(9000),
    }),
    reports: LEAK,
  },
  {
    name: 'ignoreEnv, 90,000',
    files: () => ({
      ...config({ ignoreEnv: times(90_000, (index) => `X${index}*`) }),
      '.env.example': 'A=\n',
      'app.js': repeat(9000, (index) => `use(process.env.V${index});\n`),
    }),
    reports: /"env\//,
  },
  {
    name: 'secretAllow, 5,000',
    files: () => ({
      ...config({ secretAllow: times(5000, (index) => ({ reason: 'a', linePatterns: [`[a-z]{9}[ ]+[${index}]`] })) }),
      ...leaks(9000),
    }),
    reports: LEAK,
  },
  { name: 'secretPatterns past 500', files: () => secretPatterns(501, () => 'acme'), limit: /500/ },
  {
    name: 'secretPatterns past 5,000 instructions',
    files: () => secretPatterns(1, () => 'x{999}'.repeat(600)),
    limit: /5,000/,
  },
  {
    name: 'secretPatterns, 250,000 instructions',
    files: () => ({ ...secretPatterns(500, (index) => `(?i)k${index}[a-z]{490}`), 'a.js': code(10_000) }),
  },
  {
    name: 'secretPatterns past 250,000 instructions',
    files: () => secretPatterns(500, () => '[a-z]{990}'.repeat(5)),
    limit: /250,000/,
  },
  {
    name: 'secretPatterns, 50 ordinary on 16 MiB',
    files: () => ({
      ...secretPatterns(50, (index) => `(?i)\\bacme${index}[_-]([a-z0-9]{32})\\b`),
      'a.js': code(16 * MIB),
    }),
  },
  {
    name: 'secretPatterns, 500 on 16 MiB',
    files: () => ({ ...secretPatterns(500, (index) => `[a-z]{3}[${index}][_-][a-z0-9]{32}`), 'a.js': code(16 * MIB) }),
    limit: /steps/,
  },
  {
    name: 'secretPatterns that defeat the DFA',
    files: () => ({
      ...secretPatterns(1, () => `x${'[xy]{990}'.repeat(5)}[^xy]`),
      'a.txt': twoLetters(MIB).repeat(15),
    }),
    limit: /steps/,
  },
  {
    name: 'secretPatterns with costly matches',
    files: () => ({ ...secretPatterns(1, () => '(?:x[xy]*[xy]{990}z|x)'), 'a.txt': twoLetters(MIB) }),
    limit: /steps/,
  },
  {
    name: 'baseline of 16 MiB',
    files: () => ({ '.ciguard-baseline.json': baseline(112_000), ...leaks(9000) }),
    reports: LEAK,
  },
  { name: 'baseline past 16 MiB', files: () => ({ '.ciguard-baseline.json': baseline(120_000) }), limit: /16 MiB/ },
  {
    name: 'baseline of empty entries',
    files: () => ({ '.ciguard-baseline.json': `{"formatVersion":2,"findings":[${'{},'.repeat(5_500_000)}{}]}` }),
    limit: /baseline/,
  },
  {
    name: '.gitleaksignore of 16 MiB',
    files: () => ({ '.gitleaksignore': fill(16 * MIB, (index) => `a:b:${index}\n`), ...leaks(1) }),
    reports: LEAK,
  },
  {
    name: '.gitleaksignore past 16 MiB',
    files: () => ({ '.gitleaksignore': '\n'.repeat(16 * MIB + 1) }),
    limit: /16 MiB/,
  },
  {
    name: '.gitignore of 16 MiB',
    files: () => ({ '.gitignore': fill(16 * MIB, (index) => `d${index}\n`), ...tree(500) }),
  },
  {
    name: 'identifiers, 80,000',
    files: () => ({
      '.sanity-patterns.json': JSON.stringify({ identifiers: times(80_000, (index) => `key${index}x`) }),
      'a.js': code(15 * MIB),
    }),
    flags: ['--privacy'],
  },
  {
    name: 'ignore comments, 5,000 that reach 1,000 lines',
    files: () => ({
      'a.yml': repeat(
        5,
        (block) =>
          `- a:\n${repeat(999, (line) => `${' '.repeat(300)}b${line}: ${githubToken(block * 1000 + line)} # zizmor: ignore[a]\n`)}`,
      ),
    }),
    reports: LEAK,
  },
  {
    name: 'ignore comments, 16 MiB of markers',
    files: () => ({ 'a.js': `use("${githubToken()}");\n${fill(16 * MIB - 99, () => 'ci-guard:ignore')}` }),
    reports: LEAK,
  },
  {
    name: 'ignore comments that name no rule',
    files: () => ({
      'a.js': repeat(
        5000,
        (line) => `// ci-guard:ignore ${repeat(20, (at) => `secret/gthub-${line}-${at}`, ',')} -- a\n`,
      ),
    }),
    reports: /"scan\//,
  },
  {
    name: 'links past 40 in a path',
    files: () => ({
      ...Object.fromEntries(times(41, (index) => [`l${index}`, { link: `l${index + 1}` }])),
      l41: '{}',
      'package-lock.json': { link: 'l0' },
    }),
    limit: /link/,
  },
  {
    name: 'links past 100,000 paths',
    files: () => ({
      ...Object.fromEntries(times(60, (index) => [`d${index >> 1}/l${index}`, { link: `../d${(index >> 1) + 1}` }])),
      'd30/a.js': 'a',
    }),
    limit: /100,000/,
  },
];
