// Reads the reports that `org`, `merge` and `scan` saved, a repository at a time.

import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import * as z from 'zod';
import { getOrCreate } from '../core/collections.js';
import { detectUtf16 } from '../core/encoding.js';
import { describeError, LimitError, UsageError } from '../core/errors.js';
import {
  type MarkedFinding,
  ORGANISATION_FORMAT,
  type OrganisationReport,
  organisationReport,
  type ReportHeading,
  type RepositoryReport,
  type RepositoryResult,
} from '../core/organisation-report.js';
import { baseName } from '../core/paths.js';
import { REPORT_FORMAT } from '../core/report.js';
import { SEVERITIES } from '../core/severity.js';
import { mebibytes } from '../core/wording.js';
import { parseJsonStream } from '../syntax/json-stream.js';
import { longList } from '../syntax/long-list.js';
import { isExploitable } from './exploitable.js';

const MAX_REPORT_BYTES = 2 ** 31;
const CHUNK_BYTES = 64 * 1024;
const MAX_SHARDS = 10_000;

// Only what the formats and the comparison read is checked. The value is kept as it was, with any field that a later
// release adds.
const text = z.string();
const texts = longList(text);
const mark = z.literal(true).optional();
const severity = z.enum(SEVERITIES);
const place = { file: text, line: z.int(), column: z.int(), endLine: z.int(), endColumn: z.int() };
const finding = z.object({
  ...place,
  ruleId: text,
  severity,
  message: text,
  suggestion: text,
  fingerprint: text,
  commit: text.optional(),
  related: longList(z.object({ ...place, label: text, commit: text.optional() })),
  instances: z.int().optional(),
  expiredWaiver: z.object({ reason: text, expires: text }).optional(),
  exploitable: mark,
  new: mark,
  owners: texts.optional(),
  credential: text.optional(),
  members: texts.optional(),
});
const waiver = z.object({ by: text, reason: text.optional(), expires: text.optional() });
const rules = z.record(text, z.object({ summary: text, why: text, remedy: text }));
const report = z.object({
  formatVersion: z.literal(REPORT_FORMAT),
  auditors: texts.optional(),
  scope: z.object({ head: text.optional(), commits: z.int().optional(), validThrough: text.optional(), notes: texts }),
  filesScanned: z.int(),
  summary: z.record(severity, z.int()),
  findings: longList(finding),
  existing: longList(finding).optional(),
  ignored: longList(finding.extend({ waiver })).optional(),
  rules,
});
const ref = z.object({ kind: z.enum(['tag', 'branch']), name: text });
const repository = z.object({
  name: text,
  url: text.optional(),
  visibility: text.optional(),
  owners: texts.optional(),
  report: report.optional(),
  error: text.optional(),
  lastReport: report.optional(),
  optOuts: longList(
    z.object({ key: text, values: texts, rule: text.optional(), level: text.optional(), paths: texts.optional() }),
  ).optional(),
  inputs: z
    .object({
      settings: text,
      lookups: longList(z.object({ repository: text, ref: ref.optional(), answer: text.nullable() })),
    })
    .optional(),
  changes: z
    .object({ commit: text.optional(), fixed: longList(finding), silenced: longList(finding), rules: rules.optional() })
    .optional(),
});
const count = z.int().min(0);
const counts = { audited: count, unaudited: count, exploitable: count, error: count, warn: count, info: count };
const policy = z
  .object({
    ...{ ignore: texts, secretIgnore: texts, allowActions: texts, ignoreEnv: texts, allowedHosts: texts },
    ...{ disabledRules: texts, locked: texts, rules: z.record(text, z.unknown()) },
    overrides: longList(z.object({ paths: texts, rules: z.record(text, text) })),
  })
  .partial();
const format = z.object({ formatVersion: z.literal(ORGANISATION_FORMAT) });
const heading = format.extend({
  organisation: text,
  date: text.optional(),
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(MAX_SHARDS) }).optional(),
  settings: longList(z.object({ policy: policy.optional(), auditors: texts, flags: texts })).optional(),
  listed: texts,
  previous: z
    .object({
      trend: longList(z.object({ date: text.optional(), ...counts })),
      removed: longList(z.object({ name: text, exploitable: count })),
    })
    .optional(),
  repositories: longList(z.null()),
});

function notAReport(path: string, cause: string, hint?: string): UsageError {
  return new UsageError(`${path} is not a ci-guard report: ${cause}.`, { hint });
}

function findFault(path: string, schema: z.ZodType, value: unknown, ...above: PropertyKey[]): UsageError | undefined {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (!issue) return undefined;
  const hint = issue.path.at(-1) === 'formatVersion' ? 'A newer release may have written it.' : undefined;
  return notAReport(path, `${[...above, ...issue.path].join('.') || 'its top level'} is wrong`, hint);
}

