import MarkdownIt from 'markdown-it';

/** As near to GitHub's renderer as a test can get: tables, raw HTML and bare links. */
export const render = (markdown) => new MarkdownIt({ html: true, linkify: true }).render(markdown);

/** Text that would be a mention, link, image, table cell, heading or terminal command if it were let through. */
export const HOSTILE =
  '<img src=x onerror=alert(1)> </details> [a](http:evil) ![b](x) @octocat #12 | *c* _d_ `e www.evil.example ' +
  '\x1b[31m \u202e ##[add-mask]x\n::error::x\r# heading';
