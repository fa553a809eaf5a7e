import type { Region, Syntax } from '../lexer.js';
import {
  BLOCK_COMMENT,
  DOUBLE_QUOTED_LINE,
  ESCAPE,
  interpolation,
  SINGLE_QUOTED_LINE,
  SLASH_COMMENT,
} from '../regions.js';

const CHARACTER_CLASS: Region = { kind: 'text', open: /\[/, close: /\]|$/, skip: ESCAPE };

/** A slash starts a pattern where no value has just ended; elsewhere it divides. */
const REGEX: Region = {
  kind: 'text',
  open: /\/(?<=(?:[=(,:;&|?{[]|=>|[\s(!]!|\b(?:return|typeof|case|else|yield|await))\s*\/)|\/(?<=^[ \t]*\/)(?![ =])/,
  close: /\/|$/,
  skip: ESCAPE,
  inner: () => [CHARACTER_CLASS],
};

/** Code with no elements in it, where `<` may start a type assertion. */
const PLAIN = codeRegions(() => PLAIN);
const WITH_ELEMENTS: readonly Region[] = [
  ...codeRegions(() => WITH_ELEMENTS),
  // Type parameters, as in `<T,>(x) =>` and `: <T>(x: T) => T`, also stand where a value could start.
  element(
    /<(?<=(?:[=(,:&|?{[]|=>|\breturn|^)\s*<)(?=>|[A-Za-z][\w.:-]*(?:\/?>(?!\()|<|\s+(?!extends\b|=)\S))(?!const\b)/,
  ),
];

function codeRegions(code: () => readonly Region[]): readonly Region[] {
  const substitution = interpolation(/\$\{/, code);
  const template: Region = { kind: 'string', open: /`/, close: /`/, skip: ESCAPE, inner: () => [substitution] };
  return [SLASH_COMMENT, BLOCK_COMMENT, DOUBLE_QUOTED_LINE, SINGLE_QUOTED_LINE, template, REGEX];
}

/** A JSX element with its children. The quotes and slashes in its text open nothing. */
function element(open: RegExp): Region {
  const child: Region = {
    kind: 'text',
    // What follows a name at once is a type argument: `<Select<Option> …/>`.
    open: /<(?=[A-Za-z>])(?<!<[A-Z][\w.]{0,80}<)/,
    close: /\/>|<\/[\w.:-]*\s*>/,
    skip: /="[^"]*"|='[^']*'|\/\/(?<=^[ \t]*\/\/).*/,
    inner: () => [expression, child],
  };
  const expression = interpolation(/\{/, () => WITH_ELEMENTS);
  return { ...child, open };
}

const MARKUP: readonly Region[] = [
  { kind: 'text', open: /<!--/, close: /-->/ },
  { kind: 'text', open: /<style(?=[\s>])(?![^<>]*\/>)/, close: /<\/style/ },
  { kind: 'code', open: /<script(?:\s[^<>]*)?(?<!\/)>|<script\s(?=[^<>]*<)/, close: /<\/script/, inner: () => PLAIN },
];

const VUE_EXPRESSIONS: readonly Region[] = [
  { kind: 'code', open: /\{\{/, close: /\}\}/, inner: () => PLAIN },
  { kind: 'code', open: /"(?<=\s(?:[:@#]|v-)[\w.:[\]-]{1,80}=")/, close: /"/, inner: () => PLAIN },
];

const ASTRO_FRONT_MATTER: Region = { kind: 'code', open: /^---(?<!\S\s*---)/, close: /^---/, inner: () => PLAIN };

export const TYPESCRIPT_SYNTAX: Syntax = { kind: 'code', inner: () => PLAIN };
export const JSX_SYNTAX: Syntax = { kind: 'code', inner: () => WITH_ELEMENTS };
export const VUE_SYNTAX: Syntax = { kind: 'text', inner: () => [...MARKUP, ...VUE_EXPRESSIONS] };
export const SVELTE_SYNTAX: Syntax = {
  kind: 'text',
  inner: () => [...MARKUP, interpolation(/\{(?!\/\w)/, () => PLAIN)],
};
export const ASTRO_SYNTAX: Syntax = {
  kind: 'text',
  inner: () => [ASTRO_FRONT_MATTER, ...MARKUP, interpolation(/\{/, () => WITH_ELEMENTS)],
};
