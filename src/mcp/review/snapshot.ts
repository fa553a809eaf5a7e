// Reads and writes a server's snapshot, and finds how the live tools have drifted from it.
import { DESIGN_RULES } from '../../auditors/mcp-design/rules.js';
import { groupBy } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import { compareText } from '../../core/location.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { joinSome } from '../../core/wording.js';
import { safeJson } from '../../formatters/safe-text.js';
import { CATALOG_FORMAT, type CatalogFile, readCatalogFile, type ToolWaiver } from '../catalog/catalog-file.js';
import { ALL_TOOLS, buildCatalog, type ToolListing } from '../catalog/catalog.js';
import { asString, getMember, isObject, listDifferences, sortKeys } from '../catalog/json.js';
import type { Mask } from './mask.js';

/** Names the fields that differ, and never quotes them: the new text is what has not been reviewed. */
export function findDrift(file: CatalogFile, listing: ToolListing, mask: Mask) {
  const { tools, instructions } = file.catalog;
  const snapshot = buildCatalog(mask.credentials({ tools: tools.map(({ definition }) => definition), instructions }));
  const live = buildCatalog(mask.credentials(listing));
  const [before, after] = [groupBy(snapshot.tools, ({ name }) => name), groupBy(live.tools, ({ name }) => name)];
  const changes: { tool: string; message: string }[] = [];
  for (const [name, [{ label: tool }]] of new Map([...before, ...after])) {
    const [old = [], now = []] = [before.get(name), after.get(name)];
    const fields = now
      .flatMap(({ definition }, at) => [...listDifferences(old[at]?.definition, definition)])
      .map(({ path, change }) => (change === 'changed' ? `\`${path}\`` : `\`${path}\` (${change})`));

    if (now.length !== old.length)
      changes.push({ tool, message: `"${tool}" was ${now.length > old.length ? 'added' : 'removed'}.` });
    else if (fields.length > 0) changes.push({ tool, message: `"${tool}" changed in ${joinSome(fields)}.` });
  }
  if (file.coversInstructions && snapshot.instructions !== live.instructions)
    changes.push({ tool: ALL_TOOLS, message: "The server's `instructions` changed." });
  return changes;
}

export function readSnapshot(source: SourceFile, hint: string): CatalogFile {
  const { file, errors } = readCatalogFile(source, DESIGN_RULES);
  const [error] = errors;
  if (file && !error) return file;
  const { line, column } = locate(error?.at ?? source.span(0));
  throw new UsageError(`${source.path}:${line}:${column}: ${error?.message ?? ''}`, { hint });
}

/** The same catalog gives the same bytes, in whatever order the server lists its tools and keys. */
export function formatSnapshot({ tools, instructions }: ToolListing, waivers: readonly ToolWaiver[]): string {
  const toolName = (tool: unknown) => asString(getMember(tool, 'name'));
  const ordered = tools.toSorted((a, b) => compareText(toolName(a), toolName(b))).map(sortKeys);
  return safeJson({
    schema_version: CATALOG_FORMAT,
    ...(waivers.length > 0 && { waivers: waivers.map(({ rule, tool, reason }) => ({ rule, tool, reason })) }),
    ...(instructions && { instructions }),
    tools: ordered.map((tool) => (isObject(tool) ? { name: tool.name, description: tool.description, ...tool } : tool)),
  });
}
