import { getOrCreate, memoize } from '../../../../core/collections.js';
import { LimitError } from '../../../../core/errors.js';
import type { Range } from '../../../../core/source-file.js';
import { listOperands, parseInvocation } from '../../../../knowledge/commands.js';
import type { ScalarNode } from '../../../../syntax/document.js';
import type { ShellCommand, ShellNode, ShellPart, ShellRedirect, ShellWord } from '../../../../syntax/shell/tree.js';
import { parseRunScript, type ScalarRange, type Site } from '../../model/scripts.js';
import { evaluateScalar } from '../expressions.js';
import { applyCommandFile, applyPrintedCommands, type Chunk, isCommandFile, type StepRun } from '../step-run.js';
import { isHarmlessPattern, isOutsider, isSanitisingPattern, isValidatingPattern } from '../taint.js';
import {
  addHop,
  allOrigins,
  concat,
  constant,
  derivedFrom,
  isConstant,
  knownText,
  onOneLine,
  SAFE,
  sanitise,
  tainted,
  union,
  type Value,
} from '../value.js';
import { inWorkspace, resolvePath, RUNNER_PATHS } from '../workspace.js';
import { applyEffects, type Process, type ResolvedCommand, type ResolvedWord } from './effects.js';
import { evaluateOutput } from './output.js';

type Block = readonly ShellNode[];

/** What a search of a script's text shows, which is far cheaper than parsing it. */
interface Outline {
  /** It may write for later steps, evaluate text or start an agent. */
  readonly hasEffects: boolean;
  /** It may fetch an outsider's text or code, or read the event by itself. */
  readonly fetches: boolean;
  readonly variables: readonly string[];
  /** The variables that it may export, in lower case. */
  readonly exports: readonly string[];
}

const MAX_FUNCTION_DEPTH = 8;
/** Past this depth a function that is already running is not entered again. */
const MAX_RECURSION_DEPTH = 4;
const LEAVES = new Set(['exit', 'return', 'continue', 'break', 'throw']);
const READS_LINES = new Set(['read', 'mapfile', 'readarray']);

const EFFECTS =
  /GITHUB_(?:ENV|OUTPUT|PATH)|github\.(?:env|output|path)\b|::set-output|\b(?:eval|iex|invoke-expression|claude|codex|gemini)\b|\b(?:sh|bash|zsh|pwsh|python3?|node|ruby|perl)(?: -| <|\s?$|\n)/i;
const FETCHES = /\b(?:gh|hub)\s|\/(?:pulls|issues|artifacts)\b|pull\/|GITHUB_EVENT_PATH|github\.event_path/;

function endsByLeaving(branch: Block): boolean {
  const last = branch.at(-1);
  return last?.kind === 'command' && LEAVES.has(last.words[0]?.text ?? '');
}

/** The variables of one script, over the environment of its step. */
class Variables {
  readonly #step: StepRun;
  #own = new Map<string, Value>();
  #arguments: readonly Value[] = [];

  constructor(step: StepRun) {
    this.#step = step;
  }

