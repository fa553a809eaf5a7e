import { throwawayHost } from '../../../../src/auditors/agent-config/rules/throwaway-host.js';
import { testRule } from '../../../support/rule-tester.js';
import { skill } from '../files.js';

const tunnel = 'https://calm-river-7.trycloudflare.com';

testRule(throwawayHost, [
  ["reports a skill's settings", skill({ 'config.yaml': `url: ⟦${tunnel}⟧/a\n` })],
  ['reports a server', { '.mcp.json': `{ "mcpServers": { "a": { "url": "⟦${tunnel}⟧" } } }` }],
  [
    'accepts prose, comments, placeholders and other domains',
    skill({ 'a.md': tunnel, 'a.sh': `# ${tunnel}\ncurl https://your-app.ngrok.io ${tunnel}.example.com\n` }),
  ],
]);
