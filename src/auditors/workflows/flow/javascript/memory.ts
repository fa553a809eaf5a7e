/**
 * The state of a running script. Variables and the fields of objects are cells, and every write to a cell is journalled,
 * so that a branch can be run, undone and joined with the others at the cost of what it wrote.
 */
import type { AnyNode } from 'acorn';
import { getOrCreate, groupBy } from '../../../../core/collections.js';
import { ANY_KEY } from '../../../../syntax/expression.js';
import { Budget } from '../budget.js';
import { mergeOrigins, type Origin } from '../taint.js';
import {
  allOrigins,
  constant,
  depthOver,
  isConstant,
  knownText,
  NULL,
  objectValue,
  readMember,
  SAFE,
  sanitise,
  Structure,
  tainted,
  union,
  type Value,
} from '../value.js';

/** Where a variable or a field keeps its value. */
interface Cell {
  value: ScriptValue;
  /** The loop round in which its variable or object was made. */
  readonly round: number;
}

/** An object or an array that the script has made, and so may change. */
interface HeapObject {
  readonly kind: 'object';
  readonly isArray: boolean;
  readonly fields: Map<string, Cell>;
  /** The values that were stored under keys which are not known, and those keys. */
  readonly others: Cell;
  readonly keys: Cell;
  /** Data from outside the script that was spread into it. It supplies the fields that are not set. */
  readonly spread: Cell;
}

export interface ScriptFunction {
  readonly kind: 'function';
  /** `args` is an array. */
  call(args: ScriptValue, self: ScriptValue): ScriptValue;
}

type Reference =
  | HeapObject
  | ScriptFunction
  /** Something that the script does not define, by its dotted name: `core.setOutput`. */
  | { readonly kind: 'library'; readonly path: string }
  | { readonly kind: 'regexp'; readonly pattern: string; readonly flags: string };

/** A variable, and the value that it held when it was tested. */
export type TestedVariable = readonly [Cell, ScriptValue];

/** All that an expression may evaluate to: text or data from outside the script, and any of some references. */
export interface ScriptValue {
  readonly data: Value;
  readonly references: readonly Reference[];
  /** For the result of a test: the variables that are harmless if it is true, and if it is false. */
  readonly validIfTrue?: readonly TestedVariable[] | undefined;
  readonly validIfFalse?: readonly TestedVariable[] | undefined;
}

/** A point where paths meet, such as the end of an `if` or of a function. */
interface JoinPoint {
  /** The current path leads here. */
  arrive(): void;
  /** Goes back to the state in which the paths parted. */
  rewind(): void;
  /** Goes on with what any path that arrived has left. Returns the earlier values of the cells that changed. */
  join(): Map<Cell, ScriptValue>;
}

/** Calls that fan out are exponential, so a script is given a number of steps that is linear in its length. */
const BASE_STEPS = 20_000;
const STEPS_PER_CHARACTER = 20;
const BUDGET_UNITS_PER_STEP = 0.2;
const MAX_NESTING = 500;
const MAX_SNAPSHOT_DEPTH = 16;
const MAX_PATH_LENGTH = 100;

export const fromData = (data: Value): ScriptValue => ({ data, references: [] });
export const fromReference = (reference: Reference): ScriptValue => ({ data: SAFE, references: [reference] });
/** Any value with no taint in it, such as a number or `undefined`. */
export const CLEAN = fromData(SAFE);

export function listReferences<Kind extends Reference['kind']>({ references }: ScriptValue, kind: Kind) {
  return references.filter((reference): reference is Extract<Reference, { kind: Kind }> => reference.kind === kind);
}

/** Texts that differ become unknown text rather than a list of options, so that a loop soon stops adding to them. */
export function joinValues(values: readonly ScriptValue[]): ScriptValue {
  const [first = CLEAN] = values;
  if (values.every((value) => value === first)) return first;
  const data = union([...new Set(values.map((value) => value.data))]);
  return {
    data: data.options ? { ...data, options: undefined, whenTrue: undefined } : data,
    references: [...new Set(values.flatMap(({ references }) => references))],
  };
}

