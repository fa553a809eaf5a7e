import type { Range } from '../../core/source-file.js';

/** PowerShell's here-strings count as heredocs. */
export type Quoting = 'none' | 'single' | 'double' | 'ansi-c' | 'heredoc' | 'quoted-heredoc';

export type ShellPart =
  | { readonly kind: 'text'; readonly text: string }
  /** One of the ranges that the caller asked to have masked, by its index. */
  | { readonly kind: 'hole'; readonly index: number }
  | {
      readonly kind: 'variable';
      /** PowerShell's `$env:x` is `X`; its own variables keep their `$` and are in lower case. */
      readonly name: string;
      /** Whether blanks and line ends in the value survive. */
      readonly quoted: boolean;
      /** It is `${name[@]}`, which gives a word for each element. */
      readonly isList?: boolean;
      /** Whether the value is trimmed, sliced or otherwise changed. */
      readonly edited?: boolean;
      /** The pattern of `${name//pattern/…}`. */
      readonly removes?: string;
      /** A default or a replacement. */
      readonly adds?: ShellWord;
    }
  /** `$(…)`, or with `asFile` `<(…)`. */
  | {
      readonly kind: 'output';
      readonly body: readonly ShellNode[];
      readonly quoted: boolean;
      readonly asFile?: boolean;
    }
  /** Arithmetic or a length. */
  | { readonly kind: 'number' };

export interface ShellWord extends Range {
  readonly parts: readonly ShellPart[];
  /** Without its quotes, and with each expansion shortened to something that starts with `$`. */
  readonly text: string;
}

export interface ShellAssignment extends Range {
  readonly name: string;
  readonly values: readonly ShellWord[];
  readonly append: boolean;
  /** Its values are the elements of an array. */
  readonly isList?: boolean;
}

/** Only standard input and output are kept. `text` is a heredoc or a here-string. */
export interface ShellRedirect {
  readonly kind: 'read' | 'text' | 'write' | 'append';
  readonly word: ShellWord;
}

export interface ShellCommand extends Range {
  readonly kind: 'command';
  /** Those before the name, and those given to `export` and its kin. */
  readonly assignments: readonly ShellAssignment[];
  readonly words: readonly ShellWord[];
  readonly redirects: readonly ShellRedirect[];
}

/** What bash and PowerShell have in common. A loop is a choice between its body and nothing. */
export type ShellNode =
  | ShellCommand
  | { readonly kind: 'pipeline'; readonly stages: readonly ShellNode[] }
  | {
      readonly kind: 'choice';
      readonly branches: readonly (readonly ShellNode[])[];
      /** The index of the branch that is taken if the command just before fails, when nothing else decides. */
      readonly onFailure?: number | undefined;
    }
  | { readonly kind: 'function'; readonly name: string; readonly body: readonly ShellNode[] }
  | {
      readonly kind: 'group';
      readonly body: readonly ShellNode[];
      readonly redirects: readonly ShellRedirect[];
      readonly subshell?: boolean;
    };

export interface ShellScript {
  readonly body: readonly ShellNode[];
  /** Every command at any depth. One inside `$(…)` comes before the one that holds it. */
  readonly commands: readonly ShellCommand[];
  /** The commands of each pipeline, at any depth. */
  readonly pipelines: readonly (readonly ShellCommand[])[];
  /** By the index of each hole. One in a comment, or where no word can stand, has none. */
  readonly quoting: ReadonlyMap<number, Quoting>;
  /** Set when part of the script was left out. It completes "The script is …", and names the limit. */
  readonly pastLimit: string | undefined;
}

const MAX_SHELL_DEPTH = 64;
export const TOO_DEEP = `nested past the limit of ${MAX_SHELL_DEPTH} levels`;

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

function addText(text: string, part: ShellPart): string {
  if (part.kind === 'text') return text + part.text;
  return part.kind === 'variable' ? `${text}$${part.name}` : `${text}$…`;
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
      return [{ kind: 'hole', index }];
    });
  }

  word(parts: readonly ShellPart[], { start, end }: Range): ShellWord {
    return { start, end, parts, text: parts.reduce(addText, '') };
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

  /** A command that only sets a variable. */
  assign(range: Range, name: string, values: readonly ShellWord[], append = false): ShellCommand {
    return this.command(range, { assignments: [{ name, values, append, ...range }] });
  }

  pipeline(stages: readonly ShellNode[]): ShellNode {
    if (stages[0] && stages.length === 1) return stages[0];
    this.#pipelines.push(stages.filter((stage) => stage.kind === 'command'));
    return { kind: 'pipeline', stages };
  }

  /** Makes what lies one level deeper, or nothing past the limit. */
  nested<Item>(make: () => Item[]): Item[] {
    if (this.#depth >= MAX_SHELL_DEPTH) return this.cut(TOO_DEEP);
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
