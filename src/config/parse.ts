import type { Config, RuleOptions } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import { matchesRule } from '../core/rule-patterns.js';
import type { RuleMetadata } from '../core/rule.js';
import type { SourceFile } from '../core/source-file.js';
import { didYouMean } from '../core/wording.js';
import { jsonAt, parseJson } from '../syntax/json.js';
import { type Document, jsonDocument, type KeyPath, nodeDocument, objectDocument, validate } from './document.js';
import { configSchema, policySchema } from './schema.js';

export type LoadCatalog = () => Promise<readonly RuleMetadata[]>;

export type WrittenPolicy = Partial<Config> & { readonly locked?: readonly string[] };

function ruleMentions({ disabledRules = [], locked = [], rules = {}, overrides = [] }: WrittenPolicy) {
  const mention = (name: string, ...path: KeyPath) => ({ name, path });
  return [
    ...disabledRules.map((name, index) => mention(name, 'disabledRules', index)),
    ...locked.map((name, index) => mention(name, 'locked', index)),
    ...Object.keys(rules).map((name) => mention(name, 'rules', name)),
    ...overrides.flatMap((override, index) =>
      Object.keys(override.rules).map((name) => mention(name, 'overrides', index, 'rules', name)),
    ),
  ];
}

function checkOptions(document: Document, id: string, options: RuleOptions, known: RuleMetadata['options'] = {}): void {
  for (const [name, value] of Object.entries(options)) {
    const place = document.placeOf(['rules', id, 1, name]);
    const type = Object.hasOwn(known, name) ? known[name]?.type : undefined;
    if (!type) {
      const hint = didYouMean(name, Object.keys(known)) ?? `Run \`ci-guard explain ${id}\` to see its options.`;
      throw new UsageError(`${place}: ${id} has no option "${name}".`, { hint });
    }
    if ((type === 'string') !== (typeof value === 'string')) {
      throw new UsageError(`${place}: "${name}" must be ${type === 'string' ? 'a string' : 'a list of strings'}.`);
    }
  }
}

async function checkRules(document: Document, written: WrittenPolicy, loadCatalog: LoadCatalog): Promise<void> {
  const mentions = ruleMentions(written);
  if (mentions.length === 0) return;
  const catalog = await loadCatalog();
  const ids = catalog.map(({ id }) => id);
  for (const { name, path } of mentions) {
    if (ids.some((id) => matchesRule(name, id))) continue;
    const families = ids.map((id) => `${id.split('/')[0] ?? ''}/*`);
    throw new UsageError(`${document.placeOf(path)}: unknown rule "${name}" in ${String(path[0])}.`, {
      hint: didYouMean(name, [...families, ...ids]) ?? 'Run `ci-guard rules` to list the rule ids.',
    });
  }
  for (const [name, setting] of Object.entries(written.rules ?? {})) {
    if (typeof setting === 'string') continue;
    checkOptions(document, name, setting[1], catalog.find(({ id }) => id === name)?.options);
  }
}

export async function parseSettings(
  document: Document,
  kind: 'config' | 'policy',
  loadCatalog: LoadCatalog,
): Promise<WrittenPolicy> {
  const valid: Record<string, unknown> = validate(document, kind === 'policy' ? policySchema : configSchema);
  const entries = Object.entries(valid).filter(([key, value]) => key !== '$schema' && value !== undefined);
  const written: WrittenPolicy = Object.fromEntries(entries);
  await checkRules(document, written, loadCatalog);
  return written;
}

/** The `ciguard` key of a `package.json`. A manifest that does not parse is the lockfile auditor's to report. */
export function manifestDocument(file: SourceFile): Document | undefined {
  const { root, error } = parseJson(file, 'jsonc');
  const node = error ? undefined : jsonAt(root, 'ciguard');
  return node && nodeDocument(file, node);
}

export { jsonDocument, objectDocument };
