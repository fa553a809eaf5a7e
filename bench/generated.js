import { spawnSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/compile.js';
import { actionCommand, BARE_NODE, onOneThread, scanCommand } from './commands.js';
import { alternate } from './measure.js';
import { printResults } from './output.js';
import { largeProjects, makeRepository, npmProject, pnpmProject, smallProject, typicalProject } from './samples.js';

async function compareWithBareNode(title, commands, rounds, scratch) {
  const ratios = commands.map(({ name }) => [name, BARE_NODE.name]);
  printResults(title, await alternate([BARE_NODE, ...commands], rounds, scratch), ratios);
}

function timeAction(rounds, scratch) {
  for (const name of ['output', 'summary']) writeFileSync(join(scratch, name), '');
  writeFileSync(join(scratch, 'event.json'), '{}');
  const commands = [
    ['3 files, 1 workflow', smallProject()],
    ['1,000 files, 10 workflows', typicalProject(1000)],
  ].map(([name, files]) => actionCommand(name, makeRepository(join(scratch, name), files), scratch));
  return compareWithBareNode('The Action', commands, rounds, scratch);
}

function timeLockfiles(rounds, scratch) {
  const commands = [npmProject(12_400), pnpmProject(19_000)].map((files) => {
    const [lockfile] = files.at(-1);
    const root = makeRepository(join(scratch, lockfile), files);
    const megabytes = (statSync(join(root, lockfile)).size / 1e6).toFixed(1);
    return scanCommand(`${lockfile}, ${megabytes} MB`, root, '--auditor', 'lockfile');
  });
  return compareWithBareNode('Large lockfiles', commands, rounds, scratch);
}

async function timeManyLockfiles(scratch) {
  const [few, many] = [10, 40].map((count) =>
    makeRepository(join(scratch, `${count} lockfiles`), largeProjects(count)),
  );
  for (const changed of [39, 40]) makeRepository(many, largeProjects(changed, changed));
  const commands = [
    ['10 lockfiles', few],
    ['40 lockfiles', many],
    ['40, of which one changes', many, '--base', 'HEAD~1'],
    ['40, of which all change', many, '--base', 'HEAD~2'],
  ].map(([name, root, ...flags]) => scanCommand(name, root, '--auditor', 'lockfile', ...flags));
  // These take minutes, and are run for their memory, which varies little.
  printResults('Many lockfiles of 5 MB, in one run', await alternate(commands, 1, scratch), []);
}

async function timeGrowth(rounds, scratch) {
  const [small, large] = [10_000, 100_000].map((count) =>
    scanCommand(
      `${count.toLocaleString('en')} files`,
      makeRepository(join(scratch, `${count}`), typicalProject(count)),
    ),
  );
  const alone = onOneThread(large);
  printResults('Ten times the files', await alternate([small, large, alone], rounds, scratch), [
    [large.name, small.name],
    [large.name, alone.name],
  ]);
}

function printArchiveSize() {
  const { status, stdout } = spawnSync('git', ['archive', '--format=tar.gz', 'HEAD'], {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
  });
  const size = status === 0 ? `${(stdout.length / 1e6).toFixed(2)} MB` : 'unknown outside a git clone';
  console.log(`\nThe archive of HEAD that a runner downloads: ${size}`);
}

export async function timeGeneratedRepositories(rounds, scratch) {
  await timeAction(rounds, scratch);
  await timeLockfiles(rounds, scratch);
  await timeManyLockfiles(scratch);
  await timeGrowth(rounds, scratch);
  printArchiveSize();
}
