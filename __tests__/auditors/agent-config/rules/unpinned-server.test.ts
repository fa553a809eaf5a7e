import { unpinnedServer } from '../../../../src/auditors/agent-config/rules/unpinned-server.js';
import { testRule } from '../../../support/rule-tester.js';
import { codex, json, launch, server } from '../files.js';

const commit = 'ab12'.repeat(10);
const depending = (name, path = 'package.json') => ({ [path]: json({ devDependencies: { [name]: '1.0.0' } }) });

testRule(unpinnedServer, [
  ['accepts an image that is never pulled', launch('docker', 'run', '--pull=never', 'docs')],
  ['reports a bare name', launch('npx', '-y', '⟦@acme/docs⟧'), { message: 'package "@acme/docs" with no exact' }],
  ...['latest', '^2', '1.2', '1.x', '>=1.2.3'].map((range) => [`reports @${range}`, launch('bunx', `⟦docs@${range}⟧`)]),
  ['reads --package', launch('npx', '--package', '⟦docs⟧', 'docs-cli')],
  ['reads --package=', launch('npx', '⟦--package=docs⟧', 'docs-cli')],
  ['skips the value of an option', launch('npx', '--registry', 'https://registry.example.com', '⟦docs⟧')],
  ['reads pnpm dlx', launch('pnpm', '--silent', 'dlx', '⟦docs⟧')],
  ['reads npm exec', launch('npm', 'exec', '--yes', '--', '⟦docs⟧')],
  ['sees through cmd', launch('cmd.exe', '/c', 'npx', '⟦docs⟧')],
  ['sees through a shell', launch('bash', '-lc', '⟦cd tools && exec npx -y docs⟧')],
  ['sees through env', launch('env', 'MODE=1', 'npx', '⟦docs⟧')],
  ['sees through a secrets loader', launch('op', 'run', '--', 'npx', '⟦docs⟧')],
  ['knows a launcher by its full path', launch('C:\\Program Files\\nodejs\\npx.cmd', '⟦docs⟧')],
  ['reads a whole line given as the command', server({ command: '⟦npx -y docs⟧' })],
  ['allows for blanks around the command', launch(' npx ', '⟦docs⟧')],
  ['reports uvx', launch('uvx', '--python', '3.12', '⟦docs⟧')],
  ['reports a Python range', launch('uvx', '--from', '⟦docs==1.*⟧', 'docs')],
  ['reports pipx run', launch('pipx', 'run', '⟦docs⟧')],
  [
    'reports a git branch',
    launch('uvx', '--from', '⟦git+https://example.com/a/b@main⟧', 'b'),
    { message: 'no commit' },
  ],
  ['reports a GitHub shorthand', launch('npx', '⟦acme/docs#v1⟧')],
  [
    'reports an image with no tag',
    launch('docker', 'run', '-i', '--rm', '-e', 'A', '⟦registry.example.com:5000/docs⟧'),
  ],
  ['reports the latest image', launch('podman', 'run', '-it', '--network=host', '⟦docs:latest⟧')],
  ['reads TOML', codex('[mcp_servers.docs]', 'command = "npx"', 'args = [⟦"docs"⟧]')],
  [
    'reads servers at the top of a plugin file',
    { 'plugin/.mcp.json': json({ docs: { command: 'npx', args: ['⟦docs⟧'] } }) },
  ],
  ['reports a dependency asked for as latest', { ...launch('npx', '⟦docs@latest⟧'), ...depending('docs') }],
  [
    'reports a dependency under dlx, which always downloads',
    { ...launch('pnpm', 'dlx', '⟦docs⟧'), ...depending('docs') },
  ],
  ["reports another folder's dependency", { ...launch('npx', '⟦docs⟧'), ...depending('docs', 'site/package.json') }],
  [
    'accepts a dependency from above',
    { ...server({ command: 'npx', args: ['tsx'] }, 'app/.cursor/mcp.json'), ...depending('tsx') },
  ],
  ["accepts a dependency's program", { ...launch('npx', 'playwright', 'run-mcp'), ...depending('@playwright/test') }],
  ["accepts an exact version, whatever the server's arguments", launch('npx', 'docs@1.2.3-rc.1', '-p', 'latest')],
  ['accepts a pinned --package', launch('npx', '-p', 'docs@1.2.3', 'docs-cli')],
  ['accepts --no-install', launch('npx', '--no-install', 'docs')],
  ['accepts a local path', launch('uvx', '--from', '.', 'docs')],
  ['accepts a reference', launch('npx', 'docs@${DOCS_VERSION}')],
  ['accepts exact Python versions', launch('uvx', 'docs[cli]==0.6.2')],
  ['accepts uv’s @ form', launch('uv', 'tool', 'run', 'docs@2025.1.4')],
  ['accepts a commit', launch('npx', `github:acme/docs#${commit}`)],
  ['accepts a Python commit', launch('uvx', '--from', `git+https://example.com/a/b@${commit}#subdirectory=c`, 'b')],
  ['accepts a tag', launch('docker', 'run', '-v', 'a:/b', 'docs:1.4', 'serve')],
  ['accepts a digest', launch('docker', 'run', `docs@sha256:${'0'.repeat(64)}`)],
  ['accepts a Compose service', launch('docker', 'compose', 'run', 'docs')],
  ['accepts a project script', launch('pnpm', 'run', 'docs')],
]);
