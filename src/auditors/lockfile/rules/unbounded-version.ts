import { groupWhenMany, type Hit } from '../../../core/rule.js';
import { locate } from '../../../core/source-file.js';
import { defineLockfileRule, exampleJson, quoteRequest } from '../define-rule.js';
import { DOTNET } from '../ecosystems/nuget.js';
import { listInstalledDependencies, toRegistryRequest } from '../languages/javascript.js';
import type { Dependency, LockfileModel } from '../types.js';

const UNBOUNDED = new Set(['', '*', 'x', 'X', 'latest']);

/** NuGet takes the lowest version that fits, so only a range that floats in its first number follows every release. */
const FLOATING = /^\s*(?:\[\s*)?\*(?:-[\w.-]*\*)?\s*(?:,\s*\)\s*)?$/;

const toHit = ({ name, specifier, value }: Dependency): Hit => ({
  at: value,
  message: `${quoteRequest(name)} is required as ${quoteRequest(specifier)}, which sets no upper bound.`,
  identity: [name],
});

function* findUnboundedRequests(model: LockfileModel): Generator<Hit> {
  for (const { language, dependencies = [] } of model.manifests) {
    if (language === DOTNET) yield* dependencies.filter(({ specifier }) => FLOATING.test(specifier)).map(toHit);
  }
  for (const [dependency, { siblings, isExempt }] of listInstalledDependencies(model.projects)) {
    const request = toRegistryRequest(dependency);
    if (!request || !UNBOUNDED.has(request.selector.trim()) || isExempt(dependency.name)) continue;
    // A dist-tag is looked up in the registry even for a member.
    if (siblings.has(request.name) && request.selector !== 'latest') continue;
    yield toHit(dependency);
  }
}

export const unboundedVersion = defineLockfileRule({
  id: 'lockfile/unbounded-version',
  severity: 'warn',
  summary: 'Unbounded version range',
  why: 'The next update, or any install without the lockfile, takes the newest release, whether it is a breaking one or a hijacked one.',
  remedy: 'Give a range with an upper bound, such as `^2.1.0`.',
  details:
    'More than three in one manifest are one finding. Fires on `*`, `x`, `latest` and the empty string, and on an `npm:` alias to one of them. Peers, `workspace:` and ' +
    '`catalog:` requests, overridden names, and `*` on a member of the same workspace, are not reported. ' +
    'In .NET projects it fires on the floating versions `*` and `*-*`.',
  tags: ['CWE-1357'],
  examples: {
    bad: { 'package.json': exampleJson({ dependencies: { ms: 'latest' } }) },
    good: { 'package.json': exampleJson({ dependencies: { ms: '^2.1.3' } }) },
  },
  check: (model) =>
    groupWhenMany(
      findUnboundedRequests(model),
      ({ at }) => `unbounded in ${locate(at).file}`,
      'also has no upper bound',
    ),
});
