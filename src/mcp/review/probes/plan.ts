import type { Probe } from '../../../auditors/mcp-design/grade.js';
import { someOf } from '../../../auditors/mcp-design/words.js';
import { groupBy } from '../../../core/collections.js';
import type { Evidence } from '../evidence.js';
import type { SkippedProbe } from '../files/run.js';
import { Skip, Stop } from '../stop.js';
import { planBadInputs } from './bad-input.js';
import { planIsolation } from './isolation.js';
import { planLargestPages } from './largest-page.js';
import type { Planner, ProbeContext, SkippedStep, Step } from './step.js';
import { planTasks } from './tasks.js';
import { planWrites } from './writes.js';

export const AFTER_A_STOP = 'the review stopped';

const PLANNERS: readonly (readonly [Probe, Planner])[] = [
  ['P1', planTasks],
  ['P2', planBadInputs],
  ['P3', planLargestPages],
  ['P4', planIsolation],
  ['P5', planWrites],
];

export type Plan = readonly { readonly probe: Probe; readonly steps: readonly Step[] }[];

/** A step runs whole or not at all, so one call that the gate would refuse skips it. */
export function planProbes(context: ProbeContext): Plan {
  const gated = (step: Step): Step => {
    const refusal = 'calls' in step && step.calls.map((call) => context.gate.refusalOf(call)).find(Boolean);
    return refusal ? { subject: step.subject, skip: refusal } : step;
  };
  return PLANNERS.map(([probe, planner]) => ({ probe, steps: planner(context).map(gated) }));
}

/** One entry for each reason, naming what it kept from being tested. */
export function skipsOf(probe: SkippedProbe['probe_id'], steps: readonly SkippedStep[]): SkippedProbe[] {
  return Array.from(
    groupBy(steps, ({ skip }) => skip),
    ([skip, members]) => {
      const subjects = [...new Set(members.flatMap(({ subject }) => subject ?? []))];
      const shown = someOf(subjects);
      return {
        probe_id: probe,
        reason: shown ? `${shown}: ${skip}.` : `${skip.charAt(0).toUpperCase()}${skip.slice(1)}.`,
      };
    },
  );
}

/** Runs the steps in order and notes each one that gave no verdict. Returns what stopped it, if anything did. */
export async function runPlan(plan: Plan, evidence: Evidence): Promise<Stop | undefined> {
  let stop: Stop | undefined;
  for (const { probe, steps } of plan) {
    const skipped = steps.filter((step) => 'skip' in step);
    for (const step of steps.filter((one) => 'calls' in one)) {
      try {
        if (stop) throw stop;
        await step.run();
      } catch (error) {
        if (error instanceof Stop) stop = error;
        else if (!(error instanceof Skip)) throw error;
        skipped.push({ subject: step.subject, skip: stop ? AFTER_A_STOP : error.message });
      }
    }
    evidence.skipped.push(...skipsOf(probe, skipped));
  }
  return stop;
}
