"use strict";
exports.id = 631;
exports.ids = [631];
exports.modules = {

/***/ 60631:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hookInstallCommand: () => (/* binding */ hookInstallCommand)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68516);
/* harmony import */ var _formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11801);
/* harmony import */ var _io_write_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59529);
/* harmony import */ var _sources_git_commits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7500);
/* harmony import */ var _sources_provenance_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65470);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33192);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6222);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38565);












const HOOK_HEADER = '# Written by `ci-guard hook install`, which replaces this file until it is edited. ';
const quoteForShell = (path)=>`'${path.replaceAll('\\', '/').replaceAll("'", "'\\''")}'`;
/** Adds a checksum of the body, by which a later install tells whether the user has edited the hook. */ function withChecksum(body) {
    return `#!/bin/sh\n${HOOK_HEADER}${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(body).digest('hex').slice(0, 12)}\n${body}`;
}
/** Editors and git clients run hooks with their own PATH, so this copy of ci-guard is tried first, by its full path. */ function formatHook(args) {
    return withChecksum(`node=${quoteForShell(process.execPath)}
cli=${quoteForShell((0,_sources_provenance_js__WEBPACK_IMPORTED_MODULE_8__/* .entryPath */ .s3)())}
[ -x "$node" ] || node=node
if [ -f "$cli" ]; then exec "$node" "$cli" ${args}; fi
exec ci-guard ${args}
`);
}
function canOverwrite(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, {
        throwIfNoEntry: false
    });
    if (!stats?.isFile()) return !stats;
    const script = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'utf8');
    return script === withChecksum(script.split('\n').slice(2).join('\n'));
}
const hookInstallCommand = (0,_command_js__WEBPACK_IMPORTED_MODULE_9__/* .defineCommand */ .N)({
    usage: 'hook install [PATH] [flags]',
    description: 'Installs git hooks that stop a commit or a push which holds a secret. It never overwrites your own hook.',
    maxOperands: 1,
    flags: {
        privacy: _flags_js__WEBPACK_IMPORTED_MODULE_10__/* .AUDIT_FLAGS */ .O6.privacy
    },
    async run ({ privacy }, [path]) {
        const folder = await (0,_sources_git_commits_js__WEBPACK_IMPORTED_MODULE_7__/* .hooksFolder */ .tV)((0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_4__/* .openWorkspace */ .OH)(path).requireGit('Installing hooks'));
        const flag = privacy ? ' --privacy' : '';
        const hooks = {
            'pre-commit': `scan --staged${flag}`,
            'pre-push': `hook pre-push${flag} "$@"`
        };
        const taken = [];
        for (const [name, args] of Object.entries(hooks)){
            const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name);
            const shown = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)('.', file);
            if (canOverwrite(file)) {
                (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_6__/* .writeFile */ ._)(file, formatHook(args), {
                    mode: 0o755
                });
                await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(`Installed ${(0,_formatters_safe_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logSafe */ .sN)(shown)}\n`);
            } else {
                taken.push(`${shown} already exists, and was left as it is. Add this line to it: ci-guard ${args} || exit 1`);
            }
        }
        if (taken.length > 0) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(taken.join(' ; '));
        return 0;
    }
});


/***/ }),

/***/ 6222:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ readToken),
/* harmony export */   O6: () => (/* binding */ AUDIT_FLAGS),
/* harmony export */   Qf: () => (/* binding */ OUTPUT_FLAGS),
/* harmony export */   fL: () => (/* binding */ ONLINE_FLAG),
/* harmony export */   ks: () => (/* binding */ toScanRequest),
/* harmony export */   nl: () => (/* binding */ loadGitHubFacts),
/* harmony export */   nq: () => (/* binding */ SCOPE_FLAGS),
/* harmony export */   u5: () => (/* binding */ writeReport)
/* harmony export */ });
/* harmony import */ var _config_user_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25334);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_severity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96763);
/* harmony import */ var _engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68516);
/* harmony import */ var _io_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13211);
/* harmony import */ var _io_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68324);
/* harmony import */ var _io_write_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59529);
/* harmony import */ var _sources_git_remote_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85390);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38565);
// The flags that several commands share, and what each group of them does.









