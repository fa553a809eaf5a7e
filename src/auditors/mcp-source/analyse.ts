// Runs the analysis for each language that has a server: reads its files, lowers them to the IR within the size limits,
// and hands them to `tools/handlers.ts`. This module is loaded only when a server is found.

import type { LimitHit, Repository } from '../../core/auditor.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { startOfFile } from '../../core/location.js';
import { baseName, isWithin, parentFolder } from '../../core/paths.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import type { SourceServer } from '../../mcp/catalog/source-server.js';
import { parseJson } from '../../syntax/json.js';
import { MAX_TREE_DEPTH, type SyntaxNode } from '../../syntax/syntax-node.js';
import { loadGrammar, type Parse } from '../../syntax/tree-sitter.js';
import { type LazyModule, Program } from './evaluate/program.js';
import type { IrModule } from './ir/nodes.js';
import type { Language, LanguageEntry, ServerFile } from './languages/language.js';
import { isTestCode, mayBeServer, type McpSourceModel, type Project } from './model.js';
import { applySdkDefaults } from './sdk-defaults.js';
import { analyseProgram } from './tools/handlers.js';
import { findUsers } from './tools/shared-packages.js';
import { findUnmodelledServers } from './tools/unmodelled.js';

interface Lowered {
  readonly ir: IrModule;
  readonly limitHit?: LimitHit | undefined;
}

/** The base of a change shares this object for an unchanged file, so the file is lowered once. */
interface CachedModule {
  readonly source: SourceFile;
  lowered?: Lowered;
}

const MAX_FILE_BYTES = 1024 * 1024;
const TOO_LARGE = `It is larger than ${plural(MAX_FILE_BYTES, 'byte')}.`;

/** Time and memory grow with tokens, and dense code has five times as many tokens per byte as ordinary code. */
const MAX_TOKENS = { inFile: 400_000, inAll: 4_000_000 };
const TOO_MANY_IN_ALL = `The servers in its language reach more than ${plural(MAX_TOKENS.inAll, 'token')} of code.`;

const MANIFEST = /^(?:package\.json|deno\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod)$|\.csproj$/;

function toLimitHit({ path }: SourceFile, why: string): LimitHit {
  return { at: startOfFile(path), message: `The MCP analysis skipped this file. ${why}` };
}

function skipFile(source: SourceFile, why: string): Lowered {
  return { ir: { declarations: [], body: [], includes: [] }, limitHit: toLimitHit(source, why) };
}

/** By byte: 0 for a blank or the rest of a character, 1 for a part of a word, and 2 for a sign. */
const BYTE_KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return /[\s\x80-\xbf]/.test(character) ? 0 : /\w/.test(character) ? 1 : 2;
});

/** Counts words and signs. */
function countTokens({ bytes }: SourceFile): number {
  let count = 0;
  for (let index = 0, last = 0; index < bytes.length; index++) {
    const kind = BYTE_KINDS[bytes[index] as number] as number;
    if (kind === 2 || (kind === 1 && last !== 1)) count++;
    last = kind;
  }
  return count;
}

/** A grammar sometimes fails on a line or two of valid code, so only errors over most of a file are reported. */
function findLargeParseError(root: SyntaxNode): SyntaxNode | undefined {
  const errors = root.type === 'ERROR' ? [root] : root.all('ERROR');
  return errors.reduce((sum, { start, end }) => sum + end - start, 0) > root.end / 2 ? errors[0] : undefined;
}

function lowerFile(source: SourceFile, language: Language, parse: Parse): Lowered {
  const text = language.withLineFeeds?.(source.text) ?? source.text;
  const tree = language.parseQuickly?.(text) ?? parse(text);
  if (!tree) return skipFile(source, 'Its syntax errors take too much work to recover from.');
  const ir = language.lower(tree.root);
  if (tree.cutAt !== undefined) {
    const message = `The MCP analysis skipped code here that is nested more than ${MAX_TREE_DEPTH} levels deep.`;
    return { ir, limitHit: { at: source.span(tree.cutAt), message } };
  }
  const parseError = findLargeParseError(tree.root);
  const message = 'The MCP analysis could not parse most of this file, and read only pieces of it.';
  return { ir, limitHit: parseError && { at: source.span(parseError.start), message } };
}

