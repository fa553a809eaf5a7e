import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

export const ROOT = resolve(import.meta.dirname, '..');
export const BUILD = join(ROOT, 'build');

/** Turns src/ into JavaScript and declarations in build/. Types are checked elsewhere, by `npm run typecheck`. */
export function compile() {
  rmSync(BUILD, { recursive: true, force: true });
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  const args = [compiler, '-p', 'tsconfig.build.json', '--declaration'];
  execFileSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
}

export const importCompiled = (path) => import(pathToFileURL(join(BUILD, path)));

/** Reads a generator's arguments, compiles unless `--compiled` says that build/ is current, and returns the output folder. */
export function prepareGenerator(defaultFolder) {
  const { values, positionals } = parseArgs({ options: { compiled: { type: 'boolean' } }, allowPositionals: true });
  if (!values.compiled) compile();
  return resolve(positionals[0] ?? join(ROOT, defaultFolder));
}
