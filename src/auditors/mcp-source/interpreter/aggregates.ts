import { type Argument, type IrRecord, resultKey } from '../form/form.js';
import { alternatives, union } from './choice.js';
import { evaluate } from './expressions.js';
import { knownString, tableValues } from './inspect.js';
import type { Evaluator } from './machine.js';
import { append, listItems, MAX_UNKEYED, store } from './members.js';
import { force, type Scope } from './scope.js';
import { type Arguments, constant, isNothing, makeTable, type Table, type Value } from './values.js';

export function evaluateArguments(evaluator: Evaluator, scope: Scope, items: readonly Argument[]): Arguments {
  const values: Value[] = [];
  const named = new Map<string, Value>();
  let further: Value | undefined;
  let others: Value | undefined;
  for (const { name, spread, value: expression } of items) {
    const value = evaluate(evaluator, scope, expression);
    if (name !== undefined) {
      named.set(name, value);
      evaluator.hooks.onNamed(name, value, { at: scope.span(expression), scope, name });
    } else if (spread === 'items') {
      const isKnown = alternatives(value).every((single) => single.kind === 'list' || isNothing(single));
      const spreadItems = alternatives(value).flatMap((single) =>
        single.kind === 'list' ? single.items : isNothing(single) ? [] : listItems(single),
      );
      append(evaluator, values, spreadItems);
      if (!isKnown) further = spreadItems.at(-1);
    } else if (spread === 'names' && value.kind === 'table') {
      for (const [key, cell] of value.fields) named.set(key, force(cell));
      others = value.spread[0] ?? others;
    } else if (spread === 'names') others = value;
    else if (value.kind === 'table' && value.fields.has(resultKey(0))) values.push(...tableValues(value));
    else values.push(value);
  }
  return { values, named, further, others };
}

export function spreadInto(evaluator: Evaluator, table: Table, value: Value): void {
  for (const single of alternatives(value)) {
    if (single.kind === 'taint' || single.kind === 'external' || single.kind === 'module')
      append(evaluator, table.spread, [single], MAX_UNKEYED);
    if (single.kind !== 'table' || single === table) continue;
    evaluator.step(single.fields.size);
    for (const [name, cell] of single.fields) {
      const earlier = value.kind === 'choice' ? table.fields.get(name)?.value : undefined;
      store(evaluator, table, constant(name), earlier ? union([earlier, force(cell)]) : force(cell));
    }
    append(evaluator, table.spread, single.spread, MAX_UNKEYED);
    append(evaluator, table.unkeyed, single.unkeyed, MAX_UNKEYED);
  }
}

export function evaluateRecord(evaluator: Evaluator, scope: Scope, node: IrRecord): Value {
  const base = node.base && evaluate(evaluator, scope, node.base);
  const table = base?.kind === 'table' ? base : makeTable([], !scope.parent);
  for (const entry of node.entries) {
    const [key, value] = [entry.key && evaluate(evaluator, scope, entry.key), evaluate(evaluator, scope, entry.value)];
    const name = knownString(key) ?? '';
    if (key) store(evaluator, table, key, value);
    else spreadInto(evaluator, table, value);
    evaluator.hooks.onNamed(
      name,
      value,
      { at: scope.span({ start: entry.key?.start ?? entry.value.start, end: entry.value.end }), scope, name },
      base,
    );
  }
  const at = scope.span(node);
  if (base?.kind !== 'external') {
    evaluator.hooks.onCreated(table, at);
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
  return evaluator.hooks.call({ callee, receiver: undefined, args, site: { at, scope, name: base.name } });
}
