export const id = 4146;
export const ids = [4146];
export const modules = {

44146:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  Jy: () => (PUBLIC_PREFIX),
  ZP: () => (isClientCode),
  Yr: () => (isComposeName),
  DG: () => (isLive),
  _p: () => (namesDevelopmentStage),
  qY: () => (placeRole),
  kp: () => (roleOf),
  t4: () => (rolesIn)
});

var core_location = __webpack_require__(17539);
var paths = __webpack_require__(26182);
;// CONCATENATED MODULE: ./build/detect/roles/paths.js


const alternatives = (words) => `(?:${words.trim().split(/\s+/).join('|')})`;
const folder = (names, flags = '') => ({ folder: new RegExp(`/${alternatives(names)}/`, flags) });
const file = (names, flags = '') => ({ name: new RegExp(`^${alternatives(names)}$`, flags) });
const ending = (ends, flags = '') => ({ name: new RegExp(`${alternatives(ends)}$`, flags) });
const anywhere = (pattern) => [{ folder: pattern }, { name: pattern }];
const word = (words) => new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');
const SETTINGS = String.raw `\.(?:ya?ml|json5?|toml|ini|conf|cfg|config|properties|env|tfvars)`;
const COMPOSE = /^(?:docker-)?compose(?:[._-][\w.-]{1,80})?\.ya?ml$/;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');
const PRODUCTION = word('prod production staging');
const DEPLOYMENT_FOLDER = alternatives(`
  deploy(?:ments?)? k8s kubernetes helm charts kustomize overlays manifests terraform infra(?:structure)? ansible
  environments? envs stages clusters inventory inventories group_vars host_vars`);
