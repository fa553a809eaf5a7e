// One row for each code host, package registry, CI service and tool that checks code.

import { named, near, prefixed, provider } from '../model.js';
import { UUID } from '../values.js';
import { BETTERLEAKS, CREDSWEEPER, HEX_40, PUBLIC_CODE, TRUFFLEHOG } from './shared.js';

const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const RANDOM_LENGTH = 30;
const CHECKSUM_LENGTH = 6;

/** `node:zlib` has one too, but every scan would pay to load that module, and few find a token to check. */
function crc32(text: string): number {
  let crc = ~0;
  for (let at = 0; at < text.length; at++) {
    crc ^= text.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * GitHub's scheme, which npm shares: 30 random characters, then their CRC32 in base 62. Undefined for a longer body,
 * which is a newer format.
 */
function verifyChecksum(body: string): boolean | undefined {
  if (body.length !== RANDOM_LENGTH + CHECKSUM_LENGTH) return undefined;
  const stated = Array.from(body.slice(RANDOM_LENGTH)).reduce((sum, digit) => sum * 62 + BASE62.indexOf(digit), 0);
  return stated === crc32(body.slice(0, RANDOM_LENGTH));
}

export const CODE_PROVIDERS = [
  provider('github', 'GitHub', {
    revoke: "in GitHub's settings under Developer settings",
    grants: 'read or change the repositories that it covers',
    sources: [BETTERLEAKS],
    original: [
      prefixed('personal access token', ['ghp_'], /[a-zA-Z\d]{36,}/y, { checksum: verifyChecksum }),
      prefixed('fine-grained personal access token', ['github_pat_'], /\w{82,}/y),
      prefixed('app installation token', ['ghs_'], /\d{1,12}_eyJ[\w=-]{8,256}\.[\w+/=-]{8,2048}\.([\w-]{20,})/y, {
        grade: 'temporary',
      }),
      prefixed('OAuth or app token', ['gho_', 'ghu_', 'ghr_'], /[a-zA-Z\d]{36,}/y, { checksum: verifyChecksum }),
      prefixed('app installation token', ['ghs_'], /[a-zA-Z\d]{36,}/y, {
        grade: 'temporary',
        checksum: verifyChecksum,
      }),
    ],
  }),
  provider('gitlab', 'GitLab', {
    revoke: "in GitLab under the user's, group's or project's access tokens",
    grants: 'read or change the projects that it covers',
    sources: ["GitLab's documentation", BETTERLEAKS],
    original: [
      prefixed(
        'token',
        ['glpat-', 'gldt-', 'glrt-', 'glft-', 'glsoat-'],
        /([\w-]{20,})(?:\.(?:[a-z\d]{2}\.)?[a-z\d]{9}(?![a-zA-Z\d]))?/y,
      ),
      prefixed('pipeline trigger token', ['glptt-'], /[a-f\d]{40,}/y),
      prefixed('OAuth application secret', ['gloas-'], /[\w-]{64,}/y),
      prefixed('agent token', ['glagent-'], /[\w-]{50,}/y),
    ],
    formats: [
      prefixed('token', ['glrtr-', 'glimt-', 'glwt-', 'glffct-'], /([\w-]{20,})(?:\.(?:[a-z\d]{2}\.)?[a-z\d]{9}\b)?/y),
      prefixed('runner registration token', ['GR1348941'], /[\w-]{20,}/y),
      prefixed('job token', ['glcbt-'], /[a-zA-Z\d]{1,5}_([\w-]{20,})/y, { grade: 'temporary' }),
      prefixed('session cookie', ['_gitlab_session='], /[a-f\d]{32}\b/y, {
        labelled: true,
        weakness: 'it lasts only as long as a session',
      }),
    ],
  }),
  provider('bitbucket', 'Bitbucket', {
    grants: 'read or change the repositories that it covers',
    sources: [CREDSWEEPER, TRUFFLEHOG],
    formats: [
      prefixed('app password', ['ATBB'], /([a-zA-Z\d]{24})[A-F\d]{8}\b/y),
      prefixed('HTTP access token', ['BBDC-'], /[\w+/-]{16}([\w+/-]{28,})/y),
    ],
  }),
  provider('npm', 'npm', {
    revoke: 'with `npm token revoke`, or in your npm account under Access Tokens',
    grants: 'publish versions of your packages',
    sources: [BETTERLEAKS],
    original: [prefixed('access token', ['npm_'], /[a-zA-Z\d]{36,}/y, { checksum: verifyChecksum })],
  }),
  provider('pypi', 'PyPI', {
    revoke: 'in your PyPI account settings under API tokens',
    grants: 'publish versions of your packages',
    sources: [BETTERLEAKS],
    original: [prefixed('API token', ['pypi-AgE'], /[\w-]{60,}/y)],
  }),
  provider('rubygems', 'RubyGems', {
    revoke: 'in your RubyGems settings under API keys',
    grants: 'publish versions of your packages',
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['rubygems_'], /[a-f\d]{48,}/y)],
  }),
  provider('crates', 'Cargo registry', {
    revoke: "in the registry's account settings under API Tokens",
    grants: 'publish versions of your packages',
    sources: [BETTERLEAKS],
    original: [prefixed('API token', ['cio'], /[a-zA-Z\d]{32}(?![a-zA-Z\d])/y)],
  }),
  provider('nuget', 'NuGet', {
    grants: 'publish versions of your packages',
    sources: ["Microsoft's security-utilities"],
    formats: [prefixed('API key', ['oy2'], /[a-z\d]{43}\b/y)],
  }),
  provider('clojars', 'Clojars', {
    grants: 'publish versions of your packages',
    sources: [CREDSWEEPER],
    formats: [prefixed('deploy token', ['CLOJARS_'], /[a-f\d]{60,}/y)],
  }),
  provider('openvsx', 'Open VSX', {
    grants: 'publish versions of your extensions',
    sources: [PUBLIC_CODE],
    formats: [prefixed('access token', ['ovsxat_'], /[a-zA-Z\d-]{36,}/y)],
  }),
  provider('thunderstore', 'Thunderstore', {
    grants: 'publish versions of your mods',
    sources: [BETTERLEAKS],
    formats: [prefixed('API token', ['tss_'], /[a-zA-Z\d]{30,}/y, { loose: true })],
  }),
  provider('sidekiq', 'Sidekiq', {
    revoke: 'by asking Contributed Systems for a new one',
    grants: 'download the paid gems under your licence',
    sources: [BETTERLEAKS],
    formats: [
      near('licence credential', ['contribsys'], /(?<=(?:__COM\W{1,4}|\.com |:\/\/))[a-f\d]{8}:([a-f\d]{8})/g, {
        grade: 'by-name',
      }),
    ],
  }),
  provider('docker', 'Docker', {
    revoke: 'in your Docker account settings under access tokens',
    grants: 'pull your private images and push over your tags',
    sources: [BETTERLEAKS],
    original: [
      prefixed('personal access token', ['dckr_pat_'], /[\w-]{27,}/y),
      prefixed('organisation access token', ['dckr_oat_'], /[\w-]{32,}/y),
    ],
    formats: [
      prefixed('Swarm join token', ['SWMTKN-1-'], /([a-z\d]{48,60})-[a-z\d]{24,}/y, {
        weakness: 'it works only for someone who can reach that swarm',
      }),
      prefixed('Swarm unlock key', ['SWMKEY-1-'], /[a-zA-Z\d+/]{43}/y, { grade: 'self-made' }),
    ],
  }),
  provider('artifactory', 'Artifactory', {
    revoke: 'in your JFrog profile or under Administration, Access Tokens',
    grants: 'read and replace your artifacts',
    sources: [BETTERLEAKS],
    original: [
      prefixed('API key', ['AKCp'], /[a-zA-Z\d]{68,70}(?![a-zA-Z\d])/y),
      prefixed('reference token', ['cmVmd'], /[a-zA-Z\d]{59}(?![a-zA-Z\d])/y),
    ],
  }),
  provider('circleci', 'CircleCI', {
    revoke: "in CircleCI's user settings under Personal API Tokens",
    grants: 'run your pipelines and change their settings',
    sources: [BETTERLEAKS],
    original: [prefixed('personal API token', ['CCIPAT_'], /([a-zA-Z\d]{22})_[a-z\d]{40,}/y)],
    formats: [named('project token', ['circleci', 'circle token'], HEX_40)],
  }),
  provider('buildkite', 'Buildkite', {
    revoke: "in Buildkite's personal settings under API Access Tokens",
    grants: 'run your pipelines and read their logs',
    sources: ["Buildkite's documentation"],
    original: [prefixed('API access token', ['bkua_'], /[a-z\d]{40,}/y)],
    formats: [
      prefixed('agent, registry or portal token', ['bkar_', 'bkct_', 'bkpt_', 'bkpat_', 'bkps_'], /[\w.-]{53,}[\w-]/y),
      prefixed('session or job token', ['bkaa_', 'bkaj_'], /[\w.-]{74,}[\w-]/y, { grade: 'temporary' }),
    ],
  }),
  provider('bitrise', 'Bitrise', {
    grants: 'run your builds and read their artifacts',
    sources: [BETTERLEAKS],
    formats: [named('access token', ['bitrise'], /^[\w-]{60,120}$/)],
  }),
  provider('octopus', 'Octopus Deploy', {
    grants: 'deploy your projects and read their variables',
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['API-'], /[A-Z\d]{26,34}(?![\w-])/y, { loose: true, grade: 'shared-prefix' })],
  }),
  provider('ionic', 'Ionic', {
    grants: 'build and publish your apps',
    sources: [BETTERLEAKS],
    // As a keyword, the prefix would stop the search at every `session_` and `version_`.
    formats: [named('personal access token', [], /^ion_[a-zA-Z\d]{42}$/)],
  }),
  provider('mergify', 'Mergify', {
    grants: 'change your merge queues',
    sources: [BETTERLEAKS],
    formats: [prefixed('application key', ['mergify_application_key_'], /[\w-]{40,}/y)],
  }),
  provider('sonar', 'Sonar', {
    grants: 'read your source and its analysis, or submit false results',
    sources: [CREDSWEEPER, TRUFFLEHOG],
    formats: [
      prefixed('token', ['squ_', 'sqp_', 'sqa_'], /[a-f\d]{40}\b/y),
      prefixed('organisation token', ['sqco_'], /[a-zA-Z\d]{59,}/y),
      near(
        'token',
        ['sonar.login', 'sonar.token', 'sonar_token'],
        /(?<=sonar[._](?:login|token)\W{1,5})[a-f\d]{40}/gi,
        { grade: 'by-name' },
      ),
    ],
  }),
  provider('sourcegraph', 'Sourcegraph', {
    grants: 'search and read the code that its owner can',
    sources: [TRUFFLEHOG],
    formats: [
      prefixed('access token', ['sgp_'], /(?:[a-f\d]{16}_|local_)?([a-f\d]{40})\b/y),
      prefixed('licence key token', ['slk_'], /[a-f\d]{64}\b/y),
    ],
  }),
  provider('snyk', 'Snyk', {
    grants: "read your projects' vulnerabilities",
    sources: [BETTERLEAKS],
    formats: [named('API token', ['snyk'], UUID)],
  }),
  provider('aikido', 'Aikido', {
    grants: "read your projects' vulnerabilities",
    sources: [BETTERLEAKS],
    formats: [prefixed('client secret or CI token', ['AIK_SECRET_', 'AIK_CI_'], /[a-zA-Z\d]{20,}/y)],
  }),
  provider('guardsquare', 'Guardsquare', {
    grants: 'upload builds and read their analysis',
    sources: [PUBLIC_CODE],
    formats: [prefixed('AppSweep API key', ['gs_appsweep_'], /[a-zA-Z\d]{7}_([a-zA-Z\d]{32,})/y)],
  }),
  provider('localstack', 'LocalStack', {
    grants: 'use your licence and read your saved state',
    sources: [PUBLIC_CODE],
    formats: [named('auth token', ['localstack'], /^ls-\w{8}(?:-\w{4}){3}-\w{12}$/)],
  }),
];
