import type { Hit } from '../../../core/rule.js';
import { entryAt } from '../../../syntax/document.js';
import { defineRule, exampleSteps, identityPart } from '../define-rule.js';
import type { Definition } from '../model/definitions.js';
import { checkEach } from '../validity/names.js';
import { checkStructure } from '../validity/structure.js';

function* checkDefinition(definition: Definition): Generator<Hit> {
  yield* checkStructure(definition).conflictingKeys;
  for (const { event, settings } of definition.kind === 'workflow' ? definition.triggers : []) {
    for (const filter of ['branches', 'tags', 'paths']) {
      const ignored = entryAt(settings, `${filter}-ignore`);
      if (!ignored || !entryAt(settings, filter)) continue;
      yield {
        at: ignored.key,
        message: `"${ignored.name}" cannot be used together with "${filter}".`,
        suggestion: `Move its patterns to the end of "${filter}", each with a \`!\` before it.`,
        identity: ['', identityPart(event), ignored.name],
      };
    }
  }
}

export const conflictingKeys = defineRule({
  id: 'workflow/conflicting-keys',
  severity: 'error',
  summary: 'Conflicting keys',
  why: 'GitHub refuses a file in which a step, a job or an event has keys that exclude each other, such as `run` and `uses`, or `paths` and `paths-ignore`.',
  remedy: 'Remove one of the two keys. If they were meant as two steps, start the second with `-`.',
  examples: {
    bad: exampleSteps('push', '- uses: ./.github/actions/setup', '  run: make'),
    good: exampleSteps('push', '- uses: ./.github/actions/setup', '- run: make'),
  },
  check: (model) => checkEach(model, checkDefinition),
});
