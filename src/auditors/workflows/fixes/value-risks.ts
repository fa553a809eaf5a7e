import { findInterpolations } from '../../../syntax/expression.js';
import {
  yamlAt,
  yamlEntries,
  yamlItems,
  type YamlNode,
  type YamlScalar,
  yamlScalars,
} from '../../../syntax/yaml/tree.js';
import type { Injection } from '../flow/facts.js';
import type { Project } from '../model/project.js';
import { remembered } from '../model/remembered.js';

/** A variable holds at most 128 KiB on Linux, and a whole event can be larger. */
const WHOLE_EVENT = /\btojson\s*\(\s*github(?:\.event(?:\.(?:issue|pull_request|workflow_run))?)?\s*\)/i;

function hasSyntax(scalar: YamlScalar): boolean {
  const holes = findInterpolations(scalar);
  const starts = [0, ...holes.map(({ end }) => end)];
  return starts.some((start, index) => /[$`"'\\]/.test(scalar.text.slice(start, holes[index]?.start)));
}

/** The keys, in lower case, that are anywhere given a value or a default with a shell's syntax in it. */
const namesWithSyntax = remembered(({ definitions }: Project) => {
  const names = new Set<string>();
  const visit = (node: YamlNode): void => {
    for (const item of yamlItems(node)) visit(item);
    for (const { name, value } of yamlEntries(node)) {
      if ([value, yamlAt(value, 'default')].flatMap(yamlScalars).some(hasSyntax)) names.add(name.toLowerCase());
      visit(value);
    }
  };
  for (const { root } of definitions) visit(root);
  return names;
});

/** A value that was put together elsewhere may hold `$HOME` or quotes, for the script to read as its own. */
export function mayChangeValue({ pasted, origins }: Injection, project: Project): boolean {
  const text = pasted?.interpolation.text ?? '';
  if (WHOLE_EVENT.test(text) || (origins.some(({ json }) => json) && !/tojson/i.test(text))) return true;
  const names = [...text.matchAll(/\b(?:env|inputs|matrix|outputs)\.([\w-]+)/gi)].map(([, name = '']) =>
    name.toLowerCase(),
  );
  return names.some((name) => namesWithSyntax(project).has(name));
}
