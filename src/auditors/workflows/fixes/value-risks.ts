import { interpolationsOf } from '../../../syntax/expression.js';
import { yamlAt, type YamlNode, type YamlScalar, yamlScalars } from '../../../syntax/yaml.js';
import type { Injection } from '../flow/facts.js';
import type { Project } from '../model/project.js';

/** A variable holds at most 128 KiB on Linux, and a whole event can be larger. */
const WHOLE_EVENT = /\btojson\s*\(\s*github(?:\.event(?:\.(?:issue|pull_request|workflow_run))?)?\s*\)/i;

function definesWithSyntax(node: YamlNode, name: string): boolean {
  if (node.kind !== 'map') return node.kind === 'seq' && node.items.some((item) => definesWithSyntax(item, name));
  return node.entries.some((entry) => {
    const texts =
      entry.name.toLowerCase() === name
        ? [...yamlScalars(entry.value), ...yamlScalars(yamlAt(entry.value, 'default'))]
        : [];
    const hasSyntax = (scalar: YamlScalar) =>
      /[$`"'\\]/.test(
        interpolationsOf(scalar).reduce(
          (rest, { start, end }) => rest.replace(scalar.text.slice(start, end), ''),
          scalar.text,
        ),
      );
    return texts.some(hasSyntax) || definesWithSyntax(entry.value, name);
  });
}

/** A value that was put together elsewhere may hold `$HOME` or quotes, for the script to read as its own. */
export function mayChangeValue({ pasted, origins }: Injection, { definitions }: Project): boolean {
  const text = pasted?.interpolation.text ?? '';
  if (WHOLE_EVENT.test(text) || (origins.some(({ json }) => json) && !/tojson/i.test(text))) return true;
  const names = [...text.matchAll(/\b(?:env|inputs|matrix|outputs)\.([\w-]+)/gi)].map(([, name = '']) =>
    name.toLowerCase(),
  );
  return names.some((name) => definitions.some(({ root }) => definesWithSyntax(root, name)));
}
