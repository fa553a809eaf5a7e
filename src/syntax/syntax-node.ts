export interface SyntaxTree {
  readonly root: SyntaxNode;
  /** The offset of the first node whose children were dropped for being nested too deeply. */
  readonly cutAt: number | undefined;
}

/** Trees are cut at this depth, so that code which walks one recursively cannot overflow the stack. */
export const MAX_TREE_DEPTH = 250;

/** Most nodes have no children or no tokens, and share this. */
const NONE: readonly never[] = [];

/** A named node of a tree-sitter grammar. Offsets are string indices. Comments are left out. */
export class SyntaxNode {
  // Declared only, since a large server has millions of nodes and V8 would set each field twice.
  declare readonly type: string;
  declare readonly start: number;
  declare readonly end: number;
  declare readonly source: string;
  declare readonly children: readonly SyntaxNode[];
  /** The keywords and punctuation directly inside it. */
  declare readonly tokens: readonly string[];
  /** The field of its parent that it fills. */
  declare role: string | null;

  constructor(
    type: string,
    start: number,
    end: number,
    source: string,
    children: readonly SyntaxNode[] = NONE,
    tokens: readonly string[] = NONE,
  ) {
    this.type = type;
    this.start = start;
    this.end = end;
    this.source = source;
    this.children = children;
    this.tokens = tokens;
    this.role = null;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  /** Makes it a field of its parent. */
  as(role: string | null): this {
    this.role = role;
    return this;
  }

  field(name: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.role === name) return child;
    return undefined;
  }

  fields(name: string): SyntaxNode[] {
    return this.children.filter((child) => child.role === name);
  }

  /** Empty when the field is missing. */
  fieldText(name: string): string {
    return this.field(name)?.text ?? '';
  }

  fieldChildren(name: string): readonly SyntaxNode[] {
    return this.field(name)?.children ?? NONE;
  }

  /** The children that the grammar gives no field name. */
  unlabelled(): SyntaxNode[] {
    return this.children.filter((child) => child.role === null);
  }

  child(...types: string[]): SyntaxNode | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }

  all(...types: string[]): SyntaxNode[] {
    return this.children.filter(({ type }) => types.includes(type));
  }
}
