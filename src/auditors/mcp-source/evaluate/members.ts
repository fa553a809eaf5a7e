// Reads and writes variables, module exports, fields and elements.

import type { Range } from '../../../core/source-file.js';
import {
  alternatives,
  applyFacts,
  choose,
  dependsOnSetting,
  knownString,
  listFlowKeys,
  listInputs,
  listOptions,
  listTaints,
  mapChoice,
  union,
} from '../domain/choice.js';
import { GUARD, HEADERS, NO_FACTS, reviseFacts, SEGMENT } from '../domain/facts.js';
import { readTaintMember, toBaseName, toElement, toPiece } from '../domain/text.js';
import {
  type Cell,
  constant,
  external,
  type External,
  externalMember,
  force,
  isNothing,
  LIMITS,
  makeCell,
  makeList,
  makeTable,
  type Module,
  NOTHING,
  type Option,
  type Scope,
  type Single,
  type Table,
  toArguments,
  toOrigins,
  unknown,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import {
  type Assignment,
  type Expression,
  type Member,
  type Name,
  type Part,
  resultKey,
  type Target,
} from '../ir/nodes.js';
import { invoke } from './calls.js';
import { getStatics, readClassMember } from './classes.js';
import { type CallSite, type Evaluator, siteAt } from './evaluator.js';
import { evaluate } from './expressions.js';

type Declares = Assignment['declares'];

const MAX_ITEMS = 1000;
/** Every lookup in a table returns all of its unkeyed values, so few are kept. */
export const MAX_UNKEYED = 12;

export function readCell(cell: Cell, name: string, isVolatile = cell.volatile): Value {
  const value = force(cell);
  return isVolatile ? replacePlaceholders(value, name) : value;
}

const isPlaceholder = (single: Single): boolean =>
  single.kind === 'constant' && (typeof single.value !== 'string' || single.value === '');

function replacePlaceholders(value: Value, name: string): Value {
  if (value.kind !== 'choice') return isPlaceholder(value) ? unknown(name) : value;
  return !dependsOnSetting(value) && alternatives(value).some(isPlaceholder)
    ? mapChoice(value, (single) => (isPlaceholder(single) ? unknown(name) : single))
    : value;
}

/** A name from `export *`, `import *` or `using static`. */
function findIncluded(evaluator: Evaluator, scope: Scope, name: string, seen: Set<Scope>): Value | undefined {
  if (seen.has(scope)) return undefined;
  seen.add(scope);
  for (const include of scope.module.includes) {
    evaluator.nesting++;
    // Looking a library's type up as any other name would search the includes for it, without end.
    const type = include.kind === 'name' ? evaluator.program.fromPeers(evaluator, scope, include.name) : undefined;
    const from = include.kind === 'name' ? (type ? force(type) : UNKNOWN) : evaluate(evaluator, scope, include);
    const mayExport = from.kind === 'module' && evaluator.program.mayExport(from, name);
    let found = mayExport ? findExport(evaluator, from, name, seen) : undefined;
    if (from.kind === 'class') found = readClassMember(evaluator, from, name, getStatics(from));
    evaluator.nesting--;
    if (found) return found;
  }
  return undefined;
}

function findExport(evaluator: Evaluator, module: Module, name: string, seen: Set<Scope>): Value | undefined {
  const { program } = evaluator;
  const cell = program.topLevel(evaluator, module.paths, name);
  const value = cell && readCell(cell, name);
  // `from . import x` in a package's own file finds itself first.
  if (value && value !== UNKNOWN) return value;
  const [only, another] = module.paths;
  const scope = only !== undefined && another === undefined ? program.load(evaluator, only) : undefined;
  return program.submodule(module, name) ?? (scope && findIncluded(evaluator, scope, name, seen)) ?? value;
}

export function lookUp(evaluator: Evaluator, scope: Scope, node: Name): Value {
  const { name } = node;
  const cell = scope.find(name);
  if (cell) return readCell(cell, name);
  const site = siteAt(scope, node, name);
  const self = evaluator.semantics.hasImplicitSelf ? scope.find('this')?.value : undefined;
  if (
    self?.kind === 'table' &&
    (self.fields.has(name) || (self.type && readClassMember(evaluator, self.type, name, self)))
  )
    return readMember(evaluator, self, name, site);
  const found = evaluator.program.fromPeers(evaluator, scope, name);
  if (found) return readCell(found, name);
  let top = scope;
  while (top.parent) top = top.parent;
  const included = top.module.includes.length > 0 ? findIncluded(evaluator, top, name, new Set()) : undefined;
  return included ?? evaluator.hooks.read(external(name), site);
}

/** A relative import of JavaScript, as opposed to one of data or of an installed package. */
const OWN_CODE = /^\.{1,2}\/(?!.*(?:node_modules|\.(?:json|ya?ml|toml|txt|md|html|css|node|wasm)$))/;
const NAMESPACE = /^(?!System\b)[A-Z][\w.]*$/;

/** C#'s `Shop.Disk.Sizes`, where the repository declares `Sizes` in a namespace that ends in `Disk`. */
function findQualifiedType(evaluator: Evaluator, { path }: External, name: string, site: CallSite): Value | undefined {
  if (!evaluator.semantics.hasImplicitSelf || !NAMESPACE.test(path)) return undefined;
  const cell = evaluator.program.fromPeers(evaluator, site.scope, name);
  const type = cell && force(cell);
  const text = type?.kind === 'class' ? type.parts[0]?.scope.source.text : undefined;
  return `.${/\bnamespace ([\w.]+)/.exec(text ?? '')?.[1] ?? ''}`.endsWith(`.${path}`) ? type : undefined;
}

function readModuleMember(evaluator: Evaluator, module: Module, name: string, site: CallSite): Value {
  const value = findExport(evaluator, module, name, new Set());
  if (value || name === 'default') return value ?? module;
  if (module.paths.length === 0 && OWN_CODE.test(module.specifier))
    return external(`?${module.specifier}.${name}`, name);
  const fallback = findExport(evaluator, module, 'default', new Set());
  return fallback && fallback.kind !== 'module' ? readMember(evaluator, fallback, name, site) : unknown(name);
}

/** Undefined when the table is known to have no such member. */
export function readTableMember(evaluator: Evaluator, table: Table, name: string, site: CallSite): Value | undefined {
  const cell = table.fields.get(name);
  if (cell) return readCell(cell, name, table.isLongLived);
  const declared = table.type && readClassMember(evaluator, table.type, name, table);
  if (declared?.kind === 'closure' && declared.ir.role === 'getter')
    return invoke(evaluator, declared, toArguments(), site);
  if (declared?.kind === 'closure' || table.spread.length + table.unkeyed.length === 0) return declared;
  const others = [...table.spread.map((from) => readMember(evaluator, from, name, site)), ...table.unkeyed];
  return union(others);
}

function readSingleMember(evaluator: Evaluator, object: Single, name: string, site: CallSite): Value {
  switch (object.kind) {
    case 'table':
      return (
        readTableMember(evaluator, object, name, site) ?? (object.isLongLived || object.type ? unknown(name) : NOTHING)
      );
    case 'class':
      return readMember(evaluator, getStatics(object), name, site);
    case 'module':
      return readModuleMember(evaluator, object, name, site);
    case 'external':
      if (name === 'default') return object;
      return (
        findQualifiedType(evaluator, object, name, site) ?? evaluator.hooks.read(externalMember(object, name), site)
      );
    case 'taint':
    case 'text':
      return readTaintMember(object, name, site.at);
    case 'constant':
      return name === 'value' ? object : unknown(name);
    default:
      return unknown(name);
  }
}

/** Drops the null options of a choice, since code that goes on to use the value has one of the others. */
export function dropAbsent(value: Value): Value {
  if (value.kind !== 'choice') return value;
  const options = value.options.filter((option) => !isNothing(option.value));
  return options.length === 0 || options.length === value.options.length ? value : choose(options);
}

export function readMember(evaluator: Evaluator, object: Value, name: string, site: CallSite): Value {
  evaluator.step();
  evaluator.nesting++;
  const value =
    object.kind === 'choice'
      ? mapChoice(dropAbsent(object), (single) => readSingleMember(evaluator, single, name, site))
      : readSingleMember(evaluator, object, name, site);
  evaluator.nesting--;
  return value;
}

/** The `[key, value]` pairs of a table or list. */
export function listEntries(value: Value): [Value, Value][] {
  return alternatives(value).flatMap((single): [Value, Value][] => {
    if (single.kind !== 'table')
      return listItems(single).map((item) => [single.kind === 'taint' ? item : UNKNOWN, item]);
    const known = [...single.fields].map(([key, cell]): [Value, Value] => [constant(key), force(cell)]);
    const spread = single.spread.flatMap((from) => (from.kind === 'taint' ? listEntries(from) : []));
    return [...known, ...spread, ...single.unkeyed.map((item): [Value, Value] => [UNKNOWN, item])];
  });
}

function listExportNames(evaluator: Evaluator, value: Value, seen: Set<Scope>): string[] {
  return (value.kind === 'module' ? value.paths : []).flatMap((path) => {
    const scope = evaluator.program.load(evaluator, path);
    if (!scope?.module.exports || seen.has(scope)) return [];
    seen.add(scope);
    evaluator.nesting++;
    const included = scope.module.includes.flatMap((each) =>
      listExportNames(evaluator, evaluate(evaluator, scope, each), seen),
    );
    evaluator.nesting--;
    return [...scope.module.exports, ...included.filter((name) => name !== 'default')];
  });
}

/** The `[name, value]` pairs of a module, or of the modules that were spread into a table. */
export function listExports(evaluator: Evaluator, value: Value, site: CallSite): [Value, Value][] {
  return alternatives(value)
    .flatMap((single) => (single.kind === 'table' ? single.spread : single))
    .flatMap((module) =>
      [...new Set(listExportNames(evaluator, module, new Set()))].map((name): [Value, Value] => [
        constant(name),
        readMember(evaluator, module, name, site),
      ]),
    );
}

/** What a loop over the value sees. Never empty, so that the loop's body is always read. */
export function listItems(value: Value): Value[] {
  const items: Value[] = [];
  for (const single of alternatives(value)) {
    if (single.kind === 'list') for (const item of single.items) items.push(item);
    else if (single.kind === 'table') for (const entry of listEntries(single)) items.push(makeList(entry));
    else if (single.kind === 'taint') items.push(toElement(single));
    else if (single.kind === 'text') items.push(toPiece(single));
    else if (single.kind === 'external') items.push(externalMember(single, '[]'));
  }
  return items.length > 0 ? items : [UNKNOWN];
}

/** The last segment of a path is its base name. */
export function lastItem(list: Single): Value {
  const last = list.kind === 'list' ? list.items.at(-1) : undefined;
  if (!last) return union(listItems(list));
  return listInputs(last).some(({ origin }) => origin.name === SEGMENT) ? toBaseName(last) : last;
}

/** A table of handlers indexed by the name of the requested tool gives each handler with its name. */
function readUnknownKey(evaluator: Evaluator, table: Table, key: Value): Value {
  const byTool = listTaints(key).some(({ origin }) => origin.source === 'name');
  const listed = [...table.fields].map(([name, cell]) => ({
    value: force(cell),
    facts: byTool ? reviseFacts(NO_FACTS, { tool: name }) : NO_FACTS,
  }));
  evaluator.step(listed.length + table.unkeyed.length);
  const others = [...table.spread.map((from) => union(listItems(from))), ...table.unkeyed];
  const absent = table.isLongLived && listed.length + others.length === 0 ? UNKNOWN : NOTHING;
  const inputs = listInputs(key);
  const found =
    inputs.length > 0 && others.length === 0 ? evaluator.factsWith(toOrigins(inputs), GUARD.fixed) : undefined;
  return choose([
    ...listed.map((outcome) => (found ? { ...outcome, facts: found } : outcome)),
    ...[...others, absent].map((value) => ({ value, facts: NO_FACTS })),
  ]);
}

export function readElement(evaluator: Evaluator, object: Value, key: Value, site: CallSite): Value {
  const name = key.kind === 'choice' ? undefined : knownString(key);
  if (name !== undefined) return readMember(evaluator, object, name, site);
  evaluator.hooks.onIndexed(object, key, site.at);
  const random = listTaints(key).find(({ origin }) => origin.source === 'random');
  if (random) return random;
  const index = key.kind === 'constant' ? Number(key.value) : undefined;
  return mapChoice(dropAbsent(object), (single) => {
    if (single.kind === 'table') {
      return (
        (index === undefined ? undefined : readTableMember(evaluator, single, String(index), site)) ??
        readUnknownKey(evaluator, single, key)
      );
    }
    if (single.kind === 'taint' && (single.origin.source === 'environment' || single.origin.name === HEADERS))
      return UNKNOWN;
    if (index === -1) return lastItem(single);
    const picked = single.kind === 'list' && index !== undefined ? single.items.at(index) : undefined;
    return picked ?? union(listItems(single));
  });
}

export function store(evaluator: Evaluator, object: Value, key: Value, value: Value): void {
  const name = key.kind === 'choice' ? undefined : knownString(key);
  for (const single of alternatives(object)) {
    const table = single.kind === 'class' ? getStatics(single) : single;
    if (table.kind === 'list') append(evaluator, table.items, [value]);
    if (table.kind !== 'table') continue;
    const cell = name === undefined ? undefined : table.fields.get(name);
    if (cell) evaluator.write(cell, value);
    else if (name === undefined) append(evaluator, table.unkeyed, [value], MAX_UNKEYED);
    else evaluator.addField(table, name, value);
  }
}

/** The part of `added` that a list which holds `held` can take. Past `limit` it takes only new taints and functions. */
export function fitToLimit(
  evaluator: Evaluator,
  added: readonly Value[],
  held: readonly Value[] = [],
  limit = MAX_ITEMS,
): Value[] {
  const room = Math.max(0, limit - held.length);
  if (added.length <= room) return added.slice();
  const rest = [...new Set(added.slice(room))].filter(({ kind }) => kind !== 'constant' && kind !== 'external');
  if (rest.length === 0) return added.slice(0, room);
  const extra = held.slice(limit);
  evaluator.step(extra.length);
  const known = new Set(extra.flatMap((value) => listFlowKeys(value)));
  const fresh = rest.filter((value) => {
    const { size } = known;
    for (const key of listFlowKeys(value)) known.add(key);
    return known.size > size;
  });
  const spare = Math.max(0, LIMITS.values - extra.length);
  if (fresh.length > spare) evaluator.reportLimit('values');
  return [...added.slice(0, room), ...fresh.slice(0, spare)];
}

export function append(evaluator: Evaluator, items: Value[], added: readonly Value[], limit = MAX_ITEMS): void {
  evaluator.step(added.length);
  evaluator.grow(items, fitToLimit(evaluator, added, items, limit));
}

function bindName(evaluator: Evaluator, scope: Scope, target: Name, value: Value, declares: Declares): void {
  const { name } = target;
  const cell = declares
    ? scope.cells.get(name)
    : (scope.find(name) ?? evaluator.program.fromPeers(evaluator, scope, name));
  const self = cell || declares || !evaluator.semantics.hasImplicitSelf ? undefined : scope.find('this')?.value;
  evaluator.hooks.onNamed(name, value, siteAt(scope, target, name));
  if (cell) evaluator.write(cell, value);
  else if (self) store(evaluator, self, constant(name), value);
  else {
    const shared = !scope.parent;
    const volatile = shared && declares !== 'constant';
    scope.cells.set(name, makeCell(applyFacts(value, evaluator.run.facts), shared, volatile));
  }
}

export function bindMember(evaluator: Evaluator, scope: Scope, target: Member, value: Value, at: Range = target): void {
  const object = evaluate(evaluator, scope, target.object);
  const key = evaluate(evaluator, scope, target.key);
  const name = knownString(key) ?? '';
  evaluator.hooks.onNamed(name, value, siteAt(scope, at, name), object);
  store(evaluator, object, key, value);
}

/** One of a function's several results. Any other value is its own first result. */
function pickResult(value: Value, key: string): Value {
  const pick = ({ value: single, facts, inputIndependent }: Option) => {
    const cell = single.kind === 'table' && single.fields.has(resultKey(0)) ? single.fields.get(key) : undefined;
    return { value: cell ? force(cell) : key === resultKey(0) ? single : UNKNOWN, facts, inputIndependent };
  };
  return choose(listOptions(value).map(pick));
}

function collectRest(value: Value, taken: readonly Value[]): Value {
  const names = taken.map(knownString);
  return mapChoice(value, (single) => {
    if (single.kind === 'list') return makeList(single.items.slice(Math.min(taken.length, single.items.length - 1)));
    if (single.kind !== 'table') return single;
    const kept = [...single.fields].filter(([name]) => !names.includes(name));
    return { ...makeTable(kept.map(([name, cell]) => [name, force(cell)])), spread: [...single.spread] };
  });
}

function bindParts(evaluator: Evaluator, scope: Scope, parts: readonly Part[], value: Value, declares: Declares): void {
  const taken: Value[] = [];
  const pick = (written: Expression) => {
    const key = evaluate(evaluator, scope, written);
    const name = knownString(key);
    taken.push(key);
    if (name?.startsWith('#')) return pickResult(value, name);
    return readElement(evaluator, value, key, siteAt(scope, written, ''));
  };
  for (const part of parts) {
    let picked = part.key ? pick(part.key) : collectRest(value, taken);
    if (part.fallback) {
      const fallback = evaluate(evaluator, scope, part.fallback);
      if (isNothing(picked)) picked = fallback;
      else if (picked.kind !== 'constant') picked = union([dropAbsent(picked), fallback]);
    }
    bind(evaluator, scope, part.target, picked, declares);
  }
}

export function bind(evaluator: Evaluator, scope: Scope, target: Target, value: Value, declares: Declares): void {
  if (target.kind === 'name') bindName(evaluator, scope, target, value, declares);
  else if (target.kind === 'member') bindMember(evaluator, scope, target, value);
  else bindParts(evaluator, scope, target.parts, value, declares);
}
