// gitleaks 8's config: rules of one's own become `secretPatterns`, and allow lists `secretAllow`.

import { RE2JS } from 're2js';
import { CONFIG_FILE } from '../config/load.js';
import { MAX_PATTERN_LENGTH, MAX_SECRET_PATTERNS, secretPattern } from '../config/schema.js';
import { customRuleId, type SecretAllowance, type SecretPattern } from '../core/config.js';
import { startOfFile } from '../core/location.js';
import { SourceFile } from '../core/source-file.js';
import { quotable, truncate } from '../core/wording.js';
import { compileFormat, findExpressionFault, findPatternFault } from '../knowledge/credentials/custom-patterns.js';
import { type DocumentNode, scalarAt, type ScalarNode, textAt } from '../syntax/document.js';
import { parseToml } from '../syntax/toml.js';
import type { Migration } from './migration.js';

/** One of ci-guard's rules covers all the formats of a provider, so only these are the same rule in both tools. */
const SAME_RULES = new Map([
  ['generic-api-key', 'secret/high-entropy'],
  ['jwt', 'secret/jwt'],
  ['private-key', 'secret/private-key'],
]);

const NO_SAME_RULE = 'no rule of ci-guard has the same reach';

const TOP_KEYS = ['title', 'description', 'minversion', 'extend', 'rules', 'allowlist', 'allowlists'];
const EXTEND_KEYS = ['path', 'usedefault', 'disabledrules'];
const MATCH_KEYS = ['regex', 'path', 'secretgroup', 'entropy', 'keywords'];
const RULE_KEYS = [...MATCH_KEYS, 'id', 'description', 'tags', 'allowlist', 'allowlists', 'required', 'skipreport'];
const LIST_KEYS = [
  'description',
  'condition',
  'commits',
  'paths',
  'regextarget',
  'regexes',
  'stopwords',
  'targetrules',
];

/** How many files gitleaks follows through `extend.path`. */
const MAX_EXTENDS = 2;
const COMMIT = /^(?:[\da-f]{40}|[\da-f]{64})$/;
/** Where these hold in a match says nothing of where they hold in its secret. */
const ASSERTION = /(?<![[\\])\^|(?<!\\)\$|\\[AzbB]/;

/** A table's values by key in lower case, since gitleaks ignores the case of keys. */
type Table = ReadonlyMap<string, DocumentNode>;

interface Rule {
  readonly at: DocumentNode;
  readonly table: Table;
  readonly keywords: readonly string[];
  readonly lists: readonly DocumentNode[];
}

/** A file and those that it extends, merged. */
interface Settings {
  readonly rules: Map<string, Rule>;
  readonly lists: readonly DocumentNode[];
  /** The built-in rules that are turned off. Undefined if none is on. */
  readonly disabled: readonly ScalarNode[] | undefined;
}

const readTable = (node: DocumentNode | undefined, keys: readonly string[], migration: Migration): Table =>
  new Map(migration.knownEntries(node, keys).map(({ name, value }) => [name.toLowerCase(), value]));

const listTables = (node: DocumentNode | undefined): readonly DocumentNode[] =>
  node?.kind === 'list' ? node.items : node ? [node] : [];

const listAllowLists = (table: Table) => [
  ...listTables(table.get('allowlists')),
  ...listTables(table.get('allowlist')),
];

async function readSettings(file: SourceFile, migration: Migration, depth = 0): Promise<Settings | undefined> {
  const root = migration.parse(file, parseToml);
  if (!root) return undefined;
  const top = readTable(root, TOP_KEYS, migration);
  const extend = readTable(top.get('extend'), EXTEND_KEYS, migration);
  const named = depth < MAX_EXTENDS ? scalarAt(extend.get('path')) : undefined;
  const baseFile = named && (await migration.readNamed(named));
  const base = baseFile && (await readSettings(baseFile, migration, depth + 1));
  const disabled = migration.listTexts(extend.get('disabledrules'));
  const inherited = new Map(base?.rules);
  const builtIn = disabled.filter(({ text }) => !inherited.has(text));
  for (const { text } of disabled) inherited.delete(text);

  const rules = new Map(inherited);
  for (const at of listTables(top.get('rules'))) {
    const table = readTable(at, RULE_KEYS, migration);
    const id = textAt(table.get('id'));
    const old = inherited.get(id ?? '');
    const keywords = [...(old?.keywords ?? []), ...migration.listTexts(table.get('keywords')).map(({ text }) => text)];
    const lists = [...(old?.lists ?? []), ...listAllowLists(table)];
    if (id) rules.set(id, { at, table: new Map([...(old?.table ?? []), ...table]), keywords, lists });
    else migration.record('lost', at, 'This rule has no id, so gitleaks 8 refuses it too.');
  }
  const extendsDefault = /^true$/i.test(textAt(extend.get('usedefault')) ?? '') || base?.disabled !== undefined;
  return {
    rules,
    lists: [...listAllowLists(top), ...(base?.lists ?? [])],
    disabled: extendsDefault ? [...builtIn, ...(base?.disabled ?? [])] : undefined,
  };
}

function toPattern(name: string, { table, keywords }: Rule, taken: readonly SecretPattern[]): SecretPattern {
  const slug =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 56)
      .replace(/-$/, '') ?? 'rule';
  const description = textAt(table.get('description'))?.replace(/\s+/g, ' ').trim();
  return {
    id: taken.some(({ id }) => id === slug) ? `${slug}-${taken.length + 1}` : slug,
    description: description ? truncate(description, 200) : undefined,
    pattern: textAt(table.get('regex')) ?? '',
    // To gitleaks, zero means that these two are not set.
    secretGroup: Number(textAt(table.get('secretgroup')) ?? 0) || undefined,
    minEntropy: Number(textAt(table.get('entropy')) ?? 0) || undefined,
    keywords: keywords.length > 0 ? keywords : undefined,
    pathPattern: textAt(table.get('path')) || undefined,
  };
}

