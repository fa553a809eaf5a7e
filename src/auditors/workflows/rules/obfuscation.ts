import { type Expression, subexpressions } from '../../../syntax/expression.js';
import { toSpan } from '../model/scripts.js';
import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';
import { brief } from './support/paths.js';
import { expressionsOf, remoteReferences } from './support/queries.js';

function isRoundTrip(expression: Expression): boolean {
  const [inner] = expression.kind === 'call' && expression.name === 'fromjson' ? expression.operands : [];
  return inner?.kind === 'call' && inner.name === 'tojson';
}

export const obfuscation = defineRule({
  id: 'workflow/obfuscation',
  severity: 'info',
  summary: 'Something is written in a needlessly roundabout way',
  why: 'A detour in a path or an expression hides what it means from reviewers, and from lists of allowed actions.',
  remedy: 'Write it in its plain form.',
  details: 'It reports `.`, `..` and empty parts in the path of a remote action, and `fromJSON(toJSON(x))`.',
  examples: {
    bad: exampleSteps('push', '- uses: actions/cache/save/../restore@v5'),
    good: exampleSteps('push', '- uses: actions/cache/restore@v5'),
  },
  zizmor: ['obfuscation'],
  *check(model) {
    for (const { owner, uses } of remoteReferences(model)) {
      if (!uses.written.split('/').some((part) => part === '' || part === '.' || part === '..')) continue;
      yield {
        at: uses.at,
        message: `${brief(uses.written)} is a roundabout way to write ${brief(uses.name)}.`,
        identity: [owner, uses.name],
      };
    }
    for (const { owner, interpolation } of expressionsOf(model, /fromjson\s{0,9}\([\s(]{0,99}tojson/i)) {
      if (!subexpressions(interpolation.expression).some(isRoundTrip)) continue;
      yield {
        at: toSpan(interpolation),
        message: 'fromJSON(toJSON(…)) gives back the value that it was given.',
        identity: [owner, 'round trip'],
      };
    }
  },
});
