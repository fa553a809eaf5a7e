import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import type * as TreeSitter from 'web-tree-sitter';
import { getOrCreate } from '../core/collections.js';

interface SyntaxTree {
  readonly root: SyntaxNode;
  /** The offset of the first node whose children were dropped for being nested too deeply. */
  readonly cutAt: number | undefined;
}

/** Gives undefined for a text that takes too much work to parse. A syntax error only leaves `ERROR` nodes. */
export type Parse = (text: string) => SyntaxTree | undefined;

/** Trees are cut at this depth, so that code which walks one recursively cannot overflow the stack. */
export const MAX_TREE_DEPTH = 250;

/** The parser reports its progress at a fixed count of operations. Recovery from errors can take far more than valid code. */
const MAX_REPORTS_PER_CHARACTER = 0.2;
const MIN_REPORTS = 1000;

const HERE = dirname(fileURLToPath(import.meta.url));

/** A named node, copied out of the parser's memory. Offsets are string indices. Comments are left out. */
export class SyntaxNode {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly children: SyntaxNode[] = [];
  /** The keywords and punctuation directly inside it. */
  readonly tokens: string[] = [];
  readonly #role: string | null;
  readonly #source: string;

  constructor(cursor: TreeSitter.TreeCursor, source: string) {
    this.type = cursor.nodeType;
    this.start = cursor.startIndex;
    this.end = cursor.endIndex;
    this.#role = cursor.currentFieldName;
    this.#source = source;
  }

  get text(): string {
    return this.#source.slice(this.start, this.end);
  }

  field(name: string): SyntaxNode | undefined {
    return this.children.find((child) => child.#role === name);
  }

  fields(name: string): SyntaxNode[] {
    return this.children.filter((child) => child.#role === name);
  }

  /** Empty when the field is missing. */
  fieldText(name: string): string {
    return this.field(name)?.text ?? '';
  }

  fieldChildren(name: string): SyntaxNode[] {
    return this.field(name)?.children ?? [];
  }

  /** The children that the grammar gives no field name. */
  unlabelled(): SyntaxNode[] {
    return this.children.filter((child) => child.#role === null);
  }

  child(...types: string[]): SyntaxNode | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }

  all(...types: string[]): SyntaxNode[] {
    return this.children.filter(({ type }) => types.includes(type));
  }
}

/** Generated code joins hundreds of literals, and each `+` is a level. Dropping them loses no code. */
function isJoinedStrings(text: string): boolean {
  return text.split('\n').every((line) => /^\s{0,80}"[^"]{0,4096}"\s?\+?$/.test(line.replace(/\\./g, '')));
}

function copyTree(cursor: TreeSitter.TreeCursor, source: string): SyntaxTree {
  let cutAt: number | undefined;
  const copy = (depth: number): SyntaxNode => {
    const node = new SyntaxNode(cursor, source);
    if (!cursor.gotoFirstChild()) return node;
    if (depth >= MAX_TREE_DEPTH) {
      if (cutAt === undefined && !isJoinedStrings(node.text)) cutAt = node.start;
    } else {
      do {
        if (!cursor.nodeIsNamed) node.tokens.push(cursor.nodeType);
        else if (cursor.nodeType !== 'comment') node.children.push(copy(depth + 1));
      } while (cursor.gotoNextSibling());
    }
    cursor.gotoParent();
    return node;
  };
  return { root: copy(0), cutAt };
}

/** The bundle keeps these files in a folder beside it. Run from source, they come from node_modules. */
function locateAsset(bundledName: string, installed: string): string {
  const bundled = [HERE, 'tree-sitter', bundledName].join('/');
  return existsSync(bundled) ? bundled : join(HERE, ...`../../node_modules/${installed}`.split('/'));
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

async function createParser(grammar: string): Promise<Parse> {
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

const parsers = new Map<string, Promise<Parse>>();

/** `grammar` is what follows `tree-sitter-` in the name of its `.wasm` file, such as `c-sharp`. */
export function loadGrammar(grammar: string): Promise<Parse> {
  return getOrCreate(parsers, grammar, () => createParser(grammar));
}
