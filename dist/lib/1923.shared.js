"use strict";
exports.id = 1923;
exports.ids = [1923];
exports.modules = {

/***/ 71923:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseXml: () => (/* binding */ parseXml)
/* harmony export */ });
/* harmony import */ var _rgrove_parse_xml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20334);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/** XML with positions. Only the five built-in entities and character references are read: a DTD defines nothing. */ 

/** A tag of four bytes takes hundreds once parsed. Gradle's checksums of 16 MiB have about this many. */ const MAX_TAGS = 300_000;
/** Counted by their `=`. */ const MAX_ATTRIBUTES = 600_000;
const ATTRIBUTE = /\s+([^\s=/>]+)\s*=\s*("[^"]*"|'[^']*')/y;
/** The parser gives no positions for attributes, so they are found again in the start tag, which it has validated. */ function locateAttributes(source, element, from) {
    const attributes = new Map();
    ATTRIBUTE.lastIndex = from;
    for(let match; match = ATTRIBUTE.exec(source.text);){
        const [, name = '', quoted = ''] = match;
        const end = ATTRIBUTE.lastIndex - 1;
        attributes.set(name, {
            source,
            start: end - quoted.length + 2,
            end,
            text: element.attributes[name] ?? ''
        });
    }
    return attributes;
}
function convertElement(source, element) {
    const { name, start, end } = element;
    const nameEnd = start + 1 + name.length;
    const attributes = locateAttributes(source, element, nameEnd);
    const children = element.children.flatMap((child)=>child instanceof _rgrove_parse_xml__WEBPACK_IMPORTED_MODULE_0__.XmlElement ? convertElement(source, child) : []);
    const content = children.length === 0 ? {
        source,
        start,
        end,
        text: element.text.trim()
    } : undefined;
    return {
        source,
        start: start + 1,
        end: nameEnd,
        name,
        attributes,
        children,
        content
    };
}
/** May throw `LimitError`, or `RangeError` for very deep nesting. */ function parseXml(file) {
    const { text } = file;
    let [tags, signs] = [
        0,
        0
    ];
    for(let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1))(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .checkCount */ .wE)(++tags, MAX_TAGS, 'XML tag');
    for(let at = text.indexOf('='); at >= 0; at = text.indexOf('=', at + 1))(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .checkCount */ .wE)(++signs, MAX_ATTRIBUTES, 'XML attribute');
    try {
        // The parser refuses a document with no root.
        return {
            root: convertElement(file, (0,_rgrove_parse_xml__WEBPACK_IMPORTED_MODULE_0__.parseXml)(text, {
                includeOffsets: true
            }).root)
        };
    } catch (error) {
        if (!(error instanceof _rgrove_parse_xml__WEBPACK_IMPORTED_MODULE_0__.XmlError)) throw error;
        // The parser's own messages quote the file.
        return {
            error: {
                at: file.lineSpan(error.line),
                message: 'it is not well-formed XML'
            }
        };
    }
}


/***/ })

};
;