export { hasOption, type Invocation, invocationOf, operandsOf, optionValues } from './shell/arguments.js';
export { parseShell, type ShellDialect } from './shell/parse.js';
export type {
  Quoting,
  ShellCommand,
  ShellNode,
  ShellPart,
  ShellRedirect,
  ShellScript,
  ShellWord,
} from './shell/tree.js';
