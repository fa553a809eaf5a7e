// The state of the abstract interpreter. `Evaluator` holds the current path and forks and joins it.
// The other files of this folder evaluate the IR against that state and call each other recursively.

import { groupBy } from '../../../core/collections.js';
import type { Range, Span } from '../../../core/source-file.js';
import { applyFacts, choose, listTaints, makeOutcome, type Outcome, takeVisits } from '../domain/choice.js';
import {
  GUARD,
  guardAll,
  type Guards,
  guardsOn,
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
  type Closure,
  type External,
  force,
  type Limit,
  LimitReached,
  LIMITS,
  makeCell,
  Scope,
  type Single,
  type Table,
  toOrigins,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import type { Call, IrFunction, Semantics } from '../ir/nodes.js';
import type { Program } from './program.js';

export interface CallSite {
  readonly at: Span;
  readonly scope: Scope;
  /** The last name in the callee. */
  readonly name: string;
  readonly node?: Call | undefined;
  /** The class of the receiver, or of another value that it may have, is known. */
  readonly hasKnownReceiver?: boolean;
}

export function siteAt(scope: Scope, { start, end }: Range, name: string, node?: Call): CallSite {
  return { at: scope.source.span(start, end), scope, name, node, hasKnownReceiver: false };
}

interface Frame {
  readonly closure: Closure;
  readonly args: Arguments;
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
  /** An element is read by a key that is not known. */
  onIndexed(object: Value, key: Value, at: Span): void;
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
  result?: {
    readonly value: Value;
    /** Undefined if the call did not return. */
    readonly facts: PathFacts | undefined;
    /** If it left out calls for being too far from the handler, how deep it was itself. Otherwise 0. */
    readonly depth: number;
    /** The inputs that each object among its arguments held afterwards, since it may have put them there. */
    readonly held: readonly (readonly string[])[];
  };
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

const MAX_PATHS_APART = 4;

/** Makes one path of those that left the cell alone, so that a `switch` does not multiply its values by the cases. */
function joinUnchanged(paths: readonly BranchEnd[], cell: Cell): readonly BranchEnd[] {
  if (paths.length <= MAX_PATHS_APART) return paths;
  // A taint takes on each path's own guards.
  const origins = [...new Set(toOrigins(listTaints(cell.value)))];
  const describe = ({ facts, inputIndependent }: Path) =>
    [inputIndependent === true, ...origins.map((origin) => guardsOn(facts, origin))].join();
  const groups = groupBy(paths, (path) => (path.writes.has(cell) ? path : describe(path)));
  return Array.from(groups.values(), (group) =>
    group.length === 1
      ? group[0]
      : { ...group[0], facts: joinFacts(group.map(({ facts }) => ({ facts }))) ?? NO_FACTS },
  );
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
  /** The calls that were left out for being too far from the handler. */
  callsTooDeep = 0;
  stepsLeft: number = LIMITS.stepsPerRun;
  /** The tool whose steps those are, and what each other tool of a dispatcher has left. */
  #payer: string | undefined;
  #budgets: Map<string | undefined, number> | undefined;
  readonly stack: Frame[] = [];
  readonly conditions: Span[] = [];
  readonly undoLog: { readonly cell: Cell; readonly before: Value }[] = [];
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

  /** Charges the steps from now on to the tool that the path has dispatched to. */
  chargePresentTool(): void {
    const { tool } = this.facts;
    if (tool === this.#payer) return;
    (this.#budgets ??= new Map()).set(this.#payer, this.stepsLeft);
    this.stepsLeft = this.#budgets.get(tool) ?? LIMITS.stepsPerRun;
    this.#payer = tool;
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
  #overhead = 0;
  /** Summaries of calls with no tainted argument, which are alike in every run. */
  readonly summaries: Summaries = new Map();

  constructor(program: Program, hooks: (evaluator: Evaluator) => H) {
    this.program = program;
    this.semantics = program.language.semantics;
    this.hooks = hooks(this);
    takeVisits();
  }

  get isAlive(): boolean {
    return this.run.exit === undefined;
  }

  step(cost = 1): void {
    this.steps += cost;
    this.run.stepsLeft -= cost;
    if (this.steps + this.#overhead > this.program.maxSteps) throw new LimitReached('stepsInAll');
    if (this.run.stepsLeft < 0) throw new LimitReached('stepsPerRun');
    if (this.nesting > LIMITS.nesting) throw new LimitReached('nesting');
  }

  /** Counts work that the size of values causes. It uses up the limits, but makes no code look costly enough to cut short. */
  charge(cost: number): void {
    this.#overhead += cost;
    this.run.stepsLeft -= cost;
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
    this.run.undoLog.push({ cell, before: force(cell) });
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
    table.fields.set(name, makeCell(applyFacts(value, this.run.facts), true));
  }

  /** Runs each branch from the present state, then joins their facts, their writes and their values. */
  fork(branches: readonly Branch[]): Value {
    const { run } = this;
    const only = branches[0];
    if (!only) return UNKNOWN;
    if (branches.length === 1) {
      run.facts = only.facts;
      return only.run();
    }
    // Joining costs as much as there are guards to compare.
    this.charge(branches.length * (run.facts.guards.size >> 4));
    const endings: BranchEnd[] = [];
    const live: BranchEnd[] = [];
    let hasWrites = false;
    let exit: Exit = 'throw';
    for (const branch of branches) {
      const mark = run.undoLog.length;
      run.resume(branch.facts);
      const value = branch.run();
      const { inputIndependent } = branch;
      const writes = this.#undo(mark);
      const ending = { value, facts: run.facts, inputIndependent, truthy: undefined, exit: run.exit, writes };
      endings.push(ending);
      hasWrites ||= writes !== NO_WRITES;
      if (run.exit === undefined) live.push(ending);
      else if (exit === 'throw') exit = run.exit;
    }
    run.facts = NO_FACTS;
    if (hasWrites) this.#joinWrites(endings);
    run.facts = joinFacts(live) ?? only.facts;
    run.exit = live.length > 0 ? undefined : exit;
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
      const outcomes = joinUnchanged(paths, cell).map(({ writes, facts, inputIndependent }) =>
        makeOutcome(writes.get(cell) ?? cell.value, facts, inputIndependent),
      );
      this.write(cell, choose(outcomes));
    }
  }

  /** Undoes the writes made since `mark`, and gives the last value written to each cell. */
  #undo(mark: number): ReadonlyMap<Cell, Value> {
    if (this.run.undoLog.length === mark) return NO_WRITES;
    const writes = new Map<Cell, Value>();
    for (const { cell, before } of this.run.undoLog.splice(mark).reverse()) {
      if (!writes.has(cell)) writes.set(cell, cell.value);
      cell.value = before;
    }
    return writes;
  }
}
