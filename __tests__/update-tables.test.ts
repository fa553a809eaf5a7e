import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, runProgram } from './support/cli.js';
import { scratchFolder } from './support/scratch.js';
import { startApi } from './support/servers.js';

const HIJACKED = 'src/knowledge/hijacked-releases.ts';
const ACTIONS = 'src/auditors/workflows/data/advisories.ts';

const id = (number) => `GHSA-2222-3333-${String(number).padStart(4, '0')}`;
const link = (number) => `[${id(number)}](https://github.com/advisories/${id(number)})`;
const lines = (rows) => rows.map((row) => `  ['${row.join("', '")}'],\n`).join('');

const tables = (hijacked, actions, dates = ['2020-01-02', '2020-03-04']) => ({
  [HIJACKED]: `export const HIJACKED_AS_OF = '${dates[0]}';\nexport const HIJACKED_RELEASES: Row[] = [\n${lines(hijacked)}];\n`,
  [ACTIONS]:
    `export const ADVISORIES_AS_OF = '${dates[1]}';\nexport const BUNDLED_ADVISORIES: Row[] = [\n${lines(actions)}];\n` +
    `export const INCIDENTS = [\n  { advisory: '${id(99)}' },\n];\n`,
});
const undated = (files) => Object.values(files).map((text) => text.replace(/(?<=_AS_OF = )'.*'/, ''));

const entry = (ecosystem, name, range, patched = null) => ({
  package: { ecosystem, name },
  vulnerable_version_range: range,
  first_patched_version: patched,
});
const npm = (name, ...ranges) => ranges.map((range) => entry('npm', name, range));
const advisory = (number, vulnerabilities, more) => ({
  ghsa_id: id(number),
  withdrawn_at: null,
  cwes: null,
  vulnerabilities,
  ...more,
});
const WITHDRAWN = { withdrawn_at: '2020-05-06T00:00:00Z' };

/** Serves each ecosystem's records two to a page, with a cursor. */
const serving =
  (records) =>
  ({ url }) => {
    const all = records[url.searchParams.get('ecosystem')] ?? [];
    const start = Number(url.searchParams.get('after'));
    const next = new URL(url);
    next.searchParams.set('after', start + 2);
    const headers = start + 2 < all.length ? { link: `<${url}>; rel="prev", <${next}>; rel="next"` } : {};
    return { status: 200, headers, body: all.slice(start, start + 2) };
  };

async function update(before, intercept) {
  const api = await startApi({ intercept });
  const cwd = scratchFolder(before);
  const env = { GITHUB_API_URL: api.url, GITHUB_TOKEN: 'reader' };
  const result = await runProgram(process.execPath, [join(PROJECT, 'scripts/update-tables.js')], { cwd, env });
  const files = Object.fromEntries([HIJACKED, ACTIONS].map((path) => [path, readFileSync(join(cwd, path), 'utf8')]));
  return { ...result, files, requests: api.requests };
}

test('asks for what changed since each table’s date, and moves the dates', async () => {
  const start = new Date().toISOString().slice(0, 10);
  const { files, requests } = await update(tables([], []), serving({}));
  expect(requests.map(({ url }) => [...url.searchParams.values()].join(' '))).toEqual([
    'reviewed actions >=2020-03-04 100',
    ...'composer go maven npm nuget pip rubygems rust'.split(' ').map((name) => `malware ${name} >=2020-01-02 100`),
  ]);
  expect(requests[0].headers.authorization).toBe('Bearer reader');
  const days = [start, new Date().toISOString().slice(0, 10)];
  expect(days.map((day) => tables([], [], [day, day]))).toContainEqual(files);
});

test('leaves the project’s own rows as they are when nothing changed', async () => {
  const before = Object.fromEntries(
    [HIJACKED, ACTIONS].map((path) => [path, readFileSync(join(PROJECT, path), 'utf8')]),
  );
  const { status, stdout, files } = await update(before, serving({}));
  expect([status, stdout, undated(files)]).toEqual([0, '', undated(before)]);
});

