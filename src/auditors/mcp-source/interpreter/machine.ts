import type { Span } from '../../../core/source-file.js';
import type { Call, IrFunction } from '../form/form.js';
import { applyFacts, choose, type Outcome } from './choice.js';
import { joinFacts, NO_FACTS, type Path, type PathFacts, withGuards } from './facts.js';
import type { Guards } from './guards.js';
import { type Limit, LimitReached, LIMITS } from './limits.js';
import type { Program } from './program.js';
import type { Summaries } from './reuse.js';
import { type Cell, force, type Scope } from './scope.js';
import {
  type Arguments,
  type Closure,
  type External,
  type Origin,
  type Single,
  type Table,
  UNKNOWN,
  type Value,
} from './values.js';

export interface CallSite {
  readonly at: Span;
  readonly scope: Scope;
  /** The last name in the callee. */
  readonly name: string;
  readonly node?: Call | undefined;
}

export interface Frame {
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

/** What the interpreter asks of, and tells, the code that knows the libraries and looks for faults. */
export interface Hooks {
  /** Rises whenever a tool or a fault is found. */
  readonly progress: number;
  /** The tools that dispatchers were seen to handle. */
  readonly dispatched: Set<string>;
  call(call: ExternalCall): Value;
  /** The value of a foreign name or member. */
  read(value: External, site: CallSite): Value;
  /** Constrains data by a declared type. */
  conform(data: Value, type: Value): void;
  /** A value is given a name: a variable, field, key or function result. */
  onNamed(name: string, value: Value, site: CallSite, owner?: Value): void;
  onCast(value: Value, type: Value, at: Span): void;
  onCreated(value: Table | Closure | External, at: Span): void;
  onThrown(value: Value): void;
  /** Whether to run the function. */
  shouldEnter(closure: Closure, args: Arguments, site: CallSite): boolean;
  onLimit(at: Span, limit: Limit): void;
}

export type Exit = 'return' | 'throw' | 'break' | 'continue';

/** The state of one run: of a handler, of a module's top level, or of a function at start-up. */
class Run {
  /** Whether it follows a call of a tool, as opposed to start-up code. */
  readonly inTool: boolean;
  readonly at: Span | undefined;
  facts = NO_FACTS;
  /** Set from the moment that the path leaves until whatever it leaves to is reached. */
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
}

export interface Branch extends Path {
  readonly run: () => Value;
}

interface BranchEnd extends Outcome {
  readonly exit: Exit | undefined;
  readonly writes: ReadonlyMap<Cell, Value>;
}

export class Evaluator<H extends Hooks = Hooks> {
  readonly program: Program;
  readonly hooks: H;
  readonly entered = new Set<IrFunction>();
  run = new Run(false);
  nesting = 0;
  steps = 0;
  /** For calls that are given nothing that is followed, which are alike in every run. */
  readonly summaries: Summaries = new Map();

  constructor(program: Program, hooks: (evaluator: Evaluator) => H) {
    this.program = program;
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
  isolate(at: Span, work: () => Value, { inTool = false } = {}): Value {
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

  /** Reports a bound that loses something without ending the run. */
  reportLimit(limit: Limit): void {
    const { stack, at: start } = this.run;
    const closure = stack.at(-1)?.closure;
    const at = closure ? closure.scope.span(closure.ir) : start;
    if (at) this.hooks.onLimit(at, limit);
  }

  addGuards(origins: Iterable<Origin>, guards: Guards): void {
    this.run.facts = this.factsWith(origins, guards);
  }

  factsWith(origins: Iterable<Origin>, guards: Guards): PathFacts {
    return withGuards(
      this.run.facts,
      [...origins].map((origin) => [origin, guards]),
    );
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
      run.facts = branch.facts;
      run.exit = undefined;
      const value = branch.run();
      return {
        value,
        facts: run.facts,
        inputIndependent: branch.inputIndependent,
        exit: run.exit,
        writes: this.#undo(mark),
      };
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
    for (const cell of new Set(kept.flatMap(({ writes }) => [...writes.keys()]))) {
      const paths = cell.shared ? kept : staying;
      if (!paths.some(({ writes }) => writes.has(cell))) continue;
      this.step(paths.length);
      this.write(cell, choose(paths.map((path) => ({ ...path, value: path.writes.get(cell) ?? cell.value }))));
    }
  }

  /** Gives the last value of each cell that it restores. */
  #undo(mark: number): Map<Cell, Value> {
    const writes = new Map<Cell, Value>();
    for (const [cell, before] of this.run.undoLog.splice(mark).reverse()) {
      if (!writes.has(cell)) writes.set(cell, cell.value);
      cell.value = before;
    }
    return writes;
  }
}
