import { repeated, testLimits } from '../../support/limits.js';

const PNPM = "lockfileVersion: '9.0'\n";
const nested = (opening, depth, inside) =>
  opening.repeat(depth) + inside + '}'.repeat(depth * opening.match(/\{/g).length);

testLimits('lockfile', [
  [
    'a list of countless values',
    'composer.lock',
    () => `{"a":[${'1,'.repeat(1_000_000)}1]}`,
    '1,000,000 lines or values',
  ],
  ['a manifest of countless lines', '.npmrc', () => 'a\n'.repeat(1_000_001), '1,000,000 lines or values'],
  [
    'too many packages',
    'package-lock.json',
    () => `{"dependencies":{${repeated(25_001, (n) => `"p${n}":{}`, ',')}}}`,
    '25,000 packages',
  ],
  [
    'too many versions of a gem',
    'Gemfile.lock',
    () => `GEM\n${repeated(51, (n) => `    a (${n})`, '\n')}`,
    '50 versions',
  ],
  ['too many addresses', 'Gemfile.lock', () => `GEM\n${'  remote: a\n'.repeat(100_001)}`, '100,000 downloads'],
  ['too many checksums', 'go.sum', () => 'a v1 h1:a\n'.repeat(200_001), '200,000 lines'],
  ['a line of countless words', 'requirements.txt', () => 'a '.repeat(200_001), '200,000 lines and words'],
  [
    'too many dependencies',
    'package.json',
    () => `{"dependencies":{${repeated(20_001, (n) => `"p${n}":"*"`, ',')}}}`,
    '20,000 dependencies',
  ],
  ['a value of millions of words', 'pnpm-lock.yaml', () => `${PNPM}a:\n  b: ${'a '.repeat(8_000_000)}a\n`, 'too long'],
  ['an endless range', 'package.json', () => `{"dependencies":{"a":"${'1 '.repeat(501)}"}}`, '1000 characters'],
  [
    'many long ranges',
    'package.json',
    () => `{"dependencies":{${repeated(501, (n) => `"p${n}":"${'1 '.repeat(500)}"`, ',')}}}`,
    '500,000 characters',
  ],
  ['a deep tree of packages', 'package-lock.json', () => nested('{"dependencies":{"a":', 201, '{}'), '200 levels'],
  ['too many TOML tables', 'Cargo.lock', () => '[[a]]\n'.repeat(70_000), '200,000 lines or values'],
  [
    'an endless dotted key',
    'uv.lock',
    () => `b = ["\\"", '\\', """'""""] # "\n[${'a.'.repeat(100_001)}a]`,
    '100,000 dots',
  ],
  ['a tag of countless attributes', 'nuget.config', () => `<a${' b=""'.repeat(600_001)}/>`, '600,000 XML attributes'],
  ['deep YAML', 'pnpm-lock.yaml', () => `${PNPM}a:\n${'- '.repeat(110)}a\n`, '100 levels'],
  ['too many YAML nodes', 'pnpm-lock.yaml', () => `${'- '.repeat(99)}a\n`.repeat(12_200), '1200000 nodes'],
  [
    'a deep override',
    'package.json',
    () => `{"overrides":${nested('{"a":', 40, '"http://mirror.example.com/a.tgz"')}}`,
    '32 levels',
  ],
]);
