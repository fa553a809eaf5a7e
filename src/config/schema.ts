import * as z from 'zod';
import {
  type Config,
  customRuleId,
  DEFAULT_CONFIG,
  isCustomRule,
  isDay,
  MAX_FILE_BYTES,
  MIN_FILE_BYTES,
  type RuleOptions,
} from '../core/config.js';
import { UsageError } from '../core/errors.js';
import { matchesRule, type RuleMetadata } from '../core/rule.js';
import { didYouMean, joinWords, plural } from '../core/wording.js';
import { longList } from '../syntax/long-list.js';
import { type Document, type KeyPath, validate } from './document.js';

const strings = (description: string) => z.array(z.string().min(1)).describe(description);
const level = z.enum(['off', 'info', 'warn', 'error']);
const options = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

/** Each pattern becomes a regular expression, and V8 rejects a very long one only at its first use. */
export const MAX_PATTERN_LENGTH = 4096;
export const MAX_SECRET_PATTERNS = 500;

export const secretPattern = z.strictObject({
  id: z
    .string()
    .max(64)
    .refine((id) => /^[a-z\d]+(?:[_-][a-z\d]+)*$/.test(id), 'be lower-case letters and digits, joined by "-" or "_"')
    .describe('Its findings have the rule "secret/custom-" and this.'),
  pattern: z.string().min(1).max(MAX_PATTERN_LENGTH).describe('A regular expression in RE2 syntax.'),
  description: z.string().trim().min(1).max(200).describe('What it finds, such as "Acme API token".').optional(),
  secretGroup: z
    .int()
    .min(0)
    .describe('The group that holds the secret. By default the first that holds text, or else the whole match.')
    .optional(),
  keywords: z
    .array(z.string().min(1).max(200))
    .max(100)
    .describe('Only a file that holds one of these, in any letter case, is searched.')
    .optional(),
  pathPattern: z
    .string()
    .min(1)
    .max(MAX_PATTERN_LENGTH)
    .describe('Only a file whose path holds a match of this, in RE2 syntax, is searched.')
    .optional(),
  minEntropy: z
    .number()
    .min(0)
    .max(8)
    .describe('The least Shannon entropy of a secret, in bits a character.')
    .optional(),
});

const ALLOWANCE_PATTERNS = ['pathPatterns', 'valuePatterns', 'linePatterns'] as const;
const MAX_ALLOWANCE_PATTERNS = 5000;

const expressions = (subject: string) =>
  z
    .array(z.string().min(1).max(MAX_PATTERN_LENGTH))
    .min(1)
    .describe(`One of these, in RE2 syntax, is found in ${subject}.`)
    .optional();

const secretAllowance = z
  .strictObject({
    reason: z.string().trim().min(1).describe('Why these secrets are acceptable.'),
    rules: strings('The secret rules that it covers: ids, or prefixes that end in "*". All by default.')
      .min(1)
      .optional(),
    pathPatterns: expressions('the path, from the top of the repository'),
    valuePatterns: expressions('the secret'),
    linePatterns: expressions('the line on which the secret starts'),
    commits: z
      .array(z.string().refine((id) => /^(?:[\da-f]{40}|[\da-f]{64})$/.test(id), 'be a whole commit id, in lower case'))
      .min(1)
      .describe('The secret was found in history, in one of these commits.')
      .optional(),
  })
  .refine(
    (entry) => entry.commits !== undefined || ALLOWANCE_PATTERNS.some((key) => entry[key]),
    'have pathPatterns, valuePatterns, linePatterns or commits',
  );

