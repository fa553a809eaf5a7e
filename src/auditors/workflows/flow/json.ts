import type { Primitive } from '../../../syntax/expression.js';
import {
  allOrigins,
  carrying,
  constant,
  HOLE,
  isConstant,
  objectOf,
  SAFE,
  structureOf,
  textOf,
  type Value,
} from './value.js';

const MAX_DEPTH = 32;

/** JSON escapes line ends and double quotes, and nothing else that a shell cares about. */
export function serialised(value: Value): Value {
  const origins = allOrigins(value).map((origin) => ({ ...origin, multiline: false, json: true }));
  const inside =
    value.structure ??
    structureOf(
      () => value,
      () => value.origins,
    );
  return { known: HOLE, origins, structure: inside };
}

function fromData(data: unknown, depth: number): Value {
  if (typeof data !== 'object' || data === null) return constant(data as Primitive);
  if (depth > MAX_DEPTH) return SAFE;
  return objectOf(new Map(Object.entries(data).map(([key, item]) => [key.toLowerCase(), fromData(item, depth + 1)])));
}

export function deserialised(value: Value): Value {
  if (!isConstant(value)) return { ...value, origins: value.origins.map((origin) => ({ ...origin, json: false })) };
  try {
    return { ...fromData(JSON.parse(textOf(value)), 0), whenTrue: value.whenTrue };
  } catch {
    return carrying(value.origins);
  }
}
