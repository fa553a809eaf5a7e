// Finds the servers in an analysed language that use none of the SDKs which are modelled.

import { groupBy } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { Gap, SourceServer } from '../../../mcp/catalog/source-server.js';
import { spanText } from '../domain/values.js';
import type { ModuleResolver } from '../evaluate/program.js';
import type { Language } from '../languages/language.js';
import type { Project } from '../model.js';
import {
  ANSWERS_JSON_RPC,
  findDispatch,
  findInCode,
  INTRODUCES_ITSELF,
  MAKES_SERVER,
  SERVES_MCP,
} from '../server-signs.js';

/** A client imports these too, and a server that is made with one of them is analysed. */
const MODELLED =
  /^(?:@modelcontextprotocol\/|(?:fast)?mcp(?:\.|$))|\/(?:mark3labs\/mcp-go|modelcontextprotocol\/go-sdk)\//;
/** An inspector's views branch on the methods of the messages that they show. */
const USER_INTERFACE = /\.[jt]sx$/;
const USING = /^using ([\w.]{1,200});/gm;

function usesMcpLibrary({ path, text }: SourceFile, { imports = USING }: Language, resolver: ModuleResolver): boolean {
  return Array.from(text.matchAll(imports), ([, specifier = '']) => specifier).some(
    (specifier) => /mcp/i.test(specifier) && !MODELLED.test(specifier) && !resolver.resolve(specifier, path),
  );
}

/** `suspects` are the files with some sign of a server, and `files` all that are no tests. */
export function findUnmodelledServers(
  suspects: readonly SourceFile[],
  files: readonly SourceFile[],
  language: Language,
  resolver: ModuleResolver,
  findProject: (path: string) => Project,
): SourceServer[] {
  const byProject = groupBy(files, ({ path }) => findProject(path));

  function findGap(project: Project, candidates: readonly SourceFile[]): Gap | undefined {
    for (const file of candidates) {
      const made = usesMcpLibrary(file, language, resolver) ? findInCode(file, MAKES_SERVER) : undefined;
      // A client has classes of its own for the servers that it connects to.
      const isOwn =
        made && project.contains(new RegExp(`\\b(?:class|record|def|func(?:tion)?|const) ${spanText(made)}\\b`));
      const at = made && !isOwn ? made : findInCode(file, SERVES_MCP);
      if (at) return { kind: 'tools', at, reason: 'is built with a library that is not analysed' };
    }
    for (const file of project.contains(INTRODUCES_ITSELF) ? (byProject.get(project) ?? []) : []) {
      const at = !USER_INTERFACE.test(file.path) && ANSWERS_JSON_RPC.test(file.text) && findDispatch(file);
      if (at)
        return { kind: 'tools', at, reason: 'implements the protocol without an SDK, so its tools were not analysed' };
    }
    return undefined;
  }

  return [...groupBy(suspects, ({ path }) => findProject(path))].flatMap(([project, candidates]) => {
    const gap = findGap(project, candidates);
    return gap
      ? { project: project.folder, language: language.title, tools: [], followed: 0, instructions: [], gap }
      : [];
  });
}
