import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

export const codeEval = defineRule({
  id: 'mcp-source/code-eval',
  severity: 'error',
  summary: 'Code injection or unsafe deserialisation',
  why: "When a tool's input is evaluated as code, or deserialised in a way that can run code, the caller can run anything with the server's rights. Emptying the builtins, or using Node's `vm`, is not a sandbox.",
  remedy: 'Parse the input as data, with JSON, `ast.literal_eval` or `yaml.safe_load`, or run it in a real sandbox.',
  details:
    'Also reported when the input is part of the script that is passed to `python -c`, `node -e`, `osascript -e` or their like.',
  tags: ['OWASP-A03', 'OWASP-A08', 'CWE-94', 'CWE-502'],
  examples: {
    bad: pythonTool('', 'total(numbers: str) -> float', 'return sum(eval(numbers))'),
    good: pythonTool('import ast', 'total(numbers: str) -> float', 'return sum(ast.literal_eval(numbers))'),
  },
  check: reportAll('code', {
    evaluated: ['error', (it) => `${it.input} is run as code by ${it.callee}.`],
    deserialised: ['error', (it) => `${it.input} is deserialised by ${it.callee}, which can run code.`],
  }),
});
