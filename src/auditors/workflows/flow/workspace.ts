import { isWithin, resolveFrom } from '../../../core/paths.js';
import type { Arrival, Execution } from './facts.js';
import { newOrigin, type Origin, readAt } from './origin.js';
import { carrying, HOLE, SAFE, union, type Value } from './value.js';

/** Made-up places on the runner, so that paths which are built from its variables can be compared. */
export const RUNNER_PATHS = {
  workspace: '/workspace',
  temp: '/runner/temp',
  home: '/home',
  action: '/runner/action',
  event: '/runner/event.json',
  env: '/runner/commands/env',
  output: '/runner/commands/output',
  path: '/runner/commands/path',
} as const;

/** An absolute path. One that starts with a hole could be anywhere, and is put apart from everything known. */
export function resolvePath(folder: string, path: string): string {
  const spelled = path.trim().replace(/^~(?=\/|$)/, RUNNER_PATHS.home);
  const whole = spelled.startsWith('/') || spelled.startsWith(HOLE) ? spelled : `${folder}/${spelled}`;
  return `/${resolveFrom('', whole.replace(/^\/+/, '')) ?? ''}`;
}

type Area = { readonly folder: string } & (
  { readonly holds: 'own code' } | { readonly holds: 'fork code' | 'artifact'; readonly arrival: Arrival }
);

/** What a command or an action does with the files around it. */
export interface FileUse {
  /** Files, or the folders of projects, that it is known to run. */
  readonly runs: readonly string[];
  /** Its working folder and the paths that it is given, unless it is known only to read them. */
  readonly mayRun: readonly string[];
}

const MAX_AREAS = 64;

/** The files of one job: who supplied each folder, and what scripts have written. */
export class Workspace {
  /** Refs and remotes of git that lead to a pull request's code, such as `FETCH_HEAD`. */
  readonly forkRefs = new Map<string, Origin>();
  /** An artifact that was saved as an archive and is yet to be unpacked. */
  archive: Arrival | undefined;
  #areas: Area[] = [];
  readonly #files = new Map<string, Value>();

  get holdsForeignFiles(): boolean {
    return this.archive !== undefined || this.#areas.some(({ holds }) => holds !== 'own code');
  }

  add(area: Area): void {
    const covers = (other: Area) => area.holds !== 'artifact' && isWithin(area.folder, other.folder);
    this.#areas = [...this.#areas.filter((other) => !covers(other)), area].slice(-MAX_AREAS);
  }

  artifactAt(path: string): Arrival | undefined {
    const area = this.#areaAt(path);
    return area?.holds === 'artifact' ? area.arrival : undefined;
  }

  write(path: string, value: Value, append: boolean): void {
    const earlier = append ? this.read(path) : undefined;
    this.#files.set(path, earlier ? union([earlier, value]) : value);
  }

  read(path: string): Value {
    const written = this.#files.get(path);
    const artifact = written ? undefined : this.artifactAt(path);
    if (!artifact) return written ?? SAFE;
    const origin = newOrigin('outsider', "the triggering run's artifact", { author: 'head', multiline: true });
    return carrying([readAt({ ...origin, guards: artifact.scene.guards }, artifact.site)]);
  }

  /** A fork's checkout is taken to run unless it is only read. An artifact must be seen to run. */
  use({ runs, mayRun }: FileUse, execution: Execution): void {
    const reached = new Set<Arrival>();
    const run = runs.filter((path) => !this.#files.has(path));
    for (const path of run) {
      const area = this.#areaAt(path);
      if (area && area.holds !== 'own code') reached.add(area.arrival);
    }
    for (const area of this.#areas) {
      // An artifact that is unpacked over a checkout leaves the rest of it in place.
      const isTouched = (path: string) => this.#areaAt(path, 'artifact') === area;
      if (area.holds === 'fork code' && [...run, ...mayRun].some(isTouched)) reached.add(area.arrival);
    }
    for (const { executions } of reached) {
      if (executions.at(-1)?.scene !== execution.scene) executions.push(execution);
    }
  }

  /** The latest area wins, since it was written over the others. */
  #areaAt(path: string, besides?: Area['holds']): Area | undefined {
    return this.#areas.findLast(({ folder, holds }) => holds !== besides && isWithin(folder, path));
  }
}
