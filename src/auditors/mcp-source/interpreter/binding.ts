import { type Assignment, type Member, type Name, type Part, resultKey, type Target } from '../form/form.js';
import { choose, guarded, mapChoice, oneOf, optionsOf } from './choice.js';
import { evaluate } from './expressions.js';
import { stringOf } from './inspect.js';
import type { Machine, Site } from './machine.js';
import { element, present, store } from './members.js';
import { type Scope, settled } from './scope.js';
import { constant, isNothing, listOf, tableOf, UNKNOWN, type Value } from './values.js';

type Declares = Assignment['declares'];

function bindName(machine: Machine, scope: Scope, target: Name, value: Value, declares: Declares): void {
  const { name } = target;
  const site = { at: scope.span(target), scope, name };
  const cell = declares ? scope.cells.get(name) : (scope.find(name) ?? machine.program.fromPeers(machine, scope, name));
  const self = cell || declares || !scope.unit.language.hasImplicitSelf ? undefined : scope.find('this')?.value;
  machine.outside.named(name, value, site);
  if (cell) machine.write(cell, value);
  else if (self) store(machine, self, constant(name), value);
  else {
    const shared = !scope.parent;
    scope.cells.set(name, {
      value: guarded(value, machine.run.facts),
      shared,
      volatile: shared && declares !== 'constant',
    });
  }
}

function bindMember(machine: Machine, scope: Scope, target: Member, value: Value): void {
  const [object, key] = [evaluate(machine, scope, target.object), evaluate(machine, scope, target.key)];
  const name = stringOf(key) ?? '';
  machine.outside.named(name, value, { at: scope.span({ start: target.start, end: target.end }), scope, name }, object);
  store(machine, object, key, value);
}

/** One of a function's several results. Any other value is its own first result. */
function resultAt(value: Value, key: string): Value {
  const pick = ({ value: single, facts, unsteered }: ReturnType<typeof optionsOf>[number]) => {
    const cell = single.kind === 'table' && single.fields.has(resultKey(0)) ? single.fields.get(key) : undefined;
    return { value: cell ? settled(cell) : key === resultKey(0) ? single : UNKNOWN, facts, unsteered };
  };
  return choose(optionsOf(value).map(pick));
}

function restOf(value: Value, taken: readonly Value[]): Value {
  const names = taken.map(stringOf);
  return mapChoice(value, (single) => {
    if (single.kind === 'list') return listOf(single.items.slice(Math.min(taken.length, single.items.length - 1)));
    if (single.kind !== 'table') return single;
    const kept = [...single.fields].filter(([name]) => !names.includes(name));
    return { ...tableOf(kept.map(([name, cell]) => [name, settled(cell)])), spread: [...single.spread] };
  });
}

function bindParts(machine: Machine, site: Site, parts: readonly Part[], value: Value, declares: Declares): void {
  const { scope } = site;
  const taken: Value[] = [];
  for (const part of parts) {
    const key = part.key && evaluate(machine, scope, part.key);
    const name = stringOf(key);
    const at = part.key ? scope.span(part.key) : site.at;
    let picked = key
      ? name?.startsWith('#')
        ? resultAt(value, name)
        : element(machine, value, key, { ...site, at })
      : restOf(value, taken);
    if (key) taken.push(key);
    if (part.fallback) {
      const fallback = evaluate(machine, scope, part.fallback);
      picked = isNothing(picked) ? fallback : picked.kind === 'constant' ? picked : oneOf([present(picked), fallback]);
    }
    bind(machine, scope, part.target, picked, declares);
  }
}

export function bind(machine: Machine, scope: Scope, target: Target, value: Value, declares: Declares): void {
  if (target.kind === 'name') bindName(machine, scope, target, value, declares);
  else if (target.kind === 'member') bindMember(machine, scope, target, value);
  else bindParts(machine, { at: scope.unit.source.span(0), scope, name: '' }, target.parts, value, declares);
}
