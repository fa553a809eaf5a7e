"use strict";
exports.id = 4550;
exports.ids = [4550];
exports.modules = {

/***/ 98507:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ KeywordMatcher)
/* harmony export */ });
/** Called with a keyword's position in the matcher's list and the offset where it starts. */ /** The low five bits of a byte tell letters apart and are the same in both cases. */ const SYMBOL = 0x1f;
const GRAM = 4;
/** Four grams, two bytes apart. */ const BLOCK = 10;
/** The filter slot of a gram: four bytes read as a little-endian number. Literals keep the hot loop free of loads. */ const hashGram = (gram)=>Math.imul(gram & 0x1f1f1f1f, -0x61c8864f) >>> 13;
/** Few enough to stay in the processor's cache. */ const SLOTS = 2 ** (32 - 13);
/** Steps by two from `from`, to the first offset whose gram is in the filter or runs past the end. */ function nextCandidate(view, filter, from, length) {
    let at = from;
    for(const last = length - BLOCK; at <= last; at += 8){
        const hits = filter[hashGram(view.getInt32(at, true))] | filter[hashGram(view.getInt32(at + 2, true))] | filter[hashGram(view.getInt32(at + 4, true))] | filter[hashGram(view.getInt32(at + 6, true))];
        if (hits !== 0) break;
    }
    while(at + GRAM <= length && filter[hashGram(view.getInt32(at, true))] === 0)at += 2;
    return at;
}
/** By byte, the byte that it is compared as. */ const AS_WRITTEN = Uint8Array.from({
    length: 256
}, (_, byte)=>byte);
const IN_LOWER_CASE = AS_WRITTEN.map((byte)=>byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte);
/** A filter slot says where a keyword could start: one byte before its gram, with it, or one byte after. */ const STARTS = {
    before: 1,
    at: 2,
    after: 4
};
const HEAD = 3;
const HEADS = 2 ** (5 * HEAD);
function hashHead(bytes, at) {
    return ((bytes[at] ?? 0) & SYMBOL) << 10 | ((bytes[at + 1] ?? 0) & SYMBOL) << 5 | (bytes[at + 2] ?? 0) & SYMBOL;
}
/**
 * Finds many keywords in one pass over bytes, in time linear in their number. It hashes the four bytes at every second
 * offset into a filter, and compares keywords only where the filter says that one could start. Unlike an automaton,
 * no step waits for the one before, and there is little to build at start-up. A keyword of fewer than three bytes
 * works, but makes the filter say yes far more often.
 */ class KeywordMatcher {
    #keywords;
    #folded;
    #filter = new Uint8Array(SLOTS);
    /** By the hash of a keyword's first bytes, its place in `#groups`. The first group is empty. */ #groupByHead = new Uint16Array(HEADS);
    #groups = [
        []
    ];
    /** `ignoreCase` covers ASCII letters only. An empty keyword never matches. */ constructor(keywords, { ignoreCase = false } = {}){
        this.#folded = ignoreCase ? IN_LOWER_CASE : AS_WRITTEN;
        this.#keywords = keywords.map((keyword)=>Buffer.from(ignoreCase ? keyword.replace(/[A-Z]+/g, (capitals)=>capitals.toLowerCase()) : keyword));
        this.#keywords.forEach((keyword, index)=>{
            if (keyword.length === 0) return;
            const first = hashHead(keyword, 0);
            const count = 2 ** (5 * Math.max(0, HEAD - keyword.length));
            for(let head = first; head < first + count; head++){
                this.#groups[this.#groupByHead[head] ||= this.#groups.push([]) - 1]?.push(index);
            }
            // At an odd offset, a long keyword shows in the next gram, and a short one in the gram that starts before it.
            this.#admit(keyword, 0, STARTS.at);
            if (keyword.length > GRAM) this.#admit(keyword, 1, STARTS.before);
            else this.#admit(keyword, -1, STARTS.after);
        });
    }
    /** Visits every occurrence, overlapping ones too, by offset and then in the order of the list. */ scan(bytes, visit) {
        const { length } = bytes;
        const view = new DataView(bytes.buffer, bytes.byteOffset, length);
        for(let at = -1; (at = this.#nextStart(bytes, view, at + 1)) < length;)this.#visitAt(bytes, at, visit);
    }
    /**
   * The first offset from `from` at which a keyword could start. It is kept apart from `scan`, which V8 would otherwise
   * optimise too, with the visitor inside it, at a cost that a short scan would feel.
   */ #nextStart(bytes, view, from) {
        const { length } = bytes;
        for(let at = from & ~1;; at += 2){
            at = nextCandidate(view, this.#filter, at, length);
            // No whole gram covers the last offsets.
            if (at + GRAM > length) return Math.max(from, at - 1);
            let starts = this.#filter[hashGram(view.getInt32(at, true))];
            for(let start = at - 1; starts !== 0; start++, starts >>= 1){
                if ((starts & 1) !== 0 && start >= from && this.#groupByHead[hashHead(bytes, start)] !== 0) return start;
            }
        }
    }
    /** Adds the gram at an offset in the keyword, with every symbol in each place that lies outside it. */ #admit(keyword, offset, start) {
        let known = 0;
        let free = 0;
        for(let place = 0; place < GRAM; place++){
            const byte = keyword[offset + place];
            if (byte === undefined) free |= SYMBOL << 8 * place;
            else known |= byte << 8 * place;
        }
        const filter = this.#filter;
        // Counts down through every combination of the free bits.
        for(let bits = free;; bits = bits - 1 & free){
            filter[hashGram(known | bits)] |= start;
            if (bits === 0) return;
        }
    }
    #visitAt(bytes, at, visit) {
        const group = this.#groups[this.#groupByHead[hashHead(bytes, at)]];
        const folded = this.#folded;
        for(let member = 0; member < group.length; member++){
            const index = group[member];
            const keyword = this.#keywords[index];
            if (at + keyword.length > bytes.length) continue;
            // Keywords of one group differ most at their ends.
            let offset = keyword.length - 1;
            while(offset >= 0 && folded[bytes[at + offset]] === keyword[offset])offset--;
            if (offset < 0) visit(index, at);
        }
    }
}


