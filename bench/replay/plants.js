/**
 * The tampering that `--plant` tries, by the lockfile's name. A row is `[kind, rule, pattern, replacement, file]`:
 * the pattern is replaced as by `String.replace`, in the lockfile or else in `file`, which is a name or a pattern for a
 * file beside it. A row whose pattern does not match is not counted. It is caught if `lockfile/RULE` gives a new error or warning.
 */

/** Replaces a hash's first character, which is the pattern's second group, with another. */
const alterHash = (_, before, first) => before + (first === 'a' ? 'b' : 'a');

/** Replaces a commit, which is the pattern's second group, throughout the match. */
const replaceCommit = (match, _, commit) => match.replaceAll(commit, 'ab'.repeat(20));

export const EVERY_FORMAT = [
  ['conflict markers', 'merge-conflict', /\n(.+\n)/, '\n<<<<<<< HEAD\n$1=======\n$1>>>>>>> main\n'],
];

export const PLANTS = {
  'package-lock.json': [
    ['changed hash', 'changed-hash', /("integrity": "sha512-)(.)/, alterHash],
    [
      'moved host',
      'unexpected-host',
      /("resolved": "https:\/\/)[^/]+(.*\n\s*"integrity": "sha512-)./,
      '$1evil.example.net$2+',
    ],
    ['plain HTTP', 'insecure-http', /("resolved": "http)s/, '$1'],
  ],

  'pnpm-lock.yaml': [],

  'yarn.lock': [],

  'bun.lock': [],

  'uv.lock': [],

  'poetry.lock': [],

  'Pipfile.lock': [],

  'requirements.txt': [],

  'pylock.toml': [],

  'Cargo.lock': [
    ['changed hash', 'changed-hash', /(\nchecksum = ")(.)/, alterHash],
    ['removed hash', 'missing-integrity', /\nchecksum = .*/, ''],
    ['moved host', 'unexpected-host', /(source = "\w+\+https:\/\/)[^/]+(.*\nchecksum = ")../, '$1evil.example.net$2ff'],
    ['moved index', 'unexpected-host', /(source = "\w+\+https:\/\/[^/]+\/).*(\nchecksum = ")../, '$1evil/index"$2ff'],
    ['plain HTTP', 'insecure-http', /(source = "\w+\+http)s/, '$1'],
    [
      'unrequested entry',
      'unrequested-entry',
      /\[\[package]]\nname = .*(\n.*\nsource = .*\n.*\n)/,
      '[[package]]\nname = "planted"$1\n$&',
    ],
    [
      'range outgrown',
      'out-of-sync',
      /(\n\[(?:workspace\.)?dependencies]\n(?:.+\n)*?[\w-]+ *= ")[\d.]+"/,
      '$1999"',
      'Cargo.toml',
    ],
  ],

  'go.sum': [
    ['changed hash', 'changed-hash', /((?<!go\.mod) h1:)(.)/, alterHash],
    ['changed go.mod hash', 'changed-hash', /(\/go\.mod h1:)(.)/, alterHash],
    ['removed hash', 'out-of-sync', /^.*(?<!go\.mod) h1:.*\n/gm, ''],
    ['range outgrown', 'out-of-sync', /^(\t\S+ v\d+)\.[1-9]\d*\.\d+$/m, '$1.999.0', 'go.mod'],
  ],

  'composer.lock': [
    ['changed hash', 'changed-hash', /("shasum": ")(\w)/, alterHash],
    ['removed hash', 'missing-integrity', /("shasum": ")\w+/, '$1'],
    [
      'changed commit',
      'changed-hash',
      /("version": "v?[\d.]+",[^}]*"reference": ")(\w{40})[^]*?"shasum"/,
      replaceCommit,
    ],
    ['moved host', 'unexpected-host', /("type": "zip",\s*"url": "https:\/\/)[^/]+/, '$1evil.example.net'],
    ['plain HTTP', 'insecure-http', /("type": "zip",\s*"url": "http)s/, '$1'],
    ["another package's archive", 'unexpected-host', /(\/repos\/)[^/]+/, '$1planted'],
    [
      'unrequested entry',
      'unrequested-entry',
      /"packages": \[(?=\s*\{)/,
      '$&{ "name": "planted/planted", "version": "1.0.0" },',
    ],
    [
      'gained install script',
      'install-script',
      /("version": "v?)[\d.]+(",(?:(?!"name")[^])*?"type": )"library"/,
      '$1999.0.0$2"composer-plugin"',
    ],
    [
      'range outgrown',
      'out-of-sync',
      /("require": \{[^}]*?"[\w-]+\/[\w-]+": ")[\^~\d][^"]*/,
      '$1^999',
      'composer.json',
    ],
  ],

  'Gemfile.lock': [
    ['changed hash', 'changed-hash', /( sha256=)(.)/, alterHash],
    ['removed hash', 'missing-integrity', / sha256=\w+/, ''],
    ['removed checksums', 'missing-integrity', /\nCHECKSUMS\n(?: .*\n)+/, ''],
    [
      'moved host',
      'unexpected-host',
      /(GEM\n {2}remote: https:\/\/)[^/]+([^]*?)(?:( sha256=)..|$)/,
      '$1evil.example.net$2$3',
    ],
    ['plain HTTP', 'insecure-http', /(remote: http)s/, '$1'],
    ['unrequested entry', 'unrequested-entry', /GEM\n.*\n {2}specs:\n/, '$&    planted (1.0.0)\n'],
    ['range outgrown', 'out-of-sync', /^(gem ['"][\w-]+['"])(?:, *['"][^'"]*['"])*$/m, '$1, "~> 999.0"', 'Gemfile'],
  ],

  'packages.lock.json': [],

  'gradle.lockfile': [],

  'gradle-wrapper.properties': [],
};
