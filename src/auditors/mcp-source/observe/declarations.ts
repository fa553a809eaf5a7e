import type { Expression } from '../form/form.js';
import { alternatives } from '../interpreter/choice.js';
import { collectContents, findField, findOption, isTrue, knownString, knownStrings } from '../interpreter/inspect.js';
import type { ExternalCall } from '../interpreter/machine.js';
import type { Arguments, Closure, External, Value } from '../interpreter/values.js';

export const NAME_FIELD = /^(?:name|Name|toolName)$/;
export const TOOL_NAME = /^[\w.:/-]{1,128}$/;

export const mentions = (type: Expression | undefined, name: RegExp): boolean =>
  type?.kind === 'name'
    ? name.test(type.name)
    : type?.kind === 'member' && type.key.kind === 'literal' && name.test(String(type.key.value));

export const REQUEST_TYPE = /^CallTool(?:Request|Params\w*)$/;

/** `setRequestHandler` also takes the handlers that list tools, prompts and resources. */
export function registersOtherRequest({
  callee,
  args: {
    values: [method],
  },
}: ExternalCall): boolean {
  const isToolCall =
    method?.kind === 'external' ? method.name === 'CallToolRequestSchema' : knownString(method) === 'tools/call';
  return callee.name === 'setRequestHandler' && !isToolCall;
}

export const listClosures = (value: Value | undefined): Closure[] =>
  alternatives(value).filter((single) => single.kind === 'closure');
/** The server itself holds the declarations of all its tools, so a walk over one declaration stays out of it. */
export const isBuilder = ({ path }: External): boolean => !/(?:Server|FastMCP)\(\)$/.test(path);

export function isReadOnly(declaration: readonly Value[]): boolean {
  return collectContents(declaration, { enters: isBuilder, limit: 400 }).some((value) => {
    if (value.kind === 'external' && value.name === 'WithReadOnlyHintAnnotation') return isTrue(value.args?.values[0]);
    const hint = findField(value, /^read_?only(?:_?hint)?$/i);
    const flag = hint?.kind === 'external' ? hint.args?.values[0] : hint;
    return flag?.kind === 'constant' && flag.value === true;
  });
}

/** The name is an argument, a field of one, or what `NewTool` was given. Go's `AddTool` takes the server first. */
export function findToolName(args: Arguments): string | undefined {
  const leading = [...args.values.slice(0, 2), args.named.get('Tool')].flatMap(alternatives);
  const built = leading.map((value) =>
    value.kind === 'external' && value.name.startsWith('NewTool') ? value.args?.values[0] : undefined,
  );
  const [first, second] = args.values;
  const followsServer = first?.kind === 'external' && first.path.endsWith('Server()');
  const candidates = [
    args.named.get('name'),
    args.named.get('Name'),
    followsServer ? second : first,
    ...built,
    findOption(args, NAME_FIELD),
  ];
  return candidates.flatMap(knownStrings).find((name) => TOOL_NAME.test(name));
}
