import type { Origin } from './origin.js';
import type { Value } from './value.js';

/** Worst first. An outsider's own text can name any commit. */
const KINDS: readonly Origin['kind'][] = ['pull-ref', 'repository', 'commit', 'branch', 'outsider'];

/** What in these values names the code of a pull request, if anything does. */
export function forkCodeIn(values: readonly (Value | undefined)[]): Origin | undefined {
  const origins = values.flatMap((value) => value?.origins ?? []);
  return KINDS.map((kind) => origins.find((origin) => origin.kind === kind)).find(Boolean);
}
