import type { LimitHit, Repository } from '../../core/auditor.js';
import { LimitError } from '../../core/errors.js';
import { startOfFile } from '../../core/location.js';
import type { SourceFile } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { parseJsonData } from '../../syntax/data/json.js';
import { loadGrammar, MAX_TREE_DEPTH, type Parse, type SyntaxNode } from '../../syntax/tree-sitter.js';
import type { IrModule } from './form/form.js';
import type { LazyModule } from './interpreter/program.js';
import type { Language } from './languages/language.js';
import { type LanguageName, languageOf } from './sdk.js';

const MAX_FILE_BYTES = 1024 * 1024;
/** Time and memory go by words and signs, and dense code has five times as many to the byte as real code. */
const MAX_TOKENS = { inFile: 400_000, inAll: 4_000_000 };
const TOKEN = /\w+|\S/g;

const EMPTY_MODULE: IrModule = { declarations: [], body: [], includes: [] };

interface Lowered {
  readonly ir: IrModule;
  readonly limitHit?: LimitHit | undefined;
}

/** The base of a change reuses this, with whatever the head has filled in. */
interface CachedModule {
  readonly source: SourceFile;
  lowered?: Lowered;
}

const TOO_LARGE = `It is larger than ${plural(MAX_FILE_BYTES, 'byte')}.`;

function toLimitHit({ path }: SourceFile, why: string): LimitHit {
  return { at: startOfFile(path), message: `The MCP analysis skipped this file. ${why}` };
}

const skipFile = (source: SourceFile, why: string): Lowered => ({
  ir: EMPTY_MODULE,
  limitHit: toLimitHit(source, why),
});

function countTokens({ text }: SourceFile): number {
  let count = 0;
  while (TOKEN.test(text)) count++;
  return count;
}

/** A grammar stumbles now and then on valid code, and loses a line or two. Only a larger loss can hide a tool. */
function findLargeParseError(root: SyntaxNode): SyntaxNode | undefined {
  return [root, ...root.children].find(({ type, start, end }) => type === 'ERROR' && end - start > root.end / 2);
}

function lowerFile(source: SourceFile, language: Language, parse: Parse): Lowered {
  const tree = parse(language.withLineFeeds?.(source.text) ?? source.text);
  if (!tree) return skipFile(source, 'Its syntax errors take too much work to recover from.');
  const ir = language.lower(tree.root);
  if (tree.cutAt !== undefined) {
    const message = `The MCP analysis skipped code here that is nested more than ${MAX_TREE_DEPTH} levels deep.`;
    return { ir, limitHit: { at: source.span(tree.cutAt), message } };
  }
  const parseError = findLargeParseError(tree.root);
  const message = 'The MCP analysis could not parse most of this file, and read only pieces of it.';
  return { ir, limitHit: parseError && { at: source.span(parseError.start), message } };
}

/** Each file is read now and parsed when the analysis first needs it, which may add to `gaps`. */
export async function readModules(
  name: LanguageName,
  language: Language,
  repository: Repository,
  limitHits: LimitHit[],
) {
  let tokensInAll = 0;
  function lowerWithinLimits(cached: CachedModule, parse: Parse): Lowered {
    const { source } = cached;
    if (source.bytes.length > MAX_FILE_BYTES) return skipFile(source, TOO_LARGE);
    const tokens = countTokens(source);
    if (tokens > MAX_TOKENS.inFile) return skipFile(source, `It has more than ${plural(MAX_TOKENS.inFile, 'token')}.`);
    if (tokensInAll + tokens > MAX_TOKENS.inAll)
      return skipFile(
        source,
        `The servers in its language reach more than ${plural(MAX_TOKENS.inAll, 'token')} of code.`,
      );
    tokensInAll += tokens;
    try {
      return (cached.lowered ??= lowerFile(source, language, parse));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      return skipFile(source, error.message);
    }
  }

  const modules = new Map<string, LazyModule>();
  for (const { path } of repository.importable().filter((file) => languageOf(file.path) === name)) {
    const parse = await loadGrammar(language.grammar(path));
    const cached = await repository.derive(path, 'module', (source): CachedModule => ({ source }));
    if (!cached) continue;
    let lowered: Lowered | undefined;
    const ir = () => {
      if (!lowered) {
        lowered = lowerWithinLimits(cached, parse);
        if (lowered.limitHit) limitHits.push(lowered.limitHit);
      }
      return lowered.ir;
    };
    modules.set(path, { source: cached.source, ir });
  }
  return modules;
}

function checkSettings(file: SourceFile): void {
  if (file.bytes.length > MAX_FILE_BYTES) throw new LimitError(TOO_LARGE);
  if (file.path.endsWith('.json')) parseJsonData(file, 'jsonc');
}

/** The files that tell where imports lead. */
export async function readSettings(
  { settingsFile }: Language,
  repository: Repository,
  limitHits: LimitHit[],
): Promise<SourceFile[]> {
  const settings: SourceFile[] = [];
  for (const { path } of repository.files.filter((file) => settingsFile?.test(file.path))) {
    const file = await repository.read(path);
    if (!file) continue;
    try {
      checkSettings(file);
      settings.push(file);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      limitHits.push(toLimitHit(file, error.message));
    }
  }
  return settings;
}
