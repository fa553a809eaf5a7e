import type { ExampleFiles } from '../../../core/rule.js';

/** A Python server with the given imports and code. */
export function pythonServer(imports: string, code: string): ExampleFiles {
  const header = `from mcp.server.fastmcp import FastMCP\n\nmcp = FastMCP("notes")\n\n\n`;
  return { 'server.py': `${imports === '' ? '' : `${imports}\n\n`}${header}${code}\n` };
}

/** A Python server with one tool. `signature` is what follows `def`. */
export function pythonTool(imports: string, signature: string, ...lines: string[]): ExampleFiles {
  return pythonServer(imports, [`@mcp.tool()\ndef ${signature}:`, ...lines].join('\n    '));
}
