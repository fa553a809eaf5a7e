import { afterEach } from '@jest/globals';
import { createHash } from 'node:crypto';
import { listUnanswered } from '../../../../src/formatters/view.js';
import { createGitHubFacts } from '../../../../src/github/facts.js';
import { scanInMemory } from '../../../support/rule-tester.js';
import { startApi } from '../../../support/servers.js';
import { steps } from '../support.js';

export const id = (name) => createHash('sha1').update(name).digest('hex');
export const using = (...references) => steps('push', ...references.map((reference) => `- uses: ${reference}`));

/**
 * `parents` is the commit graph, forks included. Commits are named by words, and `id` gives their ids. A repository may
 * also have `files`, other files at some commits in `filesAt`, and the protection rules of its `environments`.
 */
export const TOOL = {
  parents: { one: null, two: 'one', three: 'two', loose: 'three', tip: 'loose', fix: 'one', fixed: 'fix', fork: 'two' },
  branches: { main: 'tip', 'release/v1': 'fixed', both: 'two' },
  tags: { v2: 'three', 'v2.1': 'three', 'v2.1.0': 'three', 'v2.0.0': 'two', 'v1.0.0': 'one', both: 'one' },
  annotated: {
    note: { type: 'commit', to: 'three' },
    outer: { type: 'tag', to: 'note' },
    forged: { type: 'commit', to: 'fork' },
  },
};

const found = (body, headers) => ({ status: 200, body, headers });
const MISSING = { status: 404, body: { message: 'Not Found' } };

function paged(items, url) {
  const next = new URL(url);
  const number = Number(url.searchParams.get('page') ?? 1);
  next.searchParams.set('page', number + 1);
  return found(
    items.slice((number - 1) * 100, number * 100),
    number * 100 < items.length && { link: `<${next}>; rel="next"` },
  );
}

function repositoryReply(repository, owner, rest, url) {
  const { parents, branches, tags, annotated = {}, files = {}, filesAt = {}, environments = {}, about } = repository;
  const named = (sha) => Object.keys(parents).find((name) => id(name) === sha);
  const line = (name) => (name ? [name, ...line(parents[name])] : []);
  const list = (refs) => Object.entries(refs).map(([name, commit]) => ({ name, commit: { sha: id(commit) } }));
  const [, endpoint, argument] = /^(?:\/(git\/tags|\w+)\/?(.*))?$/.exec(rest);
  switch (endpoint) {
    case undefined:
      return found({
        owner: { login: owner, type: 'Organization' },
        default_branch: 'main',
        archived: false,
        ...about,
      });
    case 'tags':
    case 'branches':
      return paged(list(repository[endpoint]), url);
    case 'commits': {
      if (!argument)
        return paged(
          line(named(url.searchParams.get('sha'))).map((name) => ({ sha: id(name) })),
          url,
        );
      const [, kind, name] = /^(?:(tags|heads)\/)?(.*)$/.exec(argument);
      const commit = kind ? { tags, heads: branches }[kind][name] : named(name);
      if (!commit) return { status: 422, body: { message: `No commit found for SHA: ${argument}` } };
      return found(repository.repliesInJson ? { sha: id(commit) } : id(commit));
    }
    case 'git/tags': {
      const tag = Object.entries(annotated).find(([name]) => id(name) === argument)?.[1];
      return tag ? found({ object: { type: tag.type, sha: id(tag.to) } }) : MISSING;
    }
    case 'compare': {
      const [base, head] = argument.split('...').map((sha) => line(named(sha)));
      if (!base.some((name) => head.includes(name))) return MISSING;
      return found({ status: base.includes(head[0]) ? 'behind' : head.includes(base[0]) ? 'ahead' : 'diverged' });
    }
    case 'environments': {
      const all = Object.entries(environments).map(([name, rules]) => ({ name, protection_rules: rules }));
      if (!argument) return found({ total_count: all.length, environments: all.slice(0, 100) });
      const environment = all.find(({ name }) => name.toLowerCase() === argument.toLowerCase());
      return environment ? found(environment) : MISSING;
    }
    default: {
      const text = (filesAt[named(url.searchParams.get('ref'))] ?? files)[argument];
      return text ? found({ encoding: 'base64', content: Buffer.from(text).toString('base64') }) : MISSING;
    }
  }
}

function findReply({ repositories = { 'acme/tool': TOOL }, gone = [], unverified = [], advisories = [] }, url) {
  const path = decodeURIComponent(url.pathname.replace('/api/v3', ''));
  const [, kind, owner, name, rest] = /^\/(\w+)\/?([^/]*)\/?([^/]*)(.*)$/.exec(path);
  if (kind === 'advisories') return paged(advisories, url);
  if (kind !== 'repos')
    return gone.includes(owner) ? MISSING : found({ login: owner, is_verified: !unverified.includes(owner) });
  const repository = repositories[`${owner}/${name}`];
  return repository ? repositoryReply(repository, owner, rest, url) : MISSING;
}

const usualUrl = process.env.GITHUB_API_URL;

afterEach(() => {
  if (usualUrl === undefined) delete process.env.GITHUB_API_URL;
  else process.env.GITHUB_API_URL = usualUrl;
});

/** `world.alter` may replace a reply, given the request's path. */
export async function startGitHub(world = {}) {
  const intercept = ({ url }) => {
    const reply = findReply(world, url);
    return world.alter?.(url.pathname.replace('/api/v3', ''), reply) ?? reply;
  };
  const api = await startApi({ intercept });
  process.env.GITHUB_API_URL = api.url;
  return api;
}

export const ATTACKS = /injection|pwn-request|artifact-poisoning|^scan\//;
const ONLINE = /impostor|jacking|mismatch|unmaintained|vulnerable|^scan\//;

/**
 * The findings of `world.rules`, by default the online ones, also as `rule severity` in `found`, with the notes, what
 * went unanswered and the requests that were sent. The repository that is scanned is acme/shop.
 */
export async function scanOnline(files, world = {}, options = {}) {
  const { requests } = await startGitHub(world);
  const { anonymous, scope, rules = ONLINE, unnamed } = world;
  const github = createGitHubFacts({
    token: anonymous ? undefined : 'stand-in',
    scope,
    repository: unnamed ? undefined : 'acme/shop',
  });
  const report = await scanInMemory(files, { auditors: ['workflows'], github, ...options });
  const findings = report.findings.filter(({ ruleId }) => rules.test(ruleId) && ruleId !== 'scan/not-checked');
  const summary = findings.map(({ ruleId, severity }) => `${ruleId.replace('workflow/', '')} ${severity}`);
  return { report, findings, found: summary, notes: report.scope.notes, unanswered: listUnanswered(report), requests };
}
