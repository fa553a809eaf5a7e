// The methods that strings, collections and patterns have in every language, and the operations that lowering emits.

import { asPrinted, concatenate } from '../domain/text.js';
import type { Single } from '../domain/values.js';
import type { Operation } from '../evaluate/evaluator.js';
import { INTRINSIC } from '../ir/nodes.js';
import * as collections from './collections.js';
import * as control from './control.js';
import * as paths from './paths.js';
import * as strings from './strings.js';

/** Names are matched whatever their case or underscores, which lets one table serve every language. */
function byName(rows: readonly (readonly [string, Operation])[]): ReadonlyMap<string, Operation> {
  return new Map(rows.flatMap(([names, operation]) => names.split(' ').map((name) => [name, operation] as const)));
}

const stringify: Operation = ({ evaluator, subject, site }) => {
  if (subject.kind === 'list') return concatenate(subject.items, site.at);
  return asPrinted(subject, evaluator.semantics, site.at);
};

/** These are recognised even when nothing is known of the receiver. */
const ON_ANYTHING = byName([
  ['map foreach', collections.map],
  ['flatmap selectmany', collections.flatMap],
  ['some any', collections.some],
  ['find', (call) => (call.operands[1]?.kind === 'closure' ? collections.find(call) : undefined)],
  ['every', collections.every],
  ['includes contains has containskey', strings.includes],
  ['joinpath', paths.join],
  ['then', control.then],
  ['catch', control.recover],
  ['configureawait', strings.identity],
  ['bind', control.bindFunction],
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
  ['shift', collections.anyItem],
  ['pop at last', collections.last],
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
  ['isalnum isdigit isnumeric isdecimal isidentifier isalpha', strings.isNumber],
  ['lower upper tolower toupper tolowercase touppercase tolowerinvariant', strings.changeCase],
  ['lstrip strip trimstart', strings.stripStart],
  ['issymlink', paths.inspectLink],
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
  ['replace replaceallstring', control.swapped(strings.replace({ isPattern: true }))],
  ['sub', strings.substitute],
]);

export const toMethodKey = (spelling: string): string => spelling.replaceAll('_', '').toLowerCase();

/** `name` comes from `toMethodKey`. */
export function findMethodOperation(receiver: Single, name: string): Operation | undefined {
  if (receiver.kind === 'pattern') return ON_PATTERNS.get(name);
  if (receiver.kind === 'external') return receiver.path.startsWith('zod') ? undefined : ON_ANYTHING.get(name);
  if (receiver.kind === 'closure' && name === 'call')
    return (call) => control.apply({ ...call, operands: call.operands.slice(1) });
  if (receiver.kind === 'closure' && name === 'invoke') return control.apply;
  const isText = receiver.kind === 'taint' || receiver.kind === 'text' || receiver.kind === 'constant';
  return (isText ? ON_TEXT.get(name) : undefined) ?? ON_COLLECTIONS.get(name) ?? ON_ANYTHING.get(name);
}

export const INTRINSICS: ReadonlyMap<string, Operation> = new Map([
  [INTRINSIC.caught, control.caught],
  [INTRINSIC.entries, collections.entries],
  [INTRINSIC.keys, collections.keys],
  [INTRINSIC.map, collections.map],
  [INTRINSIC.filter, collections.filter],
  [INTRINSIC.slice, strings.slice],
  [INTRINSIC.isNumber, strings.isNumber],
  [INTRINSIC.isString, strings.isString],
]);
