// How imports resolve in TypeScript and JavaScript, and what its MCP SDKs and libraries do.

import { getOrCreate, groupBy } from '../../../../core/collections.js';
import { baseName, folderPrefix, parentFolder, resolveFrom } from '../../../../core/paths.js';
import type { SourceFile } from '../../../../core/source-file.js';
import { type DocumentNode, entriesAt, nodeAt, scalarsAt, textAt } from '../../../../syntax/document.js';
import { parseJson } from '../../../../syntax/json.js';
import { GUARD } from '../../domain/facts.js';
import type { ModuleResolver } from '../../evaluate/program.js';
import * as collections from '../../library/collections.js';
import * as control from '../../library/control.js';
import * as paths from '../../library/paths.js';
import { parse, tryParse, validate } from '../../library/schema.js';
import * as strings from '../../library/strings.js';
import type { Language } from '../language.js';
import { lowerJavaScript } from './lower.js';

interface Alias {
  /** Up to the `*`, if there is one. */
  readonly prefix: string;
  readonly folder: string;
  readonly targets: readonly string[];
}

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const NEVER_LOCAL = /^(?:node:|@modelcontextprotocol\/(?:sdk|server)(?:\/|$)|(?:fastmcp|fs|path|child_process|util)$)/;

const toStem = (path: string): string => path.replace(/\.[cm]?[jt]sx?$/, '');

function readAliases(table: DocumentNode | undefined, folder: string): Alias[] {
  return entriesAt(table).map(({ name, value }) => ({
    prefix: name.split('*')[0] ?? '',
    folder,
    targets: scalarsAt(value).map(({ text }) => text),
  }));
}

function readCompilerAliases(
  path: string,
  configs: ReadonlyMap<string, DocumentNode | undefined>,
  seen = new Set<string>(),
): Alias[] {
  const config = configs.get(path);
  if (!config || seen.has(path)) return [];
  const options = nodeAt(config, 'compilerOptions');
  const baseUrl = textAt(options, 'baseUrl');
  const folder = resolveFrom(parentFolder(path), baseUrl ?? '') ?? '';
  const parent = resolveFrom(parentFolder(path), textAt(config, 'extends') ?? '/');
  return [
    ...readAliases(nodeAt(options, 'paths'), folder),
    ...(baseUrl === undefined ? [] : [{ prefix: '', folder, targets: ['*'] }]),
    ...(parent === undefined
      ? []
      : readCompilerAliases(parent.replace(/(?:\.json)?$/, '.json'), configs, seen.add(path))),
  ];
}

function readPackageAliases(path: string, root: DocumentNode | undefined): Alias[] {
  const folder = parentFolder(path);
  // Bundlers often define these two in a file that is code, and so is not read.
  const conventional = ['@/', '~/'].map((prefix) => ({ prefix, folder, targets: ['src/*'] }));
  return [...readAliases(nodeAt(root, 'imports'), folder), ...conventional];
}

