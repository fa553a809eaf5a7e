import type { Hit } from '../../../core/rule.js';
import { joinWords } from '../../../core/wording.js';
import { type Expression, subexpressions } from '../../../syntax/expression.js';
import { brief, defineRule, exampleJob, identityPart } from '../define-rule.js';
import type { Definition } from '../model/definitions.js';
import { toSpan } from '../model/scripts.js';
import { checkEach } from '../validity/names.js';
import { AVAILABLE_SOMEWHERE, type SchemaType } from '../validity/schema.js';
import { checkStructure } from '../validity/structure.js';

/** The first context or function in the expression that exists, but not at this place. */
function findUnavailable(expression: Expression, { contexts, functions }: SchemaType): string | undefined {
  for (const part of subexpressions(expression)) {
    if (part.kind === 'context' && !contexts.has(part.name) && AVAILABLE_SOMEWHERE.contexts.has(part.name)) {
      return `The ${part.name} context`;
    }
    const special = part.kind === 'call' && !functions.has(part.name) && AVAILABLE_SOMEWHERE.functions.get(part.name);
    if (special) return `${special.name}()`;
  }
  return undefined;
}

function* checkDefinition(definition: Definition): Generator<Hit> {
  for (const { interpolations, type, handling, key, owner } of checkStructure(definition).sites) {
    for (const interpolation of interpolations) {
      const { expression } = interpolation;
      // GitHub takes an expression that is one string as plain text, which is how `${{` is escaped.
      if (expression.kind === 'literal' && typeof expression.value === 'string') continue;
      const isClosed = type.contexts.size === 0;
      const subject = isClosed ? 'An expression' : findUnavailable(expression, type);
      if (!subject) continue;
      yield {
        at: toSpan(interpolation),
        severity: handling === 'tolerates' ? 'warn' : 'error',
        message: `${subject} cannot be used in "${brief(key)}" here.`,
        suggestion: isClosed
          ? 'Write the value out.'
          : `Here you can use ${joinWords([...type.contexts].sort(), 'and')}.`,
        identity: [owner, identityPart(key), subject],
      };
    }
  }
}

export const unavailableContext = defineRule({
  id: 'workflow/unavailable-context',
  severity: 'error',
  summary: 'Context not available here',
  why: 'Each key can use only some contexts and functions. GitHub refuses a file that uses another, such as `env` in a job’s `if` or `secrets` in an action.',
  remedy: 'Pass the value through a context that is available, such as `vars`, `inputs` or a job’s output.',
  details:
    'What is available where comes from GitHub’s own schema. An expression in a workflow’s `name` or in the settings of an event is a warning. The runner refuses one even in the description of an action’s input.',
  examples: {
    bad: exampleJob('push', "if: env.DEPLOY == 'true'", 'steps:', '  - run: make deploy'),
    good: exampleJob('push', "if: vars.DEPLOY == 'true'", 'steps:', '  - run: make deploy'),
  },
  check: (model) => checkEach(model, checkDefinition),
});
