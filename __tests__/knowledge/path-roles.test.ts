import { expect, test } from '@jest/globals';
import {
  classifyCopyOrTest,
  isDeploymentPath,
  isTestPath,
  namesDevelopmentStage,
  pathRole,
} from '../../src/knowledge/path-roles.js';

const ROLES = {
  deployment: `.env .env.local docs/.env releases/latest/a.env compose.yaml docker-compose.prod.yml terraform.tfstate infra/kubeconfig config/default.json roles/web/defaults/main.yml test.tfvars
    k8s/overlays/test/secret.yaml deploy/test.env helm/shop/values-test.yaml config/production.yml app/settings.py
    src/main/resources/application-test.yml appsettings.json .github/workflows/ci.yml`,
  server: `src/a.ts src/app/vendor/orders/route.ts src/latest/a.go contest.py inspector/a.rb docs/conf.py
    src/main/java/com/example/demo/App.java src/integrations/mail.js src/main/java/shop/vendor/Order.java src/vendor/mod.rs`,
  client: 'App/View.swift lib/main.dart web/index.html public/js/app.js src/Page.tsx app/src/main/res/values/keys.xml',
  data: 'db/dump.sql logs/boot.log data/orders.json',
  sample: `README.md docs/security.html .env.example web.example.env conf/storage.yaml.sample examples/django/settings.py
    .examples/tls/client.key demo-setups/compose.yaml api/openapi.yaml i18n/nl.json jwt.example.pem man/tool.1 COMMIT_EDITMSG TAG_EDITMSG calls.http`,
  test: `tests/a.py src/a.spec.ts a_test.go e2e/a.ts Api.Tests/A.cs src/dockerTest/a.kt servertest/a.key testcerts/server.key
    pkg/_testdata/a.key config/integrationtest.js contrib/local-environment/a.cfg .env.test phpunit.xml.dist compose.dev.yaml .devcontainer/.env test/k8s/secret.yaml charts/shop/tests/a.yaml`,
  copied: `vendor/a.go node_modules/a/b.js public/bower_components/a/package.json app/assets/vendor/a.js third_party/a.c
    services/mail/vendor/a.go public/theme/vendors/a/package.json`,
};

test.each(Object.entries(ROLES))('knows the paths whose role is %s', (role, list) => {
  const paths = list.split(/\s+/);
  expect(paths.map((path) => `${path} ${pathRole(path).role}`)).toEqual(paths.map((path) => `${path} ${role}`));
});

test('the narrow tests agree with the full one', () => {
  for (const path of Object.values(ROLES).join(' ').split(/\s+/)) {
    const { role, kind } = pathRole(path);
    const narrow = ['copied', 'fixture', 'test'].includes(kind) ? kind : 'source';
    expect([path, classifyCopyOrTest(path), isDeploymentPath(path)]).toEqual([path, narrow, role === 'deployment']);
  }
});

test.each([
  ['.env.development', true],
  ['src/main/resources/application-local.yml', true],
  ['config/dev.exs', true],
  ['.env.local', false],
  ['k8s/overlays/dev/secret.yaml', false],
  ['src/main/java/dev/shop/App.java', false],
  ['src/data/local/Store.kt', false],
])('%s sets up a development stage: %s', (path, expected) => {
  expect(namesDevelopmentStage(path)).toBe(expected);
});

test('a test path is a test, its data or its helper', () => {
  const tests = ['tests/a.py', 'src/a.spec.ts', 'pkg/testdata/a.json', 'src/test-utils.ts', 'app/test_helper.rb'];
  expect([...tests, 'src/mock/a.ts', 'src/latest.ts', 'vendor/a.go'].filter(isTestPath)).toEqual(tests);
});
