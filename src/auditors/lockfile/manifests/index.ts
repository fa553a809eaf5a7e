import { baseName, parentFolder } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { Ecosystem } from '../contents.js';
import type { Declarations } from './declarations.js';

export interface ManifestKind {
  readonly ecosystem: Ecosystem;
  /** Readers load on demand, with their parsers. */
  readonly load: () => Promise<(file: SourceFile) => Declarations>;
}

const RC: ManifestKind = { ecosystem: 'JavaScript', load: async () => (await import('./rc.js')).read };
const GO: ManifestKind = { ecosystem: 'Go', load: async () => (await import('./go.js')).read };
const CARGO_CONFIG: ManifestKind = { ecosystem: 'Rust', load: async () => (await import('./cargo.js')).readConfig };

/** Manifests and settings files, by their path from the folder that they apply to. */
export const MANIFESTS: ReadonlyMap<string, ManifestKind> = new Map(
  Object.entries<ManifestKind>({
    'package.json': { ecosystem: 'JavaScript', load: async () => (await import('./package-json.js')).read },
    'pnpm-workspace.yaml': {
      ecosystem: 'JavaScript',
      load: async () => (await import('./yaml-settings.js')).readPnpmWorkspace,
    },
    '.yarnrc.yml': { ecosystem: 'JavaScript', load: async () => (await import('./yaml-settings.js')).readYarnrcYml },
    '.npmrc': RC,
    '.yarnrc': RC,
    'bunfig.toml': { ecosystem: 'JavaScript', load: async () => (await import('./bunfig.js')).read },
    'Cargo.toml': { ecosystem: 'Rust', load: async () => (await import('./cargo.js')).readManifest },
    '.cargo/config.toml': CARGO_CONFIG,
    '.cargo/config': CARGO_CONFIG,
    'pyproject.toml': { ecosystem: 'Python', load: async () => (await import('./python.js')).readPyproject },
    'uv.toml': { ecosystem: 'Python', load: async () => (await import('./python.js')).readUvSettings },
    Pipfile: { ecosystem: 'Python', load: async () => (await import('./python.js')).readPipfile },
    'composer.json': { ecosystem: 'PHP', load: async () => (await import('./composer.js')).read },
    'go.mod': GO,
    'go.work': GO,
  }),
);

/** A path as the folder that the file applies to, and its key in `MANIFESTS`. */
export function splitManifestPath(path: string): { folder: string; fileName: string } {
  const [folder, fileName] = [parentFolder(path), baseName(path)];
  return baseName(folder) === '.cargo'
    ? { folder: parentFolder(folder), fileName: `.cargo/${fileName}` }
    : { folder, fileName };
}
