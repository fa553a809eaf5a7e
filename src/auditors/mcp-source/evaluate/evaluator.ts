// The state of the abstract interpreter. `Evaluator` holds the current path and forks and joins it; `Program` holds the
// modules. The other files of this folder evaluate the IR against that state and call each other recursively.

import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import { parentFolder } from '../../../core/paths.js';
import type { SourceFile, Span } from '../../../core/source-file.js';
import { applyFacts, choose, type Outcome } from '../domain/choice.js';
import {
  GUARD,
  guardAll,
  type Guards,
  holds,
  joinFacts,
  NO_FACTS,
  type Origin,
  type Path,
  type PathFacts,
} from '../domain/facts.js';
import {
  type Arguments,
  type Cell,
  type Class,
  type Closure,
  type External,
  external,
  force,
  type Limit,
  LimitReached,
  LIMITS,
  type Module,
  Scope,
  type Single,
  type Table,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import type { Call, Declaration, IrClass, IrFunction, IrModule, Semantics } from '../ir/nodes.js';
import type { Language } from '../languages/language.js';
import { evaluate, execute } from './execute.js';

export interface CallSite {
  readonly at: Span;
  readonly scope: Scope;
  /** The last name in the callee. */
  readonly name: string;
  readonly node?: Call | undefined;
}

interface Frame {
  readonly closure: Closure;
  readonly site: CallSite;
}

/** A call of something that the repository does not define. */
export interface ExternalCall {
  readonly callee: External;
  readonly receiver: Single | undefined;
  readonly args: Arguments;
  readonly site: CallSite;
}

export interface LibraryCall extends ExternalCall {
  readonly evaluator: Evaluator;
  /** The receiver of a method, then the arguments, so that `a.f(b)` and `f(a, b)` can share an operation. */
  readonly operands: readonly Value[];
  /** The first operand. */
  readonly subject: Value;
}

/** The model of a library function. It returns undefined to have the call treated as one of an unknown function. */
export type Operation = (call: LibraryCall) => Value | undefined;

/** How the evaluator reaches the code that models libraries, finds tools and checks sinks. */
export interface Hooks {
  /** Rises whenever a tool or a detection is found. Work that does not raise it may be cut short. */
  readonly progress: number;
  /** The tools that dispatchers were seen to handle. */
  readonly dispatched: Set<string>;
  /** The input of the handler that is being run. */
  readonly input: Origin | undefined;
  call(call: ExternalCall): Value;
  /** The value of an external name or member. */
  read(value: External, site: CallSite): Value;
  /** Adds the guards that an enforced type gives to the data. */
  conform(data: Value, type: Value): void;
  /** A value is given a name: a variable, field, key or function result. */
  onNamed(name: string, value: Value, site: CallSite, owner?: Value): void;
  onCast(value: Value, type: Value, at: Span): void;
  onCreated(value: Table | Closure | External, at: Span): void;
  onThrown(value: Value): void;
  /** Start-up code tests the host that these name. */
  onHostTested(origins: readonly Origin[]): void;
  /** Whether to run the function. */
  shouldEnter(closure: Closure, args: Arguments, site: CallSite): boolean;
  onLimit(at: Span, limit: Limit): void;
}

export type Exit = 'return' | 'throw' | 'break' | 'continue';

/** What earlier calls of one function with equivalent arguments cost and returned. */
export interface Summary {
  /** The steps spent since a call last found anything new. */
  wasted: number;
  /** `facts` is undefined if the call did not return. */
  result?: { readonly value: Value; readonly facts: PathFacts | undefined };
}

type Summaries = Map<IrFunction, Map<string, Summary>>;

export interface Branch extends Path {
  readonly run: () => Value;
}

interface BranchEnd extends Outcome {
  readonly exit: Exit | undefined;
  readonly writes: ReadonlyMap<Cell, Value>;
}

const NO_WRITES: ReadonlyMap<Cell, Value> = new Map();

/** How the files of a repository refer to each other. */
export interface ModuleResolver {
  /** The files of an imported module. Undefined for a library. */
  resolve(specifier: string, from: string): readonly string[] | undefined;
  /** The specifier of a module within a package. */
  submodule?(specifier: string, name: string): string;
  /** The files in which a name that needs no import may be declared, likeliest first. */
  peers?(from: string, name: string): readonly string[];
  /** The files that may hold more of a class. */
  classFiles?(from: string, name: string): readonly string[];
}

/** A file that is parsed when it is first needed. */
export interface LazyModule {
  readonly source: SourceFile;
  readonly ir: () => IrModule;
}

const STEPS_NEAR_A_TOOL = 40_000;

/** The state of one run: of a handler, of a module's top level, or of a function at start-up. */
class Run {
  /** Whether it follows a call of a tool, as opposed to start-up code. */
  readonly inTool: boolean;
  readonly at: Span | undefined;
  facts = NO_FACTS;
  /** Set from a `return`, `throw`, `break` or `continue` until control reaches its target. */
  exit: Exit | undefined;
  returns: Outcome[] = [];
  /** The paths that left the innermost loop or switch early. */
  jumps: (Path & { readonly exit: Exit })[] = [];
  inputIndependent = false;
  inputReads = 0;
  stepsLeft: number = LIMITS.stepsPerRun;
  readonly stack: Frame[] = [];
  readonly conditions: Span[] = [];
  readonly undoLog: [Cell, Value][] = [];
  /** Each takes back one addition to a list or table. */
  readonly additions: (() => unknown)[] = [];
  readonly summaries: Summaries = new Map();

  constructor(inTool: boolean, at?: Span) {
    this.at = at;
    this.inTool = inTool;
  }

  /** Whether this is start-up code that may be declaring tools. Each new tool renews its steps. */
  get isNearTool(): boolean {
    return !this.inTool && this.stepsLeft > LIMITS.stepsPerRun - STEPS_NEAR_A_TOOL;
  }

  /** Goes on with the given facts, even if the path had exited. */
  resume(facts: PathFacts): void {
    this.facts = facts;
    this.exit = undefined;
  }
}

export class Evaluator<H extends Hooks = Hooks> {
  readonly program: Program;
  readonly semantics: Semantics;
  readonly hooks: H;
  readonly entered = new Set<IrFunction>();
  run = new Run(false);
  nesting = 0;
  steps = 0;
  /** Summaries of calls with no tainted argument, which are alike in every run. */
  readonly summaries: Summaries = new Map();

  constructor(program: Program, hooks: (evaluator: Evaluator) => H) {
    this.program = program;
    this.semantics = program.language.semantics;
    this.hooks = hooks(this);
  }

  get isAlive(): boolean {
    return this.run.exit === undefined;
  }

  step(cost = 1): void {
    this.steps += cost;
    this.run.stepsLeft -= cost;
    if (this.steps > LIMITS.stepsInAll) throw new LimitReached('stepsInAll');
    if (this.run.stepsLeft < 0) throw new LimitReached('stepsPerRun');
    if (this.nesting > LIMITS.nesting) throw new LimitReached('nesting');
  }

  /** Counts one step and one level of nesting, for recursion that passes through no expression or statement. */
  descend<Result>(work: () => Result): Result {
    this.nesting++;
    this.step();
    const result = work();
    this.nesting--;
    return result;
  }

  /** Does the work in a run of its own. What a tool's run writes is undone, so that tools do not affect each other. */
  isolate<Result>(at: Span, work: () => Result, { inTool = false } = {}): Result | Value {
    const { run, nesting } = this;
    this.run = new Run(inTool, at);
    try {
      return work();
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      this.hooks.onLimit(at, error.limit);
      return UNKNOWN;
    } finally {
      if (inTool) {
        this.#undo(0);
        for (const takeBack of this.run.additions.reverse()) takeBack();
      }
      this.run = run;
      this.nesting = nesting;
    }
  }

  /** Reports a limit that loses some data without ending the run. */
  reportLimit(limit: Limit): void {
    const { stack, at: start } = this.run;
    const closure = stack.at(-1)?.closure;
    const at = closure ? closure.scope.span(closure.ir) : start;
    if (at) this.hooks.onLimit(at, limit);
  }

  addGuards(origins: readonly Origin[], guards: Guards): void {
    this.run.facts = this.factsWith(origins, guards);
  }

  factsWith(origins: readonly Origin[], guards: Guards): PathFacts {
    if (!this.run.inTool && holds(guards, GUARD.host)) this.hooks.onHostTested(origins);
    return guardAll(this.run.facts, origins, guards);
  }

  write(cell: Cell, value: Value): void {
    this.run.undoLog.push([cell, cell.pending ? force(cell) : cell.value]);
    cell.value = applyFacts(value, this.run.facts);
  }

  /** Additions are not undone between branches: a list or table holds whatever any path put in it. */
  grow(items: Value[], added: readonly Value[]): void {
    const { length } = items;
    this.run.additions.push(() => items.splice(length));
    for (const value of added) items.push(applyFacts(value, this.run.facts));
  }

  addField(table: Table, name: string, value: Value): void {
    this.run.additions.push(() => table.fields.delete(name));
    table.fields.set(name, { value: applyFacts(value, this.run.facts), shared: true });
  }

  /** Runs each branch from the present state, then joins their facts, their writes and their values. */
  fork(branches: readonly Branch[]): Value {
    const { run } = this;
    const [only] = branches;
    if (!only) return UNKNOWN;
    if (branches.length === 1) {
      run.facts = only.facts;
      return only.run();
    }
    const endings = branches.map((branch): BranchEnd => {
      const mark = run.undoLog.length;
      run.resume(branch.facts);
      const value = branch.run();
      const { facts, exit } = run;
      return { value, facts, exit, inputIndependent: branch.inputIndependent, writes: this.#undo(mark) };
    });
    const live = endings.filter(({ exit }) => exit === undefined);
    run.facts = NO_FACTS;
    this.#joinWrites(endings);
    run.facts = joinFacts(live) ?? only.facts;
    run.exit = live.length > 0 ? undefined : (endings.find(({ exit }) => exit !== 'throw')?.exit ?? 'throw');
    return choose(live);
  }

  #joinWrites(endings: readonly BranchEnd[]): void {
    const kept = endings.filter(({ exit }) => exit !== 'throw');
    const staying = kept.filter(({ exit }) => exit !== 'return');
    const cells = new Set<Cell>();
    for (const { writes } of kept) for (const cell of writes.keys()) cells.add(cell);
    for (const cell of cells) {
      const paths = cell.shared ? kept : staying;
      if (!paths.some(({ writes }) => writes.has(cell))) continue;
      this.step(paths.length);
      const outcomes = paths.map(({ writes, facts, inputIndependent }) => ({
        value: writes.get(cell) ?? cell.value,
        facts,
        inputIndependent,
      }));
      this.write(cell, choose(outcomes));
    }
  }

  /** Undoes the writes made since `mark`, and gives the last value written to each cell. */
  #undo(mark: number): ReadonlyMap<Cell, Value> {
    if (this.run.undoLog.length === mark) return NO_WRITES;
    const writes = new Map<Cell, Value>();
    for (const [cell, before] of this.run.undoLog.splice(mark).reverse()) {
      if (!writes.has(cell)) writes.set(cell, cell.value);
      cell.value = before;
    }
    return writes;
  }
}

