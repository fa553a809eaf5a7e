import { type YamlEntry, yamlEntries, type YamlNode, type YamlScalar, yamlScalar } from '../../../syntax/yaml.js';
import type { Unit } from './definitions.js';

/** GitHub ignores case in the names of inputs, outputs and variables. `name` is given in lower case. */
export function entryNamed(map: YamlNode | undefined, name: string): YamlEntry | undefined {
  return yamlEntries(map).findLast((entry) => entry.name.length === name.length && entry.name.toLowerCase() === name);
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
