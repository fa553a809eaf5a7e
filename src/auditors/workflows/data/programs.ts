/** What common programs read, print, run, install and publish. As of December 2026. */

import { wordSet } from '../../../core/collections.js';
import { LAUNCHERS } from '../../../knowledge/launchers.js';

/** Programs that run nothing from the files that they are given, nor from the folder that they are in. */
export const READERS = wordSet(`
  : [ [[ alias awk base64 basename break cat cd chmod chown cmp column comm continue cp curl cut date declare df diff dirname
  du echo egrep exit export false fgrep file find fold gh git grep gunzip gzip head hostname id join jq kill ln local
  ls mapfile md5sum mkdir mktemp mv nl nproc paste popd printenv printf pushd pwd read readarray readlink readonly
  realpath return rev rg rm rmdir rsync sed seq set sha1sum sha256sum sha512sum shasum shift shopt sleep sort stat tac
  tail tar tee test touch tr trap tree true type umask uname uniq unset unzip wait wc wget which whoami yes yq zip
  apt apt-get command free ifconfig lscpu nvidia-smi openssl ps
  add-content copy-item else elseif foreach get-childitem get-content if new-item remove-item select-string test-path
  write-error write-host write-output write-warning
`);

/** Launchers such as `npx`, which read the project's own settings and may run its copy of a package. */
const NPM_LAUNCHERS = LAUNCHERS.flatMap(({ ecosystem, commands }) => (ecosystem === 'npm' ? commands : [])).filter(
  (command) => !command.includes(' '),
);

/** Programs that run the project in the working folder: its scripts, its plug-ins or configuration that is code. */
export const PROJECT_TOOLS = wordSet(`
  ant bazel bazelisk bun bundle cargo cmake composer deno dotnet eslint flutter go gradle gulp hatch jest just make maven
  meson mix mkdocs msbuild mvn ninja nox npm pdm pipenv pnpm poetry pre-commit prettier pytest rake sbt sphinx-build
  swift task terraform tox turbo uv vite vitest webpack yarn ${NPM_LAUNCHERS.join(' ')}
`);

/** Programs whose output has a fixed alphabet, or is quoted for the shell, whatever they are given. */
export const FIXED_OUTPUT = wordSet(`
  [ [[ cksum date du expr getopt id md5 md5sum nproc openssl seq sha1sum sha224sum sha256sum sha384sum sha512sum shasum
  stat test uname uuidgen wc
`);

/** Programs that print a service's reply, which need not repeat their arguments. */
export const CLIENTS = wordSet(
  'aws az curl docker gcloud gh git helm invoke-restmethod invoke-webrequest kubectl npm wget',
);

/** Programs that print some of the files that they are given, or else of their input, with their options that take a value. */
export const FILE_READERS = new Map<string, readonly string[]>([
  ...[...wordSet('cat get-content tac rev uniq base64 ls find sed yq')].map((name) => [name, []] as const),
  ['head', ['-n', '-c']],
  ['tail', ['-n', '-c']],
  ['cut', ['-d', '-f', '-c', '-b']],
  ['sort', ['-k', '-t']],
  ['grep', ['-m', '-A', '-B', '-C']],
  ['egrep', ['-m', '-A', '-B', '-C']],
  ...['awk', 'gawk', 'mawk'].map((name) => [name, ['-F', '-v']] as const),
]);

/** The readers whose first operand is a pattern or a program, not a file. */
export const TAKES_SCRIPT = wordSet('awk egrep gawk grep mawk sed yq');

/** Filters whose programs can start a shell. */
export const TEXT_LANGUAGES = wordSet('awk gawk mawk sed');

interface CodeOptions {
  readonly options: readonly [string, ...string[]];
  /** The option does nothing over HTTPS, so the text must also choose the remote. */
  readonly needsRemote?: boolean;
  /** It takes several arguments to run a command, so a quoted word cannot. */
  readonly needsWords?: boolean;
}

/** Options whose value the program runs as a command, from each program's own help. */
export const CODE_OPTIONS = new Map<string, CodeOptions>([
  ['find', { options: ['-exec', '-execdir'], needsWords: true }],
  ['git clone', { options: ['--upload-pack', '-u'], needsRemote: true }],
  ['git fetch', { options: ['--upload-pack'], needsRemote: true }],
  ['git grep', { options: ['--open-files-in-pager'] }],
  ['git ls-remote', { options: ['--upload-pack'], needsRemote: true }],
  ['git pull', { options: ['--upload-pack'], needsRemote: true }],
  ['git push', { options: ['--receive-pack', '--exec'], needsRemote: true }],
  ['git rebase', { options: ['--exec', '-x'] }],
  ['make', { options: ['--eval', '-E'] }],
  ['tar', { options: ['--use-compress-program', '-I', '--to-command', '--checkpoint-action'] }],
  ['wget', { options: ['--use-askpass'] }],
  ['zip', { options: ['-TT'], needsWords: true }],
]);

