import { startOfFile } from '../../../core/location.js';
import { baseName } from '../../../core/paths.js';
import { defineLockfileRule } from '../define-rule.js';
import type { Lockfile } from '../types.js';

const findRelease = ({ contents }: Lockfile) => contents?.entries[0]?.version ?? contents?.entries[0]?.source?.text;

const exampleWrapper = (version: string, jar: string) => ({
  'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=https\\://tools.example.com/gradle-${version}-bin.zip\n`,
  'gradle/wrapper/gradle-wrapper.jar': jar,
});

export const changedWrapper = defineLockfileRule({
  id: 'lockfile/changed-wrapper',
  severity: 'warn',
  summary: 'Changed Gradle wrapper',
  why: 'Every `./gradlew` runs `gradle-wrapper.jar`, and a review cannot show what a binary file does. It normally changes only with the version of Gradle.',
  remedy:
    "Compare the file's SHA-256 with the one that Gradle publishes for the wrapper of this version, or run `gradle wrapper` yourself and commit the result.",
  details:
    'Needs a base. An upgrade that is made in two commits is reported too, because the first run of `gradle wrapper` ' +
    'changes only the version, and the second the JAR. The JAR itself is not read.',
  tags: ['CWE-494'],
  examples: {
    base: exampleWrapper('8.14', 'one program'),
    bad: exampleWrapper('8.14', 'another program'),
    good: exampleWrapper('9.0.0', 'another program'),
  },
  *check({ lockfiles, base }) {
    for (const lockfile of lockfiles) {
      const { launcher } = lockfile;
      const old = launcher && base?.lockfiles.find(({ path }) => path === lockfile.path);
      if (!old?.launcher || old.launcher.contentId === launcher?.contentId || !launcher) continue;
      if (findRelease(old) !== findRelease(lockfile)) continue;
      yield {
        at: startOfFile(launcher.path),
        message: `${baseName(launcher.path)} changes, although the version of Gradle stays the same.`,
        identity: [launcher.contentId],
      };
    }
  },
});
