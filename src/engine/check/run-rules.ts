import type { Policy } from '../../config/policy.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import { type AuditorName, isCustomRule } from '../../core/config.js';
import { compareLocations, type Location } from '../../core/location.js';
import type { Declined, Fix, Rule } from '../../core/rule.js';
import { compareSeverity, isNoWorse } from '../../core/severity.js';
import { SourceFile } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { listEncodedForms } from '../../knowledge/redact.js';
import type { ActiveAuditor, Pass } from '../plan.js';
import type { FactStore } from '../read/facts.js';
import type { FileSet } from '../read/file-set.js';
import { loadRules } from '../registry.js';
import { isCredential, type LocatedHit, locateHit, MAX_FINDINGS } from './hit.js';

interface BuiltModel {
  readonly model: unknown;
  /** All of the auditor's rules, or none if the model gives them nothing to check. */
  readonly rules: readonly Rule<unknown>[];
  /** A model that comes in parts was checked as it was built. */
  readonly hits?: readonly LocatedHit[];
}

export type Models = Map<AuditorName, BuiltModel>;

export interface RuleResults {
  readonly hits: LocatedHit[];
  /** The secret of every hit, whether or not the hit is reported. */
  readonly secrets: readonly string[];
}

/** Gives each hit the severity that its rule has in its file, and drops those that are off there. */
export function applyLevels(hits: readonly LocatedHit[], policy: Policy): LocatedHit[] {
  return hits.flatMap((hit) => {
    const { rule, at } = hit;
    const severity = policy.configFor(rule.id).finalLevel(rule, at.file, hit.severity);
    return severity === 'off' ? [] : { ...hit, severity, ratedSeverity: hit.severity };
  });
}

/** A fix is never written through a link, but to the file that the link leads to. */
function onRealFile(fix: Fix, linkTargets: ReadonlyMap<string, string>): Fix {
  const linked = fix.edits[0]?.at.source;
  const path = linked && linkTargets.get(linked.path);
  if (!path) return fix;
  const source = new SourceFile(path, linked.bytes);
  return { ...fix, edits: fix.edits.map((edit) => ({ ...edit, at: { ...edit.at, source } })) };
}

/**
 * A link has no lines of its own, so its hits move to its target. If two hits then coincide, the worse one stays, or
 * else the target's own, whose fingerprint users may have stored.
 */
function moveToLinkTargets(hits: LocatedHit[], { linkTargets }: FileSet): LocatedHit[] {
  if (linkTargets.size === 0) return hits;
  const moved = <At extends Location>(at: At): At => ({ ...at, file: linkTargets.get(at.file) ?? at.file });
  const fixes = new Map<Fix, Fix>();
  const movedFix = (fix: Fix | Declined) =>
    'edits' in fix ? getOrCreate(fixes, fix, () => onRealFile(fix, linkTargets)) : fix;
  const isMoved = ({ at }: LocatedHit) => Number(linkTargets.has(at.file));
  const bestFirst = hits
    .toSorted((a, b) => compareSeverity(a.severity, b.severity) || isMoved(a) - isMoved(b))
    .map(({ at, related, fix, ...rest }) => ({
      ...rest,
      at: moved(at),
      related: related.map(moved),
      fix: fix && (() => movedFix(fix())),
    }));
  const byPlace = groupBy(bestFirst, ({ rule, at, identity }) => JSON.stringify([rule.id, at, identity]));
  return Array.from(byPlace.values(), ([best]) => best);
}

const compareStarts = (a: LocatedHit, b: LocatedHit): number => compareLocations(a.at, b.at);

/** One value may contain the other, as a header does a token. A hit with no `secret` matches any in its span. */
function isSameValue({ secret: a }: LocatedHit, { secret: b }: LocatedHit): boolean {
  const holds = (whole: string, part: string) => listEncodedForms(part).some((form) => whole.includes(form));
  return a === undefined || b === undefined || holds(a, b) || holds(b, a);
}

type HitFilter = (hit: LocatedHit) => boolean;

/** Pairs each hit that `yields` with the hit on the same value in its span that `wins`. */
function* findDuplicateSecrets(hits: readonly LocatedHit[], yields: HitFilter, wins: HitFilter) {
  const secrets = hits.filter(wins).sort(compareStarts);
  const others = secrets.length > 0 ? hits.filter(yields).sort(compareStarts) : [];
  let first = 0;
  for (const other of others) {
    const end = { ...other.at, line: other.at.endLine, column: other.at.endColumn };
    while (first < secrets.length && compareStarts(secrets[first] as LocatedHit, other) < 0) first++;
    for (let next = first, secret; (secret = secrets[next]) && compareLocations(secret.at, end) < 0; next++) {
      if (!isSameValue(other, secret)) continue;
      yield { other, secret };
      break;
    }
  }
}

/** Keeps the worse of two hits on one value. A locked rule's hit stays if the other may be waived. */
function dropDuplicates(hits: LocatedHit[], policy: Policy, yields: HitFilter, wins: HitFilter): LocatedHit[] {
  const duplicates = new Map<LocatedHit, LocatedHit>();
  const dropped = new Set<LocatedHit>();
  for (const { other, secret } of findDuplicateSecrets(hits, yields, wins)) {
    const [kept, duplicate] = isNoWorse(other.severity, secret.severity) ? [secret, other] : [other, secret];
    const isLocked = ({ rule }: LocatedHit) => policy.configFor(rule.id).isLocked;
    if (isLocked(duplicate) && !(isCredential(other) && isLocked(kept))) continue;
    duplicates.set(kept, duplicate);
    dropped.add(duplicate);
  }
  return hits.flatMap((hit) => {
    const duplicate = duplicates.get(hit);
    return dropped.has(hit) ? [] : duplicate ? { ...hit, duplicate } : hit;
  });
}

