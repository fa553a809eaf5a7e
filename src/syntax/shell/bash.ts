import type * as Bash from 'unbash';
import { parse } from 'unbash';
import type { Range } from '../../core/source-file.js';
import {
  type Quoting,
  ScriptBuilder,
  type ShellAssignment,
  type ShellNode,
  type ShellPart,
  type ShellRedirect,
  type ShellScript,
  type ShellWord,
  TOO_DEEP,
} from './tree.js';

const REDIRECT_KINDS: Readonly<Partial<Record<Bash.RedirectOperator, ShellRedirect['kind']>>> = {
  '<': 'read',
  '>': 'write',
  '>|': 'write',
  '&>': 'write',
  '>&': 'write',
  '>>': 'append',
  '&>>': 'append',
};

/** The library reads the text of a substitution once for each that holds it. */
const MAX_SUBSTITUTION_DEPTH = 8;
/** Real scripts take five passes at most. A short one may take more, since that costs little. */
const MAX_PASSES = 16;
const MIN_COUNTED_LENGTH = 100;
/** A longer chain of `&&`, `||` or `elif` is kept flat, so that its length costs no depth. */
const MAX_NESTED_CHAIN = 3;

type Conditional = Pick<Bash.If, 'clause' | 'then'>;

function optional(body: ShellNode[], onFailure?: number): ShellNode {
  return { kind: 'choice', branches: [body, []], onFailure };
}

/** Whether the condition is the opposite of its last command's success. Undefined if it joins several tests. */
function isNegated(node: Bash.PipelineNode | Bash.AndOr | Bash.TestExpression | undefined): boolean | undefined {
  const flip = (inner: boolean | undefined, times: number) =>
    inner === undefined ? inner : inner !== (times % 2 === 1);
  switch (node?.type) {
    case 'Command':
    case 'TestBinary':
    case 'TestUnary':
      return false;
    case 'Pipeline':
      return flip(isNegated(node.commands.at(-1)), node.prefixes.filter(({ type }) => type === 'Negation').length);
    case 'TestCommand':
      return isNegated(node.expression);
    case 'TestNot':
      return flip(isNegated(node.operand), node.negations.length);
    default:
      return undefined;
  }
}

/** Thrown through the library, to stop it. */
class TooManyPasses extends Error {}

/**
 * The library reads the rest of a script again for each expansion that is never closed, and has no limit on its work.
 * Only a parser can tell which `)` closes one, so the characters that it reads are counted instead.
 */
class CountedText extends String {
  readonly #text: string;
  #readsLeft: number;

  constructor(text: string) {
    super(text);
    this.#text = text;
    this.#readsLeft = MAX_PASSES * Math.max(text.length, MIN_COUNTED_LENGTH);
  }

  spend(reads: number): void {
    this.#readsLeft -= reads;
    if (this.#readsLeft < 0) throw new TooManyPasses();
  }

  override charCodeAt(index: number): number {
    this.spend(1);
    return this.#text.charCodeAt(index);
  }

  // The inherited methods would turn this object into a string at each call.
  override slice(start?: number, end?: number): string {
    return this.#text.slice(start, end);
  }

  override startsWith(prefix: string, at?: number): boolean {
    return this.#text.startsWith(prefix, at);
  }
}

class BashReader {
  readonly #builder = new ScriptBuilder();
  readonly #text: CountedText;
  /** Escaped backticks are parsed from a decoded copy, whose offsets mean nothing here; their own range stands in. */
  #standIn: Range | undefined;
  #substitutions = 0;

  constructor(text: string) {
    this.#text = new CountedText(text);
  }

