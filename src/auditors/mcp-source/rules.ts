import { annotationMismatch } from './rules/annotation-mismatch.js';
import { argumentInjection } from './rules/argument-injection.js';
import { codeEval } from './rules/code-eval.js';
import { commandInjection } from './rules/command-injection.js';
import { debugTool } from './rules/debug-tool.js';
import { dnsRebinding } from './rules/dns-rebinding.js';
import { errorLeak } from './rules/error-leak.js';
import { ftsInjection } from './rules/fts-injection.js';
import { insecureRandom } from './rules/insecure-random.js';
import { pathTraversal } from './rules/path-traversal.js';
import { poisonedDescription } from './rules/poisoned-description.js';
import { queryInjection } from './rules/query-injection.js';
import { routeInjection } from './rules/route-injection.js';
import { sensitiveLog } from './rules/sensitive-log.js';
import { sideEffect } from './rules/side-effect.js';
import { sqlInjection } from './rules/sql-injection.js';
import { ssrf } from './rules/ssrf.js';
import { stdoutLogging } from './rules/stdout-logging.js';
import { unauthenticatedTransport } from './rules/unauthenticated-transport.js';
import { unsafeReflection } from './rules/unsafe-reflection.js';
import { unsafeUrlScheme } from './rules/unsafe-url-scheme.js';
import { unscopedQuery } from './rules/unscoped-query.js';
import { unstructuredOutput } from './rules/unstructured-output.js';
import { unvalidatedInput } from './rules/unvalidated-input.js';
import { weakHash } from './rules/weak-hash.js';

export const RULES = [
  pathTraversal,
  commandInjection,
  argumentInjection,
  sqlInjection,
  queryInjection,
  ftsInjection,
  ssrf,
  routeInjection,
  unsafeUrlScheme,
  codeEval,
  unsafeReflection,
  stdoutLogging,
  errorLeak,
  sensitiveLog,
  unvalidatedInput,
  annotationMismatch,
  unstructuredOutput,
  unauthenticatedTransport,
  dnsRebinding,
  weakHash,
  insecureRandom,
  poisonedDescription,
  debugTool,
  sideEffect,
  unscopedQuery,
];
