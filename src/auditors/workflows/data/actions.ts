/** What well-known actions do with their inputs and outputs. Names are in lower case. As of December 2026. */

export const CHECKOUT = 'actions/checkout';
export const GITHUB_SCRIPT = 'actions/github-script';
export const UPLOAD_ARTIFACT = 'actions/upload-artifact';

const VIRTUAL_MACHINES = ['dragonflybsd', 'freebsd', 'netbsd', 'omnios', 'openbsd', 'solaris'].map(
  (system) => `vmactions/${system}-vm`,
);

/** Inputs that the action runs as code. */
export const CODE_INPUTS: ReadonlyMap<string, readonly string[]> = new Map([
  [GITHUB_SCRIPT, ['script']],
  ['8398a7/action-slack', ['custom_payload']],
  ['addnab/docker-run-action', ['run']],
  ['amadevus/pwsh-script', ['script']],
  ['appleboy/ssh-action', ['script']],
  ['azure/cli', ['inlinescript']],
  ['azure/powershell', ['inlinescript']],
  ['cloudflare/wrangler-action', ['precommands', 'postcommands']],
  ['cross-platform-actions/action', ['run']],
  ['devcontainers/ci', ['runcmd']],
  ['jannekem/run-python-script-action', ['script']],
  ['mathiasvr/command-output', ['run']],
  ['mikefarah/yq', ['cmd']],
  ['nick-fields/retry', ['command', 'on_retry_command', 'new_command_on_retry']],
  ['nick-invision/retry', ['command', 'on_retry_command', 'new_command_on_retry']],
  ['reactivecircus/android-emulator-runner', ['script']],
  ['sergeysova/jq-action', ['cmd']],
  ['uraimo/run-on-arch-action', ['setup', 'install', 'run']],
  ['wandalen/wretry.action', ['command']],
  ...VIRTUAL_MACHINES.map((name): [string, string[]] => [name, ['prepare', 'run']]),
]);

/** Actions that build or run the project in the workspace. Some do so only when the named input is set. */
export const PROJECT_RUNNERS: ReadonlyMap<string, string | undefined> = new Map([
  ['actions-rs/cargo', undefined],
  ['actions/jekyll-build-pages', undefined],
  ['andresz1/size-limit-action', undefined],
  ['bahmutov/npm-install', undefined],
  ['changesets/action', undefined],
  ['chromaui/action', undefined],
  ['cloudflare/wrangler-action', undefined],
  ['cross-platform-actions/action', 'run'],
  ['cypress-io/github-action', undefined],
  ['devcontainers/ci', undefined],
  ['docker/bake-action', undefined],
  ['docker/build-push-action', undefined],
  ['github/codeql-action/autobuild', undefined],
  ['goreleaser/goreleaser-action', undefined],
  ['gradle/gradle-build-action', 'arguments'],
  ['nick-fields/retry', undefined],
  ['pnpm/action-setup', 'run_install'],
  ['pre-commit/action', undefined],
  ['preactjs/compressed-size-action', undefined],
  ['pypa/cibuildwheel', undefined],
  ['ramsey/composer-install', undefined],
  ['reactivecircus/android-emulator-runner', undefined],
  ['ruby/setup-ruby', 'bundler-cache'],
  // The project's sonar-project.properties can name the program that the scanner starts.
  ['sonarsource/sonarcloud-github-action', undefined],
  ['sonarsource/sonarqube-scan-action', undefined],
  ['uraimo/run-on-arch-action', 'run'],
  ['wandalen/wretry.action', 'command'],
  ...VIRTUAL_MACHINES.map((name) => [name, 'run'] as const),
]);

/** Actions that export every variable of an env file, each with the input that names the file's folder. */
export const ENV_FILE_LOADERS: ReadonlyMap<string, string> = new Map([
  ['aarcangeli/load-dotenv', 'path'],
  ['xom9ikk/dotenv', 'path'],
]);

/** Actions that check a user's access: each either fails the step or only reports the answer. */
export const ACCESS_CHECKS: ReadonlyMap<string, 'stops' | 'reports'> = new Map([
  ['actions-cool/check-user-permission', 'reports'],
  ['github/branch-deploy', 'reports'],
  ['github/command', 'reports'],
  ['lannonbr/repo-permission-check-action', 'stops'],
  ['morfien101/actions-authorized-user', 'reports'],
  ['prince-chrismc/check-actor-permissions-action', 'stops'],
  ['scherermichael-oss/action-has-permission', 'reports'],
  ['sushichop/action-repository-permission', 'stops'],
  ['themoddinginquisition/actions-team-membership', 'stops'],
  ['tspascoal/get-user-teams-membership', 'reports'],
  ['xt0rted/slash-command-action', 'stops'],
]);

