import { groupBy } from '../../../core/collections.js';
import type { ClassForm, Expression, Field, FunctionForm } from '../form/form.js';
import { invoke } from './calls.js';
import { alternatives } from './choice.js';
import { evaluate } from './expressions.js';
import { LIMITS } from './limits.js';
import type { Machine, Site } from './machine.js';
import { read } from './members.js';
import type { Cell, Scope } from './scope.js';
import {
  type Arguments,
  argumentsOf,
  type Class,
  type Closure,
  type Foreign,
  foreignMember,
  isUnknown,
  resultOf,
  type Table,
  tableOf,
  unknown,
  UNKNOWN,
  type Value,
} from './values.js';

const MAX_IMPLEMENTATIONS = 6;

function basesOf(machine: Machine, type: Class): readonly Value[] {
  if (!type.bases) {
    type.bases = [];
    type.bases = type.parts.flatMap(({ form, scope }) =>
      form.bases.flatMap((base) => alternatives(evaluate(machine, scope, base))),
    );
  }
  return type.bases;
}

/** The class, then its bases, nearest first. */
export function ancestryOf(machine: Machine, type: Class): Class[] {
  const found = new Set([type]);
  for (const each of found) {
    for (const base of basesOf(machine, each)) {
      if (base.kind !== 'class' || found.has(base)) continue;
      if (found.size < LIMITS.variants) found.add(base);
      else machine.reached('variants');
    }
  }
  return [...found];
}

/** The object as an instance of the library class that its class extends. */
export function foreignBaseOf(machine: Machine, type: Class): Foreign | undefined {
  const bases = ancestryOf(machine, type).flatMap((each) => basesOf(machine, each));
  const base = bases.find(
    (each): each is Foreign => each.kind === 'foreign' && !/^(?:abc\.|typing\.|object$|I[A-Z])/.test(each.path),
  );
  return base && resultOf(base);
}

interface Members {
  readonly methods: ReadonlyMap<string, readonly { form: FunctionForm; scope: Scope }[]>;
  readonly fields: ReadonlyMap<string, readonly { field: Field; scope: Scope }[]>;
  readonly role: ClassForm['role'];
}

const indexed = new WeakMap<Class, Members>();

/** A generated class has thousands of members, and in Go each method is a part of its own. */
function membersOf(type: Class): Members {
  let members = indexed.get(type);
  if (!members) {
    const methods = type.parts.flatMap(({ form, scope }) => form.methods.map((method) => ({ form: method, scope })));
    const fields = type.parts.flatMap(({ form, scope }) => form.fields.map((field) => ({ field, scope })));
    members = {
      methods: groupBy(methods, ({ form }) => form.name),
      fields: groupBy(fields, ({ field }) => field.name),
      role: type.parts.find(({ form }) => form.role)?.form.role,
    };
    indexed.set(type, members);
  }
  return members;
}

export const roleOf = (type: Class) => membersOf(type).role;

export function methodsOf(type: Class, self: Value): Closure[] {
  return type.parts.flatMap(({ form, scope }) =>
    form.methods.map((method): Closure => ({ kind: 'closure', form: method, scope, self, owner: type })),
  );
}

/** Of several overloads, the first that takes this many arguments. */
export function methodOf(
  machine: Machine,
  types: readonly Class[],
  name: string,
  self: Value,
  count = 0,
): Closure | undefined {
  for (const owner of types) {
    const overloads = membersOf(owner).methods.get(name) ?? [];
    machine.step(1 + (overloads.length >> 6));
    const written = overloads.filter(({ form }) => form.body);
    const method =
      written.find(({ form }) => form.parameters.length === count) ??
      written.find(({ form }) => form.parameters.length > count) ??
      written[0];
    if (method) return { kind: 'closure', ...method, self, owner };
  }
  return undefined;
}

function fieldCell(machine: Machine, field: Field, home: Scope, self: Table): Cell {
  const pending = () =>
    machine.isolate(home.span(field), () => {
      const scope = home.child();
      scope.cells.set('this', { value: self });
      const value = field.value && evaluate(machine, scope, field.value);
      return typed(
        machine,
        scope,
        value && !(value.kind === 'constant' && value.value === null) ? value : unknown(field.name),
        field.type,
      );
    });
  return { value: UNKNOWN, pending, shared: true };
}

