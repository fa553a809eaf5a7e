import type { Severity } from '../core/severity.js';
export type Palette = Record<Severity | 'bold' | 'dim' | 'good', (text: string) => string>;
export declare function paletteFor(color: boolean): Palette;
