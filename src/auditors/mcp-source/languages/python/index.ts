// How imports resolve in Python, and what its MCP SDKs and libraries do.

import { groupBy } from '../../../../core/collections.js';
import { baseName, folderPrefix, foldersUpFrom, parentFolder, resolveFrom } from '../../../../core/paths.js';
import type { SourceFile } from '../../../../core/source-file.js';
import { parsePythonQuickly } from '../../../../syntax/python/quick.js';
import { alternatives } from '../../domain/choice.js';
import { GUARD } from '../../domain/facts.js';
import { constant, FALSE, isNothing, unknown } from '../../domain/values.js';
import type { Operation } from '../../evaluate/evaluator.js';
import type { ModuleResolver } from '../../evaluate/program.js';
import * as collections from '../../library/collections.js';
import * as control from '../../library/control.js';
import * as paths from '../../library/paths.js';
import { isInstance, parse, validate } from '../../library/schema.js';
import * as strings from '../../library/strings.js';
import { type Language, RECEIVER } from '../language.js';
import { lowerPython } from './lower.js';

/** Libraries that the tables name, and that projects often name a module of their own after. */
const STANDARD =
  /^(?:os|re|sys|json|logging|typing|types|random|hashlib|subprocess|asyncio|pathlib|shutil|http|urllib|requests|httpx|git|yaml|sqlite3|enum)$/;

