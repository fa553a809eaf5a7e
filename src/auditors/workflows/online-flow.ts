// The data-flow analysis of an online scan. The analysis cannot wait for a reply, so it runs in rounds: each shows which
// remote definitions and environments matter, and the next runs with the answers.

import { getOrCreate, memoize } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import type { EnvironmentProtection, GitHubFacts } from '../../core/github-facts.js';
import { YAML_FILE } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { rateText } from './attacks.js';
import { AGENT_ACTIONS } from './data/agents.js';
import { COMMENT_EVENTS, FORK_EVENTS } from './data/events.js';
import { analyseWorkflows } from './flow/analysis.js';
import type { OnlineAnswers, RemoteCall, WorkflowFacts } from './flow/facts.js';
import { isOutsider, newOrigin } from './flow/taint.js';
import type { ActionsLock } from './model/actions-lock.js';
import { type Definition, type JobOrStep, listJobsAndSteps, type Step } from './model/definitions.js';
import { parseAs, type WorkflowProject } from './model/project.js';
import {
  describeRemotePlace,
  findRemoteFile,
  type RemoteCaller,
  type RemoteContent,
  RemoteFile,
} from './model/remote.js';
import { listScriptLimitHits, prepareGitHubScripts } from './model/scripts.js';
import { actionName } from './model/uses.js';
import { fetchDefinition, findPathInRepository, findRunningCommit } from './online.js';
import type { WorkflowModel } from './queries.js';

/** What a `uses:` names in another repository. */
interface Target {
  readonly key: string;
  readonly name: string;
  readonly repository: string;
  /** A workflow's file, or an action's folder. */
  readonly path: string;
  readonly ref: string;
  readonly pinned: boolean;
  readonly caller: RemoteCaller;
  readonly depth: number;
}

/** What one round of the analysis needs to know. */
interface Questions {
  readonly targets: readonly Target[];
  readonly environments: readonly string[];
}

const MAX_DEPTH = 5;
const MAX_ROUNDS = 10;
const MAX_FILE_CHARACTERS = 200_000;
const MAX_CHARACTERS = 10_000_000;

const lockedByKey = memoize(
  ({ pinned, indirect }: ActionsLock) => new Map([...pinned.values(), ...indirect].map((one) => [one.key, one])),
);

function findTarget(unit: JobOrStep, { lock }: WorkflowProject): Target | undefined {
  const { uses } = unit;
  const holder = findRemoteFile(unit.node);
  const toTarget = (reference: Omit<Target, 'key' | 'name' | 'depth'>): Target => {
    const { repository, path, ref } = reference;
    const name = path ? `${repository}/${path}` : repository;
    return { ...reference, key: `${name}@${ref}`, name, depth: (holder?.depth ?? 0) + 1 };
  };
  if (uses?.kind === 'remote' && uses.ref) {
    const { repository, ref, pinned } = uses;
    const caller = holder?.caller ?? { ...unit, uses };
    const named = { repository, path: findPathInRepository(uses), caller };
    const locked = lock.pinned.has(caller.uses) ? lockedByKey(lock).get(`${repository}@${ref}`) : undefined;
    return toTarget(locked ? { ...named, ref: locked.commit, pinned: true } : { ...named, ref, pinned });
  }
  if (!holder || uses?.kind !== 'local' || uses.path === undefined) return undefined;
  // A job's `./` is the repository of its own file. A step's is the workspace, whatever was checked out there.
  if (uses.fromWorkspace && !YAML_FILE.test(uses.path)) return undefined;
  const { content, caller } = holder;
  return toTarget({ repository: content.repository, path: uses.path, ref: content.commit, pinned: true, caller });
}

const listSteps = (definition: Definition): readonly Step[] =>
  definition.kind === 'action' ? definition.steps : definition.jobs.flatMap(({ steps }) => steps);

