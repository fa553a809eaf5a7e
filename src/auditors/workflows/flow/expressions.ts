/** Evaluates `${{ }}` expressions and `if:` conditions. A comparison that keeps outsiders out yields a guard. */
import { memoize } from '../../../core/collections.js';
import type { DocumentNode, ScalarNode } from '../../../syntax/document.js';
import {
  ANY_KEY,
  type Expression,
  findInterpolations,
  type Interpolation,
  parseCondition,
  type Primitive,
  subexpressions,
} from '../../../syntax/expression.js';
import { HEAD_BRANCH, needsTriage, WRITER_EVENTS } from '../data/events.js';
import type { JobOrStep } from '../model/definitions.js';
import { both, either, Guard, type Guards, mergeOrigins, NEVER, OPEN, readAt } from './taint.js';
import {
  addGuards,
  allOrigins,
  arrayValue,
  concat,
  constant,
  derivedFrom,
  deserialise,
  HOLE,
  ifFalse,
  ifTrue,
  isConstant,
  isPlain,
  knownText,
  mapOrigins,
  objectValue,
  possibleTexts,
  readMember,
  SAFE,
  serialise,
  tainted,
  testResult,
  union,
  type Value,
} from './value.js';

/** The contexts by name. One that is absent is taken to be safe. */
export type ContextScope = (context: string) => Value | undefined;

interface Condition {
  readonly whenTrue: Guards;
  readonly whenFalse: Guards;
  /** It calls `always()` or the like, so it does not wait for what came before to succeed. */
  readonly ignoresFailure: boolean;
}

const TRUSTED_ASSOCIATIONS = new Set(['owner', 'member', 'collaborator']);
const HEAD_REPOSITORY = /\.(?:head\.repo|head_repository)\.(?:full_name|id|html_url|url|owner\.login)$/;
const OPENER = /\.(?:pull_request|issue|discussion)\.user\.(?:login|id)$/;
const COMMENTER = /\.(?:comment|review)\.user\.(?:login|id)$/;
const ACTOR =
  /^github\.(?:(?:triggering_)?actor(?:_id)?|event\.(?:sender|workflow_run\.(?:triggering_)?actor)\.(?:login|id|type))$/;
const THIS_REPOSITORY = /^github\.(?:repository|event\.repository\.|event\.workflow_run\.repository\.)|\.base\.repo\./;
/** The account ids are those of Dependabot and Renovate. */
const BOT = /\[bot\]$|^(?:bot|dependabot|renovate|49699333|29139614)$/;

const SAFE_FUNCTIONS = new Set(['hashfiles', 'success', 'failure', 'cancelled', 'always']);

const BOOLEAN = /^(?:true|false)$/i;

const NO_CONDITION: Condition = { whenTrue: OPEN, whenFalse: NEVER, ignoresFailure: false };
const STATUS_FUNCTIONS = new Set(['always', 'cancelled', 'failure']);

/** The guard that is passed when `field` is one of `texts`, which are in lower case and written in the workflow. */
function findFieldGuard({ field = '', formLabels }: Value, texts: readonly string[]): number {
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
  if (field === 'github.event.label.name') return texts.some((text) => formLabels?.includes(text)) ? 0 : Guard.triaged;
  return field === 'github.event.action' && needsTriage(texts, formLabels) ? Guard.triaged : 0;
}

/** A value that the maintainers set but the file does not show. */
function isConfigured({ field = '' }: Value): boolean {
  return THIS_REPOSITORY.test(field) || /^(?:vars|secrets)\./.test(field);
}

function findMatchGuard(subject: Value, other: Value, texts: readonly string[]): number {
  if (subject.field === undefined) return 0;
  const isWritten = texts.every((text) => text !== '' && !text.includes(HOLE));
  return isWritten || isConfigured(other) ? findFieldGuard(subject, texts) : 0;
}

const lowerTexts = (value: Value) => possibleTexts(value).map((text) => text.toLowerCase());
const whenPassed = (guard: number): Value => (guard === 0 ? SAFE : testResult([guard], OPEN));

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

function testEqualsConstant(subject: Value, other: Value): Value {
  const text = knownText(other).toLowerCase();
  const mayEqual = (option: string) => (option.includes(HOLE) ? startsWith(option, text) !== false : option === text);
  if (typeof other.known === 'string' && !lowerTexts(subject).some(mayEqual)) return constant(false);
  const guard = findMatchGuard(subject, other, [text]);
  if (guard !== 0) return whenPassed(guard);
  const namesEvent = subject.field === 'github.event.workflow_run.event' || subject.field === 'github.event_name';
  if (namesEvent && text === 'pull_request') return testResult(OPEN, [Guard.otherEvent]);
  const isTest = subject.whenFalse !== undefined;
  if (text === '' || other.known === false || (text === 'false' && isTest))
    return testResult(ifFalse(subject), ifTrue(subject));
  // A job's result stands for its guards only when it says that the job succeeded.
  if (subject.field === 'needs.*.result' && text !== 'success') return SAFE;
  return testResult(ifTrue(subject), isTest && text === 'true' ? ifFalse(subject) : OPEN);
}