/** Why a rule cannot become an entry of `secretPatterns`, as the end of a sentence. */
function findObstacle({ table }: Rule, pattern: SecretPattern, { draft }: Migration): string | undefined {
  if (table.has('required')) return 'needs another match nearby, and would report more without that condition';
  if (textAt(table.get('skipreport')) === 'true') return 'is only a condition of other rules';
  if (!table.has('regex')) return 'has no regex of its own, and ci-guard does not report a file by its name';
  if (draft.secretPatterns.length === MAX_SECRET_PATTERNS)
    return `is past the limit of ${MAX_SECRET_PATTERNS} patterns`;
  const [key] = secretPattern.safeParse(pattern).error?.issues[0]?.path ?? [];
  const fault = key ? { key, problem: 'is past a limit' } : findPatternFault(pattern);
  return fault && `cannot be used: its ${String(fault.key)} ${fault.problem}`;
}

/** Returns the ids of the rules that stand for it in ci-guard. */
function importRule(id: string, rule: Rule, extendsDefault: boolean, migration: Migration): string[] {
  const { at, table } = rule;
  const name = `The rule "${quotable(id)}"`;
  const same = SAME_RULES.get(id);
  if (same ?? (extendsDefault && !table.has('regex') && !table.has('path'))) {
    const changed = MATCH_KEYS.some((key) => table.has(key));
    if (changed)
      migration.record('lost', at, `${name} changes how a built-in rule matches; ci-guard's own applies as it is.`);
    return same ? [same] : [];
  }
  const pattern = toPattern(id, rule, migration.draft.secretPatterns);
  const obstacle = findObstacle(rule, pattern, migration);
  if (obstacle) {
    migration.record('lost', at, `${name} ${obstacle}.`);
    migration.stillNeededFor.push('the rules that did not carry over');
    return [];
  }
  migration.draft.secretPatterns.push(pattern);
  migration.record('carried', at, 'rule');
  return [customRuleId(pattern.id)];
}

type Condition = Omit<SecretAllowance, 'reason' | 'rules'>;

/** A condition for each list that the table has. Its items that cannot be carried over are left out, and recorded. */
function readConditions(table: Table, migration: Migration): Condition[] {
  const keep = (key: string, findFault: (text: string) => string | undefined) => {
    const items = migration.listTexts(table.get(key));
    const kept = items.flatMap((item) => {
      const fault = findFault(item.text);
      if (fault) migration.record('lost', item, `This ${fault}.`);
      return fault ? [] : item.text;
    });
    return items.length > 0 ? kept : undefined;
  };
  const checkPattern = (text: string) => {
    const fault = text === '' || text.length > MAX_PATTERN_LENGTH ? 'is empty or too long' : findExpressionFault(text);
    return fault && `pattern ${fault}`;
  };
  const target = textAt(table.get('regextarget')) || 'secret';
  const checkRegex = (text: string) => {
    if (!['secret', 'match', 'line'].includes(target)) return 'pattern has an unknown regexTarget';
    const isAnchored = target === 'match' && ASSERTION.test(text);
    return isAnchored
      ? "pattern is anchored in the match of one of gitleaks' rules, which ci-guard does not have"
      : checkPattern(text);
  };
  const paths = keep('paths', checkPattern);
  const regexes = keep('regexes', checkRegex);
  const words = keep('stopwords', (word) =>
    word === '' || word.length > 200 ? 'stop word is empty or too long' : undefined,
  );
  const commits = keep('commits', (id) =>
    COMMIT.test(id.trim().toLowerCase()) ? undefined : 'is not a whole commit id, so gitleaks ignores it too',
  );
  if (target === 'match' && regexes?.length) {
    const text =
      'These patterns are now sought in the secret alone, not in all that a rule matched. To search the line, rename valuePatterns to linePatterns.';
    migration.record('narrowed', table.get('regexes') as DocumentNode, text);
  }
  return [
    paths && { pathPatterns: paths },
    regexes && (target === 'line' ? { linePatterns: regexes } : { valuePatterns: regexes }),
    words && { valuePatterns: words.map((word) => `(?i)${RE2JS.quote(word)}`) },
    commits && { commits: commits.map((id) => id.trim().toLowerCase()) },
  ].filter((condition) => condition !== undefined);
}

