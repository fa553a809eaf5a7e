import { catalogOf, type Listing } from '../../auditors/mcp-design/catalog.js';
import { ALL_TOOLS, type CatalogFile } from '../../auditors/mcp-design/design-rule.js';
import { isObject, memberOf, memberPath } from '../../auditors/mcp-design/json.js';
import { someOf } from '../../auditors/mcp-design/words.js';
import { groupBy } from '../../core/collections.js';
import { compareText } from '../../core/location.js';
import type { Mask } from './mask.js';

/** JSON Schema gives the order of these lists no meaning, and servers that build them from sets shuffle them. */
const UNORDERED = /(?:^|\.)(?:required|enum)$/;

export interface Change {
  readonly tool: string;
  readonly message: string;
}

/** The value with the keys of every object in order. */
export function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([key, member]) => [key, canonical(member)]));
}

function spelling(value: unknown, path: string): string {
  const spell = (one: unknown) => JSON.stringify(canonical(one));
  return Array.isArray(value) && UNORDERED.test(path) ? spell(value.map(spell).sort()) : spell(value);
}

function* changedFields(before: unknown, after: unknown, path: string): Generator<string> {
  if (isObject(before) && isObject(after)) {
    for (const key of [...new Set([...Object.keys(before), ...Object.keys(after)])].sort()) {
      yield* changedFields(memberOf(before, key), memberOf(after, key), memberPath(path, key));
    }
  } else if (before === undefined) yield `\`${path}\` (added)`;
  else if (after === undefined) yield `\`${path}\` (removed)`;
  else if (spelling(before, path) !== spelling(after, path)) yield `\`${path}\``;
}

/** Names the fields that differ, and never quotes them: the new text is what has not been reviewed. */
export function driftBetween(file: CatalogFile, listing: Listing, mask: Mask): Change[] {
  const { tools, instructions } = file.catalog;
  const snapshot = catalogOf(mask.credentials({ tools: tools.map(({ definition }) => definition), instructions }));
  const live = catalogOf(mask.credentials(listing));
  const [before, after] = [groupBy(snapshot.tools, ({ name }) => name), groupBy(live.tools, ({ name }) => name)];
  const changes: Change[] = [];
  for (const [name, [{ label: tool }]] of new Map([...before, ...after])) {
    const [old = [], now = []] = [before.get(name), after.get(name)];
    const fields = now.flatMap(({ definition }, at) => [...changedFields(old[at]?.definition, definition, '')]);

    if (now.length !== old.length)
      changes.push({ tool, message: `"${tool}" was ${now.length > old.length ? 'added' : 'removed'}.` });
    else if (fields.length > 0) changes.push({ tool, message: `"${tool}" changed in ${someOf(fields)}.` });
  }
  if (file.coversInstructions && snapshot.instructions !== live.instructions)
    changes.push({ tool: ALL_TOOLS, message: "The server's `instructions` changed." });
  return changes;
}
