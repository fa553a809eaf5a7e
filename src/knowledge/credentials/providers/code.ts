import { checksumHolds } from '../checksum.js';
import type { Provider } from '../format.js';

/** Code hosts, package registries and CI services. */
export const CODE_PROVIDERS: readonly Provider[] = [
  {
    id: 'github',
    name: 'GitHub',
    revoke: "in GitHub's settings under Developer settings",
    grants: 'read or change the repositories that it covers',
    formats: [
      { what: 'personal access token', prefixes: ['ghp_'], body: /[a-zA-Z\d]{36,}/y, checksum: checksumHolds },
      { what: 'fine-grained personal access token', prefixes: ['github_pat_'], body: /\w{82,}/y },
      {
        what: 'app installation token',
        grade: 'temporary',
        prefixes: ['ghs_'],
        body: /\d{1,12}_eyJ[\w=-]{8,256}\.[\w+/=-]{8,2048}\.([\w-]{20,})/y,
      },
      {
        what: 'OAuth or app token',
        prefixes: ['gho_', 'ghu_', 'ghr_'],
        body: /[a-zA-Z\d]{36,}/y,
        checksum: checksumHolds,
      },
      {
        what: 'app installation token',
        grade: 'temporary',
        prefixes: ['ghs_'],
        body: /[a-zA-Z\d]{36,}/y,
        checksum: checksumHolds,
      },
    ],
  },
  {
    id: 'gitlab',
    name: 'GitLab',
    revoke: "in GitLab under the user's, group's or project's access tokens",
    grants: 'read or change the projects that it covers',
    formats: [
      {
        what: 'token',
        prefixes: ['glpat-', 'gldt-', 'glrt-', 'glft-', 'glsoat-'],
        body: /([\w-]{20,})(?:\.(?:[a-z\d]{2}\.)?[a-z\d]{9}(?![a-zA-Z\d]))?/y,
      },
      { what: 'pipeline trigger token', prefixes: ['glptt-'], body: /[a-f\d]{40,}/y },
      { what: 'OAuth application secret', prefixes: ['gloas-'], body: /[\w-]{64,}/y },
      { what: 'agent token', prefixes: ['glagent-'], body: /[\w-]{50,}/y },
    ],
  },
  {
    id: 'npm',
    name: 'npm',
    revoke: 'with `npm token revoke`, or in your npm account under Access Tokens',
    grants: 'publish versions of your packages',
    formats: [{ what: 'access token', prefixes: ['npm_'], body: /[a-zA-Z\d]{36,}/y, checksum: checksumHolds }],
  },
  {
    id: 'pypi',
    name: 'PyPI',
    revoke: 'in your PyPI account settings under API tokens',
    grants: 'publish versions of your packages',
    formats: [{ what: 'API token', prefixes: ['pypi-AgE'], body: /[\w-]{60,}/y }],
  },
  {
    id: 'rubygems',
    name: 'RubyGems',
    revoke: 'in your RubyGems settings under API keys',
    grants: 'publish versions of your packages',
    formats: [{ what: 'API key', prefixes: ['rubygems_'], body: /[a-f\d]{48,}/y }],
  },
  {
    id: 'crates',
    name: 'Cargo registry',
    revoke: "in the registry's account settings under API Tokens",
    grants: 'publish versions of your packages',
    formats: [{ what: 'API token', prefixes: ['cio'], body: /[a-zA-Z\d]{32}(?![a-zA-Z\d])/y }],
  },
  {
    id: 'docker',
    name: 'Docker',
    revoke: 'in your Docker account settings under access tokens',
    grants: 'pull your private images and push over your tags',
    formats: [
      { what: 'personal access token', prefixes: ['dckr_pat_'], body: /[\w-]{27,}/y },
      { what: 'organisation access token', prefixes: ['dckr_oat_'], body: /[\w-]{32,}/y },
    ],
  },
  {
    id: 'artifactory',
    name: 'Artifactory',
    revoke: 'in your JFrog profile or under Administration, Access Tokens',
    grants: 'read and replace your artifacts',
    formats: [
      { what: 'API key', prefixes: ['AKCp'], body: /[a-zA-Z\d]{68,70}(?![a-zA-Z\d])/y },
      { what: 'reference token', prefixes: ['cmVmd'], body: /[a-zA-Z\d]{59}(?![a-zA-Z\d])/y },
    ],
  },
  {
    id: 'circleci',
    name: 'CircleCI',
    revoke: "in CircleCI's user settings under Personal API Tokens",
    grants: 'run your pipelines and change their settings',
    formats: [{ what: 'personal API token', prefixes: ['CCIPAT_'], body: /([a-zA-Z\d]{22})_[a-z\d]{40,}/y }],
  },
  {
    id: 'buildkite',
    name: 'Buildkite',
    revoke: "in Buildkite's personal settings under API Access Tokens",
    grants: 'run your pipelines and read their logs',
    formats: [{ what: 'API access token', prefixes: ['bkua_'], body: /[a-z\d]{40,}/y }],
  },
];
