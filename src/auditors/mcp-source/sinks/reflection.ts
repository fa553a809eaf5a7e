import type { Span } from '../../../core/source-file.js';
import { allAlternatives, alternatives, applyFacts, textParts } from '../domain/choice.js';
import { GUARD, holds } from '../domain/facts.js';
import { isInput, isUnknown, type Single, type Taint, type Value } from '../domain/values.js';
import { listMethods } from '../evaluate/classes.js';
import { Recorder, type SinkCall } from './recorder.js';

// Members and modules that the caller picks by name.

const NAMED_AS_CLIENT = /client|api|sdk|service|conn|session/i;
const IS_CALLED = /(?:\?\.)?\(|\.(?:call|apply)\(/y;
const NEARBY = 400;

/** A fixed start, as in `handle_${name}`, keeps the choice among members that are meant for it. */
function findFreeName(names: readonly Value[]): Taint | undefined {
  return allAlternatives(names)
    .flatMap((name) => textParts(name).slice(0, 1).filter(isInput))
    .find(({ guards }) => !holds(guards, GUARD.code) && !holds(guards, GUARD.notPrivate));
}

/** An object with methods or credentials to reach, as opposed to a record, a reply or a table of constants. */
function isCapable(object: Single): boolean {
  if (object.kind === 'module') return true;
  if (object.kind === 'table')
    return object.type !== undefined && object !== object.type.statics && listMethods(object.type, object).length > 0;
  if (object.kind !== 'external') return false;
  if (isUnknown(object)) return NAMED_AS_CLIENT.test(object.name) && !object.args;
  return /^(?:os|sys|builtins|subprocess|shutil|fs|child_process|global(?:This|s\(\))?)$|^[^(]*\b(?:[A-Z]\w*|client|resource|create\w*)\(\)$/.test(
    object.path,
  );
}

/** Whether the code goes on to test the class of what it got. */
function testsResult({ source: { text }, start, end }: Span): boolean {
  const variable = /(\w{1,80}) = $/.exec(text.slice(Math.max(0, start - 90), start))?.[1];
  return variable !== undefined && text.slice(end, end + NEARBY).includes(`isinstance(${variable},`);
}

export function checkMember({ recorder, evidence, targets, sink, args }: SinkCall): undefined {
  const input = findFreeName(targets);
  // Where the name comes second, the object comes first.
  const isOpen = () => !sink.at || alternatives(args.values[0]).some(isCapable);
  if (input && isOpen() && !testsResult(evidence.at)) recorder.record('reflection', 'member', { ...evidence, input });
}

export function checkModule({ recorder, evidence, targets }: SinkCall): undefined {
  const input = findFreeName(targets);
  if (input) recorder.record('reflection', 'module', { ...evidence, input });
}

/** `object[key]`, which matters if it is then called. */
export function checkIndexed(recorder: Recorder, object: Value, key: Value, at: Span): void {
  IS_CALLED.lastIndex = at.end;
  const input = IS_CALLED.test(at.source.text) && findFreeName([applyFacts(key, recorder.evaluator.run.facts)]);
  if (input && alternatives(object).some(isCapable)) recorder.record('reflection', 'member', { at, input });
}
