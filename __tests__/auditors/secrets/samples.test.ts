import { describe, expect, test } from '@jest/globals';
import { scanInMemory } from '../../support/rule-tester.js';
import { awsKeyId, genericSecret, githubToken, jwt, privateKey, randomText } from '../../support/tokens.js';
import { login, reported } from './support.js';

const secret = genericSecret();
const uuid = [8, 4, 4, 4, 12].map((length, at) => randomText('hex', length, at)).join('-');

async function severitiesIn(path, text) {
  const found = [];
  for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    const { findings } = await scanInMemory({ [path]: saved.replaceAll('§', secret) }, { auditors: ['secrets'] });
    found.push(findings.map(({ severity }) => severity));
  }
  expect(found[1]).toEqual(found[0]);
  return found[0];
}

describe('a value that may be a sample is a warning', () => {
  test.each([
    ['in Markdown', 'README.md', 'export SECRET_KEY=§'],
    ['in reStructuredText', 'config.rst', "SECRET_KEY = '§'"],
    ['in a page of the manual', 'docs/security.html', 'password="§"'],
    ['a key in a changelog', 'CHANGELOG.md', privateKey()],
    ['a JWT in a guide', 'api.md', jwt({ sub: 'admin' })],
    ['an AWS key known only by its name', 'README.md', '-e AWS_SECRET_ACCESS_KEY=§'],
    ['in Javadoc', 'A.java', '/**\n * client.setPassword("§");\n */'],
    ['a key in KDoc', 'A.kt', `/**\n${privateKey().replace(/^/gm, ' * ')}/`],
    ["in Rust's doc comment", 'a.rs', '/// let api_key = "§";'],
    ['in RDoc', 'a.rb', '  #   connect(password: "§")'],
    ['in a Python docstring', 'a.py', 'def f():\n    """Use it so:\n\n    f(api_key="§")\n    """'],
    ['in an Elixir docstring', 'a.ex', '@moduledoc """\n    secret_key_base: "§"\n"""'],
    ['called an example', 'gen.sh', '# Example password: §'],
    ['named as a fake', 'keys.rs', `const FAKE_KEY_0: &str = "${privateKey()}";`],
    ['named as a sample on the line above', 'a.swift', `let sampleServerKey = """\n    ${privateKey()}"""`],
    [
      'in a block of code on a page',
      'howto.html.twig',
      '<pre><code>http POST /token \\\n  client_secret=§</code></pre>',
    ],
    ['in a folder of examples', 'examples/django/settings.py', "SECRET_KEY = '§'"],
    ['in a folder of demo setups', 'demo-setups/compose.yaml', 'api_key: §'],
    ["in a manual's manifest", 'docs/install/secrets.yaml', 'secret-key: §'],
    ["in a local environment's settings", '.ddev/config.yaml', '- APP_KEY=§'],
    ['in a hidden folder of examples', '.examples/tls/client.key', privateKey()],
    ["in an API's description", 'api/openapi.yaml', 'client_secret: §'],
    ['introduced by the line above', 'a.sh', 'say "e.g."\nsay "export API_TOKEN=§"'],
    ["in an evaluation's log", 'evals/results/run.json', '"token": "§"'],
    ["in Django's settings for CI", 'settings/ci.py', "SECRET_KEY = '§'"],
    ['in a module of samples', 'jobs-samples/App.java', 'String apiKey = "§";'],
    ['commented out', 'a.rb', "  # config.secret_key = '§'"],
    ["the key of localhost's certificate", 'web/localhost.pem', privateKey()],
    ['beside the pattern that it tests', 'redact.rs', `("ghp_[a-zA-Z0-9]{36}",\n Case("${githubToken()}"))`],
    ['among translations', 'i18n/nl.json', '"s3.secret": "§"'],
    ['among unit tests', 'lib/unit/security.py', `KEY = """${privateKey()}"""`],
    ["in CI's own settings", 'docker/ci-config/signing.key', privateKey()],
    ['beside a test environment', 'ci.yml', 'env:\n  NODE_ENV: test\n  SECRET_KEY: §'],
    ["in Rails' development section", 'config/secrets.yml', 'development:\n  secret_key_base: §'],
    ['in the env file of tests', '.env.test', 'SECRET_KEY=§'],
    ["in PHPUnit's settings", 'phpunit.xml.dist', '<env name="APP_KEY" value="§"/>'],
    ["in a Go package's test helpers", 'servertest/localhost.key', privateKey()],
    ["a provider's token as a placeholder", 'Form.tsx', `<input placeholder="${githubToken()}" />`],
    [
      "a provider's token that counts",
      'a.js',
      `'${['xoxb', 1234567890, 4815162342, randomText('alnum', 24)].join('-')}'`,
    ],
  ])('%s', async (_, path, text) => {
    expect(await severitiesIn(path, text)).toEqual(['warn']);
  });

  test('and the message says why', async () => {
    const { findings } = await scanInMemory({ 'a.md': `API_KEY="${secret}"` }, { auditors: ['secrets'] });
    expect(findings[0].message).toMatch(/It may be a sample: it is in documentation\.$/);
  });
});

