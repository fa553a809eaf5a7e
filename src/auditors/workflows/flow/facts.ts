import type { LimitHit } from '../../../core/auditor.js';
import type { EnvironmentProtection } from '../../../core/github-facts.js';
import type { Invocation } from '../../../knowledge/commands.js';
import type { MapEntry } from '../../../syntax/document.js';
import type { Interpolation } from '../../../syntax/expression.js';
import type { Definition, Job, JobOrStep, Step, Trigger, Workflow } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import type { Site } from '../model/scripts.js';
import type { Guards, Origin } from './taint.js';
import type { Value } from './value.js';

/** One way in which a job or step comes to run. Each is visited once for every trigger and caller that reach it. */
export interface Activation {
  /** Undefined in a reusable workflow or an action that nothing here calls. */
  readonly trigger: Trigger | undefined;
  readonly event: string;
  readonly privileged: boolean;
  readonly guards: Guards;
}

/** A word of a command, resolved as far as it can be. */
export interface ResolvedArgument {
  readonly text: string;
  readonly value: Value;
}

export interface CommandRun<Word extends ResolvedArgument = ResolvedArgument> extends Invocation<Word> {
  readonly site: Site;
  readonly input: Value | undefined;
}

export interface StepVisit {
  readonly step: Step;
  readonly activation: Activation;
  /** The commands in its script that start an AI agent. Listed only under a privileged trigger. */
  readonly agentCommands: readonly CommandRun[];
  /** The paths of the repository's shell scripts that it was followed into. */
  readonly scriptPaths: ReadonlySet<string> | undefined;
  /** Both take a name in lower case. */
  input(name: string): Value | undefined;
  variable(name: string): Value | undefined;
  inputNames(): Iterable<string>;
}

export interface JobVisit {
  readonly workflow: Workflow;
  readonly job: Job;
  readonly activation: Activation;
  /** Its own, else its workflow's, else its caller's. */
  readonly permissions: MapEntry | undefined;
  readonly runsOn: () => Value | undefined;
  readonly cacheMode: Value | undefined;
  readonly needs: readonly JobVisit[];
  /** The names that its `environment:` can have. Empty if any of them is only known at run time. */
  readonly environments: readonly string[];
  /** The definitions that lead to it, outermost first. */
  readonly stack: readonly Definition[];
  /** The jobs of the workflow that it calls, if that was read. */
  readonly called: JobVisit[];
  /** In order, with the steps of a local action after the step that uses it. */
  readonly steps: StepVisit[];
}

interface StepEvent {
  readonly site: Site;
  readonly step: Step;
  readonly activation: Activation;
}

/** Text that is not safe becomes code. */
export interface CodeInjection extends StepEvent {
  readonly origins: readonly Origin[];
  /** What runs it, as a phrase: "the script", "eval". */
  readonly sink: string;
  /** A sentence on why the sink may not run the text after all. */
  readonly mitigation?: string | undefined;
  /** Set when a `${{ }}` pastes it in, with its index among those of its scalar. `isJson`: it is one whole JSON value. */
  readonly pasted?: { readonly interpolation: Interpolation; readonly index: number; readonly isJson: boolean };
}

/** An outsider's text is written to a file that sets the environment of later steps, or over the outputs of its own. */
export interface EnvironmentWrite extends StepEvent {
  readonly origins: readonly Origin[];
  readonly file: 'GITHUB_ENV' | 'GITHUB_PATH' | 'GITHUB_OUTPUT' | 'the log';
  /** The variable that is set, unless the text itself gives the name. For the last two, an output that it can replace. */
  readonly variable: string | undefined;
}

/** A step, or a command in it, that runs files which came from an outsider. */
export interface Execution extends StepEvent {
  /** The program or the action. */
  readonly by: string;
  /** False for a program that runs in a folder of those files, and may or may not load them. */
  readonly isCertain: boolean;
}

/** Files from an outsider arrive in the job. */
export interface Arrival extends StepEvent {
  /** The action or the command. */
  readonly by: string;
  readonly executions: Execution[];
}

export interface ForkCheckout extends Arrival {
  /** What names the code. Undefined for `gh pr checkout`. */
  readonly origin: Origin | undefined;
  /** Why the checkout gets no code from a fork after all. */
  readonly obstacle: 'refused' | 'branch-only' | undefined;
}

/** A call whose definition was not read, though GitHub may have it. */
export interface RemoteCall extends Pick<JobVisit, 'activation' | 'stack'> {
  readonly unit: JobOrStep;
  /** The outsider's text in its inputs, and for a step in its variables. */
  readonly given: readonly Origin[];
  /** How expressions name its result: `steps.ID` or `needs.ID`. */
  readonly result: string;
}

/** What GitHub has told an online scan. Undefined means that it was not asked, or gave no answer. */
export interface OnlineAnswers {
  findCallee(unit: JobOrStep, project: WorkflowProject): Definition | undefined;
  findProtection(environment: string): EnvironmentProtection | undefined;
}

/** Everything that the analysis learns. Rules read it and decide what it means. */
export interface WorkflowFacts {
  readonly jobs: JobVisit[];
  /** Those of all jobs, and of actions that nothing here calls. */
  readonly steps: StepVisit[];
  readonly injections: CodeInjection[];
  readonly environmentWrites: EnvironmentWrite[];
  readonly forkCheckouts: ForkCheckout[];
  readonly artifactDownloads: Arrival[];
  /** Listed only in an online scan. */
  readonly remoteCalls: RemoteCall[];
  readonly limitHits: LimitHit[];
}
