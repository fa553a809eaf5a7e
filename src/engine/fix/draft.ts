import { getOrCreate, groupBy } from '../../core/collections.js';
import { MAX_FILE_BYTES } from '../../core/config.js';
import { compareLocations } from '../../core/location.js';
import type { Declined, Edit, Fix } from '../../core/rule.js';
import type { Source } from '../../sources/source.js';
import { comparisonKey, type LocatedHit } from '../check/hit.js';
import { type FilteredHits, runScan } from '../pipeline.js';
import type { Plan } from '../plan.js';
import { applyEdits, overlap } from './edits.js';

/** A fix, and the instances that it should cure. */
export interface Candidate {
  readonly fix: Fix;
  readonly instances: readonly LocatedHit[];
}

export const fixedPath = ({ edits }: Fix): string => edits[0]?.at.source.path ?? '';

const outcomes = new WeakMap<LocatedHit, Fix | Declined | undefined>();

export function computeFix(instance: LocatedHit): Fix | Declined | undefined {
  if (!outcomes.has(instance)) outcomes.set(instance, instance.fix?.());
  return outcomes.get(instance);
}

/** The instances' fixes in file order, each once. */
export function collectFixes(instances: readonly LocatedHit[]): Candidate[] {
  const byFix = new Map<Fix, LocatedHit[]>();
  for (const instance of instances.toSorted((a, b) => compareLocations(a.at, b.at))) {
    const outcome = computeFix(instance);
    if (outcome && 'edits' in outcome) getOrCreate(byFix, outcome, () => []).push(instance);
  }
  return Array.from(byFix, ([fix, cured]) => ({ fix, instances: cured }));
}

/** Leaves out each fix that touches the text of an earlier one. It gets its turn after the next audit. */
export function dropOverlapping(candidates: readonly Candidate[]): Candidate[] {
  const byFile = new Map<string, { edits: Edit[]; end: number }>();
  return candidates.filter(({ fix }) => {
    const made = getOrCreate(byFile, fixedPath(fix), () => ({ edits: [], end: 0 }));
    // Fixes come in file order, so most lie past all that were made, and need no search.
    const clashes = (edit: Edit) => edit.at.start < made.end && made.edits.some((one) => overlap(one, edit));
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

const hitKey = (instance: LocatedHit): string =>
  `${instance.at.file}\0${instance.severity}\0${comparisonKey(instance)}`;

function overlaid(source: Source, edited: ReadonlyMap<string, Buffer>): Source {
  return {
    ...source,
    read(entry, maxBytes) {
      const bytes = edited.get(entry.path);
      return bytes ? { kind: 'text', bytes } : source.read(entry, maxBytes);
    },
  };
}

/** The tree with some files edited in memory, and what an audit of it finds. */
export class Draft {
  readonly edited: ReadonlyMap<string, Buffer>;
  /** The instances that no comment or config waives. */
  readonly unwaived: readonly LocatedHit[];
  readonly #all: readonly LocatedHit[];
  readonly #plan: Plan;

  /** `outcome` is the audit of `plan`'s tree with `edited` laid over it. */
  constructor(
    plan: Plan,
    { counted, existing, ignored }: FilteredHits,
    edited: ReadonlyMap<string, Buffer> = new Map(),
  ) {
    this.#plan = plan;
    this.edited = edited;
    this.unwaived = [...counted, ...existing];
    this.#all = [...this.unwaived, ...ignored.keys()];
  }

  get source(): Source {
    return overlaid(this.#plan.head, this.edited);
  }

  /** A file's bytes before any fix. Undefined for a link, which is never written through. */
  async readOriginal(path: string): Promise<Buffer | undefined> {
    const entry = this.#plan.head.entries.find((candidate) => candidate.path === path && !candidate.kind);
    const content = entry && (await this.#plan.head.read(entry, MAX_FILE_BYTES));
    return content?.kind === 'text' ? content.bytes : undefined;
  }

  /** The draft with these fixes made, if every instance that they name is gone and none has appeared. */
  async applyAll(candidates: readonly Candidate[]): Promise<Draft | undefined> {
    const edited = new Map(this.edited);
    for (const [path, inFile] of groupBy(candidates, ({ fix }) => fixedPath(fix))) {
      const before = this.edited.get(path) ?? (await this.readOriginal(path));
      const after =
        before &&
        applyEdits(
          path,
          before,
          inFile.flatMap(({ fix }) => fix.edits),
        );
      if (!after) return undefined;
      edited.set(path, after);
    }
    const { base, history, onProgress, ...plan } = this.#plan;
    const auditors = plan.auditors.filter((name) => FIXING_AUDITORS.includes(name));
    const audit = await runScan({ ...plan, auditors, findings: [], head: overlaid(plan.head, edited) });
    const next = new Draft(this.#plan, audit, edited);
    const had = groupBy(this.#all, hitKey);
    const cured = groupBy(
      candidates.flatMap(({ instances }) => instances),
      hitKey,
    );
    // A pin is a new thing to ask GitHub about, and what it answers is no fault of the fix.
    const now = groupBy(
      next.#all.filter(({ rule }) => !rule.online && !rule.lastResort),
      hitKey,
    );
    const isSound = [...now].every(
      ([key, { length }]) => length <= (had.get(key)?.length ?? 0) - (cured.get(key)?.length ?? 0),
    );
    return isSound ? next : undefined;
  }

  /** As many of the fixes as prove sound together. Halving finds a bad one in a few audits. */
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
