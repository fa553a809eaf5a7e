/** The contexts that a run starts with, and the taint of each field of the event payload. */
import { getOrCreate } from '../../../core/collections.js';
import { type DocumentNode, entriesAt, nodeAt, scalarsAt, textAt } from '../../../syntax/document.js';
import { ANY_KEY } from '../../../syntax/expression.js';
import {
  CODE_FIELDS,
  COMMENT_EVENTS,
  FORK_EVENTS,
  needsTriage,
  OUTSIDER_FIELDS,
  type OutsiderField,
  PAYLOAD_KEYS,
  PLAINLY_NAMED,
  PRIVILEGED_EVENTS,
  WRITER_KEYS,
} from '../data/events.js';
import type { Trigger } from '../model/definitions.js';
import type { FormLabels } from '../model/form-labels.js';
import type { ContextScope } from './expressions.js';
import type { Activation } from './facts.js';
import { Guard, mergeOrigins, newOrigin, OPEN, type Origin } from './taint.js';
import {
  allOrigins,
  arrayValue,
  constant,
  HOLE,
  knownText,
  lazyObject,
  newValue,
  NULL,
  objectValue,
  readMember,
  SAFE,
  Structure,
  tainted,
  union,
  type Value,
} from './value.js';
import { RUNNER_PATHS } from './workspace.js';

/** Where a tree of payload fields comes from. */
interface PayloadSource {
  readonly event: string;
  /** Set for a reply of the API, which has the shape of the payload's object of the same name. */
  readonly fetchedBy?: string;
  readonly formLabels?: readonly string[] | undefined;
}

/** One way for a workflow or an action to start. */
export interface Start {
  readonly activation: Activation;
  /** The contexts that stay the same through the run, and the `inputs` that it starts with. */
  readonly scope: ContextScope;
  /** Equal for starts whose contexts are alike. */
  readonly key: string;
}

type RefKind = 'heads' | 'tags' | 'pull';

/** The event of a reusable workflow or an action that nothing here calls: it could be any. */
export const ANY_EVENT = '*';

/** No payload is nested so deeply, and each key more would copy the path again. */
const MAX_PATH_LENGTH = 32;

/** Fields of the payload that hold an address of the API, each with a path of that kind. */
const LINKS = [
  ['pull_request.url', 'repos/a/b/pulls/1'],
  ['issue.url', 'repos/a/b/issues/1'],
  ['.comments_url', 'repos/a/b/issues/1/comments'],
] as const;

const PLAIN_TYPES = new Set(['boolean', 'number', 'choice', 'environment']);

function supplies({ event }: PayloadSource, key: string | undefined): boolean {
  return event === ANY_EVENT || (PAYLOAD_KEYS.get(key ?? '')?.includes(event) ?? true);
}

function describeField({ fetchedBy }: PayloadSource, path: readonly string[]): string {
  return fetchedBy ? `${path.slice(1).join('.')} from ${fetchedBy}` : `github.event.${path.join('.')}`;
}

function outsiderOrigin(source: PayloadSource, { path, author, multiline }: OutsiderField): Origin {
  const isEditedComment = path[0] === 'changes' && COMMENT_EVENTS.has(source.event);
  return newOrigin(supplies(source, path[0]) ? 'outsider' : 'dormant', describeField(source, path), {
    author: isEditedComment ? 'commenter' : author,
    multiline,
    fetched: source.fetchedBy !== undefined,
  });
}

function otherOrigins(source: PayloadSource, path: readonly string[], isOutsiders: boolean): Origin[] {
  if (!supplies(source, path[0])) return [];
  const code = CODE_FIELDS.get(path.join('.'));
  if (code) return [newOrigin(code, describeField(source, path), { fetched: source.fetchedBy !== undefined })];
  const key = path.at(-1) ?? '';
  const isFreeText = WRITER_KEYS.has(key) && !(key === 'name' && PLAINLY_NAMED.has(path.at(-2) ?? ''));
  return path[0] === 'client_payload' || (isFreeText && !isOutsiders)
    ? [newOrigin('writer', describeField(source, path))]
    : [];
}

/** Booleans of the payload that are guards by themselves. */
function findBooleanGuards(field: string): Partial<Value> {
  if (/(?:head\.repo|head_repository)\.fork$/.test(field)) return { whenTrue: OPEN, whenFalse: [Guard.sameRepository] };
  return field.endsWith('pull_request.merged') ? { whenTrue: [Guard.merged], whenFalse: OPEN } : {};
}

