import { decline, type Declined, type Edit, type Fix } from '../../../core/rule.js';
import { mostSpecificTag, parseVersion, type RemoteUses } from '../model/uses.js';
import type { OnlineFacts } from '../online.js';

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

/** Undefined when more of the step follows on the line, where a comment would swallow it or be about something else. */
function commentEdits({ at: { source, end } }: RemoteUses, label: string): Edit[] | undefined {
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
  if (!online) return decline('Finding the commit needs --online.');
  const { commit, tags = [], ambiguous, ownerIsGone } = online.references.get(uses) ?? {};
  if (ownerIsGone) return decline('Its owner no longer exists, so the name must change too.');
  if (ambiguous) return decline('Its ref is both a tag and a branch, so a person must say which is meant.');
  if (!commit) return decline('GitHub did not say which commit its ref names.');

  const label = mostSpecificTag(tags, parseVersion(ref)) ?? ref;
  const typed = at.source.text.slice(at.start, at.end);
  const quote = ['', '"', "'"].find((mark) => typed === `${mark}${written}@${ref}${mark}`);
  const comment = commentEdits(uses, label);
  if (quote === undefined || !comment)
    return decline('It is written in a form that has no place for a version comment.');
  const end = at.end - quote.length;
  return {
    title: `Pin ${written} to the commit of ${label}`,
    edits: [{ at: at.source.span(end - ref.length, end), text: commit }, ...comment],
  };
}
