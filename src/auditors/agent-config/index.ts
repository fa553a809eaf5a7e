import type { Auditor } from '../../core/auditor.js';
import { findFormat, isClientFolder } from './clients.js';
import { type AgentModel, buildModel, EMPTY_MODEL, readAgentFile } from './model.js';
import type { TextFacts } from './text.js';

export const auditor: Auditor<TextFacts, AgentModel> = {
  rules: { load: async () => (await import('./rules.js')).RULES, areNeededFor: (model) => model !== EMPTY_MODEL },
  reads: 'anywhere',
  loadsFrom: isClientFolder,
  wants: (path) => findFormat(path) !== undefined,
  read: readAgentFile,
  model: buildModel,
  inventory: async (model) => (await import('./inventory.js')).listServers(model),
  limitHits: ({ limitHits }) => limitHits,
};
