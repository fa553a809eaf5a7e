/**
 * Lockfiles whose packages are not read, listed so that conflict markers in them are found. None can be invalid or
 * out of sync, so none needs a `refresh`.
 */
import { textReader } from '../readers.js';
import type { Ecosystem } from '../types.js';

const FILE_NAMES = [
  '{pubspec,mix,rebar,Podfile,flake,deno,pdm,pixi,conan,Chart,requirements,requirements-dev}.lock',
  '{shard,renv,paket,stack.yaml,Berksfile,Puppetfile,Gopkg,glide,buf,devbox,devenv,mise,nimble}.lock',
  '{Package,Cartfile}.resolved',
  '{Policyfile,Brewfile,jsonnetfile}.lock.json',
  '{packages,devcontainer,.devcontainer}-lock.json',
  '{,Julia}Manifest.toml',
  '.terraform.lock.hcl',
  'MODULE.bazel.lock',
  'conda-lock.yml',
  'cabal.project.freeze',
  'cpanfile.snapshot',
  'gradle/dependency-locks/*.lockfile',
];

const load = textReader(() => ({ entries: [] }));

export const otherLockfiles: Ecosystem = {
  manager: 'other',
  language: { name: 'other' },
  lockfiles: FILE_NAMES.map((fileName) => ({ fileName, refresh: '', load, isSupplement: true })),
  manifests: [],
};
