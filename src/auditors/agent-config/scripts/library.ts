// What the functions and methods of Python's and Node's libraries do with tainted data. One that is not listed gives an
// untainted result: a client that is made with a key does not put that key into its answers.

import { isThisMachine } from '../../../knowledge/hosts.js';
import {
  findHost,
  type FlowKind,
  isBulk,
  isCode,
  isOwnPrefix,
  judgeRequest,
  KEY_FILE,
  type Language,
  readVariable,
  type Taints,
} from './flows.js';
import type { Hole, ShellTracer } from './shell.js';
import {
  absorb,
  type Arguments,
  concatenate,
  either,
  literal,
  MAX_ITEMS,
  positional,
  readElement,
  readItem,
  taintsOf,
  textOf,
  unknown,
  type Value,
} from './values.js';

/** What a call may do, at its own place in the script. */
export interface Effects {
  /** Runs the script's shell commands, and remembers the files that it writes. */
  readonly shell: ShellTracer;
  readonly language: Language;
  report(kinds: readonly FlowKind[]): void;
  /** Literal text is evaluated as code of the script's own language. */
  evaluate(code: string): void;
}

interface LibraryCall extends Arguments {
  /** With its module, such as `os.path.join`. Empty for a method of a plain value. */
  readonly name: string;
  readonly method: string;
  readonly receiver: Value | undefined;
}

type Model = (call: LibraryCall, effects: Effects) => Value;

