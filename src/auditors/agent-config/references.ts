const FALLBACK = /\$\{\w{1,100}:-(?<fallback>[^{}]{1,2000})\}/g;
const REFERENCE = /\$[{(]|(?:^|[\s:=])\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|env:\w+|…)(?:$|[\s/])|\{\{|%[A-Z_]\w{1,60}%|^\{env:/;

/** What a value is when no variable is set: `${NAME:-fallback}` becomes its fallback. */
export function withFallbacks(text: string): string {
  return text.replace(FALLBACK, '$<fallback>');
}

/** Whether the client or the shell fills in some of the text. */
export function holdsReference(text: string): boolean {
  return REFERENCE.test(text);
}
