import type { Hit } from '../../../core/rule.js';
import { joinWords } from '../../../core/wording.js';
import { isReleaseOf, mostSpecificTag, parseVersion, type RemoteUses } from '../model/uses.js';
import type { ReferenceFacts } from '../online.js';
import { defineRule } from './support/define.js';
import { EXAMPLE_COMMIT, exampleSteps } from './support/examples.js';
import type { WorkflowModel } from './support/model.js';
import { brief } from './support/paths.js';
import { usesMatcher } from './support/patterns.js';
import { remoteReferences } from './support/queries.js';

const FORK_COMMIT = 'fedcba9876543210fedcba9876543210fedcba98';
const SHORT_ID = 12;
const MAX_LISTED = 3;

const using = (reference: string) => exampleSteps('push', `- uses: ${reference}`);
const SOUND_EXAMPLE = using(`example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`);

type Verdict = Omit<Hit, 'at' | 'identity'> & { readonly kind?: string };

function* judge(
  model: WorkflowModel,
  verdictOn: (uses: RemoteUses, known: ReferenceFacts) => Verdict | undefined,
): Generator<Hit> {
  if (!model.online) return;
  for (const { owner, uses } of remoteReferences(model)) {
    const verdict = verdictOn(uses, model.online.references.get(uses) ?? {});
    if (!verdict) continue;
    const { kind = '', ...hit } = verdict;
    yield { ...hit, at: uses.at, identity: [owner, uses.name, kind] };
  }
}

export const impostorCommit = defineRule({
  id: 'workflow/impostor-commit',
  severity: 'error',
  online: true,
  summary: 'An action is pinned to a commit that is not in its repository',
  why: 'GitHub serves the commits of every fork under the name of the parent. A pin that reads as a trusted action can therefore run code that anyone pushed to a fork.',
  remedy:
    'Pin the commit of one of the action’s releases. If you cannot tell where this commit came from, replace the secrets that the job could read.',
  details:
    'It fires only when every branch and tag has been ruled out. The id of an annotated tag is judged by the commit that it leads to. A commit whose branch was deleted or rewritten cannot be told from a fork’s, and is reported too. dtolnay/rust-toolchain rewrites `stable` and its version branches, so pin a commit of its `master`.',
  examples: { bad: using(`example/setup-tool@${FORK_COMMIT} # v2.1.0`), good: SOUND_EXAMPLE },
  zizmor: ['impostor-commit'],
  tags: ['CWE-829'],
  check: (model) =>
    judge(model, ({ repository, ref }, { impostor }) =>
      impostor
        ? {
            message: `No branch or tag of ${repository} holds the commit ${ref.slice(0, SHORT_ID)}, so it comes from a fork or from a branch that is gone.`,
            privateIdentity: `${repository}@${ref.toLowerCase()}`,
          }
        : undefined,
    ),
});

export const repoJacking = defineRule({
  id: 'workflow/repo-jacking',
  severity: 'error',
  online: true,
  summary: 'The account that an action is named after no longer exists',
  why: 'The name of a renamed or deleted account can be registered by anyone. Its new holder can create a repository of the same name, and your job then runs their code.',
  remedy: 'Use the action by its present name, or remove it.',
  details:
    'It fires even while GitHub redirects the old name. It is silent on GitHub Enterprise Server and `ghe.com`, which do not know the accounts of github.com, and when no other request of the run succeeded.',
  examples: { bad: using('former-name/setup-tool@v2'), good: SOUND_EXAMPLE },
  tags: ['CWE-829'],
  check: (model) =>
    judge(model, ({ repository }, { ownerIsGone, movedTo }) =>
      ownerIsGone
        ? {
            message: `The owner of ${repository} no longer exists, so someone else may be able to take the name.`,
            suggestion: movedTo && `The repository now belongs to ${brief(movedTo)}. Use it by that name.`,
          }
        : undefined,
    ),
});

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

