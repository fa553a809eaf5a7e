import { serverExample } from '../examples.js';
import { type Floating, floatingIn } from '../launchers.js';
import { defineRule } from '../model.js';
import { named } from '../wording.js';

const LACKS: Readonly<Record<Floating['kind'], string>> = {
  package: 'with no exact version',
  'git source': 'with no commit',
  image: 'with no version tag or digest',
};

export const unpinnedServer = defineRule({
  id: 'agent/unpinned-server',
  severity: 'warn',
  summary: 'An MCP server is downloaded with no fixed version',
  why: 'The launcher fetches whatever was published last and runs it with the rights of everyone who opens the repository. One bad release reaches them all, with no change here to review.',
  remedy:
    'Name an exact version (`pkg@1.2.3`, `pkg==1.2.3`), a commit or an image digest, or make the package a dependency of the project.',
  details:
    'Reported once for each package or image. Reads `npx`, `bunx`, `npm exec`, `pnpm dlx`, `yarn dlx`, `uvx`, `uv tool run`, `pipx run`, `docker run` and `podman run`, also under `cmd /c`, `sh -c` or `env`. Local paths stay quiet, as does a bare name under `npx` or `bunx` that a `package.json` at or above the file depends on. Any image tag but `latest` counts as a version.',
  confidential: true,
  tags: ['CWE-829'],
  examples: {
    bad: serverExample({ command: 'npx', args: ['-y', '@acme/docs-mcp'] }),
    good: serverExample({ command: 'npx', args: ['-y', '@acme/docs-mcp@1.8.0'] }),
  },
  *check({ servers }) {
    for (const server of servers) {
      for (const { at, kind, name } of server.launches.flatMap((launch) => floatingIn(launch, server.installed))) {
        yield {
          at: at.span,
          message: `The ${server.label} runs the ${named(kind, name)} ${LACKS[kind]}.`,
          identity: [server.name, kind, name],
          subject: { key: `unpinned server ${kind} ${name}`, label: 'also run here' },
        };
      }
    }
  },
});
