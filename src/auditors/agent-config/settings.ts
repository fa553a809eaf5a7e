// Parses a client's settings file into the servers, hooks and variables that it defines.

import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import { parseJsonData } from '../../syntax/data/json.js';
import { loadParser } from '../../syntax/data/load.js';
import { type DataNode, hasText, type SyntaxFault } from '../../syntax/data/node.js';
import { jsonAt, jsonMembers, jsonSpan, parseJson } from '../../syntax/json.js';
import type { AgentClient } from './clients.js';
import { type CommandLine, readArgv, readScript, type Setting } from './command-line.js';
import { describeNamed } from './values.js';

/** Something that the client starts, connects to or configures: a server, a hook or the session itself. */
export interface SettingsEntry extends CommandLine {
  /** For messages, to follow "the". */
  readonly label: string;
  /** Tells it from the others in its file. */
  readonly name: string;
}

export interface Server extends SettingsEntry {
  readonly node: DataNode;
  readonly hasCommandOrUrl: boolean;
  /** The packages and programs that the project installs, which npx finds without a download. */
  readonly installed: ReadonlySet<string>;
}

export interface SettingsFile {
  readonly client: AgentClient;
  readonly root: DataNode;
  readonly error: SyntaxFault | undefined;
  /** False for a personal settings file that git does not track. */
  readonly isShared: boolean;
  readonly servers: readonly Server[];
  readonly repeatedServers: readonly { readonly name: string; readonly at: Span }[];
  readonly hooks: readonly SettingsEntry[];
  /** The `env` that the client applies to itself and to all that it starts. */
  readonly session: SettingsEntry;
}

const MANIFEST_SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'bin'];

/** Packages whose program has another name than the package. */
const PROGRAMS = new Map([
  ['@angular/cli', 'ng'],
  ['@biomejs/biome', 'biome'],
  ['@dotenvx/dotenvx', 'dotenvx'],
  ['@playwright/test', 'playwright'],
  ['dotenv-cli', 'dotenv'],
  ['firebase-tools', 'firebase'],
]);

const SERVER_TABLES = ['mcpServers', 'servers', 'mcp_servers'];
const URL_KEYS = ['url', 'httpUrl', 'serverUrl'];
/** Claude Code runs each of these through a shell, as it does a hook. */
const HELPERS = ['apiKeyHelper', 'awsAuthRefresh', 'awsCredentialExport', 'otelHeadersHelper'];

function listManifestNames(manifest: SourceFile): string[] {
  const { root } = parseJsonData(manifest);
  const names = MANIFEST_SECTIONS.flatMap((section) => root.get(section).members()).map(({ name }) => name);
  const ownProgram = root.get('bin').kind === 'absent' ? undefined : root.get('name').text;
  return [...names, ...names.flatMap((name) => PROGRAMS.get(name) ?? []), ...(ownProgram ? [ownProgram] : [])];
}

/** What the manifests at and above a settings file install. */
async function findInstalled(path: string, repository: Repository): Promise<Set<string>> {
  const installed = new Set<string>();
  for (const folder of foldersUpFrom(parentFolder(path))) {
    const manifest = folder === '' ? 'package.json' : `${folder}/package.json`;
    for (const name of (await repository.derive(manifest, 'agent-installed', listManifestNames)) ?? []) {
      installed.add(name);
    }
  }
  return installed;
}

function readTable(table: DataNode, kind: Setting['kind']): Setting[] {
  return table
    .members()
    .filter(hasText)
    .map((value) => ({ kind, name: value.name, value }));
}

function readTexts(node: DataNode, keys: readonly string[]) {
  return keys
    .map((key) => node.get(key))
    .filter(hasText)
    .filter(({ text }) => text.trim() !== '');
}

function readCommand(node: DataNode) {
  const command = node.get('command');
  const program = command.kind === 'list' ? command.items().filter(hasText) : readTexts(node, ['command']);
  return program.length === 0 ? [] : [...program, ...node.get('args').items().filter(hasText)];
}

