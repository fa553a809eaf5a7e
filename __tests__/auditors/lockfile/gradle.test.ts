import { expect, test } from '@jest/globals';
import { testRule } from '../../support/rule-tester.js';
import { allFindings, changedPackages, listAskedReleases, rule, SHA256 } from './support.js';

const WRAPPER = 'gradle/wrapper/gradle-wrapper.properties';
const JAR = 'gradle/wrapper/gradle-wrapper.jar';
const CHECKSUMS = 'gradle/verification-metadata.xml';
const OTHER_SHA256 = '1'.repeat(64);

const address = (version = '8.5', origin = 'https\\://tools.example.com') => `${origin}/gradle-${version}-bin.zip`;
const wrapper = (url = address(), sum = '') => ({
  [WRAPPER]: `# note \\\ndistributionUrl=${url}\n${sum && `distributionSha256Sum=${sum}\n`}`,
});
const HASHED = wrapper(address(), SHA256);
const checksums = (text) => ({
  [CHECKSUMS]: `<verification-metadata><components>\n<component group="org.example" name="alder" version="1.0">\n<artifact name="alder-1.0.jar">${text}</artifact>\n</component></components></verification-metadata>\n`,
});
const CHECKED = checksums(`<sha256 value="${SHA256}"/>`);

testRule(rule('insecure-http'), [
  ['reports the wrapper', wrapper(`⟦${address('8.5', 'http\\://tools.example.com')}⟧`)],
  [
    'reads escapes, continued lines and repeated keys as Java does',
    {
      [WRAPPER]: `distributionUrl=${address()}\ndistribution\\\n  Url : ⟦\\u0068t\\\n  tp://tools.example.com/a.zip⟧\n`,
    },
  ],
  ['reports a Groovy repository', { 'build.gradle': "repositories { maven { url '⟦http://maven.example.com⟧' } }" }],
  [
    'reports a Kotlin repository',
    { 'settings.gradle.kts': 'repositories {\n  maven("⟦http://maven.example.com⟧")\n}' },
  ],
  [
    'ignores comments, licences and where a build publishes to',
    {
      'build.gradle': `repositories {
        // maven { url 'http://old.example.com' }
      }
      pom { licenses { url 'http://www.example.org/licence' } }
      publishing { repositories { maven { url 'http://upload.example.com' } } }`,
    },
  ],
]);

const MOVED = address('8.5', 'https\\://evil.example.net');
testRule(rule('unexpected-host'), [
  ['reports a wrapper that moves', wrapper(`⟦${MOVED}⟧`), { base: wrapper(), severity: 'error' }],
  ['notes a move that keeps the checksum', wrapper(`⟦${MOVED}⟧`, SHA256), { base: HASHED, severity: 'info' }],
  ['accepts the first wrapper', { ...wrapper(), ...CHECKED }, { base: CHECKED }],
]);

testRule(rule('changed-hash'), [
  ["reports the wrapper's checksum", wrapper(address(), `⟦${OTHER_SHA256}⟧`), { base: HASHED }],
  ['accepts a new checksum for a new version', wrapper(address('8.6'), OTHER_SHA256), { base: HASHED }],
  ["reports an artifact's checksum", checksums(`<sha256 value="⟦${OTHER_SHA256}⟧"/>`), { base: CHECKED }],
  [
    'accepts a further checksum and another algorithm',
    checksums(`<sha256 value="${OTHER_SHA256}"><also-trust value="${SHA256}"/></sha256><sha1 value="2"/>`),
    { base: CHECKED },
  ],
]);

testRule(rule('missing-integrity'), [
  ['accepts a wrapper that never had a checksum', wrapper(address('8.6')), { base: wrapper() }],
  ['reports a checksum that goes with an upgrade', wrapper(`⟦${address('8.6')}⟧`), { base: HASHED, severity: 'error' }],
]);

const WITH_JAR = { ...wrapper(), [JAR]: 'one' };
testRule(rule('changed-wrapper'), [
  ['accepts a JAR that the change adds', WITH_JAR, { base: wrapper() }],
  ['accepts a JAR that changes with the version', { ...wrapper(address('8.6')), [JAR]: 'two' }, { base: WITH_JAR }],
]);

testRule(rule('invalid-lockfile'), [
  ['refuses a line that is cut off', { 'gradle.lockfile': '# note\n⟦org.example:alder⟧\n' }],
  ['refuses a wrapper with no address', { [WRAPPER]: '⟦networkTimeout=10000⟧\n' }],
  ['refuses broken XML', { [CHECKSUMS]: '<verification-metadata>\n⟦<components></component>⟧' }],
  ['refuses another kind of XML', { [CHECKSUMS]: '<⟦project⟧/>' }],
  [
    'refuses a component with no version',
    { [CHECKSUMS]: '<verification-metadata><components><⟦component⟧ name="a"/></components></verification-metadata>' },
  ],
]);

test('ordinary files give no finding', async () => {
  expect(await allFindings({ ...WITH_JAR, ...CHECKED, 'gradle.lockfile': 'a:b:1=\nempty=\n' })).toEqual([]);
});

test('packages for tests and for the build count as development', async () => {
  const files = {
    'gradle.lockfile':
      'a:main:1=runtimeClasspath,testRuntimeClasspath\na:unit:1=testRuntimeClasspath,debugUnitTestClasspath\na:word:1=testingClasspath\n',
    'buildscript-gradle.lockfile': 'a:plugin:1=classpath\n',
  };
  expect(await changedPackages(files, { 'README.md': '' })).toEqual([
    'a:main >1',
    'a:word >1',
    'a:plugin >1 development',
    'a:unit >1 development',
  ]);
});

test.each([
  ['the locked modules alone', 'mavenCentral()', ['maven a:b 1']],
  ['nothing if a repository may be private', 'maven { url = internalUrl }', []],
])('advisories are sought for %s', async (_, repository, expected) => {
  const files = { 'build.gradle': `repositories { ${repository} }`, 'app/gradle.lockfile': 'a:b:1=runtimeClasspath\n' };
  expect(await listAskedReleases({ ...files, ...wrapper(), ...CHECKED })).toEqual(expected);
});
