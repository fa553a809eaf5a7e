import { describe, expect, test } from '@jest/globals';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { formatHtml } from '../../../../src/formatters/html.js';
import { formatSummary } from '../../../../src/formatters/summary.js';
import { formatConsole } from '../../../../src/formatters/text.js';
import { HIJACKED_AS_OF } from '../../../../src/knowledge/hijacked-releases.js';
import { fixedIn, osvFolder, osvRecord, osvZip } from '../../../support/advisories.js';
import { findingsOf, scanInMemory, testExamples, testRule } from '../../../support/rule-tester.js';
import { scratchFolder } from '../../../support/scratch.js';
import {
  berryBlock,
  berryLock,
  berryProject,
  bunLock,
  bunPackage,
  HASHED,
  pnpmLock,
  SHA512,
  yarnBlock,
  yarnLock,
  COMMIT,
  manifest,
  npmLock,
  rule,
  tarball,
} from '../support.js';

const [malicious, vulnerable] = [rule('malicious-package'), rule('vulnerable-package')];
const lock = (packages, requests = {}) => ({
  'package.json': manifest(requests.dependencies, requests),
  'package-lock.json': npmLock(packages, { '': requests }),
});
const graded = (severity) => ({ database_specific: { severity } });
const osv = (...records) => ({ advisories: osvFolder(...records) });
const AXIOS = { '⟦axios⟧': { version: '1.14.1' } };

testExamples([vulnerable], osv(osvRecord('GHSA-xvch-5gv4-984h', 'minimist', fixedIn('1.2.6'))));

testRule(malicious, [
  ['reports a hijacked release', lock(AXIOS)],
  ['accepts the release before it', lock({ axios: { version: '1.14.0' } })],
  ['counts one that the base has too', lock(AXIOS), { base: lock({ axios: { version: '1.14.1' } }) }],
  [
    'sees through an alias',
    lock({ '⟦http⟧': { name: 'axios', version: '1.14.1', resolved: tarball('axios', '1.14.1') } }),
  ],
  [
    'accepts an alias that has its name',
    lock({ axios: { name: 'alder', version: '1.14.1', resolved: tarball('alder', '1.14.1') } }),
  ],
  [
    'accepts a fork in git that has its version',
    lock(
      { axios: { version: '1.14.1', resolved: `git+https://git.example.com/acme/axios.git#${COMMIT}` } },
      { dependencies: { axios: 'git+https://git.example.com/acme/axios.git' } },
    ),
  ],
  [
    'reports a version that an OSV record lists',
    lock({ '⟦alder⟧': {} }),
    osv(osvRecord('MAL-2026-1', 'alder', { versions: ['1.0.0'] })),
  ],
  [
    'warns of a record that marks every version',
    lock({ '⟦alder⟧': {} }),
    { ...osv(osvRecord('MAL-2026-1', 'alder', [{ introduced: '0' }])), severity: 'warn' },
  ],
  [
    'skips a withdrawn record',
    lock({ alder: {} }),
    osv(osvRecord('MAL-2026-1', 'alder', { versions: ['1.0.0'] }, { withdrawn: '2026-02-01T00:00:00Z' })),
  ],
]);

const FLAW = osvRecord('GHSA-aaaa', 'alder', fixedIn('1.0.1'), { summary: 'Path traversal', ...graded('HIGH') });
const ALDER = { '⟦alder⟧': {} };

