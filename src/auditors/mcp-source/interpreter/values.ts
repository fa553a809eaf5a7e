import { getOrCreate } from '../../../core/collections.js';
import type { Span } from '../../../core/source-file.js';
import type { IrClass, IrFunction, Primitive } from '../form/form.js';
import type { PathFacts } from './facts.js';
import { GUARD, type Guards } from './guards.js';
import type { Cell, Scope } from './scope.js';

/** `name` is that of the tool which a low-level request asks for. */
export type TaintSource =
  'input' | 'name' | 'file' | 'network' | 'exception' | 'trace' | 'environment' | 'secret' | 'random' | 'weak-hash';

/** Where followed data comes from. What is known of an origin holds for its parts, but not the other way round. */
export class Origin {
  readonly source: TaintSource;
  readonly at: Span;
  readonly name: string;
  readonly parent: Origin | undefined;
  /** What the code was seen to do with it, on any path. */
  readonly seen = new Set<'bounded' | 'links resolved' | 'parsed' | 'inspected'>();
  readonly #parts = new Map<string, Origin>();

  constructor(source: TaintSource, at: Span, name = '', parent?: Origin) {
    this.source = source;
    this.at = at;
    this.name = name;
    this.parent = parent;
  }

  /** A field, or with a name in brackets, an element or a piece of text. */
  part(name: string, at = this.at): Origin {
    return getOrCreate(this.#parts, name, () => new Origin(this.source, at, name, this));
  }

  /** From itself up to the whole. */
  *lineage(): Generator<Origin> {
    yield this;
    for (let above = this.parent; above; above = above.parent) yield above;
  }

  /** The names of the fields that lead to it. */
  get fields(): string[] {
    return [...this.lineage()].flatMap(({ name }) => (name === '' || name.startsWith('[') ? [] : name)).reverse();
  }
}

export const ELEMENT = '[]';

/** What a followed value has been turned into, where that changes what its members or a test on it mean. */
export type Shape = 'request' | 'text' | 'word' | 'number' | 'length' | 'path' | 'relative' | 'url' | 'host' | 'json';

export interface Taint {
  readonly kind: 'taint';
  readonly origin: Origin;
  readonly guards: Guards;
  readonly shape?: Shape | undefined;
  /** As a path, it holds no `..`. */
  readonly normal?: boolean | undefined;
  /** Where it was joined to prose. */
  readonly splice?: Span | undefined;
}

export interface Constant {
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
}

export type TextPart = Constant | Taint | External;

export interface Text {
  readonly kind: 'text';
  readonly parts: readonly TextPart[];
}

/** Holds whatever any path added, in order. */
export interface List {
  readonly kind: 'list';
  readonly items: Value[];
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
  /** The function whose signature it shows to the SDK. */
  wraps?: Closure;
}

export interface Class {
  readonly kind: 'class';
  readonly name: string;
  readonly parts: readonly { readonly ir: IrClass; readonly scope: Scope }[];
  bases?: readonly Value[];
  /** Holds the static members. */
  statics?: Table;
  /** Stands for an object that is known only by its type: the last one made at start-up. */
  sample?: Table;
}

export interface Module {
  readonly kind: 'module';
  readonly specifier: string;
  /** The file that imports it. */
  readonly from: string;
  readonly paths: readonly string[];
}

export interface Pattern {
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
  /** Taken on a condition that no input decides, such as a setting. */
  readonly inputIndependent?: boolean | undefined;
  readonly truthy?: boolean | undefined;
}

export interface Choice {
  readonly kind: 'choice';
  readonly options: readonly Option[];
}

export type Single = TextPart | Text | List | Table | Closure | Class | Module | Pattern | Native;
export type Value = Single | Choice;

export interface Arguments {
  readonly values: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  /** What fills any further position: the element of a spread list of unknown length. */
  readonly further?: Value | undefined;
  /** What supplies any other name. */
  readonly others?: Value | undefined;
}

/** The languages' tables match many patterns against a foreign path, and not all of them in linear time. */
const MAX_PATH = 240;
const NO_NAMES: ReadonlyMap<string, Value> = new Map();

export const toArguments = (...values: Value[]): Arguments => ({ values, named: NO_NAMES });
export const allArguments = ({ values, named }: Arguments): Value[] => [...values, ...named.values()];

export const constant = (value: Primitive, at?: Span): Constant => ({ kind: 'constant', value, at });
export const makeList = (items: Value[]): List => ({ kind: 'list', items });
export const makeTaint = (origin: Origin, shape?: Shape): Taint => ({
  kind: 'taint',
  origin,
  guards: GUARD.none,
  shape,
});
export const external = (path: string, name = path): External => ({
  kind: 'external',
  path: path.slice(0, MAX_PATH),
  name: name.slice(0, MAX_PATH),
});
export const unknown = (hint = ''): External => external(`?${hint}`, hint);

export const UNKNOWN = unknown();
export const NOTHING = constant(null);
export const TRUE = constant(true);
export const FALSE = constant(false);

export function externalMember(parent: External, name: string): External {
  const { path } = parent;
  // Both ends say what a long chain is: the library, and the last few calls.
  const kept = path.length > MAX_PATH ? `${path.slice(0, MAX_PATH / 3)}…${path.slice(-MAX_PATH / 3)}` : path;
  return { kind: 'external', path: `${kept}.${name.slice(0, MAX_PATH / 3)}`, name, parent };
}

export function callResult(callee: External, args?: Arguments, at?: Span): External {
  return { ...callee, path: `${callee.path.slice(-MAX_PATH * 2)}()`, args, at };
}

const MAX_CHAIN = 40;

/** The steps that led to a foreign value, last first. */
export function listChain(value: External): External[] {
  const chain = [value];
  for (let link = value.parent; link && chain.length < MAX_CHAIN; link = link.parent) chain.push(link);
  return chain;
}

export function makeTable(entries: Iterable<readonly [string, Value]> = [], isLongLived = false, type?: Class): Table {
  const fields = new Map([...entries].map(([name, value]): [string, Cell] => [name, { value, shared: true }]));
  return { kind: 'table', fields, spread: [], unkeyed: [], type, isLongLived };
}

export const isUnknown = (value: Value): boolean => value.kind === 'external' && value.path.startsWith('?');
export const isInput = (value: Value): value is Taint => value.kind === 'taint' && value.origin.source === 'input';
export const isNothing = (value: Value): boolean => value.kind === 'constant' && value.value === null;
