import { lstatSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Adoption, planAdoption } from '../../adoption/index.js';
import type { Fate, Migration } from '../../adoption/migration.js';
import { CONFIG_FILE, findConfig, parseConfigFile } from '../../config/load.js';
import { configInMemory } from '../../config/user-files.js';
import { groupBy } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import { compareLocations } from '../../core/location.js';
import { locate } from '../../core/source-file.js';
import { joinWords, plural } from '../../core/wording.js';
import { countRepairs, planRepairs, type Repairs } from '../../engine/fix/repair.js';
import { loadCatalog } from '../../engine/registry.js';
import type { ScanRequest } from '../../engine/request.js';
import { explainFailure, redactCredentials, redactMessage } from '../../engine/result/redact.js';
import { openWorkspace } from '../../engine/target/workspace.js';
import { logLines } from '../../formatters/safe-text.js';
import { formatTotals } from '../../formatters/text.js';
import { formatPlace } from '../../formatters/view.js';
import { writeFile } from '../../io/write-file.js';
import { diskPolicy } from '../../sources/working-tree.js';
import { alignRows, defineCommand } from '../command.js';
import { toScanRequest } from '../flags.js';
import { findOwnReference, formatWorkflow, WORKFLOW } from '../own-workflow.js';
import { print, withProgress } from '../terminal.js';

const MAX_ERRORS_SHOWN = 5;

const HEADINGS: Readonly<Partial<Record<Fate, string>>> = {
  lost: 'Not carried over:',
  narrowed: 'Carried over, but waives less:',
  unneeded: 'Not needed:',
};

const KINDS = { step: 'step', script: 'command in the step', hook: 'pre-commit hook' };

const UNKNOWN_ORIGIN =
  'This copy of ci-guard does not know where it is hosted: put its repository and commit on the last line.';

const say = (lines: readonly string[]): Promise<void> => print(lines.length > 0 ? logLines(lines) : '');

const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

const section = (heading: string, rows: readonly string[]): string[] =>
  rows.length > 0 ? ['', heading, ...rows.map((row) => `  ${row}`)] : [];

/** The file that holds the repository's config, whether or not it is valid. */
async function findOwnConfig(top: string): Promise<string | undefined> {
  if (exists(join(top, CONFIG_FILE))) return CONFIG_FILE;
  const found = await findConfig(diskPolicy(top, undefined), loadCatalog).then(
    (config) => config !== undefined,
    () => true,
  );
  return found ? 'package.json' : undefined;
}

function describeCarried({ tool, files, outcomes }: Migration): string[] {
  const carried = groupBy(
    outcomes.filter(({ fate }) => fate === 'carried'),
    ({ text }) => text,
  );
  const counts = Array.from(carried, ([noun, { length }]) => plural(length, noun, noun.replace(/y$/, 'ie') + 's'));
  const from = files.length > 0 ? ` (${files.join(', ')})` : '';
  return counts.length > 0 ? [`${tool}${from}: ${joinWords(counts, 'and')}`] : [];
}

function describeOutcomes({ migrations }: Adoption): string[] {
  const outcomes = migrations.flatMap((migration) => migration.outcomes).sort((a, b) => compareLocations(a.at, b.at));
  const listRows = (wanted: string) => {
    const alike = groupBy(
      outcomes.filter(({ fate }) => fate === wanted),
      ({ at, text }) => `${at.file}\0${text}`,
    );
    return Array.from(alike.values(), (group) => {
      const [{ at, text }] = group;
      return `${at.file}:${[...new Set(group.map((one) => one.at.line))].join(',')}  ${redactMessage(text)}`;
    });
  };
  return [
    ...section('Carried over:', migrations.flatMap(describeCarried)),
    ...Object.entries(HEADINGS).flatMap(([fate, heading]) => section(heading, listRows(fate))),
  ];
}

function describeScan({ before }: Repairs): string[] {
  const errors = before.findings.filter(({ severity }) => severity === 'error');
  const rows = errors.slice(0, MAX_ERRORS_SHOWN).map((finding) => `${formatPlace(finding)}  ${finding.ruleId}`);
  const rest = errors.length > rows.length ? [`and ${plural(errors.length - rows.length, 'more error')}`] : [];
  const notes = before.scope.notes.filter((note) => !note.includes('`ci-guard init`')).map((note) => `! ${note}`);
  return ['', `Scan: ${formatTotals(before)}`, ...[...rows, ...rest, ...notes].map((row) => `  ${row}`)];
}

/** `folder` is empty if the commands are run at the top of the repository. */
function describeNextCommands(repairs: Repairs, folder: string): string[] {
  const { total, fixed, online, unsafe } = countRepairs(repairs);
  const { error, warn } = repairs.before.summary;
  const commands = [
    total > 0 && [
      'scan',
      `lists the ${plural(total, 'finding')}${total > error + warn ? '; the notes with --verbose' : ''}`,
    ],
    fixed > 0 && ['fix', `fixes ${fixed}`],
    online > 0 && ['fix --online', `fixes ${online} by pinning actions`],
    unsafe > 0 && ['fix --unsafe', `fixes ${unsafe} in ways that can change behaviour`],
    error + warn > 0 && ['baseline', 'accepts the rest, so that the weekly audit fails only on new findings'],
  ].filter((row) => row !== false);
  const rows = commands.map(([command = '', effect = '']) => [`ci-guard ${command} ${folder}`.trim(), effect] as const);
  return rows.length > 0 ? ['', 'Next:', ...alignRows(rows).split('\n')] : [];
}

