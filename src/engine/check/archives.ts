/**
 * Searches archives for secrets. An archive is audited as a small tree whose paths follow its own, so that both decide a
 * member's role. Its hits are then moved to the archive, which is the only one of the two that git and GitHub know.
 */
import { detectContainer, isArchive, MAX_ARCHIVE_BYTES } from '../../core/containers.js';
import { startOfFile } from '../../core/location.js';
import { mebibytes, plural } from '../../core/wording.js';
import { MAX_WORK } from '../../knowledge/credentials/model.js';
import { isLive, pathRole } from '../../knowledge/path-roles.js';
import { createMemorySource } from '../../sources/memory.js';
import type { ArchiveGap, ArchiveMember } from '../../syntax/archive.js';
import type { Pass } from '../plan.js';
import { FileSet } from '../read/file-set.js';
import { skippedFile } from '../registry.js';
import { type LocatedHit, locateHit } from './hit.js';
import type { RuleResults } from './run-rules.js';
import { searchFiles, type SecretSearch, secretsPass, withSecretsBetweenNuls } from './secret-search.js';

interface ArchiveSearch extends SecretSearch {
  /** Whether every member that may hold a secret was read. */
  readonly isWhole: boolean;
}

const ADVICE =
  'Nothing needs doing if it holds no secret. Otherwise commit its files unpacked, or keep it out of the repository. To silence this, add it to `ignore`.';

const OUT_OF_WORK: ArchiveGap = { member: '', cause: 'took the search to its limit of work' };

/**
 * No change turns red for this. Test data is broken on purpose and data sets are large, and whoever wants to hide a
 * secret has binary formats that are not opened at all.
 */
function reportGaps(path: string, [{ member, cause }, ...others]: readonly [ArchiveGap, ...ArchiveGap[]]): LocatedHit {
  const more = others.length > 0 ? ` ${plural(others.length, 'more member')} went unread too.` : '';
  const message = member
    ? `The member "${member}" ${cause}, so it was not searched for secrets.${more}`
    : `This archive ${cause}, so not all of it was searched for secrets.${more}`;
  const matters = [{ member }, ...others].some((gap) => isLive(pathRole(`${path}/${gap.member}`)));
  const hit = locateHit(skippedFile, {
    at: startOfFile(path),
    message,
    suggestion: ADVICE,
    identity: [],
    severity: matters ? 'warn' : 'info',
    subject: { key: `unread archive ${cause}`, label: 'not searched, for the same cause' },
  });
  return { ...hit, keepsSeverity: true };
}

function moveToArchive(path: string, hit: LocatedHit): LocatedHit {
  const { at, identity, privateIdentity, related, subject, comment, duplicate } = hit;
  const memberAt = (file: string) => file.slice(path.length + 1);
  const member = memberAt(at.file);
  const start = startOfFile(path);
  const isWholeFile = at.endLine === 1 && at.endColumn === 1;
  return {
    ...hit,
    at: start,
    message: `In the member "${member}"${isWholeFile ? '' : `, line ${at.line}`}: ${hit.message}`,
    // A value's hash outlives a new version's folder names. A guessable value has only its name and order in a file.
    identity: privateIdentity === undefined ? identity : [...identity, member],
    properties: { ...hit.properties, member, memberLine: String(at.line) },
    related: related.map(({ file, line, label }) => ({ ...start, label: `${label}, in ${memberAt(file)}:${line}` })),
    subject: subject && { ...subject, label: `${subject.label}, in ${member}:${at.line}` },
    ...(comment && { comment: { ...comment, at: start } }),
    ...(duplicate && { duplicate: moveToArchive(path, duplicate) }),
  };
}

/** An archive may hold two members of one name, and the later must not hide the earlier. */
function nameMembers(path: string, members: readonly ArchiveMember[]) {
  const taken = new Set<string>();
  return members.map(({ name, bytes }, index) => {
    let unique = name;
    while (taken.has(unique)) unique = `(${index + 1})/${unique}`;
    taken.add(unique);
    return { path: `${path}/${unique}`, tracked: true, bytes };
  });
}

