import { alternatives, textParts } from '../interpreter/choice.js';
import { GUARD, holds } from '../interpreter/guards.js';
import { collectContents, listInputs, outline } from '../interpreter/inspect.js';
import { force } from '../interpreter/scope.js';
import { allArguments, isInput, makeTaint, Origin, type Single, type Taint } from '../interpreter/values.js';
import type { SinkCall, SinkCheck } from './sink-call.js';

/** All that may stand before an input that is, or is part of, the host. */
const BEFORE_HOST = /^(?:(?:[a-z]{1,10}|\ufffc):\/\/[^/?#]*)?$/i;
const CREDENTIAL_FIELD = /^(?:authorization|auth|(?:x-)?api[-_]?key|(?:x-|private-)?(?:auth-|access-)?token|cookie)$/i;

function findHostInput(url: Single): Taint | undefined {
  const parts = textParts(url);
  return parts.filter(isInput).find((input) => {
    const before = outline({ kind: 'text', parts: parts.slice(0, parts.indexOf(input)) });
    return !holds(input.guards, GUARD.host) && BEFORE_HOST.test(input === parts[0] ? '' : before);
  });
}

/** The server's own credential, as opposed to one that the caller supplies. */
function sendsCredential({ args, callee }: SinkCall): boolean {
  const contents = collectContents([...allArguments(args), callee], {
    limit: 300,
    enters: ({ name }) => /^(?:create|extend|\w*Client\w*|Session|get|post|put|patch|delete|request)$/.test(name),
  });
  const fields = contents.flatMap((value) => {
    if (value.kind === 'table') return [...value.fields].map(([name, cell]) => [name, force(cell)] as const);
    return value.kind === 'external' ? [...(value.args?.named ?? [])] : [];
  });
  return [...fields, ...args.named].some(
    ([name, value]) =>
      CREDENTIAL_FIELD.test(name) && listInputs(value).length === 0 && !(value.kind === 'constant' && !value.value),
  );
}

export const checkRequest: SinkCheck = (call) => {
  const { recorder, evidence, targets, callee } = call;
  recorder.record('effect', 'network', evidence);
  const input = targets
    .flatMap(alternatives)
    .map(findHostInput)
    .find((found) => found);
  if (input) recorder.record('request', sendsCredential(call) ? 'credential' : 'host', { ...evidence, input });
  return /NewRequest|HttpRequestMessage|goto/.test(callee.name)
    ? undefined
    : makeTaint(new Origin('network', evidence.at));
};
