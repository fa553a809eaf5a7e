import { share, shuffled } from './scan.js';

const SAMPLED_WARNINGS = 50;

const keyOf = ({ name, fingerprint }) => `${name} ${fingerprint}`;
const at = (severity, findings) => findings.filter((finding) => finding.severity === severity);

/** Copies of one fault in one file share a fingerprint, and a value's places are one finding already. */
function distinct(severity, scans) {
  const findings = scans.flatMap((scan) => at(severity, scan.findings));
  return [...new Map(findings.map((finding) => [keyOf(finding), finding])).values()];
}

const sampledWarnings = (scans, seed) => shuffled(distinct('warn', scans), seed, keyOf).slice(0, SAMPLED_WARNINGS);
const trueShare = (findings) => share(findings.filter(({ isTrue }) => isTrue).length, findings.length);

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function byRule(findings) {
  const ids = [...new Set(findings.map(({ ruleId }) => ruleId))].sort();
  return ids.map((id) => [id, findings.filter(({ ruleId }) => ruleId === id)]);
}

/** A finding with no label counts as false. */
export function printFigures(scans, seed) {
  const errors = distinct('error', scans);
  const failing = scans.filter(({ findings }) => at('error', findings).length > 0);
  const wronged = failing.filter(({ findings }) => !at('error', findings).some(({ isTrue }) => isTrue));
  console.log(`Repositories: ${scans.length}, of which ${failing.length} fail`);
  console.log(`Distinct errors that are true: ${trueShare(errors)}`);
  for (const [id, findings] of byRule(errors)) console.log(`  ${id}: ${trueShare(findings)}`);
  console.log(`Repositories that fail only on false errors: ${share(wronged.length, scans.length)}`);
  for (const { name } of wronged) console.log(`  ${name}`);
  console.log(`Warnings in the median repository: ${median(scans.map(({ findings }) => at('warn', findings).length))}`);
  for (const [id, { length }] of byRule(distinct('warn', scans))) console.log(`  ${id}: ${length} in all`);
  console.log(`Sampled warnings that are true: ${trueShare(sampledWarnings(scans, seed))}`);
}

/** Lists what still needs a label, and tells whether there is any. */
export function printUnlabelled(scans, seed) {
  const wanted = [...distinct('error', scans), ...sampledWarnings(scans, seed)];
  const unlabelled = wanted.filter(({ isTrue }) => isTrue === undefined);
  if (unlabelled.length > 0) console.log(`\nThe figures are not final: ${unlabelled.length} findings have no label.`);
  for (const finding of unlabelled) {
    const { severity, ruleId, file, line, message } = finding;
    console.log(`${keyOf(finding)} ${severity} ${ruleId} ${JSON.stringify(`${file}:${line}: ${message}`)}`);
  }
  return unlabelled.length > 0;
}
