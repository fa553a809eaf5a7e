import type { Config, RuleOptions } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import { matchesRule, type RuleMetadata } from '../core/rule.js';
import { didYouMean, plural } from '../core/wording.js';
import { type Document, type KeyPath, validate } from './document.js';
import { configSchema, policySchema } from './schema.js';

export type LoadCatalog = () => Promise<readonly RuleMetadata[]>;

export type WrittenPolicy = Partial<Config> & { readonly locked?: readonly string[] };

/** Each becomes a regular expression, and V8 refuses a very long one only when it is first used. */
const MAX_PATTERN_LENGTH = 4096;

function checkPatterns(document: Document, written: WrittenPolicy): void {
  const check = (patterns: readonly string[] = [], ...path: KeyPath) => {
    const index = patterns.findIndex(({ length }) => length > MAX_PATTERN_LENGTH);
    if (index < 0) return;
    const limit = plural(MAX_PATTERN_LENGTH, 'character');
    throw new UsageError(`${document.placeOf([...path, index])}: this pattern is over the limit of ${limit}.`);
  };
  for (const key of ['ignore', 'secretIgnore', 'allowActions'] as const) check(written[key], key);
  for (const [index, { paths }] of (written.overrides ?? []).entries()) check(paths, 'overrides', index, 'paths');
}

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
  checkPatterns(document, written);
  await checkRules(document, written, loadCatalog);
  return written;
}

export { jsonDocument, manifestDocument, objectDocument } from './document.js';
