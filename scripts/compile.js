import { transformFileSync } from '@swc/core';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const ROOT = resolve(import.meta.dirname, '..');
export const BUILD = join(ROOT, 'build');
export const SOURCE = join(ROOT, 'src');

export function writeInto(folder, path, content, mode = 0o644) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content, { mode });
}

/**
 * One character beyond ASCII makes V8 decode a whole file, and hold it at two bytes a character. An escape means the
 * same everywhere but in a tagged template, where the lint allows no such character.
 */
const toAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Turns src/ into plain JavaScript in build/. Types are checked elsewhere, by `npm run typecheck`. */
export function compile() {
  rmSync(BUILD, { recursive: true, force: true });
  const options = {
    jsc: { target: 'es2023', transform: { verbatimModuleSyntax: true }, experimental: { keepImportAttributes: true } },
  };
  for (const path of readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    writeInto(BUILD, path.replace(/ts$/, 'js'), toAscii(transformFileSync(join(SOURCE, path), options).code));
  }
}

export const importCompiled = (path) => import(pathToFileURL(join(BUILD, path)));
