import { plaintextCredential } from '../../../../src/auditors/agent-config/rules/plaintext-credential.js';
import { testRule } from '../../../support/rule-tester.js';
import { claude, codex, launch, server } from '../files.js';

const value = ['plum', 'harbor', '42'].join('-');
const env = (name, text) => server({ command: 'node', env: { [name]: text } });
const database = (password) => ['postgres://app', `${password}@db.example.com/app`].join(':');

testRule(plaintextCredential, [
  ...['API_KEY', 'DOCS_TOKEN', 'clientSecret', 'DB_PASSWORD', 'GITHUB_PAT'].map((name) => [
    `reports ${name}`,
    env(name, `⟦${value}⟧`),
    { message: `in the variable "${name}".` },
  ]),
  ['reports a header', server({ url: 'https://example.com', headers: { Authorization: `⟦Bearer ${value}⟧` } })],
  [
    'warns of a header for a local server',
    server({ url: 'http://localhost:3000', headers: { Authorization: `⟦Bearer ${value}⟧` } }),
    { severity: 'warn' },
  ],
  ['reports a flag', launch('node', '--api-key', `⟦${value}⟧`)],
  ['reports a flag with =', launch('node', `⟦--token=${value}⟧`)],
  ['reports a header argument', launch('node', '--header', `⟦X-Api-Key: ${value}⟧`)],
  ['reports docker -e with a value', launch('docker', 'run', '-e', `⟦API_KEY=${value}⟧`, 'docs:1')],
  ['reports an assignment in a shell line', launch('sh', '-c', `⟦API_KEY=${value} node docs.js⟧`)],
  ['reports a URL parameter', server({ url: `⟦https://example.com/mcp?a=1&docsApiKey=${value}⟧` })],
  ["reports a URL's password in an argument", launch('node', `⟦${database(value)}⟧`), { message: 'URL password' }],
  ["reports a URL's password in a variable", env('DATABASE_URL', `⟦${database(value)}⟧`)],
  ['reports a URL after a flag once', launch('node', `⟦--dsn=${database(value)}⟧`)],
  ['reports a fallback', env('API_KEY', `⟦\${API_KEY:-${value}}⟧`)],
  ['reports a password that holds a dollar sign', env('DB_PASSWORD', `⟦${value}$x9⟧`)],
  ["reports the session's env", claude({ env: { ANTHROPIC_AUTH_TOKEN: `⟦${value}⟧` } })],
  [
    'reports Codex headers',
    codex('[mcp_servers.a]', 'url = "https://example.com"', `http_headers = { X-Token = ⟦"${value}"⟧ }`),
  ],
  ...[
    '${DOCS_TOKEN}',
    '${DOCS_TOKEN:-}',
    '$DOCS_TOKEN',
    '$docs_token',
    '${env:DOCS_TOKEN}',
    'Bearer ${input:token}',
    'Bearer $DOCS_TOKEN',
    '%DOCS_TOKEN%',
    '{{ docs_token }}',
    'op://vault/docs/token',
    'your-api-key-here',
    'YOUR_DOCS_TOKEN',
    '<token from the console>',
    '请填写你的访问密钥字符串',
    'sk-xxxxxxxxxxxx',
    'changeme123',
    'test-token',
    'password',
    '1234567890',
    '/run/secrets/docs',
    './keys/docs.pem',
    'short',
  ].map((text) => [`accepts ${text}`, env('DOCS_TOKEN', text)]),
  ...['TOKEN_FILE', 'TOKEN_URL', 'MAX_TOKENS', 'PUBLIC_KEY', 'SUPABASE_ANON_KEY', 'JIRA_PROJECT_KEY', 'MONKEY'].map(
    (name) => [`accepts ${name}`, env(name, value)],
  ),
  ['accepts docker -e with a name', launch('docker', 'run', '-e', 'DOCS_ACCESS_TOKEN', 'docs:1')],
  ['accepts a switch before another flag', launch('node', '--token', '--read-only')],
  ['accepts a default password', launch('node', database('postgres'))],
  ['accepts a substitution', launch('sh', '-c', 'API_KEY="prefix-$(pass docs)" node docs.js')],
  [
    "accepts Codex's names of variables",
    codex(
      '[mcp_servers.a]',
      'url = "https://example.com"',
      'bearer_token_env_var = "WIKITOKEN"',
      'env_http_headers = { X-Token = "WIKITOKEN" }',
    ),
  ],
]);
