import type { LimitHit, Repository } from '../../../core/auditor.js';
import { LimitError } from '../../../core/errors.js';
import { startOfFile } from '../../../core/location.js';
import {
  type Definition,
  type Job,
  type ParsedFile,
  type Step,
  type Unit,
  unitsOf,
  type Workflow,
} from './definitions.js';
import { parseFile } from './read.js';
import type { LocalUses, Uses } from './uses.js';

/** The files of one repository, with their calls to each other resolved. */
export interface Project {
  readonly files: readonly ParsedFile[];
  readonly definitions: readonly Definition[];
  readonly workflows: readonly Workflow[];
  /** These two leave out what is disabled. */
  readonly jobs: readonly Job[];
  readonly steps: readonly Step[];
  /** Every `uses:`, disabled or not. */
  readonly references: readonly (Unit & { readonly uses: Uses })[];
  readonly callees: ReadonlyMap<Uses, Definition>;
  readonly gaps: readonly LimitHit[];
}

function candidatePaths({ path }: LocalUses): string[] {
  if (path === undefined) return [];
  if (/\.ya?ml$/.test(path)) return [path];
  // A job that checks the repository out into a folder puts that folder before the path.
  const inner = path.indexOf('/.github/');
  const folders = inner < 0 ? [path] : [path, path.slice(inner + 1)];
  return folders.flatMap((folder) =>
    ['action.yml', 'action.yaml'].map((name) => (folder ? `${folder}/${name}` : name)),
  );
}

export async function linkProject(facts: ReadonlyMap<string, ParsedFile>, repository: Repository): Promise<Project> {
  const files = new Map<string, ParsedFile | undefined>(facts);
  const callees = new Map<Uses, Definition>();
  const gaps: LimitHit[] = [];
  const inReach = new Set<string>();

  /** An action in a folder that the scan skips, such as `vendor`, is audited once a workflow uses it. */
  async function readOutOfReach(path: string): Promise<ParsedFile | undefined> {
    if (inReach.size === 0) for (const entry of repository.files) inReach.add(entry.path);
    const file = inReach.has(path) ? undefined : await repository.read(path);
    try {
      return file && parseFile(file);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      gaps.push({ at: startOfFile(path), message: error.message });
      return undefined;
    }
  }

  // A Map's iterator also visits the entries that are added on the way.
  for (const parsed of files.values()) {
    for (const { uses } of parsed?.definition ? unitsOf(parsed.definition) : []) {
      if (uses?.kind !== 'local') continue;
      const named = candidatePaths(uses).find((candidate) => files.has(candidate) || repository.has(candidate));
      if (named === undefined) continue;
      // An action that is called through a link would otherwise be judged a second time, as one that nothing calls.
      const real = repository.realPath(named);
      const path = !facts.has(named) && facts.has(real) ? real : named;
      if (!files.has(path)) files.set(path, await readOutOfReach(path));
      const callee = files.get(path)?.definition;
      if (callee) callees.set(uses, callee);
    }
  }

  const parsedFiles = [...files.values()].filter((parsed) => parsed !== undefined);
  const definitions = parsedFiles.flatMap(({ definition }) => definition ?? []);
  const workflows = definitions.filter((definition) => definition.kind === 'workflow');
  const steps = definitions.flatMap((one) =>
    one.kind === 'action' ? one.steps : one.jobs.flatMap((job) => job.steps),
  );
  return {
    files: parsedFiles,
    definitions,
    workflows,
    jobs: workflows.flatMap(({ jobs }) => jobs).filter(({ disabled }) => !disabled),
    steps: steps.filter(({ disabled }) => !disabled),
    references: definitions.flatMap(unitsOf).filter((unit): unit is Unit & { uses: Uses } => unit.uses !== undefined),
    callees,
    gaps,
  };
}