const declaresClass = (declaration: Declaration): declaration is Declaration & { value: IrClass } =>
  declaration.value.kind === 'class';

const declaresImport = ({ value }: Declaration): boolean => value.kind === 'import';

const indexDeclarations = memoize(({ declarations }: IrModule) => groupBy(declarations, ({ name }) => name));
const findDeclarations = ({ module }: Scope, name: string): Declaration[] => indexDeclarations(module).get(name) ?? [];

/** Whether the text holds the name as a whole word, at a place where the sticky pattern `at` matches. */
function holdsName(text: string, name: string, at = /(?<!\w)/y): boolean {
  if (name === '') return false;
  for (let index = text.indexOf(name); index >= 0; index = text.indexOf(name, index + name.length)) {
    at.lastIndex = index;
    if (!/\w/.test(text.charAt(index + name.length)) && at.test(text)) return true;
  }
  return false;
}

/** What tells from a file's text that it need not be parsed. */
type Signs = Pick<Language, 'classKeyword' | 'atMethodName' | 'starImport'>;

/** The modules of one language. Each is parsed, and its top level run, when it is first needed. */
export class Program {
  readonly language: Signs & { readonly semantics: Semantics };
  readonly #modules: ReadonlyMap<string, LazyModule>;
  readonly #resolver: ModuleResolver;
  /** The server's own files. Only these are searched for a class by the name of a method. */
  readonly #home: ReadonlySet<string>;
  readonly #scopes = new Map<string, Scope>();
  readonly #resolved = new Map<string, readonly string[] | undefined>();
  readonly #started = new Set<Scope>();
  readonly #classes = new Map<IrClass, Class>();
  readonly #peerCells = new Map<string, Cell | undefined>();
  readonly #definers = new Map<string, Class[]>();
  #withClasses: [string, LazyModule][] | undefined;

