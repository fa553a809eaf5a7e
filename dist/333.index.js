export const id = 333;
export const ids = [333];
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

30333:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  command: () => (mcp_compare_command)
});

var external_node_fs_ = __webpack_require__(73024);
var external_node_path_ = __webpack_require__(76760);
var user_files = __webpack_require__(25334);
var errors = __webpack_require__(62807);
var grade = __webpack_require__(6089);
var design_rule = __webpack_require__(26741);
var wording = __webpack_require__(69475);
;// CONCATENATED MODULE: ./build/review/compare.js



function gradeIn({ summary, scorecard }) {
    return (0,wording/* gradeText */.Fp)({ ...summary, known_grade: (0,grade/* worstGrade */.V7)(Object.values(scorecard).map(({ grade }) => grade)) });
}
function seriousPairs({ findings }) {
    const serious = findings.filter(({ severity }) => severity === 'High' || severity === 'Critical');
    return new Set(serious.map(({ rule_id, tool }) => `${rule_id} on ${tool ?? design_rule/* ALL_TOOLS */.Wi}`));
}
function compareResults(first, second) {
    const [before, after] = [seriousPairs(first), seriousPairs(second)];
    const onlyIn = (these, others) => [...these].filter((pair) => !others.has(pair)).sort();
    const differences = [
        ...(gradeIn(first) === gradeIn(second) ? [] : [`  Grade: ${gradeIn(first)}, then ${gradeIn(second)}`]),
        ...onlyIn(before, after).map((pair) => `  Only in the first: ${pair}`),
        ...onlyIn(after, before).map((pair) => `  Only in the second: ${pair}`),
    ];
    const isStable = differences.length === 0;
    const agreement = `Stable: both have grade ${gradeIn(first)} and the same High and Critical findings (${before.size}).`;
    return { isStable, lines: isStable ? [agreement] : ['Not stable:', ...differences] };
}

var schemas = __webpack_require__(88343);
var json = __webpack_require__(69226);
var rules = __webpack_require__(33878);
var files_results = __webpack_require__(68755);
var files_run = __webpack_require__(10756);
;// CONCATENATED MODULE: ./build/review/files/load.js







const resultsSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz(files_run/* REVIEW_FORMAT */.lq),
    summary: schemas/* object */.Ikc({ overall_grade: schemas/* enum */.k5n([...grade/* GRADES */.F4, 'incomplete']) }),
    scorecard: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ grade: schemas/* enum */.k5n(grade/* GRADES */.F4) })),
    findings: schemas/* array */.YOg(files_run/* findingSchema */.$f),
    run_details: schemas/* object */.Ikc({ stop_reason: schemas/* string */.YjP().optional() }),
});
const PROBE_ONLY = new Set(rules/* RULES */.y.filter(({ assess, level }) => !assess && level !== 'None').map(({ code }) => code));
function* faultsInFindings(findings) {
    const pairs = new Set();
    for (const { id, rule_id, tool, evidence_call_ids } of findings) {
        const pair = JSON.stringify([rule_id, tool]);
        if (pairs.has(pair))
            yield `finding ${id} repeats the rule and tool of an earlier one`;
        if (PROBE_ONLY.has(rule_id) && evidence_call_ids.length === 0)
            yield `finding ${id} cites no call, which ${rule_id} must`;
        pairs.add(pair);
    }
}
function* faultsInRun({ findings, calls, tasks }) {
    const made = new Set(calls.map(({ id }) => id));
    for (const { id, evidence_call_ids } of findings) {
        if (evidence_call_ids.some((call) => !made.has(call)))
            yield `finding ${id} cites a call that is not in the file`;
    }
    for (const { id, status, attempts } of tasks) {
        if ((status === 'skipped') !== (attempts === 0))
            yield `task ${id} must have no attempts if, and only if, it was skipped`;
    }
}
function loadResults({ path, text }) {
    const refuse = (problem) => new errors/* UsageError */.eb(`${path} is not the run.json or results.json of a review: ${problem}.`);
    const fitted = (schema, value) => {
        const parsed = schema.safeParse(value);
        if (parsed.success)
            return parsed.data;
        const [issue] = parsed.error.issues;
        const keys = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
        const place = keys.map((key) => (0,json/* shownKey */.dM)(String(key))).join('.') || 'the top level';
        throw refuse(`${place} is ${issue?.code === 'unrecognized_keys' ? 'not a known key' : 'missing or of the wrong form'}`);
    };
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        throw refuse('it is not valid JSON');
    }
    if ((0,json/* nestsTooDeeply */.Ff)(value))
        throw refuse(`it is nested over ${json/* MAX_DEPTH */.lr} levels deep`);
    const version = (0,json/* memberOf */.C5)(value, 'schema_version');
    if (typeof version === 'number' && version > files_run/* REVIEW_FORMAT */.lq) {
        throw new errors/* UsageError */.eb(`${path} has schema_version ${version}, which takes a later release of ci-guard.`);
    }
    const run = (0,json/* memberOf */.C5)(value, 'run') === undefined ? undefined : fitted(files_run/* runSchema */.Lx, value);
    const results = fitted(resultsSchema, run ? (0,files_results/* resultsOf */.q)(run) : value);
    const [fault] = [...faultsInFindings(results.findings), ...(run ? faultsInRun(run) : [])];
    if (fault)
        throw refuse(fault);
    return results;
}

var mask = __webpack_require__(19709);
var command = __webpack_require__(33192);
var mcp_terminal = __webpack_require__(18246);
;// CONCATENATED MODULE: ./build/cli/commands/mcp-compare.js









function resultsAt(path) {
    const file = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? (0,external_node_path_.join)(path, 'results.json') : path;
    const results = loadResults((0,user_files/* readUserFile */.E)(file, 'the review'));
    if (results.run_details.stop_reason === undefined)
        return results;
    throw new errors/* UsageError */.eb(`The review in ${file} stopped early, so it cannot be compared.`);
}
const mcp_compare_command = (0,command/* defineCommand */.N)({
    usage: 'mcp compare FIRST SECOND',
    description: [
        'Says whether two reviews have the same grade and the same High and Critical findings.',
        'Each is a results.json, a run.json, or the folder of a review. Exit codes: 0 stable, 1 not stable.',
    ].join('\n'),
    maxOperands: 2,
    flags: {},
    async run(_values, [first, second]) {
        if (first === undefined || second === undefined)
            throw new errors/* UsageError */.eb('Name two reviews to compare.');
        const { isStable, lines } = compareResults(resultsAt(first), resultsAt(second));
        await (0,mcp_terminal/* printLines */.tj)(new mask/* Mask */.n().all(lines));
        return isStable ? 0 : 1;
    },
});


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


})

};
