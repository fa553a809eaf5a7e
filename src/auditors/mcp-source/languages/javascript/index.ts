import { getOrCreate } from '../../../../core/collections.js';
import { baseName, folderPrefix, foldersUpFrom, parentFolder, resolveFrom } from '../../../../core/paths.js';
import type { SourceFile } from '../../../../core/source-file.js';
import { type DocumentNode, entriesAt, nodeAt, scalarsAt, textAt } from '../../../../syntax/document.js';
import { parseJson } from '../../../../syntax/json.js';
import type { ModuleResolver } from '../../evaluate/evaluator.js';
import type { Language } from '../language.js';

interface Alias {
  /** Up to the `*`, if there is one. */
  readonly prefix: string;
  readonly folder: string;
  readonly targets: readonly string[];
}

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const NEVER_LOCAL = /^(?:node:|@modelcontextprotocol\/(?:sdk|server)(?:\/|$)|(?:fastmcp|fs|path|child_process|util)$)/;

function readAliases(table: DocumentNode | undefined, folder: string): Alias[] {
  return entriesAt(table).map(({ name, value }) => ({
    prefix: name.split('*')[0] ?? '',
    folder,
    targets: scalarsAt(value).map(({ text }) => text),
  }));
}

function readCompilerAliases(
  path: string,
  configs: ReadonlyMap<string, DocumentNode | undefined>,
  seen = new Set<string>(),
): Alias[] {
  const config = configs.get(path);
  if (!config || seen.has(path)) return [];
  const options = nodeAt(config, 'compilerOptions');
  const baseUrl = textAt(options, 'baseUrl');
  const folder = resolveFrom(parentFolder(path), baseUrl ?? '') ?? '';
  const parent = resolveFrom(parentFolder(path), textAt(config, 'extends') ?? '/');
  return [
    ...readAliases(nodeAt(options, 'paths'), folder),
    ...(baseUrl === undefined ? [] : [{ prefix: '', folder, targets: ['*'] }]),
    ...(parent === undefined
      ? []
      : readCompilerAliases(parent.replace(/(?:\.json)?$/, '.json'), configs, seen.add(path))),
  ];
}

function readPackageAliases(path: string, root: DocumentNode | undefined): Alias[] {
  const folder = parentFolder(path);
  // Bundlers often define these two in a file that is code, and so is not read.
  const conventional = ['@/', '~/'].map((prefix) => ({ prefix, folder, targets: ['src/*'] }));
  return [...readAliases(nodeAt(root, 'imports'), folder), ...conventional];
}

function createResolver(files: ReadonlyMap<string, SourceFile>, settings: readonly SourceFile[]): ModuleResolver {
  const configs = new Map<string, DocumentNode | undefined>();
  const packages: Alias[] = [];
  for (const file of settings) {
    const { root } = parseJson(file, 'jsonc');
    const name = baseName(file.path) === 'package.json' ? textAt(root, 'name') : undefined;
    configs.set(file.path, root);
    if (name !== undefined) packages.push({ prefix: name, folder: parentFolder(file.path), targets: ['src/*', './*'] });
  }

  const fileAt = (path: string | undefined): string | undefined => {
    const stem = path?.replace(/\.[cm]?[jt]sx?$/, '');
    if (stem === undefined) return undefined;
    const index = `${folderPrefix(stem)}index`;
    return [stem, index]
      .flatMap((each) => EXTENSIONS.map((extension) => each + extension))
      .find((each) => files.has(each));
  };

  const aliasesByFolder = new Map<string, Alias[]>();
  const listAliases = (folder: string): Alias[] =>
    getOrCreate(aliasesByFolder, folder, () => {
      const inside = (name: string) => folderPrefix(folder) + name;
      const manifest = configs.get(inside('package.json'));
      return [
        ...['tsconfig.json', 'jsconfig.json'].flatMap((name) => readCompilerAliases(inside(name), configs)),
        ...(manifest ? readPackageAliases(inside('package.json'), manifest) : []),
      ];
    });

  const through = (aliases: readonly Alias[], specifier: string) =>
    aliases
      .filter(({ prefix }) => specifier.startsWith(prefix))
      .flatMap(({ prefix, folder, targets }) => {
        const wildcard = () => specifier.slice(prefix.length);
        return targets.map((target) => resolveFrom(folder, target.replace('*', wildcard)));
      })
      .map(fileAt)
      .find((path) => path !== undefined);

  return {
    resolve(specifier, from) {
      if (specifier.startsWith('.')) return [fileAt(resolveFrom(parentFolder(from), specifier)) ?? []].flat();
      if (NEVER_LOCAL.test(specifier)) return undefined;
      const members = packages.filter(({ prefix }) => specifier === prefix || specifier.startsWith(`${prefix}/`));
      const path =
        through([...foldersUpFrom(parentFolder(from))].flatMap(listAliases), specifier) ??
        through(members, specifier.replace('/dist/', '/'));
      return path === undefined ? undefined : [path];
    },
  };
}

export const javascript: Language = {
  title: 'TypeScript and JavaScript',
  extension: /(?<!\.d)\.[cm]?[jt]sx?$/,
  sdkKeywords: ['@modelcontextprotocol/', 'fastmcp'],
  serverImport:
    /(?:\bfrom|\b(?:require|import)\s{0,40}\()\s{0,40}['"](?:npm:)?(?:@modelcontextprotocol\/(?:sdk(?:@[\d.^~]{1,20})?\/)?server\b|fastmcp['"])/,
  mayDeclareTools: (text) =>
    /\.(?:tool|registerTool|addTool|listen)[(<]|inputSchema/.test(text) ||
    (/tool/i.test(text) && /description|\bz\./.test(text)),
  classKeyword: /\bclass\b/,

  // JavaScript may hold JSX and never holds `<T>value`, so the TSX grammar reads all of it.
  grammar: (file) => (/\.[cm]?ts$/.test(file) ? 'typescript' : 'tsx'),
  semantics: { hasBlockScope: true, replacesOnce: true, joinRestartsAtRoot: false },

  settingsFile: /(?:^|\/)(?:package|[jt]sconfig[\w.-]{0,40})\.json$/,
  createResolver,

  loadLowering: async () => (await import('./lower.js')).lowerJavaScript,
  loadLibrary: async () => (await import('./library.js')).library,
};
