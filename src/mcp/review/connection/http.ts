import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Stop } from '../stop.js';
import type { UrlTarget } from './target.js';
import { tooLarge, waitAtMost, type Wire } from './wire.js';

const FAREWELL_MS = 1000;

/** The SDK's transport, which follows no redirect to another origin, with a limit on the size of each body. */
export class HttpWire implements Wire {
  readonly transport: StreamableHTTPClientTransport;
  readonly noise = 0;
  fault: Stop | undefined;
  readonly #maxBytes: number;

  constructor({ url, headers }: UrlTarget, maxBytes: number) {
    this.#maxBytes = maxBytes;
    this.transport = new StreamableHTTPClientTransport(url, {
      requestInit: { headers },
      fetch: async (address, init) => this.#limited(await fetch(address, init)),
    });
  }

  async end(): Promise<void> {
    await waitAtMost(FAREWELL_MS, this.transport.terminateSession());
    await this.transport.close();
  }

  #limited(response: Response): Response {
    if (!response.body) return response;
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, controller) => {
        received += chunk.length;
        if (received <= this.#maxBytes) {
          controller.enqueue(chunk);
          return;
        }
        this.fault ??= tooLarge(this.#maxBytes);
        controller.error(this.fault);
        void this.transport.close();
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  }
}