function createResolver(files: ReadonlyMap<string, SourceFile>): ModuleResolver {
  const folders = new Set([...files.keys()].flatMap((path) => [...foldersUpFrom(parentFolder(path))]));
  const names = new Set([...folders, ...files.keys()].map((path) => baseName(path).replace(/\.py$/, '')));
  const isPackage = (folder: string) => files.has(`${folder}/__init__.py`);
  const topPackages = groupBy(
    [...folders].filter((folder) => isPackage(folder) && !isPackage(parentFolder(folder))),
    baseName,
  );

  /** A folder with no `__init__.py` is a package with no file. */
  const moduleAt = (path: string | undefined, { bare }: { bare: boolean }): string[] | undefined => {
    if (path === undefined) return undefined;
    const file = [`${path}.py`, `${folderPrefix(path)}__init__.py`].find((each) => files.has(each));
    return file === undefined ? (bare && folders.has(path) ? [] : undefined) : [file];
  };

  return {
    resolve(specifier, from) {
      const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
      const parts = specifier.slice(dots).split('.');
      const relative = parts.join('/');
      if (dots > 0) return moduleAt(resolveFrom(parentFolder(from), '../'.repeat(dots - 1) + relative), { bare: true });
      const [top = ''] = parts;
      if (top === 'mcp' || top === 'fastmcp' || !names.has(top)) return undefined;
      // A script's own folder is on the path even when it is a package, but there it may not hide the standard library.
      const above = [...foldersUpFrom(parentFolder(from))].filter(
        (folder) => !isPackage(folder) || !STANDARD.test(top),
      );
      const roots = [
        ...above,
        ...above.map((folder) => `${folderPrefix(folder)}src`),
        ...(topPackages.get(top) ?? []).map(parentFolder),
      ];
      const paths = roots.map((root) => folderPrefix(root) + relative);
      const found = (bare: boolean) => {
        const path = paths.find((each) => (moduleAt(each, { bare }) ?? [from])[0] !== from);
        return moduleAt(path, { bare });
      };
      return found(false) ?? (STANDARD.test(top) ? undefined : found(true));
    },
    submodule: (specifier, name) => (specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`),
  };
}

const HTTP_CLIENT = String.raw`^(?:requests|httpx|aiohttp|curl_cffi|urllib3)\b(?:(?!\.(?:get|post|put|request)\()[^?])*`;

const SERVES_HTTP = String.raw`.*(?:(?:FastMCP|MCPServer)\(\)\.run(?:_async|_\w*(?:sse|http)_async)?|\(\)\.\w*(?:sse|http)_app)$`;

/** `list[str]` is lowered to a call too, and must stay a type. */
const unlessType =
  (operation: Operation): Operation =>
  (call) =>
    call.operands.length > 0 && alternatives(call.subject).every(({ kind }) => kind === 'external' || kind === 'class')
      ? undefined
      : operation(call);

export const python: Language = {
  title: 'Python',
  mayDeclareTools: (text) =>
    /\.(?:tool|add_tool|call_tool)\b|@[\w.]{1,80}\.(?:resource|prompt)\b|["'][xX]-[\w-]{1,60}-(?:[uU]rl|URL|[hH]ost)["']|mcp\.run|uvicorn\.|@\w{0,40}tool\b/.test(
      text,
    ),
  generatesTools: /\b(?:FastMCP\.from_(?:openapi|fastapi)|FastApiMCP|OpenAPIProvider)\((?<=^[^#>\n]{0,100})/m,
  imports: /^[ \t]{0,40}(?:from|import) ([\w.]{1,200})/gm,
  classKeyword: /\bclass\b/,
  methodHeads: /\bdef[\s\\]+[^\s(]+/g,
  atMethodName: /(?<=\bdef[\s\\]+)/y,
  starImport: /\bimport[\s\\]*\*/,
  testImport: /^(?:import|from) pytest\b/m,

  grammar: () => 'python',
  parseQuickly: parsePythonQuickly,
  lower: lowerPython,
  semantics: { hasBlockScope: false, dividesPaths: true, joinRestartsAtRoot: true },
  createResolver,

  registrations: [
    { kind: 'tool', callee: /\.(?:(?:mcp_)?tool(?:\(\))?|add_tool|Tool\.from_function)$/ },
    { kind: 'dispatcher', callee: /\.call_tool\(\)$/ },
    { kind: 'mount', callee: /^fastmcp\b.*\.(?:mount|import_server)$/ },
    { kind: 'server', callee: /\.(?:FastMCP|MCPServer|Server)(?:\(\)\.constructor)?$/ },
  ],
  resources: [
    { role: 'resource', callee: /\.(?:resource\(\)|add_resource_fn|ResourceTemplate\.from_function)$/ },
    { role: 'prompt', callee: /\.(?:prompt(?:\(\))?|add_prompt|Prompt\.from_function)$/ },
    { role: 'resource', callee: /\.(?:read_resource\(\)|Server)$/, isRaw: true },
    { role: 'prompt', callee: /\.get_prompt\(\)$/, isRaw: true },
  ],
  passes: 'parameters',
  validatesDeclaredSchemas: true,
  redirectsStdout: /\bsys\.stdout = |\bredirect_stdout\(/,

  constants: [
    [/^os\.(?:path\.)?sep$/, paths.separator],
    [
      /(?:\.get_http_request\(\)|request_context\.request|^\?(?:ctx|context)\.request)\.headers$/,
      control.requestHeaders,
    ],
    [/^os\.(?:path\.)?pardir$/, () => constant('..')],
    [/^os\.environ$/, control.taintSource('environment')],
  ],
  functions: [
    [/^(?:os\.path|posixpath)\.join$|^(?:pathlib|anyio)\.(?:Pure)?(?:Posix)?Path$/, paths.join],
    [/^os\.path\.normpath$/, paths.normalise],
    [/^os\.path\.abspath$/, paths.resolve],
    [/^os\.path\.realpath$/, paths.resolveLinks],
    [/^os\.(?:path\.islink|lstat|readlink)$/, paths.inspectLink],
    [/^os\.path\.relpath$/, control.swapped(paths.relative)],
    [/^os\.path\.commonpath$/, paths.commonPath],
    [/^os\.path\.basename$|\.secure_filename$|\.slugify$/, paths.baseName],
    [/^os\.path\.splitext$/, paths.splitExtension],
    [/^os\.path\.split$/, paths.splitName],
    [/^os\.path\.isabs$/, paths.isAbsolute],
    [
      /^urllib\.parse\.url(?:parse|split)$|^(?:httpx|yarl)\.URL$|^pydantic\.AnyUrl$|^urllib\.request\.Request$/,
      paths.url,
    ],
    [/^urllib\.parse\.urljoin$/, control.swapped(paths.resolveUrl)],
    [/^pydantic\.(?:Any)?HttpUrl$/, paths.webUrl],
    [/^urllib\.parse\.(?:quote_plus|urlencode)$/, strings.encodeForUrl],
    [/^(?:urllib\.parse|requests\.utils)\.quote$/, strings.encodeUrlPath],
    [/^urllib\.parse\.unquote(?:_plus)?$/, strings.decodeFromUrl],
    [/^(?:sqlglot\.parse(?:_one)?|pglast\b.*\.parse_sql)$/, strings.parseSql],
    [/^fastmcp\b.*\.get_http_headers$/, control.requestHeaders],
    [/^(?:shlex|pipes)\.(?:quote|join)$/, strings.sanitiser(GUARD.shell)],
    [/^shlex\.split$/, strings.split],
    [
      /\.sql\.(?:Identifier|Literal)$|\.quote_ident$|\.quoted_name$|^sqlglot\b.*\.to_identifier$/,
      strings.sanitiser(GUARD.sql),
    ],
    [/^repr$/, strings.represent],
    [/^ipaddress\.(?:ip_(?:address|network)|IPv[46](?:Address|Network))$/, strings.parseIpAddress],
    [/\.rev_parse$/, strings.resolveRevision],
    [/^jsonschema\.validate$/, validate],
    [/^bool$/, strings.toBoolean],
    [/^(?:int|float|abs|round|hash|uuid\.UUID)$/, strings.toNumber],
    [/^(?:min|max)$/, strings.clamp],
    [/^isinstance$/, isInstance],
    [/^len$/, collections.length],
    [/^random\.(?!SystemRandom|seed)\w+$/, control.taintSource('random')],
    [/^base64\.\w*encode$/, strings.encodeOpaquely],
    [/^(?:json|orjson|yaml)\.(?:safe_)?dumps?$/, strings.serialise],
    [/^(?:json\.loads|ast\.literal_eval|yaml\.safe_load)$/, strings.deserialise],
    [/^re\.compile$/, strings.compile],
    [/^re\.match$/, strings.matches('start')],
    [/^re\.fullmatch$/, strings.matches('both')],
    [/^re\.search$/, strings.matches('none')],
    [/^re\.sub$/, strings.substitute],
    [
      /^(?:str|bytes|sorted|reversed|compile|os\.fspath|os\.path\.(?:expanduser|expandvars|dirname|normcase)|shutil\.which|urllib\.request\.url2pathname|textwrap\.dedent|copy\.\w+|base64\.\w*decode|asyncio\.(?:run|wait_for|create_task)|sqlalchemy(?:\.sql)?\.text|psycopg2?\.sql\.SQL|re\.escape|html\.escape)$/,
      strings.identity,
    ],
    // An empty buffer keeps its name, by which a write to it is known.
    [/^io\.(?:Bytes|String)IO$/, ({ operands }) => operands[0]],
    [/^typing\.cast$/, control.fromSecond(strings.identity)],
    [/^(?:list|set|frozenset|tuple)$/, unlessType(collections.newList)],
    [/^dict$/, collections.newTable],
    [/^dataclasses\.replace$/, collections.copyWith],
    [/^enumerate$/, collections.entries],
    [/^any$/, collections.some],
    [/^all$/, collections.every],
    [/^next$/, collections.anyItem],
    [/^getattr$/, collections.get],
    [/^(?:asyncio\.to_thread|anyio\.to_thread\.run_sync|anyio\.run)$|\.(?:run_in_threadpool|submit)$/, control.apply],
    [/\.run_in_executor$/, control.fromSecond(control.apply)],
    [/^functools\.partial$/, control.partial],
    // These look at a function, and do not call it.
    [/^inspect\.is\w+$|^callable$/, ({ callee, subject }) => (isNothing(subject) ? FALSE : unknown(callee.name))],
    [/^(?:inspect\.signature|hasattr|setattr)$/, ({ callee }) => unknown(callee.name)],
    [/^functools\.wraps$/, control.wraps],
    [/^(?:sys\.exit|exit|quit|os\._exit)$/, control.exit],
    [/^os\.getenv$/, control.environmentVariable],
    [/^traceback\.format_(?:exc|exception|tb)$/, control.taintSource('trace')],
    [/^pydantic\b.*\.(?:model_validate|parse_obj)$/, parse],
    [
      /^pydantic\b.*\.(?:model_json_schema|schema)$/,
      ({ receiver }) => (receiver?.kind === 'table' ? receiver.type : undefined),
    ],
  ],
  sinks: [
    { kind: 'open', callee: /^(?:open|(?:io|os|codecs|aiofiles|gzip|anyio)\.open(?:_file)?)$/, named: /^file$/ },
    { kind: 'open', callee: /^<(?:taint|text|constant)>\.open$/, at: [RECEIVER] },
    { kind: 'read', callee: /\.(?:read_text|read_bytes|iterdir)$/, at: [RECEIVER] },
    { kind: 'load', callee: /^<(?:taint|text)>\.r?glob$/, at: [RECEIVER] },
    {
      kind: 'load',
      callee:
        /^(?:os\.(?:listdir|scandir|walk)|glob\.i?glob|(?:pandas|polars)\.(?:read|scan)_(?!sql)\w+|openpyxl\.load_workbook|PIL\.Image\.open|docx\.Document|pptx\.Presentation|(?:fitz|pymupdf|pdfplumber|tarfile)\.open|(?:pypdf|PyPDF2)\.PdfReader|zipfile\.ZipFile|cv2\.imread|(?:numpy|torch|joblib)\.load|(?:aio)?sqlite3?\.connect|googleapiclient\.http\.MediaFileUpload)$/,
      named: /^(?:path|filename)$/,
    },
    {
      kind: 'load',
      callee: /^(?:boto3|telethon|slack_sdk)\b.*\.(?:upload_file|files_upload\w*)$/,
      named: /^(?:Filename|file)$/,
    },
    { kind: 'load', callee: /^telethon\b.*\.send_file$/, at: [1], named: /^file$/ },
    {
      kind: 'load',
      callee:
        /^(?:git\.(?:repo\.)?(?:Repo(?:\.init)?|Git)|git\.Repo\(\)\.index\.add|pygit2\.(?:Repository|init_repository)|dulwich\.(?:repo\.Repo(?:\.init)?|porcelain\.(?:init|open_repo)))$/,
      named: /^path$/,
    },
    {
      kind: 'load',
      callee: /^(?:git\.Repo\.clone_from|pygit2\.clone_repository|dulwich\.porcelain\.clone)$/,
      at: [1],
      named: /^(?:to_path|path|target)$/,
    },
    {
      kind: 'write',
      callee:
        /^(?:pandas|matplotlib|plotly|\?).*\.(?:to_(?:csv|excel|parquet|pickle)|savefig|write_(?:image|html))$|^(?:cv2\.imwrite|numpy\.save\w*|aiofiles\.os\.(?:remove|makedirs))$|\.extractall$/,
    },
    { kind: 'write', callee: /(?:page|\(\))\.(?:screenshot|pdf)$/, at: [], named: /^path$/ },
    {
      kind: 'write',
      callee: /\.(?:write_text|write_bytes)$|^(?:<\w+>|pathlib\b.*|\?.*)\.(?:unlink|rmdir|mkdir|touch)$/,
      at: [RECEIVER],
    },
    {
      kind: 'write',
      callee: /^(?:os\.(?:remove|unlink|rmdir|mkdir|makedirs|chmod)|shutil\.rmtree|(?!numpy).+\.save)$/,
      named: /^(?:path|name)$/,
    },
    {
      kind: 'write',
      callee: /^(?:os\.(?:rename|replace|symlink)|shutil\.(?:copy\w*|move))$/,
      at: [0, 1],
      named: /^(?:src|dst)$/,
    },
    {
      kind: 'shell',
      callee:
        /^(?:os\.(?:system|popen)|subprocess\.get(?:status)?output|asyncio\.(?:subprocess\.)?create_subprocess_shell)$/,
      named: /^(?:cmd|command)$/,
    },
    {
      kind: 'process',
      callee:
        /^(?:subprocess\.(?:run|call|check_call|check_output|Popen)|asyncio\.(?:subprocess\.)?create_subprocess_exec|anyio\.(?:run|open)_process)$/,
      named: /^args$/,
    },
    {
      kind: 'remote shell',
      callee: /^(?:paramiko\b.*\.exec_command|(?:asyncssh|fabric)\b.*\.(?:run|sudo))$/,
      named: /^command$/,
    },
    { kind: 'write', callee: /^(?:<(?:taint|text)>|pathlib\b.*)\.(?:rename|symlink_to)$/, at: [RECEIVER, 0] },
    { kind: 'content', callee: /(?<!stdout|stderr)\.write(?:_text)?$/ },
    { kind: 'git', callee: /^(?:git\.|\?).*\bgit\.(?!Repo$)\w+$|^git\.Repo\.clone_from$/ },
    {
      kind: 'sql',
      callee:
        /\.(?:execute\w*|exec_driver_sql|fetch(?:row|val|_all|_one)?|query\w*|start_query_execution|sql|read_sql(?:_query)?|command|raw)$/,
      named: /^(?:sql|query(?:String)?|statement|operation)$/i,
    },
    {
      kind: 'request',
      callee: new RegExp(`${HTTP_CLIENT}\\.(?:get|post|put|patch|delete|head)$`),
      named: /^url$/,
    },
    {
      kind: 'request',
      callee: new RegExp(`${HTTP_CLIENT}\\.(?:request|stream|build_request|Request)$`),
      at: [1],
      named: /^url$/,
    },
    { kind: 'request', callee: /^(?:httpx\.(?:Async)?Client|aiohttp\.ClientSession)$/, at: [], named: /^base_url$/ },
    {
      kind: 'request',
      callee: /^(?:trafilatura\.fetch_url|websockets\.connect|newspaper\.Article|cloudscraper\b.*\.get)$/,
      named: /^url$/,
    },
    {
      kind: 'browse',
      callee:
        /^(?:urllib\.request\.(?:url(?:open|retrieve)|build_opener\(\)\.open)|feedparser\.parse|selenium\b.*\(\)\.get|crawl4ai\b.*\.arun|markitdown\b.*\.convert_ur[il])$|(?:page|\(\))\.goto$/,
      named: /^url$/,
    },
    {
      kind: 'launch',
      callee: /^(?:webbrowser\.open(?:_new(?:_tab)?)?|os\.startfile|(?:click|typer)\.launch)$/,
      named: /^url$/,
    },
    {
      kind: 'query',
      callee: /\.(?:run|query\w*|execute\w*|search\w*|submit\w*|xpath|setQuery|(?:enhanced_)?jql|cql|gql|oneshot)$/,
      at: [0, 1],
    },
    { kind: 'request', callee: /^\?.*(?:client|session|http)\w*\.(?:get|post|put|patch|delete)$/i, named: /^url$/ },
    { kind: 'request', callee: /^\?.*(?:client|session|http)\w*\.request$/i, at: [1], named: /^url$/ },
    { kind: 'page script', callee: /(?:page|\(\))\.evaluate$|\.execute_script$/ },
    {
      kind: 'template',
      callee:
        /^(?:(?:jinja2|mako\.template|tornado\.template)\.Template|jinja2\b.*\.from_string|flask\.render_template_string)$/,
      named: /^(?:source|text)$/,
    },
    { kind: 'limited template', callee: /^django\.template\.Template$/ },
    {
      kind: 'eval',
      callee:
        /^(?:pandas\b.*\.(?:eval|query)|\?\w*df\.(?:eval|query)|sympy\b.*\.(?:sympify|parse_expr)|numexpr\.evaluate|code\b.*\.run(?:source|code))$/,
    },
    {
      kind: 'eval',
      callee:
        /^(?:eval|exec|(?:pickle|dill|marshal|cloudpickle)\.loads?|jsonpickle\.decode|yaml\.(?:load|unsafe_load))$/,
    },
    { kind: 'member', callee: /^[gs]etattr$/, at: [1] },
    { kind: 'member', callee: /^operator\.(?:attrgetter|methodcaller)$/ },
    { kind: 'module', callee: /^(?:importlib\.import_module|__import__|pydoc\.locate|runpy\.run_module)$/ },
    { kind: 'stdout', callee: /^(?:print|pprint\.pprint|sys\.stdout\.write|logging\.(?:StreamHandler|basicConfig))$/ },
    {
      kind: 'log',
      callee:
        /^(?:print|sys\.std(?:out|err)\.write)$|(?:log(?:ger|ging)?)(?:\(\))?\.(?:log|debug|info|warning|warn|error|exception|critical)$/i,
    },
    { kind: 'weak hash', callee: /^hashlib\.(?:md5|sha1|new)$/ },
    {
      kind: 'stdio transport',
      callee: /\.stdio_server$|^(?:fast)?mcp\b.*\.(?:FastMCP|MCPServer)\(\)\.run(?:_async|_stdio_async)?$/,
    },
    {
      kind: 'http transport',
      callee: /^mcp\b.*\.(?:SseServerTransport|StreamableHTTP(?:SessionManager|ServerTransport))$/,
    },
    { kind: 'http transport', callee: new RegExp(`^mcp\\b${SERVES_HTTP}`), sdk: 'mcp' },
    { kind: 'http transport', callee: new RegExp(`^fastmcp\\b${SERVES_HTTP}`), sdk: 'fastmcp' },
    {
      kind: 'listener',
      callee:
        /^uvicorn\.(?:run|Config)$|^(?:fast)?mcp\b.*\.(?:FastMCP|MCPServer)\(\)\.run(?:_async|_(?:sse|http|streamable_http)_async)?$/,
      at: [],
      named: /^host$/,
    },
  ],
};
