// Finds the steps and pre-commit hooks that run the other tools, and the settings that those pass to them.

import { LimitError } from '../core/errors.js';
import { baseName } from '../core/paths.js';
import type { SourceFile, Span } from '../core/source-file.js';
import { optionValues, parseInvocation } from '../knowledge/commands.js';
import type { ToolName } from '../knowledge/other-tools.js';
import {
  type DocumentNode,
  itemsAt,
  type LocatedText,
  nodeAt,
  scalarAt,
  scalarsAt,
  textAt,
  valuesAt,
} from '../syntax/document.js';
import { parseShell } from '../syntax/shell/parse.js';
import { parseYaml } from '../syntax/yaml/parse.js';

export interface ToolUse {
  readonly tool: ToolName;
  readonly at: Span;
  /** `script` is a step that runs other commands too. */
  readonly kind: 'step' | 'script' | 'hook';
  /** The settings file that it names. */
  readonly config: LocatedText | undefined;
  readonly inputs: DocumentNode | undefined;
  /** The flags, inputs and variables that change what the tool reports, apart from `config`. */
  readonly settings: readonly string[];
}

interface Signs {
  /** Its Actions, whoever publishes them. */
  readonly action: RegExp;
  /** The names that a flag, an input or a variable has. */
  readonly config: readonly string[];
  readonly settings: readonly string[];
}

const SIGNS: Readonly<Record<ToolName, Signs>> = {
  gitleaks: {
    action: /\/gitleaks(?:-action)?[@:]/i,
    config: ['--config', '-c', 'GITLEAKS_CONFIG', 'config-path', 'config'],
    settings: ['--baseline-path', '-b', '--enable-rule', '--max-target-megabytes', 'GITLEAKS_CONFIG_TOML'],
  },
  zizmor: {
    action: /\/zizmor(?:-action)?[@:]/i,
    config: ['--config', '-c', 'ZIZMOR_CONFIG', 'config'],
    settings: [
      '--persona',
      '--pedantic',
      '--min-severity',
      '--min-confidence',
      'persona',
      'min-severity',
      'min-confidence',
    ],
  },
  actionlint: {
    action: /\/(?:action-)?actionlint(?:-action)?[@:]/i,
    config: ['-config-file', '--config-file'],
    settings: ['-ignore', '--ignore', 'actionlint_flags', 'flags'],
  },
  'dependency-review': { action: /^actions\/dependency-review-action@/i, config: ['config-file'], settings: [] },
};

const TOOLS = Object.keys(SIGNS) as ToolName[];
const PROGRAM = /^(gitleaks|zizmor|actionlint)(?:$|[@:=])/;
/** These run a program that one of their arguments names. */
const RUNNERS = ['uvx', 'uv', 'pipx', 'docker', 'podman', 'go', 'mise', 'pixi', 'npx'];
const NOT_A_RUN = ['install', 'pull', 'add', 'use', 'get', 'build', 'version', '--version', '-version'];

export const mayRunTools = (path: string): boolean =>
  /^\.github\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$|^\.pre-commit-config\.yaml$/.test(path);

/** `maps` hold inputs and variables, nearest first. */
function describeUse(tool: ToolName, args: readonly LocatedText[], maps: readonly (DocumentNode | undefined)[]) {
  const { config, settings } = SIGNS[tool];
  const inMaps = (name: string) => maps.flatMap((map) => scalarAt(map, name) ?? []);
  const isFlag = (name: string) => args.some(({ text }) => text === name || text.startsWith(`${name}=`));
  const flags = config.filter((name) => name.startsWith('-'));
  return {
    tool,
    config: [...optionValues(args, ...flags), ...config.flatMap(inMaps)][0],
    settings: settings.filter((name) => (name.startsWith('-') ? isFlag(name) : inMaps(name).length > 0)),
  };
}

function splitCommands(script: LocatedText): LocatedText[][] {
  const { source, start, end } = script;
  return parseShell(script.text, 'bash', []).commands.map(({ words }) =>
    words.map(({ text }) => ({ text, source, start, end })),
  );
}

function findInScript(step: DocumentNode, script: LocatedText, env: readonly (DocumentNode | undefined)[]): ToolUse[] {
  const commands = TOOLS.some((tool) => script.text.includes(tool)) ? splitCommands(script) : [];
  return commands.flatMap((words) => {
    const call = parseInvocation(words);
    if (!call || call.args.some(({ text }) => NOT_A_RUN.includes(text))) return [];
    const candidates = RUNNERS.includes(call.program) ? call.args : [call.name];
    // The program is named last, after any package or image of the same name.
    const program = candidates.findLast(({ text }) => PROGRAM.test(baseName(text)));
    const tool = TOOLS.find((name) => program && PROGRAM.exec(baseName(program.text))?.[1] === name);
    if (!tool || !program) return [];
    const args = words.slice(words.indexOf(program) + 1);
    return {
      ...describeUse(tool, args, env),
      at: step,
      kind: commands.length > 1 ? 'script' : 'step',
      inputs: undefined,
    };
  });
}

function findInSteps(steps: readonly DocumentNode[], outerEnv: readonly (DocumentNode | undefined)[]): ToolUse[] {
  return steps.flatMap((step) => {
    const env = [nodeAt(step, 'env'), ...outerEnv];
    const script = scalarAt(step, 'run');
    if (script) return findInScript(step, script, env).slice(0, 1);
    const tool = TOOLS.find((name) => SIGNS[name].action.test(textAt(step, 'uses') ?? ''));
    const inputs = nodeAt(step, 'with');
    const args = scalarsAt(inputs, 'args').flatMap((line) => splitCommands(line).flat());
    return tool ? { ...describeUse(tool, args, [inputs, ...env]), at: step, kind: 'step' as const, inputs } : [];
  });
}

function findInHook(hook: DocumentNode): ToolUse[] {
  const tool = TOOLS.find((name) => textAt(hook, 'id')?.split('-')[0] === name);
  const args = scalarsAt(hook, 'args').map(({ text, source, start, end }) => ({ text, source, start, end }));
  return tool ? [{ ...describeUse(tool, args, []), at: hook, kind: 'hook', inputs: undefined }] : [];
}

export function findToolUses(file: SourceFile): ToolUse[] {
  if (!TOOLS.some((tool) => file.text.includes(tool))) return [];
  try {
    const { root } = parseYaml(file);
    return [
      ...valuesAt(root, 'jobs').flatMap((job) =>
        findInSteps(itemsAt(job, 'steps'), [nodeAt(job, 'env'), nodeAt(root, 'env')]),
      ),
      ...findInSteps(itemsAt(root, 'runs', 'steps'), []),
      ...itemsAt(root, 'repos').flatMap((repository) => itemsAt(repository, 'hooks').flatMap(findInHook)),
    ];
  } catch (error) {
    // The scan reports such a file.
    if (error instanceof LimitError) return [];
    throw error;
  }
}
