import type { Edit } from '../../../core/rule.js';
import type { Range, SourceFile } from '../../../core/source-file.js';
import type { DocumentNode, MapEntry, MapNode, ScalarNode } from '../../../syntax/document.js';
import { scalarSpan } from '../../../syntax/yaml/offsets.js';

// Edits to YAML that keep its style: block or flow, its indentation and its quotes.

/** Replaces a range of a scalar, in the scalar's own text. */
export interface ScalarEdit extends Range {
  readonly text: string;
}

/** Keys and scalar values, to be added to a map. */
type Pairs = readonly (readonly [string, string])[];

const isFlow = ({ source, start }: MapNode): boolean => source.text[start] === '{';
const indentation = ({ source, start }: DocumentNode): number => source.position(start).column - 1;

/** Turns an edit to a scalar into one to its file, escaped for the scalar's quotes. */
export function toFileEdit(scalar: ScalarNode, { start, end, text }: ScalarEdit): Edit {
  const escaped =
    scalar.style === 'double'
      ? text.replace(/["\\]/g, '\\$&')
      : scalar.style === 'single'
        ? text.replaceAll("'", "''")
        : text;
  return { at: scalarSpan(scalar, start, end), text: escaped };
}

/** Whether a node has an anchor, or is an alias of one, so that an edit to it would show elsewhere too. */
export function isShared({ source, start }: DocumentNode): boolean {
  return /[\s[{,]&[^\s&]+\s+$/.test(source.text.slice(Math.max(0, start - 1000), start).replace(/\s#.*/g, ' '));
}

function formatValue(value: string, inFlow: boolean): string {
  const needsQuotes = inFlow ? !/^[\w-]+$/.test(value) : /:\s|\s#|\p{Cc}/u.test(value);
  return needsQuotes ? JSON.stringify(value) : value;
}

const formatFlowPairs = (pairs: Pairs): string =>
  pairs.map(([name, value]) => `${name}: ${formatValue(value, true)}`).join(', ');

const formatBlockPairs = (pairs: Pairs, column: number): string[] =>
  pairs.map(([name, value]) => `${' '.repeat(column)}${name}: ${formatValue(value, false)}`);

function insertBelow(source: SourceFile, offset: number, lines: readonly string[]): Edit {
  return { at: source.span(source.lineSpan(source.position(offset).line).end), text: `\n${lines.join('\n')}` };
}

/** Inserts above the entry where it can, and never below a block scalar, which can own the blank lines after it. */
function insertBeside({ key, value }: MapEntry, lines: readonly string[]): Edit {
  const { source, start } = key;
  const lineStart = start - indentation(key);
  const startsLine = source.text.slice(lineStart, start).trim() === '';
  if (startsLine) return { at: source.span(lineStart), text: `${lines.join('\n')}\n` };
  const isBlock = value.kind === 'scalar' && (value.style === 'literal' || value.style === 'folded');
  if (!isBlock) return insertBelow(source, Math.max(key.end, value.end), lines);
  return { at: source.span(start), text: `${lines.join('\n').trimStart()}\n${' '.repeat(indentation(key))}` };
}

function addPairs(map: MapNode, pairs: Pairs): Edit {
  const last = map.entries.at(-1);
  if (isFlow(map) || !last)
    return { at: map.source.span(map.start + 1), text: ` ${formatFlowPairs(pairs)}${last ? ',' : ' '}` };
  const lines = formatBlockPairs(pairs, indentation(last.key));
  const endsSimply =
    last.value.kind === 'scalar' &&
    last.value.start > last.key.start &&
    !/^[|>]/.test(map.source.text.charAt(last.value.start));
  return endsSimply ? insertBelow(map.source, last.value.end, lines) : insertBeside(last, lines);
}

/**
 * Adds pairs to the map `holder[name]`. A map that is absent is created beside the entry `near`. Gives undefined when
 * the map is an expression, or is shared through an anchor or a merge.
 */
export function addUnder(
  holder: MapNode,
  name: string,
  pairs: Pairs,
  near: { name: string; below?: boolean },
): Edit | undefined {
  const isWrittenHere = ({ key }: MapEntry) => key.start >= holder.start && key.end <= holder.end;
  if (!holder.entries.every(isWrittenHere)) return undefined;
  const existing = holder.entries.findLast((entry) => entry.name === name)?.value;
  if (existing) return existing.kind === 'map' && !isShared(existing) ? addPairs(existing, pairs) : undefined;
  if (isFlow(holder))
    return { at: holder.source.span(holder.start + 1), text: ` ${name}: { ${formatFlowPairs(pairs)} },` };
  const neighbour = holder.entries.find((entry) => entry.name === near.name);
  if (!neighbour) return undefined;
  const column = indentation(neighbour.key);
  const lines = [
    `${' '.repeat(column)}${name}:${pairs.length > 0 ? '' : ' {}'}`,
    ...formatBlockPairs(pairs, column + 2),
  ];
  const isOneLine =
    neighbour.value.start > neighbour.key.start &&
    !holder.source.text.slice(neighbour.key.start, neighbour.value.end).includes('\n');
  return near.below && isOneLine
    ? insertBelow(holder.source, neighbour.value.end, lines)
    : insertBeside(neighbour, lines);
}
