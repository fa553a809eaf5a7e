import { expect, test } from '@jest/globals';
import { testRule } from '../../../support/rule-tester.js';
import { changedPackages, rule, SHA256 } from '../support.js';

const SOURCE = 'source "https://gems.example.com"';
const SUM = `sha256=${SHA256}`;

const indent = (lines, depth) => lines.map((line) => `${' '.repeat(depth)}${line}\n`).join('');
function lock({ specs = ['a (1.0.0)'], requested = ['a'], checksums, remote = 'https://gems.example.com/' } = {}) {
  const sums = checksums ? `\nCHECKSUMS\n${indent(checksums, 2)}` : '';
  return `GEM\n  remote: ${remote}\n  specs:\n${indent(specs, 4)}\nDEPENDENCIES\n${indent(requested, 2)}${sums}`;
}
const project = (gemfile, locked) => ({ Gemfile: `${SOURCE}\n${gemfile}\n`, 'Gemfile.lock': lock(locked) });
const locking = (locked) => project('gem "a"', locked);

const NOT_COMPARED = [
  'gem "b" if ENV["B"]',
  'if ENV["B"]\ngem "b"\nend',
  'group :test do\n  gem "b"\nend if ENV["B"]',
  'with_database do |name|\n  gem "b"\nend',
  'optional {\n  gem "b"\n}',
  'platforms :jruby do\n  gem "b"\nend',
  'gem "b",\n  platforms: :jruby',
  'ENV["B"] &&\n  gem("b")',
  'return if ENV["B"]\ngem "b"',
  'text = <<~TEXT\n  gem "b"\nTEXT',
  '=begin\ngem "b"\n=end',
  '__END__\ngem "b"',
  'gem "b" + suffix',
  'gem "a", "~> #{version}"',
  'gem "a", "latest"',
  'end\ngem "b"',
  'gem "bundler"',
];

testRule(rule('out-of-sync'), [
  ['accepts a version that meets every requirement', project("gem 'a', '~> 1.0', '!= 1.1' # '>= 2'")],
  ['reports one that does not', project("gem('⟦a⟧', '~> 1.0',\n  '>= 1.0.1', require: false)")],
  ['reads groups, and goes on after a condition', project('if x\n  y\nend\ngroup :test do\n  gem "⟦b⟧"\nend')],
  ['reports a gem that only another one needs', project('gem "⟦a⟧"', { requested: [] })],
  ['leaves the platform out of the version', project('gem "a", "1.0.0"', { specs: ['a (1.0.0-x86_64-linux)'] })],
  ['reads gems.locked', { 'gems.rb': 'gem "⟦b⟧"\n', 'gems.locked': lock() }],
  ...NOT_COMPARED.map((gemfile) => [`accepts ${JSON.stringify(gemfile)}`, project(gemfile)]),
]);

testRule(rule('stale-entry'), [
  ['reports a removed gem', project('', { requested: ['⟦a⟧ (~> 1.0)!'] })],
  ['accepts what a gemspec may add', project('gemspec')],
  ['accepts what a block on one line adds', project('group(:test) { gem "a" }')],
]);

const FOREIGN = 'https://gems.example.net/';

testRule(rule('unexpected-host'), [
  ['reports a remote that the Gemfile lacks', locking({ remote: `⟦${FOREIGN}⟧` })],
  ['accepts the source of a gem', project(`gem "a", source: "${FOREIGN}"`, { remote: FOREIGN })],
  ['accepts a source block', project(`source "${FOREIGN}" do\n  gem "a"\nend`, { remote: FOREIGN })],
  ['accepts what a computed source may be', project('source ENV["GEMS"]', { remote: FOREIGN })],
  ['accepts what another file may declare', project('eval_gemfile "more"', { remote: FOREIGN })],
]);

testRule(rule('insecure-http'), [
  ['reads a Gemfile', { Gemfile: 'source "⟦http://gems.example.com⟧"\ngem "a", git: "⟦git://example.org/a⟧"\n' }],
]);

const BUILDS = ['a (1.0.0)', 'a (1.0.0-java)'];
const OTHER_SUM = `sha256=${'1'.repeat(64)}`;
const base = locking({ checksums: [`a (1.0.0) ${SUM}`] });

testRule(rule('changed-hash'), [
  ['reports another checksum', locking({ checksums: [`a (1.0.0) ⟦${OTHER_SUM}⟧`] }), { base }],
  ['accepts the same one in base64', locking({ checksums: [`a (1.0.0) sha256=${'A'.repeat(43)}=`] }), { base }],
  [
    'accepts an added platform',
    locking({ specs: BUILDS, checksums: [`a (1.0.0) ${SUM}`, `a (1.0.0-java) ${OTHER_SUM}`] }),
    { base },
  ],
]);

testRule(rule('missing-integrity'), [
  [
    'reports a build with no checksum',
    locking({ specs: ['⟦a⟧ (1.0.0)', BUILDS[1]], checksums: [`a (1.0.0) ${SUM}`, BUILDS[1]] }),
  ],
  ['reports a removed section', locking({ specs: ['⟦a⟧ (1.0.0)'] }), { base, severity: 'error' }],
]);

testRule(rule('unrequested-entry'), [
  ['reports a gem that nothing needs', locking({ specs: ['a (1.0.0)', '⟦b⟧ (1.0.0)'] }), { base }],
]);

testRule(rule('invalid-lockfile'), [['reports a gem with no version', { 'Gemfile.lock': 'GEM\n  specs:\n⟦    a⟧\n' }]]);

test("the graph passes through the project's own gem, and tells development groups", async () => {
  const files = project('gemspec\ngroup :development, :test do\n  gem "b"\nend\ngem "d", group: %i[test]', {
    specs: [...BUILDS, 'b (1.0.0)', '  c (>= 1)', 'c (1.0.0)', 'd (1.0.0)'],
    requested: ['app!', 'b', 'd'],
  });
  files['Gemfile.lock'] += '\nPATH\n  remote: .\n  specs:\n    app (0.1.0)\n      a\n';
  expect(await changedPackages(files, {})).toEqual([
    'a >1.0.0 direct',
    'b >1.0.0 direct, development',
    'd >1.0.0 direct, development',
    'c >1.0.0 indirect, development',
  ]);
});
