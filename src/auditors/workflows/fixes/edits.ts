import type { Declined, Edit } from '../../../core/rule.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { Interpolation } from '../../../syntax/expression.js';
import { scalarSpan } from '../../../syntax/yaml/offsets.js';
import type { YamlEntry, YamlMap, YamlNode, YamlScalar } from '../../../syntax/yaml/tree.js';

/** A `${{ }}` in a script, and the variable that is to take its place. */
export interface Hole {
  readonly interpolation: Interpolation;
  readonly index: number;
  readonly variable: string;
}

/** How a script reads the variable where the expression stood. Edits that two holes both need are equal. */
export type Rewrite = { readonly edits: readonly ScriptEdit[]; readonly unsafe?: boolean } | Declined;

export const replaceRange = ({ start, end }: { start: number; end: number }, text: string): ScriptEdit => ({
  start,
  end,
  text,
});

export const isJson = ({ interpolation }: Hole): boolean => /\btojson\s*\(/i.test(interpolation.text);

/** Branch names and addresses, in which a shell finds nothing to split. */
export const isOneWord = ({ interpolation }: Hole): boolean =>
  /^github\.(?:[\w.]+\.)?(?:head_ref|base_ref|ref|ref_name|label|head_branch|default_branch|email)$/i.test(
    interpolation.text,
  );

export const JSON_AS_SYNTAX =
  'The script reads the quotes and escapes of this JSON as its own syntax, which a variable would change.';
export const UNKNOWN_CONTEXT =
  'The expression stands in a comment, in arithmetic or in a place that could not be classed.';
export const RUN_AS_CODE = 'The script goes on to run this text as code, so a variable would be no safer.';

/** Replaces a range of a script, in the script's own text. */
export interface ScriptEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Names with plain values. */
export type Pairs = readonly (readonly [string, string])[];

const isFlow = ({ source, start }: YamlMap): boolean => source.text[start] === '{';
const columnOf = ({ source, start }: YamlNode): number => source.position(start).column - 1;

export function scalarEdit(scalar: YamlScalar, { start, end, text }: ScriptEdit): Edit {
  const spelt =
    scalar.style === 'double'
      ? text.replace(/["\\]/g, '\\$&')
      : scalar.style === 'single'
        ? text.replaceAll("'", "''")
        : text;
  return { at: scalarSpan(scalar, start, end), text: spelt };
}

/** Whether a node has an anchor, or is an alias of one, so that an edit to it would show elsewhere too. */
export function isShared({ source, start }: YamlNode): boolean {
  return /[\s[{,]&[^\s&]+\s+$/.test(source.text.slice(Math.max(0, start - 1000), start).replace(/\s#.*/g, ' '));
}

function spelling(value: string, inFlow: boolean): string {
  const needsQuotes = inFlow ? !/^[\w-]+$/.test(value) : /:\s|\s#|\p{Cc}/u.test(value);
  return needsQuotes ? JSON.stringify(value) : value;
}

const flowPairs = (pairs: Pairs): string =>
  pairs.map(([name, value]) => `${name}: ${spelling(value, true)}`).join(', ');

const blockLines = (pairs: Pairs, column: number): string[] =>
  pairs.map(([name, value]) => `${' '.repeat(column)}${name}: ${spelling(value, false)}`);

function linesBelow(source: SourceFile, offset: number, lines: readonly string[]): Edit {
  return { at: source.span(source.lineSpan(source.position(offset).line).end), text: `\n${lines.join('\n')}` };
}

/** Nothing is put below a block scalar if it can go above, since the blank lines after one can belong to it. */
function linesBeside({ key, value }: YamlEntry, lines: readonly string[]): Edit {
  const { source, start } = key;
  const lineStart = start - columnOf(key);
  const startsLine = source.text.slice(lineStart, start).trim() === '';
  if (startsLine) return { at: source.span(lineStart), text: `${lines.join('\n')}\n` };
  const isBlock = value.kind === 'scalar' && (value.style === 'literal' || value.style === 'folded');
  if (!isBlock) return linesBelow(source, Math.max(key.end, value.end), lines);
  return { at: source.span(start), text: `${lines.join('\n').trimStart()}\n${' '.repeat(columnOf(key))}` };
}

function addPairs(map: YamlMap, pairs: Pairs): Edit {
  const last = map.entries.at(-1);
  if (isFlow(map) || !last)
    return { at: map.source.span(map.start + 1), text: ` ${flowPairs(pairs)}${last ? ',' : ' '}` };
  const lines = blockLines(pairs, columnOf(last.key));
  const endsSimply =
    last.value.kind === 'scalar' &&
    last.value.start > last.key.start &&
    !/^[|>]/.test(map.source.text.charAt(last.value.start));
  return endsSimply ? linesBelow(map.source, last.value.end, lines) : linesBeside(last, lines);
}

/**
 * Adds pairs to the map under `name`, making that beside the entry `near` if it is absent. Undefined when the map is
 * an expression, or is shared through an anchor or a merge.
 */
export function addUnder(
  holder: YamlMap,
  name: string,
  pairs: Pairs,
  near: { name: string; below?: boolean },
): Edit | undefined {
  const isWrittenHere = ({ key }: YamlEntry) => key.start >= holder.start && key.end <= holder.end;
  if (!holder.entries.every(isWrittenHere)) return undefined;
  const existing = holder.entries.findLast((entry) => entry.name === name)?.value;
  if (existing) return existing.kind === 'map' && !isShared(existing) ? addPairs(existing, pairs) : undefined;
  if (isFlow(holder)) return { at: holder.source.span(holder.start + 1), text: ` ${name}: { ${flowPairs(pairs)} },` };
  const neighbour = holder.entries.find((entry) => entry.name === near.name);
  if (!neighbour) return undefined;
  const column = columnOf(neighbour.key);
  const lines = [`${' '.repeat(column)}${name}:${pairs.length > 0 ? '' : ' {}'}`, ...blockLines(pairs, column + 2)];
  const isOneLine =
    neighbour.value.start > neighbour.key.start &&
    !holder.source.text.slice(neighbour.key.start, neighbour.value.end).includes('\n');
  return near.below && isOneLine
    ? linesBelow(holder.source, neighbour.value.end, lines)
    : linesBeside(neighbour, lines);
}
