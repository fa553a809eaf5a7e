import { INTRINSIC } from '../form/form.js';
import { GUARD } from '../interpreter/guards.js';
import { asPrinted, concatenate } from '../interpreter/text.js';
import { testInput } from '../interpreter/truth.js';
import type { Single } from '../interpreter/values.js';
import * as collections from './collections.js';
import * as control from './control.js';
import { type Operation, swapped } from './operation.js';
import * as paths from './paths.js';
import * as strings from './strings.js';

/** Names are matched whatever their case or underscores, which lets one table serve every language. */
function byName(rows: readonly (readonly [string, Operation])[]): ReadonlyMap<string, Operation> {
  return new Map(rows.flatMap(([names, operation]) => names.split(' ').map((name) => [name, operation] as const)));
}

const stringify: Operation = ({ evaluator, subject, site }) => {
  if (subject.kind === 'list') return concatenate(subject.items, site.at);
  return asPrinted(subject, evaluator.program.language, site.at);
};

const isAlphanumeric: Operation = ({ evaluator, subject }) => testInput(evaluator, subject, { yes: GUARD.everySink });

/** These mean the same on a receiver of which nothing is known. */
const ON_ANYTHING = byName([
  ['map foreach', collections.map],
  ['flatmap selectmany', collections.flatMap],
  ['some any', collections.some],
  ['every', collections.every],
  ['includes contains has containskey', strings.includes],
  ['joinpath', paths.join],
  ['then', control.then],
  ['catch', control.recover],
  ['configureawait', strings.identity],
  ['bind', control.bind],
  ['format', strings.format],
]);

const ON_COLLECTIONS = byName([
  ['push append writestring', collections.push],
  ['appendformat', collections.pushFormatted],
  ['add', (call) => collections.set(call) ?? collections.push(call)],
  ['appendline', collections.pushLine],
  ['extend addrange', collections.pushAll],
  ['unshift insert', collections.pushFront],
  ['select', collections.map],
  ['all', collections.every],
  ['find first firstordefault single findlast', collections.find],
  ['filter where', collections.filter],
  ['reduce', collections.reduce],
  ['flat', collections.flatten],
  ['pop shift at last', collections.anyItem],
  ['keys', collections.keys],
  ['values', collections.values],
  ['items entries', collections.entries],
  ['get getvalueordefault getproperty', collections.get],
  ['set setdefault tryadd store', collections.set],
  ['update', collections.merge],
  ['concat', collections.concat],
  ['slice substring substr skip', strings.slice],
  ['join', strings.join],
  ['indexof', strings.indexOf],
  ['tostring string', stringify],
  ['sort reverse copy tolist toarray distinct take orderby finally modeldump dict', strings.identity],
]);

const ON_TEXT = byName([
  ['startswith', strings.startsWith],
  ['endswith exists isfile isdir', strings.someTest],
  ['isalnum isdigit isnumeric isdecimal isidentifier isalpha', isAlphanumeric],
  ['indexofany', strings.includesAny],
  ['equals', strings.isEqual],
  ['match', strings.matches('none')],
  ['replace replaceall', strings.replace({ isPattern: false })],
  ['split rsplit splitlines partition', strings.split],
  ['count charcodeat localecompare tofixed getint32 getboolean', strings.toNumber],
  ['resolve', paths.resolveLinks],
  ['isrelativeto', paths.isWithin],
  ['relativeto', paths.relativeOrThrow],
  ['isabsolute', paths.isAbsolute],
  ['hostname', paths.host],
  ['json', strings.deserialise],
]);

const ON_PATTERNS = byName([
  ['test exec search ismatch matchstring findstringsubmatch', strings.matches('none')],
  ['match', (call) => strings.matches(call.site.name === 'match' ? 'start' : 'none')(call)],
  ['fullmatch', strings.matches('both')],
  ['replace replaceallstring', swapped(strings.replace({ isPattern: true }))],
  ['sub', strings.substitute],
]);

export function findMethodOperation(receiver: Single, spelling: string): Operation | undefined {
  const name = spelling.replaceAll('_', '').toLowerCase();
  if (receiver.kind === 'pattern') return ON_PATTERNS.get(name);
  if (receiver.kind === 'external') return receiver.path.startsWith('zod') ? undefined : ON_ANYTHING.get(name);
  if (receiver.kind === 'closure' && name === 'call')
    return (call) => control.apply({ ...call, operands: call.operands.slice(1) });
  if (receiver.kind === 'closure' && name === 'invoke') return control.apply;
  const isText = receiver.kind === 'taint' || receiver.kind === 'text' || receiver.kind === 'constant';
  return (isText ? ON_TEXT.get(name) : undefined) ?? ON_COLLECTIONS.get(name) ?? ON_ANYTHING.get(name);
}

export const INTRINSICS: ReadonlyMap<string, Operation> = new Map([
  [INTRINSIC.caught, control.taintSource('exception')],
  [INTRINSIC.entries, collections.entries],
  [INTRINSIC.keys, collections.keys],
  [INTRINSIC.map, collections.map],
  [INTRINSIC.filter, collections.filter],
  [INTRINSIC.slice, strings.slice],
  [INTRINSIC.isNumber, strings.isNumber],
]);
