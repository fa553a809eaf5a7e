/** The abstract value that expressions and scripts compute with: the text that is known of it, and its taint. */
import { ANY_KEY, type Primitive } from '../../../syntax/expression.js';
import type { Site } from '../model/scripts.js';
import {
  addOrigins,
  both,
  either,
  type Guards,
  isText,
  mergeOrigins,
  NEVER,
  newOrigin,
  NO_ORIGINS,
  OPEN,
  type Origin,
  readAt,
  withHop,
} from './taint.js';

/** Stands in a string for a stretch that is not known before the run. */
export const HOLE = '\0';

/** What is known of a value before the run. With no origins it is safe. */
export interface Value {
  readonly known: Primitive;
  readonly origins: readonly Origin[];
  /** When it is one of several values, what is known of each. */
  readonly options: readonly Primitive[] | undefined;
  readonly structure: Structure | undefined;
  /** The context field that it is an unchanged copy of, such as `github.actor`. */
  readonly field: string | undefined;
  /** On a field of the event: the labels that an outsider can get by filling in a template. They guard nothing. */
  readonly formLabels: readonly string[] | undefined;
  /** The guards that have been passed if it is truthy. */
  readonly whenTrue: Guards | undefined;
  /** Set only on the result of a test. */
  readonly whenFalse: Guards | undefined;
}

const MAX_KNOWN_LENGTH = 20_000;
const MAX_OPTIONS = 256;
const MAX_STRUCTURE_DEPTH = 48;

/** Every value has every field. V8 gives a spread that adds a field a shape of its own, and is slow on many shapes. */
export function newValue(known: Primitive, origins: readonly Origin[], structure?: Structure): Value {
  return {
    known,
    origins,
    options: undefined,
    structure,
    field: undefined,
    formLabels: undefined,
    whenTrue: undefined,
    whenFalse: undefined,
  };
}

export const constant = (known: Primitive): Value => newValue(known, NO_ORIGINS);
export const SAFE = constant(HOLE);
export const NULL = constant(null);

export function tainted(origins: readonly Origin[]): Value {
  return origins.length === 0 ? SAFE : newValue(HOLE, origins);
}

/** Unknown text with the taint of all of `values`. */
export function derivedFrom(values: readonly (Value | undefined)[]): Value {
  return tainted(values.reduce(addOriginsOf, NO_ORIGINS));
}

const addOriginsOf = (origins: readonly Origin[], value: Value | undefined) =>
  value ? addOrigins(origins, value.origins) : origins;

export function isConstant({ known }: Value): boolean {
  return typeof known !== 'string' || !known.includes(HOLE);
}

/** The value as GitHub pastes it, with holes. */
export function knownText(value: Value | undefined): string {
  const known = value?.known ?? '';
  return typeof known === 'string' ? known : String(known);
}

export function possibleTexts(value: Value | undefined): string[] {
  return value?.options?.map((option) => String(option ?? '')) ?? [knownText(value)];
}

/** Whether an action would read the input as false, whichever value it takes. */
export function isOff(flag: Value | undefined): boolean {
  return possibleTexts(flag).every((text) => text === '' || text.toLowerCase() === 'false');
}

/** The guards that have been passed if the value is truthy. */
export function ifTrue(value: Value): Guards {
  if (isConstant(value)) return value.known ? (value.whenTrue ?? OPEN) : NEVER;
  return value.whenTrue ?? OPEN;
}

export function ifFalse(value: Value): Guards {
  if (isConstant(value)) return value.known ? NEVER : OPEN;
  return value.whenFalse ?? (/[^\0]/.test(knownText(value)) ? NEVER : OPEN);
}

export function testResult(whenTrue: Guards, whenFalse: Guards): Value {
  if (whenTrue.length === 0) return constant(false);
  return { ...SAFE, known: whenFalse.length === 0 ? true : HOLE, whenTrue, whenFalse };
}

/** The inside of an object or a list, or of JSON text made from one. Worked out on demand. */
export class Structure {
  /** The length of the longest chain of structures that it is derived from. */
  readonly depth: number;
  readonly #find: (key: string) => Value;
  readonly #gather: () => readonly Origin[];
  #members: Map<string, Value> | undefined;
  #contents: readonly Origin[] | undefined;

  constructor(find: (key: string) => Value, gather: () => readonly Origin[], depth = 0) {
    this.#find = find;
    this.#gather = gather;
    this.depth = depth;
  }

