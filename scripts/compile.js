import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
export const BUILD = join(ROOT, 'build');

/** Turns src/ into plain JavaScript in build/. Types are checked elsewhere, by `npm run typecheck`. */
export function compile(flags = []) {
  rmSync(BUILD, { recursive: true, force: true });
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [compiler, '-p', 'tsconfig.build.json', ...flags], { cwd: ROOT, stdio: 'inherit' });
}
