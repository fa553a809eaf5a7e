import type { Extent, Grade, Subject } from './subject.js';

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
