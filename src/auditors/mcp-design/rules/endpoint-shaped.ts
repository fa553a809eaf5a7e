import { groupBy, wordSet } from '../../../core/collections.js';
import { joinSome } from '../../../core/wording.js';
import { catalogExample, defineRule, tool } from '../design-rule.js';

const ENDPOINT_VERBS = wordSet('get list create update delete');
const VERBS_IN_A_SET = 3;
const SETS_IN_A_MIRROR = 3;

const endpointTools = (entity: string) =>
  ['get', 'create', 'update'].map((verb) => tool(`${verb}_${entity}`, `Calls the ${entity} endpoint.`));

export const endpointShaped = defineRule({
  id: 'mcp-design/endpoint-shaped',
  code: 'T1',
  level: 'Medium',
  basis: 'heuristic',
  severity: 'info',
  summary: 'Tools that mirror API endpoints',
  why: 'An agent must chain several calls, and carry IDs between them, to do what a user sees as one job.',
  remedy: 'Offer one tool for each job that users ask for, and do the joins inside the server.',
  details: 'Reported once, when three entities each have three of get, list, create, update and delete.',
  examples: {
    bad: catalogExample(...['book', 'member', 'loan'].flatMap(endpointTools)),
    good: catalogExample(
      tool('search_books', 'Finds books on the shelves.'),
      tool('lend_book', 'Lends a book to a member.'),
    ),
  },
  *checkCatalog({ tools }) {
    const wrappers = tools.filter(({ verb, entity }) => entity.length > 0 && ENDPOINT_VERBS.has(verb?.word ?? ''));
    const entities = [...groupBy(wrappers, ({ entity }) => entity.join(' '))]
      .filter(([, members]) => new Set(members.map(({ verb }) => verb?.word)).size >= VERBS_IN_A_SET)
      .map(([entity]) => entity);
    if (entities.length < SETS_IN_A_MIRROR) return;

    yield { message: `Each of ${joinSome(entities)} has three or more of get, list, create, update and delete.` };
  },
});
