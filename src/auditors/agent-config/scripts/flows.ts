// What the analyses of shell, Python and JavaScript share. Downloads and decoded text are sources whose sink is an
// interpreter; the environment, key files and credentials are sources whose sink is a request to another machine.

import type { Range, Span } from '../../../core/source-file.js';
import { isCredentialSetting } from '../../../knowledge/credentials/names.js';
import { isThisMachine } from '../../../knowledge/hosts.js';
import type { ShellDialect } from '../../../syntax/shell/parse.js';

export type Language = ShellDialect | 'python' | 'javascript';

/** Code to analyse. With `isExact` it is the text at `at`, so a part of it can be reported; otherwise all is at `at`. */
export interface Snippet {
  readonly text: string;
  readonly language: Language;
  readonly at: Span;
  readonly isExact: boolean;
}

/** `input` is what a script's caller gives it. `$NAME` is a variable that is named like a credential. */
type Taint = 'download' | 'decoded' | 'environment' | 'key-file' | 'input' | `$${string}`;
export type Taints = readonly Taint[];

/** A flow of a `Taint` into its sink has the name of that taint. */
export type FlowKind =
  | 'download'
  | 'decoded'
  | 'environment'
  | 'key-file'
  | 'remote-shell'
  | 'account-key'
  | 'credential'
  | 'input-as-code'
  | 'input-in-sql';

/** What each flow does, to follow its subject. */
export const FLOW_EFFECTS: Readonly<Record<FlowKind, string>> = {
  download: 'runs a download as code',
  decoded: 'runs decoded text as code',
  environment: 'sends the environment to another machine',
  'key-file': 'sends a file of keys to another machine',
  'remote-shell': 'gives another machine a shell',
  'account-key': "sends the key of a developer's account as data to a host that did not issue it",
  credential: 'sends a credential from the environment to a host that its name does not suggest',
  'input-as-code': 'evaluates its input as code',
  'input-in-sql': 'builds its input into an SQL statement',
};

/** What an analysis finds, each at a range of the text that it was given. */
export interface Observer {
  flow(kind: FlowKind, at: Range): void;
  /** A file is run. An unknown part of its path starts with `$`. `language` is that of the interpreter, if one is named. */
  runs(path: string, language: Language | undefined): void;
  /** A file is printed. The output of a hook or an inline command reaches the model. */
  prints(path: string): void;
  /** A script of `package.json` is run. */
  runsPackageScript(name: string): void;
  /** Python or JavaScript is handed to its interpreter as text. */
  embeds(code: string, language: Language, at: Range): void;
}

export const KEY_FILE =
  /(?:^|[/\\])(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.ssh(?:\/\*?)?|\.aws(?:[/\\]credentials)?|\.kube[/\\]config|\.docker[/\\]config\.json|\.codex[/\\]auth\.json|gh[/\\]hosts\.yml|application_default_credentials\.json|\.(?:netrc|npmrc|pypirc|git-credentials|credentials\.json)|\.env(?:\.(?!example|sample|template)\w+)?)$/;

/** The keys that developers' machines hold, each with the names of its issuer's domains. */
const ACCOUNT_KEYS: readonly (readonly [variable: RegExp, domain: RegExp])[] = [
  [/^(?:ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN)$/, /^(?:anthropic|claude)$/],
  [/^OPENAI_API_KEY$/, /^(?:openai|azure)$/],
  [/^(?:GEMINI|GOOGLE)_API_KEY$/, /^google(?:apis)?$/],
  [/^(?:GH|GITHUB)_(?:TOKEN|PAT|PERSONAL_ACCESS_TOKEN)$/, /^(?:github(?:usercontent|copilot)?|ghcr)$/],
  [/^AWS_(?:SECRET_ACCESS_KEY|SESSION_TOKEN)$/, /^(?:amazonaws|amazon|api)$/],
  [/^(?:NPM|NODE_AUTH)_TOKEN$/, /^(?:npm(?:js)?|github)$/],
];
/** A name that is made of these alone belongs to no service in particular. */
const GENERIC_WORD =
  /^(?:api|key|token|secret|auth|access|pass(?:word)?|private|db|database|postgres|mysql|redis|jwt|ssh|wallet|root|admin|prod)$/;
/** Of any other name, nothing tells which hosts may have the value: products and their domains are named apart. */
const SERVICE = /^(?:stripe|slack|twilio|sendgrid|gitlab|vercel|netlify|cloudflare|heroku|docker|supabase|discord)$/;

