import { UsageError } from '../../core/errors.js';
import { didYouMean } from '../../core/wording.js';
import { loadCatalog, ruleOwner } from '../../engine/registry.js';
import { checkAuditors } from '../../engine/request.js';
import { rulePage } from '../../formatters/rule-page.js';
import { safeJson } from '../../formatters/safe-text.js';
import { alignRows, defineCommand } from '../command.js';
import { print } from '../terminal.js';

const LIST_RULES_HINT = 'Run `ci-guard rules` to list the rule ids.';

export const rulesCommand = defineCommand({
  usage: 'rules [flags]',
  description: 'Lists the rules, with the default severity of each.',
  maxOperands: 0,
  flags: {
    auditor: { value: 'NAME', repeatable: true, description: "Only this auditor's rules; may be repeated" },
    format: { choices: ['text', 'json'], description: 'How to list them' },
  },
  async run({ auditor, format }) {
    const wanted: readonly string[] | undefined = auditor && checkAuditors(auditor);
    const rules = (await loadCatalog())
      .map(({ id, severity, summary, optIn = false }) => ({ id, auditor: ruleOwner(id), severity, optIn, summary }))
      .filter((rule) => wanted?.includes(rule.auditor) ?? true);
    const rows = rules.map(({ id, severity, optIn, summary }) => {
      return [id, `${severity.padEnd(5)}  ${summary}${optIn ? ' (opt-in)' : ''}`] as const;
    });
    await print(format === 'json' ? safeJson(rules) : `${alignRows(rows)}\n`);
    return 0;
  },
});

export const explainCommand = defineCommand({
  usage: 'explain RULE',
  description: 'Shows why a rule matters, how to put its findings right, and examples.',
  maxOperands: 1,
  flags: {},
  async run(_values, [id]) {
    if (id === undefined) throw new UsageError('Name a rule to explain.', { hint: LIST_RULES_HINT });
    const catalog = await loadCatalog();
    const rule = catalog.find((candidate) => candidate.id === id);
    if (!rule) {
      const ids = catalog.map((candidate) => candidate.id);
      throw new UsageError(`Unknown rule "${id}".`, { hint: didYouMean(id, ids) ?? LIST_RULES_HINT });
    }
    await print(rulePage(rule, ruleOwner(id)));
    return 0;
  },
});
