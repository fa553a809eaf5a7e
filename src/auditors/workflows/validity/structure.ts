/** Walks a workflow or an action against GitHub's schema, once, for all the rules that need the result. */
import { memoize } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import type { Span } from '../../../core/source-file.js';
import { didYouMean, joinWords } from '../../../core/wording.js';
import { type DocumentNode, type MapEntry, type MapNode, scalarAt, type ScalarNode } from '../../../syntax/document.js';
import { findInterpolations, type Interpolation, parseCondition } from '../../../syntax/expression.js';
import { brief, identityPart } from '../define-rule.js';
import type { Definition, Job } from '../model/definitions.js';
import { isNearMiss } from './names.js';
import { type MapForm, ROOT_TYPES, type SchemaType } from './schema.js';

/**
 * What GitHub does about a mistake in some part of a file. It `refuses` most files that have one. It `tolerates` many
 * in the settings of an event, which then have no effect. It `ignores` the keys and kinds in the parts of an action
 * that only describe it.
 */
type Handling = 'refuses' | 'tolerates' | 'ignores';

interface Position {
  readonly type: SchemaType;
  readonly handling: Handling;
  /** The nearest key, or `''` at the top. */
  readonly key: string;
  /** Where to report that the value is empty or lacks something. */
  readonly at: Span;
  /** The job's id, `runs` in an action, or `''`. */
  readonly owner: string;
  readonly job: Job | undefined;
  readonly step: DocumentNode | undefined;
}

/** A key or value that holds expressions. */
export interface ExpressionSite extends Position {
  readonly scalar: ScalarNode;
  readonly interpolations: readonly Interpolation[];
}

interface Structure {
  readonly unknownKeys: Hit[];
  readonly missingKeys: Hit[];
  readonly conflictingKeys: Hit[];
  readonly repeatedKeys: Hit[];
  readonly invalidValues: Hit[];
  readonly sites: ExpressionSite[];
}

interface Walk extends Structure {
  readonly jobs: ReadonlyMap<string, Job>;
}

/** The types at which the handling changes, by their names in the schemas. */
const HANDLING = new Map<string, Handling>([
  ['on-strict', 'tolerates'],
  ['workflow-name', 'tolerates'],
  ['workflow-call', 'refuses'],
  ['runs-strict', 'refuses'],
  ['outputs', 'refuses'],
  ['input-default-context', 'refuses'],
]);

const CONDITION_TYPES = new Set(['job-if', 'step-if', 'snapshot-if', 'runs-if']);
const STEP_TYPES = new Set(['steps-item', 'composite-step']);

/** What a name is called, by the type that holds it. */
const NOUNS = new Map([
  ['on-strict', 'an event'],
  ['on-string-strict', 'an event'],
  ['permissions', 'a permission'],
]);

const BOOLEAN = /^(?:true|True|TRUE|false|False|FALSE)$/;
const MAX_LISTED_WORDS = 6;
/** No longer text is a way to write null. */
const NULL_LENGTH = 4;

export const isPlainBoolean = ({ style, text }: ScalarNode): boolean => style === 'plain' && BOOLEAN.test(text);
export const isPlainNumber = ({ style, text }: ScalarNode): boolean => style === 'plain' && !Number.isNaN(Number(text));
export const isComputed = (node: DocumentNode | undefined): boolean =>
  node?.kind === 'scalar' && node.text.includes('${{');

function describePlace({ key, type, owner }: Position): string {
  if (STEP_TYPES.has(type.name)) return 'this step';
  if (type.name === 'job') return `job "${brief(owner)}"`;
  return key ? `"${brief(key)}"` : 'this file';
}

function describeAllowed(type: SchemaType): string {
  const words = type.words.length > MAX_LISTED_WORDS ? ['a known name'] : type.words;
  const kinds = [
    type.text && 'a text',
    type.boolean && 'true or false',
    type.number && 'a number',
    type.items && 'a list',
    type.forms.length > 0 && 'a map',
  ];
  return joinWords([...words, ...kinds.filter((kind) => typeof kind === 'string')], 'or') || 'no value';
}

const rateMistake = ({ handling }: Position): Severity => (handling === 'refuses' ? 'error' : 'warn');

function reportWrongKind(node: DocumentNode, found: string, position: Position, walk: Walk): void {
  if (position.handling === 'ignores') return;
  walk.invalidValues.push({
    at: node.kind === 'scalar' && node.text ? node : position.at,
    severity: rateMistake(position),
    message: `Expected ${describeAllowed(position.type)} for ${describePlace(position)}, but found ${found}.`,
    identity: [position.owner, identityPart(position.key), 'kind'],
  });
}

