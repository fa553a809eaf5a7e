import { expect, test } from '@jest/globals';
import { parsePackageLaunch } from '../../src/knowledge/launchers.js';

function parse(line) {
  const [program, ...args] = line.split(' ');
  return parsePackageLaunch({ program, args: args.map((text) => ({ text })) });
}

test.each([
  ['npx -y tool@1 --package other', ['tool@1'], 'tool@1 --package other'],
  ['npx -p one --package=two run', ['one', 'two'], 'run'],
  ['npm exec -p -- tool', ['tool'], 'tool'],
  ['bun x tool', ['tool'], 'tool'],
  ['pnpm --package one dlx run', ['one'], 'run'],
  ['pnpm -C web dlx tool', ['tool'], 'tool'],
  ['pnx tool', ['tool'], 'tool'],
  ['uvx -p 3.12 --with extra tool', ['tool'], 'tool'],
  ['uv tool run --from one==1 run', ['one==1'], 'run'],
  ['pipx run', [], ''],
])('reads the packages and the command of `%s`', (line, specs, command) => {
  const launch = parse(line);
  expect(launch.packages.map(({ spec }) => spec)).toEqual(specs);
  expect(launch.command.map(({ text }) => text).join(' ')).toBe(command);
});

test.each(['npm install tool', 'pnpm exec tool', 'uv run tool', 'uv tool install tool', 'pipx', 'node npx'])(
  '`%s` is no launcher',
  (line) => expect(parse(line)).toBeUndefined(),
);

test("only the launcher's own option keeps it offline", () => {
  expect(['npx --no-install tool', 'npx tool --offline'].map((line) => parse(line).isOffline)).toEqual([true, false]);
});