/** `isInForce`: the config that stands for the other tools' settings is the one that scans will use. */
function describeReplaced({ migrations }: Adoption, isInForce: boolean): string[] {
  const listUses = ({ tool, uses }: Migration) =>
    uses.map(({ at, kind }) => `${formatPlace(locate(at))}  the ${tool} ${KINDS[kind]}`);
  const replaced = migrations.filter(({ stillNeededFor }) => stillNeededFor.length === 0);
  const deletable = replaced.flatMap((migration) => {
    const { tool, uses, files, outcomes } = migration;
    const caveat = (index: number) => {
      if (tool === 'actionlint')
        return ", unless you rely on its shellcheck, pyflakes, runner-label or actions' inputs checks";
      return uses[index]?.kind === 'hook'
        ? tool === 'gitleaks'
          ? ', after `ci-guard hook install`'
          : ', if a check in CI is enough'
        : '';
    };
    const hasLosses = (path: string) => outcomes.some(({ fate, at }) => fate === 'lost' && at.file === path);
    return [
      ...listUses(migration).map((row, index) => row + caveat(index)),
      ...files.map((path) => (hasLosses(path) ? `${path}, once you have dealt with what did not carry over` : path)),
    ];
  });
  const kept = migrations
    .filter((migration) => !replaced.includes(migration))
    .flatMap((migration) =>
      listUses(migration).map((row) => `${row}, for ${joinWords([...new Set(migration.stillNeededFor)], 'and')}`),
    );
  const when = isInForce ? 'the new workflow has run' : 'your config has these settings, and the new workflow has run';
  return [...section(`Once ${when}, you can delete:`, deletable), ...section('Keep:', kept)];
}

/** A config that scans would refuse is worse than none, so it is checked as they would check it. */
async function formatConfig({ config }: Adoption): Promise<string | undefined> {
  if (Object.keys(config).length === 0) return undefined;
  const text = `${JSON.stringify(config, undefined, 2)}\n`;
  await parseConfigFile(configInMemory(text).read(), loadCatalog);
  return text;
}

/** What was written is of use even if the scan cannot be done, as with an old config that is not valid. */
async function scanAndAdvise(request: ScanRequest, folder: string): Promise<string[]> {
  try {
    const repairs = await withProgress((onProgress) => planRepairs({ ...request, onProgress }, { unsafe: false }));
    return [...describeScan(repairs), ...describeNextCommands(repairs, folder)];
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return ['', `! The scan could not be done: ${explainFailure(error)}`];
  }
}

export const initCommand = defineCommand({
  usage: 'init [PATH] [flags]',
  description:
    `Writes ${WORKFLOW}, and turns the settings of gitleaks, zizmor, actionlint and\n` +
    `dependency-review into ${CONFIG_FILE}. It then scans, and says what to do next. It never overwrites a file.`,
  maxOperands: 1,
  flags: {
    'dry-run': { description: 'Show all that it would do, and write nothing' },
    action: { value: 'OWNER/REPO@COMMIT', description: 'Where the Action is; by default, where this copy came from' },
  },
  async run({ action: named, 'dry-run': isDryRun }, [path]) {
    if (named !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(named)) {
      throw new UsageError(`--action must have the form OWNER/REPO@COMMIT, not "${named}".`);
    }
    const { root, git } = openWorkspace(path);
    const top = git?.top ?? root;
    const request = toScanRequest({}, top);
    const folder = relative('.', top);
    const write = async (file: string, text: string) => {
      if (!isDryRun) writeFile(join(top, file), text, { confinedTo: top });
      await say([`${isDryRun ? 'Would write' : 'Wrote'} ${join(folder, file)}.`]);
    };

    const oldWorkflow = [WORKFLOW, WORKFLOW.replace(/yml$/, 'yaml')].find((file) => exists(join(top, file)));
    if (oldWorkflow) await say([`${join(folder, oldWorkflow)} already exists, and was left as it is.`]);
    else {
      const { action, isComplete } =
        named === undefined ? await findOwnReference() : { action: named, isComplete: true };
      await write(WORKFLOW, formatWorkflow(action));
      if (!isComplete) await say([UNKNOWN_ORIGIN]);
    }

    const adoption = await planAdoption(request);
    const text = await formatConfig(adoption);
    const oldConfig = text && (await findOwnConfig(top));
    const isConfigNew = text !== undefined && !oldConfig;
    if (isConfigNew) await write(CONFIG_FILE, text);
    if (oldConfig)
      await say([`${join(folder, oldConfig)} holds a config, and was left as it is. Add what it lacks of this:`]);
    if (text && (isDryRun || oldConfig))
      await say([
        '',
        ...redactCredentials(text)
          .trimEnd()
          .split('\n')
          .map((line) => `  ${line}`),
      ]);
    await say(describeOutcomes(adoption));

    await say(
      await scanAndAdvise(
        { ...request, configFile: isDryRun && isConfigNew ? configInMemory(text) : undefined },
        folder,
      ),
    );
    await say(describeReplaced(adoption, !oldConfig));
    if (isDryRun) return 0;
    if (oldWorkflow && !isConfigNew)
      throw new UsageError(`${join(folder, oldWorkflow)} already exists, so nothing was written.`);
    await say(['', 'Commit what was written to start auditing.']);
    return 0;
  },
});