/** The flags of every command that audits a folder. */ const AUDIT_FLAGS = {
    root: {
        value: 'PATH',
        description: 'The folder to audit; the same as giving PATH alone'
    },
    auditor: {
        value: 'NAME',
        repeatable: true,
        description: 'Run only this auditor; may be repeated'
    },
    config: {
        value: 'FILE',
        description: "Use this config in place of the repository's"
    },
    policy: {
        value: 'FILE',
        description: "An organisation's policy: defaults, and locked rules"
    },
    advisories: {
        value: 'PATH',
        description: 'Check locked packages against this zip or folder of OSV records'
    },
    privacy: {
        description: 'Also report personal data'
    },
    'no-git': {
        description: 'List files without git, following .gitignore'
    },
    'include-ignored': {
        description: 'Also audit the untracked files that .gitignore lists'
    },
    today: {
        value: 'DATE',
        description: 'Let `accept` entries expire as on this day, and not by the clock'
    }
};
/** The flags that audit something other than the whole of the working tree. */ const SCOPE_FLAGS = {
    base: {
        value: 'REF',
        description: 'Count only what REF does not have, under the config of REF'
    },
    staged: {
        description: 'Search the staged files for secrets'
    },
    range: {
        value: 'A..B',
        description: 'Search every commit in the range for secrets'
    },
    history: {
        description: 'Search every commit of every branch and tag for secrets'
    }
};
const ONLINE_FLAG = {
    description: 'Also ask GitHub about actions and packages, with GITHUB_TOKEN if it is set'
};
const OUTPUT_FLAGS = {
    output: {
        value: 'FILE',
        short: 'o',
        description: 'Write the report there, and only the totals here'
    },
    'fail-on': {
        choices: _core_severity_js__WEBPACK_IMPORTED_MODULE_8__/* .THRESHOLDS */ .Rm,
        value: 'LEVEL',
        description: 'Exit 1 on a finding this bad (default error)'
    }
};
function toScanRequest(values, path) {
    if (path !== undefined && values.root !== undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Give the folder as PATH or as --root, not both.');
    }
    const root = path ?? values.root ?? '.';
    return {
        root,
        auditors: values.auditor?.flatMap((names)=>names.split(',')),
        configFile: values.config === undefined ? undefined : (0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_0__/* .namedFile */ .eI)(values.config, root, 'the config'),
        policy: values.policy === undefined ? undefined : (0,_config_user_files_js__WEBPACK_IMPORTED_MODULE_0__/* .namedPolicy */ .W0)(values.policy, root),
        advisories: values.advisories,
        config: values.privacy && {
            privacy: true
        },
        noGit: values['no-git'],
        includeUntracked: true,
        includeIgnored: values['include-ignored'],
        today: (0,_io_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .readToday */ .A)(values.today),
        threads: (0,_io_process_js__WEBPACK_IMPORTED_MODULE_4__/* .readThreads */ ._f)()
    };
}
const readToken = ()=>process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
async function loadGitHubFacts(online, root) {
    if (!online) return undefined;
    const { git } = (0,_engine_target_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .openWorkspace */ .OH)(root);
    // GitHub runs only the workflows at the top of a repository, so those in a folder have none of its environments.
    const page = git?.prefix === '' ? await (0,_sources_git_remote_js__WEBPACK_IMPORTED_MODULE_6__/* .toWebUrl */ .tT)(git) : undefined;
    const repository = page && new URL(page).pathname.slice(1);
    return (await __webpack_require__.e(/* import() */ 9953).then(__webpack_require__.bind(__webpack_require__, 49953))).createGitHubFacts({
        token: readToken(),
        repository
    });
}
/** Prints the report or, with `--output`, saves it and prints only the totals. */ async function writeReport(text, file, totals) {
    if (file === undefined) {
        for (const piece of typeof text === 'string' ? [
            text
        ] : text)await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(piece);
        return;
    }
    (0,_io_write_file_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFile */ ._)(file, text);
    if (totals) (0,_io_process_js__WEBPACK_IMPORTED_MODULE_4__/* .printToStderr */ .jt)(`${totals}\n`);
}


