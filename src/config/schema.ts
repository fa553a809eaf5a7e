import * as z from 'zod';
import { DEFAULT_CONFIG, MAX_FILE_BYTES, MIN_FILE_BYTES } from '../core/config.js';
import { longList } from './long-list.js';

const strings = (description: string) => z.array(z.string().min(1)).describe(description);
const level = z.enum(['off', 'info', 'warn', 'error']);
const options = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

export const configSchema = z
  .strictObject({
    $schema: z.string().describe('Where editors find this schema.'),
    ignore: strings('Files that no auditor reads, in gitignore syntax.'),
    secretIgnore: strings(
      'Files on which every secret and privacy rule is silent, in gitignore syntax. The default list silences nothing.',
    ).meta({
      default: DEFAULT_CONFIG.secretIgnore,
    }),
    allowActions: strings('Actions that need no commit pin, as globs such as "actions/*".'),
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
    allowedHosts: strings('Hosts from which a lockfile may download: exact, or "*.example.com".'),
    privacy: z.boolean().describe('Report email addresses, private IP addresses, home paths and MAC addresses.'),
    accept: z
      .array(
        z.strictObject({
          fingerprint: z.string().min(1).describe("The finding's fingerprint, from a report."),
          reason: z.string().trim().min(1).describe('Why it is acceptable.'),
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

const firstEntry = z.object({
  fingerprint: z.string(),
  severity: z.enum(['error', 'warn', 'info']),
  count: z.int().min(1),
});
const secondEntry = firstEntry.extend({
  file: z.string(),
  ruleId: z.string(),
  fault: z.string(),
  job: z.string().optional(),
});

/** By format version. */
export const baselineSchemas = {
  1: z.looseObject({ findings: longList(firstEntry) }),
  2: z.looseObject({ findings: longList(secondEntry) }),
};
