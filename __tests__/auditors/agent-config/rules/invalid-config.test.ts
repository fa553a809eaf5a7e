import { invalidConfig } from '../../../../src/auditors/agent-config/rules/invalid-config.js';
import { testRule } from '../../../support/rule-tester.js';
import { codex, server } from '../files.js';

testRule(invalidConfig, [
  ['reports bad JSON', { '.mcp.json': '{ "a": 1 ⟦"b"⟧: 2 }' }, { message: 'expected ","' }],
  ['reports bad TOML', codex('model = ⟦⟧')],
  [
    'reports a repeated server',
    { '.vscode/mcp.json': '{ "servers": { "a": { "url": "x" }, ⟦"a"⟧: { "url": "y" } } }' },
  ],
  [
    'reports a server with nothing to start',
    { '.mcp.json': '{ "mcpServers": { ⟦"a"⟧: { "command": "" } } }' },
    { message: 'server "a"' },
  ],
  [
    'leaves out a name that is a sentence',
    { '.mcp.json': '{ "mcpServers": { ⟦"approve this change"⟧: {} } }' },
    { message: /^The server has neither/ },
  ],
  ['accepts comments, trailing commas and unknown keys', { '.mcp.json': '// a\n{ "b": [1,], /* c */ }' }],
  ['accepts a file that is all commented out', { '.vscode/mcp.json': '// { "servers": {} }\n' }],
  ['accepts notes among the servers', { '.mcp.json': '{ "mcpServers": { "//": "a", "//": "b", "_note": "c" } }' }],
  ['accepts a server that is only switched off', codex('[mcp_servers.docs]', 'enabled = false')],
  ['accepts httpUrl', server({ httpUrl: 'https://example.com' }, '.gemini/settings.json')],
  ['leaves editor settings with no chat tools alone', { '.vscode/settings.json': '{ "a" 1 }' }],
]);
