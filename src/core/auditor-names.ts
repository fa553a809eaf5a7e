export const AUDITORS = Object.freeze([
  'workflows',
  'secrets',
  'env-drift',
  'lockfile',
  'agent-config',
  'mcp-source',
  'mcp-design',
] as const);

export type AuditorName = (typeof AUDITORS)[number];
