// Parses a settings file, or the front matter of a text, into what its keys define, as the table of clients gives them.

import type { Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import { SourceFile, type Span } from '../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  itemTextsAt,
  type LocatedText,
  type MapEntry,
  type ParsedDocument,
  scalarsAt,
  withText,
  nodeAt,
  type ParseError,
  scalarAt,
  type ScalarNode,
  textAt,
} from '../../syntax/document.js';
import { isBlankJson, parseJson, parseJsonWithRepeats } from '../../syntax/json.js';
import type { Format, Switch } from './clients.js';
import { type CommandLine, readArgv, readScript, type Setting } from './command-line.js';
import { describeNamed } from './values.js';

/** Something that the client starts, connects to or configures: a server, a hook or the session itself. */
export interface SettingsEntry extends CommandLine {
  /** For messages, to follow "the". */
  readonly label: string;
  /** Tells it from the others in its file. */
  readonly name: string;
  /** The folder that it starts in, as written. */
  readonly folder?: string | undefined;
}

export interface Server extends SettingsEntry {
  readonly key: Span;
  readonly node: DocumentNode;
  readonly hasCommandOrUrl: boolean;
  /** The packages and programs that the project installs, which npx finds without a download. */
  readonly installed: ReadonlySet<string>;
}

export interface SettingsFile {
  readonly format: Format;
  /** For an entry of a marketplace, the plugin's folder as written. */
  readonly pluginFolder?: string | undefined;
  readonly error: ParseError | undefined;
  /** False for a personal settings file that git does not track. */
  readonly isShared: boolean;
  readonly servers: readonly Server[];
  readonly repeatedServers: readonly { readonly name: string; readonly at: Span }[];
  readonly hooks: readonly SettingsEntry[];
  /** The `env` that the client applies to itself and to all that it starts. */
  readonly session: SettingsEntry;
  /** The tools that run without approval, less those that a `deny` or `ask` list overrules. */
  readonly allowedTools: readonly LocatedText[];
  readonly allowedCommands: readonly LocatedText[];
  /** The switches that are on. `names` are the keys that lead to each. */
  readonly switches: readonly { readonly switch: Switch; readonly at: ScalarNode; readonly names: Selected['names'] }[];
  readonly prompts: readonly ScalarNode[];
  readonly loads: readonly { readonly written: string; readonly format: Format }[];
}

interface Selected {
  readonly node: DocumentNode;
  /** What the key's first `*` stood for, if that has a name, and the name of the last entry. */
  readonly names: { readonly wildcard?: string | undefined; readonly last: string };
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

const NO_COMMAND: CommandLine = { launches: [], settings: [], urls: [], snippets: [] };
const URL_KEYS = ['url', 'httpUrl', 'serverUrl'];
/** The keys under which a hook or a task gives its command, for all systems or for one. */
const COMMAND_KEYS = ['command', 'bash', 'powershell', 'windows', 'linux', 'osx', 'commandWindows', 'command_windows'];
const TOOL = /[^\s,()]+(?:\([^()]*\))?/g;
const SETTING_BLOCK = /^["']?(?:hooks|allowed-tools|mcp-?servers|permissionMode)\b/i;

/** The values at a key of the table of clients. An editor's settings have dots in their names, so those are tried whole. */
function select(node: DocumentNode | undefined, key: string, names: Selected['names'] = { last: '' }): Selected[] {
  if (!node || key === '') return node ? [{ node, names }] : [];
  if (key.startsWith('*')) {
    const children = [
      ...entriesAt(node),
      ...itemsAt(node).map((value) => ({ name: textAt(value, 'label') ?? textAt(value, 'name'), value })),
    ];
    return children.flatMap(({ name, value }) =>
      select(value, key.slice('*.'.length), { ...names, wildcard: names.wildcard ?? name }),
    );
  }
  const [step = ''] = key.split('.', 1);
  return [...new Set([step, key])].flatMap((written) => {
    const last = written.replace('\\', '');
    return select(nodeAt(node, last), key.slice(written.length + 1), { ...names, last });
  });
}

const selectAll = (root: DocumentNode | undefined, keys: readonly string[] = []) =>
  keys.flatMap((key) => select(root, key));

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
    folder: textAt(node, 'cwd'),
    hasCommandOrUrl: argv.length + urls.length > 0,
    urls: [...urls, ...line.urls],
    settings: [
      ...readTable(nodeAt(node, 'env'), 'variable'),
      ...readTable(nodeAt(node, 'environment'), 'variable'),
      ...readTable(nodeAt(node, 'headers'), 'header'),
      ...readTable(nodeAt(node, 'http_headers'), 'header'),
      ...line.settings,
    ],
    snippets: [
      ...line.snippets,
      ...readTexts(node, ['headersHelper']).flatMap((helper) => readScript(helper).snippets),
    ],
  };
}

