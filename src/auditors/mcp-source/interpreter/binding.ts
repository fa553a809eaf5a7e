import { type Assignment, type Member, type Name, type Part, resultKey, type Target } from '../form/form.js';
import { applyFacts, choose, listOptions, mapChoice, union } from './choice.js';
import { evaluate } from './expressions.js';
import { knownString } from './inspect.js';
import type { CallSite, Evaluator } from './machine.js';
import { dropAbsent, readElement, store } from './members.js';
import { force, type Scope } from './scope.js';
import { constant, isNothing, makeList, makeTable, UNKNOWN, type Value } from './values.js';

type Declares = Assignment['declares'];

function bindName(evaluator: Evaluator, scope: Scope, target: Name, value: Value, declares: Declares): void {
  const { name } = target;
  const site = { at: scope.span(target), scope, name };
  const cell = declares
    ? scope.cells.get(name)
    : (scope.find(name) ?? evaluator.program.fromPeers(evaluator, scope, name));
  const self = cell || declares || !scope.unit.language.hasImplicitSelf ? undefined : scope.find('this')?.value;
  evaluator.hooks.onNamed(name, value, site);
  if (cell) evaluator.write(cell, value);
  else if (self) store(evaluator, self, constant(name), value);
  else {
    const shared = !scope.parent;
    scope.cells.set(name, {
      value: applyFacts(value, evaluator.run.facts),
      shared,
      volatile: shared && declares !== 'constant',
    });
  }
}

function bindMember(evaluator: Evaluator, scope: Scope, target: Member, value: Value): void {
  const [object, key] = [evaluate(evaluator, scope, target.object), evaluate(evaluator, scope, target.key)];
  const name = knownString(key) ?? '';
  evaluator.hooks.onNamed(
    name,
    value,
    { at: scope.span({ start: target.start, end: target.end }), scope, name },
    object,
  );
  store(evaluator, object, key, value);
}

/** One of a function's several results. Any other value is its own first result. */
function pickResult(value: Value, key: string): Value {
  const pick = ({ value: single, facts, inputIndependent }: ReturnType<typeof listOptions>[number]) => {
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

function bindParts(
  evaluator: Evaluator,
  site: CallSite,
  parts: readonly Part[],
  value: Value,
  declares: Declares,
): void {
  const { scope } = site;
  const taken: Value[] = [];
  for (const part of parts) {
    const key = part.key && evaluate(evaluator, scope, part.key);
    const name = knownString(key);
    const at = part.key ? scope.span(part.key) : site.at;
    let picked = key
      ? name?.startsWith('#')
        ? pickResult(value, name)
        : readElement(evaluator, value, key, { ...site, at })
      : collectRest(value, taken);
    if (key) taken.push(key);
    if (part.fallback) {
      const fallback = evaluate(evaluator, scope, part.fallback);
      picked = isNothing(picked)
        ? fallback
        : picked.kind === 'constant'
          ? picked
          : union([dropAbsent(picked), fallback]);
    }
    bind(evaluator, scope, part.target, picked, declares);
  }
}

export function bind(evaluator: Evaluator, scope: Scope, target: Target, value: Value, declares: Declares): void {
  if (target.kind === 'name') bindName(evaluator, scope, target, value, declares);
  else if (target.kind === 'member') bindMember(evaluator, scope, target, value);
  else bindParts(evaluator, { at: scope.unit.source.span(0), scope, name: '' }, target.parts, value, declares);
}
