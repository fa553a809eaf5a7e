import { groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { findHiddenText, type HiddenText } from '../../detect/hidden-text.js';
import { findInstructions, type InstructionClass } from '../../detect/instructions.js';
import { MarkdownRegions } from '../../detect/markdown-regions.js';
import { type Client, clientOf } from './file-kinds.js';

export interface HiddenLine {
  /** From the first run on the line to the last. */
  readonly at: Location;
  readonly runs: readonly HiddenText[];
}

export interface Injection {
  readonly at: Location;
  readonly class: InstructionClass;
  readonly words: string;
  readonly inComment: boolean;
}

export interface Facts {
  readonly hiddenLines: readonly HiddenLine[];
  readonly injections: readonly Injection[];
  /** Parsed with the model, which can load the parsers on demand. */
  readonly settings?: { readonly file: SourceFile; readonly client: Client };
}

function hiddenLinesOf(file: SourceFile): HiddenLine[] {
  const byLine = groupBy(findHiddenText(file.text), ({ start }) => file.position(start).line);
  return Array.from(byLine.values(), (runs) => ({ at: locate(file.span(runs[0].start, runs.at(-1)?.end)), runs }));
}

function injectionsOf(file: SourceFile): Injection[] {
  const matches = findInstructions(file.text, { exemptQuoted: true });
  if (matches.length === 0) return [];
  const regions = new MarkdownRegions(file.text);
  return matches.map(({ start, end, class: kind }) => ({
    at: locate(file.span(start, end)),
    class: kind,
    words: file.text.slice(start, end),
    inComment: regions.at(start) === 'comment',
  }));
}

export function readFacts(file: SourceFile): Facts | undefined {
  const client = clientOf(file.path);
  const hiddenLines = hiddenLinesOf(file);
  // Most editor settings say nothing about agents.
  if (client && (client !== 'editor' || file.bytes.includes('chat.tools.'))) {
    return { hiddenLines, injections: [], settings: { file, client } };
  }
  const injections = client ? [] : injectionsOf(file);
  return hiddenLines.length + injections.length > 0 ? { hiddenLines, injections } : undefined;
}
