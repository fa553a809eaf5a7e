import { plural } from '../../../core/wording.js';
import { yamlAt, yamlEntry, yamlItems, yamlScalar, yamlScalars, yamlText } from '../../../syntax/yaml/tree.js';
import { defineRule } from './support/define.js';
import type { WorkflowModel } from './support/model.js';
import { brief } from './support/paths.js';

const ENOUGH_DAYS = 7;

function updatesOf({ files }: WorkflowModel) {
  return files
    .flatMap(({ kind, root }) => (kind === 'dependabot' ? yamlItems(yamlAt(root, 'updates')) : []))
    .map((node) => {
      const ecosystem = yamlText(yamlAt(node, 'package-ecosystem')) ?? 'package';
      const folders = yamlScalars(yamlAt(node, 'directory') ?? yamlAt(node, 'directories')).map(({ text }) => text);
      return { node, ecosystem: brief(ecosystem), identity: [ecosystem, folders[0] ?? ''] };
    });
}

const updating = (...lines: string[]) => ({
  '.github/dependabot.yml': [
    'version: 2',
    'updates:',
    '  - package-ecosystem: pip',
    '    directory: /',
    '    schedule: { interval: weekly }',
    ...lines,
    '',
  ].join('\n'),
});

export const dependabotExecution = defineRule({
  id: 'workflow/dependabot-execution',
  severity: 'warn',
  summary: 'Dependabot may run the code of dependencies',
  why: 'A malicious release then runs while Dependabot resolves it, with the credentials for your private registries in reach.',
  remedy: 'Remove `insecure-external-code-execution`, or set it to `deny`.',
  examples: { bad: updating('    insecure-external-code-execution: allow'), good: updating() },
  zizmor: ['dependabot-execution'],
  tags: ['CWE-829'],
  *check(model) {
    for (const { node, ecosystem, identity } of updatesOf(model)) {
      const at = yamlScalar(yamlAt(node, 'insecure-external-code-execution'));
      if (at?.text === 'allow')
        yield {
          at,
          identity,
          message: `Dependabot may run code from ${ecosystem} dependencies while it updates them.`,
        };
    }
  },
});

export const dependabotCooldown = defineRule({
  id: 'workflow/dependabot-cooldown',
  severity: 'info',
  summary: 'Dependabot proposes releases that are only days old',
  why: 'Most malicious releases are found and withdrawn within days. Waiting a week keeps them out, and does not delay security updates.',
  remedy: 'Add `cooldown: { default-days: 7 }` to each entry under `updates`.',
  details:
    'Reported once for the file. An entry whose version updates are off, by `open-pull-requests-limit: 0`, is not reported.',
  examples: { bad: updating(), good: updating('    cooldown: { default-days: 7 }') },
  zizmor: ['dependabot-cooldown'],
  *check(model) {
    for (const { node, ecosystem, identity } of updatesOf(model)) {
      const days = yamlScalar(yamlAt(node, 'cooldown', 'default-days'));
      if (Number(days?.text) >= ENOUGH_DAYS || yamlText(yamlAt(node, 'open-pull-requests-limit')) === '0') continue;
      const at = days ?? yamlEntry(node, 'package-ecosystem')?.value ?? node;
      const group = {
        key: [at.source.path],
        message: (count: number) =>
          `${plural(count, 'entry', 'entries')} under updates wait less than ${ENOUGH_DAYS} days after a release.`,
      };
      yield {
        at,
        identity,
        group,
        message: `Updates for ${ecosystem} wait less than ${ENOUGH_DAYS} days after a release.`,
      };
    }
  },
});
