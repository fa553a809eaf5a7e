// The budgets of a review, and the two errors that cut it short: `Stop` for all of it and `Skip` for one step.
import { UsageError } from '../../core/errors.js';
import { DEFAULT_MAX_TOKENS } from '../catalog/catalog.js';

/** The budgets and thresholds of a review, by the flags that change them. */
export const DEFAULT_LIMITS = {
  'max-calls': 100,
  'max-minutes': 15,
  'max-call-seconds': 30,
  'max-response-kb': 100,
  'max-failures': 3,
  'max-catalog-tokens': DEFAULT_MAX_TOKENS,
  'min-excess-fields': 8,
};

export type LimitName = keyof typeof DEFAULT_LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as LimitName[];

export const BYTES_PER_KB = 1000;

/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const toMilliseconds = (seconds: number): number => Math.min(Math.ceil(seconds * 1000), LONGEST_TIMER_MS);

export function listChangedLimits(limits: Limits) {
  const all = LIMIT_NAMES.map((name) => ({ name, default: DEFAULT_LIMITS[name], value: limits[name] }));
  return all.filter((limit) => limit.value !== limit.default);
}

/** Ends a review early. Its message is a sentence for the partial report, and so holds no text of the server's. */
export class Stop extends Error {
  override readonly name = 'Stop';
  /** The `error_class` with which the interrupted call is logged. */
  readonly errorClass: string;
  /** The server's stderr or error text. It may hold secrets, so it is shown masked and never saved. */
  readonly serverOutput: string | undefined;

  constructor(reason: string, details: { errorClass?: string; serverOutput?: string } = {}) {
    super(reason);
    this.errorClass = details.errorClass ?? 'transport';
    this.serverOutput = details.serverOutput;
  }
}

/** Skips one step of a probe; the review goes on. Its message is a lower-case reason. */
export class Skip extends Error {
  override readonly name = 'Skip';
}

export function parseLimits(values: Readonly<Partial<Record<LimitName, string>>>): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of LIMIT_NAMES) {
    limits[name] = Number(values[name] ?? limits[name]);
    const isTime = name === 'max-minutes' || name === 'max-call-seconds';
    if (limits[name] > 0 && (isTime ? Number.isFinite(limits[name]) : Number.isInteger(limits[name]))) continue;
    throw new UsageError(`--${name} must be a ${isTime ? '' : 'whole '}number above zero.`);
  }
  return limits;
}
