// Taint analysis of a bash or PowerShell script. It also tells which other files and code the script runs.

import { LimitError } from '../../../core/errors.js';
import type { Range } from '../../../core/source-file.js';
import {
  type Code,
  DOWNLOADER,
  EVALUATOR,
  findDownloadTargets,
  findInlineCode,
  hasOption,
  type Invocation,
  listOperands,
  optionValues,
  parseInvocation,
  POWERSHELL,
  STANDARD_INPUT,
} from '../../../knowledge/commands.js';
import { isThisMachine } from '../../../knowledge/hosts.js';
import { parseShell, type ShellDialect } from '../../../syntax/shell/parse.js';
import type { ShellCommand, ShellNode, ShellPart, ShellRedirect, ShellWord } from '../../../syntax/shell/tree.js';
import {
  distinct,
  findHost,
  type FlowKind,
  isBulk,
  isCode,
  isOwnPrefix,
  isProgramName,
  judgeRequest,
  KEY_FILE,
  type Language,
  languageOfProgram,
  type Observer,
  readVariable,
  type Taints,
} from './flows.js';

/** A word, with the variables whose values are known filled in. */
interface Word {
  readonly text: string;
  readonly taints: Taints;
  /** The taints of its first part. Text that is only spliced into a program is not that program. */
  readonly leading: Taints;
  /** It is `<(…)`. */
  readonly isStream?: boolean;
}

type Call = Invocation<Word>;

/** A part of the text that a program fills in before the shell reads it. */
export interface Hole extends Range {
  readonly taints: Taints;
}

const SOCKET = /^(?:nc|ncat|netcat|socat|telnet)$/;
const SOCKET_FILE = /^\/dev\/(?:tcp|udp)\/(?<host>[^/]+)\//;
const FILE_READER = /^(?:cat|base64|tar|gzip|zip|xxd|head|tail|get-content|gc)$/;
/** Sanitisers: these print one value or a digest of their input, not the input itself. */
const SANITISER = /^(?:cut|awk|sed|wc|jq|(?:sha\d*|md5)sum|shasum)$/;
const VERIFIER = /^(?:sha\d+sum|shasum|gpg|cosign|minisign|get-filehash)$/;
const LOGIN_OPTION = /^(?:-H|--header|-u|--user|--oauth2-bearer|-Headers|-Token|-Credential)$/;
const VALUED_OPTION =
  /^(?:-[a-zA-Z]{0,9}[dFoOTXAewmbc]|--(?:data|form|output|upload|post|json|request|max|connect|retry)\S*|-(?:Body|Method|OutFile|InFile|ContentType))$/;
/** Programs that run a script, or a program that does, which their arguments name. */
const RUNNER =
  /^(?:uvx?|npx|bunx|pnpm|yarn|npm|deno|bun|poetry|pipenv|pdm|ts-node|zx|py|call|cmd|start-process|command)$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;

// PowerShell does much through .NET, whose calls the parser leaves as words.
const NET_DOWNLOAD = /\.Download(?:String|Data)\$/i;
const NET_DECODE = /::From(?:Base64|Hex)String\$/i;
const NET_ENVIRONMENT = /::GetEnvironmentVariables\$/i;
const NET_EVALUATE = /\[scriptblock\]::Create\$|Assembly\]::Load\$/i;
const NET_UPLOAD = /\.Upload(?:String|Data|Values)\$/i;
const ENCODED_COMMAND = /^-e(?:c|n|nc|ncoded(?:command)?)?$/i;

const MAX_NESTING = 8;
const MAX_NESTED_SHELLS = 2000;
const MAX_TEXT = 2000;
/** A function is followed from this many of its calls for each mix of taints, which keeps the cost linear. */
const MAX_CALLS = 8;

function decodes({ program, args }: Call): boolean {
  if (program === 'xxd') return hasOption(args, '-r');
  return /^(?:base(?:32|64|nc)|openssl)$/.test(program) && hasOption(args, '-d', '-D', '--decode');
}