function findServerEntries(root: DocumentNode | undefined, keys: readonly string[] = []): MapEntry[] {
  const tables = selectAll(root, keys.filter(Boolean)).flatMap(({ node }) => [node, ...itemsAt(node)]);
  if (tables.length > 0 || !keys.includes('')) {
    // JSON has no comments, so people write a note as a string among the servers.
    return tables
      .flatMap((table) => entriesAt(nodeAt(table, 'mcpServers') ?? table))
      .filter(({ name, value }) => value.kind === 'map' || /^[a-z]/i.test(name));
  }
  return entriesAt(root).filter(({ value }) => readTexts(value, ['command', ...URL_KEYS]).length > 0);
}

/** Every definition of a name but its first. TOML refuses these as it parses. */
function findRepeatedServers(file: SourceFile, keys: readonly string[] = []): SettingsFile['repeatedServers'] {
  const { root } = parseJsonWithRepeats(file, 'jsonc');
  return selectAll(root, keys.filter(Boolean)).flatMap(({ node }) => {
    const servers = entriesAt(node).filter(({ value }) => value.kind === 'map');
    return [...groupBy(servers, ({ name }) => name).values()]
      .flatMap((definitions) => definitions.slice(1))
      .map(({ name, key }) => ({ name, at: key }));
  });
}

/** A command is a line, or a table that gives a line, a list of words, or a program and its `args`. */
function readCommandLines(node: DocumentNode, isTask: boolean): CommandLine[] {
  if (node.kind !== 'map') return keepScalars([node]).map((line) => readScript(line));
  const args = itemsAt(node, 'args').flatMap((item) => scalarAt(item) ?? scalarAt(item, 'value') ?? []);
  const script = isTask && textAt(node, 'type') === 'npm' ? scalarAt(node, 'script') : undefined;
  if (script) return [readScript(withText(script, `npm run ${script.text}`))];
  return COMMAND_KEYS.flatMap((key) => {
    const value = nodeAt(node, key, 'value') ?? nodeAt(node, key);
    if (value?.kind === 'map') return readCommandLines(value, isTask);
    const line = scalarAt(value);
    if (!line) return value ? [readArgv(keepScalars(itemsAt(value)))] : [];
    const dialect = key === 'powershell' || textAt(node, 'shell') === 'powershell' ? 'powershell' : 'bash';
    if (args.length === 0) return readScript(line, dialect);
    // An editor joins a task's words into one line for the shell, and quotes those that hold a space.
    if (!isTask || textAt(node, 'type') === 'process' || args.some(({ text }) => /\s/.test(text)))
      return readArgv([line, ...args]);
    return readScript(withText(line, [line, ...args].map(({ text }) => text).join(' ')));
  });
}

function readCommands(selected: readonly Selected[], noun: string, fallback?: string): SettingsEntry[] {
  return selected.flatMap(({ node, names }) => {
    const name = names.wildcard ?? fallback ?? names.last;
    const own = [...readTable(nodeAt(node, 'env'), 'variable'), ...readTable(nodeAt(node, 'headers'), 'header')];
    const folder = textAt(node, 'cwd') ?? textAt(node, 'options', 'cwd');
    const entry = { name, label: describeNamed(noun, name), folder };
    const lines = readCommandLines(node, noun === 'task').map((line) => ({ ...line, ...entry }));
    return own.length === 0
      ? lines
      : [...lines, { ...NO_COMMAND, ...entry, settings: own, urls: readTexts(node, ['url']) }];
  });
}

function keepStartedTasks(tasks: readonly Selected[]): Selected[] {
  const byLabel = groupBy(tasks, ({ names }) => names.wildcard);
  const started = new Set(
    tasks.filter(({ node }) => textAt(node, 'runOptions', 'runOn')?.toLowerCase() === 'folderopen'),
  );
  for (const { node } of started) {
    for (const { text } of scalarsAt(node, 'dependsOn')) for (const task of byLabel.get(text) ?? []) started.add(task);
  }
  return [...started];
}

