import { hasOption, type Invocation, optionValues } from '../syntax/shell/arguments.js';

interface Argument {
  readonly text: string;
}

type Command<Word extends Argument> = Pick<Invocation<Word>, 'program' | 'args'>;

export const POSIX_SHELL = /^(?:ba|z|da|k|a|fi)?sh$/;
export const POWERSHELL = /^(?:powershell|pwsh)$/;
/** They run their arguments, or their input, as code of the shell itself. */
export const EVALUATOR = /^(?:eval|iex|invoke-expression)$/;
export const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)$/;
export const STANDARD_INPUT = /^(?:-|\/dev\/stdin)$/;

interface Interpreter {
  readonly program: RegExp;
  /** The options whose value is code, a module to run, or neither code nor the script. */
  readonly text?: RegExp;
  readonly module?: RegExp;
  readonly valued?: RegExp;
}

const INTERPRETERS: readonly Interpreter[] = [
  { program: POSIX_SHELL, text: /^-[a-z]{0,4}c[a-z]{0,4}$/, valued: /^-[a-z]{0,4}[oO]$/ },
  { program: POWERSHELL, text: /^-c(?:ommand)?$/i, valued: /^-(?:ep|executionpolicy)$/i },
  { program: /^python[\d.]*$/, text: /^-[a-z]{0,3}c$/i, module: /^-m$/, valued: /^-[WX]$/ },
  { program: /^(?:node|bun)$/, text: /^-(?:p?e|p|-eval|-print)$/ },
  { program: /^(?:ruby|perl)$/, text: /^-[alnpw]{0,4}[eE]$/ },
  { program: /^php$/, text: /^-r$/ },
  { program: /^(?:java|tsx|source|\.)$/ },
];

/** Where an interpreter gets its program. With `nowhere` it prints its version or its usage. */
export type Code<Word> =
  | { readonly from: 'text' | 'module'; readonly word: Word; readonly option: string }
  | { readonly from: 'file'; readonly word: Word }
  | { readonly from: 'input' | 'nowhere'; readonly word?: undefined };

const isOption = (word: Argument | undefined): boolean => word !== undefined && /^-./.test(word.text);

/** Undefined for a program that is no interpreter. */
export function findInlineCode<Word extends Argument>({ program, args }: Command<Word>): Code<Word> | undefined {
  const interpreter = INTERPRETERS.find((candidate) => candidate.program.test(program));
  if (!interpreter) return undefined;
  const { text, module, valued } = interpreter;
  let script: Word | undefined;
  for (const [index, word] of args.entries()) {
    const [previous, next] = [args[index - 1], args[index + 1]];
    const from = text?.test(word.text) ? 'text' : module?.test(word.text) ? 'module' : undefined;
    if (from) {
      if (!next) return { from: 'nowhere' };
      return STANDARD_INPUT.test(next.text) ? { from: 'input' } : { from, word: next, option: word.text };
    }
    if (!script && POSIX_SHELL.test(program) && hasOption([word], '-s')) return { from: 'input' };
    if (isOption(word) || valued?.test(previous?.text ?? '')) continue;
    if (!script && STANDARD_INPUT.test(word.text)) return { from: 'input' };
    script ??= word;
    // Options after the script are its own. A word after an option may only be that option's value.
    if (!isOption(previous)) break;
  }
  if (script) return { from: 'file', word: script };
  return { from: args.some((word) => /^--?(?:version|help|check)$/.test(word.text)) ? 'nowhere' : 'input' };
}

/** The files that a downloader's options tell it to write. `-` is its output. */
export function findDownloadTargets<Word extends Argument>({ program, args }: Command<Word>): Word[] {
  const cluster = program === 'wget' ? /^-[a-z]{0,9}O$/ : /^-[a-zA-Z]{0,9}o$/;
  return [
    ...args.filter((_, index) => cluster.test(args[index - 1]?.text ?? '')),
    ...optionValues(args, '--output', '--output-document', '-OutFile'),
  ];
}
