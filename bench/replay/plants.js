/**
 * The tampering that `--plant` tries, by the lockfile's name. A row is `[kind, rule, pattern, replacement, file]`:
 * the pattern is replaced as by `String.replace`, in the lockfile or else in `file`, which is a name or a pattern for a
 * file beside or above it. A row whose pattern does not match is not counted. It is caught if `lockfile/RULE` gives a new error or warning.
 */

/** Replaces a hash's first character, which is the pattern's second group, with another. */
const alterHash = (_, before, first) => before + (first === 'a' ? 'b' : 'a');

/** Replaces a commit, which is the pattern's second group, throughout the match. */
const replaceCommit = (match, _, commit) => match.replaceAll(commit, 'ab'.repeat(20));

export const EVERY_FORMAT = [
  ['conflict markers', 'merge-conflict', /\n(.+\n)/, '\n<<<<<<< HEAD\n$1=======\n$1>>>>>>> main\n'],
];

const INTRUDER_HASH = `sha512-${'A'.repeat(86)}==`;
const OUTGROWN_IN_PACKAGE_JSON = [
  'range outgrown',
  'out-of-sync',
  /("(?:devD|d)ependencies": \{[^}]*?": ")[\^~]?\d+\.[^"]*/,
  '$1^999.0.0',
  'package.json',
];

/** For `uv.lock` and `pylock.toml`, which give each file's address and then its SHA-256 hash. */
const PYTHON_FILES = [
  ['changed hash', 'changed-hash', /(sha256(?::| = "))(.)/, alterHash],
  ['removed hash', 'missing-integrity', /, hash = "[^"]+"|,\s*hashes = \{[^}]*\}|^sha256 = .*/m, ''],
  [
    'moved host',
    'unexpected-host',
    /(url = "https:\/\/)[^/]+(\/[^"]+\.whl"[^]*?sha256(?::| = "))(.)/,
    (_, start, rest, first) => alterHash(_, `${start}evil.example.net${rest}`, first),
  ],
  ['plain HTTP', 'insecure-http', /(url = "http)s(?=[^"]+\.whl")/, '$1'],
  ["another package's archive", 'tarball-mismatch', /(url = "[^"]+\/)[^/"-]+(?=-[^/"]+\.whl")/, '$1other'],
];
const pythonPackage = (name, version, rest) => `\n[[package]]\nname = "${name}"\nversion = "${version}"\n${rest}\n`;
const FIRST_UV_PACKAGE = /\n\[\[package\]\]\nname = .*\nversion = .*\n(source = \{ registry .*)\n/;
const addToUv = (name, version) => (first, source) => pythonPackage(name, version, source) + first;
const addToPoetry = (name, version) => `${pythonPackage(name, version, 'files = []')}$&`;
const HIJACKED_PYTHON = ['ultralytics', '8.3.41'];
const OUTGROWN_REQUIREMENT = [
  'range outgrown',
  'out-of-sync',
  /(\ndependencies = \[[^\]]*?"[\w.-]+ ?\(?)[>=~]=[^";)]+(?=\)?")|(\n(?!python)[\w-]+ = ")\^[\d.]+(?=")/,
  (_, standard, poetry) => `${standard ?? poetry}>=9999`,
  'pyproject.toml',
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
    ['removed hash', 'missing-integrity', /,\n\s*"integrity": "sha512-[^"]*"/, ''],
    [
      "another package's archive",
      'tarball-mismatch',
      /("resolved": "https:\/\/[^/]+\/)[^"]+\.tgz/,
      '$1intruder/-/intruder-1.0.0.tgz',
    ],
    [
      'unrequested entry',
      'unrequested-entry',
      /\n(\s*)"node_modules\//,
      `\n$1"node_modules/intruder": { "version": "1.0.0", "integrity": "${INTRUDER_HASH}" },$&`,
    ],
    [
      'gained install script',
      'install-script',
      /("node_modules\/ms": \{\s*"version": "\d+\.\d+\.)\d+(",\s*"resolved": "[^"]*\.)\d+\.tgz",/,
      '$199$299.tgz", "hasInstallScript": true,',
    ],
    [
      'hijacked release',
      'malicious-package',
      /("node_modules\/debug": \{\s*"version": ")[^"]+(",\s*"resolved": "[^"]*debug-)[^"]+/,
      '$14.4.2$24.4.2.tgz',
    ],
    OUTGROWN_IN_PACKAGE_JSON,
  ],

  'pnpm-lock.yaml': [
    ['changed hash', 'changed-hash', /(\{integrity: sha512-)(.)/, alterHash],
    ['removed hash', 'missing-integrity', /\{integrity: sha512-[^,}]*\}/, '{}'],
    [
      'moved host',
      'unexpected-host',
      /(\{integrity: sha512-).([^,}]*)\}/,
      '$1+$2, tarball: https://evil.example.net/a.tgz}',
    ],
    [
      'plain HTTP',
      'insecure-http',
      /(\{integrity: sha512-[^,}]*)\}/,
      '$1, tarball: http://registry.example.com/a.tgz}',
    ],
    [
      "another package's archive",
      'tarball-mismatch',
      /(\{integrity: sha512-[^,}]*)\}/,
      '$1, tarball: https://registry.example.com/intruder/-/intruder-1.0.0.tgz}',
    ],
    [
      'unrequested entry',
      'unrequested-entry',
      /\npackages:\n([^]*?\nsnapshots:\n)/,
      `\npackages:\n  intruder@1.0.0:\n    resolution: {integrity: ${INTRUDER_HASH}}\n$1  intruder@1.0.0: {}\n`,
    ],
    ['gained install script', 'install-script', /(\n {2}\/ms[@/]\d+\.\d+\.)\d+:\n/, '$199:\n    requiresBuild: true\n'],
    ['hijacked release', 'malicious-package', /(\n {2}\/?debug[@/])4\.[\d.]+/, '$14.4.2'],
    OUTGROWN_IN_PACKAGE_JSON,
  ],

  // A pattern with `resolved` or `integrity` is for Yarn 1, and one with `resolution` or `checksum` for later versions.
  'yarn.lock': [
    ['changed hash', 'changed-hash', /(\n {2}(?:integrity sha512-|checksum: (?:\w+\/)?))(.)/, alterHash],
    ['removed hash', 'missing-integrity', /(?:#\w+)?"\n {2}integrity .*|"\n {2}checksum: .*/, '"'],
    [
      'moved host',
      'unexpected-host',
      /(resolved "https:\/\/)[^/]+(.*\n {2}integrity sha512-)./,
      '$1evil.example.net$2+',
    ],
    [
      'moved host',
      'unexpected-host',
      /(resolution: ".+@npm:[\d.]+)("\n {2}checksum: .*).\n/,
      '$1::__archiveUrl=https%3A%2F%2Fevil.example.net%2Fa.tgz$2x\n',
    ],
    ['plain HTTP', 'insecure-http', /(resolved "http)s/, '$1'],
    [
      'plain HTTP',
      'insecure-http',
      /(resolution: ".+@npm:[\d.]+)"/,
      '$1::__archiveUrl=http%3A%2F%2Fregistry.example.com%2Fa.tgz"',
    ],
    [
      "another package's archive",
      'tarball-mismatch',
      /(resolved "https:\/\/[^/]+\/).+\.tgz/,
      '$1intruder/-/intruder-1.0.0.tgz',
    ],
    ["another package's archive", 'tarball-mismatch', /(resolution: ").+(@npm:[\d.]+")/, '$1intruder$2'],
    [
      'unrequested entry',
      'unrequested-entry',
      /# yarn lockfile v1\n/,
      `$&\nintruder@^1.0.0:\n  version "1.0.0"\n  integrity ${INTRUDER_HASH}\n`,
    ],
    [
      'unrequested entry',
      'unrequested-entry',
      /\n__metadata:\n(?: .*\n)+/,
      '$&\n"intruder@npm:^1.0.0":\n  version: 1.0.0\n  resolution: "intruder@npm:1.0.0"\n  checksum: 10c0/00\n',
    ],
    [
      'hijacked release',
      'malicious-package',
      /(\n {2}version:? "?)4[\d.]+("?\n {2}resol(?:ved "https:\/\/[^/]+\/debug\/-\/debug-|ution: "debug@npm:))\d+\.\d+\.\d+/,
      '$14.4.2$24.4.2',
    ],
    OUTGROWN_IN_PACKAGE_JSON,
  ],

  'bun.lock': [
    ['changed hash', 'changed-hash', /(, "sha512-)(.)/, alterHash],
    ['removed hash', 'missing-integrity', /, "sha512-[^"]*"/, ', ""'],
    ['moved host', 'unexpected-host', /, ""(, \{.*, "sha512-)./, ', "https://evil.example.net/a.tgz"$1+'],
    ['plain HTTP', 'insecure-http', /, ""(, \{)/, ', "http://registry.example.com/a.tgz"$1'],
    ["another package's archive", 'tarball-mismatch', /\["[^"]+(@\d[^"]*", "")/, '["intruder$1'],
    [
      'unrequested entry',
      'unrequested-entry',
      /\n {2}"packages": \{\n/,
      `$&    "intruder": ["intruder@1.0.0", "", {}, "${INTRUDER_HASH}"],\n`,
    ],
    ['hijacked release', 'malicious-package', /(\["debug@)[^"]+/, '$14.4.2'],
    OUTGROWN_IN_PACKAGE_JSON,
  ],

  'uv.lock': [
    ...PYTHON_FILES,
    [
      'switched to a URL',
      'unexpected-host',
      /source = \{ registry = .*([^]*?sha256:)./,
      'source = { url = "https://evil.example.net/a.zip" }$1x',
    ],
    ['unrequested entry', 'unrequested-entry', FIRST_UV_PACKAGE, addToUv('planted', '1.0.0')],
    ['hijacked release', 'malicious-package', FIRST_UV_PACKAGE, addToUv(...HIJACKED_PYTHON)],
    OUTGROWN_REQUIREMENT,
  ],

  'poetry.lock': [
    ['changed hash', 'changed-hash', /(hash = "sha256:)(.)/, alterHash],
    ['removed hash', 'missing-integrity', /, hash = "[^"]+"/, ''],
    [
      'moved host',
      'unexpected-host',
      /(\nfiles = \[\n.*sha256:).([^]*?\n\]\n)/,
      '$1x$2\n[package.source]\ntype = "legacy"\nurl = "https://evil.example.net/simple"\n',
    ],
    [
      'plain HTTP',
      'insecure-http',
      /\nfiles = \[\n[^]*?\n\]\n/,
      '$&\n[package.source]\nurl = "http://evil.example.net"\n',
    ],
    ['unrequested entry', 'unrequested-entry', /\n\[metadata\]/, addToPoetry('planted', '1.0.0')],
    ['hijacked release', 'malicious-package', /\n\[metadata\]/, addToPoetry(...HIJACKED_PYTHON)],
    OUTGROWN_REQUIREMENT,
  ],

  'Pipfile.lock': [
    ['changed hash', 'changed-hash', /("sha256:)(.)/, alterHash],
    ['removed hash', 'missing-integrity', /"hashes": \[[^\]]+\]/, '"hashes": []'],
    ['moved host', 'unexpected-host', /("url": "https:\/\/)[^/]+([^]*?"sha256:)./, '$1evil.example.net$2x'],
    ['plain HTTP', 'insecure-http', /("url": "http)s/, '$1'],
    [
      'hijacked release',
      'malicious-package',
      /"default": \{(?=\s*")/,
      `$&"${HIJACKED_PYTHON[0]}": {"version": "==${HIJACKED_PYTHON[1]}"},`,
    ],
    ['range outgrown', 'out-of-sync', /(packages\]\n[\w-]+ = ")[^"]+/, '$1>=9999', 'Pipfile'],
  ],

  'requirements.txt': [
    ['changed hash', 'changed-hash', /(--hash=sha256:)(.)/, alterHash],
    ['removed hash', 'missing-integrity', /(?: \\\n +--hash=\S+)+/, ''],
    ['moved host', 'unexpected-host', /$/, '\n--index-url https://evil.example.net/simple\n'],
    ['plain HTTP', 'insecure-http', /$/, '\n--extra-index-url http://evil.example.net/simple\n'],
    ['hijacked release', 'malicious-package', /$/, `\n${HIJACKED_PYTHON.join('==')}\n`],
  ],

  'pylock.toml': [
    ...PYTHON_FILES,
    [
      'hijacked release',
      'malicious-package',
      /\[\[packages\]\](?=[^]*?(url = "https:\/\/[^/]+\/))/,
      `$&\nname = "${HIJACKED_PYTHON[0]}"\nversion = "${HIJACKED_PYTHON[1]}"\nsdist = { $1${HIJACKED_PYTHON.join('-')}.tar.gz" }\n$&`,
    ],
  ],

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

  'packages.lock.json': [
    ['changed hash', 'changed-hash', /("contentHash": ")(.)/, alterHash],
    ['removed hash', 'missing-integrity', /,\s*"contentHash": "[^"]*"/, ''],
    [
      'unrequested entry',
      'unrequested-entry',
      /("dependencies": \{\s*"[^"]+": \{)(?=\s*")/,
      '$1 "Planted": { "type": "Transitive", "resolved": "1.0.0", "contentHash": "AA==" },',
    ],
    ['range outgrown', 'out-of-sync', /("type": "Direct",\s*"requested": "\[)/g, '$19'],
    ['floating version', 'unbounded-version', /(<PackageReference [^>]*Version=")[^"*]+/, '$1*', /proj$/],
    ['moved host', 'unexpected-host', /(<add [^>]*value="https:\/\/)[^/]+/, '$1evil.example.net', /^nuget\.config$/i],
    ['plain HTTP', 'insecure-http', /(<add [^>]*value="http)s/, '$1', /^nuget\.config$/i],
  ],

  'gradle.lockfile': [],

  'verification-metadata.xml': [['changed hash', 'changed-hash', /(<sha\d+ value=")(.)/, alterHash]],

  'gradle-wrapper.properties': [
    ['changed hash', 'changed-hash', /^(distributionSha256Sum=)(.)/m, alterHash],
    ['removed hash', 'missing-integrity', /^distributionSha256Sum=.*\n/m, ''],
    [
      'moved host',
      'unexpected-host',
      /^(distributionUrl=https\\?:\/\/)[^/]+(.*)/m,
      '$1evil.example.net$2\ndistributionSha256Sum=',
    ],
    ['plain HTTP', 'insecure-http', /^(distributionUrl=http)s/m, '$1'],
  ],
};
