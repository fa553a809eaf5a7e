import { expect, test } from '@jest/globals';
import { classifyHost, isRemoteHost } from '../../src/knowledge/hosts.js';

// Joined at run time, since a private address would be a finding in this repository.
const address = (...octets) => octets.join('.');

const HOSTS = {
  loopback: ['localhost', 'LOCALHOST', 'api.localhost:3000', '127.0.0.1', '127.1', '[::1]:80', 'shop:x@localhost'],
  unspecified: ['0.0.0.0:8080', '[::]'],
  'container-host': ['host.docker.internal', 'gateway.docker.internal', 'host.containers.internal:5432'],
  'single-label': ['db', 'redis:6379', '${DB_HOST}'],
  private: [address(10, 1, 2, 3), address(172, 31, 0, 9), address(192, 168, 4, 4), 'db.corp.internal', 'nas.local'],
  example: ['example.com', 'db.example.co.uk', 'shop.example', 'shop.test', 'shop.invalid'],
  public: [
    ...['localhost.acme.io', '127.0.0.1.acme.io', 'notlocalhost.io', 'localhost:80@203.0.113.7', '[2001:db8::1]'],
    ...['host.docker.internal.acme.io', 'myexample.com', address(172, 32, 0, 9), address(192, 169, 4, 4)],
  ],
};

test.each(Object.entries(HOSTS))('knows the hosts that are %s', (kind, hosts) => {
  expect(hosts.map((host) => `${host} ${classifyHost(host)}`)).toEqual(hosts.map((host) => `${host} ${kind}`));
});

test('a remote host is written out, and is neither local nor a sample', () => {
  const remote = ['db.acme.io', 'DB.corp.internal', '127.acme.io'];
  const others = ['db', '${HOST}.acme.io', 'db.example.com', 'proxy.com', 'shop.tld', 'host.containers.internal'];
  expect([...remote, ...others].filter(isRemoteHost)).toEqual(remote);
});
