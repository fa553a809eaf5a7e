import type { Facts } from '../../flow/facts.js';
import type { Project } from '../../model/project.js';

/** What the rules read: the files as written, and what the data-flow analysis learned from them. */
export interface Model extends Project {
  readonly facts: Facts;
}