  constructor(
    language: Program['language'],
    modules: ReadonlyMap<string, LazyModule>,
    resolver: ModuleResolver,
    home: ReadonlySet<string>,
  ) {
    this.language = language;
    this.#modules = modules;
    this.#resolver = resolver;
    this.#home = home;
  }

  /** A file's top-level scope, once its top-level code has run. */
  load(evaluator: Evaluator, path: string): Scope | undefined {
    const scope = this.#declare(evaluator, path);
    if (scope && !this.#started.has(scope)) {
      this.#started.add(scope);
      evaluator.isolate(scope.source.span(0), () => execute(evaluator, scope, scope.module.body));
    }
    return scope;
  }

  #resolve(specifier: string, from: string): readonly string[] | undefined {
    return getOrCreate(this.#resolved, `${specifier}\n${from}`, () => this.#resolver.resolve(specifier, from));
  }

  import(specifier: string, from: string): Value {
    const paths = this.#resolve(specifier, from);
    return paths ? { kind: 'module', specifier, from, paths } : external(specifier.replace(/^node:/, ''));
  }

  submodule({ specifier, from }: Module, name: string): Value | undefined {
    const inner = this.#resolver.submodule?.(specifier, name);
    return inner !== undefined && this.#resolve(inner, from) ? this.import(inner, from) : undefined;
  }

