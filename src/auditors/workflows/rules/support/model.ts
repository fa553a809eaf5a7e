import type { Facts } from '../../flow/facts.js';
import type { Project } from '../../model/project.js';
import type { OnlineFacts } from '../../online.js';

/** What the rules read: the files as written, and what the data-flow analysis learned from them. */
export interface WorkflowModel extends Project {
  readonly facts: Facts;
  /** Set only when the scan may ask GitHub. */
  readonly online: OnlineFacts | undefined;
}
