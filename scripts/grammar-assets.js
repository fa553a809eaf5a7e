import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './compile.js';

const FOLDER = 'tree-sitter';
const RUNTIME = join(ROOT, 'node_modules/web-tree-sitter');
const GRAMMARS = join(ROOT, 'node_modules/@vscode/tree-sitter-wasm');

const WASM = [
  [RUNTIME, 'web-tree-sitter'],
  ...['typescript', 'tsx', 'python', 'c-sharp', 'go'].map((name) => [join(GRAMMARS, 'wasm'), `tree-sitter-${name}`]),
].map(([folder, name]) => ({ source: join(folder, `${name}.wasm`), path: `${FOLDER}/${name}.wasm` }));

/** The grammar package carries Microsoft's licence only, and each grammar's own asks for its notice to be kept. */
const GRAMMAR_NOTICES = `The grammars are built from these projects, each under the MIT licence above:

tree-sitter-typescript  Copyright (c) 2017 Max Brunsfeld
tree-sitter-python      Copyright (c) 2016 Max Brunsfeld
tree-sitter-go          Copyright (c) 2014 Max Brunsfeld
tree-sitter-c-sharp     Copyright (c) 2014-2023 Max Brunsfeld, Damien Guard, Amaan Qureshi, and contributors.
`;

const readText = (folder, name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n');

/** Files that go beside the bundle as they are, as `[path in dist, content]` pairs. */
export function listGrammarAssets() {
  const licences = [
    `web-tree-sitter\n\n${readText(RUNTIME, 'LICENSE')}`,
    `@vscode/tree-sitter-wasm\n\n${readText(GRAMMARS, 'LICENSE')}`,
    GRAMMAR_NOTICES,
  ];
  return [
    [`${FOLDER}/web-tree-sitter.mjs`, readText(RUNTIME, 'web-tree-sitter.js')],
    [`${FOLDER}/licenses.txt`, licences.join('\n\n')],
    ...WASM.map((wasm) => [wasm.path, readFileSync(wasm.source)]),
  ];
}
