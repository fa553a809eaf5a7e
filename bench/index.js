import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { timeGeneratedRepositories } from './generated.js';
import { probeLimits } from './limits/index.js';
import { MEMORY_METHOD } from './measure.js';
import { timeMerge } from './organisation.js';
import { timePage } from './page.js';
import { compareWithPeers } from './peers.js';

const USAGE = `Usage: npm run bench -- [--runs N] [--organisation | --page | --limits [NAME…] | DIR…]

With folders, times dist/ on each beside those of gitleaks, rg, zizmor and actionlint that are on PATH.
With none, times the Action, large lockfiles, 40 of them at once, and 100,000 files on generated repositories.
With --organisation, measures the report of a large made-up organisation.
With --page, times such an organisation's HTML page in Chromium.
With --limits, runs the worst input for each limit once, and exits 1 if one takes over 5 s of CPU or 1 GB.`;

function readArguments() {
  const options = {
    runs: { type: 'string', default: '3' },
    organisation: { type: 'boolean' },
    page: { type: 'boolean' },
    limits: { type: 'boolean' },
    help: { type: 'boolean' },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.limits) return { ...values, names: positionals };
  if (!/^[1-9]\d*$/.test(values.runs)) throw new Error(`--runs takes a whole number above 0, not "${values.runs}".`);
  // npm runs a script in the package's folder, and names the one it was called from.
  const folders = positionals.map((folder) => resolve(process.env.INIT_CWD ?? '.', folder));
  const missing = folders.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  if (missing) throw new Error(`${missing} is not a folder.`);
  return { ...values, rounds: Number(values.runs), folders };
}

async function main(scratch) {
  const { help, organisation, page, limits, names, rounds, folders } = readArguments();
  if (help) return console.log(USAGE);
  if (limits) return probeLimits(names, scratch);
  console.log(`Node ${process.version}, ${availableParallelism()} cores. Medians of ${rounds} alternating runs.`);
  if (page) return timePage(rounds, scratch);
  console.log(MEMORY_METHOD);
  if (organisation) return timeMerge(scratch);
  await (folders.length > 0 ? compareWithPeers(folders, rounds, scratch) : timeGeneratedRepositories(rounds, scratch));
}

const scratch = mkdtempSync(join(tmpdir(), 'ci-guard-bench-'));
try {
  await main(scratch);
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
