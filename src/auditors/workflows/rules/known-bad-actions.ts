import { joinWords } from '../../../core/wording.js';
import { ADVISORIES, type Incident, INCIDENTS } from '../data/advisories.js';
import { isBefore, isInRange, mostSpecificTag, parseVersion, type RemoteUses, type Version } from '../model/uses.js';
import type { OnlineFacts } from '../online.js';
import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';
import { brief } from './support/paths.js';
import { remoteReferences } from './support/queries.js';

const SHORTEST_COMMIT_ID = 7;

function covers({ repository, commits = [], tags }: Incident, uses: RemoteUses): boolean {
  if (repository !== uses.repository) return false;
  const ref = uses.ref.toLowerCase();
  if (ref.length >= SHORTEST_COMMIT_ID && /^[\da-f]+$/.test(ref))
    return commits.some((commit) => commit.startsWith(ref));
  if (!tags?.matching.test(ref)) return false;
  return tags.before === undefined || (uses.version !== undefined && isBefore(uses.version, tags.before));
}

export const compromisedAction = defineRule({
  id: 'workflow/compromised-action',
  severity: 'error',
  summary: 'An action is used at a commit or tag that an attacker published',
  why: 'The code behind this reference was written to steal the secrets of the jobs that run it.',
  remedy:
    'Remove the action, or pin it to a commit that its owner has confirmed as clean. Then replace every secret that the workflow could read.',
  details:
    'It counts on every pull request, even when the base branch has it too. The list of incidents ships with ci-guard and needs no network.',
  examples: {
    bad: exampleSteps('push', '- uses: aquasecurity/trivy-action@0.28.0'),
    good: exampleSteps('push', '- uses: aquasecurity/trivy-action@v0.35.0'),
  },
  alwaysNew: true,
  tags: ['CWE-506'],
  *check(model) {
    for (const { owner, uses } of remoteReferences(model)) {
      const incident = INCIDENTS.find((candidate) => covers(candidate, uses));
      if (!incident) continue;
      const source = incident.advisory ? ` (${incident.advisory})` : '';
      yield {
        at: uses.at,
        message: `${brief(uses.at.text)} was made to run an attacker’s code in ${incident.when}${source}.`,
        identity: [owner, uses.name],
      };
    }
  },
});

/** The tags of the commit that runs are better evidence than a floating tag or a comment. */
function versionOf(uses: RemoteUses, online: OnlineFacts | undefined): Version | undefined {
  const tags = online?.references.get(uses)?.tags ?? [];
  const tag = mostSpecificTag(tags, uses.version) ?? mostSpecificTag(tags);
  return (tag === undefined ? undefined : parseVersion(tag)) ?? uses.version;
}

function flawsOf({ repository, name }: RemoteUses, version: Version, online: OnlineFacts | undefined) {
  const live = (online?.advisories ?? [])
    .filter(({ action, range }) => (action === repository || action === name) && isInRange(version, range))
    .map(({ id, summary, fixed }) => ({ id, flaw: `“${brief(summary)}”`, fixed }));
  const bundled = ADVISORIES.filter(
    ([action, introduced, fixed]) =>
      action === repository && !isBefore(version, introduced) && isBefore(version, fixed),
  ).map(([, , fixed, id, flaw]) => ({ id, flaw, fixed }));
  return [...new Map([...bundled, ...live].map((one) => [one.id, one])).values()];
}

function adviceFor(fixes: readonly (string | undefined)[]): string {
  if (!fixes.every((fixed) => fixed !== undefined)) return 'No release fixes it yet. Replace the action.';
  const newest = fixes.reduce((a, b) => (isBefore(parseVersion(a) ?? [], b) ? b : a));
  return `Update it to ${newest} or later.`;
}

export const vulnerableAction = defineRule({
  id: 'workflow/vulnerable-action',
  severity: 'warn',
  summary: 'An action is used at a version with a published vulnerability',
  why: 'An action runs with the job’s token and secrets, so its flaws are the workflow’s.',
  remedy: 'Update the action to the version that fixes it.',
  details:
    'Reported once for each version of an action. The version is read from the tag, or from the comment beside a pinned commit. A floating tag such as `v4` is taken to follow its newest release. The advisories are those of the GitHub Advisory Database up to 30 March 2026. With `--online`, the current advisories are added, and the version comes from the tags of the commit that runs.',
  examples: {
    bad: exampleSteps('push', '- uses: tj-actions/verify-changed-files@v16'),
    good: exampleSteps('push', '- uses: tj-actions/verify-changed-files@v17'),
  },
  zizmor: ['known-vulnerable-actions'],
  tags: ['CWE-1395'],
  *check(model) {
    for (const { owner, uses } of remoteReferences(model)) {
      const version = versionOf(uses, model.online);
      if (!version) continue;
      const found = flawsOf(uses, version, model.online);
      if (found.length === 0) continue;
      const flaws = found.map(({ id, flaw }) => `${flaw} (${id})`);
      yield {
        at: uses.at,
        message: `${brief(uses.written)} ${version.join('.')} is known for ${joinWords(flaws, 'and')}.`,
        suggestion: adviceFor(found.map(({ fixed }) => fixed)),
        identity: [owner, uses.name],
        subject: { key: `vulnerable ${uses.repository} ${version.join('.')}`, label: 'also used here' },
      };
    }
  },
});