function parseRemote(content: RemoteContent, { caller, depth, path }: Target): Definition | undefined {
  try {
    return parseAs(YAML_FILE.test(path) ? 'workflow' : 'action', new RemoteFile(content, caller, depth)).definition;
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** What GitHub has said so far. A change and its base share one, so that both are judged on the same knowledge. */
class Answers implements OnlineAnswers {
  readonly #github: GitHubFacts;
  /** By `Target.key`. Undefined for what was asked about and has no steps to follow. */
  readonly #contents = new Map<string, RemoteContent | undefined>();
  readonly #environments = new Map<string, EnvironmentProtection | undefined>();
  readonly #callees = new Map<JobOrStep, Map<RemoteContent, Definition | undefined>>();
  readonly #namesRead = new Set<string>();
  #characters = 0;

  constructor(github: GitHubFacts) {
    this.#github = github;
  }

  /** Whether some version of this action or workflow was read. */
  hasRead({ name }: Target): boolean {
    return this.#namesRead.has(name);
  }

  findCallee(unit: JobOrStep, project: WorkflowProject): Definition | undefined {
    const target = findTarget(unit, project);
    const content = target && this.#contents.get(target.key);
    if (!content) return undefined;
    // A change and its base share the steps of a file that is the same in both, but their locks may differ.
    const versions = getOrCreate(this.#callees, unit, () => new Map<RemoteContent, Definition | undefined>());
    return getOrCreate(versions, content, () => {
      if (!this.#isWithinDepth(target)) return undefined;
      if ((this.#characters += content.text.length) <= MAX_CHARACTERS) return parseRemote(content, target);
      this.#giveUp(
        target,
        `The remote definitions are past the limit of ${plural(MAX_CHARACTERS, 'character')} in all.`,
      );
      return undefined;
    });
  }

  findProtection(environment: string): EnvironmentProtection | undefined {
    return this.#environments.get(environment);
  }

  keepUnasked({ targets, environments }: Questions): Questions {
    const unasked = targets.filter((target) => !this.#contents.has(target.key) && this.#isWithinDepth(target));
    return {
      targets: [...new Map(unasked.map((target) => [target.key, target])).values()],
      environments: [...new Set(environments)].filter((name) => !this.#environments.has(name)),
    };
  }

  /** Returns whether any answer can change the analysis. */
  async ask({ targets, environments }: Questions): Promise<boolean> {
    const [protections, contents] = await Promise.all([
      Promise.all(environments.map((name) => this.#github.environment(name))),
      Promise.all(targets.map((target) => this.#read(target))),
    ]);
    environments.forEach((name, index) => this.#environments.set(name, protections[index]));
    targets.forEach(({ key }, index) => this.#contents.set(key, contents[index]));
    return [...protections, ...contents].some(Boolean);
  }

  async #read(target: Target): Promise<RemoteContent | undefined> {
    const { repository, path, name } = target;
    const commit = await findRunningCommit(this.#github, target);
    const file = commit ? await fetchDefinition(this.#github, repository, commit, path) : undefined;
    if (file === null) this.#github.skip(name, 'GitHub did not find its definition.');
    if (!commit || !file) return undefined;
    if (file.text.length > MAX_FILE_CHARACTERS) {
      this.#giveUp(target, `The definition is past the limit of ${plural(MAX_FILE_CHARACTERS, 'character')}.`);
      return undefined;
    }
    const content = { repository, commit, ...file };
    const definition = parseRemote(content, target);
    if (!definition) this.#giveUp(target, 'The definition could not be parsed, so nothing was followed into it.');
    if (!definition || listJobsAndSteps(definition).length === 0) return undefined;
    await prepareGitHubScripts(listSteps(definition));
    this.#namesRead.add(name);
    return content;
  }

  #isWithinDepth(target: Target): boolean {
    if (target.depth > MAX_DEPTH)
      this.#giveUp(target, `The call is past the limit of ${MAX_DEPTH} nested remote calls.`);
    return target.depth <= MAX_DEPTH;
  }

  #giveUp({ name }: Target, reason: string): void {
    this.#github.giveUp(name, reason);
  }
}

/** Under a privileged trigger the callee need not be given anything: it can read the event itself. */
function mayTakeInUnsafe({ activation, given }: RemoteCall): boolean {
  const author = COMMENT_EVENTS.has(activation.event) ? 'anyone' : 'head';
  const origins = activation.privileged ? [...given, newOrigin('outsider', 'the event', { author })] : given;
  return origins.some((origin) => (rateText(origin, activation)?.severity ?? 'info') !== 'info');
}

/** The outputs of unread calls that are run as code, as `steps.ID` or `needs.ID`, under a trigger with an outsider's text. */
function findOutputsRunAsCode({ injections }: WorkflowFacts) {
  const found = new Map<unknown, Set<string>>();
  for (const { activation, origins } of injections) {
    if (!FORK_EVENTS.has(activation.event) && activation.event !== 'push') continue;
    const names = getOrCreate(found, activation.trigger, () => new Set());
    for (const { kind, name } of origins) if (kind === 'unknown') names.add(name.split('.', 2).join('.'));
  }
  return found;
}

/** The triggers under which an outsider's text or code gets somewhere, so that a gate on the way matters. */
function findAttackedTriggers(facts: WorkflowFacts) {
  const attacks = [
    ...facts.injections.filter(({ origins }) => origins.some(isOutsider)),
    ...facts.forkCheckouts,
    ...facts.artifactDownloads,
    ...[
      ...facts.environmentWrites,
      ...facts.steps.filter(
        ({ step, agentCommands }) => agentCommands.length > 0 || AGENT_ACTIONS.has(actionName(step)),
      ),
    ].filter(({ activation }) => activation.privileged),
  ];
  return new Set(attacks.flatMap(({ activation }) => activation.trigger ?? []));
}

/** Only what is reached through one of the definitions `inScope` is asked about. */
function listQuestions(project: WorkflowProject, facts: WorkflowFacts, inScope: ReadonlySet<Definition>): Questions {
  const isInScope = ({ stack }: Pick<RemoteCall, 'stack'>) => stack.some((definition) => inScope.has(definition));
  const runAsCode = findOutputsRunAsCode(facts);
  const attacked = findAttackedTriggers(facts);
  const calls = facts.remoteCalls.filter(
    (call) => isInScope(call) && (mayTakeInUnsafe(call) || runAsCode.get(call.activation.trigger)?.has(call.result)),
  );
  return {
    targets: calls.flatMap(({ unit }) => findTarget(unit, project) ?? []),
    environments: facts.jobs
      .filter((job) => isInScope(job) && job.activation.trigger && attacked.has(job.activation.trigger))
      .flatMap(({ environments }) => environments),
  };
}

/**
 * The base asks too, or a flaw would look new when a change only moves to another version that still has it. Such a move
 * is an edit of the calling file or of the lock.
 */
function listBaseQuestions(
  base: WorkflowProject,
  facts: WorkflowFacts,
  inScope: ReadonlySet<Definition>,
  answers: Answers,
): Questions {
  const { targets, environments } = listQuestions(base, facts, inScope);
  const otherVersions = facts.remoteCalls.flatMap(({ unit, stack }) => {
    const target = findTarget(unit, base);
    if (!target || !answers.hasRead(target)) return [];
    return base.lock.pinned.has(target.caller.uses) || stack.some((one) => inScope.has(one)) ? target : [];
  });
  return { targets: [...targets, ...otherVersions], environments };
}

/** The definitions of `project` that `other` lacks, or has with another text or other locked commits. */
function findChanged(project: WorkflowProject, other: WorkflowProject | undefined): Set<Definition> {
  const describe = (definition: Definition, { lock }: WorkflowProject) => {
    const commits = listJobsAndSteps(definition).map(({ uses }) => uses && lock.pinned.get(uses)?.commit);
    return commits.join() + definition.root.source.text;
  };
  const old = new Map(other?.definitions.map((one) => [one.root.source.path, describe(one, other)]));
  return new Set(project.definitions.filter((one) => old.get(one.root.source.path) !== describe(one, project)));
}

/** A limit that a remote file meets is no fault of this repository's files, so it becomes a check that was not made. */
function withoutRemoteLimits(facts: WorkflowFacts, github: GitHubFacts): WorkflowFacts {
  const remoteSteps = new Set(facts.steps.map(({ step }) => step).filter(({ node }) => findRemoteFile(node)));
  for (const { at, message } of [...facts.limitHits, ...listScriptLimitHits([...remoteSteps])]) {
    const place = describeRemotePlace(at);
    if (place) github.giveUp(place, message);
  }
  return { ...facts, limitHits: facts.limitHits.filter(({ at }) => !findRemoteFile(at)) };
}

const countQuestions = ({ targets, environments }: Questions) => targets.length + environments.length;

/** Analyses `project` with what GitHub can tell. If it learns anything, the base is analysed again with the same. */
export async function analyseOnline(
  project: WorkflowProject,
  base: WorkflowModel | undefined,
  github: GitHubFacts,
): Promise<Pick<WorkflowModel, 'facts' | 'answers' | 'revisedBase'>> {
  const answers = base?.answers instanceof Answers ? base.answers : new Answers(github);
  const isChange = github.scope === 'change';
  const inScope = findChanged(project, isChange ? base : undefined);
  const inScopeBefore = base && findChanged(base, isChange ? project : undefined);
  let facts = await analyseWorkflows(project, answers);
  let before: WorkflowFacts | undefined;
  for (let round = 1; ; round++) {
    const own = listQuestions(project, facts, inScope);
    const old = base && before && inScopeBefore && listBaseQuestions(base, before, inScopeBefore, answers);
    const questions = answers.keepUnasked({
      targets: [...own.targets, ...(old?.targets ?? [])],
      environments: [...own.environments, ...(old?.environments ?? [])],
    });
    if (countQuestions(questions) === 0) break;
    if (round > MAX_ROUNDS) {
      for (const name of [...questions.targets.map(({ name }) => name), ...questions.environments])
        github.giveUp(name, `The analysis is past its limit of ${MAX_ROUNDS} rounds of questions.`);
      break;
    }
    if (!(await answers.ask(questions))) break;
    facts = await analyseWorkflows(project, answers);
    before = base && (await analyseWorkflows(base, answers));
  }
  const revisedBase = base && before && { ...base, facts: withoutRemoteLimits(before, github) };
  return { facts: withoutRemoteLimits(facts, github), answers, revisedBase };
}
