export const id = 9734;
export const ids = [9734];
export const modules = {

23291:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  w: () => (checkCount)
});
var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);


function checkCount(count, limit, one, many) {
    if (count > limit)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`It has more than ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(limit, one, many)}, so it was not audited.`);
}


}),

11307:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  q: () => (loadParser)
});
async function loadParser(syntax) {
    if (syntax === 'json')
        return (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(6884)]).then(__webpack_require__.bind(__webpack_require__, 96884))).parseJsonData;
    return syntax === 'toml' ? (await Promise.all(/* import() */[__webpack_require__.e(2062), __webpack_require__.e(7848)]).then(__webpack_require__.bind(__webpack_require__, 97848))).parseToml : (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5589), __webpack_require__.e(7916)]).then(__webpack_require__.bind(__webpack_require__, 47916))).parseYamlData;
}


}),

64931:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  C: () => (textsOf),
  I: () => (hasText)
});
function hasText(node) {
    return node.text !== undefined;
}
function textsOf(list) {
    return list.items().flatMap(({ text }) => text ?? []);
}


}),

89734:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  U: () => (listedManifests),
  Z: () => (workspacePatterns),
  workspaceMembers: () => (workspaceMembers)
});
var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79047);
var _core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23291);
var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);
var _data_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11307);
var _data_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64931);






function membersLessExcluded(table) {
    return [...(0,_data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .C)(table.get('members')), ...(0,_data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .C)(table.get('exclude')).map((folder) => `!${folder}/**`)];
}
const FORMATS = {
    'package.json': {
        syntax: 'json',
        manifest: 'package.json',
        keyword: '"workspaces"',
        patterns: (root) => [root.get('workspaces'), root.get('workspaces').get('packages')].flatMap(_data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .C),
    },
    'pnpm-workspace.yaml': {
        syntax: 'yaml',
        manifest: 'package.json',
        keyword: 'packages',
        patterns: (root) => (0,_data_node_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .C)(root.get('packages')),
    },
    'Cargo.toml': {
        syntax: 'toml',
        manifest: 'Cargo.toml',
        keyword: 'members',
        patterns: (root) => membersLessExcluded(root.get('workspace')),
    },
    'pyproject.toml': {
        syntax: 'toml',
        manifest: 'pyproject.toml',
        keyword: 'members',
        patterns: (root) => membersLessExcluded(root.get('tool').get('uv').get('workspace')),
    },
};
const MAX_PATTERN_LENGTH = 512;
const MAX_BRACE_EXPANSIONS = 256;
const MAX_WILDCARDS = 5;
const MAX_GLOBS = 500;
const isGlob = (pattern) => /[*?[{]/.test(pattern);
function choicesIn(group) {
    const [, from, to] = /^\{(-?\d+)\.\.(-?\d+)/.exec(group) ?? [];
    return from === undefined ? group.split(',').length : Math.abs(Number(to) - Number(from)) + 1;
}
function workspacePatterns(name, root) {
    const patterns = FORMATS[name].patterns(root);
    const globs = patterns.filter(isGlob);
    (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(globs.length, MAX_GLOBS, 'workspace glob');
    for (const glob of globs) {
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(glob.length, MAX_PATTERN_LENGTH, 'character in a workspace glob', 'characters in a workspace glob');
        const wildcards = glob.match(/\*+/g) ?? [];
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(wildcards.length, MAX_WILDCARDS, 'wildcard in a workspace glob', 'wildcards in a workspace glob');
        const expansions = (glob.match(/\{[^{]*/g) ?? []).reduce((product, group) => product * choicesIn(group), 1);
        (0,_core_count_limit_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .w)(expansions, MAX_BRACE_EXPANSIONS, 'expansion of a workspace glob', 'expansions of a workspace glob');
    }
    return patterns;
}
async function listedManifests(root, patterns, manifests) {
    const candidates = manifests.filter((path) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, path) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path) !== root);
    if (patterns.length === 0 || candidates.length === 0)
        return [];
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    const options = { noext: true, nocomment: true, nonegate: true, braceExpandMax: MAX_BRACE_EXPANSIONS };
    const compile = (written) => {
        const folders = written.flatMap((glob) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveFrom */ .dx)('', glob.replaceAll('\\', '/')) ?? []);
        const plain = new Set(folders);
        const globs = folders.filter(isGlob);
        const matchers = globs.map((glob) => new Minimatch(`${glob}/*`, options));
        return (manifest) => plain.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(manifest)) || matchers.some((glob) => glob.match(manifest));
    };
    const isIncluded = compile(patterns.filter((glob) => !glob.startsWith('!')));
    const isExcluded = compile(patterns.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
    return candidates.filter((path) => {
        const relative = root === '' ? path : path.slice(root.length + 1);
        return isIncluded(relative) && !isExcluded(relative);
    });
}
async function patternsIn(file, format) {
    if (!file?.bytes.includes(format.keyword))
        return [];
    try {
        return format.patterns((await (0,_data_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadParser */ .q)(format.syntax))(file).root);
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC)
            return [];
        throw error;
    }
}
async function workspaceMembers(paths, read) {
    const relevant = paths.filter((path) => Object.hasOwn(FORMATS, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path)) && !/(?:^|\/)node_modules\//.test(path));
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(relevant, _core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb);
    const members = new Set();
    for (const [name, format] of Object.entries(FORMATS)) {
        const manifests = byName.get(format.manifest) ?? [];
        for (const path of byName.get(name) ?? []) {
            const root = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path);
            if (!manifests.some((manifest) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, manifest) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(manifest) !== root))
                continue;
            const patterns = await patternsIn(await read(path), format);
            for (const manifest of await listedManifests(root, patterns, manifests))
                members.add((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(manifest));
        }
    }
    return members;
}


})

};
