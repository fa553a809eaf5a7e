import { expect, test } from '@jest/globals';
import { scanInMemory } from '../../support/rule-tester.js';
import { genericSecret, randomText } from '../../support/tokens.js';
import { base64, reported, testDetection } from './support.js';

const secret = genericSecret();
/** `§` stands for a secret that must be found there, and `¤` for one that must not. */
const at = (path, text) => ({ [path]: text.replaceAll('§', `⟦${secret}⟧`).replaceAll('¤', secret) });

testDetection('secret/high-entropy', [
  [
    "a key under its parent's name",
    at('a.json', '{\n  "Jwt": {\n    "Issuer": "a",\n    "Key": "§"\n  },\n  "Key": "¤"\n}'),
  ],
  ['on one line', at('a.js', 'x = { cache: { key: "¤" }, jwtSettings: { a: { b: 1 }, key: "§" } }')],
  ['in YAML', at('a.yml', 'encryption:\n  # made once\n  mode: gcm\n  key: §\nitems:\n  - key: ¤')],
  ['in a section', at('a.toml', '[signing]\nkey = "§"\n\n[cache]\nkey = "¤"')],
  ['the value under a name', at('a.yml', 'api_token:\n  id: ¤\n  value: §\nsecret:\nvalue: ¤')],
  [
    'every entry under a plural',
    at('a.yml', 'api_keys:\n  weather: §\n  weather_id: ¤\nkeys:\n  a: ¤\ntokens:\n  - ¤'),
  ],
  ['a list under a plural', at('a.py', 'API_KEYS = [\n    "§",\n    "§",\n]\nSECRETS = [¤]')],

  [
    'any value of a Kubernetes Secret',
    at(
      'a.yml',
      `data:\n  cookie: ⟦${base64(secret)}⟧\n  client-id: ¤\nkind: Secret\nmetadata:\n  uid: ¤\nstringData:\n  a: "§"`,
    ),
  ],
  [
    "not the next document's",
    at('a.yml', 'kind: Secret\n---\nkind: ConfigMap\ndata:\n  cookie: ¤\n---\nkind: Secret\n'),
  ],
  [
    'in a list',
    at('a.yml', 'items:\n- data:\n    a: ¤\n  kind: ConfigMap\n- data:\n    a: §\n  kind: Secret\n- data:\n    a: ¤'),
  ],
  ['in JSON', at('a.json', '{"data":{"cookie":"§"},"kind":"Secret"}')],
  ['not a reference to one', at('a.yml', 'data:\n  a: ¤\nrefs:\n  - kind: Secret\n    name: a')],
  ['not a document inside one', at('a.yml', `kind: Secret\ndata:\n  a: ${base64('{"qz":["xK7","Jw9#"],"v":2}')}`)],

  ["CloudFormation's NoEcho", at('a.yml', 'Licence:\n  Default: §\n  NoEcho: true\nImage:\n  Default: ¤')],
  ["Azure's secure string", at('a.json', '"salt2": {\n  "type": "secureString",\n  "defaultValue": "§"\n}')],
  ["Bicep's", at('a.bicep', "@secure()\n@description('A')\nparam licence string = '§'\nparam image string = '¤'")],
  ["Terraform's sensitive variable", at('a.tf', 'variable "licence" {\n  default   = "§"\n  sensitive = true\n}')],
  ['not an expression there', at('a.tf', 'output "a" {\n  value = ¤\n  sensitive = true\n}')],
  [
    'a secret resource',
    at('a.tf', 'resource "azurerm_key_vault_secret" "a" {\n  value = "§"\n}\nlocals {\n  value = "¤"\n}'),
  ],
  [
    "Terraform's state",
    at(
      'a.tfstate',
      '[{"mode":"managed","type":"random_password","result":"§"},{"mode":"managed","type":"random_id","result":"¤"}]',
    ),
  ],

  ['the key that a call signs with', at('a.js', "createHmac('sha256', '§');\ncreateHmac('sha256', 'WebAppData');")],
  ["Rails' master key", { 'config/master.key': `⟦${randomText('hex', 32)}⟧\n` }],
  ['a file that is named for a token', at('.vault-token', '§')],
  ['a file in a folder of secrets', at('secrets/broker', '§\n')],
  ["MongoDB's key file", { 'mongo-keyfile': `⟦${[1, 2, 3].map((seed) => randomText('b64', 64, seed)).join('\n')}⟧\n` }],
  ['not a public key', at('public.key', '¤\n')],
  ['not any other file with one word', at('REVISION', '¤\n')],
]);

test('a marked value is an error in a deployment, and its message says what marked it', async () => {
  const files = { 'broker.yaml': `kind: Secret\nstringData:\n  cookie: ${secret}\n` };
  expect(await reported(files)).toEqual(['secret/high-entropy:3']);
  const { findings } = await scanInMemory(files, { auditors: ['secrets'] });
  expect(findings[0].message).toContain('It is a value of a Kubernetes Secret.');
});
