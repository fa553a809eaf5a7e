import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { getOrCreate } from '../core/collections.js';
import { MAX_TREE_DEPTH, SyntaxNode, type SyntaxTree } from './syntax-node.js';

type CursorStep = 'new' | 'delete' | `goto_${'first_child' | 'next_sibling' | 'parent'}`;
type CursorQuery = `${'start' | 'end'}_index` | `current_${'field' | 'node_type'}_id`;

/**
 * The WebAssembly functions behind `TreeCursor`. Each takes a tree's address, and finds the cursor where the last call
 * left it. `TreeCursor` copies it out and back in at every call, which makes a walk cost as much as the parse.
 */
type CursorExports = Record<
  `_ts_tree_cursor_${CursorStep | CursorQuery}_wasm` | '_ts_tree_root_node_wasm',
  (tree: number) => number
>;

/** A grammar's tables, by the id of a type of node or of a field. */
interface Grammar {
  readonly types: readonly (string | undefined)[];
  readonly isNamed: readonly boolean[];
  readonly fields: readonly (string | null)[];
}

/** Gives undefined for a text that takes too much work to parse. A syntax error only leaves `ERROR` nodes. */
export type Parse = (text: string) => SyntaxTree | undefined;

/** The parser reports its progress at a fixed count of operations. Recovery from errors can take far more than valid code. */
const MAX_REPORTS_PER_CHARACTER = 0.2;
const MIN_REPORTS = 1000;

const HERE = import.meta.dirname;

/** Generated code joins hundreds of literals, and each `+` is a level. Dropping them loses no code. */
function isJoinedStrings(text: string): boolean {
  return text.split('\n').every((line) => /^\s{0,80}"[^"]{0,4096}"\s?\+?$/.test(line.replace(/\\./g, '')));
}

function copyTree(wasm: CursorExports, tree: TreeSitter.Tree, grammar: Grammar, source: string): SyntaxTree {
  const { 0: address } = tree as unknown as { 0: number };
  let cutAt: number | undefined;
  const copy = (type: string, depth: number): SyntaxNode => {
    const start = wasm._ts_tree_cursor_start_index_wasm(address);
    const end = wasm._ts_tree_cursor_end_index_wasm(address);
    const role = grammar.fields[wasm._ts_tree_cursor_current_field_id_wasm(address)] ?? null;
    if (!wasm._ts_tree_cursor_goto_first_child_wasm(address)) return new SyntaxNode(type, start, end, source).as(role);
    const children: SyntaxNode[] = [];
    const tokens: string[] = [];
    const node = new SyntaxNode(type, start, end, source, children, tokens).as(role);
    if (depth >= MAX_TREE_DEPTH) {
      if (cutAt === undefined && !isJoinedStrings(node.text)) cutAt = node.start;
    } else {
      do {
        const id = wasm._ts_tree_cursor_current_node_type_id_wasm(address);
        const inner = grammar.types[id] ?? 'ERROR';
        if (grammar.isNamed[id] === false) tokens.push(inner);
        else if (inner !== 'comment' && inner !== 'line_continuation') children.push(copy(inner, depth + 1));
      } while (wasm._ts_tree_cursor_goto_next_sibling_wasm(address));
    }
    wasm._ts_tree_cursor_goto_parent_wasm(address);
    return node;
  };
  const { type } = tree.rootNode;
  wasm._ts_tree_root_node_wasm(address);
  wasm._ts_tree_cursor_new_wasm(address);
  try {
    return { root: copy(type, 0), cutAt };
  } finally {
    wasm._ts_tree_cursor_delete_wasm(address);
  }
}

/** The bundle keeps these files in a folder beside it. Run from source, they come from node_modules. */
function locateAsset(bundledName: string, installed: string): string {
  const bundled = [HERE, 'tree-sitter', bundledName].join('/');
  return existsSync(bundled) ? bundled : join(HERE, ...`../../node_modules/${installed}`.split('/'));
}

function readWasm(installedIn: string, name: string): Buffer {
  return readFileSync(locateAsset(`${name}.wasm`, `${installedIn}/${name}.wasm`));
}

async function startRuntime() {
  const url = pathToFileURL(locateAsset('web-tree-sitter.mjs', 'web-tree-sitter/web-tree-sitter.js')).href;
  // The runtime calls `createRequire`, which does not survive being bundled.
  const runtime = (await import(/* webpackIgnore: true */ url)) as typeof TreeSitter;
  // Emscripten adds the module's exports to the object that it is given.
  const wasm = { wasmBinary: readWasm('web-tree-sitter', 'web-tree-sitter') };
  await runtime.Parser.init(wasm);
  return { runtime, wasm: wasm as unknown as CursorExports };
}

let started: ReturnType<typeof startRuntime> | undefined;

async function createParser(name: string): Promise<Parse> {
  const { runtime, wasm } = await (started ??= startRuntime());
  const language = await runtime.Language.load(readWasm('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${name}`));
  const { types, fields } = language;
  const grammar = { types, fields, isNamed: Array.from(types, (_, id) => language.nodeTypeIsNamed(id)) };
  const parser = new runtime.Parser().setLanguage(language);
  return (text) => {
    let reportsLeft = MIN_REPORTS + text.length * MAX_REPORTS_PER_CHARACTER;
    const tree = parser.parse(text, null, { progressCallback: () => --reportsLeft < 0 });
    if (!tree) {
      // Otherwise the next call would resume this text.
      parser.reset();
      return undefined;
    }
    try {
      return copyTree(wasm, tree, grammar, text);
    } finally {
      tree.delete();
    }
  };
}

const parsers = new Map<string, Promise<Parse>>();

/** `grammar` is what follows `tree-sitter-` in the name of its `.wasm` file, such as `c-sharp`. */
export function loadGrammar(grammar: string): Promise<Parse> {
  return getOrCreate(parsers, grammar, () => createParser(grammar));
}
