// The catalogs under review: each committed snapshot, and each server whose source was read and that has no snapshot.
import type { LimitHit } from '../../core/auditor.js';
import { LimitError } from '../../core/errors.js';
import { parentFolder } from '../../core/paths.js';
import type { McpToolChange } from '../../core/report.js';
import { locate, type Place } from '../../core/source-file.js';
import type { CatalogError, CatalogFile } from '../../mcp/catalog/catalog-file.js';
import { buildCatalog, type Catalog, checkCatalogSize, type Tool } from '../../mcp/catalog/catalog.js';
import { asString, listDifferences } from '../../mcp/catalog/json.js';
import {
  joinLiterals,
  type SourceServer,
  type SourceServers,
  type SourceTool,
} from '../../mcp/catalog/source-server.js';

export type Subject = { readonly catalog: Catalog; readonly changes: readonly McpToolChange[] } & (
  | { readonly snapshot: CatalogFile; readonly server: SourceServer | undefined }
  | { readonly snapshot: undefined; readonly server: SourceServer }
);

export interface DesignModel {
  readonly subjects: readonly Subject[];
  /** The servers that have tools which neither their source nor a snapshot shows. */
  readonly unlisted: readonly SourceServer[];
  readonly errors: readonly CatalogError[];
  readonly limitHits: readonly LimitHit[];
}

/** A snapshot is a server's if it lies in the project's folder, or has at least half of its tools. */
function isSnapshotOf({ project, tools }: SourceServer, { path, catalog }: CatalogFile): boolean {
  const shared = tools.filter(({ definition }) => catalog.names.has(asString(definition.name))).length;
  return parentFolder(path) === project || (shared > 0 && shared * 2 >= tools.length);
}

const lacksTools = ({ gap }: SourceServer): boolean => gap !== undefined && gap.kind !== 'handlers';

export const serverKey = ({ project, language }: SourceServer): string => `${project || '.'} (${language})`;

/** The place of a tool's declaration, or of the catalog's start. */
export function locateTool({ snapshot, server }: Subject, tool: Tool | undefined): Place {
  return snapshot ? snapshot.locate(tool) : (server.tools[tool?.index ?? 0] as SourceTool).at;
}

/** Names the fields that differ, and never quotes them. */
function listChanges(subject: Subject, before: readonly Tool[], isComparable: boolean): McpToolChange[] {
  const { tools, names } = subject.catalog;
  const old = new Map(before.map((tool) => [tool.name, tool]));
  const present = tools.flatMap((tool): McpToolChange[] => {
    const former = old.get(tool.name)?.definition;
    const at = locate(locateTool(subject, tool));
    if (!former) return [{ tool: tool.label, change: 'added', at }];
    const paths = Array.from(isComparable ? listDifferences(former, tool.definition) : [], ({ path }) => path);
    const fields = [...new Set(paths.map((path) => path.replace(/\..*/, '')))];
    return fields.length > 0 ? [{ tool: tool.label, change: 'changed', fields, at }] : [];
  });
  const removed = before.filter(({ name }) => !names.has(name));
  return [...present, ...removed.map(({ label }) => ({ tool: label, change: 'removed' as const }))];
}

function compareWithBase(subject: Subject, base: DesignModel): Subject {
  const { snapshot, server } = subject;
  const old =
    base.subjects.find((one) => snapshot && one.snapshot?.path === snapshot.path) ??
    base.subjects.find((one) => server && one.server && serverKey(one.server) === serverKey(server));
  // A snapshot holds what the SDK adds to a definition, and the source does not.
  const isComparable = old?.catalog.isFromSource === subject.catalog.isFromSource;
  return { ...subject, changes: listChanges(subject, old?.catalog.tools ?? [], isComparable) };
}

export function buildModel(
  snapshots: readonly CatalogFile[],
  errors: readonly CatalogError[],
  source: SourceServers | undefined,
  base: DesignModel | undefined,
): DesignModel {
  const others = new Set(source?.servers);
  const subjects = snapshots.map((snapshot): Subject => {
    const own = [...others].filter((server) => isSnapshotOf(server, snapshot));
    for (const server of own) others.delete(server);
    return { snapshot, server: own[0], catalog: snapshot.catalog, changes: [] };
  });
  const limitHits: LimitHit[] = errors.filter(({ kind }) => kind === 'limit');
  for (const server of others) {
    const [first] = server.tools;
    if (!first) continue;
    const listing = {
      tools: server.tools.map(({ definition }) => definition),
      instructions: joinLiterals(server.instructions),
    };
    try {
      checkCatalogSize(listing.tools, listing);
      const catalog = buildCatalog(listing, { isFromSource: true, isComplete: !lacksTools(server) });
      subjects.push({ snapshot: undefined, server, catalog, changes: [] });
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      limitHits.push({ at: first.at, message: `The design of this MCP server was not reviewed. ${error.message}` });
    }
  }
  return {
    subjects: base ? subjects.map((subject) => compareWithBase(subject, base)) : subjects,
    unlisted: [...others].filter(lacksTools),
    errors,
    // What cut the reading of the source short may have hidden tools, which does not matter once snapshots list them.
    limitHits: snapshots.length > 0 && others.size === 0 ? limitHits : [...limitHits, ...(source?.limitHits ?? [])],
  };
}
