import { getOrCreate, groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { checkSettingsSize, checkVariableCount } from './files.js';
import type { ScopeFinder } from './scopes.js';

/** A variable that a Dockerfile or a Compose service gives to the program. */
export interface DeploymentSetting {
  readonly name: string;
  readonly at: Location;
}

/** Finds the first place where a deployment sets a name for a scope. Sibling scopes do not count. */
export type SettingFinder = (name: string, scope: string) => DeploymentSetting | undefined;

const INSTRUCTION = /^[ \t]*(?:ENV|ARG)(?=[ \t])/i;
const WORD = /(?:"(?:[^"\\]|\\.)*"?|'[^']*'?|\\.|[^\s"'\\])+/g;
const NAME = /^[A-Za-z_]\w*(?==|$)/;

/** The names of every `ENV` and `ARG`. */
export function readDockerfile(file: SourceFile): DeploymentSetting[] {
  checkSettingsSize(file);
  const settings: DeploymentSetting[] = [];
  let state: 'between' | 'first-word' | 'pairs' | 'other' = 'between';
  for (let number = 1; number <= file.lineCount; number++) {
    const line = file.line(number);
    if (/^\s*(?:#|$)/.test(line)) continue;
    const instruction: string = state === 'between' ? (INSTRUCTION.exec(line)?.[0] ?? '') : '';
    if (state === 'between') state = instruction ? 'first-word' : 'other';
    for (const { 0: word, index } of line.slice(instruction.length).matchAll(WORD)) {
      if (state === 'other') break;
      const name = NAME.exec(word)?.[0];
      const start = file.lineSpan(number).start + instruction.length + index;
      if (name) settings.push({ name, at: locate(file.span(start, start + name.length)) });
      // In the older form, `ENV NAME some value`, all the rest is the value.
      state = state === 'first-word' && !word.includes('=') ? 'other' : 'pairs';
    }
    if (!line.trimEnd().endsWith('\\')) state = 'between';
  }
  checkVariableCount(settings.length);
  return settings;
}

/** Indexes the settings of one name, so that a look-up costs no more than the folder's depth. */
function indexByFolder(settings: readonly DeploymentSetting[], findScope: ScopeFinder) {
  const firstWithin = new Map<string, number>();
  const firstOfScope = new Map<string, number>();
  for (const [position, { at }] of settings.entries()) {
    for (const folder of foldersUpFrom(parentFolder(at.file))) getOrCreate(firstWithin, folder, () => position);
    getOrCreate(firstOfScope, findScope(at.file) ?? '', () => position);
  }
  return (scope: string) => {
    const firsts = [firstWithin.get(scope), ...Array.from(foldersUpFrom(scope), (above) => firstOfScope.get(above))];
    return settings[Math.min(...firsts.filter((position) => position !== undefined))];
  };
}

export function createSettingFinder(settings: readonly DeploymentSetting[], findScope: ScopeFinder): SettingFinder {
  const byName = groupBy(settings, ({ name }) => name);
  const finders = new Map<string, ReturnType<typeof indexByFolder>>();
  return (name, scope) => getOrCreate(finders, name, () => indexByFolder(byName.get(name) ?? [], findScope))(scope);
}
