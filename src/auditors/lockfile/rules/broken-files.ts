import { baseName } from '../../../core/paths.js';
import type { Fault } from '../model/types.js';
import { defineRule } from './define.js';
import { EMPTY_PNPM_LOCK, json, packageLock } from './examples.js';

/** No other rule reads such a file, so an edit to it must not pass as the old finding. */
const unread = ({ at }: Fault) => ({ identity: [], exposure: [at.source.text] });

export const mergeConflict = defineRule({
  id: 'lockfile/merge-conflict',
  severity: 'error',
  summary: 'A lockfile holds merge conflict markers',
  why: 'A frozen install fails, and any other install picks versions that nobody reviewed.',
  remedy: 'Take either side of the conflict, run the package manager to bring the file up to date, and commit it.',
  details:
    'Reported once, at the first marker. No other rule reads the file until the conflict is resolved, so it counts again in every change that edits the file.',
  examples: {
    bad: {
      'pnpm-lock.yaml': [
        '<<<<<<< HEAD',
        "lockfileVersion: '9.0'",
        '=======',
        "lockfileVersion: '6.0'",
        '>>>>>>> old\n',
      ].join('\n'),
    },
    good: { 'pnpm-lock.yaml': EMPTY_PNPM_LOCK },
  },
  *check({ lockfiles }) {
    for (const { path, fault } of lockfiles) {
      if (fault?.kind !== 'merge-conflict') continue;
      yield { at: fault.at, message: `${baseName(path)} holds an unresolved merge conflict.`, ...unread(fault) };
    }
  },
});

export const invalidLockfile = defineRule({
  id: 'lockfile/invalid-lockfile',
  severity: 'error',
  summary: 'A lockfile does not parse',
  why: 'The package manager either stops or ignores the file and installs other versions. Nothing in it can be audited.',
  remedy: 'Restore the file from version control, then let the package manager update it.',
  details:
    'Also fires on a file that parses but that its package manager refuses: a repeated key or a missing entry in ' +
    '`pnpm-lock.yaml`, or an entry with no version or resolution. A byte-order mark, CRLF, other formatting, unknown ' +
    'fields and a newer format version are accepted.',
  examples: {
    bad: { 'package-lock.json': '{\n  "lockfileVersion": 3,\n  "packages": {\n' },
    good: { 'package-lock.json': packageLock({}) },
  },
  *check({ lockfiles }) {
    for (const { path, format, fault, contents } of lockfiles) {
      if (fault?.kind !== 'invalid') continue;
      yield {
        at: fault.at,
        message: `${baseName(path)} is not a valid lockfile: ${fault.message}.`,
        suggestion: `Restore the file from version control, then run \`${format.refresh}\`.`,
        ...(contents ? { identity: [] } : unread(fault)),
      };
    }
  },
});

export const invalidPackage = defineRule({
  id: 'lockfile/invalid-package',
  severity: 'error',
  summary: 'A package.json is not a JSON object',
  why: 'npm cannot install the package, and Node.js cannot load the code beside it.',
  remedy: 'Correct the syntax. JSON allows no comments and no comma before a closing bracket.',
  details: 'A file that holds `{{` or `<%` is taken for a scaffolding template, and is not reported.',
  examples: {
    bad: { 'package.json': '{\n  "name": "shop",\n}\n' },
    good: { 'package.json': json({ name: 'shop' }) },
  },
  *check({ manifests }) {
    for (const { fileName, fault } of manifests) {
      if (fileName !== 'package.json' || !fault) continue;
      yield { at: fault.at, message: `package.json is not valid: ${fault.message}.`, ...unread(fault) };
    }
  },
});
