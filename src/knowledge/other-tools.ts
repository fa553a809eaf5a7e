// The tools whose work ci-guard takes over, and where a repository keeps their settings.

import type { AuditorName } from '../core/config.js';

interface OtherTool {
  readonly auditor: AuditorName;
  /** The tool's own places in its order of search, and then those of its Action, of Super-Linter or of custom. */
  readonly files: readonly string[];
}

export const OTHER_TOOLS = {
  gitleaks: { auditor: 'secrets', files: ['.gitleaks.toml', 'gitleaks.toml', '.github/linters/.gitleaks.toml'] },
  zizmor: {
    auditor: 'workflows',
    files: ['.github/zizmor.yml', '.github/zizmor.yaml', 'zizmor.yml', 'zizmor.yaml', '.github/linters/zizmor.yaml'],
  },
  actionlint: {
    auditor: 'workflows',
    files: ['.github/actionlint.yaml', '.github/actionlint.yml', '.github/linters/actionlint.yml'],
  },
  'dependency-review': { auditor: 'lockfile', files: ['.github/dependency-review-config.yml'] },
} as const satisfies Record<string, OtherTool>;

export type ToolName = keyof typeof OTHER_TOOLS;
