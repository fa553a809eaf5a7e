import { broadAccess } from '../../../../src/auditors/agent-config/rules/broad-access.js';
import { testRule } from '../../../support/rule-tester.js';
import { launch } from '../files.js';

const docker = (...options) => launch('docker', 'run', ...options, 'docs:1');

testRule(broadAccess, [
  ...['/', 'C:\\'].map((path) => [`reports ${path}`, launch('node', `⟦${path}⟧`), { message: 'file system' }]),
  ...['~', '~/', '$HOME', '${userHome}', '${env:USERPROFILE}', '/Users/sam', '--dir=~'].map((path) => [
    `reports ${path}`,
    launch('node', `⟦${path}⟧`),
    { message: 'home folder' },
  ]),
  ['reports a privileged container', docker('⟦--privileged⟧')],
  ['reports the Docker socket', docker('-v', '⟦/var/run/docker.sock:/var/run/docker.sock⟧'), { message: 'socket' }],
  ['reports a mounted root', docker('⟦--volume=/:/host:ro⟧')],
  ['reports a mounted home', docker('--mount', '⟦type=bind,src=${HOME},dst=/data⟧')],
  ['reports a mounted home that the editor fills in', docker('-v', '⟦${env:HOME}:/data⟧')],
  ...['.', '~/projects/shop', '${workspaceFolder}', '/tmp'].map((path) => [`accepts ${path}`, launch('node', path)]),
  ['accepts a URL path', launch('node', '--base-path', '/')],
  ['accepts a mounted project', docker('-v', 'C:\\shop:/data', '-w', '/', '--privileged=false')],
  ["accepts the container's own root", launch('docker', 'run', 'docs:1', '/')],
]);
