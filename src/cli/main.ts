import { UsageError } from '../core/errors.js';
import { VERSION } from '../core/report.js';
import { didYouMean } from '../core/wording.js';
import { logSafe } from '../formatters/safe-text.js';
import { printToStderr, tuneForShortRun } from '../io/process.js';
import { alignRows, type Command, type ExitCode } from './command.js';
import { print } from './terminal.js';

interface Registration {
  /** One word, or two with a space between. */
  readonly name: string;
  readonly summary: string;
  readonly load: () => Promise<Command>;
}

const COMMANDS: readonly Registration[] = [
  {
    name: 'scan',
    summary: 'Audit a folder, the staged files or commits',
    load: async () => (await import('./commands/scan.js')).scanCommand,
  },
  {
    name: 'leaks',
    summary: 'Search for secrets and personal data only',
    load: async () => (await import('./commands/leaks.js')).leaksCommand,
  },
  {
    name: 'fix',
    summary: 'Make the fixes that are safe',
    load: async () => (await import('./commands/fix.js')).fixCommand,
  },
  {
    name: 'baseline',
    summary: "Accept today's findings, so that only new ones count",
    load: async () => (await import('./commands/baseline.js')).baselineCommand,
  },
  {
    name: 'init',
    summary: 'Write a workflow that runs the audit',
    load: async () => (await import('./commands/setup.js')).initCommand,
  },
  {
    name: 'hook install',
    summary: 'Install pre-commit and pre-push hooks',
    load: async () => (await import('./commands/setup.js')).hookInstallCommand,
  },
  {
    name: 'hook pre-push',
    summary: 'What the pre-push hook runs',
    load: async () => (await import('./commands/leaks.js')).hookPrePushCommand,
  },
  {
    name: 'org',
    summary: "Audit an organisation's repositories",
    load: async () => (await import('./commands/org.js')).orgCommand,
  },
  {
    name: 'merge',
    summary: 'Join the reports of several shards',
    load: async () => (await import('./commands/org.js')).mergeCommand,
  },
  { name: 'rules', summary: 'List the rules', load: async () => (await import('./commands/rules.js')).rulesCommand },
  {
    name: 'explain',
    summary: "Show one rule's reason, remedy and examples",
    load: async () => (await import('./commands/rules.js')).explainCommand,
  },
  {
    name: 'mcp review',
    summary: "Grade a running MCP server's tool design",
    load: async () => (await import('./commands/mcp-review.js')).command,
  },
  {
    name: 'mcp snapshot',
    summary: "Save an MCP server's tools to a file",
    load: async () => (await import('./commands/mcp-snapshot.js')).command,
  },
  {
    name: 'mcp compare',
    summary: 'Say whether two reviews agree',
    load: async () => (await import('./commands/mcp-compare.js')).command,
  },
  {
    name: '--mcp',
    summary: 'Serve the audits over MCP, on stdio',
    load: async () => (await import('./commands/mcp-serve.js')).command,
  },
];

const asksForHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

async function formatOverview(): Promise<string> {
  const { scanCommand } = await import('./commands/scan.js');
  return [
    `ci-guard ${VERSION} audits a repository before a merge.`,
    `Commands:\n${alignRows(COMMANDS.map(({ name, summary }) => [name, summary]))}`,
    'Run `ci-guard COMMAND --help` for the flags of a command, and `ci-guard --version` for the version.',
    'Exit codes: 0 below the threshold, 1 at or above it, 2 when the audit could not be done.',
    scanCommand.help,
  ].join('\n\n');
}

function unknownCommand(args: readonly string[]): UsageError {
  const [first] = args;
  const seeHelp = 'Run `ci-guard --help` to list the commands.';
  if (first === undefined) return new UsageError('Name a command, as in `ci-guard scan .`.', { hint: seeHelp });
  const names = COMMANDS.map(({ name }) => name);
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
  const entry = COMMANDS.find(({ name }) => name.split(' ').every((word, index) => args[index] === word));
  if (entry) {
    const command = await entry.load();
    tuneForShortRun();
    const own = args.slice(entry.name.split(' ').length);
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
