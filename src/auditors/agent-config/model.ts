import type { LimitHit, Repository } from '../../core/auditor.js';
import { LimitError } from '../../core/errors.js';
import { startOfFile } from '../../core/location.js';
import { ruleDefiner } from '../../core/rule.js';
import type { Facts, HiddenLine, Injection } from './facts.js';
import type { Server, SettingsFile } from './settings/types.js';

export interface AgentModel {
  readonly hiddenLines: readonly HiddenLine[];
  readonly injections: readonly Injection[];
  readonly files: readonly SettingsFile[];
  readonly servers: readonly Server[];
  readonly gaps: readonly LimitHit[];
}

export const defineRule = ruleDefiner<AgentModel>();

export async function buildModel(facts: ReadonlyMap<string, Facts>, repository: Repository): Promise<AgentModel> {
  const all = [...facts.values()];
  const files: SettingsFile[] = [];
  const gaps = all.flatMap((file) => file.gaps);
  for (const { file, client } of all.flatMap(({ settings }) => settings ?? [])) {
    const { readSettings } = await import('./settings/read.js');
    try {
      files.push(await readSettings(file, client, repository));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      gaps.push({ at: startOfFile(file.path), message: `These agent settings were not audited. ${error.message}` });
    }
  }
  return {
    hiddenLines: all.flatMap(({ hiddenLines }) => hiddenLines),
    injections: all.flatMap(({ injections }) => injections),
    files,
    servers: files.flatMap(({ servers }) => servers),
    gaps,
  };
}