export const configSchema = z
  .strictObject({
    $schema: z.string().describe('Where editors find this schema.'),
    ignore: strings('Files that no auditor reads, in gitignore syntax.'),
    secretIgnore: strings(
      'Files on which every secret and privacy rule is silent, in gitignore syntax. The default list silences nothing.',
    ).meta({
      default: DEFAULT_CONFIG.secretIgnore,
    }),
    secretPatterns: z
      .array(secretPattern)
      .max(MAX_SECRET_PATTERNS)
      .describe("Formats of your own for the secrets auditor. They add to a policy's."),
    secretAllow: z
      .array(secretAllowance)
      .describe('Secrets to waive. An entry covers those that fit all of its lists.'),
    allowActions: strings(
      'Actions that need no commit pin, as globs such as "actions/*". A later "!" pattern takes some back.',
    ),
    ignoreEnv: strings('Variables that need no entry in a template. A name may end in "*".').meta({
      default: DEFAULT_CONFIG.ignoreEnv,
    }),
    disabledRules: strings('Rules to turn off: ids, or prefixes that end in "*".'),
    rules: z
      .record(z.string(), z.union([level, z.tuple([level, options])]))
      .describe('The severity, and options, of each rule. Naming an opt-in rule turns it on.'),
    overrides: z
      .array(
        z.strictObject({
          paths: strings('Files to which this applies, in gitignore syntax.'),
          rules: z.record(z.string(), level).describe('The severity of each rule in those files.'),
        }),
      )
      .describe('Other severities for some files. A later entry wins.'),
    allowedHosts: strings(
      'Hosts from which a lockfile may download: exact, "*.example.com", or with a path, "example.com/acme/index".',
    ),
    privacy: z.boolean().describe('Report email addresses, private IP addresses, home paths and MAC addresses.'),
    accept: z
      .array(
        z.strictObject({
          fingerprint: z.string().min(1).describe("The finding's fingerprint, from a report."),
          reason: z.string().trim().min(1).describe('Why it is acceptable.'),
          expires: z
            .string()
            .refine(isDay, 'be a date, as YYYY-MM-DD')
            .meta({ description: 'The last day, in UTC, on which it holds.', format: 'date' })
            .optional(),
        }),
      )
      .describe('Findings to waive, for files that take no comment.'),
    inlineIgnores: z
      .enum(['trusted', 'always', 'never'])
      .describe('When ignore comments apply. "trusted": always, except a new one on an error from a fork.')
      .meta({ default: DEFAULT_CONFIG.inlineIgnores }),
    maxFileBytes: z
      .int()
      .min(MIN_FILE_BYTES)
      .max(MAX_FILE_BYTES)
      .describe('A larger text file is reported and not read.')
      .meta({ default: DEFAULT_CONFIG.maxFileBytes }),
  })
  .partial();

export const policySchema = configSchema.extend({
  locked: strings('Rules for which only this policy counts: ids, or prefixes that end in "*".').optional(),
});

export const sanitySchema = z
  .looseObject({ identifiers: z.array(z.string()), allow: z.array(z.string()), allowFiles: z.array(z.string()) })
  .partial();

export const identifiersSchema = z.looseObject({ identifiers: z.array(z.string()) });

export const baselineHeadSchema = z.looseObject({ formatVersion: z.int().min(1) });

const entryV1 = z.object({
  fingerprint: z.string(),
  severity: z.enum(['error', 'warn', 'info']),
  count: z.int().min(1),
});
const entryV2 = entryV1.extend({
  file: z.string(),
  ruleId: z.string(),
  fault: z.string(),
  job: z.string().optional(),
});

/** By format version. */
export const baselineSchemas = {
  1: z.looseObject({ findings: longList(entryV1) }),
  2: z.looseObject({ findings: longList(entryV2) }),
};

/** With `names`, it may leave out the rules that those ids and patterns do not match. */
export type LoadCatalog = (request?: { readonly names: readonly string[] }) => Promise<readonly RuleMetadata[]>;

export type WrittenPolicy = Partial<Config> & { readonly locked?: readonly string[] };

function checkPatterns(document: Document, written: WrittenPolicy): void {
  const check = (patterns: readonly string[] = [], ...path: KeyPath) => {
    const index = patterns.findIndex(({ length }) => length > MAX_PATTERN_LENGTH);
    if (index < 0) return;
    const limit = plural(MAX_PATTERN_LENGTH, 'character');
    throw new UsageError(`${document.formatPlace([...path, index])}: this pattern is over the limit of ${limit}.`);
  };
  for (const key of ['ignore', 'secretIgnore', 'allowActions'] as const) check(written[key], key);
  for (const [index, { paths }] of (written.overrides ?? []).entries()) check(paths, 'overrides', index, 'paths');
}

/** Compiling takes time and memory for each instruction. A usual pattern has some hundreds. */
const MAX_INSTRUCTIONS_IN_ALL = 250_000;

function checkInstructions(document: Document, key: keyof Config, count: number): void {
  if (count <= MAX_INSTRUCTIONS_IN_ALL) return;
  const limit = plural(MAX_INSTRUCTIONS_IN_ALL, 'instruction');
  throw new UsageError(`${document.formatPlace([key])}: ${key} compiles to more than the limit of ${limit} in all.`);
}

