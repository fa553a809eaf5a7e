import { yamlEntries, type YamlEntry, yamlText } from '../../../syntax/yaml/tree.js';

export function grantsAll(permissions: YamlEntry | undefined): boolean {
  return yamlText(permissions?.value) === 'write-all';
}

export function writeScopes(permissions: YamlEntry | undefined): YamlEntry[] {
  return yamlEntries(permissions?.value).filter(({ value }) => yamlText(value) === 'write');
}

/** With no `permissions` the repository's default applies, which may be to write. `id-token` changes nothing in it. */
export function mayWriteToRepository(permissions: YamlEntry | undefined): boolean {
  return !permissions || grantsAll(permissions) || writeScopes(permissions).some(({ name }) => name !== 'id-token');
}
