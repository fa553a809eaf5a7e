/** What well-known remote actions do in a job: the code that they run, and the files that they bring. */
import { scalarAt } from '../../../syntax/document.js';
import { CHECKOUT, CODE_INPUTS, ENV_FILE_LOADERS, GITHUB_SCRIPT, PROJECT_RUNNERS } from '../data/actions.js';
import { AGENT_ACTIONS } from '../data/agents.js';
import { PRIVILEGED_EVENTS } from '../data/events.js';
import { entryNamed, writtenInput } from '../model/definitions.js';
import { refusesForkCode, type RemoteUses } from '../model/uses.js';
import { setKnownOutputs } from './action-outputs.js';
import type { runGitHubScript } from './javascript/interpreter.js';
import type { StepRun } from './step-run.js';
import { isOutsider, newOrigin } from './taint.js';
import { findForkCode, HOLE, isOff, knownText, SAFE, tainted } from './value.js';
import { inWorkspace, resolvePath, RUNNER_PATHS } from './workspace.js';

export type ScriptFollower = typeof runGitHubScript;

function checkOut(run: StepRun, uses: RemoteUses): void {
  const path = run.input('path');
  const folder = knownText(path).startsWith(HOLE) ? RUNNER_PATHS.workspace : inWorkspace(path);
  const ref = run.input('ref');
  const repository = run.input('repository');
  const origin = findForkCode([ref, repository]);
  if (!origin) {
    const isOtherRepository = repository !== undefined && repository.field !== 'github.repository';
    run.workspace.add({ holds: 'own code', folder, isOtherRepository });
    run.setOutput('commit', SAFE, uses.at);
    return;
  }
  const isWatched = run.activation.event === 'pull_request_target' || run.activation.event === 'workflow_run';
  // The action knows a fork's code by the names in the event, so it misses a commit that is named any other way.
  const isRefused =
    isWatched && !isOutsider(origin) && refusesForkCode(uses) && isOff(run.input('allow-unsafe-pr-checkout'));
  const isOwnRepository = !repository || repository.field === 'github.repository';
  const obstacle = origin.kind === 'branch' && isOwnRepository ? 'branch-only' : isRefused ? 'refused' : undefined;
  const input = entryNamed(run.step.with, findForkCode([ref]) ? 'ref' : 'repository');
  run.checkOutFork(folder, input?.value ?? uses.at, { by: uses.written, origin, obstacle });
}

function downloadArtifact(run: StepRun, uses: RemoteUses): void {
  const isOfficial = uses.name === 'actions/download-artifact';
  const runId = run.input(isOfficial ? 'run-id' : 'run_id');
  const isOfOwnBranch = !runId && /^[^\0]+$/.test(knownText(run.input('branch')));
  if (isOfficial ? isOff(runId) || runId?.field === 'github.run_id' : isOfOwnBranch) return;
  // Without a name each artifact gets a folder of its own, which a pattern keeps from having just any name.
  const isApart = isOfficial && !run.input('name') && isOff(run.input('merge-multiple'));
  const pattern = isApart ? knownText(run.input('pattern')) : '';
  const folder = resolvePath(inWorkspace(run.input('path')), pattern.startsWith('*') ? '' : pattern);
  run.downloadArtifact(isOff(run.input('skip_unpack')) ? folder : undefined, uses.at, uses.written);
}

/** Whoever supplies the file picks the names of the variables too. */
function loadEnvFile(run: StepRun, uses: RemoteUses): void {
  const input = ENV_FILE_LOADERS.get(uses.name);
  const content = input && run.workspace.read(resolvePath(inWorkspace(run.input(input)), '.env'));
  if (content && content.origins.some(isOutsider)) run.exportVariable(content, content, uses.at, false);
}

/** Whoever writes any of the prompt steers the reply. An agent with tools can also fetch what started it. */
function replyToPrompt(run: StepRun, uses: RemoteUses): void {
  const agent = AGENT_ACTIONS.get(uses.name);
  if (!agent) return;
  const given = [...run.inputNames()].flatMap((name) => {
    const value = run.input(name);
    const file = name.endsWith('file') ? run.workspace.read(inWorkspace(value)) : SAFE;
    return [...(value?.origins ?? []), ...file.origins].filter(isOutsider);
  });
  const text = (name: string) => knownText(run.input(name));
  if (PRIVILEGED_EVENTS.has(run.activation.event) && agent.isOpen(text) && agent.tools(text) !== 'none') {
    given.push(newOrigin('outsider', `the reply of ${agent.name}`, { author: 'opener' }));
  }
  if (given.length === 0) return;
  const reply = tainted(given.map((origin) => ({ ...origin, multiline: true, json: false })));
  for (const name of agent.replies) run.setOutput(name, reply, uses.at);
}

/** Returns whether the action's own code was followed, so that its outputs are all known. */
export function runRemoteAction(run: StepRun, followScript: ScriptFollower): boolean {
  const { step } = run;
  const { uses } = step;
  if (uses?.kind !== 'remote') return false;
  let isFollowed = false;
  for (const name of CODE_INPUTS.get(uses.name) ?? []) {
    const entry = entryNamed(step.with, name);
    const code = scalarAt(entry?.value);
    if (!code) continue;
    const pasted = run.paste(code, `the ${entry?.name ?? name} of ${uses.written}`);
    if (uses.name === GITHUB_SCRIPT) isFollowed = followScript(run, code, pasted);
  }
  if (uses.name === CHECKOUT) checkOut(run, uses);
  if (uses.name === 'actions/download-artifact' || uses.name === 'dawidd6/action-download-artifact')
    downloadArtifact(run, uses);
  const trigger = PROJECT_RUNNERS.get(uses.name);
  if (
    run.workspace.holdsUnsafeFiles &&
    PROJECT_RUNNERS.has(uses.name) &&
    (trigger === undefined || !isOff(run.input(trigger)))
  ) {
    const folder = ['working-directory', 'workingdirectory', 'projectbasedir', 'context'].find((name) =>
      writtenInput(step, name),
    );
    // With no context, Docker's actions build the commit that the workflow came from, not the workspace.
    if (folder ?? !uses.name.startsWith('docker/')) {
      run.useFiles({ runs: [inWorkspace(folder ? run.input(folder) : undefined)], mayRun: [] }, uses.at, uses.written);
    }
  }
  loadEnvFile(run, uses);
  setKnownOutputs(run, uses);
  replyToPrompt(run, uses);
  return isFollowed;
}
