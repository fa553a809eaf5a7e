import { expect, test } from '@jest/globals';
import { testRule } from '../../../support/rule-tester.js';
import { reported, ruleNamed } from '../support.js';

const on = { config: { privacy: true } };
const rows = (texts) => Object.entries(texts).map(([behaviour, text]) => [behaviour, { 'a.txt': text }, on]);

testRule(ruleNamed('privacy/email'), [
  ...rows({
    'reports a mailbox': 'Ask ⟦r.lind+ci@mail.heron-post.net⟧. <⟦a@heron.io⟧> mailto:⟦b@heron.io⟧ "x\\n⟦c@heron.io⟧"',
    'reports one in a query': 'https://example.com/invite?to=⟦a@heron.io⟧',
    'accepts reserved domains': 'a@example.com b@mail.example.org c@heron.test d@heron.invalid',
    'accepts no-reply addresses': 'noreply@heron.io 1+a@users.noreply.heron.io do-not-reply@heron.io',
    'accepts remotes': 'git@heron.io:a/b.git deploy@heron.io:/srv ssh://deploy@heron.io/a',
    'accepts versions and files': 'left-pad@1.3.0 logo@2x.png actions/checkout@v4.1 getty@tty1.service',
    'accepts decorators and products': '@app.route("/") x = a@b.dot(c)',
  }),
  ['is off by default', { 'a.txt': 'a@heron.io' }],
  ['is a note in tests', { 'tests/a.txt': '⟦a@heron.io⟧' }, { ...on, severity: 'info' }],
]);

testRule(
  ruleNamed('privacy/private-ip'),
  rows({
    'reports each range': '⟦10.4.2.17⟧, http://⟦172.16.0.9⟧:80/ and ⟦192.168.14.27⟧.',
    "reports an interface's address": 'inet ⟦192.168.14.27⟧/24',
    'accepts public addresses': '172.15.0.9 172.32.0.9 110.4.2.17 192.169.1.5',
    'accepts the usual routers': '192.168.0.1 192.168.1.1 10.0.0.1',
    'accepts ranges': '10.0.0.0/8 192.168.14.0/24 172.16.0.0 10.255.255.255',
    'accepts versions': '10.0.19045.3803 1.10.4.2.17 10.4.2.17.1 v10.4.2.17 Version="10.4.2.17" 10.04.2.17',
  }),
);

testRule(
  ruleNamed('privacy/home-path'),
  rows({
    'reports macOS and Linux homes': '"⟦/Users/rlind⟧/a" PATH=/bin:⟦/home/r.lind⟧ file://⟦/home/rlind⟧.',
    'reports Windows homes': '⟦C:\\Users\\rlind⟧\\a "⟦c:\\\\Users\\\\rlind⟧" C:⟦/Users/rlind⟧',
    'accepts stock names': '/home/user /Users/you /home/username /home/runner /home/node /home/ubuntu /Users/Shared',
    'accepts variables': '/home/$USER /Users/${name} /home/<name> C:\\Users\\%USERNAME% /home/{{ user }}',
    'accepts URLs and relative paths': 'https://example.com/home/overview ./home/index.js pages/home/rlind @/home/view',
  }),
);

testRule(
  ruleNamed('privacy/mac-address'),
  rows({
    'reports an address': 'ether ⟦3c:7a:91:5e:b2:08⟧, MAC:⟦3C:7A:91:5E:B2:09⟧.',
    'accepts placeholders': 'ff:ff:ff:ff:ff:ff AA:BB:CC:DD:EE:FF 00:11:22:33:44:55',
    'accepts longer fingerprints': '3c:7a:91:5e:b2:08:4d 3c:7a:91:5e:b2:08:4d:11:9e:f0:27:6a fe80::3c:7a:91:5e:b2:08',
  }),
);

const listing = (...identifiers) => ({ identifiers });

testRule(ruleNamed('privacy/owner-identifier'), [
  ['matches inside words, in any case', { 'a.txt': 'my⟦HERON-nas⟧2' }, listing('heron-NAS')],
  ['folds letters beyond ASCII', { 'a.txt': '⟦ÅSA⟧ ⟦a\u030asa⟧ ⟦οδος⟧ ⟦ЖУК⟧' }, listing('åsa', 'ΟΔΟΣ', 'жук')],
  ['takes the text literally', { 'a.txt': 'axb ⟦a.b⟧ ⟦(c⟧' }, listing('a.b', '(c')],
  ['prefers the longest', { 'a.txt': '⟦heron-nas⟧' }, listing('heron', 'heron-nas')],
  ['reports in tests', { 'tests/a.txt': '⟦heron⟧' }, listing('heron')],
  ['does not search the list', { 'app/.sanity-patterns.json': '{ "identifiers": ["heron"] }' }, listing('heron')],
]);

test('a listed address is one finding', async () => {
  expect(await reported({ 'a.txt': 'a@heron.io' }, { ...on, ...listing('heron') })).toEqual([
    'privacy/owner-identifier:1',
  ]);
});
