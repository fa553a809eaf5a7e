import { fixedIn, osvFolder, osvRecord } from '../../../support/advisories.js';
import { testRule } from '../../../support/rule-tester.js';
import { HASHED, manifest, marked, pnpmLock, rule, tarball } from '../support.js';

const locking = (specifier, reference, packages, settings) => ({
  'pnpm-lock.yaml': pnpmLock({ '.': [['ms', `"${specifier}"`, reference]] }, packages, settings),
});

testRule(rule('tarball-mismatch'), [
  [
    'reports a request to a named registry that is locked to another package',
    locking('npmjs:^1', '⟦evil@1.0.0⟧', { 'evil@1.0.0': HASHED }),
  ],
  [
    'reports a key with a registry that downloads another package',
    locking('npmjs:^1', 'npmjs:1.0.0', { 'ms@npmjs:1.0.0': `tarball: ${marked(tarball('evil'))}` }),
  ],
  [
    "reports another registry's package of the same name",
    locking('work:^1', '⟦npmjs:1.0.0⟧', { 'ms@npmjs:1.0.0': HASHED }),
  ],
  [
    'reports a catalog entry that is locked to another package',
    locking(
      'catalog:',
      '⟦evil@1.0.0⟧',
      { 'evil@1.0.0': HASHED },
      'catalogs:\n  default:\n    ms: {specifier: ^1.0.0, version: 1.0.0}\n',
    ),
  ],
  ["accepts a named registry's own package", locking('work:^1', 'work:1.0.0', { 'ms@work:1.0.0': HASHED })],
  ['accepts the key that pnpm wrote before 11.20', locking('work:^1', '1.0.0', { 'ms@1.0.0': HASHED })],
  ['accepts an alias', locking('gh:@acme/time@^1', '"@acme/time@gh:1.0.0"', { '"@acme/time@gh:1.0.0"': HASHED })],
]);

testRule(rule('out-of-sync'), [
  [
    'compares a request to a named registry',
    {
      'package.json': manifest({ '⟦ms⟧': 'work:^2' }),
      ...locking('work:^1', 'work:1.0.0', { 'ms@work:1.0.0': HASHED }),
    },
  ],
]);

testRule(rule('insecure-http'), [
  [
    'reads a registry that is keyed by its URL',
    {
      'pnpm-workspace.yaml': 'registries:\n  ⟦http://npm.example.com/⟧:\n    scopes: ["@a", "@b"]\n    prefix: work\n',
    },
  ],
  ['reads `namedRegistries`', { 'pnpm-workspace.yaml': 'namedRegistries:\n  work: ⟦http://npm.example.com/⟧\n' }],
]);

const FLAW = { advisories: osvFolder(osvRecord('GHSA-aaaa', 'ms', fixedIn('2.0.0'))) };

testRule(rule('vulnerable-package'), [
  [
    'matches a package of the public registry',
    locking('npmjs:^1', 'npmjs:1.0.0', { '⟦ms@npmjs:1.0.0⟧': HASHED }),
    FLAW,
  ],
  ["accepts a named registry's package", locking('work:^1', 'work:1.0.0', { 'ms@work:1.0.0': HASHED }), FLAW],
  ['accepts it under the key that pnpm wrote before 11.20', locking('work:^1', '1.0.0', { 'ms@1.0.0': HASHED }), FLAW],
]);

const HOST = 'https://npm.example.org';
const hosted = (name, mark = (url) => url) => ({
  [`"${name}@1.0.0"`]: `${HASHED}, tarball: ${mark(tarball(name, '1.0.0', HOST))}`,
});

testRule(rule('unexpected-host'), [
  [
    'lets a registry that is keyed by its URL serve only its scopes',
    {
      'pnpm-workspace.yaml': `registries:\n  ${HOST}/:\n    scopes: ["@acme"]\n`,
      'pnpm-lock.yaml': pnpmLock(
        {},
        { 'a@1.0.0': HASHED, 'b@1.0.0': HASHED, ...hosted('@acme/c'), ...hosted('d', marked) },
      ),
    },
  ],
]);
