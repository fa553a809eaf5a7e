import type { Severity } from '../core/severity.js';

export type Palette = Record<Severity | 'bold' | 'dim' | 'good', (text: string) => string>;

export function paletteFor(color: boolean): Palette {
  const style = (code: string) => (text: string) => (color ? `\x1b[${code}m${text}\x1b[0m` : text);
  return {
    error: style('1;31'),
    warn: style('1;33'),
    info: style('1;36'),
    good: style('1;32'),
    bold: style('1'),
    dim: style('2'),
  };
}
