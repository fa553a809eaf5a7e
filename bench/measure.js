import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const HAS_GNU_TIME = spawnSync('time', ['-f', '%M', 'true']).status === 0;
const SAMPLE_EVERY_MS = 5;

export const MEMORY_METHOD = HAS_GNU_TIME
  ? 'Peak memory is from GNU time.'
  : 'GNU time is not installed, so peak memory is sampled from /proc and may be low.';

/** Bash counts its children's CPU time in milliseconds. GNU time rounds to ten, a quarter of Node's start-up. */
const TIMED = '"$@" >/dev/null & echo $!; wait $!; status=$?; times; exit $status';

function readPeakMemory(pid) {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  } catch {
    return 0;
  }
}

function parseChildCpuSeconds(output) {
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return times.reduce((sum, [, minutes, seconds]) => sum + minutes * 60 + Number(seconds), 0);
}

/** Runs a command once. A run that failed did not do the work, so it stops the benchmark. */
export async function measure({ name, command, cwd, env = {}, statuses = [0] }, scratch) {
  const memoryFile = join(scratch, 'memory');
  rmSync(memoryFile, { force: true });
  // With this variable Node loads certificates at every start, which would flatter each ratio to bare Node.
  const environment = { ...process.env, ...env, LC_ALL: 'C', NODE_EXTRA_CA_CERTS: undefined };
  const wrapper = HAS_GNU_TIME ? ['time', '-q', '-f', '%M', '-o', memoryFile] : [];
  const started = performance.now();
  const shell = spawn('bash', ['-c', TIMED, 'bash', ...wrapper, ...command], { cwd, env: environment });
  let [output, errors, sampled] = ['', '', 0];
  shell.stdout.on('data', (text) => (output += text));
  shell.stderr.on('data', (text) => (errors += text));
  const sample = () => (sampled = Math.max(sampled, readPeakMemory(parseInt(output))));
  const sampler = HAS_GNU_TIME ? undefined : setInterval(sample, SAMPLE_EVERY_MS);
  const [status] = await once(shell, 'close');
  const wall = (performance.now() - started) / 1000;
  clearInterval(sampler);
  if (!statuses.includes(status)) throw new Error(`${name} ended with ${status} in ${cwd}:\n${errors.slice(-2000)}`);
  const kilobytes = HAS_GNU_TIME ? Number(readFileSync(memoryFile, 'utf8')) : sampled;
  return { cpu: parseChildCpuSeconds(output), wall, megabytes: kilobytes / 1024, status, errors };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs the commands in turn, round after round, so that a slow spell of the machine falls on all alike. */
export async function alternate(commands, rounds, scratch) {
  const runs = new Map(commands.map(({ name }) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const command of commands) runs.get(command.name).push(await measure(command, scratch));
  }
  const summarise = (results) => ({
    cpu: median(results.map(({ cpu }) => cpu)),
    wall: median(results.map(({ wall }) => wall)),
    megabytes: Math.max(...results.map(({ megabytes }) => megabytes)),
  });
  return new Map([...runs].map(([name, results]) => [name, summarise(results)]));
}
