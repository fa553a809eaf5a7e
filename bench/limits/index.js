// Runs dist/ on the worst inputs that the limits allow, and on inputs just past them. Every other module in this
// folder may export `PROBES`.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/compile.js';
import { measure } from '../measure.js';

/**
 * @typedef {object} Probe
 * @property {string} name
 * @property {(size?: number) => Record<string, string | Buffer | { link: string }>} files By path. It may be async.
 * @property {[number, number]} [sizes] Runs it at both. It fails if time or memory grows much faster than the size.
 * @property {number} [seconds] In place of 5, for an input of many files.
 * @property {string[]} [flags] Added to `scan`.
 * @property {string[]} [command] In place of `scan`. Its report is `--output ../report`, or else its standard output.
 * @property {RegExp} [limit] The refusal that must be given. Without it, the probe fails if anything is refused.
 * @property {RegExp} [reports] What else the report must hold, such as a rule's id, to show that the input was read.
 */

const MAX_CPU_SECONDS = 5;
const MAX_MEGABYTES = 1024;
/** Linear cost gives 1 at most, and quadratic cost the ratio of the sizes. */
const MAX_GROWTH = 1.5;
/** The system ends a run at twice the time and three times the memory, so that a near miss still gets its figures. */
const capAt = (seconds) => `ulimit -c 0 -t ${2 * seconds} -d ${3 * MAX_MEGABYTES * 1024}; exec "$@" >../printed`;
const SCAN = ['scan', '--no-git', '--format', 'json', '--output', '../report'];
const ANY_STATUS = Array.from({ length: 256 }, (_, status) => status);

async function loadProbes() {
  const names = readdirSync(import.meta.dirname).filter((name) => name !== 'index.js');
  const modules = await Promise.all(names.map((name) => import(`./${name}`)));
  return modules.flatMap(({ PROBES = [] }, index) =>
    PROBES.map((probe) => ({ ...probe, name: `${names[index].replace('.js', '')}/${probe.name}` })),
  );
}

function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (typeof content.link === 'string') symlinkSync(content.link, join(root, path));
    else writeFileSync(join(root, path), content);
  }
}

function listRefusals({ status, errors }, report) {
  if (status === 2) return [/^ci-guard: .*/m.exec(errors)?.[0] ?? errors];
  const { findings = [] } = report.startsWith('{') ? JSON.parse(report) : {};
  return findings.filter(({ ruleId }) => /^scan\/(?:skipped-file|incomplete)$/.test(ruleId)).map((one) => one.message);
}

function findFault({ limit, reports, seconds = MAX_CPU_SECONDS }, run, report, refusals) {
  if (run.status > 2) return `ended with status ${run.status}`;
  if (run.cpu > seconds) return `over ${seconds} s`;
  if (run.megabytes > MAX_MEGABYTES) return `over ${MAX_MEGABYTES} MB`;
  if (limit && !refusals.some((refusal) => limit.test(refusal))) return `no refusal matches ${limit}`;
  if (!limit && refusals.length > 0) return 'refused';
  if (reports && !reports.test(report)) return `the report lacks ${reports}`;
  return undefined;
}

function findGrowth(size, run, smaller) {
  const grows = (measure) => run[measure] / smaller[measure] > (MAX_GROWTH * size) / smaller.size;
  return smaller && ['cpu', 'megabytes'].some(grows) ? 'grows faster than its size' : undefined;
}

async function runProbe(probe, scratch, size, smaller) {
  const { files, command = SCAN, flags = [], seconds = MAX_CPU_SECONDS } = probe;
  const name = size ? `${probe.name}: ${size.toLocaleString('en')}` : probe.name;
  const folder = join(scratch, 'probe');
  const cwd = join(folder, 'tree');
  writeFiles(cwd, await files(size));
  const cli = [process.execPath, join(ROOT, 'dist/cli.js'), ...command, ...flags];
  const capped = ['bash', '-c', capAt(seconds), 'bash', ...cli];
  const run = await measure({ name, cwd, command: capped, statuses: ANY_STATUS }, scratch);
  const reportFile = [join(folder, 'report'), join(folder, 'printed')].find(existsSync);
  const report = run.status < 2 ? readFileSync(reportFile, 'utf8') : '';
  rmSync(folder, { recursive: true });
  const refusals = listRefusals(run, report);
  const fault = findFault(probe, run, report, refusals) ?? findGrowth(size, run, smaller);
  const figures = `${run.cpu.toFixed(1).padStart(5)} s ${run.megabytes.toFixed(0).padStart(5)} MB`;
  const outcome = fault ? `${fault}. ${refusals[0]?.slice(0, 200) ?? ''}` : probe.limit ? 'limit named' : 'read';
  console.log(`${fault ? 'FAIL' : 'ok  '} ${figures}  ${name.padEnd(52)} ${outcome}`);
  return { name, size, cpu: run.cpu, megabytes: run.megabytes, fault };
}

/** Runs each probe whose `MODULE/NAME` holds one of `names`, or all. */
export async function probeLimits(names, scratch) {
  const all = await loadProbes();
  const unknown = names.find((part) => !all.some(({ name }) => name.includes(part)));
  if (unknown) throw new Error(`No probe's name holds "${unknown}".`);
  const chosen = all.filter(({ name }) => names.length === 0 || names.some((part) => name.includes(part)));
  const results = [];
  for (const probe of chosen) {
    const [small, large] = probe.sizes ?? [];
    results.push(await runProbe(probe, scratch, small));
    if (large) results.push(await runProbe(probe, scratch, large, results.at(-1)));
  }
  const failed = results.filter(({ fault }) => fault).length;
  const slowest = results.reduce((worst, result) => (result.cpu > worst.cpu ? result : worst));
  console.log(`${failed} of ${results.length} failed. The slowest is ${slowest.name}, at ${slowest.cpu.toFixed(1)} s.`);
  if (failed > 0) process.exitCode = 1;
}
