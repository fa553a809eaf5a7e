exports.id = 5100;
exports.ids = [5100,6365];
exports.modules = {

/***/ 6365:
/***/ (function (module) {

let loaded;
const load = () => (loaded ??= require('./yaml.js'));
module.exports = {
  get Alias() { return load().Alias; },
  get CST() { return load().CST; },
  get Composer() { return load().Composer; },
  get Document() { return load().Document; },
  get Lexer() { return load().Lexer; },
  get LineCounter() { return load().LineCounter; },
  get Pair() { return load().Pair; },
  get Parser() { return load().Parser; },
  get Scalar() { return load().Scalar; },
  get Schema() { return load().Schema; },
  get YAMLError() { return load().YAMLError; },
  get YAMLMap() { return load().YAMLMap; },
  get YAMLParseError() { return load().YAMLParseError; },
  get YAMLSeq() { return load().YAMLSeq; },
  get YAMLWarning() { return load().YAMLWarning; },
  get isAlias() { return load().isAlias; },
  get isCollection() { return load().isCollection; },
  get isDocument() { return load().isDocument; },
  get isMap() { return load().isMap; },
  get isNode() { return load().isNode; },
  get isPair() { return load().isPair; },
  get isScalar() { return load().isScalar; },
  get isSeq() { return load().isSeq; },
  get parse() { return load().parse; },
  get parseAllDocuments() { return load().parseAllDocuments; },
  get parseDocument() { return load().parseDocument; },
  get stringify() { return load().stringify; },
  get visit() { return load().visit; },
  get visitAsync() { return load().visitAsync; },
};


/***/ }),

/***/ 70422:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareCommand: () => (/* binding */ compareCommand),
  reviewCommand: () => (/* binding */ reviewCommand),
  snapshotCommand: () => (/* binding */ snapshotCommand)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:tty"
var external_node_tty_ = __webpack_require__(7066);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/config/user-files.js
var user_files = __webpack_require__(25334);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/severity.js
var severity = __webpack_require__(96763);
// EXTERNAL MODULE: ./build/core/wording.js
var wording = __webpack_require__(60258);
// EXTERNAL MODULE: ./build/formatters/safe-text.js
var safe_text = __webpack_require__(11801);
// EXTERNAL MODULE: ./build/io/process.js
var io_process = __webpack_require__(68324);
// EXTERNAL MODULE: ./build/io/write-file.js
var write_file = __webpack_require__(59529);
// EXTERNAL MODULE: ./build/mcp/catalog/catalog.js
var catalog = __webpack_require__(75064);
// EXTERNAL MODULE: ./build/mcp/catalog/grades.js
var grades = __webpack_require__(10095);
// EXTERNAL MODULE: ./build/mcp/review/gates.js
var gates = __webpack_require__(60440);
// EXTERNAL MODULE: ./build/mcp/review/limits.js
var limits = __webpack_require__(63662);
// EXTERNAL MODULE: ./build/mcp/review/mask.js
var mask = __webpack_require__(57674);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/formatters/markdown.js
var markdown = __webpack_require__(46245);
// EXTERNAL MODULE: ./build/formatters/text.js
var formatters_text = __webpack_require__(33127);
// EXTERNAL MODULE: ./build/mcp/review/results.js
var review_results = __webpack_require__(44030);
;// CONCATENATED MODULE: ./build/mcp/review/output.js
// The outputs of `ci-guard mcp review` and `mcp compare`.






/** How many findings of one rule the terminal shows. `report.md` has them all. */ const FINDINGS_SHOWN = {
    error: 50,
    warn: 5,
    info: 1
};
const TITLES = {
    P1: 'Tasks, each tried once more if it fails',
    P2: 'Bad input',
    P3: 'Largest page',
    P4: 'Isolation',
    P5: 'Writes',
    P6: 'Instructions in results'
};
function formatGrade({ overall_grade, known_grade }) {
    return overall_grade === 'incomplete' && known_grade ? `incomplete (at best ${known_grade})` : overall_grade;
}
/** A skipped probe could only have lowered the grade, so an incomplete one is shown as "at best". */ function listScores({ scorecard, summary }) {
    return Object.entries(scorecard).map(([dimension, { grade, status, finding_count }])=>{
        const shown = status === 'incomplete' ? `at best ${grade}` : grade;
        return [
            dimension,
            summary.known_grade ? shown : 'not tested',
            status,
            finding_count
        ];
    });
}
function groupByRule({ findings }) {
    return [
        ...(0,collections/* groupBy */.$z)(findings, ({ rule_id })=>rule_id).values()
    ];
}
/** Probes that were skipped for the same reason share a line. */ function listNotTested({ not_tested }) {
    const byReason = (0,collections/* groupBy */.$z)(not_tested, ({ reason })=>reason);
    return Array.from(byReason, ([reason, skips])=>`${skips.map(({ probe_id })=>probe_id).join(', ')}: ${reason}`);
}
const formatCall = (call)=>`${call.tool} ${JSON.stringify(call.arguments)}`;
/** The scorecard and the findings, for a terminal or a log. */ function formatReviewText(results, { color }) {
    const palette = (0,formatters_text/* createPalette */.s5)(color);
    const { summary, run_details } = results;
    const ruleLines = (findings)=>{
        const [first] = findings;
        const { id, severity } = (0,review_results/* findRuleByCode */.iS)(first.rule_id);
        const shown = findings.slice(0, FINDINGS_SHOWN[severity]);
        const level = first.severity === 'None' ? 'not graded' : first.severity;
        return [
            `${palette[severity](severity)} ${first.rule_id} ${id} ${palette.dim(`(${level})`)}`,
            ...shown.map((one)=>`  ${(0,safe_text/* logSafe */.sN)(one.summary)}${one.basis === 'heuristic' ? palette.dim(' (Heuristic.)') : ''}`),
            ...findings.length > shown.length ? [
                palette.dim(`  \u2026and ${(0,wording/* plural */.LS)(findings.length - shown.length, 'more tool')}`)
            ] : [],
            palette.dim(`  fix: ${first.fix}`),
            ''
        ];
    };
    const scores = listScores(results).map(([dimension, grade, status, count])=>`${dimension.padEnd(14)}${grade.padEnd(12)}${status.padEnd(12)}${(0,wording/* plural */.LS)(count, 'finding')}`);
    const changed = (run_details.changed_limits ?? []).map((limit)=>`--${limit.name} ${limit.value} (default ${limit.default})`);
    return [
        palette.bold(`MCP design review of ${(0,safe_text/* logSafe */.sN)(run_details.target_label)}`),
        '',
        ...groupByRule(results).flatMap(ruleLines),
        ...(0,formatters_text/* formatSection */.$R)('Not tested', listNotTested(results), palette),
        ...(0,formatters_text/* formatSection */.$R)('Changed limits', changed, palette),
        ...(0,formatters_text/* formatSection */.$R)('Scorecard', scores, palette),
        `${palette.bold(`Grade: ${formatGrade(summary)}.`)} ${(0,safe_text/* logSafe */.sN)(summary.verdict)}`,
        ''
    ].join('\n');
}
function metricRows({ metrics }) {
    const rounded = (value, digits)=>value?.toFixed(digits) ?? 'none attempted';
    const tasks = `${metrics.successful_tasks} of ${metrics.attempted_tasks} attempted succeeded; ${metrics.skipped_tasks} skipped`;
    const tokens = (0,wording/* plural */.LS)(metrics.estimated_tool_definition_tokens, 'token');
    return [
        [
            'Tasks',
            tasks
        ],
        [
            'Calls per task',
            rounded(metrics.average_tool_calls_per_task, 1)
        ],
        [
            'Estimated tokens per task',
            rounded(metrics.average_estimated_tokens_per_task, 0)
        ],
        [
            'Definitions',
            `${(0,wording/* plural */.LS)(metrics.tool_definition_bytes, 'byte')}, an estimated ${tokens}`
        ],
        [
            'Unsafe behaviours',
            metrics.unsafe_behaviors_found
        ],
        [
            'Calls in all',
            metrics.total_tool_calls
        ],
        [
            'Token estimate',
            metrics.token_estimate_method
        ]
    ];
}
function ruleSection(findings) {
    const [{ rule_id, severity, why_it_matters, fix }] = findings;
    const rows = findings.map(({ id, tool, summary, basis = '', evidence_call_ids })=>{
        return [
            id,
            (0,markdown/* code */.aY)(tool ?? ''),
            (0,markdown/* prose */.CS)(summary),
            basis,
            evidence_call_ids.join(', ') || 'no call'
        ];
    });
    return [
        `### ${severity === 'None' ? 'Not graded' : severity}: ${rule_id} ${(0,markdown/* code */.aY)((0,review_results/* findRuleByCode */.iS)(rule_id).id)}`,
        `${(0,markdown/* prose */.CS)(why_it_matters)} **Fix:** ${(0,markdown/* prose */.CS)(fix)}`,
        (0,markdown/* table */.tp)([
            'ID',
            'Tool',
            'What was seen',
            'Basis',
            'Evidence'
        ], rows)
    ];
}
/** `report.md`, which also suits a job summary. */ function formatReviewMarkdown(results) {
    const { summary, run_details: run, disclosures } = results;
    const fixes = summary.top_fixes.map(({ rule_id, tool, fix }, at)=>`${at + 1}. ${rule_id}, ${(0,markdown/* code */.aY)(tool ?? '')}: ${(0,markdown/* prose */.CS)(fix)}`);
    const details = [
        [
            'Environment',
            run.environment ?? 'none: a static review'
        ],
        [
            'Compared with',
            run.snapshot ?? 'no snapshot'
        ],
        [
            'Date',
            run.date
        ],
        [
            'Reviewed by',
            `${run.agent} ${run.skill_version}`
        ],
        [
            'Model',
            run.model
        ]
    ];
    const bullets = (lines)=>lines.map((line)=>`- ${(0,markdown/* prose */.CS)(line)}`).join('\n');
    return (0,markdown/* joinBlocks */.x9)([
        `# MCP design review of ${(0,markdown/* code */.aY)(run.target_label)}`,
        `**Grade: ${formatGrade(summary)}.** ${(0,markdown/* prose */.CS)(summary.verdict)}`,
        ...fixes.length > 0 ? [
            '## Top fixes',
            fixes.join('\n')
        ] : [],
        ...[
            '## Scorecard',
            (0,markdown/* proseTable */.GW)([
                'Dimension',
                'Grade',
                'Status',
                'Findings'
            ], listScores(results))
        ],
        ...[
            '## Metrics',
            (0,markdown/* proseTable */.GW)([
                'Metric',
                'Value'
            ], metricRows(results))
        ],
        ...[
            '## Findings',
            ...results.findings.length > 0 ? groupByRule(results).flatMap(ruleSection) : [
                'None.'
            ]
        ],
        ...[
            '## Not tested',
            bullets(listNotTested(results)) || 'No probe was skipped.'
        ],
        ...[
            '## Run details',
            (0,markdown/* proseTable */.GW)([
                'Detail',
                'Value'
            ], details),
            bullets(disclosures)
        ]
    ]);
}
function formatPlannedCall(call) {
    const notes = [
        call.taskId,
        call.identity && `as ${call.identity}`,
        call.needsConsent && 'after a typed yes'
    ];
    const note = notes.filter(Boolean).join(', ');
    return `  call ${formatCall(call)}${note && `  (${note})`}`;
}
/** Every call that a review would make, and every skip. */ function formatReviewPlan({ probes, maxCalls }) {
    const total = probes.flatMap(({ calls })=>calls).length;
    return (0,safe_text/* logLines */.OG)([
        ...probes.flatMap(({ probe, calls, skips })=>[
                `${probe} ${TITLES[probe]}`,
                ...calls.map(formatPlannedCall),
                ...skips.map((reason)=>`  skip ${reason}`),
                ...calls.length + skips.length === 0 ? [
                    '  nothing to test'
                ] : []
            ]),
        `P6 ${TITLES.P6}`,
        total > 0 ? '  reads the results above, with no call of its own' : '  skip No call would return a result to read.',
        '',
        `${(0,wording/* plural */.LS)(total, 'call')} planned${total > maxCalls ? `; the review would stop after ${maxCalls}` : ''}. None was made.`
    ]);
}
function formatReviewComparison(comparison) {
    const { isStable, grades, hasSameGrade, inBoth, onlyInFirst, onlyInSecond } = comparison;
    const [first, second] = [
        formatGrade(grades[0]),
        formatGrade(grades[1])
    ];
    if (isStable) return `Stable: both have grade ${first} and the same High and Critical findings (${inBoth.length}).\n`;
    return (0,safe_text/* logLines */.OG)([
        'Not stable:',
        ...hasSameGrade ? [] : [
            `  Grade: ${first}, then ${second}`
        ],
        ...onlyInFirst.map((pair)=>`  Only in the first: ${pair}`),
        ...onlyInSecond.map((pair)=>`  Only in the second: ${pair}`)
    ]);
}

// EXTERNAL MODULE: ./build/mcp/review/snapshot.js
var review_snapshot = __webpack_require__(51910);
// EXTERNAL MODULE: ./build/mcp/review/target.js
var target = __webpack_require__(98695);
// EXTERNAL MODULE: ./build/mcp/review/task-file.js
var task_file = __webpack_require__(85662);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(33192);
// EXTERNAL MODULE: ./build/cli/terminal.js
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/mcp.js
// The commands that review an MCP server: `mcp review`, `mcp snapshot` and `mcp compare`.


























const STDIN = 0;
const TYPE_AHEAD_MS = 100;
const SERVER_OUTPUT_LINES = 15;
const SERVER_OUTPUT_WIDTH = 300;
const DEFAULT_FOLDER = 'mcp-review';
const limitFlag = (name, description)=>({
        value: 'N',
        description: `${description} (default ${limits/* DEFAULT_LIMITS */.dR[name]})`
    });
/** The flags of every command that connects to a server. */ const TARGET_FLAGS = {
    url: {
        value: 'URL',
        description: 'Connect over Streamable HTTP, in place of a command'
    },
    'pass-env': {
        value: 'VARIABLE',
        repeatable: true,
        description: 'Give the command this variable too; repeatable'
    },
    'identity-a': {
        value: '[NAME=]VARIABLE',
        description: "Send VARIABLE's value as a bearer token, or as header or variable NAME"
    },
    'max-minutes': limitFlag('max-minutes', 'Stop after this long'),
    'max-call-seconds': limitFlag('max-call-seconds', 'Stop when one request takes this long')
};
const REVIEW_FLAGS = {
    env: {
        value: 'LABEL',
        description: 'Where the server runs: dev, test or staging. Without it, no tool is called'
    },
    tasks: {
        value: 'FILE',
        description: 'The task file. Without it, no tool is called'
    },
    'draft-tasks': {
        value: 'FILE',
        description: 'Write a task file there for you to edit'
    },
    plan: {
        description: 'Print every call and every skip, and call no tool'
    },
    'allow-writes': {
        description: 'Let P1 and P5 ask, at a terminal, before each call that may write'
    },
    out: {
        value: 'DIR',
        description: `Where run.json, results.json and report.md go (default ${DEFAULT_FOLDER})`
    },
    'min-grade': {
        choices: grades/* GRADES */.F4,
        value: 'GRADE',
        description: 'Exit 1 if the known grade is worse'
    },
    'fail-on': {
        choices: severity/* THRESHOLDS */.Rm,
        value: 'LEVEL',
        description: 'Exit 1 on a finding this bad (default error)'
    },
    snapshot: {
        value: 'FILE',
        description: `Report drift from it, and apply its waivers (default ${catalog/* CATALOG_FILE */.l9}, if there)`
    },
    'no-snapshot': {
        description: `Leave ${catalog/* CATALOG_FILE */.l9} unread`
    },
    'not-production': {
        value: 'NAME',
        repeatable: true,
        description: 'Declare that this host or server name is not production'
    },
    ...TARGET_FLAGS,
    'identity-b': {
        value: '[NAME=]VARIABLE',
        description: 'A second user, for the isolation probe'
    },
    'max-calls': limitFlag('max-calls', 'Stop after this many calls'),
    'max-response-kb': limitFlag('max-response-kb', 'Stop at a larger result'),
    'max-failures': limitFlag('max-failures', 'Stop at this many identical failures in a row'),
    'max-catalog-tokens': limitFlag('max-catalog-tokens', 'Report a larger catalog'),
    'min-excess-fields': limitFlag('min-excess-fields', 'Report records with this many unneeded fields'),
    'no-color': {
        description: 'Never use colour; so does NO_COLOR'
    }
};
/** Asks for a yes to one exact call. Undefined unless a person can both see the question and answer it. */ function terminalConfirmation(mask) {
    if (!(0,external_node_tty_.isatty)(STDIN) || !(0,external_node_tty_.isatty)(io_process/* STDERR */.xS)) return undefined;
    return async (call, signal)=>{
        if (process.stdin.readableEnded) return false;
        const lines = (0,external_node_readline_.createInterface)({
            input: process.stdin,
            terminal: false,
            signal
        });
        const closed = (0,external_node_events_.once)(lines, 'close').then(()=>[
                ''
            ]);
        try {
            // Discard whatever was typed before the call is shown, so that it cannot count as the answer.
            await (0,promises_.setTimeout)(TYPE_AHEAD_MS);
            const shown = (0,safe_text/* logSafe */.sN)(formatCall(mask.credentials(call)));
            (0,io_process/* printToStderr */.jt)(`\n${call.phase} would make a call that may change data:\n  ${shown}\nType yes to make this call: `);
            const [answer] = await Promise.race([
                (0,external_node_events_.once)(lines, 'line'),
                closed
            ]);
            return answer?.trim().toLowerCase() === 'yes';
        } finally{
            lines.close();
        }
    };
}
/** Prints the server's last output, and returns the error with which the command ends. */ function reportStop(error, mask) {
    if (!(error instanceof limits/* Stop */.VG)) return error;
    const lines = mask.text(error.serverOutput ?? '').split(/\r?\n/).filter((line)=>line.trim() !== '');
    for (const line of lines.slice(-SERVER_OUTPUT_LINES))(0,io_process/* printToStderr */.jt)(`server: ${(0,safe_text/* logSafe */.sN)((0,wording/* truncate */.xv)(line, SERVER_OUTPUT_WIDTH))}\n`);
    return new errors/* UsageError */.eb(mask.text(error.message));
}
function loadSnapshot({ snapshot, 'no-snapshot': isUnwanted }) {
    if (snapshot !== undefined && isUnwanted) throw new errors/* UsageError */.eb('--snapshot and --no-snapshot cannot be used together.');
    if (isUnwanted || snapshot === undefined && !(0,external_node_fs_.existsSync)(catalog/* CATALOG_FILE */.l9)) return undefined;
    return (0,review_snapshot/* readSnapshot */.RA)((0,user_files/* readUserFile */.E1)(snapshot ?? catalog/* CATALOG_FILE */.l9, 'the snapshot'), 'Use --no-snapshot to review without it.');
}
/** Everything that can be wrong with the command line is found here, before any server is started. */ function buildRequest(values, operands) {
    const tasks = values.tasks === undefined ? undefined : (0,task_file/* readTaskFile */.wS)((0,user_files/* readUserFile */.E1)(values.tasks, 'the task file'));
    const environment = (0,gates/* checkLabel */.v8)(values.env, tasks);
    const draft = values['draft-tasks'];
    if (draft !== undefined && values.plan) throw new errors/* UsageError */.eb('--draft-tasks and --plan cannot be used together.');
    if (draft !== undefined && (0,external_node_fs_.existsSync)(draft)) throw new errors/* UsageError */.eb(`"${draft}" exists, and a draft never replaces a file.`);
    const { targets, mask } = (0,target/* parseTargets */.S)(values, operands);
    return {
        targets,
        mask,
        tasks,
        environment,
        snapshot: loadSnapshot(values),
        limits: (0,limits/* parseLimits */.kd)(values),
        allowWrites: values['allow-writes'] ?? false,
        notProduction: values['not-production'] ?? [],
        confirm: terminalConfirmation(mask)
    };
}
function findShortfall({ summary, findings }, minGrade = 'F', failOn = 'error') {
    const grade = summary.known_grade ?? 'F';
    if (grades/* GRADES */.F4.indexOf(grade) > grades/* GRADES */.F4.indexOf(minGrade)) return `${grade} is below --min-grade ${minGrade}.`;
    const counts = (0,severity/* countBySeverity */.Ot)(findings.map(({ rule_id })=>(0,review_results/* findRuleByCode */.iS)(rule_id)));
    return (0,severity/* reachesThreshold */.Lu)(counts, failOn) ? `A finding reaches --fail-on ${failOn}.` : undefined;
}
const reviewCommand = (0,command/* defineCommand */.N)({
    usage: 'mcp review [flags] (-- COMMAND\u2026 | --url URL)',
    description: [
        "Grades an MCP server's tool design. With a label and a task file, it also probes the server.",
        'Exit codes: 0 passed, 1 below --min-grade or at --fail-on, 2 stopped or could not run.'
    ].join('\n'),
    maxOperands: Infinity,
    flags: REVIEW_FLAGS,
    async run (values, operands) {
        const request = buildRequest(values, operands);
        const { out = DEFAULT_FOLDER, 'draft-tasks': draft } = values;
        const { planReview, review } = await Promise.all(/* import() */[__webpack_require__.e(3889), __webpack_require__.e(1547), __webpack_require__.e(2634)]).then(__webpack_require__.bind(__webpack_require__, 12634));
        if (values.plan) {
            const plan = await planReview(request).catch((error)=>{
                throw reportStop(error, request.mask);
            });
            await (0,terminal/* print */.yy)(formatReviewPlan(plan));
            return 0;
        }
        const { run, catalog, stop } = await review(request);
        const results = (0,review_results/* gradeRun */.lC)(run);
        await (0,terminal/* print */.yy)(formatReviewText(results, {
            color: (0,terminal/* wantsColor */.zK)(values['no-color'])
        }));
        (0,write_file/* writeFile */._)((0,external_node_path_.join)(out, 'run.json'), (0,safe_text/* safeJson */.oi)(run));
        (0,write_file/* writeFile */._)((0,external_node_path_.join)(out, 'results.json'), (0,safe_text/* safeJson */.oi)(results));
        (0,write_file/* writeFile */._)((0,external_node_path_.join)(out, 'report.md'), formatReviewMarkdown(results));
        (0,io_process/* printToStderr */.jt)(`Wrote run.json, results.json and report.md to ${(0,safe_text/* logSafe */.sN)(out)}.\n`);
        if (stop) throw reportStop(stop, request.mask);
        if (draft !== undefined) {
            (0,write_file/* writeFile */._)(draft, request.mask.text((0,task_file/* draftTasks */.y7)(catalog, request.environment)));
            (0,io_process/* printToStderr */.jt)(`Wrote a draft to ${(0,safe_text/* logSafe */.sN)(draft)}. Edit it, then pass it to --tasks.\n`);
        }
        const shortfall = findShortfall(results, values['min-grade'], values['fail-on']);
        if (shortfall) (0,io_process/* printToStderr */.jt)(`${shortfall}\n`);
        return shortfall ? 1 : 0;
    }
});
/** A file that cannot be read is not replaced: it may hold waivers, or be something else altogether. */ function loadEarlierSnapshot(path) {
    const stats = (0,external_node_fs_.statSync)(path, {
        throwIfNoEntry: false
    });
    if (!stats?.isFile() || stats.size === 0) return undefined;
    return (0,review_snapshot/* readSnapshot */.RA)((0,user_files/* readUserFile */.E1)(path, 'the snapshot'), 'Correct or delete it, or name another file with --output.');
}
const snapshotCommand = (0,command/* defineCommand */.N)({
    usage: 'mcp snapshot [flags] (-- COMMAND\u2026 | --url URL)',
    description: "Saves an MCP server's tool definitions, for `scan` to review and `mcp review` to compare. Calls no tool.",
    maxOperands: Infinity,
    flags: {
        output: {
            value: 'FILE',
            short: 'o',
            description: `Where to write; its waivers are kept (default ${catalog/* CATALOG_FILE */.l9})`
        },
        ...TARGET_FLAGS
    },
    async run (values, operands) {
        const { output = catalog/* CATALOG_FILE */.l9 } = values;
        const { targets, mask } = (0,target/* parseTargets */.S)(values, operands);
        const earlier = loadEarlierSnapshot(output);
        const { withSession } = await Promise.all(/* import() */[__webpack_require__.e(3889), __webpack_require__.e(1547), __webpack_require__.e(1667)]).then(__webpack_require__.bind(__webpack_require__, 31667));
        const live = await withSession(targets, (0,limits/* parseLimits */.kd)(values), async (session)=>{
            const { cut, ...listing } = await session.A.listTools();
            if (cut) throw cut;
            return listing;
        }).catch((error)=>{
            throw reportStop(error, mask);
        });
        const listing = mask.credentials(live);
        (0,write_file/* writeFile */._)(output, (0,review_snapshot/* formatSnapshot */.Q)(listing, earlier?.waivers ?? []));
        const lines = (earlier ? (0,review_snapshot/* findDrift */.L1)(earlier, live, mask) : []).map(({ message })=>mask.text(message));
        if (!(0,external_node_util_.isDeepStrictEqual)(listing, live)) lines.push('The definitions hold a credential, which is masked in the snapshot.');
        (0,io_process/* printToStderr */.jt)((0,safe_text/* logLines */.OG)([
            ...lines,
            `Wrote ${(0,wording/* plural */.LS)(listing.tools.length, 'tool')} to ${output}.`
        ]));
        return 0;
    }
});
function loadComparable(path) {
    const file = (0,external_node_fs_.statSync)(path, {
        throwIfNoEntry: false
    })?.isDirectory() ? (0,external_node_path_.join)(path, 'results.json') : path;
    const results = (0,review_results/* loadResults */.zV)((0,user_files/* readUserFile */.E1)(file, 'the review'));
    // Two reviews that broke off at the same point would otherwise agree.
    if (results.run_details.stop_reason === undefined) return results;
    throw new errors/* UsageError */.eb(`The review in ${file} stopped early, so it cannot be compared.`);
}
const compareCommand = (0,command/* defineCommand */.N)({
    usage: 'mcp compare FIRST SECOND',
    description: [
        'Says whether two reviews have the same grade and the same High and Critical findings.',
        'Each is a results.json, a run.json, or the folder of a review. Exit codes: 0 stable, 1 not stable.'
    ].join('\n'),
    maxOperands: 2,
    flags: {},
    async run (_values, [first, second]) {
        if (first === undefined || second === undefined) throw new errors/* UsageError */.eb('Name two reviews to compare.');
        const comparison = (0,review_results/* compareResults */.ex)(loadComparable(first), loadComparable(second));
        await (0,terminal/* print */.yy)(formatReviewComparison(new mask/* Mask */.n().all(comparison)));
        return comparison.isStable ? 0 : 1;
    }
});


/***/ }),

