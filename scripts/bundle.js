// Builds dist/: one ncc build with lazy chunks, thin entry files, and the SDK's type declarations.
// Usage: node scripts/bundle.js [OUTPUT_FOLDER]
import ncc from '@vercel/ncc';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BUILD, compile, ROOT } from './compile.js';
import { grammarAssets } from './grammar-assets.js';
import { stripComments } from './strip-comments.js';

const output = resolve(process.argv[2] ?? join(ROOT, 'dist'));

/**
 * Takes the place of library parts that ci-guard never calls. The OIDC client is all that ties @actions/core to undici,
 * whose loading takes an eighth of a typical run. jose signs for the MCP client's OAuth flows.
 */
const EMPTY_MODULE = 'empty.cjs';
const UNUSED = ['./oidc-utils.js', 'jose'];

const entry = (loader) => `import { loaders } from './shared.js';\n\nawait (await loaders.${loader}()).main();\n`;

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(join(output, path)), { recursive: true });
  writeFileSync(join(output, path), content, { mode });
}

function writeAsset(path, content) {
  write(path, /\.m?js$/.test(path) ? stripComments(content.toString()) : content);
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

compile(['--declaration']);
const { code, assets } = await ncc(join(BUILD, 'bundle.js'), {
  cache: false,
  target: 'es2022',
  externals: Object.fromEntries(UNUSED.map((request) => [request, `./${EMPTY_MODULE}`])),
  license: 'licenses.txt',
  quiet: true,
});

rmSync(output, { recursive: true, force: true });
writeAsset('shared.js', code);
const sdk = await import(pathToFileURL(join(BUILD, 'index.js')));
write('index.js', `export { ${Object.keys(sdk).join(', ')} } from './shared.js';\n`);
for (const [path, { source }] of Object.entries(assets)) writeAsset(path, source);
for (const [path, content] of grammarAssets()) writeAsset(path, content);
write(EMPTY_MODULE, 'module.exports = {};\n');
write('action.js', entry('action'));
write('cli.js', `#!/usr/bin/env node\n${entry('cli')}`, 0o755);
copyDeclarations('index.d.ts');