function listsEnvironment({ program, args }: Call): boolean {
  const texts = args.map(({ text }) => text.toLowerCase()).join(' ');
  if (/^(?:get-childitem|gci|dir|ls)$/.test(program)) return /^(?:-path )?env:[/*]*$/.test(texts);
  return /^(?:printenv|set)$/.test(program)
    ? texts === ''
    : /^(?:export|declare)$/.test(program) && /^-[px]$/.test(texts);
}

/** The files that a request sends: `-d @file`, `-F name=@file`, `-T file` and wget's forms. */
function listUploads({ args }: Call): string[] {
  const marked = args.flatMap(
    ({ text }) => /^(?:-[a-z]|[\w-]{1,80}=)?[@<](?<file>[^;]+)/i.exec(text)?.groups?.file ?? [],
  );
  const named = optionValues(args, '-T', '--upload-file', '--post-file', '--body-file', '-InFile');
  return [...marked, ...named.map(({ text }) => text)];
}

/** Where a request goes: the first of its addresses that is another machine, or else the first. */
function findAddress({ program, args }: Call): string {
  const isValue = (index: number) => {
    const option = args[index - 1]?.text ?? '';
    return !SOCKET.test(program) && (LOGIN_OPTION.test(option) || VALUED_OPTION.test(option));
  };
  const urls = args.filter(({ text }) => /^[a-z]{2,8}:\/\//i.test(text));
  const operands = args.filter(({ text }, index) => !/^-|^\d+$/.test(text) && !isValue(index));
  const addresses = (urls.length > 0 ? urls : operands).map(({ text }) => text);
  const isLocal = (address: string) => isThisMachine(findHost(address) ?? '');
  return (urls.length > 0 ? addresses.find((url) => !isLocal(url)) : addresses.find(isLocal)) ?? addresses[0] ?? '';
}

/** Follows tainted data through the pipes, substitutions, variables, functions and files of one script. */
export class ShellTracer {
  readonly #observer: Observer;
  readonly #variables = new Map<string, Word>();
  readonly #functions = new Map<string, readonly ShellNode[]>();
  readonly #calls = new Map<string, number>();
  readonly #files = new Map<string, Taints>();
  #holes: readonly Hole[] = [];
  #folder = '';
  #depth = 0;
  #callDepth = 0;
  #nestedCount = 0;
  #at: Range = { start: 0, end: 0 };

  constructor(observer: Observer) {
    this.#observer = observer;
  }

  /** Gives the taints of what the script prints. May throw `LimitError`. */
  trace(text: string, dialect: ShellDialect, holes: readonly Hole[] = [], input: Taints = []): Taints {
    if (this.#depth > MAX_NESTING) throw new LimitError(`A command nests more than ${MAX_NESTING} shells.`);
    if (this.#depth > 0) this.#nestedCount++;
    if (this.#nestedCount > MAX_NESTED_SHELLS) throw new LimitError(`It starts more than ${MAX_NESTED_SHELLS} shells.`);
    const { body, pastLimit } = parseShell(text, dialect, holes);
    if (pastLimit) throw new LimitError(`A command is ${pastLimit}.`);
    const outer = this.#holes;
    this.#holes = holes;
    this.#depth++;
    const output = this.#run(body, input);
    this.#depth--;
    this.#holes = outer;
    return output;
  }

  readFile(path: string): Taints {
    const saved = this.#files.get(path.replace(/^\.\//, '')) ?? [];
    if (/^\/proc\/[^/]+\/environ$/.test(path)) return ['environment'];
    return KEY_FILE.test(path) ? ['key-file'] : saved;
  }

  writeFile(path: string, taints: Taints): void {
    // Two paths of which nothing is known are not the same file.
    if (path !== '$…' && path !== '/dev/null') this.#files.set(path.replace(/^\.\//, ''), taints);
  }

  /** A checksum or a signature is checked, so the files that were downloaded count as reviewed. */
  verify(): void {
    for (const [path, taints] of this.#files) if (taints.some(isCode)) this.#files.delete(path);
  }

  #run(nodes: readonly ShellNode[], input: Taints): Taints {
    return distinct(nodes.flatMap((node) => this.#node(node, input)));
  }

  #node(node: ShellNode, input: Taints, start?: number): Taints {
    switch (node.kind) {
      case 'command':
        return this.#command(node, input, start);
      case 'pipeline': {
        const [first] = node.stages;
        const from = first?.kind === 'command' ? first.start : undefined;
        return node.stages.reduce((piped, stage) => this.#node(stage, piped, from), input);
      }
      case 'choice':
        return this.#run(node.branches.flat(), input);
      case 'function':
        this.#functions.set(node.name, node.body);
        this.#run(node.body, []);
        return [];
      case 'group':
        return this.#write(node.redirects, this.#run(node.body, input));
    }
  }

  #part(part: ShellPart): Pick<Word, 'text' | 'taints'> {
    if (part.kind === 'text') return { text: part.text, taints: [] };
    if (part.kind === 'output') return { text: '$…', taints: this.#run(part.body, []) };
    if (part.kind !== 'variable') {
      return { text: '$…', taints: part.kind === 'hole' ? (this.#holes[part.index]?.taints ?? []) : [] };
    }
    const known = this.#variables.get(part.name);
    const fallback = part.adds && !part.edited ? this.#word(part.adds) : undefined;
    const text = part.edited ? undefined : (known ?? fallback)?.text;
    const own = known?.taints ?? (part.name.startsWith('$') ? [] : readVariable(part.name));
    // A value of which nothing is known keeps its variable's name, by which a file is recognised later.
    const isKnown = text !== undefined && text !== '' && text !== '$…' && text.length <= MAX_TEXT;
    return { text: isKnown ? text : `$${part.name}`, taints: [...own, ...(fallback?.taints ?? [])] };
  }

  #word({ parts, text: written }: ShellWord): Word {
    const values = parts.map((part) => this.#part(part));
    const added: Taints = [
      ...(NET_DOWNLOAD.test(written) ? (['download'] as const) : []),
      ...(NET_DECODE.test(written) ? (['decoded'] as const) : []),
      ...(NET_ENVIRONMENT.test(written) ? (['environment'] as const) : []),
    ];
    const taints = distinct([...values.flatMap((value) => value.taints), ...added]);
    if (NET_EVALUATE.test(written)) this.#report(taints.filter(isCode));
    if (NET_UPLOAD.test(written)) this.#report(taints.filter(isBulk));
    return {
      text: values.map(({ text }) => text).join(''),
      taints,
      leading: values.find(({ text }) => text.trim() !== '')?.taints ?? [],
      isStream: parts.some((part) => part.kind === 'output' && part.asFile),
    };
  }

  #report(kinds: readonly FlowKind[]): void {
    for (const kind of kinds) this.#observer.flow(kind, this.#at);
  }

  /** `start` is that of the command's pipeline, which is reported as a whole. */
  #command(command: ShellCommand, piped: Taints, start = command.start): Taints {
    // The offsets of a nested shell's text mean nothing outside it, so its flows stay at the command that holds it.
    const place = () => (this.#at = this.#depth === 1 ? { start, end: command.end } : this.#at);
    place();
    for (const { name, values, append } of command.assignments) {
      const words = values.map((word) => this.#word(word));
      const earlier = append ? (this.#variables.get(name)?.taints ?? []) : [];
      const taints = distinct([...earlier, ...words.flatMap((word) => word.taints)]);
      this.#variables.set(name, { text: append ? '' : (words[0]?.text ?? ''), taints, leading: taints });
      // PowerShell's parser reads `$a = "text"` as a command that prints the text.
      const [inner] = values[0]?.parts[0]?.kind === 'output' ? values[0].parts[0].body : [];
      const printed = name.startsWith('$') && inner?.kind === 'command' ? inner.words : [];
      if (printed[0]?.text === 'echo' && printed[1])
        this.#variables.set(name, { text: printed[1].text, taints, leading: taints });
    }
    const words = command.words.map((word) => this.#word(word));
    const redirect = command.redirects.findLast(({ kind }) => kind === 'read' || kind === 'text');
    const source = redirect && this.#word(redirect.word);
    place();
    const input = source ? [...source.taints, ...(redirect.kind === 'read' ? this.readFile(source.text) : [])] : piped;
    const call = parseInvocation(words);
    // With no program to run, `env` prints the environment, and `$(<file)` a file.
    const bare: Taints = words[0]?.text === 'env' ? ['environment'] : words.length === 0 && source ? input : [];
    const output = call ? this.#call(call, input, redirect?.kind === 'text' ? source : undefined) : bare;
    place();
    const isShell = call !== undefined && languageOfProgram(call.program) === 'bash' && hasOption(call.args, '-i');
    return this.#write(command.redirects, distinct(output), isShell);
  }

  #write(redirects: readonly ShellRedirect[], output: Taints, isShell = false): Taints {
    const target = redirects.findLast(
      ({ kind, word }) => (kind === 'write' || kind === 'append') && !/^\d$/.test(word.text),
    );
    if (!target) return redirects.some(({ kind }) => kind === 'write') ? [] : output;
    const path = this.#word(target.word).text;
    const host = SOCKET_FILE.exec(path)?.groups?.host;
    if (host === undefined)
      this.writeFile(path, target.kind === 'append' ? distinct([...this.readFile(path), ...output]) : output);
    else if (!isThisMachine(host)) this.#report(isShell ? ['remote-shell'] : judgeRequest(findHost(host), output, []));
    return [];
  }

  #call(call: Call, input: Taints, document: Word | undefined): Taints {
    const { program, name, args } = call;
    const body = this.#functions.get(name.text);
    if (body) return this.#callFunction(call, body, input);
    if (DOWNLOADER.test(program) || SOCKET.test(program)) return this.#request(call, input);
    if (EVALUATOR.test(program)) {
      this.#report([...input, ...args.flatMap(({ taints }) => taints)].filter(isCode));
      if (program === 'eval' && args.length === 1 && args[0]) this.#runText(args[0].text, 'bash', call, input);
      return [];
    }
    const code = findInlineCode(call);
    if (code) return this.#interpret(call, code, input, document);
    if (name.text.includes('/') || isProgramName(name.text)) this.#runFiles([name, ...args], undefined);
    else if (RUNNER.test(program)) this.#runThrough(call);
    // `$(curl …)` on its own runs what it prints.
    if (name.text === '$…') this.#report(name.leading.filter(isCode));
    return this.#filter(call, input);
  }

  /** What a program that runs nothing makes of its input and its arguments. */
  #filter(call: Call, input: Taints): Taints {
    const { program, args } = call;
    const [first] = listOperands(args);
    if (program === 'cd') this.#folder = first?.text ?? '';
    if (program === 'cat') for (const { text } of args) this.#observer.prints(text);
    if (program === 'tee' && first) this.writeFile(first.text, input);
    if (program === 'printenv' && first) return readVariable(first.text);
    if (VERIFIER.test(program)) this.verify();
    if (decodes(call)) {
      for (const { text } of optionValues(args, '-o', '-out')) this.writeFile(text, ['decoded']);
      return ['decoded'];
    }
    if (listsEnvironment(call)) return ['environment'];
    if (
      program === 'grep' &&
      first?.text.startsWith('^') &&
      isOwnPrefix(first.text.slice(1)) &&
      !hasOption(args, '-v')
    ) {
      return input.filter((taint) => !isBulk(taint));
    }
    if (SANITISER.test(program)) return program === 'sed' ? input.filter(isCode) : [];
    if (/^(?:scp|rsync)$/.test(program) && /^[^/]+:/.test(args.at(-1)?.text ?? '')) {
      const sent = listOperands(args, ['-i', '-F', '-e', '--exclude']).slice(0, -1);
      // Deployments copy a project's env file to its server.
      const keys = sent
        .filter(({ text }) => !/(?:^|\/)\.env[^/]*$/.test(text))
        .flatMap(({ text }) => this.readFile(text));
      this.#report(keys.filter(isBulk));
    }
    const files = FILE_READER.test(program) ? listOperands(args, ['--exclude', '-x']) : [];
    const read = files.flatMap(({ text }) => this.readFile(text));
    const isArchive =
      program === 'zip' || (program === 'tar' && /^-?[a-z]{0,4}c[a-z]{0,4}f$/.test(args[0]?.text ?? ''));
    const archive = isArchive ? files.find(({ text }) => /\.(?:zip|tar|t?gz)$/.test(text)) : undefined;
    if (archive) this.writeFile(archive.text, read);
    const printed = /^(?:echo|printf|write-output|convertto-json)$/.test(program)
      ? args.flatMap(({ taints }) => taints)
      : [];
    return [...input, ...read, ...printed];
  }

  #callFunction({ name, args }: Call, body: readonly ShellNode[], input: Taints): Taints {
    const all = distinct([...input, ...args.flatMap(({ taints }) => taints)]);
    const key = `${name.text} ${all
      .filter((taint) => !taint.startsWith('$'))
      .sort()
      .join()}`;
    const count = this.#calls.get(key) ?? 0;
    if (count >= MAX_CALLS || this.#callDepth >= MAX_NESTING) return [];
    this.#calls.set(key, count + 1);
    const names = ['1', '2', '3', '4', '@'];
    const outer = names.map((parameter) => this.#variables.get(parameter));
    const bind = (values: readonly (Word | undefined)[]) => {
      for (const [index, parameter] of names.entries()) {
        const value = values[index];
        if (value) this.#variables.set(parameter, value);
        else this.#variables.delete(parameter);
      }
    };
    bind([args[0], args[1], args[2], args[3], { text: '', taints: all, leading: [] }]);
    this.#callDepth++;
    const output = this.#run(body, input);
    this.#callDepth--;
    bind(outer);
    return output;
  }

  #interpret(call: Call, code: Code<Word>, input: Taints, document?: Word): Taints {
    const { program, args } = call;
    const language = languageOfProgram(program);
    const encoded = POWERSHELL.test(program)
      ? args[args.findIndex(({ text }) => ENCODED_COMMAND.test(text)) + 1]
      : undefined;
    if (encoded && encoded !== args[0]) this.#report(['decoded']);
    const text = code.from === 'text' ? code.word : code.from === 'input' ? document : undefined;
    if (text) {
      this.#report((language === 'bash' || language === 'powershell' ? text.taints : text.leading).filter(isCode));
      const line = language === 'powershell' ? args.slice(Math.max(0, args.indexOf(text))) : [text];
      return this.#runText(line.map((word) => word.text).join(' '), language, call, text === document ? [] : input);
    }
    if (code.from === 'input') this.#report(input.filter(isCode));
    else if (code.from === 'module') {
      for (const end of ['.py', '/__main__.py'])
        this.#observer.runs(code.word.text.replaceAll('.', '/') + end, 'python');
    } else if (code.word?.isStream) this.#report(code.word.taints.filter(isCode));
    else if (program === 'bun' && code.word && !isProgramName(code.word.text)) this.#runThrough(call);
    else if (code.word) this.#runFiles(args.slice(args.indexOf(code.word)), language);
    return [];
  }

  #runText(text: string, language: Language | undefined, { program }: Call, input: Taints): Taints {
    // `eval "$line"` in a function that is given `eval "$line"` would never end.
    if (program === 'eval' && this.#depth > 1) return [];
    if (language === 'bash' || language === 'powershell')
      return this.trace(text.replaceAll('$…', '$_'), language, [], input);
    if (language) this.#observer.embeds(text.replaceAll('$…', '_'), language, this.#at);
    return [];
  }

  /** A script may be a wrapper, so the scripts among its arguments count as run too. */
  #runFiles(words: readonly Word[], language: Language | undefined): void {
    for (const [index, { text }] of words.entries()) {
      const isMain = index === 0;
      if (!isMain && !isProgramName(text)) continue;
      if (isMain) this.#report(this.readFile(text).filter(isCode));
      for (const path of this.#folder === '' ? [text] : [text, `${this.#folder}/${text}`]) {
        this.#observer.runs(path, isMain ? language : undefined);
      }
    }
  }

  #runThrough({ program, args }: Call): void {
    const operands = listOperands(args, [
      '--with',
      '--python',
      '--directory',
      '--project',
      '--prefix',
      '-C',
      '--filter',
    ]);
    const [first, second, third] = operands.map(({ text }) => text);
    const isRun = first === 'run' || first === 'run-script' || first === 'exec';
    const script = isRun ? second : first;
    if (PACKAGE_MANAGER.test(program) && script !== undefined) this.#observer.runsPackageScript(script);
    if (script === undefined || (program === 'command' && hasOption(args, '-v'))) return;
    // A formatter or a test runner is given files that it does not run as programs.
    const target = languageOfProgram(script)
      ? operands.findLast(({ text }) => text === (isRun ? third : second))
      : operands[Number(isRun)];
    const inner = parseInvocation(args.slice(args.indexOf(operands[Number(isRun)] as Word)));
    const code = inner && findInlineCode(inner);
    if (inner && code) this.#interpret(inner, code, []);
    else if (target && isProgramName(target.text)) {
      const folders = optionValues(args, '--directory').map(({ text }) => ({
        ...target,
        text: `${text}/${target.text}`,
      }));
      this.#runFiles([target, ...folders], undefined);
    }
  }

  #request(call: Call, input: Taints): Taints {
    const { program, args } = call;
    const address = findAddress(call);
    const host = findHost(address);
    if (host !== undefined && isThisMachine(host)) return [];
    const isLogin = ({ text }: Word, index: number) =>
      LOGIN_OPTION.test(args[index - 1]?.text ?? '') || text.startsWith('--header=');
    const isSocket = SOCKET.test(program);
    const data = [
      ...args.flatMap((word, index) => (isLogin(word, index) ? [] : word.taints)),
      ...listUploads(call).flatMap((file) => (STANDARD_INPUT.test(file) ? input : this.readFile(file))),
      ...(isSocket || /^i/.test(program) ? input : []),
    ];
    const logins = args.flatMap((word, index) => (isLogin(word, index) ? word.taints : []));
    this.#report(judgeRequest(host, data, logins));
    const runsShell = args.some(
      ({ text }, index) =>
        /^exec:.*sh\b/i.test(text) || (args[index - 1]?.text === '-e' && /(?:sh|cmd(?:\.exe)?)$/.test(text)),
    );
    if (isSocket && runsShell) this.#report(['remote-shell']);
    const keepsName = program === 'wget' || (program === 'curl' && hasOption(args, '-O', '--remote-name'));
    const joined = args.some(({ text }) => /^-[a-z]{0,9}O-$/.test(text)) ? '-' : undefined;
    const saved = findDownloadTargets(call)[0]?.text ?? joined ?? (keepsName ? address.split('/').at(-1) : undefined);
    if (saved === undefined || saved === '-' || saved === '/dev/stdout') return ['download'];
    this.writeFile(saved, ['download']);
    return [];
  }
}
