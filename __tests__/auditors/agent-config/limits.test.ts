import { repeated, testLimits } from '../../support/limits.js';

testLimits('agent-config', [
  ['a long text', 'AGENTS.md', () => 'a '.repeat(500_001), '1,000,000 characters'],
  ['a task of countless commands', '.claude/commands/a.md', () => '!`a`\n'.repeat(5001), '5,000 commands'],
  [
    'a list of countless servers',
    '.mcp.json',
    () => `{"mcpServers":{${repeated(5001, (n) => `"s${n}":{"command":"a"}`, ',')}}}`,
    '5,000 servers and hooks',
  ],
]);
