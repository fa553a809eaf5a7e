export const id = 7096;
export const ids = [7096];
export const modules = {

95918:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  j: () => (longList)
});
var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

function longList(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY().check(({ value, issues }) => {
        if (!Array.isArray(value)) {
            issues.push({ code: 'invalid_type', expected: 'array', input: value });
            return;
        }
        const index = value.findIndex((one) => !item.safeParse(one).success);
        const [issue] = index < 0 ? [] : (item.safeParse(value[index], { reportInput: true }).error?.issues ?? []);
        if (issue)
            issues.push({ ...issue, path: [index, ...issue.path] });
    });
}


}),

57096:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  baselineHeadSchema: () => (baselineHeadSchema),
  baselineSchemas: () => (baselineSchemas),
  configSchema: () => (configSchema),
  identifiersSchema: () => (identifiersSchema),
  policySchema: () => (policySchema),
  sanitySchema: () => (sanitySchema)
});
var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
var _core_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49226);
var _long_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95918);



const strings = (description) => zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1)).describe(description);
const level = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['off', 'info', 'warn', 'error']);
const options = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]));
const configSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Where editors find this schema.'),
    ignore: strings('Files that no auditor reads, in gitignore syntax.'),
    secretIgnore: strings('Files on which every secret and privacy rule is silent, in gitignore syntax. The default list silences nothing.').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.secretIgnore,
    }),
    allowActions: strings('Actions that need no commit pin, as globs such as "actions/*".'),
    ignoreEnv: strings('Variables that need no entry in a template. A name may end in "*".').meta({
        default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.ignoreEnv,
    }),
    disabledRules: strings('Rules to turn off: ids, or prefixes that end in "*".'),
    rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([level, zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([level, options])]))
        .describe('The severity, and options, of each rule. Naming an opt-in rule turns it on.'),
    overrides: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        paths: strings('Files to which this applies, in gitignore syntax.'),
        rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), level).describe('The severity of each rule in those files.'),
    }))
        .describe('Other severities for some files. A later entry wins.'),
    allowedHosts: strings('Hosts from which a lockfile may download: exact, or "*.example.com".'),
    privacy: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('Report email addresses, private IP addresses, home paths and MAC addresses.'),
    accept: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).describe("The finding's fingerprint, from a report."),
        reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1).describe('Why it is acceptable.'),
    }))
        .describe('Findings to waive, for files that take no comment.'),
    inlineIgnores: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['trusted', 'always', 'never'])
        .describe('When ignore comments apply. "trusted": always, except a new one on an error from a fork.')
        .meta({ default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.inlineIgnores }),
    maxFileBytes: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
        .min(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MIN_FILE_BYTES */ .i$)
        .max(_core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ)
        .describe('A larger text file is reported and not read.')
        .meta({ default: _core_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV.maxFileBytes }),
})
    .partial();
const policySchema = configSchema.extend({
    locked: strings('Rules for which only this policy counts: ids, or prefixes that end in "*".').optional(),
});
const sanitySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ identifiers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), allow: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), allowFiles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) })
    .partial();
const identifiersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ identifiers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) });
const baselineHeadSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ formatVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1) });
const firstEntry = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['error', 'warn', 'info']),
    count: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1),
});
const secondEntry = firstEntry.extend({
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ruleId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    fault: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    job: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const baselineSchemas = {
    1: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ findings: (0,_long_list_js__WEBPACK_IMPORTED_MODULE_2__/* .longList */ .j)(firstEntry) }),
    2: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ findings: (0,_long_list_js__WEBPACK_IMPORTED_MODULE_2__/* .longList */ .j)(secondEntry) }),
};


})

};
