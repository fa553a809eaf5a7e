// A made-up organisation's report of any size, the same on every run. Its findings are as long as real ones.

import { createHash } from 'node:crypto';
import { closeSync, openSync, writeSync } from 'node:fs';

const hex = (length, ...parts) => createHash('sha256').update(parts.join(' ')).digest('hex').slice(0, length);
const pick = (count, ...parts) => parseInt(hex(8, ...parts), 16) % count;
const place = (file, line) => ({ file, line, column: 9, endLine: line, endColumn: 41 });

/** `share` is in thousandths. */
const KINDS = [
  {
    ruleId: 'workflow/script-injection',
    summary: 'Script injection',
    severity: 'error',
    share: 3,
    exploitable: true,
    message: (id) =>
      `github.event.issue.title is expanded into the script of step "triage-${id}". Anyone can open an issue, and so run commands in this job.`,
  },
  {
    ruleId: 'secret/github',
    summary: 'GitHub credential',
    severity: 'error',
    share: 2,
    exploitable: true,
    file: (id) => `deploy/stage-${id % 7}/settings.py`,
    message: () => 'A GitHub personal access token is written here. Its checksum holds. It is in a deployment.',
  },
  {
    ruleId: 'lockfile/out-of-sync',
    summary: 'Lockfile out of sync',
    severity: 'error',
    share: 15,
    file: (id) => `packages/part-${id % 40}/package.json`,
    message: (id) => `package.json asks for library-${id} at ^2.0.0, but package-lock.json has 1.4.2.`,
  },
  {
    ruleId: 'workflow/unpinned-action',
    summary: 'Unpinned action',
    severity: 'warn',
    share: 400,
    isGrouped: true,
    message: (id) =>
      `vendor-${id % 97}/tool-${(id * id) % 13}@v${1 + (id % 4)} is not pinned to a full commit id, so the code that runs can change.`,
  },
  {
    ruleId: 'workflow/missing-permissions',
    summary: 'Missing token permissions',
    severity: 'warn',
    share: 130,
    message: (id) =>
      `Job "build-${id}" sets no permissions, so its token has the repository's default, which may be write.`,
  },
  {
    ruleId: 'env/undocumented',
    summary: 'Undocumented environment variable',
    severity: 'warn',
    share: 200,
    file: (id) => `src/services/service-${id}/config.ts`,
    message: (id) => `SERVICE_${id}_URL is read here with no fallback, but is not in .env.example.`,
  },
  {
    ruleId: 'workflow/persisted-credentials',
    summary: 'Persisted checkout credentials',
    severity: 'info',
    share: 250,
    message: (id) => `The checkout in job "test-${id}" leaves its token on disk, where every later step can read it.`,
  },
];

const KIND_BY_THOUSANDTH = KINDS.flatMap((kind) => Array(kind.share).fill(kind));

function describeRule({ ruleId, summary, severity }) {
  const why = `${summary} gives an attacker a foothold, or breaks a build. `.repeat(3).trim();
  const remedy = `Put right the ${summary.toLowerCase()}, as \`ci-guard explain ${ruleId}\` shows, and run the audit again.`;
  return { auditor: 'workflows', severity, summary, why, remedy, tags: [] };
}

const RULES = Object.fromEntries(KINDS.map((kind) => [kind.ruleId, describeRule(kind)]));

function sampleFinding(name, index, owners) {
  const kind = KIND_BY_THOUSANDTH[pick(1000, name, index)];
  const id = pick(100_000, name, index, 'id');
  const file = kind.file?.(id) ?? `.github/workflows/pipeline-${id % 9}.yml`;
  const others = Array.from({ length: kind.isGrouped ? id % 4 : 0 }, (_, offset) => offset);
  return {
    ruleId: kind.ruleId,
    severity: kind.severity,
    ...place(file, 1 + (id % 300)),
    message: kind.message(id),
    suggestion: RULES[kind.ruleId].remedy,
    fingerprint: hex(32, name, index),
    related: others.map((offset) => ({ ...place(file, 310 + offset * 9), label: 'also used here', instance: true })),
    ...(others.length > 0 && {
      instances: others.length + 1,
      members: [...others, 'lead'].map((other) => hex(32, name, index, other)),
    }),
    ...(kind.exploitable && { exploitable: true }),
    ...(kind.ruleId.startsWith('secret/') && { credential: hex(32, 'credential', id % 150) }),
    ...(owners && { owners }),
  };
}

