// Refines a path's role by the file's content: a comment, a docstring, a test module or a CI job has a role of its own.

import { baseName } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import { classifyHost } from './hosts.js';
import {
  classifyPath,
  isComposeName,
  isInDeploymentFolder,
  isOutsideProduct,
  namesDevelopmentStage,
  namesProduction,
  type PlaceKind,
  type PlaceRole,
  placeRole,
  PUBLIC_PREFIX,
} from './path-roles.js';

/** How many bytes each check reads. A file may hold thousands of values, so no check may read all of it. */
const REACH = { line: 400, nearby: 600, head: 4096, docstring: 8192, job: 8192 };
const MAX_DEPTH = 32;
/** A longer file is taken for exported data, unless it is of a type that people write by hand. */
const MAX_SETTINGS_BYTES = 32 * 1024;
const WRITTEN_BY_HAND =
  /\.(?:[cm]?[jt]sx?|vue|svelte|html?|py|ipynb|rb|go|rs|java|kts?|scala|groovy|cs|fs|vb|php|swift|dart|[chm]|cpp|cc|lua|exs?|erl|p[lm]|sh|ps1|ya?ml|toml|ini|conf|cfg|properties)$|(?:^|\/)[^./]{1,255}$/;

/** In `.npmrc`, two slashes start the key of a registry's token. */
const COMMENT = /^\s{0,80}(?:#(?!define)|\/\/(?!\S{1,255}:_)|--\s|;|<!--)/;
const BLOCK_COMMENT_FILE = /\.(?:[cm]?[jt]sx?|go|rs|java|kts?|scala|cs|php|swift|dart|[ch]|cpp|tf)$/;
/** Javadoc and its kin, a session in a Python or Elixir docstring. */
const DOC_COMMENT = /^\s{0,80}(?:\/?\*\*?\s|\/\/[/!] |>>> |iex> )/;
/** What stands before the quotes that open a long string of documentation. */
const DOCSTRING_OPENING = [
  /@(?:module|type)?doc (?:~[sS])?$/, // Elixir
  /(?:^|(?:\)|-> .{1,200}|class \w{1,80}):\r?\n {1,80})r?$/, // Python
  /(?:examples?|documentation|\bdocs?|usage|help|description|epilog|\breturn) ?= ?r?$/i,
];
const FORM_PLACEHOLDER = /placeholder["']? ?[=:] ?\{?["'`][^"'`]{0,80}$/i;
/** The word alone or in a name, but not in a host or a path. */
const CALLED_AN_EXAMPLE =
  /(?<![a-zA-Z./@-])(?:[Ee]xamples?|[Ss]amples?|[Ff]ake|[Dd]ummy|[Mm]ock|EXAMPLE|SAMPLE|FAKE|DUMMY|MOCK|[Ff]or instance|[Ee]\.g\.)(?![a-z/-]|\.[a-z])/;
const INTRODUCES_AN_EXAMPLE = /\b(?:e\.g\.|for example|for instance|example:)\W{0,4}$/i;

/** Headings of the blocks that a value can lie in: a declaration, or a key of YAML or JSON. */
const TEST_HEADING =
  /^(?:(?:pub )?mod \w{0,40}tests? \{|(?:async )?(?:def|fn) test_|test "|class Test[A-Z]|_?TESTS? = [[{])/;
const EXAMPLE_HEADING =
  /^(?:- )?["']?(?:x-)?[Ee]xamples?["']? ?[:=]|^(?:(?:export|const|let|var|val|static|final|private|public) ){1,4}(?:(?:mock|fake|sample|example|dummy|demo)[A-Z]|(?:MOCK|FAKE|SAMPLE|EXAMPLE|DUMMY|DEMO)_)/;
/** Rails keeps each environment's settings under its name. */
const DEVELOPMENT_SECTION = /^(?:test|development):/;
const DEVELOPMENT_SETTING = /\b[A-Z]{0,16}_?ENV(?:IRONMENT)?(?:=|: |\s{1,80}value: )["']?(?:test|dev|local)/;
const PRODUCTION_SETTING = /_ENV(?:IRONMENT)?(?:=|: )["']?(?:\$\{\w{1,40}:-)?prod/i;
/** One of a file's first lines is a comment that says so. */
const OPENS_AS_DEVELOPMENT =
  /^(?:.{0,200}\r?\n){0,3}(?:#|\/\/)[^\r\n]{0,120}\b(?:(?:test(?:ing)?|development|demo) (?:use |purposes )?only|(?:not|never) (?:use |for |for use )(?:this )?(?:in )?production|for local (?:dev|test))/i;
/** Signs that a Compose file runs on a developer's own machine. */
const LOCAL_STACK = [
  /^name: [^\n]{0,80}(?:test|dev|local)/m,
  /- ["']?\.\/?(?:src|app)?\/?:\//, // the source is mounted
  /DEBUG(?:=|: )["']?(?:true|1)/i,
  /mailhog|mailpit|mailcatcher|inbucket|localstack/,
];
/** A library has nothing to deploy, so its Compose files, and the settings that they mount, serve its tests. */
const IN_LIBRARY = /^(?:packages|libs?|src|tools|contrib)\//;
const MOUNTED_BY_COMPOSE = /\/docker-compose\//;
const KEPT_RUNNING = /^ {1,16}(?:restart: (?!["']?no)|deploy:)/m;
const TEST_TARGET = /^(?:[\w-]{0,40}[_-])?(?:tests?|e2e)(?:[_-][\w-]{1,40})?:(?!=)/;
const OWN_ADDRESS = /(?:UR[IL]|ORIGINS?)(?:=|: )["']?https?:\/\/([\w.-]{1,255})/g;
/** A line of a key or of wrapped base64 starts at the margin whatever block it is in. */
const WRAPPED_DATA = /^(?:-----|[\w+/=-]{1,400}["'`#;,) \r]{0,8}$)/;

const CLIENT_IMPORT =
  /["'](?:use client|react(?:-dom|-native)?|vue|svelte|vscode|expo|@angular\/core)["']|\bimport androidx?\.|\b(?:window\.location|document\.(?:getElementById|querySelector|addEventListener))\b/;
const SERVER_IMPORT = /["']use server["']|\bimport (?:Vapor|Hummingbird)\b/;
/** An object of Kubernetes, a CloudFormation template, an ECS task or an Ansible play. */
const DEPLOYED_OBJECT =
  /^kind: ["']?(?:Secret|ConfigMap|Deployment|StatefulSet|CronJob)\b|\bAWS::\w|containerDefinitions|^- hosts: /m;
/** Unlike rows of data, such a statement is run to set a server up. */
const SETS_UP_LOGIN = /\b(?:create|alter) (?:user|role|login)\b/i;
const API_DESCRIPTION = /^\W{0,8}(?:openapi|swagger|asyncapi)["']?: ?["']?\d/m;
const DEPLOYS = /deploy|release|publish|\bprod|\bcd\.ya?ml/i;
const STARTS_SERVER = /\bservices:|localhost|127\.0\.0\.1|docker[ -](?:run|compose)|\bminikube\b/;
const CALLS_REMOTE =
  /\b(?:curl|ssh|scp|rsync|aws|az|gcloud|kubectl|helm|terraform|deploy|publish|upload)(?:\s|$)|environment: \w/;
const BUILDS_OR_TESTS = /test|spec|lint|build|e2e|\/check\b/i;

interface Heading {
  readonly start: number;
  readonly indent: number;
}

/** Classifies the text around an offset. Offsets are in bytes, and must be asked for in order. */
class RegionReader {
  readonly #path: string;
  readonly #bytes: Buffer;
  /** The lines that the last one read is indented under, and that line. */
  readonly #headings: Heading[] = [];
  #nextLine = 0;

  constructor(path: string, bytes: Buffer) {
    this.#path = path;
    this.#bytes = bytes;
  }

  /** Refines `kind`, which the path gave, by the start of the file. */
  classifyFile(kind: PlaceKind): PlaceKind {
    if (kind !== 'source' && kind !== 'client' && kind !== 'deployment') return kind;
    const head = this.#text(0, REACH.head);
    if (OPENS_AS_DEVELOPMENT.test(head) || (isComposeName(baseName(this.#path)) && this.#isLocalStack(head)))
      return 'development';
    if (kind === 'deployment') return kind;
    if (namesDevelopmentStage(this.#path) && !DEPLOYED_OBJECT.test(head)) return 'development';
    if (this.#bytes.length > MAX_SETTINGS_BYTES && !WRITTEN_BY_HAND.test(this.#path)) return 'data';
    if (/\.(?:ya?ml|json)$/.test(this.#path)) {
      if (DEPLOYED_OBJECT.test(head)) return 'deployment';
      return API_DESCRIPTION.test(head) ? 'documentation' : kind;
    }
    if (SERVER_IMPORT.test(head)) return 'source';
    return /\.(?:m?[jt]s|java|kt)$/.test(this.#path) && CLIENT_IMPORT.test(head) ? 'client' : kind;
  }

  /** The kinds that the text round an offset shows signs of, the strongest first. */
  *listKindsAt(at: number, fileKind: PlaceKind): Generator<PlaceKind> {
    const [line = '', above = ''] = this.#text(at - REACH.line, at)
      .split('\n')
      .reverse();
    const headings = this.#headingsAt(at).map(({ start, indent }) => this.#text(start + indent, start + indent + 120));
    if (DOC_COMMENT.test(line) || this.#isInDocstring(at) || this.#isInCodeBlock(at)) yield 'documentation';
    if (COMMENT.test(line) || this.#isInBlockComment(at)) yield 'comment';
    if (headings.some((heading) => TEST_HEADING.test(heading))) yield 'test';
    if (baseName(this.#path) === 'Makefile' && TEST_TARGET.test(headings[0] ?? '')) yield 'test-job';
    const isExample =
      FORM_PLACEHOLDER.test(line) ||
      CALLED_AN_EXAMPLE.test(line.trim() ? line.slice(-120) : above) ||
      INTRODUCES_AN_EXAMPLE.test(above) ||
      headings.some((heading) => EXAMPLE_HEADING.test(heading));
    if (isExample) yield 'example';
    if (fileKind === 'data' && SETS_UP_LOGIN.test(`${above} ${line}`)) yield 'source';
    if (fileKind === 'pipeline' && !this.#jobIsRemote(at)) yield 'test-job';
    if (PUBLIC_PREFIX.test(line.slice(-120))) yield 'client';
  }

  isInDevelopmentStage(at: number, fileKind: PlaceKind): boolean {
    const [top] = this.#headingsAt(at);
    if (top && DEVELOPMENT_SECTION.test(this.#text(top.start, top.start + 16))) return true;
    const reach = fileKind === 'env-file' ? REACH.head : REACH.nearby;
    return DEVELOPMENT_SETTING.test(this.#text(at - reach, at + reach).replace(/^ {0,80}#.*/gm, ''));
  }

  /** Whether it sets up containers that nothing shows to be deployed. The Compose file at the root is the product's own. */
  isSideStack(): boolean {
    const path = this.#path;
    if (!path.includes('/') || namesProduction(path) || isInDeploymentFolder(path)) return false;
    if (!isComposeName(baseName(path))) return IN_LIBRARY.test(path) && MOUNTED_BY_COMPOSE.test(path);
    const text = this.#text(0, MAX_SETTINGS_BYTES);
    return !KEPT_RUNNING.test(text) && !PRODUCTION_SETTING.test(text);
  }

  #isLocalStack(head: string): boolean {
    if (/prod|staging/i.test(this.#path) || PRODUCTION_SETTING.test(head)) return false;
    // A stack that is left running restarts itself, or lies where deployments are kept.
    const isTemporary = IN_LIBRARY.test(this.#path) && !head.includes('restart:');
    const isServedLocally = [...head.matchAll(OWN_ADDRESS)].some(([, host = '']) => classifyHost(host) === 'loopback');
    return (
      isTemporary || isServedLocally || namesDevelopmentStage(this.#path) || LOCAL_STACK.some((sign) => sign.test(head))
    );
  }

  #text(from: number, to: number): string {
    return this.#bytes.toString('latin1', Math.max(0, from), to);
  }

  #headingsAt(at: number): readonly Heading[] {
    const bytes = this.#bytes;
    while (this.#nextLine <= at) {
      const start = this.#nextLine;
      const end = bytes.indexOf(0x0a, start);
      this.#nextLine = end < 0 ? Infinity : end + 1;
      let indent = 0;
      while (bytes[start + indent] === 0x20 || bytes[start + indent] === 0x09) indent++;
      const first = bytes[start + indent];
      if (first === 0x0a || first === 0x0d || first === 0x23) continue;
      if (indent === 0 && WRAPPED_DATA.test(this.#text(start, Math.min(start + REACH.line, this.#nextLine - 1))))
        continue;
      while ((this.#headings.at(-1)?.indent ?? -1) >= indent) this.#headings.pop();
      if (this.#headings.length < MAX_DEPTH) this.#headings.push({ start, indent });
    }
    return this.#headings;
  }

  #isInCodeBlock(at: number): boolean {
    const text = this.#text(at - REACH.nearby, at);
    return text.lastIndexOf('<pre') > text.lastIndexOf('</pre');
  }

  /** The bytes in which a comment or a docstring that holds the offset may open. Searching them copies nothing. */
  #reachBack(at: number): Buffer {
    return this.#bytes.subarray(Math.max(0, at - REACH.docstring), at);
  }

  #isInBlockComment(at: number): boolean {
    if (!BLOCK_COMMENT_FILE.test(this.#path)) return false;
    const bytes = this.#reachBack(at);
    const opening = bytes.lastIndexOf('/*');
    // Only a comment that opens its line: a glob in a string has the same marks.
    return (
      opening > bytes.lastIndexOf('*/') &&
      /(?:^|\n)[ \t]{0,80}$/.test(bytes.toString('latin1', Math.max(0, opening - 81), opening))
    );
  }

  #isInDocstring(at: number): boolean {
    const bytes = this.#reachBack(at);
    const quotes = Math.max(bytes.lastIndexOf('"""'), bytes.lastIndexOf("'''"));
    if (quotes < 0) return false;
    const before = bytes.toString('latin1', Math.max(0, quotes - REACH.line), quotes);
    return DOCSTRING_OPENING.some((opening) => opening.test(before));
  }

  /** Whether the CI job that holds the offset talks to a remote service. Outside a job, the whole file is asked. */
  #jobIsRemote(at: number): boolean {
    const [top, second] = this.#headingsAt(at);
    const isUnder = (key: RegExp) => top && key.test(this.#text(top.start, top.start + 16));
    const job = isUnder(/^jobs:/) ? second : isUnder(/^(?:env|variables):/) ? undefined : top;
    const rest = this.#text(job?.start ?? 0, (job?.start ?? 0) + REACH.job);
    const end = job ? rest.search(new RegExp(`\\n {0,${job.indent}}[^\\s#]`)) : -1;
    const text = end < 0 ? rest : rest.slice(0, end);
    const name = `${this.#path} ${job ? text.slice(0, text.indexOf('\n')) : ''}`;
    // An action's input is a credential for the service that the action calls.
    const isInput = this.#headingsAt(at).some(
      ({ start, indent }) => this.#text(start + indent, start + indent + 5) === 'with:',
    );
    if (isInput || DEPLOYS.test(name)) return true;
    return (
      !STARTS_SERVER.test(text) &&
      (CALLS_REMOTE.test(text) || !BUILDS_OR_TESTS.test(name + text.replaceAll('latest', '')))
    );
  }
}

export interface RegionRole extends PlaceRole {
  /** It sets up a development stage. Such a stage has secrets of its own, but calls real services with real ones. */
  readonly isDevelopmentStage?: boolean;
  /** It sets up containers that may be deployed, or may only serve tests. */
  readonly isSideStack?: boolean;
}

/**
 * What each region of a file is for, by its path and the text round it. Call the result with byte offsets, in order.
 * The kinds in `except` are skipped.
 */
export function createRoleFinder(
  { path, bytes }: SourceFile,
  except?: ReadonlySet<PlaceKind>,
): (at: number) => RegionRole {
  const regions = new RegionReader(path, bytes);
  const whole = placeRole(regions.classifyFile(classifyPath(path, except)));
  if (isOutsideProduct(whole)) return () => whole;
  const isDevelopmentPath = namesDevelopmentStage(path);
  const isSideStack = regions.isSideStack();
  return (at) => {
    const kind = [...regions.listKindsAt(at, whole.kind)].find((sign) => !except?.has(sign)) ?? whole.kind;
    return {
      ...placeRole(kind),
      isDevelopmentStage: isDevelopmentPath || regions.isInDevelopmentStage(at, whole.kind),
      isSideStack,
    };
  };
}
