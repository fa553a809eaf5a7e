/** What well-known actions do with their inputs and outputs. Names are in lower case. As of December 2026. */

export const CHECKOUT = 'actions/checkout';
export const GITHUB_SCRIPT = 'actions/github-script';
export const UPLOAD_ARTIFACT = 'actions/upload-artifact';

/** Inputs that the action runs as code. */
export const CODE_INPUTS: ReadonlyMap<string, readonly string[]> = new Map([
  [GITHUB_SCRIPT, ['script']],
  ['8398a7/action-slack', ['custom_payload']],
  ['addnab/docker-run-action', ['run']],
  ['appleboy/ssh-action', ['script']],
  ['azure/cli', ['inlinescript']],
  ['azure/powershell', ['inlinescript']],
  ['mikefarah/yq', ['cmd']],
  ['nick-fields/retry', ['command', 'on_retry_command', 'new_command_on_retry']],
  ['nick-invision/retry', ['command', 'on_retry_command', 'new_command_on_retry']],
  ['sergeysova/jq-action', ['cmd']],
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
  ['cypress-io/github-action', undefined],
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

/** Outputs that repeat a field of the pull request, each with that field's keys. */
export const PULL_REQUEST_OUTPUTS: ReadonlyMap<string, Readonly<Record<string, string>>> = new Map([
  ['xt0rted/pull-request-comment-branch', { head_ref: 'head.ref', head_sha: 'head.sha' }],
  ['alessbell/pull-request-comment-branch', { head_ref: 'head.ref', head_sha: 'head.sha' }],
  ['gotson/pull-request-comment-branch', { head_ref: 'head.ref', head_sha: 'head.sha' }],
  ['jwalton/gh-find-current-pr', { title: 'title', body: 'body' }],
]);

interface FileLister {
  readonly outputs: RegExp;
  /** From this version on it escapes the names, unless `safe_output` is false. */
  readonly escapesFrom?: string;
}

/** Actions that list the files of a pull request, whose author chose the names. */
export const FILE_LISTERS: ReadonlyMap<string, FileLister> = new Map([
  ['tj-actions/changed-files', { outputs: /_files$/, escapesFrom: '41' }],
  ['step-security/changed-files', { outputs: /_files$/, escapesFrom: '41' }],
  ['jitterbit/get-changed-files', { outputs: /^(?:all|added|modified|removed|renamed|added_modified)$/ }],
  ['ana06/get-changed-files', { outputs: /^(?:all|added|modified|removed|renamed|added_modified)$/ }],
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
 * The commits of those releases of actions/checkout that differ from an old one, so that a pin with no comment is
 * judged rightly. From the tags of https://github.com/actions/checkout, July 2026.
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

/** Actions that the tools on GitHub's runners can stand in for, each with the command. */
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
