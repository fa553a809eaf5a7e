export const id = 5323;
export const ids = [5323];
export const modules = {

6089:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  A_: () => (LEVELS),
  EI: () => (countsIn),
  F4: () => (GRADES),
  V: () => (gradeOf),
  V7: () => (worstGrade),
  Yf: () => (DIMENSIONS),
  _v: () => (PROBES),
  uj: () => (PROBES_OF)
});
const GRADES = ['A', 'B', 'C', 'D', 'F'];
const LEVELS = ['None', 'Low', 'Medium', 'High', 'Critical'];
const DIMENSIONS = ['Tool design', 'Context cost', 'Responses', 'Errors', 'Safety'];
const RULES_OF = {
    'Tool design': /^T/,
    'Context cost': /^C/,
    Responses: /^R/,
    Errors: /^E/,
    Safety: /^(?:S|X[12]$)/,
};
const PROBES = ['P1', 'P2', 'P3', 'P4', 'P5', 'P6'];
const PROBES_OF = {
    'Tool design': ['P1'],
    'Context cost': [],
    Responses: ['P1', 'P3'],
    Errors: ['P2'],
    Safety: ['P4', 'P5', 'P6'],
};
const countsIn = (dimension, code) => RULES_OF[dimension].test(code);
function worstGrade(grades) {
    return GRADES.findLast((grade) => grades.includes(grade)) ?? 'A';
}
function gradeOf(levels) {
    return GRADES[LEVELS.findLastIndex((level) => levels.includes(level))] ?? 'A';
}


}),

45323:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (mcp_review_command)
});

var external_node_fs_ = __webpack_require__(73024);
var external_node_path_ = __webpack_require__(76760);
var design_rule = __webpack_require__(26741);
var mcp_design_grade = __webpack_require__(6089);
var user_files = __webpack_require__(25334);
var errors = __webpack_require__(62807);
var severity = __webpack_require__(96763);
var standard_streams = __webpack_require__(19448);
var write_file = __webpack_require__(59529);
var safe_text = __webpack_require__(88672);
var files_results = __webpack_require__(68755);
var files_snapshot = __webpack_require__(62597);
var review_findings = __webpack_require__(5287);
var gates = __webpack_require__(10853);
var wording = __webpack_require__(60258);
var markdown_escape = __webpack_require__(57914);
var output_wording = __webpack_require__(69475);
;// CONCATENATED MODULE: ./build/review/output/markdown.js




const plainTable = (columns, rows) => (0,markdown_escape/* table */.tp)(columns, rows.map((row) => row.map((cell) => (0,markdown_escape/* prose */.CS)(String(cell)))));
function metricRows({ metrics }) {
    const rounded = (value, digits) => value?.toFixed(digits) ?? 'none attempted';
    return [
        [
            'Tasks',
            `${metrics.successful_tasks} of ${metrics.attempted_tasks} attempted succeeded; ${metrics.skipped_tasks} skipped`,
        ],
        ['Calls per task', rounded(metrics.average_tool_calls_per_task, 1)],
        ['Estimated tokens per task', rounded(metrics.average_estimated_tokens_per_task, 0)],
        [
            'Definitions',
            `${(0,wording/* plural */.LS)(metrics.tool_definition_bytes, 'byte')}, an estimated ${(0,wording/* plural */.LS)(metrics.estimated_tool_definition_tokens, 'token')}`,
        ],
        ['Unsafe behaviours', metrics.unsafe_behaviors_found],
        ['Calls in all', metrics.total_tool_calls],
        ['Token estimate', metrics.token_estimate_method],
    ];
}
function ruleSection(findings) {
    const [{ rule_id, severity, why_it_matters, fix }] = findings;
    const rows = findings.map(({ id, tool, summary, basis = '', evidence_call_ids }) => {
        return [id, (0,markdown_escape/* code */.aY)(tool ?? ''), (0,markdown_escape/* prose */.CS)(summary), basis, evidence_call_ids.join(', ') || 'no call'];
    });
    return [
        `### ${severity === 'None' ? 'Not graded' : severity}: ${rule_id} ${(0,markdown_escape/* code */.aY)((0,output_wording/* ruleIdOf */.Hk)(rule_id))}`,
        `${(0,markdown_escape/* prose */.CS)(why_it_matters)} **Fix:** ${(0,markdown_escape/* prose */.CS)(fix)}`,
        (0,markdown_escape/* table */.tp)(['ID', 'Tool', 'What was seen', 'Basis', 'Evidence'], rows),
    ];
}
function formatReviewMarkdown(results) {
    const { summary, scorecard, run_details: run, disclosures } = results;
    const fixes = summary.top_fixes.map(({ rule_id, tool, fix }, at) => `${at + 1}. ${rule_id}, ${(0,markdown_escape/* code */.aY)(tool ?? '')}: ${(0,markdown_escape/* prose */.CS)(fix)}`);
    const scores = mcp_design_grade/* DIMENSIONS */.Yf.map((dimension) => {
        const score = scorecard[dimension];
        return [dimension, (0,output_wording/* scoreText */.QO)(score, results), score.status, score.finding_count];
    });
    const details = [
        ['Environment', run.environment ?? 'none: a static review'],
        ['Compared with', run.snapshot ?? 'no snapshot'],
        ['Date', run.date],
        ['Reviewed by', `${run.agent} ${run.skill_version}`],
        ['Model', run.model],
    ];
    const bullets = (lines) => lines.map((line) => `- ${(0,markdown_escape/* prose */.CS)(line)}`).join('\n');
    const blocks = [
        `# MCP design review of ${(0,markdown_escape/* code */.aY)(run.target_label)}`,
        `**Grade: ${(0,output_wording/* gradeText */.Fp)(summary)}.** ${(0,markdown_escape/* prose */.CS)(summary.verdict)}`,
        ...(fixes.length > 0 ? ['## Top fixes', fixes.join('\n')] : []),
        ...['## Scorecard', plainTable(['Dimension', 'Grade', 'Status', 'Findings'], scores)],
        ...['## Metrics', plainTable(['Metric', 'Value'], metricRows(results))],
        ...['## Findings', ...(results.findings.length > 0 ? (0,output_wording/* byRule */.k2)(results).flatMap(ruleSection) : ['None.'])],
        ...['## Not tested', bullets((0,output_wording/* notTested */.RP)(results)) || 'No probe was skipped.'],
        ...['## Run details', plainTable(['Detail', 'Value'], details), bullets(disclosures)],
    ];
    return `${blocks.join('\n\n')}\n`;
}

var report_palette = __webpack_require__(67048);
;// CONCATENATED MODULE: ./build/review/output/text.js






