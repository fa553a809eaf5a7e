const patterns = new WeakMap<readonly string[], RegExp | undefined>();

function asBytes(text: string): string {
  return Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
}

/** A character in each of its cases and Unicode forms, as UTF-8. */
function spellingsOf(character: string): string {
  const upper = character.toUpperCase();
  const lower = upper.toLowerCase();
  // Sigma alone has two small forms.
  const cases = [character, character.toLowerCase(), upper, lower, ...(upper === 'Σ' ? ['ς'] : [])];
  const spellings = new Set(cases.flatMap((spelling) => [spelling, spelling.normalize('NFD')]));
  return `(?:${[...spellings].map(asBytes).join('|')})`;
}

/** Matches any of the identifiers, the longest first, in text of one character a byte. */
export function identifierPattern(identifiers: readonly string[]): RegExp | undefined {
  if (!patterns.has(identifiers)) {
    const sources = identifiers
      .filter((identifier) => identifier.trim() !== '')
      .sort((a, b) => b.length - a.length)
      .map((identifier) => Array.from(identifier.normalize(), spellingsOf).join(''));
    patterns.set(identifiers, sources.length > 0 ? new RegExp(sources.join('|'), 'g') : undefined);
  }
  return patterns.get(identifiers);
}