/***/ }),

/***/ 68516:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   PX: () => (/* binding */ realFolder),
/* harmony export */   zB: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54294);
/* harmony import */ var _sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The real path of a folder that can be listed. */ function realFolder(path, purpose = 'audit') {
    if (typeof path !== 'string') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('root must be the path of a folder.');
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory()) throw new Error('it is not a folder');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Cannot ${purpose} "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .describeError */ .Uc)(error)}.`);
    }
}
function openWorkspace(path = '.', { noGit = false } = {}) {
    const root = realFolder(path);
    const top = noGit ? undefined : (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    const git = top !== undefined && (0,_sources_git_process_js__WEBPACK_IMPORTED_MODULE_4__/* .findGitProgram */ .Ao)() ? new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T(top, root) : undefined;
    const lacksProgram = top !== undefined && !git;
    const releases = git ? [
        ()=>git.close()
    ] : [];
    return {
        onClose: (release)=>void releases.push(release),
        async close () {
            for (const release of releases)await release();
        },
        root,
        git,
        notes: lacksProgram ? [
            'git is not on PATH, so tracked files that .gitignore lists were not audited.'
        ] : [],
        requireGit (feature) {
            if (git) return git;
            if (noGit) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, so it cannot be used with --no-git.`);
            const cause = lacksProgram ? 'git is not on PATH' : `"${path}" is not in a git repository with a working tree`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${feature} needs git, and ${cause}.`);
        }
    };
}
/** A folder's path from the top of its repository, which is where GitHub's paths start. Undefined outside one. */ function pathInRepository(folder) {
    const root = realFolder(folder);
    const top = (0,_sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findRepositoryTop */ .N)(root);
    return top === undefined ? undefined : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
}


/***/ }),

/***/ 59529:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ writeFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26182);




