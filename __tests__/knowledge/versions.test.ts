import { describe, expect, test } from '@jest/globals';
import { packageKey, parseBounds } from '../../src/core/advisories.js';
import { isInRange, loadVersionOrder } from '../../src/knowledge/versions.js';

/** In rising order. Versions that `=` joins are equal. */
const ORDERS = {
  npm: '0.0.0-0 0=0.0.0 1.0.0-alpha 1.0.0-alpha.2 1.0.0-alpha.10 1.0.0-rc.1 1.0=1.0.0=1.0.0+build 1.9.0 1.10.0',
  go: 'v0.0.0-20200101000000-abcdef123456 v0.0.0-20210101000000-123456abcdef v0.1.0=0.1.0 v2.0.0+incompatible=2.0.0',
  rust: '0.9.9 0.10.0-pre 0.10.0=0.10.0+wasi.1 1.0.0',
  pip: '1.0.dev1 1.0a1 1.0b2 1.0rc1=1.0-RC.1 1.0=1.0.0 1.0+local 1.0.post1 1.10 2024.1 1!0.1',
  rubygems: '1.0.a 1.0.b1 1.0.rc1 1=1.0.0 1.0.0.1 1.9 1.10',
  nuget: '1.0.0-alpha=1.0.0-ALPHA 1.0.0-rc.2 1.0.0-rc.10 1=1.0.0=1.0.0.0=1.0.0+sha 1.0.0.1 1.0.1',
  composer:
    '1.0.0-dev 1.0.0-alpha1=1.0.0-a1 1.0.0-beta.2 1.0.0-RC2 1.0.0-rc10 v1.0=1.0.0 1.0.0-p1=1.0.0-patch1 1.0.0.1',
  maven:
    '1-alpha-1=1.0-a1 1-beta2 1-M1 1.0.0.RC1=1-cr1 1-SNAPSHOT 1=1.0.0=1.0.Final=1.0.0.RELEASE 1-sp1 1-jre 1-1 1.0.1 1.9 1.10',
};

describe.each(Object.entries(ORDERS))('%s', (registry, list) => {
  test('orders its versions', async () => {
    const compare = await loadVersionOrder(registry);
    const ranked = list.split(' ').flatMap((equals, rank) => equals.split('=').map((version) => ({ version, rank })));
    for (const a of ranked) {
      for (const b of ranked) {
        const pair = `${a.version} ${b.version}`;
        expect([pair, Math.sign(compare(a.version, b.version)) + 0]).toEqual([pair, Math.sign(a.rank - b.rank)]);
      }
    }
  });

  test('gives no order to a very long text', async () => {
    expect((await loadVersionOrder(registry))('1.'.repeat(200), '1')).toBeUndefined();
  });
});

test.each([
  ['npm', '1.2.3', '>= 1.0.0, < 1.2.4', true],
  ['npm', '1.2.4', '>= 1.0.0, < 1.2.4', false],
  ['npm', '1.2.4-rc.1', '< 1.2.4', true],
  ['npm', '1.2.4', '<= 1.2.4', true],
  ['npm', '1.2.4', '> 1.2.4', false],
  ['pip', '1.0', '= 1.0.0', true],
  ['go', 'v0.0.0-20200101000000-abcdef123456', '>= 0', true],
  ['composer', 'dev-main', '< 2.0', undefined],
  ['composer', 'dev-main', '= 2.0', false],
  ['npm', '1.0.0', '< soon', undefined],
  ['npm', '1.0.0', '>= 2.0.0, < soon', false],
  ['npm', '1.0.0', '^1.0.0', undefined],
])('in %s, whether %s is in "%s" is %s', async (registry, version, range, expected) => {
  expect(isInRange(version, { bounds: parseBounds(range) }, await loadVersionOrder(registry))).toBe(expected);
});

test.each([
  ['pip', 'Zope.Interface', 'zope-interface', true],
  ['nuget', 'Newtonsoft.Json', 'newtonsoft.json', true],
  ['npm', 'JSONStream', 'jsonstream', false],
  ['npm', 'lodash.get', 'lodash-get', false],
])('in %s, whether %s and %s are one package is %s', (registry, a, b, expected) => {
  expect(packageKey({ registry, name: a }) === packageKey({ registry, name: b })).toBe(expected);
});
