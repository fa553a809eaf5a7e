import type { Repository } from '../../core/auditor.js';
import { baseName, parentFolder } from '../../core/paths.js';
import { PUBLIC_PREFIX } from '../../knowledge/path-roles.js';
import { FolderSet } from './scopes.js';

/** Names that mean something only where a tool is in use; elsewhere they are the application's own. */
interface Tool {
  readonly names: RegExp;
  /** The name of a file at the top of a project that uses it. */
  readonly marker: string;
  /** What that file must hold. */
  readonly holding?: RegExp;
}

const SUPPLIERS: readonly Tool[] = [
  { names: /^PUBLIC_URL$/, marker: 'package.json', holding: /"react-scripts"\s*:/ },
  { names: /^(?:CONTEXT|BRANCH|PULL_REQUEST|REVIEW_ID|COMMIT_REF|URL|DEPLOY_(?:PRIME_)?URL)$/, marker: 'netlify.toml' },
];

const BARE_PUBLIC_PREFIX: Tool = {
  names: /^PUBLIC_/,
  marker: 'package.json',
  holding: /"(?:@sveltejs\/kit|astro)"\s*:\s*"(?!astro\b)/,
};

const PUBLIC_NAME = new RegExp(`^${PUBLIC_PREFIX.source}`);
const SET_FOR_BUILD_SCRIPTS = /^(?:TARGET|HOST|PROFILE|OPT_LEVEL|NUM_JOBS|RUSTC|DOCS_RS|DEP_\w+)$/;

export interface Tools {
  /** Whether a tool sets the variable for this file. */
  supplies(name: string, path: string): boolean;
  /** The prefix, if the name has one, that makes a bundler ship the variable to the client from this file. */
  publicPrefixOf(name: string, path: string): string | undefined;
}

async function projectsUsing({ marker, holding }: Tool, repository: Repository): Promise<FolderSet> {
  const projects = new FolderSet();
  for (const { path } of repository.files.filter((file) => baseName(file.path) === marker)) {
    const isUsed = !holding || (await repository.derive(path, holding.source, ({ text }) => holding.test(text)));
    if (isUsed) projects.add(parentFolder(path));
  }
  return projects;
}

/** Looks for a tool only when one of `names` could be that tool's. */
export async function findTools(names: readonly string[], repository: Repository): Promise<Tools> {
  const projects = new Map<Tool, FolderSet>();
  for (const tool of [...SUPPLIERS, BARE_PUBLIC_PREFIX]) {
    if (names.some((name) => tool.names.test(name))) projects.set(tool, await projectsUsing(tool, repository));
  }
  return {
    supplies: (name, path) =>
      (baseName(path) === 'build.rs' && SET_FOR_BUILD_SCRIPTS.test(name)) ||
      SUPPLIERS.some((tool) => tool.names.test(name) && projects.get(tool)?.nearest(parentFolder(path)) !== undefined),
    publicPrefixOf: (name, path) =>
      PUBLIC_NAME.exec(name)?.[0] ??
      (projects.get(BARE_PUBLIC_PREFIX)?.isInLineWith(parentFolder(path))
        ? BARE_PUBLIC_PREFIX.names.exec(name)?.[0]
        : undefined),
  };
}
