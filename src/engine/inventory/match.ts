/** The patterns of `inventory --match`: a glob for the name, and after `@` or `==` one for the version. */
import { braceExpand, Minimatch } from 'minimatch';
import { getOrCreate } from '../../core/collections.js';
import type { Component } from '../../core/inventory.js';

/** `name`: a pattern fits the component's name, but none its version too. */
type Verdict = 'match' | 'name' | 'none';

/** Names are not paths, so `*` must match a slash too. */
const flatten = (text: string): string => text.replaceAll('/', '\x1f');

function compile(glob: string): (text: string) => boolean {
  const matcher = new Minimatch(flatten(glob), {
    nocase: true,
    dot: true,
    nonegate: true,
    nocomment: true,
    noext: true,
  });
  // The same names come up in every repository.
  const answers = new Map<string, boolean>();
  return (text) => text !== '' && getOrCreate(answers, text, () => matcher.match(flatten(text)));
}

/** Every name by which someone might ask for it. */
function listNames({ ecosystem, name, alias, version }: Component): string[] {
  switch (ecosystem) {
    case 'github':
      return [name, name.split('/', 2).join('/')];
    case 'docker': {
      const path = name.replace(/^[^/.:]*[.:][^/]*\//, '');
      const names = [name, path, path.replace(/^library\//, '')];
      return [alias, ...names, ...(version === '' ? [] : names.map((one) => `${one}:${version}`))];
    }
    case 'pypi':
      return [alias, name, ...['-', '_', '.'].map((separator) => name.replace(/[-_.]+/g, separator))];
    default:
      return [alias, name];
  }
}

const withoutV = (version: string): string => version.replace(/^v(?=\d)/i, '');

function compilePattern(pattern: string): (component: Component) => Verdict {
  // The `@` of an npm scope comes first.
  const [name = '', version] = pattern.split(/(?<!^)@|==/);
  const fitsName = compile(name);
  const fitsVersion = compile(withoutV(version ?? '*'));
  const isCommit = /^[\da-f]{7,64}$/i.test(version ?? '');
  return (component) => {
    if (!listNames(component).some(fitsName)) return 'none';
    const { pin, range } = component;
    const versions = [withoutV(component.version), pin, range.replace(/^==?/, '')];
    if (version === undefined || versions.some(fitsVersion)) return 'match';
    return isCommit && pin.replace(/^sha\d+:/, '').startsWith(version.toLowerCase()) ? 'match' : 'name';
  };
}

/** With no pattern, everything matches. */
export function createComponentMatcher(patterns: readonly string[]): (component: Component) => Verdict {
  const judges = patterns.flatMap((pattern) => braceExpand(pattern)).map(compilePattern);
  return (component) => {
    const verdicts = judges.map((judge) => judge(component));
    return judges.length === 0 || verdicts.includes('match') ? 'match' : verdicts.includes('name') ? 'name' : 'none';
  };
}