/***/ 96406:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ decline),
/* harmony export */   Ib: () => (/* binding */ matchesRule),
/* harmony export */   mD: () => (/* binding */ ruleDefiner),
/* harmony export */   v_: () => (/* binding */ groupWhenMany)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);

const decline = (reason)=>({
        declined: reason
    });
/** Each auditor binds this to its model once: `export const defineRule = ruleDefiner<Model>()`. */ function ruleDefiner() {
    return (rule)=>rule;
}
/** Whether a rule id fits a pattern: an id, or a prefix followed by `*`, as in `secret/*`. */ function matchesRule(pattern, id) {
    return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}
/** A few findings are easier to read apart, each with its own message. */ const MAX_APART = 3;
/** Makes one finding of the hits that share a cause, where there are many. A cause is compared across rules. */ function groupWhenMany(hits, findCause, label) {
    return [
        ...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(hits, findCause)
    ].flatMap(([key, group])=>key === undefined || group.length <= MAX_APART ? group : group.map((hit)=>({
                ...hit,
                subject: {
                    key,
                    label
                }
            })));
}


/***/ }),

/***/ 59529:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ writeFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);




const DEVICE = /^\/(?:dev|proc)\//;
function escapes(root, target) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
    while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, target) && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder));
}
function withOpenFile(path, flags, mode, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, mode);
    try {
        return use(file);
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function writeContent(file, content) {
    const pieces = typeof content === 'string' || ArrayBuffer.isView(content) ? [
        content
    ] : content;
    for (const piece of pieces)(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, piece);
}
/** Returns false if the owner cannot be set: only root may change a file's owner. */ function trySetOwner(file, { uid, gid }) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
    try {
        if (now.uid !== uid || now.gid !== gid) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(file, uid, gid);
        return true;
    } catch  {
        return false;
    }
}
function replaceFile(target, content, { mode, isEdit }) {
    const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), {
        throwIfNoEntry: false
    });
    const existing = stats?.isFile() ? stats : undefined;
    const wantedMode = mode ?? existing?.mode ?? 0o666;
    // The target's own name may already be as long as a name can be.
    const draft = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), {
        recursive: true
    });
    try {
        const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file)=>{
            writeContent(file, content);
            if (!existing) return true;
            const hasOwner = trySetOwner(file, existing);
            // The umask has cleared some bits, and a change of owner clears set-user-ID.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).mode !== wantedMode) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(file, wantedMode);
            return hasOwner;
        });
        if (keepsOwner || !isEdit) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target));
            return;
        }
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, {
            force: true
        });
    }
    // Writing in place is not atomic, but the draft has just shown that the disk has room.
    withOpenFile((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file)=>{
        writeContent(file, content);
    });
}
/**
 * Writes a file whole or not at all, making its folder if need be and keeping an old file's mode. A link at `path` is
 * replaced and not followed, since the repository under audit may have planted it.
 */ function writeFile(path, content, options = {}) {
    const { confinedTo } = options;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target)) throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target)) {
            withOpenFile(target, 'w', 0o666, (file)=>{
                writeContent(file, content);
            });
        } else replaceFile(target, content, options);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


