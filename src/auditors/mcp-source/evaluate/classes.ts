import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import { alternatives, containsInput } from '../domain/choice.js';
import {
  allArguments,
  type Arguments,
  callResult,
  type Cell,
  type Class,
  type Closure,
  type External,
  externalMember,
  isNothing,
  isUnknown,
  LIMITS,
  makeCell,
  makeClosure,
  makeTable,
  type Scope,
  type Table,
  unknown,
  UNKNOWN,
  UNKNOWN_ARGUMENTS,
  type Value,
} from '../domain/values.js';
import type { Expression, Field } from '../ir/nodes.js';
import { invoke } from './calls.js';
import type { CallSite, Evaluator } from './evaluator.js';
import { evaluate } from './expressions.js';
import { readCell } from './members.js';

const PLAIN_TYPE =
  /^(?:typing\.|#)|^(?:str|string|any|unknown|object|dict|map|list|int|number|bool|boolean|var|Record|Promise|Partial)(?:\(\))?$/;

function resolveBases(evaluator: Evaluator, type: Class): readonly Value[] {
  if (!type.bases) {
    type.bases = [];
    type.bases = type.parts.flatMap(({ ir, scope }) =>
      ir.bases.flatMap((base) => alternatives(evaluate(evaluator, scope, base))),
    );
  }
  return type.bases;
}

/** The class, then its bases, nearest first. */
export function listAncestry(evaluator: Evaluator, type: Class): Class[] {
  if (resolveBases(evaluator, type).every(({ kind }) => kind !== 'class')) return [type];
  const found = new Set([type]);
  for (const each of found) {
    for (const base of resolveBases(evaluator, each)) {
      if (base.kind !== 'class' || found.has(base)) continue;
      if (found.size < LIMITS.variants) found.add(base);
      else evaluator.reportLimit('variants');
    }
  }
  return [...found];
}

/** The object as an instance of the library class that its class extends. */
export function findExternalBase(evaluator: Evaluator, type: Class): External | undefined {
  const bases = listAncestry(evaluator, type).flatMap((each) => resolveBases(evaluator, each));
  const base = bases.find(
    (each): each is External => each.kind === 'external' && !/^(?:abc\.|typing\.|object$|I[A-Z])/.test(each.path),
  );
  return base && callResult(base);
}

/** A generated class has thousands of members, and in Go each method is a part of its own. */
const indexMembers = memoize(({ parts }: Class) => {
  const methods = parts.flatMap(({ ir, scope }) => ir.methods.map((method) => ({ ir: method, scope })));
  const fields = parts.flatMap(({ ir, scope }) => ir.fields.map((field) => ({ field, scope })));
  return {
    methods: groupBy(methods, ({ ir }) => ir.name),
    fields: groupBy(fields, ({ field }) => field.name),
    properties: [
      ...fields.filter(({ field }) => field.value).map(({ field }) => field.name),
      ...methods.filter(({ ir }) => ir.role === 'getter' && ir.body).map(({ ir }) => ir.name),
    ],
    matches: new Map<string, string | undefined>(),
    role: parts.find(({ ir }) => ir.role)?.ir.role,
  };
});

/** The first name that matches among the getters, and the fields with a starting value, that a class has or inherits. */
export function findProperty(evaluator: Evaluator, type: Class, name: RegExp): string | undefined {
  for (const owner of listAncestry(evaluator, type)) {
    const { properties, matches } = indexMembers(owner);
    const found = getOrCreate(matches, name.source, () => properties.find((each) => name.test(each)));
    if (found !== undefined) return found;
  }
  return undefined;
}

export const classRole = (type: Class) => indexMembers(type).role;

export function listMethods(type: Class, self: Value): Closure[] {
  return type.parts.flatMap(({ ir, scope }) => ir.methods.map((method) => makeClosure(method, scope, self, type)));
}

/** Of several overloads, the first that takes this many arguments. */
export function findMethod(
  evaluator: Evaluator,
  types: readonly Class[],
  name: string,
  self: Value,
  count = 0,
): Closure | undefined {
  for (const owner of types) {
    const overloads = indexMembers(owner).methods.get(name);
    evaluator.step(1 + ((overloads?.length ?? 0) >> 6));
    if (!overloads) continue;
    const written = overloads.filter(({ ir }) => ir.body);
    const method =
      written.find(({ ir }) => ir.parameters.length === count) ??
      written.find(({ ir }) => ir.parameters.length > count) ??
      written[0];
    if (method) return makeClosure(method.ir, method.scope, self, owner);
  }
  return undefined;
}

function createFieldCell(evaluator: Evaluator, field: Field, home: Scope, self: Table): Cell {
  const pending = () =>
    evaluator.isolate(home.span(field), () => {
      const scope = home.child();
      scope.cells.set('this', makeCell(self));
      const value = field.value && evaluate(evaluator, scope, field.value);
      return applyDeclaredType(evaluator, scope, value && !isNothing(value) ? value : unknown(field.name), field.type);
    });
  return makeCell(UNKNOWN, true, false, pending);
}

/** A method, or a declared field, which is given its starting value when it is first used. */
export function readClassMember(evaluator: Evaluator, type: Class, name: string, self: Table): Value | undefined {
  const ancestry = listAncestry(evaluator, type);
  const statics = ancestry.map((each) => each.statics?.fields.get(name)).find((cell) => cell);
  if (statics) return readCell(statics, name, true);
  for (const owner of ancestry) {
    const declared = indexMembers(owner).fields.get(name)?.[0];
    if (!declared) continue;
    const cell = createFieldCell(evaluator, declared.field, declared.scope, self);
    if (self.spread.length === 0) self.fields.set(name, cell);
    return readCell(cell, name, true);
  }
  return findMethod(evaluator, ancestry, name, self);
}

export function getStatics(type: Class): Table {
  return (type.statics ??= makeTable([], true, type));
}

export function allocate(evaluator: Evaluator, type: Class): Table {
  const blank = makeTable([], true, type);
  if (!evaluator.run.inTool) type.sample ??= blank;
  return blank;
}

export function listFields(evaluator: Evaluator, type: Class): { field: Field; scope: Scope }[] {
  return listAncestry(evaluator, type)
    .reverse()
    .flatMap(({ parts }) => parts.flatMap(({ ir, scope }) => ir.fields.map((field) => ({ field, scope }))));
}

export function construct(evaluator: Evaluator, type: Class, args: Arguments, site: CallSite): Value {
  const [first = UNKNOWN] = args.values;
  if (classRole(type) === 'enum') {
    evaluator.hooks.conform(first, type);
    return first;
  }
  const object = allocate(evaluator, type);
  const initialise = findMethod(evaluator, listAncestry(evaluator, type), 'constructor', object, args.values.length);
  if (initialise) invoke(evaluator, initialise, args, site);
  else {
    // A data class: its fields are its parameters.
    const names = listFields(evaluator, type).map(({ field }) => field.name);
    for (const [index, value] of args.values.entries()) evaluator.addField(object, names[index] ?? '', value);
    for (const [name, value] of args.named) evaluator.addField(object, name, value);
    if (args.others) object.spread.push(args.others);
    const base = findExternalBase(evaluator, type);
    if (base?.path.startsWith('pydantic')) evaluator.hooks.conform(args.others ?? object, type);
  }
  evaluator.hooks.onCreated(object, site.at);
  return object;
}

/** An object that is known only by its class. Its constructor is run with unknown arguments. */
export function getSample(evaluator: Evaluator, type: Class): Table {
  const [part] = type.parts;
  if (!type.sample && part) {
    const at = part.scope.span(part.ir);
    const site = { at, scope: part.scope, name: type.name };
    evaluator.isolate(at, () => construct(evaluator, type, UNKNOWN_ARGUMENTS, site));
  }
  return (type.sample ??= makeTable([], true, type));
}

/** Replaces an unknown value with an instance of its declared type. */
export function applyDeclaredType(
  evaluator: Evaluator,
  scope: Scope,
  value: Value,
  annotation: Expression | undefined,
): Value {
  if (!annotation || !isUnknown(value)) return value;
  let type = alternatives(evaluate(evaluator, scope, annotation))[0];
  if (type?.kind === 'external' && /(?:Annotated|Optional)\(\)$/.test(type.path))
    type = alternatives(type.args?.values[0])[0];
  if (type?.kind === 'class') return classRole(type) === 'enum' ? value : getSample(evaluator, type);
  return type?.kind === 'external' && !isUnknown(type) && !PLAIN_TYPE.test(type.path) ? callResult(type) : value;
}

/** The methods that a call may run when the receiver's class is an interface, a base class, or not known. */
export function findImplementations(
  evaluator: Evaluator,
  declared: Class | undefined,
  args: Arguments,
  { name, at, hasKnownReceiver }: CallSite,
): Closure[] {
  const classes = [...new Set(evaluator.program.classesWith(evaluator, name))];
  const related = declared ? classes.filter((type) => listAncestry(evaluator, type).includes(declared)) : [];
  const candidates = related.length > 0 ? related : classes;
  if (related.length === 0 && candidates.length > LIMITS.candidates) {
    // A class with code of its own that lacks the method is no interface, and leaves it unimplemented.
    const isConcrete = declared?.parts.some(({ ir }) => ir.methods.some(({ body }) => body)) === true;
    if (evaluator.run.inTool && !hasKnownReceiver && !isConcrete && containsInput(allArguments(args)))
      evaluator.hooks.onLimit(at, 'candidates');
    return [];
  }
  if (candidates.length > LIMITS.variants) evaluator.reportLimit('variants');
  return candidates
    .slice(0, LIMITS.variants)
    .flatMap((type) => findMethod(evaluator, [type], name, getSample(evaluator, type), args.values.length) ?? []);
}

export function findInheritedMember(evaluator: Evaluator, type: Class, name: string): External | undefined {
  const base = findExternalBase(evaluator, type);
  return base && externalMember(base, name);
}
