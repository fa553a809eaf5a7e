import { alternatives, applyFacts, choose, knownString, mapChoice, type Outcome, union } from '../domain/choice.js';
import { ELEMENT, GUARD, guardAll, holds, joinFacts, type PathFacts } from '../domain/facts.js';
import { concatenate, toLength } from '../domain/text.js';
import { constant, makeList, makeTable, NOTHING, reviseTaint, UNKNOWN, type Value } from '../domain/values.js';
import { splitOnTruth, testResult } from '../evaluate/conditions.js';
import type { LibraryCall, Operation } from '../evaluate/evaluator.js';
import { iterateItems } from '../evaluate/execute.js';
import { spreadInto } from '../evaluate/expressions.js';
import {
  append,
  dropAbsent,
  fitToLimit,
  lastItem,
  listEntries,
  listExports,
  listItems,
  readElement,
  store,
} from '../evaluate/members.js';
import { callBack, fromSecond } from './control.js';
import { format } from './strings.js';

const isList = (value: Value): boolean => alternatives(value).some(({ kind }) => kind === 'list');

/** Like `listItems`, but an empty list gives no placeholder item. */
function actualItems(value: Value): Value[] {
  return alternatives(dropAbsent(value)).flatMap((single) =>
    single.kind === 'list' ? single.items : listItems(single),
  );
}

function addTo({ evaluator, subject }: LibraryCall, added: readonly Value[], atFront = false): Value | undefined {
  const lists = alternatives(subject).filter((single) => single.kind === 'list');
  for (const { items } of lists) {
    append(evaluator, items, added);
    if (atFront) items.unshift(...items.splice(items.length - added.length));
  }
  return lists.length > 0 ? subject : undefined;
}

export const push: Operation = (call) => addTo(call, call.operands.slice(1));
export const pushAll: Operation = (call) => addTo(call, call.operands.slice(1).flatMap(actualItems));
export const pushFront: Operation = (call) => addTo(call, call.operands.slice(-1), true);
export const pushFormatted: Operation = (call) => addTo(call, [fromSecond(format)(call) ?? UNKNOWN]);
export const pushLine: Operation = (call) => addTo(call, [...call.operands.slice(1), constant('\n')]);

/** Go's `append`, which gives a new slice. Adding to the old one keeps what each branch added in one list. */
export const appendToSlice: Operation = (call) =>
  push(call) ?? makeList([...actualItems(call.subject).filter((item) => item !== UNKNOWN), ...call.operands.slice(1)]);

/** The items of the values that are lists, and the other values as they are. */
const flattenOnce = (values: readonly Value[]): Value[] =>
  values.flatMap((value) => (isList(value) ? actualItems(value) : value));

export const concat: Operation = ({ evaluator, subject, operands, site }) =>
  isList(subject) ? makeList(fitToLimit(evaluator, flattenOnce(operands))) : concatenate(operands, site.at);

export const newList: Operation = ({ operands }) =>
  makeList(operands.slice(0, 1).flatMap((value) => (value.kind === 'constant' ? [] : actualItems(value))));
export const newBuilder: Operation = ({ operands }) =>
  makeList(operands.filter((value) => value.kind !== 'constant' || typeof value.value === 'string'));
export const flatten: Operation = ({ evaluator, subject }) =>
  makeList(fitToLimit(evaluator, flattenOnce(listItems(subject))));
export const anyItem: Operation = ({ subject }) => union(listItems(subject));
/** `pop`, `at` and `Last`. Branches may have added to the list, so any item may be its last. */
export const last: Operation = ({ subject, operands: [, index] }) => {
  const isLast = !index || (index.kind === 'constant' && index.value === -1);
  return isLast && subject.kind === 'list' && subject.items.length === 1
    ? lastItem(subject)
    : union(listItems(subject));
};
export const length: Operation = ({ subject }) => mapChoice(subject, toLength);

function listPairs({ evaluator, subject, site }: LibraryCall): [Value, Value][] {
  const exported = listExports(evaluator, subject, site);
  return subject.kind === 'module' && exported.length > 0 ? exported : [...listEntries(subject), ...exported];
}

export const keys: Operation = (call) => makeList(listPairs(call).map(([key]) => key));
export const values: Operation = (call) => makeList(listPairs(call).map(([, value]) => value));
export const entries: Operation = (call) => makeList(listPairs(call).map((entry) => makeList(entry)));

export const newTable: Operation = ({ evaluator, operands: [source], args, site }) => {
  const table = makeTable(args.named, !site.scope.parent || !evaluator.run.inTool);
  if (source?.kind !== 'list') spreadInto(evaluator, table, source ?? NOTHING);
  for (const pair of source?.kind === 'list' ? source.items : []) {
    const [key = UNKNOWN, value = UNKNOWN] = pair.kind === 'list' ? pair.items : [];
    store(evaluator, table, key, value);
  }
  return table;
};

