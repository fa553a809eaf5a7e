import { defineRule } from '../model.js';
import { pythonTool } from './examples.js';
import { describeInput, listDetections, toHits } from './hits.js';

const running = (call: string) =>
  pythonTool('import subprocess', 'history(target: str) -> str', `return subprocess.check_output(${call}, text=True)`);

export const commandInjection = defineRule({
  id: 'mcp-source/command-injection',
  severity: 'error',
  summary: "A tool's input is part of a shell line, or names the program to run",
  why: "Input such as `x; curl … | sh` runs with the server's rights. Quotes around it do not help, since the input can close them or use `$(…)`.",
  remedy:
    'Run a fixed program with an array of arguments and no shell, or pass each value through a shell-quoting function.',
  details:
    'A shell is `exec`, `os.system`, the `shell` option, or `sh -c`, `cmd /c` or PowerShell as the program. Numbers, enums, a test against a fixed set, and a pattern that keeps out `;`, `&`, `|`, `$` and the backtick are accepted. A tool whose purpose is to run any command is reported too: waive it with a comment that says so.',
  tags: ['OWASP-A03', 'CWE-78'],
  examples: { bad: running('f"git log -- {target}", shell=True'), good: running('["git", "log", "--", target]') },
  check: (model) =>
    toHits(listDetections(model, 'command'), {
      shell: ['error', (it) => `${describeInput(it)} is part of the line that ${it.callee} gives to a shell.`],
      program: ['error', (it) => `${describeInput(it)} names the program that ${it.callee} runs.`],
    }),
});

export const argumentInjection = defineRule({
  id: 'mcp-source/argument-injection',
  severity: 'warn',
  summary: "A tool's input can be read as an option of the program that it is passed to",
  why: 'With no shell involved, a value that starts with a dash is still an option: `--output=FILE` makes git overwrite a file, and `--server=URL` makes kubectl send its token elsewhere.',
  remedy: 'Put `--` before the value, pass it as `--flag=value`, or refuse a value that starts with a dash.',
  details:
    'Covers git, ssh, curl, tar, find, rsync, kubectl and helm, also through GitPython and simple-git. The value of an option stays quiet, unless the command line is split into words after the input is put in it.',
  tags: ['OWASP-A03', 'CWE-88'],
  examples: { bad: running('["git", "log", target]'), good: running('["git", "log", "--", target]') },
  check: (model) =>
    toHits(listDetections(model, 'option'), {
      argument: [
        'warn',
        (it) => `${describeInput(it)} starts an argument of ${it.detail ?? ''}, so a leading dash makes it an option.`,
      ],
    }),
});

export const codeEval = defineRule({
  id: 'mcp-source/code-eval',
  severity: 'error',
  summary: "A tool's input is evaluated as code, or deserialised in a way that can run code",
  why: "The caller can run anything with the server's rights. Emptying the builtins, or using Node's `vm`, is not a sandbox.",
  remedy: 'Parse the input as data, with JSON, `ast.literal_eval` or `yaml.safe_load`, or run it in a real sandbox.',
  details:
    'Also reported when the input is part of the script that is passed to `python -c`, `node -e`, `osascript -e` or their like.',
  tags: ['OWASP-A03', 'OWASP-A08', 'CWE-94', 'CWE-502'],
  examples: {
    bad: pythonTool('', 'total(numbers: str) -> float', 'return sum(eval(numbers))'),
    good: pythonTool('import ast', 'total(numbers: str) -> float', 'return sum(ast.literal_eval(numbers))'),
  },
  check: (model) =>
    toHits(listDetections(model, 'code'), {
      evaluated: ['error', (it) => `${describeInput(it)} is run as code by ${it.callee}.`],
      deserialised: ['error', (it) => `${describeInput(it)} is deserialised by ${it.callee}, which can run code.`],
    }),
});
