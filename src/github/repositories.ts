import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { collectPages, type GitHubClient, describeApiError, fetchOwnLogin, responseStatus } from './client.js';

export interface ListedRepository {
  /** `owner/name`. */
  readonly name: string;
  readonly url: string | undefined;
  readonly cloneUrl: string;
  readonly isArchived: boolean;
  readonly isFork: boolean;
}

interface ApiRepository {
  readonly full_name: string;
  readonly html_url?: string;
  readonly clone_url?: string;
  readonly archived?: boolean;
  readonly fork: boolean;
}

const MAX_PAGES = 1000;

async function fetchRepositories(client: GitHubClient, owner: string): Promise<ApiRepository[]> {
  // Sorted by name, so that a repository created during paging can only repeat an item, which is dropped later.
  const paging = { per_page: 100, sort: 'full_name' } as const;
  try {
    return await collectPages(
      client.paginate.iterator(client.rest.repos.listForOrg, { org: owner, ...paging }),
      MAX_PAGES,
    );
  } catch (error) {
    if (responseStatus(error) !== 404) throw error;
  }
  // A user's own list is the only one that holds their private repositories.
  const isOwn = (await fetchOwnLogin(client, 'User'))?.toLowerCase() === owner.toLowerCase();
  const pages = isOwn
    ? client.paginate.iterator(client.rest.repos.listForAuthenticatedUser, { affiliation: 'owner', ...paging })
    : client.paginate.iterator(client.rest.repos.listForUser, { username: owner, ...paging });
  return collectPages<ApiRepository>(pages, MAX_PAGES);
}

/** Every repository of an organisation, or of a user, that the token can see; sorted by name. */
export async function listRepositories(client: GitHubClient, owner: string): Promise<ListedRepository[]> {
  const fetched = await fetchRepositories(client, owner).catch((error: unknown) => {
    throw new UsageError(`Cannot list the repositories of "${owner}": ${describeApiError(error)}.`);
  });
  return [...new Map(fetched.map((repository) => [repository.full_name, repository])).values()]
    .map(({ full_name: name, html_url: url, clone_url: cloneUrl = '', archived = false, fork }) => {
      return { name, url, cloneUrl, isArchived: archived, isFork: fork };
    })
    .sort((a, b) => compareText(a.name, b.name));
}