function readServer(node: DataNode, installed: ReadonlySet<string>): Server {
  const [argv, urls] = [readCommand(node), readTexts(node, URL_KEYS)];
  const line = readArgv(argv);
  return {
    ...line,
    node,
    installed,
    name: node.name,
    label: describeNamed('server', node.name),
    hasCommandOrUrl: argv.length + urls.length > 0,
    urls: [...urls, ...line.urls],
    settings: [
      ...readTable(node.get('env'), 'variable'),
      ...readTable(node.get('headers'), 'header'),
      ...readTable(node.get('http_headers'), 'header'),
      ...line.settings,
    ],
    flows: [...line.flows, ...readTexts(node, ['headersHelper']).flatMap((helper) => readScript(helper).flows)],
  };
}

function findServerNodes(root: DataNode, path: string): DataNode[] {
  const tables = SERVER_TABLES.map((key) => root.get(key)).filter(({ kind }) => kind !== 'absent');
  if (tables.length > 0 || !path.endsWith('.mcp.json')) {
    // JSON has no comments, so people write a note as a string among the servers.
    return tables
      .flatMap((table) => table.members())
      .filter(({ kind, name }) => kind === 'table' || /^[a-z]/i.test(name));
  }
  // A plugin may list its servers at the top level.
  return root.members().filter((node) => readTexts(node, ['command', ...URL_KEYS]).length > 0);
}

/** Every definition of a name but its first. TOML refuses these as it parses. */
function findRepeatedServers(file: SourceFile): SettingsFile['repeatedServers'] {
  const { root } = parseJson(file, 'jsonc');
  return SERVER_TABLES.flatMap((table) => {
    const servers = jsonMembers(jsonAt(root, table)).filter(({ value }) => value.type === 'object');
    return [...groupBy(servers, ({ name }) => name).values()]
      .flatMap((definitions) => definitions.slice(1))
      .map(({ name, key }) => ({ name, at: jsonSpan(file, key) }));
  });
}

function readHooks(root: DataNode): SettingsEntry[] {
  const readHook = (node: DataNode, key: string, name: string, noun: string): SettingsEntry[] =>
    readTexts(node, [key]).map((script) => ({
      ...(node.get('args').kind === 'list' ? readArgv(readCommand(node)) : readScript(script)),
      name,
      label: describeNamed(noun, name),
    }));
  const readEvent = (event: DataNode) =>
    event
      .items()
      .flatMap((group) => [group, ...group.get('hooks').items()])
      .flatMap((hook) => readHook(hook, 'command', event.name, 'hook'));
  return [
    ...root.get('hooks').members().flatMap(readEvent),
    ...HELPERS.flatMap((key) => readHook(root, key, key, 'command')),
    ...readHook(root.get('statusLine'), 'command', 'statusLine', 'command'),
  ];
}

function isAllComments(file: SourceFile): boolean {
  return /^\s*\/[/*]/.test(file.text) && file.path.endsWith('.json') && !parseJson(file, 'jsonc').root;
}

/** May throw `LimitError`. */
export async function readSettings(
  file: SourceFile,
  client: AgentClient,
  repository: Repository,
): Promise<SettingsFile> {
  const { path } = file;
  const { root, error } = client === 'codex' ? (await loadParser('toml'))(file) : parseJsonData(file, 'jsonc');
  const nodes = client === 'editor' ? [] : findServerNodes(root, path);
  const installed = nodes.length > 0 ? await findInstalled(path, repository) : new Set<string>();
  const env = readTable(root.get('env'), 'variable');
  return {
    client,
    root,
    error: error && !isAllComments(file) ? error : undefined,
    isShared: !path.endsWith('.local.json') || repository.files.some((entry) => entry.path === path && entry.tracked),
    servers: nodes.map((node) => readServer(node, installed)),
    repeatedServers: client === 'codex' || nodes.length === 0 ? [] : findRepeatedServers(file),
    hooks: readHooks(root),
    session: { name: '', label: 'agent', settings: env, urls: [], launches: [], flows: [] },
  };
}
