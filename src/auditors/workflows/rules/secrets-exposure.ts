import type { Hit } from '../../../core/rule.js';
import { type Expression, subexpressions } from '../../../syntax/expression.js';
import { brief, defineRule, exampleSteps } from '../define-rule.js';
import { toSpan } from '../model/scripts.js';
import { dottedName, findExpressions } from '../queries.js';

const MAY_EXPOSE = /json\s{0,9}\([\s(]{0,99}secrets|secrets\s{0,9}\[/i;

/** The dotted name that is passed to the function `name`, if the expression is a call of it. */
const findArgumentName = (name: string, expression: Expression) =>
  expression.kind === 'call' && expression.name === name ? dottedName(expression.operands[0]) : undefined;

function checkExpression(
  expression: Expression,
): Pick<Hit, 'message' | 'severity' | 'suggestion' | 'identity'> | undefined {
  if (/^secrets(?:\.\*)?$/.test(findArgumentName('tojson', expression) ?? '')) {
    return {
      message: 'toJSON(secrets) hands every secret of the repository and its organisation to this job.',
      identity: ['all'],
    };
  }
  if (expression.kind !== 'member') return undefined;
  const parsed = findArgumentName('fromjson', expression.of);
  if (parsed?.startsWith('secrets.')) {
    const message = `Logs mask ${brief(parsed)} only as a whole, not this field of it.`;
    return { message, suggestion: 'Store each field as a secret of its own.', identity: [parsed, expression.key] };
  }
  if (!expression.computed || dottedName(expression.of) !== 'secrets') return undefined;
  return {
    severity: 'info',
    message: 'The secret’s name is computed, so the runner is sent every secret.',
    identity: ['computed'],
  };
}

export const secretsExposure = defineRule({
  id: 'workflow/secrets-exposure',
  severity: 'warn',
  summary: 'Overexposed secrets',
  why: 'A runner is sent only the secrets that its job names, and masks only their exact values. Reading them all, or taking one apart, loses that protection.',
  remedy: 'Name each secret that the step needs, as `secrets.NAME`.',
  details: '`toJSON(secrets)` and a field of `fromJSON(secrets.NAME)` are warnings. `secrets[expression]` is info.',
  examples: {
    bad: exampleSteps('push', '- run: ./deploy.sh', '  env:', '    SETTINGS: ${{ toJSON(secrets) }}'),
    good: exampleSteps('push', '- run: ./deploy.sh', '  env:', '    DEPLOY_KEY: ${{ secrets.DEPLOY_KEY }}'),
  },
  zizmor: ['overprovisioned-secrets', 'unredacted-secrets'],
  tags: ['CWE-200'],
  *check(model) {
    for (const { owner, interpolation } of findExpressions(model, MAY_EXPOSE)) {
      for (const exposure of subexpressions(interpolation.expression).map(checkExpression)) {
        if (exposure) yield { ...exposure, at: toSpan(interpolation), identity: [owner, ...exposure.identity] };
      }
    }
  },
});
