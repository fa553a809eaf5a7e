import type { LimitHit } from '../../core/auditor.js';
import { type RelatedPlace, ruleDefiner } from '../../core/rule.js';
import type { Span } from '../../core/source-file.js';

/** What the analysis can see, and the ways in which it can see each. The rules word and grade them. */
export interface Variants {
  path: 'joined' | 'prefix test' | 'denylist' | 'unconfined' | 'own root' | 'links';
  command: 'shell' | 'program';
  option: 'argument';
  sql: 'built' | 'whole' | 'api';
  fts: 'bound';
  request: 'host' | 'credential';
  code: 'evaluated' | 'deserialised';
  stdout: 'handler' | 'start-up' | 'logger';
  trace: 'result';
  environment: 'result';
  splice: 'file' | 'network';
  log: 'secret' | 'contents' | 'arguments' | 'query';
  unvalidated: 'cast' | 'untyped' | 'unbounded';
  /** `named` writes to a path that the caller chose; `own` to the server's log, cache or session, or as first-time setup. */
  effect: 'named' | 'file' | 'own' | 'database' | 'process' | 'network';
  statement: 'literal';
  listener: 'exposed';
  hash: 'over' | 'into';
  random: 'into';
  description: 'instruction' | 'hidden';
}

export type DetectionKind = keyof Variants;

export interface Detection<Kind extends DetectionKind = DetectionKind> {
  readonly kind: Kind;
  readonly variant: Variants[Kind];
  readonly at: Span;
  /** The name of what is called there, and of the function that calls it. */
  readonly callee: string;
  readonly within: string;
  /** The tool whose handler reaches it. Empty when its name is not known, undefined outside handlers. */
  readonly tool?: string | undefined;
  readonly parameter?: string | undefined;
  /** A name or a phrase for the message; for a statement, its text. */
  readonly detail?: string | undefined;
  /** The server lies in a folder of tests or fixtures. */
  readonly isAmongTests?: boolean;
  /** The handler, then each call on the way. */
  readonly path: readonly RelatedPlace[];
}

export interface Tool {
  readonly name: string;
  readonly language: string;
  /** The folder of the project that it belongs to. */
  readonly project: string;
  readonly at: Span;
  /** Whether a handler for it was followed. */
  readonly followed: boolean;
  readonly readOnly: boolean;
}

export interface McpSourceModel {
  readonly tools: readonly Tool[];
  readonly detections: readonly (Detection & { readonly readOnly: boolean })[];
  readonly limitHits: readonly LimitHit[];
}

export const defineRule = ruleDefiner<McpSourceModel>();
