// Tells the kinds of file apart by their paths, and sets the limits on what one file may hold.

import { wordSet } from '../../core/collections.js';
import { checkCount } from '../../core/errors.js';
import { baseName } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { classifyCopyOrTest, isComposeName, isCopiedPath, isTestPath } from '../../knowledge/path-roles.js';

/**
 * A template lists the keys to set; an env file sets them. A named file such as `test.env` is loaded only on request,
 * so it documents its keys, but no rule checks its content.
 */
export type DotenvKind = 'template' | 'env-file' | 'named';

const TEMPLATE_WORDS = wordSet('example examples sample samples template tpl dist defaults schema');

/** The first group counts in the middle of a name too: `env.js.template` is a script, not a list of keys. */
const SOURCE_OR_DATA =
  /\.(?:[cm]?[jt]sx?|py|rb|php|sh|ps1|json[5c]?|ya?ml|toml|xml|ini|conf|html?)(?:\.|$)|\.(?:vue|svelte|astro|pyi|go|rs|java|kts?|cs|swift|dart|exs?|lua|nix|[ch]|[ch]pp|bash|zsh|fish|bat|cmd|tf|tfvars|hcl|sql|csv|mdx?|rst|adoc|snap|map|png|jpe?g|svg|pdf)$/;

/** Build output and type declarations. */
const GENERATED = /(?:^|\/)(?:(?:\.next|\.nuxt|\.output|\.svelte-kit|generated)\/|\.pnp\.)|\.(?:d\.[cm]?ts|min\.js)$/;

/** Env files, Compose files and Dockerfiles are written by hand, and the largest have some tens of kilobytes. */
const MAX_SETTINGS_BYTES = 1024 * 1024;
const MAX_VARIABLES = 10_000;

function splitName(fileName: string): string[] {
  return fileName.toLowerCase().split(/[._-]/).filter(Boolean);
}

export function classifyDotenv(fileName: string): DotenvKind | undefined {
  const name = fileName.toLowerCase();
  if (!name.includes('env') || SOURCE_OR_DATA.test(name)) return undefined;
  const words = splitName(name);
  if (words.includes('env') && words.some((word) => TEMPLATE_WORDS.has(word))) return 'template';
  if (name === '.env' || name.startsWith('.env.')) return 'env-file';
  return name.endsWith('.env') ? 'named' : undefined;
}

/** A name's words in sorted order, so that `.env.web` and `web.env` have the same stem. */
export function toStem(fileName: string): string {
  return splitName(fileName).sort().join();
}

/** The stems of the files that this one is a template for, as `web.example.env` is for `web.env`. */
export function listTemplatedStems(fileName: string): string[] {
  const words = splitName(fileName).sort();
  return words.flatMap((word, index) => (TEMPLATE_WORDS.has(word) ? words.toSpliced(index, 1).join() : []));
}

export function isCompose(path: string): boolean {
  return isComposeName(baseName(path)) && !/(?:^|\/)\.github\//.test(path);
}

/** A fixture may be broken on purpose, and documents nothing. */
export function isFixture(path: string): boolean {
  return classifyCopyOrTest(path) === 'fixture';
}

/** Reads in tests, type declarations, and generated or vendored code are not ones that the product needs. */
export function mayHoldReads(path: string): boolean {
  return !isTestPath(path) && !isCopiedPath(path) && !GENERATED.test(path);
}

export function checkSettingsSize({ bytes }: SourceFile): void {
  checkCount(bytes.length, MAX_SETTINGS_BYTES, 'byte');
}

/** Limits the sum of a file's keys, reads and syntax errors, since each of them can become a finding. */
export function checkVariableCount(count: number): void {
  checkCount(count, MAX_VARIABLES, 'mention of an environment variable', 'mentions of environment variables');
}
