import { scanInMemory } from '../../support/rule-tester.js';

export const TS_HEADER = `import { McpServer, Server } from '@modelcontextprotocol/server';
import { exec, execFile, execSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
const server = new McpServer({ name: 'demo', version: '1.0.0' });
`;

/** Each gives a server with the tool "act", whose text parameter is `value`. `around` is further top-level code. */
export const ts = (body, { around = '', schema = 'z.string()', settings = '' } = {}) => ({
  'src/index.ts': `${TS_HEADER}${around}
server.registerTool('act', { inputSchema: { value: ${schema} }, ${settings} }, async ({ value }) => {
${body}
});
`,
});

export const PY_HEADER = `import hashlib, logging, os, random, re, shlex, sqlite3, subprocess, sys, traceback
from pathlib import Path
from typing import Annotated, Literal
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("demo")
`;

export const py = (body, { around = '', type = 'str', settings = '', after = '' } = {}) => ({
  'server.py': `${PY_HEADER}${around}
@mcp.tool(${settings})
def act(value: ${type}):
${body.replace(/^/gm, '    ')}
${after}
`,
});

export const cs = (body, { around = '', type = 'string', settings = '' } = {}) => ({
  'Tools.cs': `using ModelContextProtocol.Server;
${around}
public class Tools(ILogger<Tools> logger, HttpClient client, SqliteConnection connection)
{
    [McpServerTool(Name = "act"${settings})]
    public async Task<string> Act(${type} value, CancellationToken cancel)
    {
${body}
    }
}
`,
});

const GO_IMPORTS = [
  'context',
  'crypto/md5',
  'database/sql',
  'fmt',
  'log',
  'math/rand',
  'net/http',
  'net/url',
  'os',
  'os/exec',
]
  .concat('path/filepath', 'regexp', 'runtime/debug', 'strings')
  .concat('github.com/mark3labs/mcp-go/mcp', 'github.com/mark3labs/mcp-go/server');

export const go = (body, { around = '', imports = [], settings = '', after = '' } = {}) => ({
  'main.go': `package main
import (
${[...GO_IMPORTS, ...imports].map((path) => `\t"${path}"\n`).join('')})
var db *sql.DB
${around}
func act(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
value := req.GetString("value", "")
${body}
}
func main() {
s := server.NewMCPServer("demo", "1.0.0")
s.AddTool(mcp.NewTool("act"${settings}), act)
${after}
}
`,
});

export const scan = (files) => scanInMemory(files, { auditors: ['mcp-source'] });

export const [WARN, INFO, ERROR] = ['warn', 'info', 'error'].map((severity) => ({ severity }));
