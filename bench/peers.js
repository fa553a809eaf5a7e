import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, importCompiled } from '../scripts/compile.js';
import { onOneThread, scanCommand } from './commands.js';
import { alternate } from './measure.js';
import { printResults } from './output.js';

const PEERS = ['gitleaks', 'rg', 'zizmor', 'actionlint'];
const RATIOS = [
  ['full scan', 'gitleaks'],
  ['full scan', 'full scan, one thread'],
  ['secrets', 'gitleaks'],
  ['secrets', 'rg'],
  ['workflows', 'zizmor'],
  ['workflows', 'actionlint'],
  ['full scan with a base', 'full scan'],
];

const isInstalled = (program) => !spawnSync(program, ['--version']).error;
const hasParentCommit = (cwd) => spawnSync('git', ['cat-file', '-e', 'HEAD~1'], { cwd }).status === 0;

/** What ripgrep searches for: the least that any scanner of tokens must do. */
async function writePrefixes(path) {
  compile();
  const { PROVIDER_FORMATS } = await importCompiled('knowledge/credentials/providers/index.js');
  writeFileSync(path, PROVIDER_FORMATS.flatMap(({ format }) => format.prefixes ?? []).join('\n'));
}

function listCommands(cwd, installed, prefixes) {
  const peer = (name, ...flags) =>
    installed.includes(name) ? [{ name, cwd, command: [name, ...flags], statuses: [0, 1] }] : [];
  const workflows = [
    scanCommand('workflows', cwd, '--auditor', 'workflows'),
    ...peer('zizmor', '--offline', '--format', 'json', '--no-exit-codes', '.'),
    // Without the linters that it would start if they were installed.
    ...peer('actionlint', '-shellcheck=', '-pyflakes='),
  ];
  return [
    scanCommand('full scan', cwd),
    onOneThread(scanCommand('full scan', cwd)),
    ...(hasParentCommit(cwd) ? [scanCommand('full scan with a base', cwd, '--base', 'HEAD~1')] : []),
    ...peer('gitleaks', 'dir', '--no-banner', '.'),
    scanCommand('secrets', cwd, '--auditor', 'secrets'),
    ...peer('rg', '-F', '-n', '--hidden', '--glob', '!.git', '-f', prefixes, '.'),
    ...(existsSync(join(cwd, '.github/workflows')) ? workflows : []),
  ];
}

/** Sums only the commands that ran in every repository, so that all sums cover the same files. */
function sumResults(resultSets) {
  const names = [...resultSets[0].keys()].filter((name) => resultSets.every((results) => results.has(name)));
  const add = (a, b) => ({ cpu: a.cpu + b.cpu, wall: a.wall + b.wall, megabytes: Math.max(a.megabytes, b.megabytes) });
  return new Map(names.map((name) => [name, resultSets.map((results) => results.get(name)).reduce(add)]));
}

export async function compareWithPeers(folders, rounds, scratch) {
  const installed = PEERS.filter(isInstalled);
  const missing = PEERS.filter((peer) => !installed.includes(peer));
  if (missing.length > 0) console.log(`Not on PATH, and left out: ${missing.join(', ')}.`);
  const prefixes = join(scratch, 'prefixes');
  if (installed.includes('rg')) await writePrefixes(prefixes);

  const resultSets = [];
  for (const folder of folders) {
    const results = await alternate(listCommands(folder, installed, prefixes), rounds, scratch);
    printResults(folder, results, RATIOS);
    resultSets.push(results);
  }
  if (folders.length > 1) printResults(`Sum of ${folders.length} repositories`, sumResults(resultSets), RATIOS);
}
