// Builds the site from docs/, whose pages are written for GitHub.
import { readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { defineConfig } from 'vitepress';

const DOCS = resolve(import.meta.dirname, '../../docs');

// The workflow sets these. A local build knows no address, so what lies outside docs/ is not linked.
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_SHA, SITE_BASE = '/' } = process.env;
const repositoryUrl = GITHUB_REPOSITORY && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;

const asIndex = (path) => path.replace(/(^|\/)README\.md/, '$1index.md');

/** The manual's index is the only list of pages: each of its headings is a group, and each item's first link a page. */
function readSidebar() {
  const [, ...sections] = readFileSync(resolve(DOCS, 'README.md'), 'utf8').split(/^## /m);
  return sections.map((section) => ({
    text: section.slice(0, section.indexOf('\n')),
    items: [...section.matchAll(/^- \[(.+?)\]\((?!\.\.)(.+?)\)/gm)].map(([, text, path]) => {
      return { text, link: `/${asIndex(path)}` };
    }),
  }));
}

/** A link that leaves docs/, such as one to a source file, leads to the repository. */
function rewriteLinks({ tokens, env }) {
  for (const { children } of tokens) {
    for (const [index, token] of (children ?? []).entries()) {
      const href = token.type === 'link_open' && token.attrGet('href');
      if (!href || URL.canParse(href)) continue;
      const path = posix.join('docs', posix.dirname(env.relativePath), href);
      const isPage = path.startsWith('docs/') && /^#|\.md(?:#|$)/.test(href);
      if (isPage) token.attrSet('href', asIndex(href));
      else if (repositoryUrl) token.attrSet('href', `${repositoryUrl}/blob/${GITHUB_SHA}/${path}`);
      else {
        const close = children.slice(index).find(({ type }) => type === 'link_close');
        token.type = close.type = 'text';
      }
    }
  }
}

/** GitHub's anchors, so that one link works in both places. */
const slugify = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** The pages lie outside this package, where Vite cannot find Vue. Node can, when it renders them from in here. */
const externalVue = {
  name: 'external-vue',
  enforce: 'pre',
  resolveId: (id, _, { ssr }) => (ssr && /^vue(?:\/|$)/.test(id) ? { id, external: true } : null),
};

export default defineConfig({
  title: 'ci-guard',
  description: 'Audits a repository before a merge: workflows, secrets, dependencies and MCP servers.',
  srcDir: DOCS,
  base: SITE_BASE,
  rewrites: asIndex,
  markdown: {
    anchor: { slugify },
    // These would take `{a,b}` for attributes and `:x:` for an emoji.
    attrs: { disable: true },
    config(markdown) {
      markdown.disable('emoji');
      markdown.core.ruler.push('rewrite_links', rewriteLinks);
      // Vue would evaluate the `${{ }}` of a workflow.
      const { rules } = markdown.renderer;
      const renderCode = rules.code_inline;
      rules.code_inline = (...args) => renderCode(...args).replace('<code', '<code v-pre');
    },
  },
  vite: { plugins: [externalVue] },
  themeConfig: {
    nav: [
      { text: 'Get started', link: '/guides/getting-started' },
      { text: 'Rules', link: '/rules/' },
    ],
    sidebar: readSidebar(),
    // Hundreds of rules' pages share their common words, so a result must have all of the query's.
    search: { provider: 'local', options: { miniSearch: { searchOptions: { combineWith: 'AND' } } } },
    outline: [2, 3],
    socialLinks: repositoryUrl ? [{ icon: 'github', link: repositoryUrl }] : [],
  },
});
