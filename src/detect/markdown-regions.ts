export type Region = 'prose' | 'quoted' | 'comment';

const REGIONS: readonly Region[] = ['prose', 'quoted', 'comment'];

const FENCE = /^[ \t]{0,40}(?:[-*+] |\d{1,3}[.)] )?(?<fence>`{3,40}(?![^\n]{0,200}`)|~{3,40})/;
const BLOCK_QUOTE = /^[ \t]{0,40}>[^\n]*/;
const CODE_SPAN = /(?<!`)(?<ticks>`{1,3})(?!`)[^\n]{1,600}?(?<!`)\k<ticks>(?!`)/;
/** It may wrap, but not past its paragraph. An apostrophe opens none. */
const QUOTATION =
  /(?<![\w"])"(?=\S)(?:[^"\n]|\n(?!\n)){1,600}"|“[^“”]{1,600}”|[«「][^«»「」]{1,600}[»」]|(?<![\w'’])['‘](?=\S)(?:[^'’\n]|['’](?=\w)){1,300}['’](?!\w)/;
const OPENING = [FENCE, /<!--/, BLOCK_QUOTE, CODE_SPAN, QUOTATION].map(({ source }) => source).join('|');

const AFTER_KEY = /(?:^|\n)[\w-]{1,40}: {1,4}$/;

/** In front matter, the quotes around a whole value are YAML's and quote nobody. */
function frontMatterLength(text: string): number {
  return text.startsWith('---') ? text.indexOf('\n---') : 0;
}

/** Where the text of a fence ends. One that is never closed runs to the end, as it renders. */
function endOfFence(text: string, from: number, fence: string): number {
  const closing = new RegExp(String.raw`\n[ \t]{0,40}${fence}${fence.charAt(0)}{0,40}[ \t\r]{0,40}$`, 'gm');
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : text.length;
}

/** Tells a Markdown text's own prose from what it quotes, and from the comments that its rendered page hides. */
export class MarkdownRegions {
  readonly #regions: Uint8Array;

  constructor(text: string) {
    this.#regions = new Uint8Array(text.length);
    const opening = new RegExp(OPENING, 'gm');
    const bodyStart = frontMatterLength(text);
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
      if (
        match.index < bodyStart &&
        /^["']/.test(match[0]) &&
        AFTER_KEY.test(text.slice(Math.max(0, match.index - 48), match.index))
      ) {
        opening.lastIndex = match.index + 1;
        continue;
      }
      const fence = match.groups?.fence;
      const isComment = match[0] === '<!--';
      if (fence) opening.lastIndex = endOfFence(text, opening.lastIndex, fence);
      if (isComment) {
        const close = text.indexOf('-->', match.index + 2);
        opening.lastIndex = close < 0 ? text.length : close + '-->'.length;
      }
      this.#regions.fill(REGIONS.indexOf(isComment ? 'comment' : 'quoted'), match.index, opening.lastIndex);
    }
  }

  at(offset: number): Region {
    return REGIONS[this.#regions[offset] ?? 0] ?? 'prose';
  }
}