testRule(vulnerable, [
  ['reports a version that an advisory covers', lock(ALDER), osv(FLAW)],
  ['accepts the fixed version', lock({ alder: { version: '1.0.1' } }), osv(FLAW)],
  ['is quiet with no advisories', lock({ alder: {} })],
  [
    'gives one finding for several advisories, with the version that fixes them all',
    lock(ALDER),
    osv(
      FLAW,
      osvRecord('GHSA-bbbb', 'alder', fixedIn('1.10.0'), graded('CRITICAL')),
      osvRecord('GHSA-cccc', 'alder', fixedIn('1.9.0'), graded('LOW')),
      osvRecord('GHSA-dddd', 'alder', [{ introduced: '0' }]),
    ),
  ],
  [
    'names a flaw once that two databases list',
    lock(ALDER),
    { ...osv(FLAW, osvRecord('CVE-2026-1', 'alder', fixedIn('1.0.1'), { aliases: [FLAW.id] })), message: 'a known' },
  ],
  [
    'names the chain from a direct dependency',
    lock(
      { app: { dependencies: { lib: '1' } }, lib: { dependencies: { alder: '1' } }, ...ALDER },
      { dependencies: { app: '1' } },
    ),
    { ...osv(FLAW), message: 'through "app" → "lib".' },
  ],
  [
    'notes a package that only development needs',
    lock({ lint: { dependencies: { alder: '1' } }, ...ALDER }, { devDependencies: { lint: '1' } }),
    { ...osv(FLAW), severity: 'info' },
  ],
  [
    'warns of one that production needs too',
    lock(
      { app: { dependencies: { alder: '1' } }, ...ALDER },
      { dependencies: { app: '1' }, devDependencies: { alder: '1' } },
    ),
    osv(FLAW),
  ],
  [
    "accepts a package of a scope's own registry",
    {
      ...lock({ alder: {}, '@corp/ui': { resolved: tarball('@corp/ui', '1.0.0', 'https://corp.example.net') } }),
      '.npmrc': '@corp:registry=https://corp.example.net',
    },
    osv(osvRecord('GHSA-aaaa', '@corp/ui', fixedIn('2.0.0'))),
  ],
  ['notes a flaw of low severity', lock(ALDER), { ...osv({ ...FLAW, ...graded('LOW') }), severity: 'info' }],
  [
    'does not pass a range that it cannot read',
    lock(ALDER),
    { ...osv(osvRecord('GHSA-aaaa', 'alder', fixedIn('soon'))), message: 'cannot be compared' },
  ],
  [
    'leaves malware to its own rule',
    lock({ axios: { version: '1.14.1' } }),
    osv(osvRecord('GHSA-aaaa', 'axios', fixedIn('2.0.0'))),
  ],
  ['leaves an old finding to the base', lock({ alder: {}, birch: {} }), { ...osv(FLAW), base: lock({ alder: {} }) }],
]);

const THROUGH_LINT = {
  pnpm: {
    'pnpm-lock.yaml': pnpmLock({ '.': [['lint', '1', '1.0.0']] }, { '⟦alder@1.0.0⟧': HASHED, 'lint@1.0.0': HASHED })
      .replace('dependencies', 'devDependencies')
      .replace('lint@1.0.0: {}', 'lint@1.0.0: {dependencies: {alder: 1.0.0}}'),
  },
  'Yarn 1': {
    'yarn.lock': yarnLock(
      yarnBlock('⟦alder@1⟧', tarball('alder')),
      yarnBlock('lint@1', tarball('lint'), '  dependencies:\n    alder "1"\n'),
    ),
  },
  'Yarn 4': {
    'yarn.lock': berryLock(
      berryProject('.', ['lint: "npm:1"']),
      berryBlock('⟦"alder@npm:1"⟧', 'alder@npm:1.0.0'),
      berryBlock('"lint@npm:1"', 'lint@npm:1.0.0', '  dependencies:\n    alder: "npm:1"\n'),
    ),
  },
  Bun: {
    'bun.lock': bunLock({
      '⟦alder⟧': bunPackage('alder@1.0.0'),
      lint: ['lint@1.0.0', '', { dependencies: { alder: '1' } }, SHA512],
    }),
  },
};

testRule(
  vulnerable,
  Object.entries(THROUGH_LINT).map(([tool, files]) => [
    `follows a development dependency in ${tool}`,
    { ...files, 'package.json': manifest({}, { devDependencies: { lint: '1' } }) },
    { ...osv(FLAW), severity: 'info', message: 'through "lint"' },
  ]),
);

