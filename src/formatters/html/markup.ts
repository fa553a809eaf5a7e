import { visible } from '../safe-text.js';

/** HTML that is known to be safe. Anything else that goes into a template is escaped. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function rendered(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (part === false || part === undefined) return '';
  if (typeof part === 'object') return part.map(rendered).join('');
  // `#` too, because the page may be printed into a log, where `##[` is a command.
  return visible(String(part)).replace(/[&<>"']|#(?=#)/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, string, index) => text + rendered(parts[index - 1]) + string));
}

/** Prose in which a pair of backticks marks code. */
export function withCode(text: string): Markup {
  const parts = text.replaceAll('\n', ' ').split(/`([^`]+)`/);
  return markup`${parts.map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))}`;
}