/** Each file is read now and parsed when the analysis first needs it, which may add to `limitHits`. */
async function readModules(
  language: Language,
  extension: RegExp,
  repository: Repository,
  limitHits: LimitHit[],
): Promise<Map<string, LazyModule>> {
  let tokensInAll = 0;
  function lowerWithinLimits(cached: CachedModule, parse: Parse): Lowered {
    const { source } = cached;
    if (source.bytes.length > MAX_FILE_BYTES) return skipFile(source, TOO_LARGE);
    const tokens = countTokens(source);
    if (tokens > MAX_TOKENS.inFile) return skipFile(source, `It has more than ${plural(MAX_TOKENS.inFile, 'token')}.`);
    if (tokensInAll + tokens > MAX_TOKENS.inAll) return skipFile(source, TOO_MANY_IN_ALL);
    tokensInAll += tokens;
    try {
      return (cached.lowered ??= lowerFile(source, language, parse));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      return skipFile(source, error.message);
    }
  }

  const modules = new Map<string, LazyModule>();
  for (const { path } of repository.importable().filter((file) => extension.test(file.path))) {
    const parse = await loadGrammar(language.grammar(path));
    const cached = await repository.derive(path, 'module', (source): CachedModule => ({ source }));
    if (!cached) continue;
    let lowered: Lowered | undefined;
    const ir = () => {
      if (!lowered) {
        lowered = lowerWithinLimits(cached, parse);
        if (lowered.limitHit) limitHits.push(lowered.limitHit);
      }
      return lowered.ir;
    };
    modules.set(path, { source: cached.source, ir });
  }
  return modules;
}

/** Reads the files that configure imports, such as `tsconfig.json`. */
async function readSettings(
  { settingsFile }: Language,
  repository: Repository,
  limitHits: LimitHit[],
): Promise<SourceFile[]> {
  const settings: SourceFile[] = [];
  for (const { path } of repository.files.filter((file) => settingsFile?.test(file.path))) {
    const file = await repository.read(path);
    if (!file) continue;
    try {
      if (file.bytes.length > MAX_FILE_BYTES) throw new LimitError(TOO_LARGE);
      if (path.endsWith('.json')) parseJson(file, 'jsonc');
      settings.push(file);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      limitHits.push(toLimitHit(file, error.message));
    }
  }
  return settings;
}

/** Gives the project that each file belongs to. */
function createProjectFinder(paths: readonly string[], sources: readonly SourceFile[]): (path: string) => Project {
  const roots = new Set(paths.filter((path) => MANIFEST.test(baseName(path))).map(parentFolder));
  const projects = new Map<string, Project>();
  const create = (folder: string): Project => {
    const answers = new Map<RegExp, boolean>();
    const search = (pattern: RegExp) => sources.some(({ path, text }) => isWithin(folder, path) && pattern.test(text));
    return { folder, contains: (pattern) => getOrCreate(answers, pattern, () => search(pattern)) };
  };
  const find = (folder: string): Project =>
    getOrCreate(projects, folder, () =>
      folder === '' || roots.has(folder) ? create(folder) : find(parentFolder(folder)),
    );
  return (path) => find(parentFolder(path));
}

/** Code in a project that has no server of its own may be that of any server. */
function markSkipped(
  servers: readonly SourceServer[],
  limitHits: readonly LimitHit[],
  findProject: (path: string) => Project,
): SourceServer[] {
  const skipped = new Set(limitHits.map(({ at }) => findProject(locate(at).file).folder));
  const isShared = [...skipped].some((folder) => servers.every(({ project }) => project !== folder));
  return servers.map((server) =>
    isShared || skipped.has(server.project) ? { ...server, hasSkippedCode: true } : server,
  );
}

