import { expect, test } from '@jest/globals';
import { testRule } from '../../support/rule-tester.js';
import { allFindings, json, listAskedReleases, rule } from './support.js';

const PUBLIC_FEED = 'https://api.nuget.example/v3/index.json';
const LOCK = 'packages.lock.json';

const locked = (type, fields = {}) => ({ type, resolved: '1.0.0', contentHash: 'AA==', ...fields });
const direct = (requested = '[1.0.0, )', fields = {}) => locked('Direct', { requested, ...fields });
const lock = (packages, targets = {}) => json({ version: 2, dependencies: { 'net8.0': packages, ...targets } });

const project = (items, rest = '') => `<Project>\n${rest}\n  <ItemGroup>\n    ${items}\n  </ItemGroup>\n</Project>\n`;
const reference = (name, version, rest = '') => `<PackageReference Include="${name}" Version="${version}" ${rest}/>`;
const properties = (text) => `<PropertyGroup>${text}</PropertyGroup>`;
const CENTRAL = properties('<ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally>');
const central = (name, version) => project(`<PackageVersion Include="${name}" Version="${version}" />`, CENTRAL);
const USES_ALDER = project('<PackageReference Include="Alder" />');
const config = (...urls) =>
  `<configuration>\n<packageSources>\n${urls.map((url) => `<add key="a" value="${url}" />\n`).join('')}</packageSources>\n</configuration>\n`;

const ALDER = lock({ Alder: direct() });
const withAlder = (items, rest) => ({ 'App.csproj': project(items, rest), [LOCK]: ALDER });

testRule(rule('out-of-sync'), [
  ['reports a reference that is not locked', withAlder(reference('⟦Birch⟧', '1.0.0'))],
  ['reports a changed range that the locked version still fits', withAlder(reference('⟦Alder⟧', '0.9.0'))],
  ['reports an exact version in place of a lower bound', withAlder(reference('⟦Alder⟧', '[1.0.0]'))],
  ['accepts another case and spelling', withAlder(reference('ALDER', ' 1.0+build '))],
  [
    'accepts respelled exact, bounded and floating ranges',
    {
      'App.fsproj': project(reference('A', '[1.0]') + reference('B', '(,2.0-RC]') + reference('C', '1.*')),
      [LOCK]: lock({ A: direct('[1.0.0, 1.0.0]'), B: direct('(, 2.0.0-rc]'), C: direct('[1.*, )') }),
    },
  ],
  [
    'reports a package that is locked only as an indirect one',
    { 'App.csproj': project(reference('⟦Alder⟧', '1.0.0')), [LOCK]: lock({ Alder: locked('Transitive') }) },
  ],
  [
    'accepts a project in the place of a package',
    { 'App.csproj': project(reference('Alder', '2.0.0')), [LOCK]: lock({ alder: { type: 'Project' } }) },
  ],
  [
    'compares every target framework',
    {
      'App.csproj': project(reference('⟦Alder⟧', '1.0.0')),
      [LOCK]: lock({ Alder: direct() }, { 'net9.0': { Alder: direct('[0.9.0, )') } }),
    },
  ],
  [
    'reads a version from a child element and a property',
    withAlder(
      '<PackageReference Include="⟦Alder⟧"><Version>$(v).0</Version></PackageReference>',
      properties('<V>2</V>'),
    ),
  ],
  [
    'leaves out a property with two values',
    withAlder(reference('Alder', '$(V)'), properties(`<V>2.0</V><V Condition="'$(Old)' != ''">1.0</V>`)),
  ],
  [
    'leaves out what depends on a condition',
    withAlder(
      reference('Birch', '1.0', 'Condition="false" '),
      `<Choose><Otherwise><ItemGroup>${reference('Cedar', '1.0')}</ItemGroup></Otherwise></Choose>`,
    ),
  ],
  [
    'leaves out what a shared file updates or removes',
    {
      ...withAlder(reference('Alder', '2.0') + reference('Birch', '1.0')),
      'Directory.Build.targets': project(
        '<PackageReference Update="Alder" Version="1.0"/><PackageReference Remove="Birch"/>',
      ),
    },
  ],
  [
    'only warns if a file that is not read could change the reference',
    withAlder(reference('⟦Alder⟧', '2.0'), '<Import Project="../eng/Versions.props" />'),
    { severity: 'warn' },
  ],
  [
    'reports a central version once for all the projects, direct or not',
    {
      'Directory.Packages.props': central('⟦Alder⟧', '2.0.0'),
      'a/A.csproj': USES_ALDER,
      [`a/${LOCK}`]: ALDER,
      'b/B.csproj': project(''),
      [`b/${LOCK}`]: lock({ Alder: locked('CentralTransitive', { requested: '[1.0.0, )' }) }),
      'c/C.csproj': project(''),
      [`c/${LOCK}`]: lock({}),
    },
  ],
  [
    'lets a project override a central version',
    {
      'Directory.Packages.props': central('Alder', '2.0.0'),
      ...withAlder('<PackageReference Include="Alder" VersionOverride="1.0.0" />'),
    },
  ],
  [
    'takes only the nearest shared file',
    {
      'Directory.Build.props': project(reference('Birch', '1.0')),
      'a/Directory.Build.props': project(''),
      'a/A.csproj': project(''),
      [`a/${LOCK}`]: ALDER,
    },
  ],
  [
    'follows the import of a shared file above',
    {
      'Directory.Build.props': project(reference('⟦Birch⟧', '1.0')),
      'a/Directory.Build.props': project('', '<Import Project="../Directory.Build.props" />'),
      'a/A.csproj': project(''),
      [`a/${LOCK}`]: ALDER,
    },
  ],
  [
    'ignores a global reference unless versions are central',
    {
      'Directory.Packages.props': project('<GlobalPackageReference Include="Birch" Version="1.0" />'),
      ...withAlder(''),
    },
  ],
  [
    'compares each project in a folder with the lockfile of its name',
    {
      ...withAlder(reference('Alder', '1.0')),
      'My Tool.csproj': project(reference('Birch', '1.0') + reference('⟦Alder⟧', '1.0')),
      'packages.My_Tool.lock.json': lock({ Birch: direct() }),
    },
  ],
  ['does not guess which of two projects is locked', { ...withAlder(''), 'B.csproj': project(reference('B', '1.0')) }],
  [
    'leaves out a project that moves its lockfile',
    withAlder(reference('Birch', '1.0'), properties('<NuGetLockFilePath>other.json</NuGetLockFilePath>')),
  ],
]);

