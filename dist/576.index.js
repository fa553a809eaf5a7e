export const id = 576;
export const ids = [576,7916];
export const modules = {

20749:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  Bq: () => (filled),
  MW: () => (INSTALLED_SECTIONS),
  NY: () => (strengthOf),
  OE: () => (allFilled),
  Ti: () => (dependenciesIn),
  YW: () => (weakestOf),
  fm: () => (rewritten),
  q: () => (requestsIn),
  tm: () => (ALL_SECTIONS)
});
var _syntax_data_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64931);

const INSTALLED_SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];
const ALL_SECTIONS = [...INSTALLED_SECTIONS, 'peerDependencies'];
function filled(node) {
    return (0,_syntax_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .hasText */ .I)(node) && node.text !== '' ? node : undefined;
}
function allFilled(nodes) {
    return nodes.flatMap((node) => filled(node) ?? []);
}
function rewritten(field, text) {
    return {
        text,
        get span() {
            return field.span;
        },
    };
}
function strengthOf(hashes) {
    if (hashes === undefined)
        return 'missing';
    if (/(?:^|\s)(?:sha(?:224|256|384|512|3_\d{3})|blake2[bs])[-:=]\S/.test(hashes))
        return 'strong';
    return /(?:^|\s)(?:sha1|md5)[-:=]\S/.test(hashes) ? 'weak' : 'missing';
}
function weakestOf(hashes) {
    const strengths = hashes.map(strengthOf);
    if (strengths.length === 0 || strengths.includes('missing'))
        return 'missing';
    return strengths.includes('weak') ? 'weak' : 'strong';
}
function dependenciesIn(project, sections) {
    return sections.flatMap((section) => project
        .get(section)
        .members()
        .filter(_syntax_data_node_js__WEBPACK_IMPORTED_MODULE_0__/* .hasText */ .I)
        .map((node) => ({ name: node.name, specifier: node.text, section, key: node.key, value: node })));
}
function requestsIn(packages, sections, wanted) {
    const requests = [];
    for (const node of packages) {
        for (const section of sections) {
            for (const { name, text = '' } of node.get(section).members()) {
                if (wanted(text))
                    requests.push({ name, specifier: text });
            }
        }
    }
    return requests;
}


}),

25366:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  X: () => (asScope),
  Y: () => (registries)
});
function registries(serves, urls) {
    return urls.flatMap((url) => (url ? { url, serves } : []));
}
function asScope(name) {
    return name.startsWith('@') ? name : `@${name}`;
}


}),

80706:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  i: () => (readOverrides),
  r: () => (readCatalogs)
});
var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20749);
var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38076);
var _specifier_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96082);



const MAX_DEPTH = 32;
function targetOf(selector) {
    const last = selector.split(/(?<![ |@])>/).at(-1) ?? '';
    const parts = last.split('/');
    return (0,_specifier_js__WEBPACK_IMPORTED_MODULE_2__/* .splitDescriptor */ ._t)(parts.slice(parts.at(-2)?.startsWith('@') ? -2 : -1).join('/')).name;
}
function overridesIn(table, depth = 0) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkDepth */ .kP)(depth, MAX_DEPTH, 'Its overrides are');
    return table.members().flatMap((node) => {
        const name = targetOf(node.name === '.' ? table.name : node.name);
        if (node.text === undefined)
            return overridesIn(node, depth + 1);
        return { name, specifier: node.text, section: 'overrides', key: node.key, value: node };
    });
}
function readOverrides(tables, extensions) {
    const overrides = tables.flatMap((table) => overridesIn(table));
    const added = extensions.members().flatMap((extension) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesIn */ .Ti)(extension, _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_SECTIONS */ .tm));
    return { overrides, exempt: [...overrides, ...added].map(({ name }) => name) };
}
function readCatalogs(holder) {
    const named = holder.get('catalogs');
    return [
        ...(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesIn */ .Ti)(holder, ['catalog']).map((entry) => ({ ...entry, section: 'default' })),
        ...named.members().flatMap(({ name }) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesIn */ .Ti)(named, [name])),
    ];
}


}),

90576:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  readPnpmWorkspace: () => (readPnpmWorkspace),
  readYarnrcYml: () => (readYarnrcYml)
});
var _syntax_data_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47916);
var _syntax_workspaces_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89734);
var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47454);
var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20749);
var _declarations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25366);
var _overrides_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80706);