  read(): ShellScript {
    try {
      return this.#builder.finish(this.#list(parse(this.#text as unknown as string)));
    } catch (error) {
      if (error instanceof TooManyPasses) {
        const limit = `the limit of ${MAX_PASSES} passes over its text`;
        return this.#builder.finish(this.#builder.cut(`past ${limit}, with expansions that nest or are never closed`));
      }
      // The library bounds most kinds of nesting, but overflows the stack on `f() f() …`.
      if ((error as Error).name !== 'RangeError') throw error;
      return this.#builder.finish(this.#builder.cut(TOO_DEEP));
    }
  }

  #range({ pos, end }: { pos: number; end: number }): Range {
    return this.#standIn ?? { start: pos, end };
  }

  #list(list: { commands: readonly Bash.Statement[] } | undefined): ShellNode[] {
    return this.#builder.nested(() => {
      const nodes: ShellNode[] = [];
      for (const { command } of list?.commands ?? []) this.#nodes(command).forEach((node) => nodes.push(node));
      return nodes;
    });
  }

  #nodes(node: Bash.PipelineNode | Bash.AndOr | Bash.CompoundList): ShellNode[] {
    switch (node.type) {
      case 'Command':
        return [this.#command(node)];
      case 'Pipeline':
        return [this.#builder.pipeline(node.commands.map((stage) => this.#single(this.#nodes(stage))))];
      case 'AndOr':
        return this.#chain(node.commands, node.operators);
      case 'Redirected':
        return [{ kind: 'group', body: this.#nodes(node.command), redirects: this.#redirects(node.redirects) }];
      case 'Subshell':
        return [{ kind: 'group', body: this.#list(node.body), redirects: [], subshell: true }];
      case 'BraceGroup':
        return this.#list(node.body);
      case 'CompoundList':
        return this.#list(node);
      case 'If':
        return this.#conditional(node, node.elif, node.else);
      case 'Case': {
        const word = this.#word(node.word);
        const subject = this.#test(node, [word]);
        const hasDefault = node.items.some(({ pattern }) => pattern.some(({ text }) => text === '*'));
        const branches = node.items.map((item) => [...this.#narrowed(word, item), ...this.#list(item.body)]);
        return [subject, { kind: 'choice', branches: hasDefault ? branches : [...branches, []] }];
      }
      case 'For':
      case 'Select': {
        const values = (node.wordlist ?? []).map((word) => this.#word(word));
        return [this.#builder.assign(this.#range(node.name), node.name.value, values), optional(this.#list(node.body))];
      }
      case 'While':
        return [...this.#list(node.clause), optional(this.#list(node.body))];
      case 'ArithmeticFor':
        return [optional(this.#list(node.body))];
      case 'Function':
        return [{ kind: 'function', name: node.name.value, body: this.#builder.nested(() => this.#nodes(node.body)) }];
      case 'Coproc':
        return this.#builder.nested(() => this.#nodes(node.body));
      case 'TestCommand':
        return this.#tests(node.expression);
      case 'ArithmeticCommand':
        return [];
    }
  }

  /** In a chain with one kind of operator, each command runs only if the one before it did. */
  #chain([first, ...rest]: readonly Bash.PipelineNode[], operators: readonly string[]): ShellNode[] {
    const head = first ? this.#nodes(first) : [];
    if (rest.length === 0 || rest.length > MAX_NESTED_CHAIN || new Set(operators).size > 1)
      return [...head, ...rest.map((next) => optional(this.#nodes(next)))];
    const negated = isNegated(first);
    const onFailure = negated === undefined ? undefined : Number(negated !== (operators[0] === '&&'));
    return [...head, optional(this.#chain(rest, operators), onFailure)];
  }

  /** An `elif` is an `if` within the `else`, so the branches after it have been through its test too. */
  #conditional(first: Conditional, rest: readonly Conditional[], otherwise: Bash.If['else']): ShellNode[] {
    const tests = this.#list(first.clause);
    const then = this.#list(first.then);
    const [next, ...later] = rest;
    const others =
      next && rest.length <= MAX_NESTED_CHAIN
        ? [this.#conditional(next, later, otherwise)]
        : [...rest.map((one) => [...this.#list(one.clause), ...this.#list(one.then)]), this.#list(otherwise)];
    const negated = isNegated(first.clause.commands.at(-1)?.command);
    const onFailure = negated === undefined ? undefined : negated ? 0 : others.length;
    return [...tests, { kind: 'choice', branches: [then, ...others], onFailure }];
  }

  /** In a branch of `case $name` whose patterns are plain words, the variable is as good as assigned one of them. */
  #narrowed({ parts }: ShellWord, item: Bash.CaseItem): ShellNode[] {
    const [part] = parts;
    const isPlain = item.pattern.every(({ value }) => /^[\w./-]*$/.test(value));
    if (!isPlain || parts.length > 1 || part?.kind !== 'variable' || part.edited) return [];
    const values = item.pattern.map((pattern) => this.#word(pattern));
    return [this.#builder.assign(this.#range(item), part.name, values)];
  }

  #single(body: ShellNode[]): ShellNode {
    return body[0] && body.length === 1 ? body[0] : { kind: 'group', body, redirects: [] };
  }

  /** Each comparison inside `[[ ]]` becomes a command named `[[`. */
  #tests(test: Bash.TestExpression): ShellNode[] {
    switch (test.type) {
      case 'TestBinary':
        return [this.#test(test, [this.#word(test.left), this.#plain(test.operator, test), this.#word(test.right)])];
      case 'TestUnary':
        return [this.#test(test, [this.#plain(test.operator, test), this.#word(test.operand)])];
      case 'TestLogical':
        return this.#builder.nested(() => test.operands.flatMap((operand) => this.#tests(operand)));
      case 'TestNot':
        return this.#builder.nested(() => this.#tests(test.operand));
      case 'TestGroup':
        return this.#builder.nested(() => this.#tests(test.expression));
    }
  }

  #test(at: Bash.SyntaxNode, operands: ShellWord[]): ShellNode {
    return this.#builder.command(this.#range(at), { words: [this.#plain('[[', at), ...operands] });
  }

  #plain(text: string, at: Bash.SyntaxNode): ShellWord {
    return this.#builder.word([{ kind: 'text', text }], this.#range(at));
  }

  #command(command: Bash.Command): ShellNode {
    const assignments: ShellAssignment[] = [];
    const words = command.name ? [this.#word(command.name)] : [];
    const redirects: Bash.Redirection[] = [];
    const add = (item: Bash.Word | Bash.Assignment | Bash.Redirection) => {
      if (item.type === 'Word') words.push(this.#word(item));
      else if (item.type === 'Assignment') assignments.push(this.#assignment(item));
      else redirects.push(item);
    };
    command.prefix.forEach(add);
    command.suffix.forEach(add);
    return this.#builder.command(this.#range(command), { assignments, words, redirects: this.#redirects(redirects) });
  }

  #assignment(assignment: Bash.Assignment): ShellAssignment {
    const { name, value, append, index } = assignment;
    // An assignment splits no words, as if its value were in double quotes.
    const values = value.type === 'Word' ? [this.#word(value, true)] : value.elements.map((word) => this.#word(word));
    const isList = value.type !== 'Word';
    return { name, values, isList, append: append === true || index !== undefined, ...this.#range(assignment) };
  }

  #redirects(redirects: readonly Bash.Redirection[]): ShellRedirect[] {
    return redirects.flatMap((redirect): ShellRedirect[] => {
      const { descriptor } = redirect;
      if (descriptor && (descriptor.type !== 'FileDescriptor' || descriptor.value > 1)) return [];
      if (redirect.type === 'HereDoc') return [{ kind: 'text', word: this.#heredoc(redirect) }];
      const kind = redirect.type === 'HereString' ? 'text' : REDIRECT_KINDS[redirect.operator];
      return kind && redirect.target ? [{ kind, word: this.#word(redirect.target, true) }] : [];
    });
  }

  #heredoc({ body, delimiter }: Bash.HereDoc): ShellWord {
    const quoting = delimiter?.quoted ? 'quoted-heredoc' : 'heredoc';
    const parts = body.parts ? this.#parts(body.parts, quoting, true) : this.#builder.literal(body.text, quoting);
    return this.#builder.word(parts, this.#range(body));
  }

  #word(word: Bash.Word, quoted = false, quoting: Quoting = 'none'): ShellWord {
    const { parts: written } = word;
    const parts = written ? this.#parts(written, quoting, quoted) : this.#builder.literal(word.value, quoting);
    return this.#builder.word(parts, this.#range(word));
  }

  #parts(parts: readonly Bash.WordPart[], quoting: Quoting, quoted: boolean): ShellPart[] {
    const only = parts[0];
    if (only && parts.length === 1) return this.#part(only, quoting, quoted);
    const all: ShellPart[] = [];
    for (const part of parts) this.#part(part, quoting, quoted).forEach((one) => all.push(one));
    return all;
  }

  #part(part: Bash.WordPart, quoting: Quoting, quoted: boolean): ShellPart[] {
    switch (part.type) {
      case 'Literal':
        return this.#builder.literal(part.value, quoting);
      case 'SingleQuoted':
        return this.#builder.literal(part.value, 'single');
      case 'AnsiCQuoted':
        return this.#builder.literal(part.value, 'ansi-c');
      case 'DoubleQuoted':
      case 'LocaleString':
        return this.#parts(part.parts, 'double', true);
      case 'SimpleExpansion':
        return [{ kind: 'variable', name: part.text.slice(1), quoted }];
      case 'ParameterExpansion':
        return this.#builder.nested(() => this.#parameter(part, quoting, quoted));
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        return [{ kind: 'output', body: this.#substituted(part), quoted, asFile: part.type === 'ProcessSubstitution' }];
      case 'ArithmeticExpansion':
        return [{ kind: 'number' }];
      default:
        return this.#builder.literal(part.text, quoting);
    }
  }

  #parameter(part: Bash.ParameterExpansionPart, quoting: Quoting, quoted: boolean): ShellPart[] {
    const { parameter: name, prefix, operation } = part;
    if (prefix === '#') return [{ kind: 'number' }];
    const variable = { kind: 'variable', name, quoted, ...(part.index?.text === '@' && { isList: true }) } as const;
    if (!operation || (operation.type === 'Default' && operation.operator.endsWith('?'))) return [variable];
    if (operation.type === 'Default') {
      const adds = this.#word(operation.operand, quoted, quoting);
      return operation.operator.endsWith('+') ? [...adds.parts] : [{ ...variable, adds }];
    }
    if (operation.type !== 'Replace') return [{ ...variable, edited: true }];
    const adds = this.#word(operation.replacement, quoted, quoting);
    return [
      { ...variable, edited: true, adds, ...(operation.operator === '//' && { removes: operation.pattern.text }) },
    ];
  }

  #substituted(part: Bash.CommandExpansionPart | Bash.ProcessSubstitutionPart): ShellNode[] {
    if (this.#substitutions >= MAX_SUBSTITUTION_DEPTH) {
      return this.#builder.cut(`nested past the limit of ${MAX_SUBSTITUTION_DEPTH} substitutions`);
    }
    // The decoded copy is not counted, so it is paid for as if no expansion in it were closed.
    if (part.text.startsWith('`') && part.text.includes('\\'))
      this.#text.spend(3 * part.text.length * (part.text.match(/[$<>][\\\n]*[({]/g)?.length ?? 0));
    this.#substitutions++;
    const outer = this.#standIn;
    if (part.script?.source !== undefined) this.#standIn = this.#range(part);
    const body = this.#list(part.script);
    this.#standIn = outer;
    this.#substitutions--;
    return body;
  }
}

export function parseBash(text: string): ShellScript {
  return new BashReader(text).read();
}
