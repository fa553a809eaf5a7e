// The server under review, and the credentials with which it is reached.
import { basename } from 'node:path';
import { UsageError } from '../../core/errors.js';
import { mayBeCredentialName } from '../../knowledge/credentials/names.js';
import { classifyHost } from '../../knowledge/hosts.js';
import { Mask } from './mask.js';

export interface CommandTarget {
  readonly command: string;
  readonly args: readonly string[];
  /** What the server gets besides the few variables that any program needs. */
  readonly variables: Readonly<Record<string, string>>;
}

export interface UrlTarget {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
}

export type ServerTarget = CommandTarget | UrlTarget;

export type Identity = 'A' | 'B';

/** Every call is made as A, except the one in P4 that is made as B. */
export interface ServerTargets {
  readonly A: ServerTarget;
  readonly B?: ServerTarget | undefined;
}

/** The command line's flags that name a server. */
interface TargetFlags {
  readonly url?: string;
  readonly 'pass-env'?: readonly string[];
  readonly 'identity-a'?: string;
  readonly 'identity-b'?: string;
}

interface Credential {
  readonly variable: string;
  /** The header or variable under which the server expects it. */
  readonly name: string | undefined;
  readonly value: string;
}

/** The host or the program. Arguments, paths and queries are left out, since they may hold a credential. */
export function targetLabel(target: ServerTarget): string {
  return 'url' in target ? target.url.hostname : basename(target.command);
}

function readVariable(variable: string, flag: string): string {
  const value = process.env[variable];
  if (value) return value;
  // Text that does not look like the name of a variable may be the credential itself, so it is not printed.
  const named = /^[A-Z][A-Z_\d]*_[A-Z\d]+$|^[A-Z]{1,12}$/.test(variable) ? variable : 'the one given';
  throw new UsageError(`${flag} takes the name of an environment variable, and ${named} is not set or is empty.`);
}

function readCredential(written: string | undefined, flag: string): Credential | undefined {
  if (written === undefined) return undefined;
  const at = written.indexOf('=');
  const variable = written.slice(at + 1);
  const name = at < 0 ? undefined : written.slice(0, at);
  const value = readVariable(variable, flag).trim();
  if (name !== undefined && !/^[\w-]+$/.test(name)) throw new UsageError(`${flag} must be VARIABLE or NAME=VARIABLE.`);
  return { variable, name, value };
}

function parseUrlTarget(written: string, credential: Credential | undefined): ServerTarget {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new UsageError('--url must start with http:// or https://.');
  if (url.username || url.password) throw new UsageError('--url must not hold a login.', { hint: 'Use --identity-a.' });
  if (!credential) return { url, headers: {} };
  const { name, value, variable } = credential;
  if (url.protocol === 'http:' && classifyHost(url.hostname) !== 'loopback') {
    throw new UsageError('A credential is sent only over https, or to this machine.');
  }
  if (!/^[ -~]+$/.test(value)) throw new UsageError(`${variable} holds a character that a header cannot carry.`);
  return { url, headers: name ? { [name]: value } : { Authorization: `Bearer ${value.replace(/^Bearer /i, '')}` } };
}

/** The server is named on the command line alone: a repository's config never chooses what is run. */
export function parseTargets(
  values: TargetFlags,
  [command, ...args]: readonly string[],
): { targets: ServerTargets; mask: Mask } {
  const { url, 'pass-env': passed = [] } = values;
  if ((url === undefined) === (command === undefined)) {
    throw new UsageError('Name one server: its command after `--`, or its address with --url.');
  }
  if (url !== undefined && passed.length > 0) throw new UsageError('--pass-env applies to a command, not to --url.');
  const a = readCredential(values['identity-a'], '--identity-a');
  const b = readCredential(values['identity-b'], '--identity-b');
  if (b && !a) throw new UsageError('--identity-b needs --identity-a.');
  if (b && b.value === a?.value) throw new UsageError('--identity-a and --identity-b hold the same credential.');

  const shared = passed.map((variable) => [variable, readVariable(variable, '--pass-env')] as const);
  const targetAs = (credential: Credential | undefined): ServerTarget => {
    if (command === undefined) return parseUrlTarget(url ?? '', credential);
    // B takes A's place in the server's environment, unless it is given a name of its own.
    const own = credential && a ? [[credential.name ?? a.name ?? a.variable, credential.value] as const] : [];
    return { command, args, variables: Object.fromEntries([...shared, ...own]) };
  };
  const secrets = [
    ...[a, b].flatMap((credential) => (credential ? [credential.value, credential.value.replace(/^\w+ /, '')] : [])),
    ...shared.filter(([variable]) => mayBeCredentialName(variable)).map(([, value]) => value),
  ];
  return { targets: { A: targetAs(a), B: b && targetAs(b) }, mask: new Mask(secrets) };
}