test('adds, corrects and removes hijacked releases, from every page', async () => {
  const kept = ['npm', 'known', '1.0.0', 'MAL-2020-1'];
  const before = tables([['npm', 'cleared', '1.0.0', id(1)], ['npm', 'corrected', '1.0.0 1.0.1', id(2)], kept], []);
  const records = {
    npm: [
      advisory(1, null, WITHDRAWN),
      advisory(2, npm('corrected', '= 1.0.1')),
      advisory(3, npm('known', '= 1.0.0', '= 2.0.0')),
      advisory(4, npm('known', '= 1.0.0'), WITHDRAWN),
      advisory(5, [...npm('squatter', '>= 0'), ...npm('other-squatter', '> 0')]),
      advisory(6, [{ package: null }, entry('npm', null, '= 1.0.0'), ...npm('vague', null)]),
      advisory(7, [...npm('@acme/new', '= 1.10.0', '= 1.9.0', '= 1.9.0'), entry('pub', 'elsewhere', '= 1.0.0')]),
    ],
    go: [advisory(8, [entry('go', 'example.com/a', '= v1.2.3')])],
  };
  const { status, stdout, files } = await update(before, serving(records));
  const rows = [
    ['go', 'example.com/a', '1.2.3', id(8)],
    ['npm', '@acme/new', '1.9.0 1.10.0', id(7)],
    ['npm', 'corrected', '1.0.1', id(2)],
    ['npm', 'known', '2.0.0', id(3)],
    kept,
  ];
  expect([status, undated(files)]).toEqual([0, undated(tables(rows, []))]);
  expect(stdout.trimEnd().split('\n')).toEqual([
    '## Hijacked releases',
    '',
    `- Removed \`npm cleared 1.0.0\` (${link(1)})`,
    `- Removed \`npm corrected 1.0.0 1.0.1\` (${link(2)})`,
    `- Check by hand: ${link(4)} was withdrawn, and \`known\` has a row with another id.`,
    `- Check by hand: ${link(6)} gives \`vague\` a range that is not an exact version.`,
    `- Added \`go example.com/a 1.2.3\` (${link(8)})`,
    `- Added \`npm @acme/new 1.9.0 1.10.0\` (${link(7)})`,
    `- Added \`npm corrected 1.0.1\` (${link(2)})`,
    `- Added \`npm known 2.0.0\` (${link(3)})`,
  ]);
});

test('adds, corrects and removes the advisories of actions', async () => {
  const before = tables(
    [],
    [
      ['a/cleared', '0', '2', id(1), 'a flaw'],
      ['a/corrected', '0', '2', id(2), 'our words'],
    ],
  );
  const actions = [
    advisory(1, [entry('actions', 'a/cleared', '< 2', '2')], WITHDRAWN),
    advisory(2, [entry('actions', 'a/corrected', '< 2.1', '2.1')]),
    advisory(3, [entry('actions', 'A/New', '>= 2.1, < 3'), entry('actions', 'A/New', '>= 3.1, <= 3.2', '3.3')], {
      cwes: [{ cwe_id: 'CWE-78' }],
    }),
    advisory(4, [entry('actions', 'a/unfixed', '<= 1.0.0'), entry('actions', 'a/vague', null, '2')]),
    advisory(5, [entry('actions', 'a/backdoor', '= 1.1', '1.2')], { cwes: [{ cwe_id: 'CWE-506' }] }),
    advisory(99, [entry('actions', 'a/incident', '< 2', '2')]),
  ];
  const { stdout, files } = await update(before, serving({ actions }));
  const rows = [
    ['a/backdoor', '1.1', '1.2', id(5), 'a vulnerability'],
    ['a/corrected', '0', '2.1', id(2), 'our words'],
    ['a/new', '2.1', '3', id(3), 'code injection'],
    ['a/new', '3.1', '3.3', id(3), 'code injection'],
  ];
  expect(undated(files)).toEqual(undated(tables([], rows)));
  expect(stdout).toContain(`${link(4)} has no fixed version`);
  expect(stdout).toContain(`${link(5)} may be a takeover`);
});

test.each(["', INJECTED, '", '\nINJECTED', '`INJECTED', '\\INJECTED', ' INJECTED'])(
  'keeps a name or version that ends in %j out of the files and the list',
  async (text) => {
    const records = {
      npm: [advisory(1, npm(`a${text}`, '= 1.0.0')), advisory(2, npm('a', `= 1.0.0${text}`))],
      actions: [
        advisory(3, [entry('actions', `a/b${text}`, '< 2')]),
        advisory(4, [entry('actions', 'a/b', `>= 1${text}, < 2`)]),
        advisory(5, [entry('actions', 'a/b', '<= 1', `2${text}`)]),
      ],
    };
    const { stdout, files } = await update(tables([], []), serving(records));
    expect(undated(files)).toEqual(undated(tables([], [])));
    expect(stdout.match(/Check by hand/g)).toHaveLength(5);
    expect(stdout).not.toContain('INJECTED');
  },
);

const linking = (url) => ({ status: 200, headers: { link: `<${url}>; rel="next"` }, body: [] });

test.each([
  ['an outage', () => ({ status: 503, body: {} }), 'got status 503'],
  ['a rate limit', () => ({ status: 429, body: {} }), 'got status 429'],
  ['an empty reply', () => ({ status: 200 }), 'not a list of advisories'],
  ['a reply that is no list', () => ({ status: 200, body: {} }), 'not a list of advisories'],
  ['a bad id', () => ({ status: 200, body: [advisory("1'", [])] }), 'not a list of advisories'],
  ['a link that leaves the API', (url) => linking(`${url.origin}/elsewhere`), 'a bad link'],
  ['a link in a circle', linking, 'a bad link'],
])('fails and changes nothing after %s', async (_, reply, message) => {
  const before = tables([], []);
  const good = serving({
    actions: [advisory(1, [entry('actions', 'a/b', '< 2')])],
    npm: [advisory(2, npm('a', '= 1.0.0'))],
  });
  const intercept = (call) => (call.url.searchParams.get('ecosystem') === 'rust' ? reply(call.url) : good(call));
  const { status, stdout, stderr, files } = await update(before, intercept);
  expect([status, stdout, files]).toEqual([1, '', before]);
  expect(stderr).toContain(message);
});
