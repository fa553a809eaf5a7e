import type { Hit } from '../../../core/rule.js';
import { joinWords } from '../../../core/wording.js';
import { hasOption, listOperands } from '../../../knowledge/commands.js';
import { parsePackageLaunch } from '../../../knowledge/launchers.js';
import { entriesAt, textAt } from '../../../syntax/document.js';
import { LATEST_BY_DEFAULT } from '../data/actions.js';
import { INSTALLER_HINT, INSTALLERS, VERSIONED } from '../data/programs.js';
import { brief, defineRule, exampleSteps, identityPart } from '../define-rule.js';
import { type Step, writtenInput } from '../model/definitions.js';
import { commandLine, listCommands, toSpan, type WrittenCommand } from '../model/scripts.js';

const MAX_LISTED = 10;

/** A path, an address, an archive, or something that is only known at run time. */
const NOT_A_PACKAGE = /^[./~]|[$*]|:\/\/|\.(?:whl|tgz|gz|zip|gem|txt)$|\/$/;

interface Unpinned {
  readonly packages: readonly string[];
  readonly identity: readonly string[];
}

function listUnversionedPackages({ program, name, args }: WrittenCommand): string[] {
  for (const { command, versioned, valued, pinning = [], runsPackage } of INSTALLERS) {
    const operands = listOperands(args, valued);
    const [verb] = command.exec(commandLine({ program, name, args: operands })) ?? [];
    if (!verb) continue;
    if (hasOption(args, ...pinning)) return [];
    const packages = operands.slice(verb.split(' ').length - 2).slice(0, runsPackage ? 1 : undefined);
    return packages.map(({ text }) => text).filter((text) => !NOT_A_PACKAGE.test(text) && !versioned.test(text));
  }
  return [];
}

function findUnpinned(command: WrittenCommand): Unpinned {
  const launch = parsePackageLaunch(command);
  if (!launch) {
    const packages = listUnversionedPackages(command).slice(0, MAX_LISTED);
    return { packages, identity: packages };
  }
  const { ecosystem, prefersInstalled } = launch.launcher;
  const options = command.args.slice(0, command.args.length - launch.command.length);
  const isPinned = launch.isOffline || (ecosystem === 'pypi' && hasOption(options, '-c', '--constraints'));
  const isVersioned = (spec: string) =>
    prefersInstalled ? !spec.endsWith('@latest') : VERSIONED[ecosystem].test(spec);
  const unpinned = isPinned
    ? []
    : launch.packages.filter(({ spec }) => !NOT_A_PACKAGE.test(spec) && !isVersioned(spec));
  return {
    packages: unpinned.slice(0, MAX_LISTED).map(({ spec }) => spec),
    // Stored fingerprints hold one word: the package or, after `--package=NAME`, the program that is run.
    identity: unpinned
      .slice(0, 1)
      .map(({ word, spec }) => (word.text === spec ? spec : (launch.command[0]?.text ?? ''))),
  };
}

function checkToolVersion(step: Step): Hit[] {
  const { uses, owner } = step;
  if (uses?.kind !== 'remote') return [];
  const asked = entriesAt(step.with).find(({ name, value }) => /version$/i.test(name) && textAt(value) === 'latest');
  const at = asked?.value ?? (LATEST_BY_DEFAULT.has(uses.name) && !writtenInput(step, 'version') ? uses.at : undefined);
  if (!at) return [];
  const message = `${brief(uses.written)} fetches whatever release of its tool is newest.`;
  return [{ at, message, suggestion: 'Give it an exact version.', identity: [owner, uses.name] }];
}

export const unpinnedTool = defineRule({
  id: 'workflow/unpinned-tool',
  severity: 'info',
  summary: 'Unpinned tool',
  why: 'A malicious release runs in the job within minutes of being published, and no lockfile or review stands in its way.',
  remedy: 'Add the tool to the project’s lockfile, or name an exact version.',
  details:
    'It knows the installers for JavaScript, Python, Ruby, Rust and Go, launchers such as `npx` and `uvx`, and actions that are given `latest` as a version.',
  examples: {
    bad: exampleSteps('push', '- run: pip install twine'),
    good: exampleSteps('push', '- run: pip install twine==6.1.0'),
  },
  zizmor: ['unpinned-tools', 'adhoc-packages'],
  tags: ['CWE-829'],
  *check({ steps }) {
    for (const step of steps) {
      if (step.uses) yield* checkToolVersion(step);
      if (!step.run) continue;
      for (const command of listCommands(step, INSTALLER_HINT).filter(({ line }) => INSTALLER_HINT.test(line))) {
        const { packages, identity } = findUnpinned(command);
        if (packages.length === 0) continue;
        yield {
          at: toSpan(command.site),
          message: `${joinWords(packages.map(brief), 'and')} ${packages.length > 1 ? 'are' : 'is'} installed with no exact version.`,
          identity: [step.owner, ...identity.map(identityPart)],
        };
      }
    }
  },
});