  member(key: string): Value {
    const members = (this.#members ??= new Map<string, Value>());
    let member = members.get(key);
    if (!member) members.set(key, (member = this.#find(key)));
    return member;
  }

  /** The origins of everything in it. */
  contents(): readonly Origin[] {
    return (this.#contents ??= this.#gather());
  }
}

export function readMember(value: Value, key: string): Value {
  return (
    value.structure?.member(key) ??
    (isConstant(value) ? NULL : tainted(value.origins.filter(({ safeKeys }) => !safeKeys?.includes(key))))
  );
}

export function allOrigins(value: Value): readonly Origin[] {
  return value.structure ? addOrigins(value.origins, value.structure.contents()) : value.origins;
}

/** Derived structures call each other, so a long chain of them is flattened before it can overflow the stack. */
function limitDepth(value: Value): Value {
  return (value.structure?.depth ?? 0) < MAX_STRUCTURE_DEPTH ? value : tainted(allOrigins(value));
}

export function depthOver(values: Iterable<Value>): number {
  let depth = 0;
  for (const { structure } of values) depth = Math.max(depth, structure?.depth ?? 0);
  return depth + 1;
}

/** An object whose members are looked up on demand. `keys` lists them. */
export function lazyObject(keys: () => Iterable<string>, find: (key: string) => Value | undefined, depth = 0): Value {
  const all = () => [...keys()].flatMap((key) => find(key) ?? []);
  const member = (key: string) => (key === ANY_KEY ? union(all()) : (find(key) ?? NULL));
  return newValue(HOLE, NO_ORIGINS, new Structure(member, () => mergeOrigins(all().map(allOrigins)), depth));
}

/** Keys are in lower case. A list is an object whose keys are its indexes. */
export function objectValue(entries: Iterable<readonly [string, Value]>): Value {
  const members = new Map(entries);
  const find = (key: string) => members.get(key);
  return limitDepth(lazyObject(() => members.keys(), find, depthOver(members.values())));
}

export function arrayValue(items: readonly Value[]): Value {
  return objectValue(items.map((item, index) => [String(index), item]));
}

/** A value that may be any of `values`. */
export function union(values: readonly Value[]): Value {
  const first = values[0] ?? NULL;
  if (values.every((value) => value === first)) return first;
  const distinct = new Set<Primitive>();
  let origins = NO_ORIGINS;
  let whenTrue = NEVER;
  let hasStructure = false;
  let present: Value | undefined;
  let field: string | undefined;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as Value;
    if (value.options) for (const option of value.options) distinct.add(option);
    else distinct.add(value.known);
    origins = addOrigins(origins, value.origins);
    whenTrue = either(whenTrue, ifTrue(value));
    hasStructure ||= value.structure !== undefined;
    if (value.known === null) continue;
    field = !present || field === value.field ? value.field : undefined;
    present = value;
  }
  const options = [...distinct];
  // A hole stands for those that are dropped, or a test for one of them would seem to be false.
  if (options.length > MAX_OPTIONS) options.splice(MAX_OPTIONS, Infinity, HOLE);
  const structure = hasStructure
    ? new Structure(
        (key) => union(values.map((value) => readMember(value, key))),
        () => mergeOrigins(values.map(allOrigins)),
        depthOver(values),
      )
    : undefined;
  return limitDepth({
    known: options.length === 1 ? first.known : HOLE,
    origins,
    options: options.length === 1 ? undefined : options,
    structure,
    field,
    formLabels: undefined,
    whenTrue,
    whenFalse: undefined,
  });
}

const PULL_REF = /pull\/\0+\/(?:head|merge)/;

/** In pieces that spell JSON, the keys whose strings hold no origin. */
function safeJsonKeys(pieces: readonly Value[]): string[] {
  const unsafe = '\ufffd';
  const text = pieces.map((piece) => (piece.origins.length > 0 ? unsafe : knownText(piece))).join('');
  const members = [...text.slice(0, MAX_KNOWN_LENGTH).matchAll(/"([\w-]{1,60})": ?"([^"]{0,200})"/g)];
  const keys = (areSafe: boolean) =>
    members.flatMap(([, key = '', value = '']) => (value.includes(unsafe) === areSafe ? [] : key.toLowerCase()));
  const unsafeKeys = new Set(keys(false));
  return keys(true).filter((key) => !unsafeKeys.has(key));
}

const isFilled = ({ known, origins }: Value) => (known !== '' && known !== null) || origins.length > 0;

/** The pieces as one string. `site` is where they are joined. */
export function concat(pieces: readonly Value[], site: Site): Value {
  const filled = pieces.every(isFilled) ? pieces : pieces.filter(isFilled);
  const only = filled[0];
  if (only && filled.length === 1) return typeof only.known === 'string' ? only : { ...only, known: knownText(only) };
  let known = filled.reduce((text, piece) => (text.length <= MAX_KNOWN_LENGTH ? text + knownText(piece) : text), '');
  if (known.length > MAX_KNOWN_LENGTH) known = known.slice(0, MAX_KNOWN_LENGTH) + HOLE;
  let origins = filled.reduce(addOriginsOf, NO_ORIGINS);
  const safeKeys = origins.length > 0 && known.includes('":') ? safeJsonKeys(filled) : undefined;
  if (safeKeys?.length) {
    const withKeys = (origin: Origin) => ({ ...origin, safeKeys: origin.safeKeys ?? safeKeys });
    origins = mergeOrigins(filled.map((piece) => piece.origins.map(withKeys)));
  }
  if (PULL_REF.test(known))
    origins = addOrigins(origins, [readAt(newOrigin('pull-ref', "the pull request's ref"), site)]);
  return newValue(known, origins);
}

/** Whether it has no origins, and no members that could have any. */
export const isPlain = ({ origins, structure }: Value): boolean => origins.length === 0 && !structure;

export function mapOrigins(value: Value, change: (origin: Origin) => Origin): Value {
  const { origins, structure } = value;
  if (!structure) return origins.length === 0 ? value : { ...value, origins: origins.map(change) };
  return limitDepth({
    ...value,
    origins: origins.map(change),
    structure: new Structure(
      (key) => mapOrigins(structure.member(key), change),
      () => structure.contents().map(change),
      structure.depth + 1,
    ),
  });
}

/** Records in the value's trail that it is given `name` at `site`. */
export function addHop(value: Value, site: Site, name: string): Value {
  if (isPlain(value)) return value;
  return mapOrigins(value, (origin) => withHop(origin, site, name));
}

/** For a value that is only computed once `guards` have been passed. */
export function addGuards(value: Value, guards: Guards): Value {
  if (guards.includes(0)) return value;
  const behind = mapOrigins(value, (origin) => ({ ...origin, guards: both(origin.guards, guards) }));
  return { ...behind, whenTrue: both(ifTrue(value), guards) };
}

export function onOneLine(value: Value): Value {
  return value.origins.some(({ multiline }) => multiline)
    ? { ...value, origins: value.origins.map((origin) => ({ ...origin, multiline: false })) }
    : value;
}

export function markReplaced(value: Value): Value {
  return mapOrigins(value, (origin) => (origin.kind === 'outsider' ? { ...origin, replaced: true } : origin));
}

/** The value cut down to characters that no shell or script gives a meaning to. It may still name a commit. */
export function sanitise(value: Value): Value {
  return tainted(value.origins.filter((origin) => !isText(origin)));
}

const MAX_JSON_DEPTH = 32;

/** JSON escapes line ends and double quotes, and nothing else that a shell cares about. */
export function serialise(value: Value): Value {
  const origins = allOrigins(value).map((origin) => ({ ...origin, multiline: false, json: true }));
  const inside =
    value.structure ??
    new Structure(
      () => value,
      () => value.origins,
    );
  return newValue(HOLE, origins, inside);
}

function fromJson(data: unknown, depth: number): Value {
  if (typeof data !== 'object' || data === null) return constant(data as Primitive);
  if (depth > MAX_JSON_DEPTH) return SAFE;
  return objectValue(Object.entries(data).map(([key, item]) => [key.toLowerCase(), fromJson(item, depth + 1)]));
}

export function deserialise(value: Value): Value {
  if (!isConstant(value)) return { ...value, origins: value.origins.map((origin) => ({ ...origin, json: false })) };
  try {
    return { ...fromJson(JSON.parse(knownText(value)), 0), whenTrue: value.whenTrue };
  } catch {
    return tainted(value.origins);
  }
}

/** Worst first. An outsider's own text can name any commit. */
const FORK_CODE_KINDS: readonly Origin['kind'][] = ['pull-ref', 'repository', 'commit', 'branch', 'outsider'];

/** What in these values names the code of a pull request, if anything does. */
export function findForkCode(values: readonly (Value | undefined)[]): Origin | undefined {
  if (!values.some((value) => value?.origins.length)) return undefined;
  const origins = values.flatMap((value) => value?.origins ?? []);
  return FORK_CODE_KINDS.map((kind) => origins.find((origin) => origin.kind === kind)).find(Boolean);
}
