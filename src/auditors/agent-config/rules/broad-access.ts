import type { LocatedText } from '../../../syntax/document.js';
import { serverExample } from '../clients.js';
import type { Launch } from '../command-line.js';
import { defineRule } from '../model.js';

const ROOT = /^(?:\/|[a-z]:[/\\]{1,2})$/i;
const HOME =
  /^(?:~|\$HOME|\$\{(?:env:)?(?:HOME|USERPROFILE|userHome)\}|%USERPROFILE%|(?:\/home|(?:[A-Za-z]:)?[/\\]{1,2}Users)[/\\]{1,2}[^/\\]+)[/\\]?$/;
const ENGINE_SOCKET = /(?:docker|podman)\.sock$|docker_engine$/;
/** After these options, `/` is a URL's path or a working folder, and grants no access. */
const NOT_A_GRANT = /^--?[\w-]{0,40}(?:base|prefix|endpoint|route|url|http|sse|host|separator|delimiter|cwd|workdir)/i;
const MOUNT_OPTION = /^(?:-v|--volume|--mount)(?:=|$)/;

type Grant = readonly [at: LocatedText, what: string | undefined];

function describeAccess(path: string): string | undefined {
  if (ROOT.test(path)) return 'the whole file system';
  return HOME.test(path) ? 'the whole home folder' : undefined;
}

function parseHostPath(mount: string): string {
  const named = /(?:^|,)(?:src|source)=(?<path>[^,]*)/.exec(mount)?.groups?.path;
  return named ?? /^(?:[a-z]:(?=[/\\])|\$\{env:)?[^:]*/i.exec(mount)?.[0] ?? '';
}

function findContainerGrants(options: readonly LocatedText[]): Grant[] {
  return options.flatMap((option, index): Grant[] => {
    if (/^--privileged(?:=true)?$/.test(option.text)) return [[option, 'a privileged container']];
    if (!MOUNT_OPTION.test(option.text)) return [];
    const inline = option.text.replace(MOUNT_OPTION, '');
    const mount = inline === '' ? (options[index + 1] ?? option) : option;
    const path = parseHostPath(inline || mount.text);
    return [[mount, ENGINE_SOCKET.test(path) ? 'the Docker socket, which controls the host' : describeAccess(path)]];
  });
}

function findGrants(launch: Launch): Grant[] {
  // Paths after the image lie inside the container.
  if (launch.container) return findContainerGrants(launch.container.options);
  if (launch.program === 'cd') return [];
  return launch.args.flatMap((argument, index): Grant[] => {
    const [, inlineOption, inlineValue] = /^(--[\w-]+)=([^]*)$/.exec(argument.text) ?? [];
    const option = inlineOption ?? launch.args[index - 1]?.text ?? '';
    return NOT_A_GRANT.test(option) ? [] : [[argument, describeAccess(inlineValue ?? argument.text)]];
  });
}

export const broadAccess = defineRule({
  id: 'agent/broad-access',
  severity: 'warn',
  summary: 'MCP server with broad host access',
  why: 'A server that is given the whole machine or home folder lets anyone who steers the agent reach SSH keys, browser profiles and every other project.',
  remedy:
    'Give the server the project folder only. Run its container without `--privileged` and without the Docker socket.',
  details:
    'Reports an argument that is exactly the root of a file system or a home folder, a container that mounts one of those or the Docker socket, and `--privileged`.',
  confidential: true,
  tags: ['CWE-250'],
  examples: {
    bad: serverExample({ command: 'node', args: ['tools/files.js', '~'] }),
    good: serverExample({ command: 'node', args: ['tools/files.js', './docs'] }),
  },
  *check({ servers }) {
    for (const { launches, label, name } of servers) {
      for (const [at, what] of launches.flatMap(findGrants)) {
        if (what) yield { at, message: `The ${label} is given ${what}.`, identity: [name, what] };
      }
    }
  },
});
