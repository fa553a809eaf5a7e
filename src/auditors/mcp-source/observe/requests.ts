import { alternatives, partsOf } from '../interpreter/choice.js';
import { GUARD, holds } from '../interpreter/guards.js';
import { contentsOf, inputsOf, outline } from '../interpreter/inspect.js';
import { settled } from '../interpreter/scope.js';
import { allArguments, isInput, Origin, type Single, type Taint, taintOf } from '../interpreter/values.js';
import type { SinkCall, SinkCheck } from './sink-call.js';

/** All that may stand before an input that is, or is part of, the host. */
const BEFORE_HOST = /^(?:(?:[a-z]{1,10}|\ufffc):\/\/[^/?#]*)?$/i;
const CREDENTIAL_FIELD = /^(?:authorization|auth|(?:x-)?api[-_]?key|(?:x-|private-)?(?:auth-|access-)?token|cookie)$/i;

function hostChooser(url: Single): Taint | undefined {
  const parts = partsOf(url);
  return parts.filter(isInput).find((input) => {
    const before = outline({ kind: 'text', parts: parts.slice(0, parts.indexOf(input)) });
    return !holds(input.guards, GUARD.host) && BEFORE_HOST.test(input === parts[0] ? '' : before);
  });
}

/** The server's own credential, as opposed to one that the caller supplies. */
function sendsCredential({ args, callee }: SinkCall): boolean {
  const contents = contentsOf([...allArguments(args), callee], {
    limit: 300,
    enters: ({ name }) => /^(?:create|extend|\w*Client\w*|Session|get|post|put|patch|delete|request)$/.test(name),
  });
  const fields = contents.flatMap((value) => {
    if (value.kind === 'table') return [...value.fields].map(([name, cell]) => [name, settled(cell)] as const);
    return value.kind === 'foreign' ? [...(value.args?.named ?? [])] : [];
  });
  return [...fields, ...args.named].some(
    ([name, value]) =>
      CREDENTIAL_FIELD.test(name) && inputsOf(value).length === 0 && !(value.kind === 'constant' && !value.value),
  );
}

export const checkRequest: SinkCheck = (call) => {
  const { log, note, targets, callee } = call;
  log.see('effect', 'network', note);
  const input = targets
    .flatMap(alternatives)
    .map(hostChooser)
    .find((found) => found);
  if (input) log.see('request', sendsCredential(call) ? 'credential' : 'host', { ...note, input });
  return /NewRequest|HttpRequestMessage|goto/.test(callee.name) ? undefined : taintOf(new Origin('network', note.at));
};
