import { expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { PROJECT } from './support/cli.js';

const read = (path) => readFileSync(join(PROJECT, path), 'utf8');

const listFiles = (folder, ending) =>
  readdirSync(join(PROJECT, folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(ending));

/** GitHub's rule. No page repeats a heading that is linked to, so the suffix for a repeat is left out. */
const toAnchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const markdown = new MarkdownIt({ html: true });

function parsePage(path) {
  const tokens = markdown.parse(read(path), {});
  const anchors = tokens
    .filter((_, index) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) => toAnchor(content));
  const links = tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((href) => !URL.canParse(href))
    .map((href) => {
      const [file, anchor] = href.split('#');
      return { href, anchor, target: href.startsWith('#') ? path : posix.join(posix.dirname(path), file || '(empty)') };
    });
  return { anchors, links };
}

const MANUAL = listFiles('docs', '.md');
const OTHERS = ['README.md', 'CONTRIBUTING.md', 'SECURITY.md', 'CHANGELOG.md', 'bench/README.md'];
const PAGES = new Map([...MANUAL, ...OTHERS].map((path) => [path, parsePage(path)]));
const SOURCE = listFiles('src', '.ts').map(read).join('\n');

test('every relative link leads to a file, and every anchor to a heading', () => {
  const isBroken = ({ target, anchor }) =>
    anchor ? !PAGES.get(target)?.anchors.includes(anchor) : !existsSync(join(PROJECT, target));
  const broken = [...PAGES].flatMap(([path, { links }]) =>
    links.filter(isBroken).map(({ href }) => `${path}: ${href}`),
  );
  expect(broken).toEqual([]);
});

test("the index, which is also the site's sidebar, lists every page", () => {
  const indexes = ['docs/README.md', 'docs/rules/README.md'];
  const listed = indexes.flatMap((path) => PAGES.get(path).links.map(({ target }) => target));
  expect(MANUAL.filter((path) => !listed.includes(path))).toEqual(['docs/README.md']);
});

test('every page of the manual that the source names exists', () => {
  const named = SOURCE.match(/\bdocs\/[\w/-]+\.md/g);
  expect(named.filter((path) => !PAGES.has(path))).toEqual([]);
});

test('every message that the troubleshooting page quotes is in the source', () => {
  const messages = Array.from(read('docs/troubleshooting.md').matchAll(/^\| `(.+?)` +\|/gm), ([, text]) => text);
  const isInSource = (message) => message.split('…').every((part) => SOURCE.includes(part.trim()));
  expect(messages.length).toBeGreaterThan(30);
  expect(messages.filter((message) => !isInSource(message))).toEqual([]);
});
