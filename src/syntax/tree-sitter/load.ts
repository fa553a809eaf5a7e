import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import type * as TreeSitter from 'web-tree-sitter';
import { getOrCreate } from '../../core/collections.js';
import { copyTree, type SyntaxTree } from './node.js';

export type Grammar = 'typescript' | 'tsx' | 'python' | 'c-sharp' | 'go';

/** Gives undefined for a text that takes too much work to parse. A syntax error only leaves `ERROR` nodes. */
export type Parse = (text: string) => SyntaxTree | undefined;

/** The parser reports its progress at a fixed count of operations. Recovery from errors can take far more than valid code. */
const MAX_REPORTS_PER_CHARACTER = 0.2;
const MIN_REPORTS = 1000;

const HERE = dirname(fileURLToPath(import.meta.url));

/** The bundle has its files beside it. Unbundled, they come from the installed packages. */
function locateAsset(bundledName: string, installed: string): string {
  const bundled = [HERE, 'tree-sitter', bundledName].join('/');
  return existsSync(bundled) ? bundled : join(HERE, ...`../../../node_modules/${installed}`.split('/'));
}

function readWasm(installedIn: string, name: string): Buffer {
  const path = locateAsset(`${name}.wasm.br`, `${installedIn}/${name}.wasm`);
  return path.endsWith('.br') ? brotliDecompressSync(readFileSync(path)) : readFileSync(path);
}

async function startRuntime(): Promise<typeof TreeSitter> {
  const url = pathToFileURL(locateAsset('web-tree-sitter.mjs', 'web-tree-sitter/web-tree-sitter.js')).href;
  // The runtime calls `createRequire`, which does not survive being bundled.
  const runtime = (await import(/* webpackIgnore: true */ url)) as typeof TreeSitter;
  await runtime.Parser.init({ wasmBinary: readWasm('web-tree-sitter', 'web-tree-sitter') });
  return runtime;
}

let started: Promise<typeof TreeSitter> | undefined;

async function createParser(grammar: Grammar): Promise<Parse> {
  const { Language, Parser } = await (started ??= startRuntime());
  const parser = new Parser();
  parser.setLanguage(await Language.load(readWasm('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}`)));
  return (text) => {
    let reportsLeft = MIN_REPORTS + text.length * MAX_REPORTS_PER_CHARACTER;
    const tree = parser.parse(text, null, { progressCallback: () => --reportsLeft < 0 });
    if (!tree) {
      // Otherwise the next call would resume this text.
      parser.reset();
      return undefined;
    }
    const cursor = tree.walk();
    try {
      return copyTree(cursor, text);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

const parsers = new Map<Grammar, Promise<Parse>>();

export function loadGrammar(grammar: Grammar): Promise<Parse> {
  return getOrCreate(parsers, grammar, () => createParser(grammar));
}
