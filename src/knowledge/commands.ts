/** Reads a command line: the program that it runs, its options, and where an interpreter gets its code. */

/** A word as written, or as an analysis has resolved it. */
interface Argument {
  readonly text: string;
}

export interface Invocation<Word extends Argument> {
  /** In lower case, with no folder, and no `.exe`, `.cmd` or `.bat`. */
  readonly program: string;
  /** The word that names the program. */
  readonly name: Word;
  readonly args: readonly Word[];
}

type Command<Word extends Argument> = Pick<Invocation<Word>, 'program' | 'args'>;

interface Interpreter {
  readonly program: RegExp;
  /** The options whose value is code, a module to run, or neither code nor the script. */
  readonly text?: RegExp;
  readonly module?: RegExp;
  readonly valued?: RegExp;
}

/** Where an interpreter gets its program. With `nowhere` it prints its version or its usage. */
export type Code<Word> =
  | { readonly from: 'text' | 'module'; readonly word: Word; readonly option: string }
  | { readonly from: 'file'; readonly word: Word }
  | { readonly from: 'input' | 'nowhere'; readonly word?: undefined };

/** Programs that run the rest of their line, each with its options that take a value. */
const WRAPPERS = new Map<string, readonly string[]>([
  ['sudo', ['-u', '-g']],
  ['env', ['-u', '-C']],
  ['xargs', ['-I', '-n', '-P', '-d', '-L']],
  ['timeout', ['-k', '-s']],
  ['nice', ['-n']],
  ['time', []],
  ['exec', []],
  ['nohup', []],
  ['xvfb-run', []],
]);

export const POSIX_SHELL = /^(?:ba|z|da|k|a|fi)?sh$/;
export const POWERSHELL = /^(?:powershell|pwsh)$/;
/** They run their arguments, or their input, as code of the shell itself. */
export const EVALUATOR = /^(?:eval|iex|invoke-expression)$/;
export const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)$/;
export const STANDARD_INPUT = /^(?:-|\/dev\/stdin)$/;

const INTERPRETERS: readonly Interpreter[] = [
  { program: POSIX_SHELL, text: /^-[a-z]{0,4}c[a-z]{0,4}$/, valued: /^-[a-z]{0,4}[oO]$/ },
  { program: POWERSHELL, text: /^-c(?:ommand)?$/i, valued: /^-(?:ep|executionpolicy)$/i },
  { program: /^python[\d.]*$/, text: /^-[a-z]{0,3}c$/i, module: /^-m$/, valued: /^-[WX]$/ },
  { program: /^(?:node|bun)$/, text: /^-(?:p?e|p|-eval|-print)$/ },
  { program: /^(?:ruby|perl)$/, text: /^-[alnpw]{0,4}[eE]$/ },
  { program: /^php$/, text: /^-r$/ },
  { program: /^(?:java|tsx|source|\.)$/ },
];

function programName({ text }: Argument): string {
  return text
    .slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1)
    .trim()
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, '');
}

/** The program that a command runs in the end, past `sudo`, `env` and the like. */
export function parseInvocation<Word extends Argument>(words: readonly Word[]): Invocation<Word> | undefined {
  let valued: readonly string[] | undefined;
  for (let index = 0, name = words[0]; name; name = words[++index]) {
    if (valued?.includes(name.text)) index++;
    else if (!valued || !/^(?:-|\w+=|\d+[smh]?$)/.test(name.text)) {
      const program = programName(name);
      valued = WRAPPERS.get(program);
      if (!valued) return { program, name, args: words.slice(index + 1) };
    }
  }
  return undefined;
}

/** The arguments that are neither options nor the values of the options in `valued`. */
export function listOperands<Word extends Argument>(args: readonly Word[], valued: readonly string[] = []): Word[] {
  return args.filter(({ text }, index) => !text.startsWith('-') && !valued.includes(args[index - 1]?.text ?? ''));
}

/** What follows each of the named options, as the next word or after `=`. */
export function optionValues<Word extends Argument>(args: readonly Word[], ...names: string[]): Word[] {
  return args.flatMap((word, index) => {
    if (names.includes(word.text)) return args[index + 1] ?? [];
    const name = names.find((candidate) => word.text.startsWith(`${candidate}=`));
    return name ? { ...word, text: word.text.slice(name.length + 1) } : [];
  });
}

/** A one-letter option is also found in a cluster such as `-cd`. */
export function hasOption(args: readonly Argument[], ...names: string[]): boolean {
  return args.some(({ text }) =>
    names.some((name) =>
      name.length === 2 && /^-[a-z]+$/i.test(text)
        ? text.includes(name.charAt(1))
        : text === name || text.startsWith(`${name}=`),
    ),
  );
}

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

const RUNS_ANYTHING =
  /^(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|eval|sudo|python[\d.]{0,5}|py|node|deno|ruby|perl|php|osascript)$/;
/** Options after which the wildcard still stands for the code to run. */
const LEAVES_CODE_OPEN = /^(?:-[a-z]?[cer]|-[mp]?|--eval|-command|-noprofile|\/{1,2}c|eval|["']|)$/i;

/** The words before the wildcard in a pattern of allowed commands, such as `python -c:*`, without a leading `sudo`. */
export function splitCommandPrefix(pattern: string): string[] {
  const words = pattern
    .replace(/[:*]{1,3}$/, '')
    .trim()
    .split(/\s+/);
  return words[0] === 'sudo' && words.length > 1 ? words.slice(1) : words;
}

/** What the commands that start with these words amount to, if that is any code: `every` command, or an interpreter's name. */
export function findOpenInterpreter([path = '', ...options]: readonly string[]): string | undefined {
  if (path === '') return 'every';
  const program = (path.split(/[/\\]/).at(-1) ?? '').replace(/\.exe"?$/, '');
  return RUNS_ANYTHING.test(program) && options.every((option) => LEAVES_CODE_OPEN.test(option)) ? program : undefined;
}
