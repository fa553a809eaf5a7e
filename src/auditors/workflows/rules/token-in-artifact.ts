import { isWithin } from '../../../core/paths.js';
import { CHECKOUT, UPLOAD_ARTIFACT } from '../data/actions.js';
import { defineRule, exampleSteps } from '../define-rule.js';
import type { StepVisit } from '../flow/facts.js';
import { constant, isOff, knownText } from '../flow/value.js';
import { inWorkspace, resolvePath } from '../flow/workspace.js';
import type { Step } from '../model/definitions.js';
import { actionName, isBefore, keepsTokenInGitFolder, type RemoteUses } from '../model/uses.js';

/** The file in which the checkout leaves its token, if that lies in the workspace. */
function findTokenFile(visit: StepVisit): string | undefined {
  const { uses } = visit.step;
  if (uses?.kind !== 'remote' || uses.name !== CHECKOUT || !keepsTokenInGitFolder(uses)) return undefined;
  const persists = visit.input('persist-credentials');
  return persists && isOff(persists) ? undefined : resolvePath(inWorkspace(visit.input('path')), '.git/config');
}

function uploadsHiddenFile(visit: StepVisit, { version }: RemoteUses, file: string): boolean {
  const hidden = visit.input('include-hidden-files');
  if (hidden ? isOff(hidden) : !version || !isBefore(version, '4.4')) return false;
  const lines = knownText(visit.input('path'))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.some((line) => line.startsWith('!') && /\.git(?:\/|$)/.test(line))) return false;
  return lines.some((line) => isWithin(inWorkspace(constant(line)).replace(/(?:\/\*\*?){1,3}$/, ''), file));
}

const example = (...inputs: string[]) =>
  exampleSteps(
    'push',
    '- uses: actions/checkout@v5',
    ...inputs,
    '- uses: actions/upload-artifact@v5',
    '  with:',
    '    path: .',
    '    include-hidden-files: true',
  );

export const tokenInArtifact = defineRule({
  id: 'workflow/token-in-artifact',
  severity: 'warn',
  summary: 'Checkout token in an artifact',
  why: 'Before version 6, actions/checkout keeps its token in `.git/config`. Whoever downloads an artifact with that file while the job still runs can use the token.',
  remedy: 'Upload only the folder that you need, or set `persist-credentials: false` on the checkout.',
  details:
    'Hidden files are uploaded when `include-hidden-files` is true, and by default before version 4.4 of actions/upload-artifact.',
  examples: { bad: example(), good: example('  with:', '    persist-credentials: false') },
  zizmor: ['artipacked'],
  tags: ['CWE-522'],
  *check({ facts }) {
    for (const { steps } of facts.jobs) {
      if (!steps.some(({ step }) => actionName(step) === UPLOAD_ARTIFACT)) continue;
      const checkouts = new Map<string, Step>();
      for (const visit of steps) {
        const { uses, owner } = visit.step;
        const file = findTokenFile(visit);
        if (file) checkouts.set(file, visit.step);
        if (uses?.kind !== 'remote' || uses.name !== UPLOAD_ARTIFACT) continue;
        const [, checkout] = [...checkouts].find(([path]) => uploadsHiddenFile(visit, uses, path)) ?? [];
        if (!checkout?.uses) continue;
        yield {
          at: uses.at,
          message: 'This upload takes in .git/config, where the checkout left its token.',
          related: [{ at: checkout.uses.at, label: 'the token is saved' }],
          flow: true,
          identity: [owner],
        };
      }
    }
  },
});
