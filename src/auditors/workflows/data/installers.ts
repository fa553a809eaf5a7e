/** Commands that install a package outside any lockfile. As of December 2026. */

interface Installer {
  /** The words before the packages, tested against the program and its operands. */
  readonly command: RegExp;
  /** Whether a package, as written, names its version. */
  readonly versioned: RegExp;
  /** Options that take a value. */
  readonly valued: readonly string[];
  /** Options that settle the version some other way. */
  readonly settling?: readonly string[];
  /** Only the first operand is a package; the rest are its arguments. */
  readonly runsPackage?: boolean;
}

const NPM = {
  versioned: /.@(?!latest$|next$)/,
  valued: ['--prefix', '--registry', '-w', '--workspace', '--filter', '-C', '--dir', '--loglevel', '--omit'],
};
const PIP = {
  versioned: /==|@(?!latest$)/,
  valued: [
    '-r',
    '--requirement',
    '-e',
    '--editable',
    '-i',
    '--index-url',
    '--extra-index-url',
    '-f',
    '--find-links',
    '-t',
    '--target',
    '--python',
    '-p',
    '--group',
    '--only-binary',
    '--no-binary',
    '--upgrade-strategy',
    '--with',
  ],
  settling: ['-c', '--constraint', '--require-hashes', '--no-index', '--from', '--spec'],
};

export const INSTALLER_HINT =
  /\b(?:p?npm|yarn|bun|pip3?|gem|cargo) (?:\S{1,99} ){0,3}(?:b?install|i|add|dlx) |\b(?:uvx|pipx|uv tool) |@(?:latest|master|main)\b/;

export const INSTALLERS: readonly Installer[] = [
  { ...NPM, command: /^(?:npm (?:install|i|add)|(?:pnpm|bun) (?:add|install|i)|yarn (?:global )?add) / },
  { ...NPM, command: /^(?:pnpm|yarn) dlx /, runsPackage: true },
  // With no version npx takes the project's own copy first.
  { ...NPM, command: /^(?:npx|bunx) /, versioned: /^(?!.*@latest$)/, runsPackage: true },
  { ...PIP, command: /^(?:(?:python3? |uv )?pip3?|pipx|uv tool) install / },
  { ...PIP, command: /^(?:uvx|pipx run|uv tool run) /, runsPackage: true },
  { command: /^gem install /, versioned: /:/, valued: ['--source'], settling: ['-v', '--version'] },
  {
    command: /^cargo b?install /,
    versioned: /@/,
    valued: ['--features', '--root', '--target'],
    settling: ['--version', '--path', '--rev', '--tag'],
  },
  { command: /^go (?:install|run) /, versioned: /^(?!.*@(?:latest|master|main)$)/, valued: [], runsPackage: true },
];

/** Actions that fetch the newest release of their tool unless `version` says otherwise. */
export const LATEST_BY_DEFAULT: ReadonlySet<string> = new Set([
  '1password/load-secrets-action',
  'aquasecurity/setup-trivy',
]);
