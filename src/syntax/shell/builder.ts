import type { Quoting, Range, ShellCommand, ShellNode, ShellPart, ShellScript, ShellWord } from './tree.js';

export const MAX_DEPTH = 64;
export const TOO_DEEP = `nested past the limit of ${MAX_DEPTH} levels`;

// A hole is masked by private-use characters, which no shell treats as special: a mark, two digits and padding.
const MARK = '\ue000';
const PADDING = '\ue001';
const FIRST_DIGIT = 0xe100;
const BASE = 0x1000;
const MASKED_HOLE = /\ue000([\ue100-\uf0ff]{2})\ue001*/;

/** `text` with each hole, of three characters or more, replaced by as many that parse as part of a word. */
export function maskHoles(text: string, holes: readonly Range[]): string {
  const plain = text.replaceAll(MARK, '\ufffd');
  let masked = '';
  for (const [index, { start, end }] of holes.entries()) {
    const digits = String.fromCharCode(FIRST_DIGIT + Math.floor(index / BASE), FIRST_DIGIT + (index % BASE));
    masked += plain.slice(masked.length, start) + (MARK + digits).padEnd(end - start, PADDING);
  }
  return masked + plain.slice(masked.length);
}

function textOf(part: ShellPart): string {
  if (part.kind === 'text') return part.text;
  return part.kind === 'variable' ? `$${part.name}` : '$…';
}

/** Makes the nodes of one script, and keeps the lists that save its readers a walk. */
export class ScriptBuilder {
  readonly #commands: ShellCommand[] = [];
  readonly #pipelines: ShellCommand[][] = [];
  readonly #quoting = new Map<number, Quoting>();
  #depth = 0;
  #pastLimit: string | undefined;

  /** Literal text, split at its holes. */
  literal(text: string, quoting: Quoting): ShellPart[] {
    if (!text.includes(MARK)) return [{ kind: 'text', text }];
    return text.split(MASKED_HOLE).flatMap((piece, position): ShellPart[] => {
      if (position % 2 === 0) return piece ? [{ kind: 'text', text: piece }] : [];
      const index = (piece.charCodeAt(0) - FIRST_DIGIT) * BASE + piece.charCodeAt(1) - FIRST_DIGIT;
      this.#quoting.set(index, quoting);
      return [{ kind: 'hole', index, quoting }];
    });
  }

  word(parts: readonly ShellPart[], { start, end }: Range): ShellWord {
    let text = '';
    for (const part of parts) text += textOf(part);
    return { start, end, parts, text };
  }

  command(
    { start, end }: Range,
    content: Partial<Pick<ShellCommand, 'assignments' | 'words' | 'redirects'>>,
  ): ShellCommand {
    const { assignments = [], words = [], redirects = [] } = content;
    const command: ShellCommand = { kind: 'command', start, end, assignments, words, redirects };
    this.#commands.push(command);
    return command;
  }

  pipeline(stages: readonly ShellNode[]): ShellNode {
    if (stages[0] && stages.length === 1) return stages[0];
    this.#pipelines.push(stages.filter((stage) => stage.kind === 'command'));
    return { kind: 'pipeline', stages };
  }

  /** Makes what lies one level deeper, or nothing past the limit. */
  nested<Item>(make: () => Item[]): Item[] {
    if (this.#depth >= MAX_DEPTH) return this.cut(TOO_DEEP);
    this.#depth++;
    const made = make();
    this.#depth--;
    return made;
  }

  /** Stands for a part that is left out. */
  cut(pastLimit: string): [] {
    this.#pastLimit ??= pastLimit;
    return [];
  }

  finish(body: readonly ShellNode[]): ShellScript {
    return {
      body,
      commands: this.#commands,
      pipelines: this.#pipelines,
      quoting: this.#quoting,
      pastLimit: this.#pastLimit,
    };
  }
}
