// Sorts the tools that were found into servers, and says where the analysis of a server is not whole.

import { groupBy } from '../../../core/collections.js';
import type { SourceFile, Span } from '../../../core/source-file.js';
import { joinSome, plural } from '../../../core/wording.js';
import { asString } from '../../../mcp/catalog/json.js';
import type { Gap, SourceServer, SourceTool } from '../../../mcp/catalog/source-server.js';
import type { Declarations, Site, Written } from '../catalog/declarations.js';
import { readTool } from '../catalog/definition.js';
import { listLiterals } from '../catalog/reader.js';
import type { AnalysisHooks } from '../hooks.js';
import type { Language } from '../languages/language.js';
import type { Project } from '../model.js';
import { cleanName } from '../sinks/recorder.js';
import type { Handler } from './registry.js';

interface FoundTool extends SourceTool {
  /** The name by which detections refer to it. */
  readonly name: string;
  readonly project: string;
  readonly isFollowed: boolean;
  /** A limit cut its handler short. That is reported where it happened. */
  readonly isStopped: boolean;
  /** The SDK calls its handler, so no dispatcher need do so. */
  readonly isRegistered: boolean;
  /** It was recognised by its look, and not seen to be registered. */
  readonly isGuessed: boolean;
  readonly readOnly: boolean;
}

