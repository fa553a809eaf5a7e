import type { Hit } from '../../../core/rule.js';
import { abbreviateCommit, brief, defineRule, EXAMPLE_COMMIT, exampleUses } from '../define-rule.js';
import { type ActionsLock, applyLock } from '../model/actions-lock.js';
import { isReleaseOf, mostSpecificTag, parseVersion, type RemoteUses } from '../model/uses.js';
import type { ReferenceFacts } from '../online.js';
import { listOnlineReferences } from '../queries.js';

/** A floating tag moves on, so a comment that names one is wrong only if the commit is a release of another line. */
function commentMisleads({ commented, commit, tags = [] }: ReferenceFacts): boolean {
  const claimed = commented && commented.commit !== commit ? parseVersion(commented.tag) : undefined;
  if (!claimed) return false;
  if (claimed.length === 3) return true;
  const versions = tags.map(parseVersion).filter((version) => version !== undefined);
  return (
    versions.length > 0 && !versions.some((version) => isReleaseOf(version, claimed) || isReleaseOf(claimed, version))
  );
}

function checkRef(owner: string, uses: RemoteUses, facts: ReferenceFacts, lock: ActionsLock): Hit | undefined {
  const { at, name, repository, ref } = applyLock(uses, lock);
  const { ambiguous, commented, tags = [], untagged, onDefaultBranch, impostor } = facts;
  if (ambiguous) {
    return {
      at,
      identity: [owner, name, 'ambiguous'],
      message: `${brief(ref)} is both a tag and a branch of ${repository}, so it is unclear which code runs.`,
      suggestion: 'Pin the commit that you mean.',
    };
  }
  if (commented && commentMisleads(facts) && !uses.pinned) {
    return {
      at,
      identity: [owner, name, 'lock'],
      message: `actions.lock holds the commit ${abbreviateCommit(ref)} for ${brief(commented.tag)}, but that tag of ${repository} names ${abbreviateCommit(commented.commit)}.`,
      suggestion: 'Find out whether the tag was moved or the lock was edited, before you lock it again.',
    };
  }
  if (commented && commentMisleads(facts)) {
    const actual = mostSpecificTag(tags);
    return {
      at,
      identity: [owner, name, 'comment'],
      message: `The comment says ${brief(commented.tag)}, but that tag of ${repository} names the commit ${abbreviateCommit(commented.commit)}.${actual ? ` The pinned commit is ${brief(actual)}.` : ''}`,
    };
  }
  if (!untagged || onDefaultBranch === undefined || impostor) return undefined;
  return {
    at,
    identity: [owner, name, 'untagged'],
    severity: 'info',
    message: `No tag of ${repository} names the commit ${abbreviateCommit(ref)}, so advisories may not cover it.`,
    suggestion: 'Pin the commit of a release.',
  };
}

export const refMismatch = defineRule({
  id: 'workflow/ref-mismatch',
  severity: 'warn',
  online: true,
  summary: 'Misleading or ambiguous ref',
  why: 'Reviewers read the version comment, not the commit id, so a wrong comment hides a downgrade or a swap. A name that is both a tag and a branch hides which of the two runs.',
  remedy: 'Pin the commit of the release that you mean, and name that release in the comment.',
  details:
    'A pinned commit that no tag names is info. A comment counts only if it starts with a version that is one of the action’s tags, with or without a `v`. A floating comment such as `# v4` is right for any v4 release. An exact release tag in `actions.lock` is held to its locked commit in the same way.',
  examples: {
    bad: exampleUses(`example/setup-tool@${EXAMPLE_COMMIT} # v3.0.0`),
    good: exampleUses(`example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`),
  },
  zizmor: ['ref-confusion', 'ref-version-mismatch', 'stale-action-refs'],
  tags: ['CWE-829'],
  check: (model) =>
    listOnlineReferences(model).flatMap(({ owner, uses, facts }) => checkRef(owner, uses, facts, model.lock) ?? []),
});
