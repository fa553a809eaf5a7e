// zizmor's config: disabled audits, severities, ignores, the pinning policy and the other audits' options.

import { groupBy } from '../core/collections.js';
import type { RuleLevel } from '../core/config.js';
import { baseName } from '../core/paths.js';
import type { RuleMetadata } from '../core/rule.js';
import type { Span } from '../core/source-file.js';
import { quotable } from '../core/wording.js';
import { hitFingerprint, type LocatedHit } from '../engine/check/hit.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  type MapEntry,
  nodeAt,
  scalarAt,
  type ScalarNode,
  textAt,
} from '../syntax/document.js';
import { parseYaml } from '../syntax/yaml/parse.js';
import type { Migration } from './migration.js';

/** As zizmor grades them in SARIF. */
const LEVELS = new Map<string, RuleLevel>([
  ['informational', 'info'],
  ['low', 'info'],
  ['medium', 'warn'],
  ['high', 'error'],
]);

const IGNORE = /^(?<name>[^:]+\.ya?ml)(?::(?<line>\d+)(?::(?<column>\d+))?)?$/;
const REPOSITORY_PATTERN =
  /^(?<owner>[\w-]+)\/(?<repository>[\w.-]+|\*)(?:\/(?<folder>[\w./-]+|\*))?(?<ref>@[\w./+-]+)?$/;
const AUDITED_FILE =
  /^\.github\/(?:workflows\/[^/]+|dependabot\.ya?ml)$|(?:^|\/)(?:action\.ya?ml|\.pre-commit-config\.yaml)$/;
/** zizmor checks images under another audit, so its `*` leaves them out. */
const IMAGES = 'docker://**';
/** zizmor's place for an expression may start inside its `${{ `. */
const COLUMN_SLACK = 4;

interface LineIgnore {
  readonly at: ScalarNode;
  readonly name: string;
  readonly line: number;
  readonly column: number | undefined;
}

interface Audit {
  readonly name: string;
  readonly key: ScalarNode;
  readonly settings: DocumentNode;
  readonly ignores: readonly LineIgnore[];
  /** The ignores of whole files. */
  readonly ignoredFiles: readonly ScalarNode[];
  readonly level: RuleLevel | undefined;
}

/** A pattern of zizmor's as one of ci-guard's. Of those that fit an action, the one with the highest `rank` decides. */
function convertPattern(pattern: ScalarNode, migration: Migration): { glob: string; rank: number } | undefined {
  if (pattern.text === '*') return { glob: '*', rank: 0 };
  const { owner, repository = '', folder, ref = '' } = REPOSITORY_PATTERN.exec(pattern.text)?.groups ?? {};
  const name = `${owner ?? ''}/${repository}`;
  if (owner && repository === '*' && !folder && !ref) return { glob: name, rank: 1 };
  if (owner && repository !== '*' && folder === '*' && !ref) return { glob: name, rank: 2 };
  if (owner && repository !== '*' && folder !== '*')
    return { glob: `${name}/${folder ?? '.'}${ref}`, rank: ref ? 4 : 3 };
  migration.record('lost', pattern, "This is not one of zizmor's repository patterns.");
  return undefined;
}

function importPinning({ value: policies }: MapEntry, migration: Migration): void {
  const rows = entriesAt(policies).map(({ key, value }) => {
    const policy = textAt(value) ?? '';
    if (!['hash-pin', 'ref-pin', 'any'].includes(policy))
      migration.record('lost', value, 'This is not a pinning policy.');
    return { isFree: policy === 'ref-pin' || policy === 'any', ...convertPattern(key, migration) };
  });
  // A strict pattern that is dropped would leave its actions to a laxer one.
  if (policies.kind !== 'map' || rows.some(({ glob, isFree }) => glob === undefined && !isFree)) {
    migration.record('lost', policies, 'The pinning policy could not be read in full.');
    return;
  }
  const ranked = rows.filter(({ glob }) => glob !== undefined).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const firstFree = ranked.findIndex(({ isFree }) => isFree);
  const globs =
    firstFree < 0 ? [] : ranked.slice(firstFree).map(({ glob = '', isFree }) => (isFree ? glob : `!${glob}`));
  const { draft } = migration;
  draft.allowActions.push(...globs, ...(globs.includes('*') ? [`!${IMAGES}`] : []));
  // The policy fails zizmor's run. Without a level, it would be a warning here, and a note for GitHub's own actions.
  if (!globs.includes('*') || ranked.some(({ isFree }) => !isFree)) draft.rules['workflow/unpinned-action'] ??= 'error';
  migration.record('carried', policies, 'pinning policy');
}

