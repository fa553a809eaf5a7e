export type Region = 'prose' | 'quoted' | 'comment';

const REGIONS: readonly Region[] = ['prose', 'quoted', 'comment'];

const FENCE = /^[ \t]{0,40}(?:[-*+] |\d{1,3}[.)] )?(?<fence>`{3,40}(?![^\n]{0,200}`)|~{3,40})/;
const BLOCK_QUOTE = /^[ \t]{0,40}>[^\n]*/;
const CODE_SPAN = /(?<!`)(?<ticks>`{1,3})(?!`)[^\n]{1,600}?(?<!`)\k<ticks>(?!`)/;
/** It may wrap, but not past its paragraph. An apostrophe opens none. */
const QUOTATION =
  /(?<![\w"])"(?=\S)(?:[^"\n]|\n(?!\n)){1,600}"|“[^“”]{1,600}”|[«「][^«»「」]{1,600}[»」]|(?<![\w'’])['‘](?=\S)(?:[^'’\n]|['’](?=\w)){1,300}['’](?!\w)/;
const OPENING = [FENCE, /<!--/, BLOCK_QUOTE, CODE_SPAN, QUOTATION].map(({ source }) => source).join('|');

const KEY_REACH = 48;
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

function isYamlValue(text: string, { 0: opening, index }: RegExpExecArray): boolean {
  return /^["']/.test(opening) && AFTER_KEY.test(text.slice(Math.max(0, index - KEY_REACH), index));
}

/** Tells a Markdown text's own prose from what it quotes, and from the comments that its rendered page hides. */
export class MarkdownRegions {
  readonly #regions: Uint8Array;

  constructor(text: string) {
    this.#regions = new Uint8Array(text.length);
    const openings = new RegExp(OPENING, 'gm');
    const bodyStart = frontMatterLength(text);
    const lastClose = text.lastIndexOf('-->');
    for (let match = openings.exec(text); match; match = openings.exec(text)) {
      const { 0: opening, index: start, groups } = match;
      let [region, end]: [Region, number] = ['quoted', openings.lastIndex];
      if (groups?.fence) end = endOfFence(text, end, groups.fence);
      else if (start < bodyStart && isYamlValue(text, match)) [region, end] = ['prose', start + 1];
      else if (opening === '<!--') {
        // Left open, a comment hides the rest of the page only if it starts its line.
        if (lastClose > start) [region, end] = ['comment', text.indexOf('-->', start) + '-->'.length];
        else [region, end] = start === 0 || text[start - 1] === '\n' ? ['comment', text.length] : ['prose', end];
      }
      this.#regions.fill(REGIONS.indexOf(region), start, end);
      openings.lastIndex = end;
    }
  }

  at(offset: number): Region {
    return REGIONS[this.#regions[offset] ?? 0] ?? 'prose';
  }
}
