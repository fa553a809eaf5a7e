// Runs the analyses on commands and scripts, and on every script of the repository that those run or import.

import type { LimitHit, Repository } from '../../../core/auditor.js';
import { getOrCreate, memoize } from '../../../core/collections.js';
import { LimitError } from '../../../core/errors.js';
import { type Location, startOfFile } from '../../../core/location.js';
import { baseName, folderPrefix, foldersUpFrom, parentFolder } from '../../../core/paths.js';
import { locate, type Place, type Range, type SourceFile, type Span } from '../../../core/source-file.js';
import { scalarAt } from '../../../syntax/document.js';
import type { ReferencedFiles } from '../files.js';
import type { ShownCommand } from '../text.js';
import {
  COMPILED,
  type FlowKind,
  type Language,
  languageOfName,
  languageOfProgram,
  type Observer,
  OTHER_SCRIPT,
  type Snippet,
} from './flows.js';
import type { Module } from './scopes.js';

/** What leads to a script: a hook, a server or an inline command, which is automatic, or else a text for the model. */
export interface Trigger {
  /** For messages, to follow "the". */
  readonly label: string;
  /** Tells it from the others in its file. */
  readonly name: string;
  readonly at: Place;
  readonly isAutomatic: boolean;
  /** Where its relative paths may start. */
  readonly folders: readonly string[];
}

export interface Flow {
  readonly kind: FlowKind;
  readonly at: Location;
  readonly trigger: Trigger;
  /** In the trigger's own `command`, in a `script` that it leads to, or in a command that a text shows. */
  readonly where: 'command' | 'script' | ShownCommand['context'];
  readonly code: string;
  /** The addresses and encoded strings around it. A new one changes what the same code does. */
  readonly payloads: readonly string[];
}

export interface UnreadProgram {
  readonly path: string;
  readonly trigger: Trigger;
  readonly isCompiled: boolean;
  readonly contentId: string | undefined;
}

interface Unit extends Snippet {
  readonly trigger: Trigger;
  readonly where: Flow['where'];
}

/** Reads a unit, and may be called again: a collection of skills has too many to keep in memory. */
type Opener = () => Promise<Unit | undefined> | Unit;

interface Host {
  /** Checks a script's text. False if the file cannot be read, which is reported. */
  admit(path: string): Promise<boolean>;
  /** The file's content reaches the model. */
  refer(path: string): unknown;
}

/** Scripts that run each other, and code within the strings of other code. */
const MAX_ROUNDS = 32;
const MAX_PAYLOADS = 200;

