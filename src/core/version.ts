/** Kept equal to package.json by a test; the bundle cannot read that file from a bare `dist/`. */
export const VERSION = '0.1.0';
