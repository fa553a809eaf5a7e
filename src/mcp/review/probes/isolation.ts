import { sharedIdentity } from '../../../auditors/mcp-design/rules/live.js';
import type { Answer, Call } from '../evidence.js';
import { errorClassOf, hasFailed } from '../reply.js';
import { Skip } from '../stop.js';
import type { IsolationCheck } from '../tasks/task-file.js';
import type { Planner, ProbeContext, Step } from './step.js';

function stepOf({ marker, ...read }: IsolationCheck, { gate, evidence }: ProbeContext): Step {
  const asA: Call = { ...read, phase: 'P4', identity: 'A' };
  const asB: Call = { ...read, phase: 'P4', identity: 'B', invitesRefusal: true };
  const showsMarker = ({ reply }: Answer) => reply.strings.some(({ text }) => text.includes(marker));
  return {
    subject: read.tool,
    calls: [asA, asB],
    async run() {
      const a = await gate.call(asA);
      if (!showsMarker(a)) throw new Skip(`A's own result lacks the marker (${a.id}), so B's would prove nothing`);
      const b = await gate.call(asB);
      if (showsMarker(b)) {
        evidence.report(sharedIdentity, [a, b], `"${b.tool.label}" gave identity B the record that only A should see.`);
      } else if (hasFailed(b.reply) && errorClassOf(b.reply) === 'internal') {
        throw new Skip(`B's call broke (${b.id}), which is not a refusal`);
      }
    },
  };
}

/** P4 sends one narrow read as A and as B. */
export const planIsolation: Planner = (context) => {
  const { isolation } = context.tasks;
  if (isolation === 'none') return [];
  if (isolation.length === 0)
    return [{ skip: 'the task file has no `isolation`; for a single-user server, set it to `none`' }];
  return isolation.map((check) => stepOf(check, context));
};
