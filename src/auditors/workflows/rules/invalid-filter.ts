import type { Hit } from '../../../core/rule.js';
import { entriesAt, type MapEntry, scalarsAt } from '../../../syntax/document.js';
import { brief, defineRule, exampleSteps, identityPart } from '../define-rule.js';
import { isComputed } from '../validity/structure.js';

const FILTER = /^(?:branches|tags|paths)(?:-ignore)?$/;

/** An escaped character, or a set in brackets, which may lack its end. */
const ESCAPE_OR_SET = /\\.|\[[^\]]*\]?/gs;

/** GitHub's manual gives this no meaning, yet working projects rely on it, as in `?.*.x`. */
const REPEATS_NOTHING = /(?:^|[*?+])[?+]/;

function findSyntaxError(pattern: string): string | undefined {
  for (const [part] of pattern.matchAll(ESCAPE_OR_SET)) {
    if (!part.startsWith('[')) continue;
    if (!part.endsWith(']')) return 'a [ is never closed';
    if (part === '[]') return 'its [] is empty';
    if ([...part.matchAll(/(\w)-(\w)/g)].some(([, from = '', to = '']) => from > to)) return 'a range runs backwards';
  }
  return undefined;
}

function findReasonForNoMatch(pattern: string, isPath: boolean): string | undefined {
  const plain = pattern.replace(ESCAPE_OR_SET, 'x');
  if (isPath) return /^\.{0,2}\/|^\.$/.test(plain) ? 'paths are compared without a leading / or ./' : undefined;
  if (/^\/|[/.]$/.test(plain)) return 'no branch or tag starts with /, or ends with / or a dot';
  return /[\s~^:]/.test(plain) ? 'no branch or tag has a space, ~, ^ or : in its name' : undefined;
}

function* checkFilter(event: string, { name, key, value }: MapEntry): Generator<Hit> {
  const patterns = scalarsAt(value).filter((pattern) => !isComputed(pattern));
  for (const at of patterns) {
    const pattern = at.text.replace(/^!/, '');
    const identity = ['', identityPart(event), name, identityPart(at.text)];
    const error = findSyntaxError(pattern);
    const reason = findReasonForNoMatch(pattern, name.startsWith('paths'));
    if (error) yield { at, message: `"${brief(at.text)}" is not a valid pattern: ${error}.`, identity };
    else if (reason) yield { at, severity: 'warn', message: `"${brief(at.text)}" cannot match: ${reason}.`, identity };
    else if (REPEATS_NOTHING.test(pattern.replace(ESCAPE_OR_SET, 'x'))) {
      const message = `"${brief(at.text)}" may not match: ? and + apply to the character before them, and there is none.`;
      yield { at, severity: 'info', message, identity };
    }
  }
  // `!**` is a known way to say "none".
  const onlyExcludes = patterns.length > 0 && patterns.every(({ text }) => /^!(?!\*+$)/.test(text));
  if (onlyExcludes && !name.endsWith('-ignore')) {
    yield {
      at: key,
      severity: 'warn',
      message: `"${name}" has only patterns that exclude, so nothing matches it.`,
      suggestion: `Put '**' before them, or use "${name}-ignore".`,
      identity: ['', identityPart(event), name],
    };
  }
}

export const invalidFilter = defineRule({
  id: 'workflow/invalid-filter',
  severity: 'error',
  summary: 'Invalid branch, tag or path pattern',
  why: 'GitHub refuses a workflow with a pattern that does not parse. One that can never match keeps the workflow from starting, and nothing says so.',
  remedy: 'Correct the pattern. It is a glob, not a regular expression, and a path starts at the repository’s root.',
  details: 'A pattern that parses but cannot match is a warning.',
  examples: {
    bad: exampleSteps("{ push: { tags: ['v[0-9.*'] } }", '- run: make'),
    good: exampleSteps("{ push: { tags: ['v[0-9].*'] } }", '- run: make'),
  },
  *check({ workflows }) {
    for (const { event, settings } of workflows.flatMap(({ triggers }) => triggers)) {
      for (const entry of entriesAt(settings)) if (FILTER.test(entry.name)) yield* checkFilter(event, entry);
    }
  },
});
