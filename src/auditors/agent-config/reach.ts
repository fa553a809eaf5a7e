// Follows what the clients' files lead to: the parts of a plugin, the files of a skill, imports, links and scripts.
// A file counts in the first role in which it is met, so those that a client loads or runs by itself come first.

import type { LimitHit, Repository } from '../../core/auditor.js';
import { checkCount, LimitError } from '../../core/errors.js';
import { startOfFile } from '../../core/location.js';
import { baseName, folderPrefix, foldersUpFrom, parentFolder, resolveFrom } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { isTestPath, pathRole } from '../../knowledge/path-roles.js';
import { findFormat, findOwnerFolder, findPluginFormat, type Format, MEMORY, PROSE_NAME } from './clients.js';
import { ReferencedFiles } from './files.js';
import type { AgentModel } from './model.js';
import { isProgramName } from './scripts/flows.js';
import { ScriptTracer, type Trigger } from './scripts/trace.js';
import type { SettingsFile } from './settings.js';
import {
  findImports,
  findInjections,
  findInlineShell,
  type Injection,
  MAX_COMMANDS,
  type TextFacts,
  type TextRole,
} from './text.js';
import { describeNamed } from './values.js';

const PROSE = new RegExp(`^${PROSE_NAME}$|\\.(?:mdx|rst)$`);
const DATA = /\.(?:jsonc?|ya?ml|toml|ini|cfg|conf|env)$/i;
/** A skill at the root shares its folder with a whole project, of which only these count as its files. */
const IN_ROOT_SKILL = /^(?:[^/]*$|(?:scripts|references?|assets)\/)/;

const hasNoExtension = (path: string) => !baseName(path).includes('.');

class Reach {
  readonly #repository: Repository;
  readonly #streamed: ReadonlyMap<string, TextFacts>;
  readonly #files: ReferencedFiles;
  readonly #tracer: ScriptTracer;
  /** Each file's facts, or undefined if it could not be read. */
  readonly #read = new Map<string, TextFacts | undefined>();
  /** The files that a client loads. It grows as it is walked, as does `#references`. */
  readonly #loaded = new Map<string, { format: Format; owner: string }>();
  readonly #references = new Set<string>();
  readonly #data = new Set<string>();
  readonly #plugins = new Set<string>();
  readonly #settings: SettingsFile[] = [];
  readonly #injections: Injection[] = [];
  readonly #limitHits: LimitHit[] = [];

