import { getOrCreate, groupBy } from '../../../core/collections.js';
import { decline, type Declined, type Fix } from '../../../core/fix.js';
import { folderOf } from '../../../core/paths.js';
import { isCompose } from '../file-kinds.js';
import { defineRule, type EnvModel } from '../model.js';

function documentingFix(name: string, template: string, { templates, undocumented: reads }: EnvModel): Fix | Declined {
  const file = templates.get(template);
  if (!file || !/^[A-Za-z_]\w*$/.test(name)) return decline('The name cannot be written as a plain key.');
  const { text } = file;
  const isOptional = reads.some((read) => read.name === name && read.hasFallback);
  const line = `${isOptional ? '# ' : ''}${/^export /m.test(text) ? 'export ' : ''}${name}=`;
  const edit = { at: file.span(text.length), text: text === '' || text.endsWith('\n') ? `${line}\n` : `\n${line}` };
  return { title: `Add ${name} to ${template}`, edits: [edit] };
}

export const undocumented = defineRule({
  id: 'env/undocumented',
  severity: 'warn',
  summary: 'Code reads an environment variable that no template lists',
  why: 'Whoever sets the project up from its template will not know that the variable exists, and finds out when the program fails or quietly runs on a default.',
  remedy: 'Add the variable to the nearest template. Write an optional one as a comment: `# NAME=default`.',
  fixes:
    '`ci-guard fix` adds it with no value, and as a comment if the code has a fallback, which an empty value would replace.',
  details:
    'Reported once for each name and scope, at the first read that has no fallback. If every read has one it is info, unless a config or a policy gives this rule a level. A scope is a folder that has a template; templates in it, above it and below it count, and so do tracked env files above the read. A fallback in the code, or a value in a Dockerfile or Compose file, documents nothing, but the message mentions it. Tests, platform names, names that the build supplies and those in `ignoreEnv` stay quiet.',
  levelCoversAll: true,
  examples: {
    bad: { '.env.example': 'DATABASE_URL=\n', 'src/cache.ts': 'connect(process.env.REDIS_URL);\n' },
    good: { '.env.example': 'DATABASE_URL=\nREDIS_URL=\n', 'src/cache.ts': 'connect(process.env.REDIS_URL);\n' },
  },
  *check(model) {
    const templates = model.dotenvs.filter(({ kind }) => kind === 'template');
    const templatesByScope = groupBy(templates, ({ path }) => folderOf(path));
    const fixes = new Map<string, Fix | Declined>();
    for (const { name, at, scope, hasFallback } of model.undocumented) {
      if (scope === undefined) continue;
      const nearest = templatesByScope.get(scope);
      if (!nearest) continue;
      const [{ path: template }] = nearest;
      const setting = isCompose(at.file) ? undefined : model.settingFor(name, scope);
      const sentences = [`${name} is read here, but ${template} does not list it.`];
      if (hasFallback) sentences.push('The code has a fallback for it.');
      if (setting) sentences.push(`The deployment sets it in ${setting.at.file}.`);
      yield {
        at,
        severity: hasFallback ? 'info' : 'warn',
        message: sentences.join(' '),
        suggestion: `Add \`${hasFallback ? '# ' : ''}${name}=\` to ${template}.`,
        identity: [name],
        group: { key: [template, name] },
        fix: () => getOrCreate(fixes, `${template}\0${name}`, () => documentingFix(name, template, model)),
      };
    }
  },
});
