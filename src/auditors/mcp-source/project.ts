import { getOrCreate } from '../../core/collections.js';
import { baseName, foldersUpFrom, isWithin, parentFolder } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';

const MANIFEST = /^(?:package\.json|deno\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod)$|\.csproj$/;

/** The source files under one manifest. */
export interface Project {
  readonly folder: string;
  /** Whether any of its files matches. */
  contains(pattern: RegExp): boolean;
}

/** Gives the project that each file belongs to. */
export function createProjectFinder(
  paths: readonly string[],
  sources: readonly SourceFile[],
): (file: Pick<SourceFile, 'path'>) => Project {
  const roots = new Set(paths.filter((path) => MANIFEST.test(baseName(path))).map(parentFolder));
  const projects = new Map<string, Project>();
  const create = (folder: string): Project => {
    const answers = new Map<RegExp, boolean>();
    const search = (pattern: RegExp) => sources.some(({ path, text }) => isWithin(folder, path) && pattern.test(text));
    return { folder, contains: (pattern) => getOrCreate(answers, pattern, () => search(pattern)) };
  };
  return ({ path }) => {
    const folder = [...foldersUpFrom(parentFolder(path))].find((each) => roots.has(each)) ?? '';
    return getOrCreate(projects, folder, () => create(folder));
  };
}