/** For each major version of actions/checkout, the first release that refuses a fork's code under a privileged trigger. */
export const CHECKOUT_REFUSES_FORKS_FROM: ReadonlyMap<number, string> = new Map([
  [1, '2'],
  [2, '2.8'],
  [3, '3.7'],
  [4, '4.4'],
  [5, '5.1'],
  [6, '6.1'],
]);

/**
 * The versions of actions/checkout that refuse forks or keep the token outside the workspace, by commit, for pins that
 * have no version comment. From the tags of https://github.com/actions/checkout, July 2026.
 */
export const CHECKOUT_COMMITS: ReadonlyMap<string, readonly number[]> = new Map([
  ['0717577d4573', [2, 8, 0]],
  ['a37ce9120846', [3, 7, 0]],
  ['11d5960a3267', [4, 4, 0]],
  ['fbc6f3992d24', [5, 1, 0]],
  ['1af3b93b6815', [6, 0, 0]],
  ['8e8c483db84b', [6, 0, 1]],
  ['de0fac2e4500', [6, 0, 2]],
  ['df4cb1c069e1', [6, 0, 3]],
  ['d23441a48e51', [6, 1, 0]],
  ['9c091bb21b7c', [7, 0, 0]],
  ['3d3c42e5aac5', [7, 0, 1]],
]);

/** Actions that merge or approve a pull request. */
export const APPROVING_ACTIONS: ReadonlySet<string> = new Set([
  'ahmadnassri/action-dependabot-auto-merge',
  'hmarr/auto-approve-action',
  'pascalgn/automerge-action',
  'peter-evans/enable-pull-request-automerge',
]);

/** Actions that push with the credentials that the checkout left. */
export const PUSHING_ACTIONS: ReadonlySet<string> = new Set([
  'ad-m/github-push-action',
  'changesets/action',
  'endbug/add-and-commit',
  'jamesives/github-pages-deploy-action',
  'peter-evans/create-pull-request',
  'stefanzweifel/git-auto-commit-action',
]);

/** Actions that a tool on GitHub's runners can replace, each with the command. */
export const REPLACEABLE_ACTIONS: ReadonlyMap<string, string> = new Map([
  ['actions-ecosystem/action-add-labels', 'gh issue edit'],
  ['actions-ecosystem/action-remove-labels', 'gh issue edit'],
  ['addnab/docker-run-action', 'docker run'],
  ['dtolnay/rust-toolchain', 'rustup'],
  ['endbug/add-and-commit', 'git'],
  ['ncipollo/release-action', 'gh release'],
  ['peter-evans/create-or-update-comment', 'gh pr comment'],
  ['peter-evans/create-pull-request', 'gh pr create'],
  ['sergeysova/jq-action', 'jq'],
  ['softprops/action-gh-release', 'gh release'],
  ['stefanzweifel/git-auto-commit-action', 'git'],
  ['svenstaro/upload-release-action', 'gh release'],
]);

/** An action that can restore a cache. */
interface CacheUser {
  /** The input that turns its cache on or off. With none it is always on. */
  readonly input?: string;
  /** The first release that has the cache. */
  readonly since?: string;
  /** The first release in which the input is on unless it is set. */
  readonly onByDefaultSince?: string;
  /** An input that, when true, keeps it from restoring. */
  readonly unless?: string;
}

const OPT_IN: CacheUser = { input: 'cache' };
const OPT_OUT: CacheUser = { input: 'cache', onByDefaultSince: '0' };

