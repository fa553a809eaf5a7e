import { UsageError } from '../../core/errors.js';
import { didYouMean } from '../../core/wording.js';
import { loadCatalog, ruleOwner } from '../../engine/rules.js';
import { rulePage } from '../../formatters/rule-page.js';
import { defineCommand } from '../command.js';
import { print } from '../terminal.js';

const LIST_THEM = 'Run `ci-guard rules` to list the rule ids.';

export const command = defineCommand({
  usage: 'explain RULE',
  description: 'Shows why a rule matters, how to put its findings right, and examples.',
  maxOperands: 1,
  flags: {},
  async run(_values, [id]) {
    if (id === undefined) throw new UsageError('Name a rule to explain.', { hint: LIST_THEM });
    const catalog = await loadCatalog();
    const rule = catalog.find((candidate) => candidate.id === id);
    if (!rule) {
      const hint = didYouMean(
        id,
        catalog.map((candidate) => candidate.id),
      );
      throw new UsageError(`Unknown rule "${id}".`, { hint: hint ?? LIST_THEM });
    }
    await print(rulePage(rule, ruleOwner(id)));
    return 0;
  },
});
