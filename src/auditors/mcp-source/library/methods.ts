import { INTRINSIC } from '../form/form.js';
import { GUARD } from '../interpreter/guards.js';
import { asPrinted, concatenate } from '../interpreter/text.js';
import { test } from '../interpreter/truth.js';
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

const toText: Operation = ({ machine, subject, site }) => {
  if (subject.kind === 'list') return concatenate(subject.items, site.at);
  return asPrinted(subject, machine.program.language, site.at);
};

const isAlphanumeric: Operation = ({ machine, subject }) => test(machine, subject, { yes: GUARD.everySink });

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
  ['configureawait', strings.same],
  ['bind', control.bind],
  ['format', strings.format],
]);

const ON_COLLECTIONS = byName([
  ['push append writestring', collections.push],
  ['appendformat', collections.pushFormatted],
  ['add', (use) => collections.set(use) ?? collections.push(use)],
  ['appendline', collections.pushLine],
  ['extend addrange', collections.pushAll],
  ['unshift insert', collections.pushFront],
  ['select', collections.map],
  ['all', collections.every],
  ['find first firstordefault single findlast', collections.find],
  ['filter where', collections.filter],
  ['reduce', collections.reduce],
  ['flat', collections.flattened],
  ['pop shift at last', collections.anyItem],
  ['keys', collections.keys],
  ['values', collections.values],
  ['items entries', collections.entries],
  ['get getvalueordefault getproperty', collections.get],
  ['set setdefault tryadd store', collections.set],
  ['update', collections.merge],
  ['concat', collections.concatenated],
  ['slice substring substr skip', strings.slice],
  ['join', strings.join],
  ['indexof', strings.indexOf],
  ['tostring string', toText],
  ['sort reverse copy tolist toarray distinct take orderby finally modeldump dict', strings.same],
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
  ['match', (use) => strings.matches(use.site.name === 'match' ? 'start' : 'none')(use)],
  ['fullmatch', strings.matches('both')],
  ['replace replaceallstring', swapped(strings.replace({ isPattern: true }))],
  ['sub', strings.substitute],
]);

export function methodOperation(receiver: Single, spelling: string): Operation | undefined {
  const name = spelling.replaceAll('_', '').toLowerCase();
  if (receiver.kind === 'pattern') return ON_PATTERNS.get(name);
  if (receiver.kind === 'foreign') return receiver.path.startsWith('zod') ? undefined : ON_ANYTHING.get(name);
  if (receiver.kind === 'closure' && name === 'call')
    return (use) => control.apply({ ...use, operands: use.operands.slice(1) });
  if (receiver.kind === 'closure' && name === 'invoke') return control.apply;
  const isText = receiver.kind === 'taint' || receiver.kind === 'text' || receiver.kind === 'constant';
  return (isText ? ON_TEXT.get(name) : undefined) ?? ON_COLLECTIONS.get(name) ?? ON_ANYTHING.get(name);
}

export const INTRINSICS: ReadonlyMap<string, Operation> = new Map([
  [INTRINSIC.caught, control.originating('exception')],
  [INTRINSIC.entries, collections.entries],
  [INTRINSIC.keys, collections.keys],
  [INTRINSIC.map, collections.map],
  [INTRINSIC.filter, collections.filter],
  [INTRINSIC.slice, strings.slice],
  [INTRINSIC.isNumber, strings.isNumber],
]);
