import { type Hit, type Rule, ruleDefiner } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import type { Model } from '../model/types.js';

const define = ruleDefiner<Model>();

function placed(hit: Hit, usual: Severity, { standingOf }: Model): Hit {
  const standing = standingOf('source' in hit.at ? hit.at.source.path : hit.at.file);
  if (standing === 'own') return hit;
  return { ...hit, severity: standing === 'test' && (hit.severity ?? usual) === 'error' ? 'warn' : 'info' };
}

/** A finding is one level milder below a test folder, and a note among fixtures. */
export function defineRule(rule: Parameters<typeof define>[0]): Rule<Model> {
  return define({
    ...rule,
    *check(model, context) {
      for (const hit of rule.check(model, context)) yield placed(hit, rule.severity, model);
    },
  });
}
