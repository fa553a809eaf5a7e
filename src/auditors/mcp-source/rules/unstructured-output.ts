import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const returning = (result: string) =>
  pythonTool('from pathlib import Path', 'changelog()', 'text = Path("CHANGELOG.md").read_text()', `return ${result}`);

export const unstructuredOutput = defineRule({
  id: 'mcp-source/unstructured-output',
  severity: 'info',
  summary: 'Untrusted content spliced into prose',
  why: "When a tool's result splices file or network content into prose, the model cannot tell where the server's words end and the content begins, so an order in the content reads as the server's own.",
  remedy:
    'Return the content as a named field of a serialised object, or as structured content. That lowers the risk and does not remove it.',
  tags: ['MCP-prompt-injection', 'CWE-1427'],
  examples: { bad: returning('f"Here is what changed:\\n{text}"'), good: returning('{"changelog": text}') },
  check: reportAll('splice', {
    file: ['info', (it) => `${it.subject} splices the contents of a file into prose.`],
    network: ['info', (it) => `${it.subject} splices a network response into prose.`],
  }),
});
