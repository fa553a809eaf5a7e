import type { LimitHit, Repository } from '../../core/auditor.js';
import { ruleDefiner } from '../../core/rule.js';
import type { SourceFile } from '../../core/source-file.js';
import { findFormat } from './clients.js';
import type { Flow, UnreadProgram } from './scripts/trace.js';
import type { Server, SettingsFile } from './settings.js';
import { type Endpoint, type HiddenLine, type Injection, readText, type TextFacts } from './text.js';

export interface AgentModel {
  readonly hiddenLines: readonly HiddenLine[];
  readonly injections: readonly Injection[];
  readonly endpoints: readonly Endpoint[];
  readonly files: readonly SettingsFile[];
  readonly servers: readonly Server[];
  readonly flows: readonly Flow[];
  readonly unreadPrograms: readonly UnreadProgram[];
  readonly limitHits: readonly LimitHit[];
}

export const EMPTY_MODEL: AgentModel = {
  hiddenLines: [],
  injections: [],
  endpoints: [],
  files: [],
  servers: [],
  flows: [],
  unreadPrograms: [],
  limitHits: [],
};

export function readAgentFile(file: SourceFile): TextFacts | undefined {
  const format = findFormat(file.path);
  const facts = format && readText(file, format);
  return format?.onlyIf && !facts?.settings && facts?.hiddenLines.length === 0 ? undefined : facts;
}

/** The parsers are loaded only for a repository that has an agent's files. */
export async function buildModel(facts: ReadonlyMap<string, TextFacts>, repository: Repository): Promise<AgentModel> {
  return facts.size === 0 ? EMPTY_MODEL : (await import('./reach.js')).followReferences(facts, repository);
}

export const defineRule = ruleDefiner<AgentModel>();