/** Reads in chunks, since a pipe has no size and a device may never end. */
function* readChunks(path: string): Generator<string> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const { size } = fstatSync(file);
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    for (let total = 0; Math.max(size, total) <= MAX_REPORT_BYTES;) {
      const bytes = buffer.subarray(0, readSync(file, buffer));
      if (bytes.length === 0) return;
      total += bytes.length;
      decoder ??= new TextDecoder(
        { 'little-endian': 'utf-16le', 'big-endian': 'utf-16be', none: 'utf-8' }[detectUtf16(bytes) ?? 'none'],
      );
      yield decoder.decode(bytes, { stream: true });
    }
    throw new Error(`it is over the limit of ${mebibytes(MAX_REPORT_BYTES)}`);
  } catch (error) {
    throw new UsageError(`Cannot read the report "${path}": ${describeError(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** `scan` and the first release do not mark what is exploitable, and do not say which errors a config raised. */
function withInferredMarks(stored: RepositoryReport): RepositoryReport {
  const infer = <Item extends MarkedFinding>(one: Item): Item =>
    isExploitable(one.ruleId, one.severity) && stored.rules[one.ruleId]?.severity === 'error'
      ? { ...one, exploitable: true }
      : one;
  const { findings, existing, ignored } = stored;
  return { ...stored, findings: findings.map(infer), existing: existing.map(infer), ignored: ignored.map(infer) };
}

/** A program may have built a report itself, without the lists that it had nothing for. */
function withLists(stored: RepositoryReport): RepositoryReport {
  const { auditors = [], existing = [], ignored = [] } = stored as Partial<RepositoryReport>;
  return { ...stored, auditors, existing, ignored };
}

function upgrade(result: RepositoryResult): RepositoryResult {
  const { report: stored, lastReport, inputs } = result;
  return {
    ...result,
    ...(stored && { report: inputs ? withLists(stored) : withInferredMarks(withLists(stored)) }),
    ...(lastReport && { lastReport: withLists(lastReport) }),
  };
}

function parseReport(path: string, chunks: Iterable<string>, visit: (item: unknown) => void): unknown {
  try {
    return parseJsonStream(chunks, 'repositories', visit);
  } catch (error) {
    if (error instanceof LimitError) throw notAReport(path, error.message);
    if ((error as Error).name === 'SyntaxError') throw notAReport(path, 'it is not valid JSON, and may be cut short');
    throw error;
  }
}

/**
 * Hands each repository of a report to `visit`, and returns the rest. A report of one repository is taken too, under
 * its file's name. What `visit` was given counts only if this returns.
 */
export function visitStoredReport(
  path: string,
  visit: (result: RepositoryResult) => void,
  chunks: Iterable<string> = readChunks(path),
): ReportHeading {
  let visited = 0;
  let fault: UsageError | undefined;
  const outline = parseReport(path, chunks, (item) => {
    fault ??= findFault(path, repository, item, 'repositories', visited++);
    if (!fault) visit(upgrade(item as RepositoryResult));
  });
  const isSingleRepository = typeof outline === 'object' && outline !== null && 'findings' in outline;
  fault = findFault(path, isSingleRepository ? report : heading, outline) ?? fault;
  if (fault) throw fault;
  if (isSingleRepository) {
    const name = baseName(path.replaceAll('\\', '/')).replace(/\.json$/, '');
    visit(upgrade({ name, report: outline as RepositoryReport }));
    return { organisation: '', listed: [name], missing: [] };
  }
  const { organisation, date, shard, settings, listed, missing, previous, repositories } =
    outline as OrganisationReport;
  if (repositories.length !== visited) throw notAReport(path, 'repositories is wrong');
  return { organisation, date, shard, settings, listed, missing: texts.safeParse(missing).data ?? [], previous };
}

/** Thousands of repositories repeat the same rules, advice and paths, which would otherwise take half of the memory. */
export function createSharer(): (result: RepositoryResult) => RepositoryResult {
  const [strings, objects] = [new Map<string, string>(), new Map<string, unknown>()];
  const share = (value: string) => getOrCreate(strings, value, () => value);
  const shareObject = (value: unknown) => getOrCreate(objects, JSON.stringify(value), () => value);
  return (result) => {
    const { findings = [], existing = [], rules: described = {} } = result.report ?? {};
    for (const one of [...findings, ...existing]) {
      Object.assign(one, { ruleId: share(one.ruleId), file: share(one.file), suggestion: share(one.suggestion) });
      if (one.owners) Object.assign(one, { owners: shareObject(one.owners) });
      for (const at of one.related) Object.assign(at, { file: share(at.file), label: share(at.label) });
    }
    for (const [id, rule] of Object.entries(described)) Object.assign(described, { [id]: shareObject(rule) });
    return result;
  };
}

/** The whole of a stored report. Give several reports one `share`, so that they hold what they have in common once. */
export function readStoredReport(path: string, share = createSharer()): OrganisationReport {
  const repositories: RepositoryResult[] = [];
  const stored = visitStoredReport(path, (result) => repositories.push(share(result)));
  return organisationReport(stored, repositories);
}
