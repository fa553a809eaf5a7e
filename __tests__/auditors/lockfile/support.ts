import { jest } from '@jest/globals';
import { auditor } from '../../../src/auditors/lockfile/index.js';
import { scanInMemory } from '../../support/rule-tester.js';

export const rule = (name) => auditor.rules.find(({ id }) => id === `lockfile/${name}`);

export const REGISTRY = 'https://registry.example.com';
export const SHA512 = `sha512-${'A'.repeat(86)}==`;
export const SHA1 = `sha1-${'A'.repeat(27)}=`;
export const SHA256 = '0'.repeat(64);
export const COMMIT = 'ab'.repeat(20);

/** Marks written inside a string move outside its quotes, where a finding's span lies. */
export const json = (value) => JSON.stringify(value, undefined, 2).replace(/"⟦([^⟧]*)⟧"/g, '⟦"$1"⟧');
export const marked = (text) => `⟦${text}⟧`;
const unmarked = (text) => text.replace(/[⟦⟧]/g, '');

export const tarball = (name, version = '1.0.0', origin = REGISTRY) =>
  `${origin}/${name}/-/${name.split('/').at(-1)}-${version}.tgz`;

export const manifest = (dependencies = {}, fields = {}) => json({ dependencies, ...fields });

/** Each package gets version 1.0.0, its usual URL and a hash, unless its fields say otherwise. */
export function npmLock(packages, projects = {}) {
  const entries = Object.entries(packages).map(([key, fields]) => {
    const name = unmarked(key).split('node_modules/').at(-1);
    const path = key.includes('node_modules/') ? key : key.replace(/^⟦?/, '$&node_modules/');
    return [path, { version: '1.0.0', resolved: tarball(name, fields.version), integrity: SHA512, ...fields }];
  });
  return json({ lockfileVersion: 3, packages: { ...projects, ...Object.fromEntries(entries) } });
}

export const npmTree = (dependencies) => json({ lockfileVersion: 1, dependencies });

export const yarnBlock = (keys, resolved, rest = `  integrity ${SHA512}\n`) =>
  `${keys}:\n  version "1.0.0"\n  resolved ${resolved.replace(/^⟦?/, '$&"').replace(/⟧?$/, '"$&')}\n${rest}`;
export const yarnLock = (...blocks) => `# yarn lockfile v1\n\n\n${blocks.join('\n')}`;

export const berryBlock = (keys, resolution, rest = '  checksum: 10c0/00\n') =>
  `${keys}:\n  version: 1.0.0\n  resolution: ${resolution.replace(/^⟦?/, '$&"').replace(/⟧?$/, '"$&')}\n${rest}  linkType: hard\n`;
export const berryProject = (folder, lines) =>
  berryBlock(
    `"p@workspace:${folder}"`,
    `p@workspace:${folder}`,
    `  dependencies:\n${lines.map((line) => `    ${line}\n`).join('')}`,
  );
export const berryLock = (...blocks) => ['__metadata:\n  version: 8\n', ...blocks].join('\n');

/** `importers` maps a folder to `[name, specifier, version]` rows, and `packages` a key to its resolution. */
export function pnpmLock(importers, packages = {}, settings = '') {
  const row = ([name, specifier, version]) =>
    `      ${name}:\n        specifier: ${specifier}\n        version: ${version}\n`;
  const projects = Object.entries(importers).map(([folder, rows]) =>
    rows.length > 0 ? `  ${folder}:\n    dependencies:\n${rows.map(row).join('')}` : `  ${folder}: {}\n`,
  );
  const keys = Object.keys(packages);
  return [
    `lockfileVersion: '9.0'\n${settings}`,
    'importers:\n',
    ...projects,
    'packages:\n',
    ...keys.map((key) => `  ${key}:\n    resolution: {${packages[key]}}\n`),
    'snapshots:\n',
    ...keys.map((key) => `  ${unmarked(key)}: {}\n`),
  ].join('\n');
}
export const HASHED = `integrity: ${SHA512}`;

export const bunLock = (packages, workspaces = { '': {} }) =>
  json({ lockfileVersion: 1, workspaces, packages }).replace(/(?<=[\]}"])(?=\n *[\]}])/g, ',');
export const bunPackage = (id, url = '', hash = SHA512) => [id, url, {}, hash];

export const tomlPackage = (name, ...lines) =>
  `[[package]]\nname = "${name}"\nversion = "1.0.0"\n${lines.join('\n')}\n\n`;
/** The same, with a finding expected at its `name`. */
export const markedPackage = (...parts) => tomlPackage(...parts).replace('name', '⟦name⟧');

export async function allFindings(files, options = {}) {
  return (await scanInMemory(files, { auditors: ['lockfile'], ...options })).findings;
}

/** The rows of the table of changed packages, as `NAME FROM>TO USE`. */
export async function changedPackages(files, base) {
  const { tables } = await scanInMemory(files, { auditors: ['lockfile'], base });
  return tables.flatMap(({ rows }) => rows.map(([name, , from, to, use]) => `${name} ${from}>${to} ${use}`.trim()));
}

/** The model of each install root that a real scan hands to the rules. */
export async function scanForModels(files) {
  const spy = jest.spyOn(rule('conflict'), 'check');
  await allFindings(files);
  const models = spy.mock.calls.map(([model]) => model);
  spy.mockRestore();
  return models;
}

/** The releases that a scan asks a source of advisories about. */
export async function listAskedReleases(files) {
  const asked = [];
  async function findAdvisories(releases) {
    asked.push(...releases.map(({ registry, name, version }) => `${registry} ${name} ${version}`));
    return [];
  }
  await allFindings(files, { advisories: { scope: 'all', findAdvisories, listUnanswered: () => [] } });
  return asked;
}