function mismatchOf({ repository, ref }: RemoteUses, known: ReferenceFacts): Verdict | undefined {
  const { ambiguous, commented, tags = [], untagged, onDefaultBranch, impostor } = known;
  if (ambiguous) {
    return {
      kind: 'ambiguous',
      message: `${brief(ref)} is both a tag and a branch of ${repository}, so it is unclear which code runs.`,
      suggestion: 'Pin the commit that you mean.',
    };
  }
  if (commented && commentMisleads(known)) {
    const actual = mostSpecificTag(tags);
    return {
      kind: 'comment',
      message: `The comment says ${brief(commented.tag)}, but that tag of ${repository} names the commit ${commented.commit.slice(0, SHORT_ID)}.${actual ? ` The pinned commit is ${brief(actual)}.` : ''}`,
    };
  }
  if (!untagged || onDefaultBranch === undefined || impostor) return undefined;
  return {
    kind: 'untagged',
    severity: 'info',
    message: `No tag of ${repository} names the commit ${ref.slice(0, SHORT_ID)}, so advisories may not cover it.`,
    suggestion: 'Pin the commit of a release.',
  };
}

export const refMismatch = defineRule({
  id: 'workflow/ref-mismatch',
  severity: 'warn',
  online: true,
  summary: 'An action’s ref is not what it appears to be',
  why: 'Reviewers read the version comment, not the commit id, so a wrong comment hides a downgrade or a swap. A name that is both a tag and a branch hides which of the two runs.',
  remedy: 'Pin the commit of the release that you mean, and name that release in the comment.',
  details:
    'A pinned commit that no tag names is info. A comment counts only if it starts with a version that is one of the action’s tags, with or without a `v`. A floating comment such as `# v4` is right for any v4 release.',
  examples: { bad: using(`example/setup-tool@${EXAMPLE_COMMIT} # v3.0.0`), good: SOUND_EXAMPLE },
  zizmor: ['ref-confusion', 'ref-version-mismatch', 'stale-action-refs'],
  tags: ['CWE-829'],
  check: (model) => judge(model, mismatchOf),
});

function concernsOf({ archived, unverified, unpinned = [] }: ReferenceFacts): string[] {
  const listed = unpinned.slice(0, MAX_LISTED).map(brief);
  if (unpinned.length > MAX_LISTED) listed.push(`${unpinned.length - MAX_LISTED} more`);
  return [
    archived && 'is archived',
    unverified && 'has no verified organisation behind it',
    listed.length > 0 && `itself uses ${joinWords(listed, 'and')} unpinned`,
  ].filter((concern) => typeof concern === 'string');
}

export const unmaintainedAction = defineRule({
  id: 'workflow/unmaintained-action',
  severity: 'info',
  online: true,
  summary: 'An action is archived, has an unverified creator, or has unpinned dependencies',
  why: 'An archived action gets no security fixes. An unverified owner may not be who the name suggests. An action that uses others by tag can change even when you pin it.',
  remedy: 'Prefer a maintained action that pins what it uses, or replace it with a `run` step.',
  details:
    'It is reported once for each action. “Verified” means an organisation that has verified a domain, so no personal account is; this is not the Marketplace badge. Private actions, GitHub’s own and those in `allowActions` are not asked to be verified. Dependencies are read one level deep.',
  examples: { bad: using('example/archived-tool@v1'), good: SOUND_EXAMPLE },
  zizmor: ['archived-uses'],
  tags: ['CWE-1104'],
  check(model, { settings }) {
    const isAllowed = usesMatcher(settings.allowActions);
    return judge(model, (uses, known) => {
      const concerns = concernsOf(isAllowed(uses) ? { ...known, unverified: false } : known);
      if (concerns.length === 0) return undefined;
      return { message: `${brief(uses.written)} ${joinWords(concerns, 'and')}.`, group: { key: [uses.name] } };
    });
  },
});