async function analyseLanguage(
  entry: LanguageEntry,
  found: ReadonlyMap<string, ServerFile>,
  repository: Repository,
): Promise<McpSourceModel> {
  const servers = new Set([...found].flatMap(([path, { importsSdk }]) => (importsSdk ? path : [])));
  const language = await entry.load();
  const limitHits: LimitHit[] = [];
  const modules = await readModules(language, entry.extension, repository, limitHits);
  const paths = repository.files.map(({ path }) => path);
  const settings = await readSettings(language, repository, limitHits);
  const sources = new Map([...modules].map(([path, { source }]) => [path, source]));
  const resolver = language.createResolver(sources, settings);
  const isOwn = (path: string) => sources.has(path) && mayBeServer(path) && !isTestCode(path);
  const own = new Set(paths.filter((path) => isOwn(path) && (servers.has(path) || !path.endsWith('.min.js'))));

  /** `entries` are the files that import an SDK. A file outside `home` is read only where an import names it. */
  function analyseServers(entries: readonly string[], home: ReadonlySet<string>): McpSourceModel {
    const files = [...sources.values()].filter(({ path }) => home.has(path));
    const findProject = createProjectFinder(paths, files);
    const builders = entries.flatMap((path) => modules.get(path) ?? []);
    const users = findUsers(
      files.filter(({ path }) => !servers.has(path)),
      builders,
      language,
      resolver,
      findProject,
    );
    const folders = new Set([...entries, ...users.map(({ path }) => path)].map((path) => findProject(path).folder));
    const others = files.filter(
      (file) =>
        servers.has(file.path) ||
        (folders.has(findProject(file.path).folder) &&
          language.mayDeclareTools(file.text) &&
          !language.testImport?.test(file.text)),
    );
    // Those that use a shared package come first, so that its functions are run with their arguments.
    const startUp = [...new Set([...users, ...others])];
    const result = analyseProgram(new Program(language, modules, resolver, home), language, startUp, findProject);
    const analysed = new Set(result.servers.map(({ project }) => project));
    const suspects = files.filter(({ path }) => found.has(path) && !analysed.has(findProject(path).folder));
    const unmodelled = findUnmodelledServers(suspects, files, language, resolver, findProject);
    return { ...result, servers: [...result.servers, ...unmodelled] };
  }

  const ownServers = [...servers].filter((path) => own.has(path));
  const model = analyseServers(ownServers, own);
  // Taken now, so that a limit which only a server among the tests reaches is not reported.
  const allLimitHits = [...limitHits, ...model.limitHits];
  // Servers among the tests run apart, so that a fixture cannot stand in for a real tool or class of the same name.
  const inTests = [...servers].filter(isTestCode);
  const notes = inTests.length > 0 ? analyseServers(inTests, new Set(inTests)).detections : [];
  return {
    servers: markSkipped(model.servers, allLimitHits, createProjectFinder(paths, [])),
    detections: [...model.detections, ...notes.map((detection) => ({ ...detection, isAmongTests: true }))],
    limitHits: allLimitHits,
  };
}

export async function analyse(
  servers: ReadonlyMap<string, ServerFile>,
  repository: Repository,
): Promise<McpSourceModel> {
  const models: McpSourceModel[] = [];
  for (const [entry, files] of groupBy(servers, ([, { language }]) => language)) {
    models.push(await analyseLanguage(entry, new Map(files), repository));
  }
  return {
    servers: models.flatMap((model) => model.servers),
    detections: await applySdkDefaults(
      models.flatMap(({ detections }) => detections),
      repository,
    ),
    limitHits: models.flatMap(({ limitHits }) => limitHits),
  };
}
