import { alternatives, choose, guarded, mapChoice, oneOf, type Outcome } from '../interpreter/choice.js';
import { spreadInto } from '../interpreter/aggregates.js';
import { type Facts, join } from '../interpreter/facts.js';
import { stringOf } from '../interpreter/inspect.js';
import { append, element, entriesOf, fitting, itemsOf, present, store } from '../interpreter/members.js';
import { roundsOf } from '../interpreter/statements.js';
import { lengthOf } from '../interpreter/taint-members.js';
import { concatenate } from '../interpreter/text.js';
import { split, verdict } from '../interpreter/truth.js';
import { constant, listOf, NOTHING, tableOf, UNKNOWN, type Value } from '../interpreter/values.js';
import { callBack, fromSecond, type Operation, type Use } from './operation.js';
import { format } from './strings.js';

const isList = (value: Value): boolean => alternatives(value).some(({ kind }) => kind === 'list');

/** The items, with none made up for an empty list. */
function heldBy(value: Value): Value[] {
  return alternatives(present(value)).flatMap((single) => (single.kind === 'list' ? single.items : itemsOf(single)));
}

function addTo({ machine, subject }: Use, added: readonly Value[], atFront = false): Value | undefined {
  const lists = alternatives(subject).filter((single) => single.kind === 'list');
  for (const { items } of lists) {
    append(machine, items, added);
    if (atFront) items.unshift(...items.splice(items.length - added.length));
  }
  return lists.length > 0 ? subject : undefined;
}

export const push: Operation = (use) => addTo(use, use.operands.slice(1));
export const pushAll: Operation = (use) => addTo(use, use.operands.slice(1).flatMap(heldBy));
export const pushFront: Operation = (use) => addTo(use, use.operands.slice(-1), true);
export const pushFormatted: Operation = (use) => addTo(use, [fromSecond(format)(use) ?? UNKNOWN]);
export const pushLine: Operation = (use) => addTo(use, [...use.operands.slice(1), constant('\n')]);

/** Go's `append`, which gives a new slice. Adding to the old one keeps what each branch added in one list. */
export const appended: Operation = (use) =>
  push(use) ?? listOf([...heldBy(use.subject).filter((item) => item !== UNKNOWN), ...use.operands.slice(1)]);

export const concatenated: Operation = ({ machine, subject, operands, site }) =>
  isList(subject)
    ? listOf(
        fitting(
          machine,
          operands.flatMap((value) => (isList(value) ? heldBy(value) : value)),
        ),
      )
    : concatenate(operands, site.at);

export const newList: Operation = ({ operands }) =>
  listOf(operands.slice(0, 1).flatMap((value) => (value.kind === 'constant' ? [] : heldBy(value))));
export const newBuilder: Operation = ({ operands }) =>
  listOf(operands.filter((value) => value.kind !== 'constant' || typeof value.value === 'string'));
export const flattened: Operation = ({ machine, subject }) =>
  listOf(
    fitting(
      machine,
      itemsOf(subject).flatMap((item) => (isList(item) ? heldBy(item) : item)),
    ),
  );
export const anyItem: Operation = ({ subject }) => oneOf(itemsOf(subject));
export const length: Operation = ({ subject }) => mapChoice(subject, lengthOf);
export const keys: Operation = ({ subject }) => listOf(entriesOf(subject).map(([key]) => key));
export const values: Operation = ({ subject }) => listOf(entriesOf(subject).map(([, value]) => value));
export const entries: Operation = ({ subject }) => listOf(entriesOf(subject).map((entry) => listOf(entry)));

export const newTable: Operation = ({ machine, operands: [source], args, site }) => {
  const table = tableOf(args.named, !site.scope.parent || !machine.run.inTool);
  if (source?.kind !== 'list') spreadInto(machine, table, source ?? NOTHING);
  for (const pair of source?.kind === 'list' ? source.items : []) {
    const [key = UNKNOWN, value = UNKNOWN] = pair.kind === 'list' ? pair.items : [];
    store(machine, table, key, value);
  }
  return table;
};

