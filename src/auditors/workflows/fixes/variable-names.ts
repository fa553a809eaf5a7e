import { decline, type Declined } from '../../../core/rule.js';
import type { Interpolation } from '../../../syntax/expression.js';
import { yamlAt, yamlEntries, yamlText } from '../../../syntax/yaml/tree.js';
import type { Step } from '../model/definitions.js';

const FILLER = new Set(['github', 'event', 'steps', 'needs', 'outputs', 'tojson', 'fromjson', 'format', 'join']);

/** Names with these beginnings steer the runner, the shell or a common tool. */
const RESERVED = /^(?:GITHUB|RUNNER|ACTIONS|INPUT|GH|GIT|NODE|NPM|PIP|CARGO|DOCKER|AWS|LD|BASH|HTTPS?)_|^\d/;

const ENV_READ = /(?<![\w.])env\b(?:\.([\w-]+))?/gi;
const STOPS_ON_UNSET = /(?:set|sh) -[a-tv-z]{0,5}u|nounset/;

const oneLine = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.trim())
    .join(' ');

function nameFor({ text }: Interpolation): string {
  const path = text.replace(/\['([\w-]+)'\]/g, '.$1').replace(/'[^']*'/g, '');
  const [longest = ''] = (path.match(/[\w.-]+/g) ?? []).sort((a, b) => b.length - a.length);
  const words = longest
    .toLowerCase()
    .split('.')
    .filter((word) => word !== '' && !FILLER.has(word));
  const name = words.slice(-3).join('_').replace('pull_request', 'pr').replaceAll('-', '_').toUpperCase();
  return name.includes('_') && !RESERVED.test(name) ? name : `TEXT_${name || 'VALUE'}`;
}

/** Chooses the variable for each expression of one step, and collects those that its `env:` must gain. */
export class VariableNames {
  readonly added = new Map<string, string>();
  readonly #step: Step;

  constructor(step: Step) {
    this.#step = step;
  }

  /** Call `keep` once the variable is really used. */
  choose(interpolation: Interpolation): { variable: string; keep: () => void } | Declined {
    const script = interpolation.scalar.text;
    const isSetByScript = (name: string) =>
      new RegExp(
        `(?:^|[\\s;&|(])${name}\\+?=|\\b(?:read|unset|for) (?:[-\\w]+ ){0,9}${name}\\b|env[:.]${name}\\s*=(?!=)`,
      ).test(script);
    const value = `\${{ ${oneLine(interpolation.text)} }}`;
    const own = yamlEntries(this.#step.env);
    const direct = /^env\.([A-Za-z_]\w*)$/.exec(interpolation.text)?.[1];
    const known =
      direct ?? own.find((entry) => yamlText(entry.value) === value && /^[A-Za-z_]\w*$/.test(entry.name))?.name;
    const isOwn = own.some(({ name }) => name === known);
    // An expression reads a variable that is not set as empty, where this script would stop.
    const mayBeUnset = !isOwn && STOPS_ON_UNSET.test(`${script} ${yamlText(yamlAt(this.#step.node, 'shell')) ?? ''}`);
    const ownNames = new Set(own.map(({ name }) => name.toLowerCase()));
    const readsOwn = [...interpolation.text.matchAll(ENV_READ)].some(
      ([, name]) => !name || ownNames.has(name.toLowerCase()),
    );
    if (known && !isSetByScript(known) && !mayBeUnset && (isOwn || !readsOwn))
      return { variable: known, keep: () => undefined };
    if (readsOwn) return decline("One entry of a step's `env` cannot read another.");

    const base = nameFor(interpolation);
    let variable = base;
    for (let suffix = 2; !this.#isFree(variable, value, script); suffix++) variable = `${base}_${suffix}`;
    return { variable, keep: () => void this.added.set(variable, value) };
  }

  /** Free unless the script uses the name, or the file gives it another value, which a program may expect to inherit. */
  #isFree(name: string, value: string, script: string): boolean {
    if (this.added.has(name)) return this.added.get(name) === value;
    const settings = this.#step.node.source.text.match(new RegExp(`\\b${name}(?:=|<<|: ).*`, 'gi')) ?? [];
    const isMentioned = new RegExp(`(?<![\\w.])${name}\\b|env\\.${name}\\b`).test(script);
    return !isMentioned && settings.every((setting) => setting === `${name}: ${value}`);
  }
}
