export type Role = 'deployment' | 'server' | 'client' | 'data' | 'sample' | 'test' | 'copied';

/** Each kind of place: its role, and the words that complete "It is …" in a message. */
const PLACES = {
  copied: ['copied', 'in code that was copied from another project'],
  fixture: ['test', 'among test data'],
  test: ['test', 'in a test'],
  'test-support': ['test', 'in a place that is named for tests'],
  development: ['test', 'in settings for development'],
  'test-job': ['test', 'in a CI job that only builds or tests'],
  template: ['sample', 'in a template'],
  'env-template': ['sample', 'in an env template'],
  example: ['sample', 'in an example'],
  documentation: ['sample', 'in documentation'],
  comment: ['sample', 'in a comment'],
  'commit-message': ['sample', 'in the message of a commit or a tag'],
  translation: ['sample', 'among translations'],
  data: ['data', 'in a file of data'],
  'env-file': ['deployment', 'in an env file'],
  deployment: ['deployment', 'in settings that are deployed'],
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

export function placeRole(kind: PlaceKind): PlaceRole {
  const [role, where] = PLACES[kind];
  return { role, kind, where };
}