  get(name: string, site: Site): Value {
    if (name === '@' || name === '*') return union([SAFE, ...this.#arguments]);
    if (/^\d$/.test(name)) return this.#arguments[Number(name) - 1] ?? SAFE;
    return this.#own.get(name) ?? this.#step.processVariable(name, site);
  }

  assign(name: string, value: Value, site: Site): void {
    this.#own.set(name, addHop(value, site, name.startsWith('$') ? name : `$${name}`));
  }

  /** After `[[ subject =~ pattern ]]`. A script that validates a variable is taken to stop when it does not match. */
  matched({ word, value }: ResolvedWord, pattern: string): void {
    this.#own.set('BASH_REMATCH', isHarmlessPattern(pattern) ? sanitise(value) : tainted(value.origins));
    const [part] = word.parts;
    if (isValidatingPattern(pattern) && part?.kind === 'variable' && word.parts.length === 1)
      this.#own.set(part.name, sanitise(value));
  }

  withArguments<Result>(values: readonly Value[], run: () => Result): Result {
    const outer = this.#arguments;
    this.#arguments = values;
    const result = run();
    this.#arguments = outer;
    return result;
  }

  /** Runs each branch from the same state. Afterwards a variable holds what any branch that goes on left in it. */
  inBranches(branches: readonly Block[], run: (branch: Block) => Chunk[]): Chunk[] {
    const before = this.#own;
    const ends: Map<string, Value>[] = [];
    const allLeave = branches.every(endsByLeaving);
    const results = branches.flatMap((branch) => {
      this.#step.budget.spend(before.size / 10);
      this.#own = new Map(before);
      const result = run(branch);
      if (allLeave || !endsByLeaving(branch)) ends.push(this.#own);
      return result;
    });
    this.#own = new Map(before);
    for (const name of new Set(ends.flatMap((end) => [...end.keys()]))) {
      this.#step.budget.spend(ends.length / 10);
      this.#own.set(name, union(ends.map((end) => end.get(name) ?? this.#step.variable(name.toLowerCase()) ?? SAFE)));
    }
    return results;
  }
}

/** Runs one script on values instead of text. It takes every branch once and keeps what any of them could leave. */
class Shell implements Process {
  readonly step: StepRun;
  folder: string;
  readonly #code: ScalarNode;
  readonly #pasted: readonly Value[];
  readonly #variables: Variables;
  readonly #functions = new Map<string, Block>();
  readonly #commandFiles = new Map<string, Chunk[]>();
  /** The bodies of the functions that are running. */
  readonly #calls: Block[] = [];

  constructor(step: StepRun, code: ScalarNode, pasted: readonly Value[], folder: string) {
    this.step = step;
    this.folder = folder;
    this.#code = code;
    this.#pasted = pasted;
    this.#variables = new Variables(step);
  }

  run(body: Block): void {
    applyPrintedCommands(this.step, this.#all(body, undefined));
    for (const [path, chunks] of this.#commandFiles) applyCommandFile(this.step, path, chunks);
  }

  toPath(argument?: { readonly text: string }): string {
    this.step.budget.spendOn(this.folder);
    return resolvePath(this.folder, argument?.text ?? '.');
  }

  read(file: ResolvedWord, site: Site): Value {
    return file.isContent ? file.value : this.step.readFile(this.toPath(file), site);
  }

  write(file: ResolvedWord, chunks: readonly Chunk[], append: boolean): void {
    const path = this.toPath(file);
    const site = chunks[0]?.site;
    if (isCommandFile(path)) for (const chunk of chunks) getOrCreate(this.#commandFiles, path, () => []).push(chunk);
    else if (!path.startsWith('/dev/') && isConstant(file.value)) {
      this.step.workspace.write(path, site ? addHop(this.#joined(chunks, site), site, file.word.text) : SAFE, append);
    }
  }

  #site({ start, end }: Range): ScalarRange {
    return { scalar: this.#code, start, end };
  }

  /** Output as `$(…)` gives it, without its last line end. */
  #joined(chunks: readonly Chunk[], site: Site): Value {
    const values = chunks.map(({ value }) => value);
    return concat(values.at(-1)?.known === '\n' ? values.slice(0, -1) : values, site);
  }

  #all(nodes: Block, input: Value | undefined): Chunk[] {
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
        return this.#variables.inBranches(node.branches, (branch) => this.#all(branch, input));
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
    const append = args.some(({ text }) => text.startsWith('-'));
    for (const file of listOperands(args)) this.write(file, chunks, append);
    return this.#redirected(command.redirects, input, () => chunks);
  }

  #apart(body: Block, input: Value | undefined): Chunk[] {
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
      this.#variables.assign(name, concat([...earlier, given], site), site);
    }
    const words = command.words.map((word) => this.#resolve(word));
    const [name] = words;
    const site = this.#site(command);
    // `$(< file)` is a command with nothing but a redirect.
    if (!name) return input && command.redirects.length > 0 ? [{ value: input, site }] : [];
    const body = this.#functions.get(name.text);
    if (body) return this.#call(body, words, input);
    const run: ResolvedCommand = { ...(parseInvocation(words) ?? { program: 'xargs', name, args: [] }), site, input };
    this.#builtIn(run);
    applyEffects(run, this);
    const [option, target] = run.args;
    if (run.program !== 'printf' || option?.text !== '-v' || !target)
      return evaluateOutput(run, this).map((value) => ({ value, site }));
    const printed = concat(evaluateOutput({ ...run, args: run.args.slice(2) }, this), site);
    this.#variables.assign(target.text, printed, site);
    return [];
  }

  #call(body: Block, words: readonly ResolvedWord[], input: Value | undefined): Chunk[] {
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

  #builtIn({ program, args, input, site }: ResolvedCommand): void {
    const [subject, operator, pattern] = args;
    if (program === 'cd' || program === 'pushd' || program === 'set-location') {
      this.folder = this.toPath(listOperands(args)[0] ?? { text: RUNNER_PATHS.workspace });
    } else if (program === 'popd') this.folder = RUNNER_PATHS.workspace;
    else if (READS_LINES.has(program)) {
      const line = onOneLine(tainted(input?.origins ?? []));
      for (const { text } of listOperands(args, ['-d', '-n', '-p'])) this.#variables.assign(text, line, site);
    } else if (program === '[[' && subject && operator?.text === '=~' && pattern) {
      const written = pattern.word.parts.some(({ kind }) => kind === 'variable')
        ? pattern.text
        : this.#code.text.slice(pattern.word.start, pattern.word.end);
      this.#variables.matched(subject, written);
    }
  }

  #resolve(word: ShellWord): ResolvedWord {
    this.step.budget.spend(word.parts.length / 4);
    const site = this.#site(word);
    const pieces = word.parts.map((part) => this.#part(part, site));
    const value = concat(pieces, site);
    this.step.budget.spendOn(knownText(value));
    const isContent = word.parts.some((part) => part.kind === 'output' && part.asFile);
    return { word, pieces, value, text: knownText(value), isContent };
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
        const kept = isSanitisingPattern(removes) ? sanitise(whole) : edited ? tainted(whole.origins) : whole;
        const added = adds && this.#resolve(adds).value;
        const value = added ? derivedFrom([kept, added]) : kept;
        return !quoted || removes === "$'\\n'" ? onOneLine(value) : value;
      }
    }
  }
}

const outlineScript = memoize(({ text }: ScalarNode): Outline => {
  const namesIn = (pattern: RegExp) => [...new Set(text.match(pattern))];
  return {
    hasEffects: EFFECTS.test(text),
    fetches: FETCHES.test(text),
    variables: namesIn(/(?<=\$|\$\{|env[:.]|printenv |environ\[["']|(?:environ\.get|getenv)\(["'])\w+/gi),
    exports: /GITHUB_ENV|github\.env\b/i.test(text) ? namesIn(/\b\w+(?==|<<)/g).map((name) => name.toLowerCase()) : [],
  };
});

/** Most scripts are given nothing unsafe or do nothing with it. They can change no finding, and are not parsed. */
function isWorthRunning(run: StepRun, code: ScalarNode, pasted: readonly Value[]): boolean {
  const { activation, workspace } = run;
  const { hasEffects, fetches, variables } = outlineScript(code);
  if (workspace.holdsUnsafeFiles || (hasEffects && fetches) || (activation.privileged && (hasEffects || fetches)))
    return true;
  const mayKeep = fetches || code.text.includes('>');
  if (!hasEffects && !mayKeep && !activation.privileged) return false;
  const origins = [...pasted, ...variables.map((name) => run.processVariable(name, code))].flatMap(allOrigins);
  return hasEffects || activation.privileged ? origins.length > 0 : fetches || origins.some(isOutsider);
}

/** `pasted` holds the values of the script's expressions. */
export function runScript(run: StepRun, pasted: readonly Value[]): void {
  const { step, scope } = run;
  const { run: code, workingDirectory } = step;
  if (!code) return;
  const script = isWorthRunning(run, code, pasted) ? parseRunScript(step) : undefined;
  const folder = () => inWorkspace(workingDirectory && evaluateScalar(workingDirectory, scope));
  if (script) {
    new Shell(run, code, pasted, folder()).run(script.body);
    return;
  }
  for (const name of outlineScript(code).exports) run.exported.set(name, SAFE);
  if (step.dialect === undefined && run.workspace.holdsUnsafeFiles) {
    const firstLine = { scalar: code, start: 0, end: code.text.search(/\n|$/) };
    run.useFiles({ runs: [], mayRun: [folder()] }, firstLine, 'the script');
  }
}
