import type { Step } from '../model/definitions.js';
import type { Bindings, Written } from './bindings.js';
import type { Call } from './calls.js';
import type { Scope } from './evaluate.js';
import type { Scene, StepVisit } from './facts.js';
import type { Guards } from './guards.js';
import type { Value } from './value.js';
import type { Workspace } from './workspace.js';

/** What lasts from one step of a job to the next, inside composite actions too. */
export interface Runner {
  readonly workspace: Workspace;
  /** Replaced rather than changed, since earlier steps are evaluated on demand and must not see later writes. */
  exported: Written;
  /** The `env:` of the job and of the workflow. */
  readonly base: readonly Bindings[];
  readonly visits: StepVisit[];
}

/** Where one list of steps runs: a job's, or a composite action's. */
export interface Frame {
  readonly call: Call;
  readonly runner: Runner;
  readonly scene: Scene;
  readonly scope: Scope;
  /** The `env:` of the steps that called this action, innermost first. */
  readonly inherited: readonly Bindings[];
}

/** Gives the `steps` context, and what has been passed once every step has succeeded. */
export type RunSteps = (steps: readonly Step[], frame: Frame) => { steps: Value; guards: Guards };

/** What a call of a composite action comes to. */
export interface ActionResult {
  readonly guards: Guards;
  readonly runner: Runner;
  readonly outputs: ReadonlyMap<string, Value>;
}
