// The variables that operating systems, hosts and build tools set, and the prefixes that bundlers make public.

import type { Repository } from '../../core/auditor.js';
import { baseName, parentFolder } from '../../core/paths.js';
import { PUBLIC_PREFIX } from '../../knowledge/path-roles.js';
import { FolderSet } from './scopes.js';

/** A tool whose `names` are special only in a project that uses it. Elsewhere they are the application's own. */
interface Tool {
  readonly names: RegExp;
  /** The name of a file at the top of a project that uses it. */
  readonly marker: string;
  /** What that file must hold. */
  readonly content?: RegExp;
}

export interface BuildTools {
  /** Whether a tool sets the variable for this file. */
  supplies(name: string, path: string): boolean;
  /** The prefix, if the name has one, that makes a bundler ship the variable to the client from this file. */
  findPublicPrefix(name: string, path: string): string | undefined;
}

/** Variables that a system, a tool or a host sets, and so no template has to list. `*` ends a prefix. */
const PLATFORM_NAMES = {
  posix: `USER LOGNAME PWD SHELL TERM LANG LANGUAGE LC_* TZ TMPDIR HOSTNAME PORT DEBUG EDITOR VISUAL PAGER DISPLAY
    WAYLAND_DISPLAY XDG_* SSH_AUTH_SOCK SSH_CLIENT SSH_CONNECTION SSH_TTY
    LD_LIBRARY_PATH DYLD_LIBRARY_PATH`,
  windows: `TEMP TMP APPDATA LOCALAPPDATA USERPROFILE HOMEDRIVE HOMEPATH COMPUTERNAME PATHEXT COMSPEC ComSpec SYSTEMROOT
    SystemRoot WINDIR PROGRAMFILES ProgramFiles PROGRAMDATA ProgramData WSL_DISTRO_NAME USERNAME USERDOMAIN`,
  terminal: 'NO_COLOR FORCE_COLOR COLORTERM TERM_PROGRAM COLUMNS',
  network: `SSL_CERT_FILE SSL_CERT_DIR HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy
    no_proxy`,
  node: `npm_* INIT_CWD NODE_OPTIONS NODE_PATH NODE_EXTRA_CA_CERTS NODE_TLS_REJECT_UNAUTHORIZED NEXT_RUNTIME NEXT_PHASE
    JEST_WORKER_ID VITEST STORYBOOK TAURI_DEV_HOST TAURI_ENV_* EXPO_OS`,
  rust: 'CARGO CARGO_* OUT_DIR RUST_LOG RUST_BACKTRACE NEXTEST NEXTEST_*',
  go: 'GOPATH GOROOT GOOS GOARCH',
  python: 'PYTHONPATH VIRTUAL_ENV CONDA_PREFIX PYTEST_CURRENT_TEST',
  ruby: 'RAILS_ENV RACK_ENV BUNDLE_GEMFILE',
  jvm: 'JAVA_HOME ANDROID_HOME',
  dotnet: 'ASPNETCORE_ENVIRONMENT DOTNET_ENVIRONMENT DOTNET_RUNNING_IN_CONTAINER',
  compose: 'COMPOSE_*',
  // Listed one by one: GITHUB_CLIENT_SECRET and GITHUB_TOKEN are the application's own.
  githubActions: `GITHUB_ACTION GITHUB_ACTION_PATH GITHUB_ACTION_REF GITHUB_ACTION_REPOSITORY GITHUB_ACTIONS GITHUB_ACTOR
    GITHUB_ACTOR_ID GITHUB_API_URL GITHUB_BASE_REF GITHUB_ENV GITHUB_EVENT_NAME GITHUB_EVENT_PATH GITHUB_GRAPHQL_URL
    GITHUB_HEAD_REF GITHUB_JOB GITHUB_OUTPUT GITHUB_PATH GITHUB_REF GITHUB_REF_NAME GITHUB_REF_PROTECTED GITHUB_REF_TYPE
    GITHUB_REPOSITORY GITHUB_REPOSITORY_ID GITHUB_REPOSITORY_OWNER GITHUB_REPOSITORY_OWNER_ID GITHUB_RETENTION_DAYS
    GITHUB_RUN_ATTEMPT GITHUB_RUN_ID GITHUB_RUN_NUMBER GITHUB_SERVER_URL GITHUB_SHA GITHUB_STATE GITHUB_STEP_SUMMARY
    GITHUB_TRIGGERING_ACTOR GITHUB_WORKFLOW GITHUB_WORKFLOW_REF GITHUB_WORKFLOW_SHA GITHUB_WORKSPACE RUNNER_* INPUT_*`,
  gitlab: 'CI_* GITLAB_CI',
  vercel: `VERCEL VERCEL_ENV VERCEL_URL VERCEL_GIT_* VERCEL_BRANCH_URL VERCEL_PROJECT_PRODUCTION_URL VERCEL_REGION
    NEXT_PUBLIC_VERCEL_ENV NEXT_PUBLIC_VERCEL_URL NEXT_PUBLIC_VERCEL_GIT_*`,
  otherHosts: `NETLIFY AWS_REGION AWS_EXECUTION_ENV AWS_LAMBDA_* K_SERVICE K_REVISION DYNO FLY_APP_NAME FLY_REGION
    KUBERNETES_SERVICE_* CF_PAGES CF_PAGES_* RENDER RENDER_EXTERNAL_URL RAILWAY_ENVIRONMENT RAILWAY_PUBLIC_DOMAIN`,
};

