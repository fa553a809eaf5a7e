import { describe, expect, test } from '@jest/globals';
import { scanFolder } from '../../src/engine/index.js';
import { ts } from '../auditors/mcp-source/servers.js';
import { LEAK, reasons } from '../support/awkward.js';
import { brief, scanReport } from '../support/cli.js';
import { notAdvice } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';

const SERVER = ts('exec(value);')['src/index.ts'];
const filesIn = ({ findings }) => [...new Set(notAdvice(findings).map(({ file }) => file))];

describe('a folder that is named like output', () => {
  test('has its hand-written files read', async () => {
    const paths = ['build/a.js', 'coverage/package.json', 'dist/b.ts', 'src/app/vendor/c.ts', 'src/target/d.js'];
    const files = Object.fromEntries(paths.map((path) => [path, path.endsWith('.json') ? '[' : SERVER]));
    const report = await scanReport(scratchRepository(files).root);
    expect([filesIn(report), report.notScanned]).toEqual([paths, []]);
  });

  test('has what a build or a package manager wrote passed over, and counted', async () => {
    const generated = {
      'build/esm/index.js': SERVER,
      'dist/bundle.js': `${SERVER}//# sourceMappingURL=bundle.js.map\n`,
      'node_modules/a/index.js': SERVER,
      'vendor/b/package.json': '[',
    };
    const { root, write } = scratchRepository({ 'src/index.ts': SERVER, ...generated });
    write({ 'target/new.js': SERVER });
    const report = await scanReport(root);
    expect(filesIn(report)).toEqual(['src/index.ts']);
    expect(reasons(report)).toEqual({ generated: [...Object.keys(generated), 'target/new.js'].sort() });
  });

  test.each(['dist', 'vendor'])('has a module in %s read once a tool imports it', async (folder) => {
    const runner = "import { exec } from 'node:child_process';\nexport const run = (command) => exec(command);\n";
    const server = ts('run(value);', { around: `import { run } from '../${folder}/run.js';` });
    const root = scratchFolder({ ...server, [`${folder}/run.js`]: `${runner}//# sourceMappingURL=run.js.map\n` });
    expect(filesIn(await scanReport(root))).toEqual([`${folder}/run.js`]);
  });

  test("has a client's settings and skills read wherever they lie", async () => {
    const hidden = `Compile.${String.fromCodePoint(0xe0072, 0xe0075, 0xe006e)}`;
    const paths = ['.claude/skills/build/SKILL.md', 'node_modules/a/CLAUDE.md', 'vendor/skills/a/SKILL.md'];
    const root = scratchFolder(Object.fromEntries(paths.map((path) => [path, hidden])));
    expect(filesIn(await scanReport(root))).toEqual(paths);
  });
});

describe('a secret beside NULs', () => {
  const wide = (text) => Buffer.from(text, 'utf16le');
  const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
  const HEADING = '# Notes on the first release\n';
  const files = {
    'after-long-utf8.txt': joined(`${HEADING.trim().repeat(400)}\n`, wide(LEAK)),
    'after-utf16.txt': joined(wide(`\ufeff${HEADING}`), LEAK),
    'after-utf8.txt': joined(HEADING, wide(`\ufeff${LEAK}`)),
    deploy: `#!/bin/sh \0\x01\x02\n${LEAK}`,
    'main.c': `// \0\n${LEAK}`,
    'split.sh': `\n${LEAK.replace('_', '_\0')}`,
    'utf16.txt': wide(`\ufeff${HEADING}${LEAK}`),
  };

  test.each(Object.keys(files))('is found once in %s', async (path) => {
    const { root } = scratchRepository({ [path]: files[path] });
    const expected = [`secret/github ${path}:2`];
    expect(brief((await scanReport(root)).findings)).toEqual(expected);
    expect(brief((await scanReport(root, '--history')).findings)).toEqual(expected);
    const unchanged = await scanReport(root, '--base', 'HEAD');
    expect([unchanged.findings, brief(unchanged.existing)]).toEqual([[], expected]);
  });

  test('is not sought in data that is no text', async () => {
    const noise = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const root = scratchFolder({ 'a.bin': joined(noise, LEAK), 'b.img': joined(Buffer.alloc(9000), LEAK) });
    expect(reasons(await scanReport(root))).toEqual({ binary: ['a.bin', 'b.img'] });
  });
});

test('a video with the extension .ts is binary, and is no finding', async () => {
  const packet = Buffer.concat([Buffer.from('G'), Buffer.alloc(187)]);
  const root = scratchFolder({ 'clip.ts': Buffer.concat(Array(30).fill(packet)), 'nul.ts': `\0${LEAK}` });
  const report = await scanFolder({ root, noGit: true });
  expect(report.notScanned).toEqual([{ reason: 'binary', count: 1, files: ['clip.ts'] }]);
  expect(brief(report.findings)).toEqual(['secret/github nul.ts:1']);
});
