/** `uses:` references and their versions. */
import { type AffectedRange, meetsBound, type VersionBound } from '../../../core/advisories.js';
import { getOrCreate } from '../../../core/collections.js';
import { resolveFrom } from '../../../core/paths.js';
import type { ScalarNode } from '../../../syntax/document.js';
import { CHECKOUT_COMMITS, CHECKOUT_REFUSES_FORKS_FROM } from '../data/actions.js';

/** One to three numbers. Fewer than three name a floating tag, such as `v4`. */
export type Version = readonly number[];

export interface RemoteUses {
  readonly kind: 'remote';
  readonly at: ScalarNode;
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
  readonly at: ScalarNode;
  /** Undefined when it leaves the repository. */
  readonly path: string | undefined;
  /** `./` is read from the workspace, whatever was checked out there; `$/` from the running commit. */
  readonly fromWorkspace: boolean;
}

interface DockerUses {
  readonly kind: 'docker';
  readonly at: ScalarNode;
  readonly image: string;
}

export type Uses = RemoteUses | LocalUses | DockerUses;

const COMMENT_REACH = 200;

export const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/i;
export const DIGEST = /@sha256:[\da-f]{64}$/i;

const COMMIT_PREFIX = 12;
const NEWEST: Version = [Infinity];

export function parseVersion(text: string): Version | undefined {
  return /^(?:release\/)?v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:$|[+-])/i.exec(text)?.[1]?.split('.').map(Number);
}

/** Whether every release that `version` can stand for comes before `limit`. A floating tag follows its newest one. */
export function isBefore(version: Version, limit: string): boolean {
  const bound = limit.split('.').map(Number);
  for (const [index, number] of version.entries()) {
    const other = bound[index] ?? 0;
    if (number !== other) return number < other;
  }
  return false;
}

/** Whether `version` is one of the releases that `line` can stand for, as 4.1.2 is for 4. */
export function isReleaseOf(version: Version, line: Version): boolean {
  return line.every((number, index) => version[index] === number);
}

/** Of one commit's tags, the one that says most about its version. With a `line`, only that line's tags count. */
export function mostSpecificTag(tags: readonly string[], line: Version = []): string | undefined {
  const ranked = tags.flatMap((tag) => {
    const version = /^[\w./+-]+$/.test(tag) ? parseVersion(tag) : undefined;
    return version && isReleaseOf(version, line)
      ? { tag, precision: version.length, isPreview: tag.includes('-') }
      : [];
  });
  ranked.sort((a, b) => b.precision - a.precision || Number(a.isPreview) - Number(b.isPreview));
  return ranked[0]?.tag;
}

/** A floating version follows its newest release, so a number that it leaves out counts as the highest. */
function compareToBound(version: Version, bound: Version): number {
  const differences = [0, 1, 2].map((index) => (version[index] ?? Infinity) - (bound[index] ?? 0));
  return Math.sign(differences.find((difference) => difference !== 0) ?? 0);
}

/** A range that cannot be read holds nothing. */
export function isAffected(version: Version, { bounds }: AffectedRange): boolean {
  const meets = (bound: VersionBound) => {
    const limit = parseVersion(bound.version);
    return limit !== undefined && meetsBound(compareToBound(version, limit), bound);
  };
  return bounds?.every(meets) ?? false;
}

function commentAfter({ source, end }: ScalarNode): string {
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

type Reference = Omit<RemoteUses, 'kind' | 'at'>;

const MAX_REMEMBERED = 1000;

/** A repository uses the same few actions over and over. */
const readReferences = new Map<string, Reference>();

function readReference(text: string, comment: string): Reference {
  const [written = '', ...rest] = text.split('@');
  const ref = rest.join('@');
  const name = (resolveFrom('', written) ?? written).toLowerCase();
  const pinned = COMMIT_ID.test(ref);
  const version = /^[\da-f]{7,64}$/i.test(ref) ? commentedVersion(comment) : parseVersion(ref);
  const claim = pinned ? claimedTag(comment) : undefined;
  return { written, name, repository: name.split('/', 2).join('/'), ref, pinned, version, claim };
}

export function readUses(at: ScalarNode): Uses {
  const text = at.text.trim();
  if (text.startsWith('docker://')) return { kind: 'docker', at, image: text.slice('docker://'.length) };
  if (/^[.$](?:[/\\]|$)|^\.\.\//.test(text)) {
    const path = resolveFrom('', text.replace('$', '.').replaceAll('\\', '/'));
    return { kind: 'local', at, path, fromWorkspace: text.startsWith('.') };
  }
  const comment = /@[\da-f]{7,64}$/i.test(text) ? commentAfter(at) : '';
  if (readReferences.size >= MAX_REMEMBERED) readReferences.clear();
  const { written, name, repository, ref, pinned, version, claim } = getOrCreate(
    readReferences,
    `${comment}\n${text}`,
    () => readReference(text, comment),
  );
  return { kind: 'remote', at, written, name, repository, ref, pinned, version, claim };
}

/** Whether someone else can change the code that it leads to. */
export function isMovable(uses: Uses): boolean {
  return uses.kind !== 'local' && !(uses.kind === 'remote' ? uses.pinned : DIGEST.test(uses.image));
}

/** The lower-case name of the remote action that a step uses, or `''`. */
export function actionName({ uses }: { readonly uses: Uses | undefined }): string {
  return uses?.kind === 'remote' ? uses.name : '';
}

/** The version of actions/checkout that a reference stands for, when that can be told. */
function findCheckoutVersion({ ref, version }: RemoteUses): Version | undefined {
  if (ref === 'main') return NEWEST;
  return CHECKOUT_COMMITS.get(ref.slice(0, COMMIT_PREFIX).toLowerCase()) ?? version;
}

export function refusesForkCode(uses: RemoteUses): boolean {
  const version = findCheckoutVersion(uses);
  return version !== undefined && !isBefore(version, CHECKOUT_REFUSES_FORKS_FROM.get(version[0] ?? 0) ?? '7');
}

/** From version 6 on, the token is kept in a file outside the workspace. */
export function keepsTokenInGitFolder(uses: RemoteUses): boolean {
  const version = findCheckoutVersion(uses);
  return version === undefined || isBefore(version, '6');
}