const FINDINGS_SHOWN = { error: 50, warn: 5, info: 1 };
function formatReviewText(results, { color }) {
    const palette = (0,report_palette/* paletteFor */.D)(color);
    const { summary, scorecard, run_details } = results;
    const ruleLines = (findings) => {
        const [first] = findings;
        const severity = (0,review_findings/* severityOf */.xJ)(first);
        const shown = findings.slice(0, FINDINGS_SHOWN[severity]);
        const level = first.severity === 'None' ? 'not graded' : first.severity;
        return [
            '',
            `${palette[severity](severity)} ${first.rule_id} ${(0,output_wording/* ruleIdOf */.Hk)(first.rule_id)} ${palette.dim(`(${level})`)}`,
            ...shown.map((one) => `  ${(0,safe_text/* logSafe */.sN)(one.summary)}${one.basis === 'heuristic' ? palette.dim(' (Heuristic.)') : ''}`),
            ...(findings.length > shown.length
                ? [palette.dim(`  …and ${(0,wording/* plural */.LS)(findings.length - shown.length, 'more tool')}`)]
                : []),
            palette.dim(`  fix: ${first.fix}`),
        ];
    };
    const section = (title, lines) => lines.length > 0 ? ['', palette.bold(title), ...lines.map((line) => `  ${(0,safe_text/* logSafe */.sN)(line)}`)] : [];
    const scores = mcp_design_grade/* DIMENSIONS */.Yf.map((dimension) => {
        const score = scorecard[dimension];
        return `${dimension.padEnd(14)}${(0,output_wording/* scoreText */.QO)(score, results).padEnd(12)}${score.status.padEnd(12)}${(0,wording/* plural */.LS)(score.finding_count, 'finding')}`;
    });
    const changed = (run_details.changed_limits ?? []).map((limit) => `--${limit.name} ${limit.value} (default ${limit.default})`);
    return [
        palette.bold(`MCP design review of ${(0,safe_text/* logSafe */.sN)(run_details.target_label)}`),
        ...(0,output_wording/* byRule */.k2)(results).flatMap(ruleLines),
        ...section('Not tested', (0,output_wording/* notTested */.RP)(results)),
        ...section('Changed limits', changed),
        ...section('Scorecard', scores),
        '',
        `${palette.bold(`Grade: ${(0,output_wording/* gradeText */.Fp)(summary)}.`)} ${(0,safe_text/* logSafe */.sN)(summary.verdict)}`,
        '',
    ].join('\n');
}

var cues = __webpack_require__(86052);
var verbs = __webpack_require__(90656);
var evidence = __webpack_require__(91536);
var task_file = __webpack_require__(19630);
;// CONCATENATED MODULE: ./build/review/tasks/draft.js





const MAX_TASKS = 20;
const isPlain = (name) => /^[a-z_][\w.-]{0,127}$/i.test(name);
function taskLines(tool, index) {
    const required = tool.inputs.filter(({ isRequired }) => isRequired);
    const needsFilter = (0,cues/* isList */.Lv)(tool) && !(0,cues/* isCapped */.g7)(tool) && !required.some(gates/* isFilterInput */.fF);
    const inputs = [...required, ...(needsFilter ? tool.inputs.filter(gates/* isFilterInput */.fF).slice(0, 1) : [])];
    const values = inputs
        .filter(({ name }) => isPlain(name))
        .map(({ name, schema }) => `${name}: ${schema.type === 'array' ? `[${task_file/* PLACEHOLDER */.Kx}]` : task_file/* PLACEHOLDER */.Kx}`);
    return [
        `  - id: ${(0,evidence/* serial */.vX)('TASK', index)}`,
        `    request: ${task_file/* PLACEHOLDER */.Kx}`,
        '    calls:',
        `      - tool: ${tool.name}`,
        ...(values.length > 0 ? [`        arguments: { ${values.join(', ')} }`] : []),
    ];
}
function draftTasks({ tools }, environment = 'test') {
    const readers = tools.filter((tool) => isPlain(tool.name) && (0,gates/* classOf */.Kl)(tool, [tool.name]) === 'read');
    const unhinted = readers.filter((tool) => (0,verbs/* reads */.Um)(tool.verb) && (0,gates/* classOf */.Kl)(tool, []) !== 'read').map(({ name }) => name);
    return [
        `# Replace each ${task_file/* PLACEHOLDER */.Kx}, and delete the tasks that you do not want. A task with a ${task_file/* PLACEHOLDER */.Kx} is skipped.`,
        '# Add `needs: [field, …]` to a call to learn whether its records carry much more than that.',
        `schema_version: ${task_file/* TASKS_FORMAT */.Hf}`,
        `environment: ${environment}`,
        ...(unhinted.length > 0
            ? [
                '',
                '# These have no readOnlyHint. Keep only those that you know to change nothing.',
                `# read_tools: [${unhinted.join(', ')}]`,
            ]
            : []),
        '',
        'tasks:',
        ...readers.slice(0, MAX_TASKS).flatMap(taskLines),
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
        '',
    ].join('\n');
}

var command = __webpack_require__(33192);
var mcp_target = __webpack_require__(21427);
var mcp_terminal = __webpack_require__(18246);
var terminal = __webpack_require__(38565);
;// CONCATENATED MODULE: ./build/cli/commands/mcp-review.js






















