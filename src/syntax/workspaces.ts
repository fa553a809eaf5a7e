/** Which folders the workspaces of npm, Yarn, Bun, pnpm, Cargo and uv list as their members. */
import { groupBy } from '../core/collections.js';
import { checkCount, LimitError } from '../core/errors.js';
import { baseName, isWithin, parentFolder, resolveFrom } from '../core/paths.js';
import type { SourceFile } from '../core/source-file.js';
import { type DocumentNode, itemTextsAt, nodeAt, type ParsedDocument } from './document.js';
import { countExpansions } from './pattern-index.js';

interface WorkspaceFormat {
  readonly parse: (file: SourceFile) => Promise<ParsedDocument>;
  /** The file that makes a folder a member. */
  readonly manifest: string;
  /** A file without this word declares no workspace, and need not be parsed. */
  readonly keyword: string;
  /** Globs for member folders; those that start with `!` exclude. */
  readonly patterns: (root: DocumentNode | undefined) => string[];
}

// Each parser loads only when a file needs it.
const readJson = async (file: SourceFile) => (await import('./json.js')).parseJson(file);
const readToml = async (file: SourceFile) => (await import('./toml.js')).parseToml(file);
const readYaml = async (file: SourceFile) => (await import('./yaml/parse.js')).parseYaml(file, { merge: true });

/** What is excluded takes the folders below it along. */
function membersLessExcluded(table: DocumentNode | undefined): string[] {
  return [...itemTextsAt(table, 'members'), ...itemTextsAt(table, 'exclude').map((folder) => `!${folder}/**`)];
}

const FORMATS = {
  'package.json': {
    parse: readJson,
    manifest: 'package.json',
    keyword: '"workspaces"',
    patterns: (root) => [...itemTextsAt(root, 'workspaces'), ...itemTextsAt(root, 'workspaces', 'packages')],
  },
  'pnpm-workspace.yaml': {
    parse: readYaml,
    manifest: 'package.json',
    keyword: 'packages',
    patterns: (root) => itemTextsAt(root, 'packages'),
  },
  'Cargo.toml': {
    parse: readToml,
    manifest: 'Cargo.toml',
    keyword: 'members',
    patterns: (root) => membersLessExcluded(nodeAt(root, 'workspace')),
  },
  'pyproject.toml': {
    parse: readToml,
    manifest: 'pyproject.toml',
    keyword: 'members',
    patterns: (root) => membersLessExcluded(nodeAt(root, 'tool', 'uv', 'workspace')),
  },
} satisfies Record<string, WorkspaceFormat>;

type WorkspaceFile = keyof typeof FORMATS;

const MAX_PATTERN_LENGTH = 512;
const MAX_BRACE_EXPANSIONS = 256;
const MAX_WILDCARDS = 5;
/** Each is tried on every manifest. A plain path is only looked up, so those have no limit. */
const MAX_GLOBS = 500;

const isGlob = (pattern: string) => /[*?[{]/.test(pattern);

/** The member globs in a file that can declare a workspace. No real workspace comes near the limits. */
export function workspacePatterns(name: WorkspaceFile, root: DocumentNode | undefined): string[] {
  const patterns = FORMATS[name].patterns(root);
  const globs = patterns.filter(isGlob);
  checkCount(globs.length, MAX_GLOBS, 'workspace glob');
  for (const glob of globs) {
    checkCount(glob.length, MAX_PATTERN_LENGTH, 'character in a workspace glob', 'characters in a workspace glob');
    // Each wildcard multiplies the time that a failing match can take.
    const wildcards = glob.match(/\*+/g) ?? [];
    checkCount(wildcards.length, MAX_WILDCARDS, 'wildcard in a workspace glob', 'wildcards in a workspace glob');
    const expansions = countExpansions(glob);
    checkCount(expansions, MAX_BRACE_EXPANSIONS, 'expansion of a workspace glob', 'expansions of a workspace glob');
  }
  return patterns;
}

/** Those of `manifests`, which are paths, whose folder the patterns of the workspace at `root` list. */
export async function listedManifests(
  root: string,
  patterns: readonly string[],
  manifests: readonly string[],
): Promise<string[]> {
  const candidates = manifests.filter((path) => isWithin(root, path) && parentFolder(path) !== root);
  if (patterns.length === 0 || candidates.length === 0) return [];
  const { Minimatch } = await import('minimatch');
  const options = { noext: true, nocomment: true, nonegate: true, braceExpandMax: MAX_BRACE_EXPANSIONS };
  // Matching the manifest, as package managers do, lets `a/**` list `a` itself.
  const compile = (written: readonly string[]) => {
    const folders = written.flatMap((glob) => resolveFrom('', glob.replaceAll('\\', '/')) ?? []);
    const plain = new Set(folders);
    const globs = folders.filter(isGlob);
    const matchers = globs.map((glob) => new Minimatch(`${glob}/*`, options));
    return (manifest: string) => plain.has(parentFolder(manifest)) || matchers.some((glob) => glob.match(manifest));
  };
  const isIncluded = compile(patterns.filter((glob) => !glob.startsWith('!')));
  const isExcluded = compile(patterns.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return candidates.filter((path) => {
    const relative = root === '' ? path : path.slice(root.length + 1);
    return isIncluded(relative) && !isExcluded(relative);
  });
}

async function readPatterns(file: SourceFile | undefined, format: WorkspaceFormat): Promise<string[]> {
  if (!file?.bytes.includes(format.keyword)) return [];
  try {
    const { root, error } = await format.parse(file);
    return error ? [] : format.patterns(root);
  } catch (error) {
    // The lockfile auditor reads the same files, and reports those that it cannot.
    if (error instanceof LimitError) return [];
    throw error;
  }
}

/** The folders that an npm, Yarn, Bun, pnpm, Cargo or uv workspace lists. Installed packages are never members. */
export async function workspaceMembers(
  paths: readonly string[],
  read: (path: string) => Promise<SourceFile | undefined>,
): Promise<Set<string>> {
  const relevant = paths.filter(
    (path) => Object.hasOwn(FORMATS, baseName(path)) && !/(?:^|\/)node_modules\//.test(path),
  );
  const byName = groupBy(relevant, baseName);
  const members = new Set<string>();
  for (const [name, format] of Object.entries(FORMATS)) {
    const manifests = byName.get(format.manifest) ?? [];
    for (const path of byName.get(name) ?? []) {
      const root = parentFolder(path);
      if (!manifests.some((manifest) => isWithin(root, manifest) && parentFolder(manifest) !== root)) continue;
      const patterns = await readPatterns(await read(path), format);
      for (const manifest of await listedManifests(root, patterns, manifests)) members.add(parentFolder(manifest));
    }
  }
  return members;
}
