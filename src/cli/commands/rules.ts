import { isCustomRule } from '../../core/config.js';
import { UsageError } from '../../core/errors.js';
import { didYouMean } from '../../core/wording.js';
import { resolveConfig } from '../../engine/index.js';
import { loadCatalog, ruleOwner } from '../../engine/registry.js';
import { checkAuditors } from '../../engine/request.js';
import { rulePage } from '../../formatters/rule-page.js';
import { safeJson } from '../../formatters/safe-text.js';
import { toRuleUrl } from '../../formatters/view.js';
import { findRulesUrl } from '../../sources/provenance.js';
import { alignRows, defineCommand, type Values } from '../command.js';
import { AUDIT_FLAGS, toScanRequest } from '../flags.js';
import { print } from '../terminal.js';

const LIST_RULES_HINT = 'Run `ci-guard rules` to list the rule ids.';

const CONFIG_FLAGS = { config: AUDIT_FLAGS.config, policy: AUDIT_FLAGS.policy };

/** The built-in rules, and those that `secretPatterns` defines for the current folder. */
async function loadLocalCatalog(values: Values<typeof CONFIG_FLAGS>) {
  const { root, configFile, policy } = toScanRequest(values, undefined);
  const { secretPatterns } = await resolveConfig(root, { configFile, policy });
  return loadCatalog({ secretPatterns });
}

export const rulesCommand = defineCommand({
  usage: 'rules [flags]',
  description: 'Lists the rules, with the default severity of each.',
  maxOperands: 0,
  flags: {
    auditor: { value: 'NAME', repeatable: true, description: "Only this auditor's rules; may be repeated" },
    format: { choices: ['text', 'json'], description: 'How to list them' },
    ...CONFIG_FLAGS,
  },
  async run({ auditor, format, ...values }) {
    const wanted: readonly string[] | undefined = auditor && checkAuditors(auditor);
    const rules = (await loadLocalCatalog(values))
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
  usage: 'explain RULE [flags]',
  description: 'Shows why a rule matters, how to put its findings right, and examples.',
  maxOperands: 1,
  flags: CONFIG_FLAGS,
  async run(values, [id]) {
    if (id === undefined) throw new UsageError('Name a rule to explain.', { hint: LIST_RULES_HINT });
    const catalog = await (isCustomRule(id) ? loadLocalCatalog(values) : loadCatalog());
    const rule = catalog.find((candidate) => candidate.id === id);
    if (!rule) {
      const ids = catalog.map((candidate) => candidate.id);
      throw new UsageError(`Unknown rule "${id}".`, { hint: didYouMean(id, ids) ?? LIST_RULES_HINT });
    }
    const url = toRuleUrl(id, { rulesUrl: await findRulesUrl() });
    await print(`${rulePage(rule, ruleOwner(id))}${url ? `\nThis page is at ${url}\n` : ''}`);
    return 0;
  },
});
