// Reads the command of a server or a hook: the programs that it launches, and the values and URLs that it passes them.
// It looks through `sh -c`, `cmd /c` and similar wrappers.

import { LimitError } from '../../core/errors.js';
import { findInlineCode, parseInvocation, POSIX_SHELL, POWERSHELL } from '../../knowledge/commands.js';
import { type LocatedText, withText } from '../../syntax/document.js';
import { parseShell, type ShellDialect } from '../../syntax/shell/parse.js';
import type { Snippet } from './scripts/flows.js';
import { parseAddress } from './values.js';

/** A named value. If it is part of a longer string, its span is that of the whole string. */
export interface Setting {
  readonly kind: 'variable' | 'header' | 'flag';
  readonly name: string;
  readonly value: LocatedText;
}

/** What `docker run` starts. */
interface Container {
  /** The engine's own options, which stand before the image. */
  readonly options: readonly LocatedText[];
  readonly image: LocatedText | undefined;
}

/** A program that a command line runs, once shells and wrappers are unwrapped. */
export interface Launch {
  /** In lower case, with no folder or extension. */
  readonly program: string;
  readonly args: readonly LocatedText[];
  readonly container?: Container | undefined;
}

export interface CommandLine {
  readonly launches: readonly Launch[];
  readonly settings: readonly Setting[];
  readonly urls: readonly LocatedText[];
  /** The line as a shell would be given it. */
  readonly snippets: readonly Snippet[];
}

const CONTAINER_ENGINES = new Set(['docker', 'podman', 'nerdctl']);
/** The options of `run` that take no value. They are far fewer than those that do. */
const CONTAINER_SWITCH =
  /^(?:-[ditPq]+|--(?:rm|init|interactive|tty|detach|privileged|read-only|publish-all|quiet|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|replace))$/;

const MAX_NESTING = 8;

const FLAG = /^--?(?<name>[a-z][\w.-]{0,80})(?:=(?<value>[^]*))?$/i;
const ASSIGNMENT = /^(?:--env=)?(?<name>[a-z_]\w{0,80})=(?<value>[^]*)$/i;
const HEADER = /^(?:--header=)?(?<name>[a-z][\w-]{0,80}):(?!\/\/)(?<value>[^]*)$/i;
const HEADER_FLAG = /^(?:-H|--headers?)$/;
/** Programs that prepare an environment and then run what follows `--`. */
const ENVIRONMENT_LOADERS = new Set(['op', 'doppler', 'infisical', 'dotenv', 'dotenvx', 'mise', 'aws-vault', 'wsl']);

function parseContainer({ program, args }: Launch): Container | undefined {
  const runAt = args.findIndex(({ text }) => text === 'run');
  const isOtherCommand = args.slice(0, runAt).some(({ text }) => /^(?:compose|exec|mcp|model)$/.test(text));
  if (!CONTAINER_ENGINES.has(program) || runAt < 0 || isOtherCommand) return undefined;
  let index = runAt + 1;
  for (let word = args[index]; word?.text.startsWith('-'); word = args[index]) {
    index +=
      /^--?[a-z][a-z-]*$/i.test(word.text) && !CONTAINER_SWITCH.test(word.text) && !/^-\w{2}/.test(word.text) ? 2 : 1;
  }
  return { options: args.slice(runAt + 1, index), image: args[index] };
}

function parseSetting(word: LocatedText, previous = '', next?: LocatedText): Setting | undefined {
  const isHeader = HEADER_FLAG.test(previous) || word.text.startsWith('--header=');
  const forms = [...(isHeader ? [['header', HEADER] as const] : []), ['variable', ASSIGNMENT], ['flag', FLAG]] as const;
  for (const [kind, form] of forms) {
    const { name, value } = form.exec(word.text)?.groups ?? {};
    if (name === undefined) continue;
    if (value !== undefined) return { kind, name, value: withText(word, value) };
    return next && !next.text.startsWith('-') ? { kind, name, value: next } : undefined;
  }
  return undefined;
}