const isEmpty = (condition: Condition): boolean => Object.values(condition).flat().length === 0;

/** `ids` are the rules of gitleaks that the list belongs to, if it is not global; `ours` maps each to ci-guard's. */
function importAllowList(
  at: DocumentNode,
  ids: readonly string[],
  ours: ReadonlyMap<string, string[]>,
  migration: Migration,
): void {
  const table = readTable(at, LIST_KEYS, migration);
  const targets = ids.length > 0 ? ids : migration.listTexts(table.get('targetrules')).map(({ text }) => text);
  const findRules = (id: string) => ours.get(id) ?? [SAME_RULES.get(id) ?? []].flat();
  const rules = [...new Set(targets.flatMap(findRules))];
  for (const id of targets.filter((one) => findRules(one).length === 0)) {
    migration.record('lost', at, `This allow list is for "${quotable(id)}", and ${NO_SAME_RULE}.`);
  }
  if (rules.length === 0 && (targets.length > 0 || table.get('targetrules')?.kind === 'scalar')) return;

  const conditions = readConditions(table, migration);
  const operator = textAt(table.get('condition'))?.toUpperCase() ?? '';
  const needsAll = !['', 'OR', '||'].includes(operator);
  const all: Condition = Object.assign({}, ...conditions) as Condition;
  // Dropping one of several conditions that must all hold would waive more.
  const isWhole =
    ['AND', '&&'].includes(operator) && !conditions.some(isEmpty) && Object.keys(all).length === conditions.length;
  const hasStrays = ['paths', 'regexes', 'stopwords', 'commits'].some(
    (key) => table.has(key) && table.get(key)?.kind !== 'list',
  );
  if (needsAll && (!isWhole || hasStrays)) {
    migration.record(
      'lost',
      at,
      'Not every condition of this allow list can be kept, and the rest alone would waive more.',
    );
    return;
  }
  const description = textAt(table.get('description'))?.trim();
  const reason = description || `An allow list of ${at.source.path}.`;
  const entries = (needsAll ? [all] : conditions).filter((condition) => !isEmpty(condition));
  for (const entry of entries)
    migration.draft.secretAllow.push({ reason, ...(rules.length > 0 && { rules }), ...entry });
  if (entries.length > 0) migration.record('carried', at, 'allow list');
}

/** gitleaks does not search its own config, in which a rule may match its own definition. */
function allowOwnDefinitions(file: SourceFile, { draft }: Migration): void {
  const files = [file, new SourceFile(CONFIG_FILE, JSON.stringify(draft.toConfig(), undefined, 2))];
  const formats = draft.secretPatterns.map(compileFormat);
  const matching = formats.filter((format) =>
    files.some(({ text, path }) => format.search(text, path, { steps: 0 }).ranges.length > 0),
  );
  if (matching.length === 0) return;
  draft.secretAllow.push({
    reason: 'These rules are defined there.',
    rules: matching.map(({ id }) => customRuleId(id)),
    pathPatterns: files.map(({ path }) => `^${RE2JS.quote(path)}$`),
  });
}

export async function importGitleaks(migration: Migration): Promise<void> {
  const file = await migration.findSettings();
  const settings = file && (await readSettings(file, migration));
  if (!settings) return;
  const { rules, lists, disabled } = settings;
  if (!disabled) {
    const text = "It does not extend gitleaks' built-in rules, so those were off. ci-guard's own are on.";
    migration.record('lost', startOfFile(file.path), text);
  }
  for (const id of disabled ?? []) {
    const same = SAME_RULES.get(id.text);
    if (same) migration.draft.rules[same] = 'off';
    migration.record(
      same ? 'carried' : 'lost',
      id,
      same ? 'disabled rule' : `"${quotable(id.text)}" is disabled, and ${NO_SAME_RULE}.`,
    );
  }
  const ours = new Map(
    Array.from(rules, ([id, rule]) => [id, importRule(id, rule, disabled !== undefined, migration)]),
  );
  for (const [id, rule] of rules) for (const list of rule.lists) importAllowList(list, [id], ours, migration);
  for (const list of lists) importAllowList(list, [], ours, migration);
  allowOwnDefinitions(file, migration);
}
