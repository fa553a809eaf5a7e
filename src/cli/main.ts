import { UsageError } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { didYouMean } from '../core/wording.js';
import { logSafe } from '../formatters/safe-text.js';
import { tuneForShortRun } from '../io/runtime.js';
import { printToStderr } from '../io/standard-streams.js';
import { alignedRows, type ExitCode } from './command.js';
import { COMMANDS } from './commands/index.js';
import { print } from './terminal.js';

const asksForHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

async function overview(): Promise<string> {
  const { command: scan } = await import('./commands/scan.js');
  return [
    `ci-guard ${VERSION} audits a repository before a merge.`,
    `Commands:\n${alignedRows(COMMANDS.map(({ name, summary }) => [name, summary]))}`,
    'Run `ci-guard COMMAND --help` for the flags of a command, and `ci-guard --version` for the version.',
    'Exit codes: 0 below the threshold, 1 at or above it, 2 when the audit could not be done.',
    scan.help,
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
  if (first.startsWith('--root') && rest.includes('--mcp')) {
    return dispatch(['--mcp', ...args.filter((arg) => arg !== '--mcp')]);
  }
  const entry = COMMANDS.find(({ name }) => name.split(' ').every((word, index) => args[index] === word));
  if (entry) {
    const { command } = await entry.load();
    tuneForShortRun();
    const own = args.slice(entry.name.split(' ').length);
    const beforeDashes = own.includes('--') ? own.slice(0, own.indexOf('--')) : own;
    if (!beforeDashes.some(asksForHelp)) return command.run(own);
    await print(command.help);
  } else if (first === '--version' || first === '-v') await print(`${VERSION}\n`);
  else if (first === 'help' || args.some(asksForHelp)) await print(await overview());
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
