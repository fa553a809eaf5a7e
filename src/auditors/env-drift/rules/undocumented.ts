import { getOrCreate, groupBy } from '../../../core/collections.js';
import { parentFolder } from '../../../core/paths.js';
import { decline, type Declined, type Fix } from '../../../core/rule.js';
import { pathRole } from '../../../knowledge/path-roles.js';
import { isCompose } from '../files.js';
import { defineRule, type EnvModel, type ScopedRead } from '../model.js';

/** A template that lacks more names than this is out of date as a whole, and gets one finding. */
const MAX_SEPARATE_NAMES = 5;
const SCRIPT_FOLDER = /(?:^|\/)scripts?\/|^(?:tools|bench|hack)\//;

/** The product runs without a variable that has a fallback, or that only a script, a test or an example reads. */
function isNeeded({ hasFallback, at: { file } }: ScopedRead): boolean {
  return !hasFallback && !SCRIPT_FOLDER.test(file) && !['test', 'sample'].includes(pathRole(file).role);
}

function createFix(name: string, template: string, { templates, undocumented: reads }: EnvModel): Fix | Declined {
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
  summary: 'Undocumented environment variable',
  why: 'Whoever sets the project up from its template will not know that the variable exists, and finds out when the program fails or quietly runs on a default.',
  remedy: 'Add the variable to the nearest template. Write an optional one as a comment: `# NAME=default`.',
  fixes:
    '`ci-guard fix` adds it with no value, and as a comment if the code has a fallback, which an empty value would replace.',
  details:
    'Reported once for each name and scope, at the first read that has no fallback. If every read has one, or lies in a script, an example or a test’s helper, it is info, unless a config or a policy gives this rule a level. A template that lacks more than five needed names has one finding, with the other reads as related places. A second name, as in `A || B`, and a switch, as in `if (X)` or `X === "on"`, count as having a fallback. A scope is a folder that has a template; templates in it, above it and below it count, and so do tracked env files above the read. A fallback in the code, or a value in a Dockerfile or Compose file, documents nothing, but the message mentions it. Tests, platform names, names that the build supplies and those in `ignoreEnv` stay quiet.',
  levelCoversAll: true,
  examples: {
    bad: { '.env.example': 'DATABASE_URL=\n', 'src/cache.ts': 'connect(process.env.REDIS_URL);\n' },
    good: { '.env.example': 'DATABASE_URL=\nREDIS_URL=\n', 'src/cache.ts': 'connect(process.env.REDIS_URL);\n' },
  },
  *check(model) {
    const templates = model.dotenvs.filter(({ kind }) => kind === 'template');
    const templatesByScope = groupBy(templates, ({ path }) => parentFolder(path));
    const fixes = new Map<string, Fix | Declined>();
    const neededByScope = groupBy(model.undocumented.filter(isNeeded), ({ scope }) => scope);
    const lacking = new Map(
      [...neededByScope].map(([scope, reads]) => [scope, new Set(reads.map(({ name }) => name))]),
    );
    for (const read of model.undocumented) {
      const { name, at, scope, hasFallback } = read;
      const nearest = scope !== undefined && templatesByScope.get(scope);
      if (!nearest) continue;
      const [{ path: template }] = nearest;
      const setting = isCompose(at.file) ? undefined : model.findSetting(name, scope);
      const sentences = [`${name} is read here, but ${template} does not list it.`];
      if (hasFallback) sentences.push('The code has a fallback for it.');
      if (setting) sentences.push(`The deployment sets it in ${setting.at.file}.`);
      const needed = lacking.get(scope);
      const isOneOfMany = needed?.has(name) === true && needed.size > MAX_SEPARATE_NAMES;
      if (isOneOfMany) sentences.push(`In all it lacks ${needed.size} variables that the code needs.`);
      yield {
        at,
        severity: isNeeded(read) ? 'warn' : 'info',
        message: sentences.join(' '),
        suggestion: `Add \`${hasFallback ? '# ' : ''}${name}=\` to ${template}.`,
        identity: [name],
        group: { key: [template, name] },
        subject: isOneOfMany ? { key: `undocumented in ${template}`, label: `reads ${name}` } : undefined,
        fix: () => getOrCreate(fixes, `${template}\0${name}`, () => createFix(name, template, model)),
      };
    }
  },
});
