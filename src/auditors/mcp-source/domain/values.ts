// The abstract values that the evaluator computes with, the scopes that hold them, and the limits on its work.

import type { Range, SourceFile, Span } from '../../../core/source-file.js';
import type { IrClass, IrFunction, IrModule, Primitive } from '../ir/nodes.js';
import { GUARD, type Guards, Origin, type PathFacts } from './facts.js';

export const LIMITS = {
  /** Calls within calls, from a handler. */
  callDepth: 32,
  /** A call that is given none of the input can show only side effects, and those are sought near the handler. */
  callDepthWithoutInput: 8,
  /** Expressions and statements within each other, across calls. Keeps the evaluator within Node's stack. */
  nesting: 500,
  /** Expressions and statements evaluated for one tool, or for one piece of start-up code. */
  stepsPerRun: 700_000,
  /** The steps for a language grow with the files that it parses, so that one file cannot take those of hundreds. */
  stepsAtFirst: 750_000,
  stepsPerFile: 50_000,
  stepsInAll: 10_000_000,
  /** The inputs or functions in one list or text, and the values that one expression may have. */
  values: 1000,
  /** The base classes of a class, the classes behind one call, and the command lines of one process. */
  variants: 60,
  /** The classes that define a method which is called on an object of no known class. Among more, a guess is mostly wrong. */
  candidates: 6,
} as const;

export type Limit = Exclude<keyof typeof LIMITS, 'callDepthWithoutInput' | 'stepsAtFirst' | 'stepsPerFile'>;

/** Thrown to end a run. `Evaluator.isolate` catches and reports it. */
export class LimitReached extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit);
    this.limit = limit;
  }
}

/** What a tainted value has been turned into, where that changes what its members or a test on it mean. */
type Shape = 'request' | 'text' | 'word' | 'number' | 'length' | 'path' | 'relative' | 'url' | 'host' | 'json';

export interface Taint {
  readonly kind: 'taint';
  readonly origin: Origin;
  readonly guards: Guards;
  readonly shape?: Shape | undefined;
  /** It is a normalised path, so it holds no `..`. */
  readonly normal?: boolean | undefined;
  /** It is a piece of a URI as it was sent, so `%2F` may stand in it for a `/`. */
  readonly isEncoded?: boolean | undefined;
  /** It was joined to a folder in such a way that an absolute path replaces the folder. */
  readonly restarts?: boolean | undefined;
  /** Where file or network content was concatenated with prose. */
  readonly splice?: Span | undefined;
}

interface Constant {
  readonly kind: 'constant';
  readonly value: Primitive;
  readonly at?: Span | undefined;
}

/** Something from outside the repository, named by how it was reached: `httpx.Client().get`. Unknowns start with `?`. */
export interface External {
  readonly kind: 'external';
  readonly path: string;
  readonly name: string;
  readonly parent?: External | undefined;
  /** Present when it is the result of a call. */
  readonly args?: Arguments | undefined;
  readonly at?: Span | undefined;
  /** The environment variable that it is the value of. */
  readonly setting?: string | undefined;
}

export type TextPart = Constant | Taint | External;

export interface Text {
  readonly kind: 'text';
  readonly parts: readonly TextPart[];
  /** The value that it is the JSON of. */
  readonly serialised?: Value;
}

/** A list holds, in order, whatever any path added to it. */
export interface List {
  readonly kind: 'list';
  readonly items: Value[];
  /** The text that it was split at. */
  readonly separator?: string;
}

/** A record, a map or an object. */
export interface Table {
  readonly kind: 'table';
  readonly fields: Map<string, Cell>;
  /** Where a field that is not listed may come from. */
  readonly spread: Value[];
  /** Values stored under keys that are not known. */
  readonly unkeyed: Value[];
  readonly type?: Class | undefined;
  /** It outlives a call, so code that was not run may have changed it. */
  readonly isLongLived: boolean;
}