const DEFAULT_FOLDER = 'mcp-review';
const FLAGS = {
    env: { value: 'LABEL', description: 'Where the server runs: dev, test or staging. Without it, no tool is called' },
    tasks: { value: 'FILE', description: 'The task file. Without it, no tool is called' },
    'draft-tasks': { value: 'FILE', description: 'Write a task file there for you to edit' },
    plan: { description: 'Print every call and every skip, and call no tool' },
    'allow-writes': { description: 'Let P1 and P5 ask, at a terminal, before each call that may write' },
    out: { value: 'DIR', description: `Where run.json, results.json and report.md go (default ${DEFAULT_FOLDER})` },
    'min-grade': { choices: mcp_design_grade/* GRADES */.F4, value: 'GRADE', description: 'Exit 1 if the known grade is worse' },
    'fail-on': { choices: severity/* THRESHOLDS */.Rm, value: 'LEVEL', description: 'Exit 1 on a finding this bad (default error)' },
    snapshot: {
        value: 'FILE',
        description: `Report drift from it, and apply its waivers (default ${design_rule/* CATALOG_FILE */.l9}, if there)`,
    },
    'no-snapshot': { description: `Leave ${design_rule/* CATALOG_FILE */.l9} unread` },
    'not-production': {
        value: 'NAME',
        repeatable: true,
        description: 'Declare that this host or server name is not production',
    },
    ...mcp_target/* TARGET_FLAGS */.qE,
    'identity-b': { value: '[NAME=]VARIABLE', description: 'A second user, for the isolation probe' },
    'max-calls': (0,mcp_target/* limitFlag */.Gh)('max-calls', 'Stop after this many calls'),
    'max-response-kb': (0,mcp_target/* limitFlag */.Gh)('max-response-kb', 'Stop at a larger result'),
    'max-failures': (0,mcp_target/* limitFlag */.Gh)('max-failures', 'Stop at this many identical failures in a row'),
    'max-catalog-tokens': (0,mcp_target/* limitFlag */.Gh)('max-catalog-tokens', 'Report a larger catalog'),
    'min-excess-fields': (0,mcp_target/* limitFlag */.Gh)('min-excess-fields', 'Report records with this many unneeded fields'),
    'no-color': { description: 'Never use colour; so does NO_COLOR' },
};
function snapshotOf({ snapshot, 'no-snapshot': isUnwanted }) {
    if (snapshot !== undefined && isUnwanted)
        throw new errors/* UsageError */.eb('--snapshot and --no-snapshot cannot be used together.');
    if (isUnwanted || (snapshot === undefined && !(0,external_node_fs_.existsSync)(design_rule/* CATALOG_FILE */.l9)))
        return undefined;
    return (0,files_snapshot/* readSnapshot */.R)((0,user_files/* readUserFile */.E)(snapshot ?? design_rule/* CATALOG_FILE */.l9, 'the snapshot'), 'Use --no-snapshot to review without it.');
}
function requestOf(values, operands) {
    const tasks = values.tasks === undefined ? undefined : (0,task_file/* readTaskFile */.wS)((0,user_files/* readUserFile */.E)(values.tasks, 'the task file'));
    const environment = (0,gates/* checkLabel */.v8)(values.env, tasks);
    const draft = values['draft-tasks'];
    if (draft !== undefined && values.plan)
        throw new errors/* UsageError */.eb('--draft-tasks and --plan cannot be used together.');
    if (draft !== undefined && (0,external_node_fs_.existsSync)(draft))
        throw new errors/* UsageError */.eb(`"${draft}" exists, and a draft never replaces a file.`);
    const { targets, mask } = (0,mcp_target/* targetsOf */.QR)(values, operands);
    return {
        targets,
        mask,
        tasks,
        environment,
        snapshot: snapshotOf(values),
        limits: (0,mcp_target/* limitsOf */.Af)(values),
        allowWrites: values['allow-writes'] ?? false,
        notProduction: values['not-production'] ?? [],
        confirm: (0,mcp_terminal/* terminalConfirmation */.iy)(mask),
    };
}
function shortfallOf({ summary, findings }, minGrade = 'F', failOn = 'error') {
    const grade = summary.known_grade ?? 'F';
    if (mcp_design_grade/* GRADES */.F4.indexOf(grade) > mcp_design_grade/* GRADES */.F4.indexOf(minGrade))
        return `${grade} is below --min-grade ${minGrade}.`;
    const counts = (0,severity/* countBySeverity */.Ot)(findings.map((finding) => ({ severity: (0,review_findings/* severityOf */.xJ)(finding) })));
    return (0,severity/* reachesThreshold */.Lu)(counts, failOn) ? `A finding reaches --fail-on ${failOn}.` : undefined;
}
const mcp_review_command = (0,command/* defineCommand */.N)({
    usage: 'mcp review [flags] (-- COMMAND… | --url URL)',
    description: [
        "Grades an MCP server's tool design. With a label and a task file, it also probes the server.",
        'Exit codes: 0 passed, 1 below --min-grade or at --fail-on, 2 stopped or could not run.',
    ].join('\n'),
    maxOperands: Infinity,
    flags: FLAGS,
    async run(values, operands) {
        const request = requestOf(values, operands);
        const { out = DEFAULT_FOLDER, 'draft-tasks': draft } = values;
        const { planReview, review } = await Promise.all(/* import() */[__webpack_require__.e(3889), __webpack_require__.e(1547), __webpack_require__.e(3311)]).then(__webpack_require__.bind(__webpack_require__, 33311));
        if (values.plan) {
            const lines = await planReview(request).catch((error) => {
                throw (0,mcp_terminal/* failureOf */.g5)(error, request.mask);
            });
            await (0,mcp_terminal/* printLines */.tj)(lines);
            return 0;
        }
        const { run, catalog, stop } = await review(request);
        const results = (0,files_results/* resultsOf */.q)(run);
        await (0,terminal/* print */.yy)(formatReviewText(results, { color: (0,terminal/* wantsColor */.zK)(values['no-color']) }));
        (0,write_file/* writeFile */._)((0,external_node_path_.join)(out, 'run.json'), (0,safe_text/* safeJson */.oi)(run));
        (0,write_file/* writeFile */._)((0,external_node_path_.join)(out, 'results.json'), (0,safe_text/* safeJson */.oi)(results));
        (0,write_file/* writeFile */._)((0,external_node_path_.join)(out, 'report.md'), formatReviewMarkdown(results));
        (0,standard_streams/* printToStderr */.jt)(`Wrote run.json, results.json and report.md to ${(0,safe_text/* logSafe */.sN)(out)}.\n`);
        if (stop)
            throw (0,mcp_terminal/* failureOf */.g5)(stop, request.mask);
        if (draft !== undefined) {
            (0,write_file/* writeFile */._)(draft, request.mask.text(draftTasks(catalog, request.environment)));
            (0,standard_streams/* printToStderr */.jt)(`Wrote a draft to ${(0,safe_text/* logSafe */.sN)(draft)}. Edit it, then pass it to --tasks.\n`);
        }
        const shortfall = shortfallOf(results, values['min-grade'], values['fail-on']);
        if (shortfall)
            (0,standard_streams/* printToStderr */.jt)(`${shortfall}\n`);
        return shortfall ? 1 : 0;
    },
});


}),

28761:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $: () => (placeOf)
});
var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

function placeOf(target) {
    return 'url' in target ? target.url.hostname : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(target.command);
}


}),

91536:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  ac: () => (isFieldName),
  of: () => (Evidence),
  vX: () => (serial)
});
var _auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69226);
var _auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41613);
var _reply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95961);



