import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';

const maxBuffer = 2 ** 30;

export const git = (folder, ...args) => execFileSync('git', ['-C', folder, ...args], { encoding: 'utf8', maxBuffer });

/** The findings of a scan with the defaults. A failed scan ends the trial: leaving it out would improve the figures. */
export async function scan(cli, folder, ...flags) {
  const args = [cli, 'scan', folder, '--format', 'json', '--fail-on', 'never', ...flags];
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer });
  return JSON.parse(stdout).findings;
}

export async function mapOnEveryCore(items, map) {
  const results = [];
  const queue = items.entries();
  const work = async () => {
    for (const [index, item] of queue) results[index] = await map(item, index);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}

/** A random order that the seed and each item's key fix, so that one more item moves no other. */
export function shuffled(items, seed, toKey = String) {
  const ranked = items.map((item) => [
    createHash('sha256')
      .update(`${seed} ${toKey(item)}`)
      .digest('hex'),
    item,
  ]);
  return ranked.sort(([a], [b]) => a.localeCompare(b)).map(([, item]) => item);
}

export const share = (part, whole) =>
  `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(1)}%)` : ''}`;
