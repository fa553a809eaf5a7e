import { type Expression, subexpressions } from '../../../syntax/expression.js';
import { brief, defineRule, exampleUses } from '../define-rule.js';
import { toSpan } from '../model/scripts.js';
import { findExpressions, listRemoteReferences } from '../queries.js';

function isRoundTrip(expression: Expression): boolean {
  const [inner] = expression.kind === 'call' && expression.name === 'fromjson' ? expression.operands : [];
  return inner?.kind === 'call' && inner.name === 'tojson';
}

export const obfuscation = defineRule({
  id: 'workflow/obfuscation',
  severity: 'info',
  summary: 'Obfuscated path or expression',
  why: 'A detour in a path or an expression hides what it means from reviewers, and from lists of allowed actions.',
  remedy: 'Write it in its plain form.',
  details: 'It reports `.`, `..` and empty parts in the path of a remote action, and `fromJSON(toJSON(x))`.',
  examples: {
    bad: exampleUses('actions/cache/save/../restore@v5'),
    good: exampleUses('actions/cache/restore@v5'),
  },
  zizmor: ['obfuscation'],
  *check(model) {
    for (const { owner, uses } of listRemoteReferences(model)) {
      if (!uses.written.split('/').some((part) => part === '' || part === '.' || part === '..')) continue;
      yield {
        at: uses.at,
        message: `${brief(uses.written)} is a roundabout way to write ${brief(uses.name)}.`,
        identity: [owner, uses.name],
      };
    }
    for (const { owner, interpolation } of findExpressions(model, /fromjson\s{0,9}\([\s(]{0,99}tojson/i)) {
      if (!subexpressions(interpolation.expression).some(isRoundTrip)) continue;
      yield {
        at: toSpan(interpolation),
        message: 'fromJSON(toJSON(…)) gives back the value that it was given.',
        identity: [owner, 'round trip'],
      };
    }
  },
});