  constructor(streamed: ReadonlyMap<string, TextFacts>, repository: Repository) {
    this.#streamed = streamed;
    this.#repository = repository;
    this.#files = new ReferencedFiles(repository);
    this.#tracer = new ScriptTracer(repository, this.#files, {
      admit: async (path) => (await this.#readOnce(path, { kind: 'program' })) !== undefined,
      refer: (path) => PROSE.test(path) && !hasNoExtension(path) && this.#references.add(path),
    });
  }

  async build(): Promise<AgentModel> {
    for (const path of this.#streamed.keys()) this.#load(path, findFormat(path), findOwnerFolder(path));
    for (const [path, { format, owner }] of this.#loaded) await this.#readLoaded(path, format, owner);
    await this.#tracer.finish();

    const skills = new Set([...this.#loaded.keys()].filter((path) => baseName(path) === 'SKILL.md').map(parentFolder));
    for (const folder of skills) this.#addSkill(folder, skills);
    for (const path of this.#references) await this.#readOnce(path, { kind: 'reference' });
    for (const path of this.#data) await this.#readOnce(path, { kind: 'data' });
    for (const [path, facts] of this.#read) {
      if (facts?.shownCommands.length) this.#tracer.addShown(path, facts.shownCommands, this.#describeTask(path));
    }
    await this.#tracer.finish();

    const all = [...this.#read.values()].filter((facts) => facts !== undefined);
    return {
      hiddenLines: all.flatMap(({ hiddenLines }) => hiddenLines),
      injections: [...all.flatMap(({ injections }) => injections), ...this.#injections],
      endpoints: all.flatMap(({ endpoints }) => endpoints),
      files: this.#settings,
      servers: this.#settings.flatMap(({ servers }) => servers),
      flows: this.#tracer.flows,
      unreadPrograms: this.#tracer.unreadPrograms,
      limitHits: [...all.flatMap(({ limitHits }) => limitHits), ...this.#limitHits, ...this.#tracer.limitHits],
    };
  }

  #load(path: string, format: Format | undefined, owner: string): void {
    if (format && !this.#loaded.has(path)) this.#loaded.set(path, { format, owner });
  }

  async #readOnce(path: string, role: TextRole): Promise<TextFacts | undefined> {
    if (!this.#read.has(path)) {
      // The engine has read, or reported, every file that a client knows by its path.
      const facts = findFormat(path) ? this.#streamed.get(path) : await this.#files.readFacts(path, role);
      this.#read.set(path, facts);
    }
    return this.#read.get(path);
  }

  /** Where a path in a file may start: at the file, its project or plugin, or the root. */
  #listFolders(path: string, owner = findOwnerFolder(path)): string[] {
    const plugin = [...foldersUpFrom(parentFolder(path))].find((folder) => this.#plugins.has(folder));
    const skillsHolder = /^(?:(?<holder>.*)\/)?skills\//.exec(path)?.groups?.holder;
    return [...new Set([parentFolder(path), owner, plugin ?? skillsHolder ?? '', ''])];
  }

  #describeTask(path: string): Trigger {
    const isSkill = baseName(path) === 'SKILL.md';
    const name = isSkill ? baseName(parentFolder(path)) : baseName(path);
    const label = describeNamed(isSkill ? 'skill' : 'instruction file', name);
    return { label, name: '', at: startOfFile(path), isAutomatic: false, folders: this.#listFolders(path) };
  }

  #addPlugin(folder: string): void {
    if (this.#plugins.has(folder)) return;
    this.#plugins.add(folder);
    const prefix = folderPrefix(folder);
    for (const path of this.#files.list(folder)) this.#load(path, findPluginFormat(path.slice(prefix.length)), folder);
  }

  #import(written: string, folders: readonly string[], owner: string): void {
    // `~` is the user's own home folder here, not a copy of it in the repository.
    for (const path of written.startsWith('~') ? [] : this.#files.resolve(written, folders)) {
      if (PROSE.test(path)) this.#load(path, MEMORY, owner);
      else if (!isProgramName(path)) this.#data.add(path);
    }
  }

  async #readLoaded(path: string, format: Format, owner: string): Promise<void> {
    const facts = await this.#readOnce(path, format);
    if (format.marksPlugin) this.#addPlugin(owner);
    if (!facts) return;
    const folders = this.#listFolders(path, owner);
    const automatic = { name: '', at: startOfFile(path), isAutomatic: true, folders };
    if (format.kind === 'program') this.#tracer.addFile(path, undefined, { ...automatic, label: 'client' });
    for (const snippet of facts.inlineShell)
      this.#tracer.addCommand(snippet, { ...automatic, label: 'inline command', at: snippet.at });
    for (const written of facts.imports) this.#import(written, folders, owner);
    for (const written of facts.mentions) {
      for (const mentioned of this.#files.resolve(written, folders.slice(0, format.kind === 'task' ? undefined : 2)))
        this.#references.add(mentioned);
    }
    try {
      if (facts.settings) await this.#readSettings(facts.settings, format, owner, folders);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.#limitHits.push({
        at: startOfFile(path),
        message: `These agent settings were not audited. ${error.message}`,
      });
    }
  }

  async #readSettings(file: SourceFile, format: Format, owner: string, folders: readonly string[]): Promise<void> {
    const { readSettings } = await import('./settings.js');
    for (const settings of await readSettings(file, format, this.#repository)) {
      checkCount(settings.servers.length + settings.hooks.length, MAX_COMMANDS, 'server or hook', 'servers and hooks');
      this.#settings.push(settings);
      const home = settings.pluginFolder === undefined ? owner : resolveFrom(owner, settings.pluginFolder);
      if (settings.pluginFolder !== undefined && home !== undefined) this.#addPlugin(home);
      const starts = home === undefined || home === owner ? folders : [home, ...folders];
      for (const { snippets, label, name, folder } of [...settings.servers, ...settings.hooks]) {
        const own = folder === undefined ? [] : this.#files.resolveFolder(folder, starts);
        for (const snippet of snippets) {
          this.#tracer.addCommand(snippet, {
            label,
            name,
            at: snippet.at,
            isAutomatic: true,
            folders: [...own, ...starts],
          });
        }
      }
      for (const prompt of settings.prompts) {
        const { text } = prompt;
        for (const injection of findInjections(text, () => prompt)) this.#injections.push(injection);
        for (const written of findImports(text)) this.#import(written, starts, owner);
        for (const range of findInlineShell(text, format.inlineShell)) {
          const trigger = { label: 'inline command', name: '', at: prompt, isAutomatic: true, folders: starts };
          this.#tracer.addCommand(
            { text: text.slice(...range), language: 'bash', at: prompt, isExact: false },
            trigger,
          );
        }
      }
      for (const { written, format: loaded } of settings.loads) {
        const paths = [...new Set([home ?? owner, parentFolder(file.path)])].flatMap((start) =>
          this.#files.expand(written, start),
        );
        const fits = (path: string) =>
          loaded.kind === 'program'
            ? isProgramName(path)
            : loaded.kind === 'settings'
              ? DATA.test(path)
              : PROSE.test(path);
        for (const path of paths.filter(fits)) this.#load(path, loaded, home ?? owner);
      }
    }
  }

  /** A model may open or run any file in a skill's folder, whether or not `SKILL.md` names it. */
  #addSkill(folder: string, skills: ReadonlySet<string>): void {
    const prefix = folderPrefix(folder);
    const trigger = this.#describeTask(`${prefix}SKILL.md`);
    for (const path of this.#files.list(folder)) {
      const inner = path.slice(prefix.length);
      const nearest = [...foldersUpFrom(parentFolder(path))].find((above) => skills.has(above));
      if (nearest !== folder || (folder === '' && !IN_ROOT_SKILL.test(inner))) continue;
      if (isTestPath(inner) || pathRole(inner).kind === 'copied') continue;
      if (isProgramName(path) || hasNoExtension(path)) this.#tracer.addFile(path, undefined, trigger);
      else if (PROSE.test(path)) this.#references.add(path);
      else if (DATA.test(path)) this.#data.add(path);
    }
  }
}

export function followReferences(facts: ReadonlyMap<string, TextFacts>, repository: Repository): Promise<AgentModel> {
  return new Reach(facts, repository).build();
}
