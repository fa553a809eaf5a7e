import { baseName } from '../../core/paths.js';
import { type RelatedPlace, ruleDefiner } from '../../core/rule.js';
import type { Span } from '../../core/source-file.js';
import { isCopiedPath, isTestName, isTestPath } from '../../knowledge/path-roles.js';
import type { SourceServers } from '../../mcp/catalog/source-server.js';

/** Each kind of detection, with its variants. A rule gives each variant a message and a severity. */
export interface Variants {
  path: 'joined' | 'tested' | 'prefix test' | 'dots refused' | 'unconfined' | 'absolute' | 'own root' | 'links';
  /** `by design` is a whole line or program in a parameter that is named as one. So it is for code. */
  command: 'shell' | 'program' | 'remote' | 'by design';
  option: 'argument';
  sql: 'built' | 'name' | 'whole' | 'keywords' | 'confined' | 'api';
  query: 'writable' | 'read-only' | 'whole';
  fts: 'bound';
  request: 'host' | 'credential' | 'header' | 'name only' | 'redirect';
  reflection: 'member' | 'module';
  route: 'segment';
  scheme: 'launched' | 'loaded';
  code: 'evaluated' | 'deserialised' | 'template' | 'limited template' | 'page' | 'script file' | 'by design';
  stdout: 'handler' | 'start-up' | 'logger';
  trace: 'result' | 'message';
  environment: 'result';
  splice: 'file' | 'network';
  log: 'secret' | 'contents' | 'arguments' | 'query';
  unvalidated: 'cast' | 'untyped' | 'unbounded';
  /**
   * `named` is a write to a path that the caller chose. `own` is one to the server's log, cache or session, or
   * first-time setup.
   */
  effect: 'named' | 'file' | 'own' | 'database' | 'process' | 'network';
  statement: 'literal';
  listener: 'exposed' | 'optional';
  /** `default` leaves the check to an SDK, which the detail names. */
  rebinding: 'unchecked' | 'off' | 'same origin' | 'default';
  hash: 'over' | 'into' | 'contents';
  random: 'into';
  description: 'instruction' | 'hidden';
}

export type HandlerRole = 'resource' | 'prompt';

export type DetectionKind = keyof Variants;

export interface Detection<Kind extends DetectionKind = DetectionKind> {
  readonly kind: Kind;
  readonly variant: Variants[Kind];
  readonly at: Span;
  /** The name of the function that is called at `at`, and of the function that contains the call. */
  readonly callee: string;
  readonly within: string;
  /** The tool whose handler reaches it. Empty when its name is not known, undefined outside handlers. */
  readonly tool?: string | undefined;
  /** Set when `tool` names a resource or a prompt instead. */
  readonly role?: HandlerRole | undefined;
  readonly parameter?: string | undefined;
  /** The parameter is a header of the HTTP request. */
  readonly isHeader?: boolean | undefined;
  /** The parameter was sought in a database on the way. */
  readonly isLookedUp?: boolean | undefined;
  /** A name or a phrase for the message; for a statement, its text. */
  readonly detail?: string | undefined;
  /** The tool is marked read-only. */
  readonly readOnly?: boolean | undefined;
  /** The server lies in a folder of tests or fixtures. */
  readonly isAmongTests?: boolean;
  /** The handler, then each call on the way. */
  readonly path: readonly RelatedPlace[];
}

/** The source files under one manifest. */
export interface Project {
  readonly folder: string;
  /** Whether any of its files matches. */
  contains(pattern: RegExp): boolean;
}

export interface McpSourceModel extends SourceServers {
  readonly detections: readonly Detection[];
}

export const spanKey = ({ source, start }: Span): string => `${source.path}:${start}`;

/** False for copied code and for a file that is named as a test. Those are read only where a server imports them. */
export function mayBeServer(path: string): boolean {
  return !isTestName(baseName(path)) && !isCopiedPath(path);
}

const TEST_SUPPORT =
  /(?:^|\/)(?:test[-_]?(?:helper|util|support|server)s?|(?:integration|e2e|unit)[-_]?tests?|\w{1,40}[-_]tests)\/|\.stories\.\w+$/i;

/** A server here gives notes at most, and is no gap. A word such as `mock` is not enough, since real tools mock too. */
export const isTestCode = (path: string): boolean => isTestPath(path) || TEST_SUPPORT.test(path);

export const defineRule = ruleDefiner<McpSourceModel>();