const CACHE_USERS: ReadonlyMap<string, CacheUser> = new Map<string, CacheUser>([
  ['actions/cache', { unless: 'lookup-only' }],
  ['actions/cache/restore', { unless: 'lookup-only' }],
  ['actions/setup-dotnet', { ...OPT_IN, since: '3.2' }],
  ['actions/setup-go', { ...OPT_IN, since: '3.2', onByDefaultSince: '4' }],
  ['actions/setup-java', { ...OPT_IN, since: '2.3' }],
  ['actions/setup-node', { ...OPT_IN, since: '2.2' }],
  ['actions/setup-python', { ...OPT_IN, since: '2.3' }],
  ['actions-rust-lang/setup-rust-toolchain', OPT_OUT],
  ['astral-sh/setup-uv', { input: 'enable-cache' }],
  ['awalsh128/cache-apt-pkgs-action', {}],
  ['gradle/actions/setup-gradle', { unless: 'cache-disabled' }],
  ['hendrikmuhs/ccache-action', { input: 'restore', onByDefaultSince: '0' }],
  ['jdx/mise-action', { ...OPT_OUT, since: '1.2' }],
  ['mozilla-actions/sccache-action', {}],
  ['pyo3/maturin-action', { input: 'sccache' }],
  ['ruby/setup-ruby', { input: 'bundler-cache' }],
  ['swatinem/rust-cache', { unless: 'lookup-only' }],
]);

/** A setup action that is not listed is assumed to have the usual `cache` input. */
export function findCacheUser(action: string): CacheUser | undefined {
  return CACHE_USERS.get(action) ?? (/\/setup-|-setup$/.test(action) ? OPT_IN : undefined);
}

/** Actions that publish a package or a release. Some do so only when the named input is set. */
export const PUBLISHING_ACTIONS: ReadonlyMap<string, string | undefined> = new Map([
  ['changesets/action', 'publish'],
  ['goreleaser/goreleaser-action', undefined],
  ['js-devtools/npm-publish', undefined],
  ['ncipollo/release-action', undefined],
  ['pypa/gh-action-pypi-publish', undefined],
  ['rubygems/release-gem', undefined],
  ['softprops/action-gh-release', undefined],
  ['svenstaro/upload-release-action', undefined],
]);

/** Actions that fetch the newest release of their tool unless `version` says otherwise. */
export const LATEST_BY_DEFAULT: ReadonlySet<string> = new Set([
  '1password/load-secrets-action',
  'aquasecurity/setup-trivy',
]);

/** Widely used actions, whose owners' names are worth imitating: repositories by owner. */
export const POPULAR_ACTIONS: Readonly<Record<string, string>> = {
  actions:
    'attest-build-provenance cache checkout configure-pages create-github-app-token dependency-review-action deploy-pages download-artifact first-interaction github-script labeler setup-dotnet setup-go setup-java setup-node setup-python stale upload-artifact upload-pages-artifact',
  'actions-rust-lang': 'setup-rust-toolchain',
  anchore: 'sbom-action scan-action',
  anthropics: 'claude-code-action claude-code-base-action',
  appleboy: 'scp-action ssh-action',
  aquasecurity: 'setup-trivy trivy-action',
  'astral-sh': 'ruff-action setup-uv',
  'aws-actions': 'amazon-ecr-login configure-aws-credentials',
  azure: 'cli login setup-helm setup-kubectl webapps-deploy',
  changesets: 'action',
  cloudflare: 'wrangler-action',
  codecov: 'codecov-action',
  coverallsapp: 'github-action',
  'cypress-io': 'github-action',
  denoland: 'setup-deno',
  dependabot: 'fetch-metadata',
  docker: 'bake-action build-push-action login-action metadata-action setup-buildx-action setup-qemu-action',
  dorny: 'paths-filter test-reporter',
  dtolnay: 'rust-toolchain',
  github: 'codeql-action',
  golangci: 'golangci-lint-action',
  'google-github-actions': 'auth deploy-cloudrun run-gemini-cli setup-gcloud',
  googleapis: 'release-please-action',
  goreleaser: 'goreleaser-action',
  gradle: 'actions gradle-build-action',
  hashicorp: 'setup-terraform vault-action',
  jamesives: 'github-pages-deploy-action',
  ncipollo: 'release-action',
  openai: 'codex-action',
  ossf: 'scorecard-action',
  'oven-sh': 'setup-bun',
  peaceiris: 'actions-gh-pages',
  'peter-evans': 'create-or-update-comment create-pull-request find-comment repository-dispatch',
  pnpm: 'action-setup',
  'pre-commit': 'action',
  pypa: 'cibuildwheel gh-action-pypi-publish',
  'release-drafter': 'release-drafter',
  ruby: 'setup-ruby',
  shivammathur: 'setup-php',
  sigstore: 'cosign-installer',
  slackapi: 'slack-github-action',
  softprops: 'action-gh-release',
  stefanzweifel: 'git-auto-commit-action',
  'step-security': 'harden-runner',
  subosito: 'flutter-action',
  swatinem: 'rust-cache',
  'taiki-e': 'install-action',
  'tj-actions': 'changed-files',
};
