import type { DesignRule } from '../design-rule.js';
import { endpointShaped } from './endpoint-shaped.js';
import { hiddenText, injectedInstruction } from './hostile-text.js';
import { invalidDefinition } from './invalid-definition.js';
import { largeCatalog } from './large-catalog.js';
import { definitionDrift, excessFields, sharedIdentity, silentFailure, unhelpfulError, unlabelledId } from './live.js';
import { missingBoundary } from './missing-boundary.js';
import { overlappingTools } from './overlapping-tools.js';
import { toolShadowing } from './tool-shadowing.js';
import { unboundedList } from './unbounded-list.js';
import { undocumentedInput } from './undocumented-input.js';
import { unresolvableId } from './unresolvable-id.js';
import { missingAnnotations, missingIdempotency, mixedReadWrite, unconfirmedWrite } from './writes.js';

export const RULES: readonly DesignRule[] = [
  endpointShaped,
  overlappingTools,
  missingBoundary,
  undocumentedInput,
  unresolvableId,
  largeCatalog,
  unboundedList,
  excessFields,
  unlabelledId,
  unhelpfulError,
  silentFailure,
  missingAnnotations,
  mixedReadWrite,
  unconfirmedWrite,
  missingIdempotency,
  sharedIdentity,
  injectedInstruction,
  hiddenText,
  toolShadowing,
  definitionDrift,
  invalidDefinition,
];
