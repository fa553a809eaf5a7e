// How imports resolve in C#, and what its MCP SDKs and libraries do.

import { getOrCreate } from '../../../../core/collections.js';
import { foldersUpFrom, isWithin, parentFolder } from '../../../../core/paths.js';
import type { SourceFile } from '../../../../core/source-file.js';
import { GUARD } from '../../domain/facts.js';
import { joinPath } from '../../domain/text.js';
import { constant, external, makeList, makeTable, type Table, toArguments, UNKNOWN } from '../../domain/values.js';
import { invoke } from '../../evaluate/calls.js';
import type { Operation } from '../../evaluate/evaluator.js';
import type { ModuleResolver } from '../../evaluate/program.js';
import * as collections from '../../library/collections.js';
import * as control from '../../library/control.js';
import * as paths from '../../library/paths.js';
import * as strings from '../../library/strings.js';
import { type Language, RECEIVER } from '../language.js';
import { lowerCSharp } from './lower.js';

const TYPE_DECLARATION = /\b(?:class|record(?: class| struct)?|struct|enum|interface) (\w+)/g;

/** A name means the nearest type so called, whatever its namespace. */
function createResolver(files: ReadonlyMap<string, SourceFile>): ModuleResolver {
  const homes = new Map<string, string[]>();
  const partials = new Set<string>();
  for (const [path, { text }] of files) {
    for (const [, name = ''] of text.matchAll(/partial class (\w+)/g)) partials.add(`${name} ${path}`);
    for (const [, name = ''] of text.matchAll(TYPE_DECLARATION)) getOrCreate(homes, name, () => []).push(path);
  }
  const nearest = (from: string, name: string): string[] => {
    const paths = homes.get(name) ?? [];
    const folder = [...foldersUpFrom(parentFolder(from))].find((each) => paths.some((path) => isWithin(each, path)));
    return paths.filter((path) => folder !== undefined && isWithin(folder, path));
  };
  return {
    resolve: () => undefined,
    peers: nearest,
    classFiles: (from, name) => nearest(from, name).filter((path) => partials.has(`${name} ${path}`)),
  };
}

function makeStartInfo([program = UNKNOWN, line = constant('')] = toArguments().values): Table {
  return makeTable([
    ['FileName', program],
    ['Arguments', line],
    ['ArgumentList', makeList([])],
  ]);
}

const newStartInfo: Operation = ({ operands }) => makeStartInfo(operands);

const startProcess: Operation = ({ evaluator, receiver, site }) => {
  const info = receiver?.kind === 'table' ? receiver.fields.get('StartInfo')?.value : undefined;
  return info && invoke(evaluator, external('Process.Start', 'Start'), toArguments(info), site);
};

const type = (name: string, members: string) =>
  new RegExp(`^(?:System\\.(?:\\w+\\.){0,2})?(?:${name})\\.(?:${members})$`);
const created = (names: string) => new RegExp(`^(?:System\\.(?:\\w+\\.){0,2})?(?:${names})$`);
const text = (members: string) => type('[sS]tring', members);

