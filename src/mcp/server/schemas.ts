import { z } from 'zod';
import { SEVERITIES } from '../../core/severity.js';

const DEFAULT_LIMIT = 50;
const MAX_LIMIT = 200;
const MAX_PATH_LENGTH = 4096;

export const auditInput = z.strictObject({
  path: z
    .string()
    .max(MAX_PATH_LENGTH)
    .default('.')
    .describe('A folder to audit, or one file to report on, relative to the root of the server.'),
  minSeverity: z.enum(SEVERITIES).default('info').describe('Leave out findings below this severity.'),
  limit: z.int().min(1).max(MAX_LIMIT).default(DEFAULT_LIMIT).describe('The most findings to return.'),
  offset: z.int().min(0).default(0).describe('Findings to skip: the nextOffset of the previous page.'),
});

export const secretsInput = auditInput.extend({
  staged: z.boolean().default(false).describe('Read what git has staged, in place of the working tree.'),
});

export type AuditInput = z.infer<typeof auditInput> & { readonly staged?: boolean };

const place = { file: z.string(), line: z.number(), column: z.number(), endLine: z.number(), endColumn: z.number() };

const finding = z.object({
  ruleId: z.string(),
  severity: z.enum(SEVERITIES),
  ...place,
  message: z.string(),
  suggestion: z.string(),
  fingerprint: z.string(),
  related: z.array(z.object({ ...place, label: z.string() })),
  instances: z.number().optional(),
});

export const auditOutput = z.object({
  version: z.string(),
  path: z.string().describe('The folder that each file is relative to.'),
  filesScanned: z.number(),
  summary: z.object({ error: z.number(), warn: z.number(), info: z.number() }).describe('Counts over all pages.'),
  total: z.number().describe('Findings at minSeverity or above, over all pages.'),
  offset: z.number(),
  nextOffset: z.number().optional().describe('Absent on the last page.'),
  findings: z.array(finding),
  notes: z.array(z.string()).describe('What was waived or not read.'),
});

export type AuditOutput = z.infer<typeof auditOutput>;
export type ResultFinding = z.infer<typeof finding>;
