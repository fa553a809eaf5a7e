// The commands that review an MCP server: `mcp review`, `mcp snapshot` and `mcp compare`.

import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { isDeepStrictEqual } from 'node:util';
import { readUserFile } from '../../config/user-files.js';
import { UsageError } from '../../core/errors.js';
import { countBySeverity, reachesThreshold, type Threshold, THRESHOLDS } from '../../core/severity.js';
import { plural, truncate } from '../../core/wording.js';
import { logLines, logSafe, safeJson } from '../../formatters/safe-text.js';
import { printToStderr, STDERR } from '../../io/process.js';
import { writeFile } from '../../io/write-file.js';
import { CATALOG_FILE } from '../../mcp/catalog/catalog.js';
import { type Grade, GRADES } from '../../mcp/catalog/grades.js';
import { checkLabel, type Permissions } from '../../mcp/review/gates.js';
import { DEFAULT_LIMITS, type LimitName, parseLimits, Stop } from '../../mcp/review/limits.js';
import { Mask } from '../../mcp/review/mask.js';
import {
  formatCall,
  formatReviewComparison,
  formatReviewMarkdown,
  formatReviewPlan,
  formatReviewText,
} from '../../mcp/review/output.js';
import {
  compareResults,
  findRuleByCode,
  gradeRun,
  loadResults,
  type ReviewResults,
  type StoredResults,
} from '../../mcp/review/results.js';
import type { ReviewRequest } from '../../mcp/review/review.js';
import { findDrift, formatSnapshot, readSnapshot } from '../../mcp/review/snapshot.js';
import { parseTargets } from '../../mcp/review/target.js';
import { draftTasks, readTaskFile } from '../../mcp/review/task-file.js';
import { defineCommand, type Values } from '../command.js';
import { print, wantsColor } from '../terminal.js';

const STDIN = 0;
const TYPE_AHEAD_MS = 100;
const SERVER_OUTPUT_LINES = 15;
const SERVER_OUTPUT_WIDTH = 300;

const DEFAULT_FOLDER = 'mcp-review';

const limitFlag = (name: LimitName, description: string) =>
  ({ value: 'N', description: `${description} (default ${DEFAULT_LIMITS[name]})` }) as const;

/** The flags of every command that connects to a server. */
const TARGET_FLAGS = {
  url: { value: 'URL', description: 'Connect over Streamable HTTP, in place of a command' },
  'pass-env': { value: 'VARIABLE', repeatable: true, description: 'Give the command this variable too; repeatable' },
  'identity-a': {
    value: '[NAME=]VARIABLE',
    description: "Send VARIABLE's value as a bearer token, or as header or variable NAME",
  },
  'max-minutes': limitFlag('max-minutes', 'Stop after this long'),
  'max-call-seconds': limitFlag('max-call-seconds', 'Stop when one request takes this long'),
} as const;

const REVIEW_FLAGS = {
  env: { value: 'LABEL', description: 'Where the server runs: dev, test or staging. Without it, no tool is called' },
  tasks: { value: 'FILE', description: 'The task file. Without it, no tool is called' },
  'draft-tasks': { value: 'FILE', description: 'Write a task file there for you to edit' },
  plan: { description: 'Print every call and every skip, and call no tool' },
  'allow-writes': { description: 'Let P1 and P5 ask, at a terminal, before each call that may write' },
  out: { value: 'DIR', description: `Where run.json, results.json and report.md go (default ${DEFAULT_FOLDER})` },
  'min-grade': { choices: GRADES, value: 'GRADE', description: 'Exit 1 if the known grade is worse' },
  'fail-on': { choices: THRESHOLDS, value: 'LEVEL', description: 'Exit 1 on a finding this bad (default error)' },
  snapshot: {
    value: 'FILE',
    description: `Report drift from it, and apply its waivers (default ${CATALOG_FILE}, if there)`,
  },
  'no-snapshot': { description: `Leave ${CATALOG_FILE} unread` },
  'not-production': {
    value: 'NAME',
    repeatable: true,
    description: 'Declare that this host or server name is not production',
  },
  ...TARGET_FLAGS,
  'identity-b': { value: '[NAME=]VARIABLE', description: 'A second user, for the isolation probe' },
  'max-calls': limitFlag('max-calls', 'Stop after this many calls'),
  'max-response-kb': limitFlag('max-response-kb', 'Stop at a larger result'),
  'max-failures': limitFlag('max-failures', 'Stop at this many identical failures in a row'),
  'max-catalog-tokens': limitFlag('max-catalog-tokens', 'Report a larger catalog'),
  'min-excess-fields': limitFlag('min-excess-fields', 'Report records with this many unneeded fields'),
  'no-color': { description: 'Never use colour; so does NO_COLOR' },
} as const;

