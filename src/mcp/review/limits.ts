import { MAX_CATALOG_TOKENS } from '../../auditors/mcp-design/rules/large-catalog.js';

/** The budgets and thresholds of a review, by the flags that change them. */
export const DEFAULT_LIMITS = {
  'max-calls': 100,
  'max-minutes': 15,
  'max-call-seconds': 30,
  'max-response-kb': 100,
  'max-failures': 3,
  'max-catalog-tokens': MAX_CATALOG_TOKENS,
  'min-excess-fields': 8,
};

export type LimitName = keyof typeof DEFAULT_LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

export const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as LimitName[];

export const BYTES_PER_KB = 1000;

/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const millisecondsOf = (seconds: number): number => Math.min(Math.ceil(seconds * 1000), LONGEST_TIMER_MS);

export function changedLimits(limits: Limits) {
  const all = LIMIT_NAMES.map((name) => ({ name, default: DEFAULT_LIMITS[name], value: limits[name] }));
  return all.filter((limit) => limit.value !== limit.default);
}
