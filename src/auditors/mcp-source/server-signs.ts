// Tells from its text alone that code serves MCP, where it does so by hand or through a library that is not modelled.

import type { SourceFile, Span } from '../../core/source-file.js';

/** A line that starts as a comment, or a place after the start of one. */
const IN_COMMENT = /^\s*(?:\/?\*|--|>>>)|(?:^|\s)(?:\/\/|#(?!\[))/;
const MAX_LINE = 400;

/** The first match outside comments. The pattern must be global. */
export function findInCode(file: SourceFile, pattern: RegExp): Span | undefined {
  for (const { index, 0: match } of file.text.matchAll(pattern)) {
    const before = file.text.slice(Math.max(0, index - MAX_LINE), index);
    if (!IN_COMMENT.test(before.slice(before.lastIndexOf('\n') + 1))) return file.span(index, index + match.length);
  }
  return undefined;
}

/** Matches where code branches on a request's method, or files a handler under it. A client only sends the method. */
function dispatchOn(verb: string): RegExp {
  const literal = `["'\`]tools/${verb}["'\`]`;
  const constant = String.raw`[\w.:]{0,60}(?:tools?_?${verb}|${verb}_?tools?)\w{0,20}\b`;
  const forms = [
    String.raw`(?:\bcase|\bwhen|(?<!!)==|\bis) {0,4}(?:${literal}|${constant})`,
    String.raw`${literal}[\])]? {0,4}(?::|=>?|->|\.equals\()`,
    String.raw`(?:equals|handler?|handlefunc|method|register|route|\bon|\.set|\.put|\.add)\( {0,4}${literal}`,
  ];
  return new RegExp(forms.join('|'), 'gi');
}

const [ANSWERS_CALL, ANSWERS_LIST] = [dispatchOn('call'), dispatchOn('list')];

/** Where a file answers `tools/call`, if it answers `tools/list` too. */
export function findDispatch(file: SourceFile): Span | undefined {
  return /tools?[/_]?list|list_?tool/i.test(file.text) && findInCode(file, ANSWERS_LIST)
    ? findInCode(file, ANSWERS_CALL)
    : undefined;
}

/** A server names itself in its reply to `initialize`. Middleware, which branches on the same methods, does not. */
export const INTRODUCES_ITSELF = /["']serverInfo\b|(?<!\.)\bserver_?Info {0,4}[:=,}]/i;

/** A client whose own options are named after the methods has no envelope to write, and no request to refuse. */
export const ANSWERS_JSON_RPC = /json[-_]?rpc|-32601|method[ _]?not[ _]?found|unknown method/i;

/** The method as a literal, other than in a request that is being built. */
const NAMES_METHOD = /(?<!\bmethod["']? ?[:=] ?["'`])(?<=["'`])tools\/call["'`]/i;

/** What libraries call the making of a server: `MCPServer(`, `LiteMCP(`, `mcp.NewServer(` and so on. */
export const MAKES_SERVER =
  /\b(?:(?:create|New|Fast|Simple)?M[cC][pP](?:Server(?:Builder)?|App)|[A-Z][a-z]{1,20}MCP|\w{0,20}mcp\w{0,20}\.NewServer|New(?:Stdio|SSE)Server(?:Transport)?)(?=\()|\bServerCapabilities(?=\{)/g;
/** Claude's Agent SDK and Gradio, which do not have MCP in their names. */
export const SERVES_MCP = /\bcreateSdkMcpServer\(|\bcreate_sdk_mcp_server\(|\bmcp_server=True\b/g;

/** How each match of those two ends. They try every word of a file, which takes ten times as long. */
const ENDS_MAKING = /(?:erver|Builder|App|MCP|Transport)\(|ServerCapabilities\{|mcp_server=True/;

/** Rules out nearly every file, so that the rest of the search need not be loaded. */
export function mayServe(file: SourceFile, mentionsMcp: boolean): boolean {
  const mayMake = mentionsMcp && ENDS_MAKING.test(file.text);
  if (mayMake && (findInCode(file, MAKES_SERVER) ?? findInCode(file, SERVES_MCP))) return true;
  return file.bytes.includes('tools/call') && NAMES_METHOD.test(file.text);
}
