import type { SourceFile } from '../../../core/source-file.js';
import type { Contents, Ecosystem } from '../contents.js';

export interface Format {
  readonly ecosystem: Ecosystem;
  readonly manager: string;
  /** The name of the manifest that it locks. */
  readonly manifest: string;
  /** The command that brings it up to date. */
  readonly refresh: string;
  /** Whether its entries name their registry, so that a stray host shows. */
  readonly namesHosts?: true;
  /** Readers load on demand, with their parsers. A binary format has none. */
  readonly load?: () => Promise<{ read: (file: SourceFile) => Contents }>;
}

const JAVASCRIPT = { ecosystem: 'JavaScript', manifest: 'package.json', namesHosts: true } as const;
const PYPROJECT = { ecosystem: 'Python', manifest: 'pyproject.toml' } as const;
const GO = { ecosystem: 'Go', manager: 'go', load: () => import('./go.js') } as const;
const NPM: Format = { ...JAVASCRIPT, manager: 'npm', refresh: 'npm install', load: () => import('./npm.js') };
const BUN: Format = { ...JAVASCRIPT, manager: 'bun', refresh: 'bun install' };

/** By file name. */
export const FORMATS: ReadonlyMap<string, Format> = new Map(
  Object.entries<Format>({
    'package-lock.json': NPM,
    'npm-shrinkwrap.json': NPM,
    'yarn.lock': { ...JAVASCRIPT, manager: 'yarn', refresh: 'yarn install', load: () => import('./yarn.js') },
    'pnpm-lock.yaml': { ...JAVASCRIPT, manager: 'pnpm', refresh: 'pnpm install', load: () => import('./pnpm.js') },
    'bun.lock': { ...BUN, load: () => import('./bun.js') },
    'bun.lockb': BUN,
    'Cargo.lock': {
      ecosystem: 'Rust',
      manager: 'cargo',
      manifest: 'Cargo.toml',
      refresh: 'cargo update --workspace',
      namesHosts: true,
      load: () => import('./cargo.js'),
    },
    'poetry.lock': { ...PYPROJECT, manager: 'poetry', refresh: 'poetry lock', load: () => import('./poetry.js') },
    'uv.lock': { ...PYPROJECT, manager: 'uv', refresh: 'uv lock', namesHosts: true, load: () => import('./uv.js') },
    'Pipfile.lock': {
      ecosystem: 'Python',
      manager: 'pipenv',
      manifest: 'Pipfile',
      refresh: 'pipenv lock',
      load: () => import('./pipenv.js'),
    },
    'Gemfile.lock': {
      ecosystem: 'Ruby',
      manager: 'bundler',
      manifest: 'Gemfile',
      refresh: 'bundle lock',
      load: () => import('./bundler.js'),
    },
    'composer.lock': {
      ecosystem: 'PHP',
      manager: 'composer',
      manifest: 'composer.json',
      refresh: 'composer update --minimal-changes',
      load: () => import('./composer.js'),
    },
    'go.sum': { ...GO, manifest: 'go.mod', refresh: 'go mod tidy' },
    'go.work.sum': { ...GO, manifest: 'go.work', refresh: 'go work sync' },
  }),
);