/** Python's `dataclasses.replace`. */
export const copyWith: Operation = ({ evaluator, subject, args }) =>
  mapChoice(subject, (single) => {
    if (single.kind !== 'table') return single;
    const copy = makeTable([], single.isLongLived, single.type);
    spreadInto(evaluator, copy, single);
    for (const [name, value] of args.named) store(evaluator, copy, constant(name), value);
    return copy;
  });

export const merge: Operation = ({ evaluator, subject, operands }) => {
  if (subject.kind !== 'table') return undefined;
  for (const source of operands.slice(1)) spreadInto(evaluator, subject, source);
  return subject;
};

export const get: Operation = ({ evaluator, subject, operands: [, key, fallback], site }) => {
  if (!key) return undefined;
  const isRequest = subject.kind === 'taint' && subject.shape === 'request';
  const found = readElement(evaluator, isRequest ? reviseTaint(subject, { shape: undefined }) : subject, key, site);
  return fallback ? union([dropAbsent(found), fallback]) : found;
};

export const set: Operation = ({ evaluator, subject, operands: [, key, value] }) => {
  if (subject.kind !== 'table' || !key || !value) return undefined;
  store(evaluator, subject, key, value);
  return subject;
};

function findCallback({ operands }: LibraryCall): Value | undefined {
  return operands
    .slice(1)
    .find((value) =>
      alternatives(value).some(({ kind }) => kind !== 'constant' && kind !== 'taint' && kind !== 'text'),
    );
}

/** Calls back for one item. If that throws, the path goes on, since other items may not. */
function callOn(call: LibraryCall, callback: Value, ...items: Value[]): Value {
  const { run } = call.evaluator;
  const { facts } = run;
  const result = callBack(call, callback, ...items);
  if (!call.evaluator.isAlive) run.resume(facts);
  return applyFacts(result, run.facts);
}

export const map: Operation = (call) => {
  const callback = findCallback(call);
  if (!callback) return undefined;
  const { evaluator, subject } = call;
  if (subject.kind === 'table')
    return makeList(listEntries(subject).map(([key, value]) => callOn(call, callback, value, key)));
  return makeList(Array.from(iterateItems(evaluator, subject), (item) => callOn(call, callback, item, UNKNOWN)));
};

export const flatMap: Operation = (call) => {
  const mapped = map(call);
  return mapped && flatten({ ...call, subject: mapped });
};

export const reduce: Operation = (call) => {
  const callback = findCallback(call);
  if (!callback) return undefined;
  let total = call.operands[2] ?? UNKNOWN;
  for (const item of iterateItems(call.evaluator, call.subject)) total = callOn(call, callback, total, item);
  return total;
};

/** Tests the items in turn until one gives `stopAt`. Gives those that may have, and what is known if none did. */
function search(call: LibraryCall, stopAt: boolean): { found: Outcome[]; otherwise: PathFacts } {
  const { evaluator } = call;
  const callback = findCallback(call);
  const before = evaluator.run.facts;
  const found: Outcome[] = [];
  let otherwise = before;
  for (const item of iterateItems(evaluator, call.subject)) {
    evaluator.run.facts = otherwise;
    const { yes, no } = splitOnTruth(evaluator, callback ? callOn(call, callback, item) : item);
    const [stops, goesOn] = stopAt ? [yes, no] : [no, yes];
    if (stops) found.push({ value: item, facts: stops });
    otherwise = goesOn ?? otherwise;
  }
  evaluator.run.facts = before;
  // A text is safe if each of its characters is.
  const texts = [...otherwise.guards].flatMap(([{ name, parent }, guards]) =>
    name === ELEMENT &&
    parent &&
    holds(guards, GUARD.everySink) &&
    !holds(before.guards.get(parent.part(ELEMENT)) ?? 0, GUARD.everySink)
      ? parent
      : [],
  );
  return { found, otherwise: guardAll(otherwise, texts, GUARD.everySink & ~GUARD.option) };
}

export const some: Operation = (call) => {
  const { found, otherwise } = search(call, true);
  return testResult({ yes: joinFacts(found) ?? call.evaluator.run.facts, no: otherwise });
};

export const every: Operation = (call) => {
  const { found, otherwise } = search(call, false);
  return testResult({ yes: otherwise, no: joinFacts(found) ?? call.evaluator.run.facts });
};

export const find: Operation = (call) => {
  if (call.operands[1] && knownString(call.operands[1]) !== undefined) return undefined;
  const { found, otherwise } = search(call, true);
  const hits = found.map((outcome) => (outcome.value.kind === 'table' ? outcome : { ...outcome, truthy: true }));
  return choose([...hits, { value: NOTHING, facts: otherwise }]);
};

export const filter: Operation = (call) =>
  makeList(search(call, true).found.map(({ value, facts }) => applyFacts(value, facts)));