/** Asks for a yes to one exact call. Undefined unless a person can both see the question and answer it. */
function terminalConfirmation(mask: Mask): Permissions['confirm'] {
  if (!isatty(STDIN) || !isatty(STDERR)) return undefined;
  return async (call, signal) => {
    if (process.stdin.readableEnded) return false;
    const lines = createInterface({ input: process.stdin, terminal: false, signal });
    const closed = once(lines, 'close').then(() => ['']);
    try {
      // Discard whatever was typed before the call is shown, so that it cannot count as the answer.
      await sleep(TYPE_AHEAD_MS);
      const shown = logSafe(formatCall(mask.credentials(call)));
      printToStderr(
        `\n${call.phase} would make a call that may change data:\n  ${shown}\nType yes to make this call: `,
      );
      const [answer] = (await Promise.race([once(lines, 'line'), closed])) as string[];
      return answer?.trim().toLowerCase() === 'yes';
    } finally {
      lines.close();
    }
  };
}

/** Prints the server's last output, and returns the error with which the command ends. */
function reportStop(error: unknown, mask: Mask): unknown {
  if (!(error instanceof Stop)) return error;
  const lines = mask
    .text(error.serverOutput ?? '')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');
  for (const line of lines.slice(-SERVER_OUTPUT_LINES))
    printToStderr(`server: ${logSafe(truncate(line, SERVER_OUTPUT_WIDTH))}\n`);
  return new UsageError(mask.text(error.message));
}

function loadSnapshot({ snapshot, 'no-snapshot': isUnwanted }: Values<typeof REVIEW_FLAGS>) {
  if (snapshot !== undefined && isUnwanted)
    throw new UsageError('--snapshot and --no-snapshot cannot be used together.');
  if (isUnwanted || (snapshot === undefined && !existsSync(CATALOG_FILE))) return undefined;
  return readSnapshot(
    readUserFile(snapshot ?? CATALOG_FILE, 'the snapshot'),
    'Use --no-snapshot to review without it.',
  );
}

/** Everything that can be wrong with the command line is found here, before any server is started. */
function buildRequest(values: Values<typeof REVIEW_FLAGS>, operands: readonly string[]): ReviewRequest {
  const tasks = values.tasks === undefined ? undefined : readTaskFile(readUserFile(values.tasks, 'the task file'));
  const environment = checkLabel(values.env, tasks);
  const draft = values['draft-tasks'];
  if (draft !== undefined && values.plan) throw new UsageError('--draft-tasks and --plan cannot be used together.');
  if (draft !== undefined && existsSync(draft))
    throw new UsageError(`"${draft}" exists, and a draft never replaces a file.`);
  const { targets, mask } = parseTargets(values, operands);
  return {
    targets,
    mask,
    tasks,
    environment,
    snapshot: loadSnapshot(values),
    limits: parseLimits(values),
    allowWrites: values['allow-writes'] ?? false,
    notProduction: values['not-production'] ?? [],
    confirm: terminalConfirmation(mask),
  };
}

function findShortfall({ summary, findings }: ReviewResults, minGrade: Grade = 'F', failOn: Threshold = 'error') {
  const grade = summary.known_grade ?? 'F';
  if (GRADES.indexOf(grade) > GRADES.indexOf(minGrade)) return `${grade} is below --min-grade ${minGrade}.`;
  const counts = countBySeverity(findings.map(({ rule_id }) => findRuleByCode(rule_id)));
  return reachesThreshold(counts, failOn) ? `A finding reaches --fail-on ${failOn}.` : undefined;
}