async function searchArchive(path: string, bytes: Buffer, pass: Pass): Promise<ArchiveSearch> {
  const { unpack } = await import('../../syntax/archive.js');
  const { members, gaps } = await unpack(path, bytes, pass.maxBytes);
  const files = new FileSet(createMemorySource(nameMembers(path, members)), { maxBytes: pass.maxBytes });
  const sharedBudget = { work: 0, steps: 0 };
  // Packaged libraries and documents name their authors, and nobody can edit that out. Owner identifiers still count.
  const inside = { ...pass, settings: { ...pass.settings, privacy: false, sharedBudget } };
  const { hits, secrets } = await withSecretsBetweenNuls(
    await searchFiles(files, inside),
    files,
    files.withNuls,
    inside,
  );
  const unread = gaps.filter(({ member }) => !member || !pass.ignores(`${path}/${member}`));
  const [gap, ...others] = sharedBudget.work > MAX_WORK ? [OUT_OF_WORK, ...unread] : unread;
  const limits = files.problems.map((problem) => ({ ...moveToArchive(path, problem), keepsSeverity: true }));
  return {
    hits: hits.map((hit) => moveToArchive(path, hit)),
    secrets,
    problems: gap ? [reportGaps(path, [gap, ...others]), ...limits] : limits,
    isWhole: !gap,
  };
}

/** Searches the archives of a tree, or of a head and then its base, one at a time. */
export class ArchiveSearcher {
  readonly #pass: Pass;
  /** The first tree, and what was found in each of its archives. */
  #head: { readonly files: FileSet; readonly found: ReadonlyMap<string, ArchiveSearch> } | undefined;

  constructor(pass: Pass) {
    this.#pass = secretsPass(pass);
  }

  /** Adds the hits of a tree's archives to those of its other files. What was left unread is reported to `files`. */
  async complete(results: RuleResults, files: FileSet): Promise<RuleResults> {
    const found = new Map<string, ArchiveSearch>();
    // The base does not read a binary file that the head shares with it, so it learns of that archive from the head.
    for (const path of new Set([...files.listArchives(), ...(this.#head?.found.keys() ?? [])])) {
      const search = await this.#search(path, files);
      if (!search) continue;
      found.set(path, search);
      if (search.isWhole) files.scanned.add(path);
      for (const problem of search.problems) files.report(problem);
    }
    this.#head ??= { files, found };
    const searches = [...found.values()];
    return {
      // Copies, since pairing the head with the base writes to them.
      hits: [...results.hits, ...searches.flatMap(({ hits }) => hits.map((hit) => ({ ...hit })))],
      secrets: [...results.secrets, ...searches.flatMap(({ secrets }) => secrets)],
    };
  }

  async #search(path: string, files: FileSet): Promise<ArchiveSearch | undefined> {
    const pass = this.#pass;
    const entry = files.entry(path);
    const isWanted = pass.auditors.some(({ auditor }) => auditor.wantsArchive?.(path, pass.settings));
    if (!entry || entry.kind || !isWanted || !(entry.tracked || pass.includeUntracked)) return undefined;
    const head = this.#head;
    const shared = head?.found.get(path);
    if (shared && entry.blob && entry.blob === head?.files.contentId(path)) return shared;
    const content = await files.readBinary(entry, MAX_ARCHIVE_BYTES);
    if (content?.kind === 'too-large') {
      const gap = { member: '', cause: `is larger than the limit of ${mebibytes(MAX_ARCHIVE_BYTES)}` };
      return { hits: [], secrets: [], problems: [reportGaps(path, [gap])], isWhole: false };
    }
    if (content && isArchive(detectContainer(content.bytes))) return searchArchive(path, content.bytes, pass);
    // Under Git LFS the checkout has the archive, and the base only a pointer to it, which the index shares.
    return entry.blob && entry.blob === head?.files.entry(path)?.blob ? shared : undefined;
  }
}
