// HTML templates in which repository text is always text.
import { visible } from '../safe-text.js';

/** HTML that is known to be safe. Anything else that goes into a template is escaped. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

export function toHtml(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(toHtml).join('');
  // `#` too, because the page may be printed into a log, where `##[` is a command.
  return visible(String(content)).replace(/[&<>"']|#(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(strings: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(strings.reduce((text, string, index) => text + toHtml(contents[index - 1]) + string));
}

/** Prose in which a pair of backticks marks code. */
export function withCode(text: string): Markup {
  const parts = text.replaceAll('\n', ' ').split(/`([^`]+)`/);
  return markup`${parts.map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))}`;
}

export const badge = (text: string, tone = ''): Markup => markup` <span class="badge ${tone}">${text}</span>`;

export function htmlTable(name: string, columns: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  const head = columns.map((column) => markup`<th>${column}</th>`);
  const body = rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`);
  return markup`<div class="table" tabindex="0" role="group" aria-label="${name}"><table><tr>${head}</tr>${body}</table></div>`;
}