function checkWord(node: ScalarNode, position: Position, walk: Walk): void {
  const { type, key, owner, handling } = position;
  // The runner ignores the case of `using`.
  if (handling === 'ignores' || type.words.includes(key === 'using' ? node.text.toLowerCase() : node.text)) return;
  const noun = key === 'types' ? 'an activity type of this event' : type.name.startsWith('on-') && 'an event';
  // GitHub adds events, activity types and runtimes, but hardly a level of access.
  const isCertain = type.name.startsWith('permission') || isNearMiss(node.text, type.words);
  (noun ? walk.unknownKeys : walk.invalidValues).push({
    at: node,
    severity: isCertain ? 'error' : 'warn',
    message: noun
      ? `"${brief(node.text)}" is not ${noun}.`
      : `Expected ${describeAllowed(type)} for ${describePlace(position)}, but found "${brief(node.text)}".`,
    suggestion: didYouMean(node.text, type.words),
    identity: [owner, identityPart(key), identityPart(node.text)],
  });
}

function toSite(position: Position, scalar: ScalarNode, interpolations: readonly Interpolation[]): ExpressionSite {
  const { type, handling, key, at, owner, job, step } = position;
  return { type, handling, key, at, owner, job, step, scalar, interpolations };
}

function checkScalar(node: ScalarNode, position: Position, walk: Walk): void {
  const { type, handling } = position;
  const isEmpty = node.text === '' || !scalarAt(node);
  if (isComputed(node)) {
    walk.sites.push(toSite(position, node, findInterpolations(node)));
  } else if (isEmpty) {
    const isHarmless = handling === 'tolerates' && type.forms.length > 0 && type.name !== 'on-strict';
    if (!type.null && type.text !== 'any' && !isHarmless) reportWrongKind(node, 'nothing', position, walk);
  } else if (CONDITION_TYPES.has(type.name)) {
    const condition = node.text.trim() ? parseCondition(node) : undefined;
    if (condition) walk.sites.push(toSite(position, node, [condition]));
  } else if (type.text || (type.boolean && isPlainBoolean(node)) || (type.number && isPlainNumber(node))) {
    return;
  } else if (type.words.length > 0) {
    checkWord(node, position, walk);
  } else if (handling === 'tolerates' && type.items) {
    checkScalar(node, { ...position, type: type.inner(type.items) }, walk);
  } else {
    reportWrongKind(node, node.style === 'plain' ? 'another value' : 'a quoted text', position, walk);
  }
}

/** The form that the author most likely meant: the first of those that have the most of their required and other keys. */
function chooseForm(map: MapNode, forms: readonly MapForm[]): MapForm | undefined {
  if (forms.length < 2) return forms[0];
  const { entries } = map;
  let best: MapForm | undefined;
  let bestScore = -1;
  for (const form of forms) {
    const isComplete = form.required.every((name) => map.find(name));
    if (!isComplete && bestScore >= entries.length) continue;
    const score = entries.reduce(
      (count, { name }) => (form.keys.has(name) ? count + 1 : count),
      isComplete ? entries.length : 0,
    );
    if (score === 2 * entries.length) return form;
    if (score <= bestScore) continue;
    best = form;
    bestScore = score;
  }
  return best;
}

function reportUnexpectedKey({ name, key }: MapEntry, form: MapForm, position: Position, walk: Walk): void {
  const { type, owner, handling } = position;
  const identity = [owner, identityPart(position.key), identityPart(name)];
  if (type.forms.some(({ keys }) => keys.has(name))) {
    const message = `"${name}" cannot be used together with "${form.required.find((one) => one !== 'using') ?? ''}".`;
    walk.conflictingKeys.push({ at: key, message, identity });
    return;
  }
  const known = type.forms.flatMap(({ keys }) => [...keys.keys()]);
  walk.unknownKeys.push({
    at: key,
    severity: handling !== 'ignores' && isNearMiss(name, known) ? 'error' : 'warn',
    message: `"${brief(name)}" is not ${NOUNS.get(type.name) ?? `a key of ${describePlace(position)}`}.`,
    suggestion: didYouMean(name, known),
    identity,
  });
}

function checkRequiredKeys(map: MapNode, form: MapForm, position: Position, walk: Walk): void {
  for (const name of form.required) {
    // An action needs a name and a description only to be listed in the Marketplace.
    if (map.find(name) || (position.handling === 'ignores' && name !== 'runs')) continue;
    // A misspelt key is reported once, as unknown.
    if (map.entries.some((entry) => !form.keys.has(entry.name) && isNearMiss(entry.name, [name]))) continue;
    const isUndecided = form === position.type.forms[0] && (name === 'run' || name === 'runs-on');
    walk.missingKeys.push({
      at: position.at,
      message: `"${name}" ${isUndecided ? 'or "uses" ' : ''}is missing from ${describePlace(position)}.`,
      identity: [position.owner, identityPart(position.key), name],
    });
  }
}

