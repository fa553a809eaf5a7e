import { UsageError } from '../core/errors.js';
import type { Target, Targets } from '../mcp/review/connection/target.js';
import { DEFAULT_LIMITS, LIMIT_NAMES, type LimitName, type Limits } from '../mcp/review/limits.js';
import { Mask } from '../mcp/review/mask.js';
import type { Values } from './command.js';

const SECRET_NAME = /key|token|secret|passw|credential|auth/i;
const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$|\.localhost$/;

export const limitFlag = (name: LimitName, description: string) =>
  ({ value: 'N', description: `${description} (default ${DEFAULT_LIMITS[name]})` }) as const;

/** The flags of every command that connects to a server. */
export const TARGET_FLAGS = {
  url: { value: 'URL', description: 'Connect over Streamable HTTP, in place of a command' },
  'pass-env': { value: 'VARIABLE', repeatable: true, description: 'Give the command this variable too; repeatable' },
  'identity-a': {
    value: '[NAME=]VARIABLE',
    description: "Send VARIABLE's value as a bearer token, or as header or variable NAME",
  },
  'max-minutes': limitFlag('max-minutes', 'Stop after this long'),
  'max-call-seconds': limitFlag('max-call-seconds', 'Stop when one request takes this long'),
} as const;

type TargetValues = Values<typeof TARGET_FLAGS> & { readonly 'identity-b'?: string };

interface Credential {
  readonly variable: string;
  /** The header or variable under which the server expects it. */
  readonly name: string | undefined;
  readonly value: string;
}

function variableValue(variable: string, flag: string): string {
  const value = process.env[variable];
  if (value) return value;
  // What is not written like a variable may be the credential itself, typed in its place.
  const named = /^[A-Z][A-Z_\d]*_[A-Z\d]+$|^[A-Z]{1,12}$/.test(variable) ? variable : 'the one given';
  throw new UsageError(`${flag} takes the name of an environment variable, and ${named} is not set or is empty.`);
}

function credentialOf(written: string | undefined, flag: string): Credential | undefined {
  if (written === undefined) return undefined;
  const at = written.indexOf('=');
  const variable = written.slice(at + 1);
  const name = at < 0 ? undefined : written.slice(0, at);
  const value = variableValue(variable, flag).trim();
  if (name !== undefined && !/^[\w-]+$/.test(name)) throw new UsageError(`${flag} must be VARIABLE or NAME=VARIABLE.`);
  return { variable, name, value };
}

function urlTarget(written: string, credential: Credential | undefined): Target {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new UsageError('--url must start with http:// or https://.');
  if (url.username || url.password) throw new UsageError('--url must not hold a login.', { hint: 'Use --identity-a.' });
  if (!credential) return { url, headers: {} };
  const { name, value, variable } = credential;
  if (url.protocol === 'http:' && !LOOPBACK.test(url.hostname)) {
    throw new UsageError('A credential is sent only over https, or to this machine.');
  }
  if (!/^[ -~]+$/.test(value)) throw new UsageError(`${variable} holds a character that a header cannot carry.`);
  return { url, headers: name ? { [name]: value } : { Authorization: `Bearer ${value.replace(/^Bearer /i, '')}` } };
}

/** The server is named on the command line alone: a repository's config never chooses what is run. */
export function targetsOf(
  values: TargetValues,
  [command, ...args]: readonly string[],
): { targets: Targets; mask: Mask } {
  const { url, 'pass-env': passed = [] } = values;
  if ((url === undefined) === (command === undefined)) {
    throw new UsageError('Name one server: its command after `--`, or its address with --url.');
  }
  if (url !== undefined && passed.length > 0) throw new UsageError('--pass-env applies to a command, not to --url.');
  const a = credentialOf(values['identity-a'], '--identity-a');
  const b = credentialOf(values['identity-b'], '--identity-b');
  if (b && !a) throw new UsageError('--identity-b needs --identity-a.');
  if (b && b.value === a?.value) throw new UsageError('--identity-a and --identity-b hold the same credential.');

  const shared = passed.map((variable) => [variable, variableValue(variable, '--pass-env')] as const);
  const targetAs = (credential: Credential | undefined): Target => {
    if (command === undefined) return urlTarget(url ?? '', credential);
    // B takes A's place in the server's environment, unless it is given a name of its own.
    const own = credential && a ? [[credential.name ?? a.name ?? a.variable, credential.value] as const] : [];
    return { command, args, variables: Object.fromEntries([...shared, ...own]) };
  };
  const secrets = [
    ...[a, b].flatMap((credential) => (credential ? [credential.value, credential.value.replace(/^\w+ /, '')] : [])),
    ...shared.filter(([variable]) => SECRET_NAME.test(variable)).map(([, value]) => value),
  ];
  return { targets: { A: targetAs(a), B: b && targetAs(b) }, mask: new Mask(secrets) };
}

export function limitsOf(values: Readonly<Partial<Record<LimitName, string>>>): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of LIMIT_NAMES) {
    limits[name] = Number(values[name] ?? limits[name]);
    const isTime = name === 'max-minutes' || name === 'max-call-seconds';
    if (limits[name] > 0 && (isTime ? Number.isFinite(limits[name]) : Number.isInteger(limits[name]))) continue;
    throw new UsageError(`--${name} must be a ${isTime ? '' : 'whole '}number above zero.`);
  }
  return limits;
}
