import type { Range } from '../../core/source-file.js';
import {
  type Quoting,
  ScriptBuilder,
  type ShellNode,
  type ShellPart,
  type ShellRedirect,
  type ShellScript,
  type ShellWord,
} from './tree.js';

const BLANKS = /(?:[ \t\r,]|`\n|<#[^]*?(?:#>|$)|#.*)*/y;
const ASSIGNMENT = /(?:\[[\w.[\]]{1,60}\] ?)?\$(env:)?(\w+)[ \t]*(\+?)=/iy;
const VARIABLE = /\$(?:\{(env:)?([\w-]+)\}|(env:)?(\w+))/iy;
const REDIRECT = /([\d*]?)(>>?)(&\d)?/y;
const BARE_TEXT = /[^\s,;|(){}'"$`>]+/y;
const DOUBLE_QUOTED_TEXT = /[^"$`\n]+/y;
const FILE_WRITERS = new Map<string, ShellRedirect['kind']>([
  ['out-file', 'write'],
  ['set-content', 'write'],
  ['add-content', 'append'],
]);
const SWITCH = /^-(?:append|force|nonewline)$/i;

const variableName = (env: string | undefined, name: string) => (env ? name.toUpperCase() : `$${name.toLowerCase()}`);

/**
 * No parser of PowerShell is small enough to load for a few scripts. This one knows strings, variables, assignments,
 * pipelines and blocks. It reads a keyword as a command and every block as one that may be skipped.
 */
class PowerShellReader {
  readonly #builder = new ScriptBuilder();
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  read(): ShellScript {
    return this.#builder.finish(this.#statements(''));
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #skip(text: string): boolean {
    const isNext = this.#text.startsWith(text, this.#at);
    if (isNext) this.#at += text.length;
    return isNext;
  }

  #from(start: number): Range {
    return { start, end: this.#at };
  }

  #statements(closer: string): ShellNode[] {
    return this.#builder.nested(() => {
      const body: ShellNode[] = [];
      for (this.#take(BLANKS); this.#at < this.#text.length && !(closer && this.#skip(closer)); this.#take(BLANKS)) {
        if (this.#skip('{')) body.push({ kind: 'choice', branches: [this.#statements('}'), []] });
        else if ('\n;|)}'.includes(this.#text.charAt(this.#at))) this.#at++;
        else body.push(this.#statement());
      }
      return body;
    });
  }

  #statement(): ShellNode {
    const start = this.#at;
    const [assignment, env, name = '', plus] = this.#take(ASSIGNMENT) ?? [];
    const pipeline = this.#pipeline();
    if (!assignment) return pipeline;
    const range = this.#from(start);
    const values = [this.#builder.word([{ kind: 'output', body: [pipeline], quoted: true }], range)];
    return this.#builder.assign(range, variableName(env, name), values, plus === '+');
  }

  #pipeline(): ShellNode {
    const stages = [this.#command()];
    while (this.#take(/\|(?!\|)\s*/y)) stages.push(this.#command());
    return this.#builder.pipeline(stages);
  }

  #command(): ShellNode {
    this.#take(BLANKS);
    const start = this.#at;
    const words: ShellWord[] = [];
    const redirects: ShellRedirect[] = [];
    // A statement that starts with a value prints it.
    if (/["'$(@[]/.test(this.#text.charAt(start))) words.push(this.#plain('echo'));
    this.#take(/&(?!&)/y);
    let end = this.#at;
    for (this.#take(BLANKS); !this.#atCommandEnd(); this.#take(BLANKS)) {
      const [redirect, stream, operator, merged] = this.#take(REDIRECT) ?? [];
      if (redirect && !merged) this.#take(BLANKS);
      const word = merged ? undefined : this.#word();
      if (word && !redirect) words.push(word);
      else if (word && stream !== '2') redirects.push({ kind: operator === '>' ? 'write' : 'append', word });
      end = this.#at;
    }
    return this.#builder.command({ start, end }, this.#asRedirect(words) ?? { words, redirects });
  }

  #atCommandEnd(): boolean {
    return this.#skip('&&') || '\n;|){}'.includes(this.#text.charAt(this.#at));
  }

  /** `Out-File` and its kin, written as the `cat` or `echo` with a redirect that they amount to. */
  #asRedirect([name, ...rest]: ShellWord[]): { words: ShellWord[]; redirects: ShellRedirect[] } | undefined {
    const kind = FILE_WRITERS.get(name?.text.toLowerCase() ?? '');
    if (!kind) return undefined;
    const isOption = (word: ShellWord | undefined) => word?.text.startsWith('-') === true;
    const takesValue = (word: ShellWord | undefined) => isOption(word) && !SWITCH.test(word?.text ?? '');
    const positional = rest.filter((word, index) => !isOption(word) && !takesValue(rest[index - 1]));
    const named = (option: RegExp) => rest.find((_, index) => option.test(rest[index - 1]?.text ?? ''));
    const word = named(/^-(?:file|literal)?path$/i) ?? positional.shift();
    const value = named(/^-(?:value|inputobject)$/i) ?? positional.shift();
    const appends = rest.some(({ text }) => text.toLowerCase() === '-append');
    const words = value ? [this.#plain('echo'), value] : [this.#plain('cat')];
    return word && { words, redirects: [{ kind: appends ? 'append' : kind, word }] };
  }

  #plain(text: string): ShellWord {
    return this.#builder.word([{ kind: 'text', text }], this.#from(this.#at));
  }

  #word(): ShellWord {
    const start = this.#at;
    const pieces: ShellPart[][] = [];
    for (let piece = this.#piece(); piece; piece = this.#piece()) pieces.push(piece);
    if (this.#at === start && this.#at < this.#text.length) this.#at++;
    return this.#builder.word(pieces.flat(), this.#from(start));
  }

  #piece(): ShellPart[] | undefined {
    if (this.#skip("@'\n")) return this.#verbatim("\n'@", 'quoted-heredoc');
    if (this.#skip('@"\n')) return this.#expanded('\n"@', 'heredoc');
    if (this.#skip("'")) return this.#verbatim("'", 'single');
    if (this.#skip('"')) return this.#expanded('"', 'double');
    if (this.#skip('@{')) return [{ kind: 'output', body: this.#statements('}'), quoted: true }];
    if (this.#skip('(') || this.#skip('@(')) return [{ kind: 'output', body: this.#statements(')'), quoted: true }];
    const [bare] = this.#take(BARE_TEXT) ?? [];
    if (bare) return this.#builder.literal(bare.replaceAll('\\', '/'), 'none');
    return this.#text.startsWith('`\n', this.#at) ? undefined : this.#expansion();
  }

  #expansion(): ShellPart[] | undefined {
    if (this.#skip('$(')) return [{ kind: 'output', body: this.#statements(')'), quoted: true }];
    const variable = this.#take(VARIABLE);
    if (variable) {
      const name = variableName(variable[1] ?? variable[3], variable[2] ?? variable[4] ?? '');
      return [{ kind: 'variable', name, quoted: true }];
    }
    const [special] = this.#take(/\$|`[^\ue000]?/y) ?? [];
    return special ? [{ kind: 'text', text: special === '`n' ? '\n' : special.slice(-1) }] : undefined;
  }

  #verbatim(closer: string, quoting: Quoting): ShellPart[] {
    const start = this.#at;
    const found = this.#text.indexOf(closer, start);
    const end = found < 0 ? this.#text.length : found;
    this.#at = Math.min(end + closer.length, this.#text.length);
    return this.#builder.literal(this.#text.slice(start, end), quoting);
  }

  #expanded(closer: string, quoting: Quoting): ShellPart[] {
    const pieces: ShellPart[][] = [];
    while (this.#at < this.#text.length && !this.#skip(closer)) {
      pieces.push(
        this.#expansion() ??
          this.#builder.literal(this.#take(DOUBLE_QUOTED_TEXT)?.[0] ?? this.#text.charAt(this.#at++), quoting),
      );
    }
    return pieces.flat();
  }
}

export function parsePowerShell(text: string): ShellScript {
  return new PowerShellReader(text).read();
}