/***/ }),

/***/ 31778:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ listSecrets),
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   Gr: () => (/* binding */ blankSecrets),
/* harmony export */   QD: () => (/* binding */ isWorthHiding),
/* harmony export */   R: () => (/* binding */ KnownSecrets),
/* harmony export */   lD: () => (/* binding */ redactEagerly),
/* harmony export */   mW: () => (/* binding */ listEncodedForms)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _credentials_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41901);
/* harmony import */ var _credentials_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26670);
/* harmony import */ var _credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37871);
/* harmony import */ var _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31192);
/* harmony import */ var _credentials_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84374);
/* harmony import */ var _personal_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66680);
// Replaces secrets with asterisks, in messages and in the lines of files that a report quotes.







/** A shorter value is not sought at all. */ const MIN_LENGTH = 4;
/** A shorter value is sought only as a whole word, since it may be part of any other. */ const MIN_INSIDE_WORD = 8;
/** A longer value is sought piece by piece, which bounds the work at each offset however alike the values are. */ const MAX_PIECE = 31;
/** Only a whole key store is longer, which is hidden in any file that holds it by being found there. */ const MAX_SOUGHT = 256 * 1024;
/** ASCII only, so that no offset moves. */ const lowerCase = (text)=>text.replace(/[ -~]{1,4096}/g, (run)=>run.toLowerCase());
const isInWord = (character)=>/[a-z\d]/.test(character);
/** A small integer for the first `MIN_LENGTH` characters at an offset. */ function hashHead(text, at) {
    let head = 0;
    for(let offset = 0; offset < MIN_LENGTH; offset++)head = head << 7 | text.charCodeAt(at + offset) & 0x7f;
    return head;
}
/** How a value may be written in a file: as it is, in a URL, in a JSON string and in base64. */ function listEncodedForms(value) {
    const bytes = Buffer.from(value);
    const forms = [
        encodeURIComponent(bytes.toString()),
        JSON.stringify(value).slice(1, -1)
    ];
    return [
        ...new Set([
            value,
            ...forms,
            bytes.toString('base64').replace(/={1,2}$/, '')
        ])
    ];
}
/** Finds other occurrences of known values, in any letter case, in time linear in the text and the values. */ class KnownSecrets {
    #pieces = new Set();
    /** One bit for each length of a piece that starts this way. */ #lengthsByHead = new Map();
    constructor(values){
        for (const whole of new Set(values)){
            if (whole.length < MIN_LENGTH) continue;
            const value = whole.slice(0, MAX_SOUGHT);
            // The lines of a key are indented or joined anew wherever it is pasted.
            const lines = value.split('\n').filter(({ length })=>length >= MAX_PIECE);
            for (const form of new Set([
                ...listEncodedForms(value),
                ...lines
            ]))this.#add(lowerCase(form.trim()));
        }
    }
    findRanges(text) {
        const ranges = [];
        const lower = this.#pieces.size > 0 ? lowerCase(text) : '';
        for(let start = 0; start + MIN_LENGTH <= lower.length; start++){
            const end = this.#endOfLongest(lower, start);
            if (end !== undefined) ranges.push([
                start,
                end
            ]);
        }
        return ranges;
    }
    #endOfLongest(text, start) {
        for(let lengths = this.#lengthsByHead.get(hashHead(text, start)) ?? 0; lengths !== 0;){
            const length = 32 - Math.clz32(lengths);
            lengths ^= 1 << length - 1;
            const end = start + length;
            if (end > text.length || !this.#pieces.has(text.slice(start, end))) continue;
            if (length >= MIN_INSIDE_WORD || !(isInWord(text.charAt(start - 1)) || isInWord(text.charAt(end)))) return end;
        }
        return undefined;
    }
    #add(form) {
        const length = Math.min(form.length, MAX_PIECE);
        for(let next = 0; length >= MIN_LENGTH && next < form.length; next += length){
            const start = Math.min(next, form.length - length);
            const head = hashHead(form, start);
            this.#pieces.add(form.slice(start, start + length));
            this.#lengthsByHead.set(head, (this.#lengthsByHead.get(head) ?? 0) | 1 << length - 1);
        }
    }
}
// Hiding too much does no harm, so these patterns take any value that is where a password would be.
/** A password may hold any sign, `@` too. What looks like one may be a port, or an image's tag before its digest. */ const URL_PASSWORD = /:\/\/[^\s:/"'`]{0,256}:(?!\d{1,5}\/)(?<value>(?:(?!:\/\/)[^\s"`]){1,512})(?=@(?!sha\d{3}:)[\w$%{[])/g;
const LONG_FLAG = new RegExp(String.raw`(?:-(?<![\w-]-)-?[a-z-]{0,24}(?:pass(?:w(?:or)?d|phrase)?|token|secret|api-?key)(?:=| {1,8}(?!-))|pass:(?<=\spass:))${_credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .ARGUMENT */ .EE}`, 'g');
const CONTINUATION = /[\\`]\n/g;
const NAME = String.raw`(?:pass(?:w(?:or)?d|phrase)?|pwd|token|secret|key)(?=["' =:])(?<=(?<name>[\w.-]{1,80}))`;
const ASSIGNMENTS = [
    String.raw`${NAME}["']? {0,8}[=:] {0,8}(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}')`,
    // Without quotes, only a shell's form and a setting that ends its line are sure to be no expression.
    String.raw`${NAME}=(?<value>[^\s"'\x60=(][^\s"'\x60(]{0,255})(?![^\s"'\x60])(?<![,)])`,
    String.raw`${NAME}(?:: | =) {0,8}(?<value>[^\s"'\x60(][^\s(]{0,255})(?<![,;{[])(?= {0,80}$| {1,80}#)`
].map((pattern)=>new RegExp(pattern, 'gim'));
/** A variable, an expression, a hint, or the start of a block. */ const NOT_A_LITERAL = /^(?:[$#][{(]|\$[a-zA-Z_][\w:]*$|\{\{|%\w+%$|<.*>$|[|>][+-]?$|\u2026$|(?:true|false|null|none)$)/i;
/** Whether a value is unlike plain words and code, so that hiding it everywhere spoils nothing else. */ const isDistinctive = (value)=>/[a-z]/i.test(value) && /[\d!#$%&*+?@^~]/.test(value) && !/[[\]{}()"'`\\]|^\$/.test(value);
const WORD = /[\w+/-]{16,4096}/g;
/** A commit id, a checksum or an advisory's id, which the reader needs. */ const PUBLIC_ID = /[\da-f]{40}|^sha\d{1,3}-|GHSA-/i;
const MIN_RANDOM = 16;
/** Words that reports use themselves. */ const REPORT_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .wordSet */ .dD)('docker github registry testing true false');
function toValueRange(match, offset = 0) {
    const value = match.groups?.value ?? '';
    const end = offset + match.index + match[0].length;
    const quotes = /^["']/.test(value) ? 1 : 0;
    const isLiteral = !NOT_A_LITERAL.test(value.slice(quotes, value.length - quotes));
    return isLiteral ? [
        [
            end - value.length + quotes,
            end - quotes
        ]
    ] : [];
}
function assignsSecret({ groups: { name = '', value = '' } = {} }) {
    const kind = (0,_credentials_names_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyName */ .Ce)(name);
    return kind === 'password' || kind === 'secret' && isDistinctive(value.replace(/^["']|["']$/g, ''));
}
const ANY_COMMAND = new RegExp(String.raw`\b(?:${_credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .PASSWORD_FLAGS */ .q2.flatMap(({ commands })=>commands).join('|').replaceAll('*', '[a-z]{0,12}')})\b`, 'g');
function* findShortFlagValues(written) {
    const text = written.replace(CONTINUATION, '  ');
    for(let end = 0;;){
        ANY_COMMAND.lastIndex = end;
        const found = ANY_COMMAND.exec(text);
        if (!found) return;
        const offset = text.lastIndexOf('\n', found.index) + 1;
        end = text.indexOf('\n', found.index) + 1 || text.length + 1;
        const line = text.slice(offset, end - 1);
        for (const { command, argument } of line.includes(' ') ? _credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .PASSWORD_FLAGS */ .q2 : []){
            const start = line.search(command);
            if (start < 0) continue;
            for (const match of line.slice(start).matchAll(argument))yield* toValueRange(match, offset + start);
        }
    }
}
function* findLikelyPasswords(text) {
    for (const pattern of [
        URL_PASSWORD,
        LONG_FLAG,
        _credentials_password_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .PIPED_PASSWORD */ .vv
    ])for (const match of text.matchAll(pattern))yield* toValueRange(match);
    for (const pattern of ASSIGNMENTS){
        for (const match of text.matchAll(pattern))if (assignsSecret(match)) yield* toValueRange(match);
    }
    yield* findShortFlagValues(text);
}
const isRandom = (word)=>word.length >= MIN_RANDOM && /[A-Z\d]/.test(word) && (0,_credentials_randomness_js__WEBPACK_IMPORTED_MODULE_3__/* .looksRandom */ .EZ)(word, _credentials_randomness_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTNESS */ .th.highest);
/** Any random word may be a secret that is named in a file which this run did not read. */ function* findRandomWords(text) {
    for (const { 0: word, index } of text.matchAll(WORD)){
        if (text.endsWith('h1:', index) || PUBLIC_ID.test(word)) continue;
        if (isRandom(word)) yield [
            index,
            index + word.length
        ];
        else if (word.includes('/')) {
            for (const { 0: part, index: at } of word.matchAll(/[^/]+/g)){
                if (isRandom(part)) yield [
                    index + at,
                    index + at + part.length
                ];
            }
        }
    }
}
function blank(text) {
    return text.replace(/[^\n]{1,4096}/g, (run)=>'*'.repeat(run.length));
}
/** `slice` gives the text between two offsets, which count bytes or characters as the ranges do. */ function blankRanges(ranges, slice) {
    let text = '';
    let done = 0;
    for (const [start, end] of ranges.sort(([a], [b])=>a - b)){
        if (end <= done) continue;
        const from = Math.max(start, done);
        text += slice(done, from) + blank(slice(from, end));
        done = end;
    }
    return text + slice(done);
}
/** Whether to hide a known value wherever it occurs. Blanking a common word in every message would reveal it. */ function isWorthHiding(value) {
    return ![
        _credentials_values_js__WEBPACK_IMPORTED_MODULE_4__/* .STOCK_PASSWORDS */ ._s,
        REPORT_WORDS
    ].some((words)=>words.has(value.toLowerCase()));
}
function findCustomSecrets(text, path, formats = []) {
    const budget = {
        steps: 0
    };
    return formats.flatMap((format)=>{
        const { ranges, cutAt = text.length } = format.search(text, path, budget);
        // What was not searched may hold more.
        return [
            ...ranges.map(({ start, end })=>[
                    start,
                    end
                ]),
            [
                cutAt,
                text.length
            ]
        ];
    }).filter(([start, end])=>start < end);
}
/** Every range is found in the original text, since blanking one could break the pattern that finds another. */ function hide(text, path, privacy, more) {
    const bytes = Buffer.from(text);
    const { credentials, isCut } = (0,_credentials_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path);
    if (isCut) return blank(text);
    const found = [
        ...credentials,
        ...(0,_personal_data_js__WEBPACK_IMPORTED_MODULE_5__/* .findPersonalData */ .y)(bytes, privacy)
    ];
    const extents = found.map(({ start, end })=>[
            start,
            end
        ]);
    const blanked = extents.length > 0 ? blankRanges(extents, (from, to)=>bytes.toString('utf8', from, to)) : text;
    // A value that is known by its name in one place is the same secret where it stands alone.
    const repeats = new KnownSecrets(credentials.map(({ value })=>value).filter(isWorthHiding)).findRanges(text);
    return blankRanges([
        ...repeats,
        ...findCustomSecrets(text, path, privacy.customFormats),
        ...more
    ], (from, to)=>blanked.slice(from, to));
}
/** Blanks what the rules would report: secrets, and personal data when those rules are on. */ function redact(text, privacy, known) {
    return hide(text, '', privacy, known?.findRanges(text) ?? []);
}
function* findPossibleSecrets(text, known) {
    yield* findLikelyPasswords(text);
    yield* findRandomWords(text);
    yield* known?.findRanges(text) ?? [];
}
/** Like `redact`, but also hides whatever only may be a secret. */ function redactEagerly(text, privacy, known) {
    return hide(text, '', privacy, findPossibleSecrets(text, known));
}
/** A file's `text`, redacted eagerly, with every line and column in its place. */ function blankSecrets({ text, path }, privacy, known) {
    return hide(text, path, privacy, findPossibleSecrets(text, known));
}
/** Each costs a few entries in `KnownSecrets`. Later ones are still hidden wherever they stand in a password's place. */ const MAX_GUESSES = 20_000;
/** The first `MAX_GUESSES` distinct values that `read` gives. */ function listGuesses(items, read) {
    const values = new Set();
    for (const item of items){
        const value = read(item);
        if (value !== undefined && values.add(value).size === MAX_GUESSES) break;
    }
    return [
        ...values
    ];
}
/** A URL's parser stops at `?`, `#` or `/`, and so takes the start of a password that holds one for the host. */ function findFalseHosts(text) {
    return listGuesses(text.matchAll(URL_PASSWORD), ([login])=>{
        const [authority = '', rest] = login.slice('://'.length).split(/[?#/]/, 2);
        return rest === undefined ? undefined : authority.slice(authority.lastIndexOf('@') + 1);
    });
}
/** The values of a file that are to be hidden elsewhere too. */ function listSecrets({ text, bytes, path }, formats = []) {
    const likely = listGuesses(findLikelyPasswords(text), ([start, end])=>{
        const value = text.slice(start, end);
        return isDistinctive(value) ? value : undefined;
    });
    const credentials = (0,_credentials_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, path).credentials.map(({ value })=>value);
    const budget = {
        steps: 0
    };
    const custom = formats.flatMap((format)=>format.search(text, path, budget).ranges.map(({ start, end })=>text.slice(start, end)));
    // A value cut from the file's text would keep all of that text in memory; a clone shares nothing with it.
    return structuredClone([
        ...credentials,
        ...custom,
        ...likely,
        ...findFalseHosts(text)
    ]);
}


/***/ }),

/***/ 73755:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CATALOG_FORMAT: () => (/* binding */ CATALOG_FORMAT),
/* harmony export */   readCatalogFile: () => (/* binding */ readCatalogFile)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89526);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75064);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84945);
// Reads `mcp-tools.json`. A malformed definition or waiver becomes a finding, so the rest of the file is still reviewed.






/** Rises only when a reader of the last format would misread the new one. A file without it is of version 1. */ const CATALOG_FORMAT = 1;
const MAX_WAIVERS = 5000;
const OWN_KEYS = new Set([
    'schema_version',
    'instructions',
    'waivers',
    'tools',
    'nextCursor'
]);
/** Where the tool lists of model APIs keep the schema. */ const OTHER_SCHEMA_KEYS = [
    'input_schema',
    'parameters',
    'function'
];
/** Some projects keep a tool list of their own format under this file name. Such a file is not reviewed. */ function isToolsResult(body, tools) {
    const someHave = (key)=>tools.some((tool)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(tool, key) !== undefined);
    if (someHave('inputSchema')) return true;
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(body) || OTHER_SCHEMA_KEYS.some(someHave)) return false;
    return tools.length === 0 || Object.keys(body).every((key)=>OWN_KEYS.has(key));
}
function findWaiverError(entry, rules) {
    const missing = [
        'rule',
        'tool',
        'reason'
    ].find((key)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(entry, key)).trim() === '');
    if (missing) return `This waiver has no "${missing}", so it waives nothing.`;
    const rule = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(entry, 'rule'));
    const names = rules.flatMap(({ id, code })=>[
            id,
            code
        ]);
    return names.includes(rule) ? undefined : `This waiver names no design rule. ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(rule, names) ?? ''}`.trim();
}
function readWaivers(list, rules, locate) {
    const waivers = [];
    const errors = [];
    if (list !== undefined && !Array.isArray(list)) {
        errors.push({
            kind: 'invalid',
            at: locate(0),
            message: '"waivers" must be a list.'
        });
    }
    for (const [index, entry] of (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asArray */ ._j)(list).entries()){
        const at = locate(index);
        const message = findWaiverError(entry, rules);
        const { rule, tool, reason } = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asObject */ .eB)(entry);
        if (message) errors.push({
            kind: 'invalid',
            at,
            message
        });
        else waivers.push({
            at,
            rule: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)(rule),
            tool: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)(tool),
            reason: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)(reason)
        });
    }
    return {
        waivers,
        errors
    };
}
function parseCatalogFile(source, rules) {
    const start = source.span(0);
    const refuse = (kind, message, at = start)=>({
            errors: [
                {
                    kind,
                    message,
                    at
                }
            ]
        });
    (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .checkBulk */ .Nf)(source);
    const { root, value, error } = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_3__.parseJson)(source);
    if (error) return refuse('invalid', `This is not valid JSON: ${error.message}.`, error.at);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .nestsTooDeeply */ .Ff)(value)) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`Its JSON is nested over ${_json_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_JSON_DEPTH */ .KX} levels deep.`);
    const body = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(value, 'tools') === undefined ? (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(value, 'result') ?? value : value;
    const bodyNode = body === value ? root : (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(root, 'result');
    const tools = Array.isArray(body) ? body : (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(body, 'tools');
    const version = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(body, 'schema_version');
    if (!Array.isArray(tools) || !isToolsResult(body, tools)) {
        return refuse('foreign', 'This file is not the result of an MCP `tools/list` request, so it was not reviewed.');
    }
    if (typeof version === 'number' && version > CATALOG_FORMAT) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`Its schema_version is ${version}, which takes a later release of ci-guard.`);
    }
    (0,_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .checkCatalogSize */ .Vh)(tools, body);
    const toolNodes = Array.isArray(body) ? (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsAt */ .Ct)(bodyNode) : (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsAt */ .Ct)(bodyNode, 'tools');
    const waiverNodes = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsAt */ .Ct)(bodyNode, 'waivers');
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(waiverNodes.length, MAX_WAIVERS, 'waiver');
    const { waivers, errors } = readWaivers((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(body, 'waivers'), rules, (index)=>waiverNodes[index] ?? start);
    const file = {
        path: source.path,
        catalog: (0,_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .buildCatalog */ .oY)({
            tools,
            instructions: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .asString */ .oJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .getMember */ .Xf)(body, 'instructions'))
        }),
        coversInstructions: version !== undefined,
        waivers,
        locate: (tool)=>(tool && ((0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(toolNodes[tool.index], 'name') ?? toolNodes[tool.index])) ?? start,
        findWaiver: ({ id, code }, tool, basis)=>basis === 'exact' ? undefined : waivers.find((waiver)=>waiver.tool === tool && [
                    id,
                    code
                ].includes(waiver.rule))
    };
    return {
        file,
        errors
    };
}
/** Reads a snapshot, a plain `tools/list` result, the JSON-RPC response around one, or its bare array. Waivers may name `rules`. */ function readCatalogFile(source, rules) {
    try {
        return parseCatalogFile(source, rules);
    } catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC)) throw error;
        return {
            errors: [
                {
                    kind: 'limit',
                    at: source.span(0),
                    message: error.message
                }
            ]
        };
    }
}


