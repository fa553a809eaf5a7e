/** Offsets in bytes. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** What makes a provider's token less than a long-lived key to live data. */
export type Grade = 'key-id' | 'key-secret' | 'temporary' | 'test-mode' | 'webhook' | 'shared-prefix' | 'self-made';

export interface Credential extends Extent {
  /** A provider's id, `private-key`, `connection-string`, `jwt` or `high-entropy`. */
  readonly kind: string;
  /** What it is, as a noun phrase that is safe to print: "GitHub personal access token". */
  readonly what: string;
  /** The secret itself, decoded if it was encoded. */
  readonly value: string;
  /** The name that it stands under. */
  readonly name?: string | undefined;
  /** It has a vendor's own prefix or shape, so it does not owe the finding to its name. */
  readonly marked?: boolean;
  /** Short or weak enough that its hash would give it away. */
  readonly guessable?: boolean;
  /** Why it cannot work, if it cannot: "its checksum is wrong". */
  readonly defect?: string | undefined;
  /** Why it is worth less than its kind suggests: "it is encrypted with a passphrase". */
  readonly weakness?: string | undefined;
  readonly grade?: Grade | undefined;
  /** It carries a checksum, which holds. */
  readonly isChecked?: boolean;
  /** Its provider means some such keys to be put in pages and apps. */
  readonly mayBePublic?: boolean;
  /** For a login: the host in lower case, and whether a person chose the password. */
  readonly host?: string;
  readonly isWeak?: boolean;
  /** The outermost encoding that hid it. */
  readonly encoding?: string;
}

/** Where claims overlap, the lowest rank stands. */
export const RANK = { provider: 0, looseProvider: 1, privateKey: 2, connection: 3, jwt: 4, assignment: 5 } as const;

/** A detector's verdict on some bytes. One with no credential says they are harmless, which silences later ranks. */
export interface Claim extends Extent {
  readonly rank: number;
  readonly credential?: Omit<Credential, keyof Extent> | undefined;
}

/** The bytes under examination: a file, or text decoded from part of one. */
export class Subject {
  readonly bytes: Buffer;
  readonly path: string;
  /** How many decodings lie between the file and these bytes. */
  readonly layer: number;
  readonly claims: Claim[] = [];
  #text: string | undefined;

  constructor(bytes: Buffer, path: string, layer = 0) {
    this.bytes = bytes;
    this.path = path;
    this.layer = layer;
  }

  /** One character a byte, so that patterns can run on it and offsets agree. It is a copy, not a decoding. */
  get text(): string {
    return (this.#text ??= this.bytes.toString('latin1'));
  }

  /** The byte at an offset, or zero past the ends. A look at one can spare a file the copy that `text` makes. */
  byteAt(at: number): number {
    return at >= 0 && at < this.bytes.length ? (this.bytes[at] as number) : 0;
  }

  /** Whether some ASCII stands at an offset, in that letter case. */
  has(text: string, at: number): boolean {
    for (let offset = 0; offset < text.length; offset++) {
      if (this.byteAt(at + offset) !== text.charCodeAt(offset)) return false;
    }
    return true;
  }

  /** Runs a sticky pattern at an offset. */
  match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  matches(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.text);
  }

  before(at: number, length: number): string {
    return this.text.slice(Math.max(0, at - length), at);
  }

  after(at: number, length: number): string {
    return this.text.slice(at, at + length);
  }

  /** Up to `length` characters before the offset, on its line. */
  lineBefore(at: number, length: number): string {
    const text = this.before(at, length);
    return text.slice(text.lastIndexOf('\n') + 1);
  }
}

export interface Detector {
  /** Matched in any letter case. */
  readonly keywords: readonly string[];
  /**
   * Looks at one occurrence and adds its claims to the subject. Returns the offset before which it need not be called
   * again: a detector that reads far must say so, or repeating its keyword would make a scan quadratic.
   */
  examine(subject: Subject, at: number, keyword: string): number;
}

/** How far apart two fields of a client's configuration can be. */
export const CONFIG_SIZE = 400;

export interface Shape {
  /** Follows the provider's name in a message: "personal access token". */
  readonly what: string;
  /** Absent for a long-lived key to live data. */
  readonly grade?: Grade;
}

/** A token known by how it starts. */
export interface PrefixedFormat extends Shape {
  readonly prefixes: readonly string[];
  /** Sticky; what follows the prefix. Its first group, or else all of it, must look random. */
  readonly body: RegExp;
  /** The prefix only marks the place, as `AccountKey=` does, and is no part of the value. */
  readonly labelled?: true;
  /** Other things start this way too, so the body must be plainly random, and any other format comes first. */
  readonly loose?: true;
  /** Fits a body that is too short in some part to have been issued. */
  readonly partial?: RegExp;
  /** Whether the body's checksum holds, if it has one. */
  readonly checksum?: (body: string) => boolean | undefined;
  /** The provider means some keys of this format to be put in pages and apps. */
  readonly mayBePublic?: true;
  /** Whether its place shows that this one is meant to be published. */
  readonly isPublic?: (subject: Subject, token: Extent) => boolean;
  /** The other half of a pair, which has no prefix and is known by standing near this one. */
  readonly companion?: UnmarkedShape;
}

export interface UnmarkedShape extends Shape {
  /** Global. Its first group, or else all of it, must look random. */
  readonly token: RegExp;
}

/** A token too plain to know by itself, sought around a word. */
export interface NeighbourFormat extends UnmarkedShape {
  /** In any letter case. */
  readonly near: readonly string[];
}

/** A value known by the name that it is assigned to. */
export interface NamedFormat extends Shape {
  readonly name: RegExp;
  readonly value: RegExp;
}

/** A JWT known by what its payload says. */
export interface JwtFormat extends Shape {
  readonly role: string;
}

export type Format = PrefixedFormat | NeighbourFormat | NamedFormat | JwtFormat;

export interface Provider {
  /** Its rule is `secret/` and this. */
  readonly id: string;
  readonly name: string;
  /** Completes "Revoke it first, …". */
  readonly revoke: string;
  /** Completes "Whoever has it can …". */
  readonly grants: string;
  readonly formats: readonly [Format, ...Format[]];
}
