// Finds the files that import no SDK, but build a server through another project of the repository that does.

import { getOrCreate, groupBy } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { LazyModule, ModuleResolver } from '../evaluate/program.js';
import type { Language } from '../languages/language.js';
import type { Project } from '../model.js';

/** The code of a function or class, or the value of a variable, that makes a server or gives it tools. */
const BUILDS_SERVER =
  /\b(?:Mcp|MCP|New)?(?:MCP)?Server\(|\bFastMCP\b|\.(?:setRequestHandler|tool|registerTool|[aA]dd_?[tT]ool)\b/;

const listWords = (text: string): Set<string> => new Set(text.match(/\w+/g));

/** The top-level names of these files that build a server, directly or through one another. */
function findBuilders(modules: readonly LazyModule[]): Set<string> {
  const builders = new Set<string>();
  const callers = new Map<string, string[]>();
  for (const { source, ir } of modules) {
    const { declarations, body } = ir();
    const assigned = body.flatMap((each) =>
      each.kind === 'assign' && each.target.kind === 'name' ? { name: each.target.name, value: each.value } : [],
    );
    for (const { name, value } of [...declarations, ...assigned]) {
      const code = source.text.slice(value.start, value.end);
      if (BUILDS_SERVER.test(code)) builders.add(name);
      else if (value.kind === 'function' || value.kind === 'class')
        for (const word of listWords(code)) getOrCreate(callers, word, () => []).push(name);
    }
  }
  for (const name of builders) for (const caller of callers.get(name) ?? []) builders.add(caller);
  return builders;
}

/** `servers` are the files that import an SDK, and `others` the rest. */
export function findUsers(
  others: readonly SourceFile[],
  servers: readonly LazyModule[],
  { imports }: Language,
  resolver: ModuleResolver,
  findProject: (path: string) => Project,
): SourceFile[] {
  if (!imports) return [];
  const byProject = groupBy(servers, ({ source }) => findProject(source.path));
  const builders = new Map<Project, Set<string>>();
  const listBuilders = (project: Project) =>
    getOrCreate(builders, project, () => findBuilders(byProject.get(project) ?? []));
  return others.filter(({ path, text }) => {
    const own = findProject(path);
    if ((byProject.size === 1 && byProject.has(own)) || !/tool/i.test(text)) return false;
    const projects = new Set<Project>();
    for (const match of text.matchAll(imports)) {
      const file = resolver.resolve(match[1] ?? '', path)?.[0];
      if (file !== undefined) projects.add(findProject(file));
    }
    const shared = [...projects].filter((project) => project !== own && byProject.has(project)).map(listBuilders);
    return shared.length > 0 && [...listWords(text)].some((word) => shared.some((names) => names.has(word)));
  });
}
