import { baseName } from '../../../../core/paths.js';
import { CALL, type Language } from '../language.js';
import type { Lexed, Region } from '../lexer.js';
import { CHARACTER, DOUBLE_QUOTED, NESTING_COMMENT, SLASH_COMMENT } from '../regions.js';

const RAW_STRINGS: readonly Region[] = [
  { kind: 'string', open: /\b[bc]?r"/, close: /"/ },
  { kind: 'string', open: /\b[bc]?r#+"/, close: /"#+/, tag: /#+/ },
];

/** A build script sets a variable for the compiler by printing an instruction. */
function* supplied({ literals }: Lexed, path: string): Generator<string> {
  if (baseName(path) !== 'build.rs') return;
  for (const { content } of literals.values()) yield* /^cargo::?rustc-env=(\w+)=/.exec(content)?.slice(1) ?? [];
}

export const RUST: Language = {
  keywords: ['env', 'option_env', 'dotenvy', 'dotenv'],
  syntax: { kind: 'code', inner: () => [SLASH_COMMENT, NESTING_COMMENT, CHARACTER, ...RAW_STRINGS, DOUBLE_QUOTED] },
  accessors: [{ pattern: /\b(?:(?:env|dotenvy?)::var(?:_os)?\b|(?:option_)?env!)/g, lookups: [CALL] }],
  fallback: /\s*\.(?:ok\(\)\s*\.)?(?:unwrap_or|map_or|or_else)/y,
  supplied,
};
