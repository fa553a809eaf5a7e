// Sensitive data that reaches a log or a tool's result, and secrets made with a weak hash or a predictable generator.

import { isCredentialIdentifier } from '../../../knowledge/credentials/names.js';
import { allAlternatives, collectTaints, hasTaint, knownString, listTaints } from '../domain/choice.js';
import { GUARD, holds, Origin } from '../domain/facts.js';
import { allArguments, makeTaint, spanText, type Taint, type Value } from '../domain/values.js';
import type { CallSite, ExternalCall } from '../evaluate/evaluator.js';
import type { Expression } from '../ir/nodes.js';
import type { Variants } from '../model.js';
import { cleanName, type Recorder, type SinkCall, type SinkCheck } from './recorder.js';

const LOGGING_FUNCTION = /^(?:log\w*|trace|debug|info|notice|warn(?:ing)?|error)$/i;
const QUERY = /^(?:\w*query(?:_?(?:text|string))?|sql|search(?:_?(?:text|terms?|string|phrase|pattern))?)$/i;
const PATH = /^(?:search\w*|(?:file_?)?path)$/i;
const RESULT_PART = /Result|Content|Response|Error|Exception|Text/;

function classifyLogged({ origin, shape, guards }: Taint): Variants['log'] | undefined {
  const name = origin.name;
  if (shape === 'length' || shape === 'number' || holds(guards, GUARD.fixed)) return undefined;
  if (origin.source === 'secret' || origin.source === 'environment') return 'secret';
  if (origin.source === 'file') return 'contents';
  if (origin.source !== 'input') return undefined;
  // A query that was made safe to run is still what the user searched for.
  if (holds(guards, GUARD.everySink)) return QUERY.test(name) ? 'query' : undefined;
  if (!origin.parent) return 'arguments';
  return isCredentialIdentifier(name) ? 'secret' : QUERY.test(name) || PATH.test(name) ? 'query' : undefined;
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

const isFixedText = (value: Value | undefined): boolean => value?.kind === 'constant' && Boolean(knownString(value));

export function checkLog({ recorder, args, site }: SinkCall): undefined {
  if (!recorder.active) return;
  // Every message passes through the one line inside a project's own logger, so the call of that logger is shown.
  const { stack } = recorder.evaluator.run;
  const outermost = stack.findLastIndex((frame) => !LOGGING_FUNCTION.test(frame.site.name)) + 1;
  const shown: CallSite = (outermost > 0 ? stack[outermost]?.site : undefined) ?? site;
  const record = (variant: Variants['log'], name: string) => {
    recorder.record('log', variant, { at: shown.at, callee: shown.name, detail: cleanName(name) });
  };
  for (const taint of collectTaints(allArguments(args), { limit: 300 })) {
    const variant = classifyLogged(taint);
    if (variant) record(variant, taint.origin.name);
  }
  const isConstant = allAlternatives(allArguments(args)).every(({ kind }) => kind === 'constant');
  if (isConstant || collectTaints(allArguments(args)).length > 0) return;
  const written = site.node?.args ?? [];
  const isAligned = written.every(({ spread }) => !spread);
  // A constant is a message, whatever it is named.
  const secret = written
    .filter(
      ({ name }, index) => !isAligned || !isFixedText(name === undefined ? args.values[index] : args.named.get(name)),
    )
    .flatMap(({ value }) => listPrintedNames(value))
    .find((name) => isCredentialIdentifier(name) && !/^(?:masked|redacted)/i.test(name));
  if (secret !== undefined) record('secret', secret);
}

/** Checks what a handler returns or throws for stack traces, the environment and spliced content. */
export function checkResult(recorder: Recorder, result: Value, { isThrown = false } = {}): void {
  // .NET's SDK sends the message of its own exception, and of no other.
  const showsMessage = !isThrown || (result.kind === 'external' && result.name.startsWith('Mcp'));
  // A dispatcher's result holds those of all its tools, so the search has no limit but the steps.
  const taints = collectTaints([result], { limit: Infinity, enters: ({ name }) => RESULT_PART.test(name) });
  for (const { origin, splice } of taints) {
    if (origin.source === 'trace') recorder.record('trace', 'result', { at: origin.at });
    else if (origin.source === 'message' && showsMessage)
      recorder.record('trace', 'message', { at: origin.at, callee: 'Message', detail: origin.name });
    else if (origin.source === 'environment') recorder.record('environment', 'result', { at: origin.at });
    else if (splice && (origin.source === 'file' || origin.source === 'network'))
      recorder.record('splice', origin.source, { at: splice });
  }
}

const NEEDS_STRONG_HASH = /passw(?:or)?d|secret|token(?!s|iz)|signature|integrity/i;
const NEEDS_SECURE_RANDOM =
  /passw(?:or)?d|secret|(?<!progress_?|page_?)token(?!s|iz|_?count)|nonce|session_?id|api_?key|^otp$/i;
const HASHES_FILE = /hash_?file|file_?(?:hash|checksum|digest)/i;
const HARMLESS = /cache|etag|fingerprint|delay|jitter/i;

function checkHashed(recorder: Recorder, hash: Taint, { args, site }: ExternalCall): void {
  const written =
    site.node?.args
      .filter(({ value }) => value.kind !== 'literal')
      .map(({ value }) => spanText(site.scope.span(value)).slice(0, 300)) ?? [];
  const names = [
    ...written.flatMap((text) => text.match(/\w+/g) ?? []),
    ...args.values.flatMap(listTaints).map(({ origin }) => origin.name),
  ];
  const name = names.find((each) => NEEDS_STRONG_HASH.test(each));
  if (name !== undefined && !HARMLESS.test(recorder.within))
    recorder.record('hash', 'over', { at: hash.origin.at, callee: hash.origin.name, detail: cleanName(name) });
  const hashesFile = args.values.flatMap(listTaints).some(({ origin }) => origin.source === 'file');
  if ((hashesFile || HASHES_FILE.test(recorder.within)) && !HARMLESS.test(recorder.within))
    recorder.record('hash', 'contents', { at: hash.origin.at, callee: hash.origin.name });
}

export const checkHash: SinkCheck = (call) => {
  const { recorder, callee, args, site } = call;
  const [first] = args.values;
  const named =
    first?.kind === 'external' && first.parent?.name === 'HashAlgorithmName' ? first.name : knownString(first);
  const algorithm = /md5|sha-?1(?!\d)/i.exec(`${callee.path} ${named ?? ''}`)?.[0];
  const purpose = args.named.get('usedforsecurity');
  if (algorithm === undefined || (purpose?.kind === 'constant' && purpose.value === false)) return undefined;
  const hash = makeTaint(new Origin('weak-hash', site.at, /md5/i.test(algorithm) ? 'MD5' : 'SHA-1'));
  checkHashed(recorder, hash, call);
  return hash;
};

/** `update`, `Write` and `ComputeHash` feed a hash that was created earlier. */
export function checkHashMethod(recorder: Recorder, call: ExternalCall): Value | undefined {
  const { receiver } = call;
  if (receiver?.kind !== 'taint' || receiver.origin.source !== 'weak-hash') return undefined;
  checkHashed(recorder, receiver, call);
  return receiver;
}

const isWeak = ({ origin }: Taint): boolean => origin.source === 'weak-hash' || origin.source === 'random';

export function checkNaming(recorder: Recorder, name: string, value: Value): void {
  if (!hasTaint(value, isWeak) || HARMLESS.test(name)) return;
  for (const { origin } of listTaints(value)) {
    const evidence = { at: origin.at, callee: origin.name, detail: cleanName(name) };
    if (origin.source === 'weak-hash' && NEEDS_STRONG_HASH.test(name)) recorder.record('hash', 'into', evidence);
    if (origin.source === 'random' && NEEDS_SECURE_RANDOM.test(name)) recorder.record('random', 'into', evidence);
  }
}