/** A method, or a declared field, which is given its starting value when it is first used. */
export function classMember(machine: Machine, type: Class, name: string, self: Table): Value | undefined {
  const ancestry = ancestryOf(machine, type);
  const statics = ancestry.map((each) => each.statics?.fields.get(name)).find((cell) => cell);
  if (statics) return read(statics, name, true);
  for (const owner of ancestry) {
    const declared = membersOf(owner).fields.get(name)?.[0];
    if (!declared) continue;
    const cell = fieldCell(machine, declared.field, declared.scope, self);
    if (self.spread.length === 0) self.fields.set(name, cell);
    return read(cell, name, true);
  }
  return methodOf(machine, ancestry, name, self);
}

export function staticsOf(type: Class): Table {
  return (type.statics ??= tableOf([], true, type));
}

export function blankOf(machine: Machine, type: Class): Table {
  const blank = tableOf([], true, type);
  if (!machine.run.inTool) type.sample ??= blank;
  return blank;
}

export function fieldsOf(machine: Machine, type: Class): { field: Field; scope: Scope }[] {
  return ancestryOf(machine, type)
    .reverse()
    .flatMap(({ parts }) => parts.flatMap(({ form, scope }) => form.fields.map((field) => ({ field, scope }))));
}

export function construct(machine: Machine, type: Class, args: Arguments, site: Site): Value {
  const [first = UNKNOWN] = args.values;
  if (roleOf(type) === 'enum') {
    machine.outside.conform(first, type);
    return first;
  }
  const object = blankOf(machine, type);
  const initialise = methodOf(machine, ancestryOf(machine, type), 'constructor', object, args.values.length);
  if (initialise) invoke(machine, initialise, args, site);
  else {
    // A data class: its fields are its parameters.
    const names = fieldsOf(machine, type).map(({ field }) => field.name);
    for (const [index, value] of args.values.entries()) machine.addField(object, names[index] ?? '', value);
    for (const [name, value] of args.named) machine.addField(object, name, value);
    if (args.others) object.spread.push(args.others);
    const base = foreignBaseOf(machine, type);
    if (base?.path.startsWith('pydantic')) machine.outside.conform(args.others ?? object, type);
  }
  machine.outside.created(object, site.at);
  return object;
}

/** An object that is known only by its class. Its constructor is run with unknown arguments. */
export function sampleOf(machine: Machine, type: Class): Table {
  const [part] = type.parts;
  if (!type.sample && part) {
    const at = part.scope.span(part.form);
    const args = { ...argumentsOf(), further: UNKNOWN };
    machine.isolate(at, () => construct(machine, type, args, { at, scope: part.scope, name: type.name }));
  }
  return (type.sample ??= tableOf([], true, type));
}

const PLAIN_TYPE =
  /^(?:typing\.|#)|^(?:str|string|any|unknown|object|dict|map|list|int|number|bool|boolean|var|Record|Promise|Partial)(?:\(\))?$/;

/** Where nothing is known of a value, its declared type tells what it is. */
export function typed(machine: Machine, scope: Scope, value: Value, annotation: Expression | undefined): Value {
  if (!annotation || !isUnknown(value)) return value;
  let type = alternatives(evaluate(machine, scope, annotation))[0];
  if (type?.kind === 'foreign' && /(?:Annotated|Optional)\(\)$/.test(type.path))
    type = alternatives(type.args?.values[0])[0];
  if (type?.kind === 'class') return roleOf(type) === 'enum' ? value : sampleOf(machine, type);
  return type?.kind === 'foreign' && !isUnknown(type) && !PLAIN_TYPE.test(type.path) ? resultOf(type) : value;
}

/** The methods that a call may run when the receiver's class is an interface, a base class, or not known. */
export function implementationsOf(
  machine: Machine,
  name: string,
  declared: Class | undefined,
  count: number,
): Closure[] {
  const classes = [...new Set(machine.program.classesWith(machine, name))];
  const related = declared ? classes.filter((type) => ancestryOf(machine, type).includes(declared)) : [];
  const candidates = related.length > 0 ? related : classes;
  if (related.length === 0 && candidates.length > MAX_IMPLEMENTATIONS) return [];
  if (candidates.length > LIMITS.variants) machine.reached('variants');
  return candidates
    .slice(0, LIMITS.variants)
    .flatMap((type) => methodOf(machine, [type], name, sampleOf(machine, type), count) ?? []);
}

export function inheritedMember(machine: Machine, type: Class, name: string): Foreign | undefined {
  const base = foreignBaseOf(machine, type);
  return base && foreignMember(base, name);
}
