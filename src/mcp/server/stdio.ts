import { PassThrough } from 'node:stream';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { FrameSplitter, type RequestId } from './frames.js';
import type { Root } from './root.js';
import { serverFactory } from './server.js';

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
export function serveOverStdio(root: Root, onError: (error: unknown) => void): void {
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
  serveStdio(serverFactory(root, onError), { transport, onerror: onError });
  process.stdin
    .on('data', (chunk: Buffer) => {
      splitter.push(chunk);
    })
    .on('end', () => {
      splitter.endFrame();
    })
    .on('error', onError);
}