testRule(rule('unbounded-version'), [
  ['reports a floating version with no lockfile', { 'App.csproj': project(reference('Alder', '⟦*⟧')) }],
  ['reports a central floating prerelease', { 'Directory.Packages.props': central('Alder', '⟦*-*⟧') }],
  [
    'accepts a lower bound and a floating minor',
    { 'A.csproj': project(reference('A', '[1,)') + reference('B', '1.*')) },
  ],
  ['ignores a comment', { 'App.csproj': project(`<!-- ${reference('Alder', '*')} -->`) }],
]);

testRule(rule('changed-hash'), [
  [
    'reports a hash that changes for one framework only',
    { [LOCK]: lock({ Alder: direct() }, { 'net9.0': { Alder: direct(undefined, { contentHash: '⟦BB==⟧' }) } }) },
    { base: { [LOCK]: lock({ Alder: direct() }, { 'net9.0': { Alder: direct() } }) } },
  ],
]);

testRule(rule('missing-integrity'), [
  [
    'reports a removed hash',
    { [LOCK]: lock({ '⟦Alder⟧': direct(undefined, { contentHash: undefined }), app: { type: 'Project' } }) },
    { base: { [LOCK]: ALDER }, severity: 'error' },
  ],
]);

testRule(rule('unrequested-entry'), [
  [
    'follows packages, projects and runtimes',
    {
      [LOCK]: lock(
        {
          Alder: direct(undefined, { dependencies: { birch: '1.0.0' } }),
          Birch: locked('Transitive'),
          Cedar: locked('Transitive'),
          '⟦Stray⟧': locked('Transitive'),
          library: { type: 'Project', dependencies: { Cedar: '[1.0.0, )' } },
        },
        {
          'net8.0/linux-x64': {
            Birch: locked('Transitive', { dependencies: { Elm: '1' } }),
            Elm: locked('Transitive'),
          },
        },
      ),
    },
    { base: { [LOCK]: ALDER } },
  ],
]);

testRule(rule('insecure-http'), [
  [
    'reports a feed, behind an emoji and an entity',
    { 'NuGet.Config': `<!-- 🌲 -->${config('⟦&#104;ttp://feed.example.com/⟧')}` },
  ],
  [
    'accepts a folder and this machine',
    { 'nuget.config': config('./packages', 'http://localhost:5000/', PUBLIC_FEED) },
  ],
]);

const NEW_FEED = 'https://feed.example.org/a';
testRule(rule('unexpected-host'), [
  [
    'warns once of a new host of feeds',
    { 'nuget.config': config(PUBLIC_FEED, `⟦${NEW_FEED}⟧`, `${NEW_FEED}2`) },
    { base: { 'App.csproj': project('') } },
  ],
  [
    'accepts a host that the base uses elsewhere',
    { 'a/nuget.config': config(NEW_FEED), 'b/nuget.config': config(NEW_FEED) },
    { base: { 'a/nuget.config': config(NEW_FEED) } },
  ],
  [
    'accepts an allowed host',
    { 'nuget.config': config(NEW_FEED) },
    { base: { 'App.csproj': project('') }, config: { allowedHosts: ['feed.example.org'] } },
  ],
]);

testRule(rule('invalid-lockfile'), [
  ['refuses a file with no targets', { [LOCK]: '⟦{ "version": 1 }⟧' }],
  ['refuses a target that is a list', { [LOCK]: json({ dependencies: { '⟦net8.0⟧': [] } }) }],
  ['refuses a package with no version', { [LOCK]: lock({ '⟦Alder⟧': { type: 'Direct' } }) }],
]);

test.each([
  ['an entity of its own', `<!DOCTYPE a [<!ENTITY v "*">]>${project(reference('A', '&v;'))}`, 'not well-formed XML'],
  ['very deep nesting', '<a>'.repeat(100_000), 'too deeply nested'],
  ['too many tags', `<a>${'<b/>'.repeat(300_000)}</a>`, '300,000 XML tags'],
])('a project with %s is reported as not read', async (_, text, cause) => {
  expect(await allFindings({ 'App.csproj': text })).toMatchObject([
    { ruleId: 'scan/skipped-file', message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ['the packages of the public feed', [PUBLIC_FEED], ['nuget Alder 1.0.0']],
  ['nothing if a feed may be private', [PUBLIC_FEED, NEW_FEED], []],
])('advisories are sought for %s', async (_, feeds, expected) => {
  expect(await listAskedReleases({ 'nuget.config': config(...feeds), [`a/${LOCK}`]: ALDER })).toEqual(expected);
});
