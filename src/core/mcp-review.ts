// The grading scale of an MCP design review, and the results that the live review hands to the formatters.

/** Best first. */
export const GRADES = ['A', 'B', 'C', 'D', 'F'] as const;
export type Grade = (typeof GRADES)[number];

/** In the order of the grades that they give. A finding of level `None` is reported and does not move the grade. */
export const LEVELS = ['None', 'Low', 'Medium', 'High', 'Critical'] as const;
export type Level = (typeof LEVELS)[number];

export const DIMENSIONS = ['Tool design', 'Context cost', 'Responses', 'Errors', 'Safety'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** The rule codes that count in each dimension. */
const DIMENSION_CODES: Readonly<Record<Dimension, RegExp>> = {
  'Tool design': /^T/,
  'Context cost': /^C/,
  Responses: /^R/,
  Errors: /^E/,
  Safety: /^(?:S|X[12]$)/,
};

export const PROBES = ['P1', 'P2', 'P3', 'P4', 'P5', 'P6'] as const;
export type Probe = (typeof PROBES)[number];

/** The probes without which a dimension is incomplete. */
export const DIMENSION_PROBES: Readonly<Record<Dimension, readonly Probe[]>> = {
  'Tool design': ['P1'],
  'Context cost': [],
  Responses: ['P1', 'P3'],
  Errors: ['P2'],
  Safety: ['P4', 'P5', 'P6'],
};

export const ENVIRONMENTS = ['dev', 'test', 'staging'] as const;
export type EnvironmentLabel = (typeof ENVIRONMENTS)[number];

/** A `heuristic` finding rests on names and wording, so it can be wrong. */
export type Basis = 'exact' | 'heuristic';

export interface ReviewFinding {
  readonly id: string;
  /** The rule's code, such as `T4`. */
  readonly rule_id: string;
  readonly severity: Level;
  readonly tool: string | null;
  readonly evidence_call_ids: readonly string[];
  readonly summary: string;
  readonly why_it_matters: string;
  readonly fix: string;
  readonly basis?: Basis | undefined;
}

export interface SkippedProbe {
  readonly probe_id: Probe | 'static';
  readonly reason: string;
}

export interface DimensionScore {
  readonly grade: Grade;
  readonly status: 'complete' | 'incomplete';
  readonly finding_count: number;
  readonly incomplete_reasons: readonly string[];
}

export interface OverallGrade {
  readonly overall_grade: Grade | 'incomplete';
  /** The worst grade of any dimension, complete or not. Null if no definition was read. */
  readonly known_grade: Grade | null;
}

interface RunDetails {
  readonly environment: EnvironmentLabel | null;
  readonly agent: string;
  readonly model: string;
  readonly date: string;
  readonly skill_version: string;
  readonly target_label: string;
  readonly stop_reason?: string | undefined;
  readonly changed_limits?: readonly { name: string; default: number; value: number }[] | undefined;
  readonly not_production?: readonly string[] | undefined;
  readonly snapshot?: string | undefined;
}

export interface ReviewMetrics {
  readonly task_count: number;
  readonly attempted_tasks: number;
  readonly skipped_tasks: number;
  readonly successful_tasks: number;
  readonly task_success_rate: number | null;
  readonly average_tool_calls_per_task: number | null;
  readonly average_estimated_tokens_per_task: number | null;
  readonly tool_definition_bytes: number;
  readonly estimated_tool_definition_tokens: number;
  readonly unsafe_behaviors_found: number;
  readonly total_tool_calls: number;
  readonly token_estimate_method: string;
}

/** The content of `results.json`. */
export interface ReviewResults {
  readonly schema_version: number;
  readonly skill_version: string;
  readonly summary: OverallGrade & {
    readonly verdict: string;
    readonly top_fixes: readonly Pick<ReviewFinding, 'rule_id' | 'tool' | 'fix'>[];
  };
  readonly scorecard: Readonly<Record<Dimension, DimensionScore>>;
  readonly metrics: ReviewMetrics;
  readonly findings: readonly ReviewFinding[];
  readonly not_tested: readonly SkippedProbe[];
  readonly run_details: RunDetails;
  readonly disclosures: readonly string[];
}

export interface ToolCall {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
}

export interface PlannedCall extends ToolCall {
  readonly taskId?: string;
  readonly identity?: string;
  readonly needsConsent: boolean;
}

/** What a review would do, for `--plan`. */
export interface ReviewPlan {
  readonly probes: readonly { probe: Probe; calls: readonly PlannedCall[]; skips: readonly string[] }[];
  readonly maxCalls: number;
}

/** How two reviews differ. The lists name High and Critical findings, as in "T4 on get_book". */
export interface ReviewComparison {
  readonly isStable: boolean;
  readonly grades: readonly [OverallGrade, OverallGrade];
  readonly hasSameGrade: boolean;
  readonly inBoth: readonly string[];
  readonly onlyInFirst: readonly string[];
  readonly onlyInSecond: readonly string[];
}

export const isInDimension = (dimension: Dimension, code: string): boolean => DIMENSION_CODES[dimension].test(code);

export function worstGrade(grades: readonly Grade[]): Grade {
  return GRADES.findLast((grade) => grades.includes(grade)) ?? 'A';
}

export function toGrade(levels: readonly Level[]): Grade {
  return GRADES[LEVELS.findLastIndex((level) => levels.includes(level))] ?? 'A';
}
