import { LimitError } from '../../../core/errors.js';
import { isWithin, resolveFrom } from '../../../core/paths.js';
import type { Arrival, Execution, ForkCheckout } from './facts.js';
import { isOutsider, newOrigin, type Origin, readAt } from './taint.js';
import { HOLE, knownText, SAFE, tainted, union, type Value } from './value.js';

/** Made-up places on the runner, so that paths which are built from its variables can be compared. */
export const RUNNER_PATHS = {
  workspace: '/workspace',
  temp: '/runner/temp',
  home: '/home',
  action: '/runner/action',
  /** A copy of this repository, which holds the folders of its actions. */
  repository: '/runner/repository',
  event: '/runner/event.json',
  env: '/runner/commands/env',
  output: '/runner/commands/output',
  path: '/runner/commands/path',
} as const;

/** An absolute path. One that starts with a hole could be anywhere, and matches no known folder. */
export function resolvePath(folder: string, path: string): string {
  const spelled = path.trim().replace(/^~(?=\/|$)/, RUNNER_PATHS.home);
  const whole = spelled.startsWith('/') || spelled.startsWith(HOLE) ? spelled : `${folder}/${spelled}`;
  return `/${resolveFrom('', whole.replace(/^\/+/, '')) ?? ''}`;
}

/** The path that an input or a setting names. With none, the workspace itself. */
export function inWorkspace(path: Value | undefined): string {
  return path ? resolvePath(RUNNER_PATHS.workspace, knownText(path)) : RUNNER_PATHS.workspace;
}

type Area = { readonly folder: string } & (
  | { readonly holds: 'own code'; readonly isOtherRepository?: boolean }
  | { readonly holds: 'fork code'; readonly arrival: ForkCheckout }
  | { readonly holds: 'artifact'; readonly arrival: Arrival }
);

/** What a command or an action does with the files around it. */
export interface FileUse {
  /** Files, or the folders of projects, that it is known to run. */
  readonly runs: readonly string[];
  /** Its working folder and the paths that it is given, unless it is known only to read them. */
  readonly mayRun: readonly string[];
}

const MAX_AREAS = 256;

const isForeign = ({ holds }: Area) => holds !== 'own code';

function textFrom({ activation, site }: Arrival, name: string): Value {
  const origin = newOrigin('outsider', name, { author: 'head', multiline: true, guards: activation.guards });
  return tainted([readAt(origin, site)]);
}

/** The files of one job: who supplied each folder, and what scripts have written. */
export class JobWorkspace {
  /** Refs and remotes of git that lead to a pull request's code, such as `FETCH_HEAD`. */
  readonly forkRefs = new Map<string, Origin>();
  /** An artifact that was saved as an archive and is yet to be unpacked. */
  archive: Arrival | undefined;
  /** The job has asked for the list of a run's artifacts, which gives their addresses. */
  hasListedArtifacts = false;
  #areas: Area[] = [];
  #wasGivenText = false;
  readonly #files = new Map<string, Value>();

  /** Whether any file may hold an outsider's code or text. */
  get holdsUnsafeFiles(): boolean {
    return this.#wasGivenText || this.archive !== undefined || this.#areas.some(isForeign);
  }

  add(area: Area): void {
    const covers = (other: Area) => area.holds !== 'artifact' && isWithin(area.folder, other.folder);
    this.#areas = [...this.#areas.filter((other) => !covers(other)), area];
    if (this.#areas.length > MAX_AREAS) {
      throw new LimitError(
        `A job in it fills more than the limit of ${MAX_AREAS} folders with checkouts and artifacts.`,
      );
    }
  }

  artifactAt(path: string): Arrival | undefined {
    const area = this.#areaAt(path);
    return area?.holds === 'artifact' ? area.arrival : undefined;
  }

  /** The path in this repository of a file on the runner. Undefined if it comes from anywhere else. */
  toRepositoryPath(path: string): string | undefined {
    const area = this.#areaAt(path, 'artifact');
    if ((area?.holds === 'own code' ? area.isOtherRepository : area) || path.includes(HOLE) || this.#files.has(path))
      return undefined;
    const roots = [RUNNER_PATHS.repository, area?.folder ?? RUNNER_PATHS.workspace];
    const root = roots.find((folder) => isWithin(folder, path));
    return root && path.slice(root.length + 1);
  }

  /** After a copy or a move, `target` holds the artifact or the text that `source` held. */
  copy(source: string, target: string): void {
    const written = this.#files.get(source);
    const arrival = this.artifactAt(source);
    if (written) this.write(target, written, false);
    else if (arrival && arrival !== this.artifactAt(target)) this.add({ holds: 'artifact', folder: target, arrival });
  }

  write(path: string, value: Value, append: boolean): void {
    const earlier = append ? this.read(path) : undefined;
    this.#wasGivenText ||= value.origins.some(isOutsider);
    this.#files.set(path, earlier ? union([earlier, value]) : value);
  }

  read(path: string): Value {
    const written = this.#files.get(path);
    const area = written ? undefined : this.#areaAt(path);
    if (!area || area.holds === 'own code') return written ?? SAFE;
    return area.holds === 'artifact'
      ? textFrom(area.arrival, "the triggering run's artifact")
      : this.forkText(path, "the pull request's files");
  }

  /** Text that comes out of the fork's checkout at `path`. Safe if there is none. */
  forkText(path: string, name: string): Value {
    const area = this.#areaAt(path, 'artifact');
    return area?.holds === 'fork code' && !area.arrival.obstacle ? textFrom(area.arrival, name) : SAFE;
  }

  /** Records an execution. Any use but reading counts for a fork's checkout; for an artifact only a known run does. */
  use({ runs, mayRun }: FileUse, execution: Omit<Execution, 'isCertain'>): void {
    const note = (area: Area | undefined, isCertain: boolean) => {
      if (!area || area.holds === 'own code') return;
      const { executions } = area.arrival;
      const last = executions.at(-1);
      if (last?.activation !== execution.activation || (isCertain && !last.isCertain))
        executions.push({ ...execution, isCertain });
    };
    for (const path of runs.filter((one) => !this.#files.has(one))) {
      note(this.#areaAt(path), true);
      // An artifact that is unpacked over a checkout leaves the rest of it in place.
      note(this.#areaAt(path, 'artifact'), true);
    }
    for (const path of mayRun) note(this.#areaAt(path, 'artifact'), false);
  }

  /** The latest area wins, since it was written over the others. */
  #areaAt(path: string, besides?: Area['holds']): Area | undefined {
    return this.#areas.findLast(({ folder, holds }) => holds !== besides && isWithin(folder, path));
  }
}