describe('it stays an error', () => {
  test.each([
    ['below a line that ends in a file of examples', 'a.sh', 'cp .env.example\nexport API_TOKEN=§'],
    ["in the env file of a manual's site", 'docs/.env', 'API_KEY=§'],
    ["a provider's token in a manual", 'README.md', `For example: ${githubToken()}`],
    ['a login to a real host in a manual', 'DEPLOY.md', login('postgres', 'shop', secret, 'db.acme.io')],
    ["a provider's token among examples", 'examples/a.js', `const token = '${githubToken()}';`],
    ['after a block of code', 'a.html', '<pre>ls</pre>\n<script>const apiKey = "§";</script>'],
    ['in code under docs/', 'docs/conf.py', 'api_key = "§"'],
    ['a login in a comment', 'a.yml', `# url: ${login('postgres', 'shop', secret, 'db.acme.io')}`],
    ["a provider's token in a comment", 'a.js', `// ${githubToken()}`],
    ['in a macro', 'a.c', '#define API_KEY "§"'],
    ['a key under a comment', 'deploy.pem', `# The production key\n${privateKey()}`],
    ['under a comment', 'a.yml', '# Needed for mail\npassword: §'],
    ["in a generator's default package", 'src/main/java/com/example/demo/App.java', 'String apiKey = "§";'],
    ['after a docstring', 'a.py', 'def f():\n    """Does it."""\n    api_key = "§"'],
    [
      'after a docstring of several lines',
      'a.py',
      'def f():\n    """Does it.\n\n    Returns:\n    """\n    api_key = "§"',
    ],
    ['in a long string', 'a.py', 'config = """\napi_key = "§"\n"""'],
    ['beside an example host', 'a.sh', 'curl https://example.com/v1 -H "X-Api-Key: §"'],
    ['in production', 'config/secrets.yml', 'test:\n  debug: true\nproduction:\n  secret_key_base: §'],
    ['in a folder that only ends in "test"', 'releases/latest/a.env', 'SECRET_KEY=§'],
  ])('%s', async (_, path, text) => {
    expect(await severitiesIn(path, text)).toEqual(['error']);
  });
});

test.each([
  ['a call in an f-string', 'a.py', "scan_token = f'sec_{str(uuid.uuid4())}'\nrun_token = f'r-{uuid4().hex[:12]}'"],
  ['markup after a label', 'a.html', '<a>parts(fromKey:<wbr>value:<wbr>)</a>'],
  ['a short password before a closing tag', 'Login.cshtml', '<p>Log in with password: Pass123$</p>'],
  ["a password manager's id", 'a.ts', `enum Maker { OnePassword = "${uuid}" }`],
  ['tokens of a search form', 'a.json', `"/find?searchToken=${secret}&SYNCHRONIZER_TOKEN=${uuid}"`],
  [
    "the key id in a link from Amazon's product API",
    'a.html',
    `"/dp/B0?psc=1&amp;SubscriptionId=${awsKeyId()}&amp;tag=a"`,
  ],
  ["the test key in Stripe's manual", '.env', `KEY=${['sk', 'test', `BQokikJO${randomText('alnum', 16)}`].join('_')}`],
  ['checksums in a lock file', 'i18n.lock', `label_password: ${randomText('hex', 32)}`],
  ["a captcha's key for the website", 'a.php', `'website_key' => '${secret}'`],
  ["Mixpanel's project token", 'a.py', `mixpanel_project_token = "${randomText('hex', 32)}"`],
  ["Segment's write key", 'a.rs', `const SEGMENT_API_KEY: &str = "${secret}";`],
])('%s is no finding', async (_, path, text) => {
  expect(await reported({ [path]: text })).toEqual([]);
});

test("where the generic rules are silent, a provider's credential is still found by its name or inside a login", async () => {
  const text = `aws_secret_access_key = "${secret}"\n${login('https', 'bot', githubToken(), 'git.acme.io')}\napi_key = "${secret}"`;
  expect(await reported({ 'tests/a.py': text })).toEqual(['secret/aws:1 warn', 'secret/github:2']);
});
