import { HOLE } from '../../../mcp/catalog/source-server.js';
import { knownString, listInputs, outline, union } from '../domain/choice.js';
import { GUARD, holds } from '../domain/facts.js';
import { concatenate, joinPath, mapTaints, toBaseName, toHost, toPiece } from '../domain/text.js';
import { constant, guardTaint, makeList, reviseTaint, toOrigins, UNKNOWN, type Value } from '../domain/values.js';
import { containmentGuards, inputOrigins, listConfined, testInput, testWithin } from '../evaluate/conditions.js';
import type { Operation } from '../evaluate/evaluator.js';
import { listItems } from '../evaluate/members.js';

/** An absolute path cannot be taken for an option. */
const asAbsolute = (path: Value): Value => mapTaints(path, (taint) => guardTaint(taint, GUARD.option));

export const join: Operation = ({ evaluator, operands }) =>
  joinPath(operands, { normal: false, restarts: evaluator.semantics.joinRestartsAtRoot });

/** For Node's and Go's joins, and for whatever resolves a single path. */
export const normalise: Operation = ({ operands }) => joinPath(operands, { normal: true });

/** Node's `resolve` and .NET's `GetFullPath`, in which an absolute path replaces the folder. */
export const resolve: Operation = ({ operands }) => asAbsolute(joinPath(operands, { normal: true, restarts: true }));

/** A test of whether the path is a link, which code makes in order to refuse one. */
export const inspectLink: Operation = ({ subject }) => {
  for (const origin of inputOrigins(subject)) origin.seen.add('links resolved');
  return UNKNOWN;
};

export const resolveLinks: Operation = ({ subject }) => {
  for (const origin of inputOrigins(subject)) origin.seen.add('links resolved');
  return asAbsolute(joinPath([subject], { normal: true }));
};

export const separator: Operation = () => constant('/');
export const baseName: Operation = ({ subject }) => toBaseName(subject);
export const extension: Operation = ({ subject }) => toPiece(subject, '[extension]');
export const splitExtension: Operation = ({ subject }) => makeList([subject, toPiece(subject, '[extension]')]);
export const splitName: Operation = ({ subject }) => makeList([subject, toBaseName(subject)]);
export const isAbsolute: Operation = ({ evaluator, subject }) =>
  testInput(evaluator, subject, { yes: GUARD.absolute, no: GUARD.notAbsolute });
export const isLocal: Operation = ({ evaluator, subject }) => testInput(evaluator, subject, { yes: GUARD.path });
export const isWithin: Operation = ({ evaluator, subject, operands: [, folder] }) =>
  testWithin(evaluator, subject, folder);

/** Takes the folder, then the path. The result starts with `..` if the path lies outside. */
export const relative: Operation = ({ subject: folder, operands: [, path = UNKNOWN] }) => {
  const normal = joinPath([path], { normal: true });
  const own = containmentGuards(normal, folder) === GUARD.ownRoot ? GUARD.ownRoot : GUARD.none;
  const confined = listConfined(normal, folder);
  return union(confined.map((taint) => reviseTaint(taint, { shape: 'relative', guards: taint.guards | own })));
};

/** Python's `relative_to`, which raises for a path outside the folder. */
export const relativeOrThrow: Operation = ({ evaluator, subject, operands: [, folder] }) => {
  evaluator.addGuards(toOrigins(listConfined(subject, folder)), containmentGuards(subject, folder));
  return toPiece(subject, '[relative]');
};

/**
 * Python's `commonpath`. It returns the input path, so that comparing the result with the folder confines that path.
 */
export const commonPath: Operation = ({ subject }) => {
  const inputs = listItems(subject).flatMap(listInputs);
  return union(inputs.filter(({ normal, guards }) => normal && !holds(guards, GUARD.fixed)).slice(-1));
};

const asUrl = (value: Value): Value => mapTaints(value, (taint) => reviseTaint(taint, { shape: 'url' }));

export const url: Operation = ({ subject }) => asUrl(subject);
/** A type that parses only `http` and `https` URLs. */
export const webUrl: Operation = ({ evaluator, subject }) => {
  evaluator.addGuards(inputOrigins(subject), GUARD.scheme | GUARD.option);
  return asUrl(subject);
};

/** Go's `url.URL{…}`, when an input is its host. */
export const urlFromFields: Operation = ({ args }) => {
  const name = args.named.get('Host');
  return name && listInputs(name).length > 0
    ? asUrl(concatenate([constant('https://'), name, constant('/')]))
    : undefined;
};

export const host: Operation = ({ subject }) => toHost(subject);

/** Takes a reference, then the URL that it is relative to. Only a reference that starts with input can leave that host. */
export const resolveUrl: Operation = ({ subject, operands: [, base] }) => {
  const staysOnHost =
    base && knownString(subject) !== '' && subject.kind !== 'choice' && !outline(subject).startsWith(HOLE);
  if (staysOnHost) return asUrl(concatenate([base, constant('/'), subject]));
  return asUrl(listInputs(subject).length > 0 ? subject : (base ?? subject));
};
