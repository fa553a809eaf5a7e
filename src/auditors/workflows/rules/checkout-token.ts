import { isWithin } from '../../../core/paths.js';
import { plural } from '../../../core/wording.js';
import { CHECKOUT, PUSHING_ACTIONS, UPLOAD_ARTIFACT } from '../data/actions.js';
import { forgetTokenFix } from '../fixes/checkout.js';
import type { StepVisit } from '../flow/facts.js';
import { isOff, knownText } from '../flow/value.js';
import { resolvePath, RUNNER_PATHS } from '../flow/workspace.js';
import { isWrittenAs, type Step, writtenInput } from '../model/definitions.js';
import { listCommands } from '../model/scripts.js';
import { actionName, isBefore, keepsTokenInGitFolder } from '../model/uses.js';
import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';

const inWorkspace = (path: string) => resolvePath(RUNNER_PATHS.workspace, path);

/** The file in which the checkout leaves its token, if that lies in the workspace. */
function tokenFileOf(visit: StepVisit): string | undefined {
  const { uses } = visit.step;
  if (uses?.kind !== 'remote' || uses.name !== CHECKOUT || !keepsTokenInGitFolder(uses)) return undefined;
  const persists = visit.input('persist-credentials');
  return persists && isOff(persists)
    ? undefined
    : resolvePath(inWorkspace(knownText(visit.input('path'))), '.git/config');
}

function uploads(visit: StepVisit, file: string): boolean {
  const { uses } = visit.step;
  if (uses?.kind !== 'remote' || uses.name !== UPLOAD_ARTIFACT) return false;
  const hidden = visit.input('include-hidden-files');
  if (hidden ? isOff(hidden) : !uses.version || !isBefore(uses.version, '4.4')) return false;
  const lines = knownText(visit.input('path'))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.some((line) => line.startsWith('!') && /\.git(?:\/|$)/.test(line))) return false;
  return lines.some((line) => isWithin(inWorkspace(line).replace(/(?:\/\*\*?){1,3}$/, ''), file));
}

const snapshot = (...inputs: string[]) =>
  exampleSteps(
    'push',
    '- uses: actions/checkout@v5',
    ...inputs,
    '- uses: actions/upload-artifact@v5',
    '  with:',
    '    path: .',
    '    include-hidden-files: true',
  );
const NOT_PERSISTED = ['  with:', '    persist-credentials: false'];

export const tokenInArtifact = defineRule({
  id: 'workflow/token-in-artifact',
  severity: 'warn',
  summary: 'An artifact holds the token that the checkout left behind',
  why: 'Before version 6, actions/checkout keeps its token in `.git/config`. Whoever downloads an artifact with that file while the job still runs can use the token.',
  remedy: 'Upload only the folder that you need, or set `persist-credentials: false` on the checkout.',
  details:
    'Hidden files are uploaded when `include-hidden-files` is true, and by default before version 4.4 of actions/upload-artifact.',
  examples: { bad: snapshot(), good: snapshot(...NOT_PERSISTED) },
  zizmor: ['artipacked'],
  tags: ['CWE-522'],
  *check({ facts }) {
    for (const { steps } of facts.jobs) {
      const checkouts = new Map<string, Step>();
      for (const visit of steps) {
        const { uses, owner } = visit.step;
        const file = tokenFileOf(visit);
        if (file) checkouts.set(file, visit.step);
        const [, checkout] =
          uses?.kind === 'remote' && uses.name === UPLOAD_ARTIFACT
            ? ([...checkouts].find(([path]) => uploads(visit, path)) ?? [])
            : [];
        if (!uses || !checkout?.uses) continue;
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

function pushes(step: Step): boolean {
  return (
    PUSHING_ACTIONS.has(actionName(step)) ||
    listCommands(step, /\bgit .{0,200}push\b/).some(({ line }) => /^git (?:\S+ ){0,6}push\b/.test(line))
  );
}

export const persistedCredentials = defineRule({
  id: 'workflow/persisted-credentials',
  severity: 'info',
  summary: 'A checkout leaves its token for later steps',
  why: 'Every later step, and every dependency that it runs, can read the token from disk.',
  remedy: 'Set `persist-credentials: false` on the checkout.',
  fixes: '`ci-guard fix --unsafe` sets it.',
  details: 'Reported once for a file. A job that pushes needs the token and is not reported.',
  examples: {
    bad: exampleSteps('push', '- uses: actions/checkout@v7'),
    good: exampleSteps('push', '- uses: actions/checkout@v7', ...NOT_PERSISTED),
  },
  zizmor: ['artipacked'],
  tags: ['CWE-522'],
  *check({ jobs, definitions }) {
    for (const { steps } of [...jobs, ...definitions.filter((definition) => definition.kind === 'action')]) {
      const keeping = steps.filter((step) => {
        const choice = writtenInput(step, 'persist-credentials');
        return actionName(step) === CHECKOUT && !step.disabled && (!choice || isWrittenAs(choice, true));
      });
      if (keeping.length === 0 || steps.some(pushes)) continue;
      for (const step of keeping) {
        const { uses, owner } = step;
        if (!uses) continue;
        const group = {
          key: [uses.at.source.path],
          message: (count: number) =>
            `${plural(count, 'checkout')} in this file leave their token on disk for later steps.`,
        };
        yield {
          at: uses.at,
          message: 'This checkout leaves its token on disk for later steps.',
          identity: [owner],
          group,
          fix: () => forgetTokenFix(step),
        };
      }
    }
  },
});
