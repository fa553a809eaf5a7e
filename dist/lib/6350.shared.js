"use strict";
exports.id = 6350;
exports.ids = [6350];
exports.modules = {

/***/ 22448:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ isExploitable)
/* harmony export */ });
/* unused harmony export EXPLOITABLE_RULES */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

/**
 * Besides the `secret/` rules, those whose error means that someone can attack the repository or its users today, or
 * has. Any other rule's error means that something is broken, or is a weakness that needs a second step.
 */ const EXPLOITABLE_RULES = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  workflow/script-injection workflow/pwn-request workflow/agent-injection workflow/env-injection
  workflow/artifact-poisoning workflow/spoofable-actor workflow/compromised-action workflow/hardcoded-credentials
  lockfile/malicious-package lockfile/tarball-mismatch
  agent/plaintext-credential agent/risky-hook agent/risky-script agent/hidden-unicode agent/injected-instruction
  mcp-source/path-traversal mcp-source/command-injection mcp-source/sql-injection mcp-source/code-eval mcp-source/ssrf
  mcp-source/query-injection mcp-source/unauthenticated-transport mcp-source/poisoned-description
  mcp-design/injected-instruction mcp-design/hidden-text mcp-design/tool-shadowing
  workflow/impostor-commit workflow/repo-jacking
