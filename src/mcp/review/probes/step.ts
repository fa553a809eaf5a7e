import type { Catalog, Tool } from '../../../auditors/mcp-design/catalog.js';
import type { JsonObject } from '../../../auditors/mcp-design/json.js';
import type { Call, Evidence } from '../evidence.js';
import type { Gate } from '../gates.js';
import { callsIn, isUnfinished, type TaskFile } from '../tasks/task-file.js';

export interface ProbeContext {
  readonly catalog: Catalog;
  readonly tasks: TaskFile;
  readonly gate: Gate;
  readonly evidence: Evidence;
}

interface RunnableStep {
  /** The task or tool that it tests. */
  readonly subject: string;
  /** Every call that it may make, fixed before any is made: no result ever shapes a call. */
  readonly calls: readonly Call[];
  /** Throws `Skip` if it can reach no verdict. */
  run(): Promise<void>;
}

export interface SkippedStep {
  readonly subject?: string;
  /** A lower-case reason. */
  readonly skip: string;
}

export type Step = RunnableStep | SkippedStep;

/** Plans one probe. No steps means that the server has nothing for it to test. */
export type Planner = (context: ProbeContext) => Step[];

/** The arguments with which the user first calls a tool, as the sound part of a probe's own call. */
export function argumentsFor({ name }: Tool, tasks: TaskFile): JsonObject {
  return callsIn(tasks).find((call) => call.tool === name && !isUnfinished(call))?.arguments ?? {};
}
