import { auditor } from '../../../src/auditors/workflows/index.js';

export const PATH = '.github/workflows/ci.yml';
export const COMMIT = 'ab12'.repeat(10);

export const ruleNamed = (name) => auditor.rules.find(({ id }) => id === `workflow/${name}`);
export const indent = (text, spaces) => text.replace(/^(?=.)/gm, ' '.repeat(spaces));

export const workflow = (...lines) => ({ [PATH]: `${lines.join('\n')}\n` });

/** One job named `a`. `lines` are its keys. */
export const job = (on, ...lines) => workflow(`on: ${on}`, 'jobs:', '  a:', indent(lines.join('\n'), 4));

export const steps = (on, ...list) => job(on, 'steps:', ...list);

/** A step with a script. `keys` are its other keys. */
export const run = (script, ...keys) => `- ${indent([...keys, 'run: |', indent(script, 2)].join('\n'), 2).trimStart()}`;

export const uses = (action, ...inputs) =>
  [`- uses: ${action}`, ...(inputs.length > 0 ? ['  with:', indent(inputs.join('\n'), 4)] : [])].join('\n');

export const githubScript = (code, ...keys) =>
  [uses('actions/github-script@v8', 'script: |', indent(code, 2)), ...keys.map((key) => `  ${key}`)].join('\n');

export const composite = (name, head, ...list) => ({
  [`${name}/action.yml`]: `${head}\nruns:\n  using: composite\n  steps:\n${indent(list.join('\n'), 4)}\n`,
});

export const WARN = { severity: 'warn' };
export const INFO = { severity: 'info' };

export const LOCK = '.github/workflows/actions.lock';

/** A lock that lists `PATH` with every key of `commits`, which gives each key's commit. */
export function lock(commits) {
  const entries = Object.entries(commits).map(
    ([key, commit]) =>
      `  ${key}:\n    ref: ${key.split('@')[1]}\n    commit: sha1-${commit}\n    owner_id: 1\n    repo_id: 2\n`,
  );
  const listed = `  ${PATH}: [${Object.keys(commits).join(', ')}]`;
  return { [LOCK]: `version: v0.0.3\nworkflows:\n${listed}\ndependencies:\n${entries.join('')}` };
}
