// Writes the rule pages, the list of secret providers and the config's JSON Schema from the source.
// Usage: node scripts/generate-docs.js [OUTPUT_FOLDER]
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { toJSONSchema } from 'zod';
import { compile, importCompiled, ROOT, writeInto } from './compile.js';

const output = resolve(process.argv[2] ?? join(ROOT, 'docs'));

compile();
const { loadCatalog, ruleOwner } = await importCompiled('engine/registry.js');
const { rulePage } = await importCompiled('formatters/rule-page.js');
const { configSchema } = await importCompiled('config/schema.js');
const { groupBy } = await importCompiled('core/collections.js');
const { PROVIDERS_BY_KIND } = await importCompiled('knowledge/credentials/providers/index.js');
const catalog = await loadCatalog();

const write = (path, text) => writeInto(output, path, text);

function formatIndexPage() {
  const sections = [...groupBy(catalog, ({ id }) => ruleOwner(id))].map(([auditor, rules]) => {
    const rows = rules.map(({ id, severity, optIn, summary }) => {
      return `| [${id}](${id}.md) | ${severity}${optIn ? ', opt-in' : ''} | ${summary.replaceAll('|', '\\|')} |`;
    });
    return [`## ${auditor}`, '', '| Rule | Severity | Reports |', '| --- | --- | --- |', ...rows].join('\n');
  });
  const introduction =
    'An **error** is exploitable or broken as written. A **warn** is a real weakness. An **info** is advice and never\n' +
    'fails a run. `ci-guard explain RULE` prints the same pages; `npm run docs` writes them from the rules.';
  return `${['# Rules', introduction, ...sections].join('\n\n')}\n`;
}

/** The validator's own schema, with the rule ids added so that an editor can complete them. */
function buildJsonSchema() {
  const schema = toJSONSchema(configSchema, { target: 'draft-7', io: 'input' });
  const ruleName = { $ref: '#/definitions/ruleName' };
  const { disabledRules, rules, overrides } = schema.properties;
  disabledRules.items = rules.propertyNames = overrides.items.properties.rules.propertyNames = ruleName;
  const names = [{ enum: catalog.map(({ id }) => id) }, { type: 'string', pattern: '\\*$|^secret/custom-' }];
  return { title: 'ci-guard configuration', ...schema, definitions: { ruleName: { anyOf: names } } };
}

/** The page is written by hand, except for what stands between its two markers. */
function formatSecretsPage() {
  const page = readFileSync(join(ROOT, 'docs/reference/secrets.md'), 'utf8');
  const parts = /^([^]*<!-- providers:[^\n]*-->)[^]*(<!-- end of providers -->[^]*)$/.exec(page);
  if (!parts) throw new Error('docs/reference/secrets.md has lost the markers round its list of providers.');
  const kinds = Object.entries(PROVIDERS_BY_KIND);
  const items = kinds.map(([kind, providers]) => {
    const ids = providers.map(({ id }) => `\`${id}\``).sort();
    return `- **${kind}:** ${ids.join(', ')}`;
  });
  const count = kinds.flatMap(([, providers]) => providers).length;
  return [parts[1], `There are ${count}, each with the rule \`secret/\` and its id:`, items.join('\n'), parts[2]].join(
    '\n\n',
  );
}

write('reference/secrets.md', formatSecretsPage());
rmSync(join(output, 'rules'), { recursive: true, force: true });
for (const rule of catalog) write(`rules/${rule.id}.md`, rulePage(rule, ruleOwner(rule.id)));
write('rules/README.md', formatIndexPage());
write('ciguardrc.schema.json', `${JSON.stringify(buildJsonSchema(), undefined, 2)}\n`);
