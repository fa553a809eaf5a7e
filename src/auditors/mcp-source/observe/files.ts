import { alternatives, partsOf } from '../interpreter/choice.js';
import { GUARD, holds } from '../interpreter/guards.js';
import { outline, stringsOf } from '../interpreter/inspect.js';
import { textAt } from '../interpreter/scope.js';
import { isInput, Origin, type Single, type Taint, taintOf } from '../interpreter/values.js';
import type { Variants } from '../model.js';
import type { SinkCall, SinkCheck } from './sink-call.js';

const OWN_FILE = /te?mp|(?<![a-z])logs?(?![a-z])|Log(?![a-z])|LOG|cache|\.lock\b|telemetry|audit/;
const OWN_FILE_ANY_CASE = /te?mp(?!late)|cache|telemetry/i;
const WRITE_FLAG =
  /O_(?:WRONLY|RDWR|CREATE?|TRUNC|APPEND)|FileMode\.(?:Create|Append|Truncate|OpenOrCreate)|FileAccess\.(?:Read)?Write/;

function faultOf({ log }: SinkCall, path: Single, input: Taint): Variants['path'] | undefined {
  const { guards, origin } = input;
  if (holds(guards, GUARD.path) || holds(guards, GUARD.noDotDot | GUARD.notAbsolute)) return undefined;
  if (holds(guards, GUARD.contained))
    return [...origin.lineage()].some(({ seen }) => seen.has('links resolved')) ? undefined : 'links';
  if (holds(guards, GUARD.ownRoot)) return 'own root';
  if (holds(guards, GUARD.prefixed)) return 'prefix test';
  const [first] = partsOf(path);
  if (first && isInput(first) && !holds(first.guards, GUARD.ownRoot)) return 'unconfined';
  const escapesAtRoot = log.machine.program.language.joinRestartsAtRoot && input.shape === 'path';
  return holds(guards, GUARD.noDotDot) && !escapesAtRoot ? 'denylist' : 'joined';
}

function checkPath(call: SinkCall): void {
  for (const target of call.targets) {
    const faults = alternatives(target).flatMap((path) =>
      partsOf(path)
        .filter(isInput)
        .flatMap((input) => [faultOf(call, path, input) ?? []].flat().map((variant) => ({ variant, input }))),
    );
    // Code that also takes the input as a whole path never meant to keep it within a folder.
    const whole = faults.find(({ variant }) => variant === 'unconfined');
    for (const { variant, input } of whole ? [whole] : faults) call.log.see('path', variant, { ...call.note, input });
  }
}

function writes({ sink, args, site }: SinkCall): boolean {
  if (sink.kind !== 'open') return sink.kind === 'write';
  const modes = [...args.values.slice(sink.at ? 0 : 1, 2), args.named.get('mode')].flatMap(stringsOf);
  return modes.some((mode) => /^[rbt]*[wax+][bt+x]*$/.test(mode)) || WRITE_FLAG.test(textAt(site.at));
}

/** Log, cache and temporary files are known by a name in the path, in the call, or of a function on the way. */
function isOwnFile({ log, site, targets }: SinkCall): boolean {
  const parts = targets
    .flatMap(alternatives)
    .flatMap((path) => [outline(path), ...partsOf(path).map((part) => (part.kind === 'foreign' ? part.path : ''))]);
  const [argument] = site.node?.args ?? [];
  const functions = log.machine.run.stack
    .slice(1)
    .flatMap(({ closure }) => [closure.form.name, closure.owner?.name ?? '']);
  const variable =
    argument?.value.kind === 'literal'
      ? ''
      : textAt(argument ? site.scope.span(argument.value) : site.at).slice(0, 200);
  const isScratch = (text: string) => OWN_FILE.test(text.replace(/cache/gi, '')) || /te?mp(?!late)/i.test(text);
  return (
    parts.some(isScratch) ||
    [variable, ...functions].some((name) => OWN_FILE.test(name) || OWN_FILE_ANY_CASE.test(name))
  );
}

export const checkFile: SinkCheck = (call) => {
  const { log, note, callee } = call;
  checkPath(call);
  if (!writes(call))
    return /dir|walk|Enumerate|^Get/i.test(callee.name) || /^(?:PIL|openpyxl|docx|pandas|fitz)/.test(callee.path)
      ? undefined
      : taintOf(new Origin('file', note.at));
  // Making a folder destroys nothing, and is how a server prepares its own storage.
  log.see(
    'effect',
    isOwnFile(call) || /mkdir|makedirs|ensureDir|CreateDirectory/i.test(callee.name) ? 'own' : 'file',
    note,
  );
  return undefined;
};
