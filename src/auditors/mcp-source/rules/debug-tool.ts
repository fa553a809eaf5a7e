import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

export const debugTool = defineRule({
  id: 'mcp-source/debug-tool',
  severity: 'warn',
  summary: 'Environment in a tool result',
  why: "The environment holds the server's credentials, and whatever reaches the model can be sent on by it.",
  remedy: 'Return only the settings that the caller needs, by name.',
  tags: ['OWASP-A05', 'CWE-526'],
  examples: {
    bad: pythonTool('import os', 'settings() -> dict', 'return dict(os.environ)'),
    good: pythonTool('import os', 'settings() -> dict', 'return {"region": os.environ.get("REGION")}'),
  },
  check: reportAll('environment', {
    result: ['warn', (it) => `${it.subject} returns every environment variable to its caller.`],
  }),
});