async function checkSecretPatterns(document: Document, { secretPatterns = [] }: WrittenPolicy): Promise<void> {
  if (secretPatterns.length === 0) return;
  const { countInstructions, findPatternFault } = await import('../knowledge/credentials/custom-patterns.js');
  let instructions = 0;
  for (const [index, entry] of secretPatterns.entries()) {
    const first = secretPatterns.findIndex(({ id }) => id === entry.id);
    const fault =
      first < index ? { key: 'id', problem: `repeats that of secretPatterns[${first}]` } : findPatternFault(entry);
    if (fault) {
      const place = document.formatPlace(['secretPatterns', index, fault.key]);
      throw new UsageError(`${place}: secretPatterns[${index}].${fault.key} ${fault.problem}.`);
    }
    instructions += countInstructions(entry.pattern) + countInstructions(entry.pathPattern ?? '');
    checkInstructions(document, 'secretPatterns', instructions);
  }
}

async function checkAllowances(document: Document, { secretAllow = [] }: WrittenPolicy): Promise<void> {
  const patterns = secretAllow.flatMap((entry, index) =>
    ALLOWANCE_PATTERNS.flatMap((key) =>
      (entry[key] ?? []).map((pattern, at) => ({ pattern, path: ['secretAllow', index, key, at] })),
    ),
  );
  if (patterns.length === 0) return;
  if (patterns.length > MAX_ALLOWANCE_PATTERNS) {
    const limit = plural(MAX_ALLOWANCE_PATTERNS, 'pattern');
    throw new UsageError(`${document.formatPlace(['secretAllow'])}: secretAllow is over the limit of ${limit}.`);
  }
  const { countInstructions, findExpressionFault } = await import('../knowledge/credentials/custom-patterns.js');
  let instructions = 0;
  for (const { pattern, path } of patterns) {
    const problem = findExpressionFault(pattern);
    if (problem) throw new UsageError(`${document.formatPlace(path)}: this pattern ${problem}.`);
    checkInstructions(document, 'secretAllow', (instructions += countInstructions(pattern)));
  }
}

function listRuleNames({
  disabledRules = [],
  locked = [],
  rules = {},
  overrides = [],
  secretAllow = [],
}: WrittenPolicy) {
  const named = (name: string, ...path: KeyPath) => ({ name, path });
  return [
    ...disabledRules.map((name, index) => named(name, 'disabledRules', index)),
    ...locked.map((name, index) => named(name, 'locked', index)),
    ...Object.keys(rules).map((name) => named(name, 'rules', name)),
    ...secretAllow.flatMap((entry, index) =>
      (entry.rules ?? []).map((name, at) => named(name, 'secretAllow', index, 'rules', at)),
    ),
    ...overrides.flatMap((override, index) =>
      Object.keys(override.rules).map((name) => named(name, 'overrides', index, 'rules', name)),
    ),
  ];
}

function checkOptions(document: Document, id: string, options: RuleOptions, known: RuleMetadata['options'] = {}): void {
  for (const [name, value] of Object.entries(options)) {
    const place = document.formatPlace(['rules', id, 1, name]);
    const type = Object.hasOwn(known, name) ? known[name]?.type : undefined;
    if (!type) {
      const hint = didYouMean(name, Object.keys(known)) ?? `Run \`ci-guard explain ${id}\` to see its options.`;
      throw new UsageError(`${place}: ${id} has no option "${name}".`, { hint });
    }
    if ((type === 'strings') === (typeof value === 'string')) {
      throw new UsageError(`${place}: "${name}" must be ${type === 'strings' ? 'a list of strings' : 'a string'}.`);
    }
    const choices = known[name]?.choices;
    if (choices && [value].flat().some((one) => !choices.includes(one))) {
      throw new UsageError(
        `${place}: "${name}" takes only ${joinWords(
          choices.map((one) => `"${one}"`),
          'and',
        )}.`,
      );
    }
    if (type === 'number' && !(Number(value) > 0)) {
      throw new UsageError(`${place}: "${name}" must be a number above zero, in quotes.`);
    }
  }
}

async function checkRules(document: Document, written: WrittenPolicy, loadCatalog: LoadCatalog): Promise<void> {
  // A config may name a pattern of a policy that this scan was not given.
  const names = listRuleNames(written).filter(({ name }) => !isCustomRule(name));
  if (names.length === 0) return;
  const catalog = await loadCatalog({ names: names.map(({ name }) => name) });
  const known = [...catalog.map(({ id }) => id), customRuleId('')];
  for (const { name, path } of names) {
    if (known.some((id) => matchesRule(name, id))) continue;
    const ids = (await loadCatalog()).map(({ id }) => id);
    const families = ids.map((id) => `${id.split('/')[0] ?? ''}/*`);
    throw new UsageError(`${document.formatPlace(path)}: unknown rule "${name}" in ${String(path[0])}.`, {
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
  await checkSecretPatterns(document, written);
  await checkAllowances(document, written);
  await checkRules(document, written, loadCatalog);
  return written;
}
