import type { Auditor } from '../../core/auditor.js';
import { findClient, isClientFolder, isInstructionFile } from './clients.js';
import { type AgentModel, buildModel, type AgentFacts, readAgentFile } from './model.js';
import { broadAccess } from './rules/broad-access.js';
import { broadApproval } from './rules/broad-approval.js';
import { endpointOverride } from './rules/endpoint-override.js';
import { hiddenUnicode } from './rules/hidden-unicode.js';
import { injectedInstruction } from './rules/injected-instruction.js';
import { insecureTransport } from './rules/insecure-transport.js';
import { invalidConfig } from './rules/invalid-config.js';
import { plaintextCredential } from './rules/plaintext-credential.js';
import { riskyHook } from './rules/risky-hook.js';
import { unpinnedServer } from './rules/unpinned-server.js';

export const auditor: Auditor<AgentFacts, AgentModel> = {
  rules: [
    unpinnedServer,
    plaintextCredential,
    insecureTransport,
    broadApproval,
    broadAccess,
    endpointOverride,
    riskyHook,
    hiddenUnicode,
    injectedInstruction,
    invalidConfig,
  ],
  reads: 'anywhere',
  loadsFrom: isClientFolder,
  wants: (path) => findClient(path) !== undefined || isInstructionFile(path),
  read: readAgentFile,
  model: buildModel,
  inventory: async (model) => (await import('./inventory.js')).listServers(model),
  limitHits: ({ limitHits }) => limitHits,
};
