const PLAIN_NAME = /^[\w@][\w@./+-]{0,79}$/;

/** `server "docs"`. A name is free text that could carry a message of its own, so any but a plain one is left out. */
export function named(noun: string, name: string): string {
  return PLAIN_NAME.test(name) ? `${noun} "${name}"` : noun;
}
