function isWordByte(byte = 0): boolean {
  const letter = byte | 0x20;
  return (letter >= 0x61 && letter <= 0x7a) || (byte >= 0x30 && byte <= 0x39) || byte === 0x5f;
}

/** Whether no letter, digit or underscore touches these bytes. */
export function standsAlone(bytes: Buffer, start: number, length: number): boolean {
  return !isWordByte(bytes[start - 1]) && !isWordByte(bytes[start + length]);
}

export function holdsWord(bytes: Buffer, word: string): boolean {
  for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + word.length)) {
    if (standsAlone(bytes, at, word.length)) return true;
  }
  return false;
}
