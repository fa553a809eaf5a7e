import { parse } from 'acorn';

/** Licence notices, and the bundler's marks that say which source file the code below comes from. */
const KEPT = /^!|@license|@preserve|copyright|(?:CONCATENATED|EXTERNAL) MODULE:|^#region /i;

/** The line's indent and line end go with a comment that stands alone. */
function extentOf(code, { start, end }) {
  const lineStart = code.lastIndexOf('\n', start - 1) + 1;
  const standsAlone = code[end] === '\n' && code.slice(lineStart, start).trim() === '';
  return standsAlone ? { from: lineStart, to: end + 1, standsAlone } : { from: start, to: end, standsAlone };
}

/**
 * A module without the comments that have lines of their own, which are a quarter of the compressed bundle. Names,
 * layout and code stay as they are. A comment that shares a line with code stays too, since it may part two tokens.
 */
export function stripComments(code) {
  const comments = [];
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', onComment: comments });
  let stripped = '';
  let at = 0;
  for (const comment of comments) {
    const { from, to, standsAlone } = extentOf(code, comment);
    if (!standsAlone || KEPT.test(comment.value)) continue;
    stripped += code.slice(at, from);
    at = to;
  }
  return stripped + code.slice(at);
}
