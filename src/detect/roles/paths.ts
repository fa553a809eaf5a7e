import type { PlaceKind } from './role.js';

const alternatives = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;
/** A folder with one of these names, at any depth. */
const folder = (names: string, flags = '') => new RegExp(`(?:^|/)${alternatives(names)}/`, flags);
/** A file with one of these names. */
const file = (names: string, flags = '') => new RegExp(`(?:^|/)${alternatives(names)}$`, flags);
/** One of these words in any part of the path. */
const word = (words: string) => new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');

/** An application with a section about its vendors keeps it among its routes or models, not among its assets. */
const OWN_VENDOR_FOLDER =
  /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendors?\//i;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
/** A stage may be called `test` or `dev`, and is deployed all the same. */
const STAGE =
  /(?<=(?:^|\/)(?:environments?|envs|overlays|stages|clusters|inventories|inventory|group_vars|host_vars)\/)(?:test(?:ing)?|dev(?:elopment)?|demo)(?=[/.])|(?:test(?:ing)?|dev(?:elopment)?|demo)(?=\.(?:auto\.)?tfvars$)/gi;

const COMPOSE = String.raw`(?:docker-)?compose`;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');

/** The first row that fits a path gives its kind. */
const SIGNS: readonly (readonly [PlaceKind, ...RegExp[]])[] = [
  [
    'copied',
    folder(String.raw`node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
    folder('vendor(?:s|ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
  ],
  [
    'fixture',
    folder(String.raw`[\w.-]{0,40}fixtures?(?:__)? test[_-]?data __snapshots__ __recordings__ (?:vcr_)?cassettes`, 'i'),
  ],
  [
    'test',
    folder(String.raw`[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
    /[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)$/,
    file(String.raw`test_\w{1,100}\.py conftest\.py`),
  ],
  [
    'test-support',
    word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress playwright'),
    /[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/, // src/dockerTest/, TestKeys.java
    /[a-z](?<!la|con|at|pro|grea|fas|shor)tests?\//, // Go's httptest/
    /(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ca|ssl)/i,
    folder('t unit evals? ci[-_]?config benchmarks? fuzz'),
    file(String.raw`phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini settings/ci\.py \.env\.ci`),
  ],
  [
    'env-template',
    file(String.raw`[^/]{0,80}env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
    file(String.raw`(?:[^/]{0,80}[._-])?${TEMPLATE_WORD}\.env`, 'i'),
  ],
  [
    'template',
    /[._-](?:example|sample|template|dist)(?:\.(?:ya?ml|json5?|toml|ini|conf|cfg|properties|xml|php|py|[jt]s))?$/i,
    file(String.raw`(?:example|sample)[^/]{0,80}`, 'i'),
  ],
  [
    'example',
    /(?:^|[/_.-])(?:examples?|samples?|demos?|tutorials?)(?:[_-](?:apps?|code|configs?|projects?|setups?))?\//i,
  ],
  [
    'documentation',
    /\.(?:mdx?|markdown|rst|adoc|rdoc|pod)$/i,
    // A manual's site has code and an env file of its own, and those hold real keys.
    /(?:^|\/)(?:docs?|documentation|guides?)\/[^]{0,400}\.(?:html?|txt|xml|ya?ml|json|sql)$/i,
    /(?:openapi|swagger)[\w.-]{0,24}\.(?:json|ya?ml)$/i,
  ],
  ['translation', folder('i18n l10n locales? translations? langs?', 'i')],
  [
    'development',
    folder(String.raw`\.ddev \.devcontainer`),
    file(
      String.raw`${COMPOSE}[._-](?:[\w.-]{0,40}[._-])?(?:dev|develop|development|local|override|ci)(?:[._-][\w.-]{0,40})?\.ya?ml`,
    ),
    /(?:^|[/.])localhost[\w.+-]{0,16}\.(?:pem|key)$/,
  ],
  ['env-file', file(String.raw`\.env(?:[._-][^/]{0,80})? [^/]{0,80}\.env \.envrc`)],
  [
    'pipeline',
    folder(String.raw`\.github/workflows \.circleci \.buildkite`),
    file(String.raw`\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`),
  ],
  [
    'deployment',
    /\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup)$/,
    file(String.raw`${COMPOSE}[\w.-]{0,80}\.ya?ml`),
    /(?:^|[/_.-])(?:prod|production|staging)(?:[/_.-][^]{0,200})?\.(?:ya?ml|json|toml|ini|properties|conf)$/i,
  ],
  [
    'client',
    /\.(?:swift|dart|vue|svelte|html?|plist|xcconfig|min\.js)$/,
    folder('android ios androidMain iosMain src/main/res'),
    file(String.raw`AndroidManifest\.xml`),
  ],
];

/** Project generators put real applications in `com.example.demo`. */
const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;

/** The path less the words that only seem to say what it is for. */
function withoutFalseSigns(path: string): string {
  const isOwnVendor = OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path);
  return (isOwnVendor ? path.replace(/\/vendors?\//gi, '/') : path)
    .replace(JAVA_PACKAGE, '/')
    .replace(STAGE, 'staging');
}

/** Every kind that a path shows signs of, the strongest first. The last is `source`. */
export function* kindsOfPath(path: string): Generator<PlaceKind> {
  const telling = withoutFalseSigns(path);
  for (const [kind, ...patterns] of SIGNS) if (patterns.some((pattern) => pattern.test(telling))) yield kind;
  yield 'source';
}
