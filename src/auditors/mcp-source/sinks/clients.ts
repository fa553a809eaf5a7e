import { allAlternatives, applyFacts, collectTaints, listInputs, outline, spreadLists } from '../domain/choice.js';
import {
  allArguments,
  type Arguments,
  type External,
  force,
  isInput,
  isUnknown,
  type Single,
  toArguments,
  type Value,
} from '../domain/values.js';
import { BEFORE_HOST, checkHost, listInputsAfter, sendsCredential } from './network.js';
import { parameterName, type SinkCall } from './recorder.js';

// The clients of libraries that no table lists. One is known by its name and its options, and whoever chooses its base
// URL chooses where every later request goes.

const CLIENT =
  /(?:client|api|sdk|connection(?:String)?|session|config(?:uration)?|options)(?:Builder|Factory|v?\d)?$|^(?:New|create_?)\w*Client/i;
const CONSTRUCTOR = /^[A-Z]|^(?:create|connect|configure|init|build|resource$|from_)/;
const NO_CLIENT = /error|exception|result|response|content|^(?:ur[li]|log\w*)$/i;
const NO_CLIENT_LIBRARY =
  /^(?:<|zod|pydantic|(?:fast)?mcp\b|@modelcontextprotocol|(?:fmt|strings|errors)\.)|\/mcp\.\w+$/;
/** Tools that reach a database or a shell are given its host by design. */
const OTHER_PROTOCOL =
  /sql|^pg\b|psycopg|asyncpg|pgx|mongo|redis|ssh|paramiko|fabric|ftp|smtp|imap|mqtt|tcp|socket|^(?:net|tls)\./i;

const BASE =
  '(?:base|api|server|instance|service|prefix|account|vault|endpoint|host|cluster|org(?:anization)?|enterprise)_?(?:ur[li]s?|address|base|host|endpoint)';
const BASE_OPTION = new RegExp(`^(?:${BASE}|\\w{1,20}_(?:api_base|base_url|endpoint))$`, 'i');
const SETS_BASE = new RegExp(`^(?:with|set)_?(?:${BASE}|endpoint)$`, 'i');
/** These name a server only among a client's options. */
const ADDRESS_OPTION = /^(?:ur[li]|endpoint|hosts?|hostname|server|(?:sub)?domain|address(?:es)?|node|base_?path)$/i;
const NAMES_SERVER = /ur[li]$|endpoint|host(?:name)?$/i;

const isAddress = (value: Single): boolean =>
  /^https?:\/\//i.test(outline(value)) ||
  listInputs(value).some(
    (input) => input.shape === 'url' || input.shape === 'host' || NAMES_SERVER.test(parameterName(input)),
  );

/** Of several sets of options, only those in which the caller names the server are sent to that server. */
function listSentArguments(args: Arguments): readonly Value[] {
  const all = allArguments(args);
  const [chosen, another] = all.filter((value) => collectTaints([value], { limit: 100 }).some(isInput));
  if (chosen?.kind !== 'choice' || another) return all;
  const namesServer = (options: Single) =>
    listInputs(options).length > 0 ||
    [ADDRESS_OPTION, BASE_OPTION].some((name) =>
      collectTaints(listOptionValues(toArguments(options), name)).some(isInput),
    );
  const sent = allAlternatives([chosen]).filter(namesServer);
  return sent.length > 0 ? [...all.filter((value) => value !== chosen), ...sent] : all;
}

/** What the library does with its other arguments is not known, so only a credential from the environment is evidence. */
const holdsSecret = ({ args }: SinkCall): boolean =>
  collectTaints(listSentArguments(args), { limit: 100, enters: () => true }).some(
    ({ origin }) => origin.source === 'secret',
  );

function listOptionValues({ values, named }: Arguments, name: RegExp): Value[] {
  const tables = allAlternatives(values).filter((value) => value.kind === 'table');
  const found: Value[] = [];
  named.forEach((value, key) => name.test(key) && found.push(value));
  for (const { fields } of tables) fields.forEach((cell, key) => name.test(key) && found.push(force(cell)));
  return found;
}

function checkAddresses(call: SinkCall, addresses: readonly Value[]): void {
  if (addresses.length === 0) return;
  const { facts } = call.recorder.evaluator.run;
  checkHost({ ...call, targets: spreadLists(addresses).map((address) => applyFacts(address, facts)) }, holdsSecret);
}

const isNoClient = ({ name, path }: External): boolean => NO_CLIENT.test(name) || NO_CLIENT_LIBRARY.test(path);

/** A call that may make a client, or give one its base URL. */
export function checkClient(call: SinkCall): void {
  const { callee, args, site } = call;
  const { name, path, parent } = callee;
  // A default export has only the name that it is imported by, and a static factory that of its class.
  const isNamedClient =
    CLIENT.test(name) ||
    (site.name !== name && CLIENT.test(site.name)) ||
    (/^(?:with|from)/i.test(name) && CLIENT.test(parent?.name ?? ''));
  if (SETS_BASE.test(name)) checkAddresses(call, args.values.slice(0, 1));
  // The fields of a struct are checked one by one, as settings.
  if (!site.node || !(isNamedClient || CONSTRUCTOR.test(name)) || isNoClient(callee)) return;
  const addresses = [...listOptionValues(args, ADDRESS_OPTION), ...allAlternatives(args.values).filter(isAddress)];
  // A method of a client takes URLs as data, such as a link to store.
  const isMade = !path.slice(0, -name.length).includes('(') && !isUnknown(callee);
  const isClient = () => holdsSecret(call) || (!OTHER_PROTOCOL.test(path) && (isNamedClient || sendsCredential(call)));
  if (isMade && listInputsAfter(BEFORE_HOST, spreadLists(addresses)).length > 0 && isClient())
    checkAddresses(call, addresses);
  if (isMade || isNamedClient) checkAddresses(call, listOptionValues(args, BASE_OPTION));
}

/** A field of a library's object is set. The callee is that field, and the argument its value. */
export function checkClientSetting(call: SinkCall): void {
  const { name, parent, path } = call.callee;
  if (!parent || isNoClient(parent)) return;
  const isOfClient = CLIENT.test(parent.name) && !isUnknown(parent) && !OTHER_PROTOCOL.test(path);
  if (BASE_OPTION.test(name) || (isOfClient && ADDRESS_OPTION.test(name))) checkAddresses(call, call.args.values);
}
