import { ANY_KEY, type Primitive } from '../../../syntax/expression.js';
import { HEAD_BRANCH, TRIAGE_ACTIVITIES, WRITER_EVENTS } from '../data/events.js';
import { Guard, type Guards, NEVER, OPEN } from './guards.js';
import {
  constant,
  HOLE,
  ifFalse,
  ifTrue,
  isConstant,
  memberOf,
  outcome,
  possibleTexts,
  SAFE,
  textOf,
  type Value,
} from './value.js';

const TRUSTED_ASSOCIATIONS = new Set(['owner', 'member', 'collaborator']);
const HEAD_REPOSITORY = /\.(?:head\.repo|head_repository)\.(?:full_name|id|html_url|url|owner\.login)$/;
const OPENER = /\.(?:pull_request|issue|discussion)\.user\.(?:login|id)$/;
const COMMENTER = /\.(?:comment|review)\.user\.(?:login|id)$/;
const ACTOR =
  /^github\.(?:(?:triggering_)?actor(?:_id)?|event\.(?:sender|workflow_run\.(?:triggering_)?actor)\.(?:login|id|type))$/;
const THIS_REPOSITORY = /^github\.(?:repository|event\.repository\.|event\.workflow_run\.repository\.)|\.base\.repo\./;
/** The account ids are those of Dependabot and Renovate. */
const BOT = /\[bot\]$|^(?:bot|dependabot|renovate|49699333|29139614)$/;

/** The guard that is passed when `field` is one of `texts`, which are in lower case and written in the workflow. */
function guardOfChoice(field: string, texts: readonly string[]): number {
  if (HEAD_REPOSITORY.test(field)) return Guard.sameRepository;
  if (HEAD_BRANCH.test(field)) return Guard.namedBranch;
  if (OPENER.test(field)) return Guard.trustedAuthor;
  if (COMMENTER.test(field)) return Guard.trustedActor;
  if (ACTOR.test(field)) {
    if (texts.some((text) => BOT.test(text))) return Guard.botActor;
    return field.endsWith('.type') ? 0 : Guard.trustedActor;
  }
  if (field.endsWith('.author_association') && texts.every((text) => TRUSTED_ASSOCIATIONS.has(text))) {
    return /\.(?:comment|review)\./.test(field) ? Guard.trustedActor : Guard.trustedAuthor;
  }
  if (field === 'github.event.workflow_run.event') {
    return texts.every((text) => WRITER_EVENTS.has(text)) ? Guard.sameRepository : 0;
  }
  const isTriage = field === 'github.event.action' && texts.every((text) => TRIAGE_ACTIVITIES.has(text));
  return isTriage || field === 'github.event.label.name' ? Guard.triaged : 0;
}

/** A value that the maintainers set but the file does not show. */
function isConfigured({ field = '' }: Value): boolean {
  return THIS_REPOSITORY.test(field) || /^(?:vars|secrets)\./.test(field);
}

function guardOfMatch(subject: Value, other: Value, texts: readonly string[]): number {
  if (subject.field === undefined) return 0;
  const isWritten = texts.every((text) => text !== '' && !text.includes(HOLE));
  return isWritten || isConfigured(other) ? guardOfChoice(subject.field, texts) : 0;
}

const lowerTexts = (value: Value) => possibleTexts(value).map((text) => text.toLowerCase());
const whenPassed = (guard: number): Value => (guard === 0 ? SAFE : outcome([guard], OPEN));

/** GitHub compares strings without regard to case, and values of different types as numbers. */
function areEqual(a: Primitive, b: Primitive): boolean {
  return typeof a === 'string' && typeof b === 'string' ? a.toLowerCase() === b.toLowerCase() : Number(a) === Number(b);
}

/** Whether a string, whose known start is `known` up to its first hole, starts with `prefix`. Undefined if it may. */
function startsWith(known: string, prefix: string): boolean | undefined {
  const [start = ''] = known.split(HOLE, 1);
  if (start.startsWith(prefix)) return true;
  return start !== known && prefix.startsWith(start) ? undefined : false;
}

function equalsConstant(subject: Value, other: Value): Value {
  const text = textOf(other).toLowerCase();
  const mayEqual = (option: string) => (option.includes(HOLE) ? startsWith(option, text) !== false : option === text);
  if (typeof other.known === 'string' && !lowerTexts(subject).some(mayEqual)) return constant(false);
  const guard = guardOfMatch(subject, other, [text]);
  if (guard !== 0) return whenPassed(guard);
  if (subject.field === 'github.event.workflow_run.event' && text === 'pull_request')
    return outcome(OPEN, [Guard.otherEvent]);
  const isTest = subject.whenFalse !== undefined;
  if (text === '' || other.known === false || (text === 'false' && isTest))
    return outcome(ifFalse(subject), ifTrue(subject));
  // A job's result stands for its guards only when it says that the job succeeded.
  if (subject.field === 'needs.*.result' && text !== 'success') return SAFE;
  return outcome(ifTrue(subject), isTest && text === 'true' ? ifFalse(subject) : OPEN);
}

export function equals(left: Value, right: Value): Value {
  if (isConstant(left) && isConstant(right)) {
    const made: Guards = left.whenTrue ?? right.whenTrue ?? OPEN;
    // A step that is skipped sets no output, so even a constant one can fail the test.
    return areEqual(left.known, right.known) ? outcome(made, made === OPEN ? NEVER : OPEN) : constant(false);
  }
  if (isConstant(right)) return equalsConstant(left, right);
  if (isConstant(left)) return equalsConstant(right, left);
  return whenPassed(guardOfMatch(left, right, lowerTexts(right)) | guardOfMatch(right, left, lowerTexts(left)));
}

/** Looking for a part of a name is a guard only for labels, which an outsider cannot make. */
function hasPart(subject: Value, part: Value): Value {
  const { field = '' } = subject;
  if (field.includes('.labels.')) return whenPassed(Guard.label);
  if (field === 'github.event.label.name') return whenPassed(Guard.triaged);
  return whenPassed(ACTOR.test(field) && BOT.test(textOf(part).toLowerCase()) ? Guard.botActor : 0);
}

export function contains(haystack: Value, needle: Value): Value {
  const sought = textOf(needle).toLowerCase();
  const isList = haystack.structure !== undefined && haystack.field === undefined;
  const choices = lowerTexts(isList ? memberOf(haystack, ANY_KEY) : haystack);
  if (isConstant(needle) && !choices.some((choice) => choice.includes(HOLE))) {
    const found = choices.filter((choice) => (isList ? choice === sought : choice.includes(sought)));
    if (found.length === 0 || (!isList && choices.length === 1)) return constant(found.length > 0);
  }
  const listed = isList ? choices : choices.flatMap((choice) => choice.match(/[^\s,"'|]+/g) ?? ['']);
  const guard = guardOfMatch(needle, haystack, listed);
  return guard === 0 ? hasPart(haystack, needle) : whenPassed(guard);
}

export function hasAffix(side: 'startswith' | 'endswith', subject: Value, affix: Value): Value {
  const text = textOf(subject).toLowerCase();
  const sought = textOf(affix).toLowerCase();
  if (!isConstant(affix)) return SAFE;
  const decided =
    side === 'startswith' ? startsWith(text, sought) : isConstant(subject) ? text.endsWith(sought) : undefined;
  if (decided !== undefined) return constant(decided);
  const isOwnerPrefix = side === 'startswith' && sought.includes('/') && HEAD_REPOSITORY.test(subject.field ?? '');
  return isOwnerPrefix ? whenPassed(Guard.sameRepository) : hasPart(subject, affix);
}