const SHEBANG = /^#!(?:\S*\/env +(?:-\S+ +)*)?(?:\S*\/)?(?<program>[\w.-]+)/;
const PAYLOAD = /\b[a-z]{2,5}:\/\/[^\s"'`<>)]+|[\w+/]{32,}/g;
/** Parsing is most of the cost, so scripts are parsed only if they have both halves of one of these between them. */
const NEEDS: readonly (readonly [sink: RegExp, source: RegExp])[] = [
  [/\beval\b|(?<![.\w])exec\b|\bFunction\b|\bvm\b|getattr\(\s*_*builtins|__import__|global(?:This)?\[/, /^/],
  [
    /subprocess|system|popen|child_process|spawn|execa|\$`/,
    /\.(?:sh|py|[cm]?[jt]s|ps1)\b|\b(?:(?:ba|z)?sh|curl|wget|nc|npm|python3?|node|powershell|pwsh|requests|urllib|httpx|fetch|atob|base64|hex|fromhex)\b/,
  ],
  [
    /request|urllib|http[sx.'"]|fetch|axios|\b(?:got|ky|net|tls|ws)\b|socket/i,
    /environ|getenv|\benv\b|id_(?:rsa|[a-z]*dsa|ed2)|\.(?:ssh|aws|kube|docker|codex|netrc|npmrc|pypirc)\b|credentials|hosts\.yml/,
  ],
  [/execute|query|prepare|\.(?:run|all|exec)\(/, /\b(?:select|insert|update|delete)\s[^]{0,300}?\b(?:where|values)\b/i],
];
const IMPORTS = {
  python: /^[ \t]*(?:from[ \t]+(?<from>[\w.]+)[ \t]+)?import[ \t]+(?<names>\([^()]{0,2000}\)|[^\n#;]{1,2000})/gm,
  javascript: /\b(?:from|import|require)\s{0,9}\(?\s{0,9}["'`](?<from>\.[^"'`\n]{0,300})["'`]/g,
};
const MODULE_ENDINGS = ['', '.js', '.ts', '.mjs', '.cjs', '/index.js', '/index.ts'];

const isShell = (language: Language) => language === 'bash' || language === 'powershell';
const listPayloads = memoize(({ text }: Unit) => [...new Set(text.match(PAYLOAD))].slice(0, MAX_PAYLOADS));

function mayHaveFlow(units: readonly Unit[]): boolean {
  return NEEDS.some((halves) => halves.every((half) => units.some(({ text }) => half.test(text))));
}

function listImports({ text, language }: Unit): string[] {
  return [...text.matchAll(language === 'python' ? IMPORTS.python : IMPORTS.javascript)].flatMap(({ groups }) => {
    const { from, names = '' } = groups ?? {};
    const listed = names.split(',').flatMap((name) => /[\w.]+/.exec(name)?.[0] ?? []);
    return from === undefined ? listed : [from, ...listed.map((name) => from.replace(/(?<!\.)$/, '.') + name)];
  });
}

/** Each `import()` resolves its path anew, which takes longer than tracing a short command. */
let shellModule: Promise<typeof import('./shell.js')> | undefined;

export class ScriptTracer {
  readonly flows: Flow[] = [];
  readonly unreadPrograms: UnreadProgram[] = [];
  readonly limitHits: LimitHit[] = [];
  readonly #repository: Repository;
  readonly #files: ReferencedFiles;
  readonly #host: Host;
  /** Each script that was met, with the first trigger that led to it. */
  readonly #scripts = new Map<string, Pick<Unit, 'language' | 'trigger'> | undefined>();
  readonly #seen = new Set<string>();
  #pending: Opener[] = [];
  /** The text whose shown commands are being opened. */
  #shownIn: SourceFile | undefined;

  constructor(repository: Repository, files: ReferencedFiles, host: Host) {
    this.#repository = repository;
    this.#files = files;
    this.#host = host;
  }

  addCommand(snippet: Snippet, trigger: Trigger): void {
    this.#pending.push(() => ({ ...snippet, trigger, where: 'command' }));
  }

  addShown(path: string, commands: readonly ShownCommand[], trigger: Trigger): void {
    for (const { text, language, start, end, context } of commands) {
      this.#pending.push(async () => {
        if (this.#shownIn?.path !== path) this.#shownIn = await this.#repository.read(path);
        const at = this.#shownIn?.span(start, end);
        return at && { text, language, at, isExact: true, trigger, where: context };
      });
    }
  }

  addFile(path: string, language: Language | undefined, trigger: Trigger): void {
    if (this.#isNew('file', path)) this.#pending.push(() => this.#open(path, language, trigger));
  }

  /** Analyses all that was added, and all that it leads to. */
  async finish(): Promise<void> {
    for (let round = 0; this.#pending.length > 0; round++) {
      // The scripts of one skill or one file of hooks are run together, since they share their modules.
      const groups = new Map<string | Opener, Opener[]>();
      for (const open of this.#pending.splice(0)) {
        const unit = await open();
        if (!unit) continue;
        if (round >= MAX_ROUNDS)
          this.#reportLimit(unit, `It is reached through more than ${MAX_ROUNDS} other scripts.`);
        else if (isShell(unit.language)) await this.#traceShell(unit);
        else getOrCreate(groups, unit.where === 'script' ? locate(unit.trigger.at).file : open, () => []).push(open);
      }
      for (const group of groups.values()) await this.#interpret(group);
    }
  }

  async #traceShell(unit: Unit): Promise<void> {
    const { ShellTracer } = await (shellModule ??= import('./shell.js'));
    const dialect = unit.language === 'powershell' ? 'powershell' : 'bash';
    this.#guard(unit, () => new ShellTracer(this.#observe(unit)).trace(unit.text, dialect));
  }

  #isNew(...key: (string | number)[]): boolean {
    const { size } = this.#seen;
    return this.#seen.add(key.join('\0')).size > size;
  }

  #reportLimit({ at, where }: Unit, reason: string): void {
    const message = `This ${where === 'script' ? 'script' : 'command'} was not audited. ${reason}`;
    this.limitHits.push({ at: where === 'script' ? startOfFile(at.source.path) : at, message });
  }

  #guard(unit: Unit, analyse: () => unknown): void {
    try {
      analyse();
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.#reportLimit(unit, error.message);
    }
  }

  async #open(path: string, given: Language | undefined, trigger: Trigger): Promise<Unit | undefined> {
    const isKnown = this.#scripts.has(path);
    const isReadable = isKnown ? this.#scripts.get(path) : !COMPILED.test(path) && (await this.#host.admit(path));
    const file = isReadable ? await this.#repository.read(path) : undefined;
    if (!isKnown) this.#scripts.set(path, await this.#identify(path, file, given, trigger));
    const script = this.#scripts.get(path);
    if (!file || !script) return undefined;
    const { text } = file;
    return {
      text,
      language: script.language,
      at: file.span(0, text.length),
      isExact: true,
      trigger: script.trigger,
      where: 'script',
    };
  }

  /** Undefined for a file that is no script in a language that is read. If it is a program, that is recorded. */
  async #identify(path: string, file: SourceFile | undefined, given: Language | undefined, trigger: Trigger) {
    const program = SHEBANG.exec(file?.text.slice(0, 200) ?? '')?.groups?.program;
    const language =
      given ?? (program === undefined ? languageOfName(path) : (languageOfProgram(program) ?? languageOfName(path)));
    if (file && language) return { language, trigger };
    const isCompiled = COMPILED.test(path);
    if (isCompiled || (file && (program !== undefined || OTHER_SCRIPT.test(path)))) {
      this.unreadPrograms.push({ path, trigger, isCompiled, contentId: await this.#repository.contentId(path) });
    }
    return undefined;
  }

  #observe(unit: Unit): Observer {
    const { at: whole, isExact, trigger, where, text } = unit;
    const { source } = whole;
    const folders = [parentFolder(source.path), ...trigger.folders];
    const place = ({ start, end }: Range): Span =>
      isExact ? source.span(whole.start + start, whole.start + end) : whole;
    return {
      flow: (kind, range) => {
        const at = locate(place(range));
        if (!this.#isNew('flow', kind, at.file, at.line, at.column, where === 'command' ? trigger.name : '')) return;
        // A hook in front matter is also a command that the text shows.
        if (!this.#isNew('line', kind, at.file, at.line) && where !== 'command' && where !== 'script') return;
        const code = isExact ? text.slice(range.start, range.end) : text;
        this.flows.push({ kind, at, trigger, where, code, payloads: listPayloads(unit) });
      },
      runs: (written, language) => {
        for (const path of this.#files.resolve(written, folders)) {
          // A shell that is given a file with no extension runs it as its own, whatever its first line says.
          this.addFile(
            path,
            languageOfName(path) === undefined && !OTHER_SCRIPT.test(path) ? language : undefined,
            trigger,
          );
        }
      },
      prints: (written) => {
        if (trigger.isAutomatic) for (const path of this.#files.resolve(written, folders)) this.#host.refer(path);
      },
      runsPackageScript: (name) => {
        for (const path of trigger.isAutomatic ? this.#files.resolve('package.json', trigger.folders) : []) {
          for (const script of [`pre${name}`, name, `post${name}`]) {
            if (this.#isNew('package', path, script))
              this.#pending.push(() => this.#openPackageScript(path, script, trigger));
          }
        }
      },
      embeds: (code, language, range) => {
        const at = place(range);
        if (this.#isNew('code', source.path, at.start, code))
          this.#pending.push(() => ({ ...unit, text: code, language, at, isExact: false }));
      },
    };
  }

  async #openPackageScript(path: string, name: string, trigger: Trigger): Promise<Unit | undefined> {
    const { parseJson } = await import('../../../syntax/json.js');
    const root = await this.#repository.derive(path, 'agent-scripts', (file: SourceFile) => parseJson(file).root);
    const script = scalarAt(root, 'scripts', name);
    return script && { text: script.text, language: 'bash', at: script, isExact: false, trigger, where: 'script' };
  }

  #resolveImport(specifier: string, { at, language }: Unit): string | undefined {
    const folder = parentFolder(at.source.path);
    if (language === 'javascript') {
      const names = [...MODULE_ENDINGS.map((ending) => specifier + ending), specifier.replace(/js$/, 'ts')];
      return names
        .flatMap((name) => this.#files.resolve(name, [folder]))
        .find((path) => languageOfName(path) === language);
    }
    const [dots = ''] = /^\.*/.exec(specifier) ?? [];
    const stem =
      '../'.repeat(Math.max(0, dots.length - 1)) + folderPrefix(specifier.slice(dots.length).replaceAll('.', '/'));
    // Scripts often add a folder above them to the search path.
    const folders = dots === '' ? [...foldersUpFrom(folder)].slice(0, 3) : [folder];
    const names = [`${stem.slice(0, -1)}.py`, `${stem}__init__.py`];
    return names
      .flatMap((name) => this.#files.resolve(name, folders))
      .find((path) => path !== at.source.path || baseName(path) === '__init__.py');
  }

  /** Each unit that the entries lead to, with the unit that each of its imports names. */
  async #findImports(entries: readonly Unit[]): Promise<Map<Unit, Map<string, Unit>>> {
    const graph = new Map(entries.map((unit) => [unit, new Map<string, Unit>()]));
    const files = entries.filter(({ where, isExact }) => where === 'script' && isExact);
    const opened = new Map<string, Unit | undefined>(files.map((unit) => [unit.at.source.path, unit]));
    for (const [unit, imports] of graph) {
      const isFollowed = unit.where === 'script' || unit.where === 'command';
      for (const specifier of new Set(isFollowed ? listImports(unit) : [])) {
        const path = this.#resolveImport(specifier, unit);
        if (path === undefined) continue;
        if (!opened.has(path)) opened.set(path, await this.#open(path, undefined, unit.trigger));
        const imported = opened.get(path);
        if (!imported || isShell(imported.language)) continue;
        imports.set(specifier, imported);
        if (!graph.has(imported)) graph.set(imported, new Map());
      }
    }
    return graph;
  }

  async #interpret(group: readonly Opener[]): Promise<void> {
    const entries: Unit[] = [];
    for (const open of group) {
      const unit = await open();
      if (unit) entries.push(unit);
    }
    const graph = await this.#findImports(entries);
    const imported = new Set([...graph.values()].flatMap((imports) => [...imports.values()]));
    const linked = [...graph].flatMap(([unit, imports]) => (imported.has(unit) || imports.size > 0 ? unit : []));
    const apart = entries.filter((unit) => !imported.has(unit) && graph.get(unit)?.size === 0);
    const wanted = new Set([linked, ...apart.map((unit) => [unit])].filter(mayHaveFlow).flat());
    const [first] = entries;
    if (!first || wanted.size === 0) return;
    const [{ loadGrammar }, { Interpreter }] = await Promise.all([
      import('../../../syntax/tree-sitter.js'),
      import('./interpreter.js'),
    ]);
    const modules = new Map<Unit, Module>();
    for (const [unit, imports] of graph) {
      if (!wanted.has(unit)) continue;
      const language = unit.language === 'python' ? 'python' : 'javascript';
      const tree = (await loadGrammar(language === 'python' ? 'python' : 'typescript'))(unit.text);
      if (!tree || tree.cutAt !== undefined)
        this.#reportLimit(unit, 'It is nested too deeply, or too far from valid, to be parsed in full.');
      const resolve = (specifier: string) => modules.get(imports.get(specifier) as Unit);
      if (tree) modules.set(unit, { root: tree.root, language, observer: this.#observe(unit), resolve });
    }
    this.#guard(first, () => {
      new Interpreter().run([...modules.values()]);
    });
  }
}
