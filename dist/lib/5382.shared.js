"use strict";
exports.id = 5382;
exports.ids = [5382];
exports.modules = {

/***/ 5382:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   account: () => (/* binding */ account),
/* harmony export */   advisories: () => (/* binding */ advisories),
/* harmony export */   annotatedTag: () => (/* binding */ annotatedTag),
/* harmony export */   commit: () => (/* binding */ commit),
/* harmony export */   commits: () => (/* binding */ commits),
/* harmony export */   comparison: () => (/* binding */ comparison),
/* harmony export */   environment: () => (/* binding */ environment),
/* harmony export */   environments: () => (/* binding */ environments),
/* harmony export */   file: () => (/* binding */ file),
/* harmony export */   refs: () => (/* binding */ refs),
/* harmony export */   repository: () => (/* binding */ repository)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
// The parts of GitHub's replies that ci-guard relies on.

const objectId = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^(?:[\da-f]{40}|[\da-f]{64})$/);
const withId = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    sha: objectId
});
const repository = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    owner: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional()
    }),
    archived: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    private: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    default_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
});
const account = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    is_verified: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional()
});
const refs = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    commit: withId
}));
const commit = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().pipe(objectId),
    withId.transform(({ sha })=>sha)
]);
const commits = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(withId);
const annotatedTag = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    object: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        sha: objectId
    })
});
const comparison = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
        'ahead',
        'behind',
        'diverged',
        'identical'
    ])
});
const file = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    encoding: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('base64'),
    content: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
});
const environment = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    protection_rules: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        reviewers: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()).optional()
    })).optional()
});
const environments = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    total_count: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    environments: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    }))
});
const advisories = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    ghsa_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    cve_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    severity: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    withdrawn_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    vulnerabilities: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        package: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
            ecosystem: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
            name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish()
        }).nullish(),
        vulnerable_version_range: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
        first_patched_version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish()
    })).nullish()
}));


/***/ })

};
;