import type { Language } from '../language.js';
import { CSHARP } from './csharp.js';
import { GO } from './go.js';
import { ASTRO, JAVASCRIPT, SVELTE, TYPESCRIPT, VUE } from './javascript.js';
import { JAVA, KOTLIN } from './jvm.js';
import { BLADE, PHP } from './php.js';
import { PYTHON } from './python.js';
import { ERB, ERB_IN_YAML, RUBY } from './ruby.js';
import { RUST } from './rust.js';

/** Each language with the endings, or whole names, of its files. */
const LANGUAGES: readonly (readonly [Language, ...string[]])[] = [
  [JAVASCRIPT, '.js', '.mjs', '.cjs', '.jsx', '.tsx'],
  [TYPESCRIPT, '.ts', '.mts', '.cts'],
  [VUE, '.vue'],
  [SVELTE, '.svelte'],
  [ASTRO, '.astro'],
  [PYTHON, '.py'],
  [GO, '.go'],
  [RUST, '.rs'],
  [RUBY, '.rb', '.rake', '.ru', '.gemspec', '.jbuilder', 'Gemfile', 'Rakefile'],
  [ERB, '.erb'],
  [ERB_IN_YAML, '.yml', '.yaml', '.yml.erb', '.yaml.erb'],
  [JAVA, '.java'],
  [KOTLIN, '.kt', '.kts'],
  [CSHARP, '.cs'],
  [PHP, '.php'],
  [BLADE, '.blade.php'],
];

const BY_ENDING = new Map(LANGUAGES.flatMap(([language, ...endings]) => endings.map((ending) => [ending, language])));

/** The longest ending decides. */
export function languageOf(fileName: string): Language | undefined {
  let language = BY_ENDING.get(fileName);
  for (let dot = fileName.indexOf('.'); !language && dot >= 0; dot = fileName.indexOf('.', dot + 1)) {
    language = BY_ENDING.get(fileName.slice(dot));
  }
  return language;
}