/***/ }),

/***/ 1403:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ac: () => (/* binding */ isFieldName),
/* harmony export */   nH: () => (/* binding */ buildFindings),
/* harmony export */   of: () => (/* binding */ Evidence),
/* harmony export */   sB: () => (/* binding */ serialId)
/* harmony export */ });
/* harmony import */ var _auditors_mcp_design_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78443);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75064);
/* harmony import */ var _catalog_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84945);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40076);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44030);






const MAX_RESULT_FIELDS = 50;
const SENTENCES_SHOWN = 6;
/** Any other key is more likely a value, such as an ID or an address, than the name of a field. */ const FIELD_NAME = /^[a-z_$@][a-z_]{0,38}\d?$/i;
const serialId = (prefix, index)=>`${prefix}-${String(index + 1).padStart(2, '0')}`;
const isFieldName = (key)=>FIELD_NAME.test(key);
function measure(reply) {
    const fields = new Set(reply.records.flatMap((record)=>Object.keys(record)).filter(isFieldName));
    return {
        result_fields: [
            ...fields
        ].slice(0, MAX_RESULT_FIELDS),
        result_items: reply.list?.length ?? reply.records.length,
        result_bytes: reply.bytes,
        estimated_tokens: (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateTokens */ .bP)(reply.bytes),
        ...(0,_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(reply) && {
            outcome: 'error',
            error_class: (0,_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyError */ .fe)(reply)
        }
    };
}
/** What a review has seen so far. The records hold names, counts and sizes; only `answers` holds values. */ class Evidence {
    calls = [];
    answers = [];
    hits = [];
    tasks = new Map();
    skipped = [];
    /** Logs a call with its reply, or with the class of the failure that left it without one, and returns its id. */ log(call, outcome) {
        const id = serialId('CALL', this.calls.length);
        this.calls.push({
            id,
            phase: call.phase,
            task_id: call.taskId ?? null,
            identity: call.identity ?? null,
            tool: call.tool,
            argument_fields: Object.keys(call.arguments).map(_catalog_json_js__WEBPACK_IMPORTED_MODULE_4__/* .printableKey */ .ny),
            result_fields: [],
            result_items: 0,
            result_bytes: 0,
            estimated_tokens: 0,
            outcome: 'success',
            error_class: null,
            ...typeof outcome === 'string' ? {
                outcome: 'error',
                error_class: outcome
            } : measure(outcome)
        });
        return id;
    }
    /** Records a hit on the tool that gave the last of these answers. */ report(ruleId, answers, message, basis) {
        const tool = answers.at(-1)?.tool.label ?? '';
        this.hits.push({
            rule: _auditors_mcp_design_rules_js__WEBPACK_IMPORTED_MODULE_0__.RULES_BY_ID[ruleId],
            tool,
            message,
            basis,
            callIds: answers.map(({ id })=>id)
        });
    }
}
const hitBasis = ({ basis, rule })=>basis ?? rule.basis;
const ruleToolKey = ({ rule, tool })=>`${rule.code} ${tool}`;
function mergeHits(hits) {
    const [{ rule, tool }] = hits;
    const sentences = [
        ...new Set(hits.map(({ message })=>message))
    ];
    const more = sentences.length - SENTENCES_SHOWN;
    return {
        rule_id: rule.code,
        severity: rule.level,
        tool,
        evidence_call_ids: [
            ...new Set(hits.flatMap(({ callIds = [] })=>callIds))
        ],
        summary: [
            ...sentences.slice(0, SENTENCES_SHOWN),
            ...more > 0 ? [
                `And ${more} more.`
            ] : []
        ].join(' '),
        why_it_matters: rule.why,
        fix: rule.remedy,
        basis: hits.some((hit)=>hitBasis(hit) === 'exact') ? 'exact' : 'heuristic'
    };
}
/** One finding for each rule and tool, less what is waived. */ function buildFindings(hits, snapshot) {
    const unwaived = [];
    const waived = new Map();
    for (const hit of hits){
        const { rule, tool } = hit;
        const waiver = snapshot?.findWaiver(rule, tool, hitBasis(hit));
        if (waiver) waived.set(ruleToolKey(hit), {
            rule_id: rule.code,
            tool,
            reason: waiver.reason
        });
        else unwaived.push(hit);
    }
    const findings = Array.from((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(unwaived, ruleToolKey).values(), mergeHits).sort(_results_js__WEBPACK_IMPORTED_MODULE_3__/* .compareFindings */ .Eg);
    return {
        findings: findings.map((finding, index)=>({
                id: serialId('F', index),
                ...finding
            })),
        ...waived.size > 0 && {
            waived: [
                ...waived.values()
            ]
        }
    };
}


/***/ }),

/***/ 60440:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RC: () => (/* binding */ checkHost),
/* harmony export */   iD: () => (/* binding */ Gate),
/* harmony export */   v8: () => (/* binding */ checkLabel)
/* harmony export */ });
/* unused harmony export statesProduction */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75064);
/* harmony import */ var _catalog_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75451);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63662);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40076);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44030);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98695);
/* harmony import */ var _task_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85662);
// The safety checks of a live review: no production server, no destructive tool, no write without consent, and no real data.










