import type { Hit } from '../../../core/rule.js';
import { ANY_KEY, type Expression, subexpressions } from '../../../syntax/expression.js';
import { brief, defineRule, exampleSteps, identityPart } from '../define-rule.js';
import type { Definition } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import { toSpan } from '../model/scripts.js';
import { dottedName } from '../queries.js';
import { checkEach, suggestName } from '../validity/names.js';
import { describeContexts, listDispatchInputs, type Properties, runsLater } from '../validity/properties.js';
import { checkStructure, type ExpressionSite } from '../validity/structure.js';

/** Why a name is missing from each context that the file itself fills. */
const REASONS = new Map([
  ['steps', 'no step here has that id'],
  ['needs', 'this job does not list that job in "needs"'],
  ['jobs', 'this workflow has no such job'],
  ['matrix', 'this job has no matrix with that key'],
  ['inputs', 'no such input is declared'],
  ['github.event.inputs', 'no such input is declared'],
]);

function* checkDefinition(definition: Definition, project: WorkflowProject): Generator<Hit> {
  const findContext = describeContexts(definition, project);
  const resolve = (expression: Expression, site: ExpressionSite): Properties => {
    if (expression.kind === 'member') {
      const isInputs = expression.key === 'inputs' && dottedName(expression) === 'github.event.inputs';
      return isInputs ? listDispatchInputs(definition) : resolve(expression.of, site)?.get(expression.key);
    }
    const isAvailable = expression.kind === 'context' && site.type.contexts.has(expression.name);
    return isAvailable ? findContext(expression.name, site) : undefined;
  };

  for (const site of checkStructure(definition).sites) {
    if (site.job?.disabled) continue;
    for (const interpolation of site.interpolations) {
      if (interpolation.expression.kind === 'unparsed') continue;
      for (const part of subexpressions(interpolation.expression)) {
        if (part.kind !== 'member' || part.key === ANY_KEY) continue;
        const properties = resolve(part.of, site);
        if (!properties) continue;
        const isEarly = part.of.kind === 'context' && part.of.name === 'steps' && runsLater(part.key, definition, site);
        if (properties.has(part.key) && !isEarly) continue;
        const holder = dottedName(part.of) ?? '';
        const name = `${holder}.${part.key}`;
        const missing = holder.endsWith('.outputs')
          ? 'no such output is declared'
          : `${brief(holder)} has no such property`;
        yield {
          at: toSpan(interpolation),
          message: `${brief(name)} is always empty: ${isEarly ? 'that step has not run yet' : (REASONS.get(holder) ?? missing)}.`,
          suggestion: isEarly ? 'Read it in a later step.' : suggestName(part.key, properties),
          identity: [site.owner, identityPart(name)],
          group: { key: [definition.root.source.path, site.owner, name] },
        };
      }
    }
  }
}

const exampleOutput = (id: string) =>
  exampleSteps(
    'push',
    '- id: version',
    '  run: echo "tag=v1" >> "$GITHUB_OUTPUT"',
    `- run: make TAG=\${{ steps.${id}.outputs.tag }}`,
  );

export const undefinedProperty = defineRule({
  id: 'workflow/undefined-property',
  severity: 'warn',
  summary: 'Undefined step, output, input or property',
  why: 'A property that does not exist is no error to GitHub. It gives an empty value, so a condition is quietly false or a command loses an argument.',
  remedy: 'Correct the name, declare what it refers to, or remove it.',
  details:
    'It checks `steps`, `needs`, `jobs`, `inputs`, `github.event.inputs`, `matrix`, `github`, `runner`, `job` and `strategy`, and the outputs of jobs, reusable workflows and composite actions. Each name is reported once for a job. It does not check `env`, `vars`, `secrets`, the rest of `github.event`, a computed matrix, or the outputs of scripts and other actions.',
  examples: { bad: exampleOutput('versions'), good: exampleOutput('version') },
  check: (model) => checkEach(model, (definition) => checkDefinition(definition, model)),
});