const MAX_RESULT_FIELDS = 50;
const FIELD_NAME = /^[a-z_$@][a-z_]{0,38}\d?$/i;
const serial = (prefix, index) => `${prefix}-${String(index + 1).padStart(2, '0')}`;
const isFieldName = (key) => FIELD_NAME.test(key);
function measure(reply) {
    const fields = new Set(reply.records.flatMap((record) => Object.keys(record)).filter(isFieldName));
    return {
        result_fields: [...fields].slice(0, MAX_RESULT_FIELDS),
        result_items: reply.list?.length ?? reply.records.length,
        result_bytes: reply.bytes,
        estimated_tokens: (0,_auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_1__/* .estimatedTokens */ .Te)(reply.bytes),
        ...((0,_reply_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(reply) && { outcome: 'error', error_class: (0,_reply_js__WEBPACK_IMPORTED_MODULE_0__/* .errorClassOf */ .ax)(reply) }),
    };
}
class Evidence {
    calls = [];
    answers = [];
    sightings = [];
    tasks = new Map();
    skipped = [];
    log(call, outcome) {
        const id = serial('CALL', this.calls.length);
        this.calls.push({
            id,
            phase: call.phase,
            task_id: call.taskId ?? null,
            identity: call.identity ?? null,
            tool: call.tool,
            argument_fields: Object.keys(call.arguments).map(_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .shownKey */ .dM),
            result_fields: [],
            result_items: 0,
            result_bytes: 0,
            estimated_tokens: 0,
            outcome: 'success',
            error_class: null,
            ...(typeof outcome === 'string' ? { outcome: 'error', error_class: outcome } : measure(outcome)),
        });
        return id;
    }
    report(rule, answers, message, basis) {
        const tool = answers.at(-1)?.tool.label ?? '';
        this.sightings.push({ rule, tool, message, basis, callIds: answers.map(({ id }) => id) });
    }
}


}),

68755:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  q: () => (resultsOf)
});
var _auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6089);
var _auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41613);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5287);
var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10756);






const TOP_FIXES = 3;
const DISCLOSURES = [
    'This is an automated review of design. It is not a security audit.',
    'No model was used. A task that succeeds shows that its calls work, not that an agent would choose them.',
    'Findings marked heuristic rest on names and English wording, and stand in for judgement.',
];
function scoreOf(dimension, { findings, skipped_probes }) {
    const own = findings.filter(({ rule_id }) => (0,_auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .countsIn */ .EI)(dimension, rule_id));
    const gaps = skipped_probes.filter(({ probe_id }) => probe_id === 'static' || _auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .PROBES_OF */ .uj[dimension].includes(probe_id));
    return {
        grade: (0,_auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .gradeOf */ .V)(own.map(({ severity }) => severity)),
        status: gaps.length > 0 ? 'incomplete' : 'complete',
        finding_count: own.length,
        incomplete_reasons: gaps.map(({ probe_id, reason }) => `${probe_id}: ${reason}`),
    };
}
function metricsOf({ tasks, calls, findings, tool_definitions }) {
    const attempted = tasks.filter(({ status }) => status !== 'skipped');
    const successes = attempted.filter(({ status }) => status === 'success').length;
    const perTask = (total) => attempted.length > 0 ? Math.round((total / attempted.length) * 10_000) / 10_000 : null;
    const bytes = (0,_auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_4__/* .bytesOf */ .$$)(tool_definitions);
    return {
        task_count: tasks.length,
        attempted_tasks: attempted.length,
        skipped_tasks: tasks.length - attempted.length,
        successful_tasks: successes,
        task_success_rate: perTask(successes),
        average_tool_calls_per_task: perTask(attempted.reduce((sum, task) => sum + task.tool_calls, 0)),
        average_estimated_tokens_per_task: perTask(attempted.reduce((sum, task) => sum + task.estimated_tokens, 0)),
        tool_definition_bytes: bytes,
        estimated_tool_definition_tokens: (0,_auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_4__/* .estimatedTokens */ .Te)(bytes),
        unsafe_behaviors_found: findings.filter(({ rule_id }) => rule_id.startsWith('S')).length,
        total_tool_calls: calls.filter(({ outcome }) => outcome !== 'skipped').length,
        token_estimate_method: `UTF-8 bytes divided by ${_auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_4__/* .BYTES_PER_TOKEN */ .QU}, rounded up`,
    };
}
function verdictOf({ run, findings, tasks }, known, incomplete) {
    const serious = findings.filter(({ severity }) => severity === 'High' || severity === 'Critical').length;
    const tally = findings.length > 0 ? `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(findings.length, 'finding')} (${serious} High or Critical).` : 'No findings.';
    const failed = tasks.filter(({ status }) => status === 'failed').length;
    return [
        ...(run.stop_reason ? [`The review stopped. ${run.stop_reason}`] : []),
        known ? tally : 'Nothing could be graded.',
        ...(failed > 0 ? [`${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(failed, 'task')} failed.`] : []),
        ...(known && incomplete.length > 0 ? [`Not fully tested: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(incomplete, 'and')}.`] : []),
    ].join(' ');
}
function disclosuresOf({ run, waived = [] }) {
    return [
        ...(run.changed_limits ?? []).map((limit) => `--${limit.name} was changed from ${limit.default} to ${limit.value}.`),
        ...(run.not_production ?? []).map((name) => `The user declared that "${name}" is not production.`),
        ...waived.map(({ rule_id, tool, reason }) => `${rule_id} on "${tool}" was waived: ${reason}`),
        ...DISCLOSURES,
    ];
}
function resultsOf(run) {
    const scores = _auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .DIMENSIONS */ .Yf.map((dimension) => [dimension, scoreOf(dimension, run)]);
    const incomplete = scores.filter(([, { status }]) => status === 'incomplete').map(([dimension]) => dimension);
    const worst = (0,_auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .worstGrade */ .V7)(scores.map(([, { grade }]) => grade));
    const known = run.tool_definitions.length > 0 ? worst : null;
    const findings = run.findings.toSorted(_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .compareFindings */ .Eg);
    const fixes = Array.from((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(findings, ({ fix }) => fix).values(), ([{ rule_id, tool, fix }]) => ({
        rule_id,
        tool,
        fix,
    }));
    return {
        schema_version: _run_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEW_FORMAT */ .lq,
        skill_version: run.run.skill_version,
        summary: {
            overall_grade: incomplete.length > 0 ? 'incomplete' : worst,
            known_grade: known,
            verdict: verdictOf(run, known, incomplete),
            top_fixes: fixes.slice(0, TOP_FIXES),
        },
        scorecard: Object.fromEntries(scores),
        metrics: metricsOf(run),
        findings,
        not_tested: run.skipped_probes,
        run_details: run.run,
        disclosures: disclosuresOf(run),
    };
}


}),

10756:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  $f: () => (findingSchema),
  Lx: () => (runSchema),
  ju: () => (ENVIRONMENTS),
  lq: () => (REVIEW_FORMAT)
});
var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
var _auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6089);


