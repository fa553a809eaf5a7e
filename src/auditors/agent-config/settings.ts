// Parses a client's settings file into the servers, hooks and variables that it defines.

import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  type MapEntry,
  nodeAt,
  type ParseError,
  scalarAt,
  type ScalarNode,
  textAt,
} from '../../syntax/document.js';
import { isBlankJson, parseJson, parseJsonWithRepeats } from '../../syntax/json.js';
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
  readonly key: Span;
  readonly node: DocumentNode;
  readonly hasCommandOrUrl: boolean;
  /** The packages and programs that the project installs, which npx finds without a download. */
  readonly installed: ReadonlySet<string>;
}

export interface SettingsFile {
  readonly client: AgentClient;
  readonly root: DocumentNode | undefined;
  readonly error: ParseError | undefined;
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
  const { root } = parseJson(manifest);
  const names = MANIFEST_SECTIONS.flatMap((section) => entriesAt(root, section)).map(({ name }) => name);
  const ownProgram = nodeAt(root, 'bin') && textAt(root, 'name');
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

const keepScalars = (nodes: readonly (DocumentNode | undefined)[]) => nodes.flatMap((node) => scalarAt(node) ?? []);

function readTable(table: DocumentNode | undefined, kind: Setting['kind']): Setting[] {
  return entriesAt(table).flatMap((entry) =>
    keepScalars([entry.value]).map((value) => ({ kind, name: entry.name, value })),
  );
}

function readTexts(node: DocumentNode | undefined, keys: readonly string[]): ScalarNode[] {
  return keepScalars(keys.map((key) => nodeAt(node, key))).filter(({ text }) => text.trim() !== '');
}

function readCommand(node: DocumentNode | undefined): ScalarNode[] {
  // The command is a string, or a list of words.
  const program = [...readTexts(node, ['command']), ...keepScalars(itemsAt(node, 'command'))];
  return program.length === 0 ? [] : [...program, ...keepScalars(itemsAt(node, 'args'))];
}

function readServer({ name, key, value: node }: MapEntry, installed: ReadonlySet<string>): Server {
  const [argv, urls] = [readCommand(node), readTexts(node, URL_KEYS)];
  const line = readArgv(argv);
  return {
    ...line,
    key,
    node,
    installed,
    name,
    label: describeNamed('server', name),
    hasCommandOrUrl: argv.length + urls.length > 0,
    urls: [...urls, ...line.urls],
    settings: [
      ...readTable(nodeAt(node, 'env'), 'variable'),
      ...readTable(nodeAt(node, 'headers'), 'header'),
      ...readTable(nodeAt(node, 'http_headers'), 'header'),
      ...line.settings,
    ],
    flows: [...line.flows, ...readTexts(node, ['headersHelper']).flatMap((helper) => readScript(helper).flows)],
  };
}

function findServerEntries(root: DocumentNode | undefined, path: string): MapEntry[] {
  const tables = SERVER_TABLES.flatMap((key) => nodeAt(root, key) ?? []);
  if (tables.length > 0 || !path.endsWith('.mcp.json')) {
    // JSON has no comments, so people write a note as a string among the servers.
    return tables
      .flatMap((table) => entriesAt(table))
      .filter(({ name, value }) => value.kind === 'map' || /^[a-z]/i.test(name));
  }
  // A plugin may list its servers at the top level.
  return entriesAt(root).filter(({ value }) => readTexts(value, ['command', ...URL_KEYS]).length > 0);
}

/** Every definition of a name but its first. TOML refuses these as it parses. */
function findRepeatedServers(file: SourceFile): SettingsFile['repeatedServers'] {
  const { root } = parseJsonWithRepeats(file, 'jsonc');
  return SERVER_TABLES.flatMap((table) => {
    const servers = entriesAt(root, table).filter(({ value }) => value.kind === 'map');
    return [...groupBy(servers, ({ name }) => name).values()]
      .flatMap((definitions) => definitions.slice(1))
      .map(({ name, key }) => ({ name, at: key }));
  });
}

function readHooks(root: DocumentNode | undefined): SettingsEntry[] {
  const readHook = (node: DocumentNode | undefined, key: string, name: string, noun: string): SettingsEntry[] =>
    readTexts(node, [key]).map((script) => ({
      ...(nodeAt(node, 'args')?.kind === 'list' ? readArgv(readCommand(node)) : readScript(script)),
      name,
      label: describeNamed(noun, name),
    }));
  const readEvent = (event: MapEntry) =>
    itemsAt(event.value)
      .flatMap((group) => [group, ...itemsAt(group, 'hooks')])
      .flatMap((hook) => readHook(hook, 'command', event.name, 'hook'));
  return [
    ...entriesAt(root, 'hooks').flatMap(readEvent),
    ...HELPERS.flatMap((key) => readHook(root, key, key, 'command')),
    ...readHook(nodeAt(root, 'statusLine'), 'command', 'statusLine', 'command'),
  ];
}

function isAllComments(file: SourceFile): boolean {
  return file.text.trim() !== '' && file.path.endsWith('.json') && isBlankJson(file);
}

/** May throw `LimitError`. */
export async function readSettings(
  file: SourceFile,
  client: AgentClient,
  repository: Repository,
): Promise<SettingsFile> {
  const { path } = file;
  const { root, error } =
    client === 'codex' ? (await import('../../syntax/toml.js')).parseToml(file) : parseJson(file, 'jsonc');
  const entries = client === 'editor' ? [] : findServerEntries(root, path);
  const installed = entries.length > 0 ? await findInstalled(path, repository) : new Set<string>();
  const env = readTable(nodeAt(root, 'env'), 'variable');
  return {
    client,
    root,
    error: error && !isAllComments(file) ? error : undefined,
    isShared: !path.endsWith('.local.json') || repository.files.some((entry) => entry.path === path && entry.tracked),
    servers: entries.map((entry) => readServer(entry, installed)),
    repeatedServers: client === 'codex' || entries.length === 0 ? [] : findRepeatedServers(file),
    hooks: readHooks(root),
    session: { name: '', label: 'agent', settings: env, urls: [], launches: [], flows: [] },
  };
}
