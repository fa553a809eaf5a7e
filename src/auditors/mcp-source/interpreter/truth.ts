import { choose, listOptions, textParts } from './choice.js';
import { assume, joinFacts, type Path, type PathFacts, withGuards } from './facts.js';
import { GUARD, type Guards } from './guards.js';
import { HOLE, listInputs, outline } from './inspect.js';
import type { Evaluator } from './machine.js';
import { FALSE, isInput, type Option, type Origin, TRUE, type Value } from './values.js';

/** What is known if a test holds, and if it fails. Undefined where that cannot happen. */
export interface TestFacts {
  readonly yes: PathFacts | undefined;
  readonly no: PathFacts | undefined;
}

/** Undefined when it can be either. An empty list or table is false in Python and true in JavaScript. */
export function truthiness({ value, truthy }: Pick<Option, 'value' | 'truthy'>): boolean | undefined {
  if (truthy) return true;
  if (value.kind === 'constant') return Boolean(value.value);
  if (value.kind === 'text') return outline(value).replaceAll(HOLE, '') === '' ? undefined : true;
  if (value.kind === 'table') return value.type || value.fields.size > 0 ? true : undefined;
  return value.kind === 'taint' || value.kind === 'external' || value.kind === 'list' ? undefined : true;
}

export function splitOnTruth(evaluator: Evaluator, value: Value): TestFacts {
  const [yes, no]: [Path[], Path[]] = [[], []];
  const options = listOptions(value);
  evaluator.step(options.length);
  for (const option of options) {
    const facts = assume(evaluator.run.facts, option.facts);
    if (!facts) continue;
    const { inputIndependent } = option;
    const truth = truthiness(option);
    if (truth !== false) yes.push({ facts, inputIndependent });
    if (truth === true) continue;
    const absent = textParts(option.value)
      .filter(isInput)
      .filter(({ shape }) => shape !== 'number');
    no.push({
      facts: withGuards(
        facts,
        absent.map(({ origin }) => [origin, GUARD.fixed]),
      ),
      inputIndependent,
    });
  }
  return yes.length + no.length === 0
    ? { yes: evaluator.run.facts, no: evaluator.run.facts }
    : { yes: joinFacts(yes), no: joinFacts(no) };
}

export function testResult({ yes, no }: TestFacts): Value {
  return choose([...(yes ? [{ value: TRUE, facts: yes }] : []), ...(no ? [{ value: FALSE, facts: no }] : [])]);
}

export function negate(evaluator: Evaluator, value: Value): Value {
  const { yes, no } = splitOnTruth(evaluator, value);
  return testResult({ yes: no, no: yes });
}

export const inputOrigins = (value: Value | undefined): Origin[] => listInputs(value).map(({ origin }) => origin);

/** A test on `subject` whose result tells something about the input in it. */
export function testInput(
  evaluator: Evaluator,
  subject: Value | undefined,
  { yes = 0, no = 0 }: { yes?: Guards; no?: Guards },
): Value {
  noteHostCheck(evaluator, subject);
  const origins = inputOrigins(subject);
  return testResult({ yes: evaluator.factsWith(origins, yes), no: evaluator.factsWith(origins, no) });
}

/** Allowlists and private-address checks come in too many forms to tell apart, so any test on a URL's host counts. */
export function noteHostCheck(evaluator: Evaluator, subject: Value | undefined): void {
  const hosts = listInputs(subject).filter(({ shape }) => shape === 'host');
  if (hosts.length > 0)
    evaluator.addGuards(
      hosts.map(({ origin }) => origin),
      GUARD.host,
    );
}
