import type { SourceFile } from '../../../core/source-file.js';
import type { Grammar, SyntaxNode } from '../../../syntax/tree-sitter.js';
import type { IrModule } from '../form/form.js';
import type { OperationTable } from '../library/operation.js';

/** How the files of a repository refer to each other. */
export interface ModuleResolver {
  /** The files of an imported module. Undefined for a library. */
  resolve(specifier: string, from: string): readonly string[] | undefined;
  /** The specifier of a module within a package. */
  submodule?(specifier: string, name: string): string;
  /** The files in which a name that needs no import may be declared, likeliest first. */
  peers?(from: string, name: string): readonly string[];
  /** The files that may hold more of a class. */
  classFiles?(from: string, name: string): readonly string[];
}

/** Stands for the receiver among the positions of a sink's arguments. */
export const RECEIVER = -1;

export type SinkKind =
  | 'read'
  | 'write'
  /** Reads or writes, by its mode. */
  | 'open'
  | 'shell'
  | 'process'
  /** Runs the git command that the method is named after. */
  | 'git'
  | 'sql'
  /** Binds values to the last statement. */
  | 'bind'
  | 'request'
  | 'eval'
  | 'stdout'
  | 'log'
  | 'weak hash'
  | 'stdio transport'
  | 'listener';

export interface Sink {
  readonly kind: SinkKind;
  /** Matched against the foreign path of the callee. */
  readonly callee: RegExp;
  /** The positions of the arguments that matter; the first by default. */
  readonly at?: readonly number[];
  /** The names that those arguments can be given by. */
  readonly named?: RegExp;
}

export interface Registration {
  readonly callee: RegExp;
  /** `dispatcher` registers one handler for every tool. */
  readonly kind: 'tool' | 'dispatcher' | 'server';
}

export interface Language {
  readonly title: string;
  grammar(path: string): Grammar;
  /** The text, at the same length, with a line feed for each line end that the grammar does not know. */
  withLineFeeds?(text: string): string;
  lower(root: SyntaxNode): IrModule;
  /** The files that tell where imports lead. */
  readonly settingsFile?: RegExp;
  createResolver(files: ReadonlyMap<string, SourceFile>, settings: readonly SourceFile[]): ModuleResolver;

  /** Matches every file that gives a class a method. */
  readonly classKeyword: RegExp;
  readonly hasBlockScope: boolean;
  readonly hasImplicitSelf?: boolean;
  /** `/` joins paths. */
  readonly dividesPaths?: boolean;
  /** An exception turned into text includes its stack trace. */
  readonly printsTraces?: boolean;
  /** `replace` changes only the first match, unless its pattern is global. */
  readonly replacesOnce?: boolean;
  /** A path joined to an absolute one is that one. */
  readonly joinRestartsAtRoot: boolean;
  /** A listener that is given no host binds every interface. */
  readonly listensEverywhere?: boolean;
  /** The SDK checks a dispatcher's arguments against the schemas that the tools declare. */
  readonly validatesDeclaredSchemas?: boolean;

  /** Whether a file that does not import the SDK may still declare tools or start the server. */
  mayDeclare(text: string): boolean;
  readonly registrations: readonly Registration[];
  /** How a handler gets the arguments: as one object, as a parameter each, or by the types of its parameters. */
  readonly passes: 'object' | 'parameters' | 'types';
  /** Values that are not called, by their foreign path. */
  readonly constants: OperationTable;
  readonly functions: OperationTable;
  readonly sinks: readonly Sink[];
  /** A setting that sends the console's output to stderr. */
  readonly redirectsStdout?: RegExp;
}
