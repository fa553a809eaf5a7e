import type { TreeCursor } from 'web-tree-sitter';

/** Whatever walks a tree may recurse, so no tree is deeper than this. */
export const MAX_TREE_DEPTH = 250;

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

  constructor(cursor: TreeCursor, source: string) {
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

export interface SyntaxTree {
  readonly root: SyntaxNode;
  /** Where the first node stands whose children were dropped for being nested too deeply. */
  readonly cutAt: number | undefined;
}

/** Generated code joins hundreds of literals, and each `+` is a level. Dropping them loses no code. */
function isJoinedStrings(text: string): boolean {
  return text.split('\n').every((line) => /^\s{0,80}"[^"]{0,4096}"\s?\+?$/.test(line.replace(/\\./g, '')));
}

export function copyTree(cursor: TreeCursor, source: string): SyntaxTree {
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
