/** The labels that issue and discussion templates apply. GitHub adds them for whoever fills the template in. */
import type { Repository } from '../../../core/auditor.js';
import { SourceFile, YAML_FILE } from '../../../core/source-file.js';
import { scalarsAt } from '../../../syntax/document.js';
import { parseYaml } from '../../../syntax/yaml/parse.js';
import type { Workflow } from './definitions.js';

/** Labels in lower case, by the event whose payload can hold them. */
export type FormLabels = ReadonlyMap<string, readonly string[]>;

const TEMPLATES = [
  { path: /^\.github\/ISSUE_TEMPLATE\/[^/]+\.(?:ya?ml|md)$/i, events: ['issues', 'issue_comment'] },
  { path: /^\.github\/DISCUSSION_TEMPLATE\/[^/]+\.ya?ml$/i, events: ['discussion', 'discussion_comment'] },
];

/** `labels` is a list or a string with commas. A Markdown template has it in its front matter. */
function listLabels({ path, text }: SourceFile): string[] {
  const yaml = YAML_FILE.test(path) ? text : text.startsWith('---') ? text.split(/\n---/, 1).join() : '';
  return scalarsAt(parseYaml(new SourceFile(path, yaml)).root, 'labels')
    .flatMap((label) => label.text.split(','))
    .map((label) => label.trim().toLowerCase())
    .filter(Boolean);
}

/** Reads only the templates whose labels one of `workflows` could test. */
export async function readFormLabels(workflows: readonly Workflow[], repository: Repository): Promise<FormLabels> {
  const byEvent = new Map<string, readonly string[]>();
  if (!workflows.some(({ root }) => /label/i.test(root.source.text))) return byEvent;
  const used = new Set(workflows.flatMap(({ triggers }) => triggers.map(({ event }) => event)));
  for (const { path, events } of TEMPLATES.filter((kind) => kind.events.some((event) => used.has(event)))) {
    const labels = new Set<string>();
    for (const file of repository.files.filter((entry) => path.test(entry.path)))
      for (const label of (await repository.derive(file.path, 'form labels', listLabels)) ?? []) labels.add(label);
    for (const event of labels.size > 0 ? events : []) byEvent.set(event, [...labels]);
  }
  return byEvent;
}
