export const MIB = 1024 * 1024;

/** `make(0)`, `make(1)` and so on. */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const repeat = (count, make, separator = '') => times(count, make).join(separator);

/** As many of `make(0)`, `make(1)` and so on as fit in `size` characters. */
export function fill(size, make) {
  const parts = [];
  for (let length = 0; ;) {
    const part = make(parts.length);
    if ((length += part.length) > size) return parts.join('');
    parts.push(part);
  }
}

/** An object whose entries are `make(0)`, `make(1)` and so on. */
export const object = (count, make) => Object.fromEntries(times(count, make));
