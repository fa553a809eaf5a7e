"use strict";
exports.id = 8361;
exports.ids = [8361];
exports.modules = {

/***/ 33327:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pd: () => (/* binding */ serverKey),
/* harmony export */   rh: () => (/* binding */ locateTool),
/* harmony export */   yK: () => (/* binding */ buildModel)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26182);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63076);
/* harmony import */ var _mcp_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75064);
/* harmony import */ var _mcp_catalog_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84945);
/* harmony import */ var _mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85076);
// The catalogs under review: each committed snapshot, and each server whose source was read and that has no snapshot.






/** A snapshot is a server's if it lies in the project's folder, or has at least half of its tools. */ function isSnapshotOf({ project, tools }, { path, catalog }) {
    const shared = tools.filter(({ definition })=>catalog.names.has((0,_mcp_catalog_json_js__WEBPACK_IMPORTED_MODULE_4__/* .asString */ .oJ)(definition.name))).length;
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentFolder */ .he)(path) === project || shared > 0 && shared * 2 >= tools.length;
}
const lacksTools = ({ gap })=>gap !== undefined && gap.kind !== 'handlers';
const serverKey = ({ project, language })=>`${project || '.'} (${language})`;
/** The place of a tool's declaration, or of the catalog's start. */ function locateTool({ snapshot, server }, tool) {
    return snapshot ? snapshot.locate(tool) : server.tools[tool?.index ?? 0].at;
}
/** Names the fields that differ, and never quotes them. */ function listChanges(subject, before, isComparable) {
    const { tools, names } = subject.catalog;
    const old = new Map(before.map((tool)=>[
            tool.name,
            tool
        ]));
    const present = tools.flatMap((tool)=>{
        const former = old.get(tool.name)?.definition;
        const at = (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x5)(locateTool(subject, tool));
        if (!former) return [
            {
                tool: tool.label,
                change: 'added',
                at
            }
        ];
        const paths = Array.from(isComparable ? (0,_mcp_catalog_json_js__WEBPACK_IMPORTED_MODULE_4__/* .listDifferences */ .bY)(former, tool.definition) : [], ({ path })=>path);
        const fields = [
            ...new Set(paths.map((path)=>path.replace(/\..*/, '')))
        ];
        return fields.length > 0 ? [
            {
                tool: tool.label,
                change: 'changed',
                fields,
                at
            }
        ] : [];
    });
    const removed = before.filter(({ name })=>!names.has(name));
    return [
        ...present,
        ...removed.map(({ label })=>({
                tool: label,
                change: 'removed'
            }))
    ];
}
function compareWithBase(subject, base) {
    const { snapshot, server } = subject;
    const old = base.subjects.find((one)=>snapshot && one.snapshot?.path === snapshot.path) ?? base.subjects.find((one)=>server && one.server && serverKey(one.server) === serverKey(server));
    // A snapshot holds what the SDK adds to a definition, and the source does not.
    const isComparable = old?.catalog.isFromSource === subject.catalog.isFromSource;
    return {
        ...subject,
        changes: listChanges(subject, old?.catalog.tools ?? [], isComparable)
    };
}
function buildModel(snapshots, errors, source, base) {
    const others = new Set(source?.servers);
    const subjects = snapshots.map((snapshot)=>{
        const own = [
            ...others
        ].filter((server)=>isSnapshotOf(server, snapshot));
        for (const server of own)others.delete(server);
        return {
            snapshot,
            server: own[0],
            catalog: snapshot.catalog,
            changes: []
        };
    });
    const limitHits = errors.filter(({ kind })=>kind === 'limit');
    for (const server of others){
        const [first] = server.tools;
        if (!first) continue;
        const listing = {
            tools: server.tools.map(({ definition })=>definition),
            instructions: (0,_mcp_catalog_source_server_js__WEBPACK_IMPORTED_MODULE_3__/* .joinLiterals */ .Hx)(server.instructions)
        };
        try {
            (0,_mcp_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .checkCatalogSize */ .Vh)(listing.tools, listing);
            const catalog = (0,_mcp_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .buildCatalog */ .oY)(listing, {
                isFromSource: true,
                isComplete: !lacksTools(server)
            });
            subjects.push({
                snapshot: undefined,
                server,
                catalog,
                changes: []
            });
        } catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC)) throw error;
            limitHits.push({
                at: first.at,
                message: `The design of this MCP server was not reviewed. ${error.message}`
            });
        }
    }
    return {
        subjects: base ? subjects.map((subject)=>compareWithBase(subject, base)) : subjects,
        unlisted: [
            ...others
        ].filter(lacksTools),
        errors,
        // What cut the reading of the source short may have hidden tools, which does not matter once snapshots list them.
        limitHits: snapshots.length > 0 && others.size === 0 ? limitHits : [
            ...limitHits,
            ...source?.limitHits ?? []
        ]
    };
}


