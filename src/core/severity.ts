/** Worst first. */
export const SEVERITIES = ['error', 'warn', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const THRESHOLDS = ['error', 'warn', 'never'] as const;
export type Threshold = (typeof THRESHOLDS)[number];

export type Counts = Record<Severity, number>;

/** Orders the worse severity first. */
export function compareSeverity(a: Severity, b: Severity): number {
  return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}

export function countBySeverity(items: Iterable<{ readonly severity: Severity }>): Counts {
  const counts = { error: 0, warn: 0, info: 0 };
  for (const { severity } of items) counts[severity]++;
  return counts;
}

export function reachesThreshold(counts: Counts, threshold: Threshold): boolean {
  if (threshold === 'never') return false;
  return counts.error > 0 || (threshold === 'warn' && counts.warn > 0);
}

export const isNoWorse = (now: Severity, then: Severity): boolean => compareSeverity(now, then) >= 0;
