/** Offsets into the script's text. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** PowerShell's here-strings count as heredocs. */
export type Quoting = 'none' | 'single' | 'double' | 'ansi-c' | 'heredoc' | 'quoted-heredoc';

export type ShellPart =
  | { readonly kind: 'text'; readonly text: string }
  /** One of the ranges that the caller asked to have masked, by its index. */
  | { readonly kind: 'hole'; readonly index: number; readonly quoting: Quoting }
  | {
      readonly kind: 'variable';
      /** PowerShell's `$env:x` is `X`; its own variables keep their `$` and are in lower case. */
      readonly name: string;
      /** Whether blanks and line ends in the value survive. */
      readonly quoted: boolean;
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
  | { readonly kind: 'choice'; readonly branches: readonly (readonly ShellNode[])[] }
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
