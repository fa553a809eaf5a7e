import { claimValue } from './named-value.js';
import { classifyName } from './names.js';
import { valueAfterName } from './places.js';
import type { Detector, Subject } from './subject.js';
import { MIN_PASSWORD } from './values.js';

/**
 * The rest of a name after its keyword, if a value could follow. Nearly every occurrence of "key" or "token" ends
 * here: the lookahead wants a sign of assignment or a quote soon after.
 */
const NAME_END =
  /(?:word|wd|phrase|(?<=credential)s|[_-]?base)?(?:[_-]?(?:v?\d{1,4}|prod|production|live|staging|dev))?(?![\w-])(?=[ \t]{0,48}[=:?|!>"'`\\[\]<\r\n]| [\w+/{]|\(["'])/iy;
const NAME_START = /(?<=([\w.-]{1,80}))/y;
/** A manifest maps paths to their hashes, and a path may end in any word. */
const AFTER_FOLDER = /(?<=\w\/)/y;

/** `secret:` is also a part of a resource's name, and the label of Codecov's ciphertext. */
const IN_LABEL = /(?<=(?:\barn:\S{1,120}:|["'])secret):\S/y;

function nameEndingAt(subject: Subject, end: number): string {
  const name = subject.match(NAME_START, end)?.[1] ?? '';
  const followsEscape = subject.text[end - name.length - 1] === '\\' && /^[nrt]/.test(name);
  return (followsEscape ? name.slice(1) : name).replace(/^[.-]+/, '');
}

export const assignmentDetector: Detector = {
  keywords: ['key', 'token', 'secret', 'pass', 'pwd', 'credential', 'auth'],
  examine(subject, at, keyword) {
    if (!subject.matches(NAME_END, at + keyword.length)) return at;
    const nameEnd = NAME_END.lastIndex;
    const place = !subject.matches(IN_LABEL, nameEnd) && valueAfterName(subject, nameEnd);
    if (!place) return at;
    if (place.end - place.start >= MIN_PASSWORD) {
      const name = nameEndingAt(subject, nameEnd);
      const kind = classifyName(name);
      if (kind && !subject.matches(AFTER_FOLDER, nameEnd - name.length)) claimValue(subject, place, kind, name);
    }
    return place.resume ?? at;
  },
};
