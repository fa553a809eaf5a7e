import type { Hit } from '../../../core/rule.js';
import { nodeAt } from '../../../syntax/document.js';
import { findCacheUser, PUBLISHING_ACTIONS, UPLOAD_ARTIFACT } from '../data/actions.js';
import { FORK_EVENTS } from '../data/events.js';
import { REHEARSAL } from '../data/programs.js';
import { brief, defineRule, exampleSteps } from '../define-rule.js';
import type { JobVisit, StepVisit } from '../flow/facts.js';
import { isOff, knownText, possibleTexts } from '../flow/value.js';
import { listPublishingCommands, type Site, toSpan } from '../model/scripts.js';
import { actionName, isBefore } from '../model/uses.js';

function restoresCache(visit: StepVisit): boolean {
  const user = findCacheUser(actionName(visit.step));
  if (!user || (user.unless && knownText(visit.input(user.unless)) === 'true')) return false;
  const { uses } = visit.step;
  const version = uses?.kind === 'remote' ? uses.version : undefined;
  const isAtLeast = (release: string) => !version || !isBefore(version, release);
  if (user.since && !isAtLeast(user.since)) return false;
  const flag = user.input === undefined ? undefined : visit.input(user.input);
  if (flag) return !isOff(flag);
  return user.input === undefined || (user.onByDefaultSince !== undefined && isAtLeast(user.onByDefaultSince));
}

function findPublishingSite(visit: StepVisit): Site | undefined {
  const { step } = visit;
  const action = actionName(step);
  if (!PUBLISHING_ACTIONS.has(action)) return step.run && listPublishingCommands(step)[0]?.site;
  const needed = PUBLISHING_ACTIONS.get(action);
  const isRehearsal = REHEARSAL.test(knownText(visit.input('args'))) || !isOff(visit.input('install-only'));
  return isRehearsal || (needed && isOff(visit.input(needed))) ? undefined : step.uses?.at;
}

const hasStep = ({ steps }: JobVisit, pattern: RegExp) => steps.some(({ step }) => pattern.test(actionName(step)));

/** For each job that publishes, or whose artifacts a later job publishes, the place where that happens. */
function mapPublishingSites(jobs: readonly JobVisit[]): Map<JobVisit, Site> {
  const sites = new Map<JobVisit, Site>();
  const waiting = new Map<JobVisit, Site>();
  for (const job of jobs) {
    const site = FORK_EVENTS.has(job.activation.event) ? undefined : job.steps.map(findPublishingSite).find(Boolean);
    if (site) sites.set(job, site);
    if (site && hasStep(job, /download-artifact$/)) waiting.set(job, site);
  }
  const callers = new Map(jobs.flatMap((job) => job.called.map((called) => [called, job])));
  const seen = new Set<JobVisit>();
  const feed = (job: JobVisit, site: Site) => {
    if (!waiting.has(job)) waiting.set(job, site);
    if (!sites.has(job) && job.steps.some(({ step }) => actionName(step) === UPLOAD_ARTIFACT)) sites.set(job, site);
    if (seen.has(job)) return;
    seen.add(job);
    for (const called of job.called) feed(called, site);
  };
  // A Map's iterator also visits the entries that are added on the way.
  for (const [job, site] of waiting) {
    for (let holder: JobVisit | undefined = job; holder; holder = callers.get(holder))
      for (const needed of holder.needs) feed(needed, site);
  }
  return sites;
}

function* checkCacheMode({ workflow, job, activation, cacheMode }: JobVisit): Generator<Hit> {
  const at = nodeAt(job.node, 'cache-mode') ?? nodeAt(workflow.root, 'cache-mode');
  if (!at || !activation.privileged || !possibleTexts(cacheMode).some((mode) => mode.startsWith('write'))) return;
  yield {
    at,
    message: `This lets a run that an outsider starts by ${activation.event} write to the cache that the default branch restores.`,
    suggestion: 'Remove `cache-mode`, which leaves the cache read-only under this trigger.',
    identity: [job.owner, 'cache-mode'],
  };
}

const example = (...cache: string[]) =>
  exampleSteps('release', '- uses: actions/setup-node@v6', ...cache, '- run: npm ci && npm publish');

export const cachePoisoning = defineRule({
  id: 'workflow/cache-poisoning',
  severity: 'warn',
  summary: 'Cache poisoning in a release',
  why: 'Any run on the default branch can plant a cache entry, including one that an outsider has taken over. A release that restores it ships the outsider’s code under your name.',
  remedy: 'Turn the cache off in jobs that build or publish a release, or set `cache-mode: none` on them.',
  details:
    'A job counts when it publishes, or uploads an artifact that a publishing job waits for. Expressions are evaluated for each trigger, so a cache that is off for tags is accepted, as is a version of an action from before it had a cache. `cache-mode: write` or `write-only` under a privileged trigger is also reported.',
  examples: { bad: example('  with:', '    cache: npm'), good: example() },
  zizmor: ['cache-poisoning'],
  tags: ['CWE-349'],
  *check({ facts: { jobs } }) {
    for (const job of jobs.filter(({ cacheMode }) => cacheMode)) yield* checkCacheMode(job);
    const listCacheSteps = (job: JobVisit) =>
      ['none', 'write-only'].includes(knownText(job.cacheMode)) ? [] : job.steps.filter(restoresCache);
    for (const [job, site] of mapPublishingSites(jobs)) {
      for (const { step } of listCacheSteps(job)) {
        if (step.uses?.kind !== 'remote') continue;
        yield {
          at: step.uses.at,
          message: `${brief(step.uses.written)} restores a cache in job "${brief(job.job.owner)}", whose work is then published.`,
          related: [{ at: toSpan(site), label: 'published here' }],
          identity: [step.owner, step.uses.name],
        };
      }
    }
  },
});