/** The words that a shell is given to run, and the language that they are in. */
function findInlineScript(launch: Launch): { words: readonly LocatedText[]; dialect: ShellDialect } | undefined {
  const { program, args } = launch;
  if (program === 'cmd') {
    const flag = args.findIndex(({ text }) => /^\/{1,2}[ck]$/i.test(text));
    // The pipes, `&&` and double quotes of cmd read well enough as bash.
    return flag < 0 ? undefined : { words: args.slice(flag + 1), dialect: 'bash' };
  }
  const code = findInlineCode(launch);
  if (code?.from !== 'text') return undefined;
  if (POWERSHELL.test(program)) return { words: args.slice(args.indexOf(code.word)), dialect: 'powershell' };
  return POSIX_SHELL.test(program) ? { words: [code.word], dialect: 'bash' } : undefined;
}

class CommandLineReader implements CommandLine {
  readonly launches: Launch[] = [];
  readonly settings: Setting[] = [];
  readonly urls: LocatedText[] = [];
  readonly snippets: Snippet[] = [];

  readArgv(words: readonly LocatedText[], depth: number): void {
    if (depth > MAX_NESTING) throw new LimitError(`A command nests more than ${MAX_NESTING} shells.`);
    const call = parseInvocation(words);
    const inline = call && findInlineScript(call);
    const [first, ...rest] = inline?.words ?? [];
    const ownWords = first ? words.slice(0, words.indexOf(first)) : words;
    this.#readValues(ownWords);
    if (!call) return;
    if (!inline || !first) {
      this.#addLaunch(call);
      const wrapped = call.args.slice(call.args.findIndex(({ text }) => text === '--') + 1);
      const inner = ENVIRONMENT_LOADERS.has(call.program) && parseInvocation(wrapped);
      if (inner) this.#addLaunch(inner);
    } else if (/\s/.test(first.text) || rest.some(({ text }) => text === '|' || text === '&&')) {
      this.readScript(withText(first, inline.words.map(({ text }) => text).join(' ')), inline.dialect, depth + 1);
    } else this.readArgv(inline.words, depth + 1);
  }

  readScript(source: LocatedText, dialect: ShellDialect, depth: number): void {
    const script = parseShell(source.text, dialect, []);
    if (script.pastLimit) throw new LimitError(`A command is ${script.pastLimit}.`);
    // The analysis looks into nested shells by itself.
    if (this.snippets.length === 0)
      this.snippets.push({ text: source.text, language: dialect, at: source, isExact: false });
    for (const { assignments, words } of script.commands) {
      for (const { name, values } of assignments) {
        this.settings.push({ kind: 'variable', name, value: withText(source, values[0]?.text ?? '') });
      }
      this.readArgv(
        words.map(({ text }) => withText(source, text)),
        depth,
      );
    }
  }

  #addLaunch(launch: Launch): void {
    this.launches.push({ ...launch, container: parseContainer(launch) });
  }

  #readValues(words: readonly LocatedText[]): void {
    for (const [index, word] of words.entries()) {
      const setting = parseSetting(word, words[index - 1]?.text, words[index + 1]);
      if (setting) this.settings.push(setting);
      const inline = setting && setting.value !== words[index + 1] ? setting.value : word;
      if (parseAddress(inline.text)) this.urls.push(inline);
    }
  }
}

/** A line that a shell runs. May throw `LimitError`. */
export function readScript(source: LocatedText, dialect: ShellDialect = 'bash'): CommandLine {
  const reader = new CommandLineReader();
  reader.readScript(source, dialect, 0);
  return reader;
}

/** A program and its arguments. Some clients also take a whole line in place of the program. */
export function readArgv(words: readonly LocatedText[]): CommandLine {
  const [program, ...args] = words;
  const isLine = program !== undefined && /^[\w.-]+\s+\S/.test(program.text);
  if (isLine && args.length === 0) return readScript(program);
  const reader = new CommandLineReader();
  const argv = isLine ? [...program.text.split(/\s+/).map((text) => withText(program, text)), ...args] : words;
  reader.readArgv(argv, 0);
  if (program && reader.snippets.length === 0) {
    const text = argv.map((word) => `'${word.text.replaceAll("'", String.raw`'\''`)}'`).join(' ');
    reader.snippets.push({ text, language: 'bash', at: program, isExact: false });
  }
  return reader;
}
