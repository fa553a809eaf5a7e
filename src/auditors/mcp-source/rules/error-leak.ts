import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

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
  summary: 'Stack trace in a tool result',
  why: "A trace gives away paths, library versions and sometimes data, and fills the model's context with text that it cannot act on.",
  remedy: 'Return a message that says what the caller can do, and log the rest to stderr.',
  details:
    "In C#, also the `Message` of a caught `Exception`, or of a file, database or network exception, which holds paths and statements that the SDK would have withheld. Other exceptions' messages stay quiet.",
  tags: ['OWASP-A05', 'CWE-209'],
  examples: { bad: failing('traceback.format_exc()'), good: failing('str(error)') },
  check: reportAll('trace', {
    result: ['warn', (it) => `${it.subject} returns this stack trace to its caller.`],
    message: [
      'warn',
      (it) =>
        `${it.subject} returns the message of any ${it.detail} to its caller, with whatever paths or statements it holds.`,
    ],
  }),
});
