import { zip } from './binary-files.js';
import { scratchFolder } from './scratch.js';

/** An OSV record of npm's. `affected` is a list of events, or the fields of its `affected` entry. */
export function osvRecord(id, name, affected, fields = {}) {
  const own = Array.isArray(affected) ? { ranges: [{ type: 'ECOSYSTEM', events: affected }] } : affected;
  return {
    id,
    modified: '2026-01-01T00:00:00Z',
    affected: [{ package: { ecosystem: 'npm', name }, ...own }],
    ...fields,
  };
}

export const fixedIn = (fixed) => [{ introduced: '0' }, { fixed }];

const toFiles = (records) => Object.fromEntries(records.map((record) => [`${record.id}.json`, JSON.stringify(record)]));

export const osvFolder = (...records) => scratchFolder(toFiles(records));

export const osvZip = (records) => zip(toFiles(records));

/** A global advisory as GitHub's API gives it. Each of `ranges` is `[range, first patched version]`. */
export function gitHubAdvisory(id, name, ranges, { ecosystem = 'npm', ...fields } = {}) {
  return {
    ghsa_id: id,
    cve_id: null,
    type: 'reviewed',
    severity: 'high',
    summary: `A flaw in ${name}`,
    html_url: `https://github.example.com/advisories/${id}`,
    withdrawn_at: null,
    epss: null,
    vulnerabilities: ranges.map(([range, fixed = null]) => ({
      package: { ecosystem, name },
      vulnerable_version_range: range,
      first_patched_version: fixed,
      vulnerable_functions: null,
    })),
    ...fields,
  };
}

/** Answers `GET /advisories` as documented: malware only on request, and pages that a cursor links. */
export function listAdvisories(advisories, url) {
  const asked = (name) => url.searchParams.get(name);
  if (url.href.length > 8000) return { status: 414, body: { message: 'URI Too Long' } };
  const names = new Set(
    asked('affects')
      .split(',')
      .map((item) => item.replace(/(?<=.)@.*/, '').toLowerCase()),
  );
  const isAsked = ({ package: one }) => one?.ecosystem === asked('ecosystem') && names.has(one.name?.toLowerCase());
  const all = advisories.filter(
    ({ type, vulnerabilities }) => type === (asked('type') ?? 'reviewed') && (vulnerabilities?.some(isAsked) ?? true),
  );
  const [start, size] = [Number(asked('after') ?? 0), Math.min(100, Number(asked('per_page') ?? 30))];
  const next = new URL(url);
  next.searchParams.set('after', start + size);
  const headers = start + size < all.length ? { link: `<${next}>; rel="next"` } : {};
  return { status: 200, headers, body: all.slice(start, start + size) };
}
