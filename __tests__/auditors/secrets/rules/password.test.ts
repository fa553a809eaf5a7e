import { describe, expect, test } from '@jest/globals';
import { randomText } from '../../../support/tokens.js';
import { base64, detected, reported, testDetection } from '../support.js';

const random = randomText('alnum', 22);
const chosen = ['Juniper', '2019!'].join('#');
const letters = randomText('smallLetters', 16);
const HOST = 'db-3.heron-hosting.net';

/** `§` stands for a random password that must be found, `¶` for a chosen one, and `¤` and `¬` for each that must not. */
const fill = (text, open = '', close = '') =>
  text
    .replaceAll('§', open + random + close)
    .replaceAll('¶', open + chosen + close)
    .replaceAll('¤', random)
    .replaceAll('¬', chosen)
    .replaceAll('HERON', HOST);
const at = (path, text) => ({ [path]: fill(text, '⟦', '⟧') });

testDetection('secret/password', [
  ['JDBC', at('A.java', 'DriverManager.getConnection(\n  url("a", "b"),\n  "shop",\n  "§"\n);')],
  [
    'a chosen password in a call with a remote host',
    at('A.java', 'getConnection("jdbc:mysql://HERON/shop", "shop", "¶");'),
  ],
  ['not one with a local host', at('A.java', 'getConnection("jdbc:mysql://localhost/shop", "shop", "¬");')],
  [
    'PHP',
    at('a.php', "mysqli_connect('HERON', 'shop', '¶', 'db');\nnew PDO('mysql:host=HERON;dbname=a', $user, '¶');"),
  ],
  ['logins', at('a.py', 'smtp.login("shop@example.com", "§")\nget(url, auth=("shop", "§"))\nHTTPBasicAuth(user, "§")')],
  ["a password's characters", at('A.java', 'new PasswordAuthentication(user, "§".toCharArray());')],
  ['not another argument', at('a.php', "mysqli_connect('localhost', '¤', $password, '¤');")],
  ['not a variable', at('A.java', 'getConnection(url, user, password);\nlog("¤");')],
  ['the key that signs a token', at('a.js', "jwt.sign({ id: user.id, roles: ['a', 'b'] }, '§', { expiresIn: '1h' });")],
  ['a chosen key as a fallback', at('a.js', "jwt.verify(token, process.env.KEY || '¶');")],
  ["not a token's algorithm", at('a.py', 'jwt.decode(token, key, "HS256a1")')],
  ['a key as bytes', at('a.go', 'token.SignedString([]byte("§"))')],

  ['a flag that takes no space', at('a.sh', "mysqldump -u shop -p§ shop\nmysql -hHERON -p'¶'")],
  ['not the database after a bare -p', at('a.sh', 'mysql -u shop -p ¤')],
  ['sshpass', at('a.sh', 'sshpass -p "¶" ssh -p 2222 shop@HERON')],
  ['a login to a registry', at('a.sh', 'docker login \\\n  -u shop \\\n  -p § registry.example.com')],
  ['not the next command', at('a.sh', 'docker login && mkdir -p ¤; mongo | tee -p ¤')],
  ["not a container's ports", at('deploy.sh', 'docker run --name mongo -p 127.0.0.1:27017:27017/tcp mongo')],
  [
    'other clients',
    at('a.sh', 'redis-cli -a § ping\nsqlcmd -S HERON -U sa -P ¶\nldapsearch -w § -x\nzip -P § a.zip a'),
  ],
  ['key stores', at('a.sh', 'keytool -list -storepass §\nopenssl enc -k §')],
  ['a user and a password in one word', at('a.sh', 'curl -su shop:¶ https://HERON/a\nsqlplus shop/¶@HERON:1521/a')],
  ['positions', at('a.sh', 'htpasswd -bc .htpasswd shop §\nrabbitmqctl add_user shop §')],
  ['pipes', at('a.sh', 'echo "§" | docker login -u shop --password-stdin\necho "root:§" | chpasswd')],
  ['PowerShell', at('a.ps1', '$p = ConvertTo-SecureString "§" -AsPlainText -Force')],
  ['a command in a string', at('a.py', 'os.system("mysql -ushop -p§")')],
  ['SQL', at('init.sql', "CREATE USER shop IDENTIFIED WITH mysql_native_password BY '§';")],
  [
    'the next item of a list',
    at('a.yml', 'args:\n  - --requirepass\n  - §\n  - --password\n  - --¤\nb: ["--password", "§"]'),
  ],
  ['not a variable in a command', at('deploy.sh', 'mysql -h HERON -p"$DB_PW2"\nsshpass -p ${PW_2} ssh a@HERON')],

  ['a chosen password beside its host', at('a.properties', 'db.url=jdbc:postgresql://HERON/shop\ndb.password=¶')],
  ['in code', at('a.js', "createPool({ host: 'HERON', user: 'shop', password: '¶' });")],
  ['with fallbacks', at('a.py', 'HOST = os.getenv("DB_HOST", "HERON")\nPW = os.getenv("DB_PASSWORD", "¶")')],
  ['in XML', at('a.xml', '<Server>\n  <Host>HERON</Host>\n  <Pass>¶</Pass>\n</Server>')],
  ['in .netrc', at('.netrc', 'machine HERON login shop password ¶')],
  ['before a command', at('a.sh', 'PGPASSWORD=¶ psql -h HERON')],
  ['a plain word, in a whole login', at('a.yml', 'host: HERON\nuser: shop\npassword: ⟦swordfish⟧')],
  ['not a plain word with no user', at('a.yml', 'host: HERON\npassword: swordfish')],
  ["not the user's own name", at('a.yml', 'host: HERON\nuser: swordfish\npassword: swordfish')],
  ["not beside another service's host", at('a.py', 'MAIL_HOST = "HERON"\nDB_PASSWORD = "¬"')],
  ["not beside another block's host", at('a.js', "mail: {\n  host: 'HERON',\n},\ndb: {\n  password: '¬',\n}")],
  ['not beside a web page', at('a.js', "{ url: 'https://HERON/help', password: '¬' }")],
  ['not in code with no host', at('a.js', "const password = '¬';")],
  ['not a message', at('deploy.sh', 'HOST=HERON\necho "PASS: Stage2 is done"')],
  ['in a deployment', at('k8s/values.yaml', 'adminPassword: ¶')],
  ...[
    'changeme1',
    'Admin@123',
    'var.db_pw2',
    '*pg16_anchor',
    '"###PW_2###"',
    'your_pw_2024',
    'kv/team2/db',
    '10.0.0.2:8080',
  ].map((value) => [`not ${value} there`, at('k8s/values.yaml', `host: HERON\nuser: shop\npassword: ${value}`)]),
  ['a short random one', at('a.js', `password = '⟦${randomText('alnum', 9)}7!⟧'`)],
  ['syllables', at('a.js', `password = '⟦${['oothaiReeshoo3', 'eingeeThoonaisee', 'Leeboh4ieshaeMoo'].join('')}⟧'`)],
  [
    "a mail program's",
    at('a.py', `smtp.login(a, "⟦${letters}⟧")\nMAIL_PASSWORD = "⟦${letters.match(/.{4}/g).join(' ')}⟧"`),
  ],
  ['not four short words', at('a.py', 'smtp.login(a, "your pass goes here")\npassword = "unauthentication"')],
  ['not a rule of a grammar', at('a.txt', 'password = 1*UTF8-SAFE')],
  ['not a long name', at('a.js', "password = 'registryLockPasswordForOwnerOfDomain'")],

  ["in a Kubernetes Secret's base64", at('a.yml', `kind: Secret\ndata:\n  password: ⟦${base64(chosen)}⟧`)],
  ["a CloudFormation parameter's default", at('a.yml', 'DBPassword:\n  Type: String\n  NoEcho: true\n  Default: ¶')],
  [
    "a CloudFormation parameter's value",
    at('deploy/a.json', '{ "ParameterKey": "DBPassword", "ParameterValue": "¶" }'),
  ],
  ["in Docker's base64 of a login", at('deploy/config.json', `{ "auth": "⟦${base64(`shop:${chosen}`)}⟧" }`)],
  ['a password file', { 'db/password.txt': `⟦${random}⟧\n` }],
  ['.pgpass', at('.pgpass', '# host:port:database:user:password\nHERON:5432:*:shop:¶\nlocalhost:5432:*:shop:password')],
  ["an account's hash", { '.htpasswd': `shop:⟦$apr1$${randomText('alnum', 8)}$${random}⟧\n` }],
  ['not a hash elsewhere', { 'users.txt': `shop:$apr1$${randomText('alnum', 8)}$${random}\n` }],
]);