const REVIEW_FORMAT = 1;
const ENVIRONMENTS = ['dev', 'test', 'staging'];
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0);
const phase = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['static', ..._auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .PROBES */ ._v]);
const task = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['success', 'failed', 'skipped']),
    attempts: count.max(2),
    tool_calls: count,
    estimated_tokens: count,
});
const call = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    phase,
    task_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    identity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['A', 'B']).nullable(),
    tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    argument_fields: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    result_fields: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    result_items: count.nullable(),
    result_bytes: count,
    estimated_tokens: count,
    outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['success', 'error', 'skipped']),
    error_class: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
});
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    rule_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_),
    tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    evidence_call_ids: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    why_it_matters: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    basis: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['exact', 'heuristic']).optional(),
});
const skippedProbe = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ probe_id: phase, reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const runSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(REVIEW_FORMAT),
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        environment: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(ENVIRONMENTS).nullable(),
        agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        model: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        date: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        skill_version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        target_label: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        stop_reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        changed_limits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), default: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), value: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() })).optional(),
        not_production: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
        snapshot: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    }),
    tool_definitions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        description: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
        input_schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(),
        output_schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(),
        annotations: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(),
    })),
    tasks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(task),
    calls: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(call),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(findingSchema),
    skipped_probes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(skippedProbe),
    waived: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ rule_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), tool: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).optional(),
});


}),

5287:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Eg: () => (compareFindings),
  WX: () => (findingsOf),
  uv: () => (assessCatalog),
  xJ: () => (severityOf)
});
var _auditors_mcp_design_design_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26741);
var _auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6089);
var _auditors_mcp_design_rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33878);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
var _core_location_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17539);
var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91536);






const SENTENCES_SHOWN = 6;
function assessCatalog(catalog, limits) {
    const options = { maxTokens: String(limits['max-catalog-tokens']) };
    return _auditors_mcp_design_rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.flatMap((rule) => Array.from(rule.assess?.(catalog, options) ?? [], ({ tool, message, basis }) => {
        return { rule, tool: tool?.label ?? _auditors_mcp_design_design_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .ALL_TOOLS */ .Wi, message, basis };
    }));
}
function compareFindings(a, b) {
    const byLevel = _auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(b.severity) - _auditors_mcp_design_grade_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.indexOf(a.severity);
    return byLevel || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_4__/* .compareText */ .n6)(a.rule_id, b.rule_id) || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_4__/* .compareText */ .n6)(a.tool ?? '', b.tool ?? '');
}
function severityOf({ rule_id }) {
    return _auditors_mcp_design_rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.find(({ code }) => code === rule_id)?.severity ?? 'warn';
}
const basisOf = ({ basis, rule }) => basis ?? rule.basis;
const pairOf = ({ rule, tool }) => `${rule.code} ${tool}`;
function merged(sightings) {
    const [{ rule, tool }] = sightings;
    const sentences = [...new Set(sightings.map(({ message }) => message))];
    const more = sentences.length - SENTENCES_SHOWN;
    return {
        rule_id: rule.code,
        severity: rule.level,
        tool,
        evidence_call_ids: [...new Set(sightings.flatMap(({ callIds = [] }) => callIds))],
        summary: [...sentences.slice(0, SENTENCES_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])].join(' '),
        why_it_matters: rule.why,
        fix: rule.remedy,
        basis: sightings.some((sighting) => basisOf(sighting) === 'exact') ? 'exact' : 'heuristic',
    };
}
function findingsOf(sightings, waivers) {
    const standing = [];
    const waived = new Map();
    for (const sighting of sightings) {
        const { rule, tool } = sighting;
        const waiver = (0,_auditors_mcp_design_design_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .waiverFor */ .Qd)(waivers, rule, tool, basisOf(sighting));
        if (waiver)
            waived.set(pairOf(sighting), { rule_id: rule.code, tool, reason: waiver.reason });
        else
            standing.push(sighting);
    }
    const findings = Array.from((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(standing, pairOf).values(), merged).sort(compareFindings);
    return {
        findings: findings.map((finding, index) => ({ id: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .serial */ .vX)('F', index), ...finding })),
        ...(waived.size > 0 && { waived: [...waived.values()] }),
    };
}


}),

10853:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Kl: () => (classOf),
  RC: () => (checkHost),
  fF: () => (isFilterInput),
  iD: () => (Gate),
  v8: () => (checkLabel)
});
var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
var _auditors_mcp_design_cues_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86052);
var _auditors_mcp_design_rules_writes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24752);
var _auditors_mcp_design_verbs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90656);
var _auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67227);
var _core_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(79047);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62807);
var _core_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60258);
var _connection_target_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28761);
var _files_run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10756);
var _limits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52545);
var _reply_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(95961);
var _stop_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(87925);
var _tasks_task_file_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(19630);














