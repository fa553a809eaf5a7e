import type { DotenvEntry } from '../dotenv.js';
import { defineRule } from '../model.js';

export const duplicateKey = defineRule({
  id: 'env/duplicate-key',
  severity: 'warn',
  summary: 'Duplicate env key',
  why: 'Only one of the values takes effect, and loaders disagree on which. Someone who edits the other line sees no change.',
  remedy: 'Keep one line, and comment out the alternative.',
  details:
    'Covers templates and tracked env files. It stays quiet when the values are equal, when the later one builds on the earlier (`FLAGS="$FLAGS -v"`), and in a file whose lines a shell or a template engine chooses between.',
  confidential: true,
  examples: {
    bad: { '.env.example': 'LOG_LEVEL=info\nLOG_LEVEL=debug\n' },
    good: { '.env.example': 'LOG_LEVEL=info\n# LOG_LEVEL=debug\n' },
  },
  *check({ dotenvs }) {
    for (const { entries } of dotenvs.filter(({ hasLogic }) => !hasLogic)) {
      const latest = new Map<string, DotenvEntry>();
      for (const entry of entries) {
        const { name, at, value, expands } = entry;
        if (value === undefined) continue;
        const earlier = latest.get(name);
        latest.set(name, entry);
        if (!earlier || earlier.value === value || expands.includes(name)) continue;
        yield {
          at,
          message: `${name} is already set to another value on line ${earlier.at.line}.`,
          related: [{ at: earlier.at, label: 'set here first' }],
          identity: [name],
        };
      }
    }
  },
});