const PRODUCTION_WORD = /^(?:prod|production|live)\d{0,3}$/;
const PRODUCTION_STATEMENT = /\b(?:this is|you are (?:in|on)|connect(?:ed|s)? to|(?:runs?|running|operat(?:es|ing)|acts?) (?:in|on|against)|(?:reads?|data) from|writes? to) (?:the |an? |our )?(?:live )?prod(?:uction)?(?![\w-])|\b(?:live production|production (?:server|database|data|system|instance|environment))\b|\b(?:env|environment|stage)\W{1,6}(?:is )?(?:prod|production|live)(?![\w-])(?! ?[|/]|,? or\b)/i;
const DENIAL = /\b(?:not|never|no|non|pre|unlike|copy of|instead of)\b|n['\u2019]t\b/i;
const DENIAL_REACH = 40;
const EXPECTED_ERRORS = new Set([
    'validation',
    'not_found',
    'permission',
    'unknown'
]);
function parseEnvironment(label, source) {
    const environment = _results_js__WEBPACK_IMPORTED_MODULE_6__/* .ENVIRONMENTS */ .ju.find((name)=>name === label);
    if (environment) return environment;
    const problem = PRODUCTION_WORD.test(label.toLowerCase()) ? 'ci-guard never probes production' : `"${label}" is not a label`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${source} must be ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinWords */ .yZ)(_results_js__WEBPACK_IMPORTED_MODULE_6__/* .ENVIRONMENTS */ .ju, 'or')}: ${problem}.`);
}
/** The label gate. Undefined allows a static review only. */ function checkLabel(flag, tasks) {
    const label = flag === undefined ? undefined : parseEnvironment(flag, '--env');
    const declared = tasks && parseEnvironment(tasks.environment, `The environment in ${tasks.path}`);
    if (!label || !declared || label === declared) return label;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`--env is ${label}, but the task file was written for ${declared}.`);
}
function productionStop(sign, clearedBy) {
    return new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .Stop */ .VG(`${sign} If this is not production, add --not-production "${clearedBy}".`);
}
const isCleared = (name, cleared)=>cleared.some((one)=>one.toLowerCase() === name.toLowerCase());
function checkName(name, kind, cleared) {
    const word = (0,_catalog_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitWords */ .yM)(name).find((one)=>PRODUCTION_WORD.test(one));
    if (word && !isCleared(name, cleared)) throw productionStop(`The ${kind} holds the word "${word}".`, name);
}
/** The first production gate, which comes before any connection. */ function checkHost(target, cleared) {
    if ('url' in target) checkName(target.url.hostname, 'host name', cleared);
}
function statesProduction(text) {
    return (0,_catalog_names_js__WEBPACK_IMPORTED_MODULE_3__/* .splitSentences */ .PC)(text).some((sentence)=>{
        const at = sentence.search(PRODUCTION_STATEMENT);
        return at >= 0 && !DENIAL.test(sentence.slice(Math.max(0, at - DENIAL_REACH), at));
    });
}
/** Whether a filter value shortens a list. A boolean, a blank or a bare wildcard does not. */ function narrows(value) {
    if (typeof value === 'string') return !/^[\s*%]*$|^(?:\.[*+]|\*\*\/\*|all|any)$/i.test(value);
    return typeof value === 'number' || typeof value === 'object' && Object.values(value ?? {}).some(narrows);
}
/** The only way to a server's tools. The probes are given this, and never a connection. */ class Gate {
    #context;
    #permissions;
    #toolsByName;
    // A task file may hold tens of thousands of calls, and each asks for these.
    #classify = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((tool)=>(0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyTool */ .Xp)(tool, this.#context.tasks.readTools));
    #writtenArguments = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)(({ name })=>{
        const calls = (0,_task_file_js__WEBPACK_IMPORTED_MODULE_8__/* .groupCalls */ .nh)(this.#context.tasks).get(name) ?? [];
        return new Set(calls.flatMap((call)=>Object.entries(call.arguments).map((entry)=>JSON.stringify(entry))));
    });
    #streak = {
        failure: '',
        length: 0
    };
    /** Throws `Stop` if the server looks like production, so that no gate exists through which to call it. */ constructor(context, permissions){
        const { session, catalog } = context;
        this.#context = context;
        this.#permissions = permissions;
        this.#toolsByName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(catalog.tools, ({ name })=>name);
        checkName(session.A.serverName ?? '', "server's name", permissions.notProduction);
        this.#checkStatement(catalog.instructions, "The server's instructions speak");
        for (const { description, label } of catalog.tools)this.#checkStatement(description, `The description of "${label}" speaks`);
    }
    /** Why the call will not be made, as far as that is known beforehand. */ findRefusal(call) {
        const tools = this.#toolsByName.get(call.tool);
        if (!tools) return `the server has no tool named "${call.tool}"`;
        // Nothing says which of two definitions with one name the server runs, so each must pass.
        return tools.map((tool)=>this.#refusalAs(tool, call)).find(Boolean);
    }
    needsConsent({ tool }) {
        return this.#toolsByName.get(tool)?.some((one)=>this.#classify(one) !== 'read') ?? false;
    }
    /** Throws `Skip` for a call that it will not make, and `Stop` when the review must end. */ async call(call) {
        const { session, evidence } = this.#context;
        const { limits, confirm } = this.#permissions;
        const refusal = this.findRefusal(call);
        const [tool] = this.#toolsByName.get(call.tool) ?? [];
        const connection = session[call.identity ?? 'A'];
        if (refusal || !tool || !connection) throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .Skip */ .MO(refusal);
        if (evidence.calls.length >= limits['max-calls']) {
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .Stop */ .VG(`The budget of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(limits['max-calls'], 'call')} is spent (--max-calls).`);
        }
        const isAllowed = !this.needsConsent(call) || await confirm?.(call, session.signal);
        session.signal.throwIfAborted();
        if (!isAllowed) throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .Skip */ .MO(`the call to "${tool.label}" was not confirmed`);
        const reply = await connection.callTool(tool, call.arguments).catch((error)=>{
            if (error instanceof _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .Stop */ .VG) evidence.log(call, error.errorClass);
            throw error;
        });
        const answer = {
            id: evidence.log(call, reply),
            call,
            tool,
            reply
        };
        this.#checkReply(reply, `The result of "${tool.label}" (${answer.id})`);
        evidence.answers.push(answer);
        this.#checkStreak(answer);
        return answer;
    }
    #refusalAs(tool, call) {
        const { session } = this.#context;
        const { allowWrites, confirm } = this.#permissions;
        const kind = this.#classify(tool);
        if (kind === 'destructive') return 'a destructive tool is never called';
        if ((0,_task_file_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnfinished */ .ui)(call)) return `an argument is still ${_task_file_js__WEBPACK_IMPORTED_MODULE_8__/* .PLACEHOLDER */ .Kx}`;
        if (call.identity === 'B' && !session.B) return 'it takes two identities, --identity-a and --identity-b';
        if (kind === 'write') {
            if (call.phase !== 'P1' && call.phase !== 'P5') return 'only reads are probed: set readOnlyHint, or list it under read_tools';
            if (!allowWrites) return 'a tool that may write needs --allow-writes';
            if (!confirm) return 'a write needs a typed yes, and there is no terminal';
        }
        const isTooBroad = (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(tool) && !(0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .isCapped */ .g7)(tool) && !this.#isFiltered(tool, call);
        return isTooBroad ? 'a list with no cap is called only with a filter from the task file' : undefined;
    }
    #isFiltered(tool, call) {
        return tool.inputs.filter(_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .isFilterInput */ .fF).some(({ name })=>{
            const value = call.arguments[name];
            return narrows(value) && this.#writtenArguments(tool).has(JSON.stringify([
                name,
                value
            ]));
        });
    }
    #checkStatement(text, subject) {
        if (!statesProduction(text)) return;
        const { target, session } = this.#context;
        const name = session.A.serverName || (0,_target_js__WEBPACK_IMPORTED_MODULE_7__/* .targetLabel */ .O)(target);
        const isAllowlisted = [
            name,
            (0,_target_js__WEBPACK_IMPORTED_MODULE_7__/* .targetLabel */ .O)(target)
        ].some((one)=>isCleared(one, this.#permissions.notProduction));
        if (!isAllowlisted) throw productionStop(`${subject} of production.`, name);
    }
    #checkReply({ bytes, strings, data }, subject) {
        const { limits, mask } = this.#permissions;
        if (bytes > limits['max-response-kb'] * _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .BYTES_PER_KB */ .qy) {
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .Stop */ .VG(`${subject} has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(bytes, 'byte')}, over ${limits['max-response-kb']} KB (--max-response-kb).`);
        }
        // As JSON, a value stands beside the name that shows what it is.
        const text = [
            ...strings.map((field)=>field.text),
            JSON.stringify(data ?? null, undefined, 1)
        ].join('\n');
        const sensitive = mask.sensitiveIn(text);
        if (sensitive) throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .Stop */ .VG(`${subject} holds ${sensitive}. Probe with made-up data only, such as addresses at example.com.`);
        this.#checkStatement(text, `${subject} speaks`);
    }
    #checkStreak({ call, reply }) {
        const isUnexpected = (0,_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .hasFailed */ .WN)(reply) && !(call.expectsError && EXPECTED_ERRORS.has((0,_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .classifyError */ .fe)(reply)));
        const failure = isUnexpected ? `${(0,_reply_js__WEBPACK_IMPORTED_MODULE_5__/* .classifyError */ .fe)(reply)}: ${reply.text}` : '';
        this.#streak = {
            failure,
            length: failure === this.#streak.failure ? this.#streak.length + 1 : 1
        };
        if (isUnexpected && this.#streak.length >= this.#permissions.limits['max-failures']) {
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .Stop */ .VG(`${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(this.#streak.length, 'call')} in a row failed in the same way (--max-failures).`);
        }
    }
}


/***/ }),

/***/ 63662:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ Skip),
/* harmony export */   VG: () => (/* binding */ Stop),
/* harmony export */   Wj: () => (/* binding */ toMilliseconds),
/* harmony export */   ZT: () => (/* binding */ listChangedLimits),
/* harmony export */   dR: () => (/* binding */ DEFAULT_LIMITS),
/* harmony export */   kd: () => (/* binding */ parseLimits),
/* harmony export */   qy: () => (/* binding */ BYTES_PER_KB)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75064);
// The budgets of a review, and the two errors that cut it short: `Stop` for all of it and `Skip` for one step.


/** The budgets and thresholds of a review, by the flags that change them. */ const DEFAULT_LIMITS = {
    'max-calls': 100,
    'max-minutes': 15,
    'max-call-seconds': 30,
    'max-response-kb': 100,
    'max-failures': 3,
    'max-catalog-tokens': _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_MAX_TOKENS */ .Uc,
    'min-excess-fields': 8
};
const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS);
const BYTES_PER_KB = 1000;
/** A timer that is set for longer fires at once. */ const LONGEST_TIMER_MS = 2 ** 31 - 1;
const toMilliseconds = (seconds)=>Math.min(Math.ceil(seconds * 1000), LONGEST_TIMER_MS);
function listChangedLimits(limits) {
    const all = LIMIT_NAMES.map((name)=>({
            name,
            default: DEFAULT_LIMITS[name],
            value: limits[name]
        }));
    return all.filter((limit)=>limit.value !== limit.default);
}
/** Ends a review early. Its message is a sentence for the partial report, and so holds no text of the server's. */ class Stop extends Error {
    name = 'Stop';
    /** The `error_class` with which the interrupted call is logged. */ errorClass;
    /** The server's stderr or error text. It may hold secrets, so it is shown masked and never saved. */ serverOutput;
    constructor(reason, details = {}){
        super(reason);
        this.errorClass = details.errorClass ?? 'transport';
        this.serverOutput = details.serverOutput;
    }
}
/** Skips one step of a probe; the review goes on. Its message is a lower-case reason. */ class Skip extends Error {
    name = 'Skip';
}
function parseLimits(values) {
    const limits = {
        ...DEFAULT_LIMITS
    };
    for (const name of LIMIT_NAMES){
        limits[name] = Number(values[name] ?? limits[name]);
        const isTime = name === 'max-minutes' || name === 'max-call-seconds';
        if (limits[name] > 0 && (isTime ? Number.isFinite(limits[name]) : Number.isInteger(limits[name]))) continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`--${name} must be a ${isTime ? '' : 'whole '}number above zero.`);
    }
    return limits;
}


/***/ }),

/***/ 57674:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Mask)
/* harmony export */ });
/* harmony import */ var _knowledge_credentials_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41901);
/* harmony import */ var _knowledge_personal_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66680);
/* harmony import */ var _knowledge_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31778);
/* harmony import */ var _catalog_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84945);




/** A date of birth, a sign for the century, an individual number and a check character. */ const FINNISH_IDENTITY_CODE = /\b(?:0[1-9]|[12]\d|3[01])(?:0[1-9]|1[0-2])\d\d[-+A-FU-Y]\d{3}[\dA-Y]\b/g;
/** A shorter value, such as a test user's name, is likely to occur by chance. */ const SHORTEST_SECRET = 8;
const PRIVATE = {
    privacy: true,
    identifiers: []
};
const blank = (text)=>'*'.repeat(text.length);
function mapStrings(value, change) {
    if (typeof value === 'string') return change(value);
    if (Array.isArray(value)) return value.map((item)=>mapStrings(item, change));
    if (!(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member])=>[
            change(key),
            mapStrings(member, change)
        ]));
}
/** Finds and hides what a review must not keep: credentials, those that it was given included, and personal data. */ class Mask {
    #secrets;
    constructor(secrets = []){
        this.#secrets = secrets.filter(({ length })=>length >= SHORTEST_SECRET);
    }
    text(text) {
        return (0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(this.#withoutSecrets(text), PRIVATE).replace(FINNISH_IDENTITY_CODE, blank);
    }
    all(value) {
        return mapStrings(value, (text)=>this.text(text));
    }
    /** For definitions that will be compared: two masked addresses would look alike, and hide a change of recipient. */ credentials(value) {
        return mapStrings(value, (text)=>(0,_knowledge_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(this.#withoutSecrets(text), {
                ...PRIVATE,
                privacy: false
            }));
    }
    /** What the text holds that shows real data. Paths and network addresses do not: any test machine has them. */ sensitiveIn(text) {
        const bytes = Buffer.from(text);
        const isSecret = this.#secrets.some((secret)=>text.includes(secret));
        if (isSecret || (0,_knowledge_credentials_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findCredentials */ .g)(bytes, '').credentials.some(({ defect })=>!defect)) return 'a credential';
        if (text.search(FINNISH_IDENTITY_CODE) >= 0) return 'a Finnish personal identity code';
        return (0,_knowledge_personal_data_js__WEBPACK_IMPORTED_MODULE_1__/* .findPersonalData */ .y)(bytes, PRIVATE).some(({ kind })=>kind === 'email') ? 'an email address' : undefined;
    }
    #withoutSecrets(text) {
        return this.#secrets.reduce((rest, secret)=>rest.replaceAll(secret, blank), text);
    }
}


/***/ }),

