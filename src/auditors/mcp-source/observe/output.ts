import type { Expression } from '../form/form.js';
import { alternatives } from '../interpreter/choice.js';
import { GUARD, holds } from '../interpreter/guards.js';
import { taintsWithin } from '../interpreter/inspect.js';
import type { Site } from '../interpreter/machine.js';
import { SECRET_NAME } from '../interpreter/taint-members.js';
import { allArguments, type Taint, type Value } from '../interpreter/values.js';
import type { Variants } from '../model.js';
import { type Log, tidy } from './log.js';
import type { SinkCheck } from './sink-call.js';

const LOGGING_FUNCTION = /^(?:log\w*|trace|debug|info|notice|warn(?:ing)?|error)$/i;
const QUERY_OR_PATH = /^(?:query|sql|search\w*|(?:file_?)?path)$/i;
const RESULT_PART = /Result|Content|Response|Error|Exception|Text/;

function logFault({ origin, shape, guards }: Taint): Variants['log'] | undefined {
  const name = origin.name;
  if (shape === 'length' || shape === 'number' || holds(guards, GUARD.fixed)) return undefined;
  if (origin.source === 'secret' || origin.source === 'environment') return 'secret';
  if (origin.source === 'file') return 'contents';
  if (origin.source !== 'input' || holds(guards, GUARD.everySink)) return undefined;
  if (!origin.parent) return 'arguments';
  return SECRET_NAME.test(name) ? 'secret' : QUERY_OR_PATH.test(name) ? 'query' : undefined;
}

/** The variables and fields that are written out as they are, for secrets whose source was not seen. */
function namesIn(expression: Expression): string[] {
  if (expression.kind === 'name') return [expression.name];
  if (expression.kind === 'member') return expression.key.kind === 'literal' ? [String(expression.key.value)] : [];
  if (expression.kind === 'template') return expression.parts.flatMap(namesIn);
  return expression.kind === 'binary' && expression.operator === '+'
    ? [expression.left, expression.right].flatMap(namesIn)
    : [];
}

export const checkLog: SinkCheck = ({ log, args, site, note }) => {
  if (!log.visit) return undefined;
  // Every message passes through the one line inside a project's own logger, so the call of that logger is shown.
  const { stack } = log.machine.run;
  const outermost = stack.findLastIndex((frame) => !LOGGING_FUNCTION.test(frame.site.name)) + 1;
  const shown: Site = (outermost > 0 ? stack[outermost]?.site : undefined) ?? site;
  const place = { ...note, at: shown.at, callee: shown.name };
  for (const taint of taintsWithin(allArguments(args), { limit: 300 })) {
    const variant = logFault(taint);
    if (variant) log.see('log', variant, { ...place, detail: tidy(taint.origin.name) });
  }
  const isMasked =
    allArguments(args)
      .flatMap(alternatives)
      .every(({ kind }) => kind === 'constant') || taintsWithin(allArguments(args)).length > 0;
  const secret = site.node?.args
    .flatMap(({ value }) => namesIn(value))
    .find((name) => SECRET_NAME.test(name) && !/^(?:has|is|use|masked|redacted)/i.test(name));
  if (secret !== undefined && !isMasked) log.see('log', 'secret', { ...place, detail: tidy(secret) });
  return undefined;
};

/** Looks at what a handler returns or throws. */
export function checkResult(log: Log, result: Value): void {
  for (const { origin, splice } of taintsWithin([result], { enters: ({ name }) => RESULT_PART.test(name) })) {
    if (origin.source === 'trace') log.see('trace', 'result', { at: origin.at });
    else if (origin.source === 'environment') log.see('environment', 'result', { at: origin.at });
    else if (splice && (origin.source === 'file' || origin.source === 'network'))
      log.see('splice', origin.source, { at: splice });
  }
}