/** Keys that are the same letter for letter are the YAML parser's to report. */
function checkRepeatedKeys({ entries }: MapNode, position: Position, walk: Walk): void {
  const seen = new Map<string, MapEntry>();
  for (const entry of entries) {
    const name = entry.name.toLowerCase();
    const first = seen.get(name);
    if (!first) seen.set(name, entry);
    else if (first.name !== entry.name) {
      walk.repeatedKeys.push({
        at: entry.key,
        severity: rateMistake(position),
        message: `"${brief(entry.name)}" repeats "${brief(first.name)}", since GitHub ignores the case of keys.`,
        related: [{ at: first.key, label: 'first used here' }],
        identity: [position.owner, identityPart(position.key), identityPart(entry.name)],
      });
    }
  }
}

function enter(position: Position, typeName: string, { name, key }: MapEntry, walk: Walk): Position {
  const isJob = typeName === 'job';
  return {
    type: position.type.inner(typeName),
    handling: HANDLING.get(typeName) ?? position.handling,
    key: name,
    at: key,
    owner: isJob || typeName === 'runs-strict' ? name : position.owner,
    job: isJob ? walk.jobs.get(name) : position.job,
    step: position.step,
  };
}

/** Most values are text with no expression, at a place that takes any. There is nothing to say of them. */
function isAcceptedText(node: DocumentNode, type: SchemaType): boolean {
  return (
    node.kind === 'scalar' &&
    (type.text === 'any' || (type.text !== undefined && node.text.length > NULL_LENGTH)) &&
    !node.text.includes('${{') &&
    !CONDITION_TYPES.has(type.name)
  );
}

function checkMap(map: MapNode, form: MapForm, position: Position, walk: Walk): void {
  let hasComputedKey = false;
  const { entries } = map;
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] as MapEntry;
    const fixedType = form.keys.get(entry.name);
    const typeName = fixedType ?? form.otherKeys;
    if (!fixedType && isComputed(entry.key)) {
      hasComputedKey = true;
      // `${{ insert }}` is a directive that merges its value into the map.
      const interpolations = findInterpolations(entry.key).filter(({ text }) => text !== 'insert');
      walk.sites.push(toSite(position, entry.key, interpolations));
      checkNode(entry.value, enter(position, typeName ?? 'any', entry, walk), walk);
    } else if (!typeName) reportUnexpectedKey(entry, form, position, walk);
    else if (!isAcceptedText(entry.value, position.type.inner(typeName)))
      checkNode(entry.value, enter(position, typeName, entry, walk), walk);
  }
  if (form.otherKeys && map.entries.length > 1) checkRepeatedKeys(map, position, walk);
  if (!hasComputedKey) checkRequiredKeys(map, form, position, walk);
}

function checkNode(node: DocumentNode, position: Position, walk: Walk): void {
  const { type } = position;
  if (node.kind === 'scalar') {
    checkScalar(node, position, walk);
  } else if (node.kind === 'map') {
    const form = chooseForm(node, type.forms);
    if (form) checkMap(node, form, position, walk);
    else if (!type.null || node.entries.length > 0) reportWrongKind(node, 'a map', position, walk);
  } else if (type.items) {
    const itemType = type.inner(type.items);
    const isStep = STEP_TYPES.has(type.items);
    for (const item of node.items) {
      const at = item.kind === 'map' ? (item.entries[0]?.key ?? item) : item;
      checkNode(item, { ...position, type: itemType, at, step: isStep ? item : position.step }, walk);
    }
  } else if (!type.null || node.items.length > 0) {
    reportWrongKind(node, 'a list', position, walk);
  }
}

export const checkStructure = memoize((definition: Definition): Structure => {
  const { kind, root } = definition;
  const walk: Walk = {
    jobs: new Map(kind === 'workflow' ? definition.jobs.map((job) => [job.owner, job]) : []),
    unknownKeys: [],
    missingKeys: [],
    conflictingKeys: [],
    repeatedKeys: [],
    invalidValues: [],
    sites: [],
  };
  const handling = kind === 'workflow' ? 'refuses' : 'ignores';
  const at = root.entries[0]?.key ?? root;
  checkNode(root, { type: ROOT_TYPES[kind], handling, key: '', at, owner: '', job: undefined, step: undefined }, walk);
  return walk;
});
