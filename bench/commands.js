import { join } from 'node:path';
import { ROOT } from '../scripts/compile.js';

export const BARE_NODE = { name: 'node -e 0', command: [process.execPath, '-e', '0'] };

export function scanCommand(name, cwd, ...flags) {
  const command = [process.execPath, join(ROOT, 'dist/cli.js'), 'scan', '--format', 'json', '--fail-on', 'never'];
  return { name, cwd, command: [...command, ...flags] };
}

/** The same scan, kept from starting workers however long it is. */
export const onOneThread = (scan) => ({ ...scan, name: `${scan.name}, one thread`, env: { CI_GUARD_THREADS: '1' } });

/** A push, which makes no API call. Should one be made, it goes to a closed port of this machine. */
export function actionCommand(name, cwd, runner) {
  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: 'http://127.0.0.1:1',
    GITHUB_WORKSPACE: cwd,
    GITHUB_EVENT_NAME: 'push',
    GITHUB_EVENT_PATH: join(runner, 'event.json'),
    GITHUB_OUTPUT: join(runner, 'output'),
    GITHUB_STEP_SUMMARY: join(runner, 'summary'),
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SHA: 'a'.repeat(40),
  };
  return { name, cwd, env, command: [process.execPath, join(ROOT, 'dist/action.js')], statuses: [0, 1] };
}