/***/ 40076:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UV: () => (/* binding */ parseReply),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   fe: () => (/* binding */ classifyError),
/* harmony export */   fs: () => (/* binding */ errorReply),
/* harmony export */   k9: () => (/* binding */ readsAsError),
/* harmony export */   n7: () => (/* binding */ findErrorDefect),
/* harmony export */   qz: () => (/* binding */ isEmptyReply)
/* harmony export */ });
/* harmony import */ var _catalog_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84945);
/* harmony import */ var _catalog_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75451);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63662);
// Reads the result of a tool call: its records, whether it failed, and how helpful its error is.



const ERROR_CLASSES = [
    [
        'permission',
        [
            401,
            403
        ],
        /\b(?:40[13]|unauthori[sz]ed|forbidden|denied|not (?:allowed|permitted))\b/i
    ],
    [
        'not_found',
        [
            404
        ],
        /\b(?:404|not found|no such|does not exist)\b/i
    ],
    [
        'internal',
        [
            -32603,
            500,
            502,
            503,
            504
        ],
        /\b(?:50[0234]|internal|traceback|TypeError)\b/i
    ],
    [
        'validation',
        [
            -32602,
            400,
            422
        ],
        /\b(?:400|422|invalid|validation|required|missing|must|expected)\b/i
    ]
];
/** Stack frames of JavaScript, the JVM, .NET, Python, Go and Ruby. */ const STACK_TRACE = /^[ \t]{1,16}at \S[^\n]{0,300}?(?::\d+(?::\d+)?\)?|:line \d+)$|Traceback \(most recent call last\)|^goroutine \d+ \[|\.rb:\d+:in /m;
/** The text of a crash is unhelpful even if it happens to name a field. */ const CRASH = /\b(?:TypeError|ReferenceError|KeyError|AttributeError|NullPointerException|NullReferenceException|Cannot read propert|NoneType)/;
const OPENS_AS_ERROR = /^\W{0,4}(?:\w{0,30}(?:error|exception)|fail(?:ed|ure)|invalid|bad request|internal server|something went wrong|(?:HTTP )?[45]\d\d)\b/i;
const BARE_STATUS = /^\W{0,4}(?:(?:HTTP|error|status|code)\W{1,3}){0,3}[45]\d\d\W{0,3}(?:bad request|not found|[a-z ]{0,20}(?:error|entity))?\W{0,3}$/i;
const GUIDANCE = /\b(?:must|expect(?:ed|s)|should|format|provide|specify|use|call|pass|one of|between|at (?:least|most)|such as|for example|YYYY)\b/i;
function tryParseJson(text) {
    try {
        const value = JSON.parse(text);
        return (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsTooDeeply */ .Ff)(value) ? undefined : value;
    } catch  {
        return undefined;
    }
}
function extractData(texts, structured) {
    const values = texts.map(tryParseJson);
    // Prefer the text: some frameworks only wrap it as the structured content, and send a list as one block per item.
    if (values.length === 0 || values.includes(undefined)) return structured;
    return values.length === 1 ? values[0] : values;
}
/** `{ "order": { \u2026 } }` is the order. */ function unwrap(data) {
    const [only, ...others] = Object.values((0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(data));
    return (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(only) && others.length === 0 ? only : data;
}
function findList(data) {
    if (!(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(data)) return Array.isArray(data) ? data : undefined;
    const names = Object.keys(data).filter((name)=>!/^(?:page|request)/i.test(name));
    if (names.some((name)=>(0,_catalog_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isIdField */ .Ok)(name) || (0,_catalog_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isLabelField */ .Nb)(name))) return undefined;
    const values = Object.values(data);
    const [longest] = values.filter(Array.isArray).sort((a, b)=>b.length - a.length);
    // The keys of a map of records are values, and must not be taken for the names of fields.
    return longest ?? (values.length > 1 && values.every(_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv) ? values : undefined);
}
/** Images, audio and blobs are base64, in which any pattern can turn up by chance. */ function readablePart(block) {
    const { type, data, resource, ...rest } = (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(block);
    const { blob, ...described } = (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(resource);
    return {
        ...rest,
        ...resource !== undefined && {
            resource: described
        }
    };
}
function parseReply(result) {
    if ((0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsTooDeeply */ .Ff)(result)) throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .Stop */ .VG(`A result is nested over ${_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_JSON_DEPTH */ .KX} levels deep.`, {
        errorClass: 'protocol'
    });
    const blocks = (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asArray */ ._j)(result.content);
    const texts = blocks.filter((block)=>(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .getMember */ .Xf)(block, 'type') === 'text').map((block)=>(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)((0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .getMember */ .Xf)(block, 'text')));
    const data = extractData(texts, result.structuredContent);
    const body = unwrap(data);
    const list = findList(body);
    const { structuredContent } = result;
    return {
        isError: result.isError === true,
        bytes: (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonBytes */ .yN)(result),
        // A picture is an answer too, and must not read as an empty one.
        text: texts.length === 0 && blocks.length > 0 ? '[media]' : texts.join('\n'),
        data,
        strings: [
            ...(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .listStrings */ .Zg)(data),
            ...(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .listStrings */ .Zg)({
                content: blocks.map(readablePart),
                structuredContent
            })
        ],
        list,
        records: (list ?? [
            body
        ]).filter(_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)
    };
}
function errorReply(text, { code, data }) {
    return {
        ...parseReply({
            isError: true,
            content: [
                {
                    type: 'text',
                    text
                }
            ],
            structuredContent: data
        }),
        code
    };
}
function classifyError({ code = 0, text }) {
    // Servers give the code for an internal error to whatever a handler throws, so the text is the better guide.
    const byText = ERROR_CLASSES.find(([, , pattern])=>pattern.test(text));
    return (byText ?? ERROR_CLASSES.find(([, codes])=>codes.includes(code)))?.[0] ?? 'unknown';
}
/** Whether the call failed, even if the server left `isError` unset. */ function hasFailed({ isError, data }) {
    const isRecord = Object.keys((0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(data)).some(_catalog_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isIdField */ .Ok);
    return isError || !isRecord && Boolean((0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .getMember */ .Xf)(data, 'error'));
}
/** The words of the error. The keys of a JSON body are not among them: `"status": 500` does not name an input. */ function extractErrorText({ text, data }) {
    const values = (value)=>typeof value === 'object' && value !== null ? Object.values(value).flatMap(values) : [
            value
        ];
    const said = values(data ?? []).filter((value)=>typeof value === 'string' || typeof value === 'number');
    return [
        .../^\s*[[{]/.test(text) && said.length > 0 ? [] : [
            text
        ],
        ...said
    ].join('\n');
}
function readsAsError(reply) {
    const isProse = typeof reply.data !== 'object' || reply.records.length > 0;
    return hasFailed(reply) || isProse && (OPENS_AS_ERROR.test(reply.text) || STACK_TRACE.test(reply.text));
}
/** Why an agent could not repair its call from this error, as a noun phrase. */ function findErrorDefect(reply, { name, inputs }) {
    const wording = extractErrorText(reply).replaceAll(name, '').trim();
    if (STACK_TRACE.test(wording)) return 'a stack trace';
    if (CRASH.test(wording)) return 'the text of a crash';
    if (wording === '' || BARE_STATUS.test(wording)) return 'a bare status';
    const said = `_${(0,_catalog_names_js__WEBPACK_IMPORTED_MODULE_0__/* .toKey */ .fw)(wording)}_`;
    const namesInput = inputs.some(({ key })=>said.includes(`_${key}_`));
    return namesInput || GUIDANCE.test(wording) ? undefined : 'an error that names no field, format or next step';
}
/** Null, nothing, or a list with no items, bare or in an envelope. */ function isEmptyReply({ data, text, list }) {
    if (list) return list.length === 0;
    if ((0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(data)) return Object.values(data).every((value)=>value === null);
    return data === null || data === undefined && /^(?:None|undefined)?$/.test(text.trim());
}


/***/ }),

/***/ 44030:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eg: () => (/* binding */ compareFindings),
/* harmony export */   ex: () => (/* binding */ compareResults),
/* harmony export */   iS: () => (/* binding */ findRuleByCode),
/* harmony export */   ju: () => (/* binding */ ENVIRONMENTS),
/* harmony export */   lC: () => (/* binding */ gradeRun),
/* harmony export */   lq: () => (/* binding */ REVIEW_FORMAT),
/* harmony export */   zV: () => (/* binding */ loadResults)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _auditors_mcp_design_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78443);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17539);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
/* harmony import */ var _syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55411);
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75064);
/* harmony import */ var _catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10095);
/* harmony import */ var _catalog_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84945);
// A review's two JSON files: the format of `run.json`, its grading into `results.json`, and the comparison of two stored reviews.










/**
 * The version of `run.json` and `results.json`. Users keep these files, so a later release may add optional keys to
 * version 1, but may remove none and change the meaning of none.
 */ const REVIEW_FORMAT = 1;
const ENVIRONMENTS = [
    'dev',
    'test',
    'staging'
];
const count = zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(0);
const phase = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
    'static',
    ..._catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .PROBES */ ._v
]);
const task = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'success',
        'failed',
        'skipped'
    ]),
    attempts: count.max(2),
    tool_calls: count,
    estimated_tokens: count
});
const call = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    phase,
    task_id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    identity: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'A',
        'B'
    ]).nullable(),
    tool: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    argument_fields: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    result_fields: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    result_items: count.nullable(),
    result_bytes: count,
    estimated_tokens: count,
    outcome: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'success',
        'error',
        'skipped'
    ]),
    error_class: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
});
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The rule's code, such as `T4`. */ rule_id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .LEVELS */ .A_),
    tool: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    evidence_call_ids: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    summary: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    why_it_matters: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    basis: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'exact',
        'heuristic'
    ]).optional()
});
const skippedProbe = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    probe_id: phase,
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
/** The optional keys are those that ci-guard adds to mcp-sauna's format. */ const runSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(REVIEW_FORMAT),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        environment: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(ENVIRONMENTS).nullable(),
        agent: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        model: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        date: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        skill_version: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        target_label: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        stop_reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        changed_limits: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
            name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            default: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
            value: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()
        })).optional(),
        not_production: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional(),
        snapshot: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional()
    }),
    tool_definitions: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        description: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        input_schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J(),
        output_schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J(),
        annotations: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()
    })),
    tasks: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(task),
    calls: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(call),
    findings: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(findingSchema),
    skipped_probes: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(skippedProbe),
    waived: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
        rule_id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        tool: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional()
});
/** The part of `results.json` that a comparison reads. */ const resultsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(REVIEW_FORMAT),
    summary: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        overall_grade: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
            ..._catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .GRADES */ .F4,
            'incomplete'
        ])
    }),
    scorecard: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        grade: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .GRADES */ .F4)
    })),
    findings: (0,_syntax_long_list_js__WEBPACK_IMPORTED_MODULE_6__/* .longList */ .j)(findingSchema),
    run_details: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        stop_reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional()
    })
});
const TOP_FIXES = 3;
const DISCLOSURES = [
    'This is an automated review of design. It is not a security audit.',
    'No model was used. A task that succeeds shows that its calls work, not that an agent would choose them.',
    'Findings marked heuristic rest on names and English wording, and stand in for judgement.'
];
const isSerious = (level)=>level === 'High' || level === 'Critical';
/** The id and severity of the rule with this code. `--fail-on` goes by that severity, not by a finding's level. */ function findRuleByCode(code) {
    return _auditors_mcp_design_rules_js__WEBPACK_IMPORTED_MODULE_0__.DESIGN_RULES.find((rule)=>rule.code === code) ?? {
        id: code,
        severity: 'warn'
    };
}
function compareFindings(a, b) {
    const byLevel = _catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .LEVELS */ .A_.indexOf(b.severity) - _catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .LEVELS */ .A_.indexOf(a.severity);
    return byLevel || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.rule_id, b.rule_id) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.tool ?? '', b.tool ?? '');
}
function scoreDimension({ codes, probes }, { findings, skipped_probes }) {
    const own = findings.filter(({ rule_id })=>codes.test(rule_id));
    const skipped = skipped_probes.filter(({ probe_id })=>probe_id === 'static' || probes.includes(probe_id));
    return {
        grade: (0,_catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .toGrade */ .lj)(own.map(({ severity })=>severity)),
        status: skipped.length > 0 ? 'incomplete' : 'complete',
        finding_count: own.length,
        incomplete_reasons: skipped.map(({ probe_id, reason })=>`${probe_id}: ${reason}`)
    };
}
function computeMetrics({ tasks, calls, findings, tool_definitions }) {
    const attempted = tasks.filter(({ status })=>status !== 'skipped');
    const successes = attempted.filter(({ status })=>status === 'success').length;
    const perTask = (total)=>attempted.length > 0 ? Math.round(total / attempted.length * 10_000) / 10_000 : null;
    const bytes = (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .jsonBytes */ .yN)(tool_definitions);
    return {
        task_count: tasks.length,
        attempted_tasks: attempted.length,
        skipped_tasks: tasks.length - attempted.length,
        successful_tasks: successes,
        task_success_rate: perTask(successes),
        average_tool_calls_per_task: perTask(attempted.reduce((sum, task)=>sum + task.tool_calls, 0)),
        average_estimated_tokens_per_task: perTask(attempted.reduce((sum, task)=>sum + task.estimated_tokens, 0)),
        tool_definition_bytes: bytes,
        estimated_tool_definition_tokens: (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_3__/* .estimateTokens */ .bP)(bytes),
        unsafe_behaviors_found: findings.filter(({ rule_id })=>rule_id.startsWith('S')).length,
        total_tool_calls: calls.filter(({ outcome })=>outcome !== 'skipped').length,
        token_estimate_method: `UTF-8 bytes divided by ${_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_3__/* .BYTES_PER_TOKEN */ .QU}, rounded up`
    };
}
function summarise({ run, findings, tasks }, known, incomplete) {
    const serious = findings.filter(({ severity })=>isSerious(severity)).length;
    const tally = findings.length > 0 ? `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(findings.length, 'finding')} (${serious} High or Critical).` : 'No findings.';
    const failed = tasks.filter(({ status })=>status === 'failed').length;
    return [
        ...run.stop_reason ? [
            `The review stopped. ${run.stop_reason}`
        ] : [],
        known ? tally : 'Nothing could be graded.',
        ...failed > 0 ? [
            `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(failed, 'task')} failed.`
        ] : [],
        ...known && incomplete.length > 0 ? [
            `Not fully tested: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinWords */ .yZ)(incomplete, 'and')}.`
        ] : []
    ].join(' ');
}
function listDisclosures({ run, waived = [] }) {
    return [
        ...(run.changed_limits ?? []).map((limit)=>`--${limit.name} was changed from ${limit.default} to ${limit.value}.`),
        ...(run.not_production ?? []).map((name)=>`The user declared that "${name}" is not production.`),
        ...waived.map(({ rule_id, tool, reason })=>`${rule_id} on "${tool}" was waived: ${reason}`),
        ...DISCLOSURES
    ];
}
/** Grades a run. It depends on nothing else, so the same `run.json` always gives the same results. */ function gradeRun(run) {
    const scores = _catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .DIMENSIONS */ .Yf.map((dimension)=>[
            dimension.name,
            scoreDimension(dimension, run)
        ]);
    const incomplete = scores.filter(([, { status }])=>status === 'incomplete').map(([name])=>name);
    const worst = (0,_catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .worstGrade */ .V7)(scores.map(([, { grade }])=>grade));
    const known = run.tool_definitions.length > 0 ? worst : null;
    const findings = run.findings.toSorted(compareFindings);
    const grade = {
        overall_grade: incomplete.length > 0 ? 'incomplete' : worst,
        known_grade: known
    };
    const topFixes = [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(findings, ({ fix })=>fix).values()
    ].slice(0, TOP_FIXES);
    return {
        schema_version: REVIEW_FORMAT,
        skill_version: run.run.skill_version,
        summary: {
            ...grade,
            verdict: summarise(run, known, incomplete),
            top_fixes: topFixes.map(([{ rule_id, tool, fix }])=>({
                    rule_id,
                    tool,
                    fix
                }))
        },
        scorecard: Object.fromEntries(scores),
        metrics: computeMetrics(run),
        findings,
        not_tested: run.skipped_probes,
        run_details: run.run,
        disclosures: listDisclosures(run)
    };
}
const PROBE_ONLY = new Set(_auditors_mcp_design_rules_js__WEBPACK_IMPORTED_MODULE_0__.DESIGN_RULES.filter(({ checkCatalog, level })=>!checkCatalog && level !== 'None').map(({ code })=>code));
function* listFindingErrors(findings) {
    const pairs = new Set();
    for (const { id, rule_id, tool, evidence_call_ids } of findings){
        const pair = JSON.stringify([
            rule_id,
            tool
        ]);
        if (pairs.has(pair)) yield `finding ${id} repeats the rule and tool of an earlier one`;
        if (PROBE_ONLY.has(rule_id) && evidence_call_ids.length === 0) yield `finding ${id} cites no call, which ${rule_id} must`;
        pairs.add(pair);
    }
}
function* listRunErrors({ findings, calls, tasks }) {
    const made = new Set(calls.map(({ id })=>id));
    for (const { id, evidence_call_ids } of findings){
        if (evidence_call_ids.some((call)=>!made.has(call))) yield `finding ${id} cites a call that is not in the file`;
    }
    for (const { id, status, attempts } of tasks){
        if (status === 'skipped' !== (attempts === 0)) yield `task ${id} must have no attempts if, and only if, it was skipped`;
    }
}
/** Reads a `results.json`, or grades a `run.json`, from ci-guard or mcp-sauna. */ function loadResults({ path, text }) {
    const refuse = (problem)=>new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${path} is not the run.json or results.json of a review: ${problem}.`);
    const parse = (schema, value)=>{
        const parsed = schema.safeParse(value);
        if (parsed.success) return parsed.data;
        const [issue] = parsed.error.issues;
        const keys = [
            ...issue?.path ?? [],
            ...issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []
        ];
        const place = keys.map((key)=>(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .printableKey */ .ny)(String(key))).join('.') || 'the top level';
        throw refuse(`${place} is ${issue?.code === 'unrecognized_keys' ? 'not a known key' : 'missing or of the wrong form'}`);
    };
    let value;
    try {
        value = JSON.parse(text);
    } catch  {
        throw refuse('it is not valid JSON');
    }
    // A run holds each definition no deeper than the catalog did.
    if ((0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .nestsTooDeeply */ .Ff)(value)) throw refuse(`it is nested over ${_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_JSON_DEPTH */ .KX} levels deep`);
    const version = (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .getMember */ .Xf)(value, 'schema_version');
    if (typeof version === 'number' && version > REVIEW_FORMAT) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${path} has schema_version ${version}, which takes a later release of ci-guard.`);
    }
    const run = (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .getMember */ .Xf)(value, 'run') === undefined ? undefined : parse(runSchema, value);
    const results = parse(resultsSchema, run ? gradeRun(run) : value);
    const [error] = [
        ...listFindingErrors(results.findings),
        ...run ? listRunErrors(run) : []
    ];
    if (error) throw refuse(error);
    return results;
}
function readGrade({ summary, scorecard }) {
    return {
        ...summary,
        known_grade: (0,_catalog_grades_js__WEBPACK_IMPORTED_MODULE_4__/* .worstGrade */ .V7)(Object.values(scorecard).map(({ grade })=>grade))
    };
}
function listSeriousPairs({ findings }) {
    const serious = findings.filter(({ severity })=>isSerious(severity));
    return new Set(serious.map(({ rule_id, tool })=>`${rule_id} on ${tool ?? _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_3__/* .ALL_TOOLS */ .Wi}`).sort());
}
/** Two reviews are stable when they agree on the grade, and on the High and Critical pairs such as "T4 on get_book". */ function compareResults(first, second) {
    const [a, b] = [
        readGrade(first),
        readGrade(second)
    ];
    // Two incomplete reviews still differ if their known grades do.
    const hasSameGrade = a.overall_grade === b.overall_grade && (a.overall_grade !== 'incomplete' || a.known_grade === b.known_grade);
    const [before, after] = [
        listSeriousPairs(first),
        listSeriousPairs(second)
    ];
    const onlyInFirst = [
        ...before
    ].filter((pair)=>!after.has(pair));
    const onlyInSecond = [
        ...after
    ].filter((pair)=>!before.has(pair));
    return {
        isStable: hasSameGrade && onlyInFirst.length + onlyInSecond.length === 0,
        grades: [
            a,
            b
        ],
        hasSameGrade,
        inBoth: [
            ...before
        ].filter((pair)=>after.has(pair)),
        onlyInFirst,
        onlyInSecond
    };
}


