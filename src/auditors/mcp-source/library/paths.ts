import { oneOf } from '../interpreter/choice.js';
import { GUARD, holds } from '../interpreter/guards.js';
import { HOLE, inputsOf, outline, stringOf } from '../interpreter/inspect.js';
import { itemsOf } from '../interpreter/members.js';
import { baseNameOf, hostOf, pieceOf } from '../interpreter/taint-members.js';
import { confinedBy, containment, withinTest } from '../interpreter/text-tests.js';
import { concatenate, joinPath, mapTaints } from '../interpreter/text.js';
import { originsOf, test } from '../interpreter/truth.js';
import { constant, listOf, UNKNOWN, type Value } from '../interpreter/values.js';
import type { Operation } from './operation.js';

export const join: Operation = ({ operands }) => joinPath(operands, { normal: false });

/** For Node's and Go's joins, and for whatever resolves a single path. */
export const normalise: Operation = ({ operands }) => joinPath(operands, { normal: true });

export const resolveLinks: Operation = ({ subject }) => {
  for (const origin of originsOf(subject)) origin.seen.add('links resolved');
  return joinPath([subject], { normal: true });
};

export const separator: Operation = () => constant('/');
export const baseName: Operation = ({ subject }) => baseNameOf(subject);
export const extension: Operation = ({ subject }) => pieceOf(subject, '[extension]');
export const splitExtension: Operation = ({ subject }) => listOf([subject, pieceOf(subject, '[extension]')]);
export const splitName: Operation = ({ subject }) => listOf([subject, baseNameOf(subject)]);
export const isAbsolute: Operation = ({ machine, subject }) => test(machine, subject, { no: GUARD.notAbsolute });
export const isLocal: Operation = ({ machine, subject }) => test(machine, subject, { yes: GUARD.path });
export const isWithin: Operation = ({ machine, subject, operands: [, folder] }) => withinTest(machine, subject, folder);

/** Takes the folder, then the path. The result starts with `..` if the path lies outside. */
export const relative: Operation = ({ subject: folder, operands: [, path = UNKNOWN] }) => {
  const normal = joinPath([path], { normal: true });
  const own = containment(normal, folder) === GUARD.ownRoot ? GUARD.ownRoot : GUARD.none;
  const confined = confinedBy(normal, folder);
  return oneOf(confined.map((taint) => ({ ...taint, shape: 'relative', guards: taint.guards | own })));
};

/** Python's `relative_to`, which raises for a path outside the folder. */
export const relativeOrThrow: Operation = ({ machine, subject, operands: [, folder] }) => {
  machine.learn(
    confinedBy(subject, folder).map(({ origin }) => origin),
    containment(subject, folder),
  );
  return pieceOf(subject, '[relative]');
};

/** Stands for the path among its operands, so that comparing it with the folder confines that path. */
export const commonPath: Operation = ({ subject }) => {
  const inputs = itemsOf(subject).flatMap(inputsOf);
  return oneOf(inputs.filter(({ normal, guards }) => normal && !holds(guards, GUARD.fixed)).slice(-1));
};

const asUrl = (value: Value): Value => mapTaints(value, (taint) => ({ ...taint, shape: 'url' }));

export const url: Operation = ({ subject }) => asUrl(subject);
export const host: Operation = ({ subject }) => hostOf(subject);

/** Takes a reference, then the URL that it is relative to. Only a reference that starts with input can leave that host. */
export const resolveUrl: Operation = ({ subject, operands: [, base] }) => {
  const staysOnHost =
    base && stringOf(subject) !== '' && subject.kind !== 'choice' && !outline(subject).startsWith(HOLE);
  return asUrl(
    staysOnHost
      ? concatenate([base, constant('/'), subject])
      : inputsOf(subject).length > 0
        ? subject
        : (base ?? subject),
  );
};
