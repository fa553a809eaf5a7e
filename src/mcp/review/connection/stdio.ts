import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import { describeError } from '../../../core/errors.js';
import { Stop } from '../stop.js';
import { type CommandTarget, placeOf } from './target.js';
import { tooLarge, waitAtMost, type Wire } from './wire.js';

const GRACE_MS = 500;
const KEPT_STDERR = 4000;
const IS_WINDOWS = process.platform === 'win32';

/** `npx`, `uv` and shells run the real server as a child, so the whole tree must go. */
function signalTree(pid: number, signal: NodeJS.Signals): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, signal);
  } catch {
    // All of it has ended already.
  }
}

function messageIn(line: string): JSONRPCMessage | undefined {
  try {
    return line.startsWith('{') ? deserializeMessage(line) : undefined;
  } catch {
    return undefined;
  }
}

/** Stands in for the SDK's stdio transport, which drops stray output unseen and leaves a server's children running. */
export class StdioWire implements Wire, Transport {
  readonly transport = this;
  fault: Stop | undefined;
  noise = 0;
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly #target: CommandTarget;
  readonly #maxBytes: number;
  #child: ChildProcessWithoutNullStreams | undefined;
  #ending: Promise<void> | undefined;
  #partialLine = '';
  #bytesSinceSend = 0;
  #stderr = '';

  constructor(target: CommandTarget, maxBytes: number) {
    this.#target = target;
    this.#maxBytes = maxBytes;
  }

  async start(): Promise<void> {
    const { command, args, variables } = this.#target;
    try {
      // In a session of its own, the server can be ended as a group, and has no terminal on which to answer a prompt.
      const child = spawn(command, args, {
        env: { ...getDefaultEnvironment(), ...variables },
        detached: !IS_WINDOWS,
        windowsHide: true,
      });
      await once(child, 'spawn');
      this.#watch(child);
    } catch (error) {
      this.fault = new Stop(`Cannot start "${placeOf(this.#target)}": ${describeError(error)}.`);
      throw this.fault;
    }
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.#bytesSinceSend = 0;
    this.#child?.stdin.write(serializeMessage(message));
    return Promise.resolve();
  }

  close(): Promise<void> {
    return this.end();
  }

  end(): Promise<void> {
    return (this.#ending ??= this.#endChild());
  }

  #watch(child: ChildProcessWithoutNullStreams): void {
    this.#child = child;
    // A write to a server that has died fails; its exit is what gets reported.
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#receive(text);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
    });
    const drained = new Promise((resolve) => child.once('close', resolve));
    child.once('exit', (code, signal) => {
      if (this.#ending) return;
      // Its last output may still be in the pipes, which a child of its own may hold open for ever.
      void waitAtMost(GRACE_MS, drained).then(() => {
        const how = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
        // The first line may have been cut in the middle of a credential, which would then go unmasked.
        const aside = this.#stderr.length < KEPT_STDERR ? this.#stderr : this.#stderr.replace(/^.*/, '');
        this.#fail(new Stop(`The server ${how}.`, { aside }));
      });
    });
  }

  #receive(text: string): void {
    this.#bytesSinceSend += Buffer.byteLength(text);
    if (Math.max(this.#bytesSinceSend, this.#partialLine.length) > this.#maxBytes) {
      this.#child?.stdout.destroy();
      this.#fail(tooLarge(this.#maxBytes));
      return;
    }
    const [rest = '', ...later] = text.split('\n');
    const lines = [this.#partialLine + rest, ...later];
    this.#partialLine = lines.pop() ?? '';
    for (const line of lines.map((one) => one.trim()).filter((one) => one !== '')) {
      const message = messageIn(line);
      if (message) this.onmessage?.(message);
      else this.noise++;
    }
  }

  #fail(fault: Stop): void {
    this.fault ??= fault;
    void this.end();
  }

  async #endChild(): Promise<void> {
    const child = this.#child;
    if (child?.pid !== undefined) {
      const hasExited = () => child.exitCode !== null || child.signalCode !== null;
      const exit = hasExited() ? Promise.resolve() : once(child, 'exit');
      child.stdin.end();
      await waitAtMost(GRACE_MS, exit);
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        // Windows has no groups, and may have given the number of a process that has ended to another.
        if (!IS_WINDOWS || !hasExited()) signalTree(child.pid, signal);
        await waitAtMost(GRACE_MS, exit);
      }
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    }
    this.onclose?.();
  }
}
