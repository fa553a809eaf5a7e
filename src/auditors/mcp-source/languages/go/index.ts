// How imports resolve in Go, and what its MCP SDKs and libraries do.

import { groupBy } from '../../../../core/collections.js';
import { parentFolder, resolveFrom } from '../../../../core/paths.js';
import type { SourceFile } from '../../../../core/source-file.js';
import { GUARD } from '../../domain/facts.js';
import type { Operation } from '../../evaluate/evaluator.js';
import type { ModuleResolver } from '../../evaluate/program.js';
import * as collections from '../../library/collections.js';
import * as control from '../../library/control.js';
import * as paths from '../../library/paths.js';
import { decodeInto } from '../../library/schema.js';
import * as strings from '../../library/strings.js';
import type { Language } from '../language.js';
import { lowerGo } from './lower.js';

function createResolver(files: ReadonlyMap<string, SourceFile>, settings: readonly SourceFile[]): ModuleResolver {
  const packages = groupBy(files.keys(), parentFolder);
  const modules = settings.map(({ path, text }) => ({
    folder: parentFolder(path),
    name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? '',
  }));
  return {
    resolve(specifier) {
      if (/^github\.com\/(?:mark3labs\/mcp-go|modelcontextprotocol\/go-sdk)\//.test(specifier)) return undefined;
      const candidates = modules
        .filter(({ name }) => specifier === name || specifier.startsWith(`${name}/`))
        .map(({ folder, name }) => resolveFrom(folder, `.${specifier.slice(name.length)}`));
      // With no go.mod in reach, a folder that the path ends in is the best guess.
      const guesses =
        modules.length > 0
          ? []
          : [...packages.keys()].filter(
              (folder) =>
                specifier.endsWith(`/${folder}`) &&
                !/^(?:os|net|path|io|database|encoding|crypto|math|log)\//.test(specifier),
            );
      return [...candidates, ...guesses]
        .map((folder) => (folder === undefined ? undefined : packages.get(folder)))
        .find((paths) => paths);
    },
    peers: (from) => packages.get(parentFolder(from)) ?? [],
    classFiles: (from, name) =>
      packages.get(parentFolder(from))?.filter((path) => files.get(path)?.text.includes(name)) ?? [],
  };
}

const FILEPATH = String.raw`^path(?:\/filepath)?\.`;
const filepath = (names: string) => new RegExp(`${FILEPATH}(?:${names})$`);

/** The request's own methods, for which it is the first operand. */
function onRequest(operation: Operation): Operation {
  return (call) => {
    if (call.receiver?.kind !== 'taint') return undefined;
    const subject = { ...call.receiver, shape: undefined };
    return operation({ ...call, subject, operands: [subject, ...call.operands] });
  };
}

const numberArgument: Operation = (call) =>
  strings.toNumber({ ...call, subject: collections.get(call) ?? call.subject });

export const go: Language = {
  title: 'Go',
  mayDeclareTools: (text) =>
    /Tool\b|AddResource|AddPrompt|ListenAndServe|"X-[\w-]{1,60}-(?:URL|Url|Host)"|Get\([\w.]{0,60}(?:URL|Url)Header|^func main\(/m.test(
      text,
    ),
  generatesTools: /"github\.com\/ThinkInAIXYZ\/go-mcp\/server"|\bmcp_golang\.NewServer\(/,
  imports: /^(?:import |\t)(?:\w{1,80} )?"([^"\n]{1,200})"/gm,
  classKeyword: /\bfunc\s*\(/,
  atMethodName: /(?<![\w.])/y,

  grammar: () => 'go',
  lower: lowerGo,
  semantics: { hasBlockScope: true, joinRestartsAtRoot: false },
  settingsFile: /(?:^|\/)go\.mod$/,
  createResolver,

  registrations: [
    { kind: 'tool', callee: /\.(?:AddTool|ServerTool|NewServerTool|RegisterTool)$/ },
    { kind: 'list', callee: /\.(?:Add|Set)Tools$/ },
    { kind: 'server', callee: /\.(?:NewServer|NewMCPServer)$/ },
  ],
  resources: [
    { role: 'resource', callee: /\.(?:AddResourceTemplate|ServerResourceTemplate)$/ },
    { role: 'prompt', callee: /\.(?:AddPrompt|ServerPrompt)$/ },
  ],
  passes: 'types',
  listensEverywhere: true,

  constants: [[/^(?:os\.PathSeparator|path\/filepath\.Separator)$/, paths.separator]],
  functions: [
    [/^<taint>\.(?:Require|Get)String(?:Slice)?$/, onRequest(collections.get)],
    [/^<taint>\.(?:Require|Get)(?:Int|Float|Bool)(?:Slice)?$/, onRequest(numberArgument)],
    [/^<taint>\.Get(?:Raw)?Arguments$/, onRequest(strings.identity)],
    [/^<taint>\.BindArguments$/, onRequest(decodeInto)],
    [/\/mcp\.Parse(?:String|Argument|StringMap)$/, collections.get],
    [/\/mcp\.New(?:Typed|Structured)ToolHandler$|\/server\.ToolHandlerFunc$/, strings.identity],
    [filepath('Join|Clean|Abs'), paths.normalise],
    [filepath('EvalSymlinks'), paths.resolveLinks],
    [/^os\.(?:Lstat|Readlink)$/, paths.inspectLink],
    [filepath('Rel'), paths.relative],
    [filepath('Base'), paths.baseName],
    [filepath('Ext'), paths.extension],
    [filepath('Split'), paths.splitName],
    [filepath('IsAbs'), paths.isAbsolute],
    [filepath('Dir|FromSlash|ToSlash'), strings.identity],
    [/^(?:path\/filepath\.IsLocal|io\/fs\.ValidPath)$/, paths.isLocal],
    [/^net\/url\.Parse(?:RequestURI)?$/, paths.url],
    [/^net\/url\.URL$/, paths.urlFromFields],
    [/^net\/url\.JoinPath$/, paths.join],
    [/^net\/url\.(?:Query|Path)Escape$/, strings.encodeForUrl],
    [/^net\/url\.(?:Query|Path)Unescape$/, strings.decodeFromUrl],
    [/(?:sqlparser|pg_query_go(?:\/v\d+)?)\.Parse$/, strings.parseSql],
    [/^os\/exec\.LookPath$/, strings.identity],
    [/shell(?:escape|quote)\.(?:Quote|Join)$/, strings.sanitiser(GUARD.shell)],
    [/\.Quote(?:Identifier|Literal)$/, strings.sanitiser(GUARD.sql)],
    [/^strconv\.(?:Atoi|Itoa|Parse\w+|Format\w+)$|^(?:u?int\d*|float\d+|byte|rune)$/, strings.toNumber],
    [/^(?:min|max|math\.M(?:in|ax))$/, strings.clamp],
    [/^len$/, collections.length],
    [/^(?:strings\.Builder|bytes\.Buffer)$/, collections.newBuilder],
    [/^maps\.Copy$/, collections.merge],
    [/^append$/, collections.appendToSlice],
    [/^math\/rand(?:\/v2)?(?:\.New\(\))?\.(?!New|Seed)\w+$/, control.taintSource('random')],
    [/^encoding\/(?:base64\.\w+|hex)\.EncodeToString$/, strings.encodeOpaquely],
    [/^encoding\/json\.Marshal(?:Indent)?$/, strings.serialise],
    [/^encoding\/json\.Unmarshal$|mapstructure(?:\/v2)?\.Decode$/, decodeInto],
    [/^fmt\.Sprintf$/, strings.format],
    [/^fmt\.Sprint(?:ln)?$/, strings.concatenation],
    [/^fmt\.Fprintf$/, collections.pushFormatted],
    [
      /^net\.JoinHostPort$/,
      (call) => strings.concatenation({ ...call, operands: [call.subject, { kind: 'constant', value: ':' }] }),
    ],
    [/^(?:fmt\.Errorf|errors\.New)$/, control.failure],
    [/^regexp\.(?:Must)?Compile$/, strings.compile],
    [/^regexp\.MatchString$/, strings.matches('none')],
    [/^strings\.HasPrefix$/, strings.startsWith],
    [/^strings\.HasSuffix$/, strings.someTest],
    [/^(?:strings|slices)\.Contains(?:Rune)?$/, strings.includes],
    [/^strings\.ContainsAny$/, strings.includesAny],
    [/^strings\.EqualFold$/, strings.isEqual],
    [/^strings\.Replace(?:All)?$/, strings.replace({ isPattern: false })],
    [/^strings\.(?:Split\w*|Fields)$/, strings.split],
    [/^strings\.Cut(?:Prefix|Suffix)?$/, strings.cut],
    [/^strings\.Join$/, strings.join],
    [/^(?:strings\.(?:Trim\w*|To\w+)|string|io(?:\/ioutil)?\.(?:ReadAll|LimitReader))$/, strings.identity],
    [/^slices\.ContainsFunc$/, collections.some],
    [/^(?:os\.Exit|panic|log\.(?:Fatal|Panic)\w*)$/, control.exit],
    [/^os\.Getenv$/, control.environmentVariable],
    [/^flag\.String$/, control.fromSecond(strings.identity)],
    [/^os\.Environ$/, control.taintSource('environment')],
    [/^runtime\/debug\.Stack$/, control.taintSource('trace')],
  ],
  sinks: [
    { kind: 'read', callee: /^(?:os|io\/ioutil)\.(?:Open|ReadFile|ReadDir)$|^path\/filepath\.Walk(?:Dir)?$/ },
    {
      kind: 'write',
      callee: /^(?:os|io\/ioutil)\.(?:WriteFile|Create|Remove|RemoveAll|Mkdir|MkdirAll|Truncate|Chmod)$/,
    },
    { kind: 'write', callee: /^os\.(?:Rename|Symlink|Link)$/, at: [0, 1] },
    { kind: 'content', callee: /^os\.WriteFile$/, at: [1] },
    { kind: 'open', callee: /^os\.OpenFile$/ },
    {
      kind: 'load',
      callee:
        /\/go-git(?:\/v\d+)?\.Plain(?:Open\w*|Init\w*|Clone)$|\/git2go(?:\/v\d+)?\.(?:Open|Init)Repository$|^archive\/zip\.OpenReader$|\/excelize(?:\/v\d+)?\.OpenFile$/,
    },
    { kind: 'load', callee: /\/go-git(?:\/v\d+)?\.PlainCloneContext$/, at: [1] },
    { kind: 'remote shell', callee: /\/crypto\/ssh\b.*\.(?:Run|Output|CombinedOutput|Start)$/ },
    { kind: 'process', callee: /^os\/exec\.Command$/ },
    { kind: 'process', callee: /^os\/exec\.CommandContext$/, at: [1] },
    { kind: 'sql', callee: /\.(?:Query\w*|Exec\w*|Prepare\w*|Select(?:Context)?|Get(?:Context)?|Raw)$/, at: [0, 1, 2] },
    { kind: 'request', callee: /^net\/http(?:\.Client\(\)|\.DefaultClient)?\.(?:Get|Post|Head|PostForm)$/ },
    { kind: 'request', callee: /^net\/http\.NewRequest$/, at: [1] },
    { kind: 'request', callee: /^net\/http\.NewRequestWithContext$/, at: [2] },
    { kind: 'request', callee: /\/resty\b.*\.(?:Get|Post|Put|Patch|Delete)$|\/colly\b.*\.Visit$/ },
    { kind: 'browse', callee: /\/chromedp\.Navigate$|\/rod\b.*\.(?:Must)?Navigate$|\/playwright-go\b.*\.Goto$/ },
    { kind: 'request', callee: /^\?.*[cC]lient\.(?:Get|Post)$/ },
    { kind: 'launch', callee: /\/browser\.OpenURL$|\/open-golang\/open\.(?:Run|Start)$/ },
    {
      kind: 'query',
      callee: /\.(?:Run|Query\w*|Execute\w*|Search\w*|Submit|Mgmt|NewSearchRequest|AddUnsafe)$/,
      at: [0, 1, 2],
    },
    { kind: 'eval', callee: /\/(?:goja|otto|gopher-lua|yaegi\/interp)\b.*\.(?:RunString|Run|DoString|Eval)$/ },
    { kind: 'page script', callee: /\/chromedp\.Evaluate$/ },
    { kind: 'limited template', callee: /^(?:text|html)\/template\.New\(\).*\.Parse$|\/pongo2\b.*\.FromString$/ },
    { kind: 'http transport', callee: /\/go-sdk\/mcp\.NewStreamableHTTPHandler$/, sdk: 'go-sdk' },
    { kind: 'http transport', callee: /\/go-sdk\/mcp\.NewSSEHandler$/, sdk: 'go-sdk sse' },
    { kind: 'http transport', callee: /\/mcp-go\/server\.New(?:SSE|StreamableHTTP)Server$/, sdk: 'mcp-go' },
    { kind: 'member', callee: /^reflect\b.*\.MethodByName$/ },
    { kind: 'module', callee: /^plugin\.Open$/ },
    { kind: 'stdout', callee: /^(?:fmt\.F?[pP]rint(?:f|ln)?|os\.Stdout\.Write(?:String)?|log\.SetOutput)$/ },
    {
      kind: 'log',
      callee:
        /^(?:fmt\.Print\w*|log\.Print\w*|log\/slog\.\w+)$|(?:log(?:ger|rus)?|zap\b.*)(?:\(\))?\.(?:Print|Debug|Info|Warn|Error)\w*$/i,
    },
    { kind: 'weak hash', callee: /^crypto\/(?:md5|sha1)\.(?:Sum|New)$/ },
    { kind: 'stdio transport', callee: /\.(?:ServeStdio|NewStdioServer|NewStdioTransport|StdioTransport)$/ },
    {
      kind: 'listener',
      callee: /^net\/http(?:\.Server\(\))?\.ListenAndServe(?:TLS)?$|\.New(?:SSE|StreamableHTTP)Server\(\)\.Start$/,
      named: /^Addr$/,
    },
  ],
};
