export const id = 1788;
export const ids = [1788];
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

1788:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);

__webpack_require__.d(__webpack_exports__, {
  auditor: () => (auditor)
});

var design_rule = __webpack_require__(26741);
var mcp_design_rules = __webpack_require__(33878);
var wording = __webpack_require__(60258);
var mcp_design_grade = __webpack_require__(6089);
;// CONCATENATED MODULE: ./build/auditors/mcp-design/scorecard.js



function scoreOf(dimension, findings) {
    const rules = mcp_design_rules/* RULES */.y.filter(({ code }) => (0,mcp_design_grade/* countsIn */.EI)(dimension, code));
    const broken = findings.flatMap(({ ruleId, instances = 1 }) => {
        const rule = rules.find(({ id }) => id === ruleId);
        return rule ? { level: rule.level, instances } : [];
    });
    return {
        dimension,
        isAssessed: rules.some(({ assess }) => assess),
        grade: (0,mcp_design_grade/* gradeOf */.V)(broken.map(({ level }) => level)),
        count: broken.reduce((sum, { instances }) => sum + instances, 0),
    };
}
function scorecardOf({ path, catalog }, findings) {
    const own = findings.filter(({ file }) => file === path);
    const scores = mcp_design_grade/* DIMENSIONS */.Yf.map((dimension) => scoreOf(dimension, own));
    const known = (0,mcp_design_grade/* worstGrade */.V7)(scores.map(({ grade }) => grade));
    const foreign = catalog.tools.filter(({ isEnglish }) => !isEnglish).length;
    const unread = foreign > 0 ? `; not assessed: ${(0,wording/* plural */.LS)(foreign, 'description')} not in English` : '';
    return {
        title: `MCP design of ${path}: at best ${known} (${(0,wording/* plural */.LS)(catalog.tools.length, 'tool')}${unread})`,
        columns: ['Dimension', 'Grade', 'Findings', 'Status'],
        rows: scores.map(({ dimension, isAssessed, grade, count }) => {
            const probes = mcp_design_grade/* PROBES_OF */.uj[dimension];
            const status = probes.length > 0 ? `incomplete without ${(0,wording/* listOf */.c3)(probes, 'and')}` : 'complete';
            return [dimension, isAssessed ? grade : 'not tested', String(count), status];
        }),
    };
}

;// CONCATENATED MODULE: ./build/auditors/mcp-design/index.js



async function model(sources) {
    if (sources.size === 0)
        return { files: [], faults: [] };
    const { readCatalogFile } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(5775)]).then(__webpack_require__.bind(__webpack_require__, 28156));
    const readings = [...sources.values()].map(readCatalogFile);
    return { files: readings.flatMap(({ file }) => file ?? []), faults: readings.flatMap(({ faults }) => faults) };
}
const auditor = {
    rules: mcp_design_rules/* RULES */.y,
    reach: 'project',
    wants: (path) => path === design_rule/* CATALOG_FILE */.l9 || path.endsWith(`/${design_rule/* CATALOG_FILE */.l9}`),
    read: (file) => file,
    model,
    gaps: ({ faults }) => faults.filter(({ kind }) => kind === 'limit'),
    tables: ({ files }, findings) => files.map((file) => scorecardOf(file, findings)),
};


})

};
