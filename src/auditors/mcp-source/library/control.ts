import { invoke } from '../interpreter/calls.js';
import { oneOf } from '../interpreter/choice.js';
import { stringOf } from '../interpreter/inspect.js';
import { SECRET_NAME } from '../interpreter/taint-members.js';
import {
  type Native,
  NOTHING,
  Origin,
  type Source,
  taintOf,
  TRUE,
  unknown,
  UNKNOWN,
  type Value,
} from '../interpreter/values.js';
import { callBack, type Operation } from './operation.js';

export const exit: Operation = ({ machine }) => {
  machine.run.exit = 'throw';
  return UNKNOWN;
};

/** For what makes an error value, which a caller compares with nil. */
export const failure: Operation = () => TRUE;

export const originating =
  (source: Source): Operation =>
  ({ site, callee }) =>
    taintOf(new Origin(source, site.at, callee.name));

/** Takes the variable's name and a default. */
export const environmentVariable: Operation = ({ subject, operands: [, fallback], site }) => {
  const name = stringOf(subject) ?? '';
  const value = SECRET_NAME.test(name) ? taintOf(new Origin('secret', site.at, name)) : unknown(name);
  return fallback ? oneOf([value, fallback]) : value;
};

/** Takes a function and its arguments. */
export const apply: Operation = ({ machine, subject, operands, args, site }) => {
  // A library function is judged by its name, and that of `to_thread` would pass for a conversion.
  const named = subject.kind === 'foreign' ? { ...site, name: subject.name } : site;
  return invoke(machine, subject, { ...args, values: operands.slice(1) }, named);
};

export const partial: Operation = ({ machine, subject, operands, args, site }): Value => {
  if (operands.length === 1 && args.named.size === 0) return subject;
  return {
    kind: 'native',
    run: (later) => {
      const named = new Map([...args.named, ...later.named]);
      return invoke(machine, subject, { ...later, values: [...operands.slice(1), ...later.values], named }, site);
    },
  };
};

export const bind: Operation = (use) => {
  const { subject, operands } = use;
  if (subject.kind !== 'closure' && subject.kind !== 'foreign') return undefined;
  const bound = subject.kind === 'closure' ? { ...subject, self: subject.self ?? operands[1] } : subject;
  return subject.kind === 'foreign' && operands.length > 1 && subject.path.endsWith(')')
    ? undefined
    : partial({ ...use, subject: bound, operands: [bound, ...operands.slice(2)] });
};

/** Python's `functools.wraps`: the SDK reads the wrapped function's signature. */
export const wraps: Operation = ({ subject }): Native => ({
  kind: 'native',
  run: ({ values: [wrapper = UNKNOWN] }) => {
    if (wrapper.kind === 'closure' && subject.kind === 'closure') wrapper.wraps = subject.wraps ?? subject;
    return wrapper;
  },
});

/** A promise stands for its value. */
export const promise: Operation = (use) => {
  const results: Value[] = [];
  const resolve: Native = {
    kind: 'native',
    run: ({ values: [value = NOTHING] }) => {
      results.push(value);
      return NOTHING;
    },
  };
  callBack(use, use.subject, resolve, UNKNOWN);
  use.machine.run.exit = undefined;
  return results.length > 0 ? oneOf(results) : UNKNOWN;
};

export const then: Operation = (use) => use.operands[1] && callBack(use, use.operands[1], use.subject);

export const recover: Operation = (use) => {
  const { machine, subject, operands, site } = use;
  const { facts } = machine.run;
  const handle = () => callBack(use, operands[1] ?? UNKNOWN, taintOf(new Origin('exception', site.at)));
  return machine.fork([subject, undefined].map((value) => ({ facts, run: () => value ?? handle() })));
};
