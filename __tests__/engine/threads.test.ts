import { describe, expect, test } from '@jest/globals';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { brief, runCli } from '../support/cli.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { githubToken, randomText } from '../support/tokens.js';

const assigned = (seed) => `export const token = '${githubToken(seed)}';\n`;

/** The first batch of a worker is the last 16 files, so it is sure to be given those in `z/`. */
const FILES = {
  '.ciguardrc.json': JSON.stringify({
    maxFileBytes: 2000,
    secretPatterns: [{ id: 'acme', description: 'Acme key', pattern: 'acme_[A-Za-z0-9]{32}' }],
  }),
  '.env.example': 'PORT=\n',
  ...Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`a/${index}.js`, index % 9 ? '\n' : assigned(index)]),
  ),
  'z/.env.example': 'UNUSED=\n',
  'z/binary.dat': Buffer.alloc(100, '\0\x01'),
  'z/custom.txt': `acme_${randomText('alnum', 32)}\n`,
  'z/ignored.js': '// ci-guard:ignore secret/github\n',
  'z/large.txt': 'a\n'.repeat(2000),
  'z/lfs.js': 'version https://git-lfs.github.com/spec/v1\n',
  'z/mixed.txt': Buffer.concat([Buffer.from('text\n'.repeat(50)), Buffer.from(githubToken(101), 'utf16le')]),
  'z/plain.md': '# Notes\n',
  'z/reads.js': 'connect(process.env.DATABASE_URL);\n',
  'z/token.js': assigned(102),
  'z/wide.js': Buffer.from(`\ufeff${assigned(103)}`, 'utf16le'),
};

const repository = scratchRepository(FILES);
if (process.platform !== 'win32') symlinkSync('token.js', join(repository.root, 'z/link.js'));
repository.commit({ 'z/added.js': assigned(104) });
repository.write({ 'z/token.js': assigned(105), 'z/untracked.js': assigned(106) });

const scan = (env, ...flags) => runCli(['scan', '--format', 'json', ...flags], { cwd: repository.root, env });

/** Node runs this code in every thread, before the bundle. */
function preloading(code) {
  const folder = scratchFolder({ 'preload.cjs': `const { isMainThread } = require('node:worker_threads');\n${code}` });
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'preload.cjs'))}` };
}

const WITHOUT_PLAIN_FILE = `
  const fs = require('node:fs');
  const { openSync } = fs;
  if (isMainThread) fs.openSync = (path, ...rest) => openSync(String(path).replace('plain.md', 'absent'), ...rest);
`;

describe('worker threads', () => {
  test.each([[[]], [['--base', 'HEAD~1']]])('give the report of one thread, with %j', async (flags) => {
    const alone = await scan({ CI_GUARD_THREADS: '1' }, ...flags);
    expect(brief(JSON.parse(alone.stdout).findings)).toContain('secret/github z/added.js:1');
    // The main thread cannot open one file, which shows that a worker's result is used.
    expect(await scan({ CI_GUARD_THREADS: '2', ...preloading(WITHOUT_PLAIN_FILE) }, ...flags)).toEqual(alone);
  });

  test.each([
    ['throws', "throw new Error('Out of luck.')", /Out of luck/],
    ['exits', 'process.exit(3)', /code 3/],
  ])('make the scan incomplete if one %s, and lose no finding', async (_, crash, cause) => {
    const env = { CI_GUARD_THREADS: '2', ...preloading(`if (!isMainThread) ${crash};`) };
    const { status, stdout } = await scan(env, '--auditor', 'secrets', '--fail-on', 'error');
    const { findings } = JSON.parse(stdout);
    expect(status).toBe(1);
    expect(findings.filter(({ ruleId }) => ruleId === 'scan/incomplete')).toMatchObject([
      { severity: 'error', message: expect.stringMatching(cause) },
    ]);
    expect(brief(findings)).toContain('secret/github z/added.js:1');
  });

  test('are not started for a small scan', async () => {
    const { stdout } = await scan(preloading('if (!isMainThread) process.exit(3);'), '--auditor', 'secrets');
    expect(JSON.parse(stdout).findings.map(({ ruleId }) => ruleId)).not.toContain('scan/incomplete');
  });

  test.each(['0', '17', '1.5', 'many'])('refuse the number %s', async (value) => {
    expect(await scan({ CI_GUARD_THREADS: value })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('CI_GUARD_THREADS must be "auto" or a number from 1 to 16.'),
    });
  });
});
