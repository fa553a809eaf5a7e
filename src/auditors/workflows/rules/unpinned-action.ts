import { decline, type Declined, type Edit, type Fix } from '../../../core/rule.js';
import { splitImage } from '../../../knowledge/images.js';
import { brief, defineRule, EXAMPLE_COMMIT, exampleUses } from '../define-rule.js';
import { isMovable, mostSpecificTag, parseVersion, type RemoteUses } from '../model/uses.js';
import type { OnlineFacts } from '../online.js';
import { createUsesMatcher } from '../queries.js';

/** Actions that do something else, or fail, when they are called by a commit id. */
const REF_MATTERS: readonly { repository: string; unless?: RegExp; reason: string }[] = [
  {
    repository: 'slsa-framework/slsa-github-generator',
    reason: 'Its provenance can be verified only when it is called by a tag.',
  },
  {
    repository: 'dtolnay/rust-toolchain',
    unless: /^(?:master|v1)$/,
    reason: 'Its ref selects the toolchain. Name that in the `toolchain` input, and pin a commit of `master`.',
  },
  {
    repository: 'taiki-e/install-action',
    unless: /^(?:main|v\d+(?:\.\d+){0,2})$/,
    reason: 'Its ref selects the tool. Name that in the `tool` input, and pin a release.',
  },
];

const LOCK_MUST_FOLLOW = 'A changed ref must be in actions.lock too, so run `gh actions-lock` instead.';

/** Puts the version in a comment. Gives undefined when more of the step follows on the line, so that none fits. */
function addVersionComment({ at: { source, end } }: RemoteUses, label: string): Edit[] | undefined {
  const rest = source.text.slice(end, source.lineSpan(source.position(end).line).end);
  const hash = rest.indexOf('#');
  const before = hash < 0 ? rest : rest.slice(0, hash);
  if (/[^ \t,}\]]/.test(before)) return undefined;
  if (hash < 0) return [{ at: source.span(end + before.trimEnd().length), text: ` # ${label}` }];
  const [firstWord] = rest
    .slice(hash + 1)
    .trim()
    .split(/\s/, 1);
  return firstWord === label ? [] : [{ at: source.span(end + hash), text: `# ${label} ` }];
}

/** Replaces a tag or a branch with the commit that it names now. */
export function pinToCommit(uses: RemoteUses, online: OnlineFacts | undefined): Fix | Declined {
  const { at, ref, repository, written } = uses;
  const special = REF_MATTERS.find((row) => row.repository === repository && !row.unless?.test(ref));
  if (special) return decline(special.reason);
  if (!online) return { ...decline('Finding the commit needs --online.'), needsOnline: true };
  const { commit, tags = [], ambiguous, ownerIsGone } = online.references.get(uses) ?? {};
  if (ownerIsGone) return decline('Its owner no longer exists, so the name must change too.');
  if (ambiguous) return decline('Its ref is both a tag and a branch, so a person must say which is meant.');
  if (!commit) return decline('GitHub did not say which commit its ref names.');

  const label = mostSpecificTag(tags, parseVersion(ref)) ?? ref;
  const typed = at.source.text.slice(at.start, at.end);
  const quote = ['', '"', "'"].find((mark) => typed === `${mark}${written}@${ref}${mark}`);
  const comment = addVersionComment(uses, label);
  if (quote === undefined || !comment)
    return decline('It is written in a form that has no place for a version comment.');
  const end = at.end - quote.length;
  return {
    title: `Pin ${written} to the commit of ${label}`,
    edits: [{ at: at.source.span(end - ref.length, end), text: commit }, ...comment],
  };
}

/** GitHub already runs the job, so trusting its release tags adds no new party. */
const isGitHubRelease = ({ repository, ref }: RemoteUses): boolean =>
  /^(?:actions|github)\//.test(repository) && /^v\d+(?:\.\d+){0,2}$/.test(ref);

export const unpinnedAction = defineRule({
  id: 'workflow/unpinned-action',
  severity: 'warn',
  summary: 'Unpinned action',
  why: 'Whoever controls the action’s repository can point a tag or a branch at new code, which then runs in your job. That is how the takeover of tj-actions/changed-files reached its users.',
  remedy: 'Use the full commit id, with the version in a comment. Dependabot and Renovate keep both up to date.',
  details:
    'It covers actions, reusable workflows and `docker://` images. Each is reported once, with its other uses as related places. GitHub’s own actions (`actions/*`, `github/*`) on a release tag are info, unless a config or a policy gives this rule a level. A short commit id does not count as a pin. A tag or a branch that `.github/workflows/actions.lock` locks for the workflow does. References that match `allowActions` in the configuration are accepted.',
  fixes:
    'With `--online`, it replaces the tag or branch with the commit that it names now, and puts that commit’s most specific tag in a comment. It declines a ref that is both a tag and a branch, and the few actions whose ref selects what they do or must be a tag, and it leaves the steps of a workflow that `actions.lock` lists to `gh actions-lock`. Images are not pinned.',
  examples: {
    bad: exampleUses('example/setup-tool@v2'),
    good: exampleUses(`example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`),
  },
  levelCoversAll: true,
  zizmor: ['unpinned-uses'],
  tags: ['CWE-829'],
  *check({ references, online, lock }, { settings }) {
    const isAllowed = createUsesMatcher(settings.allowActions);
    for (const { owner, uses } of references) {
      if (uses.kind === 'local' || !isMovable(uses) || lock.pinned.has(uses) || isAllowed(uses)) continue;
      const { at } = uses;
      if (uses.kind === 'remote') {
        const severity = isGitHubRelease(uses) ? 'info' : 'warn';
        yield {
          at,
          severity,
          message: `${brief(at.text)} is not pinned to a full commit id, so the code that runs can change.`,
          identity: [owner, uses.name],
          subject: { key: `unpinned action ${severity} ${uses.name}`, label: 'also used here' },
          fix: () => (lock.enforced.has(uses) ? decline(LOCK_MUST_FOLLOW) : pinToCommit(uses, online)),
        };
      } else {
        const { name } = splitImage(uses.image);
        yield {
          at,
          message: `${brief(at.text)} is not pinned to a digest, so the image that runs can change.`,
          suggestion: 'Add `@sha256:` and the image’s digest.',
          identity: [owner, name],
          subject: { key: `unpinned container action ${name}`, label: 'also used here' },
        };
      }
    }
  },
});