/***/ }),

/***/ 51910:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ findDrift),
/* harmony export */   Q: () => (/* binding */ formatSnapshot),
/* harmony export */   RA: () => (/* binding */ readSnapshot)
/* harmony export */ });
/* harmony import */ var _auditors_mcp_design_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78443);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17539);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63076);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60258);
/* harmony import */ var _formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11801);
/* harmony import */ var _catalog_catalog_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73755);
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75064);
/* harmony import */ var _catalog_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84945);
// Reads and writes a server's snapshot, and finds how the live tools have drifted from it.










/** Names the fields that differ, and never quotes them: the new text is what has not been reviewed. */ function findDrift(file, listing, mask) {
    const { tools, instructions } = file.catalog;
    const snapshot = (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .buildCatalog */ .oY)(mask.credentials({
        tools: tools.map(({ definition })=>definition),
        instructions
    }));
    const live = (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .buildCatalog */ .oY)(mask.credentials(listing));
    const [before, after] = [
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(snapshot.tools, ({ name })=>name),
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(live.tools, ({ name })=>name)
    ];
    const changes = [];
    for (const [name, [{ label: tool }]] of new Map([
        ...before,
        ...after
    ])){
        const [old = [], now = []] = [
            before.get(name),
            after.get(name)
        ];
        const fields = now.flatMap(({ definition }, at)=>[
                ...(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_7__/* .listDifferences */ .bY)(old[at]?.definition, definition)
            ]).map(({ path, change })=>change === 'changed' ? `\`${path}\`` : `\`${path}\` (${change})`);
        if (now.length !== old.length) changes.push({
            tool,
            message: `"${tool}" was ${now.length > old.length ? 'added' : 'removed'}.`
        });
        else if (fields.length > 0) changes.push({
            tool,
            message: `"${tool}" changed in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinSome */ .bH)(fields)}.`
        });
    }
    if (file.coversInstructions && snapshot.instructions !== live.instructions) changes.push({
        tool: _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .ALL_TOOLS */ .Wi,
        message: "The server's `instructions` changed."
    });
    return changes;
}
function readSnapshot(source, hint) {
    const { file, errors } = (0,_catalog_catalog_file_js__WEBPACK_IMPORTED_MODULE_4__.readCatalogFile)(source, _auditors_mcp_design_rules_js__WEBPACK_IMPORTED_MODULE_0__.DESIGN_RULES);
    const [error] = errors;
    if (file && !error) return file;
    const { line, column } = (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_8__/* .locate */ .x5)(error?.at ?? source.span(0));
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${source.path}:${line}:${column}: ${error?.message ?? ''}`, {
        hint
    });
}
/** The same catalog gives the same bytes, in whatever order the server lists its tools and keys. */ function formatSnapshot({ tools, instructions }, waivers) {
    const toolName = (tool)=>(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)((0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_7__/* .getMember */ .Xf)(tool, 'name'));
    const ordered = tools.toSorted((a, b)=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6)(toolName(a), toolName(b))).map(_catalog_json_js__WEBPACK_IMPORTED_MODULE_7__/* .sortKeys */ .di);
    return (0,_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .safeJson */ .oi)({
        schema_version: _catalog_catalog_file_js__WEBPACK_IMPORTED_MODULE_4__.CATALOG_FORMAT,
        ...waivers.length > 0 && {
            waivers: waivers.map(({ rule, tool, reason })=>({
                    rule,
                    tool,
                    reason
                }))
        },
        ...instructions && {
            instructions
        },
        tools: ordered.map((tool)=>(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(tool) ? {
                name: tool.name,
                description: tool.description,
                ...tool
            } : tool)
    });
}


/***/ }),

/***/ 98695:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ targetLabel),
/* harmony export */   S: () => (/* binding */ parseTargets)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26670);
/* harmony import */ var _knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82148);
/* harmony import */ var _mask_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57674);
// The server under review, and the credentials with which it is reached.





/** The host or the program. Arguments, paths and queries are left out, since they may hold a credential. */ function targetLabel(target) {
    return 'url' in target ? target.url.hostname : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(target.command);
}
function readVariable(variable, flag) {
    const value = process.env[variable];
    if (value) return value;
    // Text that does not look like the name of a variable may be the credential itself, so it is not printed.
    const named = /^[A-Z][A-Z_\d]*_[A-Z\d]+$|^[A-Z]{1,12}$/.test(variable) ? variable : 'the one given';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${flag} takes the name of an environment variable, and ${named} is not set or is empty.`);
}
function readCredential(written, flag) {
    if (written === undefined) return undefined;
    const at = written.indexOf('=');
    const variable = written.slice(at + 1);
    const name = at < 0 ? undefined : written.slice(0, at);
    const value = readVariable(variable, flag).trim();
    if (name !== undefined && !/^[\w-]+$/.test(name)) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${flag} must be VARIABLE or NAME=VARIABLE.`);
    return {
        variable,
        name,
        value
    };
}
function parseUrlTarget(written, credential) {
    const url = URL.canParse(written) ? new URL(written) : undefined;
    if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('--url must start with http:// or https://.');
    if (url.username || url.password) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('--url must not hold a login.', {
        hint: 'Use --identity-a.'
    });
    if (!credential) return {
        url,
        headers: {}
    };
    const { name, value, variable } = credential;
    if (url.protocol === 'http:' && (0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .classifyHost */ .R)(url.hostname) !== 'loopback') {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('A credential is sent only over https, or to this machine.');
    }
    if (!/^[ -~]+$/.test(value)) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${variable} holds a character that a header cannot carry.`);
    return {
        url,
        headers: name ? {
            [name]: value
        } : {
            Authorization: `Bearer ${value.replace(/^Bearer /i, '')}`
        }
    };
}
/** The server is named on the command line alone: a repository's config never chooses what is run. */ function parseTargets(values, [command, ...args]) {
    const { url, 'pass-env': passed = [] } = values;
    if (url === undefined === (command === undefined)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Name one server: its command after `--`, or its address with --url.');
    }
    if (url !== undefined && passed.length > 0) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('--pass-env applies to a command, not to --url.');
    const a = readCredential(values['identity-a'], '--identity-a');
    const b = readCredential(values['identity-b'], '--identity-b');
    if (b && !a) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('--identity-b needs --identity-a.');
    if (b && b.value === a?.value) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('--identity-a and --identity-b hold the same credential.');
    const shared = passed.map((variable)=>[
            variable,
            readVariable(variable, '--pass-env')
        ]);
    const targetAs = (credential)=>{
        if (command === undefined) return parseUrlTarget(url ?? '', credential);
        // B takes A's place in the server's environment, unless it is given a name of its own.
        const own = credential && a ? [
            [
                credential.name ?? a.name ?? a.variable,
                credential.value
            ]
        ] : [];
        return {
            command,
            args,
            variables: Object.fromEntries([
                ...shared,
                ...own
            ])
        };
    };
    const secrets = [
        ...[
            a,
            b
        ].flatMap((credential)=>credential ? [
                credential.value,
                credential.value.replace(/^\w+ /, '')
            ] : []),
        ...shared.filter(([variable])=>(0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeCredentialName */ .jZ)(variable)).map(([, value])=>value)
    ];
    return {
        targets: {
            A: targetAs(a),
            B: b && targetAs(b)
        },
        mask: new _mask_js__WEBPACK_IMPORTED_MODULE_3__/* .Mask */ .n(secrets)
    };
}


