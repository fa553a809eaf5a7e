/**
 * A line diff by Myers's algorithm. The `diff` package takes longer to load and start than a small scan can spare for
 * its previews. A property test holds this one to the package's hunks.
 */

/** A line that is removed or added, at the offsets that both texts have reached before it. */
interface Change {
  readonly mark: '-' | '+';
  readonly old: number;
  readonly edited: number;
  readonly previous: Change | undefined;
}

interface Path {
  readonly old: number;
  readonly last: Change | undefined;
}

const splitLines = (text: string): string[] => text.match(/[^\n]+\n?|\n/g) ?? [];

/** The fewest changes that turn one list into the other, in order. */
function findChanges(before: readonly string[], after: readonly string[]): Change[] {
  // By diagonal, which is the old offset less the edited one: the path that has come furthest.
  const paths = new Map<number, Path>();
  // Past a path that has reached the end of one list there is no shorter one, which keeps a long insertion linear.
  let [lowest, highest] = [-Infinity, Infinity];
  for (let count = 0; ; count++) {
    const first = Math.max(lowest, -count);
    for (let diagonal = first + ((first + count) % 2); diagonal <= Math.min(highest, count); diagonal += 2) {
      const [left, above] = [paths.get(diagonal - 1), paths.get(diagonal + 1)];
      let { old, last }: Path = { old: 0, last: undefined };
      if (above && (!left || left.old < above.old)) {
        ({ old } = above);
        last = { mark: '+', old, edited: old - diagonal - 1, previous: above.last };
      } else if (left) {
        old = left.old + 1;
        last = { mark: '-', old: left.old, edited: old - diagonal, previous: left.last };
      }
      while (old < before.length && before[old] === after[old - diagonal]) old++;
      paths.set(diagonal, { old, last });
      const [isOldDone, isEditedDone] = [old === before.length, old - diagonal === after.length];
      if (isOldDone) highest = diagonal - 1;
      if (isEditedDone) lowest = diagonal + 1;
      if (!isOldDone || !isEditedDone) continue;
      const changes: Change[] = [];
      for (let change = last; change; change = change.previous) changes.push(change);
      return changes.reverse();
    }
  }
}

const endOf = ({ mark, old }: Change): number => (mark === '-' ? old + 1 : old);

/** Hunks in the unified format. `skipped` is the number of lines that were left out above both texts. */
export function formatHunks(oldText: string, editedText: string, context: number, skipped: number): string[] {
  const [before, after] = [splitLines(oldText), splitLines(editedText)];
  const hunks: [Change, ...Change[]][] = [];
  for (const change of findChanges(before, after)) {
    const hunk = hunks.at(-1);
    if (hunk && change.old - endOf(change.previous ?? change) <= 2 * context) hunk.push(change);
    else hunks.push([change]);
  }
  return hunks.flatMap((changes) => {
    const start = Math.max(0, changes[0].old - context);
    const lines: string[] = [];
    let done = start;
    const keepUpTo = (end: number) => {
      for (const line of before.slice(done, end)) lines.push(` ${line}`);
    };
    for (const change of changes) {
      keepUpTo(change.old);
      lines.push(change.mark + ((change.mark === '-' ? before[change.old] : after[change.edited]) ?? ''));
      done = endOf(change);
    }
    keepUpTo(done + context);
    const range = (first: number, otherMark: string) => {
      const { length } = lines.filter((line) => !line.startsWith(otherMark));
      return `${skipped + first + Math.min(length, 1)},${length}`;
    };
    return [
      `@@ -${range(start, '+')} +${range(start + changes[0].edited - changes[0].old, '-')} @@`,
      ...lines.flatMap((line) => (line.endsWith('\n') ? line.slice(0, -1) : [line, '\\ No newline at end of file'])),
    ];
  });
}
