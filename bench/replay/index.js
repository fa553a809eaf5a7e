import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { share } from '../trial/scan.js';
import { EVERY_FORMAT, PLANTS } from './plants.js';
import { listUpdates, ScratchRepository } from './repository.js';

const USAGE = `Usage: npm run replay -- GIT_DIR… [--commits N] [--only TEXT] [--plant]

Audits each repository's latest dependency updates against their parents, with the lockfile auditor of dist/.
--commits  How many updates to take from each repository; 20 by default.
--only     Takes only the updates of this ecosystem, such as Cargo, or with --plant the lockfiles of this name.
--plant    Tampers with the lockfiles at HEAD instead, in each way that plants.js lists.`;

const ADVISORY_RULES = ['lockfile/malicious-package', 'lockfile/vulnerable-package'];
/** A monorepo can hold hundreds of one format, and each plant costs a scan of all of them. */
const PLANTED_PER_FORMAT = 3;
const TEST_DATA = /(?:^|\/)[^/]*(?:test|fixture|spec|vendor|node_modules)[^/]*\//i;

const { scan } = await import('../../dist/index.js');

/** The errors and warnings that the working tree adds to `base`. */
async function audit({ root }, base) {
  const { findings } = await scan({ root, base, auditors: ['lockfile'] });
  return findings.filter(({ severity }) => severity !== 'info');
}

function countFindings(updates) {
  const findings = updates.flatMap((update) => update.findings);
  const others = findings.filter(({ ruleId }) => !ADVISORY_RULES.includes(ruleId));
  const errors = others.filter(({ severity }) => severity === 'error').length;
  return {
    commits: updates.length,
    errors,
    warnings: others.length - errors,
    advisories: findings.length - others.length,
  };
}

async function replay(repositories, { commits, only }) {
  const updates = [];
  let skipped = 0;
  for (const repository of repositories) {
    let taken = 0;
    for (const { commit, subject, ecosystems } of listUpdates(repository.source)) {
      if (only && !ecosystems.some((name) => name.toLowerCase() === only.toLowerCase())) continue;
      const base = repository.copy(`${commit}^`);
      const head = base && repository.copy(commit, base);
      if (head) {
        repository.checkOut(head);
        const findings = await audit(repository, base);
        updates.push({ ecosystems, findings });
        if (findings.length > 0) console.log(`${repository.source} ${commit.slice(0, 12)} ${subject}`);
        for (const { severity, ruleId, file, line, message } of findings) {
          console.log(`  ${severity} ${ruleId} ${file}:${line}: ${message}`);
        }
      } else skipped++;
      if (++taken === Number(commits)) break;
    }
  }
  // A commit that updates two ecosystems counts under both, and once in the total.
  const names = [...new Set(updates.flatMap(({ ecosystems }) => ecosystems))].sort();
  const rows = names.map((name) => [
    name,
    countFindings(updates.filter(({ ecosystems }) => ecosystems.includes(name))),
  ]);
  console.table(Object.fromEntries([...rows, ['Total', countFindings(updates)]]));
  console.log(`Commits skipped because the repository lacks a blob: ${skipped}`);
}

/** Undefined if the lockfile has no place for this plant. */
async function plantAndAudit(repository, base, path, [, rule, pattern, replacement]) {
  const target = join(repository.root, path);
  const original = readFileSync(target, 'utf8');
  const tampered = original.replaceAll('\r\n', '\n').replace(pattern, replacement);
  if (tampered === original.replaceAll('\r\n', '\n')) return undefined;
  writeFileSync(target, tampered);
  const rules = (await audit(repository, base)).map(({ ruleId }) => ruleId);
  writeFileSync(target, original);
  return { isCaught: rules.includes(`lockfile/${rule}`), rules };
}

async function* plantIn(repository, formats) {
  const base = repository.copy('HEAD');
  if (!base) return console.log(`${repository.source} was skipped, because it lacks a blob.`);
  repository.checkOut(base);
  const paths = repository.listRegularFiles().filter((path) => !TEST_DATA.test(path));
  for (const format of formats) {
    const lockfiles = paths.filter((path) => posix.basename(path) === format).sort((a, b) => a.length - b.length);
    for (const lockfile of lockfiles.slice(0, PLANTED_PER_FORMAT)) {
      const nearestFirst = paths
        .filter((path) => `./${lockfile}`.startsWith(`./${path}`.replace(/[^/]+$/, '')))
        .sort((a, b) => b.lastIndexOf('/') - a.lastIndexOf('/'));
      for (const row of [...EVERY_FORMAT, ...PLANTS[format]]) {
        const [kind, , , , file = format] = row;
        const isTarget = (name) => (typeof file === 'string' ? name === file : file.test(name));
        const path = nearestFirst.find((other) => isTarget(posix.basename(other)));
        const result = path && (await plantAndAudit(repository, base, path, row));
        if (result) yield { format, kind, path, ...result };
      }
    }
  }
}

async function plant(repositories, { only }) {
  const formats = Object.keys(PLANTS).filter((format) => !only || format === only);
  const results = [];
  for (const repository of repositories) {
    for await (const result of plantIn(repository, formats)) {
      const { isCaught, kind, path, rules } = result;
      if (!isCaught)
        console.log(`Missed: ${kind} in ${repository.source} ${path}; got ${rules.join(', ') || 'nothing'}`);
      results.push(result);
    }
  }
  const caughtAmong = (some) => share(some.filter(({ isCaught }) => isCaught).length, some.length);
  console.log(`Plants caught: ${caughtAmong(results)}`);
  for (const format of new Set(results.map((result) => result.format))) {
    const own = results.filter((result) => result.format === format);
    console.log(`  ${format}: ${caughtAmong(own)}`);
    for (const kind of new Set(own.map((result) => result.kind))) {
      console.log(`    ${kind}: ${caughtAmong(own.filter((result) => result.kind === kind))}`);
    }
  }
}

async function main(scratch) {
  const options = { commits: { type: 'string', default: '20' }, only: { type: 'string' }, plant: { type: 'boolean' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length === 0 || !/^[1-9]\d*$/.test(values.commits)) throw new Error(USAGE);
  // npm runs a script in the package's folder, and names the one it was called from.
  const repositories = positionals.map(
    (given, index) => new ScratchRepository(resolve(process.env.INIT_CWD ?? '.', given), join(scratch, `${index}`)),
  );
  await (values.plant ? plant : replay)(repositories, values);
}

const scratch = mkdtempSync(join(tmpdir(), 'ci-guard-replay-'));
try {
  await main(scratch);
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
