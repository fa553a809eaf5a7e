import { yamlEntries, type YamlEntry, type YamlNode, type YamlScalar, yamlScalar } from '../../../syntax/yaml/tree.js';
import type { Unit } from './definitions.js';
import { remembered } from './remembered.js';

/** A map's entries by name in lower case, since GitHub ignores case in inputs, outputs and variables. */
export const entriesByName = remembered(
  (map: YamlNode) => new Map(yamlEntries(map).map((entry) => [entry.name.toLowerCase(), entry])),
);

export function entryNamed(map: YamlNode | undefined, name: string): YamlEntry | undefined {
  return map && entriesByName(map).get(name);
}

/** An input as written, with its expressions unresolved. */
export function writtenInput(unit: Unit, name: string): YamlScalar | undefined {
  return yamlScalar(entryNamed(unit.with, name)?.value);
}

/** Whether a scalar is this boolean, plainly or as `${{ true }}`. */
export function spells(scalar: YamlScalar | undefined, flag: boolean): boolean {
  const text = scalar?.text.replace(/[\s']/g, '').toLowerCase();
  return text === String(flag) || text === `\${{${String(flag)}}}`;
}
