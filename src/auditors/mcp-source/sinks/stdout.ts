import { SourceFile, type Span } from '../../../core/source-file.js';
import { alternatives, findOption, knownStrings } from '../domain/choice.js';
import { reviseFacts, type StdoutWrite } from '../domain/facts.js';
import { spanText, type Value } from '../domain/values.js';
import { type Detection, type Project, spanKey } from '../model.js';
import { Recorder, type SinkCall } from './recorder.js';

// What a server writes to stdout while stdout carries the protocol.

/** A write that depends on such a test is taken to happen only when stdout is free. */
const TRANSPORT_OR_LEVEL =
  /stdio|http|sse\b|transport|debug|verbose|level|tty|mcp|quiet|silent|\bport\b|help|version|argv/i;
const CONSOLE_LOGGER = /Console$|^(?:StreamHandler|basicConfig|SetOutput)$/;
const MAX_PENDING = 50;

const isStdout = (value: Value | undefined): boolean =>
  alternatives(value).some((single) => single.kind === 'external' && /^(?:sys\.stdout|os\.Stdout)$/.test(single.path));

function writesToStdout({ callee, args, site }: SinkCall): boolean {
  if (callee.name.endsWith('Console')) return !site.scope.source.text.includes('LogToStandardErrorThreshold');
  if (/^(?:Fprint|StreamHandler|basicConfig|SetOutput)/.test(callee.name))
    return isStdout(args.values[0] ?? args.named.get('stream'));
  const file = args.named.get('file') ?? args.named.get('stream');
  return file ? isStdout(file) : !args.others;
}

/** Joins what is written to stdout with the transports that each project starts. */
export class Stdout {
  readonly #recorder: Recorder;
  readonly #stdioFiles = new Set<SourceFile>();
  /** Writes that are reported only if the handler's server uses stdio. */
  readonly #writes = new Map<string, { detection: Detection; home: SourceFile }>();
  readonly #loggers = new Map<string, Detection>();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  #conditions(): Span[] {
    return this.#recorder.evaluator.run.conditions.filter((test) =>
      TRANSPORT_OR_LEVEL.test(spanText(test).slice(0, 300)),
    );
  }

  #report({ at, callee, within, conditions }: StdoutWrite, stdioConditions: readonly Span[]): void {
    const shared = new Set(stdioConditions.map(spanKey));
    if (!conditions.every((test) => shared.has(spanKey(test)))) return;
    const detection = { ...this.#recorder.createDetection('stdout', 'start-up', { at, callee }), within };
    this.#writes.set(spanKey(at), { detection, home: at.source });
  }

  readonly write = (call: SinkCall): undefined => {
    const { recorder, evidence, callee } = call;
    const { run } = recorder.evaluator;
    if (!writesToStdout(call)) return;
    const printed = { at: evidence.at, callee: callee.name, within: recorder.within, conditions: this.#conditions() };
    const key = spanKey(evidence.at);
    const isUnconditional = printed.conditions.length === 0;
    if (CONSOLE_LOGGER.test(callee.name)) {
      if (isUnconditional) this.#loggers.set(key, recorder.createDetection('stdout', 'logger', evidence));
    } else if (recorder.active) {
      const detection = recorder.createDetection('stdout', 'handler', evidence);
      const home = recorder.active.handler.scope.source;
      if (isUnconditional && !this.#writes.has(key)) this.#writes.set(key, { detection, home });
    } else if (run.facts.stdioConditions) this.#report(printed, run.facts.stdioConditions);
    else if (run.facts.stdoutWrites.length < MAX_PENDING)
      run.facts = reviseFacts(run.facts, { stdoutWrites: [...run.facts.stdoutWrites, printed] });
  };

  readonly stdio = ({ recorder, args, site, callee }: SinkCall): undefined => {
    const named = knownStrings(findOption(args, /^transport(?:Type)?$/) ?? args.values[0]);
    if (/^(?:run|start)/.test(callee.name) && named.length > 0 && !named.includes('stdio')) return;
    const { run } = recorder.evaluator;
    const stdioConditions = this.#conditions();
    this.#stdioFiles.add(site.at.source);
    for (const printed of run.facts.stdoutWrites) this.#report(printed, stdioConditions);
    run.facts = reviseFacts(run.facts, { stdioConditions });
  };

  finish(findProject: (path: string) => Project, httpFiles: ReadonlySet<SourceFile>): void {
    const project = ({ path }: SourceFile) => findProject(path);
    const recorder = this.#recorder;
    const { redirectsStdout } = recorder.library;
    const stdioProjects = new Set([...this.#stdioFiles].map(project));
    const speaksStdio = (file: SourceFile) =>
      (this.#stdioFiles.has(file) || (!httpFiles.has(file) && stdioProjects.has(project(file)))) &&
      !(redirectsStdout && project(file).contains(redirectsStdout));
    for (const { detection, home } of this.#writes.values()) if (speaksStdio(home)) recorder.add(detection);
    for (const detection of this.#loggers.values())
      if (this.#stdioFiles.has(detection.at.source)) recorder.add(detection);
  }
}
