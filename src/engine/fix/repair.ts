import type { Finding, Report } from '../../core/report.js';
import { SourceFile } from '../../core/source-file.js';
import { listAllHits, type LocatedHit } from '../check/hit.js';
import { withScan } from '../index.js';
import { runScan, type ScanResult } from '../pipeline.js';
import type { Plan } from '../plan.js';
import type { ScanRequest } from '../request.js';
import { buildReport, groupHits, toFinding } from '../result/build.js';
import { createRedactor } from '../result/redact.js';
import { type Candidate, collectFixes, computeFix, Draft, dropOverlapping } from './draft.js';
import { diffFiles, type FileDiff } from './previews.js';

interface RepairedFile {
  readonly path: string;
  readonly before: Buffer;
  readonly after: Buffer;
  /** Worked out on request, since its cost grows with the square of the number of edits. */
  readonly diff: () => FileDiff;
}

export interface Repairs {
  readonly files: readonly RepairedFile[];
  readonly fixed: readonly { readonly finding: Finding; readonly title: string }[];
  /** Errors and warnings that remain, and notes whose fix is only waiting for `--unsafe`. */
  readonly left: readonly { readonly finding: Finding; readonly reason: string }[];
  /** The audit of the tree as it would be. */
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

function reasonLeft(hit: LocatedHit, unsafe: boolean): string | undefined {
  const result = computeFix(hit);
  if (result && 'edits' in result && result.unsafe && !unsafe)
    return `${result.title}: this can change behaviour, so it needs --unsafe.`;
  if (hit.severity === 'info') return undefined;
  if (!result) return 'It has no automatic fix.';
  if ('declined' in result) return result.declined;
  return 'Its fix was dropped: the file is a link or not valid text, or the fix would uncover another finding.';
}

async function computeRepairs(original: ScanResult, plan: Plan, unsafe: boolean): Promise<Repairs> {
  const redactor = await createRedactor(original, plan);
  const { draft, made } = await fixAll(new Draft(plan, original), unsafe);
  const repaired = draft.edited.size > 0 ? await runScan({ ...plan, head: draft.source }) : original;
  const known = listAllHits(original);
  const files: RepairedFile[] = [];
  for (const [path, after] of draft.edited) {
    const before = (await draft.readOriginal(path)) ?? after;
    const diff = () =>
      diffFiles(new SourceFile(path, before), new SourceFile(path, after), known, redactor, DIFF_CONTEXT);
    files.push({ path, before, after, diff });
  }
  return {
    files,
    fixed: made.map(({ fix, hits }) => ({
      finding: toFinding({ lead: hits[0] as LocatedHit, others: [] }, redactor),
      title: redactor.text(fix.title),
    })),
    left: groupHits(repaired.counted).flatMap((members) => {
      const reason = reasonLeft(members.lead, unsafe);
      return reason ? { finding: toFinding(members, redactor), reason: redactor.text(reason) } : [];
    }),
    report: await buildReport(repaired, plan),
  };
}

/** Works out every fix in memory. It writes nothing. */
export function planRepairs(request: ScanRequest, { unsafe }: { unsafe: boolean }): Promise<Repairs> {
  return withScan(request, (result, plan) => computeRepairs(result, plan, unsafe));
}