export interface Closure {
  readonly kind: 'closure';
  readonly ir: IrFunction;
  readonly scope: Scope;
  readonly self?: Value | undefined;
  readonly owner?: Class | undefined;
  /** Set by Python's `functools.wraps`: the SDK reads this function's signature instead. */
  wraps?: Closure | undefined;
}

export interface Class {
  readonly kind: 'class';
  readonly name: string;
  readonly parts: readonly { readonly ir: IrClass; readonly scope: Scope }[];
  bases?: readonly Value[];
  /** Holds the static members. */
  statics?: Table;
  /** The first instance made at start-up. It stands in for any object of which only the class is known. */
  sample?: Table;
}

export interface Module {
  readonly kind: 'module';
  readonly specifier: string;
  /** The file that imports it. */
  readonly from: string;
  readonly paths: readonly string[];
}

interface Pattern {
  readonly kind: 'pattern';
  readonly source: string;
  readonly flags: string;
}

export interface Native {
  readonly kind: 'native';
  readonly run: (args: Arguments) => Value;
}

/** One of the values of a choice, with what is known whenever the choice has that value. */
export interface Option {
  readonly value: Single;
  readonly facts: PathFacts;
  /** The option is taken on a condition that no input decides, such as a setting. */
  readonly inputIndependent?: boolean | undefined;
  readonly truthy?: boolean | undefined;
}

interface Choice {
  readonly kind: 'choice';
  readonly options: readonly Option[];
}

export type Single = TextPart | Text | List | Table | Closure | Class | Module | Pattern | Native;
export type Value = Single | Choice;

export interface Arguments {
  readonly values: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  /** The value of every positional argument after `values`, as when a list of unknown length is spread. */
  readonly further?: Value | undefined;
  /** An object whose fields are further named arguments, as in `**kwargs`. */
  readonly others?: Value | undefined;
}

/** A variable or a field. */
export interface Cell {
  value: Value;
  /** Gives the value when it is first needed. */
  pending?: (() => Value) | undefined;
  /** It can be read after the function that writes it returns, as a field or a global can. */
  readonly shared: boolean;
  /** Code that the analysis did not run may have set it, so an empty starting value is read as unknown. */
  readonly volatile: boolean;
}

export class Scope {
  readonly source: SourceFile;
  /** The IR of the whole file. */
  readonly module: IrModule;
  readonly parent: Scope | undefined;
  readonly cells = new Map<string, Cell>();

  constructor(source: SourceFile, module: IrModule, parent?: Scope) {
    this.source = source;
    this.module = module;
    this.parent = parent;
  }

  child(): Scope {
    return new Scope(this.source, this.module, this);
  }

  find(name: string): Cell | undefined {
    let cell = this.cells.get(name);
    for (let outer = this.parent; outer && !cell; outer = outer.parent) cell = outer.cells.get(name);
    return cell;
  }

  span({ start, end }: Range): Span {
    return this.source.span(start, end);
  }
}

export function force(cell: Cell): Value {
  const { pending } = cell;
  if (pending) {
    // Cleared first, so that a definition which refers to itself ends.
    cell.pending = undefined;
    cell.value = pending();
  }
  return cell.value;
}

export const spanText = ({ source, start, end }: Span): string => source.text.slice(start, end);

/** The languages' tables match many patterns against an external path, and not all of them in linear time. */
const MAX_PATH = 240;
const NO_NAMES: ReadonlyMap<string, Value> = new Map();

export const toArguments = (...values: Value[]): Arguments => makeArguments(values);
export function allArguments({ values, named }: Arguments): readonly Value[] {
  if (named.size === 0) return values;
  const all = values.slice();
  for (const value of named.values()) all.push(value);
  return all;
}

export const constant = (value: Primitive, at?: Span): Constant => ({ kind: 'constant', value, at });
export const makeList = (items: Value[]): List => ({ kind: 'list', items });
export function makeTaint(origin: Origin, shape?: Shape): Taint {
  return guardTaint({ kind: 'taint', origin, guards: GUARD.none, shape }, GUARD.none);
}

// Values of one kind are made with the same fields in the same order, and never by a spread, which would give each copy
// a hidden class of its own. V8 then reads them quickly, and keeps the code that it has optimised.

