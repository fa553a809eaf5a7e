import { invoke } from './calls.js';
import { alternatives, choose, mapChoice, oneOf } from './choice.js';
import { classMember, staticsOf } from './classes.js';
import { evaluate } from './expressions.js';
import { NO_FACTS } from './facts.js';
import { GUARD } from './guards.js';
import { inputsOf, stringOf, taintsOf, valuesIn, followedIn } from './inspect.js';
import { LIMITS } from './limits.js';
import type { Machine, Site } from './machine.js';
import { type Cell, type Scope, settled } from './scope.js';
import { elementOfTaint, pieceOf, taintMember } from './taint-members.js';
import {
  argumentsOf,
  constant,
  foreign,
  foreignMember,
  isNothing,
  listOf,
  type Module,
  NOTHING,
  type Single,
  type Table,
  unknown,
  UNKNOWN,
  type Value,
} from './values.js';

export function read(cell: Cell, name: string, isVolatile = cell.volatile): Value {
  const value = settled(cell);
  if (!isVolatile) return value;
  const isPlaceholder = (single: Single) =>
    single.kind === 'constant' && (typeof single.value !== 'string' || single.value === '');
  return alternatives(value).some(isPlaceholder)
    ? mapChoice(value, (single) => (isPlaceholder(single) ? unknown(name) : single))
    : value;
}

/** A name from `export *`, `import *` or `using static`. */
function included(machine: Machine, scope: Scope, name: string, seen: Set<Scope>): Value | undefined {
  if (seen.has(scope)) return undefined;
  seen.add(scope);
  for (const include of scope.unit.form.includes) {
    machine.nesting++;
    const from = evaluate(machine, scope, include);
    const found =
      from.kind === 'module'
        ? exported(machine, from, name, seen)
        : from.kind === 'class'
          ? classMember(machine, from, name, staticsOf(from))
          : undefined;
    machine.nesting--;
    if (found) return found;
  }
  return undefined;
}

function exported(machine: Machine, module: Module, name: string, seen: Set<Scope>): Value | undefined {
  const { program } = machine;
  const cell = program.topLevel(machine, module.paths, name);
  const value = cell && read(cell, name);
  // `from . import x` in a package's own file finds itself first.
  if (value && value !== UNKNOWN) return value;
  const [only, another] = module.paths;
  const scope = only !== undefined && another === undefined ? program.load(machine, only) : undefined;
  return program.submodule(module, name) ?? (scope && included(machine, scope, name, seen)) ?? value;
}

export function lookUp(machine: Machine, name: string, site: Site): Value {
  const { scope } = site;
  const cell = scope.find(name);
  const self = cell || !scope.unit.language.hasImplicitSelf ? undefined : scope.find('this')?.value;
  if (self?.kind === 'table' && (self.fields.has(name) || (self.type && classMember(machine, self.type, name, self)))) {
    return member(machine, self, name, site);
  }
  const found = cell ?? machine.program.fromPeers(machine, scope, name);
  if (found) return read(found, name);
  let top = scope;
  while (top.parent) top = top.parent;
  return included(machine, top, name, new Set()) ?? machine.outside.read(foreign(name), site);
}

function moduleMember(machine: Machine, module: Module, name: string, site: Site): Value {
  const value = exported(machine, module, name, new Set());
  if (value || name === 'default') return value ?? module;
  const fallback = exported(machine, module, 'default', new Set());
  return fallback && fallback.kind !== 'module' ? member(machine, fallback, name, site) : unknown(name);
}

/** Undefined when the table is known to have no such member. */
export function tableMember(machine: Machine, table: Table, name: string, site: Site): Value | undefined {
  const cell = table.fields.get(name);
  if (cell) return read(cell, name, table.lasting);
  const declared = table.type && classMember(machine, table.type, name, table);
  if (declared?.kind === 'closure' && declared.form.role === 'getter')
    return invoke(machine, declared, argumentsOf(), site);
  if (declared?.kind === 'closure') return declared;
  const others = [...table.spread.map((from) => member(machine, from, name, site)), ...table.unkeyed];
  return others.length > 0 ? oneOf(others) : declared;
}

function singleMember(machine: Machine, object: Single, name: string, site: Site): Value {
  switch (object.kind) {
    case 'table':
      return tableMember(machine, object, name, site) ?? (object.lasting || object.type ? unknown(name) : NOTHING);
    case 'class':
      return member(machine, staticsOf(object), name, site);
    case 'module':
      return moduleMember(machine, object, name, site);
    case 'foreign':
      return name === 'default' ? object : machine.outside.read(foreignMember(object, name), site);
    case 'taint':
    case 'text':
      return taintMember(object, name, site);
    case 'constant':
      return name === 'value' ? object : unknown(name);
    default:
      return unknown(name);
  }
}

/** A value that may be absent is used only where it is present. */
export function present(value: Value): Value {
  if (value.kind !== 'choice') return value;
  const options = value.options.filter((option) => !isNothing(option.value));
  return options.length === 0 || options.length === value.options.length ? value : choose(options);
}

export function member(machine: Machine, object: Value, name: string, site: Site): Value {
  machine.step();
  machine.nesting++;
  const value = mapChoice(present(object), (single) => singleMember(machine, single, name, site));
  machine.nesting--;
  return value;
}

