import { CATALOG_FORMAT, readCatalogFile } from '../../../auditors/mcp-design/catalog-file.js';
import type { Listing } from '../../../auditors/mcp-design/catalog.js';
import type { CatalogFile, Waiver } from '../../../auditors/mcp-design/design-rule.js';
import { isObject, memberOf, textOf } from '../../../auditors/mcp-design/json.js';
import { UsageError } from '../../../core/errors.js';
import { compareText } from '../../../core/location.js';
import { locate, type SourceFile } from '../../../core/source-file.js';
import { safeJson } from '../../../formatters/safe-text.js';
import { canonical } from '../drift.js';

export function readSnapshot(source: SourceFile, hint: string): CatalogFile {
  const { file, faults } = readCatalogFile(source);
  const [fault] = faults;
  if (file && !fault) return file;
  const { line, column } = locate(fault?.at ?? source.span(0));
  throw new UsageError(`${source.path}:${line}:${column}: ${fault?.message ?? ''}`, { hint });
}

/** The same catalog gives the same bytes, in whatever order the server lists its tools and keys. */
export function formatSnapshot({ tools, instructions }: Listing, waivers: readonly Waiver[]): string {
  const nameOf = (tool: unknown) => textOf(memberOf(tool, 'name'));
  const ordered = tools.toSorted((a, b) => compareText(nameOf(a), nameOf(b))).map(canonical);
  return safeJson({
    schema_version: CATALOG_FORMAT,
    ...(waivers.length > 0 && { waivers: waivers.map(({ rule, tool, reason }) => ({ rule, tool, reason })) }),
    ...(instructions && { instructions }),
    tools: ordered.map((tool) => (isObject(tool) ? { name: tool.name, description: tool.description, ...tool } : tool)),
  });
}
