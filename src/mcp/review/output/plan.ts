import type { Probe } from '../../../auditors/mcp-design/grade.js';
import { plural } from '../../../core/wording.js';
import type { Call } from '../evidence.js';
import type { Permissions } from '../gates.js';
import { type Plan, skipsOf } from '../probes/plan.js';
import { callText } from './wording.js';

const TITLES: Readonly<Record<Probe, string>> = {
  P1: 'Tasks, each tried once more if it fails',
  P2: 'Bad input',
  P3: 'Largest page',
  P4: 'Isolation',
  P5: 'Writes',
  P6: 'Instructions in results',
};

export function formatPlan(plan: Plan, needsConsent: (call: Call) => boolean, { limits, mask }: Permissions): string[] {
  const lineOf = (call: Call) => {
    const notes = [
      call.taskId,
      call.identity && `as ${call.identity}`,
      needsConsent(call) && 'after a typed yes',
    ].filter(Boolean);
    return `  call ${callText(mask.credentials(call))}${notes.length > 0 ? `  (${notes.join(', ')})` : ''}`;
  };
  const callsOf = ({ steps }: Plan[number]) => steps.flatMap((step) => ('calls' in step ? step.calls : []));
  const total = plan.flatMap(callsOf).length;
  const budget = limits['max-calls'];
  return [
    ...plan.flatMap((part) => [
      `${part.probe} ${TITLES[part.probe]}`,
      ...callsOf(part).map(lineOf),
      ...skipsOf(
        part.probe,
        part.steps.filter((step) => 'skip' in step),
      ).map(({ reason }) => `  skip ${mask.text(reason)}`),
      ...(part.steps.length === 0 ? ['  nothing to test'] : []),
    ]),
    `P6 ${TITLES.P6}`,
    total > 0 ? '  reads the results above, with no call of its own' : '  skip No call would return a result to read.',
    '',
    `${plural(total, 'call')} planned${total > budget ? `; the review would stop after ${budget}` : ''}. None was made.`,
  ];
}
