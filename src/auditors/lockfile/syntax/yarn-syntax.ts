import type { SourceFile } from '../../../core/source-file.js';
import { PlacedNode } from '../../../syntax/data/placed-node.js';
import { InvalidFile } from '../fault.js';

const WORD = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^\s",:#][^\s,:]*`;
const VALUE = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[^\s"#]\S*(?!\S)`;
/** Indent, keys, then a value, or a colon alone that opens a block. */
const LINE = new RegExp(
  String.raw`( *)(?! )(?:((?:${WORD})(?:, *(?:${WORD}))*)(?:(:? +)(${VALUE})|:))?[ \t]*(?:#[^\n]*)?(?:\n|$)`,
  'y',
);
const WORDS = new RegExp(WORD, 'g');

function unquote(word: string): string {
  if (!word.startsWith('"')) return word;
  if (!word.includes('\\')) return word.slice(1, -1);
  try {
    return JSON.parse(word) as string;
  } catch {
    return word.slice(1, -1);
  }
}

/** The comma-joined keys in the name of a block. */
export function keysOf({ name }: PlacedNode): string[] {
  return (name.match(WORDS) ?? []).map(unquote);
}

/** Parses the syntax of Yarn 1, which is not YAML. A top-level block's name is left as written, for `keysOf`. */
export function parseYarnSyntax(file: SourceFile): readonly PlacedNode[] {
  const { text } = file;
  const top = new PlacedNode(file);
  top.kind = 'table';
  const open = [top];
  for (let at = 0; at < text.length; at = LINE.lastIndex) {
    LINE.lastIndex = at;
    const match = LINE.exec(text);
    const depth = (match?.[1]?.length ?? 0) / 2;
    const keys = match?.[2];
    if (match && keys === undefined) continue;
    const table = open[depth];
    if (keys === undefined || !table) {
      throw new InvalidFile(
        file.lineSpan(file.position(at).line),
        match ? 'the indentation is wrong' : 'unexpected text',
      );
    }
    const start = at + 2 * depth;
    const node = new PlacedNode(file, depth === 0 ? keys : unquote(keys), start, start + keys.length);
    table.add(node);
    open.length = depth + 1;
    const value = match?.[4];
    if (value === undefined) {
      node.kind = 'table';
      open.push(node);
    } else {
      node.start = node.end + (match?.[3]?.length ?? 0);
      node.end = node.start + value.length;
      node.setText(unquote(value));
    }
  }
  return top.members();
}
