import { testRule } from '../../../support/rule-tester.js';
import {
  berryBlock,
  berryLock,
  berryProject,
  bunLock,
  COMMIT,
  json,
  manifest,
  marked,
  npmLock,
  pnpmLock,
  rule,
  yarnBlock,
  yarnLock,
} from '../support.js';

const wants = (specifier) => ({ 'package.json': manifest({ a: specifier }) });
const workspace = (dependencies) => ({
  'package.json': json({ workspaces: ['pkg/*'] }),
  'pkg/app/package.json': manifest(dependencies),
  'pkg/ui/package.json': json({ name: 'ui' }),
  'other/package.json': json({ name: 'other' }),
});

testRule(rule('unbounded-version'), [
  ...['*', 'x', 'latest', '', 'npm:ms@latest', 'npm:@s/ms@*', 'npm:ms'].map((specifier) => [
    `reports "${specifier}"`,
    wants(marked(specifier)),
  ]),
  ...['1.x', 'next', 'workspace:*', 'catalog:', 'npm:ms@^1', 'file:*'].map((specifier) => [
    `accepts "${specifier}"`,
    wants(specifier),
  ]),
  [
    'reads development and optional packages',
    { 'package.json': json({ devDependencies: { a: '⟦*⟧' }, optionalDependencies: { b: '⟦*⟧' } }) },
  ],
  ['accepts peers and engines', { 'package.json': json({ peerDependencies: { a: '*' }, engines: { node: '*' } }) }],
  ['accepts * on a member, but not on another folder', workspace({ ui: '*', other: '⟦*⟧' })],
  ['reports a tag on a member', workspace({ ui: '⟦latest⟧' })],
  ['accepts a name that an override bounds', { 'package.json': manifest({ a: '*' }, { resolutions: { a: '1.0.0' } }) }],
]);

const BRANCH = 'github:acme/a#main';
const LOCKED = `git+https://git.example.com/acme/a.git#${COMMIT}`;

testRule(rule('mutable-git'), [
  ...[
    BRANCH,
    'acme/a',
    'acme/a#v1.0.0',
    'git+ssh://git@example.com/a.git',
    'https://github.com/acme/a',
    'acme/a#abcdef0',
  ].map((specifier) => [`reports ${specifier}`, wants(marked(specifier))]),
  ...[
    `acme/a#${COMMIT}`,
    `https://example.com/a.git#commit=${COMMIT}`,
    '../a',
    './a/b',
    'file:a/b.git',
    'vendor/a.tgz',
    'https://example.com/a.tgz',
    'npm:@s/a@1',
  ].map((specifier) => [`accepts ${specifier}`, wants(specifier)]),
  ...Object.entries({
    'package-lock.json': npmLock({ a: { resolved: LOCKED } }),
    'yarn.lock': yarnLock(yarnBlock(`"a@${BRANCH}"`, LOCKED)),
    'pnpm-lock.yaml': pnpmLock({ '.': [['a', BRANCH, `https://git.example.com/acme/a/tar.gz/${COMMIT}`]] }),
    'bun.lock': bunLock({ a: ['a@github:acme/a#abcdef0', {}, 'acme-a'] }),
    'bun.lockb': 'binary\0',
  }).map(([path, text]) => [`accepts a branch beside ${path}`, { ...wants(BRANCH), [path]: text }]),
  [
    'accepts a branch that later Yarn locks',
    {
      ...wants(BRANCH),
      'yarn.lock': berryLock(
        berryProject('.', [`a: "${BRANCH}"`]),
        berryBlock(`"a@${BRANCH}"`, `a@https://example.com/a.git#commit=${COMMIT}`),
      ),
    },
  ],
  [
    'reports a branch that the lockfile leaves open',
    { ...wants(marked(BRANCH)), 'package-lock.json': npmLock({ a: { resolved: BRANCH } }) },
  ],
  [
    'reports a branch that no lockfile governs',
    { 'b/package.json': manifest({ a: marked(BRANCH) }), 'package-lock.json': npmLock({ a: { resolved: LOCKED } }) },
  ],
]);
