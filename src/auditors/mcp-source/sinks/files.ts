// File sinks: path traversal, and writes that count as side effects.

import { alternatives, knownStrings, listInputs, outline, textParts } from '../domain/choice.js';
import { GUARD, holds, Origin } from '../domain/facts.js';
import { FROM_ROOT } from '../domain/text.js';
import { isInput, makeTaint, type Single, spanText, type Taint, type Value } from '../domain/values.js';
import type { Variants } from '../model.js';
import type { Recorder, SinkCall, SinkCheck } from './recorder.js';

const SCRATCH_NAME =
  /(?:^| )(?:te?mp(?:dir|file)?|mkd?temp|mkstemp|gettempdir|logs?|logger|logging|lock|telemetry|audit)(?: |$)/;
const HOUSEKEEPING_NAME = /(?:^| )(?:cached?|init|initiali[sz]e|ensure|setup|migrate)(?: |$)/;
const RECORD_NAME = /(?:^| )(?:cache|traces?|sessions?|metrics|diagnostics?|debug|usage|analytics|tokens?)(?: |$)/;
const REMOVES = /^rm|remove|unlink|delete|empty/i;
const LISTS_FOLDER = /dir|walk|Enumerate|^Get/i;
const FILE_SCHEME = /^file:\/\/$/;
const IN_MEMORY = /^io\.(?:Bytes|String)IO\b/;
const WRITE_FLAG =
  /O_(?:WRONLY|RDWR|CREATE?|TRUNC|APPEND)|FileMode\.(?:Create|Append|Truncate|OpenOrCreate)|FileAccess\.(?:Read)?Write/;

function classifyPath(path: Single, input: Taint): Variants['path'] | undefined {
  const { guards, origin } = input;
  if (holds(guards, GUARD.path) || holds(guards, GUARD.noDotDot | GUARD.notAbsolute)) return undefined;
  if (holds(guards, GUARD.contained)) return origin.was('links resolved') ? undefined : 'links';
  if (holds(guards, GUARD.ownRoot)) return 'own root';
  if (holds(guards, GUARD.prefixed)) return 'prefix test';
  const first = textParts(path).find((part) => !FILE_SCHEME.test(outline(part)));
  if (first && isInput(first) && !holds(first.guards, GUARD.ownRoot))
    return holds(first.guards, GUARD.absolute) && !holds(first.guards, GUARD.notAbsolute) ? 'absolute' : 'unconfined';
  if (!holds(guards, GUARD.noDotDot) || input.restarts)
    return origin.was('tested for containment') ? 'tested' : 'joined';
  // With no `..` it stays below whatever stands before it, unless that is the root.
  if (FROM_ROOT.test(outline(path)) && textParts(path).find(({ kind }) => kind !== 'constant') === input)
    return 'unconfined';
  return holds(guards, GUARD.noDot) ? undefined : 'dots refused';
}

function checkPath(call: SinkCall): void {
  for (const target of call.targets) {
    const problems = alternatives(target).flatMap((path) =>
      textParts(path)
        .filter(isInput)
        .flatMap((input) => [classifyPath(path, input) ?? []].flat().map((variant) => ({ variant, input }))),
    );
    // Code that also takes the input as a whole path never meant to keep it within a folder.
    const whole = problems.find(({ variant }) => variant === 'unconfined' || variant === 'absolute');
    for (const { variant, input } of whole ? [whole] : problems)
      call.recorder.record('path', variant, { ...call.evidence, input });
  }
}

function isWrite({ sink, args, site }: SinkCall): boolean {
  if (sink.kind !== 'open') return sink.kind === 'write';
  const modes = [...args.values.slice(sink.at ? 0 : 1, 2), args.named.get('mode')].flatMap(knownStrings);
  return modes.some((mode) => /^[rbt]*[wax+][bt+x]*$/.test(mode)) || WRITE_FLAG.test(spanText(site.at));
}

const toWords = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, ' ').toLowerCase();

/** Whether the handler got here through code that is named for a log, a cache or first-time setup. */
export function isHousekeeping({ evaluator }: Recorder): boolean {
  const names = evaluator.run.stack
    .slice(1)
    .map(({ closure }) => toWords(`${closure.owner?.name ?? ''} ${closure.ir.name}`));
  return names.some((name) => SCRATCH_NAME.test(name) || HOUSEKEEPING_NAME.test(name));
}

/**
 * Whether the name suggests a log, cache or session. Filling one is routine for a read-only tool, but emptying a cache
 * is not.
 */
export function namesOwnStore(text: string, removes: boolean): boolean {
  return SCRATCH_NAME.test(toWords(text)) || (!removes && RECORD_NAME.test(toWords(text)));
}

/** Logs, caches and temporary files are known by a word in the path, or in the name of the variable that holds it. */
function isOwnFile({ recorder, site, targets, callee }: SinkCall): boolean {
  const parts = targets
    .flatMap(alternatives)
    .flatMap(textParts)
    .map((part) => (part.kind === 'external' ? part.path : outline(part)));
  const written = site.node?.args[0]?.value;
  const variable =
    written?.kind === 'literal' ? '' : spanText(written ? site.scope.span(written) : site.at).slice(0, 200);
  return (
    isHousekeeping(recorder) || [...parts, variable].some((text) => namesOwnStore(text, REMOVES.test(callee.name)))
  );
}

function classifyWrite(call: SinkCall): Variants['effect'] {
  // Making a folder or setting a mode destroys nothing, and is how a server prepares its own storage.
  if (isOwnFile(call) || /chmod|mkdir|makedirs|ensureDir|CreateDirectory/i.test(call.callee.name)) return 'own';
  return call.targets.some((target) => listInputs(target).length > 0) ? 'named' : 'file';
}

/** Python's libraries save to a buffer with the call that saves to a path. */
const isBuffer = (target: Value): boolean =>
  alternatives(target).every((one) => one.kind === 'external' && IN_MEMORY.test(one.path));

export const checkFile: SinkCheck = (call) => {
  const { recorder, evidence, callee, targets } = call;
  if (targets.some(isBuffer)) return undefined;
  // Records are saved too, so on an object of no known class only a path counts.
  if (
    callee.name === 'save' &&
    !/^(?:openpyxl|docx|pptx|PIL|numpy)/.test(callee.path) &&
    !targets.flatMap(listInputs).some(({ shape }) => shape === 'path')
  )
    return undefined;
  checkPath(call);
  if (isWrite(call)) recorder.record('effect', classifyWrite(call), evidence);
  else if (call.sink.kind !== 'load' && !LISTS_FOLDER.test(callee.name))
    return makeTaint(new Origin('file', evidence.at));
  return undefined;
};
