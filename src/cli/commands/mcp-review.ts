import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG_FILE } from '../../auditors/mcp-design/design-rule.js';
import { type Grade, GRADES } from '../../auditors/mcp-design/grade.js';
import { readUserFile } from '../../config/user-files.js';
import { UsageError } from '../../core/errors.js';
import { countBySeverity, reachesThreshold, type Threshold, THRESHOLDS } from '../../core/severity.js';
import { logSafe, safeJson } from '../../formatters/safe-text.js';
import { printToStderr } from '../../io/process.js';
import { writeFile } from '../../io/write-file.js';
import { type Results, resultsOf } from '../../mcp/review/files/results.js';
import { readSnapshot } from '../../mcp/review/files/snapshot.js';
import { severityOf } from '../../mcp/review/findings.js';
import { checkLabel } from '../../mcp/review/gates.js';
import { formatReviewMarkdown } from '../../mcp/review/output/markdown.js';
import { formatReviewText } from '../../mcp/review/output/text.js';
import type { ReviewRequest } from '../../mcp/review/review.js';
import { draftTasks } from '../../mcp/review/tasks/draft.js';
import { readTaskFile } from '../../mcp/review/tasks/task-file.js';
import { defineCommand, type Values } from '../command.js';
import { limitFlag, limitsOf, TARGET_FLAGS, targetsOf } from '../mcp-target.js';
import { failureOf, printLines, terminalConfirmation } from '../mcp-terminal.js';
import { print, wantsColor } from '../terminal.js';

const DEFAULT_FOLDER = 'mcp-review';

const FLAGS = {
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

function snapshotOf({ snapshot, 'no-snapshot': isUnwanted }: Values<typeof FLAGS>) {
  if (snapshot !== undefined && isUnwanted)
    throw new UsageError('--snapshot and --no-snapshot cannot be used together.');
  if (isUnwanted || (snapshot === undefined && !existsSync(CATALOG_FILE))) return undefined;
  return readSnapshot(
    readUserFile(snapshot ?? CATALOG_FILE, 'the snapshot'),
    'Use --no-snapshot to review without it.',
  );
}

/** Everything that can be wrong with the command line is found here, before any server is started. */
function requestOf(values: Values<typeof FLAGS>, operands: readonly string[]): ReviewRequest {
  const tasks = values.tasks === undefined ? undefined : readTaskFile(readUserFile(values.tasks, 'the task file'));
  const environment = checkLabel(values.env, tasks);
  const draft = values['draft-tasks'];
  if (draft !== undefined && values.plan) throw new UsageError('--draft-tasks and --plan cannot be used together.');
  if (draft !== undefined && existsSync(draft))
    throw new UsageError(`"${draft}" exists, and a draft never replaces a file.`);
  const { targets, mask } = targetsOf(values, operands);
  return {
    targets,
    mask,
    tasks,
    environment,
    snapshot: snapshotOf(values),
    limits: limitsOf(values),
    allowWrites: values['allow-writes'] ?? false,
    notProduction: values['not-production'] ?? [],
    confirm: terminalConfirmation(mask),
  };
}

function shortfallOf({ summary, findings }: Results, minGrade: Grade = 'F', failOn: Threshold = 'error') {
  const grade = summary.known_grade ?? 'F';
  if (GRADES.indexOf(grade) > GRADES.indexOf(minGrade)) return `${grade} is below --min-grade ${minGrade}.`;
  const counts = countBySeverity(findings.map((finding) => ({ severity: severityOf(finding) })));
  return reachesThreshold(counts, failOn) ? `A finding reaches --fail-on ${failOn}.` : undefined;
}

export const command = defineCommand({
  usage: 'mcp review [flags] (-- COMMAND… | --url URL)',
  description: [
    "Grades an MCP server's tool design. With a label and a task file, it also probes the server.",
    'Exit codes: 0 passed, 1 below --min-grade or at --fail-on, 2 stopped or could not run.',
  ].join('\n'),
  maxOperands: Infinity,
  flags: FLAGS,
  async run(values, operands) {
    const request = requestOf(values, operands);
    const { out = DEFAULT_FOLDER, 'draft-tasks': draft } = values;
    const { planReview, review } = await import('../../mcp/review/review.js');
    if (values.plan) {
      const lines = await planReview(request).catch((error: unknown) => {
        throw failureOf(error, request.mask);
      });
      await printLines(lines);
      return 0;
    }

    const { run, catalog, stop } = await review(request);
    const results = resultsOf(run);
    await print(formatReviewText(results, { color: wantsColor(values['no-color']) }));
    writeFile(join(out, 'run.json'), safeJson(run));
    writeFile(join(out, 'results.json'), safeJson(results));
    writeFile(join(out, 'report.md'), formatReviewMarkdown(results));
    printToStderr(`Wrote run.json, results.json and report.md to ${logSafe(out)}.\n`);
    if (stop) throw failureOf(stop, request.mask);
    if (draft !== undefined) {
      writeFile(draft, request.mask.text(draftTasks(catalog, request.environment)));
      printToStderr(`Wrote a draft to ${logSafe(draft)}. Edit it, then pass it to --tasks.\n`);
    }
    const shortfall = shortfallOf(results, values['min-grade'], values['fail-on']);
    if (shortfall) printToStderr(`${shortfall}\n`);
    return shortfall ? 1 : 0;
  },
});
