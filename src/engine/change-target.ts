import { resolveChange } from '../sources/base.js';
import { indexChanges } from '../sources/git/changes.js';
import { revisionSource } from '../sources/revision.js';
import { type GovernedTarget, governedByBase } from './governance.js';
import type { ScanRequest } from './request.js';
import { historyOf, workingTreeTarget } from './targets.js';
import type { Workspace } from './workspace.js';

export async function changeTarget(workspace: Workspace, request: ScanRequest): Promise<GovernedTarget> {
  const git = workspace.requireGit('A comparison with a base');
  const { base, commits } = await resolveChange(git, { base: request.base ?? '' });
  const { head } = await workingTreeTarget(workspace, request);
  const changes = await indexChanges(git, base);
  const renames = new Map(
    changes.flatMap(({ entry, renamedFrom }) => (renamedFrom ? [[entry.path, renamedFrom]] : [])),
  );
  return governedByBase(
    {
      scope: { mode: 'new', base, commits: commits.length, notes: [] },
      head,
      base: { source: await revisionSource(git, base), renames },
      history: historyOf(git, commits),
    },
    request,
  );
}
