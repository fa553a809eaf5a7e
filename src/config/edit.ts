/** Adds `accept` entries to a config by editing spans of its text, so that its comments and layout stay. */
import { createScanner, findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import type { Acceptance } from '../core/config.js';
import { baseName } from '../core/paths.js';
import type { Edit } from '../core/rule.js';
import type { SourceFile } from '../core/source-file.js';

const endOf = ({ offset, length }: Node): number => offset + length;

const indentAt = (file: SourceFile, offset: number): string =>
  /^[ \t]*/.exec(file.line(file.position(offset).line))?.[0] ?? '';

const isOnOneLine = (file: SourceFile, from: number, to: number): boolean => !file.text.slice(from, to).includes('\n');

function formatEntry(entry: Acceptance): string {
  return `{ ${Object.entries(entry)
    .map(([name, value]) => `"${name}": ${JSON.stringify(value)}`)
    .join(', ')} }`;
}

function isFollowedByComma({ text }: SourceFile, node: Node): boolean {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',';
}

/** Adds members at the end of an object or a list, after any comment there. A member may span lines. */
function append(file: SourceFile, container: Node, members: readonly string[], step: string): Edit[] {
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const afterContent = file.text.slice(0, close).trimEnd().length;
  const outer = indentAt(file, container.offset);
  const indent = last && !isOnOneLine(file, container.offset, last.offset) ? indentAt(file, last.offset) : outer + step;
  const hasTrailingComma = last !== undefined && isFollowedByComma(file, last);
  const lines = `\n${members.join(',\n')}${hasTrailingComma ? ',' : ''}`.replaceAll('\n', `\n${indent}`);
  return [
    ...(last && !hasTrailingComma ? [{ at: file.span(endOf(last)), text: ',' }] : []),
    isOnOneLine(file, afterContent, close)
      ? { at: file.span(afterContent, close), text: `${lines}\n${outer}` }
      : { at: file.span(afterContent), text: lines },
  ];
}

/** Gives an entry that is there already its new reason and date. With no new date it keeps the one that it has. */
function renew(file: SourceFile, node: Node, { reason, expires }: Acceptance): Edit[] {
  const oldReason = findNodeAtLocation(node, ['reason']) as Node;
  const oldDate = findNodeAtLocation(node, ['expires']);
  const replace = (old: Node, text: string) => ({ at: file.span(old.offset, endOf(old)), text });
  const addedDate = expires && !oldDate ? `, "expires": "${expires}"` : '';
  return [
    replace(oldReason, JSON.stringify(reason) + addedDate),
    ...(expires && oldDate ? [replace(oldDate, `"${expires}"`)] : []),
  ];
}

/** `file` is a valid config, a blank one, or a `package.json` with a valid `ciguard` key. */
export function addAcceptances(file: SourceFile, entries: readonly Acceptance[]): Edit[] {
  const { text } = file;
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const property = `"accept": [\n${entries.map((entry) => step + formatEntry(entry)).join(',\n')}\n]`;
  const root = parseTree(text, [], { allowTrailingComma: true });
  const config = root && (baseName(file.path) === 'package.json' ? findNodeAtLocation(root, ['ciguard']) : root);
  if (!config) {
    const lead = text === '' || text.endsWith('\n') ? '' : '\n';
    return [{ at: file.span(text.length), text: `${lead}{${`\n${property}`.replaceAll('\n', `\n${step}`)}\n}\n` }];
  }
  const list = findNodeAtLocation(config, ['accept']);
  if (!list) return append(file, config, [property], step);

  const findOld = ({ fingerprint }: Acceptance) =>
    list.children?.find((node) => findNodeAtLocation(node, ['fingerprint'])?.value === fingerprint);
  const added = entries.filter((entry) => !findOld(entry)).map(formatEntry);
  const renewals = entries.flatMap((entry) => {
    const old = findOld(entry);
    return old ? renew(file, old, entry) : [];
  });
  return added.length > 0 ? [...renewals, ...append(file, list, added, step)] : renewals;
}
