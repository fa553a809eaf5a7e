// Detects a password by its place in a command: after a short flag, in a pipe, or in a statement of SQL.

import { addPassword, type Login, readHost } from '../logins.js';
import type { ByteRange, Detector } from '../model.js';
import { PASSWORD_FLAGS, type PasswordFlag, PIPED_PASSWORD } from '../password-flags.js';
import { addNamedValue } from './named-values.js';

/** A command goes on over escaped line ends, and over lines that start with a flag, as folded YAML has them. */
const ARGUMENTS =
  /[a-z]{0,12}(?:\.exe)? (?:"[^"\n]{0,256}"|'[^'\n]{0,256}'|[\\`] ?\r?\n|\r?\n(?= {0,80}--?[a-zA-Z])|[^\r\n|;&]|&(?!&)){1,600}/y;
const NAME_START = /(?<![\w.$])|(?<=\\n)/y;
const USER = /\s(?:-[uU] ?|--user(?:name)?[ =])["']?([\w.@-]{1,64})|\s([\w.-]{1,64})@/;

function readLogin(command: string, password: string): Login {
  const rest = command.replace(password, '');
  const words = rest.split(/[\s"'=]{1,80}/).map((word) => word.replace(/^-h/, ''));
  const [, flagged, beforeHost] = USER.exec(rest) ?? [];
  const user = flagged ?? beforeHost;
  // A user's name may be a mail address.
  return {
    host: words
      .filter((word) => word !== flagged)
      .map(readHost)
      .find(Boolean),
    user,
  };
}

/** The match's value, less its quotes and what ends the string or the command round it. */
function locateValue(match: RegExpExecArray, offset: number): ByteRange {
  const value = match.groups?.value ?? '';
  const end = offset + match.index + match[0].length;
  const start = end - value.length;
  if (/^["']/.test(value)) return { start: start + 1, end: end - 1 };
  return { start, end: end - (/(?:[;,)\\]|\\n.*)$/.exec(value)?.[0].length ?? 0) };
}

function createCommandDetector({ commands, argument }: PasswordFlag): Detector {
  return {
    keywords: commands.map((name) => (name.endsWith('*') ? name.slice(0, -1) : `${name} `)),
    detect(subject, at, keyword) {
      const name = keyword.trimEnd();
      const rest = subject.has(name, at) && subject.match(ARGUMENTS, at + name.length)?.[0];
      if (!rest) return at;
      if (!subject.matches(NAME_START, at)) return at + rest.length;
      const command = name + rest;
      for (const match of command.matchAll(argument)) {
        const range = locateValue(match, at);
        const password = subject.text.slice(range.start, range.end);
        // Oracle's tools take the host in the same word.
        if (match[0].endsWith(`/${password}`)) Object.assign(range, { end: range.start + password.lastIndexOf('@') });
        if (name === 'curl') addNamedValue(subject, range, 'password', 'curl');
        const what = `password for the "${command.slice(0, command.indexOf(' '))}" command`;
        addPassword(subject, range, () => ({
          what,
          ...readLogin(command, subject.text.slice(range.start, range.end)),
        }));
      }
      return at + command.length;
    },
  };
}

const PIPE_REACH = 400;

const pipeDetector: Detector = {
  keywords: ['--password-stdin', '--with-token', 'sudo -S', 'chpasswd'],
  detect(subject, at, keyword) {
    const before = subject.lineBefore(at, PIPE_REACH);
    const [after = ''] = subject.after(at, PIPE_REACH).split(/[\r\n|;&]/, 1);
    for (const match of (before + keyword).matchAll(PIPED_PASSWORD)) {
      const login = () => readLogin(before.slice(before.lastIndexOf('|')) + after, '');
      addPassword(subject, locateValue(match, at - before.length), () => ({ what: 'password in a pipe', ...login() }));
    }
    return at + after.length;
  },
};

const IDENTIFIED = /identified (?:with \w{1,40} )?by (\\?["'])([^\s"'\\]{1,256})\1/iy;

/** MySQL's and Oracle's form. Others write `PASSWORD '…'`, which is a name. */
const grantDetector: Detector = {
  keywords: ['identified '],
  detect(subject, at) {
    const [whole, quote = '', password = ''] = subject.match(IDENTIFIED, at) ?? [];
    if (whole === undefined) return at;
    const end = at + whole.length - quote.length;
    addPassword(subject, { start: end - password.length, end }, () => ({ what: 'password of a database user' }));
    return end;
  },
};

export const COMMAND_DETECTORS: readonly Detector[] = [
  ...PASSWORD_FLAGS.map(createCommandDetector),
  pipeDetector,
  grantDetector,
];
