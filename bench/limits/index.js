// Runs dist/ on the worst inputs that the limits allow, and on inputs just past them. Every other module in this
// folder may export `PROBES`.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/compile.js';
import { measure } from '../measure.js';

/**
 * @typedef {object} Probe
 * @property {string} name
 * @property {() => Record<string, string | Buffer | { link: string }>} files By path. It may be async.
 * @property {string[]} [flags] Added to `scan`.
 * @property {string[]} [command] In place of `scan`. Only its standard error and its `--output ../report` are read.
 * @property {RegExp} [limit] The refusal that must be given. Without it, the probe fails if anything is refused.
 * @property {RegExp} [reports] What else the report must hold, such as a rule's id, to show that the input was read.
 */

const MAX_CPU_SECONDS = 5;
const MAX_MEGABYTES = 1024;
/** The system ends a run at twice the time and three times the memory, so that a near miss still gets its figures. */
const CAPPED = `ulimit -c 0 -t ${2 * MAX_CPU_SECONDS} -d ${3 * MAX_MEGABYTES * 1024}; exec "$@"`;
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
  if (status === 2) return [errors.trim().split('\n')[0]];
  const { findings = [] } = report.startsWith('{') ? JSON.parse(report) : {};
  return findings.filter(({ ruleId }) => /^scan\/(?:skipped-file|incomplete)$/.test(ruleId)).map((one) => one.message);
}

function findFault({ limit, reports }, run, report, refusals) {
  if (run.status > 2) return `ended with status ${run.status}`;
  if (run.cpu > MAX_CPU_SECONDS) return `over ${MAX_CPU_SECONDS} s`;
  if (run.megabytes > MAX_MEGABYTES) return `over ${MAX_MEGABYTES} MB`;
  if (limit && !refusals.some((refusal) => limit.test(refusal))) return `no refusal matches ${limit}`;
  if (!limit && refusals.length > 0) return 'refused';
  if (reports && !reports.test(report)) return `the report lacks ${reports}`;
  return undefined;
}

async function runProbe(probe, scratch) {
  const { name, files, command = SCAN, flags = [] } = probe;
  const folder = join(scratch, 'probe');
  const [cwd, reportFile] = [join(folder, 'tree'), join(folder, 'report')];
  writeFiles(cwd, await files());
  const capped = ['bash', '-c', CAPPED, 'bash', process.execPath, join(ROOT, 'dist/cli.js'), ...command, ...flags];
  const run = await measure({ name, cwd, command: capped, statuses: ANY_STATUS }, scratch);
  const report = run.status < 2 && existsSync(reportFile) ? readFileSync(reportFile, 'utf8') : '';
  rmSync(folder, { recursive: true });
  const refusals = listRefusals(run, report);
  const fault = findFault(probe, run, report, refusals);
  const figures = `${run.cpu.toFixed(1).padStart(5)} s ${run.megabytes.toFixed(0).padStart(5)} MB`;
  const outcome = fault ? `${fault}. ${refusals[0]?.slice(0, 200) ?? ''}` : probe.limit ? 'limit named' : 'read';
  console.log(`${fault ? 'FAIL' : 'ok  '} ${figures}  ${name.padEnd(52)} ${outcome}`);
  return { name, cpu: run.cpu, fault };
}

/** Runs each probe whose `MODULE/NAME` holds one of `names`, or all. */
export async function probeLimits(names, scratch) {
  const all = await loadProbes();
  const unknown = names.find((part) => !all.some(({ name }) => name.includes(part)));
  if (unknown) throw new Error(`No probe's name holds "${unknown}".`);
  const chosen = all.filter(({ name }) => names.length === 0 || names.some((part) => name.includes(part)));
  const results = [];
  for (const probe of chosen) results.push(await runProbe(probe, scratch));
  const failed = results.filter(({ fault }) => fault).length;
  const slowest = results.reduce((worst, result) => (result.cpu > worst.cpu ? result : worst));
  console.log(`${failed} of ${results.length} failed. The slowest is ${slowest.name}, at ${slowest.cpu.toFixed(1)} s.`);
  if (failed > 0) process.exitCode = 1;
}
