import { expect, test } from '@jest/globals';
import { readDockerfile } from '../../../src/auditors/env-drift/deployment.js';
import { SourceFile } from '../../../src/core/source-file.js';

test.each([
  ['pairs', 'ENV A=1 B="x C=2"\nARG D\narg E=1', 'A B D E'],
  ['continued lines with comments', 'ENV \\\n  A=1 \\\n  # B=2\n  C=3\nRUN D=4 make', 'A C'],
  ['the form with no equals sign', 'ENV A some value B=1', 'A'],
  ['words inside another instruction', 'RUN true \\\n  env A=1 make\n# ENV B=1', ''],
])('reads %s', (_, text, names) => {
  const settings = readDockerfile(new SourceFile('Dockerfile', text));
  expect(settings.map(({ name }) => name).join(' ')).toBe(names);
});
