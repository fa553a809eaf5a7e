/** What a script can use without defining it: the arguments of actions/github-script, Node's modules and the built-ins. */
import { wordSet } from '../../../../core/collections.js';
import type { Site } from '../../model/scripts.js';
import { listCaptures, type RegExpSource, replaceMatches } from '../captures.js';
import { applyCommandFile, isCommandFile } from '../command-files.js';
import { fetchedObject, findRestReply } from '../contexts.js';
import { StepRun } from '../step-run.js';
import { isOutsider, isSanitisingPattern, isValidatingPattern, mergeOrigins, readAt } from '../taint.js';
import {
  arrayValue,
  constant,
  derivedFrom,
  deserialise,
  isConstant,
  knownText,
  lazyObject,
  mapOrigins,
  objectValue,
  SAFE,
  sanitise,
  serialise,
  tainted,
  type Value,
} from '../value.js';
import { inWorkspace, RUNNER_PATHS } from '../workspace.js';
import {
  CLEAN,
  fromData,
  fromReference,
  joinValues,
  listReferences,
  ScriptMemory,
  type ScriptValue,
} from './memory.js';

interface LibraryCall {
  /** The dotted name of the function, whatever the script calls it. For a method of some other value, `.method`. */
  readonly path: string;
  /** The name as written, for messages. */
  readonly written: string;
  readonly receiver: ScriptValue;
  /** An array. */
  readonly args: ScriptValue;
  readonly site: Site;
}

/** A call with its first two arguments read. */
type Call = LibraryCall & { readonly first: ScriptValue; readonly second: ScriptValue };

const GIVES_NO_TEXT = wordSet(`parseInt parseFloat Number Boolean encodeURIComponent isNaN isArray isInteger includes
  startsWith endsWith test has indexOf lastIndexOf search localeCompare digest existsSync toFixed getTime`);
const MATCHES = wordSet('match matchAll exec');
const RUNS_TEXT = /^(?:eval|Function|child_process\.exec|[\w.]*execSync)$/;
/** The toolkit's `exec` starts no shell, so its text is arguments rather than code. */
const RUNS_PROGRAM = /^exec\.(?:exec|getExecOutput)$/;
const KNOWN_MODULE = /^(?:node:|@actions\/)?(child_process|core|exec)$/;

const REPLIES: readonly [method: RegExp, kind: 'issue' | 'pull_request' | 'comment', many: boolean][] = [
  [/\.pulls\.get$/, 'pull_request', false],
  [/\.(?:pulls\.list|listPullRequestsAssociatedWithCommit)$/, 'pull_request', true],
  [/\.issues\.get$/, 'issue', false],
  [/\.issues\.listForRepo$/, 'issue', true],
  [/\.issues\.getComment$/, 'comment', false],
  [/\.(?:issues\.listComments|pulls\.listReviews|pulls\.listReviewComments)$/, 'comment', true],
];

const libraryValue = (path: string) => fromReference({ kind: 'library', path });
const lastSegment = (path: string) => path.slice(path.lastIndexOf('.') + 1);

/** Whether the value is a regular expression, and every one that it may be passes the test. */
function isRegExp(value: ScriptValue, test: (pattern: string, flags: string) => boolean): boolean {
  const { references } = value;
  return references.length > 0 && references.every((one) => one.kind === 'regexp' && test(one.pattern, one.flags));
}

/** With the `m` flag the anchors match at every line. */
const isValidator = (value: ScriptValue): boolean =>
  isRegExp(value, (pattern, flags) => !flags.includes('m') && isValidatingPattern(pattern));

/** The `data` of the reply to a method of Octokit, or to the `route` that `request` or `paginate` is given. */
function replyData(path: string, route: Value, site: Site): Value {
  const [, kind, many] = REPLIES.find(([method]) => method.test(path)) ?? [];
  const item = kind && fetchedObject(kind, path.split('.').slice(-2).join('.'));
  const reply = item ? (many ? arrayValue([item]) : item) : findRestReply(route, 'the API');
  return reply ? mapOrigins(reply, (origin) => readAt(origin, site)) : SAFE;
}

const toResponse = (data: Value) => fromData(objectValue([['data', data]]));

export class ScriptLibrary {
  readonly #step: StepRun;
  readonly #memory: ScriptMemory;

  constructor(step: StepRun, memory: ScriptMemory) {
    this.#step = step;
    this.#memory = memory;
  }

