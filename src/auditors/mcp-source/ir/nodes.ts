import type { Range } from '../../../core/source-file.js';

// The intermediate representation (IR). Every language is lowered to it, and the evaluator understands nothing else.

export type Primitive = string | number | boolean | null;

export interface Argument {
  readonly value: Expression;
  readonly name?: string | undefined;
  readonly spread?: 'items' | 'names' | undefined;
}

/** An entry with no key is spread into the record. */
export interface Entry {
  readonly key: Expression | undefined;
  readonly value: Expression;
}

export interface Parameter extends Range {
  readonly name: string;
  readonly target: Target;
  /** Types are expressions: `T[]` is a list of `T`, and `Optional[T]` a call. */
  readonly type?: Expression | undefined;
  readonly fallback?: Expression | undefined;
  readonly rest?: 'items' | 'names' | undefined;
}

export interface IrFunction extends Range {
  readonly kind: 'function';
  /** Empty for a function with none. Every constructor is called `constructor`. */
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** Undefined for an abstract method. */
  readonly body: readonly Statement[] | undefined;
  /** What the body calls the object that it is a method of. */
  readonly self?: string | undefined;
  readonly role?: 'getter' | 'extension' | undefined;
  /** Each is called with the function. Its result is not used. */
  readonly decorators?: readonly Expression[] | undefined;
  /** The type of its result, where an SDK makes an output schema of that. */
  readonly returns?: Expression | undefined;
  /** A docstring or description attribute. */
  readonly doc?: Expression | undefined;
}

export interface Field extends Range {
  readonly name: string;
  readonly type?: Expression | undefined;
  readonly value?: Expression | undefined;
}

/** All or part of a class. In C# and Go, the parts that share a name make one class. */
export interface IrClass extends Range {
  readonly kind: 'class';
  readonly name: string;
  readonly bases: readonly Expression[];
  readonly fields: readonly Field[];
  readonly methods: readonly IrFunction[];
  readonly role?: 'enum' | 'interface' | undefined;
}

export type Operator = '+' | '/' | '%' | '|' | '==' | 'in' | '<' | '<=' | 'and' | 'or' | 'arithmetic';

type Node<Kind extends string, Parts> = Range & { readonly kind: Kind } & Readonly<Parts>;

export type Name = Node<'name', { name: string }>;
export type Member = Node<'member', { object: Expression; key: Expression }>;
export type Call = Node<'call', { callee: Expression; args: readonly Argument[] }>;
export type Binary = Node<'binary', { operator: Operator; left: Expression; right: Expression }>;
/** `base` is an object that the entries are written into. */
export type IrRecord = Node<'record', { entries: readonly Entry[]; base?: Expression | undefined }>;
export type Assignment = Node<
  'assign',
  { target: Target; value: Expression; declares?: 'constant' | 'variable' | undefined }
>;

export type Expression =
  | Name
  | Member
  | Call
  | Binary
  | IrRecord
  | Assignment
  | IrFunction
  | IrClass
  | Node<'literal', { value: Primitive }>
  | Node<'pattern', { source: string; flags: string }>
  | Node<'template', { parts: readonly Expression[] }>
  | Node<'not', { operand: Expression }>
  | Node<'conditional', { test: Expression; then: Expression; otherwise: Expression }>
  | Node<'list', { items: readonly Argument[] }>
  /** A `checked` cast fails at run time on a value of another type. */
  | Node<'cast', { value: Expression; type: Expression; checked: boolean }>
  | Node<'import', { specifier: string }>
  /** An object of the type on which no constructor has run. */
  | Node<'blank', { type: Expression }>
  /** Anything else. The statements run, and the value is unknown. */
  | Node<'opaque', { statements: readonly Statement[] }>;

/** A part with no key takes the rest. */
export interface Part {
  readonly key: Expression | undefined;
  readonly target: Target;
  readonly fallback?: Expression | undefined;
}

export type Target = Name | Member | { readonly kind: 'parts'; readonly parts: readonly Part[] };

/** An arm with no test is the `else`. */
export interface Arm {
  readonly test: Expression | undefined;
  readonly body: readonly Statement[];
}

export type Statement =
  | Expression
  | { readonly kind: 'block' | 'breakable'; readonly body: readonly Statement[] }
  | { readonly kind: 'if'; readonly arms: readonly Arm[] }
  /** `otherwise` runs if no `break` ends the loop. */
  | {
      readonly kind: 'each';
      readonly target: Target;
      readonly of: Expression;
      readonly body: readonly Statement[];
      readonly otherwise?: readonly Statement[];
    }
  | { readonly kind: 'try'; readonly body: readonly Statement[]; readonly handlers: readonly (readonly Statement[])[] }
  | { readonly kind: 'return' | 'throw'; readonly value: Expression | undefined }
  | { readonly kind: 'break' | 'continue' };

/** A top-level name that is evaluated when it is first used. */
export interface Declaration {
  readonly name: string;
  readonly value: Expression;
  readonly variable?: boolean;
}

export interface IrModule {
  readonly declarations: readonly Declaration[];
  readonly body: readonly Statement[];
  /** Modules all of whose names are this module's too. */
  readonly includes: readonly Expression[];
  /** The names that a loop over the module sees, in a language that marks them. */
  readonly exports?: readonly string[];
}

/** The points on which the same IR means different things in different languages. */
export interface Semantics {
  /** A block has variables of its own. */
  readonly hasBlockScope: boolean;
  /** Inside a method, a bare name may be a member of `this`. */
  readonly hasImplicitSelf?: boolean;
  /** `/` joins paths. */
  readonly dividesPaths?: boolean;
  /** An exception turned into text includes its stack trace. */
  readonly printsTraces?: boolean;
  /** `replace` changes only the first match, unless its pattern is global. */
  readonly replacesOnce?: boolean;
  /** Joining a folder and an absolute path gives the absolute path. */
  readonly joinRestartsAtRoot: boolean;
}

/** The key under which a function that returns several values holds one of them. */
export const resultKey = (position: number): string => `#${position}`;

/** Functions that lowerings call. No source can spell these names. */
export const INTRINSIC = {
  caught: '#caught',
  entries: '#entries',
  keys: '#keys',
  map: '#map',
  filter: '#filter',
  slice: '#slice',
  isNumber: '#isNumber',
  isString: '#isString',
  annotated: '#Annotated',
} as const;
