import type { Hit } from '../../../core/rule.js';
import { entriesAt, nodeAt, type ScalarNode, scalarsAt } from '../../../syntax/document.js';
import { brief, defineRule, exampleWorkflow, identityPart } from '../define-rule.js';
import { entriesByName, type Workflow } from '../model/definitions.js';
import { suggestName } from '../validity/names.js';
import { isComputed } from '../validity/structure.js';

interface Visit {
  readonly owner: string;
  readonly needs: Iterator<ScalarNode, undefined>;
}

/** A depth-first search, with a stack of its own since a chain of jobs can be as long as the file. */
function* checkWorkflow({ root }: Workflow): Generator<Hit> {
  const map = nodeAt(root, 'jobs');
  if (!map) return;
  const jobs = entriesByName(map);
  const states = new Map<string, 'open' | 'done'>();
  const stack: Visit[] = [];
  const open = (owner: string) => {
    states.set(owner, 'open');
    stack.push({ owner, needs: scalarsAt(map, owner, 'needs').values() });
  };
  for (const { name } of entriesAt(map)) {
    if (!states.has(name)) open(name);
    for (let visit = stack.at(-1); visit; visit = stack.at(-1)) {
      const { owner } = visit;
      const at = visit.needs.next().value;
      if (!at) {
        states.set(owner, 'done');
        stack.pop();
      } else if (at.text && !isComputed(at)) {
        const needed = jobs.get(at.text.toLowerCase())?.name;
        const start = `Job "${brief(owner)}" needs "${brief(at.text)}"`;
        const identity = [owner, identityPart(at.text)];
        if (needed === undefined) {
          const message = `${start}, which is not a job of this workflow.`;
          yield { at, message, suggestion: suggestName(at.text, jobs), identity };
        } else if (states.get(needed) === 'open') {
          yield { at, message: `${start}, which cannot start before "${brief(owner)}" has finished.`, identity };
        } else if (!states.has(needed)) open(needed);
      }
    }
  }
}

function exampleNeeds(id: string) {
  const body = ['    runs-on: ubuntu-latest', '    steps:', '      - run: make'];
  return exampleWorkflow('on: push', 'jobs:', '  build:', ...body, '  test:', `    needs: ${id}`, ...body);
}

export const invalidNeeds = defineRule({
  id: 'workflow/invalid-needs',
  severity: 'error',
  summary: 'Missing or circular dependency between jobs',
  why: 'GitHub refuses a workflow in which a job needs one that does not exist, or jobs wait for each other.',
  remedy: 'Name the id of another job in this workflow, and remove one `needs` from each circle.',
  examples: { bad: exampleNeeds('built'), good: exampleNeeds('build') },
  check: ({ workflows }) => workflows.flatMap((workflow) => [...checkWorkflow(workflow)]),
});