function testEquals(left: Value, right: Value): Value {
  if (isConstant(left) && isConstant(right)) {
    const made: Guards = left.whenTrue ?? right.whenTrue ?? OPEN;
    // A step that is skipped sets no output, so even a constant one can fail the test.
    return areEqual(left.known, right.known) ? testResult(made, made === OPEN ? NEVER : OPEN) : constant(false);
  }
  if (isConstant(right)) return testEqualsConstant(left, right);
  if (isConstant(left)) return testEqualsConstant(right, left);
  return whenPassed(findMatchGuard(left, right, lowerTexts(right)) | findMatchGuard(right, left, lowerTexts(left)));
}

/** Looking for a part of a name is a guard only for labels that no template applies, which an outsider cannot get. */
function testPart(subject: Value, part: Value, matches: (label: string, sought: string) => boolean): Value {
  const { field = '', formLabels = [] } = subject;
  const isFormLabel = lowerTexts(part).some((sought) => formLabels.some((label) => matches(label, sought)));
  if (isFormLabel && field.includes('.label')) return SAFE;
  if (field.includes('.labels.')) return whenPassed(Guard.label);
  if (field === 'github.event.label.name') return whenPassed(Guard.triaged);
  return whenPassed(ACTOR.test(field) && BOT.test(knownText(part).toLowerCase()) ? Guard.botActor : 0);
}