/** `candidates` are the outsider's fields that lie at or under `path`. */
function fieldAt(source: PayloadSource, path: readonly string[], candidates: readonly OutsiderField[]): Value {
  const toOrigins = (fields: readonly OutsiderField[]) =>
    mergeOrigins(fields.map((field) => [outsiderOrigin(source, field)]));
  const here = candidates.filter((field) => field.path.length === path.length);
  const origins = [...toOrigins(here), ...otherOrigins(source, path, here.length > 0)];
  const member = (key: string) => {
    const under = candidates.filter((field) => key === ANY_KEY || field.path[path.length] === key);
    return fieldAt(source, [...path, key], under);
  };
  const field = ['github.event', ...path].join('.');
  return {
    ...SAFE,
    known: supplies(source, path[0]) ? HOLE : null,
    origins,
    field,
    formLabels: source.formLabels,
    structure:
      here.length > 0 || path.length >= MAX_PATH_LENGTH
        ? undefined
        : new Structure(member, () => mergeOrigins([origins, toOrigins(candidates)])),
    ...findBooleanGuards(field),
  };
}

/** What `fetchedBy`, a command or an API method, gives for an issue, a pull request or a comment. */
export function fetchedObject(kind: 'issue' | 'pull_request' | 'comment', fetchedBy: string): Value {
  const fields = OUTSIDER_FIELDS.filter(({ path }) => path[0] === kind);
  return fieldAt({ event: ANY_EVENT, fetchedBy }, [kind], fields);
}

/** The files or the commits of a pull request, with the keys of both the REST API and `gh pr view`, in lower case. */
export function fetchedChanges(kind: 'files' | 'commits', fetchedBy: string): Value {
  const text = (key: string, multiline: boolean): [string, Value] => [
    key,
    tainted([
      newOrigin('outsider', `${kind}.*.${key} from ${fetchedBy}`, { author: 'head', multiline, fetched: true }),
    ]),
  ];
  const members: [string, Value][] =
    kind === 'files'
      ? ['filename', 'previous_filename', 'path', 'patch'].map((key) => text(key, true))
      : [text('messageheadline', false), text('messagebody', true), ['commit', objectValue([text('message', true)])]];
  return arrayValue([contextWith(kind, Object.fromEntries(members))]);
}

