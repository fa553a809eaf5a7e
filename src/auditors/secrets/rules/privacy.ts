import { defineLeakRule } from '../model.js';

const WHEN_ON =
  'It is on with `"privacy": true` or a `.sanity-patterns.json`, and is a note in tests, env templates and copied code.';
const config = { privacy: true };
const tags = ['CWE-359'];

/** One row for each kind of data that `findPersonalData` finds. */
export const PRIVACY_RULES = [
  {
    id: 'privacy/owner-identifier',
    summary: 'Owner identifier',
    why: 'You listed this text as something that must not be published: a name, an account, a device or an address.',
    remedy:
      'Replace it with a placeholder or read it from local settings. If it was pushed, remove it from history too.',
    details:
      'It is on whenever identifiers are listed, and reports in tests too. They match as literal text in any letter case. No message repeats one, and `.sanity-patterns.json` itself is not searched.',
    examples: {
      bad: { 'backup.sh': 'rsync -a photos/ <a listed host name>:/backups\n' },
      good: { 'backup.sh': 'rsync -a photos/ "$BACKUP_HOST":/backups\n' },
    },
    tags,
  },
  {
    id: 'privacy/email',
    summary: 'Email address',
    why: 'A published address ties the code to a person, and is collected for spam and phishing.',
    remedy: 'Use an address at example.com, or read the real one from settings.',
    details: `Example and test domains, no-reply addresses, \`git@host\`, package versions, image names and a URL's user part are not reported. ${WHEN_ON}`,
    examples: {
      bad: { 'alerts.yml': 'notify: <a real email address>\n' },
      good: { 'alerts.yml': 'notify: you@example.com\n' },
      config,
    },
    tags,
  },
  {
    id: 'privacy/private-ip',
    summary: 'Private IP address',
    why: 'It maps your home or office network for anyone who gets a foothold in it.',
    remedy: 'Read the address from settings. In documentation, use one from 192.0.2.0/24, which is reserved for that.',
    details: `It covers 10.x, 172.16.x to 172.31.x and 192.168.x. The usual router addresses, network ranges and parts of longer version numbers are not reported. ${WHEN_ON}`,
    examples: {
      bad: { 'hub.yml': 'bridge: http://<a real private address>:8123\n' },
      good: { 'hub.yml': 'bridge: http://192.0.2.10:8123\n' },
      config,
    },
    tags,
  },
  {
    id: 'privacy/home-path',
    summary: 'Home folder path',
    why: "It gives away a person's account name, and works on no other machine.",
    remedy: 'Start the path from `$HOME` or `~`, or make it relative.',
    details: `It covers the macOS, Linux and Windows home roots. Stock names such as \`user\` and \`runner\`, variables, and the middle of a URL or relative path are not reported. ${WHEN_ON}`,
    examples: {
      bad: { 'sync.sh': 'cp library.db /home/<a real user name>/Music\n' },
      good: { 'sync.sh': 'cp library.db "$HOME/Music"\n' },
      config,
    },
    tags,
  },
  {
    id: 'privacy/mac-address',
    summary: 'MAC address',
    why: 'It identifies one device for its whole life, and that of a router can be looked up on a map.',
    remedy: 'Read the address from settings. In documentation, use `aa:bb:cc:dd:ee:ff`.',
    details: `Exactly six hex pairs joined by colons count. Placeholders and parts of a longer fingerprint are not reported. ${WHEN_ON}`,
    examples: {
      bad: { 'wake.sh': 'wakeonlan <a real MAC address>\n' },
      good: { 'wake.sh': 'wakeonlan "$TELEVISION_MAC"\n' },
      config,
    },
    tags,
  },
].map(defineLeakRule);