/** On a tie, a user's own pattern names a value before a built-in rule does, and either before another auditor. */
function dropDuplicateSecrets(hits: LocatedHit[], policy: Policy): LocatedHit[] {
  const isCustom = ({ rule }: LocatedHit) => isCustomRule(rule.id);
  const distinct = dropDuplicates(hits, policy, (hit) => isCredential(hit) && !isCustom(hit), isCustom);
  return dropDuplicates(distinct, policy, ({ rule }) => rule.yieldsToSecrets === true, isCredential);
}

/** Drops each hit on a line that the rule it `yieldsTo` reports too. A locked rule's hit stays, as above. */
function dropYielding(hits: LocatedHit[], policy: Policy): LocatedHit[] {
  const preferred = new Set(hits.flatMap(({ rule }) => rule.yieldsTo ?? []));
  if (preferred.size === 0) return hits;
  const lineKey = (id: string, { file, line }: Location) => `${id} ${line} ${file}`;
  const taken = new Set(hits.flatMap(({ rule, at }) => (preferred.has(rule.id) ? lineKey(rule.id, at) : [])));
  return hits.filter(
    ({ rule, at }) => !rule.yieldsTo || !taken.has(lineKey(rule.yieldsTo, at)) || policy.configFor(rule.id).isLocked,
  );
}

function reportAuditorFailure(store: FactStore, active: ActiveAuditor, doing: string, error: unknown): void {
  store.files.reportFailure(store.factsFor(active).keys().next().value ?? '.', doing, error);
}

function* checkRules(store: FactStore, active: ActiveAuditor, { model, rules }: BuiltModel, pass: Pass) {
  for (const rule of rules.filter(active.runs)) {
    const context = { settings: pass.settings, options: pass.policy.configFor(rule.id).ruleOptions(rule) };
    try {
      for (const hit of rule.check(model, context)) yield locateHit(rule, hit);
    } catch (error) {
      reportAuditorFailure(store, active, `${rule.id} ran`, error);
    }
  }
}

/** Counts findings, not hits: a group's members cost little, and a real lockfile can have very many. */
function* withinLimit(hits: Iterable<LocatedHit>, files: FileSet): Generator<LocatedHit> {
  const tallies = new Map<string, { findings: Set<unknown>; isCut: boolean }>();
  for (const hit of hits) {
    const { rule, severity, at, group } = hit;
    const tally = getOrCreate(tallies, `${rule.id} ${severity} ${at.file}`, () => ({
      findings: new Set(),
      isCut: false,
    }));
    const finding = group ? group.key.join('\0') : hit;
    if (tally.findings.size < MAX_FINDINGS) tally.findings.add(finding);
    if (tally.findings.has(finding)) yield hit;
    else if (!tally.isCut) {
      tally.isCut = true;
      files.reportLimit(at, `${rule.id} stopped at the limit of ${plural(MAX_FINDINGS, 'finding')} in one file.`);
    }
  }
}

/** Builds each auditor's model, and replaces those in `base` that it revises. Whatever throws is reported. */
export async function buildModels(store: FactStore, pass: Pass, base?: Models): Promise<Models> {
  const models: Models = new Map();
  for (const active of pass.auditors) {
    const { name, auditor } = active;
    try {
      const borrowed = auditor.buildsOn && models.get(auditor.buildsOn)?.model;
      const repository = store.repositoryFor(active, { base: base?.get(name)?.model, borrowed });
      const model = await auditor.model(store.factsFor(active), repository);
      const isEmpty = 'load' in auditor.rules && !auditor.rules.areNeededFor(model);
      const rules = isEmpty ? [] : await loadRules(auditor, pass.policy.unlocked.values.secretPatterns);
      const hits: LocatedHit[] = [];
      models.set(name, { model, rules, ...(auditor.checkParts && { hits }) });
      await auditor.checkParts?.(model, (part) => {
        for (const hit of withinLimit(checkRules(store, active, { model: part, rules }, pass), store.files))
          hits.push(hit);
      });
      const revised = auditor.reviseBase?.(model);
      if (revised) base?.set(name, { model: revised, rules });
    } catch (error) {
      reportAuditorFailure(store, active, `the ${name} auditor ran`, error);
    }
  }
  return models;
}

/** Runs each auditor's rules on its model. Whatever throws is reported, and the rest goes on. */
export function runRules(store: FactStore, pass: Pass, models: Models): RuleResults {
  const { files } = store;
  const found: LocatedHit[] = [];
  for (const active of pass.auditors) {
    const { name, auditor } = active;
    const built = models.get(name);
    if (!built || active.onlyLends) continue;
    const { model, hits = withinLimit(checkRules(store, active, built, pass), files) } = built;
    try {
      for (const hit of hits) found.push(hit);
      for (const { at, message, quotesNothing } of auditor.limitHits?.(model) ?? [])
        files.reportLimit(at, message, quotesNothing);
    } catch (error) {
      reportAuditorFailure(store, active, `the ${name} auditor ran`, error);
    }
  }
  const reported = applyLevels(
    dropYielding(found, pass.policy).filter(({ at }) => !pass.ignores(at.file)),
    pass.policy,
  );
  const secrets = found.flatMap(({ secret }) => secret ?? []);
  return { hits: dropDuplicateSecrets(moveToLinkTargets(reported, files), pass.policy), secrets };
}