/** The reply of the REST API to a request for `address`, if it is about issues or pull requests. */
export function findRestReply(address: Value, by: string): Value | undefined {
  const linked = LINKS.find(([field]) => address.field?.endsWith(field))?.[1];
  // Octokit fills in `{pull_number}` and `:pull_number`.
  const path =
    linked ??
    knownText(address)
      .replace(/(?<=\/)(?:\{\w+\}|:\w+)/g, HOLE)
      .trim();
  const [, collection, id, rest] =
    /\/(pulls|issues)(?:\/(\0+|\d+))?(?:\/(comments|reviews|files|commits))?(?:\?|$)/.exec(path) ?? [];
  if (!collection || !/(?:^|\/)repos\//.test(path)) return undefined;
  if (rest === 'files' || rest === 'commits') return fetchedChanges(rest, by);
  const item = fetchedObject(rest ? 'comment' : collection === 'pulls' ? 'pull_request' : 'issue', by);
  return id && !rest ? item : arrayValue([item]);
}

/** Whether GitHub limits the input to values that cannot be code. */
export function isPlainlyTyped(declaration: DocumentNode): boolean {
  return PLAIN_TYPES.has(textAt(declaration, 'type') ?? '');
}

function declaredInputs(declarations: DocumentNode | undefined, kind: 'writer' | 'unknown'): Value {
  const freeText = (name: string) => tainted([newOrigin(kind, `inputs.${name}`)]);
  return objectValue(
    entriesAt(declarations).map(({ name, value }) => [
      name.toLowerCase(),
      isPlainlyTyped(value) ? SAFE : freeText(name),
    ]),
  );
}

/** An object with some known members. Any other is safe. */
function contextWith(name: string, members: Readonly<Record<string, Value>>): Value {
  const find = (key: string) => (Object.hasOwn(members, key) ? members[key] : { ...SAFE, field: `${name}.${key}` });
  return { ...lazyObject(() => Object.keys(members), find), field: name };
}

function overlay(base: Value, members: ReadonlyMap<string, Value>): Value {
  const member = (key: string) => members.get(key) ?? readMember(base, key);
  return { ...base, structure: new Structure(member, () => allOrigins(base)) };
}

/** A push is followed once for branches and once for tags, since release workflows tell the two apart. */
function listRefKinds({ event, settings }: Trigger): (RefKind | undefined)[] {
  if (event === 'release') return ['tags'];
  if (FORK_EVENTS.has(event)) return ['pull'];
  if (event !== 'push') return [event === 'schedule' || PRIVILEGED_EVENTS.has(event) ? 'heads' : undefined];
  const filters = (name: string) => nodeAt(settings, name) ?? nodeAt(settings, `${name}-ignore`);
  if (!filters('branches') === !filters('tags')) return ['heads', 'tags'];
  return [filters('tags') ? 'tags' : 'heads'];
}

function githubContext(event: string, payload: Value, refKind: RefKind | undefined): Value {
  const renamed = (name: string, ...keys: string[]): Value => {
    const { known, field, origins } = keys.reduce(readMember, payload);
    return { ...SAFE, known: known ?? '', field, origins: origins.map((origin) => ({ ...origin, name })) };
  };
  const ref = (name: string, known: string): Value =>
    newValue(known, refKind === 'pull' ? [] : [newOrigin('writer', `github.${name}`)]);
  return contextWith('github', {
    event: payload,
    event_name: event === ANY_EVENT ? { ...SAFE, field: 'github.event_name' } : constant(event),
    head_ref: renamed('github.head_ref', 'pull_request', 'head', 'ref'),
    base_ref: renamed('github.base_ref', 'pull_request', 'base', 'ref'),
    ref: ref('ref', refKind ? `refs/${refKind}/${HOLE}` : HOLE),
    ref_name: ref('ref_name', HOLE),
    ref_type: refKind ? constant(refKind === 'tags' ? 'tag' : 'branch') : SAFE,
    workspace: constant(RUNNER_PATHS.workspace),
    action_path: constant(RUNNER_PATHS.action),
    event_path: constant(RUNNER_PATHS.event),
    env: constant(RUNNER_PATHS.env),
    output: constant(RUNNER_PATHS.output),
    path: constant(RUNNER_PATHS.path),
  });
}

/** Makes the starts of one repository. They share their contexts, whose fields are worked out once. */
export class Starts {
  readonly #formLabels: FormLabels;
  readonly #payloads = new Map<string, Value>();
  readonly #scopes = new Map<string, ContextScope>();
  readonly #fixed = new Map([
    ['runner', contextWith('runner', { temp: constant(RUNNER_PATHS.temp) })],
    ['secrets', contextWith('secrets', {})],
    ['vars', contextWith('vars', {})],
  ]);

  constructor(formLabels: FormLabels) {
    this.#formLabels = formLabels;
  }

  forTrigger(trigger: Trigger): Start[] {
    const { event, settings } = trigger;
    const types = scalarsAt(settings, 'types').map(({ text }) => text);
    const formLabels = this.#formLabels.get(event);
    const isTriaged = types.length > 0 && needsTriage(types, formLabels);
    const branches = event === 'workflow_run' ? scalarsAt(settings, 'branches') : [];
    const isBranchNamed = branches.length > 0 && branches.every(({ text }) => /^[\w./-]+$/.test(text));
    const guards = isTriaged ? [Guard.triaged] : isBranchNamed ? [Guard.namedBranch] : OPEN;
    const activation = { trigger, event, privileged: PRIVILEGED_EVENTS.has(event), guards };
    const inputs = event === 'workflow_dispatch' ? declaredInputs(nodeAt(settings, 'inputs'), 'writer') : NULL;
    return listRefKinds(trigger).map((kind) => {
      const key = JSON.stringify([event, kind, types, allOrigins(inputs).map(({ name }) => name)]);
      const create = () => {
        const members = new Map([['inputs', inputs]]);
        if (types.length > 0)
          members.set('action', { ...union(types.map(constant)), field: 'github.event.action', formLabels });
        return this.#scope(githubContext(event, overlay(this.#payload(event), members), kind), inputs);
      };
      // The key leaves out typed inputs.
      return { activation, key, scope: inputs === NULL ? getOrCreate(this.#scopes, key, create) : create() };
    });
  }

  /** For what nothing here calls. `declarations` is its `inputs:` map. */
  forUncalled(declarations: DocumentNode | undefined): Start {
    const github = githubContext(ANY_EVENT, this.#payload(ANY_EVENT), undefined);
    const activation = { trigger: undefined, event: ANY_EVENT, privileged: false, guards: OPEN };
    return { activation, scope: this.#scope(github, declaredInputs(declarations, 'unknown')), key: ANY_EVENT };
  }

  #payload(event: string): Value {
    return getOrCreate(this.#payloads, event, () =>
      fieldAt({ event, formLabels: this.#formLabels.get(event) }, [], OUTSIDER_FIELDS),
    );
  }

  #scope(github: Value, inputs: Value): ContextScope {
    return (context) => (context === 'github' ? github : context === 'inputs' ? inputs : this.#fixed.get(context));
  }
}
