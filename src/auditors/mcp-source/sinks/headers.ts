import { getOrCreate, groupBy } from '../../../core/collections.js';
import type { Span } from '../../../core/source-file.js';
import { GUARD, HEADERS, Origin } from '../domain/facts.js';
import { type External, guardTaint, makeTaint, type Taint } from '../domain/values.js';
import { type Detection, spanKey } from '../model.js';
import { Listeners } from './listeners.js';
import { Recorder } from './recorder.js';

// The headers of the HTTP request that carries a call. In a handler they are input like its arguments. Middleware hands
// them on through contexts and sessions that cannot be followed, so there a header that names a URL is judged where it is
// read.

const URL_HEADER =
  /^(?!(?:x-)?(?:forwarded|original|rewrite|real|redirect|callback|request|envoy))[\w-]{1,60}-(?:url|uri|host|endpoint|domain)$/i;
const CREDENTIAL_HEADER = /^(?:authorization|x-[\w-]{0,40}(?:auth|key|token))$/i;
const VALIDATOR = /valid|allow|check|safe|assert|ensure|verify|ssrf|trust|block|private/i;
const OF_RESPONSE = /\bres(?:p|ponse)?\b/i;

export class HeaderReads {
  readonly #recorder: Recorder;
  readonly #listeners: Listeners;
  readonly #tested = new Set<string | undefined>();
  readonly #urls = new Map<string, { input: Taint; detection: Detection }>();

  constructor(recorder: Recorder, listeners: Listeners) {
    this.#recorder = recorder;
    this.#listeners = listeners;
  }

  /** Start-up code reads `name` from a library's object. Gives the value if it is a header that names a URL. */
  read(holder: External, name: string, at: Span): Taint | undefined {
    const isHeader = /^(?:x-|auth)/i.test(name) || (name.includes('-') && /header|^\?_?req/i.test(holder.path));
    if (!isHeader || this.#recorder.active || OF_RESPONSE.test(holder.path)) return undefined;
    if (CREDENTIAL_HEADER.test(name) && /header|^\?_?req/i.test(holder.path)) this.#listeners.noteCredentialRead(at);
    if (!URL_HEADER.test(name)) return undefined;
    return getOrCreate(this.#urls, spanKey(at), () => {
      const origin = new Origin('input', at, HEADERS).part(name);
      const input = guardTaint(makeTaint(origin), GUARD.everySink & ~GUARD.host);
      return { input, detection: this.#recorder.createDetection('request', 'header', { at, callee: name, input }) };
    }).input;
  }

  /** Code also tests a host to tell one kind of server from another, so a test counts only where it is meant to refuse. */
  noteTest(origins: readonly Origin[]): void {
    const { stack } = this.#recorder.evaluator.run;
    const isInValidator = stack.some(({ closure }) => VALIDATOR.test(closure.ir.name));
    const innermost = stack.at(-1)?.closure;
    for (const origin of origins) {
      const { source, start } = origin.at;
      const isInline = innermost?.scope.source === source && innermost.ir.start <= start && start < innermost.ir.end;
      if (isInValidator || isInline) this.#tested.add(origin.fields[0]?.toLowerCase());
    }
  }

  finish(): void {
    // One test fixes every read of a header, so only the first is reported.
    const byName = groupBy(this.#urls.values(), ({ input }) => input.origin.name.toLowerCase());
    for (const [name, [{ detection }]] of byName) if (!this.#tested.has(name)) this.#recorder.add(detection);
  }
}
