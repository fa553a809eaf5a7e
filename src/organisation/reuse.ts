// Decides whether a repository's earlier result is the one that an audit would give now.

import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { compareText } from '../core/location.js';
import type { RepositoryResult, ResultInputs } from '../core/organisation-report.js';
import { digest } from '../engine/check/hit.js';
import { listRemoteRefs, type Remote } from '../sources/git/remote.js';
import type { OwnRepositories } from './own-repositories.js';

/** The bundle's folder. Builds differ within one version, and so do the tables of advisories that they carry. */
const BUILD = import.meta.dirname;

async function addContent(hash: Hash, path: string): Promise<void> {
  const stats = await stat(path);
  if (stats.isFile()) {
    hash.update(`${stats.size}\0`);
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  }
  for (const name of stats.isDirectory() ? (await readdir(path)).sort(compareText) : []) {
    await addContent(hash.update(`${name}\0`), join(path, name));
  }
}

/** A digest of this build, of the export of advisories, and of `options`. */
export async function digestSettings(options: unknown, advisories: string | undefined): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(options));
  for (const path of advisories === undefined ? [BUILD] : [BUILD, advisories]) await addContent(hash, path);
  return hash.digest('hex').slice(0, 32);
}

/** What a repository holds now, as far as an audit reads it. */
interface RemoteState {
  readonly head: string | undefined;
  readonly refs: string | undefined;
}

export async function readRemoteState(remote: Remote, withHistory: boolean): Promise<RemoteState> {
  const refs = await listRemoteRefs(remote, withHistory ? ['HEAD', 'refs/heads/*', 'refs/tags/*'] : ['HEAD']);
  return { head: refs.get('HEAD'), refs: withHistory ? digest([...refs].flat()) : undefined };
}

interface Present extends Required<Pick<ResultInputs, 'settings' | 'credentialKey'>> {
  readonly today: string;
  readonly own: OwnRepositories;
  readonly readState: () => Promise<RemoteState>;
}

/** The cheap checks come first, and a request is made only if they all hold. */
export async function isCurrent({ report, inputs }: RepositoryResult, present: Present): Promise<boolean> {
  const { settings, credentialKey, today, own } = present;
  if (!report || inputs?.settings !== settings || inputs.unsettled) return false;
  if ((inputs.credentialKey ?? credentialKey) !== credentialKey) return false;
  if (today > (report.scope.validThrough ?? today)) return false;
  const { head, refs } = await present.readState();
  if (head !== report.scope.head || refs !== inputs.refs) return false;
  for (const lookup of inputs.lookups) if (!(await own.confirms(lookup))) return false;
  return true;
}
