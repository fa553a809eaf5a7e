import { type Incident, INCIDENTS } from '../data/advisories.js';
import { brief, defineRule, exampleUses } from '../define-rule.js';
import type { LockedAction } from '../model/actions-lock.js';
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

const findLockedIncident = (action: LockedAction | undefined) =>
  INCIDENTS.find(({ repository, commits }) => repository === action?.repository && commits?.includes(action.commit));

const describeIncident = ({ when, advisory }: Incident) =>
  `made to run an attacker’s code in ${when}${advisory ? ` (${advisory})` : ''}`;

export const compromisedAction = defineRule({
  id: 'workflow/compromised-action',
  severity: 'error',
  summary: 'Compromised action',
  why: 'An attacker published this commit or tag. Its code was written to steal the secrets of the jobs that run it.',
  remedy:
    'Remove the action, or pin it to a commit that its owner has confirmed as clean. Then replace every secret that the workflow could read.',
  details:
    'It counts on every pull request, even when the base branch has it too. Commits in `actions.lock` are checked as well, those of actions that other actions use included. The list of incidents ships with ci-guard and needs no network.',
  examples: {
    bad: exampleUses('aquasecurity/trivy-action@0.28.0'),
    good: exampleUses('aquasecurity/trivy-action@v0.35.0'),
  },
  alwaysNew: true,
  tags: ['CWE-506'],
  *check(model) {
    for (const { owner, uses } of listRemoteReferences(model)) {
      const { at } = uses;
      const identity = [owner, uses.name];
      // A tag that was never put back counts even when it is locked, since the lock may have taken the attacker's commit.
      const incident = INCIDENTS.find((candidate) => covers(candidate, uses));
      const locked = model.lock.enforced.get(uses);
      const inLock = findLockedIncident(locked);
      if (incident) yield { at, identity, message: `${brief(at.text)} was ${describeIncident(incident)}.` };
      else if (locked && inLock) {
        const message = `${brief(at.text)} is locked to a commit that was ${describeIncident(inLock)}.`;
        yield { at, identity, message, related: [{ at: locked.at, label: 'the locked commit' }] };
      }
    }
    for (const action of model.lock.indirect) {
      const incident = findLockedIncident(action);
      if (!incident) continue;
      yield {
        at: action.at,
        message: `Another action uses ${brief(action.key)}, which is locked to a commit that was ${describeIncident(incident)}.`,
        identity: ['lock', action.repository],
      };
    }
  },
});
