// Detects values that the structure round them marks as secret, whatever they are called: those of a Kubernetes Secret,
// of a template's secure parameter, and of Terraform's sensitive outputs and secret resources.

import { type Entry, findBlock, listEntries, readScalar } from '../blocks.js';
import { addPassword } from '../logins.js';
import type { Detector, Subject } from '../model.js';
import { classifyName, namesPublicPart } from '../names.js';
import { addMarkedValue } from './named-values.js';

/** Terraform and Bicep quote their strings, so a bare word there is an expression. */
const QUOTES_STRINGS = /\.(?:tf|hcl|bicep)$/;

function addEntry(subject: Subject, entry: Entry, name: string, mark: string): void {
  const range = readScalar(subject, entry);
  if (!range || namesPublicPart(name) || (range.isBare && QUOTES_STRINGS.test(subject.path))) return;
  addMarkedValue(subject, range, { name, mark });
  if (classifyName(name) === 'password')
    addPassword(subject, range, () => ({ what: 'password', name, isMarkedSecret: true }));
}

const SECRET_KIND = /(?<=\bkind["']?: ?["']?)Secret(?=["']?[ \t]{0,80}(?:[,}#\r\n]|$))/y;
/** Room for a few certificates among the values. */
const OBJECT_REACH = 64 * 1024;

const kubernetesDetector: Detector = {
  keywords: [': Secret', '"Secret"', "'Secret'"],
  detect(subject, at, keyword) {
    if (!subject.matches(SECRET_KIND, at + keyword.indexOf('S'))) return at;
    const { start } = findBlock(subject, at, OBJECT_REACH);
    const fields = listEntries(subject, start, at - start + OBJECT_REACH);
    for (const field of fields.filter(({ name }) => name === 'data' || name === 'stringData')) {
      for (const entry of listEntries(subject, field.start, field.end - field.start + 200)) {
        addEntry(subject, entry, entry.name, 'it is a value of a Kubernetes Secret');
      }
    }
    return fields.at(-1)?.end ?? at + OBJECT_REACH;
  },
};

/** CloudFormation's, Terraform's, and Azure's or AWS's way to say that a parameter is secret. */
const SECURE_MARK =
  /(?:(?<![a-z])(?:NoEcho|sensitive)["']? {0,24}[=:] ?["']?true|(?<=type["']? {0,24}[=:] ?["']?)secureString)\b/iy;
const HOLDS_VALUE = /^(?:default|defaultValue|value)$/i;

const parameterDetector: Detector = {
  keywords: ['NoEcho', 'sensitive', 'secureString'],
  detect(subject, at) {
    if (!subject.matches(SECURE_MARK, at)) return at;
    const { name, start } = findBlock(subject, at);
    const entries = listEntries(subject, start);
    for (const entry of entries.filter((one) => HOLDS_VALUE.test(one.name))) {
      addEntry(subject, entry, name, 'it is marked as secret');
    }
    return entries.at(-1)?.end ?? at;
  },
};

const BICEP_DEFAULT = /@secure\(\)(?:\s{1,80}@[^\n]{1,400}){0,4}\s{1,80}param (\w{1,80}) string = ('[^'\n]{1,1024}')/dy;

const bicepDetector: Detector = {
  keywords: ['@secure()'],
  detect(subject, at) {
    const match = subject.match(BICEP_DEFAULT, at);
    const [start, end] = match?.indices?.[2] ?? [at, at];
    if (match?.[1]) addEntry(subject, { name: '', start, end }, match[1], 'it is marked as secret');
    return end;
  },
};

/** Resources that hold a secret under a neutral name, in Terraform's state and in its source. */
const SECRET_RESOURCES = `random_password random_bytes aws_secretsmanager_secret_version azurerm_key_vault_secret
  google_secret_manager_secret_version azuread_application_password azuread_service_principal_password
  github_actions_secret github_actions_organization_secret github_actions_environment_secret`.split(/\s+/);
const RESOURCE_TYPE = /(?<=(?:"type": ?|\bresource )")\w{1,80}"/y;
const NEXT_RESOURCE = /"mode": ?"|\n\}/;
const SECRET_ATTRIBUTE =
  /\b(result|value|base64|secret_string|secret_data|plaintext_value)"? {0,24}[=:] ?("[^"\s]{1,4096}")/dg;
const RESOURCE_REACH = 16 * 1024;

const resourceDetector: Detector = {
  keywords: SECRET_RESOURCES.map((type) => `${type}"`),
  detect(subject, at, keyword) {
    if (!subject.matches(RESOURCE_TYPE, at)) return at;
    const [resource = ''] = subject.after(at, RESOURCE_REACH).split(NEXT_RESOURCE, 1);
    const type = keyword.slice(0, -1);
    // In the source, the resource's own name tells what the value is.
    const label = /^\w{1,80}" "([\w-]{1,80})"/.exec(resource)?.[1];
    for (const { indices } of resource.matchAll(SECRET_ATTRIBUTE)) {
      const [start = 0, end = 0] = indices?.[2] ?? [];
      addEntry(
        subject,
        { name: '', start: at + start, end: at + end },
        label ?? type,
        'Terraform keeps it as a secret',
      );
    }
    return at + resource.length;
  },
};

export const STRUCTURE_DETECTORS: readonly Detector[] = [
  kubernetesDetector,
  parameterDetector,
  bicepDetector,
  resourceDetector,
];
