import { groupBy } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import { ANY_KEY, type Expression, parseCondition, subexpressions } from '../../../syntax/expression.js';
import { defineRule, exampleJob } from '../define-rule.js';
import type { JobOrStep } from '../model/definitions.js';
import { toSpan } from '../model/scripts.js';
import { dottedName, findExpressions } from '../queries.js';

const MAY_BE_UNSOUND = /contains\s{0,9}\(\s{0,99}'|&&\s{0,99}(?:''|0|false|null)[\s)]{0,99}\|\|/i;

/** Names that an outsider can choose. */
const CHOSEN_NAME = /^github\.(?:.*\.)?(?:ref|ref_name|head_ref|base_ref|head_branch|actor|triggering_actor|login)$/;

/** Gives `a` for `a != 'x'`, with the text that it is compared with. */
function readInequality(expression: Expression): { name: string; text: string }[] {
  if (expression.kind !== 'compare' || expression.operator !== '!=') return [];
  const [left, right] = expression.operands;
  const name = dottedName(left);
  const isPlain = name !== undefined && !name.includes(ANY_KEY);
  // Texts that can be read as numbers, such as '' and '0', may both equal one value.
  return isPlain && right.kind === 'literal' && typeof right.value === 'string' && /[g-z]/i.test(right.value)
    ? [{ name, text: right.value.toLowerCase() }]
    : [];
}

/** Why an expression is true whatever the run, if it is. */
function explainAlwaysTrue(expression: Expression): string | undefined {
  if (expression.kind === 'literal') return expression.value ? 'it is a constant' : undefined;
  if (expression.kind !== 'and' && expression.kind !== 'or') return undefined;
  const reasons = expression.operands.map(explainAlwaysTrue);
  if (expression.kind === 'and') return reasons.every(Boolean) ? reasons[0] : undefined;
  if (reasons.some(Boolean)) return 'one side of its || is always true';
  const tests = groupBy(expression.operands.flatMap(readInequality), ({ name }) => name);
  const isExhaustive = [...tests.values()].some((same) => same.some(({ text }) => text !== same[0].text));
  return isExhaustive ? 'a value always differs from one of two texts' : undefined;
}

function* checkAlwaysTrue({ condition: at, owner }: JobOrStep): Generator<Hit> {
  if (!at) return;
  const condition = parseCondition(at);
  if (!condition) {
    const message = 'Text outside ${{ }} makes this condition a string that is never empty, so it is always true.';
    yield { at, message, identity: [owner, 'text'] };
  } else if (at.text.includes('${{') && at.text.endsWith('\n')) {
    yield {
      at,
      message:
        'The block keeps a line end after }}. Unless GitHub trims it, the condition is a string that is always true.',
      suggestion: 'Leave out the `${{ }}`, or start the block with `>-`.',
      identity: [owner, 'line end'],
    };
  } else {
    const reason = explainAlwaysTrue(condition.expression);
    if (!reason) return;
    yield {
      at,
      message: `This condition is always true: ${reason}.`,
      suggestion: 'Make each side of `||` a whole comparison, join `!=` tests with `&&`, or remove the condition.',
      identity: [owner, 'constant'],
    };
  }
}

/** Gives `github.ref` for `contains('main next', github.ref)`, where a string was meant as a list. */
function findSubstringTest(expression: Expression): string | undefined {
  if (expression.kind !== 'call' || expression.name !== 'contains') return undefined;
  const [haystack, needle] = expression.operands;
  const name = dottedName(needle);
  return haystack?.kind === 'literal' && typeof haystack.value === 'string' && CHOSEN_NAME.test(name ?? '')
    ? name
    : undefined;
}

/** Matches `a && '' || b`, which always gives `b`. */
function isBrokenTernary(expression: Expression): boolean {
  if (expression.kind !== 'or') return false;
  return expression.operands.slice(0, -1).some((operand) => {
    const result = operand.kind === 'and' ? operand.operands.at(-1) : undefined;
    return result?.kind === 'literal' && !result.value;
  });
}

export const unsoundCondition = defineRule({
  id: 'workflow/unsound-condition',
  severity: 'warn',
  summary: 'Unsound condition',
  why: 'A guard that is always true, or that a chosen name can pass, lets through the very runs that it was written to stop.',
  remedy:
    'Write the whole condition as one expression, with no text outside it. In `if:` the `${{ }}` can be left out.',
  details: [
    "It also reports `contains('main release', github.ref_name)`, which any part of that string passes, when the value is a ref or a user’s name.",
    "A condition is always true when it has text or a line end outside `${{ }}`, is a constant, or has the form `a == 'x' || 'y'` or `a != 'x' || a != 'y'`. `a && '' || b`, which always gives `b`, is info.",
  ].join('\n\n'),
  examples: {
    bad: exampleJob('push', "if: ${{ github.ref_name }} == 'main'"),
    good: exampleJob('push', "if: github.ref_name == 'main'"),
  },
  zizmor: ['unsound-condition', 'unsound-contains', 'unsound-ternary'],
  tags: ['CWE-571'],
  *check(model) {
    for (const unit of [...model.jobs, ...model.steps].filter(({ condition }) => condition))
      yield* checkAlwaysTrue(unit);
    for (const { owner, interpolation } of findExpressions(model, MAY_BE_UNSOUND)) {
      const parts = subexpressions(interpolation.expression);
      const sought = parts.map(findSubstringTest).find(Boolean);
      if (sought) {
        yield {
          at: toSpan(interpolation),
          message: `contains() looks for ${sought} anywhere in a string, so any part of a listed name passes.`,
          suggestion: 'Make the string a list: `contains(fromJSON(\'["a", "b"]\'), …)`.',
          identity: [owner, sought],
        };
      } else if (parts.some(isBrokenTernary)) {
        yield {
          at: toSpan(interpolation),
          severity: 'info',
          message: 'The value between && and || is falsy, so this always gives what follows ||.',
          suggestion: 'Negate the test and swap the two values, or use `case()`.',
          identity: [owner, 'choice'],
        };
      }
    }
  },
});
