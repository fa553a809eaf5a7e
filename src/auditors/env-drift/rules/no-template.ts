import { joinSome, plural } from '../../../core/wording.js';
import { defineRule } from '../model.js';

const NAMES_SHOWN = 5;

export const noTemplate = defineRule({
  id: 'env/no-template',
  severity: 'info',
  summary: 'Missing env template',
  why: 'Without a template, the only list of what the program needs is its source, and nothing can check that the list is complete.',
  remedy: 'Add a `.env.example` that lists each variable, with no secret values.',
  details:
    'Reported once for the repository. It counts the names that are read outside every folder with a template, and that no template or tracked env file holds.',
  examples: {
    bad: { 'app.py': 'import os\n\nurl = os.environ["DATABASE_URL"]\n' },
    good: { '.env.example': 'DATABASE_URL=\n', 'app.py': 'import os\n\nurl = os.environ["DATABASE_URL"]\n' },
  },
  *check({ undocumented }) {
    const reads = undocumented.filter(({ scope }) => scope === undefined);
    const names = [...new Set(reads.map(({ name }) => name))];
    const message = `No template lists ${plural(names.length, 'variable')} that the code reads: ${joinSome(names, NAMES_SHOWN)}.`;
    for (const { name, at } of reads) yield { at, message, identity: [name], group: { key: [] } };
  },
});
