// A worker thread of `threads.ts`. It reads only the plain case, an ordinary text file. Whatever else it meets it leaves
// to the main thread, which alone decides what is skipped and what is reported.

import { type MessagePort, workerData } from 'node:worker_threads';
import type { Auditor } from '../../core/auditor.js';
import type { AuditorName, SecretPattern, Settings } from '../../core/config.js';
import { SourceFile } from '../../core/source-file.js';
import { Disk } from '../../sources/disk.js';
import { hashBlob } from '../../sources/git/blobs.js';
import { compileFormats } from '../plan.js';
import { loadAuditor } from '../registry.js';
import { isLfsPointer, mayHoldIgnore } from './facts.js';

export interface SharedFile {
  readonly path: string;
  readonly readers: readonly AuditorName[];
  /** In a change, the id that its content must have. */
  readonly blob: string | undefined;
}

export interface Job {
  readonly folder: string;
  /** Undefined for each file that only the main thread can read. */
  readonly files: readonly (SharedFile | undefined)[];
  readonly maxBytes: number;
  /** A compiled pattern cannot be sent to a thread. */
  readonly settings: Omit<Settings, 'customFormats'>;
  readonly secretPatterns: readonly SecretPattern[];
}

export interface Assignment extends Job {
  /** Where its first batch ends. */
  readonly firstEnd: number;
  /** Shared by all threads. */
  readonly progress: Int32Array;
  readonly port: MessagePort;
}

/** What each of a file's readers made of it. */
export type Reading = readonly unknown[];

export const BATCH = 16;

/** In `progress`: the index that the main thread has come to, and the lowest that a worker has taken. */
export const SLOT = { reached: 0, takenFrom: 1 };

async function createReader({ folder, files, maxBytes, ...job }: Job) {
  const disk = new Disk(folder);
  const settings = { ...job.settings, customFormats: await compileFormats(job.secretPatterns) };
  const auditors = new Map<AuditorName, Auditor>();
  for (const name of new Set(files.flatMap((file) => file?.readers ?? []))) auditors.set(name, await loadAuditor(name));

  return ({ path, readers, blob }: SharedFile): Reading | undefined => {
    const content = disk.read(path, maxBytes);
    if (content.kind !== 'text' || content.bytes.includes(0)) return undefined;
    if (blob !== undefined && hashBlob(content.bytes, blob) !== blob) return undefined;
    const file = new SourceFile(path, content.bytes);
    if (mayHoldIgnore(file) || isLfsPointer(file)) return undefined;
    const reading = [];
    try {
      for (const name of readers) {
        const auditor = auditors.get(name) as Auditor;
        const facts = auditor.read(file, settings);
        if (facts !== undefined && !auditor.isPlainData?.(facts)) return undefined;
        reading.push(facts);
      }
    } catch {
      // The main thread will meet the same error, and report it.
      return undefined;
    }
    return reading;
  };
}

export async function main(): Promise<void> {
  const { firstEnd, progress, port, ...job } = workerData as Assignment;
  const read = await createReader(job);
  const reached = () => Atomics.load(progress, SLOT.reached);
  for (let end = firstEnd; end > reached(); end = Atomics.sub(progress, SLOT.takenFrom, BATCH)) {
    const readings = new Map<number, Reading>();
    for (let index = Math.max(reached(), end - BATCH); index < end; index++) {
      const file = job.files[index];
      const reading = file && read(file);
      if (reading) readings.set(index, reading);
    }
    port.postMessage(readings);
  }
}
