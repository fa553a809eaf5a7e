import { LimitError } from '../../core/errors.js';

// What the credential detectors and their callers share, and what a row of the provider tables is made of.

/** Offsets in bytes. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** How a provider's token falls short of a long-lived key to live data. It lowers the token's class. */
export type TokenGrade =
  'key-id' | 'key-secret' | 'temporary' | 'dated' | 'test-mode' | 'webhook' | 'shared-prefix' | 'by-name' | 'self-made';

export interface Credential extends ByteRange {
  /** A provider's id, `private-key`, `connection-string`, `password`, `jwt` or `high-entropy`. */
  readonly kind: string;
  /** What it is, as a noun phrase that is safe to print: "GitHub personal access token". */
  readonly what: string;
  /** The secret itself, decoded if it was encoded. */
  readonly value: string;
  /** The name that it is assigned to. */
  readonly name?: string | undefined;
  /** Why its place shows it to be a secret, as a clause: "it is a value of a Kubernetes Secret". */
  readonly mark?: string | undefined;
  /** What a guessable value is counted under in its fingerprint, in place of its name. */
  readonly series?: string;
  /** It was recognised by a provider's prefix or shape, and so would be found under any name. */
  readonly hasProviderFormat?: boolean;
  /** It fits one of the user's own patterns. */
  readonly isCustom?: boolean;
  /** Short or weak enough to be guessed from its hash, which must then stay out of fingerprints. */
  readonly isGuessable?: boolean;
  /** Why it cannot work, if it cannot: "its checksum is wrong". */
  readonly defect?: string | undefined;
  /** Why it is worth less than its kind suggests: "it is encrypted with a passphrase". */
  readonly weakness?: string | undefined;
  readonly grade?: TokenGrade | undefined;
  readonly hasValidChecksum?: boolean;
  /** Its provider means some such keys to be put in pages and apps. */
  readonly mayBePublic?: boolean;
  /** For a login: the host in lower case, and whether a person chose the password. */
  readonly host?: string;
  readonly isWeak?: boolean;
  /** The outermost encoding that hid it. */
  readonly encoding?: string;
  /** What release 0.1.0 found here instead. Users have stored fingerprints and comments that name it. */
  readonly formerly?: Omit<Credential, keyof ByteRange> | undefined;
}

/** A fixed date, the start of 2025, keeps scans repeatable. */
const EXPIRY_CUTOFF = Date.UTC(2025, 0) / 1000;
const BRIEF_SECONDS = 7 * 24 * 3600;

/** What a token's own dates, in seconds since 1970, say against it. */
export function judgeLifetime(issued: unknown, expires: unknown): Pick<Credential, 'defect' | 'weakness'> {
  if (typeof expires !== 'number') return {};
  const isBrief = typeof issued === 'number' && expires - issued <= BRIEF_SECONDS;
  return {
    defect: expires < EXPIRY_CUTOFF ? 'it expired before 2025' : undefined,
    weakness: isBrief ? 'it was made to last a week or less' : undefined,
  };
}

/** Where candidates overlap, the one with the lowest rank is kept. */
export const RANK = {
  provider: 0,
  looseProvider: 1,
  privateKey: 2,
  connection: 3,
  jwt: 4,
  assignment: 5,
  context: 6,
} as const;

/** A detector's match. One with no credential marks its bytes as harmless, so that no higher rank reports them. */
export interface CandidateMatch extends ByteRange {
  readonly rank: number;
  readonly credential?: Omit<Credential, keyof ByteRange> | undefined;
  /** Release 0.1.0 could not find it, so it may take the place of a finding that users have waived. */
  readonly isAdded?: boolean;
  /** For an added candidate, the one that would have been kept without it. */
  readonly displaced?: CandidateMatch | undefined;
}

const SETTINGS_REACH = 400;

/** What each step of a search costs, in units of about a quarter of a microsecond. */
export const WORK = { keyword: 1, character: 1 / 16, match: 12, value: 100, candidate: 200, login: 500, finding: 1000 };
export const MAX_WORK = 10_000_000;

/** The bytes being scanned: a file, or text decoded from part of one. */
export class Subject {
  readonly bytes: Buffer;
  readonly path: string;
  /** How many decodings lie between the file and these bytes. */
  readonly layer: number;
  readonly candidates: CandidateMatch[] = [];
  #text: string | undefined;

  /** Shared by a file and all that is decoded from it. */
  readonly #spent: { work: number };

  /** `encoded` is the subject that these bytes were decoded from. */
  constructor(bytes: Buffer, path: string, encoded?: Subject, spent = { work: 0 }) {
    this.bytes = bytes;
    this.path = path;
    this.layer = encoded ? encoded.layer + 1 : 0;
    this.#spent = encoded ? encoded.#spent : spent;
  }