`);
/** `rated` is the severity that the rule gave, so that a config can neither raise hygiene to this nor lower an attack. */ function isExploitable(ruleId, rated) {
    return rated === 'error' && (ruleId.startsWith('secret/') || EXPLOITABLE_RULES.has(ruleId));
}


/***/ }),

/***/ 96350:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ createSharer),
  k: () => (/* binding */ readStoredReport),
  visitStoredReport: () => (/* binding */ visitStoredReport)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/encoding.js
var encoding = __webpack_require__(3125);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/organisation-report.js
var organisation_report = __webpack_require__(71929);
// EXTERNAL MODULE: ./build/core/paths.js
var paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/core/report.js
var report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/syntax/json-stream.js
// Reads JSON that is too long for one string. It only finds where the items of one list start and end, and leaves the
// rest to `JSON.parse`: a streaming parser written in JavaScript takes five times as long.


/** Half of the longest string that V8 can hold. */ const MAX_PIECE = 256 * 1024 * 1024;
/** Whatever writes the value out again recurses on it. */ const MAX_DEPTH = 64;
const ITEM_DEPTH = 3;
const MAX_ITEMS = 500_000;
/** How far before its list a key is sought. */ const KEY_REACH = 100;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');
/**
 * Parses a document, and hands each object in its top-level list `key` to `visit`. In the result, each of those is
 * replaced by `null`. Throws `SyntaxError` or `LimitError`.
 */ function parseJsonStream(chunks, key, visit) {
    const opensList = new RegExp(`"${key}"\\s*:\\s*$`);
    let [outline, item, tail, items] = [
        '',
        '',
        '',
        0
    ];
    let [depth, inString, isEscaped, inList] = [
        0,
        false,
        false,
        false
    ];
    const textBefore = (chunk, at)=>at < KEY_REACH ? (tail + chunk.slice(0, at)).slice(-KEY_REACH) : chunk.slice(at - KEY_REACH, at);
    for (const chunk of chunks){
        let start = 0;
        for(let at = 0; at < chunk.length; at++){
            const code = chunk.charCodeAt(at);
            if (inString) {
                inString = isEscaped || code !== QUOTE;
                isEscaped = !isEscaped && code === BACKSLASH;
            } else if (code === QUOTE) inString = true;
            else if (code === OPEN_LIST || code === OPEN_OBJECT) {
                if (++depth > MAX_DEPTH) throw new errors/* LimitError */.oC(`it is nested past the limit of ${MAX_DEPTH} levels`);
                if (depth === ITEM_DEPTH - 1) inList = code === OPEN_LIST && opensList.test(textBefore(chunk, at));
                if (depth !== ITEM_DEPTH || !inList) continue;
                outline += `${chunk.slice(start, at)}null`;
                start = at;
            } else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && depth-- === ITEM_DEPTH && inList) {
                if (++items > MAX_ITEMS) throw new errors/* LimitError */.oC(`it has more than the limit of ${(0,wording/* plural */.LS)(MAX_ITEMS, key, key)}`);
                visit(JSON.parse(item + chunk.slice(start, at + 1)));
                [item, start] = [
                    '',
                    at + 1
                ];
            }
        }
        tail = textBefore(chunk, chunk.length);
        if (inList && depth >= ITEM_DEPTH) item += chunk.slice(start);
        else outline += chunk.slice(start);
        if (Math.max(item.length, outline.length) > MAX_PIECE) {
            throw new errors/* LimitError */.oC(`one part of it is over the limit of ${(0,wording/* mebibytes */.jh)(MAX_PIECE)}`);
        }
    }
    return JSON.parse(outline);
}

// EXTERNAL MODULE: ./build/syntax/long-list.js
var long_list = __webpack_require__(55411);
// EXTERNAL MODULE: ./build/organisation/exploitable.js
var exploitable = __webpack_require__(22448);
;// CONCATENATED MODULE: ./build/organisation/stored-report.js
// Reads the reports that `org`, `merge` and `scan` saved, a repository at a time.













const MAX_REPORT_BYTES = 2 ** 31;
const CHUNK_BYTES = 64 * 1024;
const MAX_SHARDS = 10_000;
// Only what the formats and the comparison read is checked. The value is kept as it was, with any field that a later
// release adds.
const stored_report_text = schemas/* string */.YjP();
const texts = (0,long_list/* longList */.j)(stored_report_text);
const mark = schemas/* literal */.euz(true).optional();
const stored_report_severity = schemas/* enum */.k5n(severity/* SEVERITIES */.oC);
const place = {
    file: stored_report_text,
    line: schemas/* int */.Whr(),
    column: schemas/* int */.Whr(),
    endLine: schemas/* int */.Whr(),
    endColumn: schemas/* int */.Whr()
};
const finding = schemas/* object */.Ikc({
    ...place,
    ruleId: stored_report_text,
    severity: stored_report_severity,
    message: stored_report_text,
    suggestion: stored_report_text,
    fingerprint: stored_report_text,
    commit: stored_report_text.optional(),
    related: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
        ...place,
        label: stored_report_text,
        commit: stored_report_text.optional()
    })),
    instances: schemas/* int */.Whr().optional(),
    expiredWaiver: schemas/* object */.Ikc({
        reason: stored_report_text,
        expires: stored_report_text
    }).optional(),
    exploitable: mark,
    new: mark,
    owners: texts.optional(),
    credential: stored_report_text.optional(),
    members: texts.optional()
});
const waiver = schemas/* object */.Ikc({
    by: stored_report_text,
    reason: stored_report_text.optional(),
    expires: stored_report_text.optional()
});
const rules = schemas/* record */.g1P(stored_report_text, schemas/* object */.Ikc({
    summary: stored_report_text,
    why: stored_report_text,
    remedy: stored_report_text
}));
const stored_report_report = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(report/* REPORT_FORMAT */.t3),
    auditors: texts.optional(),
    scope: schemas/* object */.Ikc({
        head: stored_report_text.optional(),
        commits: schemas/* int */.Whr().optional(),
        validThrough: stored_report_text.optional(),
        notes: texts
    }),
    filesScanned: schemas/* int */.Whr(),
    summary: schemas/* record */.g1P(stored_report_severity, schemas/* int */.Whr()),
    findings: (0,long_list/* longList */.j)(finding),
    existing: (0,long_list/* longList */.j)(finding).optional(),
    ignored: (0,long_list/* longList */.j)(finding.extend({
        waiver
    })).optional(),
    rules
});
const ref = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n([
        'tag',
        'branch'
    ]),
    name: stored_report_text
});
const repository = schemas/* object */.Ikc({
    name: stored_report_text,
    url: stored_report_text.optional(),
    visibility: stored_report_text.optional(),
    owners: texts.optional(),
    report: stored_report_report.optional(),
    error: stored_report_text.optional(),
    lastReport: stored_report_report.optional(),
    optOuts: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
        key: stored_report_text,
        values: texts,
        rule: stored_report_text.optional(),
        level: stored_report_text.optional(),
        paths: texts.optional()
    })).optional(),
    inputs: schemas/* object */.Ikc({
        settings: stored_report_text,
        lookups: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
            repository: stored_report_text,
            ref: ref.optional(),
            answer: stored_report_text.nullable()
        }))
    }).optional(),
    changes: schemas/* object */.Ikc({
        commit: stored_report_text.optional(),
        fixed: (0,long_list/* longList */.j)(finding),
        silenced: (0,long_list/* longList */.j)(finding),
        rules: rules.optional()
    }).optional()
});
const count = schemas/* int */.Whr().min(0);
const counts = {
    audited: count,
    unaudited: count,
    exploitable: count,
    error: count,
    warn: count,
    info: count
};
const policy = schemas/* object */.Ikc({
    ...{
        ignore: texts,
        secretIgnore: texts,
        allowActions: texts,
        ignoreEnv: texts,
        allowedHosts: texts
    },
    ...{
        disabledRules: texts,
        locked: texts,
        rules: schemas/* record */.g1P(stored_report_text, schemas/* unknown */.L5J())
    },
    overrides: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
        paths: texts,
        rules: schemas/* record */.g1P(stored_report_text, stored_report_text)
    }))
}).partial();
const format = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(organisation_report/* ORGANISATION_FORMAT */.LA)
});
const heading = format.extend({
    organisation: stored_report_text,
    date: stored_report_text.optional(),
    shard: schemas/* object */.Ikc({
        index: schemas/* int */.Whr().min(1),
        count: schemas/* int */.Whr().min(1).max(MAX_SHARDS)
    }).optional(),
    settings: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
        policy: policy.optional(),
        auditors: texts,
        flags: texts
    })).optional(),
    listed: texts,
    previous: schemas/* object */.Ikc({
        trend: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
            date: stored_report_text.optional(),
            ...counts
        })),
        removed: (0,long_list/* longList */.j)(schemas/* object */.Ikc({
            name: stored_report_text,
            exploitable: count
        }))
    }).optional(),
    repositories: (0,long_list/* longList */.j)(schemas/* null */.chJ())
});
function notAReport(path, cause, hint) {
    return new errors/* UsageError */.eb(`${path} is not a ci-guard report: ${cause}.`, {
        hint
    });
}
function findFault(path, schema, value, ...above) {
    const [issue] = schema.safeParse(value).error?.issues ?? [];
    if (!issue) return undefined;
    const hint = issue.path.at(-1) === 'formatVersion' ? 'A newer release may have written it.' : undefined;
    return notAReport(path, `${[
        ...above,
        ...issue.path
    ].join('.') || 'its top level'} is wrong`, hint);
}
/** Reads in chunks, since a pipe has no size and a device may never end. */ function* readChunks(path) {
    let file;
    try {
        file = (0,external_node_fs_.openSync)(path, 'r');
        const { size } = (0,external_node_fs_.fstatSync)(file);
        const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
        let decoder;
        for(let total = 0; Math.max(size, total) <= MAX_REPORT_BYTES;){
            const bytes = buffer.subarray(0, (0,external_node_fs_.readSync)(file, buffer));
            if (bytes.length === 0) return;
            total += bytes.length;
            decoder ??= new TextDecoder({
                'little-endian': 'utf-16le',
                'big-endian': 'utf-16be',
                none: 'utf-8'
            }[(0,encoding/* detectUtf16 */.Al)(bytes) ?? 'none']);
            yield decoder.decode(bytes, {
                stream: true
            });
        }
        throw new Error(`it is over the limit of ${(0,wording/* mebibytes */.jh)(MAX_REPORT_BYTES)}`);
    } catch (error) {
        throw new errors/* UsageError */.eb(`Cannot read the report "${path}": ${(0,errors/* describeError */.Uc)(error)}.`);
    } finally{
        if (file !== undefined) (0,external_node_fs_.closeSync)(file);
    }
}
/** `scan` and the first release do not mark what is exploitable, and do not say which errors a config raised. */ function withInferredMarks(stored) {
    const infer = (one)=>(0,exploitable/* isExploitable */.s)(one.ruleId, one.severity) && stored.rules[one.ruleId]?.severity === 'error' ? {
            ...one,
            exploitable: true
        } : one;
    const { findings, existing, ignored } = stored;
    return {
        ...stored,
        findings: findings.map(infer),
        existing: existing.map(infer),
        ignored: ignored.map(infer)
    };
}
/** A program may have built a report itself, without the lists that it had nothing for. */ function withLists(stored) {
    const { auditors = [], existing = [], ignored = [] } = stored;
    return {
        ...stored,
        auditors,
        existing,
        ignored
    };
}
function upgrade(result) {
    const { report: stored, lastReport, inputs } = result;
    return {
        ...result,
        ...stored && {
            report: inputs ? withLists(stored) : withInferredMarks(withLists(stored))
        },
        ...lastReport && {
            lastReport: withLists(lastReport)
        }
    };
}
function parseReport(path, chunks, visit) {
    try {
        return parseJsonStream(chunks, 'repositories', visit);
    } catch (error) {
        if (error instanceof errors/* LimitError */.oC) throw notAReport(path, error.message);
        if (error.name === 'SyntaxError') throw notAReport(path, 'it is not valid JSON, and may be cut short');
        throw error;
    }
}
/**
 * Hands each repository of a report to `visit`, and returns the rest. A report of one repository is taken too, under
 * its file's name. What `visit` was given counts only if this returns.
 */ function visitStoredReport(path, visit, chunks = readChunks(path)) {
    let visited = 0;
    let fault;
    const outline = parseReport(path, chunks, (item)=>{
        fault ??= findFault(path, repository, item, 'repositories', visited++);
        if (!fault) visit(upgrade(item));
    });
    const isSingleRepository = typeof outline === 'object' && outline !== null && 'findings' in outline;
    fault = findFault(path, isSingleRepository ? stored_report_report : heading, outline) ?? fault;
    if (fault) throw fault;
    if (isSingleRepository) {
        const name = (0,paths/* baseName */.Fl)(path.replaceAll('\\', '/')).replace(/\.json$/, '');
        visit(upgrade({
            name,
            report: outline
        }));
        return {
            organisation: '',
            listed: [
                name
            ],
            missing: []
        };
    }
    const { organisation, date, shard, settings, listed, missing, previous, repositories } = outline;
    if (repositories.length !== visited) throw notAReport(path, 'repositories is wrong');
    return {
        organisation,
        date,
        shard,
        settings,
        listed,
        missing: texts.safeParse(missing).data ?? [],
        previous
    };
}
/** Thousands of repositories repeat the same rules, advice and paths, which would otherwise take half of the memory. */ function createSharer() {
    const [strings, objects] = [
        new Map(),
        new Map()
    ];
    const share = (value)=>(0,collections/* getOrCreate */.Ic)(strings, value, ()=>value);
    const shareObject = (value)=>(0,collections/* getOrCreate */.Ic)(objects, JSON.stringify(value), ()=>value);
    return (result)=>{
        const { findings = [], existing = [], rules: described = {} } = result.report ?? {};
        for (const one of [
            ...findings,
            ...existing
        ]){
            Object.assign(one, {
                ruleId: share(one.ruleId),
                file: share(one.file),
                suggestion: share(one.suggestion)
            });
            if (one.owners) Object.assign(one, {
                owners: shareObject(one.owners)
            });
            for (const at of one.related)Object.assign(at, {
                file: share(at.file),
                label: share(at.label)
            });
        }
        for (const [id, rule] of Object.entries(described))Object.assign(described, {
            [id]: shareObject(rule)
        });
        return result;
    };
}
/** The whole of a stored report. Give several reports one `share`, so that they hold what they have in common once. */ function readStoredReport(path, share = createSharer()) {
    const repositories = [];
    const stored = visitStoredReport(path, (result)=>repositories.push(share(result)));
    return (0,organisation_report/* organisationReport */.zl)(stored, repositories);
}


/***/ }),

/***/ 55411:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ longList)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

/** Like `z.array`, but it stops at the first bad item: an issue for each of millions would exhaust the memory. */ function longList(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY().check(({ value, issues })=>{
        if (!Array.isArray(value)) {
            issues.push({
                code: 'invalid_type',
                expected: 'array',
                input: value
            });
            return;
        }
        const index = value.findIndex((one)=>!item.safeParse(one).success);
        const [issue] = index < 0 ? [] : item.safeParse(value[index], {
            reportInput: true
        }).error?.issues ?? [];
        if (issue) issues.push({
            ...issue,
            path: [
                index,
                ...issue.path
            ]
        });
    });
}


/***/ })

};
;