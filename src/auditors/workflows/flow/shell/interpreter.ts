import { getOrCreate } from '../../../../core/collections.js';
import { LimitError } from '../../../../core/errors.js';
import { listOperands, parseInvocation } from '../../../../syntax/shell/arguments.js';
import type { ShellCommand, ShellNode, ShellPart, ShellRedirect, ShellWord } from '../../../../syntax/shell/tree.js';
import type { YamlScalar } from '../../../../syntax/yaml/tree.js';
import type { Excerpt, Site } from '../../model/scripts.js';
import type { CommandRun } from '../facts.js';
import { mergeOrigins } from '../origin.js';
import { matchesAllButTame, validates } from '../patterns.js';
import type { StepRun } from '../step-run.js';
import {
  carrying,
  cleaned,
  concat,
  constant,
  isConstant,
  named,
  onOneLine,
  SAFE,
  textOf,
  union,
  type Value,
} from '../value.js';
import { resolvePath, RUNNER_PATHS } from '../workspace.js';
import { applyCommandFile, applyPrintedCommands, type Chunk, isCommandFile } from './command-files.js';
import { applyEffects } from './effects.js';
import { outputOf } from './output.js';
import type { Process, ResolvedWord } from './process.js';
import { Variables } from './variables.js';

const MAX_FUNCTION_DEPTH = 8;
/** Past this depth a function that is already running is not entered again. */
const MAX_RECURSION_DEPTH = 4;
const LEAVES = new Set(['exit', 'return', 'continue', 'break', 'throw']);
const READS_LINES = new Set(['read', 'mapfile', 'readarray']);

function endsByLeaving(branch: readonly ShellNode[]): boolean {
  const last = branch.at(-1);
  return last?.kind === 'command' && LEAVES.has(last.words[0]?.text ?? '');
}

/** Runs one script on values instead of text. It takes every branch once and keeps what any of them could leave. */
export class Shell implements Process {
  readonly step: StepRun;
  folder: string;
  readonly #code: YamlScalar;
  readonly #pasted: readonly Value[];
  readonly #variables: Variables;
  readonly #functions = new Map<string, readonly ShellNode[]>();
  readonly #commandFiles = new Map<string, Chunk[]>();
  /** The bodies of the functions that are running. */
  readonly #calls: (readonly ShellNode[])[] = [];

  constructor(step: StepRun, code: YamlScalar, pasted: readonly Value[], folder: string) {
    this.step = step;
    this.folder = folder;
    this.#code = code;
    this.#pasted = pasted;
    this.#variables = new Variables(step);
  }