const DEVICE = /^\/(?:dev|proc)\//;
function escapes(root, target) {
    let folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target);
    while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, target) && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder));
}
function withOpenFile(path, flags, mode, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, flags, mode);
    try {
        return use(file);
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function writeContent(file, content) {
    const pieces = typeof content === 'string' || ArrayBuffer.isView(content) ? [
        content
    ] : content;
    for (const piece of pieces)(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, piece);
}
/** Returns false if the owner cannot be set: only root may change a file's owner. */ function trySetOwner(file, { uid, gid }) {
    const now = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
    try {
        if (now.uid !== uid || now.gid !== gid) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchownSync)(file, uid, gid);
        return true;
    } catch  {
        return false;
    }
}
function replaceFile(target, content, { mode, isEdit }) {
    const { O_CREAT, O_EXCL, O_NOFOLLOW, O_TRUNC, O_WRONLY } = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants;
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), {
        throwIfNoEntry: false
    });
    const existing = stats?.isFile() ? stats : undefined;
    const wantedMode = mode ?? existing?.mode ?? 0o666;
    // The target's own name may already be as long as a name can be.
    const draft = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), `.ci-guard.${process.pid}.tmp`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target)), {
        recursive: true
    });
    try {
        const keepsOwner = withOpenFile(draft, O_WRONLY | O_CREAT | O_EXCL, wantedMode, (file)=>{
            writeContent(file, content);
            if (!existing) return true;
            const hasOwner = trySetOwner(file, existing);
            // The umask has cleared some bits, and a change of owner clears set-user-ID.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).mode !== wantedMode) (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fchmodSync)(file, wantedMode);
            return hasOwner;
        });
        if (keepsOwner || !isEdit) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target));
            return;
        }
    } finally{
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, {
            force: true
        });
    }
    // Writing in place is not atomic, but the draft has just shown that the disk has room.
    withOpenFile((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFileName */ .a5)(target), O_WRONLY | O_TRUNC | O_NOFOLLOW, wantedMode, (file)=>{
        writeContent(file, content);
    });
}
/**
 * Writes a file whole or not at all, making its folder if need be and keeping an old file's mode. A link at `path` is
 * replaced and not followed, since the repository under audit may have planted it.
 */ function writeFile(path, content, options = {}) {
    const { confinedTo } = options;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(path);
    try {
        if (confinedTo && escapes(confinedTo, target)) throw new Error('a link leads it outside the workspace');
        if (DEVICE.test(target)) {
            withOpenFile(target, 'w', 0o666, (file)=>{
                writeContent(file, content);
            });
        } else replaceFile(target, content, options);
    } catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot write "${path}": ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .describeError */ .Uc)(error)}.`);
    }
}


/***/ }),

/***/ 7500:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ shallowCommits),
/* harmony export */   RC: () => (/* binding */ parseRange),
/* harmony export */   Rf: () => (/* binding */ outgoingCommits),
/* harmony export */   VE: () => (/* binding */ listCommits),
/* harmony export */   cB: () => (/* binding */ listTags),
/* harmony export */   g$: () => (/* binding */ readTags),
/* harmony export */   kN: () => (/* binding */ readCommit),
/* harmony export */   tV: () => (/* binding */ hooksFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62807);



const MAX_OBJECT_BYTES = 256 * 1024 * 1024;
async function readObject(git, type, id) {
    const content = await git.blobs.read(id, undefined, MAX_OBJECT_BYTES);
    if (content.kind !== 'text') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot read ${type} ${id}.`);
    const object = content.bytes;
    const end = object.includes('\n\n') ? object.indexOf('\n\n') : object.length;
    return {
        header: object.toString('utf8', 0, end),
        message: object.subarray(end + 2)
    };
}
/** Read from the object itself, since a shallow clone hides a commit's parents from every other command. */ async function readCommit(git, commit) {
    const { header, message } = await readObject(git, 'commit', commit);
    return {
        parents: Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id = ''])=>id),
        message
    };
}
/** An annotated tag, and the tags that it names in turn, which are published with it. */ async function readTags(git, id) {
    const { header, message } = await readObject(git, 'tag', id);
    const [, target = '', type, name = ''] = /^object (\w+)\ntype (\w+)\ntag (.*)/.exec(header) ?? [];
    const inner = type === 'tag' ? await readTags(git, target) : [];
    return [
        {
            name,
            message,
            commit: type === 'commit' ? target : inner[0]?.commit
        },
        ...inner
    ];
}
/** The ids of the annotated tags that some ref names. */ async function listTags(git) {
    const output = await git.run([
        'for-each-ref',
        '--format=%(objecttype) %(objectname)'
    ]);
    return Array.from(output.toString().matchAll(/^tag (\w+)$/gm), ([, id = ''])=>id);
}
async function resolveRangeEnd(git, ref) {
    const commit = await git.resolveCommit(ref);
    if (commit) return commit;
    const hint = 'Check its spelling, or fetch it first.';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The range end "${ref}" is not a commit in this repository.`, {
        hint
    });
}
/** `A..B` or `A...B`, where an empty side means HEAD; a lone revision means all that it reaches. */ async function parseRange(git, range) {
    const sides = range.split(/\.{2,3}/);
    if (sides.length > 2 || range === '') throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The range "${range}" is not of the form A..B.`);
    const ids = await Promise.all(sides.map((side)=>resolveRangeEnd(git, side || 'HEAD')));
    if (!range.includes('...')) return {
        include: ids.slice(-1),
        exclude: ids.slice(0, -1)
    };
    return {
        include: ids,
        exclude: await git.tryLines([
            'merge-base',
            '--all',
            ...ids
        ]) ?? []
    };
}
/** The commits whose parents are missing from a shallow clone. */ async function shallowCommits(git) {
    const path = git.shallowFile ?? (await git.tryLines([
        'rev-parse',
        '--git-path',
        'shallow'
    ]))?.[0] ?? '';
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, path), 'utf8').catch(()=>'');
    return text.split('\n').filter(Boolean);
}
async function listCommits(git, { include, exclude }) {
    const output = await git.run([
        'rev-list',
        '--topo-order',
        '--reverse',
        ...include,
        '--not',
        ...exclude,
        '--'
    ]);
    const commits = output.toString().split('\n').filter(Boolean);
    const shallow = new Set(await shallowCommits(git));
    return {
        commits,
        cutOff: commits.filter((commit)=>shallow.has(commit))
    };
}
/** Where git looks for this repository's hooks. */ async function hooksFolder(git) {
    const settings = await git.tryLines([
        'config',
        '--show-scope',
        '--type=path',
        '--get-all',
        'core.hooksPath'
    ]) ?? [];
    // The last setting is the one that disables hooks for our own calls.
    const configured = settings.at(-2)?.replace(/^\w+\t/, '');
    if (configured) return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.top, configured);
    const common = (await git.run([
        'rev-parse',
        '--git-common-dir'
    ])).toString().trim();
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, common, 'hooks');
}
/**
 * The commits and tags that a push would publish, from the lines that git gives a pre-push hook. A deleted branch has
 * no local commit; a new one has no remote commit; and after someone else's push the remote's may be unknown here.
 */ async function outgoingCommits(git, remote, updates) {
    const include = [];
    const tags = [];
    const exclude = [
        `--remotes=${remote}`
    ];
    for (const line of updates.split('\n').filter(Boolean)){
        // The local side may be written with spaces, as in `HEAD@{1 day ago}`, so the fields are counted from the end.
        const [local = '', , remoteCommit = ''] = line.trim().split(' ').slice(-3);
        const [ours, theirs] = await Promise.all([
            git.resolveCommit(local),
            git.resolveCommit(remoteCommit)
        ]);
        if (ours) include.push(ours);
        // The only other thing that leads to a commit is an annotated tag.
        if (ours && ours !== local) tags.push(local);
        if (theirs) exclude.push(theirs);
    }
    return {
        include,
        exclude,
        tags
    };
}


