import { compareSeverity } from '../../../core/severity.js';
import { GITHUB_SCRIPT } from '../data/actions.js';
import { createInjectionFixer } from '../fixes/injection.js';
import type { CodeInjection } from '../flow/facts.js';
import { findBareHoles } from '../flow/javascript/tokens.js';
import type { Origin } from '../flow/taint.js';
import { parseRunScript, toSpan } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';
import { withExposure } from './support/exposure.js';
import type { WorkflowModel } from './support/model.js';
import { identityPart, pathTo, routeOf, sentences, type TriggeredHit } from './support/paths.js';
import { atMost, textVerdict, type Verdict } from './support/verdicts.js';

interface Judged extends Verdict {
  readonly injection: CodeInjection;
  readonly origin: Origin;
}

/** The more a finding can say, the earlier its class. */
const CLASSES = ['outsider', 'writer', 'unknown', 'dormant'];

/** JSON is a harmless literal in JavaScript, and has no line that could end a heredoc. */
function jsonRelief({ step, pasted }: CodeInjection): Verdict | undefined {
  if (!pasted) return undefined;
  const { interpolation, index } = pasted;
  const { expression, scalar } = interpolation;
  if (actionName(step) === GITHUB_SCRIPT) {
    const isLiteral = expression.kind === 'call' && expression.name === 'tojson' && findBareHoles(scalar).has(index);
    return isLiteral ? { severity: 'info', relief: 'As JSON outside any string it is only a literal.' } : undefined;
  }
  if (parseRunScript(step)?.quoting.get(index) !== 'quoted-heredoc') return undefined;
  return { severity: 'warn', relief: 'As JSON it cannot end the quoted heredoc, but nothing else protects it.' };
}

function judge(injection: CodeInjection, origin: Origin): Judged | undefined {
  const verdict = textVerdict(origin, injection.activation);
  const relief = origin.json && verdict?.severity !== 'info' ? jsonRelief(injection) : undefined;
  return verdict && { ...(relief ? atMost(verdict, relief) : verdict), injection, origin };
}

function isWorse(a: Judged, b: Judged): boolean {
  const byClass = CLASSES.indexOf(a.origin.kind) - CLASSES.indexOf(b.origin.kind);
  const byPrivilege = Number(b.injection.activation.privileged) - Number(a.injection.activation.privileged);
  return (compareSeverity(a.severity, b.severity) || byClass || byPrivilege) < 0;
}

function suggestionFor({ step, pasted }: CodeInjection): string | undefined {
  if (!pasted)
    return 'Pass the text to the command as an argument, or through the environment, instead of building code from it.';
  if (actionName(step) === GITHUB_SCRIPT)
    return 'Put the expression in the step’s `env:`, and read it in the script as `process.env.NAME`.';
  return step.dialect === 'powershell'
    ? 'Put the expression in the step’s `env:`, and read it in the script as `$env:NAME`.'
    : undefined;
}

function hitOf({ injection, origin, severity, relief }: Judged): TriggeredHit {
  const { site, step, activation, sink, pasted } = injection;
  const at = toSpan(site);
  const subject = origin.kind === 'outsider' ? 'Text that an outsider writes' : 'Free text';
  const arrival = pasted ? `is pasted into ${sink}, where it runs as code` : `is run as code by ${sink}`;
  const trigger = origin.kind === 'outsider' && activation.trigger ? ` on ${activation.event}` : '';
  const written = pasted ? pasted.interpolation.text.replace(/\s+/g, '').toLowerCase() : `${sink} ${origin.name}`;
  return {
    at,
    severity,
    trigger: activation.trigger,
    message: sentences(`${subject}${trigger} ${arrival}: ${routeOf(origin)}.`, relief),
    suggestion: suggestionFor(injection),
    // The same error is a far worse one once a privileged trigger reaches it, and must then count as new.
    identity: [step.owner, identityPart(written), severity === 'error' && activation.privileged ? 'privileged' : ''],
    ...pathTo(at, origin, activation),
  };
}

export function scriptInjections(model: WorkflowModel): TriggeredHit[] {
  const { facts } = model;
  const worst = new Map<unknown, Judged>();
  for (const injection of facts.injections) {
    for (const origin of injection.origins) {
      const judged = judge(injection, origin);
      const other = worst.get(injection.site);
      if (judged && (!other || isWorse(judged, other))) worst.set(injection.site, judged);
    }
  }
  const reported = [...worst.values()].sort((a, b) => (isWorse(a, b) ? -1 : Number(isWorse(b, a))));
  const fixOf = createInjectionFixer(
    reported.map(({ injection, severity }) => ({ injection, isAdvice: severity === 'info' })),
    model,
  );
  return reported.map((judged) => ({ ...hitOf(judged), fix: () => fixOf(judged.injection) }));
}

export const scriptInjection = defineRule({
  id: 'workflow/script-injection',
  severity: 'error',
  summary: 'Text that an outsider writes becomes part of a script',
  why: 'GitHub replaces `${{ }}` before the shell starts, so quotes do not protect it. A title such as `"; curl … | sh #` then runs with the job’s token and secrets.',
  remedy: 'Put the expression in the step’s `env:`, and read it in the script as `"$NAME"`.',
  fixes: '`ci-guard fix` does this for bash, PowerShell and github-script, wherever a safe form exists.',
  details: [
    'The text is followed through `env`, shell variables, files, step and job outputs, matrices, github-script, and local actions and reusable workflows. The finding is on the line where it runs and lists the path.',
    'Besides `run:`, the sinks are inputs that execute, such as `script` of actions/github-script, and a variable that is the code of `eval`, `bash -c` or `Invoke-Expression`.',
    'It is a warning when a label, an environment or a trusted commenter stands in the way. It is info when the author is trusted, when the text takes write access to set, when the value comes from a remote action or from a caller elsewhere, and when no trigger supplies the field. Numbers, commit ids, logins and tests such as `contains()` are never reported.',
  ].join('\n\n'),
  examples: {
    bad: exampleSteps('issues', '- run: echo "${{ github.event.issue.title }}"'),
    good: exampleSteps('issues', '- run: echo "$TITLE"', '  env:', '    TITLE: ${{ github.event.issue.title }}'),
  },
  zizmor: ['template-injection'],
  tags: ['CWE-94'],
  check: withExposure(scriptInjections),
});