  run(body: readonly ShellNode[]): void {
    applyPrintedCommands(this.step, this.#all(body, undefined));
    for (const [path, chunks] of this.#commandFiles) applyCommandFile(this.step, path, chunks);
  }

  pathOf({ text }: { readonly text: string }): string {
    this.step.budget.spendOn(this.folder);
    return resolvePath(this.folder, text);
  }

  read(file: ResolvedWord, site: Site): Value {
    if (file.isContent) return file.value;
    const path = this.pathOf(file);
    if (path === RUNNER_PATHS.event) return this.step.eventFile(site);
    return this.step.workspace.read(path);
  }

  write(file: ResolvedWord, chunks: readonly Chunk[], append: boolean): void {
    const path = this.pathOf(file);
    const site = chunks[0]?.site;
    if (isCommandFile(path)) for (const chunk of chunks) getOrCreate(this.#commandFiles, path, () => []).push(chunk);
    else if (!path.startsWith('/dev/') && isConstant(file.value)) {
      this.step.workspace.write(path, site ? named(this.#joined(chunks, site), site, file.word.text) : SAFE, append);
    }
  }

  #site({ start, end }: { start: number; end: number }): Excerpt {
    return { scalar: this.#code, start, end };
  }

  /** Output as `$(…)` gives it, without its last line end. */
  #joined(chunks: readonly Chunk[], site: Site): Value {
    const values = chunks.map(({ value }) => value);
    return concat(values.at(-1)?.known === '\n' ? values.slice(0, -1) : values, site);
  }

  #all(nodes: readonly ShellNode[], input: Value | undefined): Chunk[] {
    return nodes.flatMap((node) => this.#one(node, input));
  }

  #one(node: ShellNode, input: Value | undefined): Chunk[] {
    this.step.budget.spend();
    switch (node.kind) {
      case 'command':
        return this.#redirected(node.redirects, input, (given) => this.#command(node, given));
      case 'group':
        return this.#redirected(node.redirects, input, (given) =>
          node.subshell ? this.#apart(node.body, given) : this.#all(node.body, given),
        );
      case 'pipeline':
        return node.stages.reduce<Chunk[]>((chunks, stage, index) => {
          const site = chunks[0]?.site ?? this.#code;
          const given = index === 0 ? input : this.#joined(chunks, site);
          return stage.kind === 'command' && index > 0 ? this.#piped(stage, chunks, given) : this.#one(stage, given);
        }, []);
      case 'choice':
        return this.#variables.inBranches(node.branches, endsByLeaving, (branch) => this.#all(branch, input)).flat();
      case 'function':
        this.#functions.set(node.name, node.body);
        return [];
    }
  }

  /** `tee` and a bare `cat` pass their input on as it came, line by line. */
  #piped(command: ShellCommand, chunks: Chunk[], input: Value | undefined): Chunk[] {
    const [name, ...rest] = command.words;
    if (name?.text !== 'tee' && !(name?.text === 'cat' && rest.length === 0)) return this.#one(command, input);
    const args = rest.map((word) => this.#resolve(word));
    for (const file of listOperands(args))
      this.write(
        file,
        chunks,
        args.some(({ text }) => text.startsWith('-')),
      );
    return this.#redirected(command.redirects, input, () => chunks);
  }

  #apart(body: readonly ShellNode[], input: Value | undefined): Chunk[] {
    const { folder } = this;
    const chunks = this.#all(body, input);
    this.folder = folder;
    return chunks;
  }

  #redirected(
    redirects: readonly ShellRedirect[],
    input: Value | undefined,
    run: (input: Value | undefined) => Chunk[],
  ): Chunk[] {
    if (redirects.length === 0) return run(input);
    const resolved = redirects.map(({ kind, word }) => ({ kind, file: this.#resolve(word) }));
    const source = resolved.findLast(({ kind }) => kind === 'read' || kind === 'text');
    const site = source && this.#site(source.file.word);
    const given = site && (source.kind === 'text' ? source.file.value : this.read(source.file, site));
    const chunks = source?.kind === 'text' ? this.#withText(source.file, () => run(given)) : run(given ?? input);
    const targets = resolved.filter(({ kind }) => kind === 'write' || kind === 'append');
    for (const { kind, file } of targets) if (!/^\d$/.test(file.text)) this.write(file, chunks, kind === 'append');
    return targets.length > 0 ? [] : chunks;
  }

  /** A heredoc that is printed whole is split into its pieces again, so that each line keeps only its own origins. */
  #withText({ value, pieces }: ResolvedWord, run: () => Chunk[]): Chunk[] {
    return run().flatMap((chunk) =>
      chunk.value === value ? pieces.map((piece) => ({ ...chunk, value: piece })) : chunk,
    );
  }

  #command(command: ShellCommand, input: Value | undefined): Chunk[] {
    for (const assignment of command.assignments) {
      const { name, values, append } = assignment;
      const site = this.#site(assignment);
      const given = values.length > 0 ? union(values.map((word) => this.#resolve(word).value)) : constant('');
      const earlier = append ? [this.#variables.get(name, site)] : [];
      this.#variables.set(
        name,
        named(concat([...earlier, given], site), site, name.startsWith('$') ? name : `$${name}`),
      );
    }
    const words = command.words.map((word) => this.#resolve(word));
    const [name] = words;
    const site = this.#site(command);
    // `$(< file)` is a command with nothing but a redirect.
    if (!name) return input && command.redirects.length > 0 ? [{ value: input, site }] : [];
    const body = this.#functions.get(name.text);
    if (body) return this.#call(body, words, input);
    const invocation = parseInvocation(words);
    const run: CommandRun<ResolvedWord> = {
      ...(invocation ?? { program: 'xargs', name, args: [] }),
      site,
      input,
    };
    this.#builtIn(run);
    applyEffects(run, this);
    const [option, target] = run.args;
    if (run.program !== 'printf' || option?.text !== '-v' || !target)
      return outputOf(run, this).map((value) => ({ value, site }));
    const printed = concat(outputOf({ ...run, args: run.args.slice(2) }, this), site);
    this.#variables.set(target.text, named(printed, site, `$${target.text}`));
    return [];
  }

  #call(body: readonly ShellNode[], words: readonly ResolvedWord[], input: Value | undefined): Chunk[] {
    const values = words.slice(1).map(({ value }) => value);
    if (this.#calls.length >= MAX_RECURSION_DEPTH && this.#calls.includes(body)) {
      return [{ value: union([SAFE, ...values]), site: this.#code }];
    }
    if (this.#calls.push(body) > MAX_FUNCTION_DEPTH) {
      throw new LimitError(`A script in it is past the limit of ${MAX_FUNCTION_DEPTH} nested function calls.`);
    }
    const chunks = this.#variables.withArguments(values, () => this.#all(body, input));
    this.#calls.pop();
    return chunks;
  }

  #builtIn({ program, args, input, site }: CommandRun<ResolvedWord>): void {
    const [subject, operator, pattern] = args;
    if (program === 'cd' || program === 'pushd' || program === 'set-location') {
      this.folder = this.pathOf(listOperands(args)[0] ?? { text: RUNNER_PATHS.workspace });
    } else if (program === 'popd') this.folder = RUNNER_PATHS.workspace;
    else if (READS_LINES.has(program)) {
      const line = onOneLine(carrying(input?.origins ?? []));
      for (const { text } of listOperands(args, ['-d', '-n', '-p']))
        this.#variables.set(text, named(line, site, `$${text}`));
    } else if (program === '[[' && subject && operator?.text === '=~' && pattern) {
      const written = pattern.word.parts.some(({ kind }) => kind === 'variable')
        ? pattern.text
        : this.#code.text.slice(pattern.word.start, pattern.word.end);
      this.#variables.matched(subject, written, validates(written));
    }
  }

  #resolve(word: ShellWord): ResolvedWord {
    this.step.budget.spend(word.parts.length / 4);
    const site = this.#site(word);
    const pieces = word.parts.map((part) => this.#part(part, site));
    const value = concat(pieces, site);
    this.step.budget.spendOn(textOf(value));
    const isContent = word.parts.some((part) => part.kind === 'output' && part.asFile);
    return { word, pieces, value, text: textOf(value), isContent };
  }

  #part(part: ShellPart, site: Site): Value {
    switch (part.kind) {
      case 'text':
        return constant(part.text);
      case 'number':
        return SAFE;
      case 'hole':
        return this.#pasted[part.index] ?? SAFE;
      case 'output': {
        const value = this.#joined(this.#apart(part.body, undefined), site);
        // A command that prints nothing here may print something when it runs.
        const printed = value.known === '' ? SAFE : value;
        return part.quoted || part.asFile ? printed : onOneLine(printed);
      }
      case 'variable': {
        const whole = this.#variables.get(part.name, site);
        const { removes = '', edited, adds, quoted } = part;
        const kept = matchesAllButTame(removes) ? cleaned(whole) : edited ? carrying(whole.origins) : whole;
        const added = adds && this.#resolve(adds).value;
        const value = added ? carrying(mergeOrigins([kept.origins, added.origins])) : kept;
        return !quoted || removes === "$'\\n'" ? onOneLine(value) : value;
      }
    }
  }
}