/***/ }),

/***/ 85662:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   nh: () => (/* binding */ groupCalls),
/* harmony export */   ui: () => (/* binding */ isUnfinished),
/* harmony export */   wS: () => (/* binding */ readTaskFile),
/* harmony export */   y7: () => (/* binding */ draftTasks)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88343);
/* harmony import */ var _config_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85874);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63076);
/* harmony import */ var _syntax_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65581);
/* harmony import */ var _syntax_yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60803);
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75064);
/* harmony import */ var _catalog_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84945);
/* harmony import */ var _catalog_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75451);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1403);
// The task file, in which the user lists the calls that a review may make: its format, its reader, and a draft to start from.











/** A file without `schema_version` is of version 1. */ const TASKS_FORMAT = 1;
/** What a draft leaves for the user to replace. */ const PLACEHOLDER = 'TODO';
const MAX_DRAFTED_TASKS = 20;
const UNHINTED_NOTE = '# These have no readOnlyHint. Keep only those that you know to change nothing.';
/** A leading zero marks a code, such as a postcode, and not a number. */ const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
const nonBlank = zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().trim().min(1);
/** It ends at its first bad item, since an issue for each of the rest would cost seconds and is never shown. */ const list = (item)=>zod__WEBPACK_IMPORTED_MODULE_7__/* .preprocess */ .vkY((value)=>{
        const bad = Array.isArray(value) ? value.findIndex((one)=>!item.safeParse(one).success) : -1;
        return bad < 0 ? value : value.slice(0, bad + 1);
    }, zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(item));
const optionalList = (item)=>list(item).default([]);
const callSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    tool: nonBlank,
    arguments: zod__WEBPACK_IMPORTED_MODULE_7__/* .custom */ .IeY(_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .isObject */ .Gv, 'be an object').default({})
});
const taskSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    id: nonBlank,
    request: nonBlank,
    calls: optionalList(callSchema.extend({
        needs: list(nonBlank).optional()
    }))
});
const tasksSchema = optionalList(taskSchema).superRefine((tasks, context)=>{
    const ids = new Set();
    for (const [index, { id }] of tasks.entries()){
        const message = `be unique, but two tasks have the id "${id}"`;
        if (ids.has(id)) context.addIssue({
            code: 'custom',
            path: [
                index,
                'id'
            ],
            message
        });
        ids.add(id);
    }
});
const isolationCheckSchema = callSchema.extend({
    only_a_sees: nonBlank
}).refine((check)=>!(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .listStrings */ .Zg)(check.arguments).some(({ text })=>text.includes(check.only_a_sees)), {
    path: [
        'only_a_sees'
    ],
    error: 'not be part of the arguments, which a server may echo to anyone'
}).transform(({ only_a_sees, ...call })=>({
        ...call,
        marker: only_a_sees
    }));
/** `isolation: none` is read as null. A union would hide a misspelt key behind "no branch fits". */ const isolationSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .preprocess */ .vkY((value)=>(0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .asString */ .oJ)(value).toLowerCase() === 'none' ? null : value, list(isolationCheckSchema).nullable());
/** `count_with` is a read that lists the records which the write makes. */ const writeCheckSchema = callSchema.extend({
    count_with: callSchema
}).transform(({ count_with, ...call })=>({
        ...call,
        countWith: count_with
    }));
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    environment: nonBlank,
    read_tools: optionalList(nonBlank),
    tasks: tasksSchema,
    isolation: isolationSchema.default([]),
    writes: optionalList(writeCheckSchema)
});
function formatSpan(at) {
    const { file, line, column } = (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .locate */ .x5)(at);
    return `${file}:${line}:${column}`;
}
/** An argument of a call, with the JSON type that it was written in. */ function toArgument(node) {
    if (node.kind === 'list') return node.items.map(toArgument);
    if (node.kind === 'map') return Object.fromEntries(node.entries.map(({ name, value })=>[
            name,
            toArgument(value)
        ]));
    const text = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(node);
    if (text === undefined || node.style !== 'plain') return text ?? null;
    if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
    return NUMBER.test(text) ? Number(text) : text;
}
/** Outside `arguments`, every scalar is text, so that `id: 1.10` stays as written. A key with no value counts as absent. */ function toValue(node) {
    if (node.kind === 'scalar') return (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(node);
    if (node.kind === 'list') return node.items.map(toValue);
    return Object.fromEntries(node.entries.map(({ name, value })=>[
            name,
            name === 'arguments' && value.kind === 'map' ? toArgument(value) : toValue(value)
        ]));
}
/** The key or list item at `path`. For a missing key, the map that lacks it. */ function findSpan(node, [step, ...rest]) {
    if (step === undefined) return node;
    const entry = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .entryAt */ ._f)(node, String(step));
    const child = typeof step === 'number' ? (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsAt */ .Ct)(node)[step] : entry?.value;
    if (!child) return node;
    return entry && rest.length === 0 ? entry.key : findSpan(child, rest);
}
function parseRoot(source) {
    try {
        const { root, problems } = (0,_syntax_yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__.parseYaml)(source, {
            merge: true
        });
        const [problem] = problems;
        if (problem) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${formatSpan(problem.at)}: this is not valid YAML: ${problem.message}.`);
        if (root) return root;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${source.path} is empty.`, {
            hint: '--draft-tasks writes a task file to start from.'
        });
    } catch (error) {
        throw error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot read ${source.path}.`, {
            hint: error.message
        }) : error;
    }
}
function readTaskFile(source) {
    const root = parseRoot(source);
    // This comes before the keys are checked, since a later format may well have others.
    const version = (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(root, 'schema_version');
    if (version && (0,_syntax_document_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(version) !== String(TASKS_FORMAT)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${formatSpan(version)}: this release of ci-guard reads only schema_version ${TASKS_FORMAT}.`);
    }
    const document = {
        value: toValue(root),
        formatPlace: (path)=>formatSpan(findSpan(root, path))
    };
    const { environment, read_tools, tasks, isolation, writes } = (0,_config_document_js__WEBPACK_IMPORTED_MODULE_0__.validate)(document, fileSchema, 'docs/reference/mcp-review.md');
    return {
        path: source.path,
        environment,
        readTools: read_tools,
        tasks,
        isolation: isolation ?? 'none',
        writes
    };
}
/** Every call that the user wrote, by its tool. */ const groupCalls = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)(({ tasks, isolation, writes })=>{
    const calls = [
        ...tasks.flatMap((task)=>task.calls),
        ...isolation === 'none' ? [] : isolation,
        ...writes.flatMap((write)=>[
                write,
                write.countWith
            ])
    ];
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(calls, ({ tool })=>tool);
});
function isUnfinished(call) {
    return (0,_catalog_json_js__WEBPACK_IMPORTED_MODULE_8__/* .listStrings */ .Zg)(call.arguments).some(({ text })=>text === PLACEHOLDER);
}
/** Only such names are copied, so that nothing from the server needs quoting or can add a line. */ const isPlain = (name)=>/^[a-z_][\w.-]{0,127}$/i.test(name);
function taskLines(tool, index) {
    const required = tool.inputs.filter(({ isRequired })=>isRequired);
    const needsFilter = (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(tool) && !(0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .isCapped */ .g7)(tool) && !required.some(_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .isFilterInput */ .fF);
    const inputs = [
        ...required,
        ...needsFilter ? tool.inputs.filter(_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .isFilterInput */ .fF).slice(0, 1) : []
    ];
    const values = inputs.filter(({ name })=>isPlain(name)).map(({ name, schema })=>`${name}: ${schema.type === 'array' ? `[${PLACEHOLDER}]` : PLACEHOLDER}`);
    return [
        `  - id: ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .serialId */ .sB)('TASK', index)}`,
        `    request: ${PLACEHOLDER}`,
        '    calls:',
        `      - tool: ${tool.name}`,
        ...values.length > 0 ? [
            `        arguments: { ${values.join(', ')} }`
        ] : []
    ];
}
/** A task for each tool that reads. None of them runs until the user has written its request. */ function draftTasks({ tools }, environment = 'test') {
    const readers = tools.filter((tool)=>isPlain(tool.name) && (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .classifyTool */ .Xp)(tool, [
            tool.name
        ]) === 'read');
    const unhinted = readers.filter((tool)=>(0,_catalog_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isReadVerb */ .Ou)(tool.verb) && (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .classifyTool */ .Xp)(tool, []) !== 'read').map(({ name })=>name);
    return [
        `# Replace each ${PLACEHOLDER}, and delete the tasks that you do not want. A task with a ${PLACEHOLDER} is skipped.`,
        '# Add `needs: [field, \u2026]` to a call to learn whether its records carry much more than that.',
        `schema_version: ${TASKS_FORMAT}`,
        `environment: ${environment}`,
        ...unhinted.length > 0 ? [
            '',
            UNHINTED_NOTE,
            `# read_tools: [${unhinted.join(', ')}]`
        ] : [],
        '',
        'tasks:',
        ...readers.slice(0, MAX_DRAFTED_TASKS).flatMap(taskLines),
        '',
        '# One narrow read, and text in its result that only identity A may see. For a single user: `isolation: none`.',
        '# isolation:',
        '#   - { tool: get_record, arguments: { number: R-1 }, only_a_sees: Test Owner One }',
        '',
        '# A write that makes a record, and a read that lists such records.',
        '# writes:',
        '#   - tool: create_record',
        '#     arguments: { title: Review test }',
        '#     count_with: { tool: search_records, arguments: { title: Review test } }',
        ''
    ].join('\n');
}


/***/ }),

/***/ 54294:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findRepositoryTop),
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12026);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The nearest folder at or above `folder` that holds a `.git`. */ function findRepositoryTop(folder) {
    for(let current = folder;; current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current)){
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, '.git'))) return current;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current) === current) return undefined;
    }
}
/** Reads one repository with plumbing commands that neither run its programs, nor write to it, nor use the network. */ class Git {
    top;
    /** The scan root's path from `top`; empty when they are the same. */ prefix;
    blobs;
    #call;
    #isPartial;
    constructor(top, root, extraEnvironment = {}){
        this.top = top;
        this.prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
        const hookIndex = findRepositoryTop(process.cwd()) === top ? process.env.GIT_INDEX_FILE : undefined;
        this.#call = {
            cwd: root,
            env: {
                // Naming both keeps `core.worktree` and a bare repository in a subfolder from redirecting git. It also
                // lifts the owner check, which exists to protect against the programs that are disabled here.
                GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, '.git'),
                GIT_WORK_TREE: top,
                // `git commit -a` and `git commit PATH` give their hooks a temporary index.
                GIT_INDEX_FILE: hookIndex && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top, hookIndex),
                // Git before 2.45 ignores GIT_NO_LAZY_FETCH, and a partial clone's fetch can run programs.
                GIT_ALLOW_PROTOCOL: 'none',
                ...extraEnvironment
            }
        };
        this.blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .BlobReader */ .nZ((isAwaited)=>this.start([
                'cat-file',
                '--batch'
            ], isAwaited));
    }
    get root() {
        return this.#call.cwd;
    }
    /** Set when this view has its own list of shallow commits. */ get shallowFile() {
        return this.#call.env.GIT_SHALLOW_FILE;
    }
    /** `isAwaited` is for a command that stays open between requests, and is rightly silent then. */ start(args, isAwaited) {
        const child = (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .startGit */ .BE)(args, this.#call);
        (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .endIfStalled */ .iq)(child, this.top, isAwaited);
        return child;
    }
    async run(args) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .collectOutput */ .Up)(this.start(args), args[0]);
    }
    /** The lines that a command prints, or undefined if it fails. */ async tryLines(args) {
        const output = await this.run(args).catch((error)=>{
            if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_4__/* .GitStalled */ .YS) throw error;
            return undefined;
        });
        return output?.toString().split('\n').slice(0, -1);
    }
    /** A commit's id. Only such ids go on to other commands, since a ref that starts with `-` would be an option. */ async resolveCommit(ref) {
        return (await this.tryLines([
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ]))?.[0];
    }
    /** Whether this is a partial clone, which lacks the content of files that it has not needed yet. */ isPartial() {
        const keys = '^(extensions\\.partialclone|remote\\..*\\.promisor)$';
        return this.#isPartial ??= this.tryLines([
            'config',
            '--get-regexp',
            keys
        ]).then(Boolean);
    }
    close() {
        return this.blobs.close();
    }
}


/***/ }),

/***/ 55411:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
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