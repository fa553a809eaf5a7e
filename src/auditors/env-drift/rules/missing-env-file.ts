import { defineRule } from '../model.js';

const SERVICE = 'services:\n  web:\n    image: shop/web:1.4\n';

export const missingEnvFile = defineRule({
  id: 'env/missing-env-file',
  severity: 'warn',
  summary: 'Missing Compose env file',
  why: 'Compose stops when an `env_file` is missing, and nothing tells a newcomer to create this one or what to put in it.',
  remedy: 'Correct the path, add a template beside it (such as `web.env.example`), or mark it `required: false`.',
  details:
    'A file that `.gitignore` lists, or that has a template, is one that each user makes, and stays quiet. So does a path that is interpolated, absolute or outside the repository.',
  examples: {
    bad: { 'compose.yml': `${SERVICE}    env_file: web.env\n` },
    good: { 'compose.yml': `${SERVICE}    env_file: web.env\n`, 'web.env.example': '# LOG_LEVEL=info\n' },
  },
  *check({ compose }) {
    for (const { path, at } of compose.missingEnvFiles) {
      yield {
        at,
        message: `The env file ${path} does not exist, is not git-ignored and has no template.`,
        identity: [path],
      };
    }
  },
});