const OPERATIONS_FOLDER = String.raw `config conf etc ops monitoring playbooks roles ecs \.ebextensions supervisor systemd cron nginx`;
const SIGNS = [
    [
        'copied',
        folder(String.raw `node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
        folder('vendor(?:ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
        folder('(?:public|static|assets|www|wwwroot)/(?:[^]{0,200}/)?vendors'),
    ],
    [
        'fixture',
        folder(String.raw `[\w.-]{0,40}fixtures?(?:__)? _{0,2}test[_-]?data_{0,2}`, 'i'),
        folder('__snapshots__ __recordings__ (?:vcr_)?cassettes', 'i'),
    ],
    [
        'test',
        folder(String.raw `[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
        ending(String.raw `[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)`),
        file(String.raw `test_\w{1,100}\.py conftest\.py`),
    ],
    [
        'test-support',
        ...anywhere(word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress benchmarks?')),
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/), // dockerTest/, TestKeys.java
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/), // Go's httptest/
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        folder('t unit suites evals? ci[-_]?config bench(?:es)? fuzz'),
        file(String.raw `phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini \.env\.ci`),
        file(String.raw `(?:jest|vitest|playwright)\.(?:config|setup)\.\w{2,3}`),
        { ...folder('settings'), ...file(String.raw `ci\.py`) },
    ],
    [
        'env-template',
        ending(String.raw `env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
        ending(String.raw `(?:^|[._-])${TEMPLATE_WORD}\.env`, 'i'),
    ],
    [
        'template',
        ending(String.raw `[._-](?:examples?|samples?|template|dist)(?:${SETTINGS}|\.(?:xml|php|py|[jt]s))?`, 'i'),
        ending(String.raw `\.(?:default|tmpl|tpl)`),
    ],
    [
        'example',
        { folder: /[/_.-](?:example|sample|demo|tutorial|quickstart)s?(?:[_-](?:app|code|config|project|setup)s?)?\//i },
        { name: word('examples? samples? demos?') },
        ending(String.raw `\.stories\.\w{2,6}`),
    ],
    [
        'documentation',
        ending(String.raw `\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw `(?:readme|manual|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        { folder: /[/_-](?:docs?|documentation|guides?|apidocs?)\//i, name: /\.(?:html?|txt|xml|ya?ml|json|sql)$/i },
        { folder: /openapi|swagger|postman/i, name: /\.(?:json|ya?ml)$/i },
        ending(String.raw `(?:openapi|swagger|postman).{0,80}\.(?:json|ya?ml)`, 'i'),
    ],
    ['commit-message', file(`${core_location/* MESSAGE_FILE */.J7} ${core_location/* TAG_MESSAGE_FILE */.mV}`)],
    ['translation', folder('i18n l10n locales? translations? langs?', 'i')],
    [
        'development',
        folder(String.raw `\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw `(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        ending(String.raw `(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`),
    ],
    ['env-file', file(String.raw `\.env(?:[._-].{0,80})? \.envrc \.dev\.vars`), ending(String.raw `\.env`)],
    [
        'pipeline',
        folder(String.raw `\.github/workflows \.circleci \.buildkite`),
        file(String.raw `\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`),
    ],
    [
        'deployment',
        ending(String.raw `\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup|hcl|nomad|bicep|bicepparam|service)`),
        { ...folder(DEPLOYMENT_FOLDER), ...ending(String.raw `${SETTINGS} \.(?:sh|ps1|j2)`) },
        file(String.raw `(?:deploy|release|publish|provision|entrypoint|user[_-]?data)[\w.-]{0,40}\.(?:sh|ps1)`),
        file(String.raw `(?:docker-)?stack[\w.-]{0,40}\.ya?ml (?:cloud-(?:init|config)|cloudbuild|buildspec)[\w.-]{0,40} Procfile`),
        { ...folder(OPERATIONS_FOLDER), ...ending(String.raw `${SETTINGS} \.(?:cron|cnf|j2)`) },
        { folder: PRODUCTION, ...ending(String.raw `${SETTINGS} \.exs \.py`) },
        ending(String.raw `(?:^|[_.-])(?:prod|production|staging)(?:[_.-].{0,80})?(?:${SETTINGS}|\.exs|\.py)`, 'i'),
        { name: COMPOSE },
        { name: /kubeconfig/ },
        file(String.raw `Dockerfile[\w.-]{0,40} values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc \.netrc`),
        file(String.raw `(?:application|bootstrap)(?:-[\w-]{1,40})?\.(?:ya?ml|properties) appsettings[\w.]{0,40}\.json`),
        file(String.raw `(?:[wW]eb|[aA]pp)[\w.]{0,40}\.config wp-config\.php settings\.py (?:secrets?|credentials)(?:${SETTINGS})?`),
        file(String.raw `(?:serverless|app|render)\.ya?ml (?:fly|wrangler|netlify)\.toml vercel\.json ecosystem\.config\.c?js`),
        { ...folder('src/main/resources'), name: /\.(?:ya?ml|properties)$/ },
    ],
    [
        'data',
        ending(String.raw `\.(?:sql|csv|tsv|jsonl|ndjson|har|log|dump|snap)`),
        { ...folder('data datasets? results reports? logs? cache'), name: /\.(?:json|xml|txt|html?)$/ },
    ],
    [
        'client',
        ending(String.raw `\.(?:swift|dart|vue|svelte|[jt]sx|(?:cs)?html?|plist|xcconfig|min\.js|js\.map)`),
        folder(String.raw `android ios androidMain iosMain src/\w{1,40}/res frontend wwwroot src/environments`),
        { ...folder('public static assets www client'), name: /\.m?[jt]s$/ },
        file(String.raw `AndroidManifest\.xml app\.json`),
    ],
];
const OWN_VENDOR_FOLDER = /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendor\//i;
const VENDOR_MODULE = /(?:^|\/)src\/(?:main\/(?:java|kotlin)\/[^]{0,400}\/vendor\/|vendor\/\w{1,80}\.rs$)/;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;
const TEST_STAGE = new RegExp(String.raw `test(?<=(?:(?:^|/)${DEPLOYMENT_FOLDER}/(?:[^/]{0,80}[_.-])?|(?:^|/)values[._-])test)(?:ing)?(?=(?:[/_.-][^]{0,200})?(?:${SETTINGS}|\.tf)$)|test(?:ing)?(?=\.(?:auto\.)?tfvars$)`, 'g');
const TEST_PROFILE = /test(?=\.)(?<=src\/main\/resources\/[^]{0,80}-test)/;
const DEVELOPMENT_STAGE = [
    /(?:^|[/_.-])(?:dev|develop|development)(?:[_.-][^/]{0,80})?$/i,
    new RegExp(String.raw `(?:^|[/_.-])local(?:[_.-][^/]{0,80})?${SETTINGS}$`, 'i'),
    /(?<!\/(?:java|kotlin|scala))(?:^|\/)(?:dev|develop|development|hack)\/|^local\//,
];
const DEPLOYED_STAGE = new RegExp(String.raw `(?:^|/)${DEPLOYMENT_FOLDER}/|\.tfvars$`);
function withoutFalseSigns(path) {
    if (!/vendor|example|test/i.test(path))
        return path;
    const isOwnVendor = VENDOR_MODULE.test(path) || (OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path));
    return (isOwnVendor ? path.replace(/\/vendor\//gi, '/') : path)
        .replace(JAVA_PACKAGE, '/')
        .replace(TEST_STAGE, 'staging')
        .replace(TEST_PROFILE, 'dev');
}
const ALL_SIGNS = SIGNS.flatMap(([kind, ...signs]) => signs.map(({ folder, name }) => ({ kind, folder, name })));
let recent = { folder: '', signs: ALL_SIGNS };
function kindOfPath(path, except) {
    const telling = withoutFalseSigns(path);
    const name = (0,paths/* nameOf */.Vb)(telling);
    const within = `/${telling.slice(0, telling.length - name.length)}`;
    if (within !== recent.folder) {
        recent = { folder: within, signs: ALL_SIGNS.filter((sign) => sign.folder?.test(within) ?? true) };
    }
    return recent.signs.find((sign) => !except?.has(sign.kind) && (sign.name?.test(name) ?? true))?.kind ?? 'source';
}
const isComposeName = (name) => COMPOSE.test(name);
function namesDevelopmentStage(path) {
    const telling = withoutFalseSigns(path);
    return DEVELOPMENT_STAGE.some((sign) => sign.test(telling)) && !DEPLOYED_STAGE.test(path);
}

;// CONCATENATED MODULE: ./build/detect/roles/regions.js


const REACH = { line: 400, nearby: 600, head: 4096, docstring: 8192, job: 8192 };
const MAX_DEPTH = 32;
const MAX_SETTINGS_BYTES = 32 * 1024;
const WRITTEN_BY_HAND = /\.(?:[cm]?[jt]sx?|vue|svelte|html?|py|ipynb|rb|go|rs|java|kts?|scala|groovy|cs|fs|vb|php|swift|dart|[chm]|cpp|cc|lua|exs?|erl|p[lm]|sh|ps1|ya?ml|toml|ini|conf|cfg|properties)$|(?:^|\/)[^./]{1,255}$/;
const COMMENT = /^\s{0,80}(?:#(?!define)|\/\/|--\s|;|<!--)/;
const BLOCK_COMMENT_FILE = /\.(?:[cm]?[jt]sx?|go|rs|java|kts?|scala|cs|php|swift|dart|[ch]|cpp|tf)$/;
const DOC_COMMENT = /^\s{0,80}(?:\/?\*\*?\s|\/\/[/!] |>>> |iex> )/;
const DOCSTRING_OPENING = [
    /@(?:module|type)?doc (?:~[sS])?$/, // Elixir
    /(?:^|(?:\)|-> .{1,200}|class \w{1,80}):\r?\n {1,80})r?$/, // Python
    /(?:examples?|documentation|\bdocs?|usage|help|description|epilog|\breturn) ?= ?r?$/i,
];
const FORM_PLACEHOLDER = /placeholder["']? ?[=:] ?\{?["'`][^"'`]{0,80}$/i;
const CALLED_AN_EXAMPLE = /(?<![a-zA-Z./@-])(?:[Ee]xamples?|[Ss]amples?|[Ff]ake|[Dd]ummy|[Mm]ock|EXAMPLE|SAMPLE|FAKE|DUMMY|MOCK|[Ff]or instance|[Ee]\.g\.)(?![a-z/-]|\.[a-z])/;
const INTRODUCES_AN_EXAMPLE = /\b(?:e\.g\.|for example|for instance|example:)\W{0,4}$/i;
const TEST_HEADING = /^(?:(?:pub )?mod \w{0,40}tests? \{|(?:async )?(?:def|fn) test_|test "|class Test[A-Z]|_?TESTS? = [[{])/;
const EXAMPLE_HEADING = /^(?:- )?["']?(?:x-)?[Ee]xamples?["']? ?[:=]|^(?:(?:export|const|let|var|val|static|final|private|public) ){1,4}(?:(?:mock|fake|sample|example|dummy|demo)[A-Z]|(?:MOCK|FAKE|SAMPLE|EXAMPLE|DUMMY|DEMO)_)/;
const DEVELOPMENT_SECTION = /^(?:test|development):/;
const DEVELOPMENT_SETTING = /\b[A-Z]{0,16}_?ENV(?:IRONMENT)?(?:=|: |\s{1,80}value: )["']?(?:test|dev|local)/;
const PRODUCTION_SETTING = /_ENV(?:IRONMENT)?(?:=|: )["']?(?:\$\{\w{1,40}:-)?prod/i;
const OPENS_AS_DEVELOPMENT = /^(?:.{0,200}\r?\n){0,3}(?:#|\/\/)[^\r\n]{0,120}\b(?:(?:test(?:ing)?|development|demo) (?:use |purposes )?only|(?:not|never) (?:use |for |for use )(?:this )?(?:in )?production|for local (?:dev|test))/i;
const LOCAL_STACK = [
    /^name: [^\n]{0,80}(?:test|dev|local)/m,
    /- ["']?\.\/?(?:src|app)?\/?:\//, // the source is mounted
    /(?:UR[IL]|ORIGINS?)(?:=|: )["']?https?:\/\/(?:localhost|127\.0\.0\.1)/,
    /DEBUG(?:=|: )["']?(?:true|1)/i,
    /mailhog|mailpit|mailcatcher|inbucket|localstack/,
];
const WRAPPED_DATA = /^(?:-----|[\w+/=-]{1,400}["'`#;,) \r]{0,8}$)/;
const CLIENT_IMPORT = /["'](?:use client|react(?:-dom|-native)?|vue|svelte|vscode|expo|@angular\/core)["']|\bimport androidx?\.|\b(?:window\.location|document\.(?:getElementById|querySelector|addEventListener))\b/;
const SERVER_IMPORT = /["']use server["']|\bimport (?:Vapor|Hummingbird)\b/;
const DEPLOYED_OBJECT = /^kind: ["']?(?:Secret|ConfigMap|Deployment|StatefulSet|CronJob)\b|\bAWS::\w|containerDefinitions|^- hosts: /m;
const API_DESCRIPTION = /^\W{0,8}(?:openapi|swagger|asyncapi)["']?: ?["']?\d/m;
const PUBLIC_PREFIX = /\b(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const DEPLOYS = /deploy|release|publish|\bprod|\bcd\.ya?ml/i;
const STARTS_SERVER = /\bservices:|localhost|127\.0\.0\.1|docker[ -](?:run|compose)|\bminikube\b/;
const CALLS_REMOTE = /\b(?:curl|ssh|scp|rsync|aws|az|gcloud|kubectl|helm|terraform|deploy|publish|upload)(?:\s|$)|environment: \w/;
const BUILDS_OR_TESTS = /test|spec|lint|build|e2e/i;
class Regions {
    #path;
    #bytes;
    #headings = [];
    #nextLine = 0;
    constructor(path, bytes) {
        this.#path = path;
        this.#bytes = bytes;
    }
    kindOfFile(kind) {
        if (kind !== 'source' && kind !== 'client' && kind !== 'deployment')
            return kind;
        const head = this.#text(0, REACH.head);
        if (OPENS_AS_DEVELOPMENT.test(head) || (isComposeName((0,paths/* nameOf */.Vb)(this.#path)) && this.#isLocalStack(head)))
            return 'development';
        if (kind === 'deployment')
            return kind;
        if (namesDevelopmentStage(this.#path) && !DEPLOYED_OBJECT.test(head))
            return 'development';
        if (this.#bytes.length > MAX_SETTINGS_BYTES && !WRITTEN_BY_HAND.test(this.#path))
            return 'data';
        if (/\.(?:ya?ml|json)$/.test(this.#path)) {
            if (DEPLOYED_OBJECT.test(head))
                return 'deployment';
            return API_DESCRIPTION.test(head) ? 'documentation' : kind;
        }
        if (SERVER_IMPORT.test(head))
            return 'source';
        return /\.(?:m?[jt]s|java|kt)$/.test(this.#path) && CLIENT_IMPORT.test(head) ? 'client' : kind;
    }
    *kindsAt(at, fileKind) {
        const [line = '', above = ''] = this.#text(at - REACH.line, at)
            .split('\n')
            .reverse();
        const headings = this.#headingsAt(at).map(({ start, indent }) => this.#text(start + indent, start + indent + 120));
        if (DOC_COMMENT.test(line) || this.#isInDocstring(at) || this.#isInCodeBlock(at))
            yield 'documentation';
        if (COMMENT.test(line) || this.#isInBlockComment(at))
            yield 'comment';
        if (headings.some((heading) => TEST_HEADING.test(heading)))
            yield 'test';
        const isExample = FORM_PLACEHOLDER.test(line) ||
            CALLED_AN_EXAMPLE.test(line.trim() ? line.slice(-120) : above) ||
            INTRODUCES_AN_EXAMPLE.test(above) ||
            headings.some((heading) => EXAMPLE_HEADING.test(heading));
        if (isExample)
            yield 'example';
        if (fileKind === 'pipeline' && !this.#jobIsRemote(at))
            yield 'test-job';
        if (PUBLIC_PREFIX.test(line.slice(-120)))
            yield 'client';
    }
    isInDevelopmentStage(at, fileKind) {
        const [top] = this.#headingsAt(at);
        if (top && DEVELOPMENT_SECTION.test(this.#text(top.start, top.start + 16)))
            return true;
        const reach = fileKind === 'env-file' ? REACH.head : REACH.nearby;
        return DEVELOPMENT_SETTING.test(this.#text(at - reach, at + reach).replace(/^ {0,80}#.*/gm, ''));
    }
    #isLocalStack(head) {
        if (/prod|staging/i.test(this.#path) || PRODUCTION_SETTING.test(head))
            return false;
        const isPassing = /^(?:packages|libs?|src|tools|contrib)\//.test(this.#path) && !head.includes('restart:');
        return isPassing || namesDevelopmentStage(this.#path) || LOCAL_STACK.some((sign) => sign.test(head));
    }
    #text(from, to) {
        return this.#bytes.toString('latin1', Math.max(0, from), to);
    }
    #headingsAt(at) {
        const bytes = this.#bytes;
        while (this.#nextLine <= at) {
            const start = this.#nextLine;
            const end = bytes.indexOf(0x0a, start);
            this.#nextLine = end < 0 ? Infinity : end + 1;
            let indent = 0;
            while (bytes[start + indent] === 0x20 || bytes[start + indent] === 0x09)
                indent++;
            const first = bytes[start + indent];
            if (first === 0x0a || first === 0x0d || first === 0x23)
                continue;
            if (indent === 0 && WRAPPED_DATA.test(this.#text(start, Math.min(start + REACH.line, this.#nextLine - 1))))
                continue;
            while ((this.#headings.at(-1)?.indent ?? -1) >= indent)
                this.#headings.pop();
            if (this.#headings.length < MAX_DEPTH)
                this.#headings.push({ start, indent });
        }
        return this.#headings;
    }
    #isInCodeBlock(at) {
        const text = this.#text(at - REACH.nearby, at);
        return text.lastIndexOf('<pre') > text.lastIndexOf('</pre');
    }
    #isInBlockComment(at) {
        const text = BLOCK_COMMENT_FILE.test(this.#path) ? this.#text(at - REACH.docstring, at) : '';
        const opening = text.lastIndexOf('/*');
        return (opening > text.lastIndexOf('*/') && /(?:^|\n)[ \t]{0,80}$/.test(text.slice(Math.max(0, opening - 81), opening)));
    }
    #isInDocstring(at) {
        const text = this.#text(at - REACH.docstring, at);
        const quotes = Math.max(text.lastIndexOf('"""'), text.lastIndexOf("'''"));
        const before = text.slice(Math.max(0, quotes - REACH.line), quotes);
        return quotes >= 0 && DOCSTRING_OPENING.some((opening) => opening.test(before));
    }
    #jobIsRemote(at) {
        const [top, second] = this.#headingsAt(at);
        const isUnder = (key) => top && key.test(this.#text(top.start, top.start + 16));
        const job = isUnder(/^jobs:/) ? second : isUnder(/^(?:env|variables):/) ? undefined : top;
        const rest = this.#text(job?.start ?? 0, (job?.start ?? 0) + REACH.job);
        const end = job ? rest.search(new RegExp(`\\n {0,${job.indent}}[^\\s#]`)) : -1;
        const text = end < 0 ? rest : rest.slice(0, end);
        const name = `${this.#path} ${job ? text.slice(0, text.indexOf('\n')) : ''}`;
        const isInput = this.#headingsAt(at).some(({ start, indent }) => this.#text(start + indent, start + indent + 5) === 'with:');
        if (isInput || DEPLOYS.test(name))
            return true;
        return (!STARTS_SERVER.test(text) &&
            (CALLS_REMOTE.test(text) || !BUILDS_OR_TESTS.test(name + text.replaceAll('latest', ''))));
    }
}

;// CONCATENATED MODULE: ./build/detect/roles/role.js
const PLACES = {
    copied: ['copied', 'in code that was copied from another project'],
    fixture: ['test', 'among test data'],
    test: ['test', 'in a test'],
    'test-support': ['test', 'in a place that is named for tests'],
    development: ['test', 'in settings for development'],
    'test-job': ['test', 'in a CI job that only builds or tests'],
    template: ['sample', 'in a template'],
    'env-template': ['sample', 'in an env template'],
    example: ['sample', 'in an example'],
    documentation: ['sample', 'in documentation'],
    comment: ['sample', 'in a comment'],
    'commit-message': ['sample', 'in the message of a commit or a tag'],
    translation: ['sample', 'among translations'],
    data: ['data', 'in a file of data'],
    'env-file': ['deployment', 'in an env file'],
    deployment: ['deployment', 'in settings that are deployed'],
    pipeline: ['deployment', 'in a CI job'],
    client: ['client', 'in code that ships to every user'],
    source: ['server', "in the project's own code or settings"],
};
function placeRole(kind) {
    const [role, where] = PLACES[kind];
    return { role, kind, where };
}

;// CONCATENATED MODULE: ./build/detect/roles/index.js






const SETTLED = ['sample', 'test', 'copied'];
const AROUND_CLIENT_CODE = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'example',
    'documentation',
    'data',
]);
const isLive = ({ role }) => role !== 'data' && !SETTLED.includes(role);
function roleOf(path) {
    return placeRole(kindOfPath(path));
}
function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || kindOfPath(path, AROUND_CLIENT_CODE) === 'client';
}
function rolesIn({ path, bytes }, except) {
    const regions = new Regions(path, bytes);
    const whole = placeRole(regions.kindOfFile(kindOfPath(path, except)));
    if (SETTLED.includes(whole.role))
        return () => whole;
    const isNamedSo = namesDevelopmentStage(path);
    return (at) => {
        const kind = [...regions.kindsAt(at, whole.kind)].find((sign) => !except?.has(sign)) ?? whole.kind;
        return { ...placeRole(kind), isDevelopmentStage: isNamedSo || regions.isInDevelopmentStage(at, whole.kind) };
    };
}


})

};
