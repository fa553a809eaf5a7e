import { describe, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { scanInMemory } from '../../support/rule-tester.js';
import {
  awsKeyId,
  genericSecret,
  githubToken,
  jwt,
  privateKey,
  providerToken,
  randomText,
  TOKEN_FORMATS,
} from '../../support/tokens.js';
import { login, reported } from './support.js';

const secret = genericSecret();
const key = privateKey();
const testModeKey = ['sk', 'test', randomText('alnum', 25)].join('_');

/** `§` stands for a random value. The result must be the same however the files were saved. */
async function findingsIn(files, options = {}) {
  const results = [];
  for (const save of [(text) => text, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    const saved = Object.entries(files).map(([path, text]) => [path, save(text.replaceAll('§', secret))]);
    results.push((await scanInMemory(Object.fromEntries(saved), { auditors: ['secrets'], ...options })).findings);
  }
  expect(results[1]).toEqual(results[0]);
  return results[0];
}

const severitiesIn = async (files) => (await findingsIn(files)).map(({ severity }) => severity).join(' ');

describe('the table', () => {
  const PLACES = [
    'deploy/a.yml',
    'server/a.py',
    'App/A.swift',
    'db/seed.sql',
    'README.md',
    'tests/a.py',
    'vendor/a.go',
  ];

  test.each([
    ['issued', `x = "${githubToken()}"`, 'error error error error error error error'],
    [
      'reaching',
      `x = "${login('mysql', 'shop', secret, 'db.heron.internal')}"`,
      'error error error error warn warn warn',
    ],
    ['secret by name', 'password = "§"', 'error error error warn info info info'],
    ['a private key', key, 'error error error warn info info info'],
    ['ambiguous', 'api_key = "§"', 'error warn warn info info info info'],
    ["ambiguous, in a provider's format", `x = "${testModeKey}"`, 'error warn warn warn info warn warn'],
    ['harmless', `x = "${jwt({ exp: 1e9 })}"`, 'info info info info info info info'],
  ])('%s', async (_, text, row) => {
    const cells = await Promise.all(PLACES.map((path) => severitiesIn({ [path]: text })));
    expect(cells.join(' ')).toBe(row);
  });

  test('a whole private key in an env template warns', async () => {
    expect(await severitiesIn({ '.env.example': `KEY="${key}"` })).toBe('warn');
  });

  test('every long-lived token is an error in a test, and no other is', async () => {
    const files = Object.fromEntries(
      TOKEN_FORMATS.map(({ make }, at) => [`tests/${at}.py`, `x = "${make().context}${make().token}"`]),
    );
    const errors = new Set(
      (await findingsIn(files)).filter(({ severity }) => severity === 'error').map(({ file }) => file),
    );
    expect(TOKEN_FORMATS.filter(({ isLesser }, at) => errors.has(`tests/${at}.py`) === isLesser)).toEqual([]);
  });
});

describe('what a value is', () => {
  const pair = (id) => `id = "${id}"\naws_secret_access_key = "${randomText('b64', 40)}"`;
  const account = JSON.stringify({ type: 'service_account', private_key: key });

  test.each([
    ['an AWS key pair', 'tests/a.py', pair(awsKeyId()), 'error error'],
    ['a temporary pair', 'tests/a.py', pair(awsKeyId().replace('AKIA', 'ASIA')), 'warn warn'],
    ['a key id alone', 'README.md', awsKeyId(), 'info'],
    ["a service account's key", 'tests/account.json', account, 'warn'],
    ['a password beside a remote host', 'tests/db.yml', 'host: db.heron.internal\npassword: §', 'warn'],
    ['a password beside a local host', 'tests/db.yml', 'host: localhost\npassword: §', 'info'],
    ['a password that may be a hash', 'users.json', `"password": "${randomText('hex', 64)}"`, 'warn'],
    ["a shared prefix under a credential's name", 'a.py', `api_key = "sk-${randomText('alnum', 48)}"`, 'error'],
    ['a key with a passphrase', 'id.pem', key.replaceAll('PRIVATE', 'ENCRYPTED PRIVATE'), 'warn'],
    ["a map's key in a page", 'index.html', `<script src="?key=${providerToken('google')}">`, 'warn'],
    ["a map's key in a recorded page", 'tests/saved.html', `"key": "${providerToken('google')}"`, 'warn'],
    ["another service's secret in development Compose", 'compose.dev.yml', 'OAUTH_CLIENT_SECRET: §', 'warn'],
    ["another service's secret in a developer's script", 'hack/login.sh', 'OAUTH_CLIENT_SECRET=§', 'warn'],
    ['a login in a long recording', 'run.out', `${'GET /\n'.repeat(6000)}password=§`, 'warn'],
    ['a secret in a long export', 'realm.json', `{ "secret": "§", "roles": [${'"user", '.repeat(5000)}] }`, 'warn'],
    ["a model's key in a page", 'index.html', `const gemini = "${providerToken('google')}"`, 'error'],
    [
      'a token that is shorter than issued ones',
      'a.md',
      ['xoxb', 4815, 1623, randomText('alnum', 24)].join('-'),
      'info',
    ],
  ])('%s', async (_, path, text, severities) => {
    expect(await severitiesIn({ [path]: text })).toBe(severities);
  });

  test.each([
    [
      'typed by hand',
      `x = "gsk_${Array.from({ length: 18 }, (_, at) => randomText('smallLetters', 1, at) + randomText('digits', 1, at) + randomText('smallLetters', 1, -at).toUpperCase()).join('')}"`,
    ],
    ['typed by hand', `x = "${['xoxb', 1234567890, 4815162342, randomText('alnum', 24)].join('-')}"`],
    ['calls itself insecure', 'SECRET_KEY = "django-insecure-§"'],
    ['for tests or development', 'SECRET = "local-§"'],
    ['blanked out', 'SECRET = "<MAIL_SECRET>§"'],
    ['blanked out', 'SECRET = "§xxxx"'],
    ['set to a local host', 'vault.uri = "https://localhost:8200"\nvault.token = "§"'],
    ['cut short', `x = "${providerToken('groq')}…"`],
    ['made up', `mockKey = "${providerToken('groq')}"`],
    ['for tests', 'TEST_PASSWORD = "§"'],
    ['placeholder', `<input placeholder="${githubToken()}" />`],
    ['reads like a placeholder', `x = "${login('mysql', 'shop', 'heron' + '2019', 'db.mycompany.com')}"`],
    ['beside a pattern', `("ghp_[a-zA-Z0-9]{36}",\n Case("${githubToken()}"))`],
    ['no secret', 'client_secret = "§"  # not a secret: it is in every copy'],
    ['no secret', '# This value is safe to be embedded in version control\nclient_secret = "§"'],
    [
      'no secret',
      '# In an installed app it is not treated as a secret.\n# See the manual\n# of OAuth.\nclient_secret = "§"',
    ],
    ['no secret', `# This key is public\nconnect(\n  "${providerToken('google')}")`],
    ['no secret', '# A push-only token\nclient_secret = "§"'],
    ['to replace it', '# Change this before you deploy\nSECRET_KEY = "§"'],
    ['to replace it', 'SECRET_KEY = "§"  # Change the key to your own'],
    ['a sentence quotes it', `ask('Rate the strength of this password "§", please')`],
  ])('a doubt makes an error a warning: %s', async (doubt, text) => {
    expect(await findingsIn({ 'a.py': text })).toMatchObject([
      { severity: 'warn', message: expect.stringContaining(doubt) },
    ]);
  });
});

describe('a region that lowers a secret to a note', () => {
  const job = (name, steps) =>
    `jobs:\n  ${name}:\n    env:\n      APP_SECRET: §\n    steps:\n      - run: ${steps}\n  ship:\n    steps:\n      - run: ssh a`;

  test.each([
    ['Javadoc', 'A.java', '/**\n * client.setPassword("§");\n */'],
    ['a key in KDoc', 'A.kt', `/**\n${key.replace(/^/gm, ' * ')}/`],
    ['a Python docstring', 'a.py', 'def f():\n    """Use it so:\n\n    f(password="§")\n    """'],
    ['an Elixir docstring', 'a.ex', '@moduledoc """\n    secret_key_base: "§"\n"""'],
    ['a long string of examples', 'a.py', 'EXAMPLES = r"""\n- login:\n    password: "§"\n"""'],
    ['a block comment', 'a.go', '/*\n{\n  "secret": "§"\n}\n*/'],
    ["a package's own Compose file", 'packages/cache/compose.yml', 'REDIS_PASSWORD: §'],
    ['a comment', 'a.rb', "  # config.secret_key = '§'"],
    ['a constant that is named as a fake', 'keys.rs', `const FAKE_KEY_0: &str = "${key}";`],
    ['a block of code on a page', 'howto.twig', '<pre><code>http POST /token \\\n  client_secret=§</code></pre>'],
    ['text that the line above introduces', 'a.sh', 'say "e.g."\nsay "export API_SECRET=§"'],
    ["a schema's example", 'api.yml', 'login:\n  example:\n    user: a\n    password: §'],
    ["an API's description", 'api.yml', 'openapi: 3.1.0\nclient_secret: §'],
    [
      'a test module',
      'a.rs',
      `mod tests {\n    const K: &str = "\\\n${key.replaceAll('PRIVATE', 'PUBLIC').replace('\nM', '\nA')}";\n    let password = "§";\n}`,
    ],
    ['a test environment', 'a.yml', 'env:\n  NODE_ENV: test\n  SECRET_KEY: §'],
    ["Rails' development section", 'config/secrets.yml', 'development:\n  secret_key_base: §'],
    ["a development stage's own secret", '.env.development', 'SESSION_SECRET=§'],
    ['a file that opens by saying so', 'a.yml', '# For local development only.\nname: shop\npassword: §'],
    ['Compose with the source mounted', 'compose.yml', 'volumes:\n  - .:/app\nenvironment:\n  DB_PASSWORD: §'],
    ['Compose in a folder for development', 'support/development/compose.yml', 'DB_PASSWORD: §'],
    ['a CI job that tests', '.github/workflows/ci.yml', job('check', 'npm test')],
    ['a CI job that starts its own server', '.github/workflows/ci.yml', job('check', 'curl http://localhost:80')],
  ])('%s', async (_, path, text) => {
    expect(await severitiesIn({ [path]: text })).toBe('info');
  });

  test.each([
    ['below a line that ends in a file of examples', 'a.sh', 'cp .env.example\nexport API_SECRET=§'],
    ['after a block of code', 'a.html', '<pre>ls</pre>\n<script>const secret = "§";</script>'],
    ['after a glob', 'a.js', "glob('src/*');\nconst secret = '§';"],
    ["under a registry's key in .npmrc", '.npmrc', '//registry.example.com/:_authToken=§'],
    ['in a macro', 'a.c', '#define API_SECRET "§"'],
    ['under a comment', 'a.yml', '# Needed for mail\npassword: §'],
    ['after a docstring', 'a.py', 'def f():\n    """Does it.\n\n    Returns:\n    """\n    password = "§"'],
    ['in a long string', 'a.py', 'config = """\npassword = "§"\n"""'],
    ['after a test module', 'a.rs', 'mod tests {\n    fn a() {}\n}\nconst PASSWORD: &str = "§";'],
    ['in production', 'config/secrets.yml', 'test:\n  debug: true\nproduction:\n  secret_key_base: §'],
    ["another service's secret in a development stage", '.env.development', 'OAUTH_CLIENT_SECRET=§'],
    ['a CI job that deploys', '.github/workflows/ci.yml', job('deploy', 'npm run build')],
    [
      'a CI job that calls a remote service',
      '.github/workflows/ci.yml',
      job('test', 'curl https://api.heron.internal'),
    ],
    ['Compose for production', 'compose.yml', 'APP_ENV: production\nAPP_URL: http://localhost\nDB_PASSWORD: §'],
    [
      "an action's input",
      '.github/workflows/ci.yml',
      'jobs:\n  test:\n    steps:\n      - uses: a/b@v1\n        with:\n          token: §',
    ],
    ['a CloudFormation template', 'fn.yaml', 'Type: AWS::Lambda::Function\nAPI_KEY: §'],
    ['a Kubernetes Secret', 'broker.yaml', 'kind: Secret\nstringData:\n  token: §'],
  ])('but not %s', async (_, path, text) => {
    expect(await severitiesIn({ [path]: text })).toBe('error');
  });
});

describe('one sign tells a doubtful value from its neighbour', () => {
  const gems = (count) => Array.from({ length: count }, (_, at) => `"${providerToken('rubygems', at)}"`).join(',\n');
  const token = providerToken('groq');
  const compose = 'services:\n  db:\n    environment:\n      DB_PASSWORD: §\n';
  const target = (name) => `${name}:\n\tdocker run -e KMS_SECRET=§ store`;
  const sent = "const TOKEN = '§';\npost(url, { Authorization: TOKEN });";
  const chosen = `admin_password: ${'Heron'}bridge@8471`;
  const digest = `ADMIN_PASSWORD = '${randomText('hex', 32)}'`;

  test.each([
    ['several tokens in a test', ['tests/a.rb', gems(3)], 'warn warn warn', ['tests/a.rb', gems(1)]],
    ['a test case', ['tests/A.cs', `[DataRow("${token}", 4)]`], 'warn', ['tests/A.cs', `new Client("${token}")`]],
    ['an assertion', ['tests/a.js', `expect(a).toBe('${token}')`], 'warn', ['src/a.js', `assert(a, '${token}')`]],
    ['a checksum', ['a.md', `assert('${token}')`], 'warn', ['a.md', `assert('${githubToken()}')`]],
    ["a schema's example", ['openapi.yml', `examples:\n- ${token}`], 'warn', ['openapi.yml', `keys:\n- ${token}`]],
    ['reports of usage', ['src/analytics.js', sent], 'warn', ['src/billing.js', sent]],
    [
      'a side stack',
      ['monitor/compose.yml', compose],
      'warn',
      ['monitor/compose.yml', `${compose}    restart: always`],
    ],
    ['the root stack', ['store/compose.yml', compose], 'warn', ['compose.yml', compose]],
    ['a deployed stack', ['store/compose.yml', compose], 'warn', ['deploy/compose.yml', compose]],
    [
      "another service's secret in a side stack",
      ['api/compose.yml', 'SESSION_SECRET: §'],
      'warn',
      ['api/compose.yml', 'OAUTH_CLIENT_SECRET: §'],
    ],
    [
      "what a library's stack mounts",
      ['lib/store/docker-compose/a.properties', 'shared-secret=§'],
      'warn',
      ['server/docker-compose/a.properties', 'shared-secret=§'],
    ],
    ['a target that tests', ['Makefile', target('test-replication')], 'info', ['Makefile', target('run-latest')]],
    ['integration tests', ['integration/a.py', 'secret = "§"'], 'info', ['src/integration/a.py', 'secret = "§"']],
    ['a stage that is not production', ['infra/a.yml', chosen], 'warn', ['infra/prod.yml', chosen]],
    ['a default', ['infra/prod.yml', chosen.replace('8471', '123')], 'warn', ['infra/prod.yml', chosen]],
    ['a local host', ['infra/prod.yml', `admin_host: localhost\n${chosen}`], 'warn', ['infra/prod.yml', chosen]],
    ['a hash', ['settings.py', `# As MD5\n${digest}`], 'warn', ['settings.py', digest]],
    [
      'a ciphertext',
      ['k8s/a.yml', `- ENC[AES256_GCM,data:AAAA,iv:9vPWD4=,tag:${randomText('b64', 22)}==,type:str]`],
      'info',
      ['k8s/a.yml', '- ENC[AAAA] PWD=§'],
    ],
    [
      'a regular expression',
      ['a.py', String.raw`re.compile(r"(postgres:\/\/[^:]+:)([^@]+)(@[^\/\s]+)")`],
      'info',
      ['a.py', `connect("${login('postgres', 'shop', secret, 'db')}")`],
    ],
    [
      'a class of characters',
      ['a.sh', `[[ $url =~ ${login('https', '([[', 'alnum:]_:]+)', 'git.heron.internal')}/(.*) ]]`],
      'info',
      ['a.sh', `git clone ${login('https', 'shop', secret, 'git.heron.internal')}`],
    ],
    [
      'a public key',
      ['a.js', `const signingKey = "-----BEGIN PGP PUBLIC KEY BLOCK-----\\n\\n${randomText('b64', 640)}";`],
      'info',
      ['a.js', `const signingKey = "${randomText('b64', 640)}";`],
    ],
    [
      'minified code',
      ['a.html', 'secret===null?Ue:c0.key),U=S(c0,U,Ue),Ke===null?Ve=c0:Ke.sibling=c0,Ke=c0);return i'],
      'info',
      ['a.html', 'secret=§'],
    ],
    [
      "a key's id",
      ['k8s/a.yml', `ACCESS_KEY: ${randomText('alnum', 24)}\nSECRET_KEY: §`],
      'warn error',
      ['k8s/a.yml', 'ACCESS_KEY: §'],
    ],
    [
      'a column of hashes',
      ['db/a.xml', `<column name="PASSWORD" value="${randomText('hex', 40)}"/>`],
      'warn',
      ['db/a.xml', `<property name="PASSWORD" value="${randomText('hex', 40)}"/>`],
    ],
    [
      'a chosen password that signs an app',
      ['android/build.gradle', `storePassword '${'Heron'}bridge8471#'`],
      'warn',
      ['android/build.gradle', "storePassword '§'"],
    ],
    [
      'a key in the address of a weather service',
      ['a.js', `fetch('https://api.openweathermap.org/data/2.5/weather?appid=${randomText('hex', 32)}');`],
      'error',
      ['k8s/a.yml', `url: https://api.openweathermap.org/data/2.5/weather?q=a&appid=${randomText('hex', 32)}`],
    ],
    [
      'the message for an unset variable',
      ['compose.yml', 'POSTGRES_PASSWORD: ${DB_PASSWORD:?Variable is required}'],
      '',
      ['compose.yml', 'POSTGRES_PASSWORD: ${DB_PASSWORD:-§}'],
    ],
    [
      'a word with a number',
      ['a.py', `smtp.login("shop", "${'heronbridge'}84719")`],
      '',
      ['a.py', `smtp.login("shop", "${randomText('lower', 16)}")`],
    ],
    [
      'a header',
      ['a.sh', 'echo "ApiKey §"'],
      '',
      ['a.sh', 'curl -H "Authorization: ApiKey §" https://search.heron.internal'],
    ],
  ])('%s', async (_, [path, text], severities, [truePath, trueText]) => {
    expect(await severitiesIn({ [path]: text })).toBe(severities);
    expect(await severitiesIn({ [truePath]: trueText })).toBe('error');
  });

  test('a setting that is called only `token` is followed into code that names its file', async () => {
    const settings = { 'upload/action.yml': 'token: §' };
    const code = 'client.connect(settings.token);';
    expect(await severitiesIn({ ...settings, 'a.js': `// An action\n${code}` })).toBe('warn');
    expect(await severitiesIn({ ...settings, 'a.js': `load('action.yml');\n${code}` })).toBe('error');
  });
});

describe('evidence of use', () => {
  const constant = "const apiKey = '§';\n";

  test.each([
    ['used as the X-Api-Key header at a.js:2', `${constant}fetch(url, { headers: { 'X-Api-Key': apiKey } });`],
    ['used as the Authorization header at a.js:2', `${constant}request.set('Authorization', \`Bearer \${apiKey}\`);`],
    ['used as the Authorization header at a.js:1', "get(url, { Authorization: 'Bearer §' });"],
    ['sent in a URL at a.js:2', `${constant}fetch(\`https://api.heron.internal/v1?appid=\${apiKey}\`);`],
    ['sent in a URL at a.js:2', `${constant}get(url, { params: { q, api_key: apiKey } });`],
    ['sent in a URL at a.js:2', `${constant}sprintf("https://api.heron.internal/v1?k=%s", apiKey);`],
    ['compared with what a caller presents at a.js:2', `${constant}if (given !== apiKey) refuse();`],
    ['handed to a library or a program at a.js:2', `${constant}require('sms')(account, apiKey);`],
    ['handed to a library or a program at a.js:1', "options = Options{ Token: '§' }"],
    ['handed to a library or a program at a.js:1', "process.env.MAIL_API_KEY = '§';"],
    ['handed to a library or a program at a.js:2', "const options = { apiKey: '§' };\nnew Mailer(options);"],
    ['sent to authorise a request at a.js:2', `${constant}format("Bearer {}", apiKey);`],
    ['used as the AccessKey header at a.js:2', `${constant}run('curl --header "AccessKey: ' + apiKey);`],
    ['sent to authorise a request at a.js:1', `new Header("Bearer", "${jwt()}");`],
    ['handed to a library or a program at a.js:1', "config.token = env.get('MAIL_TOKEN', '§');"],
    ['used to sign or encrypt at a.js:2', `${constant}jwt.sign(claims, apiKey);`],
    ['handed to a library or a program at a.js:3', `${constant}const mail = new Mailer({\n  key: apiKey });`],
    ['handed to a library or a program at a.js:2', `const session = String('${jwt()}');\nsearch(appId, session);`],
    ['handed to a library or a program at a.js:1', "stripe.apiKey = '§';"],
  ])('%s', async (use, text) => {
    expect(await findingsIn({ 'a.js': text })).toMatchObject([
      { severity: 'error', message: expect.stringContaining(`and is ${use}.`) },
    ]);
  });

  test.each([
    ['nothing', 'a.js', constant],
    ['a log line', 'a.js', `${constant}console.log(apiKey);`],
    ['a comment', 'a.js', `${constant}// headers: { 'X-Api-Key': apiKey }`],
    ['the same word in an address', 'a.js', `${constant}fetch('https://api.heron.internal/docs/apiKey');`],
    ['a local address', 'a.js', `${constant}fetch(\`http://localhost:80/v1?key=\${apiKey}\`);`],
    ['a key that looks something up', 'a.js', "const layoutKey = '§';\nnew Layout(layoutKey);"],
    ['a call that takes a name and a value', 'a.js', "register('PlaybackToken', '§');"],
    [
      'a parameter that shares its name with a variable',
      'a.js',
      "show('http://localhost/?apikey=§');\nconnect(apikey);",
    ],
    ['a link in a page', 'a.html', '<a href="https://chat.heron.internal/join?authKey=§">'],
    ['a help text', 'a.js', `fail(\`Pass it to the constructor, as in new Mailer("${testModeKey}")\`);`],
    ["a vendor's SDK in an app", 'A.swift', 'let apiKey = "§"\nLarkwatch.configure(key: apiKey)'],
    ["a vendor's SDK in a page", 'a.js', `import React from 'react';\n${constant}new Larkwatch(apiKey);`],
  ])('%s is none', async (_, path, text) => {
    expect(await severitiesIn({ [path]: text })).toBe('warn');
  });

  const definition = { 'src/keys.js': "export const WEATHER_KEY = '§';" };
  const call = "fetch(url, { headers: { 'X-Api-Key': WEATHER_KEY } });";
  const importer = `import { WEATHER_KEY } from './keys.js';\n${call}`;

  test('is followed into a file that imports the constant', async () => {
    expect(await findingsIn({ ...definition, 'src/weather.js': importer })).toMatchObject([
      {
        severity: 'error',
        file: 'src/keys.js',
        related: [{ file: 'src/weather.js', line: 2, label: 'used as the X-Api-Key header' }],
      },
    ]);
  });

  test('but not into a test, or to another constant of that name', async () => {
    expect(await severitiesIn({ ...definition, 'tests/a.js': importer, 'src/other.js': call })).toBe('warn');
  });

  const constants = (count) =>
    Array.from({ length: count }, (_, at) => `const a${at}ApiKey = '${genericSecret(at)}';\n`).join('');

  test('is found for the last of many constants in one file', async () => {
    const found = await reported({ 'a.js': `${constants(150)}new Mailer(a149ApiKey);` });
    expect(found.filter((one) => !one.endsWith('warn'))).toEqual(['secret/high-entropy:150']);
  });

  test('says where the search for it stopped', async () => {
    const found = await reported({ 'a.js': constants(205) });
    expect(found.filter((one) => one.startsWith('scan/'))).toEqual(['scan/skipped-file:201 warn']);
  });

  test('a change that starts to use an old value makes it new', async () => {
    const base = { 'src/keys.js': definition['src/keys.js'].replace('§', secret) };
    expect(await reported({ ...base, 'src/weather.js': importer }, { base })).toEqual(['secret/high-entropy:1']);
  });
});

describe('a key file', () => {
  const file = { 'certs/signing.key': key };
  const load = "read('certs/signing.key')";

  test.each([
    ['that nothing loads', {}, 'error', "It is in the project's own code"],
    ['that the product loads', { 'tests/a.js': load, 'src/a.js': load }, 'error', 'is loaded at src/a.js:1'],
    ['that only tests load', { 'tests/a.js': load }, 'info', 'such as tests/a.js'],
    ['that only development settings load', { 'config/dev.exs': load }, 'info', 'such as config/dev.exs'],
  ])('%s', async (_, others, severity, words) => {
    expect(await findingsIn({ ...file, ...others })).toMatchObject([
      { severity, message: expect.stringContaining(words) },
    ]);
  });

  test('that is named insecure is a note', async () => {
    expect(await severitiesIn({ 'ssh/insecure_id_rsa': key })).toBe('info');
  });

  test('among tests is an error if the product loads it by its path', async () => {
    const files = { 'tests/certs/signing.key': key };
    expect(await severitiesIn({ ...files, 'src/a.js': "read('tests/certs/signing.key')" })).toBe('error');
    expect(await severitiesIn({ ...files, 'src/a.js': "read('/etc/signing.key')" })).toBe('info');
  });

  test.each([
    ['localhost', 'warn'],
    ['shop.heron.internal', 'error'],
    ['shop.heron.internal/O=mkcert development certificate', 'warn'],
  ])('whose certificate is for %s', async (host, severity) => {
    const request = [...'req -x509 -newkey ed25519 -nodes -keyout - -subj'.split(' '), `/CN=${host}`];
    const [own, certificate] = execFileSync('openssl', request, { encoding: 'utf8', stdio: 'pipe' }).split(
      /(?=-----BEGIN CERT)/,
    );
    expect(await severitiesIn({ 'tls/a.key': own, 'tls/b.crt': certificate })).toBe(severity);
    expect(await severitiesIn({ 'k8s/tls.yml': `${certificate}${own}`.replace(/^/gm, '  ') })).toBe(severity);
  });
});

test("a digest that a comment calls one is no error under a password's name", async () => {
  const line = `ADMIN_PASSWORD = '${randomText('hex', 32)}'`;
  expect(await severitiesIn({ 'a.py': `# As MD5\n${line}` })).toBe('warn');
  expect(await severitiesIn({ 'a.py': line })).toBe('error');
});

test('a comment of two lines can say that a token is published on purpose', async () => {
  const comment = '// Deliberately committed: it reads one\n// public table.\n';
  expect(await severitiesIn({ 'a.js': `${comment}const secret = '§';` })).toBe('warn');
  expect(await severitiesIn({ 'a.js': `${comment}run();\nconst secret = '§';` })).toBe('error');
});

test.each(['src/SampleDataService.cs', 'build/StressHeartbeat.sh', 'rfc2595.txt'])(
  'a secret in %s is a note',
  async (path) => {
    expect(await severitiesIn({ [path]: 'secret = "§"' })).toBe('info');
  },
);

describe('messages', () => {
  test('an error gives its evidence, and says to revoke', async () => {
    expect(await findingsIn({ '.env': 'SESSION_SECRET=§' })).toMatchObject([
      {
        message:
          '"SESSION_SECRET" is given a random-looking value. Its name says that it is a secret. It is in an env file.',
        suggestion: expect.stringMatching(/^Revoke it first/),
      },
    ]);
  });

  test('a probable sample is not told to revoke', async () => {
    const findings = await findingsIn({ 'README.md': 'password = "§"', 'a.spec.ts': `"${testModeKey}"` });
    expect(findings.map(({ severity }) => severity)).toEqual(['info', 'warn']);
    expect(findings.map(({ suggestion }) => suggestion).join()).not.toMatch(/revoke/i);
  });

  test('a prefix that vendors share is not put down to one', async () => {
    expect((await findingsIn({ 'a.py': `"${testModeKey}"` }))[0].message).toMatch(/^A test-mode key in Stripe's style/);
  });
});

describe('one value is one finding', () => {
  const line = `password = "${secret}"`;

  test('at its worst place, with the others related', async () => {
    const files = { 'README.md': line, 'src/a.py': line, 'tests/a.py': login('redis', '', secret, 'cache') };
    expect(await findingsIn(files)).toMatchObject([
      { severity: 'error', file: 'src/a.py', instances: 3, related: [{ file: 'README.md' }, { file: 'tests/a.py' }] },
    ]);
  });

  test('a copy that a change adds is new, and a milder one never stands for it', async () => {
    const base = { 'tests/a.py': line };
    expect(await findingsIn({ ...base, 'src/a.py': line }, { base })).toMatchObject([
      { severity: 'error', file: 'src/a.py', related: [] },
    ]);
  });
});

test.each([
  ['app/Page.tsx', 'const apiKey = "§";', 'in code that ships to every user'],
  ['app/Page.tsx', '"use server";\nconst apiKey = "§";', "in the project's own code"],
  ['lib/keys.js', 'const VITE_API_KEY = "§";', 'in code that ships to every user'],
])('the text of %s tells client code from server code: %j', async (path, text, where) => {
  expect((await findingsIn({ [path]: text })).map(({ message }) => message)).toEqual([expect.stringContaining(where)]);
});

test.each([
  ['localhost:8200', 'warn'],
  ['host.docker.internal', 'warn'],
  ['localhost.acme.io', 'error'],
])('a token for a service at %s is: %s', async (host, severity) => {
  expect(await severitiesIn({ 'deploy/a.properties': `vault.uri=https://${host}\nvault.token=§\n` })).toBe(severity);
});
