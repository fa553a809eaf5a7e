import { baseName } from '../../core/paths.js';
import {
  DOWNLOADER,
  EVALUATOR,
  findDownloadTargets,
  findInlineCode,
  listOperands,
  parseInvocation,
} from '../../knowledge/commands.js';
import type { ShellCommand, ShellScript } from '../../syntax/shell/tree.js';
import { parseRunScript, type ScalarRange } from './model/scripts.js';
import type { WorkflowModel } from './queries.js';
import { brief } from './wording.js';

// Finds the downloads that a `run:` script then executes, for remote-script and insecure-url.

interface Download {
  readonly owner: string;
  readonly site: ScalarRange;
  readonly url: string;
  /** It goes straight to an interpreter. Otherwise it is saved to a file that the script runs later. */
  readonly isPiped: boolean;
}

const MAY_DOWNLOAD = /\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b/i;

/** Most downloads are data over HTTPS, and their scripts need not be parsed. */
const MAY_BE_REPORTED =
  /http:|\b(?:[a-z]{0,2}sh|python3?|node|ruby|perl|php|powershell|iex|invoke-expression|eval|source)\b(?<!\.sh)|\. <\(/i;

/** Whether the command runs what comes in on its input. */
function runsInput({ words }: ShellCommand): boolean {
  const { program = '', args = [] } = parseInvocation(words) ?? {};
  return EVALUATOR.test(program) || findInlineCode({ program, args })?.from === 'input';
}

/** The commands whose output is run: by a pipe, or as `bash <(…)`, `sh -c "$(…)"` or `eval "$(…)"`. */
function findCommandsRunAsCode({ commands, pipelines }: ShellScript): Set<ShellCommand> {
  const piped = pipelines.flatMap((stages) => stages.slice(0, Math.max(0, stages.findLastIndex(runsInput))));
  const substituted = commands.flatMap(({ words }) => {
    const { program = '', args = [] } = parseInvocation(words) ?? {};
    const code = EVALUATOR.test(program) ? listOperands(args)[0] : findInlineCode({ program, args })?.word;
    const part = code?.parts[0];
    return part?.kind === 'output' ? part.body.filter((node) => node.kind === 'command') : [];
  });
  return new Set([...piped, ...substituted]);
}

/** The names of the files that the script runs or installs. */
function findExecutedFiles({ commands }: ShellScript): Set<string> {
  const names = commands.flatMap(({ words }) => {
    const invocation = parseInvocation(words);
    if (!invocation) return [];
    const { program, name, args } = invocation;
    if (program === 'chmod') return /x|[1357]/.test(args[0]?.text ?? '') ? args : [];
    const operands = /^(?:dpkg|rpm|install|msiexec)$/.test(program)
      ? args
      : [findInlineCode(invocation)?.word ?? []].flat();
    return name.text.includes('/') ? [name, ...operands] : operands;
  });
  return new Set(names.map(({ text }) => baseName(text)));
}

export function* findDownloads({ steps }: WorkflowModel): Generator<Download> {
  for (const step of steps) {
    const { run, owner } = step;
    const script =
      run && MAY_DOWNLOAD.test(run.text) && MAY_BE_REPORTED.test(run.text) ? parseRunScript(step) : undefined;
    if (!run || !script) continue;
    const asCode = findCommandsRunAsCode(script);
    const asFile = findExecutedFiles(script);
    for (const command of script.commands) {
      const { words, redirects, start, end } = command;
      const { program = '', args = [] } = parseInvocation(words) ?? {};
      if (!DOWNLOADER.test(program)) continue;
      const url = (args.find(({ text }) => /^[a-z]+:\/\//i.test(text)) ?? listOperands(args).at(-1))?.text ?? '';
      const saved = [...findDownloadTargets({ program, args }), ...redirects.map(({ word }) => word), { text: url }];
      const isPiped = asCode.has(command);
      if (isPiped || saved.some(({ text }) => asFile.has(baseName(text))))
        yield { owner, site: { scalar: run, start, end }, url, isPiped };
    }
  }
}

/** The host alone, since the user, password, path or query may be a secret. */
export function describeHost(url: string): string {
  const authority = /^[a-z]+:\/\/([^/?#]*)/i.exec(url)?.[1] ?? '';
  return brief(authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d{1,5}$/, ''));
}
