import { share, shuffled } from './scan.js';

const SAMPLED_WARNINGS = 50;

const toKey = ({ name, fingerprint }) => `${name} ${fingerprint}`;
const withSeverity = (severity, findings) => findings.filter((finding) => finding.severity === severity);

/** One finding for each fingerprint: repeats of a problem in one file share theirs. */
function distinct(severity, scans) {
  const findings = scans.flatMap((scan) => withSeverity(severity, scan.findings));
  return [...new Map(findings.map((finding) => [toKey(finding), finding])).values()];
}

const sampleWarnings = (scans, seed) => shuffled(distinct('warn', scans), seed, toKey).slice(0, SAMPLED_WARNINGS);
const formatTrueShare = (findings) => share(findings.filter(({ isTrue }) => isTrue).length, findings.length);

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function groupByRule(findings) {
  const ids = [...new Set(findings.map(({ ruleId }) => ruleId))].sort();
  return ids.map((id) => [id, findings.filter(({ ruleId }) => ruleId === id)]);
}

/** A finding with no label counts as false. */
export function printFigures(scans, seed) {
  const errors = distinct('error', scans);
  const failing = scans.filter(({ findings }) => withSeverity('error', findings).length > 0);
  const falselyFailing = failing.filter(
    ({ findings }) => !withSeverity('error', findings).some(({ isTrue }) => isTrue),
  );
  console.log(`Repositories: ${scans.length}, of which ${failing.length} fail`);
  console.log(`Distinct errors that are true: ${formatTrueShare(errors)}`);
  for (const [id, findings] of groupByRule(errors)) console.log(`  ${id}: ${formatTrueShare(findings)}`);
  console.log(`Repositories that fail only on false errors: ${share(falselyFailing.length, scans.length)}`);
  for (const { name } of falselyFailing) console.log(`  ${name}`);
  console.log(
    `Warnings in the median repository: ${median(scans.map(({ findings }) => withSeverity('warn', findings).length))}`,
  );
  for (const [id, { length }] of groupByRule(distinct('warn', scans))) console.log(`  ${id}: ${length} in all`);
  console.log(`Sampled warnings that are true: ${formatTrueShare(sampleWarnings(scans, seed))}`);
}

/** Lists what still needs a label, and tells whether there is any. */
export function printUnlabelled(scans, seed) {
  const wanted = [...distinct('error', scans), ...sampleWarnings(scans, seed)];
  const unlabelled = wanted.filter(({ isTrue }) => isTrue === undefined);
  if (unlabelled.length > 0) console.log(`\nThe figures are not final: ${unlabelled.length} findings have no label.`);
  for (const finding of unlabelled) {
    const { severity, ruleId, file, line, message } = finding;
    console.log(`${toKey(finding)} ${severity} ${ruleId} ${JSON.stringify(`${file}:${line}: ${message}`)}`);
  }
  return unlabelled.length > 0;
}
