import { describe, expect, test } from '@jest/globals';
import { parseInvocation } from '../../src/knowledge/commands.js';
import { parseShell } from '../../src/syntax/shell/parse.js';

const HOLE = '${{ a }}';

function parse(text, dialect) {
  const start = text.indexOf(HOLE);
  return parseShell(text, dialect, start < 0 ? [] : [{ start, end: start + HOLE.length }]);
}

describe('the quoting of a hole', () => {
  test.each([
    ['bash', `echo a${HOLE}b`, 'none'],
    ['bash', `echo "a ${HOLE}"`, 'double'],
    ['bash', `echo '${HOLE}'`, 'single'],
    ['bash', `echo $'${HOLE}'`, 'ansi-c'],
    ['bash', `echo "$(echo '${HOLE}')"`, 'single'],
    ['bash', `cat <<E\n${HOLE}\nE\n`, 'heredoc'],
    ['bash', `cat <<'E'\n${HOLE}\nE\n`, 'quoted-heredoc'],
    ['bash', `# ${HOLE}`, undefined],
    ['powershell', `$a = "b ${HOLE}"`, 'double'],
    ['powershell', `echo '${HOLE}'`, 'single'],
    ['powershell', `$a = @'\n${HOLE}\n'@`, 'quoted-heredoc'],
  ])('in %s, %j is %s', (dialect, text, quoting) => {
    expect(parse(text, dialect).quoting.get(0)).toBe(quoting);
  });
});

test.each([
  ['bash', 'if a; then sudo -u b /bin/c "$(d)" | e; fi', ['a', 'd', 'c', 'e']],
  ['powershell', 'A; $b = C (D) | E.exe # F\nif ($b) { G }', ['a', 'd', 'c', 'e', 'echo', 'if', 'g']],
])('lists the programs of %s', (dialect, text, programs) => {
  expect(parse(text, dialect).commands.flatMap(({ words }) => parseInvocation(words)?.program ?? [])).toEqual(programs);
});

const TOO_MANY_PASSES = 'past the limit of 16 passes over its text, with expansions that nest or are never closed';

test.each([
  ['functions', 'f() '.repeat(50_000), 'nested past the limit of 64 levels'],
  ['substitutions', `${'$(a '.repeat(9)}${')'.repeat(9)}`, 'nested past the limit of 8 substitutions'],
  ['unclosed substitutions', '$('.repeat(10_000), TOO_MANY_PASSES],
  ['a few of them before a long script', `${'$('.repeat(60)}${'a;'.repeat(2000)}`, TOO_MANY_PASSES],
  ['those that a quoted bracket seems to close', "$(')'".repeat(1000), TOO_MANY_PASSES],
  ['those in escaped backticks', `\`${'\\$('.repeat(1000)}\``, TOO_MANY_PASSES],
  ['nested replacements', `${'${a/'.repeat(60)}${'a'.repeat(4000)}${'}'.repeat(60)}`, TOO_MANY_PASSES],
  ['nothing, with one unclosed', `$(${'a;'.repeat(2000)}`, undefined],
  ['nothing, with many in a row', 'a "$(b "$(c ${d:-e})")";'.repeat(500), undefined],
  ['a huge word', 'a'.repeat(250_001), 'longer than the limit of 250000 characters'],
  ['nothing', `${'$(a '.repeat(8)}${')'.repeat(8)}`, undefined],
])('names the limit that is passed by %s', (_, text, limit) => {
  expect(parse(text, 'bash').pastLimit).toBe(limit);
});
