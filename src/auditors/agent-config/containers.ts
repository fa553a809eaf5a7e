import type { LocatedText } from '../../syntax/data/node.js';
import type { Launch } from './settings/types.js';

export interface Container {
  /** The engine's own options, which stand before the image. */
  readonly options: readonly LocatedText[];
  readonly image: LocatedText | undefined;
}

const ENGINES = new Set(['docker', 'podman', 'nerdctl']);
/** The options of `run` that take no value. They are far fewer than those that do. */
const SWITCH =
  /^(?:-[ditPq]+|--(?:rm|init|interactive|tty|detach|privileged|read-only|publish-all|quiet|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|replace))$/;

/** What `docker run` starts. Undefined for any other launch. */
export function containerOf({ program, args }: Launch): Container | undefined {
  const runAt = args.findIndex(({ text }) => text === 'run');
  const isOtherCommand = args.slice(0, runAt).some(({ text }) => /^(?:compose|exec|mcp|model)$/.test(text));
  if (!ENGINES.has(program) || runAt < 0 || isOtherCommand) return undefined;
  let index = runAt + 1;
  for (let word = args[index]; word?.text.startsWith('-'); word = args[index]) {
    index += /^--?[a-z][a-z-]*$/i.test(word.text) && !SWITCH.test(word.text) && !/^-\w{2}/.test(word.text) ? 2 : 1;
  }
  return { options: args.slice(runAt + 1, index), image: args[index] };
}
