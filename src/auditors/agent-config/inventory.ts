// A server's arguments and the path of its address may hold a credential, so neither is ever listed.

import { type Component, componentAt, type Inventory } from '../../core/inventory.js';
import { mayBeCredentialName } from '../../knowledge/credentials/names.js';
import { describeImage } from '../../knowledge/images.js';
import { parsePackageLaunch } from '../../knowledge/launchers.js';
import type { LocatedText } from '../../syntax/document.js';
import type { Launch } from './command-line.js';
import type { AgentModel } from './model.js';
import type { Server } from './settings.js';
import { parseAddress } from './values.js';

type Origin = Partial<Pick<Component, 'ecosystem' | 'name' | 'version' | 'pin' | 'range' | 'note'>>;

const SPECS = {
  npm: /^(?<name>(?:@[\w.-]+\/)?\w[\w.-]*)(?:@(?<asked>[\w.*^~<>=|+ -]*))?$/,
  pypi: /^(?<name>\w[\w.-]*)(?:\[[\w, -]*\])? ?(?:(?:@|==)(?<asked>[\w.*!+-]+)|(?<range>[<>~!][\w.*<>=!~, -]+))?$/,
};
const EXACT = { npm: /^v?\d+\.\d+\.\d[\w.+-]*$/, pypi: /^v?\d[\w.!+-]*$/ };
const GIT_SOURCE =
  /^(?:github:|git\+[a-z]+:\/\/(?:[^/]*@)?[\w.:-]+\/)([\w.-]+\/[\w.-]+?)(?:\.git)?(?:[#@]([\w./-]+))?(?:$|#)/;

function describeSpec(spec: string, ecosystem: 'npm' | 'pypi'): Origin[] {
  const { name, asked = '', range } = SPECS[ecosystem].exec(spec)?.groups ?? {};
  if (name)
    return [
      { ecosystem, name, ...(EXACT[ecosystem].test(asked) ? { version: asked } : { range: range ?? (asked || '*') }) },
    ];
  const address = spec.replace(/^[\w.-]+ ?@ ?(?=git\+)/, '');
  const host = address.startsWith('github:') ? 'github.com' : parseAddress(address.replace(/^git\+/, ''))?.host;
  const [, repository, ref = ''] = GIT_SOURCE.exec(address) ?? [];
  if (!host) return [];
  if (!repository) return [{ ecosystem: 'remote', name: host, note: 'a download' }];
  return [
    {
      ecosystem: 'git',
      name: `${host}/${repository}`,
      ...(/^[\da-f]{7,64}$/.test(ref) ? { pin: ref } : { version: ref }),
    },
  ];
}

/** A flag that the launcher's table lacks may take a value, which would be read as the package or the image. */
function followsCredentialFlag(word: LocatedText, { args }: Launch): boolean {
  const previous = args[args.indexOf(word) - 1]?.text ?? '';
  return /^-[^=]*$/.test(previous) && mayBeCredentialName(previous);
}

function describeLaunch(launch: Launch): Origin[] {
  const image = launch.container?.image;
  if (image) return followsCredentialFlag(image, launch) ? [] : [describeImage(image.text)];
  const { launcher, packages = [] } = parsePackageLaunch(launch) ?? {};
  const named = packages.filter(({ word }) => !followsCredentialFlag(word, launch));
  return launcher ? named.flatMap(({ spec }) => describeSpec(spec, launcher.ecosystem)) : [];
}

function describeServer({ name, key, launches, urls }: Server): Component[] {
  const launched = launches.flatMap(describeLaunch);
  // A proxy such as mcp-remote takes the server's address as an argument. A database's address is not a server's.
  const addresses = urls.flatMap(({ text }) => parseAddress(text) ?? []);
  const hosts = new Set(addresses.filter(({ scheme }) => /^(?:http|ws)s?$/.test(scheme)).map(({ host }) => host));
  const remote = [...hosts]
    .filter((host) => /^[\w.-]+$/.test(host) && !launched.some((origin) => origin.name?.split('/')[0] === host))
    .map((host) => ({ ecosystem: 'remote', name: host, note: launches.length > 0 ? 'an address in its command' : '' }));
  const program = launches.at(-1)?.program ?? '';
  const local = { ecosystem: 'local', name, note: /^[\w.-]{1,20}$/.test(program) ? `runs ${program}` : '' };
  const isLocal = launched.length === 0 && (launches.length > 0 || remote.length === 0);
  return [...launched, ...(isLocal ? [local] : []), ...remote].map((origin) =>
    componentAt(key, 'mcp-server', { ...origin, alias: origin.name === name ? '' : name }),
  );
}

export function listServers({ servers, files }: AgentModel): Inventory {
  return {
    components: servers.filter(({ hasCommandOrUrl }) => hasCommandOrUrl).flatMap(describeServer),
    gaps: files.flatMap(({ error }) => (error ? { file: error.at.source.path, reason: 'unreadable' as const } : [])),
  };
}
