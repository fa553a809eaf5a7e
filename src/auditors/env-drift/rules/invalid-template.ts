import type { DotenvProblem } from '../dotenv.js';
import { defineRule } from '../model.js';

const PROBLEMS: Readonly<Record<DotenvProblem['kind'], { message: (key: string) => string; suggestion: string }>> = {
  'unclosed-quote': {
    message: (key) => `The quote that opens the value of ${key} is not closed.`,
    suggestion: 'Close the quote, and escape any quote of the same kind inside the value.',
  },
  'conflict-marker': {
    message: () => 'The template holds the markers of an unresolved merge conflict.',
    suggestion: 'Keep the right lines and remove the markers.',
  },
  'not-a-key': {
    message: () => 'This line is neither `KEY=value` nor a comment.',
    suggestion: 'Write it as `KEY=value`, or start it with `#`. Put a value of several lines in quotes.',
  },
};

export const invalidTemplate = defineRule({
  id: 'env/invalid-template',
  severity: 'warn',
  summary: 'Invalid env template',
  why: 'Everyone who copies the template gets the error. Some loaders refuse the file; others drop the line, or take the keys below an open quote as part of its value.',
  remedy: 'Make each line a `KEY=value`, a comment or part of a quoted value.',
  details:
    'Reports a quote that is not closed, merge-conflict markers, and lines that are no key, the last two once for each file. The other lines still document their keys. Section headings, `;` and `//` comments, `KEY: value`, continued lines, and the statements of a shell or a template engine stay quiet.',
  confidential: true,
  examples: {
    bad: { '.env.example': 'APP_NAME="Shop\nAPP_URL=http://localhost\n' },
    good: { '.env.example': 'APP_NAME="Shop"\nAPP_URL=http://localhost\n' },
  },
  *check({ dotenvs }) {
    for (const { path, problems } of dotenvs.filter(({ kind }) => kind === 'template')) {
      for (const { kind, at, key = '' } of problems) {
        const { message, suggestion } = PROBLEMS[kind];
        const group = kind === 'unclosed-quote' ? undefined : { key: [path, kind] };
        yield { at, message: message(key), suggestion, identity: [kind, key], group };
      }
    }
  },
});
