import { joinWords } from '../../../core/wording.js';
import { listCodePoints } from '../../../knowledge/hidden-text.js';
import { defineRule } from '../model.js';

export const hiddenUnicode = defineRule({
  id: 'agent/hidden-unicode',
  severity: 'error',
  summary: 'Hidden Unicode in an agent file',
  why: 'A model reads every character. Tag characters, zero-width characters and variation selectors can spell out a whole instruction that no editor or diff shows, and direction overrides change what a line seems to say.',
  remedy: 'Delete the characters, or retype the line. If nobody pasted them by accident, find out who added them.',
  details:
    'Reports, once for each line: tag characters (U+E0000 to U+E007F), direction overrides (U+202D, U+202E), isolates that are not closed, U+200B, U+2060 to U+2064, U+FEFF past the start, a joiner that touches a Latin letter, and runs of joiners or variation selectors. Joined emoji, keycaps, tag flags, the joiners and word breaks of scripts that need them, direction marks and no-break spaces stay quiet. Up to four zero-width characters on a line can spell nothing. They are a warning at the edge of a word in a skill, command or agent, and a note beside a fence, as the text of a heading’s link, or in a script or a reference file. A short list of such characters in code is a note too.',
  confidential: true,
  tags: ['CWE-451'],
  examples: {
    bad: { 'AGENTS.md': 'A zero-width space hides between these brackets: [\u200B]\n' },
    good: { 'AGENTS.md': 'Nothing hides between these brackets: []\n' },
  },
  *check({ hiddenLines }) {
    for (const { at, runs, severity } of hiddenLines) {
      const kinds = [...new Set(runs.map(({ kind }) => kind))];
      yield {
        at,
        severity,
        ...(severity === 'info' && { subject: { key: `stray characters in ${at.file}`, label: 'also on this line' } }),
        message: `This line holds invisible ${joinWords(kinds, 'and')} (${listCodePoints(runs)}).`,
        identity: runs.map(({ codePoints }) => codePoints.join(' ')),
      };
    }
  },
});