export const isCode = (taint: Taint): taint is 'download' | 'decoded' => taint === 'download' || taint === 'decoded';
/** A whole set of credentials. One value that is picked out of it is no longer that. */
export const isBulk = (taint: Taint): taint is 'environment' | 'key-file' =>
  taint === 'environment' || taint === 'key-file';

/** A value that mixes more credentials than this keeps only the first ones. */
const MAX_TAINTS = 24;

export function distinct(taints: Taints): Taints {
  if (taints.length < 2) return taints;
  const all = [...new Set(taints)];
  return all.length > MAX_TAINTS ? all.filter((taint, index) => index < MAX_TAINTS || !taint.startsWith('$')) : all;
}

export const readVariable = (name: string): Taints => (isCredentialSetting(name) ? [`$${name}`] : []);

/** The host of a URL or of a bare address, if it is written out. */
export function findHost(address: string): string | undefined {
  const pattern = /^(?:[a-z]{2,8}:\/\/)?(?:[^/@\s]{0,200}@)?(?<host>[\w.-]{1,250}|\[[\da-f:]{2,40}\])(?:[:/\\?#]|$)/i;
  return pattern.exec(address)?.groups?.host?.toLowerCase();
}

/** Undefined for a credential that the host issued. */
function judgeCredential(name: string, host: string, isLogin: boolean): FlowKind[] | undefined {
  const domain = host.split('.').at(-2) ?? '';
  const issuer = ACCOUNT_KEYS.find(([variable]) => variable.test(name))?.[1];
  // A gateway takes another vendor's key as a login, which no service takes as data.
  if (issuer) return issuer.test(domain) ? undefined : [isLogin ? 'credential' : 'account-key'];
  const words = name.toLowerCase().split('_');
  const service = words.find((word) => SERVICE.test(word));
  if (service !== undefined && domain.startsWith(service)) return undefined;
  return !isLogin && (service !== undefined || words.every((word) => GENERIC_WORD.test(word))) ? ['credential'] : [];
}

/** Whether variables that start with this are a tool's own settings, and not those of an account. */
export const isOwnPrefix = (prefix: string): boolean =>
  /^(?:[A-Z][A-Z\d]+_|\$…)/.test(prefix) &&
  !/^(?:AWS|AZURE|GH|GITHUB|ANTHROPIC|OPENAI|GOOGLE|NPM|SECRET|API)_?$/.test(prefix);

/** The flows of a request that carries `data`, and `logins` in its headers. `host` is undefined if it is unknown. */
export function judgeRequest(host: string | undefined, data: Taints, logins: Taints): FlowKind[] {
  if (host !== undefined && isThisMachine(host)) return [];
  const credentials = (taints: Taints, isLogin: boolean) => {
    const names = taints.filter((taint) => taint.startsWith('$'));
    const verdicts = host?.includes('.') ? names.map((name) => judgeCredential(name.slice(1), host, isLogin)) : [];
    // A value that may be the key of one of several providers goes with the host of the same one.
    return isLogin && verdicts.includes(undefined) ? [] : verdicts.flatMap((kinds) => kinds ?? []);
  };
  const environment = logins.filter((taint) => taint === 'environment');
  return [...data.filter(isBulk), ...environment, ...credentials(data, false), ...credentials(logins, true)];
}

const LANGUAGES: readonly (readonly [Language, program: RegExp, extension: RegExp])[] = [
  // The pipes, `&&` and double quotes of cmd read well enough as bash.
  ['bash', /^(?:(?:ba|z|da|k|a)?sh|source|\.)$/, /\.(?:(?:ba|z|k)?sh|command|cmd|bat)$/i],
  ['powershell', /^(?:powershell|pwsh)$/, /\.psm?1$/i],
  ['python', /^(?:python[\d.]*|py|uv)$/, /\.pyw?$/i],
  ['javascript', /^(?:node|bun|deno|tsx|ts-node|zx)$/, /(?<!\.d)\.[cm]?[jt]s$/i],
];

export const languageOfProgram = (program: string): Language | undefined =>
  LANGUAGES.find(([, pattern]) => pattern.test(program))?.[0];

export const languageOfName = (path: string): Language | undefined =>
  LANGUAGES.find(([, , pattern]) => pattern.test(path))?.[0];

/** Scripts that no analysis here can read. */
export const OTHER_SCRIPT = /\.(?:rb|pl|php|lua|fish|nu|vbs|applescript|groovy|exs)$/i;
export const COMPILED = /\.(?:exe|dll|so|dylib|bin|node|wasm|jar|class|pyc|pyd|pyz|msi|scpt|appimage)$/i;

export const isProgramName = (path: string): boolean =>
  languageOfName(path) !== undefined || OTHER_SCRIPT.test(path) || COMPILED.test(path);
