/** What actions and commands ask of the job's token, from their own documentation. `[]` means nothing beyond reading. */

export type Grant = readonly [scope: string, level: 'read' | 'write'];

const write = (...scopes: string[]): Grant[] => scopes.map((scope) => [scope, 'write']);
const read = (...scopes: string[]): Grant[] => scopes.map((scope) => [scope, 'read']);

/** What `write-all` grants. */
export const WRITABLE_SCOPES: readonly string[] = [
  'actions',
  'artifact-metadata',
  'attestations',
  'checks',
  'contents',
  'deployments',
  'discussions',
  'id-token',
  'issues',
  'packages',
  'pages',
  'pull-requests',
  'repository-projects',
  'security-events',
  'statuses',
];

export const ACTION_GRANTS: readonly (readonly [RegExp, readonly Grant[]])[] = [
  [
    /^actions\/(?:checkout|setup-[\w-]+|cache(?:\/\w+)?|upload-artifact|upload-pages-artifact|dependency-review-action)$/,
    [],
  ],
  [/^actions\/download-artifact$/, read('actions')],
  [/^actions\/configure-pages$/, read('pages')],
  [/^actions\/deploy-pages$/, write('pages', 'id-token')],
  [/^actions\/labeler$/, write('pull-requests')],
  [/^actions\/(?:stale|first-interaction)$/, write('issues', 'pull-requests')],
  [/^actions\/attest(?:-[\w-]+)?$/, write('attestations', 'id-token')],
  [/^github\/codeql-action\//, [...write('security-events'), ...read('actions')]],
  [/^(?:softprops\/action-gh-release|ncipollo\/release-action|goreleaser\/goreleaser-action)$/, write('contents')],
  [/^(?:peaceiris\/actions-gh-pages|stefanzweifel\/git-auto-commit-action|endbug\/add-and-commit)$/, write('contents')],
  [
    /^(?:peter-evans\/create-pull-request|changesets\/action|googleapis\/release-please-action)$/,
    write('contents', 'pull-requests'),
  ],
  [/^dorny\/paths-filter$/, read('pull-requests')],
  [
    /^(?:[\w-]+\/setup-[\w-]+|pnpm\/action-setup|swatinem\/rust-cache|dtolnay\/rust-toolchain|codecov\/codecov-action)$/,
    [],
  ],
  [/^docker\/(?:setup-[\w-]+|metadata-action|build-push-action)$/, []],
];

/** Matched against a command line. The first that fits counts. */
export const COMMAND_GRANTS: readonly (readonly [RegExp, readonly Grant[]])[] = [
  [/^git (?:\S+ ){0,6}push\b/, write('contents')],
  [/^gh release (?:view|list|download)\b/, []],
  [/^gh release\b/, write('contents')],
  [/^gh pr (?:view|list|diff|checkout)\b/, read('pull-requests')],
  [/^gh pr merge\b/, write('contents', 'pull-requests')],
  [/^gh pr (?:create|edit|comment|review|close|ready|reopen)\b/, write('pull-requests')],
  [/^gh issue (?:view|list)\b/, read('issues')],
  [/^gh (?:issue|label)\b/, write('issues')],
  [/^gh (?:run|workflow) (?:view|list|download|watch)\b/, read('actions')],
  [/^gh (?:run|workflow|cache)\b/, write('actions')],
];
