import type { Expression } from '../form/form.js';
import { alternatives } from '../interpreter/choice.js';
import { contentsOf, fieldOf, isTrue, optionOf, stringOf, stringsOf } from '../interpreter/inspect.js';
import type { OutsideCall } from '../interpreter/machine.js';
import { type Arguments, type Closure, type Foreign, type Value } from '../interpreter/values.js';

export const NAME = /^(?:name|Name|toolName)$/;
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
}: OutsideCall): boolean {
  const isToolCall =
    method?.kind === 'foreign' ? method.name === 'CallToolRequestSchema' : stringOf(method) === 'tools/call';
  return callee.name === 'setRequestHandler' && !isToolCall;
}

export const closuresOf = (value: Value | undefined): Closure[] =>
  alternatives(value).filter((single) => single.kind === 'closure');
/** The server itself holds the declarations of all its tools, so a walk over one declaration stays out of it. */
export const isBuilder = ({ path }: Foreign): boolean => !/(?:Server|FastMCP)\(\)$/.test(path);

export function isReadOnly(declaration: readonly Value[]): boolean {
  return contentsOf(declaration, { enters: isBuilder, limit: 400 }).some((value) => {
    if (value.kind === 'foreign' && value.name === 'WithReadOnlyHintAnnotation') return isTrue(value.args?.values[0]);
    const hint = fieldOf(value, /^read_?only(?:_?hint)?$/i);
    const flag = hint?.kind === 'foreign' ? hint.args?.values[0] : hint;
    return flag?.kind === 'constant' && flag.value === true;
  });
}

/** The name is an argument, a field of one, or what `NewTool` was given. Go's `AddTool` takes the server first. */
export function nameIn(args: Arguments): string | undefined {
  const leading = [...args.values.slice(0, 2), args.named.get('Tool')].flatMap(alternatives);
  const built = leading.map((value) =>
    value.kind === 'foreign' && value.name.startsWith('NewTool') ? value.args?.values[0] : undefined,
  );
  const [first, second] = args.values;
  const followsServer = first?.kind === 'foreign' && first.path.endsWith('Server()');
  const candidates = [
    args.named.get('name'),
    args.named.get('Name'),
    followsServer ? second : first,
    ...built,
    optionOf(args, NAME),
  ];
  return candidates.flatMap(stringsOf).find((name) => TOOL_NAME.test(name));
}