interface Installer {
  /** The words before the packages, tested against the program and its operands. */
  readonly command: RegExp;
  /** Whether a package, as written, names its version. */
  readonly versioned: RegExp;
  /** Options that take a value. */
  readonly valued: readonly string[];
  /** Options that pin the version some other way. */
  readonly pinning?: readonly string[];
  /** Only the first operand is a package; the rest are its arguments. */
  readonly runsPackage?: boolean;
}

/** Whether a package, as written, names its version. */
export const VERSIONED = { npm: /.@(?!latest$|next$)/, pypi: /==|@(?!latest$)/ };

const NPM = {
  versioned: VERSIONED.npm,
  valued: ['--prefix', '--registry', '-w', '--workspace', '--filter', '-C', '--dir', '--loglevel', '--omit'],
};
const PIP_VALUED_OPTIONS = wordSet(`
  -r --requirement -e --editable -i --index-url --extra-index-url -f --find-links -t --target --python -p --group
  --only-binary --no-binary --upgrade-strategy --with
`);
const PIP = {
  versioned: VERSIONED.pypi,
  valued: [...PIP_VALUED_OPTIONS],
  pinning: ['-c', '--constraint', '--require-hashes', '--no-index'],
};

/** The launchers that download a package even when it has no `@latest`. */
const ALWAYS_DOWNLOADING = LAUNCHERS.flatMap(({ commands, prefersInstalled }) => (prefersInstalled ? [] : commands));

const FEW_WORDS = String.raw` (?:\S{1,99} ){0,3}`;

/** A quick test of a script, so that most need not be parsed for installers and launchers. */
export const INSTALLER_HINT = new RegExp(
  [...ALWAYS_DOWNLOADING, '(?:p?npm|yarn|bun|pip[3x]?|uv|gem|cargo) (?:b?install|i|add)']
    .map((command) => String.raw`\b${command.replaceAll(' ', FEW_WORDS)} `)
    .concat(String.raw`@(?:latest|master|main)\b`)
    .join('|'),
);

/** Commands that install a package outside any lockfile. */
export const INSTALLERS: readonly Installer[] = [
  { ...NPM, command: /^(?:npm (?:install|i|add)|(?:pnpm|bun) (?:add|install|i)|yarn (?:global )?add) / },
  { ...PIP, command: /^(?:(?:python3? |uv )?pip3?|pipx|uv tool) install / },
  { command: /^gem install /, versioned: /:/, valued: ['--source'], pinning: ['-v', '--version'] },
  {
    command: /^cargo b?install /,
    versioned: /@/,
    valued: ['--features', '--root', '--target'],
    pinning: ['--version', '--path', '--rev', '--tag'],
  },
  { command: /^go (?:install|run) /, versioned: /^(?!.*@(?:latest|master|main)$)/, valued: [], runsPackage: true },
];

/** A quick test of a script, so that most need not be parsed for PUBLISHING_COMMAND. */
export const PUBLISHING_HINT = / publish\b|twine upload|gem push|gh release (?:create|upload)|goreleaser/;

/** Tested against a command's program and arguments, joined by spaces. */
export const PUBLISHING_COMMAND =
  /^(?:(?:npm|pnpm|yarn|bun|cargo|uv|poetry|hatch|pdm|flit|maturin)(?: \S+){0,4} publish|(?:\S+ ){0,4}twine upload|gem push|gh release (?:create|upload)|goreleaser(?: release|(?= -)|$))(?: |$)/;

/** Options with which a publishing command or action publishes nothing. */
export const REHEARSAL = /--dry-run|--snapshot|--skip[-= ]publish|^(?:check|build)\b/;

interface TokenPublisher {
  readonly registry: string;
  readonly command: RegExp;
  /** The variables, in lower case, that hold its long-lived token. */
  readonly variables: readonly string[];
}

/** Commands that publish to a registry which also takes a workflow's OIDC identity. */
export const TOKEN_PUBLISHERS: readonly TokenPublisher[] = [
  {
    registry: 'npm',
    command: /^(?:npm|pnpm|yarn|bun) /,
    variables: ['node_auth_token', 'npm_token', 'yarn_npm_auth_token'],
  },
  {
    registry: 'PyPI',
    command: /\b(?:twine|uv|poetry|hatch|pdm|flit|maturin) /,
    variables: [
      'twine_password',
      'uv_publish_token',
      'poetry_pypi_token_pypi',
      'hatch_index_auth',
      'pdm_publish_password',
      'flit_password',
      'maturin_pypi_token',
    ],
  },
  { registry: 'The Rust registry', command: /^cargo /, variables: ['cargo_registry_token'] },
  { registry: 'RubyGems', command: /^gem /, variables: ['gem_host_api_key'] },
];
