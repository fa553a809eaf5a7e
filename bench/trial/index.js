import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { printFigures, printUnlabelled } from './figures.js';
import { plantAndScan, printRecall } from './plants.js';
import { git, mapOnEveryCore, scan } from './scan.js';

const USAGE = `Usage: npm run trial -- LIST --checkouts DIR [--labels FILE] [--plants FILE] [--seed TEXT] [--cli FILE]

LIST has a line "OWNER/NAME COMMIT" for each repository, whose checkout is DIR/OWNER+NAME.
--labels  Lines of "OWNER/NAME FINGERPRINT true|false NOTE". Findings that need a label and have none are listed.
--plants  Leaks to plant in copies of 20 of the repositories.
--seed    Chooses the sampled warnings, the 20 repositories and the planted values.
--cli     The build to try; dist/cli.js by default.`;

/** The words of each line that is not blank or a comment. */
function readRows(path) {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.map((line) => line.trim().split(/\s+/)).filter(([first]) => first && !first.startsWith('#'));
}

function readRepositories(list, checkouts) {
  return readRows(list).map(([name, commit = '']) => {
    const folder = join(checkouts, name.replace('/', '+'));
    if (!existsSync(folder)) throw new Error(`${name} has no checkout at ${folder}.`);
    const head = git(folder, 'rev-parse', 'HEAD').trim();
    if (!head.startsWith(commit)) throw new Error(`${name} is at ${head}, and the list names ${commit}.`);
    return { name, folder };
  });
}

function readLabels(path) {
  return new Map(
    readRows(path).map(([name, fingerprint, label]) => {
      if (label !== 'true' && label !== 'false') {
        throw new Error(`${path}: the label of ${name} ${fingerprint} must be true or false.`);
      }
      return [`${name} ${fingerprint}`, label === 'true'];
    }),
  );
}

async function main(scratch) {
  const text = { type: 'string' };
  const options = { checkouts: text, labels: text, plants: text, cli: text, seed: { ...text, default: '0' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1 || !values.checkouts) throw new Error(USAGE);
  // npm runs a script in the package's folder, and names the one it was called from.
  const path = (given) => resolve(process.env.INIT_CWD ?? '.', given);
  const cli = values.cli ? path(values.cli) : resolve(import.meta.dirname, '../../dist/cli.js');
  const repositories = readRepositories(path(positionals[0]), path(values.checkouts));
  const labels = values.labels ? readLabels(path(values.labels)) : new Map();

  const scans = await mapOnEveryCore(repositories, async ({ name, folder }) => ({
    name,
    findings: (await scan(cli, folder)).map((one) => ({
      ...one,
      name,
      isTrue: labels.get(`${name} ${one.fingerprint}`),
    })),
  }));
  printFigures(scans, values.seed);
  if (values.plants)
    printRecall(await plantAndScan(path(values.plants), repositories, { cli, scratch, seed: values.seed }));
  if (printUnlabelled(scans, values.seed)) process.exitCode = 1;
}

const scratch = mkdtempSync(join(tmpdir(), 'ci-guard-trial-'));
try {
  await main(scratch);
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
