export const id = 7916;
export const ids = [7916];
export const modules = {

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
