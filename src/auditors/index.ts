import type { Auditor } from '../core/auditor.js';
import { type AuditorName, AUDITORS } from '../core/config.js';

interface Registration {
  /** What stands before the slash in its rule ids. */
  readonly families: readonly string[];
  /** Each auditor brings its own parsers, so a scan loads only those that it runs. */
  readonly load: () => Promise<{ auditor: Auditor }>;
}

const REGISTRY: Readonly<Record<AuditorName, Registration>> = {
  workflows: { families: ['workflow'], load: () => import('./workflows/index.js') },
  secrets: { families: ['secret', 'privacy'], load: () => import('./secrets/index.js') },
  'env-drift': { families: ['env'], load: () => import('./env-drift/index.js') },
  lockfile: { families: ['lockfile'], load: () => import('./lockfile/index.js') },
  'agent-config': { families: ['agent'], load: () => import('./agent-config/index.js') },
  'mcp-source': { families: ['mcp-source'], load: () => import('./mcp-source/index.js') },
  'mcp-design': { families: ['mcp-design'], load: () => import('./mcp-design/index.js') },
};

export { type AuditorName, AUDITORS };

export async function loadAuditor(name: AuditorName): Promise<Auditor> {
  return (await REGISTRY[name].load()).auditor;
}

export function findAuditor(id: string): AuditorName | undefined {
  return AUDITORS.find((name) => REGISTRY[name].families.some((family) => id.startsWith(`${family}/`)));
}
