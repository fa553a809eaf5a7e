import { checkAuditors, loadCatalog, ruleOwner } from '../../engine/rules.js';
import { safeJson } from '../../formatters/safe-text.js';
import { alignedRows, defineCommand } from '../command.js';
import { print } from '../terminal.js';

export const command = defineCommand({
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
    await print(format === 'json' ? safeJson(rules) : `${alignedRows(rows)}\n`);
    return 0;
  },
});
