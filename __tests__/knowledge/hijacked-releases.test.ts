import { expect, test } from '@jest/globals';
import { packageKey } from '../../src/core/advisories.js';
import { HIJACKED_AS_OF, HIJACKED_RELEASES } from '../../src/knowledge/hijacked-releases.js';

const releases = HIJACKED_RELEASES.flatMap(([registry, name, versions]) =>
  versions.split(' ').map((version) => `${packageKey({ registry, name })} ${version}`),
);

test('is dated', () => {
  expect(new Date(HIJACKED_AS_OF).toISOString().slice(0, 10)).toBe(HIJACKED_AS_OF);
});

test('is sorted by registry, name and id, with one row for each', () => {
  const keys = HIJACKED_RELEASES.map(([registry, name, , id]) => `${registry} ${name} ${id}`);
  expect(keys).toEqual([...new Set(keys)].sort());
});

test('lists each release once', () => {
  expect(releases).toEqual([...new Set(releases)]);
});

test('has a name, exact versions and an advisory’s id in each row', () => {
  const id = /(?:GHSA(?:-[a-z\d]{4}){3}|(?:MAL|CVE|PYSEC|RUSTSEC)-20\d\d-\d+)/;
  const row = new RegExp(`^[a-z]+,[\\w@][\\w./:-]*,(?:\\d[\\w.+!-]*[ ,])+(?<=,)${id.source}$`);
  expect(HIJACKED_RELEASES.filter((cells) => !row.test(cells.join()))).toEqual([]);
});

test('holds hijacked releases, and not the clean ones before them', () => {
  expect(releases).toEqual(expect.arrayContaining(['npm:axios 1.14.1', 'npm:event-stream 3.3.6']));
  expect(releases).not.toContain('npm:axios 1.14.0');
  expect(releases).not.toContain('npm:event-stream 3.3.4');
});
