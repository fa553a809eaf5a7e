// Package launchers, such as `npx` and `uvx`: commands that download a package and run it in one step.

interface Argument {
  readonly text: string;
}

interface Launcher {
  /** Each way to call it: the program, then its subcommands. */
  readonly commands: readonly string[];
  readonly ecosystem: 'npm' | 'pypi';
  /** Given a name with no version, it runs the project's own copy if there is one. */
  readonly prefersInstalled: boolean;
  /** Options that name the package, so that the first operand is only a program in it. */
  readonly packageOptions: readonly string[];
  /** The other options that take a value. */
  readonly valuedOptions: readonly string[];
}

/** One call of a launcher. */
interface PackageLaunch<Word> {
  readonly launcher: Launcher;
  /** Each package as it is written, such as `ruff==0.6.1`, with the word that holds it. */
  readonly packages: readonly { readonly word: Word; readonly spec: string }[];
  /** The first operand and all that follows it: the program that is run, and its own arguments. */
  readonly command: readonly Word[];
  /** An option forbids it to download anything. */
  readonly isOffline: boolean;
}

const NPM = {
  ecosystem: 'npm',
  packageOptions: ['-p', '--package'],
  valuedOptions: `-c --call --registry --cache --userconfig --prefix -w --workspace --node-options --loglevel --omit
    --allow-build --filter -C --dir`.split(/\s+/),
} as const;

const PYPI = {
  ecosystem: 'pypi',
  packageOptions: ['--from', '--spec'],
  valuedOptions: `-p --python -w --with --with-editable --with-requirements -c --constraints --overrides --env-file -i
    --index --index-url --default-index --extra-index-url --index-strategy -f --find-links --directory --project
    --cache-dir --config-file --prerelease --resolution --exclude-newer --refresh-package --reinstall-package -P
    --upgrade-package --python-preference --link-mode --color --allow-insecure-host --pip-args`.split(/\s+/),
} as const;

export const LAUNCHERS: readonly Launcher[] = [
  { ...NPM, commands: ['npx', 'bunx', 'bun x'], prefersInstalled: true },
  // To npm itself, `-p` is short for `--parseable`.
  { ...NPM, commands: ['npm exec', 'npm x'], prefersInstalled: true, packageOptions: ['--package'] },
  { ...NPM, commands: ['pnpm dlx', 'pnpx', 'pnx', 'yarn dlx'], prefersInstalled: false },
  { ...PYPI, commands: ['uvx', 'uv tool run', 'pipx run'], prefersInstalled: false },
];

const OFFLINE = /^--(?:no|no-install|offline)$/;

const CALLS = LAUNCHERS.flatMap((launcher) =>
  launcher.commands.map((command) => {
    const [program, ...subcommands] = command.split(' ');
    return { launcher, program, subcommands };
  }),
);

/** Options may come before, between or after the subcommands. Those after the first operand are the package's own. */
function parseArguments<Word extends Argument>(
  launcher: Launcher,
  subcommands: readonly string[],
  args: readonly Word[],
): PackageLaunch<Word> | undefined {
  const packages: { word: Word; spec: string }[] = [];
  let [index, matched, isOffline] = [0, 0, false];
  for (let word = args[0]; word; word = args[++index]) {
    const { text } = word;
    if (!text.startsWith('-')) {
      if (text !== subcommands[matched]) break;
      matched++;
      continue;
    }
    const [option = ''] = text.split('=', 1);
    const namesPackage = launcher.packageOptions.includes(option);
    const takesNext = option === text && (namesPackage || launcher.valuedOptions.includes(option));
    const value = takesNext ? args[++index] : undefined;
    if (namesPackage) packages.push({ word: value ?? word, spec: value?.text ?? text.slice(option.length + 1) });
    isOffline ||= OFFLINE.test(text);
  }
  if (matched < subcommands.length) return undefined;
  const command = args.slice(index);
  if (packages.length === 0 && command[0]) packages.push({ word: command[0], spec: command[0].text });
  return { launcher, packages, command, isOffline };
}

/** Undefined for a command that is no launcher. */
export function parsePackageLaunch<Word extends Argument>(command: {
  readonly program: string;
  readonly args: readonly Word[];
}): PackageLaunch<Word> | undefined {
  return CALLS.filter(({ program }) => program === command.program)
    .map(({ launcher, subcommands }) => parseArguments(launcher, subcommands, command.args))
    .find(Boolean);
}
