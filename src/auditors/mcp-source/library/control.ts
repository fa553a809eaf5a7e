// Models of functions that call other functions, end the process or are taint sources, and adapters for other models.

import { isCredentialIdentifier } from '../../../knowledge/credentials/names.js';
import { choose, knownString, union } from '../domain/choice.js';
import { HEADERS, NO_FACTS, Origin, type TaintSource, withSettings } from '../domain/facts.js';
import {
  makeTaint,
  type Native,
  NOTHING,
  settingValue,
  toArguments,
  TRUE,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import { invoke } from '../evaluate/calls.js';
import { splitOnTruth } from '../evaluate/conditions.js';
import type { LibraryCall, Operation } from '../evaluate/evaluator.js';

export function callBack({ evaluator, site }: LibraryCall, callback: Value, ...values: Value[]): Value {
  return invoke(evaluator, callback, toArguments(...values), site);
}

/** The same operation with the first two operands the other way round. */
export function swapped(operation: Operation): Operation {
  return (call) => {
    const [first, second, ...rest] = call.operands;
    return first && second && operation({ ...call, subject: second, operands: [second, first, ...rest] });
  };
}

export function fromSecond(operation: Operation): Operation {
  return (call) =>
    call.operands[1] && operation({ ...call, subject: call.operands[1], operands: call.operands.slice(1) });
}

export const exit: Operation = ({ evaluator }) => {
  evaluator.run.exit = 'throw';
  return UNKNOWN;
};

export const assertion: Operation = ({ evaluator, subject }) => {
  evaluator.run.facts = splitOnTruth(evaluator, subject).yes ?? evaluator.run.facts;
  return NOTHING;
};

/** Go's `errors.New` and its like. The result is truthy, so that `err != nil` holds. */
export const failure: Operation = () => TRUE;

export const taintSource =
  (source: TaintSource): Operation =>
  ({ site, callee }) =>
    makeTaint(new Origin(source, site.at, callee.name));

/** Takes the name of the type that is caught, if the language gives one. */
export const caught: Operation = ({ subject, site }) =>
  makeTaint(new Origin('exception', site.at, knownString(subject)));

/** Takes the variable's name and a default. */
export const environmentVariable: Operation = ({ subject, operands: [, fallback], site }) => {
  const name = knownString(subject) ?? '';
  const value = isCredentialIdentifier(name) ? makeTaint(new Origin('secret', site.at, name)) : settingValue(name);
  if (!fallback) return value;
  return choose([
    { value, facts: withSettings(NO_FACTS, [name]) },
    { value: fallback, facts: NO_FACTS },
  ]);
};

/** Takes a function and its arguments. */
export const apply: Operation = ({ evaluator, subject, operands, args, site }) => {
  // Unknown functions are classified by name, and the name `to_thread` would pass for a conversion.
  const named = subject.kind === 'external' ? { ...site, name: subject.name } : site;
  return invoke(evaluator, subject, { ...args, values: operands.slice(1) }, named);
};

export const partial: Operation = ({ evaluator, subject, operands, args, site }): Value => {
  if (operands.length === 1 && args.named.size === 0) return subject;
  return {
    kind: 'native',
    run: (later) => {
      const named = new Map([...args.named, ...later.named]);
      return invoke(evaluator, subject, { ...later, values: [...operands.slice(1), ...later.values], named }, site);
    },
  };
};

export const bindFunction: Operation = (call) => {
  const { subject, operands } = call;
  if (subject.kind !== 'closure' && subject.kind !== 'external') return undefined;
  const bound = subject.kind === 'closure' ? { ...subject, self: subject.self ?? operands[1] } : subject;
  return subject.kind === 'external' && operands.length > 1 && subject.path.endsWith(')')
    ? undefined
    : partial({ ...call, subject: bound, operands: [bound, ...operands.slice(2)] });
};

/** Python's `functools.wraps`: the SDK reads the wrapped function's signature. */
export const wraps: Operation = ({ subject }): Native => ({
  kind: 'native',
  run: ({ values: [wrapper = UNKNOWN] }) => {
    if (wrapper.kind === 'closure' && subject.kind === 'closure') wrapper.wraps = subject.wraps ?? subject;
    return wrapper;
  },
});

/** `new Promise(…)`. A promise is modelled as the value that it resolves to. */
export const promise: Operation = (call) => {
  const results: Value[] = [];
  const resolve: Native = {
    kind: 'native',
    run: ({ values: [value = NOTHING] }) => {
      results.push(value);
      return NOTHING;
    },
  };
  callBack(call, call.subject, resolve, UNKNOWN);
  call.evaluator.run.exit = undefined;
  return results.length > 0 ? union(results) : UNKNOWN;
};

export const then: Operation = (call) => call.operands[1] && callBack(call, call.operands[1], call.subject);

export const recover: Operation = (call) => {
  const { evaluator, subject, operands, site } = call;
  const { facts } = evaluator.run;
  const handle = () => callBack(call, operands[1] ?? UNKNOWN, makeTaint(new Origin('exception', site.at)));
  return evaluator.fork([subject, undefined].map((value) => ({ facts, run: () => value ?? handle() })));
};

/** The headers of the request that a handler is answering. */
export const requestHeaders: Operation = ({ evaluator }) => {
  const { input } = evaluator.hooks;
  return input && makeTaint(input.part(HEADERS));
};
