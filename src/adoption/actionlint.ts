// actionlint's config. Its ignores match the text of its own messages, so only one that matches them all can carry over.

import { Minimatch } from 'minimatch';
import type { MapEntry } from '../syntax/document.js';
import { parseYaml } from '../syntax/yaml/parse.js';
import type { Migration } from './migration.js';

/** The rules that check what GitHub refuses. actionlint's ignores never turn off a security rule. */
const VALIDITY_RULE =
  /^workflow\/(?:invalid-(?!lock)|unknown-key|missing-key|conflicting-keys|unavailable-context|undefined-property)/;
const EVERY_MESSAGE = /^\^?\.[*+]?\$?$/;
const UNCHECKED = /shellcheck|pyflakes|\bSC\d|label .* is unknown|too old|configuration variable/i;

function importPaths({ key, value }: MapEntry, migration: Migration): void {
  const { survey, draft } = migration;
  const glob = new Minimatch(key.text, { dot: true, nonegate: true, nocomment: true, noext: true });
  const paths = survey.paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) && glob.match(path));
  const isReported = survey.hits.some(({ rule, at }) => VALIDITY_RULE.test(rule.id) && paths.includes(at.file));
  for (const pattern of migration.listTexts(migration.knownEntries(value, ['ignore'])[0]?.value)) {
    if (EVERY_MESSAGE.test(pattern.text) && paths.length > 0) {
      draft.turnOff(
        survey.rules.map(({ id }) => id).filter((id) => VALIDITY_RULE.test(id)),
        paths,
      );
      migration.record('carried', pattern, 'ignore');
    } else if (!isReported || UNCHECKED.test(pattern.text)) {
      migration.record('unneeded', pattern, 'ci-guard reports nothing of this kind in those files.');
    } else {
      migration.record(
        'lost',
        pattern,
        "It matches a message of actionlint's. If ci-guard reports the same, waive that with `ci-guard accept`.",
      );
    }
  }
}

export async function importActionlint(migration: Migration): Promise<void> {
  const file = await migration.findSettings();
  const root = file && migration.parse(file, parseYaml);
  for (const { name, key, value } of migration.knownEntries(root, [
    'self-hosted-runner',
    'config-variables',
    'paths',
  ])) {
    if (name === 'paths') {
      for (const entry of migration.entries(value)) importPaths(entry, migration);
    } else if (name === 'self-hosted-runner')
      migration.record('unneeded', key, "ci-guard does not check runners' labels.");
    else if (value.kind === 'list') migration.record('lost', key, 'ci-guard does not check the names in `vars`.');
  }
}
