/** Best first. */
export const GRADES = ['A', 'B', 'C', 'D', 'F'] as const;
export type Grade = (typeof GRADES)[number];

/** In the order of the grades that they give. A finding of level `None` is reported and does not move the grade. */
export const LEVELS = ['None', 'Low', 'Medium', 'High', 'Critical'] as const;
export type Level = (typeof LEVELS)[number];

export const DIMENSIONS = ['Tool design', 'Context cost', 'Responses', 'Errors', 'Safety'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

const RULES_OF: Readonly<Record<Dimension, RegExp>> = {
  'Tool design': /^T/,
  'Context cost': /^C/,
  Responses: /^R/,
  Errors: /^E/,
  Safety: /^(?:S|X[12]$)/,
};

export const PROBES = ['P1', 'P2', 'P3', 'P4', 'P5', 'P6'] as const;
export type Probe = (typeof PROBES)[number];

/** The probes without which a dimension is incomplete. */
export const PROBES_OF: Readonly<Record<Dimension, readonly Probe[]>> = {
  'Tool design': ['P1'],
  'Context cost': [],
  Responses: ['P1', 'P3'],
  Errors: ['P2'],
  Safety: ['P4', 'P5', 'P6'],
};

export const countsIn = (dimension: Dimension, code: string): boolean => RULES_OF[dimension].test(code);

export function worstGrade(grades: readonly Grade[]): Grade {
  return GRADES.findLast((grade) => grades.includes(grade)) ?? 'A';
}

export function gradeOf(levels: readonly Level[]): Grade {
  return GRADES[LEVELS.findLastIndex((level) => levels.includes(level))] ?? 'A';
}
