import type { SourceFile } from '../../core/source-file.js';
import { kindOfPath, namesDevelopmentStage } from './paths.js';
import { Regions } from './regions.js';
import { type PlaceKind, type PlaceRole, placeRole, type Role } from './role.js';

export { isComposeName, namesDevelopmentStage } from './paths.js';
export { PUBLIC_PREFIX } from './regions.js';
export { type PlaceKind, type PlaceRole, placeRole, type Role } from './role.js';

/** Nothing within such a file makes it matter more. */
const SETTLED: readonly Role[] = ['sample', 'test', 'copied'];

const AROUND_CLIENT_CODE = new Set<PlaceKind>([
  'copied',
  'fixture',
  'test',
  'test-support',
  'example',
  'documentation',
  'data',
]);

/** Whether the role is that of code or settings that the product runs on. */
export const isLive = ({ role }: PlaceRole): boolean => role !== 'data' && !SETTLED.includes(role);

/** What a file is for, by its path. */
export function pathRole(path: string): PlaceRole {
  return placeRole(kindOfPath(path));
}

/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */
export function isClientCode(path: string): boolean {
  return /\.har$|^app\/src\/main\//.test(path) || kindOfPath(path, AROUND_CLIENT_CODE) === 'client';
}

export interface RegionRole extends PlaceRole {
  /** It sets up a development stage. Such a stage has secrets of its own, but calls real services with real ones. */
  readonly isDevelopmentStage?: boolean;
}

/**
 * What each region of a file is for, by its path and the text round it. The result takes offsets in bytes, in order.
 * Signs of the kinds in `except` are passed over.
 */
export function rolesIn({ path, bytes }: SourceFile, except?: ReadonlySet<PlaceKind>): (at: number) => RegionRole {
  const regions = new Regions(path, bytes);
  const whole = placeRole(regions.kindOfFile(kindOfPath(path, except)));
  if (SETTLED.includes(whole.role)) return () => whole;
  const isNamedSo = namesDevelopmentStage(path);
  return (at) => {
    const kind = [...regions.kindsAt(at, whole.kind)].find((sign) => !except?.has(sign)) ?? whole.kind;
    return { ...placeRole(kind), isDevelopmentStage: isNamedSo || regions.isInDevelopmentStage(at, whole.kind) };
  };
}
