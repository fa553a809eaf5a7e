import { groupBy, memoize } from '../../../core/collections.js';
import { compareSeverity } from '../../../core/severity.js';
import {
  atMost,
  describeRoute,
  info,
  joinSentences,
  rateText,
  type Rating,
  tracePath,
  type TriggeredHit,
  warn,
} from '../attacks.js';
import { findOwner, withExposure } from '../base-comparison.js';
import { GITHUB_SCRIPT } from '../data/actions.js';
import { defineRule, exampleSteps, identityPart } from '../define-rule.js';
import { createInjectionFixer } from '../fixes/injection.js';
import type { CodeInjection } from '../flow/facts.js';
import type { Origin } from '../flow/taint.js';
import { findHoleToken, parseRunScript, toSpan } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import type { WorkflowModel } from '../queries.js';

interface RatedInjection extends Rating {
  readonly injection: CodeInjection;
  readonly origin: Origin;
}

/** Of origins with the same severity, the one whose class comes first here is reported. */
const CLASSES = ['outsider', 'writer', 'unknown', 'dormant'];

/** JSON is a harmless literal in JavaScript, and has no line that could end a heredoc. */
function rateJson({ step, pasted }: CodeInjection): Rating | undefined {
  if (!pasted) return undefined;
  const { interpolation, index, isJson } = pasted;
  if (actionName(step) === GITHUB_SCRIPT) {
    const isLiteral = isJson && findHoleToken(interpolation.scalar, index)?.kind === 'code';
    return isLiteral ? info('As JSON outside any string it is only a literal.') : undefined;
  }
  if (parseRunScript(step)?.quoting.get(index) !== 'quoted-heredoc') return undefined;
  return warn('As JSON it cannot end the quoted heredoc, but nothing else protects it.');
}

function rateInjection(injection: CodeInjection, origin: Origin): RatedInjection | undefined {
  const rating = rateText(origin, injection.activation);
  const ofSink = injection.mitigation === undefined ? undefined : warn(injection.mitigation);
  const ceiling = ofSink ?? (origin.json && rating?.severity !== 'info' ? rateJson(injection) : undefined);
  return rating && { injection, origin, ...(ceiling ? atMost(rating, ceiling) : rating) };
}

/** Orders the worse first. */
function compareInjections(a: RatedInjection, b: RatedInjection): number {
  const byClass = CLASSES.indexOf(a.origin.kind) - CLASSES.indexOf(b.origin.kind);
  const byPrivilege = Number(b.injection.activation.privileged) - Number(a.injection.activation.privileged);
  return compareSeverity(a.severity, b.severity) || byClass || byPrivilege;
}

function suggestRemedy({ step, pasted }: CodeInjection): string | undefined {
  if (!pasted)
    return 'Pass the text to the command as an argument, or through the environment, instead of building code from it.';
  if (actionName(step) === GITHUB_SCRIPT)
    return 'Put the expression in the step’s `env:`, and read it in the script as `process.env.NAME`.';
  return step.dialect === 'powershell'
    ? 'Put the expression in the step’s `env:`, and read it in the script as `$env:NAME`.'
    : undefined;
}

function toHit({ injection, origin, severity, mitigation }: RatedInjection): TriggeredHit {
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
    message: joinSentences(`${subject}${trigger} ${arrival}: ${describeRoute(origin)}.`, mitigation),
    suggestion: suggestRemedy(injection),
    // The same error is a far worse one once a privileged trigger reaches it, and must then count as new.
    identity: [
      findOwner(step, at),
      identityPart(written),
      severity === 'error' && activation.privileged ? 'privileged' : '',
    ],
    ...tracePath(at, origin, activation),
  };
}

export const findScriptInjections = memoize((model: WorkflowModel): readonly TriggeredHit[] => {
  const all = model.facts.injections.flatMap((one) =>
    one.origins.flatMap((origin) => rateInjection(one, origin) ?? []),
  );
  const bySite = groupBy(all, ({ injection }) => injection.site);
  const reported = [...bySite.values()].map((alike) => alike.sort(compareInjections)[0]).sort(compareInjections);
  const findFix = createInjectionFixer(
    reported.map(({ injection, severity }) => ({ injection, isAdvice: severity === 'info' })),
    model,
  );
  return reported.map((rated) => ({ fix: () => findFix(rated.injection), ...toHit(rated) }));
});

export const scriptInjection = defineRule({
  id: 'workflow/script-injection',
  severity: 'error',
  summary: 'Script injection',
  why: 'GitHub replaces `${{ }}` before the shell starts, so quotes do not protect it. A title such as `"; curl … | sh #` then runs with the job’s token and secrets.',
  remedy: 'Put the expression in the step’s `env:`, and read it in the script as `"$NAME"`.',
  fixes: '`ci-guard fix` does this for bash, PowerShell and github-script, wherever a safe form exists.',
  details: [
    'The text is followed through `env`, shell variables, files, step and job outputs, matrices, github-script, the repository’s shell scripts, local actions and reusable workflows and, online, remote ones. The finding is on the line where it runs and lists the path.',
    'Besides `run:`, the sinks are inputs that execute, such as `script` of actions/github-script, and a variable that is the code of `eval`, `bash -c` or `Invoke-Expression`, part of a `sed` or `awk` program, or an option that runs a command.',
    'It is a warning when a label, an environment or a trusted commenter stands in the way, and when the text went into an action that was not read. It is info when the author is trusted, when the text takes write access to set, when the value comes from a caller elsewhere or from an action that was given no outsider’s text, and when no trigger supplies the field. Numbers, commit ids, logins and tests such as `contains()` are never reported.',
  ].join('\n\n'),
  examples: {
    bad: exampleSteps('issues', '- run: echo "${{ github.event.issue.title }}"'),
    good: exampleSteps('issues', '- run: echo "$TITLE"', '  env:', '    TITLE: ${{ github.event.issue.title }}'),
  },
  zizmor: ['template-injection'],
  tags: ['CWE-94'],
  check: withExposure(findScriptInjections),
});
