import { getOrCreate, memoize } from '../../../../core/collections.js';
import { LimitError } from '../../../../core/errors.js';
import { isWithin, parentFolder } from '../../../../core/paths.js';
import type { Range } from '../../../../core/source-file.js';
import { findInlineCode, listOperands, parseInvocation, POSIX_SHELL } from '../../../../knowledge/commands.js';
import type { ScalarNode } from '../../../../syntax/document.js';
import { parseShell } from '../../../../syntax/shell/parse.js';
import type { ShellCommand, ShellNode, ShellPart, ShellRedirect, ShellWord } from '../../../../syntax/shell/tree.js';
import { findRemoteFile } from '../../model/remote.js';
import { parseRunScript, type ScalarRange, type Site, toSpan } from '../../model/scripts.js';
import { applyCommandFile, applyPrintedCommands, type Chunk, isCommandFile } from '../command-files.js';
import { evaluateScalar } from '../expressions.js';
import type { StepRun } from '../step-run.js';
import { both, type Guards, isOutsider, isSanitisingPattern } from '../taint.js';
import {
  addHop,
  concat,
  constant,
  derivedFrom,
  isConstant,
  knownText,
  markReplaced,
  onOneLine,
  SAFE,
  sanitise,
  tainted,
  union,
  type Value,
} from '../value.js';
import { inWorkspace, resolvePath, RUNNER_PATHS } from '../workspace.js';
import { applyEffects, type Process, type ResolvedCommand, type ResolvedWord } from './effects.js';
import { matchesHarmlessLine } from './filters.js';
import { isWorthRunning, outlineScript } from './outline.js';
import { evaluateOutput } from './output.js';
import { type Block, Variables } from './variables.js';

/** The text that commands come from, and the values of its expressions. */
interface Source {
  readonly code: ScalarNode;
  readonly pasted: readonly Value[];
  /** Where a script file lies on the runner. */
  readonly path?: string;
}

interface ShellFunction {
  readonly body: Block;
  readonly source: Source;
}

/** What the shell of a step shares with the shells that it starts. */
interface Session {
  readonly step: StepRun;
  readonly commandFiles: Map<string, Chunk[]>;
  /** The script files that are running, outermost first. */
  readonly scripts: ScalarNode[];
  readonly findScriptGuards: (script: ScalarNode) => Guards;
}

const MAX_FUNCTION_DEPTH = 8;
/** Past this depth a function that is already running is not entered again. */
const MAX_RECURSION_DEPTH = 4;
const MAX_SCRIPT_DEPTH = 8;
const TESTS = new Set(['[', '[[', 'test']);
const READS_LINES = new Set(['read', 'mapfile', 'readarray']);

const isFileOfOutput = (part: ShellPart) => part.kind === 'output' && part.asFile;

/** Runs one script on values instead of text. It takes every branch once and keeps what any of them could leave. */
class Shell implements Process {
  readonly step: StepRun;
  folder: string;
  readonly #session: Session;
  readonly #variables: Variables;
  readonly #functions = new Map<string, ShellFunction>();
  /** The bodies of the functions that are running. */
  readonly #calls: Block[] = [];
  #source: Source;
  /** A variable may hold an outsider's text. In a script file any may, or the file would not have been read. */
  #holdsOutsiderText = false;

  constructor(session: Session, source: Source, variables: Variables, folder: string) {
    this.step = session.step;
    this.folder = folder;
    this.#session = session;
    this.#source = source;
    this.#variables = variables;
  }