/***/ }),

/***/ 6024:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dw: () => (/* binding */ isOutsideProduct),
/* harmony export */   Jy: () => (/* binding */ PUBLIC_PREFIX),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Rh: () => (/* binding */ classifyCopyOrTest),
/* harmony export */   Yr: () => (/* binding */ isComposeName),
/* harmony export */   Yy: () => (/* binding */ isCopiedPath),
/* harmony export */   ZP: () => (/* binding */ isClientCode),
/* harmony export */   _p: () => (/* binding */ namesDevelopmentStage),
/* harmony export */   br: () => (/* binding */ isInDeploymentFolder),
/* harmony export */   cO: () => (/* binding */ isTestName),
/* harmony export */   iS: () => (/* binding */ namesProduction),
/* harmony export */   kO: () => (/* binding */ isSettingsFile),
/* harmony export */   m9: () => (/* binding */ pathRole),
/* harmony export */   pZ: () => (/* binding */ isDockerfile),
/* harmony export */   qK: () => (/* binding */ classifyPath),
/* harmony export */   qY: () => (/* binding */ placeRole),
/* harmony export */   tQ: () => (/* binding */ isDeploymentPath)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
// What a file is for, by its path: a test, a sample, a deployment's settings, copied code and so on.


/** Each kind of place: its role, and the words that complete "It is \u2026" in a message. */ const PLACES = {
    copied: [
        'copied',
        'in code that was copied from another project'
    ],
    fixture: [
        'test',
        'among test data'
    ],
    test: [
        'test',
        'in a test'
    ],
    'test-support': [
        'test',
        'in a place that is named for tests'
    ],
    development: [
        'test',
        'in settings for development'
    ],
    'test-job': [
        'test',
        'in a CI job that only builds or tests'
    ],
    template: [
        'sample',
        'in a template'
    ],
    'env-template': [
        'sample',
        'in an env template'
    ],
    example: [
        'sample',
        'in an example'
    ],
    documentation: [
        'sample',
        'in documentation'
    ],
    comment: [
        'sample',
        'in a comment'
    ],
    'commit-message': [
        'sample',
        'in the message of a commit or a tag'
    ],
    translation: [
        'sample',
        'among translations'
    ],
    data: [
        'data',
        'in a file of data'
    ],
    'saved-login': [
        'deployment',
        'in a file where a tool saves its logins'
    ],
    'env-file': [
        'deployment',
        'in an env file'
    ],
    deployment: [
        'deployment',
        'in settings that are deployed'
    ],
    pipeline: [
        'deployment',
        'in a CI job'
    ],
    client: [
        'client',
        'in code that ships to every user'
    ],
    source: [
        'server',
        "in the project's own code or settings"
    ]
};
function placeRole(kind) {
    const [role, where] = PLACES[kind];
    return {
        role,
        kind,
        where
    };
}
const alternatives = (words)=>`(?:${words.trim().split(/\s+/).join('|')})`;
/** In a folder with one of these names, at any depth. */ const folder = (names, flags = '')=>({
        folder: new RegExp(`/${alternatives(names)}/`, flags)
    });
