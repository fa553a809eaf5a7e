import type { Hit } from '../../../core/rule.js';
import { entriesAt, entryAt, itemsAt, nodeAt, textAt } from '../../../syntax/document.js';
import { brief, defineRule, exampleSteps, exampleWorkflow, identityPart } from '../define-rule.js';
import type { Definition } from '../model/definitions.js';
import { listContainers } from '../queries.js';
import { checkEach, isNearMiss } from '../validity/names.js';
import { checkStructure } from '../validity/structure.js';

/** What GitHub demands beyond its schema. */
function* checkDefinition(definition: Definition): Generator<Hit> {
  yield* checkStructure(definition).missingKeys;
  if (definition.kind === 'action') return;
  const jobs = entryAt(definition.root, 'jobs');
  if (jobs?.value.kind === 'map' && jobs.value.entries.length === 0) {
    yield { at: jobs.key, message: 'This workflow has no job.', identity: ['', 'jobs'] };
  }
  for (const job of definition.jobs) {
    const { node, key, owner } = job;
    const steps = node.get('steps');
    const lacksSteps = steps
      ? steps.kind === 'list' && steps.items.length === 0
      : !node.entries.some(({ name }) => isNearMiss(name, ['steps']));
    if (lacksSteps && node.get('runs-on') && !job.uses) {
      yield { at: key, message: `Job "${brief(owner)}" has no steps.`, identity: [owner, 'steps'] };
    }
    for (const { name, node: container } of listContainers(job)) {
      if (container.kind !== 'map' || container.get('image')) continue;
      const at = container.entries[0]?.key ?? container;
      yield {
        at,
        severity: 'warn',
        message: `"image" is missing from the ${brief(name)}.`,
        identity: [owner, identityPart(name)],
      };
    }
  }
  for (const { event, at, settings } of definition.triggers) {
    if (event === 'schedule' && (!settings || (settings.kind === 'list' && settings.items.length === 0))) {
      yield { at, message: '"schedule" has no "cron" entry.', identity: ['', event] };
    } else if (event === 'workflow_run' && !nodeAt(settings, 'workflows')) {
      yield { at, severity: 'warn', message: '"workflows" is missing from "workflow_run".', identity: ['', event] };
    }
    for (const { name, key, value } of event === 'workflow_dispatch' ? entriesAt(settings, 'inputs') : []) {
      if (textAt(value, 'type') !== 'choice' || itemsAt(value, 'options').length > 0) continue;
      yield {
        at: key,
        severity: 'warn',
        message: `The choice "${brief(name)}" has no "options".`,
        identity: ['', identityPart(name), 'options'],
      };
    }
  }
}

export const missingKey = defineRule({
  id: 'workflow/missing-key',
  severity: 'error',
  summary: 'Missing key',
  why: 'GitHub refuses a workflow or an action that lacks a required key, so the checks in it stop running.',
  remedy: 'Add the key, or check that it is indented as far as its neighbours.',
  details:
    'A container with no `image`, a choice with no `options` and a `workflow_run` with no `workflows` are warnings. An action’s `name` and `description` are not asked for, since only the Marketplace needs them.',
  examples: {
    bad: exampleWorkflow('on: push', 'jobs:', '  example:', '    steps:', '      - run: make'),
    good: exampleSteps('push', '- run: make'),
  },
  check: (model) => checkEach(model, checkDefinition),
});
