import { getOrCreate, groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import { foldersUpFrom, parentFolder } from '../../core/paths.js';
import type { ScopeOf } from './scopes.js';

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