function readPnpmWorkspace(file) {
    const root = (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOf */ .I5)((0,_syntax_data_yaml_js__WEBPACK_IMPORTED_MODULE_0__.parseYamlData)(file));
    const byScope = root.get('registries').members();
    return {
        members: (0,_syntax_workspaces_js__WEBPACK_IMPORTED_MODULE_1__/* .workspacePatterns */ .Z)('pnpm-workspace.yaml', root),
        ...(0,_overrides_js__WEBPACK_IMPORTED_MODULE_4__/* .readOverrides */ .i)([root.get('overrides')], root.get('packageExtensions')),
        catalog: (0,_overrides_js__WEBPACK_IMPORTED_MODULE_4__/* .readCatalogs */ .r)(root),
        registries: [
            ...(0,_declarations_js__WEBPACK_IMPORTED_MODULE_5__/* .registries */ .Y)('default', [(0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .filled */ .Bq)(root.get('registry'))]),
            ...byScope.flatMap((node) => (0,_declarations_js__WEBPACK_IMPORTED_MODULE_5__/* .registries */ .Y)(node.name, [(0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .filled */ .Bq)(node)])),
        ],
        separateLockfiles: root.get('sharedWorkspaceLockfile').text === 'false',
    };
}
function serverOf(settings) {
    const server = settings.get('npmRegistryServer');
    const fallback = /^\$\{\w+:?-([^}]*)\}$/.exec(server.text ?? '')?.[1];
    return fallback === undefined ? (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .filled */ .Bq)(server) : (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .rewritten */ .fm)(server, fallback);
}
function readYarnrcYml(file) {
    const root = (0,_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOf */ .I5)((0,_syntax_data_yaml_js__WEBPACK_IMPORTED_MODULE_0__.parseYamlData)(file));
    const scopes = root.get('npmScopes').members();
    return {
        catalog: (0,_overrides_js__WEBPACK_IMPORTED_MODULE_4__/* .readCatalogs */ .r)(root),
        registries: [
            ...(0,_declarations_js__WEBPACK_IMPORTED_MODULE_5__/* .registries */ .Y)('default', [serverOf(root)]),
            ...scopes.flatMap((scope) => (0,_declarations_js__WEBPACK_IMPORTED_MODULE_5__/* .registries */ .Y)((0,_declarations_js__WEBPACK_IMPORTED_MODULE_5__/* .asScope */ .X)(scope.name), [serverOf(scope)])),
        ],
    };
}


}),

81747:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.d(__webpack_exports__, {
  U: () => (PlacedNode)
});
const MAX_UNINDEXED = 12;
const NONE = [];
class PlacedNode {
    kind = 'absent';
    text;
    start;
    end;
    name;
    #source;
    #keyStart;
    #keyEnd;
    #children;
    #positions;
    constructor(source, name = '', keyStart = 0, keyEnd = keyStart) {
        this.name = name;
        this.#source = source;
        this.start = this.#keyStart = keyStart;
        this.end = this.#keyEnd = keyEnd;
    }
    get span() {
        return this.#source.span(this.start, this.end);
    }
    get key() {
        return { span: this.#source.span(this.#keyStart, this.#keyEnd) };
    }
    get(name) {
        const member = this.kind === 'table' ? this.#children?.[this.#positionOf(name)] : undefined;
        return member ?? new PlacedNode(this.#source, name, this.#keyStart, this.#keyEnd);
    }
    members() {
        return (this.kind === 'table' && this.#children) || NONE;
    }
    items() {
        return (this.kind === 'list' && this.#children) || NONE;
    }
    setText(text) {
        this.kind = 'scalar';
        this.text = text;
    }
    add(child) {
        const children = this.#children;
        const position = children && this.kind === 'table' ? this.#positionOf(child.name) : -1;
        if (!children)
            this.#children = [child];
        else if (position >= 0)
            children[position] = child;
        else {
            this.#positions?.set(child.name, children.length);
            children.push(child);
        }
        return position < 0;
    }
    #positionOf(name) {
        const children = this.#children ?? NONE;
        if (children.length > MAX_UNINDEXED) {
            this.#positions ??= new Map(children.map((child, position) => [child.name, position]));
            return this.#positions.get(name) ?? -1;
        }
        let position = children.length - 1;
        while (position >= 0 && children[position]?.name !== name)
            position--;
        return position;
    }
}


}),

47916:
((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__, {
  parseYamlData: () => (parseYamlData)
});
var _yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35589);
var _placed_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81747);


const KINDS = { scalar: 'scalar', seq: 'list', map: 'table' };
function convert(node, name = '', key = node) {
    const placed = new _placed_node_js__WEBPACK_IMPORTED_MODULE_1__/* .PlacedNode */ .U(node.source, name, key.start, key.end);
    placed.start = node.start;
    placed.end = node.end;
    placed.kind = KINDS[node.kind];
    placed.text = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .yamlText */ .pS)(node);
    for (const [index, item] of (0,_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .yamlItems */ .mZ)(node).entries())
        placed.add(convert(item, String(index)));
    for (const entry of (0,_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .yamlEntries */ .go)(node))
        placed.add(convert(entry.value, entry.name, entry.key));
    return placed;
}
function parseYamlData(file) {
    const { root, problems } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .hN)(file, { merge: true });
    const error = problems.find(({ kind }) => kind !== 'duplicate-key');
    return { root: root && !error ? convert(root) : new _placed_node_js__WEBPACK_IMPORTED_MODULE_1__/* .PlacedNode */ .U(file), error };
}


})

};
