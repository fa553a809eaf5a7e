import { subprocessTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

export const commandInjection = defineRule({
  id: 'mcp-source/command-injection',
  severity: 'error',
  summary: 'Command injection',
  why: "When a tool's input is part of a shell line, or names the program, input such as `x; curl … | sh` runs with the server's rights. Quotes around it do not help, since the input can close them or use `$(…)`.",
  remedy:
    'Run a fixed program with an array of arguments and no shell, or pass each value through a shell-quoting function.',
  details:
    'A shell is `exec`, `os.system`, the `shell` option, or `sh -c`, `cmd /c` or PowerShell as the program. Numbers, enums, a test against a fixed set, and a pattern that keeps out `;`, `&`, `|`, `$` and the backtick are accepted. A warning for a shell on another machine, device or container, and for a tool that runs any command by design, which is one whose parameter is the whole line or program and is named as one.',
  tags: ['OWASP-A03', 'CWE-78'],
  examples: {
    bad: subprocessTool('f"git log -- {target}", shell=True'),
    good: subprocessTool('["git", "log", "--", target]'),
  },
  check: reportAll('command', {
    shell: ['error', (it) => `${it.input} is part of the line that ${it.callee} gives to a shell.`],
    program: ['error', (it) => `${it.input} names the program that ${it.callee} runs.`],
    remote: [
      'warn',
      (it) =>
        `${it.input} is part of the line that ${it.callee} gives to a shell on another machine, device or container.`,
    ],
    'by design': [
      'warn',
      (it) => `${it.input} is run as a command by ${it.callee}, so the caller can run any program.`,
    ],
  }),
});