describe('severity', () => {
  const login = (host) => fill(`DB_HOST=${host}\nDB_PASSWORD=¬\n`);

  test.each([
    ['a remote host makes a chosen password an error', { '.env': login(HOST) }, 'secret/password:2'],
    ['also in settings for development', { '.env.development': login(HOST) }, 'secret/password:2'],
    ['a local one makes it a warning', { '.env': login('localhost') }, 'secret/password:2 warn'],
    ['and a note in settings for development', { '.env.development': login('localhost') }, 'secret/password:2 info'],
    ['a made-up host makes it a warning', { '.env': login('db.xxx.heron.net') }, 'secret/password:2 warn'],
    ['a template makes it a note', { '.env.example': login(HOST) }, 'secret/password:2 info'],
    ['a random password in a command is an error', { 'a.sh': fill('mysql -p¤') }, 'secret/password:1'],
    ['and a warning in a manual, with a remote host', { 'a.md': fill('mysql -h HERON -p¤') }, 'secret/password:1 warn'],
    [
      'a statement that makes a user is an error',
      { 'a.sql': fill("CREATE USER a IDENTIFIED BY '¤';") },
      'secret/password:1',
    ],
    ['a hash is a warning', { 'etc/shadow': `root:$6$${random}$${random}:0:::\n` }, 'secret/password:1 warn'],
  ])('%s', async (_, files, finding) => {
    expect(await reported(files)).toEqual([finding]);
  });
});

test('a password that its name or its URL gives away keeps the rule, and so the fingerprint, that it had', async () => {
  const text = 'docker login --password ¤\ncurl -u shop:¤ x\npsql "host=db user=shop password=¤"';
  expect(await detected({ 'a.sh': fill(text) })).toEqual([1, 2, 3].map((line) => `secret/high-entropy:${line}`));
});
