import { kindsOfPath } from './paths.js';
import { type PlaceRole, placeRole } from './role.js';

export type { PlaceKind, PlaceRole, Role } from './role.js';

/** What a file is for. */
export function roleOf(path: string): PlaceRole {
  const [kind = 'source'] = kindsOfPath(path);
  return placeRole(kind);
}