  /** The value of a name that the script does not declare. */
  global(name: string, site: Site): ScriptValue {
    const step = this.#step;
    if (name === 'context') {
      const find = (key: string) => step.field(site, 'github', key === 'payload' ? 'event' : key);
      return fromData(lazyObject(() => ['payload'], find));
    }
    if (name !== 'process') return name === 'undefined' ? CLEAN : libraryValue(name);
    const find = (key: string) => step.processVariable(key.toUpperCase(), site);
    const env = lazyObject(() => step.ownEnvironment.names(), find);
    // Data only: joined with a library reference, a variable such as `GITHUB_OUTPUT` would lose its known text.
    return fromData(objectValue([['env', env]]));
  }

  /** The value as a string. An array gives its elements, and any other object none of its content. */
  toText(value: ScriptValue): Value {
    const arrays = listReferences(value, 'object').filter(({ isArray }) => isArray);
    return arrays.length > 0 ? tainted(this.#memory.collectOrigins(value)) : value.data;
  }

  /** Sets the output `result` to what the script returns. */
  setResult(value: ScriptValue, site: Site): void {
    const isString = knownText(this.#step.input('result-encoding')) === 'string' || isConstant(value.data);
    const result = isString ? tainted(this.toText(value).origins) : serialise(this.#memory.snapshot(value));
    this.#step.setOutput('result', result, site);
  }

  call(given: LibraryCall): ScriptValue {
    const read = (index: string) => this.#memory.readField(given.args, index);
    const call = { ...given, first: read('0'), second: read('1') };
    return (
      this.#callRunner(call) ??
      this.#callGlobal(call) ??
      this.#callMethod(call) ??
      this.#callRegExp(call) ??
      this.#callUnknown(call)
    );
  }

  /** Which operand of a method is harmless if the call gives a truthy result, as in `/^\d+$/.test(text)`. */
  findValidated(method: string, receiver: ScriptValue, args: ScriptValue): 'argument' | 'receiver' | undefined {
    if (method === 'match') return isValidator(this.#memory.readField(args, '0')) ? 'receiver' : undefined;
    if (method === 'test') return isValidator(receiver) ? 'argument' : undefined;
    const isLookUp = (method === 'includes' || method === 'has') && listReferences(receiver, 'object').length > 0;
    return isLookUp && this.#memory.collectOrigins(receiver).length === 0 ? 'argument' : undefined;
  }

  /** Calls a callback any number of times. `args` is asked again in each round. */
  #callBack(callback: ScriptValue, args: (results: ScriptValue) => ScriptValue[]): ScriptValue {
    const memory = this.#memory;
    const results = memory.newCell(CLEAN);
    for (const target of listReferences(callback, 'function')) {
      memory.repeat(() => {
        memory.add(results, target.call(memory.newArray(args(results.value)), CLEAN));
      });
    }
    // A function of the library, as in `map(String)`, may return what it is given.
    const isLibrary = listReferences(callback, 'library').some(({ path }) => !GIVES_NO_TEXT.has(lastSegment(path)));
    return isLibrary ? joinValues([results.value, ...args(CLEAN).slice(0, 1)]) : results.value;
  }

  /** As the toolkit writes a value: text as it is, and anything else as JSON. */
  #toCommandValue(value: ScriptValue): Value {
    const data = this.#memory.snapshot(value);
    const isObject = listReferences(value, 'object').length > 0 || (data.structure && data.origins.length === 0);
    return isObject && value.data.origins.length === 0
      ? { ...serialise(data), field: data.field }
      : { ...data, origins: mergeOrigins([data.origins, this.toText(value).origins]) };
  }

  #callOctokit({ path, site, args, first }: Call): ScriptValue {
    if (path.endsWith('.downloadArtifact')) this.#step.downloadArtifact(undefined, site, 'downloadArtifact');
    if (!path.includes('.paginate')) return toResponse(replyData(path, first.data, site));
    const [method] = listReferences(first, 'library');
    const page = replyData(method?.path ?? '', first.data, site);
    if (path.endsWith('.iterator')) return this.#memory.newArray([], toResponse(page));
    const mapper = { data: SAFE, references: listReferences(this.#memory.readElement(args), 'function') };
    return mapper.references.length > 0 ? this.#callBack(mapper, () => [toResponse(page)]) : fromData(page);
  }

  /** The functions that reach outside the script. */
  #callRunner(call: Call): ScriptValue | undefined {
    const { path, written, site, args, second } = call;
    if (/^(?:github|octokit)\./.test(path)) return this.#callOctokit(call);
    const step = this.#step;
    const method = lastSegment(path);
    const first = call.first.data;
    const file = () => inWorkspace(first);
    if (method === 'readFileSync' || method === 'readFile') {
      const content = fromData(step.readFile(file(), site));
      this.#callBack(this.#memory.readElement(args), () => [CLEAN, content]);
      return content;
    }
    if (path === 'require' || path === 'import') {
      if (/^[./]/.test(knownText(first))) step.useFiles({ runs: [file()], mayRun: [] }, site, path);
      const name = KNOWN_MODULE.exec(knownText(first))?.[1];
      return libraryValue(name ?? 'module');
    }
    if (path === 'core.setOutput')
      step.setOutput(isConstant(first) ? knownText(first) : undefined, this.#toCommandValue(second), site);
    else if (path === 'core.exportVariable') step.exportVariable(first, this.#toCommandValue(second), site, true);
    else if (path === 'core.addPath') step.addToPath(first, site);
    else if (written === 'process.exit') this.#memory.isReachable = false;
    else if (/^(?:append|write)File(?:Sync)?$/.test(method)) {
      if (isCommandFile(file())) applyCommandFile(step, file(), [{ value: second.data, site }]);
      else if (isConstant(first)) step.workspace.write(file(), second.data, method.startsWith('append'));
    } else if (RUNS_TEXT.test(path) || RUNS_PROGRAM.test(path)) {
      // The body of a `Function` is its last argument.
      const code = path === 'Function' ? this.#memory.readElement(args).data : first;
      if (RUNS_TEXT.test(path)) step.runAsCode(code, site, written);
      if (!/^(?:git|gh)\b/.test(knownText(first)))
        step.useFiles({ runs: [], mayRun: [RUNNER_PATHS.workspace] }, site, written);
    } else return undefined;
    return CLEAN;
  }

  /** The built-in functions that keep the shape of their argument. A promise is taken for the value that it gives. */
  #callGlobal({ path, args, first, second }: Call): ScriptValue | undefined {
    const memory = this.#memory;
    switch (path) {
      case 'JSON.stringify':
        return fromData(serialise(memory.snapshot(first)));
      case 'JSON.parse':
        return fromData(isConstant(first.data) ? SAFE : deserialise(first.data));
      case 'RegExp': {
        const flags = second === CLEAN ? constant('') : second.data;
        if (!isConstant(first.data) || !isConstant(flags)) return undefined;
        return fromReference({ kind: 'regexp', pattern: knownText(first.data), flags: knownText(flags) });
      }
      case 'Promise.resolve':
      case 'Promise.all':
      case 'Object.freeze':
      case 'structuredClone':
      case 'module.promisify':
        return first;
      case 'Promise': {
        const result = memory.newCell(CLEAN);
        const resolve = (values: ScriptValue) => {
          memory.add(result, memory.readElement(values));
          return CLEAN;
        };
        this.#callBack(first, () => [fromReference({ kind: 'function', call: resolve })]);
        return result.value;
      }
      case 'Array.from': {
        const item = () => memory.readElement(first);
        return memory.newArray([], second.references.length === 0 ? item() : this.#callBack(second, () => [item()]));
      }
      case 'Set':
      case 'Map':
      case 'Object.values':
        return memory.newArray([], memory.readElement(first));
      case 'Object.keys':
        return memory.newArray([], memory.readKeys(first));
      case 'Object.entries':
        return memory.newArray([], memory.newArray([memory.readKeys(first), memory.readElement(first)]));
      case 'Object.fromEntries': {
        const object = fromReference(memory.newObject());
        const entry = memory.readElement(first);
        memory.writeField(object, joinValues([CLEAN, memory.readField(entry, '0')]), memory.readField(entry, '1'));
        return object;
      }
      case 'Object.assign':
        for (const source of memory.listItems(args).slice(1)) memory.copyFields(first, source);
        return first;
      default:
        return undefined;
    }
  }

  /** The methods of arrays, sets, maps and promises. A set is an array, and a map an array of pairs. */
  #callMethod({ path, receiver, args, first, second }: Call): ScriptValue | undefined {
    const memory = this.#memory;
    const element = () => memory.readElement(receiver);
    const visit = () => this.#callBack(first, () => [element(), CLEAN, receiver]);
    const store = (item: ScriptValue) => {
      for (const { others } of listReferences(receiver, 'object')) memory.add(others, item);
    };
    // A string has `slice` and `concat` too. Its taint stays, but its text is no longer known.
    const reshaped = (items: ScriptValue) => ({ ...memory.newArray([], items), data: tainted(receiver.data.origins) });
    switch (path) {
      case '.forEach':
      case '.some':
      case '.every':
      case '.findIndex':
        visit();
        return CLEAN;
      case '.map':
        return memory.newArray([], visit());
      case '.flatMap':
      case '.flat': {
        const items = path === '.flat' ? element() : visit();
        return memory.newArray([], joinValues([items, memory.readElement(items)]));
      }
      case '.find':
      case '.findLast':
      case '.at':
      case '.pop':
        visit();
        return element();
      case '.filter':
      case '.slice':
      case '.toSorted':
      case '.toReversed':
        visit();
        return reshaped(element());
      case '.concat': {
        const given = memory.readElement(args);
        const items = joinValues([element(), given, memory.readElement(given)]);
        return { ...reshaped(items), data: derivedFrom([receiver.data, given.data]) };
      }
      case '.reduce':
      case '.reduceRight':
        return joinValues([second, this.#callBack(first, (results) => [joinValues([second, results]), element()])]);
      case '.push':
      case '.add':
        store(memory.readElement(args));
        return path === '.add' ? receiver : CLEAN;
      // These move the elements, so that any index may hold any of them.
      case '.unshift':
      case '.splice':
      case '.shift':
      case '.sort':
      case '.reverse':
        store(joinValues([element(), path === '.sort' ? CLEAN : memory.readElement(args)]));
        return path === '.shift' ? element() : receiver;
      case '.set':
        store(memory.newArray([first, second]));
        return receiver;
      case '.get':
        return memory.readField(element(), '1');
      case '.join':
        return fromData(derivedFrom([receiver.data, this.toText(element()), first.data]));
      case '.then':
        this.#callBack(second, () => []);
        return this.#callBack(first, () => [receiver]);
      case '.catch':
      case '.finally':
        return joinValues([receiver, this.#callBack(first, () => [])]);
      case '.trim':
      case '.toString':
      case '.bind':
        return isConstant(receiver.data) ? CLEAN : receiver;
      default:
        return undefined;
    }
  }

  /** The methods that apply a regular expression, when it is known which ones that may be. */
  #callRegExp({ path, receiver, first, second }: Call): ScriptValue | undefined {
    const method = lastSegment(path);
    const [given, subject] = method === 'exec' ? [receiver, first] : [first, receiver];
    const isReplacement = method.startsWith('replace') && second.references.length === 0;
    if (!(isReplacement || MATCHES.has(method)) || !isRegExp(given, () => true)) return undefined;
    const text = derivedFrom([this.toText(subject)]);
    return joinValues(
      listReferences(given, 'regexp').map((regexp) =>
        isReplacement ? fromData(replaceMatches(text, regexp, second.data)) : this.#match(method, text, regexp),
      ),
    );
  }

  #match(method: string, text: Value, { pattern, flags }: RegExpSource): ScriptValue {
    const memory = this.#memory;
    memory.spend(pattern.length / 20);
    const captures = listCaptures(text, pattern);
    if (!captures) return fromData(text);
    const items = captures.map(({ value }) => fromData(value));
    // With the `g` flag, `match` lists whole matches and no groups.
    if (method === 'match' && flags.includes('g')) return memory.newArray([], items[0]);
    const named = captures.flatMap(({ name, value }) => (name ? [[name.toLowerCase(), value] as const] : []));
    const match = memory.newArray(items);
    memory.writeField(match, fromData(constant('groups')), fromData(objectValue(named)));
    return method === 'matchAll' ? memory.newArray([], match) : match;
  }

  /** Any other function may return any text that it was given, and may pass that to any function that it was given. */
  #callUnknown({ path, receiver, args, first, second }: Call): ScriptValue {
    const method = lastSegment(path);
    const inputs = [receiver, ...this.#memory.listItems(args)];
    // Which field of an object the function reads cannot be told, so taint in a field is only a possibility.
    const held = this.#memory.collectOrigins(args).find(isOutsider);
    const texts = derivedFrom(inputs.map((input) => this.toText(input))).origins;
    const given = tainted(held && !texts.some(isOutsider) ? [...texts, { ...held, kind: 'unknown' }] : texts);
    const callbacks = { data: SAFE, references: inputs.flatMap((input) => listReferences(input, 'function')) };
    const results = this.#callBack(callbacks, () => [fromData(given), fromData(given)]);
    // A callback of `replace` is given each match, and what it returns is among the results.
    const isSanitiser =
      method.startsWith('replace') &&
      second.data.origins.length === 0 &&
      isRegExp(first, (text, flags) => flags.includes('g') && isSanitisingPattern(text));
    return joinValues([fromData(GIVES_NO_TEXT.has(method) || isSanitiser ? sanitise(given) : given), results]);
  }
}
