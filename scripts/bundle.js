// Builds dist/: one ncc build with lazy chunks, thin entry files, and the SDK's type declarations.
// Usage: node scripts/bundle.js [OUTPUT_FOLDER]
import ncc from '@vercel/ncc';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { BUILD, compile, importCompiled, ROOT, SOURCE, writeInto } from './compile.js';
import { listGrammarAssets } from './grammar-assets.js';

const output = resolve(process.argv[2] ?? join(ROOT, 'dist'));

const entryFile = (loader) => `import { loaders } from './shared.js';\n\nawait (await loaders.${loader}()).main();\n`;

const write = (path, content, mode) => writeInto(output, path, content, mode);

/** ncc has no options for what a package's manifest says, so it is given a copy with these fields and the same code. */
function amendManifest(name, fields) {
  const copy = join(BUILD, 'node_modules', name);
  cpSync(join(ROOT, 'node_modules', name), copy, { recursive: true });
  const manifest = join(copy, 'package.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), ...fields }));
}

/**
 * ncc wraps each module in an arrow function, which V8 in Node 20 parses once when its file loads and again when it is
 * called. A `function` in parentheses is parsed once. No module uses the wrapper's `this`, or ncc would have written one.
 */
const withEagerModules = (source) =>
  source.toString().replaceAll(/^(\/\*\*\*\/ \()(\([\w, ]*\)) => \{$/gm, '$1function $2 {');

/** Writes the declarations that the SDK's entry refers to, and no others. */
function writeDeclarations() {
  const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.json'), 'utf8'));
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, ROOT);
  const modules = new Set([join(SOURCE, 'index.ts')]);
  const program = ts.createProgram([...modules], {
    ...options,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
  });
  // The loop also visits the modules that it adds.
  for (const module of modules) {
    const { diagnostics } = program.emit(program.getSourceFile(module), (_, text) => {
      write(join('types', relative(SOURCE, module).replace(/ts$/, 'd.ts')), text);
      for (const [, target] of text.matchAll(/(?:from |import\()['"](\.[^'"]+)\.js['"]/g)) {
        modules.add(join(dirname(module), `${target}.ts`));
      }
    });
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}

compile();
// Its index imports an OIDC client, and with it undici. ncc leaves out unused modules only if the package allows it.
amendManifest('@actions/core', { sideEffects: false });
// Its ES modules become one, where its CommonJS build stays 70. They also lack the LOG_TOKENS switch, which prints files.
amendManifest('yaml', { exports: './browser/index.js' });
const { code, assets } = await ncc(join(BUILD, 'bundle.js'), {
  cache: false,
  target: 'es2022',
  mainFields: ['module', 'main'],
  license: 'licenses.txt',
  quiet: true,
});

rmSync(output, { recursive: true, force: true });
write('shared.js', withEagerModules(code));
const sdk = await importCompiled('index.js');
write('index.js', `export { ${Object.keys(sdk).join(', ')} } from './shared.js';\n`);
for (const [path, { source }] of Object.entries(assets)) {
  write(path, path.endsWith('.js') ? withEagerModules(source) : source);
}
for (const [path, content] of listGrammarAssets()) write(path, content);
write('action.js', entryFile('action'));
write('worker.js', entryFile('worker'));
write('cli.js', `#!/usr/bin/env node\n${entryFile('cli')}`, 0o755);
writeDeclarations();
