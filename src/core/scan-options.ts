import type { Config } from './config.js';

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

export interface ScanOptions {
  /** The folder to audit. Defaults to the current one. */
  readonly root?: string | undefined;
  /** Defaults to all of them. */
  readonly auditors?: readonly string[] | undefined;
  /** Laid over the repository's own config, key by key. */
  readonly config?: Partial<Config> | undefined;
  /** Search the staged files for secrets, in place of the working tree. */
  readonly staged?: boolean | undefined;
  /** A git ref. Only findings that it does not have count, and the config is read from it. */
  readonly base?: string | undefined;
  /** Add the source lines that `formatConsole` needs for code frames, with secrets blanked. */
  readonly excerpts?: boolean | undefined;
}
