import { type Hit, type Rule, ruleDefiner } from '../../../../core/rule.js';
import { compareSeverity, type Severity } from '../../../../core/severity.js';
import type { Place } from '../../../../core/source-file.js';
import type { WorkflowModel } from './model.js';
import { identityIfRenamed } from './renames.js';

const define = ruleDefiner<WorkflowModel>();

function keyOf(at: Place): string {
  return 'source' in at ? `${at.start}:${at.end}:${at.source.path}` : `${at.line}:${at.column}:${at.file}`;
}

function worstPerPlace(hits: Iterable<Hit>, usual: Severity): Iterable<Hit> {
  const worst = new Map<string, Hit>();
  for (const hit of hits) {
    const key = keyOf(hit.at);
    const other = worst.get(key);
    if (!other || compareSeverity(hit.severity ?? usual, other.severity ?? usual) < 0) worst.set(key, hit);
  }
  return worst.values();
}

/** One piece of text can be reached by several aliases, callers and triggers. It is reported once, at its worst. */
export function defineRule(rule: Parameters<typeof define>[0]): Rule<WorkflowModel> {
  return define({
    ...rule,
    *check(model, context) {
      for (const hit of worstPerPlace(rule.check(model, context), rule.severity))
        yield { ...hit, identityIfRenamed: identityIfRenamed(hit, model) };
    },
  });
}
