import { basename } from 'node:path';
import { DESIGN_RULES, RULES_BY_ID } from '../../auditors/mcp-design/rules.js';
import { groupBy } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { VERSION } from '../../core/report.js';
import { joinSome, plural, truncate } from '../../core/wording.js';
import type { CatalogFile } from '../catalog/catalog-file.js';
import { ALL_TOOLS, buildCatalog, type Catalog, toStoredDefinition } from '../catalog/catalog.js';
import { type Probe, PROBES } from '../catalog/grades.js';
import { type LiveListing, type Session, withSession } from './connection.js';
import { buildFindings, Evidence, type ProbeCall, type ReviewHit } from './evidence.js';
import { checkHost, Gate, type Permissions } from './gates.js';
import { type Limits, listChangedLimits, Skip, Stop } from './limits.js';
import { checkRecords, checkResultTexts, planProbes, type ProbePlan, type SkippedStep } from './probes.js';
import { type EnvironmentLabel, REVIEW_FORMAT, type Run, type SkippedProbe } from './results.js';
import { findDrift } from './snapshot.js';
import { type ServerTargets, targetLabel } from './target.js';
import type { TaskFile } from './task-file.js';

const LONGEST_LABEL = 100;
const AFTER_A_STOP = 'the review stopped';
/** P6 only reads the results of the others. */
const CALLING_PROBES = PROBES.filter((probe) => probe !== 'P6');

export interface ReviewRequest extends Permissions {
  readonly targets: ServerTargets;
  /** What `checkLabel` returned. */
  readonly environment: EnvironmentLabel | undefined;
  readonly tasks: TaskFile | undefined;
  readonly snapshot: CatalogFile | undefined;
}

export type PlannedCall = ProbeCall & { readonly needsConsent: boolean };

/** What a review would do, for `--plan`. */
export interface ReviewPlan {
  readonly probes: readonly { probe: Probe; calls: readonly PlannedCall[]; skips: readonly string[] }[];
  readonly maxCalls: number;
}

function runCatalogRules(catalog: Catalog, limits: Limits): ReviewHit[] {
  const options = { maxTokens: String(limits['max-catalog-tokens']) };
  return DESIGN_RULES.flatMap((rule) =>
    Array.from(rule.checkCatalog?.(catalog, options) ?? [], ({ tool, message, basis }) => {
      return { rule, tool: tool?.label ?? ALL_TOOLS, message, basis };
    }),
  );
}

function buildLiveCatalog(listing: LiveListing): Catalog {
  try {
    return buildCatalog(listing);
  } catch (error) {
    throw error instanceof LimitError ? new Stop(error.message) : error;
  }
}

/** One entry for each reason, naming what it kept from being tested. */
function groupSkips(probe: SkippedProbe['probe_id'], steps: readonly SkippedStep[]): SkippedProbe[] {
  return [...groupBy(steps, ({ skip }) => skip)].map(([skip, members]) => {
    const subjects = joinSome([...new Set(members.flatMap(({ subject }) => subject ?? []))]);
    const reason = subjects ? `${subjects}: ${skip}.` : `${skip.charAt(0).toUpperCase()}${skip.slice(1)}.`;
    return { probe_id: probe, reason };
  });
}

/** Runs the steps in order and notes each one that was skipped. Returns what stopped it, if anything did. */
async function runPlan(plan: ProbePlan, evidence: Evidence): Promise<Stop | undefined> {
  let stop: Stop | undefined;
  for (const { probe, steps } of plan) {
    const skipped = steps.filter((step) => 'skip' in step);
    for (const step of steps.filter((one) => 'calls' in one)) {
      try {
        if (stop) throw stop;
        await step.run();
      } catch (error) {
        if (error instanceof Stop) stop = error;
        else if (!(error instanceof Skip)) throw error;
        skipped.push({ subject: step.subject, skip: stop ? AFTER_A_STOP : error.message });
      }
    }
    evidence.skipped.push(...groupSkips(probe, skipped));
  }
  return stop;
}

/** One review of one server: lists its tools, runs the rules on them, and probes as far as the gates allow. */
class Review {
  catalog: Catalog = buildCatalog({ tools: [] });
  readonly #request: ReviewRequest;
  readonly #session: Session;
  readonly #evidence = new Evidence();

  constructor(request: ReviewRequest, session: Session) {
    this.#request = request;
    this.#session = session;
  }

