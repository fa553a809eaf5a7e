import type { DesignRule } from './design-rule.js';
import * as live from './live-rules.js';
import { endpointShaped } from './rules/endpoint-shaped.js';
import { hiddenText } from './rules/hidden-text.js';
import { injectedInstruction } from './rules/injected-instruction.js';
import { invalidDefinition } from './rules/invalid-definition.js';
import { largeCatalog } from './rules/large-catalog.js';
import { missingAnnotations } from './rules/missing-annotations.js';
import { missingBoundary } from './rules/missing-boundary.js';
import { missingIdempotency } from './rules/missing-idempotency.js';
import { mixedReadWrite } from './rules/mixed-read-write.js';
import { overlappingTools } from './rules/overlapping-tools.js';
import { toolShadowing } from './rules/tool-shadowing.js';
import { unboundedList } from './rules/unbounded-list.js';
import { unconfirmedWrite } from './rules/unconfirmed-write.js';
import { undocumentedInput } from './rules/undocumented-input.js';
import { unresolvableId } from './rules/unresolvable-id.js';

const ALL = [
  endpointShaped,
  overlappingTools,
  missingBoundary,
  undocumentedInput,
  unresolvableId,
  largeCatalog,
  unboundedList,
  live.excessFields,
  live.unlabelledId,
  live.unhelpfulError,
  live.silentFailure,
  missingAnnotations,
  mixedReadWrite,
  unconfirmedWrite,
  missingIdempotency,
  live.sharedIdentity,
  injectedInstruction,
  hiddenText,
  toolShadowing,
  live.definitionDrift,
  invalidDefinition,
];

// The live review runs the same rules, and reaches them through these exports alone.
export type { DesignRule };
export type DesignRuleId = (typeof ALL)[number]['id'];
type ListedRule = DesignRule & { id: DesignRuleId };
export const DESIGN_RULES: readonly ListedRule[] = ALL;
export const RULES_BY_ID = Object.fromEntries(ALL.map((rule) => [rule.id, rule])) as Record<DesignRuleId, ListedRule>;
