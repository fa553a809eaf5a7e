import { joinWords } from '../../../core/wording.js';
import { entriesAt } from '../../../syntax/document.js';
import { defineRule, exampleSteps } from '../define-rule.js';
import { isWrittenAs, type Step, writtenInput } from '../model/definitions.js';
import { actionName } from '../model/uses.js';

const ORGANISATION_ONLY = /^permission-(?:organization-|members$|team-discussions$)/;

function listExcesses(step: Step): string[] {
  const permissions = entriesAt(step.with)
    .map(({ name }) => name.toLowerCase())
    .filter((name) => name.startsWith('permission-'));
  const needsRepositories = permissions.length === 0 || !permissions.every((name) => ORGANISATION_ONLY.test(name));
  return [
    permissions.length === 0 && 'has every permission of the app',
    needsRepositories &&
      writtenInput(step, 'owner') &&
      !writtenInput(step, 'repositories') &&
      'reaches every repository that the app is installed on',
    isWrittenAs(writtenInput(step, 'skip-token-revoke'), true) && 'stays valid after the job',
  ].filter((excess) => typeof excess === 'string');
}

const example = (...inputs: string[]) =>
  exampleSteps(
    'push',
    '- uses: actions/create-github-app-token@v2',
    '  with:',
    '    app-id: ${{ vars.APP_ID }}',
    '    private-key: ${{ secrets.APP_KEY }}',
    ...inputs,
  );

export const broadAppToken = defineRule({
  id: 'workflow/broad-app-token',
  severity: 'info',
  summary: 'Over-privileged GitHub App token',
  why: 'The workflow’s `permissions` do not limit an app’s token. If it leaks, it can do all that the app can.',
  remedy:
    'Name each `permission-*` that the job needs, list `repositories` beside `owner`, and let the token be revoked.',
  examples: { bad: example(), good: example('    permission-contents: write') },
  zizmor: ['github-app'],
  tags: ['CWE-250'],
  *check({ steps }) {
    for (const step of steps) {
      if (!step.uses || actionName(step) !== 'actions/create-github-app-token' || step.with?.kind === 'scalar')
        continue;
      const excesses = listExcesses(step);
      if (excesses.length > 0)
        yield { at: step.uses.at, message: `This token ${joinWords(excesses, 'and')}.`, identity: [step.owner] };
    }
  },
});
