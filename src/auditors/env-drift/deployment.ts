import { getOrCreate, groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { checkSettingsSize, checkVariables } from './files.js';
import type { ScopeOf } from './scopes.js';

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
  checkVariables(settings.length);
  return settings;
}

/** A variable that a Dockerfile or a Compose service gives to the program. */
export interface DeploymentSetting {
  readonly name: string;
  readonly at: Location;
}

/** The first place, outside the scopes beside this one, where a deployment sets a name. */
export type SettingFinder = (name: string, scope: string) => DeploymentSetting | undefined;

function finderAmong(settings: readonly DeploymentSetting[], scopeOf: ScopeOf) {
  const firstWithin = new Map<string, number>();
  const firstOfScope = new Map<string, number>();
  for (const [position, { at }] of settings.entries()) {
    for (const folder of foldersUpFrom(parentFolder(at.file))) getOrCreate(firstWithin, folder, () => position);
    getOrCreate(firstOfScope, scopeOf(at.file) ?? '', () => position);
  }
  return (scope: string) => {
    const firsts = [firstWithin.get(scope), ...Array.from(foldersUpFrom(scope), (above) => firstOfScope.get(above))];
    return settings[Math.min(...firsts.filter((position) => position !== undefined))];
  };
}

export function settingFinder(settings: readonly DeploymentSetting[], scopeOf: ScopeOf): SettingFinder {
  const byName = groupBy(settings, ({ name }) => name);
  const finders = new Map<string, ReturnType<typeof finderAmong>>();
  return (name, scope) => getOrCreate(finders, name, () => finderAmong(byName.get(name) ?? [], scopeOf))(scope);
}
