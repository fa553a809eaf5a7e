import { subprocessTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

export const argumentInjection = defineRule({
  id: 'mcp-source/argument-injection',
  severity: 'warn',
  summary: 'Argument injection',
  why: "With no shell involved, a tool's input that starts with a dash is still an option of the program that it is passed to: `--output=FILE` makes git overwrite a file, and `--server=URL` makes kubectl send its token elsewhere.",
  remedy: 'Put `--` before the value, pass it as `--flag=value`, or refuse a value that starts with a dash.',
  details:
    'Covers programs with an option that runs a command, writes a file or sends a credential elsewhere, such as git, ssh, curl, tar, find, rg, kubectl, docker and npm, and git through GitPython and simple-git. The value of an option stays quiet, unless the command line is split into words after the input is put in it.',
  tags: ['OWASP-A03', 'CWE-88'],
  examples: { bad: subprocessTool('["git", "log", target]'), good: subprocessTool('["git", "log", "--", target]') },
  check: reportAll('option', {
    argument: ['warn', (it) => `${it.input} starts an argument of ${it.detail}, so a leading dash makes it an option.`],
  }),
});
