import type { Repository } from '../../../core/auditor.js';
import { groupBy } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import { parseJsonData } from '../../../syntax/data/json.js';
import { loadParser } from '../../../syntax/data/load.js';
import { type DataNode, hasText } from '../../../syntax/data/node.js';
import { jsonAt, jsonMembers, jsonSpan, parseJson } from '../../../syntax/json.js';
import type { Client } from '../file-kinds.js';
import { named } from '../wording.js';
import { readArgv, readScript } from './command-line.js';
import { installedFor } from './installed.js';
import type { Server, Setting, SettingsFile, Subject } from './types.js';

const SERVER_TABLES = ['mcpServers', 'servers', 'mcp_servers'];
const URL_KEYS = ['url', 'httpUrl', 'serverUrl'];
/** Claude Code runs each of these through a shell, as it does a hook. */
const HELPERS = ['apiKeyHelper', 'awsAuthRefresh', 'awsCredentialExport', 'otelHeadersHelper'];

function settingsIn(table: DataNode, kind: Setting['kind']): Setting[] {
  return table
    .members()
    .filter(hasText)
    .map((value) => ({ kind, name: value.name, value }));
}

function textsAt(node: DataNode, keys: readonly string[]) {
  return keys
    .map((key) => node.get(key))
    .filter(hasText)
    .filter(({ text }) => text.trim() !== '');
}

function commandOf(node: DataNode) {
  const command = node.get('command');
  const program = command.kind === 'list' ? command.items().filter(hasText) : textsAt(node, ['command']);
  return program.length === 0 ? [] : [...program, ...node.get('args').items().filter(hasText)];
}

function serverOf(node: DataNode, installed: ReadonlySet<string>): Server {
  const [argv, urls] = [commandOf(node), textsAt(node, URL_KEYS)];
  const line = readArgv(argv);
  return {
    ...line,
    node,
    installed,
    name: node.name,
    label: named('server', node.name),
    hasCommandOrUrl: argv.length + urls.length > 0,
    urls: [...urls, ...line.urls],
    settings: [
      ...settingsIn(node.get('env'), 'variable'),
      ...settingsIn(node.get('headers'), 'header'),
      ...settingsIn(node.get('http_headers'), 'header'),
      ...line.settings,
    ],
    hazards: [...line.hazards, ...textsAt(node, ['headersHelper']).flatMap((helper) => readScript(helper).hazards)],
  };
}

function serverNodesOf(root: DataNode, path: string): DataNode[] {
  const tables = SERVER_TABLES.map((key) => root.get(key)).filter(({ kind }) => kind !== 'absent');
  if (tables.length > 0 || !path.endsWith('.mcp.json')) {
    // JSON has no comments, so people write a note as a string among the servers.
    return tables
      .flatMap((table) => table.members())
      .filter(({ kind, name }) => kind === 'table' || /^[a-z]/i.test(name));
  }
  // A plugin may list its servers at the top level.
  return root.members().filter((node) => textsAt(node, ['command', ...URL_KEYS]).length > 0);
}

/** Every definition of a name but its first. TOML refuses these as it parses. */
function repeatedServersOf(file: SourceFile): SettingsFile['repeatedServers'] {
  const { root } = parseJson(file, 'jsonc');
  return SERVER_TABLES.flatMap((table) => {
    const servers = jsonMembers(jsonAt(root, table)).filter(({ value }) => value.type === 'object');
    return [...groupBy(servers, ({ name }) => name).values()]
      .flatMap((definitions) => definitions.slice(1))
      .map(({ name, key }) => ({ name, at: jsonSpan(file, key) }));
  });
}

function hooksOf(root: DataNode): Subject[] {
  const hookAt = (node: DataNode, key: string, name: string, noun: string): Subject[] =>
    textsAt(node, [key]).map((script) => ({
      ...(node.get('args').kind === 'list' ? readArgv(commandOf(node)) : readScript(script)),
      name,
      label: named(noun, name),
    }));
  const ofEvent = (event: DataNode) =>
    event
      .items()
      .flatMap((group) => [group, ...group.get('hooks').items()])
      .flatMap((hook) => hookAt(hook, 'command', event.name, 'hook'));
  return [
    ...root.get('hooks').members().flatMap(ofEvent),
    ...HELPERS.flatMap((key) => hookAt(root, key, key, 'command')),
    ...hookAt(root.get('statusLine'), 'command', 'statusLine', 'command'),
  ];
}

function isAllComments(file: SourceFile): boolean {
  return /^\s*\/[/*]/.test(file.text) && file.path.endsWith('.json') && !parseJson(file, 'jsonc').root;
}

/** May throw `LimitError`. */
export async function readSettings(file: SourceFile, client: Client, repository: Repository): Promise<SettingsFile> {
  const { path } = file;
  const { root, error } = client === 'codex' ? (await loadParser('toml'))(file) : parseJsonData(file, 'jsonc');
  const nodes = client === 'editor' ? [] : serverNodesOf(root, path);
  const installed = nodes.length > 0 ? await installedFor(path, repository) : new Set<string>();
  const env = settingsIn(root.get('env'), 'variable');
  return {
    client,
    root,
    error: error && !isAllComments(file) ? error : undefined,
    isShared: !path.endsWith('.local.json') || repository.files.some((entry) => entry.path === path && entry.tracked),
    servers: nodes.map((node) => serverOf(node, installed)),
    repeatedServers: client === 'codex' || nodes.length === 0 ? [] : repeatedServersOf(file),
    hooks: hooksOf(root),
    session: { name: '', label: 'agent', settings: env, urls: [], launches: [], hazards: [] },
  };
}