function importForbidden({ name, value }: MapEntry, migration: Migration): void {
  const globs = migration.listTexts(value).flatMap((pattern) => convertPattern(pattern, migration)?.glob ?? []);
  const images = name === 'allow' ? [IMAGES] : globs.includes('*') ? [`!${IMAGES}`] : [];
  const level = migration.draft.rules['workflow/forbidden-action'] ?? 'error';
  if (value.kind !== 'list' || typeof level !== 'string') return;
  migration.draft.rules['workflow/forbidden-action'] = [level, { [name]: [...globs, ...images] }];
  migration.record('carried', value, `${name} list`);
}

function importCooldown({ value }: MapEntry, migration: Migration): void {
  const { rules } = migration.draft;
  const [days = '', level = 'info'] = [textAt(value), rules['workflow/dependabot-cooldown']];
  const isValid = /^[1-9]\d*$/.test(days) && typeof level === 'string';
  if (isValid) rules['workflow/dependabot-cooldown'] = [level, { days }];
  migration.record(isValid ? 'carried' : 'lost', value, isValid ? 'cooldown' : 'This is not a number of days.');
}

function importAdvisories({ value }: MapEntry, migration: Migration): void {
  const ids = migration.listTexts(value).map(({ text }) => text);
  migration.draft.allowAdvisories('workflow/vulnerable-action', 'warn', ids);
  migration.record('carried', value, 'allow list');
}

/** By audit, and then by the option's name. */
const OPTIONS = new Map<string, Record<string, (entry: MapEntry, migration: Migration) => void>>([
  ['unpinned-uses', { policies: importPinning }],
  ['forbidden-uses', { allow: importForbidden, deny: importForbidden }],
  ['dependabot-cooldown', { days: importCooldown }],
  ['known-vulnerable-actions', { allow: importAdvisories }],
]);

/**
 * The lines on which zizmor may place the same finding: the hit's own, and the first of its step and of the step's key
 * that holds it. Outside a step, those of the innermost two keys.
 */
function listLines({ at, related, flow }: LocatedHit, root: DocumentNode | undefined): number[] {
  const starts: number[] = [];
  const holdsHit = ({ source, start, end }: Span) =>
    source.position(start).line <= at.line && at.line <= source.position(end - 1).line;
  let stepAt: number | undefined;
  for (let node = root; node;) {
    const entry = entriesAt(node).findLast(({ key }) => key.source.position(key.start).line <= at.line);
    const item = itemsAt(node).find(holdsHit);
    const start = entry?.key ?? item;
    if (start) starts.push(start.source.position(start.start).line);
    if (entry?.name === 'steps') stepAt ??= starts.length;
    node = entry?.value ?? item;
  }
  const others = flow ? [] : related.filter(({ file }) => file === at.file).map(({ line }) => line);
  return [at.line, ...others, ...starts.slice(stepAt ?? -2)];
}

/** An ignore of one line becomes an `accept` entry, which stays with its finding when lines move. */
async function importLineIgnores(
  ignores: readonly LineIgnore[],
  rules: readonly RuleMetadata[],
  migration: Migration,
): Promise<void> {
  const { survey, draft } = migration;
  const hits = survey.hits.filter(
    ({ rule, at }) => rules.includes(rule) && ignores.some(({ name }) => name === baseName(at.file)),
  );
  const lines = new Map<LocatedHit, number[]>();
  for (const [path, inFile] of groupBy(hits, ({ at }) => at.file)) {
    const file = await survey.read(path);
    const root = file && parseYaml(file).root;
    for (const hit of inFile) lines.set(hit, listLines(hit, root));
  }
  const named = ignores.map(({ at, name, line, column }) => {
    const onLine = hits.filter((hit) => baseName(hit.at.file) === name && lines.get(hit)?.includes(line));
    const isInColumn = (hit: LocatedHit) =>
      !column || hit.at.line !== line || Math.abs(hit.at.column - column) <= COLUMN_SLACK;
    return { at, covered: onLine.length > 1 ? onLine.filter(isInColumn) : onLine };
  });
  const waived = new Set(named.flatMap(({ covered }) => covered));
  const unnamed = new Set(hits.filter((hit) => !waived.has(hit)).map((hit) => hitFingerprint(hit)));
  for (const { at, covered } of named) {
    const fingerprints = [...new Set(covered.map((hit) => hitFingerprint(hit)))];
    if (fingerprints.some((fingerprint) => unnamed.has(fingerprint))) {
      migration.record(
        'lost',
        at,
        'This finding shares its fingerprint with one that is not ignored. Waive it with a comment.',
      );
    } else if (fingerprints.length > 0) {
      const fresh = fingerprints.filter((one) => !draft.accept.some(({ fingerprint }) => fingerprint === one));
      draft.accept.push(
        ...fresh.map((fingerprint) => ({ fingerprint, reason: `${at.source.path} ignored ${at.text}.` })),
      );
      migration.record('carried', at, 'ignore');
    } else if (rules.some(({ online }) => online)) {
      migration.record('lost', at, 'Only a scan with --online can find this. Waive it then, with `ci-guard accept`.');
    } else migration.record('unneeded', at, 'ci-guard reports nothing of this kind on that line.');
  }
}

