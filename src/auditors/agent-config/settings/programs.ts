import { invocationOf, type ShellDialect } from '../../../syntax/shell.js';

interface Word {
  readonly text: string;
}

export interface Call<Argument extends Word> {
  readonly program: string;
  readonly args: readonly Argument[];
}

export const POSIX_SHELL = /^(?:ba|z|da|k|a|fi)?sh$/;
export const POWERSHELL = /^(?:powershell|pwsh)$/;

/** The program that some words run, by the same name on every platform. */
export function callOf<Argument extends Word>(words: readonly Argument[]): Call<Argument> | undefined {
  const invocation = invocationOf(words);
  if (!invocation) return undefined;
  const { program, args } = invocation;
  return {
    program: program
      .slice(program.lastIndexOf('\\') + 1)
      .trim()
      .replace(/\.(?:cmd|bat)$/, ''),
    args,
  };
}

/** The words that a shell is given to run, and the language that they are in. */
export function inlineScriptOf<Argument extends Word>({
  program,
  args,
}: Call<Argument>): { words: readonly Argument[]; dialect: ShellDialect } | undefined {
  const after = (flag: RegExp) => {
    const index = args.findIndex(({ text }) => flag.test(text));
    return index < 0 ? [] : args.slice(index + 1);
  };
  if (POWERSHELL.test(program)) return { words: after(/^-c(?:ommand)?$/i), dialect: 'powershell' };
  // The pipes, `&&` and double quotes of cmd read well enough as bash.
  if (program === 'cmd') return { words: after(/^\/{1,2}[ck]$/i), dialect: 'bash' };
  return POSIX_SHELL.test(program)
    ? { words: after(/^-[a-z]{0,4}c[a-z]{0,4}$/).slice(0, 1), dialect: 'bash' }
    : undefined;
}
