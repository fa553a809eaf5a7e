/**
 * The tampering that `--plant` tries, by the lockfile's name. A row is `[kind, rule, pattern, replacement, file]`:
 * the pattern is replaced as by `String.replace`, in the lockfile or else in `file`, which is a name or a pattern for a
 * file beside it. A row whose pattern does not match is not counted. It is caught if `lockfile/RULE` gives a new error or warning.
 */

/** Replaces a hash's first character, which is the pattern's second group, with another. */
const alterHash = (_, before, first) => before + (first === 'a' ? 'b' : 'a');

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

  'Cargo.lock': [],

  'go.sum': [],

  'composer.lock': [],

  'Gemfile.lock': [],

  'packages.lock.json': [],

  'gradle.lockfile': [],

  'gradle-wrapper.properties': [],
};
