export const LIMITS = {
  /** Calls within calls, from a handler. */
  callDepth: 32,
  /** A call that is given none of the input can show only side effects, and those are sought near the handler. */
  callDepthWithoutInput: 8,
  /** Expressions and statements within each other, across calls. Keeps the interpreter within Node's stack. */
  nesting: 500,
  /** Expressions and statements evaluated for one tool, or for one piece of start-up code. */
  stepsPerRun: 400_000,
  stepsInAll: 10_000_000,
  /** The inputs or functions in one list or text, and the values that one expression may have. */
  values: 1000,
  /** The base classes of a class, the classes behind one call, and the command lines of one process. */
  variants: 60,
} as const;

export type Limit = Exclude<keyof typeof LIMITS, 'callDepthWithoutInput'>;

/** Ends a run that has reached a bound. */
export class LimitReached extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit);
    this.limit = limit;
  }
}