/***/ }),

/***/ 54294:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findRepositoryTop),
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26182);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12026);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57619);





/** The nearest folder at or above `folder` that holds a `.git`. */ function findRepositoryTop(folder) {
    for(let current = folder;; current = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current)){
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(current, '.git'))) return current;
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(current) === current) return undefined;
    }
}
/** Reads one repository with plumbing commands that neither run its programs, nor write to it, nor use the network. */ class Git {
    top;
    /** The scan root's path from `top`; empty when they are the same. */ prefix;
    blobs;
    #call;
    #isPartial;
    constructor(top, root, extraEnvironment = {}){
        this.top = top;
        this.prefix = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .slashedPath */ .cR)(top, root);
        const hookIndex = findRepositoryTop(process.cwd()) === top ? process.env.GIT_INDEX_FILE : undefined;
        this.#call = {
            cwd: root,
            env: {
                // Naming both keeps `core.worktree` and a bare repository in a subfolder from redirecting git. It also
                // lifts the owner check, which exists to protect against the programs that are disabled here.
                GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, '.git'),
                GIT_WORK_TREE: top,
                // `git commit -a` and `git commit PATH` give their hooks a temporary index.
                GIT_INDEX_FILE: hookIndex && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top, hookIndex),
                // Git before 2.45 ignores GIT_NO_LAZY_FETCH, and a partial clone's fetch can run programs.
                GIT_ALLOW_PROTOCOL: 'none',
                ...extraEnvironment
            }
        };
        this.blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .BlobReader */ .nZ((isAwaited)=>this.start([
                'cat-file',
                '--batch'
            ], isAwaited));
    }
    get root() {
        return this.#call.cwd;
    }
    /** Set when this view has its own list of shallow commits. */ get shallowFile() {
        return this.#call.env.GIT_SHALLOW_FILE;
    }
    /** `isAwaited` is for a command that stays open between requests, and is rightly silent then. */ start(args, isAwaited) {
        const child = (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .startGit */ .BE)(args, this.#call);
        (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .endIfStalled */ .iq)(child, this.top, isAwaited);
        return child;
    }
    async run(args) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .collectOutput */ .Up)(this.start(args), args[0]);
    }
    /** The lines that a command prints, or undefined if it fails. */ async tryLines(args) {
        const output = await this.run(args).catch((error)=>{
            if (error instanceof _process_js__WEBPACK_IMPORTED_MODULE_4__/* .GitStalled */ .YS) throw error;
            return undefined;
        });
        return output?.toString().split('\n').slice(0, -1);
    }
    /** A commit's id. Only such ids go on to other commands, since a ref that starts with `-` would be an option. */ async resolveCommit(ref) {
        return (await this.tryLines([
            'rev-parse',
            '--verify',
            '--quiet',
            '--end-of-options',
            `${ref}^{commit}`
        ]))?.[0];
    }
    /** Whether this is a partial clone, which lacks the content of files that it has not needed yet. */ isPartial() {
        const keys = '^(extensions\\.partialclone|remote\\..*\\.promisor)$';
        return this.#isPartial ??= this.tryLines([
            'config',
            '--get-regexp',
            keys
        ]).then(Boolean);
    }
    close() {
        return this.blobs.close();
    }
}