export const merge: Operation = ({ machine, subject, operands }) => {
  if (subject.kind !== 'table') return undefined;
  for (const source of operands.slice(1)) spreadInto(machine, subject, source);
  return subject;
};

export const get: Operation = ({ machine, subject, operands: [, key, fallback], site }) => {
  if (!key) return undefined;
  const isRequest = subject.kind === 'taint' && subject.shape === 'request';
  const found = element(machine, isRequest ? { ...subject, shape: undefined } : subject, key, site);
  return fallback ? oneOf([present(found), fallback]) : found;
};

export const set: Operation = ({ machine, subject, operands: [, key, value] }) => {
  if (subject.kind !== 'table' || !key || !value) return undefined;
  store(machine, subject, key, value);
  return subject;
};

function callbackOf({ operands }: Use): Value | undefined {
  return operands
    .slice(1)
    .find((value) =>
      alternatives(value).some(({ kind }) => kind !== 'constant' && kind !== 'taint' && kind !== 'text'),
    );
}

/** A callback that always throws for one item has not shown that it does for all. */
function callOn(use: Use, callback: Value, ...items: Value[]): Value {
  const { run } = use.machine;
  const { facts } = run;
  const result = callBack(use, callback, ...items);
  if (!use.machine.isAlive) Object.assign(run, { facts, exit: undefined });
  return guarded(result, run.facts);
}

export const map: Operation = (use) => {
  const callback = callbackOf(use);
  if (!callback) return undefined;
  const { machine, subject } = use;
  if (subject.kind === 'table')
    return listOf(entriesOf(subject).map(([key, value]) => callOn(use, callback, value, key)));
  return listOf(Array.from(roundsOf(machine, subject), (item) => callOn(use, callback, item, UNKNOWN)));
};

export const flatMap: Operation = (use) => {
  const mapped = map(use);
  return mapped && flattened({ ...use, subject: mapped });
};

export const reduce: Operation = (use) => {
  const callback = callbackOf(use);
  if (!callback) return undefined;
  let total = use.operands[2] ?? UNKNOWN;
  for (const item of roundsOf(use.machine, use.subject)) total = callOn(use, callback, total, item);
  return total;
};

/** Tests the items in turn until one gives `stopAt`. Gives those that may have, and what is known if none did. */
function search(use: Use, stopAt: boolean): { found: Outcome[]; otherwise: Facts | undefined } {
  const { machine } = use;
  const callback = callbackOf(use);
  const before = machine.run.facts;
  const found: Outcome[] = [];
  let otherwise = before;
  for (const item of roundsOf(machine, use.subject)) {
    machine.run.facts = otherwise;
    const { yes, no } = split(machine, callback ? callOn(use, callback, item) : item);
    const [stops, goesOn] = stopAt ? [yes, no] : [no, yes];
    if (stops) found.push({ value: item, facts: stops });
    otherwise = goesOn ?? otherwise;
  }
  machine.run.facts = before;
  return { found, otherwise };
}

export const some: Operation = (use) => {
  const { found, otherwise } = search(use, true);
  return verdict({ yes: join(found) ?? use.machine.run.facts, no: otherwise });
};

export const every: Operation = (use) => {
  const { found, otherwise } = search(use, false);
  return verdict({ yes: otherwise, no: join(found) ?? use.machine.run.facts });
};

export const find: Operation = (use) => {
  if (use.operands[1] && stringOf(use.operands[1]) !== undefined) return undefined;
  const { found, otherwise } = search(use, true);
  const hits = found.map((outcome) => (outcome.value.kind === 'table' ? outcome : { ...outcome, truthy: true }));
  return choose([...hits, { value: NOTHING, facts: otherwise ?? use.machine.run.facts }]);
};

export const filter: Operation = (use) =>
  listOf(search(use, true).found.map(({ value, facts }) => guarded(value, facts)));
