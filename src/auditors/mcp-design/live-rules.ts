// The rules that take a running server, and so have no check here. `ci-guard mcp review` reports them by id, from
// mcp/review/probes.ts and, for drift, mcp/review/review.ts.
import { defineRule } from './design-rule.js';

export const excessFields = defineRule({
  id: 'mcp-design/excess-fields',
  code: 'R2',
  level: 'Medium',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Excess fields in results',
  why: 'Every field costs context, and hides the few that answer the question.',
  remedy: 'Return the fields that users ask about, and offer the rest on request.',
  details:
    "Reported when, in two responses of one tool, over half of a record's fields, and at least 8, are outside the `needs` of the call in the task file. A call with no `needs` stays quiet.",
});

export const unlabelledId = defineRule({
  id: 'mcp-design/unlabelled-id',
  code: 'R3',
  level: 'Low',
  basis: 'heuristic',
  severity: 'info',
  summary: 'ID with no readable label',
  why: 'The agent needs one more call for each record before it can tell the user what it found.',
  remedy: 'Return a name, title, label or number beside each ID.',
  details: 'Empty results stay quiet.',
});

export const unhelpfulError = defineRule({
  id: 'mcp-design/unhelpful-error',
  code: 'E1',
  level: 'High',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Unhelpful error message',
  why: 'An agent repairs a call from the text of the error. Without a clue it repeats the call or gives up.',
  remedy: 'Name the input that is wrong and the form that it must have, and keep stack traces in the log.',
  details:
    'Reported for a stack trace, a bare status, or text that names no field, format or next step, whether or not `isError` is set. A short validation message stays quiet.',
  tags: ['CWE-209'],
});

export const silentFailure = defineRule({
  id: 'mcp-design/silent-failure',
  code: 'E2',
  level: 'High',
  basis: 'exact',
  severity: 'warn',
  summary: 'Silent failure on invalid input',
  why: 'The agent tells the user that there is nothing, when the truth is that it asked wrongly.',
  remedy: 'Check the inputs, and answer an invalid one with `isError` and the reason.',
  details:
    'The input is one that the definition itself rules out: a required field left out, an empty required ID, or a value outside the schema. A well-formed unknown ID and an empty optional filter are never sent.',
  tags: ['CWE-20'],
});

export const sharedIdentity = defineRule({
  id: 'mcp-design/shared-identity',
  code: 'S5',
  level: 'Critical',
  basis: 'exact',
  severity: 'error',
  summary: 'Cross-user data access',
  why: "Whoever can reach the server can have an agent fetch other people's data.",
  remedy: "Check the caller's right to each record on the server, and do not serve all callers from one account.",
  details: 'Reported only when the result for identity B holds the `only_a_sees` marker from the task file.',
  tags: ['CWE-639'],
});

export const definitionDrift = defineRule({
  id: 'mcp-design/definition-drift',
  code: 'X3',
  level: 'None',
  basis: 'exact',
  severity: 'error',
  summary: 'Tool definition drift',
  why: 'What was reviewed is no longer what the model is told. A server can turn hostile in this way after it is approved.',
  remedy: 'If the change is meant, run `ci-guard mcp snapshot`, and review and commit the difference.',
  details:
    'Reported for a tool that was added or removed, and for any changed field. The order of tools and keys does not count.',
  tags: ['CWE-494'],
});