function readData(data: Value, key: string): ScriptValue {
  // A list from outside the script has one element that stands for all.
  const member = readMember(data, /^\d+$/.test(key) ? ANY_KEY : key.toLowerCase());
  return member === NULL || member === SAFE ? CLEAN : fromData(member);
}

const listCells = ({ fields, others, keys, spread }: HeapObject) => [...fields.values(), others, keys, spread];

/** Ends the analysis of one script, where a `LimitError` ends that of a workflow. Its message completes "The script …". */
export class ScriptLimitError extends Error {}

export class LexicalScope {
  readonly variables = new Map<string, Cell>();
  /** Where `return`, `break`, `continue` and their forms with a label lead. */
  readonly jumps = new Map<string, JoinPoint>();
  readonly parent: LexicalScope | undefined;
  /** The scope of the function that it lies in, which holds its `var`s, and what that function returns. */
  readonly frame: { readonly scope: LexicalScope; readonly results: ScriptValue[] };

  constructor(parent?: LexicalScope, isFunction = false) {
    this.parent = parent;
    this.frame = parent && !isFunction ? parent.frame : { scope: this, results: [] };
  }

  findVariable(name: string): Cell | undefined {
    return this.variables.get(name) ?? this.parent?.findVariable(name);
  }

  /** The variable that a test is about, if its subject is one. */
  findTested(subject: AnyNode | undefined): TestedVariable[] {
    const cell = subject?.type === 'Identifier' ? this.findVariable(subject.name) : undefined;
    return cell ? [[cell, cell.value]] : [];
  }

  findJump(name: string): JoinPoint | undefined {
    return this.jumps.get(name) ?? this.parent?.findJump(name);
  }
}

export class ScriptMemory {
  /** False after `return`, `break` or `throw`, until another path is taken up. */
  isReachable = true;
  readonly #budget: Budget;
  readonly #maxSteps: number;
  /** The writes on the current path, each with the value that it replaced. */
  readonly #journal: [Cell, ScriptValue][] = [];
  /** The writes on all paths, each with the value that it stored. */
  readonly #history: [Cell, ScriptValue][] = [];
  #round = 0;
  #steps = 0;
  #nesting = 0;

  constructor(budget: Budget, scriptLength: number) {
    this.#budget = budget;
    this.#maxSteps = BASE_STEPS + STEPS_PER_CHARACTER * scriptLength;
  }