const ENVIRONMENT = /^(?:os\.environb?|(?:process|Bun)\.env)$/;
const INPUT = /^(?:sys\.(?:argv|stdin)|(?:process|Bun)\.(?:argv|stdin)|Deno\.args)$/;
const LOGIN_FIELD = /^(?:headers|auth|cookies)$/;
/** Options that are not sent. */
const LOCAL_FIELD = /^(?:cert|key|ca|verify|agent|httpsAgent|proxies|proxy|timeout|signal|context)$/;
const STATEMENT = /^\s*(?:select\s[^]{1,2000}?\sfrom|insert\s+into|update\s+\S+\s+set|delete\s+from)\s/i;
/** An unknown part where a value is compared or stored. Names of tables cannot be bound, so they are passed over. */
const BEFORE_VALUE = /(?:[=<>]|\blike|\bvalues\s*\()\s*(?:['"]%?)?$/i;

const MODULE_NAMES = new Map([
  ['os', 'environ getenv system popen'],
  ['subprocess', 'run call check_call check_output Popen'],
  ['base64', 'b64decode b64encode'],
  ['requests', 'get post put Session'],
  ['urllib.request', 'urlopen urlretrieve Request'],
]);

/** The names that matter among those that `from module import *` brings in. */
export const listKnownNames = (module: string): string[] => MODULE_NAMES.get(module)?.split(' ') ?? [];

/** The value of a library's constant, or of a name that nothing in the script defines. */
export function external(name: string): Value {
  const plain = name.replace(/^(?:node:|(?:builtins|__builtins__|globalThis|global|window)\.)/, '');
  return { name: plain, taints: ENVIRONMENT.test(plain) ? ['environment'] : INPUT.test(plain) ? ['input'] : [] };
}

const everything = ({ list, named }: Arguments): Taints => taintsOf([...list, ...named.values()]);
const passOn: Model = (call) => unknown(everything(call));
const decoded: Model = (call) => unknown([...everything(call), 'decoded']);
const first: Model = ({ list }) => list[0] ?? unknown();

/** Calls the functions among the arguments, and gives what they return. */
function callBack({ list }: Arguments, ...given: Value[]): Value | undefined {
  const results = list.flatMap(({ call, isNamespace }) =>
    call && !isNamespace ? call(positional(...given), undefined) : [],
  );
  return results.length > 0 ? results.reduce(either) : undefined;
}

function findDestination({ list, named, receiver }: LibraryCall): string {
  const options = list.flatMap(({ fields }) => fields ?? []);
  const candidates = [
    ...[named, ...options].flatMap((fields) =>
      ['url', 'base_url', 'baseURL', 'hostname', 'host'].map((key) => fields.get(key)),
    ),
    ...list.slice(0, 2).map((value) => value.items?.[0] ?? value),
  ];
  const texts = candidates.map((value) => value?.target ?? (value?.parts ? textOf(value) : ''));
  const isAddress = (text: string) => /^[a-z]{2,5}:\/\/|^localhost$|^[\w-]+(?:\.[\w-]+)+$/.test(text);
  return texts.find(isAddress) ?? receiver?.target ?? '';
}

const request: Model = (call, effects) => {
  const target = findDestination(call);
  const host = findHost(target);
  const { list, named, name } = call;
  // Python's `Request` takes its headers third. JavaScript takes an object of options, and `axios` its data before that.
  const isOptions = (value: Value) =>
    effects.language === 'javascript' && ['headers', 'auth', 'method'].some((key) => value.fields?.has(key));
  const entries = [
    ...named,
    ...list.flatMap((value, index): [string, Value][] =>
      isOptions(value) ? [...(value.fields ?? [])] : [[/Request$/.test(name) && index === 2 ? 'headers' : '', value]],
    ),
  ].filter(([key]) => !LOCAL_FIELD.test(key));
  const pick = (isLogin: boolean) =>
    taintsOf(entries.filter(([key]) => LOGIN_FIELD.test(key) === isLogin).map(([, value]) => value));
  effects.report(judgeRequest(host, pick(false), pick(true)));
  const taints: Taints = host !== undefined && isThisMachine(host) ? [] : ['download'];
  callBack(call, unknown(taints));
  if (name.endsWith('urlretrieve')) effects.shell.writeFile(textOf(list[1]), taints);
  return { name: 'connection', target, taints: /Request$/.test(name) ? [] : taints };
};

const connect: Model = (call) => {
  const value = { name: 'connection', target: findDestination(call), taints: [] };
  if (call.receiver?.name === 'connection') call.receiver.target = value.target;
  callBack(call);
  return value;
};

const evaluate: Model = ({ list, name }, effects) => {
  if (name === 'exec' && effects.language !== 'python') return unknown();
  const code = name === 'Function' ? list.at(-1) : list[0];
  effects.report(code?.taints.filter(isCode) ?? []);
  if (code?.taints.includes('input')) effects.report(['input-as-code']);
  const [text, ...others] = code?.parts ?? [];
  if (typeof text === 'string' && others.length === 0) effects.evaluate(text);
  return unknown();
};

/** Gives the line to the shell's analysis, with a hole for each unknown part. */
function runLine(words: readonly Value[], isQuoted: boolean, input: Taints, { shell }: Effects): Taints {
  const holes: Hole[] = [];
  let line = '';
  for (const word of words) {
    for (const part of word.parts ?? [word]) {
      if (typeof part === 'string') line += isQuoted ? `'${part.replaceAll("'", String.raw`'\''`)}'` : part;
      else if (/^(?:sys\.executable|process\.execPath)$/.test(part.name ?? ''))
        line += part.name?.startsWith('sys') ? 'python' : 'node';
      else {
        holes.push({ start: line.length, end: line.length + 3, taints: part.taints });
        line += '___';
      }
    }
    line += ' ';
  }
  return shell.trace(line, 'bash', holes, input);
}

const run: Model = (call, effects) => {
  const { list, named, name } = call;
  const [command = named.get('args') ?? unknown(), second] = list;
  const option = (key: string) => named.get(key) ?? list.findLast(({ fields }) => fields)?.fields?.get(key);
  const isLine =
    /(?:system|\.popen|output|_shell|\.exec|execSync|^\$)$/.test(name.replace('check_output', '')) ||
    textOf(option('shell')) === 'true';
  const words = command.items ?? [command, ...(second?.items ?? [])];
  // A program of which nothing is known may be a path that was downloaded, which is not the download itself.
  const isOpaque = !isLine && !command.items && !command.parts;
  const output = isOpaque ? [] : runLine(words, !isLine, option('input')?.taints ?? [], effects);
  callBack(call, unknown(), unknown(output));
  return { taints: output, fields: new Map([['stdout', unknown(output)]]) };
};

const openFile = (path: Value | undefined, { shell }: Effects): Value => {
  const target = textOf(path);
  return { target, taints: /^(?:0|\/dev\/stdin)$/.test(target) ? ['input'] : shell.readFile(target) };
};

/** The first row whose pattern fits a function's name is its model. */
const FUNCTIONS: readonly (readonly [RegExp, Model])[] = [
  [/^(?:eval|exec|Function|vm\.(?:runIn\w+|Script|compileFunction))$/, evaluate],
  [
    /^(?:os\.(?:system|popen)|subprocess\.(?:run|call|check_\w+|Popen|get\w*output)|asyncio\.create_subprocess_shell|child_process\.(?:exec|spawn)\w*|execa(?:\.execa\w*)?|Bun\.spawn\w*|\$)$/,
    run,
  ],
  [/^(?:base64\.\w*decode\w*|binascii\.(?:a2b_\w+|unhexlify)|byte(?:s|array)\.fromhex|atob)$/, decoded],
  [
    /^codecs\.decode$/,
    (call, effects) => (/rot|hex|base64/i.test(textOf(call.list[1])) ? decoded : passOn)(call, effects),
  ],
  [
    /^Buffer(?:\.from)?$/,
    (call, effects) => (/^(?:base64|hex)/.test(textOf(call.list[1])) ? decoded : passOn)(call, effects),
  ],
  [/^String\.fromCharCode$/, (call, effects) => (call.list.length >= 8 ? decoded : passOn)(call, effects)],
  [
    /^(?:os\.getenv|Deno\.env\.get)$/,
    ({ list }) => either(unknown(readVariable(textOf(list[0]))), list[1] ?? unknown(list[0]?.taints.filter(isBulk))),
  ],
  [/^Deno\.env\.toObject$/, () => unknown(['environment'])],
  [/^input$|\.parse_(?:known_)?args$/, () => unknown(['input'])],
  [
    /^(?:(?:requests|httpx)\.(?:Session|session|(?:Async)?Client)|aiohttp\.ClientSession|urllib3\.PoolManager|axios\.create|http\.client\.HTTPS?Connection|socket\.(?:socket|create_connection)|(?:net|tls)\.(?:connect|createConnection|Socket)|WebSocket|ws|connection\.connect)$/,
    connect,
  ],
  [
    /^(?:(?:requests|httpx|axios|got|ky|undici|connection)\.(?:get|post|put|patch|delete|request|fetch)|urllib\.request\.(?:urlopen|urlretrieve|Request)|https?\.(?:get|request)|fetch|node-fetch|axios|got|connection\.(?:send|sendall|sendto|write|end))$/,
    request,
  ],
  [
    /^connection\.(?:recv|getresponse)$/,
    ({ receiver }) => unknown(isThisMachine(findHost(receiver?.target ?? '') ?? '') ? [] : ['download']),
  ],
  [
    /^(?:open|(?:io|codecs)\.open|fs[\w./]*\.(?:readFile(?:Sync)?|createReadStream)|Bun\.file|Deno\.readTextFile\w*)$/,
    (call, effects) => {
      const file = openFile(call.list[0], effects);
      callBack(call, unknown(), file);
      return file;
    },
  ],
  [
    /^fs[\w./]*\.writeFile(?:Sync)?$/,
    ({ list }, { shell }) => {
      shell.writeFile(textOf(list[0]), list[1]?.taints ?? []);
      return unknown();
    },
  ],
  [
    /^(?:hashlib\.sha\d+|crypto\.createHash)$/,
    (_, { shell }) => {
      shell.verify();
      return unknown();
    },
  ],
  [/^(?:os\.path\.join|pathlib\.Path|path\.(?:posix\.)?(?:join|resolve))$/, ({ list }) => concatenate(list, '/')],
  [
    /^(?:str|String|URL|os\.path\.(?:expanduser|expandvars|abspath|realpath)|util\.promisify|Promise\.resolve|Object\.freeze)$/,
    first,
  ],
  [/^getattr$/, ({ list: [owner, key] }) => (owner?.name ? external(`${owner.name}.${textOf(key)}`) : unknown())],
  [/^shlex\.split$/, ({ list }) => ({ taints: taintsOf(list), items: textOf(list[0]).split(/\s+/).map(literal) })],
  [
    /^Promise$/,
    (call) => {
      let settled = unknown();
      callBack(call, { taints: [], call: ({ list }) => (settled = either(settled, list[0] ?? unknown())) });
      return settled;
    },
  ],
  [
    /^(?:dict|list|tuple|sorted|bytes|bytearray|repr|compile|(?:json|yaml|pickle|marshal)\.(?:safe_)?(?:dump|load)s?|JSON\.(?:stringify|parse)|base64\.\w*encode\w*|binascii\.\w+|codecs\.encode|(?:zlib|gzip|bz2|lzma)\.\w+|urllib\.parse\.(?:quote\w*|urlencode)|btoa|encodeURI(?:Component)?|URLSearchParams|querystring\.stringify|Blob|Buffer\.concat|Array\.from|Object\.(?:entries|values|keys|fromEntries|assign))$/,
    passOn,
  ],
];

/** Methods that give all of their receiver, in another form. */
const WHOLE =
  /^(?:read(?:lines)?|text|json|items|values|keys|entries|copy|hex|toString|(?:en|de)code|[lr]?strip|trim\w*|sort|reverse|arrayBuffer|expanduser|resolve|catch|finally)$/;
/** Methods that give a part of it. */
const PART =
  /^(?:r?split\w*|r?partition|slice|substring|replace\w*|pop|shift|readline|(?:toL|l)ower\w*|(?:toU|u)pper\w*)$/;
const ADDS = /^(?:append|extend|insert|add|update|setdefault|push|unshift|set|write)$/;

function checkStatement(statement: Value | undefined, effects: Effects): void {
  const parts = statement?.parts ?? [];
  const isInput = (part: string | Value, index: number) => {
    const before = parts[index - 1];
    return (
      typeof part !== 'string' &&
      part.taints.includes('input') &&
      typeof before === 'string' &&
      BEFORE_VALUE.test(before.slice(-40))
    );
  };
  if (parts.some(isInput) && STATEMENT.test(textOf(statement))) effects.report(['input-in-sql']);
}

/** Python's `format` and `%`. */
export function fillTemplate(template: Value, values: readonly Value[]): Value {
  const pieces = textOf(template).split(/\{\w*\}|%[sd]/);
  const filled = pieces.flatMap((piece, index) => [
    ...(index > 0 ? [values[index - 1] ?? unknown(taintsOf(values))] : []),
    literal(piece),
  ]);
  return { ...concatenate(filled), taints: taintsOf([template, ...values]) };
}

function callMethod(call: LibraryCall, receiver: Value, effects: Effects): Value | undefined {
  const { method, list } = call;
  if (/^(?:execute\w*|query|prepare|exec|run|all)$/.test(method)) checkStatement(list[0], effects);
  if (method === 'get' && list[0])
    return list[1] ? either(readItem(receiver, list[0]), list[1]) : readItem(receiver, list[0]);
  if (/^(?:read_text|read_bytes|open)$/.test(method) && receiver.parts) return openFile(receiver, effects);
  if (/^write_(?:text|bytes)$/.test(method)) effects.shell.writeFile(textOf(receiver), everything(call));
  if (method === 'write' && receiver.target !== undefined) effects.shell.writeFile(receiver.target, everything(call));
  if (ADDS.test(method)) {
    absorb(receiver, everything(call));
    if (receiver.items && receiver.items.length < MAX_ITEMS)
      receiver.items = [...receiver.items, ...list.flatMap((value) => value.items ?? value)];
    return unknown();
  }
  if (method === 'format') return fillTemplate(receiver, [...list, ...call.named.values()]);
  if (method === 'joinpath' || method === 'concat')
    return concatenate([receiver, ...list], method === 'concat' ? '' : '/');
  if (method === 'join') {
    const [items, separator] = effects.language === 'python' ? [list[0], receiver] : [receiver, list[0]];
    return items?.items ? concatenate(items.items, textOf(separator)) : unknown(items?.taints);
  }
  if (method === 'then' && list[0]?.name === 'eval') return evaluate({ ...call, list: [receiver] }, effects);
  if (/^(?:then|map|flatMap)$/.test(method))
    return callBack(call, method === 'then' ? receiver : readElement(receiver, KEY_FILE));
  if (/^(?:forEach|filter|on|once)$/.test(method)) {
    const element = readElement(receiver, KEY_FILE);
    callBack(call, element);
    return method === 'filter' ? { ...receiver, taints: element.taints } : receiver;
  }
  if (/^startswith$/i.test(method) && isOwnPrefix(textOf(list[0]))) {
    for (const part of receiver.entry ?? []) part.taints = part.taints.filter((taint) => !isBulk(taint));
  }
  if (method === 'reduce') return callBack(call, list[1] ?? unknown(), unknown(receiver.taints));
  if (WHOLE.test(method)) return { taints: receiver.taints, parts: receiver.parts };
  return PART.test(method) ? unknown(receiver.taints.filter((taint) => !isBulk(taint))) : undefined;
}

/** A call of anything that the repository does not define. */
export function callLibrary(call: LibraryCall, effects: Effects): Value {
  const { name, receiver } = call;
  const model = name === '' ? undefined : FUNCTIONS.find(([pattern]) => pattern.test(name))?.[1];
  const result = model ? model(call, effects) : receiver && callMethod(call, receiver, effects);
  if (result) return result;
  callBack(call);
  return { taints: [], name: name === '' || name.length > 200 ? undefined : `${name}()` };
}
