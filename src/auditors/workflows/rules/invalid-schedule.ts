import type * as Cron from '@actions/workflow-parser/model/converter/cron';
import type { Hit } from '../../../core/rule.js';
import { itemsAt, scalarAt, type ScalarNode } from '../../../syntax/document.js';
import { brief, defineRule, exampleSteps, identityPart } from '../define-rule.js';

function* checkCron(at: ScalarNode, { hasCronIntervalLessThan5Minutes, isValidCron }: typeof Cron): Generator<Hit> {
  const cron = at.text.trim().replace(/\s+/g, ' ');
  const identity = ['', identityPart(cron)];
  // The package also refuses `*/24` for the hour, `?`, and 7 for Sunday. Other crons take them, so GitHub itself may too.
  const plain = cron
    .replace(/\/[1-9]\d*/g, '/1')
    .replaceAll('?', '*')
    .replace(/(?<=[ ,-])7$/, '6');
  if (!isValidCron(plain)) {
    yield { at, message: `"${brief(cron)}" is not a valid cron schedule.`, identity };
  } else if (hasCronIntervalLessThan5Minutes(cron)) {
    yield {
      at,
      severity: 'warn',
      message: `"${brief(cron)}" asks for runs less than 5 minutes apart, which GitHub does not give.`,
      suggestion: 'The first field is the minute: write `0` for once an hour, or `*/5` for the most runs.',
      identity,
    };
  }
}

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const invalidSchedule = defineRule({
  id: 'workflow/invalid-schedule',
  severity: 'error',
  summary: 'Invalid schedule',
  why: 'GitHub refuses a workflow whose `cron` does not parse, so it runs for no event at all.',
  remedy: 'Write five fields: minute (0-59), hour (0-23), day (1-31), month (1-12) and weekday (0-6).',
  details: 'An unknown `timezone` is a warning, and so is a schedule that is more frequent than every 5 minutes.',
  examples: {
    bad: exampleSteps("{ schedule: [{ cron: '30 24 * * *' }] }", '- run: make'),
    good: exampleSteps("{ schedule: [{ cron: '30 0 * * *' }] }", '- run: make'),
  },
  *check({ workflows, cronChecks }) {
    if (!cronChecks) return;
    for (const entry of workflows.flatMap(({ root }) => itemsAt(root, 'on', 'schedule'))) {
      const cron = scalarAt(entry, 'cron');
      if (cron?.text) yield* checkCron(cron, cronChecks);
      const zone = scalarAt(entry, 'timezone');
      if (!zone?.text || isTimeZone(zone.text)) continue;
      yield {
        at: zone,
        severity: 'warn',
        message: `"${brief(zone.text)}" is not a known time zone.`,
        suggestion: 'Use an IANA name, such as `Europe/Paris`.',
        identity: ['', identityPart(zone.text)],
      };
    }
  },
});
