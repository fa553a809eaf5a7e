import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { allItems, type Client, describeApiError, ownLogin, statusOf } from './client.js';

export interface ListedRepository {
  /** `owner/name`. */
  readonly name: string;
  readonly url: string | undefined;
  readonly cloneUrl: string;
  readonly isArchived: boolean;
  readonly isFork: boolean;
}

interface Described {
  readonly full_name: string;
  readonly html_url?: string;
  readonly clone_url?: string;
  readonly archived?: boolean;
  readonly fork: boolean;
}

const MAX_PAGES = 1000;

async function describedRepositories(client: Client, owner: string): Promise<Described[]> {
  // By name, so that a repository made while the pages are read pushes none off a page unseen.
  const paging = { per_page: 100, sort: 'full_name' } as const;
  try {
    return await allItems(client.paginate.iterator(client.rest.repos.listForOrg, { org: owner, ...paging }), MAX_PAGES);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
  }
  // A user's own list is the only one that holds their private repositories.
  const isOwn = (await ownLogin(client, 'User'))?.toLowerCase() === owner.toLowerCase();
  const pages = isOwn
    ? client.paginate.iterator(client.rest.repos.listForAuthenticatedUser, { affiliation: 'owner', ...paging })
    : client.paginate.iterator(client.rest.repos.listForUser, { username: owner, ...paging });
  return allItems<Described>(pages, MAX_PAGES);
}

/** Every repository of an organisation, or of a user, that the token can see; sorted by name. */
export async function listRepositories(client: Client, owner: string): Promise<ListedRepository[]> {
  const described = await describedRepositories(client, owner).catch((error: unknown) => {
    throw new UsageError(`Cannot list the repositories of "${owner}": ${describeApiError(error)}.`);
  });
  return [...new Map(described.map((repository) => [repository.full_name, repository])).values()]
    .map(({ full_name: name, html_url: url, clone_url: cloneUrl = '', archived = false, fork }) => {
      return { name, url, cloneUrl, isArchived: archived, isFork: fork };
    })
    .sort((a, b) => compareText(a.name, b.name));
}
