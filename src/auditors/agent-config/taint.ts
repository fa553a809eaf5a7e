// Taint analysis of one shell command. Downloads and decoded text are sources whose sink is an interpreter; the environment
// and key files are sources whose sink is a request to another machine.

import {
  DOWNLOADER,
  EVALUATOR,
  findDownloadTargets,
  findInlineCode,
  hasOption,
  type Invocation,
  listOperands,
  optionValues,
  parseInvocation,
  STANDARD_INPUT,
} from '../../knowledge/commands.js';
import { isThisMachine } from '../../knowledge/hosts.js';
import type { ShellCommand, ShellNode, ShellScript, ShellWord } from '../../syntax/shell/tree.js';
import { areAllLocal } from './values.js';

export type TaintKind = 'download' | 'decoded' | 'environment' | 'key-file';

type Taints = readonly TaintKind[];
type ShellCall = Invocation<ShellWord>;

const SOCKET = /^(?:nc|ncat|netcat|socat)$/;
const FILE_READER = /^(?:cat|base64|tar|gzip|zip|xxd|get-content)$/;
/** Sanitisers: these print one value or a digest of their input, not the input itself. */
const SANITISER = /^(?:cut|awk|sed|wc|jq|(?:sha\d*|md5)sum|shasum)$/;
const VERIFIER = /^(?:sha\d+sum|shasum|gpg|cosign|minisign)$/;
const KEY_FILE =
  /(?:^|[/\\])(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.ssh(?:\/\*?)?|\.aws(?:\/credentials)?|\.kube\/config|\.(?:netrc|npmrc|pypirc|git-credentials|credentials\.json)|\.env(?:\.(?!example|sample|template)\w+)?)$/;
const CREDENTIAL_FLAGS = ['-H', '--header', '-u', '--user'];

const isCode = (taint: TaintKind) => taint === 'download' || taint === 'decoded';
const isPrivate = (taint: TaintKind) => !isCode(taint);
const distinct = (taints: Taints) => [...new Set(taints)];

function staysOnMachine({ args }: ShellCall): boolean {
  return areAllLocal(args) ?? listOperands(args).some(({ text }) => isThisMachine(text.split(/[/\\?#]/, 1).join()));
}

function decodes({ program, args }: ShellCall): boolean {
  if (program === 'xxd') return hasOption(args, '-r');
  return /^(?:base(?:32|64)|openssl)$/.test(program) && hasOption(args, '-d', '-D', '--decode');
}

/** The files that a request sends: `-d @file`, `-F name=@file`, `-T file` and wget's forms. */
function listUploads({ args }: ShellCall): string[] {
  const marked = args.flatMap(
    ({ text }) => /^(?:-[a-z]|[\w-]{1,80}=)?[@<](?<file>[^;]+)/i.exec(text)?.groups?.file ?? [],
  );
  const named = optionValues(args, '-T', '--upload-file', '--post-file', '--body-file', '-InFile');
  return [...marked, ...named.map(({ text }) => text)];
}

/** Follows tainted data through the pipes, substitutions, variables and files of one script. */
class TaintTracer {
  readonly flows = new Set<TaintKind>();
  readonly #variables = new Map<string, Taints>();
  readonly #files = new Map<string, Taints>();

  run(nodes: readonly ShellNode[], input: Taints): Taints {
    return distinct(nodes.flatMap((node) => this.#node(node, input)));
  }

  #node(node: ShellNode, input: Taints): Taints {
    switch (node.kind) {
      case 'command':
        return this.#command(node, input);
      case 'pipeline':
        return node.stages.reduce((piped, stage) => this.#node(stage, piped), input);
      case 'choice':
        return this.run(node.branches.flat(), input);
      default:
        return this.run(node.body, input);
    }
  }

  #word({ parts }: ShellWord): Taints {
    return distinct(
      parts.flatMap((part) => {
        if (part.kind === 'output') return this.run(part.body, []);
        return part.kind === 'variable' ? (this.#variables.get(part.name) ?? []) : [];
      }),
    );
  }

  #file(path: string): Taints {
    return KEY_FILE.test(path) ? ['key-file'] : (this.#files.get(path.replace(/^\.\//, '')) ?? []);
  }

  #save(path: string, taints: Taints): void {
    this.#files.set(path.replace(/^\.\//, ''), taints);
  }

  #report(taints: Taints): void {
    for (const taint of taints) this.flows.add(taint);
  }

  #command({ assignments, words, redirects }: ShellCommand, piped: Taints): Taints {
    for (const { name, values } of assignments) {
      this.#variables.set(name, distinct(values.flatMap((word) => this.#word(word))));
    }
    const wordTaints = new Map(words.map((word) => [word, this.#word(word)]));
    const source = redirects.findLast(({ kind }) => kind === 'read' || kind === 'text')?.word;
    const input = source ? [...this.#word(source), ...this.#file(source.text)] : piped;
    const call = parseInvocation(words);
    const [name] = words;
    if (name?.text.includes('/')) this.#report(this.#file(name.text).filter(isCode));
    // With no program to run, `env` prints the environment.
    const bare: Taints = name?.text === 'env' ? ['environment'] : [];
    const output = call ? distinct(this.#call(call, input, (word) => wordTaints.get(word) ?? [])) : bare;
    const target = redirects.findLast(({ kind }) => kind === 'write' || kind === 'append');
    if (target) this.#save(target.word.text, output);
    return target ? [] : output;
  }

  #call(call: ShellCall, input: Taints, readTaints: (word: ShellWord) => Taints): Taints {
    const { program, args } = call;
    if (DOWNLOADER.test(program) || SOCKET.test(program)) return this.#request(call, input, readTaints);
    if (EVALUATOR.test(program)) {
      this.#report([...input, ...args.flatMap(readTaints)].filter(isCode));
      return [];
    }
    const code = findInlineCode(call);
    if (code) {
      if (code.word) this.#report([...readTaints(code.word), ...this.#file(code.word.text)].filter(isCode));
      else if (code.from === 'input') this.#report(input.filter(isCode));
      return [];
    }
    if (VERIFIER.test(program)) this.#files.clear();
    if (decodes(call)) return ['decoded'];
    if (/^(?:printenv|set)$/.test(program) && args.length === 0) return ['environment'];
    if (SANITISER.test(program)) return program === 'sed' ? input.filter(isCode) : [];
    const read = FILE_READER.test(program) ? args.flatMap(({ text }) => this.#file(text)) : [];
    return [...input, ...read, ...(/^(?:echo|printf)$/.test(program) ? args.flatMap(readTaints) : [])];
  }

  #request(call: ShellCall, input: Taints, readTaints: (word: ShellWord) => Taints): Taints {
    if (staysOnMachine(call)) return [];
    const { program, args } = call;
    const logins = new Set(optionValues(args, ...CREDENTIAL_FLAGS));
    const sent = [
      ...args.filter((word) => !logins.has(word)).flatMap(readTaints),
      ...listUploads(call).flatMap((file) => (STANDARD_INPUT.test(file) ? input : this.#file(file))),
      ...(SOCKET.test(program) ? input : []),
    ];
    this.#report(sent.filter(isPrivate));
    const saved = findDownloadTargets(call)[0]?.text;
    if (saved === undefined || saved === '-') return ['download'];
    this.#save(saved, ['download']);
    return [];
  }
}

/** The kinds of tainted data that a script runs as code or sends to another machine. */
export function traceTaint({ body }: ShellScript): Set<TaintKind> {
  const tracer = new TaintTracer();
  tracer.run(body, []);
  return tracer.flows;
}
