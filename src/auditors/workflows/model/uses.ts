import { resolveFrom } from '../../../core/paths.js';
import type { YamlScalar } from '../../../syntax/yaml/tree.js';
import { parseVersion, type Version } from './version.js';

export interface RemoteUses {
  readonly kind: 'remote';
  readonly at: YamlScalar;
  /** `owner/repository/folder` as written. */
  readonly written: string;
  /** The same in lower case and with `.` and `..` resolved, for looking up. */
  readonly name: string;
  /** `owner/repository` in lower case. */
  readonly repository: string;
  readonly ref: string;
  readonly pinned: boolean;
  /** From the tag, or from the comment beside a pin. */
  readonly version: Version | undefined;
  /** The tag that the comment beside a pin starts with, as written. */
  readonly claim: string | undefined;
}

export interface LocalUses {
  readonly kind: 'local';
  readonly at: YamlScalar;
  /** Undefined when it leaves the repository. */
  readonly path: string | undefined;
  /** `./` is read from the workspace, whatever was checked out there; `$/` from the running commit. */
  readonly fromWorkspace: boolean;
}

interface DockerUses {
  readonly kind: 'docker';
  readonly at: YamlScalar;
  readonly image: string;
}

export type Uses = RemoteUses | LocalUses | DockerUses;

const COMMENT_REACH = 200;

export const DIGEST = /@sha256:[\da-f]{64}$/i;

function commentAfter({ source, end }: YamlScalar): string {
  return /^[ \t,}\]]*#(.*)/.exec(source.text.slice(end, end + COMMENT_REACH))?.[1] ?? '';
}

/** Stricter than `commentedVersion`: a remark such as "update to v5 later" claims nothing about the pin. */
function claimedTag(comment: string): string | undefined {
  const word = /^\s*(?:tag=|pin ?@|ratchet:[^\s@]+@)?([^\s#,;()]+)/.exec(comment)?.[1] ?? '';
  return parseVersion(word) && (/^v|\./i.test(word) || word === comment.trim()) ? word : undefined;
}

/** Reads `# v1.2.3`, and the `# tag=v1.2.3` and `# ratchet:owner/name@v1.2.3` of pinning tools. */
function commentedVersion(comment: string): Version | undefined {
  const words = comment.split(/[\s=@#,;()]/).filter((word) => /^v|\./i.test(word) || word === comment.trim());
  return words.map(parseVersion).find(Boolean);
}

export function readUses(at: YamlScalar): Uses {
  const text = at.text.trim();
  if (text.startsWith('docker://')) return { kind: 'docker', at, image: text.slice('docker://'.length) };
  if (/^[.$](?:[/\\]|$)|^\.\.\//.test(text)) {
    const path = resolveFrom('', text.replace('$', '.').replaceAll('\\', '/'));
    return { kind: 'local', at, path, fromWorkspace: text.startsWith('.') };
  }
  const [written = '', ...rest] = text.split('@');
  const ref = rest.join('@');
  const name = (resolveFrom('', written) ?? written).toLowerCase();
  const pinned = /^(?:[\da-f]{40}|[\da-f]{64})$/i.test(ref);
  const version = /^[\da-f]{7,64}$/i.test(ref) ? commentedVersion(commentAfter(at)) : parseVersion(ref);
  const claim = pinned ? claimedTag(commentAfter(at)) : undefined;
  return { kind: 'remote', at, written, name, repository: name.split('/', 2).join('/'), ref, pinned, version, claim };
}

/** Whether someone else can change the code that it leads to. */
export function isMovable(uses: Uses): boolean {
  return uses.kind !== 'local' && !(uses.kind === 'remote' ? uses.pinned : DIGEST.test(uses.image));
}

/** The lower-case name of the remote action that a step uses, or `''`. */
export function actionOf({ uses }: { readonly uses: Uses | undefined }): string {
  return uses?.kind === 'remote' ? uses.name : '';
}