export const reviewCommand = defineCommand({
  usage: 'mcp review [flags] (-- COMMAND… | --url URL)',
  description: [
    "Grades an MCP server's tool design. With a label and a task file, it also probes the server.",
    'Exit codes: 0 passed, 1 below --min-grade or at --fail-on, 2 stopped or could not run.',
  ].join('\n'),
  maxOperands: Infinity,
  flags: REVIEW_FLAGS,
  async run(values, operands) {
    const request = buildRequest(values, operands);
    const { out = DEFAULT_FOLDER, 'draft-tasks': draft } = values;
    const { planReview, review } = await import('../../mcp/review/review.js');
    if (values.plan) {
      const plan = await planReview(request).catch((error: unknown) => {
        throw reportStop(error, request.mask);
      });
      await print(formatReviewPlan(plan));
      return 0;
    }

    const { run, catalog, stop } = await review(request);
    const results = gradeRun(run);
    await print(formatReviewText(results, { color: wantsColor(values['no-color']) }));
    writeFile(join(out, 'run.json'), safeJson(run));
    writeFile(join(out, 'results.json'), safeJson(results));
    writeFile(join(out, 'report.md'), formatReviewMarkdown(results));
    printToStderr(`Wrote run.json, results.json and report.md to ${logSafe(out)}.\n`);
    if (stop) throw reportStop(stop, request.mask);
    if (draft !== undefined) {
      writeFile(draft, request.mask.text(draftTasks(catalog, request.environment)));
      printToStderr(`Wrote a draft to ${logSafe(draft)}. Edit it, then pass it to --tasks.\n`);
    }
    const shortfall = findShortfall(results, values['min-grade'], values['fail-on']);
    if (shortfall) printToStderr(`${shortfall}\n`);
    return shortfall ? 1 : 0;
  },
});

/** A file that cannot be read is not replaced: it may hold waivers, or be something else altogether. */
function loadEarlierSnapshot(path: string) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  return readSnapshot(readUserFile(path, 'the snapshot'), 'Correct or delete it, or name another file with --output.');
}

export const snapshotCommand = defineCommand({
  usage: 'mcp snapshot [flags] (-- COMMAND… | --url URL)',
  description:
    "Saves an MCP server's tool definitions, for `scan` to review and `mcp review` to compare. Calls no tool.",
  maxOperands: Infinity,
  flags: {
    output: {
      value: 'FILE',
      short: 'o',
      description: `Where to write; its waivers are kept (default ${CATALOG_FILE})`,
    },
    ...TARGET_FLAGS,
  },
  async run(values, operands) {
    const { output = CATALOG_FILE } = values;
    const { targets, mask } = parseTargets(values, operands);
    const earlier = loadEarlierSnapshot(output);
    const { withSession } = await import('../../mcp/review/connection.js');
    const live = await withSession(targets, parseLimits(values), async (session) => {
      const { cut, ...listing } = await session.A.listTools();
      if (cut) throw cut;
      return listing;
    }).catch((error: unknown) => {
      throw reportStop(error, mask);
    });

    const listing = mask.credentials(live);
    writeFile(output, formatSnapshot(listing, earlier?.waivers ?? []));
    const lines = (earlier ? findDrift(earlier, live, mask) : []).map(({ message }) => mask.text(message));
    if (!isDeepStrictEqual(listing, live))
      lines.push('The definitions hold a credential, which is masked in the snapshot.');
    printToStderr(logLines([...lines, `Wrote ${plural(listing.tools.length, 'tool')} to ${output}.`]));
    return 0;
  },
});

function loadComparable(path: string): StoredResults {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'results.json') : path;
  const results = loadResults(readUserFile(file, 'the review'));
  // Two reviews that broke off at the same point would otherwise agree.
  if (results.run_details.stop_reason === undefined) return results;
  throw new UsageError(`The review in ${file} stopped early, so it cannot be compared.`);
}

export const compareCommand = defineCommand({
  usage: 'mcp compare FIRST SECOND',
  description: [
    'Says whether two reviews have the same grade and the same High and Critical findings.',
    'Each is a results.json, a run.json, or the folder of a review. Exit codes: 0 stable, 1 not stable.',
  ].join('\n'),
  maxOperands: 2,
  flags: {},
  async run(_values, [first, second]) {
    if (first === undefined || second === undefined) throw new UsageError('Name two reviews to compare.');
    const comparison = compareResults(loadComparable(first), loadComparable(second));
    await print(formatReviewComparison(new Mask().all(comparison)));
    return comparison.isStable ? 0 : 1;
  },
});