/***/ }),

/***/ 75064:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ statesCap),
/* harmony export */   Bk: () => (/* binding */ MAX_TOOLS),
/* harmony export */   FP: () => (/* binding */ hasUnknownDescription),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   QU: () => (/* binding */ BYTES_PER_TOKEN),
/* harmony export */   Uc: () => (/* binding */ DEFAULT_MAX_TOKENS),
/* harmony export */   Vh: () => (/* binding */ checkCatalogSize),
/* harmony export */   Wi: () => (/* binding */ ALL_TOOLS),
/* harmony export */   Wl: () => (/* binding */ listActionInputs),
/* harmony export */   Xp: () => (/* binding */ classifyTool),
/* harmony export */   Y0: () => (/* binding */ toStoredDefinition),
/* harmony export */   a8: () => (/* binding */ isLimitInput),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   bU: () => (/* binding */ isPagingInput),
/* harmony export */   d8: () => (/* binding */ MAX_CATALOG_BYTES),
/* harmony export */   fF: () => (/* binding */ isFilterInput),
/* harmony export */   g7: () => (/* binding */ isCapped),
/* harmony export */   l9: () => (/* binding */ CATALOG_FILE),
/* harmony export */   oY: () => (/* binding */ buildCatalog),
/* harmony export */   rD: () => (/* binding */ isDryRunInput),
/* harmony export */   vR: () => (/* binding */ isConfirmInput),
/* harmony export */   vc: () => (/* binding */ CONSTRAINTS),
/* harmony export */   w5: () => (/* binding */ isRetryKeyInput)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _knowledge_hidden_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47647);
/* harmony import */ var _knowledge_instructions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43710);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84945);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75451);
/* harmony import */ var _source_server_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85076);
// The model of an MCP server's tools, which both the `mcp-design` auditor and the live review read.








