// The inputs of a dependency-review step, laid over its config file, as options of `lockfile/vulnerable-package`.

import type { RuleOptions } from '../core/config.js';
import { baseName } from '../core/paths.js';
import type { Span } from '../core/source-file.js';
import { quotable } from '../core/wording.js';
import { type DocumentNode, entriesAt, type MapEntry, scalarsAt, textAt } from '../syntax/document.js';
import { parseYaml } from '../syntax/yaml/parse.js';
import type { Migration } from './migration.js';

const RULE = 'lockfile/vulnerable-package';
const SEVERITIES = new Map([
  ['low', 'low'],
  ['moderate', 'medium'],
  ['high', 'high'],
  ['critical', 'critical'],
]);

const UNREAD_SETTINGS = 'the settings that were not read';

const CARRIED = [
  'fail-on-severity',
  'fail-on-scopes',
  'allow-ghsas',
  'warn-only',
  'vulnerability-check',
  'license-check',
];
/** Checks that fail a pull request there, and do not exist here. */
const MISSING_CHECKS = new Map([
  ['allow-licenses', 'licences'],
  ['deny-licenses', 'licences'],
  ['allow-dependencies-licenses', 'licences'],
  ['deny-packages', 'denied packages'],
  ['deny-groups', 'denied packages'],
]);
const ABOUT_ITSELF =
  /^(?:config-file|(?:external-)?repo-token|(?:base|head)-ref|retry-on-snapshot-warnings(?:-timeout)?|show-patched-versions)$/;
/** GitHub's dependency graph reads these, and ci-guard does not. */
const UNREAD_FILES = ['pom.xml', 'pubspec.lock', 'Package.resolved'];

const listEntries = (entries: readonly MapEntry[]) =>
  entries
    .filter(({ value }) => value.kind !== 'scalar' || textAt(value))
    .map((entry) => [entry.name.toLowerCase().replaceAll('_', '-'), entry] as const);

/** A list, or text with commas. */
const listValues = (entry: MapEntry | undefined): string[] =>
  scalarsAt(entry?.value)
    .flatMap(({ text }) => text.split(',').map((item) => item.trim()))
    .filter(Boolean);

function recordOther(name: string, entry: MapEntry, checksLicences: boolean, migration: Migration): void {
  const { key } = entry;
  const check = MISSING_CHECKS.get(name);
  const isOff = /^(?:false|never)$/i.test(textAt(entry.value) ?? '') || listValues(entry).length === 0;
  if (ABOUT_ITSELF.test(name) || isOff || (check === 'licences' && !checksLicences)) {
    if (name !== 'config-file') migration.record('unneeded', key, 'It turns on nothing that ci-guard lacks.');
  } else if (check) {
    migration.record('lost', key, `${name}: ci-guard does not check ${check}.`);
    migration.stillNeededFor.push(check);
  } else if (name === 'comment-summary-in-pr') {
    migration.record(
      'lost',
      key,
      `${name}: give the new step \`comment: true\`, and its job \`pull-requests: write\`.`,
    );
  } else migration.record('lost', key, `${quotable(name)}: ci-guard has no such setting.`);
}

function importSettings(at: Span, settings: ReadonlyMap<string, MapEntry>, migration: Migration): void {
  const unread: string[] = [];
  /** Undefined unless every value is one that the setting takes, as an expression is not. */
  const read = (name: string, valid: RegExp): string[] | undefined => {
    const entry = settings.get(name);
    if (!entry) return undefined;
    const isValid = entry.value.kind !== 'map' && listValues(entry).every((value) => valid.test(value));
    if (!isValid) migration.record('lost', entry.key, `${name}: its value is not known before a run, or is not valid.`);
    if (!isValid) unread.push(name);
    return isValid ? listValues(entry) : undefined;
  };
  const readSwitch = (name: string) => read(name, /^(?:true|false)$/i)?.[0]?.toLowerCase();
  const checksLicences = readSwitch('license-check') !== 'false';
  for (const [name, entry] of settings)
    if (!CARRIED.includes(name)) recordOther(name, entry, checksLicences, migration);

  const warnsOnly = readSwitch('warn-only') === 'true';
  const [severity = 'low'] = read('fail-on-severity', /^(?:low|moderate|high|critical)$/) ?? [];
  // dependency-review takes a package of no known scope for a runtime one.
  const scopes = read('fail-on-scopes', /^(?:runtime|development|unknown)$/)?.filter((scope) => scope !== 'unknown');
  const allow = read('allow-ghsas', /^GHSA(?:-\w{4}){3}$/) ?? [];
  const options: RuleOptions = {
    minSeverity: warnsOnly ? 'low' : (SEVERITIES.get(severity) ?? severity),
    ...(scopes && scopes.join() !== 'runtime' && { scopes }),
  };
  const level = readSwitch('vulnerability-check') === 'false' ? 'off' : warnsOnly ? 'warn' : 'error';
  // The default in place of a value that is not known could fail more pull requests than the step did.
  if (unread.length > 0) migration.stillNeededFor.push(UNREAD_SETTINGS);
  else {
    migration.draft.rules[RULE] = [level, options];
    migration.record('carried', at, 'vulnerability threshold');
  }
  if (allow.length === 0) return;
  for (const id of [RULE, 'workflow/vulnerable-action']) migration.draft.allowAdvisories(id, 'warn', allow);
  migration.record('carried', at, 'allow list');
}

export async function importDependencyReview(migration: Migration): Promise<void> {
  const [step, ...others] = migration.uses;
  // With no step, the file is read by a workflow in another repository, if at all.
  const file = step ? step.config && (await migration.readNamed(step.config)) : await migration.findSettings();
  const root = file && migration.parse(file, parseYaml);
  const at = step?.at ?? root;
  if (!at) return;
  if (step?.config && migration.files.length === 0) {
    migration.record('lost', at, 'Its inputs are laid over a file that was not read, so none was carried over.');
    migration.stillNeededFor.push(UNREAD_SETTINGS);
    return;
  }
  importSettings(at, new Map(listEntries([...migration.entries(root), ...entriesAt(step?.inputs)])), migration);

  const describe = (inputs: DocumentNode | undefined) =>
    JSON.stringify(
      listEntries(entriesAt(inputs))
        .map(([name, entry]) => [name, listValues(entry)])
        .sort(),
    );
  for (const other of others.filter(({ inputs }) => describe(inputs) !== describe(step?.inputs))) {
    migration.record('lost', other.at, "This step has other inputs than the first, and only the first's were read.");
    migration.stillNeededFor.push(UNREAD_SETTINGS);
  }
  const names = new Set(migration.survey.paths.map(baseName));
  migration.stillNeededFor.push(
    ...UNREAD_FILES.filter((name) => names.has(name)).map((name) => `the packages of ${name}`),
  );
}
