import { jwt, privateKey, randomText } from '../../support/tokens.js';
import { login, testDetection } from './support.js';

const key = privateKey();
const armour = (label, body) => `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----`;
const lines = (count) => Array.from({ length: count }, (_, seed) => randomText('b64', 64, seed)).join('\n');

testDetection('secret/private-key', [
  ['reports a key file', { 'a.key': `⟦${key}⟧\n` }],
  [
    'reports an OpenSSH key',
    { id: `⟦${armour('OPENSSH PRIVATE KEY', `b3BlbnNzaC1rZXktdjE${'A'.repeat(51)}\n${lines(3)}\nQUJD`)}⟧` },
  ],
  ['reports a PGP key', { 'a.asc': `⟦${armour('PGP PRIVATE KEY BLOCK', `Version: GnuPG v2\n\n${lines(3)}\n=Zx9q`)}⟧` }],
  [
    'reports an encrypted key',
    { 'a.pem': `⟦${armour('RSA PRIVATE KEY', `Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n${lines(2)}`)}⟧` },
  ],
  [
    'sees through JSON escapes',
    { 'a.json': `{ "private_key": "⟦${key.replaceAll('\n', '\\n').replaceAll('/', '\\/')}⟧\\n" }` },
  ],
  ['sees through concatenation', { 'A.java': `String k = "⟦${key.replaceAll('\n', '\\n" +\n    "')}⟧";` }],
  ['sees through indentation', { 'a.yml': `key: |\n  ⟦${key.replaceAll('\n', '\n  ')}⟧\n` }],
  ['sees through lost line ends', { '.env': `KEY="⟦${key.replaceAll('\n', ' ')}⟧"` }],
  ['needs no footer', { 'a.txt': `⟦${key.split('\n').slice(0, 2).join('\n')}⟧\n\nthat is all` }],
  [
    'accepts a header alone',
    { 'a.go': `const header = "${key.split('\n')[0]}"\nfunc stripArmourFromPrivateKeySuppliedByTheOperator() {}` },
  ],
  ['accepts a template', { 'a.md': armour('PRIVATE KEY', '(paste the contents of the key file that you were sent)') }],
  ['accepts filler', { 'a.md': armour('PRIVATE KEY', 'X'.repeat(64)) }],
  ['accepts an abridged key', { 'a.md': armour('PRIVATE KEY', `${lines(1)}...`) }],
  [
    'accepts public keys and certificates',
    { 'a.pem': `${armour('PUBLIC KEY', lines(2))}\n${armour('CERTIFICATE', lines(2))}` },
  ],
]);

const random = randomText('alnum', 24);
const weak = 'heron' + '2019';
const url = (password, host, user = 'shop') => ({ 'a.conf': login('postgres', user, password, host) });

testDetection('secret/connection-string', [
  ['reports a random password on any host', url(`⟦${random}⟧`, 'localhost:5432/shop')],
  ['needs no user name', url(`⟦${random}⟧`, 'cache', '')],
  ['takes the last @ for the end', url(`⟦${random}@x⟧`, 'db')],
  ['allows a slash in base64', url(`⟦${random}/x+⟧`, 'db')],
  ['reports a weak password on a real host', url(`⟦${weak}⟧`, 'db.heron.internal')],
  ...['localhost', '127.0.0.1', '[::1]', 'db:5432', 'db.example.com', 'db.test', 'mail.shop.tld', '${HOST}'].map(
    (host) => [`accepts a weak password on ${host}`, url(weak, host)],
  ),
  ...['password', 'myPassword', 'changeme', 'P4ssw0rd', 'shop', '123456', '****', 'DB_PASSWORD'].map((password) => [
    `accepts the stock password ${password}`,
    url(password, 'db.heron.internal'),
  ]),
  ...[
    '${DB_PW}',
    '$DB_PW',
    '$(DB_PW)',
    '%DB_PW%',
    '%s',
    '{pw}',
    '{{pw}}',
    '<pw>',
    '«<random:24>»',
    '[PW]',
    '#{db.pw}',
    '{os.getenv(PG)}',
  ].map((reference) => [`accepts the reference ${reference}`, url(reference, 'db.heron.internal')]),
  ['accepts a port and a later @', { 'a.txt': 'https://heron.internal:8443/users/@heron.internal' }],
  [
    'accepts a Sentry DSN',
    { 'a.txt': login('https', randomText('hex', 32, 1), randomText('hex', 32, 2), 'sentry.heron.internal/1') },
  ],
  ['reports a JDBC query', { 'A.java': `"jdbc:mysql://db.heron.internal/shop?user=shop&password=⟦${weak}⟧&ssl=true"` }],
  ['reports a JDBC list', { 'a.properties': `url=jdbc:sqlserver://db:1433;user=sa;password=⟦${random}⟧;encrypt=true` }],
  ['reports a list of pairs', { 'a.json': `"Server=tcp:db.heron.internal,1433;User Id=sa;Pwd=⟦${weak}⟧;"` }],
  ['reports one that opens with the password', { 'a.json': `"Password=⟦${random}⟧;Data Source=db"` }],
  ['reports a list with commas', { 'A.cs': `Connect("cache:6380,ssl=True,password=⟦${random}⟧,abortConnect=False")` }],
  ['reports a list in two strings', { 'a.py': `("SERVER=db;"\n "UID=shop;PWD=⟦${random}⟧")` }],
  ["reports the form of Go's MySQL driver", { 'a.go': `dsn := "shop:⟦${random}⟧@tcp(db:3306)/shop"` }],
  ['accepts a format for that', { 'a.go': 'Sprintf("%s:%s@tcp(db.heron.internal)/shop", user, password)' }],
  ["reports ODBC's braces", { 'a.ini': `DRIVER={ODBC Driver 18};SERVER=db;PWD={⟦${random}⟧}` }],
  ["reports Oracle's form", { 'a.ini': `jdbc:oracle:thin:shop/⟦${random}⟧@db:1521/shop` }],
  ['accepts a local list of pairs', { 'a.json': `"Server=(localdb)\\\\dev;User Id=sa;Password=${weak};"` }],
  [
    'accepts a list whose password is its user',
    { 'a.json': `"Host=db.heron.internal;Username=${weak};Password=${weak}"` },
  ],
  ['accepts an assignment in code', { 'a.js': 'host=config.host;password=config.heron;' }],
]);

testDetection('secret/jwt', [
  ['reports a token', { 'a.http': `Authorization: Bearer ⟦${jwt({ exp: 4e9 })}⟧` }],
  ['reports one with no expiry', { 'a.txt': `It is ⟦${jwt()}⟧.` }],
  [
    'notes one that expired before 2025',
    { 'a.txt': `⟦${jwt({ exp: 1735689599 })}⟧` },
    { severity: 'info', message: 'expired' },
  ],
  ['reports one that expired since', { 'a.txt': `⟦${jwt({ exp: 1735689600 })}⟧` }],
  ['accepts the textbook token', { 'a.txt': jwt({ sub: '1234567890' }) }],
  [
    'accepts an unsigned token',
    { 'a.txt': jwt().replace(/[^.]+$/, ''), 'b.txt': jwt().replace(/[^.]+$/, 'signature') },
  ],
  ['accepts parts that are not JSON', { 'a.txt': `eyJ${randomText('url', 30)}.eyJ${randomText('url', 30)}.${random}` }],
]);