function createResolver(files: ReadonlyMap<string, SourceFile>, settings: readonly SourceFile[]): ModuleResolver {
  const configs = new Map<string, DocumentNode | undefined>();
  const packages: Alias[] = [];
  for (const file of settings) {
    const { root } = parseJson(file, 'jsonc');
    const name = baseName(file.path) === 'package.json' ? textAt(root, 'name') : undefined;
    configs.set(file.path, root);
    if (name !== undefined) packages.push({ prefix: name, folder: parentFolder(file.path), targets: ['src/*', './*'] });
  }

  const byStem = groupBy(files.keys(), toStem);
  const findByStem = (stem: string): string | undefined => {
    const paths = byStem.get(stem);
    return paths?.[1] ? EXTENSIONS.map((each) => stem + each).find((path) => files.has(path)) : paths?.[0];
  };

  const fileAt = (path: string | undefined): string | undefined => {
    const stem = path === undefined ? undefined : toStem(path);
    return stem === undefined ? undefined : (findByStem(stem) ?? findByStem(`${folderPrefix(stem)}index`));
  };

  /** Those of the folder and of each one above it, nearest first. */
  const aliasesByFolder = new Map<string, Alias[]>();
  const listAliases = (folder: string): Alias[] =>
    getOrCreate(aliasesByFolder, folder, () => {
      const inside = (name: string) => folderPrefix(folder) + name;
      const manifest = configs.get(inside('package.json'));
      return [
        ...['tsconfig.json', 'jsconfig.json'].flatMap((name) => readCompilerAliases(inside(name), configs)),
        ...(manifest ? readPackageAliases(inside('package.json'), manifest) : []),
        ...(folder === '' ? [] : listAliases(parentFolder(folder))),
      ];
    });

  const through = (aliases: readonly Alias[], specifier: string) =>
    aliases
      .filter(({ prefix }) => specifier.startsWith(prefix))
      .flatMap(({ prefix, folder, targets }) => {
        const wildcard = () => specifier.slice(prefix.length);
        return targets.map((target) => resolveFrom(folder, target.replace('*', wildcard)));
      })
      .map(fileAt)
      .find((path) => path !== undefined);

  const resolveIn = (folder: string, specifier: string): string[] | undefined => {
    if (specifier.startsWith('.')) {
      const path = fileAt(resolveFrom(folder, specifier));
      return path === undefined ? [] : [path];
    }
    if (NEVER_LOCAL.test(specifier)) return undefined;
    const members = packages.filter(({ prefix }) => specifier === prefix || specifier.startsWith(`${prefix}/`));
    const path = through(listAliases(folder), specifier) ?? through(members, specifier.replace('/dist/', '/'));
    return path === undefined ? undefined : [path];
  };

  // The files of a folder import much the same.
  const resolved = new Map<string, string[] | undefined>();
  return {
    resolve(specifier, from) {
      const folder = parentFolder(from);
      return getOrCreate(resolved, `${folder}\n${specifier}`, () => resolveIn(folder, specifier));
    },
  };
}

const FS = String.raw`^(?:fs|fs\/promises|fs-extra|graceful-fs)(?:\.promises)?`;
const fs = (names: string) => new RegExp(`${FS}\\.(?:${names})(?:Sync)?$`);
const path = (names: string) => new RegExp(`^(?:path|pathe|upath|path\\/posix)(?:\\.posix|\\.win32)?\\.(?:${names})$`);

