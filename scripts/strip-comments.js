import { parse } from 'acorn';

/** Licence notices, and the bundler's marks that say which source file the code below comes from. */
const KEPT = /^!|@license|@preserve|copyright|CONCATENATED MODULE:|^#region /i;

/** Notes from one build tool to the next, each with the space that follows it. */
const TOOL_MARK = /^\/\*(?:\*+| ?(?:harmony \w+|binding|reexport|[@#]__PURE__) ?)\*\/ $/;

/** The line's indent and line end go with a comment that stands alone. */
function extentOf(code, { start, end }) {
  const lineStart = code.lastIndexOf('\n', start - 1) + 1;
  if (code[end] === '\n' && code.slice(lineStart, start).trim() === '') return { from: lineStart, to: end + 1 };
  const followsAGap = start === lineStart || /[\s([]/.test(code[start - 1]);
  return followsAGap && TOOL_MARK.test(code.slice(start, end + 1)) ? { from: start, to: end + 1 } : undefined;
}

/**
 * A module without the comments that have lines of their own, which are a quarter of the compressed bundle. Names,
 * layout and code stay as they are. So does a comment that shares a line with code, unless it is a build tool's mark.
 */
export function stripComments(code) {
  const comments = [];
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', onComment: comments });
  let stripped = '';
  let at = 0;
  for (const comment of comments) {
    const extent = extentOf(code, comment);
    if (!extent || KEPT.test(comment.value)) continue;
    stripped += code.slice(at, extent.from);
    at = extent.to;
  }
  return stripped + code.slice(at);
}
