import { plural } from '../../../core/wording.js';
import { type Limits, millisecondsOf } from '../limits.js';
import { Stop } from '../stop.js';
import { Connection } from './connection.js';
import type { Targets } from './target.js';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface Session {
  /** Neither connects until it is first used. */
  readonly A: Connection;
  readonly B: Connection | undefined;
  /** Aborted, with a `Stop`, when the time is up or the user interrupts. */
  readonly signal: AbortSignal;
}

/** Runs `work` within the time budget, and ends every server that it started, however it ends. */
export async function withSession<Result>(
  targets: Targets,
  limits: Limits,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const { signal } = controller;
  const stopper = (reason: string) => () => {
    controller.abort(new Stop(reason, { errorClass: 'cancelled' }));
  };
  const minutes = limits['max-minutes'];
  const outOfTime = stopper(`The budget of ${plural(minutes, 'minute')} is spent (--max-minutes).`);
  const timer = setTimeout(outOfTime, millisecondsOf(minutes * 60));
  const interrupt = stopper('The review was interrupted.');
  for (const name of INTERRUPTIONS) process.on(name, interrupt);
  const A = new Connection(targets.A, limits, signal);
  const B = targets.B && new Connection(targets.B, limits, signal);
  try {
    return await work({ A, B, signal });
  } finally {
    clearTimeout(timer);
    await Promise.all([A.close(), B?.close()]);
    for (const name of INTERRUPTIONS) process.off(name, interrupt);
  }
}
