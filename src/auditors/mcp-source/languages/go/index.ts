import { groupBy } from '../../../../core/collections.js';
import { parentFolder, resolveFrom } from '../../../../core/paths.js';
import type { SourceFile } from '../../../../core/source-file.js';
import type { ModuleResolver } from '../../evaluate/evaluator.js';
import type { Language } from '../language.js';

function createResolver(files: ReadonlyMap<string, SourceFile>, settings: readonly SourceFile[]): ModuleResolver {
  const packages = groupBy(files.keys(), parentFolder);
  const modules = settings.map(({ path, text }) => ({
    folder: parentFolder(path),
    name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? '',
  }));
  return {
    resolve(specifier) {
      if (/^github\.com\/(?:mark3labs\/mcp-go|modelcontextprotocol\/go-sdk)\//.test(specifier)) return undefined;
      const candidates = modules
        .filter(({ name }) => specifier === name || specifier.startsWith(`${name}/`))
        .map(({ folder, name }) => resolveFrom(folder, `.${specifier.slice(name.length)}`));
      // With no go.mod in reach, a folder that the path ends in is the best guess.
      const guesses =
        modules.length > 0
          ? []
          : [...packages.keys()].filter(
              (folder) =>
                specifier.endsWith(`/${folder}`) &&
                !/^(?:os|net|path|io|database|encoding|crypto|math|log)\//.test(specifier),
            );
      return [...candidates, ...guesses]
        .map((folder) => (folder === undefined ? undefined : packages.get(folder)))
        .find((paths) => paths);
    },
    peers: (from) => packages.get(parentFolder(from)) ?? [],
    classFiles: (from, name) =>
      packages.get(parentFolder(from))?.filter((path) => files.get(path)?.text.includes(name)) ?? [],
  };
}

export const go: Language = {
  title: 'Go',
  extension: /(?<!_test)\.go$/,
  sdkKeywords: ['mcp-go', 'modelcontextprotocol/go-sdk'],
  serverImport: /"github\.com\/(?:mark3labs\/mcp-go\/(?:mcp|server)|modelcontextprotocol\/go-sdk\/mcp)"/,
  mayDeclareTools: (text) => /Tool\b|ListenAndServe|^func main\(/m.test(text),
  classKeyword: /\bfunc\s*\(/,

  grammar: () => 'go',
  semantics: { hasBlockScope: true, joinRestartsAtRoot: false },

  settingsFile: /(?:^|\/)go\.mod$/,
  createResolver,

  loadLowering: async () => (await import('./lower.js')).lowerGo,
  loadLibrary: async () => (await import('./library.js')).library,
};
