import { checkCount } from '../../../../core/errors.js';
import { endOf, matchAt, type NameUse } from '../language.js';
import type { Lexed } from '../lexer.js';

/** One entry of an object literal, a destructuring pattern or an import list. */
export interface Member extends NameUse {
  /** The name that a pattern or an import binds it to. */
  readonly local: string;
}

const MAX_BRACKETS = 2_000_000;
const BLANKS = /\s*/y;
const KEY = /[A-Za-z_$][\w$]*/y;
const AFTER_KEY = /(?:(?:\s*:\s*|\s+as\s+)([A-Za-z_$][\w$]*))?\s*(=)?/y;

/** The brackets of a file, paired in one pass when first asked for. */
export class Braces {
  readonly #lexed: Lexed;
  /** From each bracket to its partner, both ways. */
  #partners: Map<number, number> | undefined;

  constructor(lexed: Lexed) {
    this.#lexed = lexed;
  }

  /** The named members between the brace at this offset and its partner. Spreads and computed keys are left out. */
  members(brace: number): Member[] {
    const partners = (this.#partners ??= this.#pair());
    const partner = partners.get(brace) ?? brace;
    const first = Math.min(brace, partner);
    const starts = [first + 1];
    for (let at = first + 1; at < Math.max(brace, partner); at = (partners.get(at) ?? at) + 1) {
      if (this.#lexed.code[at] === ',') starts.push(at + 1);
    }
    return starts.flatMap((start) => this.#member(start) ?? []);
  }

  #member(offset: number): Member | undefined {
    const { code, literals } = this.#lexed;
    const blanks = matchAt(BLANKS, code, offset);
    const keyStart = blanks ? endOf(blanks) : offset;
    const literal = literals.get(keyStart);
    const name = literal?.content ?? matchAt(KEY, code, keyStart)?.[0];
    if (name === undefined) return undefined;
    const start = literal?.contentStart ?? keyStart;
    const end = start + name.length;
    const [, local = name, equals] = matchAt(AFTER_KEY, code, literal?.end ?? end) ?? [];
    return { name, start, end, local, hasFallback: equals !== undefined };
  }

  #pair(): Map<number, number> {
    const partners = new Map<number, number>();
    const open: number[] = [];
    for (const { index, 0: bracket } of this.#lexed.code.matchAll(/[()[\]{}]/g)) {
      checkCount(partners.size + open.length, MAX_BRACKETS, 'bracket');
      if ('([{'.includes(bracket)) open.push(index);
      else {
        const partner = open.pop();
        if (partner !== undefined) partners.set(partner, index).set(index, partner);
      }
    }
    return partners;
  }
}
