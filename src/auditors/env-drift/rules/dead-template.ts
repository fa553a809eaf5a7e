import { defineRule } from '../model.js';

export const deadTemplate = defineRule({
  id: 'env/dead-template',
  severity: 'info',
  summary: 'Unused template variable',
  why: 'People spend time finding a value, sometimes a credential, for a setting that has no effect.',
  remedy: 'Remove the key. If a library or an image reads it, list it in `ignoreEnv`.',
  details:
    "Any mention of the key as a whole word, in any case, counts as a use: code, a schema, a Dockerfile, a script, a test, or `${KEY}` in another value. Markdown, env files and the folders of a sibling's template are not searched. Keys that are commented out and platform names stay quiet.",
  confidential: true,
  examples: {
    bad: { '.env.example': 'SEARCH_URL=\nOLD_SEARCH_HOST=\n', 'search.js': 'connect(process.env.SEARCH_URL);\n' },
    good: { '.env.example': 'SEARCH_URL=\n', 'search.js': 'connect(process.env.SEARCH_URL);\n' },
  },
  *check({ deadKeys }) {
    for (const { name, at } of deadKeys) {
      yield {
        at,
        message: `${name} is listed here, but no code or configuration mentions it.`,
        identity: [name],
        group: { key: [at.file, name] },
      };
    }
  },
});
