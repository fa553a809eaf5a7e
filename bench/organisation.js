// The memory and time that `merge` takes for a large organisation.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/compile.js';
import { alternate } from './measure.js';
import { writeSampleOrganisation } from './organisation-sample.js';
import { printResults } from './output.js';

const SIZE = { repositories: 10_000, findings: 50 };
const SHARDS = 8;
const LIMIT_MEGABYTES = 1000;

function mergeCommand(name, cwd, ...args) {
  // Some of the sample's repositories failed, so the report is written and the exit code is 2.
  const command = [process.execPath, join(ROOT, 'dist/cli.js'), 'merge', ...args];
  return { name, cwd, command, statuses: [2] };
}

export async function timeMerge(scratch) {
  const shards = Array.from({ length: SHARDS }, (_, offset) => {
    const name = `shard-${offset + 1}.json`;
    writeSampleOrganisation(join(scratch, name), { ...SIZE, week: 1, shard: { index: offset + 1, count: SHARDS } });
    return name;
  });
  writeSampleOrganisation(join(scratch, 'previous.json'), SIZE);
  const forms = [
    ['JSON', 'report.json'],
    ['JSON, with --previous', 'compared.json', '--previous', 'previous.json'],
    ['Markdown', 'report.md', '--format', 'markdown'],
    ['HTML', 'report.html', '--format', 'html'],
  ];
  const commands = forms.map(([name, file, ...flags]) =>
    mergeCommand(name, scratch, ...shards, '--output', file, ...flags),
  );
  // These are run for their memory, which varies little.
  const results = await alternate(commands, 1, scratch);
  // Exit 2 could also mean that the shards were refused, and then there is no file.
  const [megabytes] = forms.map(([, file]) => statSync(join(scratch, file)).size / 1e6);
  printResults(`merge of 10,000 repositories with 50 findings each, ${megabytes.toFixed(0)} MB of JSON`, results, []);
  const over = [...results].filter(([, result]) => result.megabytes >= LIMIT_MEGABYTES).map(([name]) => name);
  if (over.length > 0) throw new Error(`merge took ${LIMIT_MEGABYTES} MB or more: ${over.join('; ')}.`);
}
