// Fails if dist/ or the generated docs differ from what the source gives. It changes neither.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './compile.js';

const GENERATORS = [
  { script: 'bundle.js', command: 'bundle', folder: 'dist', owns: ['dist'] },
  {
    script: 'generate-docs.js',
    command: 'docs',
    folder: 'docs',
    owns: ['docs/rules', 'docs/reference/secrets.md', 'docs/ciguardrc.schema.json'],
  },
];

function listFiles(root, path) {
  if (!existsSync(join(root, path))) return [];
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => listFiles(root, `${path}/${name}`));
}

const readIfPresent = (root, path) => (existsSync(join(root, path)) ? readFileSync(join(root, path)) : undefined);

const fresh = mkdtempSync(join(tmpdir(), 'ci-guard-generated-'));
try {
  for (const { script, command, folder, owns } of GENERATORS) {
    execFileSync(process.execPath, [join(ROOT, 'scripts', script), join(fresh, folder)], {
      stdio: 'inherit',
    });
    const paths = new Set(owns.flatMap((path) => [...listFiles(ROOT, path), ...listFiles(fresh, path)]));
    const stale = [...paths].filter((path) => {
      const [committed, made] = [readIfPresent(ROOT, path), readIfPresent(fresh, path)];
      return !committed || !made || !committed.equals(made);
    });
    if (stale.length > 0) {
      console.error(`Out of date; run \`npm run ${command}\` and commit the result:\n  ${stale.join('\n  ')}`);
      process.exitCode = 1;
    } else console.log(`${owns.join(' and ')}: ${paths.size} files match the source`);
  }
} finally {
  rmSync(fresh, { recursive: true, force: true });
}
