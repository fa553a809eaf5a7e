import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { UsageError } from '../../core/errors.js';
import {
  type Component,
  COMPONENT_KINDS,
  type Inventory,
  type InventoryAnswer,
  type RepositoryInventory,
} from '../../core/inventory.js';
import { listOmissions, organisationReport, type RepositoryResult } from '../../core/organisation-report.js';
import { plural } from '../../core/wording.js';
import { createComponentMatcher } from '../../engine/inventory/match.js';
import { openInventory } from '../../engine/inventory/stored.js';
import {
  formatInventoryCsv,
  formatInventoryJson,
  formatInventoryText,
  summariseInventory,
} from '../../formatters/inventory.js';
import { logLines } from '../../formatters/safe-text.js';
import { printToStderr } from '../../io/process.js';
import { defineCommand, type Values } from '../command.js';
import { AUDIT_FLAGS, OUTPUT_FLAGS, toScanRequest, writeReport } from '../flags.js';
import { withProgress } from '../terminal.js';

const FORMATS = {
  text: formatInventoryText,
  json: formatInventoryJson,
  csv: formatInventoryCsv,
  cyclonedx: async (answer: InventoryAnswer) => (await import('../../formatters/cyclonedx.js')).formatCycloneDx(answer),
};

/** The answer is sorted in memory, and written as one string. */
const MAX_USES = 500_000;
const MAX_OMISSIONS_SHOWN = 10;

const FLAGS = {
  match: { value: 'GLOB', repeatable: true, description: 'List only this NAME or NAME@VERSION; may be repeated' },
  kind: { value: 'KIND', choices: COMPONENT_KINDS, repeatable: true, description: 'List only this kind' },
  format: { choices: Object.keys(FORMATS) as (keyof typeof FORMATS)[], short: 'f', description: 'How to report' },
  output: OUTPUT_FLAGS.output,
  'no-git': AUDIT_FLAGS['no-git'],
  'include-ignored': AUDIT_FLAGS['include-ignored'],
} as const;

/** Keeps only what matches of each repository, so that an organisation's inventories are never all open at once. */
class Search {
  readonly repositories: RepositoryInventory[] = [];
  otherVersions = 0;
  #uses = 0;
  readonly #isWanted: (component: Component) => boolean;

  constructor({ match = [], kind: kinds }: Values<typeof FLAGS>) {
    const judge = createComponentMatcher(match);
    this.#isWanted = (component) => {
      const verdict = kinds?.includes(component.kind) === false ? 'none' : judge(component);
      if (verdict === 'name') this.otherVersions++;
      return verdict === 'match';
    };
  }

  add(repository: string, { components: all, gaps }: Inventory): void {
    const components = all.filter(this.#isWanted);
    if (components.length + gaps.length > 0) this.repositories.push({ repository, components, gaps });
    if ((this.#uses += components.length) <= MAX_USES) return;
    throw new UsageError(`The answer is over the limit of ${plural(MAX_USES, 'use')}.`, {
      hint: 'Narrow it with --match or --kind.',
    });
  }
}

type Coverage = Pick<InventoryAnswer, 'subject' | 'searched' | 'omissions'>;

async function searchFolder(root: string, values: Values<typeof FLAGS>, search: Search): Promise<Coverage> {
  const { takeInventory } = await import('../../engine/index.js');
  const request = toScanRequest(values, root);
  search.add('', openInventory(await withProgress((onProgress) => takeInventory({ ...request, onProgress })), root));
  return { subject: basename(resolve(root)), searched: undefined, omissions: [] };
}

async function searchReport(path: string, search: Search): Promise<Coverage> {
  const { visitStoredReport } = await import('../../organisation/stored-report.js');
  const lacking: string[] = [];
  const failed: RepositoryResult[] = [];
  let searched = 0;
  const stored = visitStoredReport(path, ({ name, report, error = 'the report does not say why.' }) => {
    if (report?.inventory) {
      search.add(name, openInventory(report.inventory, name));
      searched++;
    } else if (report) lacking.push(name);
    else failed.push({ name, error });
  });
  if (searched === 0 && lacking.length > 0) {
    throw new UsageError(`${path} holds no inventory, so it cannot say who uses what.`, {
      hint: 'Run `ci-guard org` again with this release, or `ci-guard scan --inventory --format json`, or give a folder.',
    });
  }
  const { shard, organisation } = stored;
  const omissions = [
    ...(shard && shard.count > 1
      ? [`This is only shard ${shard.index}/${shard.count}: join them all with \`ci-guard merge\`.`]
      : []),
    ...listOmissions(organisationReport(stored, failed)),
    ...lacking.map((name) => `The report of ${name} holds no inventory.`),
  ];
  return { subject: organisation || basename(path), searched, omissions };
}

export const inventoryCommand = defineCommand({
  usage: 'inventory [PATH|REPORT] [flags]',
  description:
    'Lists the actions, images, packages and MCP servers that a folder uses, or each repository in the JSON report\n' +
    'of `ci-guard org`. Exits 2 if a repository could not be searched.',
  maxOperands: 1,
  flags: FLAGS,
  async run(values, [path = '.']) {
    const { format = 'text', output } = values;
    const search = new Search(values);
    const isReport = statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
    const coverage = await (isReport ? searchReport(path, search) : searchFolder(path, values, search));
    const answer = { ...coverage, repositories: search.repositories, otherVersions: search.otherVersions };
    await writeReport(await FORMATS[format](answer), output, undefined);
    // CSV has no place for what was left out.
    if (output !== undefined || format === 'csv') printToStderr(logLines(summariseInventory(answer)));
    const { omissions } = answer;
    if (omissions.length === 0) return 0;
    const rest = omissions.length > MAX_OMISSIONS_SHOWN ? ['--format json names the rest.'] : [];
    throw new UsageError(
      ['The answer is not complete.', ...omissions.slice(0, MAX_OMISSIONS_SHOWN), ...rest].join(' '),
    );
  },
});
