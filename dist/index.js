import { createRequire } from 'node:module';

const shared = createRequire(import.meta.url)('./lib/shared.js');

export const { AUDITORS, DEFAULT_CONFIG, auditAgentConfig, auditEnvDrift, auditLockfiles, auditMcpDesign, auditMcpSource, auditSecrets, auditWorkflows, formatConsole, formatGitHub, formatSarif, formatSummary, loadConfig, scan } = shared;
