import { ANY_KEY } from '../../../syntax/expression.js';
import {
  CODE_FIELDS,
  COMMENT_EVENTS,
  OUTSIDER_FIELDS,
  type OutsiderField,
  PAYLOAD_KEYS,
  PLAINLY_NAMED,
  WRITER_KEYS,
} from '../data/events.js';
import { Guard, OPEN } from './guards.js';
import { mergeOrigins, newOrigin, type Origin } from './origin.js';
import { HOLE, structureOf, type Value } from './value.js';

/** The event of a reusable workflow or an action that nothing here calls: it could be any. */
export const ANY_EVENT = '*';

/** No payload is nested so deeply, and each key more would copy the path again. */
const MAX_PATH_LENGTH = 32;

/** Where a tree of payload fields comes from. */
interface Supplier {
  readonly event: string;
  /** Set for a reply of the API, which has the shape of the payload's object of the same name. */
  readonly fetchedBy?: string;
}

function supplies({ event }: Supplier, key: string | undefined): boolean {
  return event === ANY_EVENT || (PAYLOAD_KEYS.get(key ?? '')?.includes(event) ?? true);
}

function nameOf({ fetchedBy }: Supplier, path: readonly string[]): string {
  return fetchedBy ? `${path.slice(1).join('.')} from ${fetchedBy}` : `github.event.${path.join('.')}`;
}

function outsiderOrigin(supplier: Supplier, { path, author, multiline }: OutsiderField): Origin {
  const isEditedComment = path[0] === 'changes' && COMMENT_EVENTS.has(supplier.event);
  return newOrigin(supplies(supplier, path[0]) ? 'outsider' : 'dormant', nameOf(supplier, path), {
    author: isEditedComment ? 'commenter' : author,
    multiline,
    fetched: supplier.fetchedBy !== undefined,
  });
}

function otherOrigins(supplier: Supplier, path: readonly string[], isOutsiders: boolean): Origin[] {
  if (!supplies(supplier, path[0])) return [];
  const code = CODE_FIELDS.get(path.join('.'));
  if (code) return [newOrigin(code, nameOf(supplier, path), { fetched: supplier.fetchedBy !== undefined })];
  const key = path.at(-1) ?? '';
  const isFreeText = WRITER_KEYS.has(key) && !(key === 'name' && PLAINLY_NAMED.has(path.at(-2) ?? ''));
  return path[0] === 'client_payload' || (isFreeText && !isOutsiders)
    ? [newOrigin('writer', nameOf(supplier, path))]
    : [];
}

/** Booleans of the payload that are guards by themselves. */
function guardsOf(field: string): Partial<Value> {
  if (/(?:head\.repo|head_repository)\.fork$/.test(field)) return { whenTrue: OPEN, whenFalse: [Guard.sameRepository] };
  return field.endsWith('pull_request.merged') ? { whenTrue: [Guard.merged], whenFalse: OPEN } : {};
}

/** `candidates` are the outsider's fields that lie at or under `path`. */
function fieldAt(supplier: Supplier, path: readonly string[], candidates: readonly OutsiderField[]): Value {
  const originsOf = (fields: readonly OutsiderField[]) =>
    mergeOrigins(fields.map((field) => [outsiderOrigin(supplier, field)]));
  const here = candidates.filter((field) => field.path.length === path.length);
  const origins = [...originsOf(here), ...otherOrigins(supplier, path, here.length > 0)];
  const member = (key: string) => {
    const under = candidates.filter((field) => key === ANY_KEY || field.path[path.length] === key);
    return fieldAt(supplier, [...path, key], under);
  };
  const field = ['github.event', ...path].join('.');
  return {
    known: supplies(supplier, path[0]) ? HOLE : null,
    origins,
    field,
    structure:
      here.length > 0 || path.length >= MAX_PATH_LENGTH
        ? undefined
        : structureOf(member, () => mergeOrigins([origins, originsOf(candidates)])),
    ...guardsOf(field),
  };
}

export function payloadOf(event: string): Value {
  return fieldAt({ event }, [], OUTSIDER_FIELDS);
}

/** What `fetchedBy`, a command or an API method, gives for an issue, a pull request or a comment. */
export function fetchedObject(kind: 'issue' | 'pull_request' | 'comment', fetchedBy: string): Value {
  return fieldAt(
    { event: ANY_EVENT, fetchedBy },
    [kind],
    OUTSIDER_FIELDS.filter(({ path }) => path[0] === kind),
  );
}
