// Defines a command from a table of flags, which gives its help text, its parser and the types of its values.

import { parseArgs } from 'node:util';
import { UsageError } from '../core/errors.js';
import { didYouMean, joinWords } from '../core/wording.js';

interface Flag {
  readonly description: string;
  /** What help calls its value. A flag with neither this nor `choices` is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly repeatable?: true;
  readonly short?: string;
}

type Flags = Readonly<Record<string, Flag>>;

type FlagValue<One extends Flag> = One extends { repeatable: true }
  ? string[]
  : One extends { choices: readonly (infer Choice)[] }
    ? Choice
    : One extends { value: string }
      ? string
      : true;

export type Values<All extends Flags> = { readonly [Name in keyof All]?: FlagValue<All[Name]> };

export type ExitCode = 0 | 1;

interface CommandSpec<All extends Flags> {
  /** What follows `ci-guard` on the usage line. */
  readonly usage: string;
  readonly description: string;
  readonly flags: All;
  /** How many arguments may follow, besides flags. */
  readonly maxOperands: number;
  run(values: Values<All>, operands: readonly string[]): Promise<ExitCode>;
}

export interface Command {
  readonly help: string;
  run(args: readonly string[]): Promise<ExitCode>;
}

const takesValue = ({ value, choices }: Flag): boolean => value !== undefined || choices !== undefined;

export function alignRows(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function formatHelp({ usage, description, flags }: CommandSpec<Flags>): string {
  const rows = Object.entries(flags).map(([name, flag]): [string, string] => {
    const { short, value, choices } = flag;
    const written = `${short ? `-${short}, ` : ''}--${name}${takesValue(flag) ? ` ${value ?? 'NAME'}` : ''}`;
    return [written, choices ? `${flag.description}: ${joinWords(choices, 'or')}` : flag.description];
  });
  return `Usage: ci-guard ${usage}\n\n${description}\n\nFlags:\n${alignRows([...rows, ['-h, --help', 'Show this text']])}\n`;
}

function readFlagValue(
  flag: Flag,
  token: { rawName: string; value: string | undefined; inlineValue: boolean | undefined },
) {
  const { rawName, value, inlineValue } = token;
  if (!takesValue(flag)) {
    if (value === undefined) return true;
    throw new UsageError(`${rawName} takes no value.`);
  }
  if (!value || (!inlineValue && value.startsWith('--'))) throw new UsageError(`${rawName} needs a value.`);
  if (!flag.choices || flag.choices.includes(value)) return value;
  throw new UsageError(`${rawName} must be ${joinWords(flag.choices, 'or')}, not "${value}".`);
}

function parseFlags(spec: CommandSpec<Flags>, args: readonly string[]): { values: Values<Flags>; operands: string[] } {
  const flags = new Map(Object.entries(spec.flags));
  const options = Object.fromEntries(
    [...flags].map(([name, flag]) => {
      const type = takesValue(flag) ? 'string' : 'boolean';
      return [name, { type, ...(flag.short && { short: flag.short }) }] as const;
    }),
  );
  // Strict parsing would throw Node's own messages, which suggest no correction.
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = flags.get(token.name);
    if (!flag) {
      const known = [...flags.keys()].map((name) => `--${name}`);
      const hint = didYouMean(token.rawName, known);
      throw new UsageError(`Unknown flag ${token.rawName}.`, { hint: hint ?? 'Add --help to list the flags.' });
    }
    const value = readFlagValue(flag, token);
    values[token.name] = flag.repeatable ? [...((values[token.name] ?? []) as string[]), value] : value;
  }
  const extra = positionals[spec.maxOperands];
  if (extra !== undefined) {
    throw new UsageError(`Unexpected argument "${extra}".`, { hint: `Usage: ci-guard ${spec.usage}` });
  }
  return { values: values as Values<Flags>, operands: positionals };
}

export function defineCommand<const All extends Flags>(spec: CommandSpec<All>): Command {
  const general = spec as CommandSpec<Flags>;
  return {
    help: formatHelp(general),
    run(args) {
      const { values, operands } = parseFlags(general, args);
      return general.run(values, operands);
    },
  };
}