const SUPPLIERS: readonly Tool[] = [
  { names: /^PUBLIC_URL$/, marker: 'package.json', content: /"react-scripts"\s*:/ },
  { names: /^(?:CONTEXT|BRANCH|PULL_REQUEST|REVIEW_ID|COMMIT_REF|URL|DEPLOY_(?:PRIME_)?URL)$/, marker: 'netlify.toml' },
];

/** SvelteKit and Astro ship every `PUBLIC_` variable to the browser. */
const BARE_PUBLIC_PREFIX: Tool = {
  names: /^PUBLIC_/,
  marker: 'package.json',
  content: /"(?:@sveltejs\/kit|astro)"\s*:\s*"(?!astro\b)/,
};

const PUBLIC_NAME = new RegExp(`^${PUBLIC_PREFIX.source}`);
const SET_FOR_BUILD_SCRIPTS = /^(?:TARGET|HOST|PROFILE|OPT_LEVEL|NUM_JOBS|RUSTC|DOCS_RS|DEP_\w+)$/;

/** Matches the names that no template has to list: the platform's, and those in `ignoreEnv`. */
export function createIgnoredTest(ignoreEnv: readonly string[]): (name: string) => boolean {
  const entries = [...Object.values(PLATFORM_NAMES).flatMap((names) => names.split(/\s+/)), ...ignoreEnv];
  const exact = new Set(entries);
  const lengths = [...new Set(entries.filter((entry) => entry.endsWith('*')).map(({ length }) => length - 1))];
  return (name) => exact.has(name) || lengths.some((length) => exact.has(`${name.slice(0, length)}*`));
}

async function findProjectsUsing({ marker, content }: Tool, repository: Repository): Promise<FolderSet> {
  const projects = new FolderSet();
  for (const { path } of repository.files.filter((file) => baseName(file.path) === marker)) {
    const isUsed = !content || (await repository.derive(path, content.source, ({ text }) => content.test(text)));
    if (isUsed) projects.add(parentFolder(path));
  }
  return projects;
}

/** Looks for a tool only when one of `names` could be that tool's. */
export async function findTools(names: readonly string[], repository: Repository): Promise<BuildTools> {
  const projects = new Map<Tool, FolderSet>();
  for (const tool of [...SUPPLIERS, BARE_PUBLIC_PREFIX]) {
    if (names.some((name) => tool.names.test(name))) projects.set(tool, await findProjectsUsing(tool, repository));
  }
  return {
    supplies: (name, path) =>
      (baseName(path) === 'build.rs' && SET_FOR_BUILD_SCRIPTS.test(name)) ||
      SUPPLIERS.some((tool) => tool.names.test(name) && projects.get(tool)?.nearest(parentFolder(path)) !== undefined),
    findPublicPrefix: (name, path) =>
      PUBLIC_NAME.exec(name)?.[0] ??
      (projects.get(BARE_PUBLIC_PREFIX)?.overlaps(parentFolder(path))
        ? BARE_PUBLIC_PREFIX.names.exec(name)?.[0]
        : undefined),
  };
}
