/** Small files for the rules' documented examples. */

const SAMPLE_HASH = 'sha512-…';

export const json = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

export function tarball(name: string, version: string, origin = 'https://registry.example.com'): string {
  return `${origin}/${name}/-/${name}-${version}.tgz`;
}

/** A `package-lock.json` that holds each package at 2.1.3, with the given fields changed. */
export function packageLock(packages: Record<string, object>, root?: object): string {
  const entries = Object.entries(packages).map(([name, fields]): [string, object] => [
    `node_modules/${name}`,
    { version: '2.1.3', resolved: tarball(name, '2.1.3'), integrity: SAMPLE_HASH, ...fields },
  ]);
  return json({ lockfileVersion: 3, packages: { '': root, ...Object.fromEntries(entries) } });
}

export const EMPTY_PNPM_LOCK = "lockfileVersion: '9.0'\n";
