import { alternatives, listOptions } from './choice.js';
import {
  classRole,
  construct,
  findImplementations,
  findInheritedMember,
  findMethod,
  getStatics,
  listAncestry,
} from './classes.js';
import { assume } from './facts.js';
import { runClosure } from './functions.js';
import type { CallSite, Evaluator } from './machine.js';
import { dropAbsent, readMember, readTableMember } from './members.js';
import {
  type Arguments,
  type Closure,
  external,
  externalMember,
  isUnknown,
  type Single,
  type Table,
  unknown,
  UNKNOWN,
  type Value,
} from './values.js';

/** Does the work once for each value of a choice, under what is known with that value. */
function forEachOption(evaluator: Evaluator, value: Value, work: (single: Single) => Value): Value {
  if (value.kind !== 'choice') return work(value);
  return evaluator.fork(
    listOptions(dropAbsent(value)).flatMap(({ value: single, facts: learned, inputIndependent }) => {
      const facts = assume(evaluator.run.facts, learned);
      return facts
        ? { facts, inputIndependent: inputIndependent === true || single.kind === 'external', run: () => work(single) }
        : [];
    }),
  );
}

export function invokeAny(evaluator: Evaluator, closures: readonly Closure[], args: Arguments, site: CallSite): Value {
  const { facts } = evaluator.run;
  return evaluator.fork(closures.map((closure) => ({ facts, run: () => invoke(evaluator, closure, args, site) })));
}

export function invoke(evaluator: Evaluator, callee: Value, args: Arguments, site: CallSite): Value {
  if (!evaluator.isAlive) return UNKNOWN;
  return forEachOption(evaluator, callee, (single) => {
    switch (single.kind) {
      case 'closure':
        return runClosure(evaluator, single, args, site);
      case 'class':
        return construct(evaluator, single, args, site);
      case 'native':
        return evaluator.descend(() => single.run(args));
      case 'external':
        return evaluator.hooks.call({ callee: single, receiver: undefined, args, site });
      case 'module': {
        const main = readMember(evaluator, single, 'default', site);
        return main.kind === 'module' ? UNKNOWN : evaluator.descend(() => invoke(evaluator, main, args, site));
      }
      case 'table':
        return single.type && single === single.type.statics ? construct(evaluator, single.type, args, site) : UNKNOWN;
      default:
        return UNKNOWN;
    }
  });
}

function callExternal(evaluator: Evaluator, receiver: Single, args: Arguments, site: CallSite): Value {
  const callee = externalMember(receiver.kind === 'external' ? receiver : external(`<${receiver.kind}>`), site.name);
  return evaluator.hooks.call({ callee, receiver, args, site });
}

const isCallable = ({ kind }: Single): boolean => kind === 'closure' || kind === 'native' || kind === 'class';

function callOnObject(evaluator: Evaluator, object: Table, args: Arguments, site: CallSite): Value {
  const { name } = site;
  const { type } = object;
  const method =
    type &&
    !object.fields.has(name) &&
    findMethod(evaluator, listAncestry(evaluator, type), name, object, args.values.length);
  if (method && method.ir.role !== 'getter') return invoke(evaluator, method, args, site);
  const field = readTableMember(evaluator, object, name, site);
  if (
    field &&
    alternatives(field).some(
      (single) => isCallable(single) || (single.kind === 'external' && !isUnknown(single) && object.fields.has(name)),
    )
  ) {
    return forEachOption(evaluator, field, (single) =>
      invoke(evaluator, single.kind === 'closure' && !single.self ? { ...single, self: object } : single, args, site),
    );
  }
  const [embedded] = object.spread;
  if (!type)
    return callExternal(
      evaluator,
      embedded?.kind === 'external' && !isUnknown(embedded) ? embedded : object,
      args,
      site,
    );
  const inherited = classRole(type) === 'interface' ? undefined : findInheritedMember(evaluator, type, name);
  if (inherited) return evaluator.hooks.call({ callee: inherited, receiver: object, args, site });
  const implementations = findImplementations(evaluator, name, type, args.values.length);
  if (implementations.length > 0) return invokeAny(evaluator, implementations, args, site);
  return callExternal(evaluator, unknown(type.name), args, site);
}

/** Calls the member that `site` names. */
export function invokeMethod(evaluator: Evaluator, receiver: Value, args: Arguments, site: CallSite): Value {
  if (!evaluator.isAlive) return UNKNOWN;
  return forEachOption(evaluator, receiver, (single) => {
    if (single.kind === 'module') return invoke(evaluator, readMember(evaluator, single, site.name, site), args, site);
    if (single.kind === 'class') return callOnObject(evaluator, getStatics(single), args, site);
    return single.kind === 'table'
      ? callOnObject(evaluator, single, args, site)
      : callExternal(evaluator, single, args, site);
  });
}

export function invokeSuper(evaluator: Evaluator, args: Arguments, site: CallSite): Value {
  const [owner, self] = [site.scope.find('#class')?.value, site.scope.find('#self')?.value];
  if (owner?.kind !== 'class' || !self) return UNKNOWN;
  const method = findMethod(evaluator, listAncestry(evaluator, owner).slice(1), site.name, self, args.values.length);
  return invoke(evaluator, method ?? findInheritedMember(evaluator, owner, site.name) ?? UNKNOWN, args, site);
}