const CATALOG_FILE = 'mcp-tools.json';
/** Takes the place of a tool's name in a finding about the whole catalog. */ const ALL_TOOLS = 'all tools';
/** The estimated size above which a catalog is reported as large. */ const DEFAULT_MAX_TOKENS = 5000;
const BYTES_PER_TOKEN = 4;
const MAX_TOOLS = 2000;
/** As compact JSON. Far more than any real catalog, and little enough to hold in memory. */ const MAX_CATALOG_BYTES = 8_000_000;
/** Bounds the time of the rules that read every string. */ const MAX_VALUES = 250_000;
/** Bounds the number of findings, since several rules can report each input. */ const MAX_INPUTS_IN_ALL = 30_000;
const COMBINERS = [
    'allOf',
    'anyOf',
    'oneOf'
];
/** References may form a cycle, or fan out without end. */ const MAX_PARTS = 32;
/** Many inputs can refer to one large schema, so these two bound the work. */ const MAX_INPUTS = 500;
const LONGEST_DESCRIPTION = 2000;
/** The keywords that tell a caller the form or the range of a value. */ const CONSTRAINTS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .wordSet */ .dD)('enum const format pattern example examples minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength');
/** What `flatten` gathers from the parts of a schema. */ const KEYWORDS = [
    'type',
    'description',
    'default',
    'items',
    'properties',
    ...CONSTRAINTS
];
function resolvePointer(root, reference) {
    if (!reference.startsWith('#/')) return undefined;
    const steps = reference.slice(2).split('/');
    return steps.reduce((parent, step)=>{
        return Array.isArray(parent) ? parent[Number(step)] : (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .getMember */ .Xf)(parent, step.replaceAll('~1', '/').replaceAll('~0', '~'));
    }, root);
}
/** Follows the references within one tool's schema. Many inputs may share a definition, so each is read only once. */ class Resolver {
    #root;
    #targets = new Map();
    #flattened = new Map();
    #hasDescribedField = new Map();
    constructor(root){
        this.#root = root;
    }
    follow({ $ref }) {
        const reference = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)($ref);
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(this.#targets, reference, ()=>resolvePointer(this.#root, reference));
    }
    /** A schema and those that it is made of, nearest first. */ listParts(schema) {
        const parts = new Set((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(schema) ? [
            schema
        ] : []);
        for (const part of parts){
            const members = COMBINERS.flatMap((name)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asArray */ ._j)(part[name]).slice(0, MAX_PARTS));
            for (const next of [
                this.follow(part),
                ...members
            ]){
                if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)(next) && next.type !== 'null' && parts.add(next).size === MAX_PARTS) return [
                    ...parts
                ];
            }
        }
        return [
            ...parts
        ];
    }
    flatten(schema) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(this.#flattened, schema, ()=>{
            const parts = this.listParts(schema);
            const keywords = KEYWORDS.map((name)=>[
                    name,
                    parts.find((part)=>name in part)?.[name]
                ]);
            return Object.fromEntries(keywords.filter(([, value])=>value !== undefined));
        });
    }
    hasDescribedParts({ items, properties: own }) {
        const isDescribed = (part)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)(this.flatten(part).description) !== '';
        const properties = own ?? this.flatten(items).properties;
        const describesField = ()=>Object.values((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asObject */ .eB)(properties)).slice(0, MAX_PARTS).some(isDescribed);
        return isDescribed(items) || (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .getOrCreate */ .Ic)(this.#hasDescribedField, properties, describesField);
    }
}
/** Throws `LimitError` for a schema with too many inputs. */ function readInputs(inputSchema) {
    const resolver = new Resolver(inputSchema);
    const parts = resolver.listParts(inputSchema);
    const properties = new Map(parts.toReversed().flatMap((part)=>Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asObject */ .eB)(part.properties))));
    // An input that only one branch of `anyOf` or `oneOf` requires is optional.
    const root = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asObject */ .eB)(inputSchema);
    const binding = [
        root,
        resolver.follow(root),
        ...(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asArray */ ._j)(root.allOf)
    ];
    const required = new Set(binding.flatMap((part)=>(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asArray */ ._j)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .getMember */ .Xf)(part, 'required'))).map(_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ));
    if (Math.max(properties.size, required.size) > MAX_INPUTS) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A tool has over ${MAX_INPUTS} inputs, so no tool was reviewed.`);
    return {
        inputs: Array.from(properties, ([name, property])=>{
            const schema = resolver.flatten(property);
            const description = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)(schema.description).slice(0, LONGEST_DESCRIPTION).trim();
            const hasDescribedParts = resolver.hasDescribedParts(schema);
            return {
                name,
                key: (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .toKey */ .fw)(name),
                isRequired: required.has(name),
                schema,
                description,
                hasDescribedParts
            };
        }),
        undefinedInputs: [
            ...required
        ].filter((name)=>!properties.has(name))
    };
}
/** The name of every property that a schema defines, at any depth. */ function listPropertyNames(schema, names = []) {
    if (typeof schema !== 'object' || schema === null) return names;
    for (const name of Object.keys((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asObject */ .eB)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .getMember */ .Xf)(schema, 'properties'))))names.push(name);
    for (const child of Object.values(schema))listPropertyNames(child, names);
    return names;
}
function toLabel(name, index) {
    const isPrintable = name !== '' && name.length <= _names_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_NAME */ .B6 && (0,_knowledge_hidden_text_js__WEBPACK_IMPORTED_MODULE_2__/* .findHiddenText */ .F)(name, {
        terminalEscapes: true
    }).length + (0,_knowledge_instructions_js__WEBPACK_IMPORTED_MODULE_3__/* .findInstructions */ .pT)(name).length === 0;
    return isPrintable ? name : `tool ${index + 1}`;
}
/** Throws `LimitError` for too many tools, or if `whole`, which holds them, is too large. */ function checkCatalogSize(tools, whole) {
    if (tools.length > MAX_TOOLS) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`It has over ${MAX_TOOLS} tools, so none was reviewed.`);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .jsonBytes */ .yN)(whole) > MAX_CATALOG_BYTES) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`It takes over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_CATALOG_BYTES, 'byte')} as compact JSON, so no tool was reviewed.`);
}
const ALL_KNOWN = {
    description: true,
    inputs: true,
    hints: true,
    output: true
};
function findKnownParts({ description, inputSchema, annotations, outputSchema }) {
    const namesAllFields = (schema)=>![
            schema,
            (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .getMember */ .Xf)(schema, 'properties')
        ].includes(_source_server_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLE */ .vs) && (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .getMember */ .Xf)(schema, _source_server_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLE */ .vs) === undefined && !listPropertyNames(schema).includes(_source_server_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLE */ .vs);
    const hints = Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asObject */ .eB)(annotations)).filter(([name])=>name !== 'title');
    return {
        description: !(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)(description).includes(_source_server_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLE */ .vs),
        inputs: namesAllFields(inputSchema),
        hints: annotations !== _source_server_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLE */ .vs && !hints.some(([, value])=>value === _source_server_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLE */ .vs),
        output: namesAllFields(outputSchema)
    };
}
/** Throws `LimitError` for a catalog or a tool that is past what can be reviewed. */ function buildCatalog({ tools, instructions = '' }, { isFromSource = false, isComplete = true } = {}) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .countValues */ .I6)(tools) > MAX_VALUES) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`The definitions hold over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_VALUES, 'value')}, so no tool was reviewed.`);
    const definitions = tools.map(_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asObject */ .eB);
    const names = definitions.map(({ name })=>(0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)(name));
    const known = new Set(names);
    const words = names.map((name)=>(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .splitWords */ .yM)(name.slice(0, _names_js__WEBPACK_IMPORTED_MODULE_4__/* .LONGEST_NAME */ .B6)));
    const prefix = (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedPrefixLength */ .U5)(words);
    const catalog = {
        names: known,
        instructions,
        isFromSource,
        isComplete,
        tools: definitions.map((definition, index)=>{
            const name = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)(definition.name);
            const description = (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)(definition.description);
            return {
                index,
                name,
                label: toLabel(name, index),
                definition,
                description,
                isEnglish: (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isEnglish */ .L6)(description),
                hints: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asObject */ .eB)(definition.annotations),
                inputFields: listPropertyNames(definition.inputSchema).map((field)=>({
                        key: (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .toKey */ .fw)(field)
                    })),
                outputFields: listPropertyNames(definition.outputSchema),
                mentions: new Set([
                    ...(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .findNames */ .uD)(description)
                ].filter((word)=>word !== name && known.has(word))),
                known: isFromSource ? findKnownParts(definition) : ALL_KNOWN,
                ...(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .parseName */ .$q)(words[index]?.slice(prefix) ?? [], description),
                ...readInputs(definition.inputSchema)
            };
        })
    };
    const inputCount = catalog.tools.reduce((sum, tool)=>sum + tool.inputs.length + tool.undefinedInputs.length, 0);
    if (inputCount <= MAX_INPUTS_IN_ALL) return catalog;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`The tools have over ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_INPUTS_IN_ALL, 'input')} in all, so none was reviewed.`);
}
const LIMIT_INPUT = /^(?:top|top_[kn]|first|last|take|count|size|k|n|(?:num|n)_\w+|per_page|page_size|pagesize|max\w*)$|(?:^|_)limit$/;
/** `max_price` filters by a value, and bounds nothing. */ const FILTER_BY_VALUE = /^max_(?:price|amount|age|date|value|cost|distance|score|rating)$/;
const CURSOR_INPUT = /^(?:page|page_number|page_num|offset|after|skip|start_at|starting_after|pagination)$|(?:^|_)(?:cursor|(?:page|next|continuation)_token)$/;
const RETRY_KEY_INPUT = /idempoten|^(?:dedupe?|deduplication|retry|client_request|request)_(?:key|id|token|uuid)$|^(?:client_token|nonce)$/;
const DRY_RUN_INPUT = /(?:^|_)(?:dry_?run|preview|validate_only)$/;
const CONFIRM_INPUT = /(?:^|_)(?:confirm|approv|preview_)/;
/** Inputs that sort or format a list, and do not filter it. */ const PRESENTATION_INPUT = /^(?:sort|order_by|order$|direction|format|fields|include|exclude|verbose)/;
const ACTION_INPUTS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .wordSet */ .dD)('action operation op method mode');
const NUMBER = String.raw`(?:\d[\d,]{0,8}|one|two|three|five|ten|twenty|fifty|a hundred)`;
const STATED_CAP = new RegExp(String.raw`\b(?:at most|up to|no more than|max(?:imum)?(?: of)?|capped at|limited to|limit of|first|top|latest|newest|last)[ :=]{1,3}(?:the )?${NUMBER}\b(?! (?:days?|hours?|minutes?|weeks?|months?|years?)\b)|\b${NUMBER} (?:most recent|newest|latest)\b`, 'i');
const isLimitInput = ({ key })=>LIMIT_INPUT.test(key) && !FILTER_BY_VALUE.test(key);
const isPagingInput = (input)=>isLimitInput(input) || CURSOR_INPUT.test(input.key);
const isFilterInput = (input)=>!isPagingInput(input) && !PRESENTATION_INPUT.test(input.key);
const isRetryKeyInput = ({ key })=>RETRY_KEY_INPUT.test(key);
const isDryRunInput = ({ key })=>DRY_RUN_INPUT.test(key);
const isConfirmInput = ({ key })=>CONFIRM_INPUT.test(key);
/** Whether part of the input's description is only known at run time. */ const hasUnknownDescription = ({ description }, { isFromSource })=>isFromSource && description.includes(_source_server_js__WEBPACK_IMPORTED_MODULE_5__/* .HOLE */ .vs);
const isList = ({ verb })=>verb?.effect === 'list';
const statesCap = ({ description })=>STATED_CAP.test(description);
/** Whether the definition promises that one call cannot return everything. */ const isCapped = (tool)=>tool.inputFields.some(isPagingInput) || statesCap(tool);
/** The enum inputs that choose what a tool does, with the verb of each choice. */ function* listActionInputs({ inputs }) {
    for (const { name, schema } of inputs.filter(({ key })=>ACTION_INPUTS.has(key))){
        yield {
            name,
            verbs: (0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asArray */ ._j)(schema.enum).flatMap((choice)=>(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .findChoiceVerb */ .MH)((0,_json_js__WEBPACK_IMPORTED_MODULE_7__/* .asString */ .oJ)(choice)) ?? [])
        };
    }
}
/** Any tool that is not plainly a read counts as a write. `readTools` names the tools that the user declares read-only. */ function classifyTool(tool, readTools) {
    const { hints, description, name, verb } = tool;
    const choices = [
        ...listActionInputs(tool)
    ].flatMap((input)=>input.verbs);
    const verbs = [
        ...tool.verbs,
        (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .openingVerb */ .WZ)(description),
        ...choices
    ];
    if (hints.destructiveHint === true || verbs.some((one)=>one?.effect === 'destructive')) return 'destructive';
    const isAllowlisted = (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isReadVerb */ .Ou)(verb) && readTools.includes(name) && hints.readOnlyHint !== false;
    return !verbs.some(_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isChangeVerb */ .Q9) && (hints.readOnlyHint === true || isAllowlisted) ? 'read' : 'write';
}
const estimateTokens = (bytes)=>Math.ceil(bytes / BYTES_PER_TOKEN);
/** The parts of a definition that count towards a catalog's size, named as `run.json` names them. */ function toStoredDefinition({ name, description, definition }) {
    return {
        name,
        description,
        input_schema: definition.inputSchema ?? null,
        output_schema: definition.outputSchema ?? null,
        annotations: definition.annotations ?? null
    };
}


/***/ }),

/***/ 10095:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   F4: () => (/* binding */ GRADES),
/* harmony export */   V7: () => (/* binding */ worstGrade),
/* harmony export */   Yf: () => (/* binding */ DIMENSIONS),
/* harmony export */   _v: () => (/* binding */ PROBES),
/* harmony export */   lj: () => (/* binding */ toGrade)
/* harmony export */ });
// The grading scale of an MCP design review, which the `mcp-design` auditor and the live review share.
/** Best first. */ const GRADES = [
    'A',
    'B',
    'C',
    'D',
    'F'
];
/** In the order of the grades that they give. A finding of level `None` is reported and does not move the grade. */ const LEVELS = [
    'None',
    'Low',
    'Medium',
    'High',
    'Critical'
];
const PROBES = [
    'P1',
    'P2',
    'P3',
    'P4',
    'P5',
    'P6'
];
const DIMENSIONS = [
    {
        name: 'Tool design',
        codes: /^T/,
        probes: [
            'P1'
        ]
    },
    {
        name: 'Context cost',
        codes: /^C/,
        probes: []
    },
    {
        name: 'Responses',
        codes: /^R/,
        probes: [
            'P1',
            'P3'
        ]
    },
    {
        name: 'Errors',
        codes: /^E/,
        probes: [
            'P2'
        ]
    },
    {
        name: 'Safety',
        codes: /^(?:S|X[12]$)/,
        probes: [
            'P4',
            'P5',
            'P6'
        ]
    }
];
function worstGrade(grades) {
    return GRADES.findLast((grade)=>grades.includes(grade)) ?? 'A';
}
function toGrade(levels) {
    return GRADES[LEVELS.findLastIndex((level)=>levels.includes(level))] ?? 'A';
}


/***/ }),

/***/ 85076:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hx: () => (/* binding */ joinLiterals),
/* harmony export */   O5: () => (/* binding */ reportGaps),
/* harmony export */   X8: () => (/* binding */ describeServer),
/* harmony export */   Xm: () => (/* binding */ locateInText),
/* harmony export */   ls: () => (/* binding */ UNKNOWN_SCHEMA),
/* harmony export */   q2: () => (/* binding */ describeAnalysedServer),
/* harmony export */   vs: () => (/* binding */ HOLE)
/* harmony export */ });
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96406);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
// A server as its source declares it. The `mcp-source` auditor reads it, and `mcp-design` reviews it.


/** Stands for what the source does not show: part of a text or, in a definition, a value or a key. */ const HOLE = '\ufffc';
/** A schema of which nothing is known. */ const UNKNOWN_SCHEMA = {
    description: HOLE,
    type: HOLE,
    [HOLE]: HOLE
};
const joinLiterals = (literals)=>literals.map(({ text })=>text).join('');
/** Escapes make a literal's value differ from its source, so the place is found again by its first characters. */ function locateInText(literals, { start: offset, end: until }) {
    let start = 0;
    for (const { text, at: written } of literals){
        if (offset < start + text.length && written) {
            const { source, start: from, end } = written;
            const needle = /^[^\n\\'"`]{1,40}/.exec(text.slice(offset - start))?.[0] ?? '';
            const found = needle === '' ? -1 : source.text.slice(from, end).indexOf(needle, offset - start);
            const at = from + Math.max(0, found);
            const lineEnd = source.lineSpan(source.position(at).line).end;
            return source.span(at, Math.min(end, found < 0 ? end : at + until - offset, lineEnd));
        }
        start += text.length;
    }
    return undefined;
}
const describeGap = (project, { reason })=>`The MCP server ${project === '' ? '' : `in ${project} `}${reason}.`;
/** What the report says of a server whose source was analysed. */ function describeAnalysedServer(server) {
    const { project, tools, followed, gap, hasSkippedCode } = server;
    const reason = 'has code that was skipped, so it was analysed in part';
    return {
        ...describeServer(server, gap),
        ...!gap && hasSkippedCode && {
            notAnalysed: describeGap(project, {
                reason
            })
        },
        ...tools.length > 0 && {
            followed
        }
    };
}
/** What both auditors say of a server in the report. */ function describeServer({ project, language, tools }, gap) {
    return {
        project: project || '.',
        language,
        tools: tools.length,
        ...gap && {
            notAnalysed: describeGap(project, gap)
        }
    };
}
/** The `scan/not-checked` hits for these servers. Many are one finding, since each stands next to the verdict. */ function reportGaps(servers) {
    const hits = servers.flatMap(({ project, language, gap })=>{
        if (!gap) return [];
        const suggestion = 'Review it by other means. To grade its design, commit what `ci-guard mcp snapshot` writes.';
        const identity = [
            'mcp',
            project,
            language,
            gap.kind
        ];
        return [
            {
                at: gap.at,
                message: describeGap(project, gap),
                suggestion,
                identity,
                exposure: gap.tools
            }
        ];
    });
    return (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .groupWhenMany */ .v_)(hits, ()=>'MCP gaps', 'another such server').map((hit)=>{
        const message = (count)=>`${hit.message} ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count - 1, 'more server')} went unanalysed, in whole or in part.`;
        return hit.subject ? {
            ...hit,
            group: {
                key: [
                    'mcp'
                ],
                message
            }
        } : hit;
    });
}


/***/ })

};
;