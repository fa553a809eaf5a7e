// Building blocks for GitHub's Markdown, in which repository text always renders as plain text.
import { visible } from './safe-text.js';

/** Markup and HTML; `_` only where it could open or close emphasis; and what makes a bare address a link. */
const ACTIVE = /[&<>[\]*`~|\\$@#]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi;

/** GitHub turns these into mentions, references, links, emoji and formulas after it renders, except inside `<code>`. */
const ACTIVE_AFTER_RENDERING = /[@$]|#\d|GH-\d|:\/\/|www\.|:[\w+-]{1,40}:/i;

const toEntity = (character: string): string => `&#${character.charCodeAt(0)};`;

function escapeMarkup(text: string): string {
  return text.replace(ACTIVE, toEntity);
}

/** Repository text as inline code. A backtick span would not do: it cannot hold every string inside a table. */
export function code(text: string): string {
  return `<code>${escapeMarkup(visible(text))}</code>`;
}

function escapeWords(text: string): string {
  return visible(text).replace(/\S+/g, (word) => (ACTIVE_AFTER_RENDERING.test(word) ? code(word) : escapeMarkup(word)));
}

/** Repository text as inline prose that renders as itself. A pair of backticks becomes inline code. */
export function prose(text: string): string {
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? code(part) : escapeWords(part)))
    .join('');
}

export function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  return [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A table in which every cell is plain text. */
export function proseTable(columns: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => prose(String(cell))));
  return table(columns.map(prose), cells);
}

export const joinBlocks = (blocks: readonly string[]): string => `${blocks.join('\n\n')}\n`;

export function folded(title: string, blocks: readonly string[], { open = false } = {}): string {
  return [
    open ? '<details open>' : '<details>',
    `<summary>${title}</summary>`,
    '',
    blocks.join('\n\n'),
    '',
    '</details>',
  ].join('\n');
}

/** A code block whose fence is longer than any run of backticks in it. */
export function fenced(text: string, language: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
