import { expect, test } from '@jest/globals';
import { scanInMemory } from '../../../support/rule-tester.js';
import { randomText } from '../../../support/tokens.js';
import { login, testDetection } from '../support.js';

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
  [
    'reports a login with no scheme',
    { 'a.go': `dsn := "shop:⟦${random}⟧@db.heron.internal:5432"\nx = "a:⟦${weak}⟧@heron.net/b"` },
  ],
  [
    'accepts a mail address and a package',
    { 'a.txt': `mailto:${weak}@heron.net/a npm:${weak}@1.2.3.4/a cc:${weak}@heron.net` },
  ],
  ["reports PostgreSQL's form", { 'a.go': `"host=db.heron.internal user=shop password=⟦${weak}⟧ dbname=shop"` }],
  ['accepts the arguments of a call', { 'a.py': 'connect(host=args.co, user=user, password=secret2 )' }],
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

test('a login with no scheme does not take the fingerprint of a URL below it', async () => {
  const fingerprints = async (text) =>
    (await scanInMemory({ 'a.conf': text }, { auditors: ['secrets'] })).findings.map((one) => one.fingerprint);
  const below = login('postgres', 'shop', weak, 'db.heron.internal');
  const [alone] = await fingerprints(below);
  expect(await fingerprints(`shop:${weak}x@db.heron.internal:5432\n${below}`)).toEqual([expect.any(String), alone]);
});