export const csharp: Language = {
  title: 'C#',
  mayDeclareTools: (source) => /McpServer(?:Tool|Resource|Prompt)|AddMcpServer|MapMcp/.test(source),
  classKeyword: /\b(?:class|record|struct|interface)\b/,
  // A method may be defined as `IStore.Save`.
  atMethodName: /(?<![\w.])|(?<=(?:\bI[A-Z]\w{0,80}|>)\.)/y,

  grammar: () => 'c-sharp',
  withLineFeeds: (source) => source.replace(/[\u0085\u2028\u2029]/g, '\n'),
  lower: lowerCSharp,
  semantics: { hasBlockScope: true, hasImplicitSelf: true, printsTraces: true, joinRestartsAtRoot: true },
  createResolver,

  registrations: [
    { kind: 'tool', callee: /^McpServerTool(?:\(\)|\.Create)$/ },
    { kind: 'dispatcher', callee: /\.WithCallToolHandler$/ },
    { kind: 'server', callee: /\.WithTools(?:FromAssembly)?$/ },
  ],
  resources: [
    { role: 'resource', callee: /^McpServerResource(?:\(\)|\.Create)$/ },
    { role: 'prompt', callee: /^McpServerPrompt(?:\(\)|\.Create)$/ },
    { role: 'resource', callee: /\.WithReadResourceHandler$/, isRaw: true },
    { role: 'prompt', callee: /\.WithGetPromptHandler$/, isRaw: true },
  ],
  passes: 'parameters',
  redirectsStdout: /\bConsole\.SetOut\(/,

  constants: [
    [type('Path', '(?:Alt)?DirectorySeparatorChar'), paths.separator],
    [/(?:HttpContext(?:\(\))?|^\?\w*[cC]ontext)\.Request\.Headers$/, control.requestHeaders],
    [text('Empty'), () => constant('')],
    [type('Random', 'Shared'), control.taintSource('random')],
  ],
  functions: [
    [type('Path', 'Combine'), paths.join],
    [type('Path', 'Join'), ({ operands }) => joinPath(operands, { normal: false })],
    [type('Path', 'GetFullPath'), (call) => paths.resolve({ ...call, operands: call.operands.toReversed() })],
    [type('Path', 'GetRelativePath'), paths.relative],
    [type('Path', 'GetFileName(?:WithoutExtension)?'), paths.baseName],
    [type('Path', 'GetExtension'), paths.extension],
    [type('Path', 'IsPath(?:Rooted|FullyQualified)'), paths.isAbsolute],
    [type('Path', 'GetDirectoryName|ChangeExtension|TrimEndingDirectorySeparator'), strings.identity],
    [created('FileInfo|DirectoryInfo'), paths.normalise],
    [/^<\w+>\.ResolveLinkTarget$/, (call) => paths.resolveLinks({ ...call, subject: call.receiver ?? UNKNOWN })],
    [
      created('Uri'),
      (call) =>
        paths.resolveUrl({ ...call, subject: call.operands.at(-1) ?? UNKNOWN, operands: call.operands.toReversed() }),
    ],
    [type('Uri|WebUtility|HttpUtility', 'EscapeDataString|UrlEncode'), strings.encodeForUrl],
    [type('Uri|WebUtility|HttpUtility', 'UnescapeDataString|UrlDecode'), strings.decodeFromUrl],
    [/\.QuoteIdentifier$/, strings.sanitiser(GUARD.sql)],
    [type('int|long|double|decimal|bool|Guid|Enum|Convert', 'Parse|To(?:Int\\d+|Double|Boolean)'), strings.toNumber],
    [type('int|long|double|decimal|bool|Guid|Enum', 'TryParse'), strings.isNumber],
    [type('Math', 'Clamp|Min|Max'), strings.clamp],
    [created('Random'), control.taintSource('random')],
    [type('Convert', 'To(?:Base64|Hex)String(?:Lower)?'), strings.encodeOpaquely],
    [type('JsonSerializer|JsonConvert', 'Serialize(?:Object)?'), strings.serialise],
    [type('JsonSerializer|JsonConvert', 'Deserialize(?:Object)?'), strings.deserialise],
    [text('Format'), strings.format],
    [text('Concat'), strings.concatenation],
    [text('Join'), strings.join],
    [text('Equals'), strings.isEqual],
    [text('IsNullOr(?:Empty|WhiteSpace)'), strings.isEmpty],
    [created('Regex'), strings.compile],
    [type('Regex', 'IsMatch'), strings.matches('none')],
    [type('Regex', 'Replace'), strings.replace({ isPattern: true })],
    [/^Encoding\.\w+\.Get(?:Bytes|String)$|^Task\.FromResult$|^BitConverter\.ToString$/, strings.identity],
    [type('Task', 'Run'), (call) => control.callBack(call, call.subject)],
    [created('List|HashSet'), collections.newList],
    [created('StringBuilder'), collections.newBuilder],
    [created('(?:Concurrent)?Dictionary'), collections.newTable],
    [created('ProcessStartInfo'), newStartInfo],
    [created('Process'), () => makeTable([['StartInfo', makeStartInfo()]], true)],
    [/^<table>\.Start$/, startProcess],
    [type('Environment', 'Exit'), control.exit],
    [type('Environment', 'GetEnvironmentVariable'), control.environmentVariable],
    [type('Environment', 'GetEnvironmentVariables'), control.taintSource('environment')],
  ],
  sinks: [
    {
      kind: 'read',
      callee: type(
        'File|Directory',
        'Read\\w+|OpenRead|OpenText|Get(?:Files|Directories|FileSystemEntries)|Enumerate\\w+',
      ),
    },
    { kind: 'read', callee: created('StreamReader') },
    { kind: 'write', callee: type('File|Directory', 'Write\\w+|Append\\w+|Create\\w*|OpenWrite|Delete') },
    { kind: 'write', callee: type('File|Directory', 'Copy|Move|Replace'), at: [0, 1] },
    { kind: 'write', callee: created('StreamWriter') },
    { kind: 'write', callee: /^<(?:taint|text)>\.Delete$/, at: [RECEIVER] },
    { kind: 'content', callee: type('File', 'WriteAllText(?:Async)?'), at: [1] },
    { kind: 'open', callee: created('FileStream|File\\.Open') },
    { kind: 'read', callee: /^<(?:taint|text)>\.Open(?:Read|Text)$/, at: [RECEIVER] },
    { kind: 'load', callee: type('ZipFile|XDocument|Assembly', 'Open(?:Read)?|Load(?:From|File)') },
    { kind: 'load', callee: /^(?:LibGit2Sharp\.)?Repository(?:\.Init)?$/ },
    { kind: 'load', callee: /^(?:LibGit2Sharp\.)?Repository\.Clone$/, at: [1] },
    { kind: 'write', callee: type('ZipFile', 'ExtractToDirectory|CreateFromDirectory'), at: [0, 1] },
    { kind: 'shell', callee: /^PowerShell\b.*\.AddScript$/ },
    { kind: 'remote shell', callee: /^SshClient\(\)\.(?:Run|Create)Command$/ },
    { kind: 'process', callee: type('Process', 'Start') },
    {
      kind: 'sql',
      callee:
        /(?:Sql\w{0,10}|sql|Db|Oracle)Command$|\.CommandText$|\.(?:(?:From|Execute)SqlRaw|SqlQueryRaw|Query\w*|Execute\w*)$/,
    },
    { kind: 'bind', callee: /\.Parameters\.(?:AddWithValue|Add)$|^Sql\w{0,10}Parameter$/ },
    {
      kind: 'request',
      callee:
        /(?:client|http)\w*(?:\(\))?\.(?:Get|Post|Put|Patch|Delete)(?:String|Stream|ByteArray|FromJson|AsJson)?Async$/i,
    },
    { kind: 'request', callee: created('HttpRequestMessage'), at: [1] },
    { kind: 'browse', callee: /\.Go[tT]oAsync$|\.GoToUrl$|^WebClient\(\)\.Download\w+$/ },
    {
      kind: 'query',
      callee:
        /\.(?:Run(?:Async)?|Query\w*|Execut\w+|Search\w*|Submit\w*|Select(?:SingleNode|Nodes))$|^DirectorySearcher$/,
      at: [0, 1],
    },
    { kind: 'page script', callee: /[pP]age(?:\(\))?\.EvaluateAsync$/ },
    { kind: 'template', callee: /\.CompileRenderStringAsync$/, at: [1] },
    { kind: 'template', callee: /\.Razor\.RunCompile$|^RazorEngine\(\)\.Compile(?:Async)?$/ },
    { kind: 'limited template', callee: /^(?:Scriban\.)?Template\.Parse$|^Handlebars\.Compile$/ },
    { kind: 'eval', callee: /\bCSharpScript\.(?:EvaluateAsync|RunAsync|Create)$/ },
    { kind: 'member', callee: /\.(?:GetMethod|InvokeMember)$/ },
    { kind: 'module', callee: type('Type', 'GetType') },
    { kind: 'stdout', callee: /^(?:System\.)?Console\.(?:Out\.)?Write\w*$|\.Add(?:Simple|Json)?Console$/ },
    {
      kind: 'log',
      callee: /^(?:System\.)?Console\.(?:\w+\.)?Write\w*$|(?:^|\.)Log(?:[A-Z]\w*)?$(?<!Math\.Log)|^Log\.\w+$/,
    },
    {
      kind: 'weak hash',
      callee: type(
        'MD5|SHA1|IncrementalHash|HashAlgorithm|CryptographicOperations',
        '(?:Try)?HashData(?:Async)?|Create(?:Hash)?',
      ),
    },
    { kind: 'weak hash', callee: created('(?:MD5|SHA1)(?:CryptoServiceProvider|Managed|Cng)') },
    { kind: 'http transport', callee: /\.MapMcp$/, sdk: 'aspnet' },
    { kind: 'stdio transport', callee: /\.WithStdioServerTransport$|^StdioServerTransport$/ },
    { kind: 'listener', callee: /\.(?:Run|RunAsync|UseUrls|Urls\.Add|ListenAnyIP)$/ },
  ],
};
