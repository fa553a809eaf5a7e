import { knownString, listTaints } from '../interpreter/inspect.js';
import type { ExternalCall } from '../interpreter/machine.js';
import { textAt } from '../interpreter/scope.js';
import { makeTaint, Origin, type Taint, type Value } from '../interpreter/values.js';
import { cleanName, type Recorder } from './log.js';
import type { SinkCheck } from './sink-call.js';

const NEEDS_STRONG_HASH = /passw(?:or)?d|secret|token(?!s|iz)|signature|integrity/i;
const NEEDS_SECURE_RANDOM =
  /passw(?:or)?d|secret|(?<!progress_?|page_?)token(?!s|iz|_?count)|nonce|session_?id|api_?key|^otp$/i;
const HARMLESS = /cache|etag|fingerprint|delay|jitter/i;

function checkHashed(recorder: Recorder, hash: Taint, { args, site }: ExternalCall): void {
  const written =
    site.node?.args
      .filter(({ value }) => value.kind !== 'literal')
      .map(({ value }) => textAt(site.scope.span(value)).slice(0, 300)) ?? [];
  const names = [
    ...written.flatMap((text) => text.match(/\w+/g) ?? []),
    ...args.values.flatMap(listTaints).map(({ origin }) => origin.name),
  ];
  const name = names.find((each) => NEEDS_STRONG_HASH.test(each));
  if (name !== undefined && !HARMLESS.test(recorder.within))
    recorder.record('hash', 'over', { at: hash.origin.at, callee: hash.origin.name, detail: cleanName(name) });
}

export const checkHash: SinkCheck = (call) => {
  const { recorder, callee, args, site } = call;
  const algorithm = /md5|sha-?1(?!\d)/i.exec(`${callee.path} ${knownString(args.values[0]) ?? ''}`)?.[0];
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

export function checkNaming(recorder: Recorder, name: string, value: Value): void {
  for (const { origin } of listTaints(value)) {
    if (origin.source === 'input' || HARMLESS.test(name)) continue;
    const evidence = { at: origin.at, callee: origin.name, detail: cleanName(name) };
    if (origin.source === 'weak-hash' && NEEDS_STRONG_HASH.test(name)) recorder.record('hash', 'into', evidence);
    if (origin.source === 'random' && NEEDS_SECURE_RANDOM.test(name)) recorder.record('random', 'into', evidence);
  }
}
