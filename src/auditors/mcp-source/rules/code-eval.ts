import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

export const codeEval = defineRule({
  id: 'mcp-source/code-eval',
  severity: 'error',
  summary: 'Code injection or unsafe deserialisation',
  why: "When a tool's input is evaluated as code, or deserialised in a way that can run code, the caller can run anything with the server's rights. Emptying the builtins, or using Node's `vm`, is not a sandbox.",
  remedy: 'Parse the input as data, with JSON, `ast.literal_eval` or `yaml.safe_load`, or run it in a real sandbox.',
  details:
    "Also reported when the input is part of the script that is passed to `python -c`, `node -e`, `osascript -e` or their like, or of a template's source outside a sandbox. A warning for an engine that reaches only its data and helpers, such as Handlebars or Go's templates; for input built into a file that an interpreter then appears to run, or into a script in a browser's page; and for a tool that runs code by design, whose parameter is the whole script and is named as one. A value that is serialised as JSON into a script is accepted.",
  tags: ['OWASP-A03', 'OWASP-A08', 'CWE-94', 'CWE-502'],
  examples: {
    bad: pythonTool('', 'total(numbers: str) -> float', 'return sum(eval(numbers))'),
    good: pythonTool('import ast', 'total(numbers: str) -> float', 'return sum(ast.literal_eval(numbers))'),
  },
  check: reportAll('code', {
    evaluated: ['error', (it) => `${it.input} is run as code by ${it.callee}.`],
    deserialised: ['error', (it) => `${it.input} is deserialised by ${it.callee}, which can run code.`],
    template: [
      'error',
      (it) => `${it.input} is part of the template source that ${it.callee} compiles, and a template can run code.`,
    ],
    'limited template': [
      'warn',
      (it) =>
        `${it.input} is part of the template source that ${it.callee} compiles, so it can use all the template's data and helpers.`,
    ],
    'script file': [
      'warn',
      (it) => `${it.input} is built into a file that is written just before ${it.callee} starts an interpreter.`,
    ],
    page: ['warn', (it) => `${it.input} is built into the script that ${it.callee} runs in a browser's page.`],
    'by design': ['warn', (it) => `${it.input} is run as a whole script by ${it.callee}, with the server's rights.`],
  }),
});
