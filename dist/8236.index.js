export const id = 8236;
export const ids = [8236];
export const modules = {

68236:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  readCompose: () => (readCompose)
});
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);
var _core_source_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63076);
var _syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35589);
var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71818);




const MAX_ENV_FILES = 1000;
const NOTHING = { problems: [], reads: [], settings: [], envFiles: [] };
const GENERATOR_TAG = /^[ \t]*(?:- +)?(?:[\w.-]+: +)?(?:\{[{%#]|<%)/m;
const ANSIBLE_FOLDER = /(?:^|\/)(?:tasks|handlers|playbooks?|ansible)\//;
const INTERPOLATION = /\$\$|\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)(:?[-+])?|\}/g;
function isAnsible(file, root) {
    if (root?.kind !== 'seq')
        return false;
    return ANSIBLE_FOLDER.test(file.path) || root.items.some((play) => (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(play, 'hosts'));
}
function problemsOf({ root, problems }) {
    const faults = problems.filter(({ kind }) => kind !== 'extra-document');
    if (faults.length > 0)
        return faults.map(({ at, message }) => ({ at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(at), message }));
    const isWrongShape = root && (root.kind === 'seq' || (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalar */ .Ew)(root));
    return isWrongShape ? [{ at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(root), message: 'its top level is not a mapping' }] : [];
}
function valuesOf(root) {
    const nodes = new Set(root && [root]);
    for (const node of nodes) {
        for (const item of (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlItems */ .mZ)(node))
            nodes.add(item);
        for (const { value } of (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlEntries */ .go)(node))
            nodes.add(value);
    }
    return [...nodes].filter((node) => node.kind === 'scalar');
}
function* interpolatedIn({ source, start, end, text }) {
    if (!text.includes('$'))
        return;
    let defaultDepth = 0;
    for (const { 0: token, 1: bare, 2: braced, 3: operator, index } of source.text
        .slice(start, end)
        .matchAll(INTERPOLATION)) {
        const name = bare ?? braced;
        if (token === '}')
            defaultDepth = Math.max(0, defaultDepth - 1);
        else if (braced && (operator || defaultDepth > 0))
            defaultDepth++;
        else if (name && defaultDepth === 0) {
            const nameEnd = start + index + token.length;
            yield { name, at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(source.span(nameEnd - name.length, nameEnd)), hasFallback: false };
        }
    }
}
function settingsOf(environment) {
    const names = environment?.kind === 'map' ? environment.entries.map(({ key }) => key) : (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalars */ .lt)(environment);
    return names.map((scalar) => {
        const [name = ''] = scalar.text.split('=', 1);
        return { name, at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .scalarSpan */ .Lb)(scalar, 0, name.length)) };
    });
}
function requiredPaths(envFile) {
    return (envFile?.kind === 'seq' ? envFile.items : [envFile]).flatMap((item) => {
        if (item?.kind !== 'map')
            return (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalars */ .lt)(item);
        const isRequired = /^(?:true|yes|y|on)$/i.test((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlText */ .pS)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(item, 'required')) ?? 'true');
        return isRequired ? (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlScalars */ .lt)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(item, 'path')) : [];
    });
}
function composeOf(file, document) {
    const { root } = document;
    const problems = problemsOf(document);
    if (problems.length > 0 && (isAnsible(file, root) || GENERATOR_TAG.test(file.text)))
        return NOTHING;
    const services = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlEntries */ .go)((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(root, 'services')).map(({ value }) => value);
    const envFiles = new Set(services.flatMap((service) => requiredPaths((0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(service, 'env_file'))));
    const environments = new Set(services.map((service) => (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .yamlAt */ .fY)(service, 'environment')));
    return {
        problems,
        reads: valuesOf(root).flatMap((value) => [...interpolatedIn(value)]),
        settings: [...environments].flatMap(settingsOf),
        envFiles: Array.from(envFiles, (scalar) => ({ path: scalar.text, at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(scalar) })),
    };
}
function readCompose(file) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkSettingsSize */ .b)(file);
    const compose = composeOf(file, (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseYaml */ .hN)(file, { merge: true, unicodeBreaks: true }));
    const { problems, reads, settings, envFiles } = compose;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkVariables */ .k)(problems.length + reads.length + settings.length);
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(envFiles.length, MAX_ENV_FILES, 'env file');
    return compose;
}


})

};