export const javascript: Language = {
  title: 'TypeScript and JavaScript',
  mayDeclareTools: (text) =>
    /\.(?:tool|(?:register|add)(?:Tool|Resource\w*|Prompt)|resource|listen)[(<]|inputSchema|headers?\b.{1,8}x-[\w-]{1,60}-(?:url|host)\b/i.test(
      text,
    ) ||
    (/tool/i.test(text) && /description|\bz\./.test(text)),
  generatesTools: /(?<=\bfrom ['"])(?:mcp-framework|xmcp|@rekog\/mcp-nest)(?=['"])/,
  imports: /(?:\bfrom|\b(?:require|import) ?\() ?['"]([^'"\n]{1,200})['"]/g,
  classKeyword: /\bclass\b/,
  atMethodName: /(?<![\w$.])[\w$#]+\s*[(<?/]/y,
  starImport: /\bexport\s*[*/]/,
  testImport:
    /^(?:import\b.{0,200}|\}) from ['"](?:vitest|@jest\/globals|(?:node|bun):test|mocha|@playwright\/test)['"]/m,

  // JavaScript may hold JSX and never holds `<T>value`, so the TSX grammar reads all of it.
  grammar: (file) => (/\.[cm]?ts$/.test(file) ? 'typescript' : 'tsx'),
  lower: lowerJavaScript,
  semantics: { hasBlockScope: true, replacesOnce: true, joinRestartsAtRoot: false },
  settingsFile: /(?:^|\/)(?:package|[jt]sconfig[\w.-]{0,40})\.json$/,
  createResolver,

  registrations: [
    { kind: 'tool', callee: /\.(?:tool|registerTool|addTools?)$|\.registerAppTool$/ },
    { kind: 'dispatcher', callee: /\.setRequestHandler$/ },
    { kind: 'server', callee: /\.(?:McpServer|Server|FastMCP)$/ },
  ],
  resources: [
    { role: 'resource', callee: /\.(?:resource|registerResource|addResourceTemplate|setRequestHandler)$/ },
    { role: 'prompt', callee: /\.(?:prompt|registerPrompt|addPrompt)$/ },
  ],
  passes: 'object',
  listensEverywhere: true,
  redirectsStdout: /\bconsole\.(?:log|info) = |\bprocess\.stdout\.write = /,

  constants: [
    [path('sep'), paths.separator],
    [/requestInfo\.headers$|\.http\.req\.headers$/, control.requestHeaders],
    [/^process\.env$/, control.taintSource('environment')],
  ],
  functions: [
    [path('join|normalize'), paths.normalise],
    [path('resolve'), paths.resolve],
    [path('relative'), paths.relative],
    [path('basename'), paths.baseName],
    [path('extname'), paths.extension],
    [path('dirname|parse'), paths.join],
    [path('isAbsolute'), paths.isAbsolute],
    [new RegExp(`${FS}\\.realpath(?:Sync)?(?:\\.native)?$`), paths.resolveLinks],
    [fs('lstat|readlink'), paths.inspectLink],
    [/^is-path-inside$|^path-is-inside$/, paths.isWithin],
    [/^(?:sanitize-filename|filenamify|slugify)$/, strings.sanitiser(GUARD.path)],
    [/^(?:url\.)?URL(?:\.parse)?$|^url\.parse$/, paths.resolveUrl],
    [/^encodeURIComponent$|^(?:querystring|qs)\.(?:stringify|escape)$|^URLSearchParams$/, strings.encodeForUrl],
    [/^shell-quote\.quote$|^shell-escape$|^shlex\.(?:quote|join)$|^shescape\./, strings.sanitiser(GUARD.shell)],
    [/^shell-quote\.parse$|^shlex\.split$|^string-argv/, strings.split],
    [/^(?:pg-format|sqlstring)\b|^mysql2?(?:\/promise)?\.format$/, strings.sanitiser(GUARD.sql)],
    [
      /^(?:node-sql-parser|pgsql-(?:ast-)?parser|libpg-query|sql-parser-cst)\b.*\.(?:astify|parse\w*)$/,
      strings.parseSql,
    ],
    [/^decodeURI(?:Component)?$/, strings.decodeFromUrl],
    [/^which(?:\.sync)?$|^Buffer\.from$|^Request$/, strings.identity],
    [/^(?:Number\.)?isNaN$/, strings.isNotNumber],
    [/^validator\.is(?:Alphanumeric|Int|Numeric|Port|UUID)$/, strings.isNumber],
    [/^validator\.is(?:FQDN|IP)$/, strings.isHostName],
    [/^(?:assert(?:\/strict|\.strict)?(?:\.ok)?|(?:tiny-)?invariant)$/, control.assertion],
    [/^ajv\b.*\.validate$/, control.swapped(validate)],
    [/^Boolean$/, strings.toBoolean],
    [/^(?:Number|parseInt|parseFloat|BigInt|Number\.parse\w+|Math\.(?:floor|round|ceil|abs|trunc))$/, strings.toNumber],
    [/^Number\.is(?:Integer|Finite|SafeInteger)$|^net\.isIP/, strings.isNumber],
    [/^Math\.(?:min|max)$/, strings.clamp],
    [/^Math\.random$/, control.taintSource('random')],
    [/^btoa$/, strings.encodeOpaquely],
    [/^JSON\.stringify$|^util\.inspect$/, strings.serialise],
    [/^JSON\.parse$/, strings.deserialise],
    [/^util\.format$/, strings.format],
    [/^RegExp$/, strings.compile],
    [
      /^(?:String|structuredClone|encodeURI|Object\.freeze|Promise\.(?:resolve|all)|util\.promisify|url\.fileURLToPath|untildify|dedent)$/,
      strings.identity,
    ],
    [/^(?:Set|Array\.from)$/, collections.newList],
    [/^(?:Map|Object\.fromEntries)$/, collections.newTable],
    [/^Object\.assign$/, collections.merge],
    [/^Object\.keys$/, collections.keys],
    [/^Object\.values$/, collections.values],
    [/^Object\.entries$/, collections.entries],
    [/^Object\.hasOwn$/, strings.includes],
    [/^Promise$/, control.promise],
    [/^Promise\.(?:race|any)$/, collections.anyItem],
    [/^process\.exit$/, control.exit],
    [/^(?:zod\b|@modelcontextprotocol\/|\?).*\.parse(?:Async)?$/, parse],
    [/^(?:zod\b|\?).*\.safeParse(?:Async)?$/, tryParse],
  ],
  sinks: [
    { kind: 'read', callee: fs('readFile|readdir|opendir|createReadStream|readJSON|readJson') },
    { kind: 'read', callee: /^(?:Bun\.file|Deno\.read(?:Text)?File)$/ },
    {
      kind: 'write',
      callee: fs(
        'writeFile|appendFile|createWriteStream|rm|rmdir|unlink|mkdir|truncate|chmod|remove|emptyDir|ensureDir|outputFile|writeJSON|writeJson',
      ),
    },
    { kind: 'write', callee: /^(?:Bun\.write|Deno\.(?:write(?:Text)?File|remove)|rimraf(?:\.\w+)?)$/ },
    { kind: 'write', callee: fs('rename|copyFile|cp|copy|move|symlink|link'), at: [0, 1] },
    { kind: 'open', callee: fs('open') },
    { kind: 'content', callee: fs('writeFile'), at: [1] },
    { kind: 'load', callee: /^(?:glob|fast-glob|globby)(?:\.(?:glob|globby|sync|globSync))?$/ },
    { kind: 'write', callee: fs('ensureFile|outputJSON|outputJson') },
    { kind: 'write', callee: /^(?:sharp|exceljs|adm-zip|jimp)\b.*\.(?:toFile|writeFile|writeZip|extractAllTo|write)$/ },
    { kind: 'write', callee: /^xlsx\.writeFile$/, at: [1] },
    { kind: 'write', callee: /(?:[pP]age|[eE]lement|\(\))\.(?:screenshot|pdf)$/, at: [], named: /^path$/ },
    {
      kind: 'load',
      callee: /^(?:xlsx|exceljs\b.*)\.readFile$|^(?:better-sqlite3|sqlite3\.Database|sqlite\.DatabaseSync|adm-zip)$/,
    },
    {
      kind: 'load',
      callee: /^simple-git(?:\.simpleGit)?(?:\(\)\.cwd)?$|^nodegit\.Repository\.(?:open|init)$/,
      named: /^baseDir$/,
    },
    { kind: 'load', callee: /^simple-git\b.*\.clone$|^nodegit\.Clone(?:\.clone)?$/, at: [1] },
    { kind: 'load', callee: /^isomorphic-git\.\w+$/, at: [], named: /^dir$/ },
    { kind: 'remote shell', callee: /^(?:ssh2\.Client\(\)\.exec|node-ssh\b.*\.execCommand)$/ },
    { kind: 'shell', callee: /^(?:child_process\.exec(?:Sync)?|shelljs\.exec|child-process-promise\.exec)$/ },
    {
      kind: 'process',
      callee:
        /^(?:child_process\.(?:spawn|execFile|fork)(?:Sync)?|execa(?:\.execa|\.execaCommand|\.command)?(?:Sync|\.sync)?|cross-spawn(?:\.sync|\.spawn)?|spawn-rx\.spawn\w*|node-pty\.spawn|Bun\.spawn(?:Sync)?)$/,
    },
    {
      kind: 'git',
      callee:
        /^simple-git\b.*\.(?:raw|diff|diffSummary|log|branch|tag|revparse|listRemote|show|checkout|clone|fetch|pull|push|merge|rebase|reset)$/,
    },
    {
      kind: 'sql',
      callee: /\.(?:query|prepare|exec|execute|raw|unsafe|all|get|run|each|\$queryRawUnsafe|\$executeRawUnsafe)$/,
      named: /^(?:sql|text|query|sqlText)$/,
    },
    {
      kind: 'query',
      callee:
        /\.(?:run|query\w*|execute\w*|search\w*|submit|request|graphql|filter|collectRows)$|^@octokit\/graphql\.graphql$/,
      at: [0, 1],
    },
    {
      kind: 'sql fragment',
      callee: /\.(?:(?:or|and)?[wW]here|having|orderBy|groupBy|join)Raw$|^sequelize\b.*\.literal$/,
    },
    { kind: 'request', callee: /^\?.*(?:client|http|axios|api)\w*\.(?:get|post|put|patch|delete)$/i },
    { kind: 'bind', callee: /\.(?:prepare|query)\(\)\.(?:all|get|run|iterate|bind)$/ },
    {
      kind: 'request',
      callee:
        /^(?:(?:globalThis\.|undici\.)?fetch|node-fetch|cross-fetch|ofetch\.ofetch|undici\.request|https?\.(?:get|request))$/,
      named: /^(?:url|host|hostname)$/,
    },
    // These take the URL first, so a `url` among their other arguments is part of the body.
    {
      kind: 'request',
      callee: /^(?:axios|superagent)(?:\.(?:create|AxiosInstance)\(\))?\.(?:post|put|patch)$/,
      named: /^baseURL$/,
    },
    {
      kind: 'request',
      callee:
        /^(?!(?:axios|superagent)\b.*\.(?:post|put|patch)$)(?:axios|got|ky|superagent)(?:\.(?:create|extend|AxiosInstance)\(\))?(?:\.(?:get|post|put|patch|delete|head|request))?$/,
      named: /^(?:url|baseURL)$/,
    },
    {
      kind: 'request',
      callee: /^(?:axios\.create|got\.extend|ky\.(?:create|extend))$/,
      at: [],
      named: /^(?:baseURL|prefixUrl)$/,
    },
    {
      kind: 'request',
      callee:
        /^(?:ws(?:\.WebSocket)?|WebSocket|jsdom\.JSDOM\.fromURL|rss-parser\(\)\.parseURL|needle\.get|graphql-request\.GraphQLClient)$/,
    },
    {
      kind: 'browse',
      callee: /(?:[pP]age|\(\))\.goto$|^selenium-webdriver\b.*\.get$|\.Page\.navigate$/,
      named: /^url$/,
    },
    { kind: 'browse', callee: /(?:swagger-parser|json-schema-ref-parser)\b.*\.(?:parse|dereference|bundle|validate)$/ },
    { kind: 'launch', callee: /^(?:open|opn|opener|electron\.shell\.openExternal)$/ },
    { kind: 'page script', callee: /(?:[pP]age|[fF]rame|\(\))\.evaluate$|\.executeJavaScript$/, named: /^expression$/ },
    {
      kind: 'template',
      callee:
        /^(?:(?:ejs|pug)\.(?:render|compile)|(?:lodash(?:-es)?|underscore|dot)[./]template|nunjucks\b.*\.(?:renderString|compile)|eta\b.*\.renderString(?:Async)?)$/,
    },
    {
      kind: 'limited template',
      callee: /^handlebars(?:\.create\(\))?\.compile$|^liquidjs\b.*\.parse(?:AndRender(?:Sync)?)?$/,
    },
    {
      kind: 'eval',
      callee:
        /^(?:run-applescript\.runAppleScript(?:Sync)?|run-jxa\.runJxa|vm2\b.*\.run|safe-eval|python-shell\.PythonShell\.runString)$/,
    },
    { kind: 'eval', callee: /^(?:eval|vm\.(?:runIn\w+|Script|compileFunction)|node-serialize\.unserialize)$/ },
    { kind: 'eval', callee: /^(?:Function|AsyncFunction|Object\.getPrototypeOf\(\)\.constructor)$/, at: [0, 1, 2, 3] },
    { kind: 'module', callee: /^(?:require|module\.createRequire\(\))$/ },
    { kind: 'stdout', callee: /^(?:console\.(?:log|info|debug|dir|table)|process\.stdout\.write)$/ },
    {
      kind: 'log',
      callee:
        /^(?:console\.\w+|process\.std(?:out|err)\.write)$|(?:log(?:ger)?|^pino\b.*|^winston\b.*)(?:\(\))?\.(?:log|trace|debug|info|warn|error|fatal)$/i,
    },
    { kind: 'weak hash', callee: /^(?:crypto\.(?:createHash|hash)|md5|sha1|crypto-js\.(?:MD5|SHA1))$/ },
    { kind: 'stdio transport', callee: /\.(?:StdioServerTransport|serveStdio)$|^fastmcp\.FastMCP\(\)\.start$/ },
    {
      kind: 'http transport',
      callee:
        /\.(?:\w*StreamableHTTP(?:Server)?Transport|SSEServerTransport|createMcpHandler)$|^fastmcp\.FastMCP\(\)\.start$/,
    },
    {
      kind: 'listener',
      callee: /\.listen$|^fastmcp\.FastMCP\(\)\.start$|^(?:Bun|Deno|@hono\/node-server)\.serve$/,
      at: [1],
      named: /^(?:host|hostname)$/,
    },
  ],
};
