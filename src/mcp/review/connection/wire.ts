import type { Transport } from '@modelcontextprotocol/client';
import { plural } from '../../../core/wording.js';
import { Stop } from '../stop.js';

/** A transport, and what the SDK's interface cannot say about it. */
export interface Wire {
  readonly transport: Transport;
  /** Why it can carry no more. The SDK would only report that the connection closed. */
  readonly fault: Stop | undefined;
  /** How many lines of standard output were not protocol messages. */
  readonly noise: number;
  end(): Promise<void>;
}

export function tooLarge(maxBytes: number): Stop {
  return new Stop(`The server sent over ${plural(maxBytes, 'byte')} in answer to one request.`, {
    errorClass: 'too_large',
  });
}

/** Waits for `work` to settle either way, but no longer than that. */
export async function waitAtMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([
    work.catch(() => undefined),
    new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))),
  ]);
  clearTimeout(timer);
}
