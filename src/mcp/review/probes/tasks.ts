import type { Call } from '../evidence.js';
import type { TaskRecord } from '../files/run.js';
import { hasFailed } from '../reply.js';
import { Stop } from '../stop.js';
import { PLACEHOLDER, type Task } from '../tasks/task-file.js';
import type { Planner, ProbeContext, Step } from './step.js';

const MAX_ATTEMPTS = 2;

async function succeeds(calls: readonly Call[], { gate }: ProbeContext): Promise<boolean> {
  for (const call of calls) if (hasFailed((await gate.call(call)).reply)) return false;
  return true;
}

async function runTask(id: string, calls: readonly Call[], context: ProbeContext): Promise<void> {
  const { evidence } = context;
  const logged = () => evidence.calls.filter(({ task_id }) => task_id === id);
  const record = (status: TaskRecord['status'], attempts: number) => {
    const estimated_tokens = logged().reduce((sum, call) => sum + call.estimated_tokens, 0);
    evidence.tasks.set(id, { id, status, attempts, tool_calls: logged().length, estimated_tokens });
  };
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const before = logged().length;
    const isDone = await succeeds(calls, context).catch((error: unknown) => {
      const hasBroken = logged().slice(before).at(-1)?.outcome === 'error';
      if (error instanceof Stop && hasBroken) record('failed', attempt);
      throw error;
    });
    record(isDone ? 'success' : 'failed', attempt);
    if (isDone) return;
  }
}

function stepOf({ id, request, calls: written }: Task, context: ProbeContext): Step {
  if (request === PLACEHOLDER) return { subject: id, skip: `the request is still ${PLACEHOLDER}` };
  if (written.length === 0) return { subject: id, skip: 'no calls are listed, and there is no model to plan them' };
  const calls = written.map((call): Call => ({ ...call, phase: 'P1', taskId: id }));
  return { subject: id, calls, run: () => runTask(id, calls, context) };
}

/** P1 runs each task, and tries a failed one once more. */
export const planTasks: Planner = (context) => {
  const { tasks } = context.tasks;
  return tasks.length > 0 ? tasks.map((task) => stepOf(task, context)) : [{ skip: 'the task file has no tasks' }];
};
