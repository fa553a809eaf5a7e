import { joinSome, joinWords } from '../../../core/wording.js';
import { brief, defineRule, EXAMPLE_COMMIT, exampleUses } from '../define-rule.js';
import type { ReferenceFacts } from '../online.js';
import { createUsesMatcher, listOnlineReferences } from '../queries.js';

const MAX_LISTED = 3;

function listConcerns({ archived, unverified, unpinned = [] }: ReferenceFacts): string[] {
  return [
    archived && 'is archived',
    unverified && 'has no verified organisation behind it',
    unpinned.length > 0 && `itself uses ${joinSome(unpinned.map(brief), MAX_LISTED)} unpinned`,
  ].filter((concern) => typeof concern === 'string');
}

export const unmaintainedAction = defineRule({
  id: 'workflow/unmaintained-action',
  severity: 'info',
  online: true,
  summary: 'Unmaintained or unverified action',
  why: 'An archived action gets no security fixes. An unverified owner may not be who the name suggests. An action that uses others by tag can change even when you pin it.',
  remedy: 'Prefer a maintained action that pins what it uses, or replace it with a `run` step.',
  details:
    'It is reported once for each action. “Verified” means an organisation that has verified a domain, so no personal account is; this is not the Marketplace badge. Private actions, GitHub’s own and those in `allowActions` are not asked to be verified. Dependencies are read one level deep.',
  examples: {
    bad: exampleUses('example/archived-tool@v1'),
    good: exampleUses(`example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`),
  },
  zizmor: ['archived-uses'],
  tags: ['CWE-1104'],
  *check(model, { settings }) {
    const isAllowed = createUsesMatcher(settings.allowActions);
    for (const { owner, uses, facts } of listOnlineReferences(model)) {
      const concerns = listConcerns({
        ...facts,
        ...(isAllowed(uses) && { unverified: false }),
        // The lock also pins what the action uses.
        ...(model.lock.pinned.has(uses) && { unpinned: [] }),
      });
      if (concerns.length === 0) continue;
      yield {
        at: uses.at,
        message: `${brief(uses.written)} ${joinWords(concerns, 'and')}.`,
        identity: [owner, uses.name, ''],
        group: { key: [uses.name] },
      };
    }
  },
});
