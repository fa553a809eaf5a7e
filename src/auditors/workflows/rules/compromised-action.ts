import { type Incident, INCIDENTS } from '../data/advisories.js';
import { brief, defineRule, exampleUses } from '../define-rule.js';
import { isBefore, type RemoteUses } from '../model/uses.js';
import { listRemoteReferences } from '../queries.js';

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
  summary: 'Compromised action',
  why: 'An attacker published this commit or tag. Its code was written to steal the secrets of the jobs that run it.',
  remedy:
    'Remove the action, or pin it to a commit that its owner has confirmed as clean. Then replace every secret that the workflow could read.',
  details:
    'It counts on every pull request, even when the base branch has it too. The list of incidents ships with ci-guard and needs no network.',
  examples: {
    bad: exampleUses('aquasecurity/trivy-action@0.28.0'),
    good: exampleUses('aquasecurity/trivy-action@v0.35.0'),
  },
  alwaysNew: true,
  tags: ['CWE-506'],
  *check(model) {
    for (const { owner, uses } of listRemoteReferences(model)) {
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
