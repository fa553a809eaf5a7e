/** A set of things known about an input. A guard includes the bits of every weaker one that it implies. */
export type Guards = number;

const bit = (position: number): Guards => 1 << position;

const PREFIXED = bit(0);
const OWN_ROOT = bit(1) | PREFIXED;
const CONTAINED = bit(2) | OWN_ROOT;
const NO_DOT_DOT = bit(3);
const NOT_ABSOLUTE = bit(4);
const PATH = bit(5) | CONTAINED | NO_DOT_DOT | NOT_ABSOLUTE;
const [NO_DOLLAR, NO_BACKTICK, NO_BREAK] = [bit(6), bit(7), bit(8)];
const EVERY_SINK = bit(15) - 1;

export const GUARD = {
  none: 0,
  /** Starts with a folder's name, which a sibling folder may do too. */
  prefixed: PREFIXED,
  /** Lies within a folder that is the same input. */
  ownRoot: OWN_ROOT,
  /** Lies within a folder, unless a link leads out. */
  contained: CONTAINED,
  noDotDot: NO_DOT_DOT,
  notAbsolute: NOT_ABSOLUTE,
  path: PATH,
  noDollar: NO_DOLLAR,
  noBacktick: NO_BACKTICK,
  /** Cannot end a command, or the quotes that it stands in. */
  noBreak: NO_BREAK,
  shell: NO_DOLLAR | NO_BACKTICK | NO_BREAK,
  option: bit(9),
  sql: bit(10),
  fts: bit(11),
  host: bit(12),
  code: bit(13),
  /** Starts with a dash, and the code knows it. */
  dashed: bit(14),
  everySink: EVERY_SINK,
  /** Absent, or equal to something that the caller does not choose. */
  fixed: EVERY_SINK | bit(15),
} as const;

export function holds(guards: Guards, wanted: Guards): boolean {
  return (guards & wanted) === wanted;
}