export function guardTaint(taint: Taint, added: Guards): Taint {
  const { origin, guards, shape, normal, isEncoded, restarts, splice } = taint;
  return { kind: 'taint', origin, guards: guards | added, shape, normal, isEncoded, restarts, splice };
}

export function reviseTaint(taint: Taint, changes: Partial<Taint>): Taint {
  return Object.assign(guardTaint(taint, GUARD.none), changes);
}

export function makeExternal(
  path: string,
  name: string,
  parent?: External,
  args?: Arguments,
  at?: Span,
  setting?: string,
): External {
  return { kind: 'external', path, name, parent, args, at, setting };
}

export function makeClosure(ir: IrFunction, scope: Scope, self?: Value, owner?: Class): Closure {
  return { kind: 'closure', ir, scope, self, owner, wraps: undefined };
}

export function makeCell(value: Value, shared = false, volatile = false, pending?: () => Value): Cell {
  return { value, pending, shared, volatile };
}

export function makeArguments(values: readonly Value[], named = NO_NAMES, further?: Value, others?: Value): Arguments {
  return { values, named, further, others };
}

const shortenPath = (path: string): string => (path.length > MAX_PATH ? path.slice(0, MAX_PATH) : path);
export const external = (path: string, name = path): External => makeExternal(shortenPath(path), shortenPath(name));
export const unknown = (hint = ''): External => external(`?${hint}`, hint);

/** The system sets these, so a test on one says nothing about a default installation. */
const ALWAYS_SET = /^(?:HOME|PATH|PWD|USER|USERNAME|USERPROFILE|SHELL|TERM|LANG|TE?MP|TMPDIR|(?:LOCAL)?APPDATA|OS)$/;

export function settingValue(name: string): External {
  const value = unknown(name);
  const setting = name === '' || ALWAYS_SET.test(name) ? undefined : name;
  return makeExternal(value.path, value.name, undefined, undefined, undefined, setting);
}

export const UNKNOWN = unknown();
/** For a function that is called with no known caller. */
export const UNKNOWN_ARGUMENTS: Arguments = makeArguments([], NO_NAMES, UNKNOWN);
export const NOTHING = constant(null);
export const TRUE = constant(true);
export const FALSE = constant(false);

export function externalMember(parent: External, name: string): External {
  const { path } = parent;
  // A long path keeps its two ends, which the tables match: the library and the last few calls.
  const kept = path.length > MAX_PATH ? `${path.slice(0, MAX_PATH / 3)}…${path.slice(-MAX_PATH / 3)}` : path;
  return makeExternal(`${kept}.${name.slice(0, MAX_PATH / 3)}`, name, parent);
}

export function callResult(callee: External, args?: Arguments, at?: Span): External {
  const { path, name, parent, setting } = callee;
  return makeExternal(`${path.slice(-MAX_PATH * 2)}()`, name, parent, args, at, setting);
}

const MAX_CHAIN = 40;

/** The steps that led to an external value, last first. */
export function listChain(value: External): External[] {
  const chain = [value];
  for (let link = value.parent; link && chain.length < MAX_CHAIN; link = link.parent) chain.push(link);
  return chain;
}

export function makeTable(entries: Iterable<readonly [string, Value]> = [], isLongLived = false, type?: Class): Table {
  const fields = new Map<string, Cell>();
  for (const [name, value] of entries) fields.set(name, makeCell(value, true));
  return { kind: 'table', fields, spread: [], unkeyed: [], type, isLongLived };
}

export const toOrigins = (taints: readonly Taint[]): Origin[] => taints.map(({ origin }) => origin);

export const isUnknown = (value: Value): boolean => value.kind === 'external' && value.path.startsWith('?');
export const isInput = (value: Value): value is Taint => value.kind === 'taint' && value.origin.source === 'input';
/** It can hold no taint, and cannot be called back. */
export const isInert = ({ kind }: Value): boolean => kind === 'constant' || kind === 'external';
export const isNothing = (value: Value): boolean => value.kind === 'constant' && value.value === null;
