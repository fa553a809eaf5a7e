import { getOrCreate } from '../../../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../../../core/paths.js';
import type { SourceFile } from '../../../../core/source-file.js';
import type { ModuleResolver } from '../../evaluate/evaluator.js';
import { isWithin } from '../../../../core/paths.js';
import type { Language } from '../language.js';

const TYPE_DECLARATION = /\b(?:class|record(?: class| struct)?|struct|enum|interface) (\w+)/g;

/** A name means the nearest type so called, whatever its namespace. */
function createResolver(files: ReadonlyMap<string, SourceFile>): ModuleResolver {
  const homes = new Map<string, string[]>();
  const partials = new Set<string>();
  for (const [path, { text }] of files) {
    for (const [, name = ''] of text.matchAll(/partial class (\w+)/g)) partials.add(`${name} ${path}`);
    for (const [, name = ''] of text.matchAll(TYPE_DECLARATION)) getOrCreate(homes, name, () => []).push(path);
  }
  const nearest = (from: string, name: string): string[] => {
    const paths = homes.get(name) ?? [];
    const folder = [...foldersUpFrom(parentFolder(from))].find((each) => paths.some((path) => isWithin(each, path)));
    return paths.filter((path) => folder !== undefined && isWithin(folder, path));
  };
  return {
    resolve: () => undefined,
    peers: nearest,
    classFiles: (from, name) => nearest(from, name).filter((path) => partials.has(`${name} ${path}`)),
  };
}

export const csharp: Language = {
  title: 'C#',
  extension: /\.cs$/,
  sdkKeywords: ['McpServer', 'ModelContextProtocol.Server'],
  serverImport: /\bModelContextProtocol\.Server\b|\bMcpServerTool\b|\.AddMcpServer\(/,
  mayDeclareTools: (source) => /McpServerTool|AddMcpServer|MapMcp/.test(source),
  classKeyword: /\b(?:class|record|struct|interface)\b/,

  grammar: () => 'c-sharp',
  withLineFeeds: (source) => source.replace(/[\u0085\u2028\u2029]/g, '\n'),
  semantics: { hasBlockScope: true, hasImplicitSelf: true, printsTraces: true, joinRestartsAtRoot: true },

  createResolver,

  loadLowering: async () => (await import('./lower.js')).lowerCSharp,
  loadLibrary: async () => (await import('./library.js')).library,
};
