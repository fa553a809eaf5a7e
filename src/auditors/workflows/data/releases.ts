/** What restores a cache, and what publishes. As of December 2026. */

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

export function cacheUserOf(action: string): CacheUser | undefined {
  return CACHE_USERS.get(action) ?? (/\/setup-|-setup$/.test(action) ? OPT_IN : undefined);
}

/** Each with the input that must be set for it to publish, if there is one. */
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