/** Each week a few repositories lose their first finding and gain another. */
function sampleRepository(name, number, { findings: count, week }) {
  const owners = number % 4 === 0 ? undefined : [`@acme/team-${number % 60}`];
  const heading = { name, url: `https://github.example.com/${name}`, visibility: number % 6 ? 'private' : 'public' };
  if (number % 500 === 499) return { ...heading, error: 'git clone failed: the server closed the connection' };
  const shift = number % 10 === 0 ? week : 0;
  const finding = (index) => sampleFinding(name, index, owners);
  const findings = Array.from({ length: count }, (_, index) => finding(index + shift));
  if (shift > 0) findings.push({ ...findings.pop(), new: true });
  const tally = (severity) => findings.filter((one) => one.severity === severity).length;
  const waiver = { by: 'accept', reason: 'It is replaced in the next release.' };
  const report = {
    version: '0.1.0',
    formatVersion: 1,
    auditors: ['workflows', 'secrets', 'env-drift', 'lockfile'],
    scope: { mode: 'all', head: hex(40, name, shift), notes: [] },
    filesScanned: 50 + pick(3000, name),
    summary: { error: tally('error'), warn: tally('warn'), info: tally('info') },
    findings,
    existing: number % 25 === 0 ? [-1, -2, -3].map(finding) : [],
    fixed: [],
    ignored: number % 8 === 0 ? [{ ...finding(-4), waiver }] : [],
    notScanned: [],
    tables: [],
    rules: RULES,
    inventory: { formatVersion: 1, count: 400, data: hex(64, name).repeat(60) },
  };
  const gone = { commit: hex(40, name, shift - 1), fixed: shift > 0 ? [finding(shift - 1)] : [], silenced: [] };
  return {
    ...heading,
    ...(owners && { owners }),
    report,
    ...(number % 12 === 0 && { optOuts: [{ key: 'ignore', values: ['legacy/', 'vendor/'] }] }),
    inputs: { settings: hex(32, 'settings'), lookups: [] },
    ...(week > 0 && { changes: gone }),
  };
}

const dateOf = (week) => new Date(Date.UTC(2026, 0, 5 + 7 * week)).toISOString().slice(0, 10);

function sampleHeading({ repositories, findings, week, shard }) {
  const trend = Array.from({ length: week }, (_, earlier) => {
    const share = (thousandths) => Math.round((repositories * findings * thousandths * (50 + week - earlier)) / 50_000);
    const counts = { exploitable: share(5), error: share(20), warn: share(730), info: share(250) };
    return { date: dateOf(earlier), audited: repositories, unaudited: 0, ...counts };
  });
  return {
    version: '0.1.0',
    formatVersion: 1,
    organisation: 'acme',
    date: dateOf(week),
    ...(shard && { shard }),
    settings: [
      { policy: { locked: ['secret/*'] }, auditors: ['workflows', 'secrets', 'env-drift', 'lockfile'], flags: [] },
    ],
    listed: Array.from({ length: repositories }, (_, number) => `acme/service-${String(number).padStart(5, '0')}`),
    missing: [],
    ...(week > 0 && { previous: { trend, removed: [{ name: 'acme/retired', exploitable: 1 }] } }),
  };
}

/**
 * Writes a report of `repositories`, each with `findings`, a repository at a time. With a `week` above 0 it has a
 * trend and changes. With a `shard` of `{ index, count }` it holds only that part.
 */
export function writeSampleOrganisation(path, { repositories, findings, week = 0, shard }) {
  const heading = sampleHeading({ repositories, findings, week, shard });
  const summary = { error: 0, warn: 0, info: 0 };
  const file = openSync(path, 'w');
  writeSync(file, `${JSON.stringify(heading).slice(0, -1)},"repositories":[`);
  let separator = '\n';
  for (const [number, name] of heading.listed.entries()) {
    if (shard && number % shard.count !== shard.index - 1) continue;
    const result = sampleRepository(name, number, { findings, week });
    for (const { severity } of result.report?.findings ?? []) summary[severity]++;
    writeSync(file, separator + JSON.stringify(result));
    separator = ',\n';
  }
  writeSync(file, `\n],"summary":${JSON.stringify(summary)}}\n`);
  closeSync(file);
}
