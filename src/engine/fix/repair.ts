import type { Finding, Report } from '../../core/report.js';
import { SourceFile } from '../../core/source-file.js';
import { listAllHits, type LocatedHit } from '../check/hit.js';
import { withScan } from '../index.js';
import { runScan, type ScanResult } from '../pipeline.js';
import type { Plan } from '../plan.js';
import type { ScanRequest } from '../request.js';
import { buildReport, groupHits, toFinding } from '../result/build.js';
import { createRedactor } from '../result/redact.js';
import { type Candidate, collectFixes, computeFix, Draft, dropOverlapping, hitKey } from './draft.js';
import { diffFiles, type FileDiff } from './previews.js';

interface RepairedFile {
  readonly path: string;
  readonly before: Buffer;
  readonly after: Buffer;
  /** Worked out on request, since its cost grows with the square of the number of edits. */
  readonly diff: () => FileDiff;
}

/** What it takes to fix a finding that remains. `nothing` is for a note that has no fix. */
type Need = 'online' | 'unsafe' | 'person' | 'nothing';

export interface Repairs {
  readonly files: readonly RepairedFile[];
  readonly fixed: readonly { readonly finding: Finding; readonly title: string }[];
  /** Every finding that remains. `isUncovered` marks advice that shows only now that something worse is fixed. */
  readonly left: readonly {
    readonly finding: Finding;
    readonly need: Need;
    readonly reason: string;
    readonly isUncovered: boolean;
  }[];
  /** The audit of the tree as it is, and as it would be. */
  readonly before: Report;
  readonly report: Report;
}

const DIFF_CONTEXT = 3;

/** Each round makes at least one fix, and a later one is needed only for fixes that touched the same text. */
async function fixAll(start: Draft, unsafe: boolean): Promise<{ draft: Draft; made: Candidate[] }> {
  const made: Candidate[] = [];
  for (let draft = start; ;) {
    const wanted = collectFixes(draft.unwaived).filter(({ fix }) => unsafe || !fix.unsafe);
    const round = await draft.applyVerified(dropOverlapping(wanted));
    if (!round) return { draft, made };
    made.push(...round.kept);
    draft = round.draft;
  }
}

function explainHit(hit: LocatedHit, unsafe: boolean): { need: Need; reason: string } {
  const result = computeFix(hit);
  const need = hit.severity === 'info' ? 'nothing' : 'person';
  if (!result) return { need, reason: 'It has no automatic fix.' };
  if ('declined' in result) return { need: result.needsOnline ? 'online' : need, reason: result.declined };
  if (result.unsafe && !unsafe)
    return { need: 'unsafe', reason: `${result.title}: this can change behaviour, so it needs --unsafe.` };
  return {
    need,
    reason: 'Its fix was dropped: the file is a link or not valid text, or the fix would uncover another finding.',
  };
}

/** A finding is gone only when each of its places is, so the place that needs most decides. */
function explainFinding(hits: readonly LocatedHit[], unsafe: boolean): { need: Need; reason: string } {
  const order: readonly Need[] = ['person', 'online', 'unsafe', 'nothing'];
  const explained = hits.map((hit) => explainHit(hit, unsafe));
  return explained.reduce((most, one) => (order.indexOf(one.need) < order.indexOf(most.need) ? one : most));
}

async function computeRepairs(original: ScanResult, plan: Plan, unsafe: boolean): Promise<Repairs> {
  const redactor = await createRedactor(original, plan);
  const { draft, made } = await fixAll(new Draft(plan, original), unsafe);
  const repaired = draft.edited.size > 0 ? await runScan({ ...plan, head: draft.source }) : original;
  const known = listAllHits(original);
  const earlier = new Set(original.counted.map(hitKey));
  const files: RepairedFile[] = [];
  for (const [path, after] of draft.edited) {
    const saved = (await draft.readOriginal(path)) ?? after;
    const diff = () =>
      diffFiles(new SourceFile(path, saved), new SourceFile(path, after), known, redactor, DIFF_CONTEXT);
    files.push({ path, before: saved, after, diff });
  }
  const before = await buildReport(original, plan);
  return {
    files,
    fixed: made.map(({ fix, hits }) => ({
      finding: toFinding({ lead: hits[0] as LocatedHit, others: [] }, redactor),
      title: redactor.text(fix.title),
    })),
    left: groupHits(repaired.counted).map((members) => {
      const hits = [members.lead, ...members.others];
      const { need, reason } = explainFinding(hits, unsafe);
      const isUncovered = members.lead.rule.lastResort === true && !hits.some((hit) => earlier.has(hitKey(hit)));
      return { finding: toFinding(members, redactor), need, reason: redactor.text(reason), isUncovered };
    }),
    before,
    report: repaired === original ? before : await buildReport(repaired, plan),
  };
}

/** Works out every fix in memory. It writes nothing. */
export function planRepairs(request: ScanRequest, { unsafe }: { unsafe: boolean }): Promise<Repairs> {
  return withScan(request, (result, plan) => computeRepairs(result, plan, unsafe));
}

/** What becomes of the findings that a scan counts. The parts add up to `total`. */
export function countRepairs({ before, left }: Repairs): Record<Need | 'total' | 'fixed', number> {
  const remaining = left.filter(({ isUncovered }) => !isUncovered);
  const count = (wanted: Need) => remaining.filter(({ need }) => need === wanted).length;
  const total = before.findings.length;
  return {
    total,
    fixed: total - remaining.length,
    online: count('online'),
    unsafe: count('unsafe'),
    person: count('person'),
    nothing: count('nothing'),
  };
}
