import type { Location } from '../core/location.js';
import type { Excerpt } from '../core/report.js';
import type { Palette } from './palette.js';
import { logSafe } from './safe-text.js';

const shown = (text: string): string => logSafe(text.replaceAll('\t', '  '));

export interface FrameStyle {
  readonly palette: Palette;
  readonly gutter: number;
  readonly mark: string;
  readonly paint: (text: string) => string;
}

/** A source line, and under it a row of marks below the place, followed by `label`. */
export function codeFrame(at: Location, excerpt: Excerpt, label: string, style: FrameStyle): [string, string] {
  const { palette, gutter, mark, paint } = style;
  const start = at.column - excerpt.column;
  const end = at.endLine === at.line ? at.endColumn - excerpt.column : excerpt.text.trimEnd().length;
  const cut = excerpt.column > 1 ? '…' : '';
  const indent = ' '.repeat(cut.length + shown(excerpt.text.slice(0, start)).length);
  const marks = mark.repeat(Math.max(1, shown(excerpt.text.slice(start, end)).length));
  return [
    `${palette.dim(`${String(at.line).padStart(gutter)} |`)} ${cut}${shown(excerpt.text)}`,
    `${palette.dim(`${' '.repeat(gutter)} |`)} ${indent}${paint(`${marks} ${label}`.trimEnd())}`,
  ];
}
