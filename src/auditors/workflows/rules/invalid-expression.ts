import { memoize } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import { didYouMean, plural } from '../../../core/wording.js';
import { COMMON_FUNCTIONS, type Expression, type Interpolation, subexpressions } from '../../../syntax/expression.js';
import { brief, defineRule, exampleSteps, identityPart } from '../define-rule.js';
import type { Definition } from '../model/definitions.js';
import { toSpan } from '../model/scripts.js';
import { checkEach, isNearMiss } from '../validity/names.js';
import { AVAILABLE_SOMEWHERE } from '../validity/schema.js';
import { checkStructure, type ExpressionSite } from '../validity/structure.js';

type Mistake = Pick<Hit, 'message' | 'severity' | 'suggestion'>;
type Call = Extract<Expression, { kind: 'call' }>;

const FUNCTIONS = new Map([...COMMON_FUNCTIONS, ...AVAILABLE_SOMEWHERE.functions]);

/** Habits from other languages, each with what to write instead. They are looked for outside strings. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/\$\{\{/, 'Remove the inner `${{ }}`, since expressions do not nest.'],
  [/"/, 'Put strings in single quotes.'],
  [/(?<![=!<>])=(?!=)|[=!]==/, 'Compare with `==` or `!=`.'],
  [/\b(?:and|or|not)\b/i, 'Write `&&`, `||` and `!`.'],
  [/\+/, 'There is no arithmetic. Join strings with `format()`.'],
];

function describeUnknownName(name: string, kind: 'context' | 'function', known: readonly string[]): Mistake {
  return {
    severity: isNearMiss(name, known) ? 'error' : 'warn',
    message: `"${brief(name)}" is not a ${kind}.`,
    suggestion: didYouMean(name, known),
  };
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function checkCall({ name, operands }: Call): Mistake | undefined {
  const signature = FUNCTIONS.get(name);
  if (!signature)
    return describeUnknownName(
      name,
      'function',
      [...FUNCTIONS.values()].map((one) => one.name),
    );
  if (operands.length < signature.minArgs) return { message: `${signature.name}() is given too few arguments.` };
  // A job's success() and failure() take the ids of jobs, and a step's take nothing.
  if (name === 'always' || name === 'cancelled') {
    return operands.length > 0 ? { message: `${signature.name}() takes no arguments.` } : undefined;
  }
  const [first] = operands;
  if (first?.kind !== 'literal' || typeof first.value !== 'string') return undefined;
  // GitHub's reader of JSON accepts more than the standard does, such as single quotes.
  if (name === 'fromjson' && !isJson(first.value))
    return { severity: 'warn', message: 'The text in fromJSON() is not JSON.' };
  if (name !== 'format') return undefined;
  const given = operands.length - 1;
  const beyond = [...first.value.matchAll(/\{\{|\{(\d{1,3})\}/g)].find(([, index]) => Number(index) >= given);
  return beyond && { message: `format() has the placeholder ${beyond[0]}, but is given ${plural(given, 'value')}.` };
}

const checkExpression = memoize((expression: Expression): Mistake | undefined => {
  const { contexts } = AVAILABLE_SOMEWHERE;
  const parts = subexpressions(expression);
  for (const part of parts) {
    if (part.kind === 'context' && !contexts.has(part.name)) {
      const mistake = describeUnknownName(part.name, 'context', [...contexts]);
      if (parts.some((other) => other.kind === 'member' && other.of === part)) return mistake;
      // A bare word is a string without its quotes or a variable without its context, and not a new context.
      const suggestion = mistake.suggestion ?? 'Put a string in single quotes, or `env.` before a variable.';
      return { message: mistake.message, suggestion };
    }
    const mistake = part.kind === 'call' ? checkCall(part) : undefined;
    if (mistake) return mistake;
  }
  return undefined;
});

function findMistake({ text, expression }: Interpolation): Mistake | undefined {
  if (text === '')
    return {
      message: 'This expression is empty.',
      suggestion: 'GitHub reads `${{ }}` even in a script’s comments. Remove it.',
    };
  if (expression.kind !== 'unparsed') return checkExpression(expression);
  if (expression.reason === undefined) return undefined;
  const code = text.replace(/'[^']*'/g, "''");
  return {
    message: `This expression does not parse: ${expression.reason}.`,
    suggestion: HINTS.find(([pattern]) => pattern.test(code))?.[1],
  };
}

function* checkSite({ scalar, interpolations, owner, key }: ExpressionSite): Generator<Hit> {
  for (const interpolation of interpolations) {
    const mistake = findMistake(interpolation);
    if (mistake)
      yield {
        ...mistake,
        at: toSpan(interpolation),
        identity: [owner, identityPart(key), identityPart(mistake.message)],
      };
  }
  const start = scalar.text.lastIndexOf('${{');
  if (start >= 0 && !scalar.text.includes('}}', start)) {
    const at = toSpan({ scalar, start, end: start + '${{'.length });
    yield {
      at,
      message: 'This ${{ is never closed.',
      suggestion: 'End it with `}}`.',
      identity: [owner, identityPart(key), 'unclosed'],
    };
  }
}

function* checkDefinition(definition: Definition): Generator<Hit> {
  // Where no context is available, the expression itself is the mistake, which `unavailable-context` reports.
  for (const site of checkStructure(definition).sites) if (site.type.contexts.size > 0) yield* checkSite(site);
}

export const invalidExpression = defineRule({
  id: 'workflow/invalid-expression',
  severity: 'error',
  summary: 'Invalid expression',
  why: 'GitHub refuses a whole file when one expression does not parse or names an unknown context or function, so the checks in it stop running.',
  remedy: 'Correct the expression.',
  details:
    'Expressions are read with GitHub’s own grammar. An unknown context or function that is no near miss of a known one is a warning, since it may be new. So is a `fromJSON()` of text that is not JSON.',
  examples: {
    bad: exampleSteps('push', '- if: github.ref_name == "main"', '  run: make deploy'),
    good: exampleSteps('push', "- if: github.ref_name == 'main'", '  run: make deploy'),
  },
  check: (model) => checkEach(model, checkDefinition),
});
