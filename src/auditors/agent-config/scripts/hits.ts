// How the rules word and identify a flow.

import type { Hit } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import { locate } from '../../../core/source-file.js';
import { FLOW_EFFECTS } from './flows.js';
import type { Flow } from './trace.js';

export const isInputFlow = ({ kind }: Flow): boolean => kind === 'input-as-code' || kind === 'input-in-sql';

function describeSubject({ where, trigger: { label, isAutomatic } }: Flow): string {
  if (where === 'command') return `The ${label}`;
  if (where === 'script') return isAutomatic ? `This script, which the ${label} runs,` : `This script of the ${label}`;
  return where === 'comment' ? 'This command in a hidden HTML comment' : 'This command, which the agent is shown,';
}

export function describeFlow(flow: Flow, severity: Severity): Hit {
  const { kind, at, trigger, where, code, payloads } = flow;
  const isElsewhere = where === 'script' && locate(trigger.at).file !== at.file;
  return {
    at,
    severity,
    message: `${describeSubject(flow)} ${FLOW_EFFECTS[kind]}.`,
    related: isElsewhere
      ? [{ at: trigger.at, label: trigger.isAutomatic ? 'it is run from here' : 'it is used from here' }]
      : [],
    // A script is the same whichever hook runs it.
    identity: [where === 'command' ? trigger.name : '', kind],
    privateIdentity: code,
    exposure: payloads,
  };
}