/** The file has one of these names. */ const file = (names, flags = '')=>({
        name: new RegExp(`^${alternatives(names)}$`, flags)
    });
/** The file's name ends in one of these. */ const ending = (ends, flags = '')=>({
        name: new RegExp(`${alternatives(ends)}$`, flags)
    });
/** In an archive of one of these kinds, which stands in a member's path as a folder does. */ const archive = (extensions, stem = '[^/]{1,255}')=>folder(String.raw`${stem}\.${alternatives(extensions)}`, 'i');
const anywhere = (pattern)=>[
        {
            folder: pattern
        },
        {
            name: pattern
        }
    ];
const word = (words)=>new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');
const SETTINGS = String.raw`\.(?:ya?ml|json5?|toml|ini|conf|cfg|config|properties|env|tfvars)`;
const COMPOSE = /^(?:docker-)?compose(?:[._-][\w.-]{1,80})?\.ya?ml$/;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');
const PRODUCTION = word('prod production staging');
const DEPLOYMENT_FOLDER = alternatives(`
  deploy(?:ments?)? k8s kubernetes helm charts kustomize overlays manifests terraform infra(?:structure)? ansible
  environments? envs stages clusters inventory inventories group_vars host_vars`);
/** Folders of settings that a running program reads. Unlike in a deployment folder, `test/` here holds tests. */ const OPERATIONS_FOLDER = String.raw`config conf etc ops monitoring playbooks roles ecs \.ebextensions supervisor systemd cron nginx`;
/** The first row that fits a path gives its kind. */ const PATH_PATTERNS = [
    [
        'copied',
        folder(String.raw`node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
        folder('vendor(?:ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
        folder('(?:public|static|assets|www|wwwroot)/(?:[^]{0,200}/)?vendors')
    ],
    [
        'fixture',
        folder(String.raw`[\w.-]{0,40}fixtures?(?:__)? _{0,2}test[_-]?data_{0,2}`, 'i'),
        folder('__snapshots__ __recordings__ (?:vcr_)?cassettes', 'i')
    ],
    [
        'test',
        folder(String.raw`[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
        ending(String.raw`[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)`),
        file(String.raw`test_\w{1,100}\.py conftest\.py`)
    ],
    [
        'test-support',
        ...anywhere(word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress benchmarks?')),
        {
            name: /^(?:stress|load[_-]?test)/i
        },
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/),
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/),
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        {
            folder: /^\/integration\//
        },
        folder('t unit suites evals? ci[-_]?config bench(?:es)? fuzz'),
        file(String.raw`phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini \.env\.ci`),
        file(String.raw`(?:jest|vitest|playwright)\.(?:config|setup)\.\w{2,3}`),
        {
            ...folder('settings'),
            ...file(String.raw`ci\.py`)
        }
    ],
    [
        'env-template',
        ending(String.raw`env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
        ending(String.raw`(?:^|[._-])${TEMPLATE_WORD}\.env`, 'i')
    ],
    [
        'template',
        ending(String.raw`[._-](?:examples?|samples?|template|dist)(?:${SETTINGS}|\.(?:xml|php|py|[jt]s))?`, 'i'),
        ending(String.raw`\.(?:default|tmpl|tpl)`)
    ],
    [
        'example',
        {
            folder: /[/_.-](?:example|sample|demo|tutorial|quickstart)s?(?:[_-](?:app|code|config|project|setup)s?)?\//i
        },
        {
            name: word('examples? samples? demos?')
        },
        {
            name: /^(?:Sample|Demo|Example)Data/
        },
        archive('zip [jwe]ar tar tgz gz', '(?:[^/]{0,80}[_.-])?(?:example|sample|demo)s?(?:[_.-][^/]{0,80})?'),
        ending(String.raw`\.stories\.\w{2,6}`)
    ],
    [
        'documentation',
        ending(String.raw`\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw`(?:readme|manual|rfc\d{3,5}|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        archive('docx pptx od[tp] epub'),
        // A manual's site has code and an env file of its own, and those hold real keys.
        {
            folder: /[/_-](?:docs?|documentation|guides?|apidocs?)\//i,
            name: /\.(?:html?|txt|xml|ya?ml|json|sql)$/i
        },
        {
            folder: /openapi|swagger|postman/i,
            name: /\.(?:json|ya?ml)$/i
        },
        ending(String.raw`(?:openapi|swagger|postman).{0,80}\.(?:json|ya?ml)`, 'i')
    ],
    [
        'commit-message',
        file(`${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .MESSAGE_FILE */ .J7} ${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG_MESSAGE_FILE */ .mV}`)
    ],
    [
        'translation',
        folder('i18n l10n locales? translations? langs?', 'i'),
        file(String.raw`\w{0,40}(?:[mM]essages|[lL]abels|[sS]trings)(?:_\w{2,12})?\.properties`)
    ],
    [
        'development',
        folder(String.raw`\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw`(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        file(String.raw`(?:insecure|dummy|snakeoil)[\w.-]{0,40}(?:key|rsa|\.pem|\.ppk)`),
        ending(String.raw`(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`)
    ],
    [
        'saved-login',
        file(String.raw`\.pgpass pgpass\.conf \.my\.cnf [._]netrc \.git-credentials \.[em]smtprc \.s3cfg \.htpasswd`),
        // Editors' upload plugins, and clients for FTP and databases.
        file(String.raw`sftp(?:-config(?:-alt\d?)?)?\.json ftp-sync\.json \.ftpconfig \.remote-sync\.json deployment-config\.json`),
        file(String.raw`(?:filezilla|sitemanager|recentservers|webServers)\.xml WinSCP\.ini robo(?:mongo|3t)\.json`, 'i')
    ],
    [
        'env-file',
        file(String.raw`\.env(?:[._-].{0,80})? \.envrc \.dev\.vars`),
        ending(String.raw`\.env`)
    ],
    [
        'pipeline',
        folder(String.raw`\.github/workflows \.circleci \.buildkite`),
        file(String.raw`\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`)
    ],
    [
        'deployment',
        ending(String.raw`\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup|hcl|nomad|bicep|bicepparam|service)`),
        {
            ...folder(DEPLOYMENT_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:sh|ps1|j2)`)
        },
        file(String.raw`(?:deploy|release|publish|provision|entrypoint|user[_-]?data)[\w.-]{0,40}\.(?:sh|ps1)`),
        file(String.raw`(?:docker-)?stack[\w.-]{0,40}\.ya?ml (?:cloud-(?:init|config)|cloudbuild|buildspec)[\w.-]{0,40} Procfile`),
        {
            ...folder(OPERATIONS_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:cron|cnf|j2)`)
        },
        {
            folder: PRODUCTION,
            ...ending(String.raw`${SETTINGS} \.exs \.py`)
        },
        ending(String.raw`(?:^|[_.-])(?:prod|production|staging)(?:[_.-].{0,80})?(?:${SETTINGS}|\.exs|\.py)`, 'i'),
        {
            name: COMPOSE
        },
        {
            name: /kubeconfig/
        },
        file(String.raw`Dockerfile[\w.-]{0,40} (?:[\w.-]{1,60}[._-])?values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc`),
        // The files from which a framework or a host reads its settings.
        file(String.raw`(?:application|bootstrap)(?:-[\w-]{1,40})?\.(?:ya?ml|properties) appsettings[\w.]{0,40}\.json`),
        file(String.raw`(?:[wW]eb|[aA]pp)[\w.]{0,40}\.config wp-config\.php settings\.py (?:secrets?|credentials)(?:${SETTINGS})?`),
        file(String.raw`(?:serverless|app|render)\.ya?ml (?:fly|wrangler|netlify)\.toml vercel\.json ecosystem\.config\.c?js`),
        {
            ...folder('src/main/resources'),
            name: /\.(?:ya?ml|properties)$/
        }
    ],
    [
        'data',
        ending(String.raw`\.(?:sql|csv|tsv|jsonl|ndjson|har|log|dump|snap)`),
        archive('xls[xm] ods'),
        {
            ...folder('data datasets? results reports? logs? cache'),
            name: /\.(?:json|xml|txt|html?)$/
        }
    ],
    [
        'client',
        ending(String.raw`\.(?:swift|dart|vue|svelte|[jt]sx|(?:cs)?html?|plist|xcconfig|min\.js|js\.map)`),
        folder(String.raw`android ios androidMain iosMain src/\w{1,40}/res frontend wwwroot src/environments`),
        {
            ...folder('public static assets www client'),
            name: /\.m?[jt]s$/
        },
        archive('apk aab ipa xpi vsix'),
        file(String.raw`AndroidManifest\.xml app\.json`)
    ]
];
/** A `vendor/` folder among routes or models is the application's own code about vendors, not copied code. */ const OWN_VENDOR_FOLDER = /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendor\//i;
/** No vendoring tool writes into a JVM package or a Rust crate's modules. */ const VENDOR_MODULE = /(?:^|\/)src\/(?:main\/(?:java|kotlin)\/[^]{0,400}\/vendor\/|vendor\/\w{1,80}\.rs$)/;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
/** Project generators put real applications in `com.example.demo`. */ const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;
/** A stage may be called `test`, and is deployed all the same. */ const TEST_STAGE = new RegExp(String.raw`test(?<=(?:(?:^|/)${DEPLOYMENT_FOLDER}/(?:[^/]{0,80}[_.-])?|(?:^|/)values[._-])test)(?:ing)?(?=(?:[/_.-][^]{0,200})?(?:${SETTINGS}|\.tf)$)|test(?:ing)?(?=\.(?:auto\.)?tfvars$)`, 'g');
/** Spring packs the settings of every profile into the application. */ const TEST_PROFILE = /test(?=\.)(?<=src\/main\/resources\/[^]{0,80}-test)/;
const DEVELOPMENT_STAGE = [
    /(?:^|[/_.-])(?:dev|develop|development)(?:[_.-][^/]{0,80})?$/i,
    new RegExp(String.raw`(?:^|[/_.-])local(?:[_.-][^/]{0,80})?${SETTINGS}$`, 'i'),
    // In Java and Kotlin, `dev/` is the start of a package's name.
    /(?<!\/(?:java|kotlin|scala))(?:^|\/)(?:dev|develop|development|hack)\/|^local\//
];
const DEPLOYED_STAGE = new RegExp(String.raw`(?:^|/)${DEPLOYMENT_FOLDER}/|\.tfvars$`);
/** Rewrites the parts of a path that would give it a wrong kind, such as `com/example/` or a stage named `test`. */ function removeMisleadingWords(path) {
    if (!/vendor|example|test/i.test(path)) return path;
    const isOwnVendor = VENDOR_MODULE.test(path) || OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path);
    return (isOwnVendor ? path.replace(/\/vendor\//gi, '/') : path).replace(JAVA_PACKAGE, '/').replace(TEST_STAGE, 'staging').replace(TEST_PROFILE, 'dev');
}
const ALL_PATTERNS = PATH_PATTERNS.flatMap(([kind, ...patterns])=>patterns.map(({ folder, name })=>({
            kind,
            folder,
            name
        })));
function createClassifier(patterns) {
    // The patterns that fit the last folder seen. Files arrive folder by folder, so this saves most of the matching.
    let recent = {
        folder: '',
        patterns
    };
    return (path, except)=>{
        const cleaned = removeMisleadingWords(path);
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(cleaned);
        const within = `/${cleaned.slice(0, cleaned.length - name.length)}`;
        if (within !== recent.folder) {
            recent = {
                folder: within,
                patterns: patterns.filter((pattern)=>pattern.folder?.test(within) ?? true)
            };
        }
        const found = recent.patterns.find((pattern)=>!except?.has(pattern.kind) && (pattern.name?.test(name) ?? true));
        return found?.kind ?? 'source';
    };
}
/** The first kind whose pattern fits a path, skipping the kinds in `except`. */ const classifyPath = createClassifier(ALL_PATTERNS);
/** `copied`, `fixture` or `test` where `classifyPath` says so, and else `source`. Their rows come first, so no other is tried. */ const classifyCopyOrTest = createClassifier(ALL_PATTERNS.filter(({ kind })=>[
        'copied',
        'fixture',
        'test'
    ].includes(kind)));
const isCopiedPath = (path)=>classifyCopyOrTest(path) === 'copied';
/** For a question that is asked of every file. Most fit no pattern of these kinds, and are spared all the others. */ function createKindTest(isWanted) {
    const classifyAmongWanted = createClassifier(ALL_PATTERNS.filter(({ kind })=>isWanted(placeRole(kind))));
    return (path)=>classifyAmongWanted(path) !== 'source' && isWanted(pathRole(path));
}
const isDeploymentPath = createKindTest(({ role })=>role === 'deployment');
/** Whether a file's name alone makes it a test. */ const isTestName = createKindTest(({ kind })=>kind === 'test');
const isDockerfile = (name)=>/^(?:Dockerfile|Containerfile)(?:[.-]|$)|\.[Dd]ockerfile$/.test(name);
const SETTINGS_FILE = new RegExp(String.raw`(?:${SETTINGS}|\.xml)$`);
const isSettingsFile = (path)=>SETTINGS_FILE.test(path);
const isComposeName = (name)=>COMPOSE.test(name);
const namesProduction = (path)=>PRODUCTION.test(path);
const isInDeploymentFolder = (path)=>DEPLOYED_STAGE.test(path);
/** Whether a path is for a developer's own machine, as `.env.development` is. `k8s/dev/` is deployed, so it is not. */ function namesDevelopmentStage(path) {
    const cleaned = removeMisleadingWords(path);
    return DEVELOPMENT_STAGE.some((pattern)=>pattern.test(cleaned)) && !isInDeploymentFolder(path);
}
/** Bundlers write a variable with one of these prefixes into the code that they ship. */ const PUBLIC_PREFIX = /\b(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const TEST_HELPER = /^test[-_]?(?:utils?|helpers?|setup)\./i;
const AROUND_CLIENT_CODE = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'example',
    'documentation',
    'data'
]);
/** Whether the place is a sample, a test or another project's code. */ const isOutsideProduct = ({ role })=>[
        'sample',
        'test',
        'copied'
    ].includes(role);
/** Whether the role is that of code or settings that the product runs on. */ const isLive = (place)=>place.role !== 'data' && !isOutsideProduct(place);
/** What a file is for, by its path. */ function pathRole(path) {
    return placeRole(classifyPath(path));
}
/** Whether a file is surely a test, or a test's data or helper. A word such as `mock` in its path is not enough. */ function isTestPath(path) {
    return [
        'test',
        'fixture'
    ].includes(classifyCopyOrTest(path)) || TEST_HELPER.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path));
}
/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */ function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || classifyPath(path, AROUND_CLIENT_CODE) === 'client';
}


/***/ })

};
;