describe('an OSV range', () => {
  const VERSIONS = ['0.9.0', '1.0.0', '1.5.0', '2.0.0', '3.0.0'];
  const all = lock(
    Object.fromEntries(VERSIONS.map((version, index) => [`node_modules/p${index}/node_modules/alder`, { version }])),
  );

  test.each([
    ['ends before its fix', [{ introduced: '1.0.0' }, { fixed: '2.0.0' }], '1.0.0 1.5.0'],
    ['includes its last affected version', [{ introduced: '1.0.0' }, { last_affected: '2.0.0' }], '1.0.0 1.5.0 2.0.0'],
    ['can be one version', [{ last_affected: '1.5.0' }, { introduced: '1.5.0' }], '1.5.0'],
    ['need not be sorted', [{ introduced: '3.0.0' }, { fixed: '1.0.0' }, { introduced: '0' }], '0.9.0 3.0.0'],
    ['stops at its limit', [{ introduced: '1.0.0' }, { limit: '1.5.0' }], '1.0.0'],
    ['has no limit with a star', [{ introduced: '2.0.0' }, { limit: '*' }], '2.0.0 3.0.0'],
    [
      "stops at GitHub's last known version",
      {
        ranges: [{ type: 'SEMVER', events: [{ introduced: '1.0.0' }] }],
        database_specific: { last_known_affected_version_range: '< 2.0.0' },
      },
      '1.0.0 1.5.0',
    ],
    [
      'of commits gives way to the listed versions',
      { ranges: [{ type: 'GIT', events: [{ introduced: '0' }, { fixed: COMMIT }] }], versions: ['2.0.0'] },
      '2.0.0',
    ],
  ])('%s', async (_behaviour, affected, expected) => {
    const findings = await findingsOf(vulnerable, all, osv(osvRecord('GHSA-aaaa', 'alder', affected)));
    expect(findings.map(({ message }) => message.split(/[@"]/)[2]).join(' ')).toBe(expected);
  });
});

describe('an OSV export', () => {
  const zip = osvZip([osvRecord('GHSA-zzzz', 'birch', fixedIn('2.0.0')), FLAW]);
  const scan = async (advisories) => {
    const { findings } = await scanInMemory(lock({ alder: {} }), { auditors: ['lockfile'], advisories });
    return findings.map(({ ruleId, severity, message }) => `${severity} ${ruleId}: ${message}`);
  };
  const FOUND = expect.stringMatching(/^warn lockfile\/vulnerable-package: "alder@1.0.0" has/);

  test.each([
    ['a zip', { 'all.zip': zip }, 'all.zip'],
    ['a folder of zips', { 'npm/all.zip': zip, 'README.md': 'Exported today.', '.git/x.json': '' }, ''],
    [
      'a record with a BOM and CRLF',
      { 'a/b.json': `\ufeff${JSON.stringify(FLAW, undefined, 1).replaceAll('\n', '\r\n')}` },
      '',
    ],
  ])('can be %s', async (_what, files, path) => {
    expect(await scan(join(scratchFolder(files), path))).toEqual([FOUND]);
  });

  const JSON_LOCKS = {
    composer: {
      packages: [
        { name: 'acme/alder', version: 'v1.0.0', 'notification-url': 'https://registry.example.com/downloads/' },
      ],
    },
    nuget: { version: 1, dependencies: { 'net8.0': { Alder: { type: 'Transitive', resolved: '1.0.0' } } } },
  };
  test.each([
    ['PyPI', 'al-der', { 'requirements.txt': 'Al_Der==1.0.0\n' }],
    [
      'RubyGems',
      'alder',
      {
        'Gemfile.lock':
          'GEM\n  remote: https://registry.example.com/\n  specs:\n    alder (1.0.0)\n\nDEPENDENCIES\n  alder\n',
      },
    ],
    ['Packagist', 'acme/alder', { 'composer.lock': JSON.stringify(JSON_LOCKS.composer) }],
    [
      'Go',
      'example.org/alder',
      {
        'go.mod': 'module example.com/app\n\ngo 1.22\n\nrequire example.org/alder v1.0.0\n',
        'go.sum': `example.org/alder v1.0.0 h1:${'A'.repeat(43)}=\n`,
      },
    ],
    [
      'crates.example',
      'alder',
      {
        'Cargo.lock':
          'version = 3\n\n[[package]]\nname = "alder"\nversion = "1.0.0"\nsource = "sparse+https://registry.example.com/"\n',
      },
    ],
    ['Maven', 'org.acme:alder', { 'gradle.lockfile': 'org.acme:alder:1.0.0=runtimeClasspath\nempty=\n' }],
    ['NuGet', 'Alder', { 'packages.lock.json': JSON.stringify(JSON_LOCKS.nuget) }],
  ])('matches the records of %s, and not npm’s of the same name', async (ecosystem, name, files) => {
    const ranges = [{ type: 'ECOSYSTEM', events: fixedIn('1.0.1') }];
    const own = osvRecord('GHSA-own', name, { package: { ecosystem, name }, ranges });
    const findings = await findingsOf(vulnerable, files, osv(own, osvRecord('GHSA-npm', name, { ranges })));
    expect(findings).toMatchObject([{ message: expect.stringContaining('GHSA-own') }]);
    expect(findings[0].message).not.toContain('GHSA-npm');
  });

  test('gives one warning for its malformed records, and the others still count', async () => {
    const files = {
      'a.json': '{"id":',
      'b.json': JSON.stringify(FLAW),
      'c.json': '{"id":"X","affected":[{"versions":1}]}',
    };
    expect(await scan(scratchFolder(files))).toEqual([
      'warn scan/not-checked: 2 OSV records could not be read: a.json (it is not valid JSON) and c.json (its affected.0.versions does not follow the OSV schema).',
      FOUND,
    ]);
  });

  test('names a record that is past a limit, and the others still count', async () => {
    const many = osvRecord('GHSA-many', 'birch', { versions: Array(50_001).fill('1.0.0') });
    const folder = scratchFolder({ 'a.json': '', 'b.json': JSON.stringify(FLAW), 'c.json': JSON.stringify(many) });
    truncateSync(join(folder, 'a.json'), 32 * 1024 * 1024 + 1);
    expect(await scan(folder)).toEqual([
      'warn scan/not-checked: 2 OSV records could not be read: a.json (it is over the limit of 32 MiB) and c.json (it names more than the limit of 50,000 versions).',
      FOUND,
    ]);
  });

  test('warns of a zip that is cut off after another was read', async () => {
    const [warning, found] = await scan(scratchFolder({ 'a.zip': zip, 'b.zip': zip.subarray(0, -30) }));
    expect([warning, found]).toEqual([expect.stringContaining('was not read to its end'), FOUND]);
  });

  test.each([
    ['is missing', {}, 'all.zip', 'no such file or folder'],
    ['is cut off', { 'all.zip': zip.subarray(0, -30) }, 'all.zip', 'not a zip file'],
    ['holds no record', { 'a.yaml': 'id: X' }, '', 'it holds no OSV record in JSON'],
  ])('is refused if it %s', async (_what, files, path, cause) => {
    await expect(scan(join(scratchFolder(files), path))).rejects.toThrow(
      new RegExp(`^Cannot read the advisories .*${cause}`),
    );
  });
});

test('an accepted package is new again when another advisory covers it', async () => {
  const files = lock({ alder: {} });
  const [{ fingerprint }] = await findingsOf(vulnerable, files, osv(FLAW));
  const config = { accept: [{ fingerprint, reason: 'Not reachable.' }] };
  expect(await findingsOf(vulnerable, files, { config, ...osv(FLAW) })).toEqual([]);
  expect(await findingsOf(vulnerable, files, { config, ...osv(FLAW, { ...FLAW, id: 'GHSA-bbbb' }) })).toHaveLength(1);
});

describe('the table of packages', () => {
  const tableFor = async (files, base) => (await scanInMemory(files, { auditors: ['lockfile'], base })).tables;
  const app = (version, dependencies) => ({ version, dependencies });

  test('lists what a change adds, updates and removes, direct dependencies first', async () => {
    const base = lock(
      { zed: app('1.0.0', { old: '1' }), old: {}, same: {} },
      { dependencies: { zed: '*', same: '1' } },
    );
    const files = lock(
      { zed: app('2.0.0', { alder: '1' }), alder: {}, lint: {}, same: {} },
      { dependencies: { zed: '*', same: '1' }, devDependencies: { lint: '1' } },
    );
    expect(await tableFor(files, base)).toEqual([
      {
        title: 'Packages: 2 added, 1 updated, 1 removed',
        columns: ['Package', 'Change', 'From', 'To', 'Use', 'Lockfile'],
        rows: [
          ['zed', 'updated', '1.0.0', '2.0.0', 'direct', 'package-lock.json'],
          ['lint', 'added', '', '1.0.0', 'direct, development', 'package-lock.json'],
          ['alder', 'added', '', '1.0.0', 'indirect', 'package-lock.json'],
          ['old', 'removed', '1.0.0', '', 'indirect', 'package-lock.json'],
        ],
      },
    ]);
  });

  test('is cut short in the terminal, folded in the summary, whole on the page, and stays text', async () => {
    const names = ['<b>|x', ...Array.from({ length: 24 }, (_, index) => `p${10 + index}`)];
    const files = lock(Object.fromEntries(names.map((name) => [name, {}])));
    const report = await scanInMemory(files, { auditors: ['lockfile'], base: {} });
    const [text, summary, page] = [formatConsole, formatSummary, formatHtml].map((format) => format(report));
    expect(text).toContain(
      'Packages: 25 added\n  Package  Change  From  To     Use  Lockfile\n  <b>|x    added         1.0.0 ',
    );
    expect(text).toContain('… and 5 more, shown with --verbose');
    expect(summary).toContain('| &#60;b&#62;&#124;x | added |');
    expect(summary).toContain('<details>\n<summary>Packages: 25 added</summary>');
    expect([page.match(/<td>added/g).length, page.includes('<td><b>')]).toEqual([25, false]);
    for (const output of [text, summary, page]) expect(output).toContain(`releases known on ${HIJACKED_AS_OF}.`);
  });

  const one = npmLock({ alder: {} });
  test.each([
    ['with no base', { 'package-lock.json': one }, undefined, []],
    ['for a lockfile that only moves', { 'web/package-lock.json': one }, { 'package-lock.json': one }, []],
    ['for a lockfile that no longer parses', { 'package-lock.json': '{' }, { 'package-lock.json': one }, []],
    ['for a new lockfile', { 'package-lock.json': one }, {}, ['Packages: 1 added']],
    ['for a deleted lockfile', {}, { 'package-lock.json': one }, ['Packages: 1 removed']],
  ])('has the right title %s', async (_when, files, base, titles) => {
    expect((await tableFor(files, base)).map(({ title }) => title)).toEqual(titles);
  });
});