  /** Calls no tool. With no label or no task file there is no gate, and so no way to call one. */
  async prepare(): Promise<{ plan: ProbePlan; gate?: Gate }> {
    const { targets, environment, tasks, notProduction } = this.#request;
    const evidence = this.#evidence;
    if (environment) checkHost(targets.A, notProduction);
    const listing = await this.#session.A.listTools();
    this.catalog = buildLiveCatalog(listing);
    this.#checkCatalog(listing);
    if (listing.cut) throw listing.cut;
    if (!environment || !tasks) {
      const missing = environment
        ? 'a task file (--tasks)'
        : `a label (--env)${tasks ? '' : ' and a task file (--tasks)'}`;
      return { plan: CALLING_PROBES.map((probe) => ({ probe, steps: [{ skip: `probes need ${missing}` }] })) };
    }
    const { catalog } = this;
    const gate = new Gate({ catalog, tasks, evidence, target: targets.A, session: this.#session }, this.#request);
    return { plan: planProbes({ catalog, tasks, evidence, gate }), gate };
  }

  /** Returns what stopped the review, if anything did. */
  async run(): Promise<Stop | undefined> {
    const evidence = this.#evidence;
    let stop: Stop | undefined;
    try {
      stop = await runPlan((await this.prepare()).plan, evidence);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      stop = error;
      if (this.catalog.tools.length === 0) this.#skip('static', 'no definitions were read');
      for (const probe of CALLING_PROBES) this.#skip(probe, AFTER_A_STOP);
    }
    checkRecords(evidence, this.#request.limits);
    checkResultTexts(evidence);
    if (stop || evidence.answers.length === 0)
      this.#skip('P6', stop ? AFTER_A_STOP : 'no call returned a result to read');
    const { strayLines } = this.#session.A;
    if (strayLines > 0) {
      const message = `The server wrote ${plural(strayLines, 'line')} of other text than protocol messages to standard output.`;
      evidence.hits.push({ rule: RULES_BY_ID['mcp-design/invalid-definition'], tool: ALL_TOOLS, message });
    }
    return stop;
  }

  toRun(stop: Stop | undefined): Run {
    const { targets, environment, tasks, snapshot, limits, notProduction, mask } = this.#request;
    const evidence = this.#evidence;
    const name = this.#session.A.serverName;
    const changed = listChangedLimits(limits);
    const unattempted = { status: 'skipped', attempts: 0, tool_calls: 0, estimated_tokens: 0 } as const;
    return mask.all<Run>({
      schema_version: REVIEW_FORMAT,
      run: {
        environment: environment ?? null,
        agent: 'ci-guard',
        model: 'none',
        date: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length),
        skill_version: VERSION,
        target_label: name ? truncate(mask.text(name), LONGEST_LABEL) : targetLabel(targets.A),
        ...(stop && { stop_reason: stop.message }),
        ...(changed.length > 0 && { changed_limits: changed }),
        ...(notProduction.length > 0 && { not_production: [...notProduction] }),
        ...(snapshot && { snapshot: basename(snapshot.path) }),
      },
      tool_definitions: this.catalog.tools.map(toStoredDefinition),
      tasks: (tasks?.tasks ?? []).map(({ id }) => evidence.tasks.get(id) ?? { id, ...unattempted }),
      calls: evidence.calls,
      ...buildFindings(evidence.hits, snapshot),
      skipped_probes: evidence.skipped,
    });
  }

  #checkCatalog({ cut, ...listing }: LiveListing): void {
    const { snapshot, limits, mask } = this.#request;
    const { catalog } = this;
    const drift = snapshot && !cut ? findDrift(snapshot, listing, mask) : [];
    const { hits, skipped } = this.#evidence;
    for (const hit of runCatalogRules(catalog, limits)) hits.push(hit);
    for (const change of drift) hits.push({ rule: RULES_BY_ID['mcp-design/definition-drift'], ...change });
    if (cut && catalog.tools.length > 0) this.#skip('static', 'only part of the list of tools was read');
    const skip = 'wording that is not English is not assessed';
    const unread = catalog.tools.filter(({ isEnglish }) => !isEnglish).map(({ label }) => ({ subject: label, skip }));
    skipped.push(...groupSkips('static', unread));
  }

  #skip(probe: SkippedProbe['probe_id'], skip: string): void {
    this.#evidence.skipped.push(...groupSkips(probe, [{ skip }]));
  }
}

/** A server that misbehaves, or a gate that closes, gives a partial run and a `stop`. */
export function review(request: ReviewRequest): Promise<{ run: Run; catalog: Catalog; stop: Stop | undefined }> {
  return withSession(request.targets, request.limits, async (session) => {
    const current = new Review(request, session);
    const stop = await current.run();
    return { run: current.toRun(stop), catalog: current.catalog, stop };
  });
}

/** Lists the tools and describes what a review would do with them. Throws `Stop` where a review would stop. */
export function planReview(request: ReviewRequest): Promise<ReviewPlan> {
  return withSession(request.targets, request.limits, async (session) => {
    const { plan, gate } = await new Review(request, session).prepare();
    const { mask, limits } = request;
    const describeCall = (call: ProbeCall): PlannedCall => ({
      ...mask.credentials(call),
      needsConsent: gate?.needsConsent(call) ?? false,
    });
    const probes = plan.map(({ probe, steps }) => {
      const skipped = steps.filter((step) => 'skip' in step);
      return {
        probe,
        calls: steps.flatMap((step) => ('calls' in step ? step.calls.map(describeCall) : [])),
        skips: groupSkips(probe, skipped).map(({ reason }) => mask.text(reason)),
      };
    });
    return { probes, maxCalls: limits['max-calls'] };
  });
}
