// Builds dist/: thin entry files, the ncc build with its lazy chunks in lib/, and the SDK's type declarations.
// Usage: node scripts/bundle.js [OUTPUT_FOLDER]
import ncc from '@vercel/ncc';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { BUILD, compile, importCompiled, ROOT, SOURCE, writeInto } from './compile.js';
import { listGrammarAssets } from './grammar-assets.js';

const output = resolve(process.argv[2] ?? join(ROOT, 'dist'));

const LICENSES = 'licenses.txt';

/** lib/ is CommonJS, which Node loads faster than ES modules. An `import` would first scan it for its exports. */
const entryFile = (body) =>
  `import { createRequire } from 'node:module';\n\nconst shared = createRequire(import.meta.url)('./lib/shared.js');\n\n${body}\n`;

const programFile = (loader) => entryFile(`await (await shared.loaders.${loader}()).main();`);

const toManifest = (type) => `{ "type": "${type}" }\n`;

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
const withEagerModules = (source) => source.replaceAll(/^(\/\*\*\*\/ \()(\([\w, ]*\)) => \{$/gm, '$1function $2 {');

/** ncc leaves `import.meta` as it is, even in CommonJS. */
const toScript = (source) => withEagerModules(source.toString()).replaceAll('import.meta.dirname', '__dirname');

/** Writes the bundle of an entry in build/ to lib/NAME.js, with its chunks, and returns the licences of what it holds. */
async function bundle(entry, name) {
  const { code, assets } = await ncc(join(BUILD, entry), {
    cache: false,
    esm: false,
    filename: `${name}.js`,
    target: 'es2022',
    mainFields: ['module', 'main'],
    license: LICENSES,
    quiet: true,
  });
  const { [LICENSES]: licenses, ...chunks } = assets;
  write(`lib/${name}.js`, toScript(code));
  for (const [path, { source }] of Object.entries(chunks)) write(`lib/${path}`, toScript(source));
  return licenses.source.toString();
}

/** For a package that few runs use, from code that cannot wait for an `import()`. It loads when an export is first read. */
async function bundleApart(name) {
  writeInto(BUILD, `${name}.js`, `export * from '${name}';\n`);
  const licenses = await bundle(`${name}.js`, name);
  const getters = Object.keys(await importCompiled(`${name}.js`)).map(
    (key) => `get ${key}() { return load().${key}; }`,
  );
  const standIn = `let loaded;
const load = () => (loaded ??= __non_webpack_require__('./${name}.js'));
module.exports = {\n  ${getters.join(',\n  ')},\n};\n`;
  rmSync(join(BUILD, 'node_modules', name), { recursive: true, force: true });
  writeInto(BUILD, `node_modules/${name}/index.js`, standIn);
  writeInto(BUILD, `node_modules/${name}/package.json`, toManifest('commonjs'));
  return licenses;
}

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
const sdk = await importCompiled('index.js');

rmSync(output, { recursive: true, force: true });
const licenses = [await bundleApart('yaml'), await bundleApart('unbash'), await bundle('bundle.js', 'shared')];
write(LICENSES, licenses.join('\n'));
for (const [path, content] of listGrammarAssets()) write(`lib/${path}`, content);
write('lib/package.json', toManifest('commonjs'));
write('lib/worker.js', "require('./shared.js').loaders.worker().then(({ main }) => main());\n");
write('package.json', toManifest('module'));
write('index.js', entryFile(`export const { ${Object.keys(sdk).join(', ')} } = shared;`));
write('action.js', programFile('action'));
write('cli.js', `#!/usr/bin/env node\n${programFile('cli')}`, 0o755);
writeDeclarations();
