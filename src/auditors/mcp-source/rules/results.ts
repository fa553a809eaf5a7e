import { defineRule } from '../model.js';
import { pythonTool } from './examples.js';
import { capitalise, describeTool, listDetections, toHits } from './hits.js';

const failing = (result: string) =>
  pythonTool(
    'import traceback',
    'ratio(a: int, b: int) -> str',
    'try:',
    '    return str(a / b)',
    'except ZeroDivisionError as error:',
    `    return ${result}`,
  );

export const errorLeak = defineRule({
  id: 'mcp-source/error-leak',
  severity: 'warn',
  summary: "A tool's result holds a stack trace",
  why: "A trace gives away paths, library versions and sometimes data, and fills the model's context with text that it cannot act on.",
  remedy: "Return the error's message, and log the trace to stderr.",
  tags: ['OWASP-A05', 'CWE-209'],
  examples: { bad: failing('traceback.format_exc()'), good: failing('str(error)') },
  check: (model) =>
    toHits(listDetections(model, 'trace'), {
      result: ['warn', (it) => `${capitalise(describeTool(it))} returns this stack trace to its caller.`],
    }),
});

export const debugTool = defineRule({
  id: 'mcp-source/debug-tool',
  severity: 'warn',
  summary: "A tool's result holds the whole environment",
  why: "The environment holds the server's credentials, and whatever reaches the model can be sent on by it.",
  remedy: 'Return only the settings that the caller needs, by name.',
  tags: ['OWASP-A05', 'CWE-526'],
  examples: {
    bad: pythonTool('import os', 'settings() -> dict', 'return dict(os.environ)'),
    good: pythonTool('import os', 'settings() -> dict', 'return {"region": os.environ.get("REGION")}'),
  },
  check: (model) =>
    toHits(listDetections(model, 'environment'), {
      result: ['warn', (it) => `${capitalise(describeTool(it))} returns every environment variable to its caller.`],
    }),
});

const returning = (result: string) =>
  pythonTool('from pathlib import Path', 'changelog()', 'text = Path("CHANGELOG.md").read_text()', `return ${result}`);

export const unstructuredOutput = defineRule({
  id: 'mcp-source/unstructured-output',
  severity: 'info',
  summary: "File or network content is spliced into prose in a tool's result",
  why: "The model cannot tell where the server's words end and the content begins, so an order in the content reads as the server's own.",
  remedy:
    'Return the content as a named field of a serialised object, or as structured content. That lowers the risk and does not remove it.',
  tags: ['MCP-prompt-injection', 'CWE-1427'],
  examples: { bad: returning('f"Here is what changed:\\n{text}"'), good: returning('{"changelog": text}') },
  check: (model) =>
    toHits(listDetections(model, 'splice'), {
      file: ['info', (it) => `${capitalise(describeTool(it))} splices the contents of a file into prose.`],
      network: ['info', (it) => `${capitalise(describeTool(it))} splices a network response into prose.`],
    }),
});
