import type { AuditorName } from '../../auditors/index.js';
import type { Policy } from '../../config/policy.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import { compareLocations, type Location } from '../../core/location.js';
import type { Declined, Fix } from '../../core/rule.js';
import { compareSeverity, isNoWorse } from '../../core/severity.js';
import { SourceFile } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { listEncodedForms } from '../../knowledge/redact.js';
import type { ActiveAuditor, Pass } from '../plan.js';
import type { FactStore } from '../read/facts.js';
import type { FileSet } from '../read/file-set.js';
import { isCredential, type LocatedHit, locateHit, MAX_FINDINGS } from './hit.js';

export interface RuleResults {
  readonly instances: LocatedHit[];
  /** Every value that a hit named, whether or not the hit is reported. */
  readonly secrets: readonly string[];
  readonly models: ReadonlyMap<AuditorName, unknown>;
}

/** Gives each instance the severity that its rule has in its file, and drops those that are off there. */
export function applyLevels(instances: readonly LocatedHit[], policy: Policy): LocatedHit[] {
  return instances.flatMap((instance) => {
    const { rule, at } = instance;
    const severity = policy.configFor(rule.id).finalLevel(rule, at.file, instance.severity);
    return severity === 'off' ? [] : { ...instance, severity };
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
 * A link has no lines of its own, so its findings move to its target. Of two in one place the worse stays, or else the
 * one that stood there, whose fingerprint users may have stored.
 */
function moveToLinkTargets(instances: LocatedHit[], { linkTargets }: FileSet): LocatedHit[] {
  if (linkTargets.size === 0) return instances;
  const moved = <At extends Location>(at: At): At => ({ ...at, file: linkTargets.get(at.file) ?? at.file });
  const fixes = new Map<Fix, Fix>();
  const movedFix = (fix: Fix | Declined) =>
    'edits' in fix ? getOrCreate(fixes, fix, () => onRealFile(fix, linkTargets)) : fix;
  const isMoved = ({ at }: LocatedHit) => Number(linkTargets.has(at.file));
  const bestFirst = instances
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

/** One value can be written inside the other, as a token is in a header. A hit that names none is about all its span. */
function isSameValue({ secret: a }: LocatedHit, { secret: b }: LocatedHit): boolean {
  const holds = (whole: string, part: string) => listEncodedForms(part).some((form) => whole.includes(form));
  return a === undefined || b === undefined || holds(a, b) || holds(b, a);
}

/** Each hit of a rule that yields to secrets, with the secret in its span that is the same value. */
function* findDuplicateSecrets(instances: readonly LocatedHit[]): Generator<{ echo: LocatedHit; secret: LocatedHit }> {
  const echoes = instances.filter(({ rule }) => rule.yieldsToSecrets).sort(compareStarts);
  const secrets = echoes.length > 0 ? instances.filter(isCredential).sort(compareStarts) : [];
  let first = 0;
  for (const echo of echoes) {
    const end = { ...echo.at, line: echo.at.endLine, column: echo.at.endColumn };
    while (first < secrets.length && compareStarts(secrets[first] as LocatedHit, echo) < 0) first++;
    for (let next = first, secret; (secret = secrets[next]) && compareLocations(secret.at, end) < 0; next++) {
      if (!isSameValue(echo, secret)) continue;
      yield { echo, secret };
      break;
    }
  }
}

/** Of two findings about one value, the worse stands. A locked rule keeps its own, since the other may be waived. */
function dropDuplicateSecrets(instances: LocatedHit[], policy: Policy): LocatedHit[] {
  const twins = new Map<LocatedHit, LocatedHit>();
  const dropped = new Set<LocatedHit>();
  for (const { echo, secret } of findDuplicateSecrets(instances)) {
    const [kept, twin] = isNoWorse(echo.severity, secret.severity) ? [secret, echo] : [echo, secret];
    if (policy.configFor(twin.rule.id).isLocked) continue;
    twins.set(kept, twin);
    dropped.add(twin);
  }
  return instances.flatMap((instance) => {
    const twin = twins.get(instance);
    return dropped.has(instance) ? [] : twin ? { ...instance, duplicate: twin } : instance;
  });
}

function* checkRules(
  { rules }: ActiveAuditor,
  model: unknown,
  pass: Pass,
  blame: (doing: string, error: unknown) => void,
) {
  for (const rule of rules) {
    const context = { settings: pass.settings, options: pass.policy.configFor(rule.id).ruleOptions(rule) };
    try {
      for (const hit of rule.check(model, context)) yield locateHit(rule, hit);
    } catch (error) {
      blame(`${rule.id} ran`, error);
    }
  }
}

/** Counts findings, not instances: a group's members cost little, and a real lockfile can have very many. */
function* withinLimit(instances: Iterable<LocatedHit>, tree: FileSet): Generator<LocatedHit> {
  const tallies = new Map<string, { findings: Set<unknown>; isCut: boolean }>();
  for (const instance of instances) {
    const { rule, severity, at, group } = instance;
    const tally = getOrCreate(tallies, `${rule.id} ${severity} ${at.file}`, () => ({
      findings: new Set(),
      isCut: false,
    }));
    const finding = group ? group.key.join('\0') : instance;
    if (tally.findings.size < MAX_FINDINGS) tally.findings.add(finding);
    if (tally.findings.has(finding)) yield instance;
    else if (!tally.isCut) {
      tally.isCut = true;
      tree.reportLimit(at, `${rule.id} stopped at the limit of ${plural(MAX_FINDINGS, 'finding')} in one file.`);
    }
  }
}

/** Builds each auditor's model and runs its rules. Whatever throws is reported, and the rest goes on. */
export async function runRules(survey: FactStore, pass: Pass, base?: RuleResults): Promise<RuleResults> {
  const { files: tree } = survey;
  const found: LocatedHit[] = [];
  const models = new Map<AuditorName, unknown>();
  for (const active of pass.auditors) {
    const { name, auditor } = active;
    const facts = survey.factsFor(active);
    const blame = (doing: string, error: unknown) => {
      tree.reportFailure(facts.keys().next().value ?? '.', doing, error);
    };
    try {
      const model = await auditor.model(facts, survey.repositoryFor(active, base?.models.get(name)));
      models.set(name, model);
      for (const instance of withinLimit(checkRules(active, model, pass, blame), tree)) found.push(instance);
      for (const { at, message } of auditor.limitHits?.(model) ?? []) tree.reportLimit(at, message);
    } catch (error) {
      blame(`the ${name} auditor ran`, error);
    }
  }
  const inReach = applyLevels(
    found.filter(({ at }) => !pass.ignores(at.file)),
    pass.policy,
  );
  const secrets = found.flatMap(({ secret }) => secret ?? []);
  return { instances: dropDuplicateSecrets(moveToLinkTargets(inReach, tree), pass.policy), secrets, models };
}
