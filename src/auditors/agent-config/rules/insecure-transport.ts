import type { Hit } from '../../../core/rule.js';
import { isCredentialSetting } from '../../../knowledge/credentials/names.js';
import { entriesAt, textAt } from '../../../syntax/document.js';
import { serverExample } from '../clients.js';
import { defineRule } from '../model.js';
import type { Server, SettingsEntry } from '../settings.js';
import { describeNamed, findUrlSlots, isRemote, parseAddress } from '../values.js';

const CLEARTEXT = new Set(['http', 'ws']);

function sendsCredential({ settings, node }: Server): boolean {
  const headers = [...settings.filter(({ kind }) => kind === 'header'), ...entriesAt(node, 'env_http_headers')];
  return headers.some(({ name }) => isCredentialSetting(name)) || textAt(node, 'bearer_token_env_var') !== undefined;
}

function* checkUrls(server: Server): Generator<Hit> {
  const hasCredentialHeader = sendsCredential(server);
  // A forward proxy is addressed over HTTP even when all that it carries is encrypted.
  const proxies = new Set(server.settings.filter(({ name }) => /proxy/i.test(name)).map(({ value }) => value));
  for (const url of server.urls) {
    const address = parseAddress(url.text);
    if (!address || !CLEARTEXT.has(address.scheme) || !isRemote(address) || proxies.has(url)) continue;
    const hasCredential = hasCredentialHeader || findUrlSlots(url).length > 0;
    yield {
      at: url,
      severity: hasCredential ? 'error' : 'warn',
      message: `The ${server.label} ${hasCredential ? 'sends a credential to' : 'connects to'} the ${describeNamed('host', address.host)} without encryption.`,
      identity: [server.name, address.host],
    };
  }
}

function* checkCertificates({ settings, label, name: owner }: SettingsEntry): Generator<Hit> {
  for (const { name, value } of settings) {
    if (name !== 'NODE_TLS_REJECT_UNAUTHORIZED' || value.text !== '0') continue;
    yield {
      at: value,
      message: `The ${label} runs with ${name}=0, which accepts any certificate.`,
      suggestion: 'Remove the variable. To trust a private authority, name its certificate in `NODE_EXTRA_CA_CERTS`.',
      identity: [owner, name],
    };
  }
}

export const insecureTransport = defineRule({
  id: 'agent/insecure-transport',
  severity: 'warn',
  summary: 'Insecure MCP transport',
  why: 'Anyone on the network path can read the traffic, and can rewrite tool descriptions and results, which the agent then acts on.',
  remedy: 'Use an `https:` or `wss:` URL.',
  details:
    "An `http:` or `ws:` URL counts as a server's own or among its arguments, and is an error when a credential goes with it in a header or in the URL. `localhost` and names under it, `127.x`, `0.0.0.0`, `[::1]`, a container's host such as `host.docker.internal`, and a host that is a reference stay quiet. `NODE_TLS_REJECT_UNAUTHORIZED=0` is reported too.",
  confidential: true,
  tags: ['CWE-319', 'CWE-295'],
  examples: {
    bad: serverExample({ type: 'http', url: 'http://docs.example.com/mcp' }),
    good: serverExample({ type: 'http', url: 'https://docs.example.com/mcp' }),
  },
  *check({ files }) {
    for (const { servers, hooks, session } of files) {
      for (const server of servers) yield* checkUrls(server);
      for (const entry of [...servers, ...hooks, session]) yield* checkCertificates(entry);
    }
  },
});
