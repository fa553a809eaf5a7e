export type Role = 'deployment' | 'server' | 'client' | 'sample' | 'test' | 'copied';

/** Each kind of place: its role, and the words that complete "It is …" in a message. */
const PLACES = {
  copied: ['copied', 'in code that was copied from another project'],
  fixture: ['test', 'among test data'],
  test: ['test', 'in a test'],
  'test-support': ['test', 'in a place that is named for tests'],
  development: ['test', 'in settings for development'],
  template: ['sample', 'in a template'],
  'env-template': ['sample', 'in an env template'],
  example: ['sample', 'among examples'],
  documentation: ['sample', 'in documentation'],
  translation: ['sample', 'among translations'],
  'env-file': ['deployment', 'in a committed env file'],
  deployment: ['deployment', 'in the settings of a deployment'],
  pipeline: ['deployment', 'in a CI job'],
  client: ['client', 'in code that ships to every user'],
  source: ['server', "in the project's own code or settings"],
} as const satisfies Record<string, readonly [Role, string]>;

export type PlaceKind = keyof typeof PLACES;

/** What a file, or a region of one, is for. */
export interface PlaceRole {
  readonly role: Role;
  readonly kind: PlaceKind;
  /** Completes "It is …". */
  readonly where: string;
}

export function placeRole(kind: PlaceKind, where: string = PLACES[kind][1]): PlaceRole {
  return { role: PLACES[kind][0], kind, where };
}
