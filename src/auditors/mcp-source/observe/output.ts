import type { Expression } from '../form/form.js';
import { alternatives } from '../interpreter/choice.js';
import { GUARD, holds } from '../interpreter/guards.js';
import { collectTaints } from '../interpreter/inspect.js';
import type { CallSite } from '../interpreter/machine.js';
import { SECRET_NAME } from '../interpreter/taint-members.js';
import { allArguments, type Taint, type Value } from '../interpreter/values.js';
import type { Variants } from '../model.js';
import { cleanName, type Recorder } from './log.js';
import type { SinkCheck } from './sink-call.js';

const LOGGING_FUNCTION = /^(?:log\w*|trace|debug|info|notice|warn(?:ing)?|error)$/i;
const QUERY_OR_PATH = /^(?:query|sql|search\w*|(?:file_?)?path)$/i;
const RESULT_PART = /Result|Content|Response|Error|Exception|Text/;

function classifyLogged({ origin, shape, guards }: Taint): Variants['log'] | undefined {
  const name = origin.name;
  if (shape === 'length' || shape === 'number' || holds(guards, GUARD.fixed)) return undefined;
  if (origin.source === 'secret' || origin.source === 'environment') return 'secret';
  if (origin.source === 'file') return 'contents';
  if (origin.source !== 'input' || holds(guards, GUARD.everySink)) return undefined;
  if (!origin.parent) return 'arguments';
  return SECRET_NAME.test(name) ? 'secret' : QUERY_OR_PATH.test(name) ? 'query' : undefined;
}

/** The variables and fields that are written out as they are, for secrets whose source was not seen. */
function listPrintedNames(expression: Expression): string[] {
  if (expression.kind === 'name') return [expression.name];
  if (expression.kind === 'member') return expression.key.kind === 'literal' ? [String(expression.key.value)] : [];
  if (expression.kind === 'template') return expression.parts.flatMap(listPrintedNames);
  return expression.kind === 'binary' && expression.operator === '+'
    ? [expression.left, expression.right].flatMap(listPrintedNames)
    : [];
}

export const checkLog: SinkCheck = ({ recorder, args, site, evidence }) => {
  if (!recorder.active) return undefined;
  // Every message passes through the one line inside a project's own logger, so the call of that logger is shown.
  const { stack } = recorder.evaluator.run;
  const outermost = stack.findLastIndex((frame) => !LOGGING_FUNCTION.test(frame.site.name)) + 1;
  const shown: CallSite = (outermost > 0 ? stack[outermost]?.site : undefined) ?? site;
  const place = { ...evidence, at: shown.at, callee: shown.name };
  for (const taint of collectTaints(allArguments(args), { limit: 300 })) {
    const variant = classifyLogged(taint);
    if (variant) recorder.record('log', variant, { ...place, detail: cleanName(taint.origin.name) });
  }
  const isMasked =
    allArguments(args)
      .flatMap(alternatives)
      .every(({ kind }) => kind === 'constant') || collectTaints(allArguments(args)).length > 0;
  const secret = site.node?.args
    .flatMap(({ value }) => listPrintedNames(value))
    .find((name) => SECRET_NAME.test(name) && !/^(?:has|is|use|masked|redacted)/i.test(name));
  if (secret !== undefined && !isMasked) recorder.record('log', 'secret', { ...place, detail: cleanName(secret) });
  return undefined;
};

/** Looks at what a handler returns or throws. */
export function checkResult(recorder: Recorder, result: Value): void {
  for (const { origin, splice } of collectTaints([result], { enters: ({ name }) => RESULT_PART.test(name) })) {
    if (origin.source === 'trace') recorder.record('trace', 'result', { at: origin.at });
    else if (origin.source === 'environment') recorder.record('environment', 'result', { at: origin.at });
    else if (splice && (origin.source === 'file' || origin.source === 'network'))
      recorder.record('splice', origin.source, { at: splice });
  }
}