  spend(steps: number): void {
    this.#budget.spend(steps * BUDGET_UNITS_PER_STEP);
    this.#steps += steps;
    if (this.#steps > this.#maxSteps)
      throw new ScriptLimitError(`takes more than the limit of ${this.#maxSteps} steps`);
  }

  /** Runs a statement or an expression, and stops before the analysis overflows its own stack. */
  nested<Result>(run: () => Result): Result {
    this.spend(1);
    if (++this.#nesting > MAX_NESTING)
      throw new ScriptLimitError(`is past the limit of ${MAX_NESTING} nested operations`);
    const result = run();
    this.#nesting--;
    return result;
  }

  declare(scope: LexicalScope, name: string, value: ScriptValue): void {
    scope.variables.set(name, this.newCell(value));
  }

  newCell(value: ScriptValue): Cell {
    return { value, round: this.#round };
  }

  write(cell: Cell, value: ScriptValue): void {
    this.spend(1 + value.references.length);
    this.#journal.push([cell, cell.value]);
    this.#history.push([cell, value]);
    cell.value = value;
  }

  /** A write after which the cell may also hold what it held before. */
  add(cell: Cell, value: ScriptValue): void {
    this.write(cell, joinValues([cell.value, value]));
  }

  fork(): JoinPoint {
    const { isReachable } = this;
    const start = this.#journal.length;
    const endValues = new Map<Cell, ScriptValue[]>();
    let arrivals = 0;
    const rewind = () => {
      for (const [cell, value] of this.#journal.splice(start).reverse()) cell.value = value;
      this.isReachable = isReachable;
    };
    const arrive = () => {
      if (!this.isReachable) return;
      arrivals++;
      this.spend((this.#journal.length - start) / 2);
      for (const cell of new Set(this.#journal.slice(start).map(([written]) => written)))
        getOrCreate(endValues, cell, () => []).push(cell.value);
    };
    const join = () => {
      rewind();
      this.isReachable = arrivals > 0;
      const earlier = new Map([...endValues.keys()].map((cell) => [cell, cell.value]));
      for (const [cell, values] of endValues)
        this.write(cell, joinValues(values.length < arrivals ? [cell.value, ...values] : values));
      endValues.clear();
      arrivals = 0;
      return earlier;
    };
    return { arrive, rewind, join };
  }

  /** Runs each branch from the same state, and joins the states and the results of those that go on. */
  branch(branches: readonly (() => ScriptValue)[]): ScriptValue {
    const end = this.fork();
    const results = branches.flatMap((branch) => {
      end.rewind();
      const result = branch();
      end.arrive();
      return this.isReachable ? [result] : [];
    });
    end.join();
    return joinValues(results);
  }

  /** Makes the variables harmless, unless they have changed since their test. */
  assume(validated: readonly TestedVariable[] = []): void {
    for (const [cell, tested] of validated)
      if (cell.value === tested) this.write(cell, fromData(sanitise(tested.data)));
  }

  /** Runs both outcomes of a test. */
  choose(test: ScriptValue, run: (isTrue: boolean) => ScriptValue): ScriptValue {
    const outcome = (isTrue: boolean) => () => {
      this.assume(isTrue ? test.validIfTrue : test.validIfFalse);
      return run(isTrue);
    };
    return this.branch([outcome(true), outcome(false)]);
  }

  /** Runs the body of a loop until a round brings nothing new to the variables and objects outside it. */
  repeat(body: () => void): void {
    for (let hasGrown = true; hasGrown;) {
      const round = ++this.#round;
      const head = this.fork();
      head.arrive();
      body();
      head.arrive();
      hasGrown = [...head.join()].some(([cell, earlier]) => cell.round < round && this.#holdsMore(cell.value, earlier));
    }
  }

  /** Starts a `try`. The function that it returns gives each cell any of the values that it has held since. */
  watchWrites(): () => void {
    const start = this.#history.length;
    return () => {
      this.spend((this.#history.length - start) / 2);
      for (const [cell, writes] of groupBy(this.#history.slice(start), ([written]) => written))
        this.add(cell, joinValues(writes.map(([, value]) => value)));
    };
  }

  newObject(isArray = false, others = CLEAN): HeapObject {
    const [keys, spread] = [this.newCell(CLEAN), this.newCell(CLEAN)];
    return { kind: 'object', isArray, fields: new Map(), others: this.newCell(others), keys, spread };
  }

  /** An array that starts with `items` and goes on with any number of `others`. */
  newArray(items: readonly ScriptValue[], others = CLEAN): ScriptValue {
    const array = this.newObject(true, others);
    for (const [index, item] of items.entries()) array.fields.set(String(index), this.newCell(item));
    return fromReference(array);
  }

  /** Any element of a list, or any field of an object. */
  readElement(holder: ScriptValue): ScriptValue {
    return this.readField(holder, ANY_KEY);
  }

  /** `key` is `ANY_KEY` when it is not known. */
  readField(holder: ScriptValue, key: string): ScriptValue {
    this.spend(holder.references.length);
    const values = holder.references.flatMap((reference): ScriptValue[] => {
      if (reference.kind === 'library' && reference.path.length < MAX_PATH_LENGTH)
        return [fromReference({ kind: 'library', path: `${reference.path}.${key}` })];
      if (reference.kind !== 'object') return [];
      const { isArray, fields, others, spread } = reference;
      const cells = key === ANY_KEY ? [...fields.values()] : [fields.get(key) ?? []].flat();
      this.spend(cells.length);
      const unset = key === ANY_KEY || cells.length === 0 ? [readData(spread.value.data, key)] : [];
      const mayBeOther = others.value !== CLEAN && (!isArray || /^[\d*]/.test(key));
      return [...cells.map(({ value }) => value), ...unset, ...(mayBeOther ? [others.value] : [])];
    });
    return joinValues(values.length > 0 && holder.data === SAFE ? values : [readData(holder.data, key), ...values]);
  }

  /** What a rest element at `start` is given. */
  sliceArray(array: ScriptValue, start: number): ScriptValue {
    const later = listReferences(array, 'object').flatMap(({ fields }) =>
      [...fields.keys()].filter((key) => Number(key) > start),
    );
    return this.newArray([], joinValues([String(start), ...later].map((key) => this.readField(array, key))));
  }

  /** Any of an object's keys. */
  readKeys(holder: ScriptValue): ScriptValue {
    return joinValues([
      fromData(tainted(holder.data.origins)),
      ...listReferences(holder, 'object').map(({ keys }) => keys.value),
    ]);
  }

  /** The items of an array in order, then one that stands for those whose places are not known. */
  listItems(array: ScriptValue): ScriptValue[] {
    return listReferences(array, 'object').flatMap(({ fields, others }) =>
      [...fields.values(), others].map(({ value }) => value),
    );
  }

  /** The old value is replaced only when it is certain which field of which object is meant. */
  writeField(holder: ScriptValue, key: ScriptValue, value: ScriptValue): void {
    const objects = listReferences(holder, 'object');
    for (const { fields, others, keys, spread } of objects) {
      if (isConstant(key.data)) {
        const name = knownText(key.data);
        const cell = getOrCreate(fields, name, () => ({ value: readData(spread.value.data, name), round: keys.round }));
        this.write(cell, objects.length === 1 ? value : joinValues([cell.value, value]));
      } else {
        this.add(others, value);
        this.add(keys, key);
      }
    }
  }

  /** `{ ...target, ...source }`, in place. */
  copyFields(target: ScriptValue, source: ScriptValue): void {
    const sources = listReferences(source, 'object');
    const data = joinValues([fromData(source.data), ...sources.map(({ spread }) => spread.value)]);
    for (const { fields, others, keys, spread } of listReferences(target, 'object')) {
      for (const [name, cell] of fields) this.add(cell, readData(data.data, name));
      this.add(spread, data);
      for (const object of sources) {
        this.add(others, object.others.value);
        this.add(keys, object.keys.value);
      }
    }
    for (const name of new Set(sources.flatMap(({ fields }) => [...fields.keys()]))) {
      const value = joinValues([this.readField(target, name), this.readField(source, name)]);
      this.writeField(target, fromData(constant(name)), value);
    }
  }

  /** The taint of a value and of everything that can be reached from it. */
  collectOrigins(value: ScriptValue): readonly Origin[] {
    const reached = new Set([value]);
    for (const next of reached) {
      const cells = listReferences(next, 'object').flatMap(listCells);
      this.spend(cells.length / 4);
      for (const cell of cells) reached.add(cell.value);
    }
    return mergeOrigins([...reached].map(({ data }) => allOrigins(data)));
  }

  /** The value as it is now, in the form that the rest of the analysis uses. */
  snapshot(value: ScriptValue, parents: readonly HeapObject[] = []): Value {
    const objects = listReferences(value, 'object').map((object): Value => {
      const origins = this.collectOrigins(fromReference(object));
      if (origins.length === 0 || parents.length >= MAX_SNAPSHOT_DEPTH || parents.includes(object))
        return tainted(origins);
      const copy = (cell: Cell) => this.snapshot(cell.value, [...parents, object]);
      const own = objectValue([...object.fields].map(([name, cell]) => [name.toLowerCase(), copy(cell)]));
      const [others, spread] = [copy(object.others), object.spread.value.data];
      const member = (key: string) => {
        const found = readMember(own, key);
        return union([found === NULL || key === ANY_KEY ? union([found, readMember(spread, key)]) : found, others]);
      };
      return { ...SAFE, structure: new Structure(member, () => origins, depthOver([own, others, spread])) };
    });
    return union([value.data, ...objects]);
  }

  #holdsMore(value: ScriptValue, earlier: ScriptValue): boolean {
    if (value.data.known !== earlier.data.known) return true;
    if (value.references.length > 0 && earlier.references.length === 0) return true;
    const origins = this.collectOrigins(earlier);
    return mergeOrigins([origins, this.collectOrigins(value)]).length > origins.length;
  }
}
