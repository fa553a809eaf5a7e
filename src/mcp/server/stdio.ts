import { PassThrough } from 'node:stream';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { explainFailure } from '../../engine/result/redact.js';
import { logSafe } from '../../formatters/safe-text.js';
import { failOnLostOutput, printToStderr } from '../../io/process.js';
import { Root } from './root.js';
import { createServerFactory } from './server.js';

export type RequestId = string | number;

interface FrameHandlers {
  readonly accept: (frame: Buffer) => void;
  /** With the request's id, if it is near either end of the oversized frame. */
  readonly refuse: (id: RequestId | undefined) => void;
}

export const MAX_FRAME_BYTES = 1024 * 1024;

const NEWLINE = 0x0a;
/** How much of each end of an oversized frame is kept, to find its id in. */
const EDGE_BYTES = 256;
const ID = String.raw`"id"\s?:\s?(?<id>0|[1-9]\d{0,14}|"[\w.:-]{1,100}")`;
const SHORT_MEMBER = String.raw`"(?:jsonrpc|method)"\s?:\s?"[\w./]{1,60}"`;
const ID_AT_START = new RegExp(String.raw`^\{\s?(?:${SHORT_MEMBER},\s?){0,2}${ID},`);
const ID_AT_END = new RegExp(String.raw`,\s?${ID}(?:,\s?${SHORT_MEMBER}){0,2}\s?\}\r?$`);

/** Splits a stream into lines, and never holds more than `MAX_FRAME_BYTES` of one. */
export class FrameSplitter {
  readonly #handlers: FrameHandlers;
  #parts: Buffer[] = [];
  #length = 0;
  #edges: { readonly head: Buffer; tail: Buffer } | undefined;

  constructor(handlers: FrameHandlers) {
    this.#handlers = handlers;
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.#append(chunk.subarray(start, end));
      this.endFrame();
      start = end + 1;
    }
    this.#append(chunk.subarray(start));
  }

  endFrame(): void {
    const [parts, length, edges] = [this.#parts, this.#length, this.#edges];
    [this.#parts, this.#length, this.#edges] = [[], 0, undefined];
    if (edges) {
      const id = (ID_AT_START.exec(edges.head.toString()) ?? ID_AT_END.exec(edges.tail.toString()))?.groups?.id;
      this.#handlers.refuse(id === undefined ? undefined : (JSON.parse(id) as RequestId));
    } else if (length > 0) this.#handlers.accept(Buffer.concat(parts));
  }

  #append(part: Buffer): void {
    this.#length += part.length;
    if (this.#edges) {
      this.#edges.tail = Buffer.concat([this.#edges.tail, part.subarray(-EDGE_BYTES)]).subarray(-EDGE_BYTES);
      return;
    }
    this.#parts.push(part);
    if (this.#length <= MAX_FRAME_BYTES) return;
    const soFar = Buffer.concat(this.#parts.splice(0));
    this.#edges = { head: Buffer.from(soFar.subarray(0, EDGE_BYTES)), tail: Buffer.from(soFar.subarray(-EDGE_BYTES)) };
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Starts to serve on standard input and output. The process ends by itself once input has ended and every request is
 * answered. The SDK's transport is kept from raw input, since it ends the connection at an oversized frame, passes
 * over a malformed one in silence, and drops the requests in hand when input ends.
 */
export function serveOverStdio(folder: string): void {
  const root = new Root(folder);
  const onError = (error: unknown) => {
    printToStderr(`ci-guard: ${logSafe(explainFailure(error))}\n`);
  };
  failOnLostOutput();
  const frames = new PassThrough();
  const transport = new StdioServerTransport(frames, process.stdout);
  const reject = (code: ProtocolErrorCode, message: string, id?: RequestId) => {
    transport.send({ jsonrpc: '2.0', ...(id !== undefined && { id }), error: { code, message } }).catch(onError);
  };
  const splitter = new FrameSplitter({
    accept(frame) {
      const text = frame.toString().trim();
      if (isJson(text)) frames.write(`${text}\n`);
      else if (text !== '')
        reject(ProtocolErrorCode.ParseError, 'The frame is not JSON. Send one message on each line.');
    },
    refuse(id) {
      reject(ProtocolErrorCode.InvalidRequest, 'The frame is larger than 1 MiB, so it was not read.', id);
    },
  });
  serveStdio(createServerFactory(root, onError), { transport, onerror: onError });
  process.stdin
    .on('data', (chunk: Buffer) => {
      splitter.push(chunk);
    })
    .on('end', () => {
      splitter.endFrame();
    })
    .on('error', onError);
}
