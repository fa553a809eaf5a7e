import { choose, optionsOf, partsOf } from './choice.js';
import { assuming, type Facts, join, type Path, withGuards } from './facts.js';
import { GUARD, type Guards } from './guards.js';
import { inputsOf, outline, HOLE } from './inspect.js';
import type { Machine } from './machine.js';
import { FALSE, isInput, type Option, type Origin, TRUE, type Value } from './values.js';

/** What is known if a test holds, and if it fails. Undefined where that cannot happen. */
export interface Split {
  readonly yes: Facts | undefined;
  readonly no: Facts | undefined;
}

/** Undefined when it can be either. An empty list or table is false in Python and true in JavaScript. */
export function truthOf({ value, truthy }: Pick<Option, 'value' | 'truthy'>): boolean | undefined {
  if (truthy) return true;
  if (value.kind === 'constant') return Boolean(value.value);
  if (value.kind === 'text') return outline(value).replaceAll(HOLE, '') === '' ? undefined : true;
  if (value.kind === 'table') return value.type || value.fields.size > 0 ? true : undefined;
  return value.kind === 'taint' || value.kind === 'foreign' || value.kind === 'list' ? undefined : true;
}

export function split(machine: Machine, value: Value): Split {
  const [yes, no]: [Path[], Path[]] = [[], []];
  const options = optionsOf(value);
  machine.step(options.length);
  for (const option of options) {
    const facts = assuming(machine.run.facts, option.facts);
    if (!facts) continue;
    const { unsteered } = option;
    const truth = truthOf(option);
    if (truth !== false) yes.push({ facts, unsteered });
    if (truth === true) continue;
    const absent = partsOf(option.value)
      .filter(isInput)
      .filter(({ shape }) => shape !== 'number');
    no.push({
      facts: withGuards(
        facts,
        absent.map(({ origin }) => [origin, GUARD.fixed]),
      ),
      unsteered,
    });
  }
  return yes.length + no.length === 0
    ? { yes: machine.run.facts, no: machine.run.facts }
    : { yes: join(yes), no: join(no) };
}

export function verdict({ yes, no }: Split): Value {
  return choose([...(yes ? [{ value: TRUE, facts: yes }] : []), ...(no ? [{ value: FALSE, facts: no }] : [])]);
}

export function negate(machine: Machine, value: Value): Value {
  const { yes, no } = split(machine, value);
  return verdict({ yes: no, no: yes });
}

export const originsOf = (value: Value | undefined): Origin[] => inputsOf(value).map(({ origin }) => origin);

/** A test on `subject` whose result tells something about the input in it. */
export function test(
  machine: Machine,
  subject: Value | undefined,
  { yes = 0, no = 0 }: { yes?: Guards; no?: Guards },
): Value {
  noteHostCheck(machine, subject);
  const origins = originsOf(subject);
  return verdict({ yes: machine.factsWith(origins, yes), no: machine.factsWith(origins, no) });
}

/** Allowlists and private-address checks come in too many forms to tell apart, so any test on a URL's host counts. */
export function noteHostCheck(machine: Machine, subject: Value | undefined): void {
  const hosts = inputsOf(subject).filter(({ shape }) => shape === 'host');
  if (hosts.length > 0)
    machine.learn(
      hosts.map(({ origin }) => origin),
      GUARD.host,
    );
}