const NAMES_IN_MESSAGE = 3;
/** Of two tools with one name, the first in this order is kept. */
const FORMS: readonly Written['form'][] = ['registered', 'listed', 'defined'];
const OFFERS_OTHER_THINGS =
  /\.(?:register|[aA]dd_?|read_|get_)?(?:[rR]esource|[pP]rompt)(?:Template)?\(|(?:ReadResource|GetPrompt)Request/;
const MENTIONS_TOOLS = /tool/i;
const ADDS_TOOLS = /(?:register|add|with)_?\w{0,20}tools?\w{0,20}[(<]/i;

export class ServerFinder {
  readonly #hooks: AnalysisHooks;
  readonly #language: Language;
  readonly #findProject: (path: string) => Project;
  readonly #definitions = new Map<Declarations, SourceTool>();

  constructor(hooks: AnalysisHooks, language: Language, findProject: (path: string) => Project) {
    this.#hooks = hooks;
    this.#language = language;
    this.#findProject = findProject;
  }

  #folderOf({ source }: Span): string {
    return this.#findProject(source.path).folder;
  }

  /** Call it before the handlers are followed, since they may use up the steps that reading a type takes. */
  readDefinitions(): void {
    const { registry, recorder } = this.#hooks;
    for (const all of [...registry.log.tools.values()]) {
      if (!this.#definitions.has(all)) this.#definitions.set(all, readTool(recorder, registry.log, all));
    }
  }

  listTools(followed: readonly Handler[]): FoundTool[] {
    const { registry, dispatched, recorder } = this.#hooks;
    this.readDefinitions();
    const handlers = groupBy(followed, ({ written }) => written);
    const followedNames = new Set(followed.map(({ name }) => name));
    // In Go, every function that takes a request is followed, whether or not its tool is known.
    const hasNameless = recorder.library.passes === 'types' && followedNames.has(undefined);
    const stopped = followed.filter((handler) => !registry.finished.has(handler));
    const stoppedNames = new Set(stopped.map(({ name }) => name));
    const stoppedProjects = new Set(
      stopped.flatMap(({ kind, at }) => (kind === 'dispatcher' ? this.#folderOf(at) : [])),
    );
    const tools = [...this.#definitions].flatMap(([all, tool]) => {
      const [{ name }] = all;
      const isListed = all.some(({ form, object }) => form === 'registered' || (object && registry.isIncomplete));
      if (!handlers.has(all) && !isListed) return [];
      return {
        ...tool,
        name,
        project: this.#folderOf(tool.at),
        isFollowed: followedNames.has(name) || dispatched.has(name) || hasNameless,
        isStopped: followedNames.has(name) ? stoppedNames.has(name) : stoppedProjects.has(this.#folderOf(tool.at)),
        isRegistered: all.every(({ form }) => form === 'registered'),
        isGuessed: all.some(({ form }) => form === 'defined') && all.every(({ form }) => form !== 'registered'),
        readOnly: handlers.get(all)?.[0].readOnly ?? all.some(({ readOnly }) => readOnly),
        rank: Math.min(...all.map(({ form }) => FORMS.indexOf(form))),
      };
    });
    const listings = groupBy(registry.log.listings, ({ at }) => this.#folderOf(at));
    // A definition that the server neither handles nor lists is a leftover.
    const isLeftOver = ({ name, project, isFollowed, rank }: (typeof tools)[number]) =>
      !isFollowed && rank > 0 && listings.get(project)?.every(({ names }) => names?.includes(name) === false) === true;
    const byName = groupBy(
      tools.filter((tool) => !isLeftOver(tool)),
      ({ project, definition }) => `${project}\n${asString(definition.name)}`,
    );
    return Array.from(byName.values(), (copies) => copies.sort((a, b) => a.rank - b.rank)[0]);
  }

  /** `generators` are the places where a library that is not modelled makes tools. */
  listServers(tools: readonly FoundTool[], generators: readonly Span[]): SourceServer[] {
    const { log } = this.#hooks.registry;
    const byProject = groupBy(tools, ({ project }) => project);
    const sitesByProject = groupBy(log.listSites(), ({ at }) => this.#folderOf(at));
    const generated = groupBy(generators, (at) => this.#folderOf(at));
    const texts = groupBy(log.instructions.values(), ({ at }) => this.#folderOf(at));
    // One package often builds the server while another holds its tools.
    const elsewhere = tools.filter(
      ({ project: folder }) =>
        !sitesByProject.get(folder)?.some(({ shows }) => shows === 'server' || shows === 'dispatcher'),
    );

    const findGap = (folder: string, own: readonly FoundTool[]): Gap | undefined => {
      const [generator] = generated.get(folder) ?? [];
      if (generator)
        return {
          kind: 'tools',
          at: generator,
          reason: 'has tools that a library makes for it, which were not analysed',
        };
      const all = sitesByProject.get(folder) ?? [];
      const find = (kind: Site['shows']) => all.find(({ shows }) => shows === kind)?.at;
      const server = find('dispatcher') ?? find('server');
      const open = find('unknown tools') ?? (find('dispatcher') && find('unknown entry'));
      const dispatcher = find('dispatcher');
      const reachable = [...own, ...elsewhere];
      const isBlind = reachable.every(({ name, isRegistered }) => isRegistered && !this.#hooks.dispatched.has(name));
      if (dispatcher && reachable.length > 0 && isBlind)
        return {
          kind: 'tools',
          at: dispatcher,
          reason: 'hands calls to tools that were not found, so it was analysed in part at most',
        };
      if (own.length === 0) {
        if (!server || elsewhere.length > 0) return undefined;
        const project = this.#findProject(server.source.path);
        const hasTools =
          open ?? dispatcher ?? project.contains(project.contains(OFFERS_OTHER_THINGS) ? ADDS_TOOLS : MENTIONS_TOOLS);
        const reason = 'has tools that are only known at run time, so it was analysed in part at most';
        return hasTools ? { kind: 'tools', at: open ?? server, reason } : undefined;
      }
      const hasGuesses = own.some(({ isGuessed }) => isGuessed);
      if (open && !hasGuesses)
        return {
          kind: 'tools',
          at: open,
          reason: 'has further tools that are only known at run time, so it was analysed in part',
        };
      const lost = own.filter(({ isFollowed }) => !isFollowed);
      const names = lost.map(({ definition }) => cleanName(asString(definition.name)));
      const reason = `has ${plural(lost.length, 'tool')} whose code was not found, and so not analysed: ${joinSome(names, NAMES_IN_MESSAGE)}`;
      if (lost[0]) return { kind: 'handlers', at: lost[0].at, reason, tools: names };
      // The registration is as a rule the loop over the tools that were recognised by their look, but nothing shows it.
      return (
        open && {
          kind: 'tools',
          at: open,
          reason: 'registers tools here that could not be traced, so only those that look like tools were analysed',
        }
      );
    };

    return [...new Set([...byProject.keys(), ...sitesByProject.keys(), ...generated.keys()])].flatMap((project) => {
      const found = byProject.get(project) ?? [];
      // The dispatcher of a server with one tool need not look at the name.
      const isSole = found.length === 1 && sitesByProject.get(project)?.some(({ shows }) => shows === 'dispatcher');
      const own = isSole ? found.map((tool) => ({ ...tool, isFollowed: true })) : found;
      const gap = findGap(project, own);
      if (own.length === 0 && !gap) return [];
      return {
        project,
        language: this.#language.title,
        tools: own.map(({ definition, at, inputs, texts: strings }) => ({ definition, at, inputs, texts: strings })),
        followed: own.filter(({ isFollowed, isStopped }) => isFollowed && !isStopped).length,
        instructions: (texts.get(project) ?? []).flatMap(({ value }) => [...listLiterals(value), { text: '\n' }]),
        gap,
      };
    });
  }
}

/** Where each file first matches. */
export function findMatches(files: readonly SourceFile[], pattern: RegExp | undefined): Span[] {
  return files.flatMap((file) => {
    const match = pattern?.exec(file.text);
    return match ? file.span(match.index, match.index + match[0].length) : [];
  });
}