  get #code(): ScalarNode {
    return this.#source.code;
  }

  run(body: Block): void {
    applyPrintedCommands(this.step, this.#all(body, undefined));
    for (const [path, chunks] of this.#session.commandFiles) applyCommandFile(this.step, path, chunks);
  }

  toPath(argument?: { readonly text: string }): string {
    this.step.budget.spendOn(this.folder);
    const text = argument?.text ?? '.';
    // A remote action's own files are not in the workspace.
    if (!isWithin(RUNNER_PATHS.action, text) || findRemoteFile(this.step.step.node))
      return resolvePath(this.folder, text);
    const action = resolvePath(RUNNER_PATHS.repository, parentFolder(this.step.step.node.source.path));
    return resolvePath(action, `.${text.slice(RUNNER_PATHS.action.length)}`);
  }

  read(file: ResolvedWord, site: Site): Value {
    return file.isContent ? file.value : this.step.readFile(this.toPath(file), site);
  }

  write(file: ResolvedWord, chunks: readonly Chunk[], append: boolean): void {
    const path = this.toPath(file);
    const site = chunks[0]?.site;
    if (isCommandFile(path))
      for (const chunk of chunks) getOrCreate(this.#session.commandFiles, path, () => []).push(chunk);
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
    const chunks: Chunk[] = [];
    for (const node of nodes) this.#one(node, input).forEach((chunk) => chunks.push(chunk));
    return chunks;
  }

  #one(node: ShellNode, input: Value | undefined): Chunk[] {
    this.step.budget.spend();
    switch (node.kind) {
      case 'command':
        if (node.redirects.length === 0) return this.#command(node, input);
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
        return this.#variables.inBranches(node, this.#code, (branch) => this.#all(branch, input));
      case 'function':
        this.#functions.set(node.name, { body: node.body, source: this.#source });
        return [];
    }
  }

  /** `tee` and a bare `cat` pass their input on as it came, line by line. */
  #piped(command: ShellCommand, chunks: Chunk[], input: Value | undefined): Chunk[] {
    const [name, ...rest] = command.words;
    if (name?.text !== 'tee' && !(name?.text === 'cat' && rest.length === 0)) return this.#one(command, input);
    const args = rest.map((word) => this.#resolve(word));
    this.#variables.forgetTestForText();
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
      const { name, values, append, isList } = assignment;
      const site = this.#site(assignment);
      const given = values.length > 0 ? union(values.map((word) => this.#resolve(word).value)) : constant('');
      const earlier = append ? [this.#variables.get(name, site)] : [];
      this.#holdsOutsiderText ||= given.origins.some(isOutsider);
      this.#variables.assign(name, isList ? union([...earlier, given]) : concat([...earlier, given], site), site);
    }
    const words: ResolvedWord[] = [];
    for (const word of command.words) this.#expand(word, words);
    this.#variables.forgetTest();
    const name = words[0];
    const site = this.#site(command);
    // `$(< file)` is a command with nothing but a redirect.
    if (!name) return input && command.redirects.length > 0 ? [{ value: input, site }] : [];
    const called = this.#functions.get(name.text);
    if (called) return this.#call(called, words, input);
    const invoked = parseInvocation(words) ?? { program: 'xargs', name, args: [] };
    const run: ResolvedCommand = { site, input, program: invoked.program, name: invoked.name, args: invoked.args };
    this.#builtIn(run);
    applyEffects(run, this);
    const followed = this.#runScriptFile(run, words);
    if (followed) return followed;
    const { 0: option, 1: target } = run.args;
    if (run.program !== 'printf' || option?.text !== '-v' || !target)
      return evaluateOutput(run, this).map((value) => ({ value, site }));
    const printed = concat(evaluateOutput({ ...run, args: run.args.slice(2) }, this), site);
    this.#variables.assign(target.text, printed, site);
    return [];
  }

  #call({ body, source }: ShellFunction, words: readonly ResolvedWord[], input: Value | undefined): Chunk[] {
    const values = words.slice(1).map(({ value }) => value);
    if (this.#calls.length >= MAX_RECURSION_DEPTH && this.#calls.includes(body)) {
      return [{ value: union([SAFE, ...values]), site: this.#code }];
    }
    if (this.#calls.push(body) > MAX_FUNCTION_DEPTH) {
      throw new LimitError(`A script in it is past the limit of ${MAX_FUNCTION_DEPTH} nested function calls.`);
    }
    const chunks = this.#variables.withArguments(values, () => this.#within(source, body, input));
    this.#calls.pop();
    return chunks;
  }

  #within(source: Source, body: Block, input: Value | undefined): Chunk[] {
    const outer = this.#source;
    this.#source = source;
    const chunks = this.#all(body, input);
    this.#source = outer;
    this.#variables.forgetTestForText();
    return chunks;
  }

  /** Under a privileged trigger a script can fetch an outsider's text by itself. Otherwise it must be given some. */
  #canReach(given: readonly (Value | undefined)[]): boolean {
    const { activation, workspace } = this.step;
    if (activation.privileged || workspace.holdsUnsafeFiles || this.#holdsOutsiderText) return true;
    return derivedFrom(given).origins.some(isOutsider) || this.step.inheritsOutsiderText;
  }

  /** What one of the repository's scripts prints. Undefined if the command runs none, or it is not followed. */
  #runScriptFile(command: ResolvedCommand, words: readonly ResolvedWord[]): Chunk[] | undefined {
    const { program, name, args, input, site } = command;
    const { step, scripts, findScriptGuards } = this.#session;
    const isSourced = program === 'source' || program === '.';
    const inline = isSourced || POSIX_SHELL.test(program) ? findInlineCode(command) : undefined;
    const file = inline ? inline.from === 'file' && inline.word : name.text.includes('/') && name;
    if (!file || !this.#canReach([input, ...words.map(({ value }) => value)])) return undefined;
    const path = this.toPath(file);
    const code = step.openScript(path, inline !== undefined, site);
    if (!code || scripts.includes(code)) return undefined;
    if (scripts.length >= MAX_SCRIPT_DEPTH) {
      step.reportLimit(
        toSpan(site),
        `This call is past the limit of ${MAX_SCRIPT_DEPTH} nested scripts, so it was not followed.`,
      );
      return undefined;
    }
    const { body, pastLimit } = parseScriptFile(code);
    if (pastLimit)
      step.reportLimit(code.source.span(0), `This script is ${pastLimit}, so not all of its commands were audited.`);
    step.activation = { ...step.activation, guards: both(step.activation.guards, findScriptGuards(code)) };
    const enter = (value: Value) => addHop(value, site, code.source.path);
    const values = args.slice(args.indexOf(file) + 1).map(({ value }) => enter(value));
    const source = { code, pasted: [], path };
    const shell = isSourced ? this : this.#start(source, words.slice(0, words.indexOf(name)), enter);
    const run = () => shell.#within(source, body, input && enter(input));
    scripts.push(code);
    const chunks = isSourced && values.length === 0 ? run() : shell.#variables.withArguments(values, run);
    scripts.pop();
    return chunks;
  }

  /** A shell for a script. It is taken to inherit every variable, and those that `env NAME=value` in `prefix` sets. */
  #start(source: Source, prefix: readonly ResolvedWord[], enter: (value: Value) => Value): Shell {
    const inherit = (name: string, site: Site) => {
      const given = prefix.findLast(({ text }) => text.startsWith(`${name}=`));
      if (given) return enter(tainted(given.value.origins));
      const value = this.#variables.get(name, site);
      // The script reads the runner's own variables at first hand.
      return value.origins.some(({ trail }) => trail?.site === site) ? value : enter(value);
    };
    const shell = new Shell(this.#session, source, new Variables(this.step, inherit), this.folder);
    shell.#holdsOutsiderText = true;
    return shell;
  }

  #builtIn(command: ResolvedCommand): void {
    const { program, args, input, site } = command;
    const { 0: subject, 1: operator, 2: pattern } = args;
    if (program === 'cd' || program === 'pushd' || program === 'set-location') {
      this.folder = this.toPath(listOperands(args)[0] ?? { text: RUNNER_PATHS.workspace });
    } else if (program === 'popd') this.folder = RUNNER_PATHS.workspace;
    else if (program === 'shift') this.#variables.shift(Number(subject?.text) || 1);
    else if (program === 'getopts' && operator) this.#variables.readOptionsInto(operator.text);
    else if (TESTS.has(program) && operator && (subject?.text === '-n' || subject?.text === '-z')) {
      if (args.length === (program === '[' ? 3 : 2)) this.#variables.testedForText(operator, subject.text);
    } else if (input && matchesHarmlessLine(command)) this.#variables.matchedLine(input);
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

  /** `"$@"` gives one word for each argument. */
  #expand(word: ShellWord, words: ResolvedWord[]): void {
    const part = word.parts[0];
    const isAll = word.parts.length === 1 && part?.kind === 'variable' && part.name === '@' && !part.edited;
    const values = isAll ? this.step.budget.spendOnEach(this.#variables.arguments) : undefined;
    if (!values?.length) words.push(this.#resolve(word));
    else
      for (const value of values)
        words.push({ word, pieces: [value], value, text: knownText(value), isContent: false });
  }

  #resolve(word: ShellWord): ResolvedWord {
    const { parts } = word;
    const { budget } = this.step;
    budget.spend(parts.length / 4);
    const site = this.#site(word);
    const pieces = parts.map((part) => this.#part(part, site));
    const value = concat(pieces, site);
    const text = knownText(value);
    budget.spendOn(text);
    return { word, pieces, value, text, isContent: parts.some(isFileOfOutput) };
  }

  #part(part: ShellPart, site: Site): Value {
    switch (part.kind) {
      case 'text':
        return constant(part.text);
      case 'number':
        return SAFE;
      case 'hole':
        return this.#source.pasted[part.index] ?? SAFE;
      case 'output': {
        const value = this.#joined(this.#apart(part.body, undefined), site);
        // A command that prints nothing here may print something when it runs.
        const printed = value.known === '' ? SAFE : value;
        return part.quoted || part.asFile ? printed : onOneLine(printed);
      }
      case 'variable': {
        const { path } = this.#source;
        const isOwnPath = path !== undefined && (part.name === '0' || part.name === 'BASH_SOURCE');
        if (isOwnPath && !part.edited) return constant(path);
        const whole = this.#variables.get(part.name, site);
        const { removes = '', edited, adds, quoted } = part;
        const kept =
          removes !== '' && isSanitisingPattern(removes) ? sanitise(whole) : edited ? tainted(whole.origins) : whole;
        const added = adds && this.#resolve(adds).value;
        const joined = added ? derivedFrom([kept, added]) : kept;
        if (removes === "$'\\n'") return onOneLine(joined);
        const value = removes === '' ? joined : markReplaced(joined);
        return quoted ? value : onOneLine(value);
      }
    }
  }
}

const parseScriptFile = memoize(({ text }: ScalarNode) => parseShell(text, 'bash', []));

/** `pasted` holds the values of the script's expressions. */
export function runScript(run: StepRun, pasted: readonly Value[], findScriptGuards: Session['findScriptGuards']): void {
  const { step, scope } = run;
  const { run: code, workingDirectory } = step;
  if (!code) return;
  const script = isWorthRunning(run, code, pasted) ? parseRunScript(step) : undefined;
  const folder = () => inWorkspace(workingDirectory && evaluateScalar(workingDirectory, scope));
  if (script) {
    const session = { step: run, commandFiles: new Map(), scripts: [], findScriptGuards };
    const variables = new Variables(run, (name, site) => run.processVariable(name, site));
    new Shell(session, { code, pasted }, variables, folder()).run(script.body);
    return;
  }
  for (const name of outlineScript(code).exports) run.exported.set(name, SAFE);
  if (step.dialect === undefined && run.workspace.holdsUnsafeFiles) {
    const firstLine = { scalar: code, start: 0, end: code.text.search(/\n|$/) };
    run.useFiles({ runs: [], mayRun: [folder()] }, firstLine, 'the script');
  }
}
