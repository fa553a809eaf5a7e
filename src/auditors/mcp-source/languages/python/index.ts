import { groupBy } from '../../../../core/collections.js';
import { baseName, folderPrefix, foldersUpFrom, parentFolder, resolveFrom } from '../../../../core/paths.js';
import type { SourceFile } from '../../../../core/source-file.js';
import type { ModuleResolver } from '../../evaluate/evaluator.js';
import type { Language } from '../language.js';

/** Libraries that the tables name, and that projects often name a module of their own after. */
const STANDARD =
  /^(?:os|re|sys|json|logging|typing|types|random|hashlib|subprocess|asyncio|pathlib|shutil|http|urllib|requests|httpx|git|yaml|sqlite3|enum)$/;

function createResolver(files: ReadonlyMap<string, SourceFile>): ModuleResolver {
  const folders = new Set([...files.keys()].flatMap((path) => [...foldersUpFrom(parentFolder(path))]));
  const isPackage = (folder: string) => files.has(`${folder}/__init__.py`);
  const topPackages = groupBy(
    [...folders].filter((folder) => isPackage(folder) && !isPackage(parentFolder(folder))),
    baseName,
  );

  /** A folder with no `__init__.py` is a package with no file. */
  const moduleAt = (path: string | undefined, { bare }: { bare: boolean }): string[] | undefined => {
    if (path === undefined) return undefined;
    const file = [`${path}.py`, `${folderPrefix(path)}__init__.py`].find((each) => files.has(each));
    return file === undefined ? (bare && folders.has(path) ? [] : undefined) : [file];
  };

  return {
    resolve(specifier, from) {
      const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
      const parts = specifier.slice(dots).split('.');
      const relative = parts.join('/');
      if (dots > 0) return moduleAt(resolveFrom(parentFolder(from), '../'.repeat(dots - 1) + relative), { bare: true });
      const [top = ''] = parts;
      if (top === 'mcp' || top === 'fastmcp') return undefined;
      // A script's own folder is on the path even when it is a package, but there it may not hide the standard library.
      const above = [...foldersUpFrom(parentFolder(from))].filter(
        (folder) => !isPackage(folder) || !STANDARD.test(top),
      );
      const roots = [
        ...above,
        ...above.map((folder) => `${folder}/src`),
        ...(topPackages.get(top) ?? []).map(parentFolder),
      ];
      const paths = roots.map((root) => resolveFrom('', `./${root}/${relative}`));
      const found = (bare: boolean) =>
        paths.map((path) => moduleAt(path, { bare })).find((module) => module && module[0] !== from);
      return found(false) ?? (STANDARD.test(top) ? undefined : found(true));
    },
    submodule: (specifier, name) => (specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`),
  };
}

export const python: Language = {
  title: 'Python',
  extension: /\.py$/,
  sdkKeywords: ['mcp'],
  serverImport:
    /^[ \t]{0,40}(?:(?:from|import)[ \t]{1,40}(?:mcp\.server|fastmcp(?!\.client| import Client$))\b|from mcp import [\w, ]{0,80}\b(?:server|Server|FastMCP)\b)/m,
  mayDeclareTools: (text) => /\.(?:tool|add_tool|call_tool)\b|mcp\.run|uvicorn\.|@\w{0,40}tool\b/.test(text),
  classKeyword: /\bclass\b/,

  grammar: () => 'python',
  semantics: { hasBlockScope: false, dividesPaths: true, joinRestartsAtRoot: true },

  createResolver,

  loadLowering: async () => (await import('./lower.js')).lowerPython,
  loadLibrary: async () => (await import('./library.js')).library,
};
