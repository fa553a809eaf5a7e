"use strict";
exports.id = 6245;
exports.ids = [6245];
exports.modules = {

/***/ 96245:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   offerWaivers: () => (/* binding */ offerWaivers)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14486);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96763);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63076);
/* harmony import */ var _syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76709);
/* harmony import */ var _filter_suppressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69768);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57248);
// Works out, for each finding that a report shows in full, which waiver would really silence it.









/** Each comment is tried on a copy of its file. */ const MAX_COMMENTS = 200;
const MAX_FILE_BYTES = 256 * 1024;
const MAX_INDENT = 80;
/** Not JSX, markup or a template, where a comment's form depends on what is round it. */ const OPENERS = [
    [
        /\.(?:ya?ml|toml|pyi?|rb|sh|bash|zsh|ps1|tf|tfvars|env|npmrc)$/i,
        '#'
    ],
    [
        /(?:^|\/)(?:\.env\.[^/]+|Dockerfile|requirements[\w-]*\.txt)$/,
        '#'
    ],
    [
        /\.(?:[cm]?[jt]s|go|rs|java|kts?|cs|swift|scala|dart|gradle|php|jsonc)$/i,
        '//'
    ]
];
/** A tool writes these, and would drop the comment. */ const GENERATED = /[.-]lock\.ya?ml$|\.min\.js$/;
const LONG_STRING_QUOTES = [
    /"""/g,
    /'''/g,
    /`/g
];
const HEREDOC = /<<[<~-]?[ \t]?["']?([A-Z_]+)["']?/g;
/** It errs towards yes: an `accept` entry is offered in any case. */ function mayBeInsideString(above) {
    const isOpen = (quote)=>(above.match(quote)?.length ?? 0) % 2 === 1;
    const heredoc = [
        ...above.matchAll(HEREDOC)
    ].at(-1);
    const isInHeredoc = heredoc && !above.includes(heredoc[1] ?? '', heredoc.index + heredoc[0].length);
    return isInHeredoc === true || LONG_STRING_QUOTES.some(isOpen);
}
function sourceLineFinder(file) {
    return (line)=>{
        const above = file.text.slice(0, file.lineSpan(line).start);
        const mustStayFirst = /^(?:#!|<\?)/.test(file.line(line));
        const unescaped = line > 1 ? file.line(line - 1).replace(/\\./g, '') : '';
        const leavesQuoteOpen = unescaped.split('"').length % 2 === 0;
        return mustStayFirst || above.endsWith('\\\n') || leavesQuoteOpen || mayBeInsideString(above) ? undefined : line;
    };
}
/** The scalar that holds an offset. */ function findScalar(node, offset) {
    if (offset < node.start || offset >= node.end) return undefined;
    if (node.kind === 'scalar') return node;
    const children = node.kind === 'map' ? node.entries.map(({ value })=>value) : node.items;
    const child = children.find(({ start, end })=>start <= offset && offset < end);
    return child && child !== node ? findScalar(child, offset) : undefined;
}
/** Inside a script or any other scalar of several lines, a comment would be part of the text. */ async function yamlLineFinder(file) {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(803), __webpack_require__.e(729)]).then(__webpack_require__.bind(__webpack_require__, 60803));
    try {
        const { roots, error } = parseYaml(file);
        const scalarLine = (offset)=>{
            const [scalar] = roots.flatMap((root)=>findScalar(root, offset) ?? []);
            return file.position(scalar?.start ?? offset).line;
        };
        return (line, column)=>error ? undefined : scalarLine(file.lineSpan(line).start + column - 1);
    } catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC) return ()=>undefined;
        throw error;
    }
}
function placeComment(file, { rule, at }, opener, findLine) {
    const line = findLine(at.line, at.column);
    if (line === undefined) return undefined;
    const [indent = ''] = /^[ \t]*/.exec(file.line(line)) ?? [];
    const text = `${indent}${opener} ${_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .OWN_MARKER */ .Y} ${rule.id} -- ${_core_report_js__WEBPACK_IMPORTED_MODULE_5__/* .REASON_PLACEHOLDER */ .f}`;
    const { start } = file.lineSpan(line);
    const edited = new _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .sC(file.path, `${file.text.slice(0, start)}${text}\n${file.text.slice(start)}`);
    const covers = (0,_syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreComments */ .J)(edited).some(({ firstLine, lastLine })=>firstLine === line && at.line < lastLine);
    return covers && indent.length <= MAX_INDENT ? {
        line,
        text
    } : undefined;
}
/** One comment cannot cover several places or an earlier commit, and the config or a fork may rule comments out. */ function takesComment({ lead, others }, { policy, fromFork, base }) {
    if (others.length > 0 || lead.commit || !(0,_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .findAuditor */ ._m)(lead.rule.id)) return false;
    const comment = {
        at: lead.at,
        directive: _syntax_ignore_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .OWN_MARKER */ .Y,
        reason: undefined
    };
    return (0,_filter_suppressions_js__WEBPACK_IMPORTED_MODULE_3__/* .commentApplies */ .I0)({
        ...lead,
        comment
    }, {
        policy,
        fromFork,
        hasBase: base !== undefined
    });
}
async function placeComments(hits, files) {
    const comments = new Map();
    for (const [path, inFile] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(hits, ({ at })=>at.file)){
        const [, opener] = OPENERS.find(([pattern])=>pattern.test(path)) ?? [];
        const file = opener && !GENERATED.test(path) && await files.read(path);
        if (!file || file.bytes.length > MAX_FILE_BYTES) continue;
        const findLine = _core_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .YAML_FILE */ .$l.test(path) ? await yamlLineFinder(file) : sourceLineFinder(file);
        for (const hit of inFile)comments.set(hit, placeComment(file, hit, opener, findLine));
    }
    return comments;
}
async function offerWaivers(findings, files, plan, redactor) {
    const shown = findings.filter(({ lead })=>lead.severity !== 'info').sort((a, b)=>(0,_core_severity_js__WEBPACK_IMPORTED_MODULE_8__/* .compareSeverity */ .zK)(a.lead.severity, b.lead.severity));
    const commentable = shown.filter((members)=>takesComment(members, plan)).map(({ lead })=>lead);
    const comments = await placeComments(commentable.slice(0, MAX_COMMENTS), files);
    const offers = shown.map(({ lead })=>{
        const comment = comments.get(lead);
        const offer = {
            ...comment && {
                comment
            },
            ...lead.reusesFingerprint && {
                noEntry: true
            }
        };
        return [
            (0,_core_report_js__WEBPACK_IMPORTED_MODULE_5__/* .offerKey */ .KC)(lead.rule.id, {
                ...lead.at,
                file: redactor.path(lead.at.file)
            }),
            offer
        ];
    });
    const { configFile } = plan.policy;
    return {
        ...configFile && {
            configName: (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(configFile.path)
        },
        online: plan.github !== undefined,
        byFinding: Object.fromEntries(offers)
    };
}


/***/ })

};
;