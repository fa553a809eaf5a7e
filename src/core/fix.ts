import type { Span } from './source-file.js';

/** Replaces a span, which is empty for an insertion. `text` ends its lines with LF, whatever the file does. */
export interface Edit {
  readonly at: Span;
  readonly text: string;
}

/** Edits to one file, to be made together or not at all. Hits that one change cures give the same object. */
export interface Fix {
  /** What it does, as a command with no full stop. */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It may change what the file does, so it is made only on request. */
  readonly unsafe?: boolean | undefined;
}

/** Why this instance needs a person, as a sentence. */
export interface Declined {
  readonly declined: string;
}

export const decline = (reason: string): Declined => ({ declined: reason });

/** A fix as a review comment, which replaces `lines` of a file when it is accepted. */
export interface Suggestion {
  /** The same in every run, so that it is posted once. */
  readonly key: string;
  /** From the top of the repository. */
  readonly path: string;
  readonly line: number;
  readonly lines: readonly string[];
  readonly body: string;
}
