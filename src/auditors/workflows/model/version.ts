/** One to three numbers. Fewer than three name a floating tag, such as `v4`. */
export type Version = readonly number[];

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
