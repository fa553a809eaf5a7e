// Builds dist/: one ncc build with lazy chunks, thin entry files, and the SDK's type declarations.
// Usage: node scripts/bundle.js [--compiled] [OUTPUT_FOLDER]
import ncc from '@vercel/ncc';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUILD, importCompiled, prepareGenerator, ROOT } from './compile.js';
import { listGrammarAssets } from './grammar-assets.js';

const output = prepareGenerator('dist');

const entryFile = (loader) => `import { loaders } from './shared.js';\n\nawait (await loaders.${loader}()).main();\n`;

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(join(output, path)), { recursive: true });
  writeFileSync(join(output, path), content, { mode });
}

/**
 * The index of @actions/core imports an OIDC client, and with it undici, whose loading would take an eighth of a typical
 * run. ncc leaves out an unused module only if its package declares `sideEffects: false`, and has no option to say so.
 * It is therefore given a copy of the package with that field added and the code unchanged.
 */
function markFreeOfSideEffects(name) {
  const copy = join(BUILD, 'node_modules', name);
  cpSync(join(ROOT, 'node_modules', name), copy, { recursive: true });
  const manifest = join(copy, 'package.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), sideEffects: false }));
}

/** Copies the declarations that the SDK's entry refers to, and no others. */
function copyDeclarations(path, copied = new Set()) {
  if (copied.has(path)) return;
  copied.add(path);
  const text = readFileSync(join(BUILD, path), 'utf8');
  write(join('types', path), text);
  for (const [, module] of text.matchAll(/(?:from |import\()['"](\.[^'"]+)\.js['"]/g)) {
    copyDeclarations(join(dirname(path), `${module}.d.ts`), copied);
  }
}

markFreeOfSideEffects('@actions/core');
const { code, assets } = await ncc(join(BUILD, 'bundle.js'), {
  cache: false,
  target: 'es2022',
  license: 'licenses.txt',
  quiet: true,
});

rmSync(output, { recursive: true, force: true });
write('shared.js', code);
const sdk = await importCompiled('index.js');
write('index.js', `export { ${Object.keys(sdk).join(', ')} } from './shared.js';\n`);
for (const [path, { source }] of Object.entries(assets)) write(path, source);
for (const [path, content] of listGrammarAssets()) write(path, content);
write('action.js', entryFile('action'));
write('cli.js', `#!/usr/bin/env node\n${entryFile('cli')}`, 0o755);
copyDeclarations('index.d.ts');
