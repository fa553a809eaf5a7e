import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PROJECT, runBundle } from './cli.js';
import { scratchFolder } from './scratch.js';

export const METADATA = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));

let installed;

/** All that a runner is sure to have: no node_modules, and no package.json above dist/. */
function installedAction() {
  if (!installed) {
    installed = scratchFolder();
    for (const part of ['action.yml', 'dist']) cpSync(join(PROJECT, part), join(installed, part), { recursive: true });
  }
  return join(installed, METADATA.runs.main);
}

/** The commands that the runner would obey in a log, in both of its syntaxes. */
export function commandsIn(log) {
  const unescape = (text) => text.replace(/%(?:0A|0D|3A|2C|25)/g, decodeURIComponent);
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, list = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)/.exec(line) ?? [];
    const properties = list
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/s, 2).map(unescape));
    return name ? { name, message: unescape(message ?? ''), ...Object.fromEntries(properties) } : [];
  });
}

/** Runs the built Action as a runner would. `fresh` is as for `runBundle`. */
export async function runAction(workspace, { inputs = {}, event = 'push', payload = {}, env = {}, fresh } = {}) {
  const runner = scratchFolder({ output: '', summary: '', 'event.json': JSON.stringify(payload) });
  const { status, stdout, stderr } = await runBundle(installedAction(), [], {
    fresh,
    cwd: workspace,
    env: {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace,
      GITHUB_OUTPUT: join(runner, 'output'),
      GITHUB_STEP_SUMMARY: join(runner, 'summary'),
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(runner, 'event.json'),
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_SERVER_URL: 'https://github.example.com',
      GITHUB_REF: 'refs/heads/main',
      GITHUB_SHA: 'a'.repeat(40),
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    },
  });
  const read = (name) => readFileSync(join(runner, name), 'utf8');
  const outputs = [...read('output').matchAll(/^(\S+)<<(\S+)\r?\n(.*?)\r?\n\2/gms)].map(([, name, , value]) => [
    name,
    value,
  ]);
  const log = stdout + stderr;
  const commands = commandsIn(log);
  const annotations = commands.filter(({ file }) => file);
  return { status, log, commands, annotations, outputs: Object.fromEntries(outputs), summary: read('summary') };
}