function readAudit({ name, key, value: settings }: MapEntry, migration: Migration): Audit {
  migration.knownEntries(settings, ['disable', 'ignore', 'config', 'remap']);
  const [ignores, ignoredFiles]: [LineIgnore[], ScalarNode[]] = [[], []];
  for (const at of migration.listTexts(nodeAt(settings, 'ignore'))) {
    const { name: file, line, column } = IGNORE.exec(at.text)?.groups ?? {};
    if (!file) migration.record('lost', at, 'This is not of the form FILE.yml[:LINE[:COLUMN]].');
    else if (line) ignores.push({ at, name: file, line: Number(line), column: Number(column) || undefined });
    else ignoredFiles.push(at);
  }
  const severity = scalarAt(migration.knownEntries(nodeAt(settings, 'remap'), ['severity'])[0]?.value);
  if (severity && !LEVELS.has(severity.text)) migration.record('lost', severity, 'This is not a severity.');
  const disable = scalarAt(settings, 'disable');
  if (disable && !/^(?:true|false)$/i.test(disable.text))
    migration.record('lost', disable, 'This should be true or false.');
  const level = /^true$/i.test(disable?.text ?? '') ? 'off' : LEVELS.get(severity?.text ?? '');
  return { name, key, settings, ignores, ignoredFiles, level };
}

/** A rule may stand for several audits. It is turned off or down only where all of them are. */
function importLevels(
  audit: Audit,
  rules: readonly RuleMetadata[],
  audits: ReadonlyMap<string, Audit>,
  migration: Migration,
): void {
  const { draft, survey } = migration;
  const carry = (at: Span, what: string, isAlike: (other: Audit) => boolean) => {
    const whole = rules.filter(({ zizmor = [] }) =>
      zizmor.map((name) => audits.get(name)).every((other) => other && isAlike(other)),
    );
    const [partial] = rules.filter((rule) => !whole.includes(rule));
    if (!partial) migration.record('carried', at, what);
    else
      migration.record(
        'lost',
        at,
        `${partial.id} also stands for other audits than ${audit.name}, so this would reach further.`,
      );
    return whole.map(({ id }) => id);
  };
  const { level } = audit;
  if (level) {
    const ids = carry(audit.key, level === 'off' ? 'disabled audit' : 'severity', (other) => other.level === level);
    for (const id of ids) draft.rules[id] ??= level;
  }
  const ignored = audit.ignoredFiles.flatMap((at) => {
    const paths = survey.paths.filter((path) => baseName(path) === at.text && AUDITED_FILE.test(path));
    if (paths.length === 0) migration.record('unneeded', at, 'No workflow has this name.');
    const isAlike = (other: Audit) => other.level === 'off' || other.ignoredFiles.some(({ text }) => text === at.text);
    return paths.length === 0 ? [] : { paths, ids: carry(at, 'ignore', isAlike) };
  });
  for (const group of groupBy(
    ignored.filter(({ ids }) => ids.length > 0),
    ({ ids }) => ids.join(),
  ).values()) {
    draft.turnOff(group[0].ids, [...new Set(group.flatMap(({ paths }) => paths))]);
  }
}

export async function importZizmor(migration: Migration): Promise<void> {
  const file = await migration.findSettings();
  const root = file && migration.parse(file, parseYaml);
  const table = migration.knownEntries(root, ['rules'])[0]?.value;
  const entries = migration.entries(table);
  const audits = new Map(entries.map((entry) => [entry.name, readAudit(entry, migration)]));
  for (const audit of audits.values()) {
    const { name, key, settings } = audit;
    const rules = migration.survey.rules.filter(({ zizmor }) => zizmor?.includes(name));
    const options = OPTIONS.get(name) ?? {};
    if (rules.length === 0) migration.record('lost', key, `No rule stands for the audit "${quotable(name)}".`);
    else if (rules.every(({ optIn }) => optIn) && !(OPTIONS.has(name) && nodeAt(settings, 'config'))) {
      const isRaised = audit.level !== undefined && audit.level !== 'off';
      migration.record(
        isRaised ? 'lost' : 'unneeded',
        key,
        `${name} is part of ${rules[0]?.id ?? ''}, which is off unless you turn it on.`,
      );
    } else {
      importLevels(audit, rules, audits, migration);
      await importLineIgnores(audit.ignores, rules, migration);
      for (const entry of migration.knownEntries(nodeAt(settings, 'config'), Object.keys(options)))
        options[entry.name]?.(entry, migration);
    }
  }
}
