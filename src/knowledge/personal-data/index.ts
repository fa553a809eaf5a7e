import type { Settings } from '../../core/config.js';
import { identifierPattern } from './identifiers.js';
import { type ShapeKind, SHAPES } from './shapes.js';

export type Privacy = Pick<Settings, 'privacy' | 'identifiers'>;

/** Offsets are in bytes. */
export interface PersonalDatum {
  readonly kind: ShapeKind | 'owner-identifier';
  readonly start: number;
  readonly end: number;
}

/** Owner identifiers first, then each shape's matches. Data of different kinds may overlap. */
export function findPersonalData(bytes: Buffer, { privacy, identifiers }: Privacy): PersonalDatum[] {
  const listed = identifiers.length > 0 ? identifierPattern(identifiers) : undefined;
  if (!privacy && !listed) return [];
  const text = bytes.toString('latin1');
  const found: PersonalDatum[] = [];
  for (const match of listed ? text.matchAll(listed) : []) {
    found.push({ kind: 'owner-identifier', start: match.index, end: match.index + match[0].length });
  }
  for (const { kind, pattern, isPersonal } of privacy ? SHAPES : []) {
    for (const match of text.matchAll(pattern)) {
      const start = match.index - (match.groups?.head?.length ?? 0);
      const end = match.index + match[0].length;
      if (isPersonal(text.slice(start, end))) found.push({ kind, start, end });
    }
  }
  return found;
}
