export declare const AUDITORS: readonly ["workflows", "secrets", "env-drift", "lockfile", "agent-config", "mcp-source", "mcp-design"];
export type AuditorName = (typeof AUDITORS)[number];
