import { getOrCreate, groupBy, memoize } from '../../core/collections.js';
import { MAX_FILE_BYTES } from '../../core/config.js';
import { detectUtf16 } from '../../core/encoding.js';
import { compareLocations } from '../../core/location.js';
import type { Edit, Fix } from '../../core/rule.js';
import { SourceFile } from '../../core/source-file.js';
import type { Source } from '../../sources/source.js';
import { comparisonKey, listAllHits, type LocatedHit } from '../check/hit.js';
import { type FilteredHits, runScan } from '../pipeline.js';
import { type Plan, withoutChangeLookups } from '../plan.js';
import { notChecked } from '../registry.js';

function detectCodec(bytes: Buffer): { decode: () => string; encode: (text: string) => Buffer } {
  const encoding = detectUtf16(bytes);
  if (!encoding) return { decode: () => bytes.toString(), encode: (text) => Buffer.from(text) };
  const ordered = (pairs: Buffer) => (encoding === 'big-endian' && pairs.length % 2 === 0 ? pairs.swap16() : pairs);
  return {
    decode: () => ordered(Buffer.from(bytes)).toString('utf16le'),
    encode: (text) => ordered(Buffer.from(text, 'utf16le')),
  };
}

/**
 * A file's bytes after edits whose offsets are in its `SourceFile.text`. The encoding, the byte-order mark and every
 * byte outside the edits stay as they were. Undefined if the bytes are not valid text, and could not be written back.
 */
export function applyEdits(path: string, bytes: Buffer, edits: readonly Edit[]): Buffer | undefined {
  const { decode, encode } = detectCodec(bytes);
  const saved = decode();
  if (!encode(saved).equals(bytes)) return undefined;
  const { text } = new SourceFile(path, bytes);
  const lineEnd = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';

  let [inText, inSaved] = [0, saved.startsWith('\ufeff') ? 1 : 0];
  const advanceTo = (offset: number) => {
    if (saved.length === text.length) return offset;
    for (; inText < offset; inText++) inSaved += text[inText] === '\n' && saved.startsWith('\r\n', inSaved) ? 2 : 1;
    return inSaved;
  };
  let [result, copied] = ['', 0];
  for (const { at, text: replacement } of edits.toSorted((a, b) => a.at.start - b.at.start || a.at.end - b.at.end)) {
    result += saved.slice(copied, advanceTo(at.start)) + replacement.replaceAll('\n', lineEnd);
    copied = advanceTo(at.end);
  }
  return encode(result + saved.slice(copied));
}

/** A fix, and the hits that it should fix. */
export interface Candidate {
  readonly fix: Fix;
  readonly hits: readonly LocatedHit[];
}

export const fixedPath = ({ edits }: Fix): string => edits[0]?.at.source.path ?? '';

export const computeFix = memoize((hit: LocatedHit) => hit.fix?.());

/** The hits' fixes in file order, each once. */
export function collectFixes(hits: readonly LocatedHit[]): Candidate[] {
  const byFix = new Map<Fix, LocatedHit[]>();
  for (const hit of hits.toSorted((a, b) => compareLocations(a.at, b.at))) {
    const result = computeFix(hit);
    if (result && 'edits' in result) getOrCreate(byFix, result, () => []).push(hit);
  }
  return Array.from(byFix, ([fix, fixed]) => ({ fix, hits: fixed }));
}

/**
 * Leaves out each fix that touches the text of an earlier one. It gets its turn after the next audit. Two insertions at
 * one place do not overlap: they go in one after the other.
 */
export function dropOverlapping(candidates: readonly Candidate[]): Candidate[] {
  const byFile = new Map<string, { edits: Edit[]; end: number }>();
  return candidates.filter(({ fix }) => {
    const made = getOrCreate(byFile, fixedPath(fix), () => ({ edits: [], end: 0 }));
    // Fixes come in file order, so most lie past all that were made, and need no search.
    const clashes = ({ at }: Edit) =>
      at.start < made.end && made.edits.some((other) => other.at.start < at.end && at.start < other.at.end);
    if (fix.edits.some(clashes)) return false;
    for (const edit of fix.edits) {
      made.edits.push(edit);
      made.end = Math.max(made.end, edit.at.end);
    }
    return true;
  });
}