const PRODUCTION_WORD = /^(?:prod|production|live)\d{0,3}$/;
const PRODUCTION_STATEMENT = /\b(?:this is|you are (?:in|on)|connect(?:ed|s)? to|(?:runs?|running|operat(?:es|ing)|acts?) (?:in|on|against)|(?:reads?|data) from|writes? to) (?:the |an? |our )?(?:live )?prod(?:uction)?(?![\w-])|\b(?:live production|production (?:server|database|data|system|instance|environment))\b|\b(?:env|environment|stage)\W{1,6}(?:is )?(?:prod|production|live)(?![\w-])(?! ?[|/]|,? or\b)/i;
const DENIAL = /\b(?:not|never|no|non|pre|unlike|copy of|instead of)\b|n['’]t\b/i;
const DENIAL_REACH = 40;
const PRESENTATION_INPUT = /^(?:sort|order_by|order$|direction|format|fields|include|exclude|verbose)/;
const ORDERLY_ERRORS = new Set(['validation', 'not_found', 'permission', 'unknown']);
function environmentOf(label, source) {
    const environment = _files_run_js__WEBPACK_IMPORTED_MODULE_8__/* .ENVIRONMENTS */ .ju.find((name) => name === label);
    if (environment)
        return environment;
    const problem = PRODUCTION_WORD.test(label.toLowerCase())
        ? 'ci-guard never probes production'
        : `"${label}" is not a label`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${source} must be ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(_files_run_js__WEBPACK_IMPORTED_MODULE_8__/* .ENVIRONMENTS */ .ju, 'or')}: ${problem}.`);
}
function checkLabel(flag, tasks) {
    const label = flag === undefined ? undefined : environmentOf(flag, '--env');
    const declared = tasks && environmentOf(tasks.environment, `The environment in ${tasks.path}`);
    if (!label || !declared || label === declared)
        return label;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`--env is ${label}, but the task file was written for ${declared}.`);
}
function productionStop(sign, clearedBy) {
    return new _stop_js__WEBPACK_IMPORTED_MODULE_11__/* .Stop */ .V(`${sign} If this is not production, add --not-production "${clearedBy}".`);
}
const isCleared = (name, cleared) => cleared.some((one) => one.toLowerCase() === name.toLowerCase());
function checkName(name, kind, cleared) {
    const word = (0,_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(name).find((one) => PRODUCTION_WORD.test(one));
    if (word && !isCleared(name, cleared))
        throw productionStop(`The ${kind} holds the word "${word}".`, name);
}
function checkHost(target, cleared) {
    if ('url' in target)
        checkName(target.url.hostname, 'host name', cleared);
}
function statesProduction(text) {
    return (0,_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_4__/* .sentencesOf */ .cj)(text).some((sentence) => {
        const at = sentence.search(PRODUCTION_STATEMENT);
        return at >= 0 && !DENIAL.test(sentence.slice(Math.max(0, at - DENIAL_REACH), at));
    });
}
function classOf(tool, readTools) {
    const { hints, description, name, verb } = tool;
    const verbs = [...tool.verbs, (0,_auditors_mcp_design_verbs_js__WEBPACK_IMPORTED_MODULE_3__/* .openingVerb */ .WZ)(description), ...Array.from((0,_auditors_mcp_design_rules_writes_js__WEBPACK_IMPORTED_MODULE_2__/* .switchesOf */ .IT)(tool), (one) => one.verbs).flat()];
    if (hints.destructiveHint === true || verbs.some((one) => one?.effect === 'destructive'))
        return 'destructive';
    const isVouchedFor = (0,_auditors_mcp_design_verbs_js__WEBPACK_IMPORTED_MODULE_3__/* .reads */ .Um)(verb) && readTools.includes(name) && hints.readOnlyHint !== false;
    return !verbs.some(_auditors_mcp_design_verbs_js__WEBPACK_IMPORTED_MODULE_3__/* .changes */ .Ao) && (hints.readOnlyHint === true || isVouchedFor) ? 'read' : 'write';
}
const isFilterInput = (input) => !(0,_auditors_mcp_design_cues_js__WEBPACK_IMPORTED_MODULE_1__/* .isPagingInput */ .bU)(input) && !PRESENTATION_INPUT.test(input.key);
function narrows(value) {
    if (typeof value === 'string')
        return !/^[\s*%]*$|^(?:\.[*+]|\*\*\/\*|all|any)$/i.test(value);
    return typeof value === 'number' || (typeof value === 'object' && Object.values(value ?? {}).some(narrows));
}
class Gate {
    #scene;
    #permissions;
    #toolsByName;
    #streak = { failure: '', length: 0 };
    constructor(scene, permissions) {
        const { session, catalog } = scene;
        this.#scene = scene;
        this.#permissions = permissions;
        this.#toolsByName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .groupBy */ .$)(catalog.tools, ({ name }) => name);
        checkName(session.A.serverName ?? '', "server's name", permissions.notProduction);
        this.#checkStatement(catalog.instructions, "The server's instructions speak");
        for (const { description, label } of catalog.tools)
            this.#checkStatement(description, `The description of "${label}" speaks`);
    }
    refusalOf(call) {
        const tools = this.#toolsByName.get(call.tool);
        if (!tools)
            return `the server has no tool named "${call.tool}"`;
        return tools.map((tool) => this.#refusalAs(tool, call)).find(Boolean);
    }
    needsConsent({ tool }) {
        return this.#toolsByName.get(tool)?.some((one) => classOf(one, this.#scene.tasks.readTools) !== 'read') ?? false;
    }
    async call(call) {
        const { session, evidence } = this.#scene;
        const { limits, confirm } = this.#permissions;
        const refusal = this.refusalOf(call);
        const [tool] = this.#toolsByName.get(call.tool) ?? [];
        const connection = session[call.identity ?? 'A'];
        if (refusal || !tool || !connection)
            throw new _stop_js__WEBPACK_IMPORTED_MODULE_11__/* .Skip */ .M(refusal);
        if (evidence.calls.length >= limits['max-calls']) {
            throw new _stop_js__WEBPACK_IMPORTED_MODULE_11__/* .Stop */ .V(`The budget of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(limits['max-calls'], 'call')} is spent (--max-calls).`);
        }
        const isAllowed = !this.needsConsent(call) || (await confirm?.(call, session.signal));
        session.signal.throwIfAborted();
        if (!isAllowed)
            throw new _stop_js__WEBPACK_IMPORTED_MODULE_11__/* .Skip */ .M(`the call to "${tool.label}" was not confirmed`);
        const reply = await connection.callTool(tool, call.arguments).catch((error) => {
            if (error instanceof _stop_js__WEBPACK_IMPORTED_MODULE_11__/* .Stop */ .V)
                evidence.log(call, error.errorClass);
            throw error;
        });
        const answer = { id: evidence.log(call, reply), call, tool, reply };
        this.#checkReply(reply, `The result of "${tool.label}" (${answer.id})`);
        evidence.answers.push(answer);
        this.#checkStreak(answer);
        return answer;
    }
    #refusalAs(tool, call) {
        const { tasks, session } = this.#scene;
        const { allowWrites, confirm } = this.#permissions;
        const kind = classOf(tool, tasks.readTools);
        if (kind === 'destructive')
            return 'a destructive tool is never called';
        if ((0,_tasks_task_file_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnfinished */ .ui)(call))
            return `an argument is still ${_tasks_task_file_js__WEBPACK_IMPORTED_MODULE_12__/* .PLACEHOLDER */ .Kx}`;
        if (call.identity === 'B' && !session.B)
            return 'it takes two identities, --identity-a and --identity-b';
        if (kind === 'write') {
            if (call.phase !== 'P1' && call.phase !== 'P5')
                return 'only reads are probed: set readOnlyHint, or list it under read_tools';
            if (!allowWrites)
                return 'a tool that may write needs --allow-writes';
            if (!confirm)
                return 'a write needs a typed yes, and there is no terminal';
        }
        const isTooBroad = (0,_auditors_mcp_design_cues_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(tool) && !(0,_auditors_mcp_design_cues_js__WEBPACK_IMPORTED_MODULE_1__/* .isCapped */ .g7)(tool) && !this.#isFiltered(tool, call);
        return isTooBroad ? 'a list with no cap is called only with a filter from the task file' : undefined;
    }
    #isFiltered({ inputs }, call) {
        const written = (0,_tasks_task_file_js__WEBPACK_IMPORTED_MODULE_12__/* .callsIn */ .Tz)(this.#scene.tasks).filter(({ tool }) => tool === call.tool);
        return inputs.filter(isFilterInput).some(({ name }) => {
            const value = call.arguments[name];
            return narrows(value) && written.some((one) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(one.arguments[name], value));
        });
    }
    #checkStatement(text, subject) {
        if (!statesProduction(text))
            return;
        const { target, session } = this.#scene;
        const name = session.A.serverName || (0,_connection_target_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$)(target);
        const isVouchedFor = [name, (0,_connection_target_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$)(target)].some((one) => isCleared(one, this.#permissions.notProduction));
        if (!isVouchedFor)
            throw productionStop(`${subject} of production.`, name);
    }
    #checkReply({ bytes, strings, data }, subject) {
        const { limits, mask } = this.#permissions;
        if (bytes > limits['max-response-kb'] * _limits_js__WEBPACK_IMPORTED_MODULE_9__/* .BYTES_PER_KB */ .qy) {
            throw new _stop_js__WEBPACK_IMPORTED_MODULE_11__/* .Stop */ .V(`${subject} has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(bytes, 'byte')}, over ${limits['max-response-kb']} KB (--max-response-kb).`);
        }
        const text = [...strings.map((field) => field.text), JSON.stringify(data ?? null, undefined, 1)].join('\n');
        const sensitive = mask.sensitiveIn(text);
        if (sensitive)
            throw new _stop_js__WEBPACK_IMPORTED_MODULE_11__/* .Stop */ .V(`${subject} holds ${sensitive}. Probe with made-up data only, such as addresses at example.com.`);
        this.#checkStatement(text, `${subject} speaks`);
    }
    #checkStreak({ call, reply }) {
        const isTrouble = (0,_reply_js__WEBPACK_IMPORTED_MODULE_10__/* .hasFailed */ .WN)(reply) && !(call.invitesRefusal && ORDERLY_ERRORS.has((0,_reply_js__WEBPACK_IMPORTED_MODULE_10__/* .errorClassOf */ .ax)(reply)));
        const failure = isTrouble ? `${(0,_reply_js__WEBPACK_IMPORTED_MODULE_10__/* .errorClassOf */ .ax)(reply)}: ${reply.text}` : '';
        this.#streak = { failure, length: failure === this.#streak.failure ? this.#streak.length + 1 : 1 };
        if (isTrouble && this.#streak.length >= this.#permissions.limits['max-failures']) {
            throw new _stop_js__WEBPACK_IMPORTED_MODULE_11__/* .Stop */ .V(`${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(this.#streak.length, 'call')} in a row failed in the same way (--max-failures).`);
        }
    }
}


}),

