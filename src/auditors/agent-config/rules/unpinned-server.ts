import { parsePackageLaunch } from '../../../knowledge/launchers.js';
import type { LocatedText } from '../../../syntax/document.js';
import { serverExample } from '../clients.js';
import type { Launch } from '../command-line.js';
import { defineRule } from '../model.js';
import { describeNamed, holdsReference } from '../values.js';

/** Code that a launch downloads with no fixed version. */
interface Unpinned {
  readonly kind: 'package' | 'git source' | 'image';
  /** Without its version. Empty for a source that is a URL, which may hold a login. */
  readonly name: string;
}

interface UnpinnedUse extends Unpinned {
  readonly at: LocatedText;
}

const LOCAL = /^(?:[./~\\]|[a-z]:[/\\]|(?:file|link|workspace):)|^[^:@]*\.(?:[cm]?[jt]s|py|tgz|whl)$/i;
const EXACT_SEMVER = /^[=v]?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;
const VERSIONED_ARCHIVE = /^https?:.*\d\.\d.{0,100}\.(?:tgz|whl|tar\.gz|zip)$/;

const MISSING_PIN: Readonly<Record<Unpinned['kind'], string>> = {
  package: 'with no exact version',
  'git source': 'with no commit',
  image: 'with no version tag or digest',
};

function isVariable(spec: string): boolean {
  return spec.includes('$') || holdsReference(spec);
}

function checkNodeSpec(spec: string): Unpinned | undefined {
  if (/^(?:git[+:@]|github:|gitlab:|bitbucket:|https?:|[\w.-]+\/)/.test(spec)) {
    return /#[\da-f]{7,40}$/.test(spec) ? undefined : { kind: 'git source', name: '' };
  }
  const versionAt = spec.lastIndexOf('@');
  if (versionAt <= 0) return { kind: 'package', name: spec };
  return EXACT_SEMVER.test(spec.slice(versionAt + 1)) ? undefined : { kind: 'package', name: spec.slice(0, versionAt) };
}

function checkPythonSpec(spec: string): Unpinned | undefined {
  if (spec.includes('://')) return /@[\da-f]{7,40}(?:$|[#[])/.test(spec) ? undefined : { kind: 'git source', name: '' };
  const [name = ''] = spec.split(/[^\w.-]/, 1);
  return /(?:==|@) ?v?\d[\w.!+-]{0,60}$/.test(spec) ? undefined : { kind: 'package', name };
}

function findUnpinnedPackages(launch: Launch, installed: ReadonlySet<string>): UnpinnedUse[] {
  const { launcher, packages = [], isOffline } = parsePackageLaunch(launch) ?? {};
  if (!launcher || isOffline) return [];
  const checkSpec = launcher.ecosystem === 'npm' ? checkNodeSpec : checkPythonSpec;
  return packages.flatMap(({ word, spec }) => {
    const isFixed =
      LOCAL.test(spec) || VERSIONED_ARCHIVE.test(spec) || (launcher.prefersInstalled && installed.has(spec));
    const unpinned = spec === '' || isFixed || isVariable(spec) ? undefined : checkSpec(spec);
    return unpinned ? { ...unpinned, at: word } : [];
  });
}

function findUnpinnedImages(launch: Launch): UnpinnedUse[] {
  const { image, options = [] } = launch.container ?? {};
  if (!image || isVariable(image.text) || image.text.includes('@sha256:')) return [];
  if (/--pull[= ]never/.test(options.map(({ text }) => text).join(' '))) return [];
  const tagAt = image.text.indexOf(':', image.text.lastIndexOf('/') + 1);
  if (tagAt >= 0 && image.text.slice(tagAt + 1) !== 'latest') return [];
  return [{ at: image, kind: 'image', name: tagAt < 0 ? image.text : image.text.slice(0, tagAt) }];
}

export const unpinnedServer = defineRule({
  id: 'agent/unpinned-server',
  severity: 'warn',
  summary: 'Unpinned MCP server',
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
      const uses = server.launches.flatMap((launch) => [
        ...findUnpinnedPackages(launch, server.installed),
        ...findUnpinnedImages(launch),
      ]);
      for (const { at, kind, name } of uses) {
        yield {
          at,
          message: `The ${server.label} runs the ${describeNamed(kind, name)} ${MISSING_PIN[kind]}.`,
          identity: [server.name, kind, name],
          subject: { key: `unpinned server ${kind} ${name}`, label: 'also run here' },
        };
      }
    }
  },
});