/** The `[key, value]` pairs of a table or list. */
export function entriesOf(value: Value): [Value, Value][] {
  return alternatives(value).flatMap((single): [Value, Value][] => {
    if (single.kind !== 'table') return itemsOf(single).map((item) => [single.kind === 'taint' ? item : UNKNOWN, item]);
    const known = [...single.fields].map(([key, cell]): [Value, Value] => [constant(key), settled(cell)]);
    const spread = single.spread.flatMap((from) => (from.kind === 'taint' ? entriesOf(from) : []));
    return [...known, ...spread, ...single.unkeyed.map((item): [Value, Value] => [UNKNOWN, item])];
  });
}

/** What a loop over the value sees. Never empty, so that the loop's body is always read. */
export function itemsOf(value: Value): Value[] {
  const items = alternatives(value).flatMap((single): readonly Value[] => {
    if (single.kind === 'list') return single.items;
    if (single.kind === 'table') return entriesOf(single).map((entry) => listOf(entry));
    if (single.kind === 'taint') return [elementOfTaint(single)];
    return single.kind === 'text' ? [pieceOf(single)] : single.kind === 'foreign' ? [foreignMember(single, '[]')] : [];
  });
  return items.length > 0 ? items : [UNKNOWN];
}

/** A table of handlers indexed by the name of the requested tool gives each handler with its name. */
function anyValueOf(machine: Machine, table: Table, key: Value): Value {
  const byTool = taintsOf(key).some(({ origin }) => origin.source === 'name');
  const listed = [...table.fields].map(([name, cell]) => ({
    value: settled(cell),
    facts: byTool ? { ...NO_FACTS, tool: name } : NO_FACTS,
  }));
  machine.step(listed.length + table.unkeyed.length);
  const others = valuesIn({ ...table, fields: new Map() }).map((value) =>
    table.spread.includes(value) ? oneOf(itemsOf(value)) : value,
  );
  const absent = table.lasting && listed.length + others.length === 0 ? UNKNOWN : NOTHING;
  const found =
    inputsOf(key).length > 0 && others.length === 0
      ? machine.factsWith(
          inputsOf(key).map(({ origin }) => origin),
          GUARD.fixed,
        )
      : undefined;
  return choose([
    ...listed.map((outcome) => (found ? { ...outcome, facts: found } : outcome)),
    ...[...others, absent].map((value) => ({ value, facts: NO_FACTS })),
  ]);
}

export function element(machine: Machine, object: Value, key: Value, site: Site): Value {
  const name = key.kind === 'choice' ? undefined : stringOf(key);
  if (name !== undefined) return member(machine, object, name, site);
  const random = taintsOf(key).find(({ origin }) => origin.source === 'random');
  if (random) return random;
  const index = key.kind === 'constant' ? Number(key.value) : undefined;
  return mapChoice(present(object), (single) => {
    if (single.kind === 'table') {
      return (
        (index === undefined ? undefined : tableMember(machine, single, String(index), site)) ??
        anyValueOf(machine, single, key)
      );
    }
    if (single.kind === 'taint' && single.origin.source === 'environment') return UNKNOWN;
    const picked = single.kind === 'list' && index !== undefined ? single.items.at(index) : undefined;
    return picked ?? oneOf(itemsOf(single));
  });
}

export function store(machine: Machine, object: Value, key: Value, value: Value): void {
  const name = key.kind === 'choice' ? undefined : stringOf(key);
  for (const single of alternatives(object)) {
    const table = single.kind === 'class' ? staticsOf(single) : single;
    if (table.kind === 'list') append(machine, table.items, [value]);
    if (table.kind !== 'table') continue;
    const cell = name === undefined ? undefined : table.fields.get(name);
    if (cell) machine.write(cell, value);
    else if (name === undefined) append(machine, table.unkeyed, [value], MAX_UNKEYED);
    else machine.addField(table, name, value);
  }
}

const MAX_ITEMS = 1000;
/** Each lookup in a table gives all of these, so they are kept few. */
export const MAX_UNKEYED = 12;

/** What a list that holds `held` takes of `added`. Past `limit` it takes only what brings something new to follow. */
export function fitting(
  machine: Machine,
  added: readonly Value[],
  held: readonly Value[] = [],
  limit = MAX_ITEMS,
): Value[] {
  const room = Math.max(0, limit - held.length);
  const rest = [...new Set(added.slice(room))].filter(({ kind }) => kind !== 'constant' && kind !== 'foreign');
  if (rest.length === 0) return added.slice(0, room);
  const extra = held.slice(limit);
  machine.step(extra.length);
  const known = new Set(extra.flatMap((value) => followedIn(value)));
  const fresh = rest.filter((value) => {
    const { size } = known;
    for (const key of followedIn(value)) known.add(key);
    return known.size > size;
  });
  const spare = Math.max(0, LIMITS.values - extra.length);
  if (fresh.length > spare) machine.reached('values');
  return [...added.slice(0, room), ...fresh.slice(0, spare)];
}

export function append(machine: Machine, items: Value[], added: readonly Value[], limit = MAX_ITEMS): void {
  machine.step(added.length);
  machine.grow(items, fitting(machine, added, items, limit));
}
