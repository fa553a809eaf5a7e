import type { Span } from '../../../core/source-file.js';
import { findHiddenText, listCodePoints } from '../../../knowledge/hidden-text.js';
import { findInstructions, INSTRUCTION_EFFECTS } from '../../../knowledge/instructions.js';
import { textParts } from '../interpreter/choice.js';
import { collectContents, outline } from '../interpreter/inspect.js';
import { textAt } from '../interpreter/scope.js';
import type { Single, Value } from '../interpreter/values.js';
import { isBuilder } from './declarations.js';
import { type Recorder, spanKey } from './log.js';

const MIN_DESCRIPTION = 2;

/** Escapes make a literal's value differ from its source, so the place is found again by its first characters. */
function locateInText(text: Single, offset: number, length: number): Span | undefined {
  let start = 0;
  for (const part of textParts(text)) {
    const value = outline(part);
    if (offset < start + value.length && part.kind === 'constant' && part.at) {
      const { source, start: from, end } = part.at;
      const needle = /^[^\n\\'"`]{1,40}/.exec(value.slice(offset - start))?.[0] ?? '';
      const found = needle === '' ? -1 : textAt(part.at).indexOf(needle, offset - start);
      const at = from + Math.max(0, found);
      return source.span(
        at,
        Math.min(end, found < 0 ? end : at + length, source.lineSpan(source.position(at).line).end),
      );
    }
    start += value.length;
  }
  return undefined;
}

/** Reads each text in a declaration once: all of it is shown to the model. */
export class DescriptionChecker {
  readonly #recorder: Recorder;
  readonly #read = new Set<string>();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  check(declaration: readonly Value[], tool: string | undefined): void {
    const contents = collectContents(declaration, { enters: isBuilder });
    const inTexts = new Set(contents.flatMap((value): readonly Single[] => (value.kind === 'text' ? value.parts : [])));
    for (const value of contents) {
      if (value.kind === 'text' || (value.kind === 'constant' && !inTexts.has(value))) this.#checkText(value, tool);
    }
  }

  #checkText(value: Single, tool: string | undefined): void {
    const text = outline(value);
    const first = textParts(value).find((part) => part.kind === 'constant')?.at;
    const key = first && `${spanKey(first)} ${text.length}`;
    if (text.length < MIN_DESCRIPTION || key === undefined || this.#read.has(key)) return;
    this.#read.add(key);
    const hidden = findHiddenText(text, { terminalEscapes: true });
    const problems = [
      ...findInstructions(text).map((match) => ({
        variant: 'instruction' as const,
        start: match.start,
        end: match.end,
        detail: INSTRUCTION_EFFECTS[match.class],
      })),
      ...hidden.slice(0, 1).map(({ start, end, kind }) => ({
        variant: 'hidden' as const,
        start,
        end,
        detail: `${kind} (${listCodePoints(hidden)})`,
      })),
    ];
    for (const { variant, start, end, detail } of problems) {
      const at = locateInText(value, start, end - start);
      if (at) this.#recorder.add({ kind: 'description', variant, at, callee: '', within: '', tool, detail, path: [] });
    }
  }
}
