import { alternatives, optionsOf } from './choice.js';
import { ancestryOf, construct, implementationsOf, inheritedMember, methodOf, roleOf, staticsOf } from './classes.js';
import { assuming } from './facts.js';
import { runClosure } from './functions.js';
import type { Machine, Site } from './machine.js';
import { member, present, tableMember } from './members.js';
import {
  type Arguments,
  type Closure,
  foreign,
  foreignMember,
  isUnknown,
  type Single,
  type Table,
  unknown,
  UNKNOWN,
  type Value,
} from './values.js';

/** Does the work once for each value of a choice, under what is known with that value. */
function forEachOption(machine: Machine, value: Value, work: (single: Single) => Value): Value {
  if (value.kind !== 'choice') return work(value);
  return machine.fork(
    optionsOf(present(value)).flatMap(({ value: single, facts: learnt, unsteered }) => {
      const facts = assuming(machine.run.facts, learnt);
      return facts
        ? { facts, unsteered: unsteered === true || single.kind === 'foreign', run: () => work(single) }
        : [];
    }),
  );
}

export function invokeAny(machine: Machine, closures: readonly Closure[], args: Arguments, site: Site): Value {
  const { facts } = machine.run;
  return machine.fork(closures.map((closure) => ({ facts, run: () => invoke(machine, closure, args, site) })));
}

export function invoke(machine: Machine, callee: Value, args: Arguments, site: Site): Value {
  if (!machine.isAlive) return UNKNOWN;
  return forEachOption(machine, callee, (single) => {
    switch (single.kind) {
      case 'closure':
        return runClosure(machine, single, args, site);
      case 'class':
        return construct(machine, single, args, site);
      case 'native':
        return machine.descend(() => single.run(args));
      case 'foreign':
        return machine.outside.call({ callee: single, receiver: undefined, args, site });
      case 'module': {
        const main = member(machine, single, 'default', site);
        return main.kind === 'module' ? UNKNOWN : machine.descend(() => invoke(machine, main, args, site));
      }
      case 'table':
        return single.type && single === single.type.statics ? construct(machine, single.type, args, site) : UNKNOWN;
      default:
        return UNKNOWN;
    }
  });
}

function callOutside(machine: Machine, receiver: Single, args: Arguments, site: Site): Value {
  const callee = foreignMember(receiver.kind === 'foreign' ? receiver : foreign(`<${receiver.kind}>`), site.name);
  return machine.outside.call({ callee, receiver, args, site });
}

const isCallable = ({ kind }: Single): boolean => kind === 'closure' || kind === 'native' || kind === 'class';

function callOnObject(machine: Machine, object: Table, args: Arguments, site: Site): Value {
  const { name } = site;
  const { type } = object;
  const method =
    type && !object.fields.has(name) && methodOf(machine, ancestryOf(machine, type), name, object, args.values.length);
  if (method && method.form.role !== 'getter') return invoke(machine, method, args, site);
  const field = tableMember(machine, object, name, site);
  if (
    field &&
    alternatives(field).some(
      (single) => isCallable(single) || (single.kind === 'foreign' && !isUnknown(single) && object.fields.has(name)),
    )
  ) {
    return forEachOption(machine, field, (single) =>
      invoke(machine, single.kind === 'closure' && !single.self ? { ...single, self: object } : single, args, site),
    );
  }
  const [embedded] = object.spread;
  if (!type)
    return callOutside(machine, embedded?.kind === 'foreign' && !isUnknown(embedded) ? embedded : object, args, site);
  const inherited = roleOf(type) === 'interface' ? undefined : inheritedMember(machine, type, name);
  if (inherited) return machine.outside.call({ callee: inherited, receiver: object, args, site });
  const implementations = implementationsOf(machine, name, type, args.values.length);
  if (implementations.length > 0) return invokeAny(machine, implementations, args, site);
  return callOutside(machine, unknown(type.name), args, site);
}

/** Calls the member that `site` names. */
export function invokeMethod(machine: Machine, receiver: Value, args: Arguments, site: Site): Value {
  if (!machine.isAlive) return UNKNOWN;
  return forEachOption(machine, receiver, (single) => {
    if (single.kind === 'module') return invoke(machine, member(machine, single, site.name, site), args, site);
    if (single.kind === 'class') return callOnObject(machine, staticsOf(single), args, site);
    return single.kind === 'table'
      ? callOnObject(machine, single, args, site)
      : callOutside(machine, single, args, site);
  });
}

export function invokeSuper(machine: Machine, args: Arguments, site: Site): Value {
  const [owner, self] = [site.scope.find('#class')?.value, site.scope.find('#self')?.value];
  if (owner?.kind !== 'class' || !self) return UNKNOWN;
  const method = methodOf(machine, ancestryOf(machine, owner).slice(1), site.name, self, args.values.length);
  return invoke(machine, method ?? inheritedMember(machine, owner, site.name) ?? UNKNOWN, args, site);
}
