import { claimValue } from './named-value.js';
import type { Detector } from './subject.js';

const SCHEME_VALUE = /(?<![a-z]{2})(?:Bearer|Basic|(?<=authorization\W{1,8})Token) {1,4}([\w.~+/-]{12,4096}={0,2})/iy;

/** The value of an `Authorization` header. */
export const authorizationDetector: Detector = {
  keywords: ['bearer ', 'basic ', 'token '],
  examine(subject, at, keyword) {
    const match = subject.match(SCHEME_VALUE, at);
    if (!match) return at;
    const [whole, value = ''] = match;
    const end = at + whole.length;
    const extent = { start: end - value.length, end: value.endsWith('.') && !value.endsWith('..') ? end - 1 : end };
    claimValue(subject, extent, keyword === 'basic ' ? 'login' : 'secret', subject.after(at, keyword.length - 1));
    return end;
  },
};

const COMMAND_REACH = 300;
const CURL_LOGIN = /(?<=\s)(?:-u|--user) ["']?[\w.@-]{0,64}:([^\s"'`]{12,256})/y;

/** `curl -u name:password`. Other commands use the same flag for a user and a group. */
export const curlLoginDetector: Detector = {
  keywords: ['-u ', '--user '],
  examine(subject, at) {
    const [whole, password] = subject.match(CURL_LOGIN, at) ?? [];
    if (whole === undefined || password === undefined) return at;
    const end = at + whole.length;
    const extent = { start: end - password.length, end };
    if (subject.before(at, COMMAND_REACH).includes('curl ')) claimValue(subject, extent, 'password', 'curl');
    return end;
  },
};
