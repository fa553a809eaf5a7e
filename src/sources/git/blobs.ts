import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { hash } from 'node:crypto';
import { isBinary, SNIFF_BYTES } from '../../core/encoding.js';
import { describeError } from '../../core/errors.js';
import { binary, type Content, skipped } from '../source.js';
import { waitForExit } from './process.js';

export const hashAlgorithm = (id: string | undefined): 'sha1' | 'sha256' => (id?.length === 64 ? 'sha256' : 'sha1');

/** One call on one buffer costs less than a `Hash` object for each file. */
const scratch = Buffer.allocUnsafeSlow(256 * 1024);

function hashed(bytes: Buffer, like: string | undefined): string {
  const header = `blob ${bytes.length}\0`;
  const size = header.length + bytes.length;
  const object = size <= scratch.length ? scratch.subarray(0, size) : Buffer.allocUnsafe(size);
  object.set(bytes, object.write(header, 'latin1'));
  return hash(hashAlgorithm(like), object, 'hex');
}

/** Git's id for a file on disk. It is `indexed` if the file differs from that blob only in the CRs of a checkout. */
export function hashBlob(bytes: Buffer, indexed: string | undefined): string {
  const id = hashed(bytes, indexed);
  if (id === indexed || !bytes.includes('\r\n')) return id;
  const withoutCr = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return hashed(withoutCr, indexed) === indexed ? indexed : id;
}

type Start = (isAwaited: () => boolean) => ChildProcessWithoutNullStreams;

interface Request {
  readonly name: string;
  readonly path: string | undefined;
  readonly maxBytes: number;
  readonly resolve: (content: Content) => void;
}

interface Reply {
  readonly isBlob: boolean;
  readonly size: number;
  /** All of the object, or just its head when it is too large. */
  readonly kept: Buffer;
  received: number;
}

const HEADER = /^[0-9a-f]+ (\w+) (\d+)$/;
const NEWLINE = 0x0a;

export const ABSENT_OBJECT = 'git does not have its content';

function toContent({ isBlob, size, kept }: Reply, { path, maxBytes }: Request): Content {
  if (path !== undefined && !isBlob) return skipped('special');
  if (path !== undefined && isBinary(path, kept)) return binary(kept);
  return size > maxBytes ? { kind: 'too-large', size } : { kind: 'text', bytes: kept };
}

/** Streams objects through one `git cat-file --batch`, started on first use. Requests may overlap. */
export class BlobReader {
  readonly #start: Start;
  readonly #waiting: Request[] = [];
  #process: { child: ChildProcessWithoutNullStreams; ended: Promise<void> } | undefined;
  #header = '';
  #reply: Reply | undefined;
  #isClosed = false;

  constructor(start: Start) {
    this.#start = start;
  }

  /**
   * `name` is an object id or `REVISION:PATH`. `path` helps to tell text from binary; without it, an object of any type
   * is given, whatever it holds.
   */
  read(name: string, path: string | undefined, maxBytes: number): Promise<Content> {
    if (name.includes('\n')) return Promise.resolve({ kind: 'unreadable', cause: ABSENT_OBJECT });
    return new Promise((resolve) => {
      this.#send({ name, path, maxBytes, resolve });
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#process?.child.stdin.end();
    await this.#process?.ended;
  }

  #send(request: Request): void {
    this.#waiting.push(request);
    this.#child().stdin.write(`${request.name}\n`);
  }

  /** One corrupt or unfetched object ends git. The requests behind it go to a new one. */
  #recover(cause: string): void {
    this.#process = this.#reply = undefined;
    this.#header = '';
    for (const [index, request] of this.#waiting.splice(0).entries()) {
      if (index === 0 || this.#isClosed) request.resolve({ kind: 'unreadable', cause });
      else this.#send(request);
    }
  }

  #child(): ChildProcessWithoutNullStreams {
    if (!this.#process) {
      const child = this.#start(() => this.#waiting.length > 0);
      child.stdout.on('data', (chunk: Buffer) => {
        this.#receive(chunk);
      });
      const ended = waitForExit(child, 'cat-file')
        .then(() => 'git stopped early', describeError)
        .then((cause) => {
          this.#recover(cause);
        });
      this.#process = { child, ended };
    }
    return this.#process.child;
  }

  #receive(chunk: Buffer): void {
    for (let at = 0, request = this.#waiting[0]; request && at < chunk.length; request = this.#waiting[0]) {
      at = this.#reply ? this.#takeBody(chunk, at, this.#reply, request) : this.#takeHeader(chunk, at, request);
    }
  }

  #takeHeader(chunk: Buffer, at: number, request: Request): number {
    const end = chunk.indexOf(NEWLINE, at);
    this.#header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const match = HEADER.exec(this.#header);
    this.#header = '';
    if (match) {
      const size = Number(match[2]);
      const kept = Buffer.allocUnsafe(size > request.maxBytes ? Math.min(size, SNIFF_BYTES) : size);
      this.#reply = { isBlob: match[1] === 'blob', size, kept, received: 0 };
    } else this.#waiting.shift()?.resolve({ kind: 'unreadable', cause: ABSENT_OBJECT });
    return end + 1;
  }

  #takeBody(chunk: Buffer, at: number, reply: Reply, request: Request): number {
    const sizeWithNewline = reply.size + 1;
    const end = Math.min(chunk.length, at + sizeWithNewline - reply.received);
    if (reply.received < reply.kept.length) chunk.copy(reply.kept, reply.received, at, end);
    reply.received += end - at;
    if (reply.received === sizeWithNewline) {
      this.#reply = undefined;
      this.#waiting.shift()?.resolve(toContent(reply, request));
    }
    return end;
  }
}
