import type { ShellWord } from '../../../../syntax/shell/tree.js';
import type { Site } from '../../model/scripts.js';
import type { Argument } from '../facts.js';
import type { StepRun } from '../step-run.js';
import type { Value } from '../value.js';

export interface ResolvedWord extends Argument {
  readonly word: ShellWord;
  /** The value of each of the word's parts. */
  readonly pieces: readonly Value[];
  /** It is `<(…)`: its value is the content of the file that it names. */
  readonly isContent: boolean;
}

/** The running script, as the model of a program sees it. */
export interface Process {
  readonly step: StepRun;
  readonly folder: string;
  pathOf(argument: { readonly text: string }): string;
  read(file: ResolvedWord, site: Site): Value;
}
