import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import { parseJsonData } from '../../syntax/data/json.js';
import { loadParser } from '../../syntax/data/load.js';
import { type DataNode, hasText, type SyntaxFault } from '../../syntax/data/node.js';
import { jsonAt, jsonMembers, jsonSpan, parseJson } from '../../syntax/json.js';
import type { Client } from './clients.js';
import { type CommandLine, readArgv, readScript, type Setting } from './command-line.js';
import { named } from './values.js';

/** Something that the client starts, connects to or configures: a server, a hook or the session itself. */
export interface Entry extends CommandLine {
  /** For messages, to follow "the". */
  readonly label: string;
  /** Tells it from the others in its file. */
  readonly name: string;
}

export interface Server extends Entry {
  readonly node: DataNode;
  readonly hasCommandOrUrl: boolean;
  /** The packages and programs that the project installs, which npx finds without a download. */
  readonly installed: ReadonlySet<string>;
}

export interface SettingsFile {
  readonly client: Client;
  readonly root: DataNode;
  readonly error: SyntaxFault | undefined;
  /** False for a personal settings file that git does not track. */
  readonly isShared: boolean;
  readonly servers: readonly Server[];
  readonly repeatedServers: readonly { readonly name: string; readonly at: Span }[];
  readonly hooks: readonly Entry[];
  /** The `env` that the client applies to itself and to all that it starts. */
  readonly session: Entry;
}

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'bin'];

/** Packages that are run under another name than their own. */
const PROGRAMS = new Map([
  ['@angular/cli', 'ng'],
  ['@biomejs/biome', 'biome'],
  ['@dotenvx/dotenvx', 'dotenvx'],
  ['@playwright/test', 'playwright'],
  ['dotenv-cli', 'dotenv'],
  ['firebase-tools', 'firebase'],
]);

function namesIn(manifest: SourceFile): string[] {
  const { root } = parseJsonData(manifest);
  const names = SECTIONS.flatMap((section) => root.get(section).members()).map(({ name }) => name);
  const ownProgram = root.get('bin').kind === 'absent' ? undefined : root.get('name').text;
  return [...names, ...names.flatMap((name) => PROGRAMS.get(name) ?? []), ...(ownProgram ? [ownProgram] : [])];
}

/** What the manifests at and above a settings file install. */
export async function installedFor(path: string, repository: Repository): Promise<Set<string>> {
  const installed = new Set<string>();
  for (const folder of foldersUpFrom(parentFolder(path))) {
    const manifest = folder === '' ? 'package.json' : `${folder}/package.json`;
    for (const name of (await repository.derive(manifest, 'agent-installed', namesIn)) ?? []) installed.add(name);
  }
  return installed;
}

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
    flows: [...line.flows, ...textsAt(node, ['headersHelper']).flatMap((helper) => readScript(helper).flows)],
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

function hooksOf(root: DataNode): Entry[] {
  const hookAt = (node: DataNode, key: string, name: string, noun: string): Entry[] =>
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
    session: { name: '', label: 'agent', settings: env, urls: [], launches: [], flows: [] },
  };
}
