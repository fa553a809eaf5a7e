import type { Report } from '../core/report.js';

/** Control characters, line breaks, direction overrides, invisible text, and the stand-ins for bytes of a bad name. */
const UNPRINTABLE =
  /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\u200b\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Shows every character that would act on a terminal, or hide from a reader, as an escape. */
export function visible(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (found) => SHORT_ESCAPES[found] ?? `\\u{${(found.codePointAt(0) ?? 0).toString(16)}}`,
  );
}

/** Repository text as part of one log line. The runner obeys `##[…]` anywhere in a line, and `::…` at its start. */
export function logSafe(text: string): string {
  return visible(text)
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*)::/, '$1\\::');
}

export const logLines = (lines: readonly string[]): string => `${lines.map(logSafe).join('\n')}\n`;

/** JSON that parses to the same value but is harmless in a log. */
export function safeJson(value: unknown, { indent = 2 } = {}): string {
  const asEscapes = (found: string) =>
    found
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join('');
  const json = JSON.stringify(value, undefined, indent).replace(UNPRINTABLE, (found) =>
    found === '\n' ? found : asEscapes(found),
  );
  return `${json.replaceAll('##[', '#\\u0023[')}\n`;
}

/** The report as it is stored. It never holds source text. */
export function formatJson({ excerpts, fixes, offers, ...report }: Report): string {
  return safeJson(report);
}
