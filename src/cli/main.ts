import { UsageError } from '../core/errors.js';
import { VERSION } from '../core/report.js';
import { didYouMean } from '../core/wording.js';
import { logSafe } from '../formatters/safe-text.js';
import { printToStderr, tuneForShortRun } from '../io/process.js';
import { alignRows, type Command, type ExitCode } from './command.js';
import { print } from './terminal.js';

/** A name is one word, or two with a space between. */
type Registration = readonly [name: string, summary: string, load: () => Promise<Command>];

// A run loads only the module of its own command.
const scan = () => import('./commands/scan.js');
const leaks = () => import('./commands/leaks.js');
const fix = () => import('./commands/fix.js');
const accept = () => import('./commands/accept.js');
const init = () => import('./commands/init.js');
const hooks = () => import('./commands/hook-install.js');
const inventory = () => import('./commands/inventory.js');
const org = () => import('./commands/org.js');
const rules = () => import('./commands/rules.js');
const mcp = () => import('./commands/mcp.js');
const serve = () => import('./commands/mcp-serve.js');

const COMMANDS: readonly Registration[] = [
  ['scan', 'Audit a folder, the staged files or commits', async () => (await scan()).scanCommand],
  ['leaks', 'Search for secrets and personal data only', async () => (await leaks()).leaksCommand],
  ['fix', 'Make the fixes that are safe', async () => (await fix()).fixCommand],
  ['baseline', "Accept today's findings, so that only new ones count", async () => (await scan()).baselineCommand],
  ['accept', 'Waive one finding, with a reason', async () => (await accept()).acceptCommand],
  ['init', "Write the workflow, take over other tools' settings, and scan", async () => (await init()).initCommand],
  ['hook install', 'Install pre-commit and pre-push hooks', async () => (await hooks()).hookInstallCommand],
  ['hook pre-push', 'What the pre-push hook runs', async () => (await leaks()).hookPrePushCommand],
  ['org', "Audit an organisation's repositories", async () => (await org()).orgCommand],
  ['merge', 'Join the reports of several shards', async () => (await org()).mergeCommand],
  [
    'inventory',
    'List the actions, images, packages and MCP servers in use',
    async () => (await inventory()).inventoryCommand,
  ],
  ['rules', 'List the rules', async () => (await rules()).rulesCommand],
  ['explain', "Show one rule's reason, remedy and examples", async () => (await rules()).explainCommand],
  ['mcp review', "Grade a running MCP server's tool design", async () => (await mcp()).reviewCommand],
  ['mcp snapshot', "Save an MCP server's tools to a file", async () => (await mcp()).snapshotCommand],
  ['mcp compare', 'Say whether two reviews agree', async () => (await mcp()).compareCommand],
  ['--mcp', 'Serve the audits over MCP, on stdio', async () => (await serve()).serveCommand],
];

const asksForHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

async function formatOverview(): Promise<string> {
  const { scanCommand } = await scan();
  return [
    `ci-guard ${VERSION} audits a repository before a merge.`,
    `Commands:\n${alignRows(COMMANDS.map(([name, summary]) => [name, summary]))}`,
    'Run `ci-guard COMMAND --help` for the flags of a command, and `ci-guard --version` for the version.',
    'Exit codes: 0 below the threshold, 1 at or above it, 2 when the audit could not be done.',
    scanCommand.help,
  ].join('\n\n');
}

function unknownCommand(args: readonly string[]): UsageError {
  const [first] = args;
  const seeHelp = 'Run `ci-guard --help` to list the commands.';
  if (first === undefined) return new UsageError('Name a command, as in `ci-guard scan .`.', { hint: seeHelp });
  const names = COMMANDS.map(([name]) => name);
  const typed = names.some((name) => name.startsWith(`${first} `)) ? args.slice(0, 2).join(' ') : first;
  return new UsageError(`Unknown command "${typed}".`, { hint: didYouMean(typed, names) ?? seeHelp });
}

async function dispatch(args: readonly string[]): Promise<ExitCode> {
  const [first = '', ...rest] = args;
  if (first === 'help' && rest.length > 0) return dispatch([...rest, '--help']);
  // `--mcp` looks like a flag, so it may also follow `--root`.
  if (first.startsWith('--root') && rest.includes('--mcp')) {
    return dispatch(['--mcp', ...args.filter((arg) => arg !== '--mcp')]);
  }
  const entry = COMMANDS.find(([name]) => name.split(' ').every((word, index) => args[index] === word));
  if (entry) {
    const [name, , load] = entry;
    const command = await load();
    tuneForShortRun();
    const own = args.slice(name.split(' ').length);
    const beforeDashes = own.includes('--') ? own.slice(0, own.indexOf('--')) : own;
    if (!beforeDashes.some(asksForHelp)) return command.run(own);
    await print(command.help);
  } else if (first === '--version' || first === '-v') await print(`${VERSION}\n`);
  else if (first === 'help' || args.some(asksForHelp)) await print(await formatOverview());
  else throw unknownCommand(args);
  return 0;
}

export async function main(): Promise<void> {
  try {
    process.exitCode = await dispatch(process.argv.slice(2));
  } catch (error) {
    const { explainFailure } = await import('../engine/result/redact.js');
    printToStderr(`ci-guard: ${logSafe(explainFailure(error))}\n`);
    process.exitCode = 2;
  }
}
