import {
  type Advisory,
  type AdvisorySource,
  type LookupScope,
  parseBounds,
  type Registry,
  type Release,
} from '../core/advisories.js';
import { getOrCreate, groupBy } from '../core/collections.js';
import { type Answer, RequestQueue } from './requests.js';

// GitHub's global advisories: https://docs.github.com/rest/security-advisories/global-advisories

/** Packages have a budget of their own, so that the checks of actions cannot crowd out the search for malware. */
const BUDGETS = { token: { first: 120, reserve: 60 }, anonymous: { first: 8, reserve: 4 } };
/** Common servers refuse an address of over 8 KB, and that limit binds before the API's 1,000 items. */
const MAX_LIST_LENGTH = 6000;
const MAX_PAGES = 10;
const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;

/** One for each package of each advisory that was not withdrawn. */
function toAdvisories(reply: Answer<'advisories'>['data'], registry: Advisory['registry']): Advisory[] {
  return reply.flatMap(({ ghsa_id: id, cve_id: cve, type, severity, summary, withdrawn_at, vulnerabilities }) => {
    const affected = (withdrawn_at ? [] : (vulnerabilities ?? [])).filter((one) => one.package?.ecosystem === registry);
    return [...groupBy(affected, (one) => one.package?.name)].flatMap(([name, ranges]) => {
      if (!name) return [];
      return {
        id,
        aliases: cve ? [cve] : [],
        summary: summary ?? '',
        isMalware: type === 'malware',
        severity: SEVERITIES.find((known) => known === severity),
        registry,
        name,
        ranges: ranges.map((range) => ({
          bounds: parseBounds(range.vulnerable_version_range ?? ''),
          fixed: range.first_patched_version ?? undefined,
        })),
      };
    });
  });
}

function splitIntoBatches(items: readonly string[]): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const item of items) {
    const length = encodeURIComponent(item).length + 1;
    if (length > room) {
      batches.push([]);
      room = MAX_LIST_LENGTH;
    }
    batches.at(-1)?.push(item);
    room -= length;
  }
  return batches;
}

/** Each of `affects` is a name, or `name@version`. */
export async function fetchAdvisories(
  requests: RequestQueue,
  registry: Advisory['registry'],
  type: 'reviewed' | 'malware',
  affects: readonly string[],
): Promise<Advisory[]> {
  async function fetchBatch(batch: readonly string[]): Promise<Advisory[]> {
    const found: Advisory[] = [];
    let url = `/advisories?ecosystem=${registry}&type=${type}&per_page=100&affects=${batch.map(encodeURIComponent).join()}`;
    for (let page = 1; page <= MAX_PAGES; page++) {
      const answer: Answer<'advisories'> | null | undefined = await requests.get(batch, url, 'advisories');
      if (answer === null && page > 1) requests.unanswered.add(batch, 'GitHub did not list all the advisories.');
      else if (answer === null) requests.skipped.add(batch, 'This server does not list advisories.');
      found.push(...toAdvisories(answer?.data ?? [], registry));
      if (!answer?.next) return found;
      url = answer.next;
    }
    requests.unanswered.add(batch, `GitHub has more than ${MAX_PAGES} pages of advisories for them.`);
    return found;
  }
  return (await Promise.all(splitIntoBatches(affects).map(fetchBatch))).flat();
}

/** Go and Composer lock `v1.2.3`, and advisories say `1.2.3`. */
const formatRelease = ({ name, version }: Release): string => `${name}@${version.replace(/^v(?=\d)/, '')}`;

/** No registry has a package outside this form, and a comma would start another item of the list. */
const RELEASE = /^[\w@][\w@.:/~+!*'()-]{0,400}$/;

export class PackageAdvisories implements AdvisorySource {
  readonly scope: LookupScope;
  readonly requests: RequestQueue;
  /** The advisories of the batch in which each release was sent. */
  readonly #batches = new Map<string, Promise<Advisory[]>>();

  constructor(token: string | undefined, scope: LookupScope) {
    this.scope = scope;
    this.requests = new RequestQueue(token, BUDGETS);
  }

  async findAdvisories(releases: readonly Release[]): Promise<Advisory[]> {
    const batches = new Set<Promise<Advisory[]>>();
    for (const [registry, own] of groupBy(releases, (release) => release.registry)) {
      const items = [...new Set(own.map(formatRelease))].filter((item) => RELEASE.test(item)).sort();
      const unsent = items.filter((item) => !this.#batches.has(`${registry} ${item}`));
      const found = this.#fetch(registry, unsent);
      for (const item of items) batches.add(getOrCreate(this.#batches, `${registry} ${item}`, () => found));
    }
    return (await Promise.all(batches)).flat();
  }

  listUnanswered(): string[] {
    return this.requests.unanswered.describe();
  }

  /** The API leaves malware out unless it is asked for. It goes first, in case the budget runs out. */
  async #fetch(registry: Registry, items: readonly string[]): Promise<Advisory[]> {
    const malware = await fetchAdvisories(this.requests, registry, 'malware', items);
    return [...malware, ...(await fetchAdvisories(this.requests, registry, 'reviewed', items))];
  }
}
