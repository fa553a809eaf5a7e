import { type Argument, type RecordForm, resultKey } from '../form/form.js';
import { alternatives, oneOf } from './choice.js';
import { stringOf, valuesIn } from './inspect.js';
import type { Machine } from './machine.js';
import { append, itemsOf, MAX_UNKEYED, store } from './members.js';
import { type Scope, settled } from './scope.js';
import { type Arguments, constant, isNothing, type Table, tableOf, type Value } from './values.js';
import { evaluate } from './expressions.js';

export function evaluateArguments(machine: Machine, scope: Scope, items: readonly Argument[]): Arguments {
  const values: Value[] = [];
  const named = new Map<string, Value>();
  let further: Value | undefined;
  let others: Value | undefined;
  for (const { name, spread, value: expression } of items) {
    const value = evaluate(machine, scope, expression);
    if (name !== undefined) {
      named.set(name, value);
      machine.outside.named(name, value, { at: scope.span(expression), scope, name });
    } else if (spread === 'items') {
      const isKnown = alternatives(value).every((single) => single.kind === 'list' || isNothing(single));
      const spreadItems = alternatives(value).flatMap((single) =>
        single.kind === 'list' ? single.items : isNothing(single) ? [] : itemsOf(single),
      );
      append(machine, values, spreadItems);
      if (!isKnown) further = spreadItems.at(-1);
    } else if (spread === 'names' && value.kind === 'table') {
      for (const [key, cell] of value.fields) named.set(key, settled(cell));
      others = value.spread[0] ?? others;
    } else if (spread === 'names') others = value;
    else if (value.kind === 'table' && value.fields.has(resultKey(0))) values.push(...valuesIn(value));
    else values.push(value);
  }
  return { values, named, further, others };
}

export function spreadInto(machine: Machine, table: Table, value: Value): void {
  for (const single of alternatives(value)) {
    if (single.kind === 'taint' || single.kind === 'foreign' || single.kind === 'module')
      append(machine, table.spread, [single], MAX_UNKEYED);
    if (single.kind !== 'table' || single === table) continue;
    machine.step(single.fields.size);
    for (const [name, cell] of single.fields) {
      const earlier = value.kind === 'choice' ? table.fields.get(name)?.value : undefined;
      store(machine, table, constant(name), earlier ? oneOf([earlier, settled(cell)]) : settled(cell));
    }
    append(machine, table.spread, single.spread, MAX_UNKEYED);
    append(machine, table.unkeyed, single.unkeyed, MAX_UNKEYED);
  }
}

export function evaluateRecord(machine: Machine, scope: Scope, node: RecordForm): Value {
  const base = node.base && evaluate(machine, scope, node.base);
  const table = base?.kind === 'table' ? base : tableOf([], !scope.parent);
  for (const entry of node.entries) {
    const [key, value] = [entry.key && evaluate(machine, scope, entry.key), evaluate(machine, scope, entry.value)];
    const name = stringOf(key) ?? '';
    if (key) store(machine, table, key, value);
    else spreadInto(machine, table, value);
    machine.outside.named(
      name,
      value,
      { at: scope.span({ start: entry.key?.start ?? entry.value.start, end: entry.value.end }), scope, name },
      base,
    );
  }
  const at = scope.span(node);
  if (base?.kind !== 'foreign') {
    machine.outside.created(table, at);
    return table;
  }
  // A library's struct or object: its fields count as named arguments of its constructor.
  const named = new Map([
    ...(base.args?.named ?? []),
    ...[...table.fields].map(([name, cell]) => [name, cell.value] as const),
  ]);
  const args = { values: base.args?.values ?? [], named };
  if (node.base?.kind !== 'blank') return { ...base, at, args };
  const callee = { ...base, path: base.path.replace(/\(\)$/, '') };
  return machine.outside.call({ callee, receiver: undefined, args, site: { at, scope, name: base.name } });
}
