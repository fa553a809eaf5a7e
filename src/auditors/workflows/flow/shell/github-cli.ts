import { listOperands, optionValues } from '../../../../syntax/shell/arguments.js';
import type { CommandRun } from '../facts.js';
import { serialised } from '../json.js';
import { newOrigin, readAt } from '../origin.js';
import { fetchedObject } from '../payload.js';
import { allOrigins, arrayOf, carrying, HOLE, mapOrigins, memberOf, objectOf, SAFE, type Value } from '../value.js';
import { applyJq } from './jq.js';

/** The fields of `gh pr view --json`, each with the keys of the same field in the REST API. */
const FIELDS: ReadonlyMap<string, string> = new Map([
  ['title', 'title'],
  ['body', 'body'],
  ['headrefname', 'head.ref'],
  ['headrefoid', 'head.sha'],
  ['headrepository', 'head.repo.full_name'],
  ['headrepositoryowner', 'head.repo.owner'],
]);

function viewed(kind: 'issue' | 'pull_request', by: string, fields: readonly string[]): Value {
  const object = fetchedObject(kind, by);
  const valueOf = (field: string): Value => {
    if (field === 'comments' || field === 'reviews') return arrayOf([fetchedObject('comment', by)]);
    const value = FIELDS.get(field)?.split('.').reduce(memberOf, object) ?? SAFE;
    return field === 'headrepository' ? carrying(value.origins) : value;
  };
  return objectOf(new Map(fields.map((field) => [field, valueOf(field)])));
}

/** The reply of the REST API to a request for `url`, if it is about an issue or a pull request. */
function restReply(url: string, by: string): Value | undefined {
  const [, collection, id, rest] = /\/(pulls|issues)(?:\/(\0+|\d+))?(\/comments|\/reviews)?(?:\?|$)/.exec(url) ?? [];
  if (!collection) return undefined;
  const item = fetchedObject(rest ? 'comment' : collection === 'pulls' ? 'pull_request' : 'issue', by);
  return id && !rest ? item : arrayOf([item]);
}

function reply({ program, args }: CommandRun): Value | undefined {
  const [noun, verb] = listOperands(args, ['-R', '--repo']).map(({ text }) => text);
  if (program !== 'gh' || noun === 'api') {
    const by = program === 'gh' ? 'gh api' : program;
    const urls = args.map(({ text, value }) =>
      value.field?.endsWith('pull_request.url') ? `repos/a/b/pulls/${HOLE}` : text,
    );
    return urls.map((url) => (/(?:^|\/)repos\//.test(url) ? restReply(url, by) : undefined)).find(Boolean);
  }
  const by = `gh ${noun ?? ''} ${verb ?? ''}`;
  if (by === 'gh pr diff')
    return carrying([newOrigin('outsider', by, { author: 'head', multiline: true, fetched: true })]);
  if ((noun !== 'pr' && noun !== 'issue') || (verb !== 'view' && verb !== 'list')) return undefined;
  const fields = (optionValues(args, '--json')[0]?.text ?? 'title,body').toLowerCase().split(',');
  const item = viewed(noun === 'pr' ? 'pull_request' : 'issue', by, fields);
  return verb === 'view' ? item : arrayOf([item]);
}

/** What `gh` or `curl` prints when it asks GitHub about an issue or a pull request. Undefined for other requests. */
export function githubReply(command: CommandRun): Value | undefined {
  const { args, site, program } = command;
  const found = reply(command);
  if (!found) return undefined;
  const value = mapOrigins(found, (origin) => readAt(origin, site));
  const [filter] = program === 'gh' ? optionValues(args, '-q', '--jq') : [];
  if (filter) return applyJq(value, filter.text, true);
  const isJson = program !== 'gh' || args.some(({ text }) => text === 'api' || text.startsWith('--json'));
  return isJson && optionValues(args, '-t', '--template').length === 0
    ? serialised(value)
    : carrying(allOrigins(value));
}
