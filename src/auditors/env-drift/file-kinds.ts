import { nameOf } from '../../core/paths.js';

const TEMPLATE_WORDS = new Set([
  'example',
  'examples',
  'sample',
  'samples',
  'template',
  'tpl',
  'dist',
  'defaults',
  'schema',
]);

/** Also in the middle of a name: `env.js.template` is a script to fill in, not a list of keys. */
const SOURCE_OR_DATA =
  /\.(?:[cm]?[jt]sx?|py|rb|php|sh|ps1|json[5c]?|ya?ml|toml|xml|ini|conf|html?)(?:\.|$)|\.(?:vue|svelte|astro|pyi|go|rs|java|kts?|cs|swift|dart|exs?|lua|nix|[ch]|[ch]pp|bash|zsh|fish|bat|cmd|tf|tfvars|hcl|sql|csv|mdx?|rst|adoc|snap|map|png|jpe?g|svg|pdf)$/;

const COMPOSE_NAME = /^(?:docker-)?compose(?:[.-][\w.-]+)?\.ya?ml$/;
const DOCKERFILE_NAME = /^(?:Dockerfile|Containerfile)(?:[.-]|$)|\.[Dd]ockerfile$/;

const TEST_FOLDER = /(?:^|\/)(?:tests?|spec|e2e|fixtures|testdata|__(?:tests|fixtures|mocks)__)\//;
const FIXTURE_FOLDER = /(?:^|\/)(?:fixtures|testdata|__fixtures__)\//;
/** Other people's code and build output, beyond the folders that are out of every auditor's reach. */
const FOREIGN =
  /(?:^|\/)(?:(?:\.yarn|\.next|\.nuxt|\.output|\.svelte-kit|generated|site-packages|third_party|bower_components)\/|\.pnp\.)/;
const HOLDS_NO_READS =
  /\.(?:test|spec)\.|(?:_test\.go|\.d\.[cm]?ts|\.min\.js)$|^(?:test_.*|conftest)\.py$|^test[-_]?(?:utils?|helpers?|setup)\./i;

function wordsOf(fileName: string): string[] {
  return fileName.toLowerCase().split(/[._-]/).filter(Boolean);
}

/**
 * A template lists the keys to set; an env file sets them. A named file such as `test.env` is loaded only on request,
 * so it documents its keys and is held to nothing else.
 */
export type DotenvKind = 'template' | 'env-file' | 'named';

export function dotenvKindOf(fileName: string): DotenvKind | undefined {
  const name = fileName.toLowerCase();
  if (!name.includes('env') || SOURCE_OR_DATA.test(name)) return undefined;
  const words = wordsOf(name);
  if (words.includes('env') && words.some((word) => TEMPLATE_WORDS.has(word))) return 'template';
  if (name === '.env' || name.startsWith('.env.')) return 'env-file';
  return name.endsWith('.env') ? 'named' : undefined;
}

/** Equal for names with the same words, in whatever order. */
export function stemOf(fileName: string): string {
  return wordsOf(fileName).sort().join();
}

/** The stems of the files that this one is a template for, as `web.example.env` is for `web.env`. */
export function stemsTemplatedBy(fileName: string): string[] {
  const words = wordsOf(fileName).sort();
  return words.flatMap((word, index) => (TEMPLATE_WORDS.has(word) ? words.toSpliced(index, 1).join() : []));
}

export function isCompose(path: string): boolean {
  return COMPOSE_NAME.test(nameOf(path)) && !/(?:^|\/)\.github\//.test(path);
}

export function isDockerfile(fileName: string): boolean {
  return DOCKERFILE_NAME.test(fileName);
}

export function isInTestFolder(path: string): boolean {
  return TEST_FOLDER.test(path);
}

/** A fixture may be broken on purpose. */
export function isFixture(path: string): boolean {
  return FIXTURE_FOLDER.test(path);
}

/** Tests, type declarations and code that a tool put there say nothing of what the product needs. */
export function mayHoldReads(path: string): boolean {
  return !isInTestFolder(path) && !FOREIGN.test(path) && !HOLDS_NO_READS.test(nameOf(path));
}
