import { describe, expect, test } from '@jest/globals';
import { genericSecret, randomText } from '../../../support/tokens.js';
import { base64, detected, testDetection } from '../support.js';

const secret = genericSecret();
const uuid = [8, 4, 4, 4, 12].map((length, at) => randomText('hex', length, at)).join('-');
const FOUND = ['secret/high-entropy:1'];

/** `§` stands for a secret that must be found there, and `¤` for one that must not. */
const at = (path, text) => ({ [path]: text.replaceAll('§', `⟦${secret}⟧`).replaceAll('¤', secret) });

testDetection('secret/high-entropy', [
  ['TypeScript', at('a.ts', 'const apiKey: string = "§";\nconst o = { "x-api-key": `§` };\nthis.#token ??= \'§\';')],
  ['a value on the next line', at('a.ts', "const clientSecret =\n  '§';")],
  ['Go', at('a.go', 'token := "§"\nvar apiKey string = "§"\njwtSecret = []byte("§")')],
  ['Rust', at('a.rs', 'const API_KEY: &\'static str = "§";')],
  ['Python', at('a.py', 'SECRET_KEY: Final[str] = b"§"\nconfig["api_key"] = "§"\nlogin(password="§")')],
  ['PHP and Ruby', at('a.php', "['secret' => '§'];\ndefine('AUTH_KEY', '§');\n:token => '§'")],
  ['C', at('a.c', '#define API_KEY "§"\nchar password[] = "§";')],
  ['a header set by a call', at('A.java', 'request.header("X-Auth-Token", "§");')],
  [
    'fallbacks in JavaScript',
    at('a.js', "const secret = process.env.S ?? '§';\nuse(process.env.API_KEY || '§');\nuse(env['TOKEN'] ?? '§');"),
  ],
  [
    'fallbacks in Python',
    at(
      'a.py',
      'x = os.getenv("DB_PASSWORD", "§")\nsecret = os.environ.get("S", default="§")\ny = os.getenv("TOKEN") or "§"',
    ),
  ],
  ['fallbacks in Ruby', at('a.rb', 'x = ENV.fetch("API_KEY", "§")\ny = ENV.fetch("API_KEY") { "§" }')],
  ['fallbacks in shell', at('a.sh', 'X=${API_KEY:-§}\nTOKEN="${T:-§}"\nSECRET=${S:=§}')],
  ['fallbacks in Spring', at('application.yml', 'secret: ${JWT:§}')],
  ["the fallback in Spring's annotation", at('A.java', '@Value("${mail.api-secret:§}")')],
  ["a template's parameter", at('a.json', '"adminPassword": { "value": "§" }')],
  ['a list of keys and values', at('render.yaml', '- key: JWT_SECRET\n  value: §')],
  ['short names for a password', at('a.sh', 'redis-server --requirepass §\nmqttPass="§"')],
  ['Redis and nginx', at('a.conf', 'requirepass §\nproxy_set_header X-Api-Key §;')],
  ['`pass` alone', at('a.js', "auth: { user, pass: '§' }")],
  ['not a label', at('a.yml', 'a: "arn:aws:secretsmanager:eu-west-1:1:secret:¤"\nb: "secret:¤"')],
  ['not a slot in doubled percent signs', at('a.yml', 'password: "%%env_PW7q%%"')],
  ['env files', at('.env', 'API_KEY=§\nexport DB_PASS=§ # production\nPGPASSWORD=§\nAPI_KEY_2=§')],
  [
    'YAML',
    at(
      'a.yml',
      'token: §\nsecret_key_base: >-\n  §\nenv:\n  - name: API_TOKEN\n    value: §\n  - name: API_KEY\n    value: "§"',
    ),
  ],
  ['INI and properties', at('a.ini', 'secret = §\nsearch.api-key=§')],
  ['Dockerfiles', at('Dockerfile', 'ENV API_KEY §\nARG NPM_TOKEN=§\nRUN tool --password § --api-key=§ \\')],
  [
    'XML',
    at(
      'a.xml',
      '<password>§</password>\n<add key="ApiKey" value="§"/>\n<string name="api_key">§</string>\n<key>TOKEN</key>\n<string>§</string>',
    ),
  ],
  ['JSON within JSON', at('a.json', '"{\\"token\\":\\"§\\"}"\n"x\\napi_key = \\"§\\"\\n"')],
  ['a query string', at('a.js', 'fetch("https://example.com/v1?units=si&api_key=§&page=2")')],
  ['authorization headers', at('a.sh', 'curl -H "Authorization: Bearer §" -H "Authorization: Token §" -u deploy:§')],
  ['a command in prose', at('README.md', 'Run `export API_TOKEN=§`.')],
  ['settings within a string', at('a.py', 'write("[default] secret_key=§\\n")')],
  ['long and raw strings', at('a.py', 'TOKEN = """§"""\nlet token = r#"§"#;')],
  [
    'properties and setters',
    at('A.cs', 'string ApiKey { get; set; } = "§";\nclient.setPassword("§");\nvault.getSecret("¤");'),
  ],
  ['a name and then a string', at('a.sql', "CREATE USER shop PASSWORD '§';\nstorePassword '§'\n@api_key \"§\"")],
  ['a Terraform default', at('a.tf', 'variable "db_password" {\n  type = string\n  default = "§"\n}')],
  [
    'more XML',
    at(
      'a.xml',
      '<Password type="text">§</Password><add value="§" key="ApiKey"/><p name="db.password"><value>§</value></p>',
    ),
  ],
  ['a header in a string', at('a.md', 'curl -H "X-API-Key: §"')],
  ['.netrc', at('.netrc', 'machine example.com\n  login shop\n  password §')],
  ["not a path's hash", at('manifest.json', '"src/token": "¤"')],
  ['not a bare variable', at('a.sh', 'PASSWORD=$pgPw9_XyZ1q')],
  [
    "not a SealedSecret's data",
    at('a.yml', `encryptedData:\n  token: ${secret}${randomText('b64', 90)}\n---\ntoken: §`),
  ],
  ['not a bare word in code', at('a.js', 'const token = ¤;')],
  ['not sample output in prose', at('guide.md', 'secret_key_base: ¤')],
  ["not a badge's token", at('a.html', '<img src="https://example.com/badge.svg?token=¤">')],
  ["not an invitation's password", at('a.sh', 'open https://meet.example.com/j/920413?pwd=¤')],
  ['not a sample id in prose', { 'api.md': `{ "token": "${secret.slice(0, 21)}" }` }],
  ['after a no-break space', at('a.yml', 'password:\u00a0§\ntoken:\u00a0"§"')],
  ['not a user and group', at('a.sh', 'docker run -u app:¤')],
  [
    'names what holds the value',
    at('a.js', 'const clientSecret = "§";'),
    { message: '"clientSecret" is given a random-looking value.' },
  ],
]);

