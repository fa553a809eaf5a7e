import { CALL, type Language } from '../language.js';
import type { Region } from '../lexer.js';
import {
  BLOCK_COMMENT,
  CHARACTER,
  DOUBLE_QUOTED_LINE,
  ESCAPE,
  interpolation,
  NESTING_COMMENT,
  SLASH_COMMENT,
} from '../regions.js';

const TEXT_BLOCK: Region = { kind: 'string', open: /"""/, close: /"""/, skip: ESCAPE };

export const JAVA: Language = {
  keywords: ['getenv'],
  syntax: { kind: 'code', inner: () => [SLASH_COMMENT, BLOCK_COMMENT, CHARACTER, TEXT_BLOCK, DOUBLE_QUOTED_LINE] },
  accessors: [
    {
      pattern: /\bSystem\s*\.getenv\b/g,
      lookups: [
        CALL,
        { opens: /\(\)\s*\.get(?:OrDefault)?\(\s*/y, form: 'call', takesDefault: true },
        { opens: /\(\)\[\s*/y, form: 'index' },
      ],
    },
  ],
};

const KOTLIN_TEMPLATE = interpolation(/\$\{/, () => KOTLIN_CODE);

const KOTLIN_CODE: readonly Region[] = [
  SLASH_COMMENT,
  NESTING_COMMENT,
  CHARACTER,
  { kind: 'string', open: /"""/, close: /"{3,}/, inner: () => [KOTLIN_TEMPLATE] },
  { ...DOUBLE_QUOTED_LINE, inner: () => [KOTLIN_TEMPLATE] },
];

export const KOTLIN: Language = {
  ...JAVA,
  syntax: { kind: 'code', inner: () => KOTLIN_CODE },
  fallback: /\s*\?:(?!\s*(?:throw|error)\b)/y,
};
