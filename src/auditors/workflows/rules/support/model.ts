import type { WorkflowFacts } from '../../flow/facts.js';
import type { WorkflowProject } from '../../model/project.js';
import type { OnlineFacts } from '../../online.js';

/** What the rules read: the files as written, and what the data-flow analysis learned from them. */
export interface WorkflowModel extends WorkflowProject {
  readonly facts: WorkflowFacts;
  /** Set only when the scan may ask GitHub. */
  readonly online: OnlineFacts | undefined;
}