describe('names', () => {
  const under = (name) => detected({ 'a.json': `{ "${name}": "${secret}" }` });

  test.each(
    'secret TOKEN password passwd db_pwd passphrase credential credentials secret_key_base apiKey APIKEY signing-key weatherKey authtoken API_KEY_PROD'.split(
      ' ',
    ),
  )("%s is a credential's", async (name) => {
    expect(await under(name)).toEqual(FOUND);
  });

  test.each(
    `key monkey apiKeyId secretName password_file tokenUrl tokenAddress secret_key_sha256 tokenizer author objectKey s3Key
     cacheKey partitionKey sortKey primary_key idempotencyKey publicKey publicApiKey siteKey nextPageToken clientRequestToken
     changeToken csrf_token csrfmiddlewaretoken PublicKeyToken hashedPassword this.key recaptchaKey __RequestVerificationToken firstPass bypass`.split(
      /\s+/,
    ),
  )('%s is not', async (name) => {
    expect(await under(name)).toEqual([]);
  });
});

describe('values', () => {
  const given = (name, value) => detected({ 'a.py': `${name} = '${value}'` });

  test.each([
    ['secret', randomText('alnum', 20)],
    ['secret', randomText('smallLetters', 24)],
    ['secret', randomText('hex', 32)],
    ['secret', `${randomText('b64', 43)}=`],
    ['secret', randomText('symbols', 50)],
    ['secret', `$${randomText('alnum', 12, 1)}{${randomText('alnum', 12, 2)}]`],
    ['secret', `acme_live_internal_service_account_${randomText('lower', 24)}`],
    ['secret', `${randomText('symbols', 30, 1)} ${randomText('symbols', 33, 2)}`],
    ['api_key', uuid],
    ['api_key', randomText('hex', 40).toUpperCase()],
    ['password', `${randomText('alnum', 10)}7!`],
    ['password', base64(`${randomText('alnum', 10)}7!`)],
  ])('%s = random value %# is reported', async (name, value) => {
    expect(await given(name, value)).toEqual(FOUND);
  });

  test.each([
    ['too short', 'secret', randomText('alnum', 19)],
    ['short hex', 'secret', randomText('hex', 31)],
    ['digits', 'secret', randomText('digits', 40)],
    ['a short password', 'password', `${randomText('alnum', 7)}7!`],
    ['words', 'password', 'SuperSecret123!'],
    ['words in base64', 'password', base64('change-this-before-you-deploy')],
    ['words in base64, twice', 'secret', base64(base64('change-this-before-you-deploy'))],
    ["a terminal's colours", 'password', String.raw`\e[32m$DB_PW\e[0m`],
    ['a translated word', 'password', String.raw`\u0160patn\u00E9Zq7`],
    ['a sentence', 'password', 'Unknown username/password combination. Try again.'],
    ['an alphabet', 'secret', 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'],
    ['a pattern', 'token', '[a-zA-Z_$][0-9a-zA-Z_$]{0,63}(?:x|y)'],
    ['a pattern for sed', 'password', String.raw`%\(q7Z\|xK2\)$`],
    ['a UUID under a vague key', 'timeoutKey', uuid],
    ['a fingerprint under a vague key', 'defaultKey', randomText('hex', 40).toUpperCase()],
    ["PHP's variables", 'CURLOPT_USERPWD', '$value[0]:$value[1]'],
    ["PHP's member", 'password', '$cfg->pw2Xq9'],
    ["Android's backup key", 'com.google.android.backup.api_key', secret],
    ['a key that Windows wrapped', 'sessionKey', `AQIAAA5mAAAApAAA${secret}`],
    ['a literal within a string', 'token', String.raw`\"\"\"xq7\nZk2v\"\"\"Jw`],
    ['a variable', 'secret', '${PG16_HMAC_XCHG_V3_2026}'],
    ['a template', 'password', '{{vault_pg16_xkcd_pw2}}'],
    ['a slot', 'password', '<Xq7-your-Pw9-Zk2>'],
    ['a secret store reference', 'secret', `op://Prod/${secret}/field`],
    ['an ARN', 'secret', `arn:aws:secretsmanager:eu-west-1:1:secret:${secret}`],
    ['a path', 'private_key', `/run/secrets/${secret}`],
    ['a bcrypt hash', 'password', `$2b$12$${randomText('alnum', 53)}`],
    ['an Argon2 hash', 'password', `$argon2id$v=19$m=65536,t=3,p=4$${secret}`],
    ['a Django hash', 'password', `pbkdf2_sha256$600000$${secret}`],
    ['SOPS ciphertext', 'password', `ENC[AES256_GCM,data:${secret}]`],
    ['Jasypt ciphertext', 'password', `ENC(${secret})`],
    ['SealedSecret ciphertext', 'password', `Ag${randomText('b64', 718)}`],
    ['a Stripe publishable key', 'api_key', `pk_live_${secret}`],
    ['a Mapbox public token', 'access_token', `pk.${secret}.${secret.slice(20)}`],
    ['a PostHog project key', 'api_key', `phc_${secret}`],
    ['an SSH public key', 'deploy_key', `AAAAC3NzaC1lZDI1NTE5AAAAI${secret}`],
    ['a certificate in base64', 'tls_key', base64(`-----BEGIN CERTIFICATE-----\n${secret}\n`)],
  ])('%s is not', async (_, name, value) => {
    expect(await given(name, value)).toEqual([]);
  });

  test("Algolia's search key is public, and its admin key is not", async () => {
    const key = randomText('hex', 32);
    expect(await detected({ 'a.js': `algolia: { apiKey: '${key}',\n adminApiKey: '${key}' }` })).toEqual([
      'secret/high-entropy:2',
    ]);
  });

  test("so is the key in a request of Algolia's browser client", async () => {
    expect(await detected({ 'a.js': `{ 'x-algolia-api-key': '${randomText('hex', 32)}' }` })).toEqual([]);
  });

  test.each([
    ['a.js', 'throw Error("bad token: "+Xa);switch(kq[0]){case 1:jw.push(Xz),Dq.pop(qv.zz9),Zc=null;Vk("x")'],
    ['b.js', 'warn("no token:",r)}n.vq=!1}),(r,s)=>(fz(),Ex("div")'],
    ['a.html', '<script>let{rowIdKey:o}=Mq(),i=t[0],l=t.zq(1),u=sh(e,o?Xk(o):v7 0)</script>'],
  ])('minified code in %s is no value', async (path, text) => {
    expect(await detected({ [path]: text })).toEqual([]);
  });

  test('the code between two strings is no value', async () => {
    expect(await detected({ 'a.js': 'x="password="+Qz(t.p9,1)[kX]+"&"' })).toEqual([]);
  });
});