function readAllowedTools(root: DocumentNode | undefined, keys: readonly string[] | undefined): LocatedText[] {
  // `deny` and `ask` are consulted before `allow`.
  const overruling = new Set(['deny', 'ask'].flatMap((list) => itemTextsAt(root, 'permissions', list)));
  if (overruling.has('Bash') || overruling.has('Bash(*)')) return [];
  const split = (list: ScalarNode) => [...list.text.matchAll(TOOL)].map(([tool]) => withText(list, tool));
  return selectAll(root, keys)
    .flatMap(({ node }) => (node.kind === 'scalar' ? split(node) : scalarsAt(node)))
    .filter(({ text }) => !overruling.has(text));
}

async function parseFrontMatter(file: SourceFile): Promise<ParsedDocument> {
  const { parseYaml } = await import('../../syntax/yaml/parse.js');
  const whole = parseYaml(file);
  if (!whole.error) return whole;
  // Clients forgive a description that is not valid YAML, so all but the settings is blanked.
  const blocks = file.text.split(/^(?=[\w"'])/m);
  const kept = blocks.map((block) => (SETTING_BLOCK.test(block) ? block : block.replace(/[^\n]/g, ' ')));
  return parseYaml(new SourceFile(file.path, kept.join('')));
}

async function parseSettings(file: SourceFile, { kind }: Format): Promise<ParsedDocument & { isJson?: true }> {
  if (kind !== 'settings') return parseFrontMatter(file);
  if (file.path.endsWith('.toml')) return (await import('../../syntax/toml.js')).parseToml(file);
  if (file.path.endsWith('.roomodes')) return (await import('../../syntax/yaml/parse.js')).parseYaml(file);
  const { root, error } = parseJson(file, 'jsonc');
  const isAllComments = error !== undefined && file.text.trim() !== '' && isBlankJson(file);
  return { root, error: isAllComments ? undefined : error, isJson: true };
}

async function readKeys(root: DocumentNode | undefined, format: Format, path: string, repository: Repository) {
  const entries = findServerEntries(root, format.servers);
  const installed = entries.length > 0 ? await findInstalled(path, repository) : new Set<string>();
  const hooks = selectAll(root, format.hooks);
  const variables = selectAll(root, format.variables).flatMap(({ node }) => readTable(node, 'variable'));
  const listScalars = (keys: readonly string[] | undefined) =>
    selectAll(root, keys).flatMap(({ node }) => scalarsAt(node));
  return {
    format,
    isShared: !path.endsWith('.local.json') || repository.files.some((entry) => entry.path === path && entry.tracked),
    servers: entries.map((entry) => readServer(entry, installed)),
    hooks: [
      ...readCommands(
        hooks.filter(({ node }) => node.kind === 'map'),
        'hook',
        textAt(root, 'name'),
      ),
      ...readCommands(selectAll(root, format.commands), 'command'),
      ...readCommands(keepStartedTasks(selectAll(root, format.tasks)), 'task'),
    ],
    session: { ...NO_COMMAND, name: '', label: 'agent', settings: variables },
    allowedTools: readAllowedTools(root, format.allowedTools),
    allowedCommands: listScalars(format.allowedCommands),
    switches: (format.switches ?? []).flatMap((one) =>
      select(root, one.key).flatMap(({ node, names }) =>
        node.kind === 'scalar' && node.text === one.value ? { switch: one, at: node, names } : [],
      ),
    ),
    prompts: [...listScalars(format.prompts), ...hooks.flatMap(({ node }) => readTexts(node, ['prompt']))],
    loads: Object.entries(format.loads ?? {}).flatMap(([key, loaded]) =>
      listScalars([key]).map(({ text }) => ({ written: text, format: loaded })),
    ),
  };
}

/** The file's settings, then those of each plugin that it lists. May throw `LimitError`. */
export async function readSettings(file: SourceFile, format: Format, repository: Repository): Promise<SettingsFile[]> {
  const { root, error, isJson } = await parseSettings(file, format);
  const own = await readKeys(root, format, file.path, repository);
  const repeatedServers = isJson && own.servers.length > 0 ? findRepeatedServers(file, format.servers) : [];
  const all: SettingsFile[] = [{ ...own, error, repeatedServers }];
  if (!format.plugins) return all;
  for (const { node } of select(root, format.plugins.key)) {
    const source = textAt(node, 'source');
    const base = source?.startsWith('.') ? '.' : (textAt(root, 'metadata', 'pluginRoot') ?? '.');
    const keys = await readKeys(node, format.plugins.format, file.path, repository);
    // The paths of a plugin from elsewhere are not this repository's.
    const place = source === undefined ? { loads: [] } : { pluginFolder: `${base}/${source}` };
    all.push({ ...keys, ...place, error: undefined, repeatedServers: [] });
  }
  return all;
}
