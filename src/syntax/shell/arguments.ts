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

function programOf({ text }: Argument): string {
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
      const program = programOf(name);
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
