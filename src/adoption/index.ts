/** Works out the config that says what a repository's settings for other tools said. It writes nothing. */
import { configInMemory } from '../config/user-files.js';
import type { Config } from '../core/config.js';
import { startOfFile } from '../core/location.js';
import { baseName } from '../core/paths.js';
import { joinWords } from '../core/wording.js';
import { withScan } from '../engine/index.js';
import { loadAuditor, loadRules } from '../engine/registry.js';
import type { ScanRequest } from '../engine/request.js';
import { OTHER_TOOLS, type ToolName } from '../knowledge/other-tools.js';
import { pathRole } from '../knowledge/path-roles.js';
import { importActionlint } from './actionlint.js';
import { importDependencyReview } from './dependency-review.js';
import { importGitleaks } from './gitleaks.js';
import { ConfigDraft, Migration, type Survey } from './migration.js';
import { findToolUses, mayRunTools, type ToolUse } from './uses.js';
import { importZizmor } from './zizmor.js';

const IMPORTERS: Readonly<Record<ToolName, (migration: Migration) => Promise<void>>> = {
  gitleaks: importGitleaks,
  zizmor: importZizmor,
  actionlint: importActionlint,
  'dependency-review': importDependencyReview,
};

export interface Adoption {
  readonly config: Partial<Config>;
  /** One for each tool that the repository runs or has settings for. */
  readonly migrations: readonly Migration[];
}

/** A tool that is run in a folder looks for its settings there. */
function recordNestedFiles(migration: Migration): void {
  const [name] = OTHER_TOOLS.gitleaks.files;
  const known = new Set(migration.outcomes.map(({ at }) => at.file));
  for (const path of migration.survey.paths) {
    if (
      baseName(path) !== name ||
      known.has(path) ||
      migration.files.includes(path) ||
      pathRole(path).role === 'copied'
    )
      continue;
    migration.record(
      'lost',
      startOfFile(path),
      'It applies only when gitleaks is run in its folder, so it was not read.',
    );
  }
}

async function migrate(survey: Survey): Promise<Adoption> {
  const draft = new ConfigDraft();
  const migrations: Migration[] = [];
  for (const tool of Object.keys(IMPORTERS) as ToolName[]) {
    const migration = new Migration(tool, survey, draft);
    await IMPORTERS[tool](migration);
    if (tool === 'gitleaks') recordNestedFiles(migration);
    for (const { at, settings } of migration.uses) {
      if (settings.length > 0)
        migration.record('lost', at, `${joinWords(settings, 'and')}: ci-guard has no such setting.`);
    }
    if (migration.outcomes.length + migration.uses.length + migration.files.length > 0) migrations.push(migration);
  }
  return { config: draft.toConfig(), migrations };
}

/** `root` is the top of the repository. */
export function planAdoption({ root, today }: Pick<ScanRequest, 'root' | 'today'>): Promise<Adoption> {
  const request = { root, today, auditors: ['workflows'], configFile: configInMemory(''), ignoreBaseline: true };
  return withScan(request, async (result, { head }) => {
    const paths = head.entries.map(({ path }) => path).filter((path) => result.files.skipped.get(path) !== 'generated');
    const uses: ToolUse[] = [];
    for (const path of paths.filter(mayRunTools)) {
      const file = await result.files.read(path);
      if (file) uses.push(...findToolUses(file));
    }
    const rules = await loadRules(await loadAuditor('workflows'), []);
    return migrate({ paths, uses, rules, hits: result.counted, read: (path) => head.policy.read(path) });
  });
}
