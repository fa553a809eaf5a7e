import type { Declined, Edit } from '../../../core/rule.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { DocumentNode, MapEntry, MapNode, ScalarNode } from '../../../syntax/document.js';
import type { Interpolation } from '../../../syntax/expression.js';
import { scalarSpan } from '../../../syntax/yaml/offsets.js';

// The edits that fixes are made of: first those inside a script, then those to the YAML around it.

/** Replaces a range of a script, in the script's own text. */
interface ScriptEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A `${{ }}` in a script, and the variable that is to take its place. */
export interface Hole {
  readonly interpolation: Interpolation;
  /** Its position among the expressions of the script. */
  readonly index: number;
  readonly variable: string;
}

/** The edits that make a script read the variable instead. Where two holes need the same edit, both list it. */
export type Rewrite = { readonly edits: readonly ScriptEdit[]; readonly unsafe?: boolean } | Declined;

export const replaceRange = ({ start, end }: { start: number; end: number }, text: string): ScriptEdit => ({
  start,
  end,
  text,
});

export const isJson = ({ interpolation }: Hole): boolean => /\btojson\s*\(/i.test(interpolation.text);

/** Whether the value is a branch name or an email address, which holds no blank for a shell to split at. */
export const isOneWord = ({ interpolation }: Hole): boolean =>
  /^github\.(?:[\w.]+\.)?(?:head_ref|base_ref|ref|ref_name|label|head_branch|default_branch|email)$/i.test(
    interpolation.text,
  );

export const JSON_AS_SYNTAX =
  'The script reads the quotes and escapes of this JSON as its own syntax, which a variable would change.';
export const UNKNOWN_CONTEXT =
  'The expression stands in a comment, in arithmetic or in a place that could not be classed.';
export const RUN_AS_CODE = 'The script goes on to run this text as code, so a variable would be no safer.';

/** Keys and scalar values, to be added to a map. */
type Pairs = readonly (readonly [string, string])[];

const isFlow = ({ source, start }: MapNode): boolean => source.text[start] === '{';
const indentation = ({ source, start }: DocumentNode): number => source.position(start).column - 1;

/** Turns an edit to a script into one to its file, escaped for the quotes around the scalar. */
export function toFileEdit(scalar: ScalarNode, { start, end, text }: ScriptEdit): Edit {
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
