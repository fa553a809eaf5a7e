import type { SourceFile } from '../../../core/source-file.js';
import type { LocatedText } from '../../../syntax/data/node.js';

/** Every line that is not blank, without the space at its end. */
export function linesOf(file: SourceFile): LocatedText[] {
  const lines: LocatedText[] = [];
  let start = 0;
  for (const whole of file.text.split('\n')) {
    const text = whole.trimEnd();
    if (text !== '') lines.push({ text, span: file.span(start, start + text.length) });
    start += whole.length + 1;
  }
  return lines;
}

/** The last occurrence of `text` in a line. */
export function partOf(line: LocatedText, text: string): LocatedText {
  const start = line.span.start + line.text.lastIndexOf(text);
  return { text, span: line.span.source.span(start, start + text.length) };
}