  /** Throws `LimitError` once a file has cost a few seconds, as only one that is made of near misses does. */
  spend(work: number): void {
    if ((this.#spent.work += work) > MAX_WORK)
      throw new LimitError('The search for secrets reached its limit of work.');
  }

  /** The bytes as Latin-1, so that a pattern's offsets are byte offsets. */
  get text(): string {
    return (this.#text ??= this.bytes.toString('latin1'));
  }

  /** Whether some ASCII is at an offset, in that letter case. It reads the bytes, which avoids building `text`. */
  has(text: string, at: number): boolean {
    for (let offset = 0; offset < text.length; offset++) {
      if (this.bytes[at + offset] !== text.charCodeAt(offset)) return false;
    }
    return true;
  }

  /** Runs a sticky pattern at an offset. */
  match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(this.text);
    this.spend(match ? WORK.match : WORK.keyword);
    return match;
  }

  matches(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.text);
  }

  before(at: number, length: number): string {
    this.spend(Math.min(length, at) * WORK.character);
    return this.text.slice(Math.max(0, at - length), at);
  }

  after(at: number, length: number): string {
    return this.text.slice(at, at + length);
  }

  /** The few lines on either side of a range, where other fields of the same settings would be. */
  around({ start, end }: ByteRange): string {
    return this.before(start, SETTINGS_REACH) + this.after(end, SETTINGS_REACH);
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
   * Checks one occurrence of a keyword and adds its candidates to the subject. Returns the offset up to which further
   * occurrences are skipped. A detector that reads far must skip as far, or a repeated keyword makes a scan quadratic.
   */
  detect(subject: Subject, at: number, keyword: string): number;
}

export interface FormatBase {
  /** Follows the provider's name in a message: "personal access token". */
  readonly what: string;
  /** Absent for a long-lived key to live data. */
  readonly grade?: TokenGrade;
  /** Why every token of the format is worth less than a provider's usually is, as a clause. */
  readonly weakness?: string;
}

/** A token known by how it starts or, with `lead`, by a marker inside it. */
export interface PrefixedFormat extends FormatBase {
  readonly prefixes: readonly string[];
  /** Sticky; what follows the prefix. Its first group, or else all of it, must look random. */
  readonly body: RegExp;
  /**
   * Sticky; a lookbehind from the marker, whose first group is the start of the token. Where that is longer than the
   * body, it (or the second group) is what must look random.
   */
  readonly lead?: RegExp;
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
  /** Whether the text around the token shows that it is meant to be published. */
  readonly isPublic?: (subject: Subject, token: ByteRange) => boolean;
  /** Whether the text around the token gives it this format. */
  readonly applies?: (subject: Subject, token: ByteRange) => boolean;
  /** What the text around the token says against it. */
  readonly inspect?: (subject: Subject, token: ByteRange) => Pick<Credential, 'defect' | 'weakness'>;
  /** The other half of a pair, which has no prefix and is recognised by being near this one. */
  readonly companion?: UnprefixedFormat;
}

export interface UnprefixedFormat extends FormatBase {
  /** Global. Its first group, or else all of it, must look random. */
  readonly token: RegExp;
}

/** A token with no distinctive prefix, which counts only near a word such as the provider's name. */
export interface NeighbourFormat extends UnprefixedFormat {
  /** In any letter case. */
  readonly near: readonly string[];
  /** The id that the token goes with, which must be nearby too. */
  readonly pairedWith?: RegExp;
}

/** A value known by the name that it is assigned to. */
interface NamedFormat extends FormatBase {
  readonly name: RegExp;
  readonly value: RegExp;
}

/** A value that `secret/high-entropy` would report, whose shape and name say which provider's it is. */
interface VendorNamedFormat extends FormatBase {
  /** The name must have every word of one phrase. With no phrases, the shape is enough. */
  readonly phrases: readonly string[];
  readonly shape: RegExp;
}

/** A JWT known by what its payload says. */
interface JwtFormat extends FormatBase {
  readonly claims: Readonly<Record<string, RegExp>>;
}

export type TokenFormat = PrefixedFormat | NeighbourFormat | NamedFormat | VendorNamedFormat | JwtFormat;

export interface Provider {
  /** Its rule is `secret/` and this. */
  readonly id: string;
  readonly name: string;
  /** Completes "Revoke it first, …". The default is the provider's account. */
  readonly revoke?: string;
  /** Completes "Whoever has it can …". */
  readonly grants: string;
  /** Where the prefixes, lengths and alphabets were read. */
  readonly sources: readonly [string, ...string[]];
  /** The formats of release 0.1.0. Stored fingerprints rest on what they match, so none is changed or added. */
  readonly original?: readonly TokenFormat[];
  readonly formats?: readonly TokenFormat[];
}

export function provider(id: string, name: string, facts: Omit<Provider, 'id' | 'name'>): Provider {
  return { id, name, ...facts };
}

type PrefixedOptions = Omit<PrefixedFormat, 'what' | 'prefixes' | 'body'>;
type FormatOptions = Omit<FormatBase, 'what'>;

export function prefixed(what: string, prefixes: string[], body: RegExp, options?: PrefixedOptions): PrefixedFormat {
  return { what, prefixes, body, ...options };
}

export function marked(what: string, lead: RegExp, markers: string[], body: RegExp, options?: PrefixedOptions) {
  return prefixed(what, markers, body, { lead, ...options });
}

export function near(
  what: string,
  words: string[],
  token: RegExp,
  options?: FormatOptions & Pick<NeighbourFormat, 'pairedWith'>,
): NeighbourFormat {
  return { what, near: words, token, ...options };
}

export function named(what: string, phrases: string[], shape: RegExp, options?: FormatOptions): VendorNamedFormat {
  return { what, phrases, shape, ...(phrases.length > 0 && { grade: 'by-name' }), ...options };
}
