import type { Span } from '../../../core/source-file.js';
import type { DataNode, LocatedText, SyntaxFault } from '../../../syntax/data/node.js';
import type { Client } from '../file-kinds.js';

/** A named value. One that is part of a longer string lies at that string. */
export interface Setting {
  readonly kind: 'variable' | 'header' | 'flag';
  readonly name: string;
  readonly value: LocatedText;
}

/** A program that a command line ends up running, past any shell or wrapper. */
export interface Launch {
  /** In lower case, with no folder or extension. */
  readonly program: string;
  readonly args: readonly LocatedText[];
}

export type Payload = 'download' | 'decoded' | 'environment' | 'key-file';

/** A payload that a command line runs as code, or sends away. */
export interface Hazard {
  readonly payload: Payload;
  readonly at: LocatedText;
}

/** Something that the client starts, connects to or configures: a server, a hook or the session itself. */
export interface Subject {
  /** For messages, to follow "the". */
  readonly label: string;
  /** Tells it from the others in its file. */
  readonly name: string;
  readonly settings: readonly Setting[];
  /** Its own URL and those among its arguments. */
  readonly urls: readonly LocatedText[];
  readonly launches: readonly Launch[];
  readonly hazards: readonly Hazard[];
}

export interface Server extends Subject {
  readonly node: DataNode;
  readonly hasCommandOrUrl: boolean;
  /** The packages and programs that the project installs, which npx finds without a download. */
  readonly installed: ReadonlySet<string>;
}

export interface SettingsFile {
  readonly client: Client;
  readonly root: DataNode;
  readonly error: SyntaxFault | undefined;
  /** False for a personal settings file that git does not track. */
  readonly isShared: boolean;
  readonly servers: readonly Server[];
  readonly repeatedServers: readonly { readonly name: string; readonly at: Span }[];
  readonly hooks: readonly Subject[];
  /** The `env` that the client applies to itself and to all that it starts. */
  readonly session: Subject;
}
