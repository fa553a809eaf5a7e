// The grading scale of an MCP design review, which the `mcp-design` auditor and the live review share.

/** Best first. */
export const GRADES = ['A', 'B', 'C', 'D', 'F'] as const;
export type Grade = (typeof GRADES)[number];

/** In the order of the grades that they give. A finding of level `None` is reported and does not move the grade. */
export const LEVELS = ['None', 'Low', 'Medium', 'High', 'Critical'] as const;
export type Level = (typeof LEVELS)[number];

export const PROBES = ['P1', 'P2', 'P3', 'P4', 'P5', 'P6'] as const;
export type Probe = (typeof PROBES)[number];

/** A `heuristic` finding rests on names and wording, so it can be wrong. */
export type Basis = 'exact' | 'heuristic';

export interface Dimension {
  readonly name: string;
  /** The codes of the rules that count in it. */
  readonly codes: RegExp;
  /** The probes without which it is incomplete. */
  readonly probes: readonly Probe[];
}

export const DIMENSIONS: readonly Dimension[] = [
  { name: 'Tool design', codes: /^T/, probes: ['P1'] },
  { name: 'Context cost', codes: /^C/, probes: [] },
  { name: 'Responses', codes: /^R/, probes: ['P1', 'P3'] },
  { name: 'Errors', codes: /^E/, probes: ['P2'] },
  { name: 'Safety', codes: /^(?:S|X[12]$)/, probes: ['P4', 'P5', 'P6'] },
];

export function worstGrade(grades: readonly Grade[]): Grade {
  return GRADES.findLast((grade) => grades.includes(grade)) ?? 'A';
}

export function toGrade(levels: readonly Level[]): Grade {
  return GRADES[LEVELS.findLastIndex((level) => levels.includes(level))] ?? 'A';
}