  /** False if the text of a module that has not run yet shows that it cannot give the name. */
  mayExport(module: Module, name: string): boolean {
    const mayHold = (path: string) => {
      const text = this.#modules.get(path)?.source.text ?? '';
      return this.#scopes.has(path) || holdsName(text, name) || this.language.starImport?.test(text) !== false;
    };
    return module.paths.some(mayHold) || this.submodule(module, name) !== undefined;
  }

  /** Finds a top-level name in one of the files. In C# and Go, a file's imports are private and are skipped. */
  topLevel(evaluator: Evaluator, paths: readonly string[], name: string): Cell | undefined {
    for (const path of paths) {
      const known = this.#scopes.get(path);
      const mayHold = known ? known.cells.has(name) : this.#modules.get(path)?.source.text.includes(name);
      if (paths.length > 1 && !mayHold) continue;
      const scope = this.load(evaluator, path);
      const cell = scope?.cells.get(name);
      if (scope && cell && !(this.#resolver.peers && findDeclarations(scope, name).some(declaresImport))) return cell;
    }
    return undefined;
  }

  /** A name that another file declares and this one sees without an import. */
  fromPeers(evaluator: Evaluator, scope: Scope, name: string): Cell | undefined {
    const { path } = scope.source;
    if (!this.#resolver.peers) return undefined;
    const homeFirst = (a: string, b: string) => Number(this.#home.has(b)) - Number(this.#home.has(a));
    return getOrCreate(this.#peerCells, `${parentFolder(path)}\n${name}`, () =>
      this.topLevel(evaluator, this.#resolver.peers?.(path, name).toSorted(homeFirst) ?? [], name),
    );
  }

  /** The classes that define a method of this name. */
  classesWith(evaluator: Evaluator, method: string): Class[] {
    return getOrCreate(this.#definers, method, () => this.#findClassesWith(evaluator, method));
  }

  #findClassesWith(evaluator: Evaluator, method: string): Class[] {
    const defines = (ir: IrClass) => ir.methods.some(({ name, body }) => name === method && body);
    // Most files that mention a method only call it, and parsing is the larger part of the whole analysis.
    this.#withClasses ??= [...this.#modules].filter(
      ([path, { source }]) => this.#home.has(path) && this.language.classKeyword.test(source.text),
    );
    return this.#withClasses.flatMap(([path, module]) => {
      const ir = holdsName(module.source.text, method, this.language.atMethodName) ? module.ir() : undefined;
      const assigned = ir?.body.flatMap((each) => (each.kind === 'assign' ? each.value : [])) ?? [];
      return [...(ir?.declarations.map(({ value }) => value) ?? []), ...assigned]
        .flatMap((value) => (value.kind === 'class' && defines(value) ? value.name : []))
        .flatMap((name) => this.topLevel(evaluator, [path], name) ?? [])
        .map(force)
        .filter((value) => value.kind === 'class');
    });
  }

  #declare(evaluator: Evaluator, path: string): Scope | undefined {
    const module = this.#modules.get(path);
    if (!module || this.#scopes.has(path)) return this.#scopes.get(path);
    const scope = new Scope(module.source, module.ir());
    this.#scopes.set(path, scope);
    for (const declaration of scope.module.declarations) {
      const { name, value, variable = false } = declaration;
      const pending = declaresClass(declaration)
        ? () => this.#wholeClass(evaluator, scope, declaration.value)
        : () => evaluator.isolate(scope.span(value), () => evaluate(evaluator, scope, value));
      scope.cells.set(name, { value: UNKNOWN, pending, shared: true, volatile: variable });
    }
    return scope;
  }

  #wholeClass(evaluator: Evaluator, scope: Scope, ir: IrClass): Class {
    const known = this.#classes.get(ir);
    if (known) return known;
    const { path } = scope.source;
    const parts = [...new Set([path, ...(this.#resolver.classFiles?.(path, ir.name) ?? [])])]
      .flatMap((each) => this.#declare(evaluator, each) ?? [])
      .flatMap((home) =>
        findDeclarations(home, ir.name)
          .filter(declaresClass)
          .map(({ value }) => ({ ir: value, scope: home })),
      );
    const whole: Class = { kind: 'class', name: ir.name, parts };
    for (const part of parts) this.#classes.set(part.ir, whole);
    return whole;
  }
}
