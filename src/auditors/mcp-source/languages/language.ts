import type { SourceFile } from '../../../core/source-file.js';
import type { SyntaxNode } from '../../../syntax/syntax-node.js';
import type { Parse } from '../../../syntax/tree-sitter.js';
import type { Operation } from '../evaluate/evaluator.js';
import type { ModuleResolver } from '../evaluate/program.js';
import type { IrModule, Semantics } from '../ir/nodes.js';
import type { HandlerRole } from '../model.js';
import type { Sdk } from '../sdk-defaults.js';

/** Stands for the receiver, `x` in `x.f()`, among the positions of a sink's arguments. */
export const RECEIVER = -1;

export type SinkKind =
  | 'read'
  | 'write'
  /** Reads or writes, by its mode. */
  | 'open'
  /** Opens a file or a folder as a document, a database or a repository. */
  | 'load'
  /** Writes its argument to a file, which may then be run. */
  | 'content'
  | 'shell'
  /** A shell on another machine or device. */
  | 'remote shell'
  | 'process'
  /** Runs the git command that the method is named after. */
  | 'git'
  | 'sql'
  /** Adds its text to a statement that a library builds. */
  | 'sql fragment'
  /** Binds values to the last statement. */
  | 'bind'
  /** Runs a query in a language other than SQL. */
  | 'query'
  | 'request'
  /** A request by something that takes `file:` URLs too, such as a browser. */
  | 'browse'
  /** Hands a URL to whichever application the system has for its scheme. */
  | 'launch'
  | 'eval'
  /** Evaluates a script in a browser's page. */
  | 'page script'
  /** Compiles a template whose expressions can run any code. */
  | 'template'
  /** Compiles a template that reaches only the data and helpers that it is given. */
  | 'limited template'
  /** Gets, sets or calls the member that its argument names. */
  | 'member'
  /** Loads the module or type that its argument names. */
  | 'module'
  | 'stdout'
  | 'log'
  | 'weak hash'
  | 'stdio transport'
  | 'http transport'
  | 'listener';

export interface Sink {
  readonly kind: SinkKind;
  /** Matched against the external path of the callee. */
  readonly callee: RegExp;
  /** The positions of the arguments that matter; the first by default. */
  readonly at?: readonly number[];
  /** The names that those arguments can be given by. */
  readonly named?: RegExp;
  /** For an HTTP transport, the SDK whose default decides whether it checks the Host header. */
  readonly sdk?: Sdk;
}

export interface ResourceRegistration {
  readonly callee: RegExp;
  readonly role: HandlerRole;
  /** The handler gets every request of its kind, as it was sent. */
  readonly isRaw?: boolean;
}

export interface Registration {
  readonly callee: RegExp;
  /**
   * `list` takes tools that were noted where they were made. `dispatcher` registers one handler for every tool, and
   * `mount` gives one server's tools to another.
   */
  readonly kind: 'tool' | 'list' | 'dispatcher' | 'mount' | 'server';
}

/** Each row pairs a pattern for an external path, such as `os.path.join`, with the model of that function or value. */
type OperationTable = readonly (readonly [RegExp, Operation])[];

/** What the analysis knows of a language's MCP SDKs, standard library and popular packages. */
export interface Library {
  readonly registrations: readonly Registration[];
  /** The calls that register a handler of resources or prompts. */
  readonly resources: readonly ResourceRegistration[];
  /** How a handler gets the arguments: as one object, as a parameter each, or by the types of its parameters. */
  readonly passes: 'object' | 'parameters' | 'types';
  /** The SDK checks a dispatcher's arguments against the schemas that the tools declare. */
  readonly validatesDeclaredSchemas?: boolean;
  /** A listener that is given no host binds every interface. */
  readonly listensEverywhere?: boolean;
  /** Values that are read and not called, such as `process.env`. */
  readonly constants: OperationTable;
  readonly functions: OperationTable;
  readonly sinks: readonly Sink[];
  /** Matches code that sends the console's output to stderr. */
  readonly redirectsStdout?: RegExp;
}

export interface Language extends Library {
  /** The name in the report's table of tools. */
  readonly title: string;
  /** Whether a file that does not import an SDK may still declare tools or start the server. */
  mayDeclareTools(text: string): boolean;
  /** Matches the use of a library that makes tools in a way that is not modelled, such as from an OpenAPI document. */
  readonly generatesTools?: RegExp;
  /** Matches each import, with its specifier as the first group. */
  readonly imports?: RegExp;
  /** Matches every file that gives a class a method. Other files are not parsed in a search for one. */
  readonly classKeyword: RegExp;
  /** A sticky pattern that matches at the name in each definition of a method, and at few calls of one. */
  readonly atMethodName: RegExp;
  /** A global pattern for each definition of a method up to its name, where a keyword marks it. Only these are searched. */
  readonly methodHeads?: RegExp;
  /** Matches every file that takes all the names of another. Without it, any file may. */
  readonly starImport?: RegExp;
  /** Matches an import of a test runner. Such a file is no part of a server, whatever its path. */
  readonly testImport?: RegExp;

  /** The name of the tree-sitter grammar that parses the file. */
  grammar(path: string): string;
  /** A quicker parser than that grammar, which gives undefined for a text that it leaves to it. */
  readonly parseQuickly?: Parse;
  /** Replaces each line end that the grammar does not know with a line feed. The length must not change. */
  withLineFeeds?(text: string): string;
  lower(root: SyntaxNode): IrModule;
  readonly semantics: Semantics;

  /** Matches the paths of the files that configure imports, such as `go.mod`. They go to `createResolver`. */
  readonly settingsFile?: RegExp;
  createResolver(files: ReadonlyMap<string, SourceFile>, settings: readonly SourceFile[]): ModuleResolver;
}

/** What every scan needs to find the servers. The language itself brings in the evaluator, so it is loaded on demand. */
export interface LanguageEntry {
  /** Matches the path of a source file. */
  readonly extension: RegExp;
  /** Every import of an SDK holds one of these, so most files are ruled out without being decoded. */
  readonly sdkKeywords: readonly string[];
  /** Matches an import of the part of an SDK that servers use. */
  readonly serverImport: RegExp;
  load(): Promise<Language>;
}

/** A file that imports an SDK, or that has some other sign of a server. */
export interface ServerFile {
  readonly language: LanguageEntry;
  readonly importsSdk: boolean;
}
