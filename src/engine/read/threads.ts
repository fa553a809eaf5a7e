// Shares the reading of a long list of files with worker threads. The main thread goes through the list from its start,
// the workers take batches from its end, and they stop where they meet. The main thread stores every result in the order
// of the list, so the report does not depend on who read what.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Threads } from '../request.js';
import { type Assignment, BATCH, type Job, type Reading, SLOT } from './worker.js';

/** The thin entry file that runs `worker.ts`. */
const ENTRY = join(import.meta.dirname, 'worker.js');

/** Each worker takes up to about 60 MB, and past this many the stages that are not shared take nearly all the time. */
const MAX_AUTOMATIC_THREADS = 4;

export function countWorkers(threads: Threads): number {
  return (threads === 'auto' ? Math.min(availableParallelism(), MAX_AUTOMATIC_THREADS) : threads) - 1;
}

/** Resolves when the worker has ended, with the reason if it did not finish its work. */
async function runWorker(assignment: Assignment): Promise<unknown> {
  try {
    const worker = new Worker(ENTRY, { workerData: assignment, transferList: [assignment.port] });
    const [code] = (await once(worker, 'exit')) as [number];
    return code === 0 ? undefined : new Error(`It ended with code ${code}.`);
  } catch (error) {
    return error;
  }
}

export class Workers {
  readonly #progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  readonly #ports: MessagePort[] = [];
  readonly #endings: Promise<unknown>[] = [];

  constructor(job: Job, count: number) {
    // Each worker is given its first batch, so that none is started in vain.
    this.#progress[SLOT.takenFrom] = job.files.length - count * BATCH;
    for (let worker = 0; worker < count; worker++) {
      const { port1, port2: port } = new MessageChannel();
      const firstEnd = job.files.length - worker * BATCH;
      this.#ports.push(port1);
      this.#endings.push(runWorker({ ...job, firstEnd, progress: this.#progress, port }));
    }
  }

  /** Tells the workers that the main thread has come to this file. False if one of them has taken it. */
  claim(index: number): boolean {
    Atomics.store(this.#progress, SLOT.reached, index);
    return index < Atomics.load(this.#progress, SLOT.takenFrom);
  }

  /** Waits for the workers, and gives the facts of the files that they read, by each file's index. */
  async finish(): Promise<{ readings: Map<number, Reading>; failure: unknown }> {
    const failure = (await Promise.all(this.#endings)).find((error) => error !== undefined);
    const readings = new Map<number, Reading>();
    for (const port of this.#ports) {
      for (let batch = receiveMessageOnPort(port); batch; batch = receiveMessageOnPort(port)) {
        for (const [index, reading] of batch.message as Map<number, Reading>) readings.set(index, reading);
      }
    }
    return { readings, failure };
  }
}
