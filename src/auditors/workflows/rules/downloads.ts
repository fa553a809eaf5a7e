import { baseName } from '../../../core/paths.js';
import {
  DOWNLOADER,
  EVALUATOR,
  findDownloadTargets,
  findInlineCode,
  listOperands,
  parseInvocation,
} from '../../../knowledge/commands.js';
import type { ShellCommand, ShellScript } from '../../../syntax/shell/tree.js';
import { yamlAt, yamlItems, yamlScalar } from '../../../syntax/yaml/tree.js';
import { parseRunScript, type ScalarRange, toSpan } from '../model/scripts.js';
import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';
import type { WorkflowModel } from './support/model.js';
import { brief } from './support/paths.js';

const MAY_DOWNLOAD = /\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b/i;
/** Most downloads are data over HTTPS, and their scripts need not be parsed. */
const MAY_BE_REPORTED =
  /http:|\b(?:[a-z]{0,2}sh|python3?|node|ruby|perl|php|powershell|iex|invoke-expression|eval|source)\b(?<!\.sh)|\. <\(/i;
const LOOPBACK = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/i;

interface Download {
  readonly owner: string;
  readonly site: ScalarRange;
  readonly url: string;
  /** `piped` goes straight to an interpreter; `saved` is a file that the script runs later. */
  readonly use: 'piped' | 'saved';
}

/** Without a user, password, path or query, any of which may be a secret. */
function hostOf(url: string): string {
  const authority = /^[a-z]+:\/\/([^/?#]*)/i.exec(url)?.[1] ?? '';
  return brief(authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d{1,5}$/, ''));
}

function isPlainText(url: string): boolean {
  return /^(?:http|git):\/\//i.test(url) && !LOOPBACK.test(hostOf(url));
}

/** Whether the command runs what comes in on its input. */
function runsInput({ words }: ShellCommand): boolean {
  const { program = '', args = [] } = parseInvocation(words) ?? {};
  return EVALUATOR.test(program) || findInlineCode({ program, args })?.from === 'input';
}

/** The commands whose output is run: by a pipe, or as `bash <(…)`, `sh -c "$(…)"` or `eval "$(…)"`. */
function commandsRunAsCode({ commands, pipelines }: ShellScript): Set<ShellCommand> {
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
function filesRun({ commands }: ShellScript): Set<string> {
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

function* downloadsOf({ steps }: WorkflowModel): Generator<Download> {
  for (const step of steps) {
    const { run, owner } = step;
    const script =
      run && MAY_DOWNLOAD.test(run.text) && MAY_BE_REPORTED.test(run.text) ? parseRunScript(step) : undefined;
    if (!run || !script) continue;
    const asCode = commandsRunAsCode(script);
    const asFile = filesRun(script);
    for (const command of script.commands) {
      const { words, redirects, start, end } = command;
      const { program = '', args = [] } = parseInvocation(words) ?? {};
      if (!DOWNLOADER.test(program)) continue;
      const url = (args.find(({ text }) => /^[a-z]+:\/\//i.test(text)) ?? listOperands(args).at(-1))?.text ?? '';
      const saved = [...findDownloadTargets({ program, args }), ...redirects.map(({ word }) => word), { text: url }];
      const use = asCode.has(command)
        ? 'piped'
        : saved.some(({ text }) => asFile.has(baseName(text)))
          ? 'saved'
          : undefined;
      if (use) yield { owner, site: { scalar: run, start, end }, url, use };
    }
  }
}

const installing = (command: string) => exampleSteps('push', `- run: ${command}`);

export const remoteScript = defineRule({
  id: 'workflow/remote-script',
  severity: 'info',
  summary: 'A script is run straight from the network',
  why: 'Whoever controls that address decides what runs in the job, on every run, and no review sees it.',
  remedy: 'Download it to a file and check its hash first, or use an address that holds a commit id.',
  examples: {
    bad: installing('curl -fsSL https://example.com/install.sh | sh'),
    good: installing('curl -fsSLO https://example.com/install.sh && sha256sum -c install.sum && sh install.sh'),
  },
  tags: ['CWE-494'],
  *check(model) {
    for (const { owner, site, url, use } of downloadsOf(model)) {
      const host = hostOf(url);
      if (use !== 'piped' || LOOPBACK.test(host) || /\b(?:[\da-f]{40}|[\da-f]{64})\b/i.test(url)) continue;
      yield {
        at: toSpan(site),
        message: `A download${host ? ` from ${host}` : ''} is run without being checked.`,
        identity: [owner, host],
      };
    }
  },
});

export const insecureUrl = defineRule({
  id: 'workflow/insecure-url',
  severity: 'warn',
  summary: 'Code is fetched without encryption',
  why: 'Anyone on the network path can replace what comes over `http://` or `git://`.',
  remedy: 'Use `https://`.',
  details:
    'It covers downloads that a script then runs or installs, and `repo:` in `.pre-commit-config.yaml`. Loopback addresses are accepted.',
  examples: {
    bad: installing('curl http://example.com/install.sh | sh'),
    good: installing('curl https://example.com/install.sh | sh'),
  },
  zizmor: ['insecure-url-scheme'],
  tags: ['CWE-319'],
  *check(model) {
    for (const { owner, site, url } of downloadsOf(model)) {
      if (isPlainText(url))
        yield {
          at: toSpan(site),
          message: `Code from ${hostOf(url)} is fetched without encryption and then run.`,
          identity: [owner, hostOf(url)],
        };
    }
    for (const hook of model.files.flatMap(({ kind, root }) =>
      kind === 'pre-commit' ? yamlItems(yamlAt(root, 'repos')) : [],
    )) {
      const at = yamlScalar(yamlAt(hook, 'repo'));
      if (at && isPlainText(at.text))
        yield {
          at,
          message: `Hooks from ${hostOf(at.text)} are fetched without encryption.`,
          identity: [hostOf(at.text)],
        };
    }
  },
});