function testContains(haystack: Value, needle: Value): Value {
  const sought = knownText(needle).toLowerCase();
  const isList = haystack.structure !== undefined && haystack.field === undefined;
  const choices = lowerTexts(isList ? readMember(haystack, ANY_KEY) : haystack);
  if (isConstant(needle) && !choices.some((choice) => choice.includes(HOLE))) {
    const found = choices.filter((choice) => (isList ? choice === sought : choice.includes(sought)));
    if (found.length === 0 || (!isList && choices.length === 1)) return constant(found.length > 0);
  }
  const listed = isList ? choices : choices.flatMap((choice) => choice.match(/[^\s,"'|]+/g) ?? ['']);
  const guard = findMatchGuard(needle, haystack, listed);
  if (guard !== 0) return whenPassed(guard);
  // A list of names is searched for a whole name. Once it is joined or made JSON, any part will do.
  const isWhole = haystack.structure !== undefined && haystack.field?.endsWith('.labels.*.name');
  return testPart(haystack, needle, (label, text) => (isWhole ? label === text : `"${label}"`.includes(text)));
}

function testAffix(side: 'startswith' | 'endswith', subject: Value, affix: Value): Value {
  const text = knownText(subject).toLowerCase();
  const sought = knownText(affix).toLowerCase();
  if (!isConstant(affix)) return SAFE;
  const decided =
    side === 'startswith' ? startsWith(text, sought) : isConstant(subject) ? text.endsWith(sought) : undefined;
  if (decided !== undefined) return constant(decided);
  const isOwnerPrefix = side === 'startswith' && sought.includes('/') && HEAD_REPOSITORY.test(subject.field ?? '');
  if (isOwnerPrefix) return whenPassed(Guard.sameRepository);
  return testPart(subject, affix, (label) =>
    side === 'startswith' ? label.startsWith(sought) : label.endsWith(sought),
  );
}

const negate = (value: Value) => testResult(ifFalse(value), ifTrue(value));

/** `a && b` is `a` only when that is falsy, which is harmless. */
function and(a: Value, b: Value): Value {
  const passed = ifTrue(a);
  if (passed.length === 0) return isConstant(a) ? constant(a.known) : constant(false);
  const whenFalse = either(ifFalse(a), ifFalse(b));
  const result = ifFalse(a).length === 0 ? b : union([b, constant(null)]);
  return { ...addGuards(result, passed), whenTrue: both(passed, ifTrue(b)), whenFalse };
}

function or(a: Value, b: Value): Value {
  const failed = ifFalse(a);
  if (failed.length === 0) return a;
  if (ifTrue(a).length === 0)
    return a.origins.length === 0 ? b : { ...b, origins: mergeOrigins([b.origins, a.origins]) };
  const truthy = a.options ? { ...a, options: a.options.filter(Boolean) } : a;
  const whenTrue = either(ifTrue(a), both(failed, ifTrue(b)));
  return { ...union([truthy, addGuards(b, failed)]), whenTrue, whenFalse: both(failed, ifFalse(b)) };
}

function format([template = SAFE, ...values]: readonly Value[], site: Interpolation): Value {
  if (!isConstant(template)) return derivedFrom([template, ...values]);
  const pieces = knownText(template)
    .split(/(\{\{|\}\}|\{\d{1,3}\})/)
    .map((piece, position) => {
      if (position % 2 === 0) return constant(piece);
      return piece.length === 2 ? constant(piece.charAt(0)) : (values[Number(piece.slice(1, -1))] ?? SAFE);
    });
  return concat(pieces, site);
}

/** `case(test, result, test, result, …, default)`. */
function choose(operands: readonly Value[]): Value {
  const results: Value[] = [];
  let reached = OPEN;
  for (let index = 0; index < operands.length; index += 2) {
    const [test = SAFE, result] = [operands[index], operands[index + 1]];
    const chosen = result ? both(reached, ifTrue(test)) : reached;
    if (chosen.length > 0) results.push(addGuards(result ?? test, chosen));
    reached = result ? both(reached, ifFalse(test)) : NEVER;
  }
  return union(results);
}

function callFunction(name: string, operands: readonly Value[], site: Interpolation): Value {
  const { 0: first = SAFE, 1: second = SAFE } = operands;
  switch (name) {
    case 'contains':
      return testContains(first, second);
    case 'startswith':
    case 'endswith':
      return testAffix(name, first, second);
    case 'format':
      return format(operands, site);
    case 'case':
      return choose(operands);
    case 'tojson':
      return {
        ...serialise(first),
        formLabels: first.formLabels,
        field: first.field?.includes('.labels') ? `${first.field}.${ANY_KEY}` : undefined,
      };
    case 'fromjson':
      return deserialise(first);
    case 'join':
      return {
        ...derivedFrom([first, readMember(first, ANY_KEY), second]),
        field: first.field,
        formLabels: first.formLabels,
      };
    default:
      return SAFE_FUNCTIONS.has(name) ? SAFE : tainted(mergeOrigins(operands.map(allOrigins)));
  }
}

function evaluateIn(expression: Expression, scope: ContextScope, site: Interpolation): Value {
  if (expression.kind === 'literal') return constant(expression.value);
  if (expression.kind === 'context') return scope(expression.name) ?? SAFE;
  if (expression.kind === 'member') return readMember(evaluateIn(expression.of, scope, site), expression.key);
  const operands = expression.operands.map((operand) => evaluateIn(operand, scope, site));
  const { 0: first = SAFE, 1: second = SAFE } = operands;
  switch (expression.kind) {
    case 'not':
      return negate(first);
    case 'and':
      return operands.reduce(and);
    case 'or':
      return operands.reduce(or);
    case 'compare':
      if (expression.operator === '==') return testEquals(first, second);
      return expression.operator === '!=' ? negate(testEquals(first, second)) : SAFE;
    case 'call':
      return callFunction(expression.name, operands, site);
    case 'unparsed':
      return tainted(mergeOrigins(operands.map(allOrigins)));
  }
}

export function evaluateInterpolation(interpolation: Interpolation, scope: ContextScope): Value {
  const value = evaluateIn(interpolation.expression, scope, interpolation);
  return isPlain(value) ? value : mapOrigins(value, (origin) => readAt(origin, interpolation));
}

/** A scalar with its expressions replaced. One that is a single expression keeps that expression's type. */
export function evaluateScalar(scalar: ScalarNode, scope: ContextScope): Value {
  const { text, style } = scalar;
  const interpolations = findInterpolations(scalar);
  const first = interpolations[0];
  if (!first) return constant(style === 'plain' && BOOLEAN.test(text) ? text.toLowerCase() === 'true' : text);
  if (first.end - first.start === text.trim().length) return evaluateInterpolation(first, scope);
  const pieces: Value[] = [];
  let done = 0;
  for (const interpolation of interpolations) {
    pieces.push(constant(text.slice(done, interpolation.start)), evaluateInterpolation(interpolation, scope));
    done = interpolation.end;
  }
  pieces.push(constant(text.slice(done)));
  return concat(pieces, scalar);
}

export function evaluateNode(node: DocumentNode, scope: ContextScope): Value {
  if (node.kind === 'scalar') return evaluateScalar(node, scope);
  if (node.kind === 'list') return arrayValue(node.items.map((item) => evaluateNode(item, scope)));
  return objectValue(node.entries.map(({ name, value }) => [name.toLowerCase(), evaluateNode(value, scope)]));
}

const testsStatus = memoize((expression: Expression) =>
  subexpressions(expression).some((part) => part.kind === 'call' && STATUS_FUNCTIONS.has(part.name)),
);

export function evaluateCondition({ condition }: JobOrStep, scope: ContextScope): Condition {
  const test = condition && parseCondition(condition);
  if (!test) return NO_CONDITION;
  const value = evaluateInterpolation(test, scope);
  return { whenTrue: ifTrue(value), whenFalse: ifFalse(value), ignoresFailure: testsStatus(test.expression) };
}
