import type { LimitHit, Repository } from '../../../core/auditor.js';
import { getOrCreate, groupBy } from '../../../core/collections.js';
import { startOfFile } from '../../../core/location.js';
import { baseName, folderPrefix } from '../../../core/paths.js';
import type { Ecosystem } from '../contents.js';
import { FORMATS } from '../formats/index.js';
import { MANIFESTS, splitManifestPath } from '../manifests/index.js';
import { readLockfile, readManifest } from './files.js';
import { installationOf } from './installations.js';
import { workspaceRoots } from './membership.js';
import { type Standing, standingOf } from './places.js';
import { joinProjects } from './projects.js';
import { Tree } from './tree.js';
import type { Lockfile, Manifest, Model, Project } from './types.js';

export interface Facts {
  readonly mentionsPlainHttp: boolean;
}

async function readEach<Read>(paths: readonly string[], read: (path: string) => Promise<Read | undefined>) {
  const results: Read[] = [];
  for (const path of paths) {
    const result = await read(path);
    if (result) results.push(result);
  }
  return results;
}

/** Without a lockfile, only a `package.json` or an unencrypted registry can be at fault, so no other parser loads. */
function isWorthReading(path: string, facts: Facts, locked: ReadonlySet<Ecosystem>): boolean {
  const ecosystem = MANIFESTS.get(splitManifestPath(path).fileName)?.ecosystem;
  return ecosystem !== undefined && (ecosystem === 'JavaScript' || locked.has(ecosystem) || facts.mentionsPlainHttp);
}

/** A broken `package.json` has a rule of its own. */
function gapsOf(manifests: readonly Manifest[]): LimitHit[] {
  return manifests.flatMap(({ fileName, fault }) =>
    fault && fileName !== 'package.json'
      ? {
          at: fault.at,
          message: `Its dependencies and registries were not checked, as it does not parse: ${fault.message}.`,
        }
      : [],
  );
}

const isCopied = (path: string): boolean => standingOf(path) === 'copied';

/** Bun installs from its text file when it has both. */
function binaryGaps(lockfiles: readonly Lockfile[], tree: Tree): LimitHit[] {
  return lockfiles
    .filter((one) => !one.format.load && tree.lockfilesIn(one.folder, one.format.ecosystem).includes(one))
    .map(({ path }) => ({
      at: startOfFile(path),
      message:
        'It is binary, so its packages were not checked. `bun install --save-text-lockfile` writes one that can be.',
    }));
}

export async function buildModel(facts: ReadonlyMap<string, Facts>, repository: Repository<Model>): Promise<Model> {
  const lockfilePaths = repository.files
    .map(({ path }) => path)
    .filter((path) => FORMATS.has(baseName(path)) && !isCopied(path));
  const lockfiles = await readEach(lockfilePaths, (path) => readLockfile(path, repository));
  const locked = new Set(lockfiles.map(({ format }) => format.ecosystem));
  const paths = [...facts].filter(([path, file]) => isWorthReading(path, file, locked)).map(([path]) => path);
  const read = (wanted: (path: string) => boolean) =>
    readEach(paths.filter(wanted), (path) => readManifest(path, repository));

  const notCopied = await read((path) => !isCopied(path));
  const tree = new Tree({ lockfiles, manifests: notCopied });
  const roots = await workspaceRoots(notCopied, groupBy(paths, baseName), tree);
  const manifests = [...notCopied, ...(await read((path) => isCopied(path) && roots.has(path)))];
  const standings = new Map<string, Standing>();
  // A member is installed wherever it lies, so it stands as its workspace does.
  const standing = (path: string) =>
    getOrCreate(standings, path, () => {
      const root = roots.get(path)?.at(-1);
      return standingOf(root === undefined ? path : folderPrefix(root) + baseName(path));
    });

  const projects = joinProjects(manifests, { tree, roots, has: (path) => repository.has(path) });
  const governed = new Map<Lockfile, Project[]>();
  for (const project of projects)
    for (const lock of project.locks)
      if (lock !== 'unknown') getOrCreate(governed, lock.lockfile, () => []).push(project);
  const installations = lockfiles.map((lockfile) => installationOf(lockfile, governed.get(lockfile) ?? [], tree));
  const isOwn = ({ path }: Manifest | Lockfile) => standing(path) === 'own';
  const gaps = [...gapsOf(manifests.filter(isOwn)), ...binaryGaps(lockfiles.filter(isOwn), tree)];
  return { lockfiles, manifests, tree, projects, installations, standingOf: standing, gaps, base: repository.base };
}