/** The auditors whose rules have fixes. No other reads anything that those fixes change. */
const FIXING_AUDITORS = ['workflows', 'env-drift'];

export const hitKey = (hit: LocatedHit): string => `${hit.at.file}\0${hit.severity}\0${comparisonKey(hit)}`;

function withEdits(source: Source, edited: ReadonlyMap<string, Buffer>): Source {
  return {
    ...source,
    folder: undefined,
    read(entry, maxBytes, raw) {
      const bytes = edited.get(entry.path);
      return bytes ? { kind: 'text', bytes } : source.read(entry, maxBytes, raw);
    },
  };
}

/** The tree with some files edited in memory, and what an audit of it finds. */
export class Draft {
  readonly edited: ReadonlyMap<string, Buffer>;
  /** The hits that no comment or config waives. */
  readonly unwaived: readonly LocatedHit[];
  readonly #all: readonly LocatedHit[];
  readonly #plan: Plan;

  /** `result` is the audit of `plan`'s tree with `edited` laid over it. */
  constructor(plan: Plan, result: FilteredHits, edited: ReadonlyMap<string, Buffer> = new Map()) {
    this.#plan = plan;
    this.edited = edited;
    this.unwaived = [...result.counted, ...result.existing];
    this.#all = listAllHits(result);
  }

  get source(): Source {
    return withEdits(this.#plan.head, this.edited);
  }

  /** A file's bytes before any fix. Undefined for a link, which is never written through. */
  async readOriginal(path: string): Promise<Buffer | undefined> {
    const entry = this.#plan.head.entries.find((candidate) => candidate.path === path && !candidate.kind);
    const content = entry && (await this.#plan.head.read(entry, MAX_FILE_BYTES));
    return content?.kind === 'text' ? content.bytes : undefined;
  }

  /** The draft with these fixes made, if every hit that they name is gone and none has appeared. */
  async applyAll(candidates: readonly Candidate[]): Promise<Draft | undefined> {
    const edited = new Map(this.edited);
    for (const [path, inFile] of groupBy(candidates, ({ fix }) => fixedPath(fix))) {
      const before = this.edited.get(path) ?? (await this.readOriginal(path));
      const edits = inFile.flatMap(({ fix }) => fix.edits);
      const after = before && applyEdits(path, before, edits);
      if (!after) return undefined;
      edited.set(path, after);
    }
    const { base, history, onProgress, ...plan } = withoutChangeLookups(this.#plan);
    const auditors = plan.auditors.filter((name) => FIXING_AUDITORS.includes(name));
    const audit = await runScan({ ...plan, auditors, policyChanges: [], head: withEdits(plan.head, edited) });
    const next = new Draft(this.#plan, audit, edited);
    const had = groupBy(this.#all, hitKey);
    const fixedHits = candidates.flatMap(({ hits }) => hits);
    const fixed = groupBy(fixedHits, hitKey);
    // Pinning gives the online rules a new commit to check. What they say of it was not caused by the fix.
    const now = groupBy(
      next.#all.filter(({ rule }) => !rule.online && !rule.lastResort && rule !== notChecked),
      hitKey,
    );
    const isVerified = [...now].every(
      ([key, { length }]) => length <= (had.get(key)?.length ?? 0) - (fixed.get(key)?.length ?? 0),
    );
    return isVerified ? next : undefined;
  }

  /** Applies as many of the fixes as pass the audit together. Bisection finds a bad one in a few audits. */
  async applyVerified(
    candidates: readonly Candidate[],
    kept: readonly Candidate[] = [],
  ): Promise<{ draft: Draft; kept: readonly Candidate[] } | undefined> {
    const draft = candidates.length > 0 ? await this.applyAll([...kept, ...candidates]) : undefined;
    if (draft) return { draft, kept: [...kept, ...candidates] };
    if (candidates.length <= 1) return undefined;
    const half = candidates.length >> 1;
    const first = await this.applyVerified(candidates.slice(0, half), kept);
    return (await this.applyVerified(candidates.slice(half), first?.kept ?? kept)) ?? first;
  }
}