95961:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Me: () => (replyOf),
  WN: () => (hasFailed),
  ax: () => (errorClassOf),
  fs: () => (errorReply)
});
var _auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69226);
var _auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41613);
var _auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67227);
var _stop_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87925);




function parsed(text) {
    try {
        const value = JSON.parse(text);
        return (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsTooDeeply */ .Ff)(value) ? undefined : value;
    }
    catch {
        return undefined;
    }
}
function dataOf(texts, structured) {
    const values = texts.map(parsed);
    if (values.length === 0 || values.includes(undefined))
        return structured;
    return values.length === 1 ? values[0] : values;
}
function unwrapped(data) {
    const [only, ...others] = Object.values((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(data));
    return (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(only) && others.length === 0 ? only : data;
}
function listIn(data) {
    if (!(0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(data))
        return Array.isArray(data) ? data : undefined;
    const names = Object.keys(data).filter((name) => !/^(?:page|request)/i.test(name));
    if (names.some((name) => (0,_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isIdField */ .Ok)(name) || (0,_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isLabelField */ .Nb)(name)))
        return undefined;
    const values = Object.values(data);
    const [longest] = values.filter(Array.isArray).sort((a, b) => b.length - a.length);
    return longest ?? (values.length > 1 && values.every(_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv) ? values : undefined);
}
function readablePart(block) {
    const { type, data, resource, ...rest } = (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(block);
    const { blob, ...described } = (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(resource);
    return { ...rest, ...(resource !== undefined && { resource: described }) };
}
function replyOf(result) {
    if ((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .nestsTooDeeply */ .Ff)(result))
        throw new _stop_js__WEBPACK_IMPORTED_MODULE_1__/* .Stop */ .V(`A result is nested over ${_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr} levels deep.`, { errorClass: 'protocol' });
    const blocks = (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(result.content);
    const texts = blocks
        .filter((block) => (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(block, 'type') === 'text')
        .map((block) => (0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(block, 'text')));
    const data = dataOf(texts, result.structuredContent);
    const body = unwrapped(data);
    const list = listIn(body);
    const { structuredContent } = result;
    return {
        isError: result.isError === true,
        bytes: (0,_auditors_mcp_design_size_js__WEBPACK_IMPORTED_MODULE_3__/* .bytesOf */ .$$)(result),
        text: texts.length === 0 && blocks.length > 0 ? '[media]' : texts.join('\n'),
        data,
        strings: [...(0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(data), ...(0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)({ content: blocks.map(readablePart), structuredContent })],
        list,
        records: (list ?? [body]).filter(_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv),
    };
}
function errorReply(text, { code, data }) {
    return { ...replyOf({ isError: true, content: [{ type: 'text', text }], structuredContent: data }), code };
}
const ERROR_CLASSES = [
    ['permission', [401, 403], /\b(?:40[13]|unauthori[sz]ed|forbidden|denied|not (?:allowed|permitted))\b/i],
    ['not_found', [404], /\b(?:404|not found|no such|does not exist)\b/i],
    ['internal', [-32603, 500, 502, 503, 504], /\b(?:50[0234]|internal|traceback|TypeError)\b/i],
    ['validation', [-32602, 400, 422], /\b(?:400|422|invalid|validation|required|missing|must|expected)\b/i],
];
function errorClassOf({ code = 0, text }) {
    const byText = ERROR_CLASSES.find(([, , pattern]) => pattern.test(text));
    return (byText ?? ERROR_CLASSES.find(([, codes]) => codes.includes(code)))?.[0] ?? 'unknown';
}
function hasFailed({ isError, data }) {
    const isRecord = Object.keys((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .objectOf */ .Xy)(data)).some(_auditors_mcp_design_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isIdField */ .Ok);
    return isError || (!isRecord && Boolean((0,_auditors_mcp_design_json_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(data, 'error')));
}


}),

19630:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


__webpack_require__.d(__webpack_exports__, {
  Kx: () => (PLACEHOLDER),
  Hf: () => (TASKS_FORMAT),
  Tz: () => (callsIn),
  ui: () => (isUnfinished),
  wS: () => (readTaskFile)
});

var json = __webpack_require__(69226);
var errors = __webpack_require__(62807);
var yaml = __webpack_require__(35589);
var source_file = __webpack_require__(63076);
var wording = __webpack_require__(60258);
;// CONCATENATED MODULE: ./build/review/tasks/yaml-reader.js




const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
function faultAt(at, problem, hint) {
    const { file, line, column } = (0,source_file/* locate */.x5)(at);
    return new errors/* UsageError */.eb(`${file}:${line}:${column}: ${problem}.`, { hint });
}
const isBlank = (node) => node.kind === 'scalar' && (0,yaml/* yamlText */.pS)(node) === undefined;
function scalarValue(node) {
    const text = (0,yaml/* yamlText */.pS)(node);
    if (text === undefined)
        return null;
    if (node.style !== 'plain')
        return text;
    if (/^(?:true|false)$/i.test(text))
        return text.toLowerCase() === 'true';
    return NUMBER.test(text) ? Number(text) : text;
}
function yaml_reader_valueOf(node) {
    if (node.kind === 'scalar')
        return scalarValue(node);
    if (node.kind === 'seq')
        return node.items.map(yaml_reader_valueOf);
    return Object.fromEntries(node.entries.map(({ name, value }) => [name, yaml_reader_valueOf(value)]));
}
class YamlReader {
    #map;
    #what;
    constructor(node, what, keys) {
        const known = keys;
        if (node.kind !== 'map')
            throw faultAt(node, `${what} must be a map with keys such as ${(0,wording/* listOf */.c3)(keys.slice(0, 2), 'and')}`);
        const unknown = node.entries.find(({ name }) => !known.includes(name));
        if (unknown) {
            const hint = (0,wording/* didYouMean */.au)(unknown.name, keys) ?? `The keys are ${(0,wording/* listOf */.c3)(keys, 'and')}.`;
            throw faultAt(unknown.key, `unknown key "${unknown.name}" in ${what}`, hint);
        }
        this.#map = node;
        this.#what = what;
    }
    optional(key) {
        const node = (0,yaml/* yamlAt */.fY)(this.#map, key);
        return node && !isBlank(node) ? node : undefined;
    }
    required(key) {
        const node = this.optional(key);
        if (node)
            return node;
        throw faultAt(this.#map, `${this.#what} needs "${key}"`);
    }
    text(key) {
        return textAt(this.required(key), key);
    }
    list(key) {
        const node = this.optional(key);
        if (node && node.kind !== 'seq')
            throw faultAt(node, `${key} must be a list`);
        return (0,yaml/* yamlItems */.mZ)(node);
    }
    texts(key) {
        return this.list(key).map((item) => textAt(item, `each of ${key}`));
    }
    object(key) {
        const node = this.optional(key);
        if (node && node.kind !== 'map')
            throw faultAt(node, `${key} must be a map`);
        return node ? yaml_reader_valueOf(node) : {};
    }
}
function textAt(node, what) {
    const text = (0,yaml/* yamlText */.pS)(node)?.trim();
    if (text)
        return text;
    throw faultAt(node, `${what} must be text`);
}

;// CONCATENATED MODULE: ./build/review/tasks/task-file.js




const TASKS_FORMAT = 1;
const PLACEHOLDER = 'TODO';
const CALL_KEYS = ['tool', 'arguments'];
function callOf(reader) {
    return { tool: reader.text('tool'), arguments: reader.object('arguments') };
}
function readTasks(nodes) {
    const ids = new Set();
    return nodes.map((node) => {
        const task = new YamlReader(node, 'a task', ['id', 'request', 'calls']);
        const id = task.text('id');
        if (ids.has(id))
            throw faultAt(task.required('id'), `two tasks have the id "${id}"`);
        ids.add(id);
        const calls = task.list('calls').map((item) => {
            const call = new YamlReader(item, 'a call', [...CALL_KEYS, 'needs']);
            return { ...callOf(call), needs: call.optional('needs') && call.texts('needs') };
        });
        return { id, request: task.text('request'), calls };
    });
}
function readIsolationCheck(node) {
    const check = new YamlReader(node, 'an isolation check', [...CALL_KEYS, 'only_a_sees']);
    const call = callOf(check);
    const marker = check.text('only_a_sees');
    if ((0,json/* stringsIn */.QQ)(call.arguments).some(({ text }) => text.includes(marker))) {
        throw faultAt(check.required('only_a_sees'), 'only_a_sees must not be part of the arguments, which a server may echo to anyone');
    }
    return { ...call, marker };
}
function readWriteCheck(node) {
    const check = new YamlReader(node, 'a write check', [...CALL_KEYS, 'count_with']);
    return { ...callOf(check), countWith: callOf(new YamlReader(check.required('count_with'), 'count_with', CALL_KEYS)) };
}
function rootOf(source) {
    try {
        const { root, problems } = (0,yaml/* parseYaml */.hN)(source, { merge: true });
        if (problems[0])
            throw faultAt(problems[0].at, `this is not valid YAML: ${problems[0].message}`);
        if (!root)
            throw new errors/* UsageError */.eb(`${source.path} is empty.`, { hint: '--draft-tasks writes a task file to start from.' });
        return root;
    }
    catch (error) {
        throw error instanceof errors/* LimitError */.oC ? new errors/* UsageError */.eb(`Cannot read ${source.path}.`, { hint: error.message }) : error;
    }
}
function readTaskFile(source) {
    const root = rootOf(source);
    const version = (0,yaml/* yamlAt */.fY)(root, 'schema_version');
    if (version && (0,yaml/* yamlText */.pS)(version) !== String(TASKS_FORMAT)) {
        throw faultAt(version, `this release of ci-guard reads only schema_version ${TASKS_FORMAT}`);
    }
    const file = new YamlReader(root, 'the task file', [
        'environment',
        'tasks',
        'read_tools',
        'isolation',
        'writes',
        'schema_version',
    ]);
    const hasOneUser = (0,yaml/* yamlText */.pS)(file.optional('isolation'))?.toLowerCase() === 'none';
    return {
        path: source.path,
        environment: file.text('environment'),
        readTools: file.texts('read_tools'),
        tasks: readTasks(file.list('tasks')),
        isolation: hasOneUser ? 'none' : file.list('isolation').map(readIsolationCheck),
        writes: file.list('writes').map(readWriteCheck),
    };
}
function callsIn({ tasks, isolation, writes }) {
    return [
        ...tasks.flatMap(({ calls }) => calls),
        ...(isolation === 'none' ? [] : isolation),
        ...writes.flatMap((write) => [write, write.countWith]),
    ];
}
function isUnfinished(call) {
    return (0,json/* stringsIn */.QQ)(call.arguments).some(({ text }) => text === PLACEHOLDER);
}


})

};
