import type { ExampleFiles, RuleMetadata } from '../core/rule.js';
import { fenced, joinBlocks } from './markdown.js';

const LANGUAGES: Readonly<Record<string, string>> = { yml: 'yaml', py: 'python', rs: 'rust', rb: 'ruby', cs: 'csharp' };

function fileBlocks(files: ExampleFiles): string[] {
  return Object.entries(files).flatMap(([path, text]) => {
    const extension = /\.(ya?ml|[jt]s|json|toml|py|go|rs|rb|cs|md|sh)$/.exec(path)?.[1] ?? 'text';
    return [`\`${path}\`:`, fenced(text.trimEnd(), LANGUAGES[extension] ?? extension)];
  });
}

function exampleBlocks({ bad, good, base, config }: NonNullable<RuleMetadata['examples']>): string[] {
  const changed = Object.fromEntries(Object.entries(good).filter(([path, text]) => bad[path] !== text));
  const removed = Object.keys(bad).filter((path) => !(path in good));
  return [
    ...(base ? ['## Before the change', ...fileBlocks(base)] : []),
    '## Reported',
    ...(config ? fileBlocks({ '.ciguardrc.json': JSON.stringify(config, undefined, 2) }) : []),
    ...fileBlocks(bad),
    '## Not reported',
    ...(removed.length > 0 ? [`Without ${removed.map((path) => `\`${path}\``).join(' or ')}.`] : []),
    ...fileBlocks(changed),
  ];
}

/** A rule's page in Markdown, for `ci-guard explain` and docs/rules/. */
export function rulePage(rule: RuleMetadata, auditor: string): string {
  const { id, severity, summary, why, remedy, details, examples, optIn, options = {}, zizmor = [], tags = [] } = rule;
  const facts = [
    `- Severity: ${severity}${optIn ? ', once `rules` in the config turns it on' : ''}`,
    `- Auditor: ${auditor}${rule.online ? ', with `online` or `--online`' : ''}`,
    ...(tags.length > 0 ? [`- Categories: ${tags.join(', ')}`] : []),
    ...(zizmor.length > 0 ? [`- Also waived by: \`zizmor: ignore[${zizmor.join(',')}]\``] : []),
  ];
  const optionLines = Object.entries(options).map(
    ([name, { type, description }]) => `- \`${name}\` (${type === 'strings' ? 'list' : 'string'}): ${description}`,
  );
  return joinBlocks([
    `# ${id}`,
    `${summary}.`,
    facts.join('\n'),
    ...['## Why it matters', why, '## Remedy', remedy],
    ...(rule.fixes ? [rule.fixes] : []),
    ...(details ? ['## Details', details] : []),
    ...(optionLines.length > 0 ? ['## Options', optionLines.join('\n')] : []),
    ...(examples ? exampleBlocks(examples) : []),
  ]);
}
