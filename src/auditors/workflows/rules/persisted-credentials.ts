import { decline, type Declined, type Fix } from '../../../core/rule.js';
import { plural } from '../../../core/wording.js';
import { CHECKOUT, PUSHING_ACTIONS } from '../data/actions.js';
import { defineRule, exampleSteps, exampleUses } from '../define-rule.js';
import { addUnder } from '../fixes/edits.js';
import { isWrittenAs, type Step, writtenInput } from '../model/definitions.js';
import { listCommands } from '../model/scripts.js';
import { actionName } from '../model/uses.js';

const INPUT = 'persist-credentials';

/** Unsafe, since a later script may fetch or push with the token in a way that cannot be seen. */
function stopPersisting(checkout: Step): Fix | Declined {
  if (writtenInput(checkout, INPUT)) return decline(`The step sets ${INPUT} on purpose.`);
  const edit = addUnder(checkout.node, 'with', [[INPUT, 'false']], { name: 'uses', below: true });
  if (!edit) return decline('The step’s `with` is an expression, or is shared through an anchor.');
  return { title: `Set ${INPUT}: false`, edits: [edit], unsafe: true };
}

function pushes(step: Step): boolean {
  return (
    PUSHING_ACTIONS.has(actionName(step)) ||
    listCommands(step, /\bgit .{0,200}push\b/).some(({ line }) => /^git (?:\S+ ){0,6}push\b/.test(line))
  );
}

export const persistedCredentials = defineRule({
  id: 'workflow/persisted-credentials',
  severity: 'info',
  summary: 'Persisted checkout credentials',
  why: 'Every later step, and every dependency that it runs, can read the token from disk.',
  remedy: 'Set `persist-credentials: false` on the checkout.',
  fixes: '`ci-guard fix --unsafe` sets it.',
  details: 'Reported once for a file. A job that pushes needs the token and is not reported.',
  examples: {
    bad: exampleUses('actions/checkout@v7'),
    good: exampleSteps('push', '- uses: actions/checkout@v7', '  with:', '    persist-credentials: false'),
  },
  zizmor: ['artipacked'],
  tags: ['CWE-522'],
  *check({ jobs, definitions }) {
    for (const { steps } of [...jobs, ...definitions.filter((definition) => definition.kind === 'action')]) {
      const keeping = steps.filter((step) => {
        const choice = writtenInput(step, INPUT);
        return actionName(step) === CHECKOUT && !step.disabled && (!choice || isWrittenAs(choice, true));
      });
      if (keeping.length === 0 || steps.some(pushes)) continue;
      for (const step of keeping) {
        const { uses, owner } = step;
        if (!uses) continue;
        yield {
          at: uses.at,
          message: 'This checkout leaves its token on disk for later steps.',
          identity: [owner],
          group: {
            key: [uses.at.source.path],
            message: (count) => `${plural(count, 'checkout')} in this file leave their token on disk for later steps.`,
          },
          fix: () => stopPersisting(step),
        };
      }
    }
  },
});
