/** Worst first. */
export declare const SEVERITIES: readonly ["error", "warn", "info"];
export type Severity = (typeof SEVERITIES)[number];
export declare const THRESHOLDS: readonly ["error", "warn", "never"];
export type Threshold = (typeof THRESHOLDS)[number];
export type Counts = Record<Severity, number>;
/** Orders the worse severity first. */
export declare function compareSeverity(a: Severity, b: Severity): number;
export declare function countBySeverity(items: Iterable<{
    readonly severity: Severity;
}>): Counts;
export declare function reachesThreshold(counts: Counts, threshold: Threshold): boolean;
export declare const isNoWorse: (now: Severity, then: Severity) => boolean;
