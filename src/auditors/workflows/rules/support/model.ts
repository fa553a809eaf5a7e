import type { Facts } from '../../flow/facts.js';
import type { Project } from '../../model/project.js';
import type { OnlineFacts } from '../../online/knowledge.js';

/** What the rules read: the files as written, and what the data-flow analysis learned from them. */
export interface Model extends Project {
  readonly facts: Facts;
  /** Set only when the scan may ask GitHub. */
  readonly online: OnlineFacts | undefined;
}