/***/ }),

/***/ 85390:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ listRemoteRefs),
/* harmony export */   Ub: () => (/* binding */ findOrigin),
/* harmony export */   eT: () => (/* binding */ remoteAt),
/* harmony export */   oA: () => (/* binding */ withClone),
/* harmony export */   tT: () => (/* binding */ toWebUrl),
/* harmony export */   tf: () => (/* binding */ tokenHeader),
/* harmony export */   x2: () => (/* binding */ listHeadRefs)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);




const isHttp = (url)=>/^https?:\/\//i.test(url) && URL.canParse(url);
const isSsh = (url)=>/^ssh:\/\/|^[\w.-]+@[\w.-]+:/.test(url);
async function originUrl(git) {
    return (await git.tryLines([
        'config',
        '--get',
        'remote.origin.url'
    ]))?.[0] ?? '';
}
function tokenHeader(token) {
    return `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}
function remoteAt(url, header) {
    const settings = [
        // A stalled transfer must end, as git has no timeout of its own.
        [
            'http.lowSpeedLimit',
            '1'
        ],
        [
            'http.lowSpeedTime',
            '60'
        ]
    ];
    if (header && isHttp(url)) {
        const key = `http.${new URL(url).origin}/.extraheader`;
        // The empty value drops a header that the user's own config sets: GitHub refuses a request with two.
        settings.push([
            key,
            ''
        ], [
            key,
            header
        ]);
    }
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const variables = settings.flatMap(([key, value], index)=>[
            [
                `GIT_CONFIG_KEY_${inherited + index}`,
                key
            ],
            [
                `GIT_CONFIG_VALUE_${inherited + index}`,
                value
            ]
        ]);
    const count = String(inherited + settings.length);
    // Other transports, such as `ext::`, run a command that the URL names.
    return {
        url,
        env: {
            ...Object.fromEntries(variables),
            GIT_CONFIG_COUNT: count,
            GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file'
        }
    };
}
/** The repository's `origin`, with the credentials that the checkout kept or else the token. Nothing else is taken. */ async function findOrigin(git, access) {
    const written = await originUrl(git);
    if (!written) return undefined;
    const url = access?.repository && isSsh(written) ? `${access.serverUrl}/${access.repository}.git` : written;
    if (!isHttp(url)) return remoteAt(url.startsWith('.') ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(git.top, url) : url, undefined);
    const [persisted] = await git.tryLines([
        'config',
        '--get-urlmatch',
        'http.extraheader',
        url
    ]) ?? [];
    const isOurServer = access?.token && isHttp(access.serverUrl) && new URL(url).origin === new URL(access.serverUrl).origin;
    return remoteAt(url, persisted || (isOurServer ? tokenHeader(access.token) : undefined));
}
/** The page of the repository's `origin`, if that is on GitHub or on the server that runs this job. */ async function toWebUrl(git) {
    const origin = await originUrl(git);
    const url = origin.replace(/^([\w.-]+@[\w.-]+):/, 'ssh://$1/').replace(/\.git$|\/$/, '');
    if (!URL.canParse(url)) return undefined;
    const { hostname, pathname } = new URL(url);
    const servers = [
        'https://github.com',
        process.env.GITHUB_SERVER_URL ?? ''
    ].filter(isHttp).map((one)=>new URL(one));
    const server = servers.find((one)=>one.hostname === hostname);
    return server && /^(?:\/[\w.-]+){2}$/.test(pathname) ? server.origin + pathname : undefined;
}
/** The branch that is checked out, and the server's names for the refs that were fetched at the same commit. */ async function listHeadRefs(git) {
    const kinds = [
        'refs/remotes/origin',
        'refs/remotes/pull',
        'refs/tags'
    ];
    const [[branch] = [], fetched = []] = await Promise.all([
        git.tryLines([
            'symbolic-ref',
            '--quiet',
            'HEAD'
        ]),
        git.tryLines([
            'for-each-ref',
            '--points-at=HEAD',
            '--format=%(refname)',
            ...kinds
        ])
    ]);
    const onServer = fetched.filter((ref)=>ref !== 'refs/remotes/origin/HEAD').map((ref)=>ref.replace(/^refs\/remotes\/origin\//, 'refs/heads/').replace(/^refs\/remotes\//, 'refs/'));
    return {
        branch,
        onServer
    };
}
/** The object that each of a remote's refs names, by the ref's full name. A pattern matches the end of a name. */ async function listRemoteRefs(remote, patterns) {
    const output = await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([
        'ls-remote',
        '--',
        remote.url,
        ...patterns
    ], {
        cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),
        env: remote.env
    });
    return new Map(Array.from(output.toString().matchAll(/^(\w+)\t(.+)$/gm), ([, id = '', name = ''])=>[
            name,
            id
        ]));
}
/**
 * Calls `use` with a temporary clone, of the default branch's tip or of every branch and tag. Nothing is checked out,
 * so no filter or hook runs.
 */ async function withClone(remote, extent, use) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'ci-guard-'));
    try {
        const limits = extent === 'tip' ? [
            '--depth=1',
            '--no-tags'
        ] : [];
        const flags = [
            '--quiet',
            ...limits,
            '--no-checkout',
            '--no-local',
            '--template='
        ];
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)([
            'clone',
            ...flags,
            '--',
            remote.url,
            '.'
        ], {
            cwd: folder,
            env: remote.env
        });
        return await use(folder);
    } finally{
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, {
            recursive: true,
            force: true,
            maxRetries: 3
        });
    }
}


/***/ }),

/***/ 65470:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ findRulesUrl),
/* harmony export */   p8: () => (/* binding */ findProvenance),
/* harmony export */   s3: () => (/* binding */ entryPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54294);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57619);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85390);
// Where this copy of ci-guard came from, which `init` pins the Action to and reports link to.





const entryPath = ()=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '');
function readManifestProvenance(folder) {
    try {
        const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json'), 'utf8');
        const { repository, gitHead } = JSON.parse(text);
        const name = /github\.com[/:]([\w.-]+\/[\w.-]+)$/.exec(repository?.url?.replace(/\.git$|\/$/, '') ?? '')?.[1];
        return {
            url: name && `https://github.com/${name}`,
            revision: gitHead
        };
    } catch  {
        return {};
    }
}
/** Read from its git clone or, for a release, from its package.json. */ async function findProvenance() {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(entryPath()));
    if ((0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepositoryTop */ .N)(folder) !== folder || !(0,_git_process_js__WEBPACK_IMPORTED_MODULE_3__/* .findGitProgram */ .Ao)()) return readManifestProvenance(folder);
    const git = new _git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(folder, folder);
    const [url, revision] = await Promise.all([
        (0,_git_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .toWebUrl */ .tT)(git),
        git.resolveCommit('HEAD')
    ]);
    return {
        url,
        revision
    };
}
/** The folder of the rules' pages, as they were in this build. A copy of unknown origin has none to link to. */ async function findRulesUrl(known) {
    const { url, revision = 'HEAD' } = known ?? await findProvenance();
    return url && `${url}/blob/${encodeURI(revision)}/docs/rules`;
}


/***/ })

};
;