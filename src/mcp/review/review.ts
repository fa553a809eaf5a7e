import { basename } from 'node:path';
import { type Catalog, catalogOf } from '../../auditors/mcp-design/catalog.js';
import { ALL_TOOLS, type CatalogFile } from '../../auditors/mcp-design/design-rule.js';
import { PROBES } from '../../auditors/mcp-design/grade.js';
import { invalidDefinition } from '../../auditors/mcp-design/rules/invalid-definition.js';
import { definitionDrift } from '../../auditors/mcp-design/rules/live.js';
import { measuredDefinition } from '../../auditors/mcp-design/size.js';
import { LimitError } from '../../core/errors.js';
import { VERSION } from '../../core/version.js';
import { plural, truncate } from '../../core/wording.js';
import type { LiveListing } from './connection/connection.js';
import { type Session, withSession } from './connection/session.js';
import { placeOf, type Targets } from './connection/target.js';
import { driftBetween } from './drift.js';
import { Evidence } from './evidence.js';
import { type Environment, REVIEW_FORMAT, type Run } from './files/run.js';
import { assessCatalog, findingsOf } from './findings.js';
import { checkHost, Gate, type Permissions } from './gates.js';
import { changedLimits } from './limits.js';
import { formatPlan } from './output/plan.js';
import { AFTER_A_STOP, type Plan, planProbes, runPlan, skipsOf } from './probes/plan.js';
import { checkRecords, checkResultTexts } from './probes/results.js';
import type { ProbeContext } from './probes/step.js';
import { Stop } from './stop.js';
import type { TaskFile } from './tasks/task-file.js';

const LONGEST_LABEL = 100;

export interface ReviewRequest extends Permissions {
  readonly targets: Targets;
  /** What `checkLabel` returned. */
  readonly environment: Environment | undefined;
  readonly tasks: TaskFile | undefined;
  readonly snapshot: CatalogFile | undefined;
}

function reviewable(listing: LiveListing): Catalog {
  try {
    return catalogOf(listing);
  } catch (error) {
    throw error instanceof LimitError ? new Stop(error.message) : error;
  }
}

/** One review of one server: lists its tools, assesses them, and probes as far as the gates allow. */
class Review {
  catalog: Catalog = catalogOf({ tools: [] });
  readonly #request: ReviewRequest;
  readonly #session: Session;
  readonly #evidence = new Evidence();

  constructor(request: ReviewRequest, session: Session) {
    this.#request = request;
    this.#session = session;
  }

  /** Calls no tool. With no label or no task file there is no context, and so no way to call one. */
  async prepare(): Promise<{ plan: Plan; context?: ProbeContext }> {
    const { targets, environment, tasks, notProduction } = this.#request;
    const evidence = this.#evidence;
    if (environment) checkHost(targets.A, notProduction);
    const listing = await this.#session.A.listTools();
    this.catalog = reviewable(listing);
    this.#assess(listing);
    if (listing.cut) throw listing.cut;
    if (!environment || !tasks) {
      const missing = environment
        ? 'a task file (--tasks)'
        : `a label (--env)${tasks ? '' : ' and a task file (--tasks)'}`;
      return { plan: PROBES.slice(0, -1).map((probe) => ({ probe, steps: [{ skip: `probes need ${missing}` }] })) };
    }
    const scene = { catalog: this.catalog, tasks, evidence };
    const context = {
      ...scene,
      gate: new Gate({ ...scene, target: targets.A, session: this.#session }, this.#request),
    };
    return { plan: planProbes(context), context };
  }

  /** Returns what stopped the review, if anything did. */
  async conduct(): Promise<Stop | undefined> {
    const evidence = this.#evidence;
    let stop: Stop | undefined;
    try {
      stop = await runPlan((await this.prepare()).plan, evidence);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      stop = error;
      if (this.catalog.tools.length === 0) this.#skip('static', 'no definitions were read');
      for (const probe of PROBES.slice(0, -1)) this.#skip(probe, AFTER_A_STOP);
    }
    checkRecords(evidence, this.#request.limits);
    checkResultTexts(evidence);
    if (stop || evidence.answers.length === 0)
      this.#skip('P6', stop ? AFTER_A_STOP : 'no call returned a result to read');
    const { noise } = this.#session.A;
    if (noise > 0) {
      const message = `The server wrote ${plural(noise, 'line')} of other text than protocol messages to standard output.`;
      evidence.sightings.push({ rule: invalidDefinition, tool: ALL_TOOLS, message });
    }
    return stop;
  }

  runOf(stop: Stop | undefined): Run {
    const { targets, environment, tasks, snapshot, limits, notProduction, mask } = this.#request;
    const evidence = this.#evidence;
    const name = this.#session.A.serverName;
    const changed = changedLimits(limits);
    const unattempted = { status: 'skipped', attempts: 0, tool_calls: 0, estimated_tokens: 0 } as const;
    return mask.all<Run>({
      schema_version: REVIEW_FORMAT,
      run: {
        environment: environment ?? null,
        agent: 'ci-guard',
        model: 'none',
        date: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length),
        skill_version: VERSION,
        target_label: name ? truncate(mask.text(name), LONGEST_LABEL) : placeOf(targets.A),
        ...(stop && { stop_reason: stop.message }),
        ...(changed.length > 0 && { changed_limits: changed }),
        ...(notProduction.length > 0 && { not_production: [...notProduction] }),
        ...(snapshot && { snapshot: basename(snapshot.path) }),
      },
      tool_definitions: this.catalog.tools.map(measuredDefinition),
      tasks: (tasks?.tasks ?? []).map(({ id }) => evidence.tasks.get(id) ?? { id, ...unattempted }),
      calls: evidence.calls,
      ...findingsOf(evidence.sightings, snapshot?.waivers ?? []),
      skipped_probes: evidence.skipped,
    });
  }

  #assess({ cut, ...listing }: LiveListing): void {
    const { snapshot, limits, mask } = this.#request;
    const { catalog } = this;
    const drift = snapshot && !cut ? driftBetween(snapshot, listing, mask) : [];
    const sightings = [
      ...assessCatalog(catalog, limits),
      ...drift.map((change) => ({ rule: definitionDrift, ...change })),
    ];
    for (const sighting of sightings) this.#evidence.sightings.push(sighting);
    if (cut && catalog.tools.length > 0) this.#skip('static', 'only part of the list of tools was read');
    const foreign = catalog.tools.filter(({ isEnglish }) => !isEnglish);
    const unread = foreign.map(({ label }) => ({
      subject: label,
      skip: 'wording that is not English is not assessed',
    }));
    this.#evidence.skipped.push(...skipsOf('static', unread));
  }

  #skip(probe: Run['skipped_probes'][number]['probe_id'], skip: string): void {
    this.#evidence.skipped.push(...skipsOf(probe, [{ skip }]));
  }
}

/** A server that misbehaves, or a gate that closes, gives a partial run and a `stop`. */
export function review(request: ReviewRequest): Promise<{ run: Run; catalog: Catalog; stop: Stop | undefined }> {
  return withSession(request.targets, request.limits, async (session) => {
    const underWay = new Review(request, session);
    const stop = await underWay.conduct();
    return { run: underWay.runOf(stop), catalog: underWay.catalog, stop };
  });
}

/** Lists the tools and describes what a review would do with them. Throws `Stop` where a review would stop. */
export function planReview(request: ReviewRequest): Promise<string[]> {
  return withSession(request.targets, request.limits, async (session) => {
    const { plan, context } = await new Review(request, session).prepare();
    return formatPlan(plan, (call) => context?.gate.needsConsent(call) ?? false, request);
  });
}
