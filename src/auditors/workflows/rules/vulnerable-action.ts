import { joinWords } from '../../../core/wording.js';
import { ADVISORIES_AS_OF, BUNDLED_ADVISORIES } from '../data/advisories.js';
import { brief, defineRule, exampleUses } from '../define-rule.js';
import { isAffected, isBefore, mostSpecificTag, parseVersion, type RemoteUses, type Version } from '../model/uses.js';
import type { OnlineFacts } from '../online.js';
import { listRemoteReferences } from '../queries.js';

/** The tags of the commit that runs are better evidence than a floating tag or a comment. */
function findVersion(uses: RemoteUses, online: OnlineFacts | undefined): Version | undefined {
  const tags = online?.references.get(uses)?.tags ?? [];
  const tag = mostSpecificTag(tags, uses.version) ?? mostSpecificTag(tags);
  return (tag === undefined ? undefined : parseVersion(tag)) ?? uses.version;
}

function findAdvisories({ repository, name }: RemoteUses, version: Version, online: OnlineFacts | undefined) {
  const live = (online?.advisories ?? [])
    .filter((advisory) => [repository, name].includes(advisory.name.toLowerCase()))
    .flatMap(({ id, summary, ranges }) =>
      ranges
        .filter((range) => isAffected(version, range))
        .map(({ fixed }) => ({ id, flaw: `“${brief(summary)}”`, fixed })),
    );
  const bundled = BUNDLED_ADVISORIES.filter(
    ([action, introduced, fixed]) =>
      action === repository && !isBefore(version, introduced) && isBefore(version, fixed),
  ).map(([, , fixed, id, flaw]) => ({ id, flaw, fixed }));
  return [...new Map([...bundled, ...live].map((one) => [one.id, one])).values()];
}

function suggestUpdate(fixes: readonly (string | undefined)[]): string {
  if (!fixes.every((fixed) => fixed !== undefined)) return 'No release fixes it yet. Replace the action.';
  const newest = fixes.reduce((a, b) => (isBefore(parseVersion(a) ?? [], b) ? b : a));
  return `Update it to ${newest} or later.`;
}

export const vulnerableAction = defineRule({
  id: 'workflow/vulnerable-action',
  severity: 'warn',
  summary: 'Action with a known vulnerability',
  why: 'An action runs with the job’s token and secrets, so its flaws are the workflow’s.',
  remedy: 'Update the action to the version that fixes it.',
  details: `Reported once for each version of an action. The version is read from the tag, or from the comment beside a pinned commit. A floating tag such as \`v4\` is taken to follow its newest release. The advisories are those of the GitHub Advisory Database up to ${ADVISORIES_AS_OF}, and some later ones. With \`--online\`, the current advisories are added, and the version comes from the tags of the commit that runs.`,
  options: { allow: { type: 'strings', description: 'The ids of advisories that are not reported.' } },
  examples: {
    bad: exampleUses('tj-actions/verify-changed-files@v16'),
    good: exampleUses('tj-actions/verify-changed-files@v17'),
  },
  zizmor: ['known-vulnerable-actions'],
  tags: ['CWE-1395'],
  *check(model, { options: { allow = [] } }) {
    const advised = new Set(BUNDLED_ADVISORIES.map(([action]) => action));
    for (const { owner, uses } of listRemoteReferences(model)) {
      if (!model.online && !advised.has(uses.repository)) continue;
      const version = findVersion(uses, model.online);
      if (!version) continue;
      const found = findAdvisories(uses, version, model.online).filter(({ id }) => ![allow].flat().includes(id));
      if (found.length === 0) continue;
      const flaws = found.map(({ id, flaw }) => `${flaw} (${id})`);
      yield {
        at: uses.at,
        message: `${brief(uses.written)} ${version.join('.')} is known for ${joinWords(flaws, 'and')}.`,
        suggestion: suggestUpdate(found.map(({ fixed }) => fixed)),
        identity: [owner, uses.name],
        subject: { key: `vulnerable ${uses.repository} ${version.join('.')}`, label: 'also used here' },
      };
    }
  },
});
